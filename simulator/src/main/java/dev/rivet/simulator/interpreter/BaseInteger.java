package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.memory.TranslationCache;

/// RV32I and RV64I, with `mul`, and the loop that runs them.
///
/// The loop makes no call that HotSpot cannot inline, so its variables stay in registers; it just
/// stops at whatever would need one. It picks an instruction by a few comparisons, which processors
/// predict better than one jump through a table.
final class BaseInteger {
    // Values of funct3. The loads from LBU on extend with zeros.
    private static final int LBU = 4;
    private static final int BEQ = 0;
    private static final int BNE = 1;
    private static final int BLT = 4;
    private static final int BGE = 5;
    private static final int BLTU = 6;

    private final Hart hart;
    private final Tape tape;
    private final long[] x;
    private final TranslationCache readable;
    private final TranslationCache writable;

    BaseInteger(Hart hart, Tape tape) {
        this.hart = hart;
        this.tape = tape;
        x = hart.xRegisters();
        readable = hart.memory().readable();
        writable = hart.memory().writable();
    }

    /// Runs up to `count` instructions from a slot, counts them in the hart, and returns the slot
    /// to go on with. The slot is inverted if the loop cannot run it: a jump whose target has no
    /// slot yet, an access that is not cached, or another extension.
    int run(int start, int count) {
        hart.addRetired(count);
        int slot = start;
        int left = count;
        do {
            long word = tape.words[slot];
            int opcode = Word.opcode(word);
            if (opcode < Word.LOAD) {
                x[Word.rd(word)] = compute(word);
                slot++;
            } else if (opcode < Word.STORE) {
                long host = readable.find(address(word), size(opcode));
                if (host == TranslationCache.MISS) {
                    break;
                }
                x[Word.rd(word)] = extend(opcode - Word.LOAD, HostMemory.get(host, size(opcode)));
                slot++;
            } else if (opcode < Word.BRANCH) {
                int size = 1 << (opcode - Word.STORE);
                long host = writable.find(address(word), size);
                if (host == TranslationCache.MISS) {
                    break;
                }
                HostMemory.put(host, size, x[Word.rs2(word)]);
                slot++;
            } else if (opcode < Word.JUMP && !isTaken(word)) {
                slot++;
            } else {
                int target =
                        opcode == Word.JUMP_REGISTER
                                ? tape.recent(address(word) & ~1)
                                : (int) Word.immediate(word);
                if (target == Tape.NOWHERE) {
                    break;
                } else if (opcode == Word.CONTINUE) {
                    hart.addRetired(-1);
                } else if (Word.rd(word) != 0) {
                    hart.setX(Word.rd(word), tape.addresses[slot + 1]);
                }
                slot = target;
            }
        } while (--left > 0);
        hart.addRetired(-left);
        return left == 0 ? slot : ~slot;
    }

    private long address(long word) {
        return hart.address(x[Word.rs1(word)] + Word.immediate(word));
    }

    /// What runs an instruction of the base ISA that the loop stops at.
    static Semantics bind(Op op) {
        return switch (op.insn) {
            case LB, LH, LW, LD, LBU, LHU, LWU -> BaseInteger::loadSlowly;
            case SB, SH, SW, SD -> BaseInteger::storeSlowly;
            case AUIPC -> (hart, _) -> hart.setX(op.rd, op.pc + op.imm);
            default -> SystemInstructions::execute;
        };
    }

    private long compute(long word) {
        int opcode = Word.opcode(word);
        long a = x[Word.rs1(word)];
        long b = x[Word.rs2(word)] + Word.immediate(word);
        if (opcode == Word.ADD) {
            return a + b;
        }
        if (opcode >= Word.SHIFT_LEFT_WORD) {
            return computeWord(opcode, a, b);
        }
        return switch (opcode) {
            case Word.ADD_WORD -> (int) (a + b);
            case Word.XOR -> a ^ b;
            case Word.OR -> a | b;
            case Word.AND -> a & b;
            case Word.SHIFT_LEFT -> a << b;
            case Word.SHIFT_RIGHT -> a >>> b;
            case Word.SHIFT_RIGHT_SIGNED -> a >> b;
            case Word.SUBTRACT -> a - b;
            default -> a * b;
        };
    }

    /// Java's shifts, like RISC-V's, use only the low bits of the amount.
    private static int computeWord(int opcode, long a, long b) {
        return switch (opcode) {
            case Word.SHIFT_LEFT_WORD -> (int) a << (int) b;
            case Word.SHIFT_RIGHT_WORD -> (int) a >>> (int) b;
            case Word.SHIFT_RIGHT_SIGNED_WORD -> (int) a >> (int) b;
            case Word.SUBTRACT_WORD -> (int) (a - b);
            case Word.MULTIPLY_WORD -> (int) (a * b);
            case Word.LESS -> a < b ? 1 : 0;
            default -> Long.compareUnsigned(a, b) < 0 ? 1 : 0;
        };
    }

    private boolean isTaken(long word) {
        long a = x[Word.rs1(word)];
        long b = x[Word.rs2(word)];
        return switch (Word.opcode(word) - Word.BRANCH) {
            case BEQ -> a == b;
            case BNE -> a != b;
            case BLT -> a < b;
            case BGE -> a >= b;
            case BLTU -> Long.compareUnsigned(a, b) < 0;
            default -> Long.compareUnsigned(a, b) >= 0;
        };
    }

    /// Turns a sign-extended value into what the load gives.
    private static long extend(int funct3, long value) {
        return funct3 < LBU ? value : value & ((1L << (Byte.SIZE * size(funct3))) - 1);
    }

    private static void loadSlowly(Hart hart, Op op) {
        int funct3 = Word.funct3(op);
        long value = hart.memory().load(hart.address(hart.x(op.rs1) + op.imm), size(funct3));
        hart.setX(op.rd, extend(funct3, value));
    }

    private static void storeSlowly(Hart hart, Op op) {
        long address = hart.address(hart.x(op.rs1) + op.imm);
        hart.memory().store(address, size(Word.funct3(op)), hart.x(op.rs2));
    }

    /// The low two bits of an access's funct3, and so of its opcode, are its size's logarithm.
    private static int size(int funct3) {
        return 1 << (funct3 & 3);
    }
}

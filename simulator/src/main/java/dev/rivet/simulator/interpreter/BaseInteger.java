package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.memory.TranslationCache;

/// RV32I and RV64I, with `mul`, and the loop that runs them.
///
/// The loop is shaped for HotSpot, where one call that is not inlined sends all its variables to
/// the stack. So it stops at whatever needs a call, and its helpers call nothing that is both large
/// and rare. It tries each group of instructions in turn, which gives every group its own registers
/// and its own branches to predict, and is faster than one `switch`.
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
    private final CommonFloats floats;
    private final TranslationCache readable;
    private final TranslationCache writable;

    BaseInteger(Hart hart, Tape tape) {
        this.hart = hart;
        this.tape = tape;
        floats = new CommonFloats(hart);
        readable = hart.memory().readable();
        writable = hart.memory().writable();
    }

    /// Runs up to `count` instructions from a slot, counts them in the hart, and returns the slot
    /// to go on with. The slot is inverted if the loop cannot run it: a jump whose target has no
    /// slot yet, an access that is not cached, or another extension.
    int run(int start, int count) {
        long[] words = tape.words;
        long[] registers = hart.registers();
        long[] loads = readable.entries();
        long[] stores = writable.entries();
        long addressMask = hart.address(-1);
        int slot = start;
        int end = start + count; // the slot at which the count runs out, if nothing jumps
        long word = words[slot];
        while (true) {
            while (Word.opcode(word) < Word.LOAD) {
                compute(word, registers);
                word = fetch(words, ++slot, end);
            }
            if (Word.isIn(Word.LOAD, word)) {
                if (!load(word, registers, loads, addressMask)) {
                    break;
                }
                word = fetch(words, ++slot, end);
            }
            if (Word.isIn(Word.STORE, word)) {
                if (!store(word, registers, stores, addressMask)) {
                    break;
                }
                word = fetch(words, ++slot, end);
            }
            if (Word.opcode(word) < Word.BRANCH) {
                continue;
            }
            int next = slot + 1;
            if (Word.opcode(word) < Word.JUMP) {
                if (isTaken(word, registers)) {
                    next = (int) Word.immediate(word);
                    if (next == Tape.NOWHERE) {
                        break;
                    }
                }
            } else if (Word.opcode(word) < Word.FLOAT) {
                next = jump(word, registers, slot);
                if (next == Tape.NOWHERE) {
                    break;
                }
            } else if (!(CommonFloats.rounds(word)
                    ? floats.round(word, registers)
                    : floats.runUnrounded(word, registers))) {
                break;
            }
            end += next - (slot + 1);
            slot = next;
            word = fetch(words, slot, end);
        }
        hart.addRetired(count - (end - slot));
        return slot == end ? slot : ~slot;
    }

    private static long fetch(long[] words, int slot, int end) {
        return slot == end ? Word.OTHER : words[slot];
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

    /// Java's shifts, like RISC-V's, use only the low bits of the amount.
    private static void compute(long word, long[] registers) {
        int opcode = Word.opcode(word);
        long a = Word.rs1(word, registers);
        long b = Word.rs2(word, registers) + Word.immediate(word);
        long result =
                opcode == Word.ADD
                        ? a + b
                        : switch (opcode) {
                            case Word.ADD_WORD -> (int) (a + b);
                            case Word.XOR -> a ^ b;
                            case Word.OR -> a | b;
                            case Word.AND -> a & b;
                            case Word.SHIFT_LEFT -> a << b;
                            case Word.SHIFT_RIGHT -> a >>> b;
                            case Word.SHIFT_RIGHT_SIGNED -> a >> b;
                            case Word.SUBTRACT -> a - b;
                            case Word.MULTIPLY -> a * b;
                            case Word.SHIFT_LEFT_WORD -> (int) a << (int) b;
                            case Word.SHIFT_RIGHT_WORD -> (int) a >>> (int) b;
                            case Word.SHIFT_RIGHT_SIGNED_WORD -> (int) a >> (int) b;
                            case Word.SUBTRACT_WORD -> (int) (a - b);
                            case Word.MULTIPLY_WORD -> (int) (a * b);
                            case Word.LESS -> a < b ? 1 : 0;
                            default -> a + Long.MIN_VALUE < b + Long.MIN_VALUE ? 1 : 0;
                        };
        Word.setRd(word, registers, result);
    }

    /// Asking for eight bytes, whatever the size, leaves a page's last few to the slow way.
    private static boolean load(long word, long[] registers, long[] cache, long addressMask) {
        long host =
                TranslationCache.find(cache, address(word, registers) & addressMask, Long.BYTES);
        if (host == TranslationCache.MISS) {
            return false;
        }
        int opcode = Word.opcode(word);
        boolean isBoxed = opcode == Word.LOAD_BOXED;
        long value =
                extend(
                        opcode - Word.LOAD,
                        HostMemory.get(host, isBoxed ? Float.BYTES : size(opcode)));
        Word.setRd(word, registers, value);
        return true;
    }

    private static boolean store(long word, long[] registers, long[] cache, long addressMask) {
        long host =
                TranslationCache.find(cache, address(word, registers) & addressMask, Long.BYTES);
        if (host == TranslationCache.MISS) {
            return false;
        }
        HostMemory.put(host, size(Word.opcode(word)), Word.rs2(word, registers));
        return true;
    }

    private static long address(long word, long[] registers) {
        return Word.rs1(word, registers) + Word.immediate(word);
    }

    private static boolean isTaken(long word, long[] registers) {
        long a = Word.rs1(word, registers);
        long b = Word.rs2(word, registers);
        return switch (Word.opcode(word) - Word.BRANCH) {
            case BEQ -> a == b;
            case BNE -> a != b;
            case BLT -> a < b;
            case BGE -> a >= b;
            case BLTU -> a + Long.MIN_VALUE < b + Long.MIN_VALUE;
            default -> a + Long.MIN_VALUE >= b + Long.MIN_VALUE;
        };
    }

    /// Links, and returns the target's slot. If there is none, it changes nothing.
    private int jump(long word, long[] registers, int slot) {
        int opcode = Word.opcode(word);
        int target =
                opcode == Word.JUMP_REGISTER
                        ? tape.recent(hart.address(address(word, registers)) & ~1)
                        : (int) Word.immediate(word);
        if (target != Tape.NOWHERE && opcode == Word.CONTINUE) {
            hart.addRetired(-1);
        } else if (target != Tape.NOWHERE && Word.rd(word) != 0) {
            hart.setX(Word.rd(word), tape.addresses[slot + 1]);
        }
        return target;
    }

    /// Turns a sign-extended value into what the load gives.
    private static long extend(int funct3, long value) {
        if (funct3 < LBU) {
            return value;
        }
        return funct3 == Word.LOAD_BOXED - Word.LOAD
                ? value | CommonFloats.BOX
                : value & ((1L << (Byte.SIZE << (funct3 - LBU))) - 1);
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

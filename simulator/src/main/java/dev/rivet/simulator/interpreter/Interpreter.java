package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Decoder;
import dev.rivet.simulator.hart.Engine;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.function.Consumer;

/// Runs decoded instructions one by one. Its loop is also the definition of RV32I and RV64I.
public final class Interpreter implements Engine {
    /// Short calls let HotSpot swap in better code for the loop as soon as it has some.
    private static final int BATCH = 2048;

    private final Hart hart;
    private final InstructionSet instructions;
    private final CodeCache code;

    public Interpreter(Hart hart) {
        this.hart = hart;
        instructions = new InstructionSet(hart, new Decoder(hart.isa()));
        code = new CodeCache(hart, instructions);
    }

    /// The instruction at an address. Where there is none, or none can be fetched, the result is
    /// not [Op#legal].
    public Op opAt(long pc) {
        code.dropIfStale();
        return code.at(pc);
    }

    /// Hears of each instruction as it is forgotten, when its [Op#executions] are final.
    public void onDrop(Consumer<Op> listener) {
        code.onDrop(listener);
    }

    /// Gives another engine its last chance to add to [Op#executions].
    public void beforeDrop(Runnable listener) {
        code.beforeDrop(listener);
    }

    /// Forgets every decoded instruction.
    public void dropAll() {
        code.drop();
    }

    /// Bounds the memory that decoded instructions take. Call it between runs of any engine.
    public void limitSize() {
        code.limitSize();
    }

    /// Makes every engine throw [Cause#DEBUGGER_STOP] at this address, or no longer.
    public void setBreakpoint(long pc, boolean set) {
        if (set ? instructions.breakpoints().add(pc) : instructions.breakpoints().remove(pc)) {
            hart.memory().invalidateCode();
        }
    }

    public void step() {
        code.dropIfStale();
        runBatch(1);
    }

    @Override
    public void run(long count) {
        code.dropIfStale();
        for (long left = count; left > 0; left -= BATCH) {
            runBatch((int) Math.min(left, BATCH));
        }
    }

    /// An operand that an instruction lacks is zero. So `operand` serves register and immediate
    /// forms alike, and an instruction without a result writes it to `x0`.
    private void runBatch(int count) {
        Hart hart = this.hart;
        Memory memory = hart.memory();
        int shiftMask = hart.xlen() - 1;
        long end = hart.retired() + count;
        int left = count;
        LinkedOp op = code.at(hart.pc());
        try {
            while (left > 0) {
                long rs1 = hart.x(op.rs1);
                long rs2 = hart.x(op.rs2);
                long operand = rs2 + op.imm;
                long address = hart.address(rs1 + op.imm);
                long result = 0;
                boolean taken = false;
                switch (op.insn) {
                    case LUI -> result = op.imm;
                    case AUIPC -> result = op.pc + op.imm;

                    case ADD, ADDI -> result = rs1 + operand;
                    case SUB -> result = rs1 - rs2;
                    case SLT, SLTI -> result = rs1 < operand ? 1 : 0;
                    case SLTU, SLTIU -> result = Long.compareUnsigned(rs1, operand) < 0 ? 1 : 0;
                    case XOR, XORI -> result = rs1 ^ operand;
                    case OR, ORI -> result = rs1 | operand;
                    case AND, ANDI -> result = rs1 & operand;
                    case SLL, SLLI -> result = rs1 << (operand & shiftMask);
                    case SRL, SRLI -> result = hart.address(rs1) >>> (operand & shiftMask);
                    case SRA, SRAI -> result = rs1 >> (operand & shiftMask);

                    case ADDW, ADDIW -> result = (int) (rs1 + operand);
                    case SUBW -> result = (int) (rs1 - rs2);
                    case SLLW, SLLIW -> result = shiftWordLeft(rs1, operand);
                    case SRLW, SRLIW -> result = shiftWordRight(rs1, operand);
                    case SRAW, SRAIW -> result = (int) rs1 >> (int) operand;

                    case LB -> result = memory.load8(address);
                    case LH -> result = memory.load16(address);
                    case LW -> result = memory.load32(address);
                    case LD -> result = memory.load64(address);
                    case LBU -> result = Byte.toUnsignedLong(memory.load8(address));
                    case LHU -> result = Short.toUnsignedLong(memory.load16(address));
                    case LWU -> result = Integer.toUnsignedLong(memory.load32(address));
                    case SB -> memory.store8(address, rs2);
                    case SH -> memory.store16(address, rs2);
                    case SW -> memory.store32(address, rs2);
                    case SD -> memory.store64(address, rs2);

                    case BEQ -> taken = rs1 == rs2;
                    case BNE -> taken = rs1 != rs2;
                    case BLT -> taken = rs1 < rs2;
                    case BGE -> taken = rs1 >= rs2;
                    case BLTU -> taken = Long.compareUnsigned(rs1, rs2) < 0;
                    case BGEU -> taken = Long.compareUnsigned(rs1, rs2) >= 0;
                    case JAL -> {
                        result = op.pc + op.length;
                        taken = true;
                    }
                    case JALR -> {
                        op = retire(op, op.pc + op.length, code.jumpTo(address & ~1));
                        left--;
                        continue;
                    }
                    default -> {
                        hart.setRetired(end - left);
                        op = runExtension(op);
                        left--;
                        if (hart.takePause()) {
                            throw new Trap(Cause.PAUSE, 0);
                        }
                        continue;
                    }
                }
                op = retire(op, result, taken ? code.targetOf(op) : code.after(op));
                left--;
            }
        } finally {
            hart.setPc(op.pc);
            hart.setRetired(end - left);
        }
    }

    private LinkedOp retire(LinkedOp op, long result, LinkedOp next) {
        hart.setX(op.rd, result);
        op.executions++;
        return next;
    }

    private LinkedOp runExtension(LinkedOp op) {
        Semantics semantics = op.semantics;
        if (semantics == null) {
            semantics = instructions.bind(op);
            op.semantics = semantics;
        }
        long following = hart.address(op.pc + op.length);
        hart.setPc(op.pc);
        hart.setNextPc(following);
        semantics.execute(hart, op);
        op.executions++;
        return hart.nextPc() == following ? code.after(op) : code.at(hart.nextPc());
    }

    private static int shiftWordRight(long value, long amount) {
        return (int) value >>> (int) amount;
    }

    private static int shiftWordLeft(long value, long amount) {
        return (int) value << (int) amount;
    }
}

package dev.rivet.simulator.translator.flow;

import dev.rivet.simulator.hart.Op;
import org.jspecify.annotations.Nullable;

/// The last step of a block. `immediate` is the destination, or the offset from `first` if that is
/// only known at run time.
public final class Transfer extends Step {
    public static final int RA = 1;

    public enum Kind {
        /// Goes on with the next block.
        FALL,
        /// Leaves the next instruction to the interpreter.
        INTERPRET,
        BRANCH,
        /// Is taken if the vector shape is `immediate`.
        SHAPE_TEST,
        JUMP,
        CALL,
        INDIRECT_JUMP,
        INDIRECT_CALL,
        RETURN
    }

    public enum Comparison {
        EQUAL,
        NOT_EQUAL,
        LESS,
        GREATER_OR_EQUAL,
        LESS_UNSIGNED,
        GREATER_OR_EQUAL_UNSIGNED
    }

    public final Kind kind;
    public Comparison comparison = Comparison.EQUAL;

    private Transfer(Kind kind, long pc, int count) {
        this.kind = kind;
        this.pc = pc;
        this.count = count;
    }

    /// An ending that is no instruction, just before `pc`.
    static Transfer before(long pc, Kind kind) {
        return new Transfer(kind, pc, 0);
    }

    /// The return that ends `cm.popret`.
    public static Transfer returning(long pc) {
        var transfer = new Transfer(Kind.RETURN, pc, 1);
        transfer.first = RA;
        return transfer;
    }

    /// Null unless this is a branch or jump of the base ISA.
    static @Nullable Transfer of(Op op) {
        return switch (op.insn) {
            case BEQ -> branch(op, Comparison.EQUAL);
            case BNE -> branch(op, Comparison.NOT_EQUAL);
            case BLT -> branch(op, Comparison.LESS);
            case BGE -> branch(op, Comparison.GREATER_OR_EQUAL);
            case BLTU -> branch(op, Comparison.LESS_UNSIGNED);
            case BGEU -> branch(op, Comparison.GREATER_OR_EQUAL_UNSIGNED);
            case JAL -> direct(op.pc, op.rd, op.pc + op.imm);
            case JALR -> indirect(op);
            default -> null;
        };
    }

    /// A jump that writes its return address to `link`.
    static Transfer direct(long pc, int link, long destination) {
        var direct = new Transfer(link == RA ? Kind.CALL : Kind.JUMP, pc, 1);
        direct.target = link;
        direct.immediate = destination;
        return direct;
    }

    public boolean isDirect() {
        return kind == Kind.BRANCH || kind == Kind.JUMP || kind == Kind.CALL;
    }

    public boolean isConditional() {
        return kind == Kind.BRANCH || kind == Kind.SHAPE_TEST;
    }

    private static Transfer branch(Op op, Comparison comparison) {
        var transfer = new Transfer(Kind.BRANCH, op.pc, 1);
        transfer.comparison = comparison;
        transfer.first = op.rs1;
        transfer.second = op.rs2;
        transfer.immediate = op.pc + op.imm;
        return transfer;
    }

    private static Transfer indirect(Op op) {
        Kind kind = op.rd == RA ? Kind.INDIRECT_CALL : Kind.INDIRECT_JUMP;
        if (op.rd == NONE && op.rs1 == RA && op.imm == 0) {
            kind = Kind.RETURN;
        }
        var transfer = new Transfer(kind, op.pc, 1);
        transfer.target = op.rd;
        transfer.first = op.rs1;
        transfer.immediate = op.imm;
        return transfer;
    }
}

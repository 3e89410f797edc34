package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Field.Role;
import dev.rivet.core.isa.Insn;
import org.jspecify.annotations.Nullable;

/// What an instruction does besides reading and writing its operands, one bit each.
public final class Effects {
    public static final int NONE = 0;

    /// Reads memory that may change.
    public static final int LOADS = 1;

    public static final int STORES = 1 << 1;

    /// Keeps its place among others like it, and is never dropped or repeated: volatile, atomic,
    /// trapping and strict floating-point operations.
    public static final int ORDERED = 1 << 2;

    public static final int TERMINATOR = 1 << 3;

    /// Depends on frm.
    public static final int READS_ROUNDING = 1 << 4;

    /// Depends on vl, vtype or vxrm.
    public static final int READS_VECTOR_STATE = 1 << 5;

    public static final int WRITES_ROUNDING = 1 << 6;
    public static final int WRITES_VECTOR_STATE = 1 << 7;

    public static final int WRITES_STATE = WRITES_ROUNDING | WRITES_VECTOR_STATE;

    /// What code that cannot be seen may do.
    public static final int ANYTHING = LOADS | STORES | ORDERED | WRITES_STATE;

    /// An instruction with any of these stays even when nothing reads its result.
    public static final int OBSERVABLE = STORES | ORDERED | TERMINATOR | WRITES_STATE;

    /// An instruction with none of these gives the same result wherever its operands are the same.
    public static final int IMPURE = OBSERVABLE | LOADS | READS_VECTOR_STATE;

    // Major opcodes, from the ISA manual's opcode map.
    private static final int OPCODE_MASK = 0x7f;
    private static final int LOAD = 0x03;
    private static final int LOAD_FP = 0x07;
    private static final int OP_IMM = 0x13;
    private static final int OP_IMM_32 = 0x1b;
    private static final int STORE = 0x23;
    private static final int STORE_FP = 0x27;
    private static final int OP = 0x33;
    private static final int LUI = 0x37;
    private static final int OP_32 = 0x3b;
    private static final int MADD = 0x43;
    private static final int MSUB = 0x47;
    private static final int NMSUB = 0x4b;
    private static final int NMADD = 0x4f;
    private static final int OP_FP = 0x53;
    private static final int OP_V = 0x57;

    private Effects() {}

    /// The effects that an instruction has unless it is told otherwise.
    public static int of(Op op, @Nullable Insn insn) {
        return insn == null || op.effects != NONE ? op.effects : of(insn);
    }

    private static int of(Insn insn) {
        return switch (insn.encoding().match() & OPCODE_MASK) {
            case OP_IMM, OP -> insn.syntax().operand(Role.RD) == null ? ORDERED : NONE; // hints
            case OP_IMM_32, OP_32, LUI -> NONE;
            case LOAD -> LOADS;
            case STORE -> STORES;
            case LOAD_FP -> isVector(insn) ? LOADS | READS_VECTOR_STATE : LOADS;
            case STORE_FP -> isVector(insn) ? STORES | READS_VECTOR_STATE : STORES;
            case MADD, MSUB, NMSUB, NMADD, OP_FP ->
                    insn.syntax().operand(Role.MODE) == Field.RM ? READS_ROUNDING : NONE;
            case OP_V ->
                    insn.syntax().operand(Role.CONTROL) != null || insn == Insn.VSETVL
                            ? WRITES_VECTOR_STATE
                            : READS_VECTOR_STATE;
            default -> ANYTHING;
        };
    }

    /// Vector accesses share their opcodes with floating-point ones, but have no offset.
    private static boolean isVector(Insn insn) {
        return insn.syntax().operand(Role.IMM) == null;
    }
}

package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Integer arithmetic, comparisons, merges and moves. Widening and narrowing need no rows of their
/// own, since every operand is extended to the working size and the result cut down from it.
final class IntegerLanes extends Lanewise {
    private enum Kind {
        ADD,
        SUBTRACT,
        REVERSE_SUBTRACT,
        AND,
        AND_NOT,
        OR,
        XOR,
        MINIMUM,
        MAXIMUM,
        SHIFT_LEFT,
        SHIFT_RIGHT,
        ROTATE_LEFT,
        ROTATE_RIGHT,
        MULTIPLY,
        MULTIPLY_HIGH,
        ADD_PRODUCT,
        SUBTRACT_PRODUCT,
        MULTIPLY_ADD,
        MULTIPLY_SUBTRACT,
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        EXTEND,
        MERGE,
        MOVE,
        INDEX
    }

    private static final boolean SIGNED = true;
    private static final boolean UNSIGNED = false;

    private final Kind kind;
    private final boolean vs2Signed;
    private final boolean vs1Signed;

    private IntegerLanes(Form form, Kind kind, boolean vs2Signed, boolean vs1Signed) {
        super(form);
        this.kind = kind;
        this.vs2Signed = vs2Signed;
        this.vs1Signed = vs1Signed;
    }

    static @Nullable VectorTemplate of(Form form) {
        // spotless:off
        IntegerLanes row = switch (form.stem) {
            case "vadd", "vwadd"            -> row(form, Kind.ADD,               SIGNED);
            case "vwaddu"                   -> row(form, Kind.ADD,               UNSIGNED);
            case "vsub", "vwsub"            -> row(form, Kind.SUBTRACT,          SIGNED);
            case "vwsubu"                   -> row(form, Kind.SUBTRACT,          UNSIGNED);
            case "vrsub"                    -> row(form, Kind.REVERSE_SUBTRACT,  SIGNED);
            case "vand"                     -> row(form, Kind.AND,               SIGNED);
            case "vandn"                    -> row(form, Kind.AND_NOT,           SIGNED);
            case "vor"                      -> row(form, Kind.OR,                SIGNED);
            case "vxor"                     -> row(form, Kind.XOR,               SIGNED);
            case "vmin"                     -> row(form, Kind.MINIMUM,           SIGNED);
            case "vminu"                    -> row(form, Kind.MINIMUM,           UNSIGNED);
            case "vmax"                     -> row(form, Kind.MAXIMUM,           SIGNED);
            case "vmaxu"                    -> row(form, Kind.MAXIMUM,           UNSIGNED);
            case "vsll", "vwsll"            -> row(form, Kind.SHIFT_LEFT,        UNSIGNED);
            case "vsrl", "vnsrl"            -> row(form, Kind.SHIFT_RIGHT,       UNSIGNED);
            case "vsra", "vnsra"            -> row(form, Kind.SHIFT_RIGHT,       SIGNED);
            case "vrol"                     -> row(form, Kind.ROTATE_LEFT,       UNSIGNED);
            case "vror"                     -> row(form, Kind.ROTATE_RIGHT,      UNSIGNED);
            case "vmul", "vwmul"            -> row(form, Kind.MULTIPLY,          SIGNED);
            case "vwmulu"                   -> row(form, Kind.MULTIPLY,          UNSIGNED);
            case "vwmulsu"                  -> new IntegerLanes(form, Kind.MULTIPLY, SIGNED, UNSIGNED);
            case "vmulh"                    -> row(form, Kind.MULTIPLY_HIGH,     SIGNED);
            case "vmulhu"                   -> row(form, Kind.MULTIPLY_HIGH,     UNSIGNED);
            case "vmulhsu"                  -> new IntegerLanes(form, Kind.MULTIPLY_HIGH, SIGNED, UNSIGNED);
            case "vmacc", "vwmacc"          -> row(form, Kind.ADD_PRODUCT,       SIGNED);
            case "vwmaccu"                  -> row(form, Kind.ADD_PRODUCT,       UNSIGNED);
            case "vwmaccsu"                 -> new IntegerLanes(form, Kind.ADD_PRODUCT, UNSIGNED, SIGNED);
            case "vwmaccus"                 -> new IntegerLanes(form, Kind.ADD_PRODUCT, SIGNED, UNSIGNED);
            case "vnmsac"                   -> row(form, Kind.SUBTRACT_PRODUCT,  SIGNED);
            case "vmadd"                    -> row(form, Kind.MULTIPLY_ADD,      SIGNED);
            case "vnmsub"                   -> row(form, Kind.MULTIPLY_SUBTRACT, SIGNED);
            case "vmseq"                    -> row(form, Kind.EQUAL,             SIGNED);
            case "vmsne"                    -> row(form, Kind.NOT_EQUAL,         SIGNED);
            case "vmslt"                    -> row(form, Kind.LESS,              SIGNED);
            case "vmsltu"                   -> row(form, Kind.LESS,              UNSIGNED);
            case "vmsle"                    -> row(form, Kind.LESS_OR_EQUAL,     SIGNED);
            case "vmsleu"                   -> row(form, Kind.LESS_OR_EQUAL,     UNSIGNED);
            case "vmsgt"                    -> row(form, Kind.GREATER,           SIGNED);
            case "vmsgtu"                   -> row(form, Kind.GREATER,           UNSIGNED);
            case "vsext"                    -> row(form, Kind.EXTEND,            SIGNED);
            case "vzext"                    -> row(form, Kind.EXTEND,            UNSIGNED);
            case "vmerge", "vfmerge"        -> row(form, Kind.MERGE,             SIGNED);
            case "vid"                      -> row(form, Kind.INDEX,             UNSIGNED);
            default -> switch (form.op.insn) {
                case VMV_V_V, VMV_V_X, VMV_V_I, VFMV_V_F -> row(form, Kind.MOVE, SIGNED);
                default -> null;
            };
        };
        // spotless:on
        boolean isHalfPrecision = form.isFloat() && form.size < Float.BYTES;
        return row == null || row.leastSize() > Long.BYTES || isHalfPrecision ? null : row;
    }

    private static IntegerLanes row(Form form, Kind kind, boolean signed) {
        return new IntegerLanes(form, kind, signed, signed);
    }

    @Override
    int leastSize() {
        return switch (kind) {
            case SHIFT_LEFT, SHIFT_RIGHT -> leastShiftSize();
            case ROTATE_LEFT, ROTATE_RIGHT -> Integer.BYTES;
            case MULTIPLY_HIGH -> 2 * form.size;
            case MULTIPLY, ADD_PRODUCT, SUBTRACT_PRODUCT, MULTIPLY_ADD, MULTIPLY_SUBTRACT ->
                    Short.BYTES;
            default -> 1;
        };
    }

    @Override
    boolean inverts() {
        return kind == Kind.NOT_EQUAL || kind == Kind.LESS_OR_EQUAL;
    }

    @Override
    void prepare(Emitter emitter, Pieces pieces) {
        if (hasScalar() && isShift()) {
            loadShiftCount(emitter, shiftedBits());
        } else if (hasScalar()) {
            splatScalar(emitter, pieces, SCALAR, pieces.size, vs1Signed);
        }
    }

    private boolean isShift() {
        return kind == Kind.SHIFT_LEFT || kind == Kind.SHIFT_RIGHT;
    }

    private int shiftedBits() {
        return Byte.SIZE * Math.max(form.vdSize(), form.vs2Size());
    }

    @Override
    void compute(Pieces pieces) {
        if (form.vs2Size() != 0) {
            pieces.loadExtended(A, form.vs2(), form.vs2Size(), vs2Signed);
        }
        if (kind == Kind.INDEX) {
            index(pieces);
        } else if (isShift()) {
            shift(pieces, shiftCount(pieces, shiftedBits()));
        } else if (kind != Kind.EXTEND) {
            combine(pieces, secondOperand(pieces, vs1Signed));
        }
        if (form.vdSize() != 0) {
            pieces.narrow(A, form.vdSize());
        }
    }

    private void combine(Pieces pieces, int b) {
        switch (kind) {
            case ADD -> pieces.op(Packed.ADD, A, A, b);
            case SUBTRACT -> pieces.op(Packed.SUBTRACT, A, A, b);
            case REVERSE_SUBTRACT -> pieces.op(Packed.SUBTRACT, A, b, A);
            case AND -> pieces.op(Avx.AND, A, A, b);
            case AND_NOT -> pieces.op(Avx.ANDN, A, b, A);
            case OR -> pieces.op(Avx.OR, A, A, b);
            case XOR -> pieces.op(Avx.XOR, A, A, b);
            case MINIMUM, MAXIMUM ->
                    PackedIntegers.extreme(pieces, A, b, kind == Kind.MAXIMUM, vs2Signed);
            case ROTATE_LEFT, ROTATE_RIGHT -> rotate(pieces, b);
            case MULTIPLY -> multiply(pieces, b);
            case MULTIPLY_HIGH -> {
                multiply(pieces, b);
                pieces.shift(Packed.SHIFT_RIGHT, A, A, Byte.SIZE * form.size);
            }
            case ADD_PRODUCT, SUBTRACT_PRODUCT -> {
                multiply(pieces, b);
                pieces.loadExtended(C, form.vd(), form.vdSize(), false);
                pieces.op(kind == Kind.ADD_PRODUCT ? Packed.ADD : Packed.SUBTRACT, A, C, A);
            }
            case MULTIPLY_ADD, MULTIPLY_SUBTRACT -> {
                pieces.loadExtended(C, form.vd(), form.vdSize(), false);
                PackedIntegers.multiply(pieces, C, b);
                pieces.op(kind == Kind.MULTIPLY_ADD ? Packed.ADD : Packed.SUBTRACT, A, A, C);
            }
            case EQUAL, NOT_EQUAL -> pieces.op(Packed.EQUAL, A, A, b);
            case LESS -> PackedIntegers.greater(pieces, A, b, A, vs2Signed);
            case GREATER, LESS_OR_EQUAL -> PackedIntegers.greater(pieces, A, A, b, vs2Signed);
            case MERGE -> {
                pieces.body.loadBits(RDX, form.register(0));
                pieces.spreadBits(C, pieces.size);
                pieces.blend(A, A, b, C);
            }
            case MOVE -> pieces.move(A, b);
            case SHIFT_LEFT, SHIFT_RIGHT, EXTEND, INDEX -> throw new AssertionError(kind);
        }
    }

    private void multiply(Pieces pieces, int b) {
        if (pieces.size == Long.BYTES && form.size == Integer.BYTES && vs1Signed == vs2Signed) {
            pieces.op(vs1Signed ? Packed.MULTIPLY_WORDS : Packed.MULTIPLY_UNSIGNED_WORDS, A, A, b);
        } else {
            PackedIntegers.multiply(pieces, A, b);
        }
    }

    private void shift(Pieces pieces, int count) {
        if (kind == Kind.SHIFT_LEFT) {
            pieces.op(hasScalar() ? Packed.SHIFT_LEFT : Packed.EACH_LEFT, A, A, count);
        } else {
            PackedIntegers.shiftRight(pieces, A, count, !hasScalar(), vs2Signed);
        }
    }

    private void rotate(Pieces pieces, int b) {
        int bits = Byte.SIZE * form.size;
        boolean left = kind == Kind.ROTATE_LEFT;
        pieces.op(Avx.AND, B, b, pieces.constant(bits - 1));
        pieces.move(C, pieces.constant(bits));
        pieces.op(Packed.SUBTRACT, C, C, B);
        pieces.op(left ? Packed.EACH_RIGHT : Packed.EACH_LEFT, C, A, C);
        pieces.op(left ? Packed.EACH_LEFT : Packed.EACH_RIGHT, A, A, B);
        pieces.op(Avx.OR, A, A, C);
    }

    private static void index(Pieces pieces) {
        long[] offsets = new long[Constants.VECTOR_BYTES / pieces.size];
        Arrays.setAll(offsets, i -> i);
        pieces.body.loadPosition(RAX);
        pieces.splat(A, pieces.size, RAX);
        pieces.op(Packed.ADD, A, A, pieces.emitter.constants.table(pieces.size, offsets));
    }
}

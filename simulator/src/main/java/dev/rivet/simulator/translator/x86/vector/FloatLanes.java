package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.vector.Pieces.OTHER_SPARE;
import static dev.rivet.simulator.translator.x86.vector.Pieces.SPARE;

import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.FloatBits;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Floating-point arithmetic, comparisons and conversions, in single and double precision. Inactive
/// elements are replaced by 1.0 on loading, on which no operation raises a flag.
final class FloatLanes extends Lanewise {
    private enum Kind {
        /// `code` is the opcode, here and for the next four.
        BINARY,
        REVERSED,
        MINIMUM_OR_MAXIMUM,
        /// Adds the product of the sources to `vd`.
        ACCUMULATE,
        /// Adds `vs2` to the product of `vs1` and `vd`.
        MULTIPLY_DESTINATION,
        /// `code` is the predicate.
        COMPARE,
        COPY_SIGN,
        COPY_OPPOSITE_SIGN,
        MULTIPLY_SIGNS,
        SQUARE_ROOT,
        WIDEN,
        NARROW,
        FROM_SIGNED,
        FROM_UNSIGNED,
        /// `code` is the opcode.
        TO_SIGNED
    }

    private final Kind kind;
    private final int code;

    private FloatLanes(Form form, Kind kind, int code) {
        super(form);
        this.kind = kind;
        this.code = code;
    }

    static @Nullable VectorTemplate of(Form form) {
        FloatLanes conversion = conversion(form);
        // spotless:off
        return conversion != null || form.size < Float.BYTES ? conversion : switch (form.stem) {
            case "vfadd", "vfwadd"     -> new FloatLanes(form, Kind.BINARY, Avx.FADD);
            case "vfsub", "vfwsub"     -> new FloatLanes(form, Kind.BINARY, Avx.FSUB);
            case "vfmul", "vfwmul"     -> new FloatLanes(form, Kind.BINARY, Avx.FMUL);
            case "vfdiv"               -> new FloatLanes(form, Kind.BINARY, Avx.FDIV);
            case "vfrsub"              -> new FloatLanes(form, Kind.REVERSED, Avx.FSUB);
            case "vfrdiv"              -> new FloatLanes(form, Kind.REVERSED, Avx.FDIV);
            case "vfmin"               -> new FloatLanes(form, Kind.MINIMUM_OR_MAXIMUM, Avx.FMIN);
            case "vfmax"               -> new FloatLanes(form, Kind.MINIMUM_OR_MAXIMUM, Avx.FMAX);
            case "vfmacc", "vfwmacc"   -> new FloatLanes(form, Kind.ACCUMULATE, Avx.FMADD);
            case "vfnmacc", "vfwnmacc" -> new FloatLanes(form, Kind.ACCUMULATE, Avx.FNMSUB);
            case "vfmsac", "vfwmsac"   -> new FloatLanes(form, Kind.ACCUMULATE, Avx.FMSUB);
            case "vfnmsac", "vfwnmsac" -> new FloatLanes(form, Kind.ACCUMULATE, Avx.FNMADD);
            case "vfmadd"              -> new FloatLanes(form, Kind.MULTIPLY_DESTINATION, Avx.FMADD);
            case "vfnmadd"             -> new FloatLanes(form, Kind.MULTIPLY_DESTINATION, Avx.FNMSUB);
            case "vfmsub"              -> new FloatLanes(form, Kind.MULTIPLY_DESTINATION, Avx.FMSUB);
            case "vfnmsub"             -> new FloatLanes(form, Kind.MULTIPLY_DESTINATION, Avx.FNMADD);
            case "vmfeq"               -> new FloatLanes(form, Kind.COMPARE, Avx.EQUAL_QUIET);
            case "vmfne"               -> new FloatLanes(form, Kind.COMPARE, Avx.NOT_EQUAL_QUIET);
            case "vmflt"               -> new FloatLanes(form, Kind.COMPARE, Avx.LESS_SIGNALLING);
            case "vmfle"               -> new FloatLanes(form, Kind.COMPARE, Avx.LESS_OR_EQUAL_SIGNALLING);
            case "vmfgt"               -> new FloatLanes(form, Kind.COMPARE, Avx.GREATER_SIGNALLING);
            case "vmfge"               -> new FloatLanes(form, Kind.COMPARE, Avx.GREATER_OR_EQUAL_SIGNALLING);
            case "vfsgnj"              -> new FloatLanes(form, Kind.COPY_SIGN, 0);
            case "vfsgnjn"             -> new FloatLanes(form, Kind.COPY_OPPOSITE_SIGN, 0);
            case "vfsgnjx"             -> new FloatLanes(form, Kind.MULTIPLY_SIGNS, 0);
            case "vfsqrt"              -> new FloatLanes(form, Kind.SQUARE_ROOT, 0);
            default -> null;
        };
        // spotless:on
    }

    /// The host converts integers of up to 32 bits.
    private static @Nullable FloatLanes conversion(Form form) {
        boolean isSingle = form.size == Float.BYTES;
        boolean fromWords = form.vs2Size() <= Integer.BYTES && form.vdSize() >= Float.BYTES;
        // spotless:off
        return switch (form.op.insn) {
            case VFWCVT_F_F_V                 -> rowIf(isSingle,  form, Kind.WIDEN, 0);
            case VFNCVT_F_F_W                 -> rowIf(isSingle,  form, Kind.NARROW, 0);
            case VFCVT_F_X_V, VFWCVT_F_X_V    -> rowIf(fromWords, form, Kind.FROM_SIGNED, 0);
            case VFCVT_F_XU_V, VFWCVT_F_XU_V  -> rowIf(fromWords, form, Kind.FROM_UNSIGNED, 0);
            case VFCVT_X_F_V                  -> rowIf(isSingle,  form, Kind.TO_SIGNED, Packed.SINGLES_TO_WORDS);
            case VFCVT_RTZ_X_F_V              -> rowIf(isSingle,  form, Kind.TO_SIGNED, Packed.TRUNCATE_SINGLES_TO_WORDS);
            default -> null;
        };
        // spotless:on
    }

    private static @Nullable FloatLanes rowIf(boolean exists, Form form, Kind kind, int code) {
        return exists ? new FloatLanes(form, kind, code) : null;
    }

    @Override
    int leastSize() {
        return Float.BYTES;
    }

    @Override
    void prepare(Emitter emitter, Pieces pieces) {
        if (hasScalar()) {
            splatScalar(emitter, pieces, SCALAR, form.size, false);
        }
    }

    @Override
    void compute(Pieces pieces) {
        if (kind == Kind.FROM_SIGNED || kind == Kind.FROM_UNSIGNED) {
            fromInteger(pieces);
            return;
        }
        load(pieces, A, form.vs2(), form.vs2Size());
        switch (kind) {
            case BINARY -> arithmetic(pieces, A, secondOperand(pieces));
            case REVERSED -> arithmetic(pieces, secondOperand(pieces), A);
            case MINIMUM_OR_MAXIMUM -> extreme(pieces, secondOperand(pieces));
            case ACCUMULATE, MULTIPLY_DESTINATION -> fuse(pieces, secondOperand(pieces));
            case COMPARE -> compare(pieces, A, A, secondOperand(pieces), code);
            case COPY_SIGN, COPY_OPPOSITE_SIGN, MULTIPLY_SIGNS ->
                    injectSign(pieces, secondOperand(pieces));
            case SQUARE_ROOT -> {
                pieces.op(Avx.packed(Avx.FSQRT, pieces.size), A, A);
                canonicalize(pieces, pieces.size);
            }
            case WIDEN -> canonicalize(pieces, Double.BYTES);
            case NARROW -> {
                pieces.op(Avx.packed(Avx.FCONVERT, Double.BYTES), A, A);
                canonicalize(pieces, Float.BYTES);
            }
            case TO_SIGNED -> toSigned(pieces);
            case FROM_SIGNED, FROM_UNSIGNED -> throw new AssertionError(kind);
        }
    }

    private static void load(Pieces pieces, int register, long array, int size) {
        pieces.load(register, array, size);
        makeOperand(pieces, register, size);
    }

    private static void makeOperand(Pieces pieces, int register, int size) {
        pieces.fillInactive(register, size, FloatBits.of(size, 1));
        if (size < pieces.size) {
            pieces.op(Avx.packed(Avx.FCONVERT, size), register, register);
        }
    }

    private int secondOperand(Pieces pieces) {
        if (!hasScalar()) {
            load(pieces, B, form.vs1(), form.size);
        } else if (pieces.body.isSelective() || form.size < pieces.size) {
            pieces.move(B, SCALAR);
            makeOperand(pieces, B, form.size);
        } else {
            return SCALAR;
        }
        return B;
    }

    private void arithmetic(Pieces pieces, int left, int right) {
        pieces.op(Avx.packed(code, pieces.size), A, left, right);
        canonicalize(pieces, pieces.size);
    }

    private static void compare(Pieces pieces, int target, int left, long right, int predicate) {
        pieces.op(Avx.packed(Avx.FCMP, pieces.size), target, left, right, predicate);
    }

    static void canonicalize(Pieces pieces, int size) {
        pieces.emitter.detourIf(findNans(pieces, size), () -> replaceNans(pieces, size));
    }

    /// Marks the NaNs of the result in the spare register, and returns the condition for any.
    private static Condition findNans(Pieces pieces, int size) {
        pieces.op(Avx.packed(Avx.FCMP, size), SPARE, A, A, Avx.UNORDERED_QUIET);
        pieces.op(Avx.TEST_SIGNS, SPARE, SPARE);
        return Condition.NOT_EQUAL;
    }

    private static void replaceNans(Pieces pieces, int size) {
        pieces.blend(A, A, pieces.emitter.constants.splat(size, FloatBits.nan(size)), SPARE);
    }

    private void fuse(Pieces pieces, int b) {
        // The result takes the place of the addend, and the factors are kept for the detour.
        if (kind == Kind.ACCUMULATE) {
            pieces.move(C, A);
        }
        load(pieces, kind == Kind.ACCUMULATE ? A : C, form.vd(), pieces.size);
        pieces.op(Avx.fused(code, pieces.size, false), A, C, b);
        pieces.emitter.detourIf(
                findNans(pieces, pieces.size),
                () -> {
                    replaceNans(pieces, pieces.size);
                    multiplyZeros(pieces, b);
                });
    }

    /// RISC-V raises "invalid" for 0 times infinity even if the addend is a quiet NaN, and the host
    /// does not. Multiplying only where a factor is 0 raises that flag and no other.
    private static void multiplyZeros(Pieces pieces, int b) {
        compare(pieces, SPARE, C, pieces.constant(0), Avx.EQUAL_QUIET);
        compare(pieces, OTHER_SPARE, b, pieces.constant(0), Avx.EQUAL_QUIET);
        pieces.op(Avx.OR, SPARE, SPARE, OTHER_SPARE);
        pieces.op(Avx.AND, C, C, SPARE);
        pieces.op(Avx.AND, SPARE, b, SPARE);
        pieces.op(Avx.packed(Avx.FMUL, pieces.size), C, C, SPARE);
    }

    /// The host's own minimum raises "invalid" for quiet NaNs too, so it must never see one.
    private void extreme(Pieces pieces, int b) {
        compare(pieces, SPARE, A, A, Avx.UNORDERED_QUIET);
        compare(pieces, OTHER_SPARE, b, b, Avx.UNORDERED_QUIET);
        pieces.blend(C, b, A, OTHER_SPARE);
        pieces.blend(A, A, b, SPARE);
        pieces.op(Avx.AND, SPARE, SPARE, OTHER_SPARE);
        pieces.op(Avx.ANDN, A, SPARE, A);
        pieces.op(Avx.ANDN, C, SPARE, C);
        // Of two zeros the host takes the second, so trying both orders lets the sign be chosen.
        pieces.op(Avx.packed(code, pieces.size), OTHER_SPARE, A, C);
        pieces.op(Avx.packed(code, pieces.size), A, C, A);
        pieces.op(code == Avx.FMIN ? Avx.OR : Avx.AND, A, A, OTHER_SPARE);
        replaceNans(pieces, pieces.size);
    }

    private void injectSign(Pieces pieces, int b) {
        // The highest bit of `flip` says whether the sign changes.
        int flip = b;
        if (kind != Kind.MULTIPLY_SIGNS) {
            pieces.op(Avx.XOR, C, b, A);
            flip = C;
        }
        long sign = pieces.constant(FloatBits.sign(pieces.size));
        pieces.op(kind == Kind.COPY_OPPOSITE_SIGN ? Avx.ANDN : Avx.AND, C, flip, sign);
        pieces.op(Avx.XOR, A, A, C);
    }

    private void fromInteger(Pieces pieces) {
        boolean signed = kind == Kind.FROM_SIGNED;
        int size = form.vs2Size();
        pieces.load(A, form.vs2(), size);
        pieces.fillInactive(A, size, 0);
        if (size < Integer.BYTES) {
            pieces.op(Packed.extend(size, Integer.BYTES, signed), A, A);
        }
        int convert =
                pieces.size == Float.BYTES ? Packed.WORDS_TO_SINGLES : Packed.WORDS_TO_DOUBLES;
        if (signed || size < Integer.BYTES) {
            pieces.op(convert, A, A);
            return;
        }
        // Both 16-bit halves convert exactly, so only their sum is rounded.
        Constants constants = pieces.emitter.constants;
        pieces.op(Packed.SHIFT_RIGHT.of(size), C, A, constants.table(Long.BYTES, Short.SIZE, 0));
        pieces.op(Avx.AND, A, A, constants.splat(size, 0xffff));
        pieces.op(convert, C, C);
        pieces.op(convert, A, A);
        long scale = pieces.constant(FloatBits.of(pieces.size, 0x1p16));
        pieces.op(Avx.fused(Avx.FMADD, pieces.size, false), A, C, scale);
    }

    /// Out of range the host gives the least integer, whose complement is the greatest.
    private void toSigned(Pieces pieces) {
        compare(
                pieces,
                C,
                A,
                pieces.constant(FloatBits.of(Float.BYTES, 0x1p31)),
                Avx.NOT_LESS_QUIET);
        pieces.op(code, A, A);
        pieces.op(Avx.XOR, A, A, C);
    }
}

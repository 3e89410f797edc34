package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/// Does in wider lanes what the machine cannot do in narrow ones: in bytes for masks, which only
/// have logic, and in `float` for the `half` of Zvfhmin.
final class Promotions extends Vocabulary {
    Promotions(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        if (body.operandCount(value) == 0 || body.has(value, Flags.STRICT)) {
            return NONE;
        }
        int source =
                is(value, Op.CALL) && body.operandCount(value) > 1 ? right(value) : left(value);
        Type type = type(source);
        if (!unit.holds(type) || !type.isVector()) {
            return NONE;
        } else if (type.element() == Type.I1) {
            return onMask(value, source);
        }
        return unit.converts(Type.HALF) && !unit.computes(Type.HALF) ? onHalves(value) : NONE;
    }

    private int onMask(int value, int mask) {
        return switch (body.op(value)) {
            case ADD, SUB -> build.xor(mask, right(value));
            case MUL, UMIN, SMAX -> build.and(mask, right(value));
            case UMAX, SMIN -> build.or(mask, right(value));
            case SELECT ->
                    bits(value) == 1 ? choose(mask, right(value), body.operand(value, 2)) : NONE;
            case SITOFP, UITOFP ->
                    build.emitLike(value, type(value), toBytes(mask, is(value, Op.SITOFP)));
            case ICMP -> compare(body.predicate(value), mask, right(value));
            case SHUFFLEVECTOR -> isSplat(value) ? NONE : inBytes(value);
            case INSERTELEMENT, EXTRACTELEMENT, VECTOR_REVERSE -> inBytes(value);
            case CALL ->
                    movesLanes(Objects.requireNonNull(known(value)).kind()) ? inBytes(value) : NONE;
            case STORE -> storeBits(value, mask);
            default -> NONE;
        };
    }

    private static boolean movesLanes(Kind kind) {
        return switch (kind) {
            case INTERLEAVE,
                    DEINTERLEAVE,
                    SPLICE,
                    SPLICE_LEFT,
                    SPLICE_RIGHT,
                    VP_SPLICE,
                    REVERSE,
                    COMPRESS ->
                    true;
            default -> false;
        };
    }

    private int choose(int mask, int ifTrue, int ifFalse) {
        if (isConstant(ifFalse, 0)) {
            return build.and(mask, ifTrue);
        } else if (isConstant(ifTrue, -1)) {
            return build.or(mask, ifFalse);
        }
        return build.or(build.and(mask, ifTrue), build.and(ifFalse, build.not(mask)));
    }

    private int compare(Predicate predicate, int a, int b) {
        return switch (predicate) {
            case EQ -> build.not(build.xor(a, b));
            case NE -> build.xor(a, b);
            case UGT, SLT -> build.and(a, build.not(b));
            case UGE, SLE -> build.or(a, build.not(b));
            default -> compare(predicate.swapped(), b, a);
        };
    }

    private int toBytes(int value, boolean signed) {
        Type bytes = type(value).withScalar(Type.I8);
        return body.isUndefined(value)
                ? body.undef(bytes)
                : build.cast(signed ? Op.SEXT : Op.ZEXT, value, bytes);
    }

    private int inBytes(int value) {
        if (is(value, Op.INSERTELEMENT) && isOnlySplatted(value)) {
            return NONE;
        }
        int[] operands = body.operands(value, 0);

        // The mask that says which lanes to move stays one.
        int predicate =
                calls(value, Kind.VP_SPLICE)
                        ? 4
                        : calls(value, Kind.REVERSE) || calls(value, Kind.COMPRESS) ? 2 : NONE;
        for (int i = 0; i < operands.length; i++) {
            boolean isData =
                    type(operands[i]).isVector()
                            ? i != predicate
                            : i == 1 && is(value, Op.INSERTELEMENT);
            operands[i] = isData ? toBytes(operands[i], false) : operands[i];
        }
        Type type = type(value);
        if (!type.isStruct()) {
            return isSet(like(value, type.withScalar(Type.I8), operands));
        }
        List<Type> fields =
                Collections.nCopies((int) type.count(), type.member(0).withScalar(Type.I8));
        int wide = like(value, Type.struct("", fields, false), operands);
        var masks = new int[fields.size()];
        Arrays.setAll(masks, i -> isSet(build.extract(wide, i)));
        return struct(type, masks);
    }

    /// A call must also say what types it has now.
    private int like(int model, Type type, int[] operands) {
        int value = build.emitLike(model, type, operands);
        if (is(model, Op.CALL)) {
            var types = new Type[operands.length - 1];
            Arrays.setAll(types, i -> type(operands[i + 1]));
            body.setSignature(value, Signature.of(type, types));
        }
        return value;
    }

    private int isSet(int bytes) {
        return build.compareTo(Predicate.NE, bytes, 0);
    }

    /// The spare bits of a mask's last byte are agnostic, and LLVM stores zeros there.
    private int storeBits(int store, int mask) {
        Type type = type(mask);
        if (type.isScalable() || type.lanes() % Byte.SIZE == 0) {
            return NONE;
        }
        Type integer = Type.integer(type.lanes());
        int scalar =
                build.emitLike(
                        store, Type.VOID, build.cast(Op.BITCAST, mask, integer), right(store));
        body.setAccessType(scalar, integer);
        return scalar;
    }

    private int onHalves(int value) {
        boolean computes =
                switch (body.op(value)) {
                    case FADD, FSUB, FMUL, FDIV, SQRT, FMULADD, FCMP, MINNUM, MAXNUM -> true;
                    case FLOOR, CEIL, FTRUNC, ROUND, ROUNDEVEN, RINT, NEARBYINT -> true;
                    case FPTOSI, FPTOUI, SITOFP, UITOFP -> true;
                    default -> false;
                };
        boolean givesHalf = type(value).scalar() == Type.HALF;
        if (!computes || !(givesHalf || type(left(value)).scalar() == Type.HALF)) {
            return NONE;
        } else if (is(value, Op.FMULADD)) {
            return build.binary(
                    Op.FADD,
                    build.binary(Op.FMUL, left(value), right(value)),
                    body.operand(value, 2));
        }
        Type floats = type(value).withScalar(Type.FLOAT);
        int[] operands = body.operands(value, 0);
        for (int i = 0; i < operands.length; i++) {
            operands[i] =
                    type(operands[i]).scalar() == Type.HALF
                            ? build.cast(Op.FPEXT, operands[i], floats)
                            : operands[i];
        }
        return build.cast(
                Op.FPTRUNC,
                build.emitLike(value, givesHalf ? floats : type(value), operands),
                type(value));
    }
}

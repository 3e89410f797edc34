package dev.rivet.ir.verify;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.Collections;

/// Holds one call to the shape of its [VectorCall].
final class VectorCallShape {
    private final Body body;
    private final int call;
    private final VectorCall known;

    VectorCallShape(Body body, int call, VectorCall known) {
        this.body = body;
        this.call = call;
        this.known = known;
    }

    boolean matches() {
        return switch (known.kind()) {
            case LANEWISE -> lanewise(known.op());
            case INTERLEAVE -> fits("V:" + "T".repeat(known.factor())) && isWhole(type(0), type(1));
            case DEINTERLEAVE -> deinterleaves();
            case REDUCE -> fits(known.kind().shape()) && suitsIntrinsic(known.op(), type(2));
            case FIRST_SET, VP_FIRST_SET ->
                    fits(known.kind().shape()) && type(1).element().isInteger();
            case PARTIAL_SUM ->
                    fits(known.kind().shape())
                            && type(0).element().isInteger()
                            && type(2).lanes() % type(0).lanes() == 0
                            && (type(2).isScalable() || !type(0).isScalable());
            default -> fits(known.kind().shape());
        };
    }

    /// The result's type at 0, and then those of the arguments.
    private Type type(int index) {
        return body.type(index == 0 ? call : body.operand(call, index));
    }

    private boolean isWhole(Type whole, Type part) {
        return part.isVector()
                && whole.equals(
                        Type.vector(
                                part.element(), part.lanes() * known.factor(), part.isScalable()));
    }

    private boolean deinterleaves() {
        Type parts = type(0);
        return body.operandCount(call) == 2
                && parts.isStruct()
                && parts.count() > 0
                && parts.fields().equals(Collections.nCopies(known.factor(), parts.member(0)))
                && isWhole(type(1), parts.member(0));
    }

    private boolean lanewise(Op op) {
        if (op == Op.ICMP || op == Op.FCMP) {
            return fits("m:TT?mw")
                    && TypeRules.suits(op, type(1))
                    && known.predicate(body, call) != null;
        } else if (op.isCast() || op == Op.LRINT || op == Op.LLRINT) {
            return fits("?:Tmw")
                    && TypeRules.canCast(
                            op.isCast() ? op : Op.FPTOSI, type(1), type(0), body.layout());
        } else if (!op.isIntrinsic()) {
            return fits(op == Op.FNEG ? "T:Tmw" : "T:TTmw") && TypeRules.suits(op, type(0));
        }
        return fits(op.shape().replace('I', 'T').replace('F', 'T').replace('=', 'T') + "mw")
                && suitsIntrinsic(op, type(1))
                && (op != Op.BSWAP || type(0).element().bits() % Short.SIZE == 0);
    }

    private static boolean suitsIntrinsic(Op op, Type vector) {
        return op.shape().indexOf('F') >= 0
                ? vector.element().isFloat()
                : vector.element().isInteger();
    }

    /// @param shape in which `?` stands for a type that the caller checks
    private boolean fits(String shape) {
        String letters = shape.replace(":", "");
        if (body.operandCount(call) != letters.length()) {
            return false;
        }
        Type vector = Type.vector(Type.I1, 1, false);
        if (letters.indexOf('T') >= 0) {
            vector = type(letters.indexOf('T'));
        } else if (letters.startsWith("f") && type(0).isStruct() && type(0).count() > 0) {
            vector = type(0).member(0);
        }
        boolean fits = vector.isVector();
        for (int i = 0; fits && i < letters.length(); i++) {
            fits = fits(letters.charAt(i), i, vector);
        }
        return fits;
    }

    private boolean fits(char letter, int index, Type vector) {
        Type type = type(index);
        return switch (letter) {
            case 'T' -> type.equals(vector);
            case 'e' -> type.equals(vector.element());
            case 'm' -> type.equals(vector.withScalar(Type.I1));
            case 'P' -> isPointer(type.scalar()) && type.equals(vector.withScalar(type.scalar()));
            case 'f' -> type.equals(Type.struct(vector, Type.I32));
            case 'V' -> type.isVector() && type.element().equals(vector.element());
            case 'v' -> type == Type.VOID;
            case 'w' -> type == Type.I32;
            case 'i' -> type.isInteger();
            case 'p' -> isPointer(type);
            case 'B', 'W' ->
                    type == (letter == 'B' ? Type.I1 : Type.I32)
                            && body.isInt(body.operand(call, index));
            default -> true;
        };
    }

    private boolean isPointer(Type type) {
        return type.isPointer() || type == body.pointerType();
    }
}

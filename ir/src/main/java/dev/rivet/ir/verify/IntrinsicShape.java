package dev.rivet.ir.verify;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Reads the shapes in the rows of [Op].
public final class IntrinsicShape {
    private static final String OVERLOADED = "IFAPV";

    /// The letter after the result's, and the colon.
    private static final int FIRST_OPERAND = 2;

    private IntrinsicShape() {}

    /// The types that go into the mangled name of the intrinsic `value`.
    public static List<Type> overloads(Body body, int value) {
        String shape = body.op(value).shape();
        var types = new ArrayList<Type>();
        for (int i = 0; i < shape.length(); i++) {
            if (OVERLOADED.indexOf(shape.charAt(i)) >= 0) {
                types.add(typeAt(body, value, i));
            }
        }
        if (body.op(value) == Op.FREXP && body.type(value).fields().size() == 2) {
            types.add(body.type(value).member(1));
        }
        return types;
    }

    /// Whether the intrinsic `value` has the operands and the result that its shape asks for.
    static boolean matches(Body body, int value) {
        Op op = body.op(value);
        String shape = op.shape();
        if (body.operandCount(value) != shape.length() - FIRST_OPERAND) {
            return false;
        }
        List<Type> overloads = overloads(body, value);
        Type first = overloads.isEmpty() ? Type.VOID : overloads.getFirst();
        for (int i = 0; i < shape.length(); i++) {
            char letter = shape.charAt(i);
            if (letter != ':' && !fits(body, letter, typeAt(body, value, i), first)) {
                return false;
            } else if ("BWL".indexOf(letter) >= 0
                    && !body.isInt(body.operand(value, i - FIRST_OPERAND))) {
                return false;
            }
        }
        return lanesAgree(op, overloads) && (op != Op.BSWAP || first.scalar().bits() % 16 == 0);
    }

    private static boolean lanesAgree(Op op, List<Type> overloads) {
        for (Type type : overloads) {
            Type first = overloads.getFirst();
            boolean agrees =
                    switch (op) {
                        case VECTOR_EXTRACT, VECTOR_INSERT -> type.scalar().equals(first.scalar());
                        case POWI, MASKED_LOAD, MASKED_STORE, ACTIVE_LANE_MASK ->
                                type == first || !type.isVector();
                        default -> first.withScalar(type.scalar()).equals(type);
                    };
            if (!agrees) {
                return false;
            }
        }
        boolean needsVector =
                op.shape().startsWith("e") || op == Op.STEPVECTOR || op == Op.ACTIVE_LANE_MASK;
        return !needsVector || overloads.getFirst().isVector();
    }

    private static Type typeAt(Body body, int value, int letter) {
        return body.type(letter == 0 ? value : body.operand(value, letter - FIRST_OPERAND));
    }

    private static boolean fits(Body body, char letter, Type type, Type first) {
        return switch (letter) {
            case 'I' -> type.scalar().isInteger();
            case 'F' -> type.scalar().isFloat();
            case 'A' -> type.isSized();
            case 'P', 'p' -> type.scalar().isPointer() || type == body.pointerType();
            case 'V' -> type.isVector();
            case '=' -> type.equals(first);
            case 'e' -> type.equals(first.scalar());
            case 'm' -> type.equals(first.withScalar(Type.I1));
            case 'o' ->
                    type.isStruct()
                            && type.fields().equals(List.of(first, first.withScalar(Type.I1)));
            case 's' -> type.isStruct() && type.count() == 2 && type.member(0).equals(first);
            case 'v' -> type == Type.VOID;
            case 'b', 'B' -> type == Type.I1;
            case 'c' -> type == Type.I8;
            case 'w', 'W' -> type == Type.I32;
            case 'l', 'L' -> type == Type.I64;
            default -> type == Type.METADATA;
        };
    }
}

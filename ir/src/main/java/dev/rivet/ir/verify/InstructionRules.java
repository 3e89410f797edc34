package dev.rivet.ir.verify;

import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What each instruction asks of its own operands. Each method gives what is wrong, or null.
final class InstructionRules {
    private final Body body;

    InstructionRules(Body body) {
        this.body = body;
    }

    @Nullable String check(int value) {
        Op op = body.op(value);
        Type type = body.type(value);
        if (op.isBinary()) {
            return body.operandCount(value) == 2 && TypeRules.suits(op, type)
                    ? operandsHave(value, 0, type)
                    : wrongType(value, type);
        } else if (op.isCast()) {
            return cast(value, op, type);
        } else if (op.isIntrinsic()) {
            return IntrinsicShape.matches(body, value)
                    ? null
                    : "these arguments or this result do not fit '" + op.keyword() + "'";
        } else if (op.isLowered()) {
            return body.isLowered() ? null : "'" + op.keyword() + "' needs a legalised function";
        }
        return switch (op) {
            case LOAD, STORE, ATOMICRMW, CMPXCHG -> access(value, op);
            case GETELEMENTPTR -> elementPointer(value);
            case ICMP, FCMP -> comparison(value, op);
            case BRANCH -> operandsHave(value, 0, Type.I1);
            case CALL, INVOKE, CALLBR -> call(value);
            case PHI, FREEZE ->
                    type.isSized() ? operandsHave(value, 0, type) : wrongType(value, type);
            case SELECT -> select(value, type);
            case RET -> ret(value);
            case SWITCH -> switchCases(value);
            case FNEG -> TypeRules.suits(op, type) ? null : wrongType(value, type);
            case ALLOCA -> need(typeOf(value, 0).isInteger(), "the count must be an integer");
            case INDIRECTBR, VA_ARG -> pointer(body.operand(value, 0));
            case FENCE ->
                    need(
                            body.ordering(value).acquires() || body.ordering(value).releases(),
                            "a fence must acquire or release");
            case INSERTVALUE ->
                    need(
                            typeOf(value, 1).equals(TypeRules.memberAt(type, body.indices(value))),
                            "the inserted value has the wrong type");
            case EXTRACTELEMENT ->
                    need(typeOf(value, 1).isInteger(), "the index must be an integer");
            case INSERTELEMENT ->
                    need(
                            typeOf(value, 1).equals(type.element()) && typeOf(value, 2).isInteger(),
                            "'insertelement' needs an element and an integer index");
            case SHUFFLEVECTOR -> shuffle(value);
            default -> null;
        };
    }

    private Type typeOf(int value, int operand) {
        return body.type(body.operand(value, operand));
    }

    private static @Nullable String need(boolean holds, String problem) {
        return holds ? null : problem;
    }

    private String wrongType(int value, Type type) {
        return "'" + body.op(value).keyword() + "' cannot work on " + type;
    }

    private @Nullable String operandsHave(int value, int from, Type type) {
        for (int i = from; i < body.operandCount(value); i++) {
            if (!typeOf(value, i).equals(type)) {
                String name = body.op(value).keyword();
                return "'" + name + "' needs " + type + " here, not " + typeOf(value, i);
            }
        }
        return null;
    }

    private @Nullable String pointer(int value) {
        Type type = body.type(value);
        return type.isPointer() || type == body.pointerType()
                ? null
                : "an address must be a ptr, not " + type;
    }

    private @Nullable String cast(int value, Op op, Type type) {
        if (body.operandCount(value) != 1) {
            return "'" + op.keyword() + "' needs one operand";
        }
        Type from = typeOf(value, 0);
        boolean halfBits =
                body.isLowered() && op == Op.BITCAST && (from == Type.HALF || type == Type.HALF);
        return halfBits || TypeRules.canCast(op, from, type, body.layout())
                ? null
                : "'" + op.keyword() + "' cannot turn " + from + " into " + type;
    }

    private @Nullable String comparison(int value, Op op) {
        if (body.operandCount(value) != 2
                || !body.type(value).equals(typeOf(value, 0).withScalar(Type.I1))) {
            return "a comparison needs two operands, and gives i1";
        }
        Type type = typeOf(value, 0);
        return TypeRules.suits(op, type) ? operandsHave(value, 1, type) : wrongType(value, type);
    }

    private @Nullable String select(int value, Type type) {
        Type condition = typeOf(value, 0);
        return type.isSized()
                        && (condition == Type.I1 || condition.equals(type.withScalar(Type.I1)))
                ? operandsHave(value, 1, type)
                : "'select' cannot choose " + type + " by " + condition;
    }

    private @Nullable String access(int value, Op op) {
        String problem = pointer(body.addressOperand(value));
        Ordering ordering = body.ordering(value);
        if (problem != null || ordering == Ordering.NOT_ATOMIC) {
            return problem;
        }
        Type type = body.accessType(value);
        long bits = body.layout().bits(type);
        if (!type.scalar().isScalar() || bits < Byte.SIZE || Long.bitCount(bits) != 1) {
            return "an atomic access cannot have type " + type;
        }
        boolean allowed =
                switch (op) {
                    case LOAD -> ordering != Ordering.RELEASE && ordering != Ordering.ACQ_REL;
                    case STORE -> ordering != Ordering.ACQUIRE && ordering != Ordering.ACQ_REL;
                    default -> ordering != Ordering.UNORDERED;
                };
        if (!allowed) {
            return "'" + op.keyword() + "' cannot have this ordering";
        } else if (op == Op.CMPXCHG) {
            return type.isFloat() || type.isVector()
                    ? wrongType(value, type)
                    : operandsHave(value, 2, typeOf(value, 1));
        } else if (op != Op.ATOMICRMW || body.atomicOp(value) == AtomicOp.XCHG) {
            return null;
        }
        boolean fits = body.atomicOp(value).isFloat() ? type.scalar().isFloat() : type.isInteger();
        return fits ? null : wrongType(value, type);
    }

    private @Nullable String elementPointer(int value) {
        Type result = body.type(value);
        if (!result.scalar().isPointer()) {
            return "an address must be a ptr, not " + typeOf(value, 0);
        }
        Type type = body.accessType(value);
        for (int i = 1; i < body.operandCount(value); i++) {
            Type index = typeOf(value, i);
            if (!index.isInteger()
                    && (!index.scalar().isInteger()
                            || !index.withScalar(result.scalar()).equals(result))) {
                return "an index cannot have type " + index;
            } else if (i == 1) {
                continue;
            }
            long field = type.isStruct() ? body.fieldIndex(body.operand(value, i)) : 0;
            if (!type.isAggregate() && !type.isVector()) {
                return "there are too many indices: " + type + " has no members";
            } else if (type.isStruct() && (field < 0 || field >= type.count())) {
                return "an index into " + type + " must be a constant below " + type.count();
            }
            type = type.member(field);
        }
        return null;
    }

    private @Nullable String call(int value) {
        Type type = body.signature(value).type();
        List<Type> parameters = type.parameters();
        int count = body.operandCount(value) - 1;
        if (type.isVariadic() ? count < parameters.size() : count != parameters.size()) {
            return "a function of type " + type + " cannot take " + count + " arguments";
        } else if (!type.result().isSized()
                && type.result() != Type.VOID
                && type.result() != Type.TOKEN) {
            return "a call cannot return " + type.result();
        }
        for (int i = 0; i < count; i++) {
            Type argument = typeOf(value, i + 1);
            if (i < parameters.size() && !argument.equals(parameters.get(i))) {
                return "argument " + (i + 1) + " must have type " + parameters.get(i);
            } else if (!argument.isSized() && argument != Type.METADATA && argument != Type.TOKEN) {
                return "an argument cannot have type " + argument;
            }
        }
        Function callee = body.callee(value);
        VectorCall vector =
                callee != null && callee.isIntrinsic() ? VectorCall.at(body, value) : null;
        if (vector != null
                && !body.isLowered()
                && !new VectorCallShape(body, value, vector).matches()) {
            return "these arguments or this result do not fit '" + callee + "'";
        }
        boolean asm = body.op(body.operand(value, 0)) == Op.ASM;
        if (body.op(value) == Op.CALLBR && !asm) {
            return "'callbr' must call inline assembly";
        }
        return body.has(value, Flags.MUST_TAIL) ? mustTail(value) : null;
    }

    private @Nullable String mustTail(int call) {
        int next = body.next(call);
        while (next != Body.NONE && (body.op(next).isCast() || body.op(next) == Op.EXTRACTVALUE)) {
            next = body.next(next);
        }
        return need(
                next != Body.NONE && body.op(next) == Op.RET,
                "a 'musttail' call must come just before a 'ret'");
    }

    private @Nullable String ret(int value) {
        Type wanted = body.signature().type().result();
        int count = body.operandCount(value);
        Type given = count == 0 ? Type.VOID : typeOf(value, 0);
        if (count > 1) {
            var parts = new Type[count];
            Arrays.setAll(parts, i -> typeOf(value, i));
            given = Type.struct(parts);
        }
        return given.equals(wanted) ? null : "this function returns " + wanted + ", not " + given;
    }

    private @Nullable String switchCases(int value) {
        Type type = typeOf(value, 0);
        if (!type.isInteger()) {
            return wrongType(value, type);
        }
        var seen = new HashSet<Object>();
        for (int i = 1; i < body.operandCount(value); i++) {
            int label = body.operand(value, i);
            if (!body.isConstant(label)
                    || !(body.constantOf(label) instanceof Constant.Int number)) {
                return "each case must be a constant integer";
            } else if (!seen.add(number.value())) {
                return "the case " + number.value() + " appears twice";
            }
        }
        return operandsHave(value, 1, type);
    }

    private @Nullable String shuffle(int value) {
        Type type = typeOf(value, 0);
        for (int lane : body.indices(value)) {
            if (lane >= (type.isScalable() ? 1 : 2 * type.lanes())) {
                return "the mask has an index that is out of range";
            }
        }
        return type.isScalable() == body.type(value).isScalable()
                ? operandsHave(value, 1, type)
                : "the mask must be scalable exactly if the vectors are";
    }
}

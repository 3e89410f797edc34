package dev.rivet.ir.read;

import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.verify.TypeRules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Gets rid of constant expressions: by folding, and in a function by making instructions of the
/// rest. So only an initialiser ever holds one.
public final class ConstantExpressions {
    private ConstantExpressions() {}

    public static boolean isValid(Constant.Expression expression, DataLayout layout) {
        Op op = expression.op();
        Type type = expression.type();
        List<Type> operands = new ArrayList<>();
        for (Constant operand : expression.operands()) {
            operands.add(operand.type());
        }
        Type first = operands.getFirst();
        if (op.isCast()) {
            return operands.size() == 1 && TypeRules.canCast(op, first, type, layout);
        } else if (op.isBinary()) {
            return operands.equals(List.of(type, type)) && TypeRules.suits(op, type);
        }
        return switch (op) {
            case FNEG -> operands.equals(List.of(type)) && TypeRules.suits(op, type);
            case ICMP, FCMP ->
                    operands.equals(List.of(first, first))
                            && TypeRules.suits(op, first)
                            && type.equals(first.withScalar(Type.I1));
            case SELECT -> operands.equals(List.of(Type.I1, type, type));
            case EXTRACTELEMENT ->
                    operands.size() == 2 && first.isVector() && first.element().equals(type);
            case INSERTELEMENT ->
                    operands.size() == 3
                            && type.isVector()
                            && operands.subList(0, 2).equals(List.of(type, type.element()));
            case SHUFFLEVECTOR -> splatted(expression) != null;
            default -> false;
        };
    }

    /// The element of the `insertelement` and `shufflevector` that once spelled a splat.
    private static @Nullable Constant splatted(Constant.Expression shuffle) {
        return shuffle.operands().size() == 3
                        && shuffle.type().isVector()
                        && shuffle.operands().get(2).isZero()
                        && shuffle.operands().get(0) instanceof Constant.Expression insert
                        && insert.op() == Op.INSERTELEMENT
                        && insert.operands().get(2).isZero()
                        && insert.type().element().equals(shuffle.type().element())
                ? insert.operands().get(1)
                : null;
    }

    public static Constant fold(Constant.Expression expression, DataLayout layout) {
        Op op = expression.op();
        Type type = expression.type();
        Constant first = expression.operands().getFirst();
        Constant folded = null;
        if (op.isCast()) {
            folded = foldCast(op, first, type, layout);
        } else if (op == Op.SHUFFLEVECTOR) {
            folded = new Constant.Splat(type, Objects.requireNonNull(splatted(expression)));
        } else if (op == Op.SELECT && first instanceof Constant.Int) {
            folded = expression.operands().get(first.isZero() ? 2 : 1);
        } else if (op.isBinary()
                && first instanceof Constant.Int left
                && expression.operands().get(1) instanceof Constant.Int right) {
            BigInteger value = foldBinary(op, left.value(), right.value(), type.bits());
            folded = value == null ? null : new Constant.Int(type, value);
        }
        return folded == null ? expression : folded;
    }

    private static @Nullable Constant foldCast(Op op, Constant from, Type to, DataLayout layout) {
        if (from.type().equals(to)) {
            return from;
        } else if (from instanceof Constant.Undefined undefined && op != Op.ZEXT && op != Op.SEXT) {
            return new Constant.Undefined(to, undefined.poison());
        } else if (from instanceof Constant.Address address && to.isPointer()) {
            return new Constant.Address(to, address.global(), address.offset());
        } else if (from instanceof Constant.Real real && op == Op.BITCAST && to.isInteger()) {
            return new Constant.Int(to, real.bits());
        } else if (from instanceof Constant.Int number && to.isScalar()) {
            BigInteger unsigned = number.unsigned((int) layout.bits(from.type()));
            return switch (op) {
                case SEXT -> new Constant.Int(to, number.value());
                case TRUNC, ZEXT, PTRTOINT -> new Constant.Int(to, unsigned);
                case INTTOPTR, ADDRSPACECAST -> pointer(to, unsigned, layout);
                case BITCAST -> new Constant.Real(to, unsigned);
                default -> null;
            };
        }
        return op == Op.INTTOPTR
                        && from instanceof Constant.Expression inner
                        && inner.op() == Op.PTRTOINT
                        && from.type().bits() >= layout.pointerBits()
                        && inner.operands().getFirst().type().equals(to)
                ? inner.operands().getFirst()
                : null;
    }

    private static Constant pointer(Type type, BigInteger value, DataLayout layout) {
        return new Constant.Int(type, new Constant.Int(layout.intPointer(), value).value());
    }

    private static @Nullable BigInteger foldBinary(Op op, BigInteger a, BigInteger b, int bits) {
        return switch (op) {
            case ADD -> a.add(b);
            case SUB -> a.subtract(b);
            case MUL -> a.multiply(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case SHL -> a.shiftLeft(b.mod(BigInteger.valueOf(bits)).intValue());
            default -> null;
        };
    }

    /// A constant `getelementptr` as an offset in bytes; null if the indices do not fit.
    ///
    /// @param array an array of the source element type
    public static @Nullable Constant elementPointer(
            Type result, Type array, Constant pointer, List<Constant> indices, DataLayout layout) {
        if (result.isVector()) {
            return eachLane(result, array, pointer, indices, layout);
        } else if (!pointer.type().isPointer()) {
            return null;
        }
        Type word = layout.intPointer();
        Type type = array;
        Constant sum = pointer;
        long offset = 0;
        for (Constant index : indices) {
            long number = index instanceof Constant.Int known ? known.value().longValue() : -1;
            if (!index.type().isInteger()
                    || (!type.isAggregate() && !type.isVector())
                    || type.hasScalableSize()
                    || (type.isStruct() && (number < 0 || number >= type.count()))) {
                return null;
            } else if (index instanceof Constant.Int) {
                offset += layout.offset(type, number);
            } else {
                Op resize = index.type().bits() < word.bits() ? Op.SEXT : Op.TRUNC;
                Constant wide = fold(new Constant.Expression(word, resize, index), layout);
                var size = new Constant.Int(word, layout.size(type.element()));
                Constant bytes =
                        size.value().equals(BigInteger.ONE)
                                ? wide
                                : new Constant.Expression(word, Op.MUL, wide, size);
                sum = new Constant.Expression(sum.type(), Op.GETELEMENTPTR, sum, bytes);
            }
            type = type.member(number);
        }
        return addBytes(sum, new Constant.Int(word, offset), layout);
    }

    private static @Nullable Constant eachLane(
            Type result, Type array, Constant pointer, List<Constant> indices, DataLayout layout) {
        var lanes = new ArrayList<Constant>();
        var operands = new ArrayList<>(indices);
        operands.addFirst(pointer);
        for (int lane = 0; lane < result.lanes(); lane++) {
            var scalars = new ArrayList<Constant>();
            for (Constant operand : operands) {
                boolean vector = operand.type().isVector();
                if (vector
                        && (operand instanceof Constant.Expression
                                || operand.type().lanes() != result.lanes())) {
                    return null;
                }
                scalars.add(vector ? operand.member(lane) : operand);
            }
            Constant base = scalars.removeFirst();
            Constant sum = elementPointer(result.element(), array, base, scalars, layout);
            if (sum == null || result.isScalable()) {
                return null;
            }
            lanes.add(sum);
        }
        return new Constant.Aggregate(result, lanes);
    }

    private static Constant addBytes(Constant pointer, Constant.Int bytes, DataLayout layout) {
        if (pointer instanceof Constant.Address address) {
            long offset = address.offset() + bytes.value().longValue();
            return new Constant.Address(address.type(), address.global(), offset);
        } else if (pointer instanceof Constant.Int fixed) {
            return pointer(fixed.type(), fixed.value().add(bytes.value()), layout);
        }
        return bytes.isZero()
                ? pointer
                : new Constant.Expression(pointer.type(), Op.GETELEMENTPTR, pointer, bytes);
    }

    public static boolean holdsExpression(Constant constant) {
        if (constant instanceof Constant.Aggregate aggregate) {
            for (Constant member : aggregate.members()) {
                if (holdsExpression(member)) {
                    return true;
                }
            }
        }
        return constant instanceof Constant.Expression
                || (constant instanceof Constant.Splat splat && holdsExpression(splat.element()));
    }

    /// Computes `leaf`, which [#holdsExpression], by instructions before each of its users.
    static void expand(Body body, int leaf) {
        var builder = new Builder(body);
        // A phi must get the same value along each edge from one block.
        var computedBefore = new HashMap<Integer, Integer>();
        for (int use = body.firstUse(leaf); use != Body.NONE; use = body.firstUse(leaf)) {
            int user = body.user(use);
            int index = body.operandIndex(use);
            int place =
                    body.isPhi(user) ? body.last(body.predecessor(body.block(user), index)) : user;
            int value =
                    computedBefore.computeIfAbsent(
                            place,
                            before -> compute(builder.before(before), body.constantOf(leaf)));
            body.setOperand(user, index, value);
        }
    }

    private static int compute(Builder builder, Constant constant) {
        Body body = builder.body();
        Type type = constant.type();
        if (constant instanceof Constant.Expression expression) {
            var operands = new int[expression.operands().size()];
            for (int i = 0; i < operands.length; i++) {
                operands[i] = compute(builder, expression.operands().get(i));
            }
            return switch (expression.op()) {
                case GETELEMENTPTR -> builder.addBytes(operands[0], operands[1]);
                case ICMP, FCMP ->
                        builder.compare(expression.predicate(), operands[0], operands[1]);
                default -> builder.emit(expression.op(), type, operands);
            };
        } else if (!holdsExpression(constant)) {
            return body.constant(constant);
        }
        int whole = body.poison(type);
        for (int i = 0; i < type.count(); i++) {
            int member = compute(builder, constant.member(i));
            whole =
                    type.isVector()
                            ? builder.emit(
                                    Op.INSERTELEMENT,
                                    type,
                                    whole,
                                    member,
                                    body.integer(Type.I32, i))
                            : builder.insertMember(whole, member, i);
        }
        if (type.isScalable()) {
            whole = builder.emit(Op.SHUFFLEVECTOR, type, whole, body.poison(type));
            body.setIndices(whole, new int[type.lanes()]);
        }
        return whole;
    }
}

package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/// The operations on vectors in which a lane of the result does not come from the same lane of each
/// operand.
final class Vectors {
    private static final Map<Op, Op> REDUCTIONS =
            Map.ofEntries(
                    Map.entry(Op.REDUCE_ADD, Op.ADD),
                    Map.entry(Op.REDUCE_MUL, Op.MUL),
                    Map.entry(Op.REDUCE_AND, Op.AND),
                    Map.entry(Op.REDUCE_OR, Op.OR),
                    Map.entry(Op.REDUCE_XOR, Op.XOR),
                    Map.entry(Op.REDUCE_SMIN, Op.SMIN),
                    Map.entry(Op.REDUCE_SMAX, Op.SMAX),
                    Map.entry(Op.REDUCE_UMIN, Op.UMIN),
                    Map.entry(Op.REDUCE_UMAX, Op.UMAX),
                    Map.entry(Op.REDUCE_FADD, Op.FADD),
                    Map.entry(Op.REDUCE_FMUL, Op.FMUL),
                    Map.entry(Op.REDUCE_FMIN, Op.MINNUM),
                    Map.entry(Op.REDUCE_FMAX, Op.MAXNUM),
                    Map.entry(Op.REDUCE_FMINIMUM, Op.MINIMUM),
                    Map.entry(Op.REDUCE_FMAXIMUM, Op.MAXIMUM));

    private final Body body;
    private final int instruction;
    private final Type type;
    private final Scale scale;
    private final Operations operations;

    Vectors(Body body, int instruction, Operations operations) {
        this.body = body;
        this.instruction = instruction;
        this.type = body.type(instruction);
        this.operations = operations;
        this.scale = operations.scale;
    }

    static boolean crossesLanes(Op op) {
        return switch (op) {
            case EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR, STEPVECTOR, ACTIVE_LANE_MASK -> true;
            case VECTOR_REVERSE, VECTOR_EXTRACT, VECTOR_INSERT -> true;
            default -> op.isIntrinsic() && REDUCTIONS.containsKey(op);
        };
    }

    Value apply(Op op, Value[] operands) {
        List<Value> first = operands.length == 0 ? List.of() : operands[0].members();
        int last = operands.length == 0 ? 0 : index(operands[operands.length - 1]);
        return switch (op) {
            case EXTRACTELEMENT -> laneOrPoison(first, last);
            case INSERTELEMENT ->
                    lanes(
                            i ->
                                    last >= first.size()
                                            ? Value.POISON
                                            : i == last ? operands[1] : first.get(i));
            case SHUFFLEVECTOR -> {
                var both = new ArrayList<>(first);
                both.addAll(operands[1].members());
                // The mask of a scalable shuffle is the same in every lane.
                int[] mask = body.indices(instruction);
                yield lanes(i -> laneOrPoison(both, mask[i % mask.length]));
            }
            case STEPVECTOR -> lanes(i -> Value.of(i, type.element().bits()));
            case ACTIVE_LANE_MASK -> {
                BigInteger left =
                        operands[1]
                                .defined("a lane count")
                                .subtract(operands[0].defined("a lane index"));
                yield lanes(i -> Value.of(BigInteger.valueOf(i).compareTo(left) < 0));
            }
            case VECTOR_REVERSE -> Value.of(first.reversed());
            case VECTOR_EXTRACT ->
                    lanes(i -> laneOrPoison(first, (long) last * scale.factor(type) + i));
            case VECTOR_INSERT -> {
                List<Value> inserted = operands[1].members();
                long start = (long) last * scale.factor(body.type(body.operand(instruction, 1)));
                yield lanes(
                        i ->
                                start + inserted.size() > first.size()
                                        ? Value.POISON
                                        : i >= start && i - start < inserted.size()
                                                ? inserted.get(i - (int) start)
                                                : first.get(i));
            }
            default -> {
                var terms = new ArrayList<>(operands[operands.length - 1].members());
                if (operands.length == 2) {
                    terms.addFirst(operands[0]);
                }
                yield reduce(op, terms);
            }
        };
    }

    /// An index that is not defined, or is huge, is out of range.
    private static int index(Value value) {
        return value.isDefined() && value.bits().bitLength() < Integer.SIZE
                ? value.bits().intValue()
                : Integer.MAX_VALUE;
    }

    private static Value laneOrPoison(List<Value> lanes, long index) {
        return index >= 0 && index < lanes.size() ? lanes.get((int) index) : Value.POISON;
    }

    private Value lanes(IntFunction<Value> lane) {
        return Value.lanes(scale.lanes(type), lane);
    }

    Value reduce(Op reduction, List<Value> terms) {
        Op step = REDUCTIONS.getOrDefault(reduction, reduction);
        boolean backwards = operations.contrary && body.has(instruction, Flags.REASSOC);
        return (backwards ? terms.reversed() : terms)
                .stream()
                        .reduce((sum, term) -> operations.combine(step, type, sum, term))
                        .orElseThrow();
    }
}

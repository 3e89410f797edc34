package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.VectorCall.Kind;
import java.util.Arrays;
import java.util.Objects;

/// The intrinsics that move the lanes of fixed vectors become shuffles, and the reductions that no
/// instruction does become steps that some do.
final class Permutations extends Vocabulary {
    Permutations(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        Type type = type(value);
        return switch (body.op(value)) {
            case VECTOR_REVERSE ->
                    type.isScalable()
                            ? NONE
                            : pick(left(value), type.lanes() - 1, -1, type.lanes());
            case REDUCE_MUL -> halve(value, left(value));
            case REDUCE_FMUL -> {
                int product = body.has(value, Flags.REASSOC) ? halve(value, right(value)) : NONE;
                yield product == NONE ? NONE : build.binary(Op.FMUL, left(value), product);
            }
            case REDUCE_FMINIMUM -> unlessNan(value, Op.REDUCE_FMIN);
            case REDUCE_FMAXIMUM -> unlessNan(value, Op.REDUCE_FMAX);
            case CALL -> expandCall(value, Objects.requireNonNull(known(value)));
            default -> NONE;
        };
    }

    private int expandCall(int call, VectorCall known) {
        int[] given = arguments(call);
        Type type = type(given[0]);
        boolean isFixed = type.isVector() && !type.isScalable();
        return switch (known.kind()) {
            case PARTIAL_SUM -> partialSum(given);
            case LAST_ACTIVE -> lastActive(given);
            case INTERLEAVE -> isFixed ? interleave(given, type.lanes()) : NONE;
            case DEINTERLEAVE -> isFixed ? deinterleave(call, given[0], known.factor()) : NONE;
            case SPLICE, SPLICE_LEFT, SPLICE_RIGHT ->
                    isFixed && body.isInt(given[2])
                            ? splice(given, known.kind() == Kind.SPLICE_RIGHT)
                            : NONE;
            default -> NONE;
        };
    }

    private int deinterleave(int call, int vector, int factor) {
        var fields = new int[factor];
        Arrays.setAll(fields, field -> pick(vector, field, factor, type(vector).lanes() / factor));
        return struct(type(call), fields);
    }

    private int splice(int[] given, boolean fromEnd) {
        int lanes = type(given[0]).lanes();
        int offset = (int) body.intValue(given[2]);
        int start = fromEnd ? lanes - offset : offset < 0 ? lanes + offset : offset;
        return start < 0 || start > lanes
                ? body.poison(type(given[0]))
                : build.shuffle(given[0], given[1], sequence(start, 1, lanes));
    }

    private static int[] sequence(int start, int step, int count) {
        var indices = new int[count];
        Arrays.setAll(indices, i -> start + i * step);
        return indices;
    }

    private int pick(int vector, int start, int step, int count) {
        return build.shuffle(vector, body.poison(type(vector)), sequence(start, step, count));
    }

    private int interleave(int[] fields, int lanes) {
        int[] level = fields;
        while (level.length > 2) {
            int[] pairs = level;
            level = new int[Math.ceilDiv(pairs.length, 2)];
            for (int i = 0; i < level.length; i++) {
                int second =
                        2 * i + 1 < pairs.length ? pairs[2 * i + 1] : body.poison(type(pairs[0]));
                level[i] =
                        build.shuffle(
                                pairs[2 * i], second, sequence(0, 1, 2 * type(second).lanes()));
            }
        }
        var indices = new int[lanes * fields.length];
        Arrays.setAll(indices, i -> i % fields.length * lanes + i / fields.length);
        return build.shuffle(level[0], level[1], indices);
    }

    /// Joins the halves of a fixed vector until one lane is left.
    private int halve(int reduction, int vector) {
        Type type = type(vector);
        if (type.isScalable()
                || !unit.holds(type)
                || bits(vector) == 1
                || Integer.bitCount(type.lanes()) != 1) {
            return NONE;
        }
        int rest = vector;
        for (int half = type.lanes() / 2; half > 0; half /= 2) {
            rest =
                    build.binary(
                            Reducing.step(body.op(reduction)),
                            pick(rest, 0, 1, half),
                            pick(rest, half, 1, half));
        }
        return build.emit(Op.EXTRACTELEMENT, type.element(), rest, word(0));
    }

    private int unlessNan(int reduction, Op ignoringNan) {
        int vector = left(reduction);
        if (!Reducing.isOneInstruction(ignoringNan, type(vector), unit)) {
            return NONE;
        }
        int extreme = build.emit(ignoringNan, type(reduction), vector);
        if (body.has(reduction, Flags.NNAN)) {
            return extreme;
        }
        int anyNan =
                build.emit(Op.REDUCE_OR, Type.I1, build.compare(Predicate.UNO, vector, vector));
        return build.select(anyNan, Reducing.neutral(body, ignoringNan, type(reduction)), extreme);
    }

    private int partialSum(int[] given) {
        int sum = given[0];
        Type type = type(sum);
        for (int start = 0; start < type(given[1]).lanes(); start += type.lanes()) {
            sum =
                    build.add(
                            sum,
                            build.emit(
                                    Op.VECTOR_EXTRACT,
                                    type,
                                    given[1],
                                    body.integer(Type.I64, start)));
        }
        return sum;
    }

    /// The arguments are the data, the mask and the result for an empty mask.
    private int lastActive(int[] given) {
        Type indices = integers(type(given[0]), Integer.SIZE);
        int chosen =
                build.select(
                        given[1], build.emit(Op.STEPVECTOR, indices), body.integer(indices, 0));
        int last =
                build.emit(
                        Op.EXTRACTELEMENT,
                        type(given[2]),
                        given[0],
                        build.emit(Op.REDUCE_UMAX, Type.I32, chosen));
        return body.isUndefined(given[2])
                ? last
                : build.select(build.emit(Op.REDUCE_OR, Type.I1, given[1]), last, given[2]);
    }
}

package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds vectors of integers or pointers whose lanes are evenly spaced, and computes their first
/// lane and their spacing as scalars. Such a vector may be a loop's variable, which then gets a
/// scalar one beside it.
final class Strides extends Vocabulary {
    /// Lane `i` is `start + i * step`.
    record Line(int start, int step) {}

    private static final int MAX_DEPTH = 8;

    private final Map<Integer, Line> lines = new HashMap<>();

    Strides(Vocabulary shared) {
        super(shared);
    }

    @Nullable Line of(int vector) {
        if (!isLine(vector, MAX_DEPTH)) {
            return null;
        }
        int here = build.position();
        Line line = line(vector);
        build.before(here);
        return line;
    }

    private boolean isLine(int value, int depth) {
        if (isSplat(value) || is(value, Op.STEPVECTOR) || progression(value) != null) {
            return true;
        }
        return depth > 0
                && switch (body.op(value)) {
                    case ADD, SUB ->
                            isLine(left(value), depth - 1) && isLine(right(value), depth - 1);
                    case OR ->
                            body.has(value, Flags.DISJOINT)
                                    && isSplat(right(value))
                                    && isLine(left(value), depth - 1);
                    case MUL ->
                            isSplat(left(value))
                                    ? isLine(right(value), depth - 1)
                                    : isSplat(right(value)) && isLine(left(value), depth - 1);
                    case SHL -> isSplat(right(value)) && isLine(left(value), depth - 1);
                    case TRUNC -> isLine(left(value), depth - 1);
                    case GETELEMENTPTR ->
                            unit.holds(type(value)) && isLine(right(value), depth - 1);
                    case PHI ->
                            inductionEntry(value) != NONE
                                    && isLine(
                                            body.operand(value, inductionEntry(value)), depth - 1);
                    default -> false;
                };
    }

    private @Nullable Progression progression(int value) {
        if (!is(value, Op.CONSTANT)
                || !(body.constantOf(value) instanceof Constant.Aggregate vector)
                || !type(value).element().isInteger()
                || bits(value) > Long.SIZE) {
            return null;
        }
        var lanes = new Long[vector.members().size()];
        for (int i = 0; i < lanes.length; i++) {
            if (!(vector.member(i) instanceof Constant.Int number)) {
                return null;
            }
            lanes[i] = number.value().longValue();
        }
        return Progression.of(lanes, bits(value));
    }

    /// The scalars are computed just before the vector is.
    private Line line(int value) {
        Line line = lines.get(value);
        if (line == null) {
            line = derive(value);
            lines.put(value, line);
        }
        return line;
    }

    private Line derive(int value) {
        Type element = type(value).element().isPointer() ? word : type(value).element();
        Progression known = is(value, Op.STEPVECTOR) ? new Progression(0, 1) : progression(value);
        if (known != null) {
            return new Line(
                    body.integer(element, known.start()), body.integer(element, known.step()));
        } else if (isSplat(value)) {
            return new Line(splatOf(value), body.integer(element, 0));
        }
        Op op = body.op(value);
        if (op == Op.PHI) {
            return induction(value, element);
        } else if (op == Op.GETELEMENTPTR) {
            Line offsets = line(right(value));
            return new Line(
                    build.before(value).addBytes(left(value), offsets.start()), offsets.step());
        }
        Line a = line(left(value));
        if (op == Op.TRUNC) {
            return new Line(
                    build.before(value).cast(op, a.start(), element),
                    build.cast(op, a.step(), element));
        }
        Line b = line(right(value));
        int start = build.before(value).binary(op == Op.OR ? Op.ADD : op, a.start(), b.start());
        return switch (op) {
            case MUL, SHL ->
                    new Line(
                            start,
                            op == Op.MUL && isSplat(left(value))
                                    ? build.mul(b.step(), a.start())
                                    : build.binary(op, a.step(), b.start()));
            default ->
                    new Line(start, build.binary(op == Op.SUB ? op : Op.ADD, a.step(), b.step()));
        };
    }

    private Line induction(int phi, Type element) {
        int entry = inductionEntry(phi);
        int next = body.operand(phi, 1 - entry);
        Line initial = line(body.operand(phi, entry));
        int start = build.phi(body.block(phi), element);
        body.setOperand(start, entry, initial.start());
        body.setOperand(start, 1 - entry, build.before(next).add(start, splatOf(right(next))));
        return new Line(start, initial.step());
    }
}

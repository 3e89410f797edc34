package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/// Random expressions that build, take apart and rearrange vectors and aggregates.
final class RandomComposites {
    private final Code code;
    private final Dice dice;

    RandomComposites(Code code) {
        this.code = code;
        this.dice = code.dice;
    }

    Operand expression(Type type) {
        Operand whole = code.variable(type);
        int index = dice.below((int) type.count());
        if (type.isAggregate()) {
            return dice.chance(50)
                    ? code.member(whole, index)
                    : code.emit(
                            type,
                            "insertvalue "
                                    + whole
                                    + ", "
                                    + code.value(type.member(index))
                                    + ", "
                                    + index);
        }
        return switch (dice.below(5)) {
            case 0 ->
                    code.emit(type.element(), "extractelement " + whole + ", " + lane(type, index));
            case 1 ->
                    code.emit(
                            type,
                            "insertelement "
                                    + whole
                                    + ", "
                                    + code.value(type.element())
                                    + ", "
                                    + lane(type, index));
            case 2 -> type.isScalable() ? whole : shuffle(whole);
            case 3 -> reinterpret(whole);
            default -> {
                String names =
                        type.element().isFloat()
                                ? "fminimum fmaximum"
                                : "add and or xor smin smax umin umax"
                                        + (type.isScalable() ? "" : " mul");
                yield code.intrinsic(type.element(), "vector.reduce." + dice.word(names), whole);
            }
        };
    }

    private Operand lane(Type type, int index) {
        return dice.chance(60)
                ? Dice.splat(Type.I32, index)
                : code.binary("urem", code.variable(Type.I32), code.laneCount(type));
    }

    private Operand shuffle(Operand first) {
        Type type = first.type();
        int lanes = type.lanes();
        int count = dice.chance(70) ? lanes : dice.pick(List.of(Math.ceilDiv(lanes, 2), 2 * lanes));
        IntUnaryOperator source = pattern(lanes);
        var mask = new ArrayList<Operand>();
        while (mask.size() < count) {
            mask.add(
                    Dice.splat(Type.I32, Math.floorMod(source.applyAsInt(mask.size()), 2 * lanes)));
        }
        Operand second = code.value(type);
        return code.emit(
                Type.vector(type.element(), count, false),
                "shufflevector "
                        + first
                        + ", "
                        + second
                        + ", "
                        + Type.vector(Type.I32, count, false)
                        + " <"
                        + Code.list(mask)
                        + ">");
    }

    /// Where each lane of a shuffle comes from: at random, or in a shape that has a cheaper way.
    private IntUnaryOperator pattern(int lanes) {
        int offset = dice.below(2 * lanes);
        int factor = dice.between(2, 4);
        return switch (dice.below(11)) {
            case 0 -> _ -> offset;
            case 1 -> i -> i + offset;
            case 2 -> i -> (i + offset) % lanes;
            case 3 -> i -> lanes - 1 - i;
            case 4 -> i -> i + lanes * dice.below(2);
            case 5 -> i -> i * factor + offset % factor;
            case 6 -> i -> i / 2 + i % 2 * lanes;
            case 7 -> i -> i ^ (factor - 1);
            case 8 -> _ -> dice.below(lanes);
            default -> _ -> dice.below(2 * lanes);
        };
    }

    private Operand reinterpret(Operand vector) {
        int total = vector.type().lanes() * vector.type().element().bits();
        int width = dice.integer().bits();
        if (vector.type().isScalable()) {
            Type recut = Type.vector(Type.integer(width), Math.max(1, total / width), true);
            boolean possible =
                    total % width == 0
                            && dice.allows(recut)
                            && width > 1
                            && vector.type().element() != Type.I1;
            return possible ? code.cast("bitcast", code.withoutNan(vector), recut) : vector;
        }
        Type other =
                total % width == 0 && total / width <= 16
                        ? Type.vector(Type.integer(width), total / width, false)
                        : Type.integer(total);
        return code.cast("bitcast", code.withoutNan(vector), other);
    }
}

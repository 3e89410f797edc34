package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;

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
            case 2 -> shuffle(whole);
            case 3 -> reinterpret(whole);
            default -> {
                String names =
                        type.element().isFloat()
                                ? "fminimum fmaximum"
                                : "add mul and or xor smin smax umin umax";
                yield code.intrinsic(type.element(), "vector.reduce." + dice.word(names), whole);
            }
        };
    }

    private Operand lane(Type type, int index) {
        return dice.chance(60)
                ? Dice.splat(Type.I32, index)
                : code.binary("urem", code.variable(Type.I32), type.lanes());
    }

    private Operand shuffle(Operand first) {
        Type type = first.type();
        var mask = new ArrayList<Operand>();
        while (mask.size() < type.lanes()) {
            mask.add(Dice.splat(Type.I32, dice.below(2 * type.lanes())));
        }
        Operand second = code.value(type);
        return code.emit(
                type,
                "shufflevector "
                        + first
                        + ", "
                        + second
                        + ", "
                        + type.withScalar(Type.I32)
                        + " <"
                        + Code.list(mask)
                        + ">");
    }

    private Operand reinterpret(Operand vector) {
        int total = vector.type().lanes() * vector.type().element().bits();
        int width = dice.integer().bits();
        Type other =
                total % width == 0 && total / width <= 16
                        ? Type.vector(Type.integer(width), total / width, false)
                        : Type.integer(total);
        return code.cast("bitcast", code.withoutNan(vector), other);
    }
}

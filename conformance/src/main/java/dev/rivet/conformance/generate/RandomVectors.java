package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Random expressions that make, rearrange and reduce vectors, whatever their length is.
final class RandomVectors {
    private static final int MAX_FIELDS = 8;

    private final Code code;
    private final Dice dice;

    RandomVectors(Code code) {
        this.code = code;
        this.dice = code.dice;
    }

    /// A vector of `type`, or something that was computed from one.
    Operand expression(Type type) {
        return switch (dice.below(16)) {
            case 0 -> code.splat(type, code.variable(type.element()));
            case 1 -> sequence(type);
            case 2 -> code.intrinsic(type, "vector.reverse", code.variable(type));
            case 3 -> splice(type);
            case 4 -> dice.chance(50) ? interleave(fields(type)) : deinterleave(type);
            case 5 -> part(type);
            case 6, 7 -> reduce(code.variable(type));
            case 8 -> ofMask(mask(type));
            case 9 ->
                    code.select(
                            dice.chance(70) ? mask(type) : code.variable(Type.I1),
                            code.value(type),
                            code.value(type));
            case 10 ->
                    code.intrinsic(
                            type,
                            "experimental.vector.compress",
                            code.variable(type),
                            mask(type),
                            code.value(type));
            case 11, 12 -> widened(type);
            case 13 -> narrowed(type);
            default -> multiplyAdd(type);
        };
    }

    /// A mask for the lanes of `type`.
    Operand mask(Type type) {
        Type mask = type.withScalar(Type.I1);
        return switch (dice.below(8)) {
            case 0 -> code.value(mask);
            case 1 -> firstLanes(mask, code.binary("and", code.variable(Type.I32), 31));
            case 2 ->
                    code.binary(
                            dice.word("and or xor"),
                            mask(type),
                            dice.chance(50) ? mask(type) : code.binary("xor", mask(type), 1));
            default ->
                    type.element().isFloat()
                            ? new RandomFloats(code).comparison(type)
                            : new RandomIntegers(code).comparison(type);
        };
    }

    Operand firstLanes(Type mask, Operand count) {
        Operand base = Dice.splat(Type.I32, dice.chance(70) ? 0 : dice.below(5));
        return code.intrinsic(mask, "get.active.lane.mask", base, count);
    }

    private Operand sequence(Type type) {
        Type integer = Code.integerLike(type);
        Operand steps = code.binary("mul", code.steps(integer), code.value(integer));
        return code.cast("sitofp", code.binary("add", steps, code.value(integer)), type);
    }

    private Operand splice(Type type) {
        Operand offset = Dice.splat(Type.I32, dice.between(-type.lanes(), type.lanes() - 1));
        return code.intrinsic(type, "vector.splice", code.variable(type), code.value(type), offset);
    }

    /// How many vectors of `type` to interleave; 1 if even two would be too many.
    int factor(Type type) {
        int most =
                Math.min(
                        MAX_FIELDS,
                        Dice.MAX_GROUP_BITS
                                / (type.lanes() * Math.max(Byte.SIZE, type.element().bits())));
        return most < 2 || Integer.bitCount(type.lanes()) != 1
                ? 1
                : dice.chance(50) ? 2 : dice.between(2, most);
    }

    private List<Operand> fields(Type type) {
        var fields = new ArrayList<Operand>();
        for (int i = factor(type); i > 0; i--) {
            fields.add(code.value(type));
        }
        return fields;
    }

    static Type times(Type type, int factor) {
        return Type.vector(type.element(), type.lanes() * factor, type.isScalable());
    }

    /// LLVM can only store the result of an odd factor, or take it apart again.
    private Operand interleave(List<Operand> fields) {
        Operand whole = join(fields);
        return Integer.bitCount(fields.size()) == 1
                ? whole
                : dice.pick(split(code.emit(whole.type(), "freeze " + whole), fields.size()));
    }

    Operand join(List<Operand> fields) {
        Type whole = times(fields.getFirst().type(), fields.size());
        return fields.size() == 1
                ? fields.getFirst()
                : code.intrinsic(
                        whole, "vector.interleave" + fields.size(), fields.toArray(Operand[]::new));
    }

    List<Operand> split(Operand whole, int factor) {
        if (factor == 1) {
            return List.of(whole);
        }
        Type type = whole.type();
        Type field = Type.vector(type.element(), type.lanes() / factor, type.isScalable());
        Type all = Type.struct("", Collections.nCopies(factor, field), false);
        Operand fields = code.intrinsic(all, "vector.deinterleave" + factor, whole);
        var members = new ArrayList<Operand>();
        while (members.size() < factor) {
            members.add(code.member(fields, members.size()));
        }
        return members;
    }

    private Operand deinterleave(Type type) {
        int factor = Integer.highestOneBit(factor(type));
        List<Operand> fields = split(code.variable(times(type, factor)), factor);
        code.offer(dice.pick(fields));
        return dice.pick(fields);
    }

    /// Extracts or inserts a shorter vector, which may be a fixed one in a scalable one.
    private Operand part(Type type) {
        int lanes = Math.max(1, Integer.highestOneBit(type.lanes()) >> dice.between(1, 3));
        Type part = Type.vector(type.element(), lanes, type.isScalable() && dice.chance(70));
        Operand whole = code.variable(type);
        if (!dice.allows(part)) {
            return whole;
        }
        Operand index = Dice.splat(Type.I64, (long) lanes * dice.below(type.lanes() / lanes));
        return dice.chance(50)
                ? code.intrinsic(part, "vector.extract", whole, index)
                : code.intrinsic(type, "vector.insert", whole, code.value(part), index);
    }

    /// One of the reductions whose order is fixed or does not matter.
    String reduction(Type element) {
        return dice.word(
                element.isFloat()
                        ? "fadd fadd fminimum fmaximum"
                        : "add add and or xor smin smax umin umax");
    }

    private Operand reduce(Operand vector) {
        Type element = vector.type().element();
        String name = reduction(element);
        if (name.equals("fadd")) {
            return code.intrinsic(element, "vector.reduce.fadd", code.value(element), vector);
        } else if (name.equals("add") && dice.chance(50) && dice.allows(wider(vector.type()))) {
            Operand wide = code.resize(vector, wider(vector.type()), dice.chance(50));
            return code.intrinsic(wide.type().element(), "vector.reduce.add", wide);
        }
        return code.intrinsic(element, "vector.reduce." + name, vector);
    }

    private Operand ofMask(Operand mask) {
        return switch (dice.below(4)) {
            case 0 -> code.intrinsic(Type.I1, "vector.reduce." + dice.word("and or xor"), mask);
            case 1 ->
                    code.intrinsic(
                            dice.pick(List.of(Type.I32, Type.I64)),
                            "experimental.cttz.elts",
                            mask,
                            Dice.splat(Type.I1, 0));
            case 2 ->
                    code.intrinsic(
                            Type.I32,
                            "vector.reduce.add",
                            code.resize(mask, mask.type().withScalar(Type.I32), false));
            default -> mask;
        };
    }

    /// With elements twice as wide.
    static Type wider(Type type) {
        Type element = type.element();
        return type.withScalar(
                element.isInteger()
                        ? Type.integer(2 * element.bits())
                        : element == Type.FLOAT
                                ? Type.DOUBLE
                                : element.bits() < Integer.SIZE ? Type.FLOAT : Type.FP128);
    }

    private Operand widened(Type type) {
        Type wide = wider(type);
        if (!dice.allows(wide)) {
            return multiplyAdd(type);
        }
        boolean real = type.element().isFloat();
        String extension = real ? "fpext" : dice.word("sext zext");
        Operand left =
                dice.chance(75)
                        ? code.cast(extension, code.variable(type), wide)
                        : code.variable(wide);
        Operand right =
                code.cast(
                        real || dice.chance(80) ? extension : dice.word("sext zext"),
                        code.value(type),
                        wide);
        if (real && dice.chance(30)) {
            return code.intrinsic(wide, "fma", left, right, code.value(wide));
        }
        Operand result =
                code.binary(dice.word(real ? "fadd fsub fmul" : "add sub mul mul"), left, right);
        return real || dice.chance(60) ? result : code.binary("add", result, code.value(wide));
    }

    /// The shapes of a narrowing shift, a high product, an average and a clip.
    private Operand narrowed(Type type) {
        Type wide = wider(type);
        int bits = type.element().bits();
        if (!dice.allows(wide) || type.element().isFloat() || bits < Byte.SIZE) {
            return multiplyAdd(type);
        }
        boolean signed = dice.chance(50);
        Operand first = code.resize(code.variable(type), wide, signed);
        Operand second = code.resize(code.value(type), wide, signed);
        String shift = dice.word("lshr ashr");
        Operand result =
                switch (dice.below(4)) {
                    case 0 -> code.binary(shift, code.variable(wide), dice.below(2 * bits));
                    case 1 -> code.binary(shift, code.binary("mul", first, second), bits);
                    case 2 ->
                            code.binary(
                                    shift,
                                    code.binary(
                                            "add",
                                            code.binary("add", first, second),
                                            dice.below(2)),
                                    1);
                    default -> {
                        Operand greatest =
                                code.resize(
                                        code.binary("lshr", Dice.splat(type, -1), signed ? 1 : 0),
                                        wide,
                                        false);
                        Operand below =
                                code.intrinsic(
                                        wide,
                                        signed ? "smin" : "umin",
                                        code.variable(wide),
                                        greatest);
                        yield signed
                                ? code.intrinsic(
                                        wide, "smax", below, code.binary("xor", greatest, -1))
                                : below;
                    }
                };
        return code.cast("trunc", result, type);
    }

    private Operand multiplyAdd(Type type) {
        Operand first = code.variable(type);
        if (type.element().isFloat()) {
            return code.intrinsic(
                    type,
                    "fma",
                    maybeNegated(first),
                    code.value(type),
                    maybeNegated(code.value(type)));
        }
        return code.binary(
                dice.word("add sub"),
                code.value(type),
                code.binary("mul", first, code.value(type)));
    }

    private Operand maybeNegated(Operand value) {
        return dice.chance(30) ? code.emit(value.type(), "fneg " + value) : value;
    }
}

package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.List;

/// Random expressions of an integer type, or of a vector of integers.
final class RandomIntegers {
    static final String PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge";

    private static final Operand FALSE = Dice.splat(Type.I1, 0);

    private final Code code;
    private final Dice dice;

    RandomIntegers(Code code) {
        this.code = code;
        this.dice = code.dice;
    }

    Operand expression(Type type) {
        return switch (dice.below(21)) {
            case 0, 1, 2, 3, 4, 5 ->
                    code.binary(
                            dice.word("add sub mul and or xor add and"),
                            code.value(type),
                            code.value(type));
            case 6, 7, 8 -> code.binary(dice.word("shl lshr ashr"), code.value(type), amount(type));
            case 9 -> division(type);
            case 10, 11 -> conversion(type);
            case 12 -> code.resize(comparison(type), type, dice.chance(30));
            case 13, 14 ->
                    code.select(
                            comparison(
                                    dice.chance(50) ? type : dice.withElement(type, dice::integer)),
                            code.value(type),
                            code.value(type));
            case 15, 16 -> flagged(type);
            case 17 -> checked(type);
            case 18 -> tamed(type);
            default -> intrinsic(type);
        };
    }

    Operand comparison(Type type) {
        return code.compare("icmp " + dice.word(PREDICATES), code.variable(type), code.value(type));
    }

    private Operand amount(Type type) {
        int bits = type.scalar().bits();
        if (bits == 1 || dice.chance(60)) {
            return Dice.splat(
                    type,
                    dice.pick(
                            List.of(
                                    dice.below(bits),
                                    dice.below(bits),
                                    bits - 1,
                                    bits / 2,
                                    1 % bits,
                                    2 % bits)));
        }
        return Integer.bitCount(bits) == 1
                ? code.binary("and", code.variable(type), bits - 1)
                : code.binary("urem", code.variable(type), bits);
    }

    /// A divisor that is neither 0 nor -1, for a type of two bits or more.
    private Operand divisor(Type type) {
        int bits = type.scalar().bits();
        if (dice.chance(60)) {
            BigInteger number = dice.bits(bits);
            return Dice.splat(
                    type,
                    number.signum() == 0 || number.bitCount() == bits ? BigInteger.ONE : number);
        }
        Operand raw = code.variable(type);
        Operand unsafe = code.compare("icmp ult", code.binary("add", raw, 1), Dice.splat(type, 2));
        return code.select(unsafe, Dice.splat(type, 1), raw);
    }

    private Operand division(Type type) {
        return type.scalar() == Type.I1
                ? code.binary(dice.word("udiv urem"), code.value(type), 1)
                : code.binary(dice.word("sdiv udiv srem urem"), code.value(type), divisor(type));
    }

    private Operand conversion(Type type) {
        Type other = dice.withElement(type, dice::integer);
        Operand source = code.variable(other);
        if (other.equals(type)) {
            source =
                    code.resize(
                            source,
                            type.withScalar(
                                    dice.pick(List.of(Type.I8, Type.I16, Type.I32, Type.I1))),
                            dice.chance(50));
        }
        return code.resize(source, type, dice.chance(50));
    }

    /// A value with its top `spare` bits clear, or else all copies of its sign.
    private Operand narrowed(Type type, int spare, boolean signed) {
        return code.binary(signed ? "ashr" : "lshr", code.variable(type), spare);
    }

    /// An operation whose operands are shaped so that its flags hold.
    private Operand flagged(Type type) {
        int bits = type.scalar().bits();
        if (bits < 4) {
            return code.emit(type, "freeze " + code.value(type));
        }
        boolean signed = dice.chance(50);
        String wrap = signed ? " nsw" : " nuw";
        int shift = dice.between(1, bits - 1);
        Type wider = type.withScalar(Type.integer(bits < Long.SIZE ? Long.SIZE : 2 * bits));
        return switch (dice.below(dice.allows(wider) ? 8 : 6)) {
            case 0 ->
                    code.binary(
                            "add" + wrap,
                            narrowed(type, 1, signed),
                            dice.chance(50) ? narrowed(type, 1, signed) : Dice.splat(type, 1));
            case 1 -> code.binary("sub nsw", narrowed(type, 1, true), narrowed(type, 1, true));
            case 2 ->
                    code.binary(
                            "mul" + wrap,
                            narrowed(type, (bits + 1) / 2, signed),
                            narrowed(type, (bits + 1) / 2, signed));
            case 3 -> code.binary("shl" + wrap, narrowed(type, shift, signed), shift);
            case 4 ->
                    code.binary(
                            dice.word("lshr ashr") + " exact",
                            code.binary("shl", code.variable(type), shift),
                            dice.between(0, shift));
            case 5 ->
                    code.binary(
                            "or disjoint",
                            code.binary("shl", code.variable(type), shift),
                            narrowed(type, bits - shift, false));
            case 6 ->
                    code.cast(
                            "trunc" + wrap,
                            narrowed(wider, wider.scalar().bits() - bits, signed),
                            type);
            default ->
                    code.cast(
                            "trunc",
                            code.binary(
                                    "lshr",
                                    code.cast("zext nneg", narrowed(type, 1, false), wider),
                                    shift),
                            type);
        };
    }

    /// Makes what may be poison, and then uses it in a way that is defined all the same.
    private Operand tamed(Type type) {
        int bits = type.scalar().bits();
        Operand first = code.variable(type);
        Operand second = code.value(type);
        String op = dice.word("add sub mul");
        boolean signed = dice.chance(60);
        Operand wild = code.binary(op + (signed ? " nsw" : " nuw"), first, second);
        if (type.isVector() || dice.chance(40)) {
            Type pair = Type.struct(type, type.withScalar(Type.I1));
            Operand both =
                    code.intrinsic(
                            pair, (signed ? "s" : "u") + op + ".with.overflow", first, second);
            return code.select(code.member(both, 1), code.value(type), wild);
        }
        // Whatever `freeze` gives, it is one value of this width, so it comes back from memory the
        // same.
        Operand frozen =
                code.emit(
                        type,
                        "freeze "
                                + (dice.chance(70)
                                        ? wild
                                        : code.binary(dice.word("shl lshr ashr"), first, second)));
        Operand slot = code.alloca(type, RandomMemory.ALIGNMENT);
        code.line("store volatile " + frozen + ", " + slot);
        Operand reloaded = code.emit(type, "load volatile " + type + ", " + slot);
        Type wide = Type.integer(Math.max(Long.SIZE, bits));
        Operand same =
                code.compare(
                        "icmp eq",
                        code.resize(frozen, wide, signed),
                        code.resize(reloaded, wide, signed));
        return code.select(same, first, code.value(type));
    }

    private Operand checked(Type type) {
        Type pair = Type.struct(type, type.withScalar(Type.I1));
        String name = dice.word("sadd uadd ssub usub smul umul") + ".with.overflow";
        Operand both = code.intrinsic(pair, name, code.variable(type), code.value(type));
        code.offer(code.member(both, 1));
        return code.member(both, 0);
    }

    private Operand intrinsic(Type type) {
        int bits = type.scalar().bits();
        Operand first = code.variable(type);
        return switch (dice.below(type.isScalable() ? 11 : 12)) {
            case 0, 1, 2 ->
                    code.intrinsic(type, dice.word("smin smax umin umax"), first, code.value(type));
            case 3 ->
                    code.intrinsic(
                            type,
                            dice.word("sadd uadd ssub usub") + ".sat",
                            first,
                            code.value(type));
            case 4, 5 -> code.intrinsic(type, dice.word("abs ctlz cttz"), first, FALSE);
            case 6 ->
                    code.intrinsic(
                            type,
                            dice.word(
                                    bits % 16 == 0
                                            ? "bswap bswap ctpop bitreverse"
                                            : "ctpop bitreverse"),
                            first);
            case 7, 8 ->
                    code.intrinsic(
                            type,
                            dice.word("fshl fshr"),
                            first,
                            dice.chance(60) ? first : code.value(type),
                            code.value(type));
            case 9 -> code.intrinsic(type, dice.word("sshl.sat ushl.sat"), first, amount(type));
            case 10 -> {
                Type order = type.withScalar(Type.I8);
                yield code.resize(
                        code.intrinsic(order, dice.word("scmp ucmp"), first, code.value(type)),
                        type,
                        true);
            }
            default -> {
                Operand scale = Dice.splat(Type.I32, dice.below(bits));
                boolean divides = bits > 1 && dice.chance(40);
                yield code.intrinsic(
                        type,
                        dice.word("s u") + (divides ? "div" : "mul") + ".fix.sat",
                        first,
                        divides ? divisor(type) : code.value(type),
                        scale);
            }
        };
    }
}

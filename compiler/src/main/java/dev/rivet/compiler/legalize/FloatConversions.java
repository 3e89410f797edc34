package dev.rivet.compiler.legalize;

import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Expansions of conversions between floats, and between floats and integers.
final class FloatConversions extends FloatLowering {
    FloatConversions(Lowering shared) {
        super(shared);
    }

    int betweenFloats(int value) {
        int source = operand(value, 0);
        Type from = type(source);
        Type to = type(value);
        if (machine.holds(from) && machine.holds(to)) {
            return value;
        } else if (from.bits() == Short.SIZE && to != Type.FLOAT) {
            return convert(value, convert(value, source, Type.FLOAT), to);
        } else if (from == Type.BFLOAT) {
            // A bfloat is the top half of a float.
            return fromBits(build.shl(zeroResize(bitsOf(source), Type.I32), Short.SIZE), to);
        }
        String verb = to.bits() > from.bits() ? "__extend" : "__trunc";
        return callLibrary(verb + mode(from) + mode(to) + "2", to, source);
    }

    /// The integer type that an instruction or a library function converts, for `bits` bits.
    private Type carrier(int bits) {
        return bits <= machine.xlen ? machine.nativeInteger(bits) : machine.doubleWord;
    }

    int toInteger(int value, boolean signed) {
        int source = operand(value, 0);
        Type from = type(source);
        Type to = type(value);
        Type carrier = carrier(to.bits());
        if (machine.computes(from) && machine.isNative(to)) {
            return value;
        } else if (to.bits() > carrier.bits()) {
            return toHugeInteger(source, to);
        } else if (to != carrier) {
            return zeroResize(build.emitLike(value, carrier, source), to);
        } else if (from.bits() == Short.SIZE) {
            return build.emitLike(value, to, convert(value, source, Type.FLOAT));
        }
        return callLibrary(
                "__fix" + (signed ? "" : "uns") + mode(from) + Arithmetic.mode(to), to, source);
    }

    /// Shifts the significand to where the exponent says.
    private int toHugeInteger(int source, Type to) {
        Type from = type(source);
        Type wide = Type.integer(Math.max(to.bits(), from.bits()));
        int fraction = from.fractionBits();
        int bits = bitsOf(source);
        int field =
                build.and(
                        zeroResize(build.lshr(bits, fraction), Type.I32),
                        lowBits(Type.I32, exponentBits(from)));
        int stored = build.and(zeroResize(bits, wide), lowBits(wide, fraction));
        int significand = build.or(stored, constant(wide, BigInteger.ONE.shiftLeft(fraction)));
        int up = build.immediate(Op.SUB, field, bias(from) + fraction);
        int magnitude =
                build.select(
                        build.compareTo(Predicate.SLT, up, 0),
                        build.binary(Op.LSHR, significand, zeroResize(build.negate(up), wide)),
                        build.binary(Op.SHL, significand, zeroResize(up, wide)));
        int result =
                build.select(
                        build.compareTo(Predicate.SLT, bits, 0),
                        build.negate(magnitude),
                        magnitude);
        int belowOne = build.compareTo(Predicate.ULT, field, bias(from));
        return zeroResize(build.select(belowOne, body.integer(wide, 0), result), to);
    }

    int fromInteger(int value, boolean signed) {
        int source = operand(value, 0);
        Type from = type(source);
        Type to = type(value);
        Type carrier = carrier(from.bits());
        if (machine.computes(to) && machine.isNative(from)) {
            return value;
        } else if (from.bits() > carrier.bits()
                || (to == Type.BFLOAT && from.bits() > Type.FLOAT.fractionBits())) {
            return fromIntegerByHand(source, to, signed);
        } else if (from != carrier && to != Type.BFLOAT) {
            return build.emitLike(value, to, build.resize(source, carrier, signed));
        } else if (to.bits() == Short.SIZE) {
            // An integer that a float must round is infinite as a half, so nothing is rounded
            // twice.
            return convert(value, build.emitLike(value, Type.FLOAT, source), to);
        }
        return callLibrary(
                "__float" + (signed ? "" : "un") + Arithmetic.mode(from) + mode(to), to, source);
    }

    /// Normalises the magnitude, and rounds its top bits to nearest, ties to even.
    private int fromIntegerByHand(int source, Type to, boolean signed) {
        Type wide = Type.integer(Math.max(Math.max(type(source).bits(), to.bits()), Integer.SIZE));
        Type result = Type.integer(to.bits());
        int precision = to.fractionBits() + 1;
        int number = build.resize(source, wide, signed);
        int magnitude = signed ? build.emit(Op.ABS, wide, number, body.bool(false)) : number;
        int zeros = build.emit(Op.CTLZ, wide, magnitude, body.bool(false));
        int normal = build.binary(Op.SHL, magnitude, zeros);
        int kept = build.lshr(normal, wide.bits() - precision);
        int dropped = build.or(build.shl(normal, precision), build.immediate(Op.AND, kept, 1));
        int roundsUp = build.compare(Predicate.UGT, dropped, signBit(wide));
        int exponent =
                build.sub(body.integer(Type.I32, wide.bits() - 1), zeroResize(zeros, Type.I32));
        // The significand's leading one, and a carry from rounding, each add one to this field.
        int field = zeroResize(build.immediate(Op.ADD, exponent, bias(to) - 1), result);
        int bits = build.add(build.shl(field, to.fractionBits()), zeroResize(kept, result));
        bits = build.add(bits, zeroResize(roundsUp, result));
        bits =
                build.select(
                        build.compareTo(Predicate.SGT, exponent, bias(to)),
                        constant(result, infinityBits(to)),
                        bits);
        bits =
                build.select(
                        build.compareTo(Predicate.EQ, magnitude, 0), body.integer(result, 0), bits);
        int negative = signed ? build.compareTo(Predicate.SLT, number, 0) : body.bool(false);
        return fromBits(build.or(bits, build.shl(zeroResize(negative, result), to.bits() - 1)), to);
    }

    int saturating(int value, boolean signed) {
        int source = operand(value, 0);
        source = isPromoted(type(source)) ? convert(value, source, Type.FLOAT) : source;
        Type from = type(source);
        Type to = type(value);
        Op op = signed ? Op.FPTOSI : Op.FPTOUI;
        int result;
        if (machine.computes(from) && !machine.isWide(to)) {
            // The instruction saturates by itself, but takes a NaN for a large number.
            result = build.emit(op, machine.nativeInteger(to.bits()), source);
            result = machine.isNative(to) ? result : new Overflows(this).clamp(result, to, signed);
        } else {
            int magnitudeBits = signed ? to.bits() - 1 : to.bits();
            BigInteger limit = powerBits(from, magnitudeBits);
            int floor = real(from, signed ? limit.setBit(from.bits() - 1) : BigInteger.ZERO);
            int least = signed ? signBit(to) : body.integer(to, 0);
            int tooLarge = build.compare(Predicate.OGE, source, real(from, limit));
            result = build.select(tooLarge, lowBits(to, magnitudeBits), build.emit(op, to, source));
            result = build.select(build.compare(Predicate.OLE, source, floor), least, result);
        }
        return build.and(result, signResize(isNumber(source), to));
    }
}

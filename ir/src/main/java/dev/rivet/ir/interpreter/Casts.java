package dev.rivet.ir.interpreter;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;

/// The casts that start from an integer or a pointer, and `bitcast`.
final class Casts {
    private Casts() {}

    static Value resize(Value value, int from, int to, boolean signed) {
        if (value.poison()) {
            return value;
        }
        return Value.partly(
                resize(value.bits(), from, to, signed), resize(value.unknown(), from, to, signed));
    }

    private static BigInteger resize(BigInteger bits, int from, int to, boolean signed) {
        return Value.wrap(signed ? Value.signed(bits, from) : bits, to);
    }

    /// A cast of one scalar.
    static Value apply(Op op, int flags, Value value, Type source, Type target, DataLayout layout) {
        int from = (int) layout.bits(source);
        int to = (int) layout.bits(target);
        boolean signed = op == Op.SEXT || op == Op.SITOFP;
        if (value.isDefined() && breaksPromise(flags, value.bits(), from, to)) {
            return Value.POISON;
        } else if (op == Op.SITOFP || op == Op.UITOFP) {
            BigInteger number = signed ? Value.signed(value.bits(), from) : value.bits();
            return value.isDefined()
                    ? Value.of(Real.of(number).encode(target))
                    : value.poison() ? value : Value.undef(to);
        }
        return op == Op.ADDRSPACECAST ? value : resize(value, from, to, signed);
    }

    private static boolean breaksPromise(int flags, BigInteger bits, int from, int to) {
        return ((flags & Flags.NNEG) != 0 && bits.testBit(from - 1))
                || ((flags & Flags.NUW) != 0 && bits.bitLength() > to)
                || ((flags & Flags.NSW) != 0 && Value.signed(bits, from).bitLength() >= to);
    }

    /// Each lane of the result is poison only if some of its own bits are.
    static Value bitcast(Value value, Type source, Type target, DataLayout layout) {
        int from = (int) layout.bits(source.scalar());
        int to = (int) layout.bits(target.scalar());
        if (!source.isVector() && !target.isVector()) {
            // Once legalised, a float may be cast to a wider register, as `fmv.x.w` does.
            return from == to ? value : resize(value, from, to, true);
        } else if (!source.isVector() || !target.isVector()) {
            return source.isVector() ? join(value, source, layout) : split(value, target, layout);
        }
        var clean = new ArrayList<Value>();
        value.members().forEach(lane -> clean.add(lane.poison() ? Value.ZERO : lane));
        var lanes =
                new ArrayList<>(
                        split(join(Value.of(clean), source, layout), target, layout).members());
        for (int lane = 0; lane < source.lanes(); lane++) {
            for (int i = lane * from / to;
                    value.member(lane).poison() && i * to < (lane + 1) * from;
                    i++) {
                lanes.set(i, Value.POISON);
            }
        }
        return Value.of(lanes);
    }

    /// A vector as one integer, with lane 0 lowest.
    static Value join(Value vector, Type type, DataLayout layout) {
        int width = (int) layout.bits(type.element());
        BigInteger bits = BigInteger.ZERO;
        BigInteger unknown = BigInteger.ZERO;
        for (Value lane : vector.members().reversed()) {
            if (lane.poison()) {
                return lane;
            }
            bits = bits.shiftLeft(width).or(lane.bits());
            unknown = unknown.shiftLeft(width).or(lane.unknown());
        }
        return Value.partly(bits, unknown);
    }

    static Value split(Value integer, Type type, DataLayout layout) {
        int width = (int) layout.bits(type.element());
        var lanes = new ArrayList<Value>();
        for (int at = 0; lanes.size() < type.lanes(); at += width) {
            BigInteger bits = Value.wrap(integer.bits().shiftRight(at), width);
            lanes.add(
                    integer.poison()
                            ? integer
                            : Value.partly(
                                    bits, Value.wrap(integer.unknown().shiftRight(at), width)));
        }
        return Value.of(lanes);
    }
}

package dev.rivet.compiler.legalize;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Expansions of integer arithmetic and comparison. [Divisions] builds on them.
final class Arithmetic extends Lowering {
    /// Long multiplication is quadratic in code size, so above this width it is a loop.
    private static final int MAX_UNROLLED_BITS = 1024;

    /// Without a multiplier, a constant with at most this many terms is cheaper than a call.
    private static final int MAX_SHIFT_TERMS = 6;

    Arithmetic(Lowering shared) {
        super(shared);
    }

    /// libgcc's name for an integer width.
    static String mode(Type integer) {
        return integer == Type.I32 ? "si" : integer == Type.I64 ? "di" : "ti";
    }

    int onOneBit(int value, Op op) {
        int left = operand(value, 0);
        return switch (op) {
            case ADD, SUB -> build.xor(left, operand(value, 1));
            case MUL -> build.and(left, operand(value, 1));
            case SREM, UREM -> body.bool(false);
            default -> left;
        };
    }

    int multiply(int value) {
        Type type = type(value);
        if (type == Type.I1) {
            return onOneBit(value, Op.MUL);
        } else if (type.bits() > MAX_UNROLLED_BITS) {
            return multiplyInLoop(value, Op.ADD);
        } else if (machine.has(Extension.ZMMUL) || type.bits() > machine.doubleWord.bits()) {
            return value;
        }
        BigInteger factor = number(operand(value, 1));
        // The bits that differ between 3n and n are the terms of n's shortest signed-digit form.
        if (factor != null
                && factor.abs().xor(factor.abs().multiply(BigInteger.valueOf(3))).bitCount()
                        <= MAX_SHIFT_TERMS) {
            return shiftAndAdd(operand(value, 0), factor);
        }
        return viaLibrary(value, "mul", true);
    }

    private int shiftAndAdd(int value, BigInteger factor) {
        int sum = build.like(value, 0);
        BigInteger rest = factor;
        while (rest.signum() != 0 && rest.getLowestSetBit() < type(value).bits()) {
            int bit = rest.getLowestSetBit();
            // A run of ones is a subtraction here, and an addition above it.
            boolean subtracts = rest.testBit(bit + 1);
            BigInteger term = BigInteger.ONE.shiftLeft(bit);
            sum = build.binary(subtracts ? Op.SUB : Op.ADD, sum, build.shl(value, bit));
            rest = subtracts ? rest.add(term) : rest.subtract(term);
        }
        return sum;
    }

    /// One bit a round; the partial products are joined by `join`, which is `ADD` or `XOR`.
    int multiplyInLoop(int value, Op join) {
        var loop = new Loop(build, value);
        int sum = loop.variable(build.like(value, 0));
        int term = loop.variable(operand(value, 0));
        int rest = loop.variable(operand(value, 1));
        int mask = signResize(zeroResize(rest, Type.I1), type(value));
        int result = loop.update(sum, build.binary(join, sum, build.and(term, mask)));
        loop.update(term, build.shl(term, 1));
        loop.repeatWhile(build.compareTo(Predicate.NE, loop.update(rest, build.lshr(rest, 1)), 0));
        return result;
    }

    /// Without a multiplier: four products of halves.
    int multiplyHigh(int value, Op op) {
        if (machine.has(Extension.ZMMUL)) {
            return value;
        }
        int left = operand(value, 0);
        int right = operand(value, 1);
        int half = machine.xlen / 2;
        Op shift = op == Op.MULHS ? Op.ASHR : Op.LSHR;
        int mask = lowBits(machine.word, half);
        int leftLow = build.and(left, mask);
        int rightLow = build.and(right, mask);
        int leftHigh = build.immediate(shift, left, half);
        int rightHigh = build.immediate(shift, right, half);
        int first =
                build.add(
                        build.mul(leftHigh, rightLow),
                        build.lshr(build.mul(leftLow, rightLow), half));
        int second = build.add(build.mul(leftLow, rightHigh), build.and(first, mask));
        int carried =
                build.add(
                        build.immediate(shift, first, half), build.immediate(shift, second, half));
        return build.add(build.mul(leftHigh, rightHigh), carried);
    }

    int viaLibrary(int value, String name, boolean signed) {
        Type type = machine.isWide(type(value)) ? machine.doubleWord : machine.word;
        int left = build.resize(operand(value, 0), type, signed);
        int right = build.resize(operand(value, 1), type, signed);
        return zeroResize(
                callLibrary("__" + name + mode(type) + "3", type, left, right), type(value));
    }

    /// The same operation on the next native type.
    int widened(int value, boolean signed) {
        Type type = machine.nativeInteger(type(value).bits());
        int left = build.resize(operand(value, 0), type, signed);
        int result =
                build.binary(body.op(value), left, build.resize(operand(value, 1), type, signed));
        return truncate(result, type(value), signed ? Flags.NSW : Flags.NUW);
    }

    int signOf(int value) {
        return build.ashr(value, type(value).bits() - 1);
    }

    int negateIf(int value, int sign) {
        return build.sub(build.xor(value, sign), sign);
    }

    int minimumOrMaximum(int value, Op op) {
        Type type = type(value);
        if (machine.has(Extension.ZBB) && !machine.isWide(type)) {
            return machine.isNative(type) ? value : widened(value, op == Op.SMIN || op == Op.SMAX);
        }
        Predicate keepsLeft =
                switch (op) {
                    case SMIN -> Predicate.SLT;
                    case SMAX -> Predicate.SGT;
                    case UMIN -> Predicate.ULT;
                    default -> Predicate.UGT;
                };
        int left = operand(value, 0);
        int right = operand(value, 1);
        return build.select(build.compare(keepsLeft, left, right), left, right);
    }

    int absolute(int value) {
        Type type = type(value);
        if (!machine.isWide(type) && !machine.isNative(type)) {
            int wider = signResize(value, machine.nativeInteger(type.bits()));
            return truncate(absolute(wider), type, Flags.NUW);
        }
        if (machine.isNative(type) && machine.has(Extension.ZBB)) {
            return build.binary(Op.SMAX, value, build.negate(value));
        } else if (machine.isNative(type) && machine.predicates) {
            int negative = build.compare(Predicate.SLT, value, body.integer(type, 0));
            return build.select(negative, build.negate(value), value);
        }
        return negateIf(value, signOf(value));
    }

    int threeWay(int value, Op op) {
        Predicate less = op == Op.SCMP ? Predicate.SLT : Predicate.ULT;
        int left = operand(value, 0);
        int right = operand(value, 1);
        int above = zeroResize(build.compare(less, right, left), Type.I32);
        int order = build.sub(above, zeroResize(build.compare(less, left, right), Type.I32));
        return signResize(order, type(value));
    }

    int compare(int value) {
        if (type(operand(value, 0)) != Type.I1) {
            return value;
        }
        Predicate predicate = body.predicate(value);
        int left = build.resize(operand(value, 0), Type.I32, predicate.isSigned());
        return build.compare(
                predicate, left, build.resize(operand(value, 1), Type.I32, predicate.isSigned()));
    }
}

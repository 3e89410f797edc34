package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/// Splits each integer wider than XLEN into *limbs* of XLEN bits, the lowest first. Where the width
/// is no multiple of XLEN, the spare bits of the top limb may hold anything.
final class WideIntegers extends TypeStage {
    /// Code grows with the width, so there is a limit, far above any real use.
    private static final int MAX_BITS = 1 << 17;

    private final int xlen;

    WideIntegers(Lowering shared) {
        super(shared);
        xlen = machine.xlen;
    }

    static void checkWidth(Lowering lowering, Type type, int user) {
        if (type.bits() > MAX_BITS) {
            throw lowering.unsupported(
                    user, "an integer of more than " + MAX_BITS + " bits in a function", "");
        }
    }

    @Override
    boolean isIllegal(Type type) {
        return machine.isWide(type);
    }

    private int limbCount(int value) {
        checkWidth(this, type(value), value);
        return Math.ceilDiv(type(value).bits(), xlen);
    }

    @Override
    List<Type> partTypes(int value) {
        return Collections.nCopies(limbCount(value), machine.word);
    }

    @Override
    int[] constantParts(int constant) {
        BigInteger number = Objects.requireNonNull(number(constant));
        var limbs = new int[limbCount(constant)];
        for (int i = 0; i < limbs.length; i++) {
            limbs[i] = word(number.shiftRight(i * xlen).longValue());
        }
        return limbs;
    }

    private int[] limbs(int value, int index) {
        return parts(operand(value, index));
    }

    @Override
    int[] define(int value) {
        Op op = body.op(value);
        return switch (op) {
            case ADD, SUB -> addOrSubtract(op, limbs(value, 0), limbs(value, 1));
            case AND, OR, XOR -> {
                int[] result = limbs(value, 0).clone();
                for (int i = 0; i < result.length; i++) {
                    result[i] = build.binary(op, result[i], limbs(value, 1)[i]);
                }
                yield result;
            }
            case MUL -> multiply(limbs(value, 0), limbs(value, 1));
            case SHL, LSHR, ASHR -> shift(value, op);
            case ZEXT, SEXT -> extend(operand(value, 0), limbCount(value), op == Op.SEXT);
            case TRUNC -> Arrays.copyOf(limbs(value, 0), limbCount(value));
            case SELECT, FREEZE -> chooseOrFreeze(value);
            case LOAD -> load(value);
            case BITCAST ->
                    new int[] {
                        build.emit(Op.DOUBLE_LOW, Type.I32, operand(value, 0)),
                        build.emit(Op.DOUBLE_HIGH, Type.I32, operand(value, 0))
                    };
            default -> throw unexpected(value);
        };
    }

    @Override
    int use(int value) {
        return switch (body.op(value)) {
            case TRUNC -> zeroResize(limbs(value, 0)[0], type(value));
            case ICMP -> compare(body.predicate(value), operand(value, 0), operand(value, 1));
            case STORE -> store(value);
            case BITCAST -> build.emit(Op.DOUBLE_FROM_WORDS, Type.DOUBLE, limbs(value, 0));
            default -> throw unexpected(value);
        };
    }

    /// `value`, of any width, extended to fill `count` limbs.
    private int[] extend(int value, int count, boolean signed) {
        int[] own =
                isIllegal(type(value))
                        ? parts(value)
                        : new int[] {build.resize(value, machine.word, signed)};
        int[] limbs = Arrays.copyOf(own, count);
        int top = own.length - 1;
        int used = type(value).bits() - top * xlen;
        if (top > 0 && used < xlen) {
            limbs[top] =
                    build.resize(zeroResize(own[top], Type.integer(used)), machine.word, signed);
        }
        if (count > own.length) {
            Arrays.fill(limbs, own.length, count, signed ? signOf(limbs[top]) : word(0));
        }
        return limbs;
    }

    private int signOf(int limb) {
        return build.ashr(limb, xlen - 1);
    }

    private int below(int left, int right) {
        return build.compare(Predicate.ULT, left, right);
    }

    private int[] addOrSubtract(Op op, int[] left, int[] right) {
        boolean adds = op == Op.ADD;
        var result = new int[left.length];
        int carry = body.bool(false);
        for (int i = 0; i < result.length; i++) {
            int carried = zeroResize(carry, machine.word);
            int partial = build.binary(op, left[i], right[i]);
            result[i] = build.binary(op, partial, carried);
            if (i < result.length - 1) {
                int first = adds ? carryOf(partial, left[i], right[i]) : below(left[i], right[i]);
                carry =
                        build.or(
                                first,
                                adds
                                        ? carryOf(result[i], partial, carried)
                                        : below(partial, carried));
            }
        }
        return result;
    }

    private int carryOf(int sum, int left, int right) {
        if (body.isInt(left, 0) || body.isInt(right, 0)) {
            return body.bool(false);
        } else if (body.isInt(right, 1)) {
            return build.compareTo(Predicate.EQ, sum, 0);
        }
        return body.isInt(right, -1) ? build.compareTo(Predicate.NE, left, 0) : below(sum, left);
    }

    private boolean isSignExtended(int[] limbs) {
        int low = limbs[0];
        int high = limbs[1];
        if (body.isInt(low)) {
            return body.isInt(high, body.intValue(low) >> (Long.SIZE - 1));
        }
        return body.op(high) == Op.ASHR
                && operand(high, 0) == low
                && body.isInt(operand(high, 1), xlen - 1);
    }

    /// Long multiplication, dropping whatever falls above the top limb.
    private int[] multiply(int[] left, int[] right) {
        int count = left.length;
        if (count == 2 && isSignExtended(left) && isSignExtended(right)) {
            return new int[] {
                build.mul(left[0], right[0]), build.binary(Op.MULHS, left[0], right[0])
            };
        }
        var result = new int[count];
        Arrays.fill(result, word(0));
        for (int i = 0; i < count; i++) {
            int carry = word(0);
            for (int j = 0; i + j < count; j++) {
                int product = build.mul(left[i], right[j]);
                int partial = build.add(product, carry);
                int sum = build.add(partial, result[i + j]);
                if (i + j < count - 1) {
                    // A limb product plus two limbs always fits in two limbs.
                    int high = build.binary(Op.MULHU, left[i], right[j]);
                    high =
                            build.add(
                                    high,
                                    zeroResize(carryOf(partial, product, carry), machine.word));
                    carry =
                            build.add(
                                    high,
                                    zeroResize(carryOf(sum, partial, result[i + j]), machine.word));
                }
                result[i + j] = sum;
            }
        }
        return result;
    }

    /// Shifts within the limbs, and then moves whole limbs: by 1, 2, 4 and so on places, as each
    /// higher bit of the amount says. A right shift works on the limbs in reverse.
    private int[] shift(int value, Op op) {
        int count = limbCount(value);
        boolean left = op == Op.SHL;
        int[] limbs =
                left ? limbs(value, 0) : reversed(extend(operand(value, 0), count, op == Op.ASHR));
        int amount = limbs(value, 1)[0];
        int fill = op == Op.ASHR ? signOf(limbs[0]) : word(0);
        var result = new int[count];
        int inLimb = body.isInt(amount) ? word(body.intValue(amount) & (xlen - 1)) : amount;
        result[0] = build.binary(op, limbs[0], inLimb);
        for (int i = 1; i < count; i++) {
            result[i] = funnel(left, limbs[i], limbs[i - 1], inLimb);
        }
        for (int places = 1; places < count; places *= 2) {
            int moves =
                    build.compareTo(
                            Predicate.NE, build.immediate(Op.AND, amount, (long) places * xlen), 0);
            for (int i = count - 1; i >= 0; i--) {
                result[i] = build.select(moves, i < places ? fill : result[i - places], result[i]);
            }
        }
        return left ? result : reversed(result);
    }

    /// `limb` shifted by `amount` modulo XLEN, with the bits of `neighbour` coming in.
    private int funnel(boolean left, int limb, int neighbour, int amount) {
        Op forward = left ? Op.SHL : Op.LSHR;
        Op backward = left ? Op.LSHR : Op.SHL;
        if (body.isInt(amount, 0)) {
            return limb;
        }
        // A variable amount may be 0, and no one shift moves all XLEN bits out.
        int incoming =
                body.isInt(amount)
                        ? build.immediate(backward, neighbour, xlen - body.intValue(amount))
                        : build.binary(
                                backward,
                                build.immediate(backward, neighbour, 1),
                                build.not(amount));
        return build.or(build.binary(forward, limb, amount), incoming);
    }

    private static int[] reversed(int[] limbs) {
        var result = new int[limbs.length];
        for (int i = 0; i < limbs.length; i++) {
            result[i] = limbs[limbs.length - 1 - i];
        }
        return result;
    }

    private int compare(Predicate predicate, int leftValue, int rightValue) {
        int count = limbCount(leftValue);
        int[] left = extend(leftValue, count, predicate.isSigned());
        int[] right = extend(rightValue, count, predicate.isSigned());
        if (predicate.isEquality()) {
            int difference = word(0);
            for (int i = 0; i < count; i++) {
                difference = build.or(difference, build.xor(left[i], right[i]));
            }
            return build.compareTo(predicate, difference, 0);
        }
        // Against 0 or -1 the low limbs may not matter, as in a test of the sign.
        boolean excludesLess =
                predicate.unsigned() == Predicate.ULT || predicate.unsigned() == Predicate.UGE;
        int first = 0;
        while (first < count - 1 && body.isInt(right[first], excludesLess ? 0 : -1)) {
            first++;
        }
        int result = NONE;
        for (int i = first; i < count; i++) {
            int here =
                    build.compare(
                            i == count - 1 ? predicate : predicate.unsigned(), left[i], right[i]);
            result =
                    i == first
                            ? here
                            : decide(build.compare(Predicate.EQ, left[i], right[i]), result, here);
        }
        return result;
    }

    private int decide(int equal, int lower, int here) {
        if (body.isInt(here)) {
            return body.isInt(here, 0)
                    ? build.and(equal, lower)
                    : build.or(build.not(equal), lower);
        }
        return build.select(equal, lower, here);
    }

    private Type limbType(Type whole, int index) {
        return Type.integer(Math.min(xlen, whole.bits() - index * xlen));
    }

    private int[] load(int load) {
        var limbs = new int[limbCount(load)];
        for (int i = 0; i < limbs.length; i++) {
            int limb =
                    accessPart(load, limbType(type(load), i), (long) i * machine.wordBytes, NONE);
            limbs[i] = zeroResize(limb, machine.word);
        }
        return limbs;
    }

    private int store(int store) {
        int[] limbs = limbs(store, 0);
        for (int i = 0; i < limbs.length; i++) {
            Type type = limbType(type(operand(store, 0)), i);
            accessPart(store, type, (long) i * machine.wordBytes, zeroResize(limbs[i], type));
        }
        return NONE;
    }
}

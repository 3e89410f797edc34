package dev.rivet.compiler.legalize;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Expansions that count, reverse and rotate bits. A wide integer is cut in two, and a narrow one
/// is extended, until the type is native; without Zbb, that takes shifts and masks.
final class BitOperations extends Lowering {
    BitOperations(Lowering shared) {
        super(shared);
    }

    private int counted(Op op, int value) {
        return op == Op.CTPOP
                ? build.unary(op, value)
                : build.emit(op, type(value), value, body.bool(false));
    }

    /// The low part of a wide integer: about half, in whole words.
    private int lowPart(int value) {
        int words = Math.ceilDiv(type(value).bits(), machine.xlen);
        return zeroResize(value, Type.integer(words / 2 * machine.xlen));
    }

    private int highPart(int value, int low) {
        int cut = type(low).bits();
        return zeroResize(build.lshr(value, cut), Type.integer(type(value).bits() - cut));
    }

    int count(int value, Op op) {
        int source = operand(value, 0);
        Type type = type(value);
        if (machine.isWide(type)) {
            return zeroResize(countParts(op, source), type);
        } else if (!machine.isNative(type)) {
            Type wider = machine.nativeInteger(type.bits());
            int extended = zeroResize(source, wider);
            int count =
                    counted(
                            op,
                            op == Op.CTTZ
                                    ? build.or(extended, build.not(lowBits(wider, type.bits())))
                                    : extended);
            int padding = op == Op.CTLZ ? wider.bits() - type.bits() : 0;
            return truncate(build.immediate(Op.ADD, count, -padding), type, Flags.NUW);
        } else if (machine.has(Extension.ZBB)) {
            if (op != Op.CTPOP) {
                body.setOperand(value, 1, body.bool(false));
            }
            return value;
        }
        return population(
                switch (op) {
                    case CTTZ -> BitTricks.trailingZeros(build, source);
                    case CTLZ -> BitTricks.leadingZeros(build, source);
                    default -> source;
                });
    }

    private int countParts(Op op, int source) {
        int low = lowPart(source);
        int high = highPart(source, low);
        int first = op == Op.CTLZ ? high : low;
        int inFirst = zeroResize(counted(op, first), machine.word);
        int inSecond = zeroResize(counted(op, op == Op.CTLZ ? low : high), machine.word);
        if (op == Op.CTPOP) {
            return build.add(inFirst, inSecond);
        }
        int beyond = build.immediate(Op.ADD, inSecond, type(first).bits());
        return build.select(build.compareTo(Predicate.EQ, first, 0), beyond, inFirst);
    }

    private int population(int value) {
        int bits = type(value).bits();
        int bytes = BitTricks.onesInEachByte(build, value);
        if (machine.has(Extension.ZMMUL)) {
            bytes = build.immediate(Op.MUL, bytes, BitTricks.EVERY_BYTE);
        } else {
            for (int shift = Byte.SIZE; shift < bits; shift *= 2) {
                bytes = build.add(bytes, build.shl(bytes, shift));
            }
        }
        return build.lshr(bytes, bits - Byte.SIZE);
    }

    int reverse(int value, Op op) {
        int source = operand(value, 0);
        Type type = type(value);
        int bits = type.bits();
        boolean hasByteSwap = hasPermutations();
        if (machine.isWide(type)) {
            int low = lowPart(source);
            return concatenate(build.unary(op, highPart(source, low)), build.unary(op, low), type);
        } else if (op == Op.BSWAP && bits == Byte.SIZE) {
            return source;
        } else if (op == Op.BSWAP && type == Type.I16 && !hasByteSwap) {
            return build.or(build.shl(source, Byte.SIZE), build.lshr(source, Byte.SIZE));
        }
        Type wider = hasByteSwap ? machine.word : machine.nativeInteger(bits);
        if (type != wider) {
            int reversed = build.unary(op, signResize(source, wider));
            boolean signed = type == Type.I32;
            int lowered =
                    build.immediate(signed ? Op.ASHR : Op.LSHR, reversed, wider.bits() - bits);
            return truncate(lowered, type, signed ? Flags.NSW : Flags.NUW);
        } else if (op == Op.BITREVERSE) {
            return swapFields(build.unary(Op.BSWAP, source), 4, 1);
        }
        return hasByteSwap ? value : swapFields(source, bits / 2, Byte.SIZE);
    }

    /// Exchanges neighbouring fields of `widest` bits, then of half that, down to `narrowest`.
    private int swapFields(int value, int widest, int narrowest) {
        int result = value;
        for (int run = widest; run >= narrowest; run /= 2) {
            boolean halves = 2 * run == type(value).bits();
            int up = build.shl(halves ? result : BitTricks.stripes(build, result, run), run);
            int down = build.lshr(result, run);
            result = build.or(up, halves ? down : BitTricks.stripes(build, down, run));
        }
        return result;
    }

    int funnelShift(int value, Op op) {
        Type type = type(value);
        int bits = type.bits();
        boolean left = op == Op.FSHL;
        int high = operand(value, 0);
        int low = operand(value, 1);
        int amount = operand(value, 2);
        boolean rotates = high == low && machine.isNative(type);
        BigInteger known = bits == 1 ? BigInteger.ZERO : number(amount);
        if (known != null) {
            int shift =
                    new Constant.Int(type, known)
                            .unsigned(bits)
                            .mod(BigInteger.valueOf(bits))
                            .intValue();
            int right = left ? bits - shift : shift;
            if (shift == 0) {
                return left ? high : low;
            }
            return rotates && hasPermutations()
                    ? build.immediate(Op.ROTR, high, right)
                    : build.or(build.shl(high, bits - right), build.lshr(low, right));
        } else if (rotates && hasPermutations()) {
            return build.binary(left ? Op.ROTL : Op.ROTR, high, amount);
        }
        Op forward = left ? Op.SHL : Op.LSHR;
        Op backward = left ? Op.LSHR : Op.SHL;
        int other = left ? low : high;
        // A native shift counts modulo its width by itself.
        int shift = machine.isNative(type) ? amount : modulo(amount, bits);
        int incoming =
                rotates
                        ? build.binary(backward, other, build.negate(shift))
                        : build.binary(
                                backward, build.immediate(backward, other, 1), complement(shift));
        return build.or(build.binary(forward, left ? high : low, shift), incoming);
    }

    private int modulo(int amount, int bits) {
        return Integer.bitCount(bits) == 1
                ? build.immediate(Op.AND, amount, bits - 1)
                : build.immediate(Op.UREM, amount, bits);
    }

    /// The width less one, less `shift`.
    private int complement(int shift) {
        return machine.isNative(type(shift))
                ? build.not(shift)
                : build.sub(build.like(shift, type(shift).bits() - 1), shift);
    }

    int carrylessMultiply(int value) {
        if (type(value) == Type.I1) {
            return build.and(operand(value, 0), operand(value, 1));
        }
        return new Arithmetic(this).multiplyInLoop(value, Op.XOR);
    }

    /// Whether there are instructions that rotate, and that reverse bytes.
    private boolean hasPermutations() {
        return machine.has(Extension.ZBB) || machine.has(Extension.ZBKB);
    }
}

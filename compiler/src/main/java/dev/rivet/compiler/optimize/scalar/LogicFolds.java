package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// Folds of logic and shifts, on integers of at most 64 bits.
final class LogicFolds extends Folds {
    private final Spans spans;

    LogicFolds(Routine routine) {
        super(routine);
        spans = new Spans(routine);
    }

    @Override
    int fold(int value) {
        int a = left(value);
        int b = right(value);
        Op op = body.op(value);
        if (known.ones(value) == 0) {
            return zero(value);
        } else if (op == Op.SHL || op == Op.LSHR || op == Op.ASHR) {
            return foldShift(value, op, a, b);
        } else if (isWithConstant(a, op) && body.isInt(b)) {
            return builder.binary(op, left(a), builder.binary(op, right(a), b));
        } else if (body.isInt(b)) {
            return op == Op.AND ? foldMask(value, a) : op == Op.XOR ? foldFlip(a, b) : NONE;
        } else if (a == b) {
            return op == Op.XOR ? zero(a) : a;
        } else if (is(a, Op.ICMP) && is(b, Op.ICMP) && op != Op.XOR) {
            return spans.combine(a, b, op == Op.OR, value);
        }
        int folded = foldInOrder(op, a, b);
        return folded != NONE ? folded : foldInOrder(op, b, a);
    }

    private int foldMask(int value, int a) {
        long mask = unsigned(value);
        if ((known.ones(a) & ~mask) == 0) {
            return a;
        } else if (isSole(a, Op.SEXT) && Masks.length(mask) <= bits(left(a))) {
            return mask(builder.cast(Op.ZEXT, left(a), type(a)), mask);
        } else if (isWithConstant(a, Op.OR) && (mask & ~signed(a)) == 0) {
            return right(value);
        }
        int simpler = within(a, mask);
        return simpler == a ? NONE : withOperand(value, 0, simpler);
    }

    private int foldFlip(int a, int flipped) {
        if (isAllOnes(flipped) && (isSole(a, Op.ICMP) || isSole(a, Op.FCMP)) && body.isPure(a)) {
            return builder.compare(body.predicate(a).inverse(), left(a), right(a));
        } else if (body.isInt(flipped, 1) && isSole(a, Op.ZEXT) && bits(left(a)) == 1) {
            return builder.cast(Op.ZEXT, builder.not(left(a)), type(a));
        }
        return NONE;
    }

    private int foldInOrder(Op op, int a, int b) {
        boolean holdsOther = body.op(a).isBinary() && (left(a) == b || right(a) == b);
        if (isNot(a) && left(a) == b) {
            return builder.like(a, op == Op.AND ? 0 : -1);
        } else if (holdsOther && is(a, op)) {
            return op != Op.XOR ? a : left(a) == b ? right(a) : left(a);
        } else if (holdsOther && op != Op.XOR && is(a, op == Op.AND ? Op.OR : Op.AND)) {
            return b;
        } else if (isSoleWithConstant(a, op) && !isNot(a)) {
            return builder.binary(op, builder.binary(op, left(a), b), right(a));
        } else if (isSole(a, Op.ZEXT) && isSole(b, Op.ZEXT) && type(left(a)) == type(left(b))) {
            return builder.cast(Op.ZEXT, builder.binary(op, left(a), left(b)), type(a));
        } else if (op != Op.XOR && isNot(a) && isNot(b) && body.hasOneUse(a) && body.hasOneUse(b)) {
            return builder.not(builder.binary(op == Op.AND ? Op.OR : Op.AND, left(a), left(b)));
        } else if (op != Op.AND && isSole(a, Op.AND) && isSole(b, Op.AND)) {
            return foldMasked(op, a, b);
        }
        return op == Op.OR ? foldHalves(a, b) : NONE;
    }

    /// `x & y | x & z` needs one operation less, and so does the choice `x & y | ~x & z`.
    private int foldMasked(Op op, int a, int b) {
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 2; j++) {
                int x = body.operand(a, i);
                int y = body.operand(a, 1 - i);
                int other = body.operand(b, j);
                int z = body.operand(b, 1 - j);
                if (x == other) {
                    return builder.and(x, builder.binary(op, y, z));
                } else if (isNot(other)
                        && left(other) == x
                        && body.hasOneUse(other)
                        && !subtarget.has(Extension.ZBB)) {
                    return builder.xor(builder.and(builder.xor(y, z), x), z);
                }
            }
        }
        return NONE;
    }

    /// Joins a rotation, or a value that was split in two.
    private int foldHalves(int high, int low) {
        if (isWithConstant(high, Op.AND) && isSole(low, Op.ZEXT) && is(left(low), Op.TRUNC)) {
            boolean whole = signed(high) == ~Masks.low(bits(left(low)));
            return whole && left(left(low)) == left(high) ? left(high) : NONE;
        } else if (!isSole(high, Op.SHL) || !isSole(low, Op.LSHR) || left(high) != left(low)) {
            return NONE;
        }
        boolean rotates =
                body.isInt(right(high))
                        && body.isInt(right(low))
                        && signed(high) + signed(low) == bits(high);
        return rotates
                        && subtarget.has(Extension.ZBB)
                        && (bits(high) == Masks.WORD || bits(high) == xlen)
                ? builder.emit(Op.FSHL, type(high), left(high), left(high), right(high))
                : NONE;
    }

    private int foldShift(int shift, Op op, int a, int b) {
        if (op == Op.ASHR && isAllOnes(a)) {
            return a;
        } else if (op == Op.ASHR && known.isNonNegative(a)) {
            return flagged(Op.LSHR, a, b, body.flags(shift));
        } else if (!body.isInt(b)) {
            // The machine masks the amount too, but selection finds that.
            return NONE;
        }
        int bits = bits(shift);
        long amount = unsigned(shift);
        if (!Range.isBelow(amount, bits)) {
            return NONE;
        }
        boolean inRange =
                body.op(a).isBinary() && body.isInt(right(a)) && Range.isBelow(unsigned(a), bits);
        if (inRange && is(a, op)) {
            long total = amount + unsigned(a);
            return total < bits || op == Op.ASHR
                    ? flagged(
                            op,
                            left(a),
                            builder.like(a, Math.min(total, bits - 1)),
                            body.flags(a) & body.flags(shift))
                    : zero(a);
        }
        int folded =
                op == Op.SHL
                        ? foldLeft(shift, a, amount, inRange)
                        : inRange ? foldRight(op, a, amount) : NONE;
        if (folded != NONE) {
            return folded;
        }
        long all = Masks.low(bits);
        int simpler = within(a, op == Op.SHL ? all >>> amount : all & (all << amount));
        return simpler == a ? NONE : withOperand(shift, 0, simpler);
    }

    private int foldLeft(int shift, int a, long amount, boolean inRange) {
        if (inRange && (is(a, Op.LSHR) || is(a, Op.ASHR))) {
            long net = amount - unsigned(a);
            if (body.has(a, Flags.EXACT)) {
                return net >= 0
                        ? builder.shl(left(a), net)
                        : flagged(body.op(a), left(a), builder.like(a, -net), Flags.EXACT);
            }
            return net == 0 && body.hasOneUse(a) ? mask(left(a), -1L << amount) : NONE;
        } else if (isSoleWithConstant(a, Op.ADD)
                && bits(a) >= xlen
                && Masks.fitsImmediate(signed(a) << amount)) {
            return plus(builder.binary(Op.SHL, left(a), right(shift)), signed(a) << amount);
        }
        return NONE;
    }

    private int foldRight(Op op, int a, long amount) {
        if (!is(a, Op.SHL)) {
            return NONE;
        }
        long net = unsigned(a) - amount;
        long all = Masks.low(bits(a));
        boolean lossless =
                op == Op.ASHR
                        ? body.has(a, Flags.NSW)
                        : body.has(a, Flags.NUW)
                                || (known.ones(left(a)) & ~(all >>> unsigned(a))) == 0;
        if (lossless) {
            return net >= 0 ? builder.shl(left(a), net) : builder.immediate(op, left(a), -net);
        }
        return op == Op.LSHR && net == 0 && body.hasOneUse(a)
                ? mask(left(a), all >>> amount)
                : NONE;
    }
}

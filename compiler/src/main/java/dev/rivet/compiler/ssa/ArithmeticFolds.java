package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.fitsImmediate;
import static dev.rivet.compiler.ssa.Masks.isPowerOfTwo;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// Folds of addition, subtraction, multiplication and division.
final class ArithmeticFolds extends Folds {
    /// A sum with more users than this is not examined for being an address.
    private static final int MAX_ADDRESS_USES = 16;

    private final ConstantDivision division;

    ArithmeticFolds(Body body, Subtarget subtarget, KnownBits known) {
        super(body, subtarget, known);
        division = new ConstantDivision(body, subtarget, known);
    }

    int fold(int value) {
        int folded = start(value);
        if (folded != NONE) {
            return folded;
        }
        return switch (body.op(value)) {
            case ADD -> foldAdd(value, left(value), right(value));
            case SUB -> foldSub(left(value), right(value));
            case MUL -> body.isInt(right(value)) ? foldMul(left(value), constant(value)) : NONE;
            default -> division.fold(value);
        };
    }

    private int foldAdd(int sum, int a, int b) {
        if (body.isInt(b)) {
            long addend = body.intValue(b);
            if (isWithConstant(a, Op.ADD)) {
                // A shared large offset serves as a base for small ones.
                long total = constant(a) + addend;
                boolean cheap = fitsImmediate(total) || body.hasOneUse(a);
                return cheap ? plus(left(a), total) : NONE;
            } else if (is(a, Op.SUB) && body.isInt(left(a)) && body.hasOneUse(a)) {
                return builder.sub(number(body.intValue(left(a)) + addend), right(a));
            }
            return NONE;
        } else if (isNegation(b)) {
            return builder.sub(a, right(b));
        } else if (isNegation(a)) {
            return builder.sub(b, right(a));
        } else if (is(a, Op.SUB) && right(a) == b) {
            return left(a);
        } else if (is(b, Op.SUB) && right(b) == a) {
            return left(b);
        }
        return foldAddress(sum, a, b);
    }

    /// Moves the constant out of `base + (index + 1) * 4`, so that loads and stores absorb it.
    private int foldAddress(int sum, int a, int b) {
        long offsetOfA = offsetIn(a);
        long offsetOfB = offsetIn(b);
        if ((offsetOfA | offsetOfB) == 0
                || !fitsImmediate(offsetOfA + offsetOfB)
                || !isOnlyAnAddress(sum)) {
            return NONE;
        }
        int base = offsetOfA == 0 ? a : withoutOffset(a);
        int index = offsetOfB == 0 ? b : withoutOffset(b);
        return plus(builder.add(base, index), offsetOfA + offsetOfB);
    }

    /// The constant that [#withoutOffset] would take from `term`, or 0.
    private long offsetIn(int term) {
        if (is(term, Op.GLOBAL)) {
            return body.globalOffset(term);
        } else if (isScaled(term)) {
            int sum = constantSum(left(term));
            boolean pays = sum != NONE && body.hasOneUse(term);
            return pays ? constant(sum) * scale(term) : 0;
        }
        int sum = constantSum(term);
        return sum == NONE ? 0 : constant(sum);
    }

    private int withoutOffset(int term) {
        if (is(term, Op.GLOBAL)) {
            return body.address(register, body.global(term), 0);
        } else if (isScaled(term)) {
            return builder.binary(body.op(term), left(constantSum(left(term))), right(term));
        }
        return left(constantSum(term));
    }

    private boolean isScaled(int term) {
        return isWithConstant(term, Op.SHL) || isWithConstant(term, Op.MUL);
    }

    private long scale(int term) {
        return is(term, Op.SHL) ? 1L << constant(term) : constant(term);
    }

    /// The instruction by which `value` adds a constant to something, or [Body#NONE].
    private int constantSum(int value) {
        int sum = is(value, Op.SEXT_INREG) && body.has(value, Flags.NSW) ? left(value) : value;
        boolean adds =
                isWithConstant(sum, Op.ADD)
                        || (isWithConstant(sum, Op.OR) && body.has(sum, Flags.DISJOINT));
        return adds && !isStep(value, left(sum)) ? sum : NONE;
    }

    /// Whether `value` is the next value of `phi`. Going back to the phi would keep both alive.
    private boolean isStep(int value, int phi) {
        if (!body.isPhi(phi) || body.operandCount(phi) > MAX_ADDRESS_USES) {
            return false;
        }
        for (int i = 0; i < body.operandCount(phi); i++) {
            if (body.operand(phi, i) == value) {
                return true;
            }
        }
        return false;
    }

    /// Whether only loads and stores use `value`, perhaps at a further offset.
    private boolean isOnlyAnAddress(int value) {
        int uses = 0;
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            boolean absorbs = isAddress(use) || isWithConstant(body.user(use), Op.ADD);
            if (!absorbs || ++uses > MAX_ADDRESS_USES) {
                return false;
            }
        }
        return true;
    }

    private int foldSub(int a, int b) {
        if (a == b) {
            return number(0);
        } else if (body.isInt(b)) {
            return plus(a, -body.intValue(b));
        } else if (isNegation(b)) {
            return builder.add(a, right(b));
        } else if (is(a, Op.ADD) && (left(a) == b || right(a) == b)) {
            return left(a) == b ? right(a) : left(a);
        } else if (body.isInt(a, 0) && is(b, Op.SUB) && body.hasOneUse(b)) {
            return builder.sub(right(b), left(b));
        } else if (body.isInt(a, 0) && isWith(b, Op.LSHR, xlen - 1)) {
            return builder.ashr(left(b), xlen - 1);
        }
        return NONE;
    }

    private int foldMul(int a, long factor) {
        if (isPowerOfTwo(factor & all)) {
            return times(a, factor);
        } else if (isPowerOfTwo(-factor)) {
            return builder.negate(times(a, -factor));
        } else if (isScaled(a) && body.hasOneUse(a)) {
            return times(left(a), scale(a) * factor);
        }
        return NONE;
    }
}

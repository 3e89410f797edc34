package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.compiler.ssa.Masks.low;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;

/// Folds of comparisons, and of the selects and branches that use them. A comparison with a
/// constant ends up against zero if it can, since `x0` is free, and otherwise strict.
final class ConditionFolds extends Folds {
    ConditionFolds(Body body, Subtarget subtarget, KnownBits known) {
        super(body, subtarget, known);
    }

    int fold(int value) {
        builder.before(value);
        return switch (body.op(value)) {
            case ICMP -> foldCompare(body.predicate(value), left(value), right(value));
            case SELECT -> foldSelect(value, left(value), right(value), body.operand(value, 2));
            default -> foldBranch(value);
        };
    }

    private int foldCompare(Predicate predicate, int a, int b) {
        if (a == b) {
            return number(predicate.holdsFor(Predicate.Outcome.EQUAL) ? 1 : 0);
        } else if (body.isInt(a)) {
            return compare(predicate, a, b);
        } else if (!body.isInt(b)) {
            return foldWords(predicate, a, b);
        }
        long c = body.intValue(b);
        int folded = foldByRange(predicate, a, c);
        if (folded == NONE) {
            folded =
                    predicate.isEquality()
                            ? foldEquality(predicate, a, c)
                            : foldOrder(predicate, a, c);
        }
        if (folded == NONE) {
            folded = foldHighField(predicate, a, c);
        }
        return folded != NONE ? folded : foldWords(predicate, a, b);
    }

    /// Decides a comparison that gives the same at both ends of the range of `a`.
    private int foldByRange(Predicate predicate, int a, long c) {
        long least = 0;
        long most = Masks.signExtend(known.ones(a), xlen);
        if (predicate.isEquality()) {
            boolean possible =
                    (c & all & ~known.ones(a)) == 0
                            && Masks.signedLength(c) <= known.signedWidth(a);
            return possible ? NONE : number(predicate == Predicate.NE ? 1 : 0);
        } else if (predicate.isSigned() && most < 0) {
            most = low(known.signedWidth(a) - 1);
            least = ~most;
        }
        boolean result = predicate.test(least, c);
        return result == predicate.test(most, c) ? number(result ? 1 : 0) : NONE;
    }

    private int foldEquality(Predicate predicate, int a, long c) {
        if (known.isBoolean(a)) {
            return (predicate == Predicate.NE) == (c == 0) ? a : builder.immediate(Op.XOR, a, 1);
        } else if (isWithConstant(a, Op.SEXT_INREG)
                && known.unsignedWidth(left(a)) <= constant(a)) {
            return against(predicate, left(a), c & low((int) constant(a)));
        } else if (isWithConstant(a, Op.AND)
                && c != 0
                && c == constant(a)
                && Masks.isPowerOfTwo(c)) {
            return against(predicate.inverse(), a, 0);
        } else if (!body.hasOneUse(a)) {
            return NONE;
        } else if (c == 0 && (is(a, Op.XOR) || is(a, Op.SUB))) {
            return compare(predicate, left(a), right(a));
        } else if (c == 0
                && is(a, Op.AND)
                && (isSingleBit(left(a), right(a)) || isSingleBit(right(a), left(a)))) {
            int bit = isSingleBit(left(a), right(a)) ? left(a) : right(a);
            Op down = is(bit, Op.SHL) ? Op.LSHR : Op.LSHRW;
            return against(
                    predicate,
                    mask(builder.binary(down, bit == left(a) ? right(a) : left(a), right(bit)), 1),
                    0);
        } else if (c != 0 && isWithConstant(a, Op.ADD)) {
            return against(predicate, left(a), c - constant(a));
        } else if (isWithConstant(a, Op.AND) && Masks.isLowMask(constant(a))) {
            int bits = Masks.length(constant(a));
            boolean extended = bits < xlen && known.signedWidth(left(a)) <= bits;
            return extended ? against(predicate, left(a), Masks.signExtend(c, bits)) : NONE;
        }
        return NONE;
    }

    /// Whether `mask` is `1 << n`, made only to test that bit of `tested`.
    private boolean isSingleBit(int mask, int tested) {
        boolean shifts =
                is(mask, Op.SHL) || (is(mask, Op.SHLW) && known.signedWidth(tested) <= WORD);
        return shifts && body.isInt(left(mask), 1) && body.hasOneUse(mask);
    }

    /// `c` is not at the end of its range, or [#foldByRange] would have decided.
    private int foldOrder(Predicate predicate, int a, long c) {
        if (c == 0) {
            return switch (predicate) {
                case UGT -> against(Predicate.NE, a, 0);
                case ULE -> against(Predicate.EQ, a, 0);
                case SLT, SGE -> foldSignTest(predicate, a);
                default -> NONE;
            };
        }
        return switch (predicate) {
            case SLE -> against(Predicate.SLT, a, c + 1);
            case ULE -> against(Predicate.ULT, a, c + 1);
            case SGE -> against(Predicate.SGT, a, c - 1);
            case UGE -> against(Predicate.UGT, a, c - 1);
            case SLT -> c == 1 ? against(Predicate.SLE, a, 0) : NONE;
            case ULT -> c == 1 ? against(Predicate.EQ, a, 0) : NONE;
            case SGT -> c == -1 ? against(Predicate.SGE, a, 0) : NONE;
            default -> NONE;
        };
    }

    /// A field high in the register is compared after a shift down, where the constants are small.
    private int foldHighField(Predicate predicate, int a, long c) {
        if (c == 0
                || !isWithConstant(a, Op.AND)
                || !body.hasOneUse(a)
                || Masks.fitsImmediate(constant(a))
                || !Masks.isRun(constant(a) & all)) {
            return NONE;
        }
        int shift = Long.numberOfTrailingZeros(constant(a));
        boolean exact =
                predicate.isEquality() || predicate == Predicate.UGT || (c & low(shift)) == 0;
        long bound = (c & all) >>> shift;
        return shift > 0
                        && exact
                        && !predicate.isSigned()
                        && Masks.fitsImmediate(bound)
                        && !Masks.fitsImmediate(c)
                ? against(
                        predicate,
                        mask(builder.lshr(left(a), shift), (constant(a) & all) >>> shift),
                        bound)
                : NONE;
    }

    /// The sign of a narrow value is one bit, which needs no extension.
    private int foldSignTest(Predicate predicate, int a) {
        if (!isWithConstant(a, Op.SEXT_INREG) || constant(a) >= WORD || !body.hasOneUse(a)) {
            return NONE;
        }
        return against(predicate, builder.shl(left(a), xlen - constant(a)), 0);
    }

    /// Words compare alike whichever way both are extended, and sign extension is cheaper.
    private int foldWords(Predicate predicate, int a, int b) {
        boolean fits = isMaskedWord(b) || known.unsignedWidth(b) < WORD || isWordConstant(b);
        if (!subtarget.is64() || !isMaskedWord(a) || !fits) {
            return NONE;
        }
        int other = isMaskedWord(b) ? left(b) : b;
        return compare(predicate.unsigned(), signExtend(left(a), WORD), signExtend(other, WORD));
    }

    private boolean isWordConstant(int value) {
        return body.isInt(value) && known.unsignedWidth(value) <= WORD;
    }

    private boolean isMaskedWord(int value) {
        return isWith(value, Op.AND, LOW_WORD) && body.hasOneUse(value);
    }

    private int against(Predicate predicate, int a, long c) {
        return compare(predicate, a, number(c));
    }

    private int foldSelect(int select, int condition, int ifTrue, int ifFalse) {
        if (body.isInt(condition)) {
            return body.intValue(condition) != 0 ? ifTrue : ifFalse;
        } else if (ifTrue == ifFalse) {
            return ifTrue;
        } else if (isNot(condition)) {
            return builder.emit(Op.SELECT, body.type(select), left(condition), ifFalse, ifTrue);
        } else if (body.type(select) != register
                || !known.isBoolean(condition)
                || !known.isBoolean(select)
                || !known.isBoolean(ifTrue)
                || !known.isBoolean(ifFalse)) {
            return NONE;
        } else if (body.isInt(ifFalse)) {
            return body.isInt(ifFalse, 0)
                    ? builder.and(condition, ifTrue)
                    : builder.or(not(condition), ifTrue);
        } else if (body.isInt(ifTrue)) {
            return body.isInt(ifTrue, 0)
                    ? builder.and(not(condition), ifFalse)
                    : builder.or(condition, ifFalse);
        }
        return NONE;
    }

    private int foldBranch(int branch) {
        if (isNot(left(branch))) {
            body.setOperand(branch, 0, left(left(branch)));
            body.swapSuccessors(body.block(branch));
        }
        return NONE;
    }

    private int not(int condition) {
        return builder.immediate(Op.XOR, condition, 1);
    }

    private boolean isNot(int condition) {
        return isWith(condition, Op.XOR, 1) && known.isBoolean(left(condition));
    }
}

package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.compiler.ssa.Masks.fitsImmediate;
import static dev.rivet.compiler.ssa.Masks.low;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Folds of logic, shifts and extensions. A field of bits ends up as a shift and then a mask.
final class BitFolds extends Folds {
    /// A load with more users than this keeps its kind of extension.
    private static final int MAX_LOAD_USES = 16;

    /// The largest shift that Zba folds into an addition.
    private static final int MAX_SCALE = 3;

    BitFolds(Body body, Subtarget subtarget, KnownBits known) {
        super(body, subtarget, known);
    }

    int fold(int value) {
        int folded = start(value);
        int a = left(value);
        Op op = body.op(value);
        if (folded != NONE) {
            return folded;
        } else if (!body.isInt(right(value))) {
            return foldVariable(op, a, right(value));
        }
        long c = body.intValue(right(value));
        int amount = (int) c & (xlen - 1);
        return switch (op) {
            case AND -> foldAnd(a, c);
            case OR -> isWithConstant(a, Op.OR) ? merged(op, a, constant(a) | c) : NONE;
            case XOR -> foldXor(a, c);
            case SHL -> amount != c ? builder.shl(a, amount) : foldShl(a, amount);
            case LSHR -> amount != c ? builder.lshr(a, amount) : foldLshr(a, amount);
            case ASHR -> amount != c ? builder.ashr(a, amount) : foldAshr(a, amount);
            case SEXT_INREG -> foldExtension(value, a, (int) c);
            case SHLW -> signExtend(builder.shl(a, amount % WORD), WORD);
            case LSHRW -> signExtend(builder.lshr(mask(a, LOW_WORD), amount % WORD), WORD);
            default -> builder.ashr(signExtend(a, WORD), amount % WORD);
        };
    }

    private int foldVariable(Op op, int a, int b) {
        if (a == b && (op == Op.AND || op == Op.OR || op == Op.XOR)) {
            return op == Op.XOR ? number(0) : a;
        }
        return NONE;
    }

    /// Replaces two operations with constants by one, unless both constants would be costly.
    private int merged(Op op, int inner, long constant) {
        boolean pays = body.hasOneUse(inner) || fitsImmediate(constant);
        return pays ? builder.immediate(op, left(inner), constant) : NONE;
    }

    private int foldAnd(int a, long mask) {
        if ((known.ones(a) & ~mask) == 0) {
            return a;
        } else if (isWithConstant(a, Op.AND)) {
            return merged(Op.AND, a, constant(a) & mask);
        } else if (isWithConstant(a, Op.SEXT_INREG)
                && (mask & ~low((int) constant(a))) == 0
                && isWorthSkipping(a)) {
            return mask(left(a), mask);
        } else if (isWithConstant(a, Op.OR) && (constant(a) & mask) == 0) {
            return mask(left(a), mask);
        } else if (isNarrowLoad(a)
                && mask == low(body.accessType(a).bits())
                && setExtension(a, false)) {
            return a;
        }
        int field = foldLoadedField(a, mask);
        if (field != NONE) {
            return field;
        }
        // Bits that are 0 anyway may go either way in the mask.
        long widened = Masks.signExtend(mask | ~known.ones(a), xlen);
        return !fitsImmediate(mask) && fitsImmediate(widened) ? mask(a, widened) : NONE;
    }

    /// An extension that other users need, and that is free as part of `addw` or its kin, should
    /// not be bypassed: the operation would then be done twice.
    private boolean isWorthSkipping(int extension) {
        Op inner = body.op(left(extension));
        boolean free = inner == Op.ADD || inner == Op.SUB || inner == Op.MUL || inner == Op.SHL;
        return !free || constant(extension) != WORD || body.hasOneUse(extension);
    }

    private int foldXor(int a, long c) {
        if (isWithConstant(a, Op.XOR)) {
            return merged(Op.XOR, a, constant(a) ^ c);
        } else if (c == 1 && is(a, Op.ICMP) && body.hasOneUse(a)) {
            return compare(body.predicate(a).inverse(), left(a), right(a));
        }
        return NONE;
    }

    private int foldShl(int a, int amount) {
        if (isWithConstant(a, Op.SHL)) {
            long total = constant(a) + amount;
            return total < xlen ? builder.shl(left(a), total) : number(0);
        } else if (isWithConstant(a, Op.SEXT_INREG)
                && constant(a) + amount >= xlen
                && isWorthSkipping(a)) {
            return builder.shl(left(a), amount);
        } else if (isWithConstant(a, Op.AND) && (~constant(a) << amount & all) == 0) {
            return builder.shl(left(a), amount);
        } else if (!body.hasOneUse(a)) {
            return NONE;
        } else if (isWithConstant(a, Op.MUL)) {
            return times(left(a), constant(a) << amount);
        } else if (isWithConstant(a, Op.LSHR) || isWithConstant(a, Op.ASHR)) {
            boolean lossless = (known.ones(left(a)) & low((int) constant(a))) == 0;
            if (lossless || body.has(a, Flags.EXACT)) {
                return netShift(a, amount);
            }
            boolean cancels = constant(a) == amount && fitsImmediate(-1L << amount);
            return cancels ? mask(left(a), -1L << amount) : NONE;
        }
        return foldScaledField(a, amount);
    }

    /// `(x >> 8 & 255) << 2`, a table index, is `x >> 6 & 1020`.
    private int foldScaledField(int field, int amount) {
        boolean scalesFreely = subtarget.has(Extension.ZBA) && amount <= MAX_SCALE;
        if (scalesFreely || !isWithConstant(field, Op.AND)) {
            return NONE;
        }
        int shift = left(field);
        boolean pays =
                isWithConstant(shift, Op.LSHR)
                        && body.hasOneUse(shift)
                        && constant(field) > 0
                        && Masks.length(constant(field)) + amount < Masks.IMMEDIATE;
        return pays ? mask(netShift(shift, amount), constant(field) << amount) : NONE;
    }

    /// One shift that goes as far as the right shift `inner` and a left shift by `amount`.
    private int netShift(int inner, int amount) {
        long net = constant(inner) - amount;
        return net >= 0
                ? builder.immediate(body.op(inner), left(inner), net)
                : builder.shl(left(inner), -net);
    }

    private int foldLshr(int a, int amount) {
        if (is(a, Op.LOAD)
                && !(body.has(a, Flags.SIGNED) && isNarrowLoad(a))
                && narrow(a, amount, body.accessType(a).bits() - amount, false)) {
            return a;
        } else if (isWithConstant(a, Op.LSHR)) {
            long total = constant(a) + amount;
            return total < xlen ? builder.lshr(left(a), total) : number(0);
        } else if (isWithConstant(a, Op.AND) && (body.hasOneUse(a) || constant(a) == LOW_WORD)) {
            return mask(builder.lshr(left(a), amount), (constant(a) & all) >>> amount);
        } else if (isWith(a, Op.SHL, amount) && body.hasOneUse(a)) {
            return mask(left(a), all >>> amount);
        } else if (amount == xlen - 1 && isWithConstant(a, Op.ASHR)) {
            return builder.lshr(left(a), amount);
        }
        return NONE;
    }

    private int foldAshr(int a, int amount) {
        if (known.isNonNegative(a)) {
            return builder.lshr(a, amount);
        } else if (known.signedWidth(a) == 1
                || (is(a, Op.LOAD)
                        && (body.has(a, Flags.SIGNED) || !isNarrowLoad(a))
                        && narrow(a, amount, body.accessType(a).bits() - amount, true))) {
            return a;
        } else if (isWithConstant(a, Op.ASHR)) {
            return builder.ashr(left(a), Math.min(constant(a) + amount, xlen - 1));
        } else if (isWith(a, Op.SHL, amount)) {
            int bits = xlen - amount;
            if (known.signedWidth(left(a)) <= bits) {
                return left(a);
            }
            boolean usual = bits == Byte.SIZE || bits == Short.SIZE || bits == WORD;
            return usual ? signExtend(left(a), bits) : NONE;
        } else if (isWithConstant(a, Op.SEXT_INREG)
                && body.hasOneUse(a)
                && amount < constant(a)
                && isWithConstant(left(a), Op.SHL)
                && body.hasOneUse(left(a))) {
            // Whole-register shifts do the extension too, and they compress.
            long spare = xlen - constant(a);
            return builder.ashr(builder.shl(left(a), spare), amount + spare);
        }
        return NONE;
    }

    private int foldExtension(int extension, int a, int bits) {
        if (known.signedWidth(a) <= bits) {
            return a;
        } else if (isWithConstant(a, Op.SEXT_INREG) && isWorthSkipping(a)) {
            return signExtend(left(a), bits);
        } else if (isWithConstant(a, Op.AND) && (~constant(a) & low(bits)) == 0) {
            return signExtend(left(a), bits);
        } else if (isNarrowLoad(a) && body.accessType(a).bits() == bits && setExtension(a, true)) {
            return a;
        } else if (narrow(a, 0, bits, true)) {
            return a;
        } else if (isWithConstant(a, Op.LSHR)
                && body.hasOneUse(a)
                && narrow(left(a), (int) constant(a), bits, true)) {
            return left(a);
        } else if (isWith(a, Op.LSHR, xlen - bits) && body.hasOneUse(a)) {
            return builder.ashr(left(a), xlen - bits);
        }
        return body.has(extension, Flags.NSW) ? NONE : foldExtendedLogic(a, bits);
    }

    /// Extends the one operand of a logical operation that needs it, if that is free there.
    private int foldExtendedLogic(int logic, int bits) {
        Op op = body.op(logic);
        if (bits != WORD
                || (op != Op.AND && op != Op.OR && op != Op.XOR)
                || !body.hasOneUse(logic)) {
            return NONE;
        }
        boolean leftFits = known.signedWidth(left(logic)) <= WORD;
        int fitting = leftFits ? left(logic) : right(logic);
        int wide = leftFits ? right(logic) : left(logic);
        boolean free = is(wide, Op.ADD) || is(wide, Op.SUB) || isWithConstant(wide, Op.SHL);
        return known.signedWidth(fitting) <= WORD
                        && (body.isInt(wide) || (free && body.hasOneUse(wide)))
                ? builder.binary(op, fitting, signExtend(wide, WORD))
                : NONE;
    }

    /// A mask of whole bytes, on a load or on a shifted one, is a narrower load.
    private int foldLoadedField(int a, long mask) {
        boolean shifted = isWithConstant(a, Op.LSHR) && body.hasOneUse(a);
        int load = shifted ? left(a) : a;
        int shift = shifted ? (int) constant(a) : 0;
        if (Masks.isLowMask(mask) && narrow(load, shift, Masks.length(mask), false)) {
            return load;
        }
        return shifted && mask >>> Byte.SIZE == 0 && narrow(load, shift, Byte.SIZE, false)
                ? mask(load, mask)
                : NONE;
    }

    /// Makes a load with one user read only `bits` of its bits from `shift` up, if a load can.
    private boolean narrow(int load, int shift, int bits, boolean signed) {
        if (!is(load, Op.LOAD)
                || (bits != Byte.SIZE && bits != Short.SIZE && bits != WORD)
                || shift % bits != 0
                || shift + bits > body.accessType(load).bits()
                || bits == body.accessType(load).bits()
                || !body.hasOneUse(load)
                || !body.isPlainAccess(load)) {
            return false;
        }
        int offset = shift / Byte.SIZE;
        body.debugTrail().redefined(load);
        body.setOperand(load, 0, new Builder(body).before(load).offset(left(load), offset));
        body.setAccessType(load, Type.integer(bits));
        body.setAlignment(load, DataLayout.alignmentAt(body.alignment(load), offset));
        body.setMetadata(load, body.metadata(load).without("range"));
        extend(load, signed);
        return true;
    }

    private void extend(int load, boolean signed) {
        int flags = body.flags(load) & ~Flags.SIGNED;
        body.setFlags(load, signed ? flags | Flags.SIGNED : flags);
        known.refresh(load);
    }

    private boolean isNarrowLoad(int value) {
        return is(value, Op.LOAD) && body.accessType(value).bits() < xlen;
    }

    /// Changes how a load extends, if no user can tell.
    private boolean setExtension(int load, boolean signed) {
        int bits = body.accessType(load).bits();
        int uses = 0;
        for (int use = body.firstUse(load); use != NONE; use = body.nextUse(use)) {
            if (++uses > MAX_LOAD_USES || !ignoresExtension(use, bits)) {
                return false;
            }
        }
        extend(load, signed);
        return true;
    }

    private boolean ignoresExtension(int use, int bits) {
        int user = body.user(use);
        return switch (body.op(user)) {
            case STORE -> !isAddress(use) && body.accessType(user).bits() <= bits;
            case SEXT_INREG -> constant(user) <= bits;
            case AND -> body.isInt(right(user)) && (constant(user) & ~low(bits)) == 0;
            case ICMP ->
                    !body.predicate(user).isSigned()
                            && body.isInt(right(user))
                            && (constant(user) & ~low(bits - 1)) == 0;
            default -> false;
        };
    }
}

package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.compiler.ssa.Masks.fitsImmediate;
import static dev.rivet.compiler.ssa.Masks.length;
import static dev.rivet.compiler.ssa.Masks.low;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.ScalarFacts;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.BlockOrder;

/// Finds which bits of each integer anything depends on, then drops the extensions and masks that
/// only serve other bits, and shortens constants.
///
/// Demand flows from effects back to operands, and only grows, so the walk ends. The rewrites
/// change undemanded bits, which voids `nsw` and its kin on everything downstream; so this pass
/// clears those flags, and comes after their last reader.
public final class Narrower extends Rewriter {
    private final long[] demanded;
    private final boolean[] queued;
    private final IntList pending = new IntList();

    private Narrower(Body body, Subtarget subtarget) {
        super(body, subtarget);
        demanded = new long[body.valueCount()];
        queued = new boolean[demanded.length];
    }

    public static void run(Body body, Subtarget subtarget) {
        var narrower = new Narrower(body, subtarget);
        narrower.findDemand();
        for (int value = 0; value < narrower.demanded.length; value++) {
            if (body.block(value) != NONE && body.type(value) == narrower.register) {
                narrower.rewrite(value, narrower.demanded[value]);
            }
        }
    }

    private void findDemand() {
        for (int block : new BlockOrder(body).reversePostorder()) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if (isWithConstant(value, Op.OR) && body.has(value, Flags.DISJOINT)) {
                    body.setOp(value, Op.ADD); // an address can absorb this, and it compresses
                }
                queued[value] = true;
                pending.add(value);
            }
        }
        while (!pending.isEmpty()) {
            int value = pending.removeLast();
            queued[value] = false;
            for (int i = body.operandCount(value) - 1; i >= 0; i--) {
                int operand = body.operand(value, i);
                if (body.block(operand) != NONE) {
                    demand(operand, demandOn(value, i, demanded[value]) & all);
                }
            }
        }
    }

    private void demand(int value, long bits) {
        if ((bits & ~demanded[value]) != 0) {
            demanded[value] |= bits;
            if (!queued[value]) {
                queued[value] = true;
                pending.add(value);
            }
        }
    }

    /// The bits of operand `index` that decide the bits `wanted` of `value`.
    private long demandOn(int value, int index, long wanted) {
        return switch (body.op(value)) {
            case ADD, SUB, MUL -> low(length(wanted));
            case AND -> body.isInt(right(value)) ? wanted & constant(value) : wanted;
            case OR -> body.isInt(right(value)) ? wanted & ~constant(value) : wanted;
            case XOR -> wanted;
            // A phi may shift its own demand along by a bit each time round: take it all at once.
            case PHI -> low(Math.ceilDiv(length(wanted), Byte.SIZE) * Byte.SIZE);
            case SELECT -> index == 0 ? all : wanted;
            case SHL, LSHR, ASHR -> index == 1 ? xlen - 1 : demandOnShifted(value, wanted);
            case ROTL, ROTR -> index == 1 ? xlen - 1 : all;
            case SHLW, LSHRW, ASHRW, ROTLW, ROTRW -> index == 1 ? WORD - 1 : LOW_WORD;
            case SDIVW, UDIVW, SREMW, UREMW, CTLZW, CTTZW, CTPOPW, SITOFPW, UITOFPW -> LOW_WORD;
            case SEXT_INREG -> {
                long kept = low((int) constant(value));
                yield (wanted & kept) | ((wanted & ~kept) == 0 ? 0 : Long.highestOneBit(kept));
            }
            case PADD, PSUB, PSADD, PSADDU, PSSUB, PSSUBU, PMIN, PMINU, PMAX, PMAXU ->
                    length(wanted) <= WORD ? LOW_WORD : all;
            case VECTOR -> ScalarFacts.demand(body, value, index);
            case STORE -> index == 0 ? low(body.accessType(value).bits()) : all;
            case BITCAST -> body.type(value).isFloat() ? low(body.type(value).bits()) : all;
            default -> all;
        };
    }

    private long demandOnShifted(int shift, long wanted) {
        if (!body.isInt(right(shift))) {
            return is(shift, Op.SHL) ? low(length(wanted)) : all;
        }
        int amount = (int) constant(shift);
        if (is(shift, Op.SHL)) {
            return wanted >>> amount;
        }
        boolean wantsSign = is(shift, Op.ASHR) && length(wanted) + amount > xlen;
        return wanted << amount | (wantsSign ? 1L << (xlen - 1) : 0);
    }

    private void rewrite(int value, long wanted) {
        body.setFlags(value, body.flags(value) & ~Flags.POISON_GENERATING);
        Op op = body.op(value);
        long exact = op == Op.LOAD ? wanted | low(body.accessType(value).bits()) : wanted;
        if (exact != all && !op.isCall()) {
            body.debugTrail().exactOnlyIn(value, Long.numberOfTrailingZeros(~exact));
        }
        if (op == Op.LOAD && length(wanted) <= body.accessType(value).bits()) {
            chooseExtension(value, body.accessType(value).bits());
        }
        if (wanted == 0 || body.operandCount(value) != 2 || !body.isInt(right(value))) {
            return;
        }
        long c = constant(value);
        switch (op) {
            case AND -> rewriteLogic(value, wanted, (wanted & ~c) == 0);
            case OR, XOR -> rewriteLogic(value, wanted, (wanted & c) == 0);
            case ADD, MUL -> {
                long shorter = Masks.signExtend(c, length(wanted));
                if (Masks.signedLength(shorter) < Masks.signedLength(c) && !Masks.isPowerOfTwo(c)) {
                    body.setOperand(value, 1, number(shorter));
                }
            }
            case ASHR -> body.setOp(value, length(wanted) + c <= xlen ? Op.LSHR : op);
            case SEXT_INREG -> {
                if (length(wanted) <= c) {
                    body.replace(value, left(value));
                } else if (c == WORD) {
                    shareExtension(value, left(value));
                }
            }
            default -> {}
        }
    }

    /// A load whose upper bits nobody wants extends as one of its users would. Failing that it is
    /// `lw` or `lbu`, which compress.
    private void chooseExtension(int load, int bits) {
        boolean signed = bits >= WORD;
        for (int use = body.firstUse(load); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (length(demanded[user]) > bits
                    && isWith(user, signed ? Op.AND : Op.SEXT_INREG, signed ? low(bits) : bits)) {
                signed = !signed;
                break;
            }
        }
        body.setFlags(load, (body.flags(load) & ~Flags.SIGNED) | (signed ? Flags.SIGNED : 0));
    }

    private void rewriteLogic(int value, long wanted, boolean changesNothing) {
        long c = constant(value);
        if (changesNothing) {
            body.replace(value, left(value));
        } else if (!fitsImmediate(c)) {
            long cleared = Masks.signExtend(c & wanted, xlen);
            long filled = c | ~wanted;
            if (fitsImmediate(cleared) || fitsImmediate(filled)) {
                body.setOperand(value, 1, number(fitsImmediate(cleared) ? cleared : filled));
            } else if (is(value, Op.AND) && isWithConstant(left(value), Op.LSHR)) {
                return; // probably srliw
            } else if (length(wanted) <= WORD && (int) c != c) {
                body.setOperand(value, 1, number(Masks.signExtend(c, WORD)));
            }
        }
    }

    /// If the other users of an addition want only its low word, `addw` can serve them too.
    private void shareExtension(int extension, int inner) {
        Op op = body.op(inner);
        boolean hasWordForm = op == Op.ADD || op == Op.SUB || op == Op.MUL || op == Op.SHL;
        if (hasWordForm && !body.hasOneUse(inner) && length(demanded[inner]) <= WORD) {
            body.moveBefore(
                    extension,
                    body.next(inner) == extension ? body.next(extension) : body.next(inner));
            body.replaceUses(inner, extension);
            body.setOperand(extension, 0, inner);
        }
    }
}

package dev.rivet.compiler.optimize.edit;

import dev.rivet.compiler.ssa.LoadRange;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.ssa.PossibleOnes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Which bits of an integer of at most 64 bits may be 1, from a look at the few instructions before
/// it. The back end's analysis of the same sees loops too, but only registers.
public final class Bits {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_PHI_INPUTS = 4;

    private final Body body;

    public Bits(Body body) {
        this.body = body;
    }

    public long ones(int value) {
        return ones(value, MAX_DEPTH);
    }

    public boolean isNonNegative(int value) {
        return ones(value) >>> (body.type(value).bits() - 1) == 0;
    }

    private long ones(int value, int depth) {
        Type type = body.type(value);
        if (!type.isInteger() || type.bits() > Long.SIZE) {
            return -1;
        } else if (body.isInt(value)) {
            return body.unsignedValue(value);
        }
        return Masks.low(type.bits()) & (depth <= 0 ? -1 : compute(value, depth - 1));
    }

    private long operand(int value, int index, int depth) {
        return ones(body.operand(value, index), depth);
    }

    private long compute(int value, int depth) {
        return switch (body.op(value)) {
            case AND -> operand(value, 0, depth) & operand(value, 1, depth);
            case OR, XOR, UMAX, SMIN, SMAX -> operand(value, 0, depth) | operand(value, 1, depth);
            case SELECT -> operand(value, 1, depth) | operand(value, 2, depth);
            case ZEXT, TRUNC -> operand(value, 0, depth);
            case SEXT ->
                    Masks.signExtend(
                            operand(value, 0, depth), body.type(body.operand(value, 0)).bits());
            case SHL, LSHR, ASHR -> shifted(value, operand(value, 0, depth));
            case ADD -> PossibleOnes.ofSum(operand(value, 0, depth), operand(value, 1, depth));
            case SUB ->
                    PossibleOnes.ofDifference(operand(value, 0, depth), operand(value, 1, depth));
            case MUL -> PossibleOnes.ofProduct(operand(value, 0, depth), operand(value, 1, depth));
            case UDIV -> PossibleOnes.upTo(operand(value, 0, depth));
            case UREM, UMIN ->
                    PossibleOnes.belowBoth(operand(value, 0, depth), operand(value, 1, depth));
            case CTLZ, CTTZ, CTPOP -> PossibleOnes.upTo(body.type(value).bits());
            case LOAD -> PossibleOnes.upTo(LoadRange.largest(body, value));
            case PHI -> chosen(value, Math.min(depth, 1));
            default -> -1;
        };
    }

    private long shifted(int shift, long ones) {
        int bits = body.type(shift).bits();
        Op op = body.op(shift);
        int amount = body.operand(shift, 1);
        long extended = op == Op.ASHR ? Masks.signExtend(ones, bits) : ones;
        if (!body.isInt(amount) || Long.compareUnsigned(body.unsignedValue(amount), bits) >= 0) {
            return op == Op.SHL ? PossibleOnes.ofMultiple(ones) : PossibleOnes.upTo(extended);
        }
        long distance = body.unsignedValue(amount);
        return op == Op.SHL
                ? ones << distance
                : op == Op.LSHR ? ones >>> distance : extended >> distance;
    }

    private long chosen(int phi, int depth) {
        if (body.operandCount(phi) > MAX_PHI_INPUTS) {
            return -1;
        }
        long union = 0;
        for (int i = 0; i < body.operandCount(phi); i++) {
            union |= operand(phi, i, depth);
        }
        return union;
    }
}

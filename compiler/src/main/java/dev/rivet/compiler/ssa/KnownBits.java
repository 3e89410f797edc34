package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.compiler.ssa.Masks.length;
import static dev.rivet.compiler.ssa.Masks.low;
import static dev.rivet.compiler.ssa.Masks.signExtend;
import static dev.rivet.ir.ValueTable.NONE;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.rivet.compiler.vector.ScalarFacts;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import java.util.Arrays;

/// For each integer, the bits that may be 1, and how many bits it needs as a signed number.
///
/// The analysis is optimistic: a phi first ignores its back edges, and is revisited when they turn
/// out to give more. Facts only grow, and a revisited phi jumps to the next of a few usual widths,
/// so each value changes a bounded number of times.
///
/// Facts stay true under any rewrite that keeps values. A value made later gets its facts from its
/// operands when it is first asked about.
final class KnownBits {
    private static final int FCLASS_BITS = 10;
    private static final int COUNT_BITS = 7;

    private final Body body;
    private final int xlen;
    private final long all;
    private long[] ones;

    /// 0 until the value has been seen.
    private byte[] widths;

    private boolean solving = true;

    // What `evaluate` found.
    private long foundOnes;
    private int foundWidth;

    KnownBits(Body body, int[] reversePostorder) {
        this.body = body;
        this.xlen = body.pointerType().bits();
        this.all = low(xlen);
        this.ones = new long[body.valueCount() + body.valueCount() / 2];
        this.widths = new byte[ones.length];
        solve(reversePostorder);
        solving = false;
    }

    /// The bits that may be 1, zero-extended from XLEN.
    long ones(int value) {
        ensure(value);
        return ones[value];
    }

    /// The value is the sign extension of this many bits.
    int signedWidth(int value) {
        ensure(value);
        return widths[value];
    }

    /// The value is the zero extension of this many bits.
    int unsignedWidth(int value) {
        return length(ones(value));
    }

    boolean isBoolean(int value) {
        return (ones(value) & ~1) == 0;
    }

    boolean isNonNegative(int value) {
        return unsignedWidth(value) < xlen;
    }

    /// For an instruction that was changed in place, and so may have other bits.
    void refresh(int value) {
        ensure(value);
        evaluate(value);
        store(value);
    }

    private void solve(int[] reversePostorder) {
        var pending = new IntList();
        for (int block : reversePostorder) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if (body.type(value).isInteger()) {
                    evaluate(value);
                    store(value);
                    if (body.isPhi(value)) {
                        pending.add(value);
                    }
                }
            }
        }
        var queued = new boolean[ones.length];
        for (int next = 0; next < pending.size(); next++) {
            int value = pending.get(next);
            queued[value] = false;
            if (!revisit(value)) {
                continue;
            }
            for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                if (widths[user] != 0 && !queued[user]) {
                    queued[user] = true;
                    pending.add(user);
                }
            }
        }
    }

    private boolean revisit(int value) {
        long oldOnes = ones[value];
        int oldWidth = widths[value];
        evaluate(value);
        if ((foundOnes & ~oldOnes) == 0 && foundWidth <= oldWidth) {
            return false;
        }
        foundOnes |= oldOnes;
        foundWidth = max(foundWidth, oldWidth);
        if (body.isPhi(value)) {
            foundOnes = low(usualWidth(length(foundOnes))) & -Long.lowestOneBit(foundOnes);
            foundWidth = usualWidth(foundWidth);
        }
        store(value);
        return true;
    }

    private static int usualWidth(int bits) {
        return bits <= 1 ? 1 : max(Byte.SIZE, Integer.highestOneBit(bits - 1) << 1);
    }

    private void ensure(int value) {
        if (value >= widths.length) {
            ones = Arrays.copyOf(ones, 2 * value);
            widths = Arrays.copyOf(widths, 2 * value);
        }
        if (widths[value] == 0) {
            evaluate(value);
            store(value);
        }
    }

    private void store(int value) {
        ones[value] = foundOnes & all;
        widths[value] = (byte) Math.clamp(min(foundWidth, length(ones[value]) + 1), 1, xlen);
    }

    private void found(long mayBeOne, int width) {
        foundOnes = mayBeOne & all;
        foundWidth = min(min(width, xlen), length(foundOnes) + 1);
    }

    private void evaluate(int value) {
        switch (body.op(value)) {
            case INT -> found(body.intValue(value), Masks.signedLength(body.intValue(value)));
            case ICMP, FCMP -> found(1, xlen);
            case LOAD -> evaluateLoad(value);
            case PHI -> evaluateChoice(value, 0);
            case SELECT -> evaluateChoice(value, 1);
            case ALLOCA -> found(-body.alignment(value), xlen);
            case VECTOR ->
                    found(ScalarFacts.ones(body, value), ScalarFacts.signedWidth(body, value));
            case FCLASS -> found(low(FCLASS_BITS), xlen);
            case CTLZ, CTTZ, CTPOP, CTLZW, CTTZW, CTPOPW -> found(low(COUNT_BITS), xlen);
            case SHLW, ASHRW, ROTLW, ROTRW, SDIVW, SREMW, FPTOSIW, FPTOUIW -> found(-1, WORD);
            case SHL, LSHR, ASHR, SEXT_INREG -> evaluateShift(value);
            case ADD, SUB, MUL, AND, OR, XOR, SMIN, SMAX, UMIN, UMAX, UDIV, UREM, MULHU ->
                    evaluateBinary(value);
            case LSHRW, UDIVW -> boundedByWord(body.operand(value, 0));
            case UREMW -> boundedByWord(body.operand(value, 1));
            default ->
                    found(
                            body.has(value, Flags.BOOLEAN) ? 1 : -1,
                            body.has(value, Flags.WORD) ? WORD : xlen);
        }
    }

    private void boundedByWord(int bound) {
        int bits = length(ones(bound) & LOW_WORD);
        found(bits < WORD ? low(bits) : -1, WORD);
    }

    private void evaluateLoad(int load) {
        int bits = body.accessType(load).bits();
        boolean signed = body.has(load, Flags.SIGNED);
        // Without !noundef a value outside its range is only poison, which may still be computed
        // with.
        long largest =
                body.metadata(load).get("noundef") == null ? -1 : LoadRange.largest(body, load);
        found(
                largest >= 0 ? PossibleOnes.upTo(largest) : signed ? -1 : low(bits),
                signed ? bits : xlen);
    }

    private void evaluateChoice(int value, int firstChoice) {
        if (!solving && body.isPhi(value)) {
            found(-1, xlen);
            return;
        }
        long union = 0;
        int width = 1;
        for (int i = firstChoice; i < body.operandCount(value); i++) {
            int operand = body.operand(value, i);
            boolean comesLater = solving && widths[operand] == 0 && !body.op(operand).isLeaf();
            if (!comesLater) {
                union |= ones(operand);
                width = max(width, signedWidth(operand));
            }
        }
        found(union, width);
    }

    private void evaluateShift(int value) {
        long a = ones(body.operand(value, 0));
        int width = signedWidth(body.operand(value, 0));
        Op op = body.op(value);
        if (!body.isInt(body.operand(value, 1))) {
            long possible = op == Op.SHL ? PossibleOnes.ofMultiple(a) : PossibleOnes.upTo(a);
            found(possible, op == Op.ASHR ? width : xlen);
            return;
        }
        int count = (int) body.intValue(body.operand(value, 1));
        int amount = count & (xlen - 1);
        switch (op) {
            case SHL -> found(a << amount, width + amount);
            case LSHR -> found(a >>> amount, amount == 0 ? width : xlen);
            case ASHR -> found(signExtend(a, xlen) >> amount, max(1, width - amount));
            default -> found(signExtend(a, count), min(width, count));
        }
    }

    private void evaluateBinary(int value) {
        int left = body.operand(value, 0);
        int right = body.operand(value, 1);
        long a = ones(left);
        long b = ones(right);
        int width = max(signedWidth(left), signedWidth(right));
        switch (body.op(value)) {
            case AND -> found(a & b, width);
            case ADD -> found(PossibleOnes.ofSum(a, b), (a & b) == 0 ? width : width + 1);
            case SUB -> found(PossibleOnes.ofDifference(a, b), width + 1);
            case MUL -> found(PossibleOnes.ofProduct(a, b), signedWidth(left) + signedWidth(right));
            case MULHU -> found(low(max(0, length(a) + length(b) - xlen)), xlen);
            case UDIV -> found(PossibleOnes.upTo(a), xlen);
            case UREM -> found(PossibleOnes.belowBoth(a, b), xlen);
            case UMIN -> found(PossibleOnes.belowBoth(a, b), width);
            case SMAX -> {
                boolean nonNegative = min(length(a), length(b)) < xlen;
                found((a | b) & (nonNegative ? low(width - 1) : -1), width);
            }
            default -> found(a | b, width);
        }
    }
}

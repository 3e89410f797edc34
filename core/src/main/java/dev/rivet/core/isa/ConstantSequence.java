package dev.rivet.core.isa;

import static dev.rivet.core.isa.Insn.*;

import java.util.ArrayList;
import java.util.List;

/// Short instruction sequences that build a constant in one register: `li`, and the compiler's
/// constants.
///
/// The plain method peels 12 bits off the low end, shifts out the zeros and repeats, in at most
/// eight instructions. The other methods build a related constant that way and finish with a shift,
/// a bit operation, a multiplication or a rotation. The shortest wins, and ties go to the earlier.
public final class ConstantSequence {
    /// One instruction. The first reads x0, and each later one reads the result so far.
    public record Step(Insn insn, int imm) {
        public int encode(int rd, int source) {
            if (insn == LUI) {
                return insn.encode(rd, imm);
            } else if (insn == ADD_UW) {
                return insn.encode(rd, source, Registers.ZERO);
            }
            return insn.encode(rd, source, readsSourceTwice() ? source : imm);
        }

        /// Whether this is `sh1add`, `sh2add` or `sh3add`, with the result so far as both sources.
        public boolean readsSourceTwice() {
            return insn == SH1ADD || insn == SH2ADD || insn == SH3ADD;
        }
    }

    private static final long UPPER_HALF = 0xffffffff_00000000L;
    private static final long LOW_31_BITS = 0x7fffffff;
    private static final Insn[] SHIFT_ADDS = {SH1ADD, SH2ADD, SH3ADD};

    private final Isa isa;
    private final long value;
    private List<Step> best;

    private ConstantSequence(long value, Isa isa) {
        this.isa = isa;
        this.value = value;
        this.best = plain(value);
    }

    /// The steps that build `value`. On RV32 only its low 32 bits count.
    public static List<Step> of(long value, Isa isa) {
        if (isSigned(value, 12)) {
            return List.of(new Step(ADDI, (int) value));
        }
        var search = new ConstantSequence(isa.is64() ? value : (int) value, isa);
        search.tryTrailingZeros();
        if (search.best.size() > 2) {
            search.tryLongerWays();
        }
        return search.best;
    }

    private List<Step> plain(long constant) {
        var steps = new ArrayList<Step>();
        appendPlain(constant, steps);
        return steps;
    }

    private void appendPlain(long constant, List<Step> steps) {
        int low = low12(constant);
        boolean beyondLui = !isSigned(constant, 32) || constant == 0x800;
        if (beyondLui && Long.bitCount(constant) == 1 && isa.has(Extension.ZBS)) {
            steps.add(new Step(BSETI, Long.numberOfTrailingZeros(constant)));
        } else if (isSigned(constant, 32)) {
            int high = (int) ((constant - low) >> 12) & 0xfffff;
            if (high != 0) {
                steps.add(new Step(LUI, high));
            }
            if (low != 0 || high == 0) {
                boolean wraps = isa.is64() && !isSigned(constant - low, 32);
                steps.add(new Step(wraps ? ADDIW : ADDI, low));
            }
        } else {
            appendShifted(constant - low, steps);
            if (low != 0) {
                steps.add(new Step(ADDI, low));
            }
        }
    }

    /// Builds a constant whose low 12 bits are zero.
    private void appendShifted(long constant, List<Step> steps) {
        if (isSigned(constant, 32)) {
            appendPlain(constant, steps);
            return;
        }
        int shift = Long.numberOfTrailingZeros(constant);
        long rest = constant >> shift;
        // lui supplies 12 zeros for nothing.
        if (shift > 12 && !isSigned(rest, 12) && isWord(rest << 12)) {
            shift -= 12;
            rest <<= 12;
        }
        boolean unsigned = !isSigned(rest, 32) && isWord(rest);
        appendPlain(unsigned ? rest | UPPER_HALF : rest, steps);
        steps.add(new Step(unsigned ? SLLI_UW : SLLI, shift));
    }

    /// Whether the constant is a word that a following shift can extend.
    private boolean isWord(long constant) {
        return isSigned(constant, 32) || (constant >>> 32 == 0 && isa.has(Extension.ZBA));
    }

    private void tryTrailingZeros() {
        if (low12(value) == 0 || (value & 1) != 0 || best.size() < 2) {
            return;
        }
        int zeros = Long.numberOfTrailingZeros(value);
        List<Step> steps = then(plain(value >> zeros), SLLI, zeros);
        // c.li and c.slli are smaller than lui and addi.
        if (steps.size() < best.size() || isSigned(value >> zeros, 6)) {
            best = steps;
        }
    }

    private void tryLongerWays() {
        if (low12(value) != 0 && (value & 0x1800) == 0x1000) {
            // Rounding up to 0x1800 leaves a low part that clears more than 12 bits.
            int correction = (int) (value & 0xfff) - 0x800;
            offer(then(plain(value - correction), ADDI, correction));
        }
        if (value > 0 && best.size() > 2) {
            offer(withLeadingZeros(value));
        }
        if (value < 0 && best.size() > 3) {
            offer(then(withLeadingZeros(~value), XORI, -1));
        }
        if (best.size() > 2 && isa.has(Extension.ZBS)) {
            trySingleBits(value & LOW_31_BITS, BSETI);
        }
        if (best.size() > 2 && isa.has(Extension.ZBS)) {
            trySingleBits(value | ~LOW_31_BITS, BCLRI);
        }
        if (best.size() > 2 && isa.has(Extension.ZBA)) {
            tryMultiples();
        }
        if (best.size() > 2 && isa.has(Extension.ZBB)) {
            tryRotation();
        }
    }

    /// Builds a positive constant at the top of the register and shifts it down.
    private List<Step> withLeadingZeros(long constant) {
        int zeros = Long.numberOfLeadingZeros(constant);
        long shifted = constant << zeros;
        List<Step> steps = then(plain(shifted | ((1L << zeros) - 1)), SRLI, zeros);
        steps = shorter(steps, then(plain(shifted), SRLI, zeros));
        if (zeros == 32 && isa.has(Extension.ZBA)) {
            steps = shorter(steps, then(plain(constant | UPPER_HALF), ADD_UW, 0));
        }
        return steps;
    }

    /// Builds `word`, then changes one by one the bits in which the value differs.
    private void trySingleBits(long word, Insn change) {
        List<Step> steps = word == 0 ? new ArrayList<>() : plain(word);
        for (long bits = value ^ word; bits != 0; bits &= bits - 1) {
            steps.add(new Step(change, Long.numberOfTrailingZeros(bits)));
        }
        offer(steps);
        if (change == BSETI && startsWithShiftedOne()) {
            best.removeFirst();
            best.set(0, new Step(BSETI, best.getFirst().imm));
        }
    }

    private boolean startsWithShiftedOne() {
        return best.get(0).insn == ADDI && best.get(0).imm == 1 && best.get(1).insn == SLLI;
    }

    private void tryMultiples() {
        int low = low12(value);
        if (!offerMultiple(value, 0)) {
            offerMultiple(value - low, low);
        }
    }

    /// Offers a word times 3, 5 or 9, plus `addend`, if `product` is such a multiple.
    private boolean offerMultiple(long product, int addend) {
        for (int i = 0; i < SHIFT_ADDS.length; i++) {
            int factor = (2 << i) + 1;
            if (product % factor == 0 && isSigned(product / factor, 32)) {
                List<Step> steps = then(plain(product / factor), SHIFT_ADDS[i], 0);
                offer(addend == 0 ? steps : then(steps, ADDI, addend));
                return true;
            }
        }
        return false;
    }

    /// A value with more than 52 ones in a row is a small negative number, rotated.
    private void tryRotation() {
        int leading = Long.numberOfLeadingZeros(~value);
        int trailing = Long.numberOfTrailingZeros(~value);
        int aboveMiddle = Integer.numberOfTrailingZeros(~(int) (value >>> 32));
        int belowMiddle = Integer.numberOfLeadingZeros(~(int) value);
        int rotation = 0;
        if (trailing > 0 && leading + trailing > 52) {
            rotation = 64 - trailing;
        } else if (aboveMiddle < 32 && aboveMiddle + belowMiddle > 52) {
            rotation = 32 - aboveMiddle;
        }
        if (rotation != 0) {
            best = then(plain(Long.rotateLeft(value, rotation)), RORI, rotation);
        }
    }

    private void offer(List<Step> steps) {
        best = shorter(best, steps);
    }

    private static List<Step> shorter(List<Step> first, List<Step> second) {
        return second.size() < first.size() ? second : first;
    }

    private static List<Step> then(List<Step> steps, Insn insn, int imm) {
        steps.add(new Step(insn, imm));
        return steps;
    }

    private static int low12(long constant) {
        return (int) constant << 20 >> 20;
    }

    private static boolean isSigned(long constant, int width) {
        return constant << (Long.SIZE - width) >> (Long.SIZE - width) == constant;
    }
}

package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A value in a loop as `variable * scale * factor + terms + offset`, where only the induction
/// variable changes. Two are equal if they differ in their offset alone.
final class Affine {
    /// A sum with more terms than this is not followed further.
    private static final int MAX_TERMS = 4;

    /// A phi of the loop's header, or [Body#NONE] for an invariant.
    final int variable;

    final long scale;

    /// An invariant value, or [Body#NONE] for 1.
    final int factor;

    /// Pairs of an invariant value and its coefficient, by ascending value.
    private final long[] terms;

    final long offset;

    private Affine(int variable, long scale, int factor, long[] terms, long offset) {
        this.variable = variable;
        this.scale = scale;
        this.factor = factor;
        this.terms = terms;
        this.offset = offset;
    }

    static Affine ofVariable(int phi) {
        return new Affine(phi, 1, NONE, new long[0], 0);
    }

    /// `value + offset`, or without a value, the offset alone.
    static Affine ofInvariant(int value, long offset) {
        return new Affine(
                NONE, 0, NONE, value == NONE ? new long[0] : new long[] {value, 1}, offset);
    }

    int termCount() {
        return terms.length / 2;
    }

    int term(int index) {
        return (int) terms[2 * index];
    }

    long coefficient(int index) {
        return terms[2 * index + 1];
    }

    boolean isScaled() {
        return scale != 1 || factor != NONE;
    }

    /// Whether it is the variable, plus a constant.
    boolean isPlain() {
        return !isScaled() && terms.length == 0;
    }

    /// The sum, if it has this form.
    @Nullable Affine plus(Affine other) {
        Affine varying = variable == NONE ? other : this;
        if (variable != NONE
                && other.variable != NONE
                && (variable != other.variable || factor != other.factor)) {
            return null;
        }
        var merged = new long[terms.length + other.terms.length];
        int length = 0;
        for (int i = 0, j = 0; i < termCount() || j < other.termCount(); length += 2) {
            int mine = i < termCount() ? term(i) : Integer.MAX_VALUE;
            int theirs = j < other.termCount() ? other.term(j) : Integer.MAX_VALUE;
            merged[length] = Math.min(mine, theirs);
            merged[length + 1] =
                    (mine <= theirs ? coefficient(i++) : 0)
                            + (theirs <= mine ? other.coefficient(j++) : 0);
        }
        return length > 2 * MAX_TERMS
                ? null
                : new Affine(
                        varying.variable,
                        scale + other.scale,
                        varying.factor,
                        Arrays.copyOf(merged, length),
                        offset + other.offset);
    }

    Affine times(long number) {
        long[] scaled = terms.clone();
        for (int i = 1; i < scaled.length; i += 2) {
            scaled[i] *= number;
        }
        return new Affine(variable, scale * number, factor, scaled, offset * number);
    }

    /// The product with an invariant value, if it has this form.
    @Nullable Affine timesValue(int invariant) {
        if (factor != NONE || terms.length > 0) {
            return null;
        }
        return new Affine(
                variable,
                scale,
                invariant,
                offset == 0 ? terms : new long[] {invariant, offset},
                0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Affine that
                && variable == that.variable
                && scale == that.scale
                && factor == that.factor
                && Arrays.equals(terms, that.terms);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * variable + Long.hashCode(scale)) + Arrays.hashCode(terms);
    }
}

package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import org.jspecify.annotations.Nullable;

/// Joins tests of one integer against constants: `x >= 'a' && x <= 'z'` is `x - 'a' <u 26`.
final class Spans extends Editor {
    /// The test that `value` is from `low` to `low + extent`, counting round the ends of its type.
    record Span(int value, long low, long extent) {}

    Spans(Routine routine) {
        super(routine);
    }

    /// Where `test` gives `outcome`; null if it has another form, or cannot go both ways.
    @Nullable Span of(int test, boolean outcome) {
        if (!isWithConstant(test, Op.ICMP) || !isNumber(left(test))) {
            return null;
        }
        int value = left(test);
        Range all = Range.all(bits(value));
        Predicate predicate = outcome ? body.predicate(test) : body.predicate(test).inverse();
        long bound = body.signedValue(right(test));
        long bottom = predicate.isSigned() ? all.least() : 0;
        long low =
                switch (predicate) {
                    case EQ, SGE, UGE -> bound;
                    case NE, SGT, UGT -> bound + 1;
                    default -> bottom;
                };
        long high =
                switch (predicate) {
                    case EQ, SLE, ULE -> bound;
                    case NE, SLT, ULT -> bound - 1;
                    default -> bottom - 1;
                };
        long extent = (high - low) & all.highest();
        if (extent == all.highest()) {
            return null;
        }
        return isWithConstant(value, Op.ADD)
                ? new Span(left(value), low - body.signedValue(right(value)), extent)
                : new Span(value, low, extent);
    }

    /// Null unless the two touch, and so make one span.
    @Nullable Span union(@Nullable Span first, @Nullable Span second) {
        if (first == null || second == null || first.value != second.value) {
            return null;
        }
        Span joined = extend(first, second);
        return joined != null ? joined : extend(second, first);
    }

    private @Nullable Span extend(Span first, Span second) {
        long all = Masks.low(bits(first.value));
        long gap = (second.low - first.low) & all;
        if (Range.isBelow(first.extent + 1, gap)) {
            return null;
        }
        long end = Range.isBelow(all - gap, second.extent) ? all : gap + second.extent;
        return new Span(
                first.value, first.low, Range.isBelow(end, first.extent) ? first.extent : end);
    }

    /// Adds before `before` the test for being in `span`, or if not `inside`, out of it.
    int test(Span span, boolean inside, int before) {
        builder.before(before);
        int bits = bits(span.value);
        if (span.extent == Masks.low(bits)) {
            return body.bool(inside);
        } else if (span.extent == 0) {
            return builder.compareTo(inside ? Predicate.EQ : Predicate.NE, span.value, span.low);
        }
        long all = Masks.low(bits);
        long least = Range.all(bits).least();
        long next = span.low + span.extent + 1;
        Predicate below = Predicate.ULT;
        if (((span.low ^ least) & all) == 0) {
            return builder.compareTo(inside ? Predicate.SLT : Predicate.SGE, span.value, next);
        } else if (((next ^ least) & all) == 0) {
            return builder.compareTo(inside ? Predicate.SGE : Predicate.SLT, span.value, span.low);
        } else if (span.extent > all >>> 1 || span.extent < 0) {
            // The rest is the shorter, and so has the smaller constants.
            return test(new Span(span.value, next, all - span.extent - 1), !inside, before);
        }
        return builder.compareTo(
                inside ? below : below.inverse(), plus(span.value, -span.low), span.extent + 1);
    }

    /// One test for the `or` of two, or else for their `and`; or `NONE`.
    int combine(int first, int second, boolean either, int before) {
        Span span = union(of(first, either), of(second, either));
        return span == null ? NONE : test(span, either, before);
    }
}

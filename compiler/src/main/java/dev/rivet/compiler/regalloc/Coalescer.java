package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Joins the two sides of a copy into one value when they never live at once, and deletes the copy.
/// The most frequent copies go first. Splitting can undo a join that turns out to be costly.
final class Coalescer {
    private final Numbering numbering;
    private final Code code;
    private final @Nullable Interval[] intervals;

    /// For a register that was joined to another, that one; otherwise 0.
    private final int[] leaders;

    /// The positions of calls such as `setjmp`.
    private final List<Integer> secondReturns = new ArrayList<>();

    private Coalescer(Numbering numbering, @Nullable Interval[] intervals) {
        this.numbering = numbering;
        this.intervals = intervals;
        code = numbering.code;
        leaders = new int[intervals.length];
    }

    /// Returns the values that remain. `intervals` is indexed by register, and is used up.
    static List<Interval> run(Numbering numbering, @Nullable Interval[] intervals) {
        var coalescer = new Coalescer(numbering, intervals);
        for (long copy : coalescer.copiesByCost()) {
            coalescer.join((int) copy);
        }
        return coalescer.values();
    }

    /// The positions of the copies between virtual registers, in the low half of each key.
    private long[] copiesByCost() {
        var keys = new long[numbering.limit / 2];
        int count = 0;
        for (int position = 0; position < numbering.limit; position += 2) {
            int i = numbering.instructionAt(position);
            if (i == Code.END) {
                continue;
            }
            Op op = code.op(i);
            if (op == Op.COPY && Reg.isVirtual(code.rd(i)) && Reg.isVirtual(code.rs1(i))) {
                int cost = Float.floatToRawIntBits(numbering.weightAt(position));
                keys[count++] = (long) -cost << Integer.SIZE | position;
            } else if (op.isCall() && code.call(i).returnsTwice()) {
                secondReturns.add(position + 1);
            }
        }
        keys = Arrays.copyOf(keys, count);
        Arrays.sort(keys);
        return keys;
    }

    private void join(int position) {
        int copy = numbering.instructionAt(position);
        int kept = leader(code.rd(copy));
        int dropped = leader(code.rs1(copy));
        if (kept != dropped) {
            if (!canJoin(interval(kept), interval(dropped))) {
                return;
            }
            if (interval(kept).mentionCount < interval(dropped).mentionCount) {
                int larger = dropped;
                dropped = kept;
                kept = larger;
            }
            interval(kept).absorb(interval(dropped));
            intervals[dropped] = null;
            leaders[dropped] = kept;
        }
        numbering.delete(position);
    }

    private boolean canJoin(Interval a, Interval b) {
        return a.regClass.meets(b.regClass)
                && isConfined(a) == isConfined(b)
                && !isApart(a)
                && !isApart(b)
                && !a.overlaps(b);
    }

    /// A mask that must be in v0 would hold a whole joined value there, where others must go too.
    private static boolean isConfined(Interval interval) {
        return interval.regClass.isVector() && Integer.bitCount(interval.regClass.allowed()) == 1;
    }

    /// A value that lives across `setjmp` is needed again after it seems dead, so nothing else may
    /// take its stack slot.
    private boolean isApart(Interval interval) {
        for (int k = 0; k < secondReturns.size(); k++) {
            if (interval.covers(secondReturns.get(k))) {
                return true;
            }
        }
        return interval.isPinned;
    }

    private Interval interval(int reg) {
        return Objects.requireNonNull(intervals[reg]);
    }

    private int leader(int reg) {
        int leader = reg;
        while (leaders[leader] != 0) {
            leader = leaders[leader];
        }
        return leader;
    }

    private List<Interval> values() {
        List<Interval> values = new ArrayList<>(intervals.length - Reg.UNITS);
        var hasGrown = new boolean[intervals.length];
        for (int reg = Reg.UNITS; reg < intervals.length; reg++) {
            hasGrown[leaders[reg]] = true;
        }
        for (int reg = Reg.UNITS; reg < intervals.length; reg++) {
            Interval value = intervals[reg];
            if (value != null) {
                if (hasGrown[reg]) {
                    tidyMentions(value);
                }
                values.add(value);
            }
        }
        return values;
    }

    /// Sorts the mentions, and drops those in deleted copies.
    private void tidyMentions(Interval value) {
        int count = 0;
        for (int k = 0; k < value.mentionCount; k++) {
            if (numbering.instruction(value.mentions[k]) != Code.END) {
                value.mentions[count++] = value.mentions[k];
            }
        }
        value.mentionCount = count;
        Arrays.sort(value.mentions, 0, count);
    }
}

package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.regalloc.Interval.Stage;
import java.util.ArrayList;
import java.util.List;

/// Cuts an interval down to runs of mentions within blocks, leaving the rest of it in memory.
final class Splitter {
    /// A longer run is cut in its middle half, so that cutting it again and again stays quick.
    private static final int LONG_RUN = 32;

    private final Numbering numbering;
    private final Occupancy occupancy;
    private final Prices prices;

    Splitter(Numbering numbering, Occupancy occupancy, Prices prices) {
        this.numbering = numbering;
        this.occupancy = occupancy;
        this.prices = prices;
    }

    /// One piece for the mentions in each block.
    List<Interval> splitBlocks(Interval interval) {
        return runs(interval, false);
    }

    /// Cuts an interval within one block: wherever no scratch register lasts from one mention to
    /// the next, or failing that, in its widest gap.
    List<Interval> splitLocal(Interval interval) {
        List<Interval> pieces = spill(interval);
        if (pieces.size() != 1 || !isTight(interval)) {
            return pieces;
        }
        int cut = widestGap(interval);
        return List.of(piece(interval, 0, cut), piece(interval, cut, interval.mentionCount));
    }

    /// One piece for each run of mentions that no call or block boundary interrupts.
    List<Interval> spill(Interval interval) {
        return runs(interval, true);
    }

    private List<Interval> runs(Interval interval, boolean endAtCalls) {
        List<Interval> pieces = new ArrayList<>();
        int first = 0;
        for (int k = 1; k <= interval.mentionCount; k++) {
            if (k == interval.mentionCount
                    || (endAtCalls
                            ? !continuesRun(interval, k)
                            : blockOf(interval, k) != blockOf(interval, k - 1))) {
                pieces.add(piece(interval, first, k));
                first = k;
            }
        }
        return pieces;
    }

    /// The cost of the loads and stores that [#spill] would lead to, or infinity if it would change
    /// nothing.
    float costInMemory(Interval interval) {
        float cost = 0;
        int runs = 0;
        boolean written = false;
        for (int k = 0; k < interval.mentionCount; k++) {
            int mention = interval.mentions[k];
            float weight = numbering.weightAt(numbering.position(mention));
            boolean isDef = numbering.isDef(mention);
            if (k == 0 || !continuesRun(interval, k)) {
                runs++;
                written = false;
                cost += isDef ? 0 : weight;
            }
            if (isDef && !written) {
                written = true;
                cost += interval.whole.isConstant ? 0 : weight;
            }
        }
        return runs == 1 && isTight(interval) ? Float.POSITIVE_INFINITY : cost;
    }

    /// Whether `interval`, which has mentions, starts at the first and ends at the last.
    boolean isTight(Interval interval) {
        int last = interval.mentions[interval.mentionCount - 1];
        int position = numbering.position(last);
        int end = numbering.isDef(last) ? Numbering.after(position) : position + 1;
        return interval.start() == numbering.position(interval.mentions[0])
                && interval.end() == end;
    }

    /// Whether some register that needs no saving is free of calls and fixed uses from mention `k -
    /// 1` to mention `k`.
    private boolean continuesRun(Interval interval, int k) {
        int from = numbering.position(interval.mentions[k - 1]);
        int to = numbering.position(interval.mentions[k]);
        if (Numbering.before(from) == Numbering.before(to)) {
            return true;
        } else if (blockOf(interval, k) != blockOf(interval, k - 1)) {
            return false;
        }
        for (int reg : prices.order(interval.regClass)) {
            if (!prices.mustSave(reg, interval.regClass.width())
                    && !occupancy.isClobbered(reg, from + 1, to)) {
                return true;
            }
        }
        return false;
    }

    /// The index of the mention that follows the longest stretch without one.
    private int widestGap(Interval interval) {
        int count = interval.mentionCount;
        int margin = count > LONG_RUN ? count / 4 : 0;
        int cut = widestGap(interval, 1 + margin, count - margin);
        return cut > 0 ? cut : widestGap(interval, 1, count);
    }

    private int widestGap(Interval interval, int from, int to) {
        int cut = 0;
        int widest = 0;
        for (int k = from; k < to; k++) {
            int gap =
                    Numbering.before(numbering.position(interval.mentions[k]))
                            - Numbering.before(numbering.position(interval.mentions[k - 1]));
            if (gap > widest) {
                widest = gap;
                cut = k;
            }
        }
        return cut;
    }

    private Block blockOf(Interval interval, int k) {
        return numbering.blockAt(numbering.position(interval.mentions[k]));
    }

    /// The least piece that holds the mentions `first` to `end - 1`, which are in one block.
    private Interval piece(Interval interval, int first, int end) {
        Interval piece = interval.newPiece(Stage.BLOCKS);
        int from = numbering.position(interval.mentions[first]);
        int to = from;
        for (int k = first; k < end; k++) {
            int mention = interval.mentions[k];
            int position = numbering.position(mention);
            piece.addMention(mention);
            if (numbering.isDef(mention)) {
                piece.addRange(from, to);
                from = position;
                to = Numbering.after(position);
            } else {
                to = position + 1;
            }
        }
        piece.addRange(from, to);
        return piece;
    }
}

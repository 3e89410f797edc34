package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.regalloc.Interval.Stage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Cuts an interval that spans blocks, so that the loads, stores and moves land in cold code. It
/// prices the spans of a [Region] for each register that could hold part of the value, and keeps
/// the cheapest. Each method returns no pieces if it finds nothing worth doing.
final class RegionSplitter {
    /// What is left after this many cuts is only cut within blocks.
    private static final int MOST_GENERATIONS = 3;

    /// Registers are tried until about this many spans have been priced, but at least a few.
    private static final int SPAN_BUDGET = 1000;

    private static final int LEAST_CANDIDATES = 2;
    private static final int MOST_CANDIDATES = 6;

    /// Pieces cut out around loops may still fail to find registers.
    private static final float LOOP_OPTIMISM = 2;

    private final MachineFunction function;
    private final Numbering numbering;
    private final Occupancy occupancy;
    private final Prices prices;
    private @Nullable Bundles bundles;
    private int[] nodeOf = {};

    /// The cost of storing the current value after each of its definitions, which makes any other
    /// store needless.
    private float storeAtDefs;

    /// The cost of the region that [#cheapest] last chose.
    private float bestCost;

    /// The register for which the current region's spans are priced and its nodes chosen.
    private int chosen = Reg.NONE;

    RegionSplitter(
            MachineFunction function, Numbering numbering, Occupancy occupancy, Prices prices) {
        this.function = function;
        this.numbering = numbering;
        this.occupancy = occupancy;
        this.prices = prices;
    }

    /// For an interval that no register is free for, and that costs `inMemory` otherwise.
    List<Interval> split(Interval interval, Hints hints, float inMemory) {
        Region region = regionOf(interval);
        int tries =
                Math.clamp(SPAN_BUDGET / region.spans.length, LEAST_CANDIDATES, MOST_CANDIDATES);
        int reg = cheapest(region, hints, inMemory, tries, false);
        if (chooseLoops(region) && LOOP_OPTIMISM * region.cost() < bestCost) {
            List<Interval> pieces = region.cut(true, Stage.NEW);
            age(pieces.getLast());
            return pieces;
        }
        return cut(region, reg, false);
    }

    /// For an interval that only a newly saved register is free for. Keeps it in a scratch register
    /// in hot code, and in memory elsewhere, if that costs less than `budget`. Failing that, and if
    /// `maySave`, puts off its move to the saved register until that is certain to be needed, so
    /// that the other paths need no frame.
    List<Interval> avoidSaving(Interval interval, Hints hints, float budget, boolean maySave) {
        Region region = regionOf(interval);
        int reg = cheapest(region, hints, budget, 1, false);
        if (reg != Reg.NONE || !maySave || function.subtarget.optSize()) {
            return cut(region, reg, false);
        }
        priceForMoves(region);
        return cut(region, cheapest(region, hints, region.costOutside(), 1, true), true);
    }

    private Region regionOf(Interval interval) {
        if (bundles == null) {
            bundles = new Bundles(numbering.blocks, function.blockLimit());
            nodeOf = new int[bundles.limit()];
        }
        storeAtDefs = interval.whole.isConstant ? 0 : numbering.defWeight(interval.whole);
        return new Region(interval, numbering, bundles, nodeOf);
    }

    private List<Interval> cut(Region region, int reg, boolean restInRegister) {
        if (reg == Reg.NONE) {
            return List.of();
        }
        if (reg != chosen) {
            choose(region, reg, restInRegister);
        }
        List<Interval> pieces = region.cut(false, Stage.NEW);
        for (Interval piece : pieces) {
            piece.hint = reg;
            age(piece);
        }
        pieces.getFirst().assigned = reg;
        return pieces;
    }

    private static void age(Interval piece) {
        if (++piece.generation > MOST_GENERATIONS) {
            piece.stage = Stage.BLOCKS;
        }
    }

    /// The register whose region costs least, and less than `limit`, or [Reg#NONE].
    private int cheapest(
            Region region, Hints hints, float limit, int tries, boolean restInRegister) {
        int[] order = prices.order(region.interval.regClass);
        int width = region.interval.regClass.width();
        float saveCost = prices.saveCost(region.interval);
        var ranks = new long[order.length];
        for (int k = 0; k < order.length; k++) {
            float bound =
                    leastCost(
                            region,
                            order[k],
                            prices.price(order[k], width, saveCost),
                            limit,
                            restInRegister);
            int rank = hints.gain(order[k]) > 0 ? k : k + Reg.BANK_SIZE;
            ranks[k] = (long) Float.floatToRawIntBits(bound) << Integer.SIZE | rank;
        }
        Arrays.sort(ranks);
        int best = Reg.NONE;
        bestCost = limit;

        for (int k = 0; k < Math.min(tries, ranks.length); k++) {
            if (Float.intBitsToFloat((int) (ranks[k] >> Integer.SIZE)) >= bestCost) {
                break;
            }
            int reg = order[(int) ranks[k] % Reg.BANK_SIZE];
            choose(region, reg, restInRegister);
            float cost = region.cost() + prices.price(reg, width, saveCost);
            if (cost < bestCost && !region.isEmpty()) {
                best = reg;
                bestCost = cost;
            }
        }
        return best;
    }

    /// What `reg` costs whatever the region: its `price`, and the blocks that mention the value.
    /// Stops counting at `limit`.
    private float leastCost(
            Region region, int reg, float price, float limit, boolean restInRegister) {
        float cost = price;
        for (int k = 0; k < region.mentioning.length && cost < limit; k++) {
            Span span = region.mentioning[k];
            price(region, span, reg, restInRegister);
            cost += span.leastCost();
        }
        return cost;
    }

    private void choose(Region region, int reg, boolean restInRegister) {
        for (Span span : region.spans) {
            price(region, span, reg, restInRegister);
        }
        region.shrink();
        chosen = reg;
    }

    private void price(Region region, Span span, int reg, boolean restInRegister) {
        int first = span.to;
        int last = span.from - 1;
        for (int unit = reg; unit < reg + region.interval.regClass.width(); unit++) {
            int taken = occupancy.firstTaken(unit, span.from, span.to);
            if (taken < span.to) {
                first = Math.min(first, taken);
                last = Math.max(last, occupancy.lastTaken(unit, taken, span.to));
            }
        }
        span.conflicts = first < span.to;
        span.leaveBy = Numbering.before(first);
        span.returnAt = Numbering.after(last);
        if (restInRegister) {
            priceMoves(region, span);
        } else {
            priceMemory(region, span, reg);
        }
    }

    /// Outside the region the value is in memory, and is loaded for its mentions.
    private void priceMemory(Region region, Span span, int reg) {
        float load = numbering.weight(span.block);
        float store = Span.lesser(load, storeAtDefs);
        if (!span.hasMentions()) {
            span.setCosts(0, store, load, span.conflicts ? store + load : 0);
            return;
        }
        float inner = 0;
        boolean writes = region.isDef(span.firstMention);
        for (int k = span.firstMention + 1; k < span.endMention; k++) {
            int from = region.position(k - 1) + 1;
            int to = region.position(k) + 1;
            if (span.conflicts && from < to && occupancy.firstTaken(reg, from, to) < to) {
                inner += inner == 0 ? load + store : load;
            }
            writes |= region.isDef(k);
        }
        float headOutside = region.isDef(span.firstMention) ? 0 : load;
        boolean headBlocked = span.conflicts && span.leaveBy <= region.position(span.firstMention);
        float headInside = headBlocked ? store + load : 0;
        boolean tailBlocked =
                span.conflicts && span.returnAt > region.position(span.endMention - 1);
        float tailInside = tailBlocked ? load : 0;
        // Leaving the register needs a store unless one has been made, or the value came by a load.
        float leave = span.out == Span.NO_NODE || inner > 0 ? 0 : store;
        float leaveLoaded = writes ? leave : 0;
        span.setCosts(
                inner + headOutside + leaveLoaded,
                inner + headInside + (headBlocked ? leaveLoaded : leave),
                inner + headOutside + tailInside + (tailBlocked ? leaveLoaded : 0),
                inner + headInside + tailInside + (tailBlocked && !headBlocked ? leave : 0));
    }

    private void priceForMoves(Region region) {
        for (Span span : region.spans) {
            span.conflicts = false;
            priceMoves(region, span);
        }
    }

    /// Outside the region the value is in a saved register, so only crossing the border costs.
    /// Defining it there costs as much: that takes a move, or brings the save forward.
    private void priceMoves(Region region, Span span) {
        float move = numbering.weight(span.block);
        float born =
                span.in == Span.NO_NODE && span.hasMentions() && region.isDef(span.firstMention)
                        ? move
                        : 0;
        if (span.conflicts) {
            span.setCosts(born, born + move, born + move, born + 2 * move);
        } else {
            span.setCosts(
                    born,
                    span.out == Span.NO_NODE ? 0 : move,
                    span.in == Span.NO_NODE ? 0 : move,
                    0);
        }
    }

    /// Makes the region the loops that lie one level inside the interval and mention the value, as
    /// if a register were free there. Returns whether there are any.
    private boolean chooseLoops(Region region) {
        chosen = Reg.NONE;
        var depths = new int[region.inside.length];
        int outer = Integer.MAX_VALUE;
        for (int node = 0; node < depths.length; node++) {
            depths[node] = region.depth(node);
            outer = Math.min(outer, depths[node]);
        }
        for (Span span : region.spans) {
            span.conflicts = false;
            priceMemory(region, span, Reg.NONE);
            if (span.block.loopDepth <= outer) {
                float load = numbering.weight(span.block);
                float store = Span.lesser(load, storeAtDefs);
                float own = span.neither;
                span.setCosts(own, own + store, own + load, own + store + load);
                span.conflicts = true;
                span.leaveBy = numbering.firstGap(span.block);
                span.returnAt = numbering.lastGap(span.block);
            }
        }
        for (int node = 0; node < depths.length; node++) {
            region.inside[node] = depths[node] > outer;
        }
        region.dropUselessParts();
        return !region.isEmpty();
    }
}

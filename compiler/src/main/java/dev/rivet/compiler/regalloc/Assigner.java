package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.regalloc.Interval.Stage;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/// Gives every mention of a virtual register a physical one.
///
/// Values that are copied to or from a fixed register try that one first. Then come the values that
/// span blocks, largest first, and last those within a block, in order, which packs them well. An
/// interval takes a free register if there is one, else evicts lighter intervals, else waits for
/// the others and is cut into pieces, the costliest first.
///
/// This ends because an interval only evicts lighter ones, its weight never changes, and cutting
/// leads to pieces that are smaller or at a later [Stage]. A minimal piece outweighs all others,
/// and among minimal ones, the fewer registers would do, the heavier.
final class Assigner {
    /// Keeps short intervals from having huge weights: about 25 instructions' worth of positions.
    private static final int SIZE_BIAS = 50;

    private static final float MINIMAL_WEIGHT = 1e30f;

    /// A constant needs no store, and making it again is quicker than a load.
    private static final float CONSTANT_DISCOUNT = 0.5f;

    /// Another value may share the cost of saving a register later.
    private static final float SHARED_PRICE = 0.6f;

    /// In the smallest code, prologues are shared as well.
    private static final float SMALL_CODE_PRICE = 0.2f;

    /// A save in code this cold is not worth the search for a region.
    private static final float TRIFLING_PRICE = 0.1f;

    /// Evicting more intervals than this for one is not worth finding out about.
    private static final int MOST_VICTIMS = 12;

    private final MachineFunction function;
    private final Numbering numbering;
    private final Occupancy occupancy;
    private final Prices prices;
    private final Hints hints;
    private final Splitter splitter;
    private final RegionSplitter regionSplitter;

    /// The interval of each mention.
    private final Interval[] owners;

    private final List<Interval> intervals;

    private final ArrayDeque<Interval> ready = new ArrayDeque<>();
    private final PriorityQueue<Interval> waiting = new PriorityQueue<>();
    private final List<Interval> victims = new ArrayList<>();

    /// The price of the register that [#findFree] last returned, less what its hints save.
    private float bestPrice;

    Assigner(MachineFunction function, Numbering numbering, List<Interval> values) {
        this.function = function;
        this.numbering = numbering;
        long units = Reg.INTEGER_UNITS;
        boolean vectors = false;
        for (Interval value : values) {
            units |= value.regClass.isFloat() ? Reg.FLOAT_UNITS : 0;
            vectors |= value.regClass.isVector();
        }
        occupancy = new Occupancy(numbering, units & Convention.allocatable(function), vectors);
        intervals = occupancy.intervals;
        prices = new Prices(function, numbering);
        owners = new Interval[numbering.mentionCount];
        hints = new Hints(function, numbering, owners);
        splitter = new Splitter(numbering, occupancy, prices);
        regionSplitter = new RegionSplitter(function, numbering, occupancy, prices);
        for (Interval value : values) {
            enter(value);
        }
    }

    /// Returns the interval of each mention, which has its register.
    Interval[] run() {
        int count = intervals.size();
        var keys = new long[count];
        for (int k = 0; k < count; k++) {
            Interval value = intervals.get(k);
            if (value.hasFixedCopy) {
                takeHint(value);
            }
            keys[k] = (long) (isLocal(value) ? value.start() : -value.size()) << Integer.SIZE | k;
        }
        Arrays.sort(keys);
        for (long key : keys) {
            Interval value = intervals.get((int) key);
            if (value.assigned == Reg.NONE && !value.isQueued) {
                place(value);
                placeReady();
            }
        }
        while (!waiting.isEmpty()) {
            Cancellation.check();
            place(waiting.remove());
            placeReady();
        }
        if (function.subtarget.optSize() && function.subtarget.has(Extension.ZCA)) {
            Recolourer.run(function, numbering, occupancy, prices, hints);
        }
        return owners;
    }

    private void placeReady() {
        while (!ready.isEmpty()) {
            place(ready.remove());
        }
    }

    private boolean isLocal(Interval interval) {
        Block block = numbering.blockAt(interval.start());
        return interval.start() > numbering.start(block) && interval.end() < numbering.end(block);
    }

    /// Records a new interval, and weighs it.
    private void enter(Interval interval) {
        intervals.add(interval);
        interval.id = intervals.size();
        float cost = 0;
        for (int k = 0; k < interval.mentionCount; k++) {
            int mention = interval.mentions[k];
            owners[mention] = interval;
            cost += numbering.weightAt(numbering.position(mention));
            interval.hasFixedCopy |= Hints.isFixedCopy(numbering, mention);
        }
        interval.spillCost = interval.whole.isConstant ? CONSTANT_DISCOUNT * cost : cost;
        boolean isBrief = interval.end() <= Numbering.after(interval.start());
        if (interval.isPinned
                || (isBrief && interval.mentionCount > 0 && splitter.isTight(interval))) {
            interval.stage = Stage.MINIMAL;
            int choices = prices.order(interval.regClass).length;
            interval.weight =
                    MINIMAL_WEIGHT * (Reg.BANK_SIZE * interval.regClass.width() + 1 - choices);
        } else {
            interval.weight = interval.spillCost / (float) (interval.size() + SIZE_BIAS);
        }
    }

    private void takeHint(Interval interval) {
        hints.collect(interval);
        int reg = findHinted(interval, Float.POSITIVE_INFINITY);
        if (reg != Reg.NONE && !prices.mustSave(reg, interval.regClass.width())) {
            assign(interval, reg);
        }
    }

    private void place(Interval interval) {
        hints.collect(interval);
        int reg = findFree(interval);
        boolean mayBeTooDear = bestPrice > 0 && interval.stage != Stage.MINIMAL;
        if (reg != Reg.NONE && !(mayBeTooDear && avoidSaving(interval))) {
            assign(interval, reg);
        } else if (reg == Reg.NONE && !evictFor(interval)) {
            giveWay(interval);
        }
    }

    private void assign(Interval interval, int reg) {
        occupancy.assign(interval, reg);
        if (prices.mustSave(reg, interval.regClass.width())) {
            prices.pay(reg, interval.regClass.width(), prices.saveCost(interval));
        }
    }

    /// The free register that costs least, or [Reg#NONE].
    private int findFree(Interval interval) {
        int best = hints.count() == 0 ? Reg.NONE : findHinted(interval, Float.NaN);
        if (best != Reg.NONE && bestPrice <= 0) {
            return best;
        }
        bestPrice = best == Reg.NONE ? Float.POSITIVE_INFINITY : bestPrice;
        int width = interval.regClass.width();
        float saveCost = Float.NaN;
        for (int reg : prices.order(interval.regClass)) {
            float price = 0;
            if (prices.mustSave(reg, width)) {
                saveCost = Float.isNaN(saveCost) ? prices.saveCost(interval) : saveCost;
                price = prices.price(reg, width, saveCost);
            }
            if (price < bestPrice && occupancy.isFree(interval, reg)) {
                best = reg;
                bestPrice = price;
                if (price == 0) {
                    break;
                }
            }
        }
        return best;
    }

    /// The best free register among the hints. `knownSaveCost` is NaN if it is yet to be found.
    private int findHinted(Interval interval, float knownSaveCost) {
        int width = interval.regClass.width();
        float saveCost = knownSaveCost;
        int best = Reg.NONE;
        bestPrice = Float.POSITIVE_INFINITY;
        for (int k = 0; k < hints.count(); k++) {
            int reg = hints.reg(k);
            if (!prices.allows(interval.regClass, reg)) {
                continue;
            }
            float price = -hints.gain(reg);
            if (prices.mustSave(reg, width)) {
                saveCost = Float.isNaN(saveCost) ? prices.saveCost(interval) : saveCost;
                price += prices.price(reg, width, saveCost);
            }
            if (price < bestPrice && occupancy.isFree(interval, reg)) {
                best = reg;
                bestPrice = price;
            }
        }
        return best;
    }

    /// Cuts `interval` up if that is cheaper than saving one more register for it.
    private boolean avoidSaving(Interval interval) {
        if (!function.subtarget.optimizes()) {
            return false;
        }
        float budget = (function.subtarget.minSize() ? SMALL_CODE_PRICE : SHARED_PRICE) * bestPrice;
        for (int k = 0; interval.hasFixedCopy && k < interval.mentionCount; k++) {
            int mention = interval.mentions[k];
            if (Hints.isFixedCopy(numbering, mention)) {
                budget += numbering.weightAt(numbering.position(mention));
            }
        }
        float inMemory = splitter.costInMemory(interval);
        List<Interval> pieces = List.of();
        if (interval.stage != Stage.BLOCKS && !isLocal(interval) && bestPrice > TRIFLING_PRICE) {
            pieces =
                    regionSplitter.avoidSaving(
                            interval, hints, Math.min(budget, inMemory), inMemory >= budget);
        }
        if (pieces.isEmpty() && inMemory >= budget) {
            return false;
        }
        enqueue(pieces.isEmpty() ? splitter.spill(interval) : pieces);
        return true;
    }

    private boolean evictFor(Interval interval) {
        int best = Reg.NONE;
        float bestCost = interval.weight;
        int most = interval.stage == Stage.MINIMAL ? Integer.MAX_VALUE : MOST_VICTIMS;
        for (int reg : prices.order(interval.regClass)) {
            float cost = occupancy.findVictims(interval, reg, bestCost, most, victims);
            if (cost < bestCost) {
                best = reg;
                bestCost = cost;
            }
        }
        if (best == Reg.NONE) {
            return false;
        }
        occupancy.findVictims(interval, best, interval.weight, most, victims);
        for (Interval victim : victims) {
            occupancy.release(victim);
            victim.isQueued = true;
            ready.add(victim);
        }
        assign(interval, best);
        return true;
    }

    /// Moves an interval that found no register on to its next stage.
    private void giveWay(Interval interval) {
        if (interval.stage == Stage.MINIMAL) {
            throw outOfRegisters(interval);
        } else if (interval.stage == Stage.NEW) {
            interval.stage = Stage.REGIONS;
            interval.isQueued = true;
            waiting.add(interval);
            return;
        }
        List<Interval> pieces = List.of();
        if (interval.stage == Stage.REGIONS
                && function.subtarget.optimizes()
                && !isLocal(interval)) {
            pieces = regionSplitter.split(interval, hints, splitter.costInMemory(interval));
        }
        if (pieces.isEmpty()) {
            pieces =
                    isLocal(interval)
                            ? splitter.splitLocal(interval)
                            : splitter.splitBlocks(interval);
        }
        enqueue(pieces);
    }

    /// A piece that comes with a register takes it at once. One without mentions stays in memory.
    private void enqueue(List<Interval> pieces) {
        for (Interval piece : pieces) {
            enter(piece);
            if (piece.assigned != Reg.NONE) {
                assign(piece, piece.assigned);
            } else if (piece.mentionCount > 0) {
                ready.add(piece);
            }
        }
    }

    private RivetException outOfRegisters(Interval interval) {
        Code code = numbering.code;
        int i = numbering.instruction(interval.mentions[0]);
        if (code.op(i) == Op.ASM || code.op(i) == Op.ASM_GOTO) {
            return new RivetException(
                    code.asm(i).location(),
                    "inline assembly needs more registers than there are",
                    "give it fewer operands or clobbers");
        }
        return function.error(
                "too few registers are left to compile '" + function.name + "'",
                "reserve fewer with -ffixed-xN");
    }
}

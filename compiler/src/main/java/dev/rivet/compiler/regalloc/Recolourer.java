package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Compression;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Improves a finished assignment for size. An interval moves to a register that lets more of its
/// instructions compress, or removes a copy, and those in its way move to free ones; the change is
/// undone unless it saves bytes over all.
final class Recolourer {
    private static final int MOST_VICTIMS = 24;
    private static final int ROUNDS = 2;

    // A huge interval does not make way for each small one in turn, which would take quadratic
    // time.
    private static final int SMALL_WORK = 16_384;
    private static final int LARGEST_RATIO = 8;
    private static final int POSITIONS_PER_MENTION = 32;

    private static final int COPY_BYTES = 2;

    private final Occupancy occupancy;
    private final Prices prices;
    private final Hints hints;
    private final List<Interval> victims = new ArrayList<>();

    /// By interval id, the bytes that it saves in a register among 8 to 15.
    private final float[] gains;

    /// The units that some interval has, and so are saved already if they need to be.
    private long used;

    private Recolourer(
            MachineFunction function,
            Numbering numbering,
            Occupancy occupancy,
            Prices prices,
            Hints hints) {

        this.occupancy = occupancy;
        this.prices = prices;
        this.hints = hints;

        gains = new float[occupancy.intervals.size() + 1];
        var compression = new Compression(function);
        for (Interval interval : occupancy.intervals) {
            if (Reg.isScalar(interval.assigned)) {
                used |= Reg.units(interval.assigned, interval.regClass.width());
                for (int k = 0; k < interval.mentionCount; k++) {
                    gains[interval.id] +=
                            compression.gainIfCompressible(
                                    numbering.instruction(interval.mentions[k]));
                }
            }
        }
    }

    static void run(
            MachineFunction function,
            Numbering numbering,
            Occupancy occupancy,
            Prices prices,
            Hints hints) {
        var recolourer = new Recolourer(function, numbering, occupancy, prices, hints);
        var keys = new long[occupancy.intervals.size()];
        for (int k = 0; k < keys.length; k++) {
            keys[k] = (long) -Float.floatToRawIntBits(recolourer.gains[k + 1]) << Integer.SIZE | k;
        }
        Arrays.sort(keys);
        for (int round = 0; round < ROUNDS; round++) {
            for (long key : keys) {
                Interval interval = occupancy.intervals.get((int) key);
                if (Reg.isScalar(interval.assigned) && interval.regClass.width() == 1) {
                    recolourer.improve(interval);
                }
            }
        }
    }

    /// The bytes that `interval`, whose hints have been collected, saves in `reg`.
    private float saving(Interval interval, int reg) {
        return (Reg.isCompressible(reg) ? gains[interval.id] : 0) + COPY_BYTES * hints.gain(reg);
    }

    private boolean isOpen(int reg) {
        return (used & Reg.bit(reg)) != 0 || !prices.mustSave(reg, 1);
    }

    private void improve(Interval interval) {
        hints.collect(interval);
        for (int reg : prices.order(interval.regClass)) {
            float gain = saving(interval, reg) - saving(interval, interval.assigned);
            if (gain > 0
                    && isOpen(reg)
                    && occupancy.findVictims(
                                    interval, reg, Float.POSITIVE_INFINITY, MOST_VICTIMS, victims)
                            < Float.POSITIVE_INFINITY) {
                tryMove(interval, reg);
                hints.collect(interval);
            }
        }
    }

    private void tryMove(Interval interval, int reg) {
        for (Interval victim : victims) {
            if (victim.regClass.width() != 1
                    || work(victim) > Math.max(SMALL_WORK, LARGEST_RATIO * work(interval))) {
                return;
            }
        }
        int old = interval.assigned;
        // Taking intervals out and putting them back one by one counts each shared copy once.
        float gain = -release(interval);
        for (Interval victim : victims) {
            gain -= release(victim);
        }
        hints.collect(interval);
        gain += saving(interval, reg);
        occupancy.assign(interval, reg);
        for (int k = 0; k < victims.size() && gain != Float.NEGATIVE_INFINITY; k++) {
            gain += placeAnywhere(victims.get(k));
        }
        if (gain <= 0) {
            undo(interval, old, reg);
        }
    }

    /// How long it takes to move `interval`, in positions.
    private static long work(Interval interval) {
        return interval.size() + (long) POSITIONS_PER_MENTION * interval.mentionCount;
    }

    private float release(Interval interval) {
        int reg = interval.assigned;
        occupancy.release(interval);
        hints.collect(interval);
        return saving(interval, reg);
    }

    /// Returns what the best free register saves, or minus infinity if none is free.
    private float placeAnywhere(Interval interval) {
        hints.collect(interval);
        int best = Reg.NONE;
        float bestSaving = Float.NEGATIVE_INFINITY;
        for (int reg : prices.order(interval.regClass)) {
            if (saving(interval, reg) > bestSaving
                    && isOpen(reg)
                    && occupancy.isFree(interval, reg)) {
                best = reg;
                bestSaving = saving(interval, reg);
            }
        }
        if (best != Reg.NONE) {
            occupancy.assign(interval, best);
        }
        return bestSaving;
    }

    private void undo(Interval interval, int old, int reg) {
        occupancy.release(interval);
        for (Interval victim : victims) {
            if (victim.assigned != Reg.NONE) {
                occupancy.release(victim);
            }
        }
        occupancy.assign(interval, old);
        for (Interval victim : victims) {
            occupancy.assign(victim, reg);
        }
    }
}

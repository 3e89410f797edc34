package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// For each register unit, the positions at which it is taken, and by which interval.
final class Occupancy {
    /// The owner of a position at which the code itself names the unit, or a call clobbers it.
    private static final int FIXED = 0;

    private static final int WORD_SHIFT = 6;
    private static final long[] NO_WORDS = {};
    private static final int[] NO_OWNERS = {};

    /// Every interval, at its id less one.
    final List<Interval> intervals = new ArrayList<>();

    private final int limit;
    private final long[][] taken = new long[Reg.UNITS][];
    private final long[][] fixed = new long[Reg.UNITS][];

    /// Only eviction needs these, and most functions never come to that.
    private final int[][] owners = new int[Reg.UNITS][];

    private boolean knowsOwners;

    /// Tracks only the scalar units in `units`, and the vector ones if `vectors` is set.
    Occupancy(Numbering numbering, long units, boolean vectors) {
        limit = numbering.limit;
        int unitLimit = vectors ? Reg.UNITS : Long.SIZE - Long.numberOfLeadingZeros(units);
        Arrays.fill(owners, NO_OWNERS);
        Arrays.fill(taken, NO_WORDS);
        for (int unit = 0; unit < unitLimit; unit++) {
            if (unit >= Reg.V0 || (units >>> unit & 1) != 0) {
                taken[unit] = new long[(limit >> WORD_SHIFT) + 1];
            }
        }
        var writtenAt = new int[Reg.UNITS];
        for (Block block : numbering.blocks) {
            takeFixed(numbering, block, writtenAt, units, vectors ? -1 : 0);
        }
        for (int unit = 0; unit < unitLimit; unit++) {
            fixed[unit] = Arrays.copyOf(taken[unit], taken[unit].length);
        }
    }

    private void takeFixed(Numbering numbering, Block block, int[] writtenAt, long units, int v) {
        Code code = numbering.code;
        int start = numbering.start(block);
        for (int position = start + 2, end = numbering.end(block); position < end; position += 2) {
            int i = numbering.instructionAt(position);
            if (i == Code.END) {
                continue;
            }
            takeOperands(code, i, position, start, writtenAt);
            // Assembly may clobber a register before it has read its inputs.
            int from = code.op(i) == Op.ASM || code.op(i) == Op.ASM_GOTO ? position : position + 1;
            takeAll(code.clobbers(i) & units, 0, from, position + 2);
            takeAll(Integer.toUnsignedLong(code.vectorClobbers(i) & v), Reg.V0, from, position + 2);
        }
    }

    private void takeOperands(Code code, int i, int position, int blockStart, int[] writtenAt) {
        int end = code.endOperand(i);
        for (int o = code.firstOperand(i); o < end; o++) {
            int reg = code.reg(o);
            if (Reg.isPhysical(reg) && code.isUse(o)) {
                for (int unit = reg; unit < reg + code.width(o); unit++) {
                    flag(unit, Math.max(blockStart, writtenAt[unit]), position + 1, true);
                }
            }
        }
        for (int o = code.firstOperand(i); o < end; o++) {
            int reg = code.reg(o);
            if (Reg.isPhysical(reg) && code.isDef(o)) {
                int from = code.role(o) == Code.EARLY_DEF ? position : position + 1;
                for (int unit = reg; unit < reg + code.width(o); unit++) {
                    writtenAt[unit] = from;
                    flag(unit, from, position + 2, true);
                }
            }
        }
    }

    /// `from` and `to` lie within one instruction.
    private void takeAll(long units, int base, int from, int to) {
        long mask = ((1L << (to - from)) - 1) << from;
        for (long rest = units; rest != 0; rest &= rest - 1) {
            taken[base + Long.numberOfTrailingZeros(rest)][from >> WORD_SHIFT] |= mask;
        }
    }

    /// The first position in `[from, to)` at which `unit` is taken, or else `to`.
    int firstTaken(int unit, int from, int to) {
        return firstSet(taken[unit], from, to);
    }

    /// Whether a call or a fixed operand takes `unit` anywhere in `[from, to)`.
    boolean isClobbered(int unit, int from, int to) {
        return firstSet(fixed[unit], from, to) < to;
    }

    private static int firstSet(long[] words, int from, int to) {
        int index = from >> WORD_SHIFT;
        int lastIndex = (to - 1) >> WORD_SHIFT;
        long word = words[index] & -1L << from;
        while (word == 0) {
            if (++index > lastIndex) {
                return to;
            }
            word = words[index];
        }
        return Math.min(to, (index << WORD_SHIFT) + Long.numberOfTrailingZeros(word));
    }

    /// The last position in `[from, to)` at which `unit` is taken, or else `from - 1`.
    int lastTaken(int unit, int from, int to) {
        long[] words = taken[unit];
        int index = (to - 1) >> WORD_SHIFT;
        long word = words[index] & -1L >>> -to;
        while (word == 0) {
            if (--index < from >> WORD_SHIFT) {
                return from - 1;
            }
            word = words[index];
        }
        int found = (index << WORD_SHIFT) + Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
        return Math.max(from - 1, found);
    }

    /// Lists in `victims` the intervals that keep `interval` out of `reg`, and returns the weight
    /// of the heaviest. Gives up and returns `heaviestAllowed` on finding one that is no lighter, a
    /// fixed use, or more than `most`.
    float findVictims(
            Interval interval, int reg, float heaviestAllowed, int most, List<Interval> victims) {
        victims.clear();
        findOwners();
        float heaviest = 0;
        for (int unit = reg; unit < reg + interval.regClass.width(); unit++) {
            for (int k = 0; k < interval.boundCount; k += 2) {
                int to = interval.bounds[k + 1];
                int at = firstTaken(unit, interval.bounds[k], to);
                while (at < to) {
                    int owner = owners[unit].length == 0 ? FIXED : owners[unit][at];
                    Interval victim = owner == FIXED ? null : intervals.get(owner - 1);
                    if (victim == null
                            || victim.weight >= heaviestAllowed
                            || victims.size() > most) {
                        return heaviestAllowed;
                    } else if (!victims.contains(victim)) {
                        victims.add(victim);
                        heaviest = Math.max(heaviest, victim.weight);
                    }
                    at = victim.endOfRange(at);
                    at = at < to ? firstTaken(unit, at, to) : to;
                }
            }
        }
        return heaviest;
    }

    private void findOwners() {
        if (!knowsOwners) {
            knowsOwners = true;
            for (Interval interval : intervals) {
                if (interval.assigned != Reg.NONE) {
                    fill(interval, interval.id);
                }
            }
        }
    }

    boolean isFree(Interval interval, int reg) {
        int[] bounds = interval.bounds;
        for (int unit = reg, end = reg + interval.regClass.width(); unit < end; unit++) {
            for (int k = 0; k < interval.boundCount; k += 2) {
                if (firstTaken(unit, bounds[k], bounds[k + 1]) < bounds[k + 1]) {
                    return false;
                }
            }
        }
        return true;
    }

    void assign(Interval interval, int reg) {
        interval.assigned = reg;
        fill(interval, interval.id);
    }

    void release(Interval interval) {
        fill(interval, FIXED);
        interval.assigned = Reg.NONE;
    }

    private void fill(Interval interval, int owner) {
        int[] bounds = interval.bounds;
        int end = interval.assigned + interval.regClass.width();
        for (int unit = interval.assigned; unit < end; unit++) {
            if (knowsOwners && owners[unit].length == 0) {
                owners[unit] = new int[limit];
            }
            for (int k = 0; k < interval.boundCount; k += 2) {
                flag(unit, bounds[k], bounds[k + 1], owner != FIXED);
                if (knowsOwners) {
                    Arrays.fill(owners[unit], bounds[k], bounds[k + 1], owner);
                }
            }
        }
    }

    private void flag(int unit, int from, int to, boolean isTaken) {
        long[] words = taken[unit];
        if (words.length == 0) {
            return;
        }
        int lastIndex = (to - 1) >> WORD_SHIFT;
        long mask = -1L << from;
        for (int index = from >> WORD_SHIFT; index <= lastIndex; index++) {
            if (index == lastIndex) {
                mask &= -1L >>> -to;
            }
            words[index] = isTaken ? words[index] | mask : words[index] & ~mask;
            mask = -1L;
        }
    }
}

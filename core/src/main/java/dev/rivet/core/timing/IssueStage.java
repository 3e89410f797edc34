package dev.rivet.core.timing;

import dev.rivet.core.util.IntList;
import java.util.Arrays;

/// Issues instructions in order, as the issue width, the units and the order of write-back allow.
/// The caller knows when operands are ready.
///
/// Where several units could run an instruction they take turns, from the last that the model
/// declares to the first. A unit that works again before the others have had their turn sits out
/// the next round. llvm-mca shares work in the same way, which keeps the two in step.
public final class IssueStage {
    private final int width;
    private final boolean writesInOrder;
    private final long[] freeAt;
    private final long[] busy;
    private final Rota[] rotas;

    private long cycle;
    private int issued;
    private long lastWrite;
    private Stall stall = Stall.NONE;

    /// The turns within one set of interchangeable units.
    private static final class Rota {
        final int units;
        int waiting;
        int resting;

        Rota(int units) {
            this.units = units;
            waiting = units;
        }

        int choose(int free) {
            if ((free & waiting) == 0) {
                startRound();
                waiting = (free & waiting) == 0 ? units : waiting;
            }
            int unit = Integer.highestOneBit(free & waiting);
            waiting &= 2 * unit - 1;
            return unit;
        }

        void worked(int unit) {
            if (unit > waiting) {
                resting |= unit;
            } else if ((waiting &= ~unit) == 0) {
                startRound();
            }
        }

        private void startRound() {
            waiting = units & ~resting;
            resting = 0;
        }
    }

    IssueStage(ProcessorModel model) {
        width = model.core().issueWidth();
        writesInOrder = model.core().writesInOrder();
        freeAt = new long[model.core().units().size()];
        busy = new long[freeAt.length];
        rotas = new Rota[model.unitChoices.length];
        for (int r = 0; r < rotas.length; r++) {
            rotas[r] = new Rota(model.unitChoices[r]);
        }
    }

    void reset() {
        Arrays.fill(freeAt, 0);
        Arrays.fill(busy, 0);
        for (Rota rota : rotas) {
            rota.resting = 0;
            rota.startRound();
        }
        cycle = 0;
        issued = 0;
        lastWrite = 0;
    }

    /// Appends all that can affect later instructions, with times counted from the current cycle.
    void save(IntList numbers) {
        numbers.addAll(issued, remaining(lastWrite));
        for (long time : freeAt) {
            numbers.add(remaining(time));
        }
        for (Rota rota : rotas) {
            numbers.addAll(rota.waiting, rota.resting);
        }
    }

    /// Goes back to what [#save] wrote, as cycle 0, and returns how many numbers that was.
    int restore(int[] numbers) {
        int at = 0;
        cycle = 0;
        issued = numbers[at++];
        lastWrite = numbers[at++];
        for (int unit = 0; unit < freeAt.length; unit++) {
            freeAt[unit] = numbers[at++];
        }
        for (Rota rota : rotas) {
            rota.waiting = numbers[at++];
            rota.resting = numbers[at++];
        }
        return at;
    }

    /// The cycles from the current one until `time`, or 0 if that has passed.
    int remaining(long time) {
        return (int) Math.max(0, time - cycle);
    }

    /// The cycle of the last instruction, or the first after a redirection.
    public long cycle() {
        return cycle;
    }

    /// The first cycle in which anything can issue.
    public long now() {
        return issued == width ? cycle + 1 : cycle;
    }

    /// How many issue slots have gone by, used or not.
    public long slots() {
        return cycle * width + issued;
    }

    /// The cycle by which all that has issued has written its result.
    public long lastWrite() {
        return lastWrite;
    }

    /// For how many cycles a unit has worked.
    public long busy(int unit) {
        return busy[unit];
    }

    /// What held up the instruction that issued last.
    Stall stall() {
        return stall;
    }

    /// When an instruction would issue, were it the next one.
    long earliest(Timing timing, long operandsReady) {
        long ready = Math.max(now(), operandsReady);
        return Math.max(Math.max(ready, unitsReady(timing)), writeReady(timing));
    }

    /// Issues the next instruction, and returns its cycle.
    long issue(Timing timing, long operandsReady) {
        long at = earliest(timing, operandsReady);
        if (at == now()) {
            stall = Stall.NONE;
        } else if (at == operandsReady) {
            stall = Stall.OPERAND;
        } else {
            stall = at == unitsReady(timing) ? Stall.UNIT : Stall.WRITE_BACK;
        }
        issued = at == cycle ? issued + 1 : 1;
        cycle = at;
        for (int use = 0; use < timing.units.length; use++) {
            occupy(timing.units[use], timing.cycles[use]);
        }
        lastWrite = Math.max(lastWrite, at + timing.latency);
        return at;
    }

    void redirect(int bubbles) {
        cycle += 1 + bubbles;
        issued = 0;
    }

    private long writeReady(Timing timing) {
        return writesInOrder ? lastWrite - timing.latency : 0;
    }

    private long unitsReady(Timing timing) {
        long ready = 0;
        for (int units : timing.units) {
            long first = Long.MAX_VALUE;
            for (int rest = units; rest != 0; rest &= rest - 1) {
                first = Math.min(first, freeAt[Integer.numberOfTrailingZeros(rest)]);
            }
            ready = Math.max(ready, first);
        }
        return ready;
    }

    private void occupy(int units, int cycles) {
        int unit = units;
        for (Rota rota : rotas) {
            unit = rota.units == units ? rota.choose(free(units)) : unit;
        }
        for (Rota rota : rotas) {
            if ((rota.units & unit) != 0) {
                rota.worked(unit);
            }
        }
        int index = Integer.numberOfTrailingZeros(unit);
        freeAt[index] = cycle + cycles;
        busy[index] += cycles;
    }

    private int free(int units) {
        int free = 0;
        for (int rest = units; rest != 0; rest &= rest - 1) {
            if (freeAt[Integer.numberOfTrailingZeros(rest)] <= cycle) {
                free |= Integer.lowestOneBit(rest);
            }
        }
        return free;
    }
}

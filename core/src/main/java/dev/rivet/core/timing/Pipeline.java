package dev.rivet.core.timing;

import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Times a stream of instructions: an [IssueStage], and when each register's value is ready.
public final class Pipeline {
    private final ProcessorModel model;
    private final IssueStage stage;

    /// By register: when the instruction that last wrote it issued, and what its timing was.
    private final long[] writtenAt;

    private final Timing[] writers;
    private @Nullable Operation unfused;
    private Stall stall = Stall.NONE;

    /// All of a pipeline that can affect later instructions. Equal snapshots time them alike.
    public static final class Snapshot {
        private final int[] numbers;
        private final Timing[] writers;
        private final @Nullable Operation unfused;

        private Snapshot(int[] numbers, Timing[] writers, @Nullable Operation unfused) {
            this.numbers = numbers;
            this.writers = writers;
            this.unfused = unfused;
        }

        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Snapshot other
                    && Arrays.equals(numbers, other.numbers)
                    && Arrays.equals(writers, other.writers)
                    && Objects.equals(unfused, other.unfused);
        }

        @Override
        public int hashCode() {
            int hash = 31 * Arrays.hashCode(numbers) + Arrays.hashCode(writers);
            return 31 * hash + Objects.hashCode(unfused);
        }
    }

    public Pipeline(ProcessorModel model) {
        this(model, Operation.REGISTERS);
    }

    /// For operations whose registers are all numbered below `registers`.
    public Pipeline(ProcessorModel model, int registers) {
        this.model = model;
        stage = new IssueStage(model);
        writtenAt = new long[registers];
        writers = new Timing[registers];
        reset();
    }

    /// Empties the pipeline, and goes back to cycle 0.
    public void reset() {
        stage.reset();
        unfused = null;
        Arrays.fill(writers, Timing.UNKNOWN);
        Arrays.fill(writtenAt, -Timing.UNKNOWN.latency);
    }

    public Snapshot snapshot() {
        var numbers = new IntList();
        var unfinished = new ArrayList<Timing>();
        stage.save(numbers);
        for (int r = 0; r < writers.length; r++) {
            int remaining = stage.remaining(writtenAt[r] + writers[r].latency);
            if (remaining > 0) {
                numbers.addAll(r, remaining);
                unfinished.add(writers[r]);
            }
        }
        return new Snapshot(numbers.toArray(), unfinished.toArray(new Timing[0]), unfused);
    }

    /// Goes on from `snapshot`, whose current cycle becomes cycle 0.
    public void restore(Snapshot snapshot) {
        reset();
        unfused = snapshot.unfused;
        int at = stage.restore(snapshot.numbers);
        for (Timing writer : snapshot.writers) {
            int register = snapshot.numbers[at++];
            writers[register] = writer;
            writtenAt[register] = (long) snapshot.numbers[at++] - writer.latency;
        }
    }

    /// Ends the current cycle, and lets nothing issue for `bubbles` more.
    public void redirect(int bubbles) {
        stage.redirect(bubbles);
        unfused = null;
    }

    public IssueStage stage() {
        return stage;
    }

    /// What held up the instruction that issued last.
    public Stall stall() {
        return stall;
    }

    /// When an instruction would issue, were it the next one.
    public long earliest(Operation operation, Timing timing) {
        return stage.earliest(timing, operandsReady(operation, timing));
    }

    /// Issues the next instruction, and returns its cycle.
    public long issue(Operation operation, Timing timing) {
        long cycle;
        if (unfused != null && operation.fusesWith(unfused, model)) {
            unfused = null;
            stall = Stall.NONE;
            writers[operation.results[0]] = Timing.UNKNOWN;
            cycle = Math.max(stage.cycle(), operandsReady(operation, timing) - 1);
        } else {
            unfused = model.startsFusion(operation.insn) ? operation : null;
            cycle = stage.issue(timing, operandsReady(operation, timing));
            stall = stage.stall();
        }
        for (int register : operation.results) {
            writtenAt[register] = cycle;
            writers[register] = timing;
        }
        return cycle;
    }

    private long operandsReady(Operation operation, Timing timing) {
        long ready = 0;
        for (int r : operation.values) {
            ready = Math.max(ready, writtenAt[r] + writers[r].latencyTo(timing, false));
        }
        for (int r : operation.addresses) {
            ready = Math.max(ready, writtenAt[r] + writers[r].latency);
        }
        return ready;
    }
}

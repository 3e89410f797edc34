package dev.rivet.core.timing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Times a stream of instructions: an [IssueStage], and when each register's value is ready.
public final class Pipeline {
    private final ProcessorModel model;
    private final IssueStage stage;

    /// By register: when the instruction that last wrote it issued, and what its timing was.
    private final long[] writtenAt;

    private final Timing[] writers;
    private @Nullable Operation unfused;
    private long lastIssue;
    private Stall stall = Stall.NONE;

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
        if (unfused != null && operation.fusesWith(unfused, model)) {
            unfused = null;
            stall = Stall.NONE;
            writers[operation.results[0]] = Timing.UNKNOWN;
            lastIssue = Math.max(lastIssue, operandsReady(operation, timing) - 1);
        } else {
            unfused = operation;
            lastIssue = stage.issue(timing, operandsReady(operation, timing));
            stall = stage.stall();
        }
        for (int register : operation.results) {
            writtenAt[register] = lastIssue;
            writers[register] = timing;
        }
        return lastIssue;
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

package dev.rivet.assembler.mca;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.timing.IssueStage;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.Pipeline;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Stall;
import dev.rivet.core.timing.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// The result of running a region's instructions over and over, with no branch taken and every
/// access a hit.
public final class Analysis {
    public static final int USUAL_ITERATIONS = 100;
    public static final int USUAL_CALL_LATENCY = 100;

    /// How many of the first instructions have their cycles kept, for a timeline.
    private static final int REMEMBERED = 10_000;

    /// @param due when it would have issued had nothing held it up
    record Issue(int line, long due, long cycle) {}

    final Region region;
    final ProcessorModel model;
    final int iterations;
    final List<Timing> timings = new ArrayList<>();
    final List<Issue> issues = new ArrayList<>();

    /// By line, over all iterations: the cycles that it waited for each reason, and that it kept
    /// each unit busy.
    final long[][] stalls;

    final long[][] pressure;

    private final List<Operation> operations = new ArrayList<>();
    private final Pipeline pipeline;

    /// @param callLatency the cycles that a call is taken to last
    public Analysis(Region region, ProcessorModel model, int iterations, int callLatency) {
        this.region = region;
        this.model = model;
        this.iterations = iterations;
        pipeline = new Pipeline(model);
        stalls = new long[region.lines().size()][Stall.values().length];
        pressure = new long[region.lines().size()][model.core().units().size()];
        for (Region.Line line : region.lines()) {
            operations.add(new Operation(line.instruction(), line.isa()));
            Timing timing = operations.getLast().timing(model, line.vtype(), ProcessorModel.VLMAX);
            timings.add(isCall(line.instruction()) ? timing.withLatency(callLatency) : timing);
        }
        for (int iteration = 0; iteration < iterations; iteration++) {
            Cancellation.check();
            for (int line = 0; line < timings.size(); line++) {
                issue(line);
            }
        }
    }

    private static boolean isCall(Instruction instruction) {
        Insn insn = instruction.insn();
        return insn == Insn.CM_JALT
                || ((insn == Insn.JAL || insn == Insn.JALR) && instruction.rd() != 0);
    }

    private void issue(int line) {
        IssueStage stage = pipeline.stage();
        long due = stage.now();
        for (int unit = 0; unit < pressure[line].length; unit++) {
            pressure[line][unit] -= stage.busy(unit);
        }
        long cycle = pipeline.issue(operations.get(line), timings.get(line));
        for (int unit = 0; unit < pressure[line].length; unit++) {
            pressure[line][unit] += stage.busy(unit);
        }
        stalls[line][pipeline.stall().ordinal()] += Math.max(0, cycle - due);
        if (issues.size() < REMEMBERED) {
            issues.add(new Issue(line, Math.min(due, cycle), cycle));
        }
    }

    /// From the first issue to the last result, both included.
    public long cycles() {
        return pipeline.stage().lastWrite() + 1;
    }

    public long instructions() {
        return (long) iterations * timings.size();
    }

    /// The mnemonics for which the model has no figures.
    public List<String> unknown() {
        return IntStream.range(0, timings.size())
                .filter(line -> !timings.get(line).isKnown())
                .mapToObj(line -> region.lines().get(line).instruction().insn())
                .map(Insn::mnemonic)
                .distinct()
                .toList();
    }

    long busy(int unit) {
        return pipeline.stage().busy(unit);
    }
}

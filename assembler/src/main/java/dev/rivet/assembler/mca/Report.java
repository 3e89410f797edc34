package dev.rivet.assembler.mca;

import dev.rivet.core.timing.Stall;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/// Writes an [Analysis] for people. The summary's first lines are spelled as llvm-mca's.
public final class Report {
    /// A resource that is busy for this share of the time is what limits the loop.
    private static final double SATURATED = 0.85;

    private static final List<Stall> REASONS = List.of(Stall.OPERAND, Stall.UNIT, Stall.WRITE_BACK);

    private final Analysis analysis;
    private final List<String> units;
    private final int width;
    private final StringBuilder out = new StringBuilder();

    public Report(Analysis analysis) {
        this.analysis = analysis;
        units = analysis.model.core().units();
        width = analysis.model.core().issueWidth();
    }

    /// The summary, the bottleneck, and a row for each instruction.
    public Report summary() {
        if (!analysis.region.name().isEmpty()) {
            print("Region:            %s\n", analysis.region.name());
        }
        print("Processor:         %s\n", analysis.model.name());
        print("Iterations:        %d\n", analysis.iterations);
        print("Instructions:      %d\n", analysis.instructions());
        print("Total Cycles:      %d\n", analysis.cycles());
        print("Cycles/iteration:  %.2f\n", each(analysis.cycles()));
        print("IPC:               %.2f\n", (double) analysis.instructions() / analysis.cycles());
        print("Bottleneck:        %s\n\n", bottleneck());
        table();
        return this;
    }

    private String bottleneck() {
        double saturated = SATURATED * analysis.cycles();
        int busiest =
                IntStream.range(0, units.size())
                        .boxed()
                        .max(Comparator.comparingLong(analysis::busy))
                        .orElse(-1);
        Stall worst = REASONS.stream().max(Comparator.comparingLong(this::total)).orElseThrow();
        if (analysis.instructions() >= saturated * width || total(worst) == 0) {
            return "the issue width of " + width;
        } else if (busiest >= 0 && analysis.busy(busiest) >= saturated) {
            return "unit " + units.get(busiest);
        }
        int line =
                IntStream.range(0, analysis.stalls.length)
                        .boxed()
                        .max(Comparator.comparingLong(l -> analysis.stalls[l][worst.ordinal()]))
                        .orElseThrow();
        String reason =
                switch (worst) {
                    case OPERAND -> "operands";
                    case UNIT -> "busy units";
                    default -> "in-order write-back";
                };
        return "waiting for " + reason + ", most of all at '" + text(line) + "'";
    }

    private long total(Stall reason) {
        return Arrays.stream(analysis.stalls).mapToLong(row -> row[reason.ordinal()]).sum();
    }

    private void table() {
        print("        |    Cycles waited for    | Cycles on each unit\n");
        print("Latency | Operand    Unit   Write |");
        units.forEach(unit -> print(" %6s", unit));
        print("\n");
        for (int line = 0; line < analysis.timings.size(); line++) {
            long[] stalls = analysis.stalls[line];
            print("%7d |", analysis.timings.get(line).latency());
            REASONS.forEach(reason -> print(" %7s", cell(stalls[reason.ordinal()])));
            print(" |");
            Arrays.stream(analysis.pressure[line]).forEach(busy -> print(" %6s", cell(busy)));
            print("  %s\n", text(line));
        }
        print("    All |");
        REASONS.forEach(reason -> print(" %7s", cell(total(reason))));
        print(" |");
        IntStream.range(0, units.size()).forEach(u -> print(" %6s", cell(analysis.busy(u))));
        print("\n");
    }

    /// A row for each instruction of the first iterations, with a column for each cycle.
    public Report timeline(int maxIterations, int maxCycles) {
        print("\nTimeline: '=' waits, 'I' issues, 'e' executes, 'W' writes its result\n");
        int length = analysis.timings.size();
        List<Analysis.Issue> shown =
                analysis.issues.stream()
                        .limit((long) maxIterations * length)
                        .takeWhile(issue -> issue.cycle() < maxCycles)
                        .toList();
        long last = shown.stream().mapToLong(this::written).max().orElse(0);
        int cycles = (int) Math.min(maxCycles, last + 1);
        print("%10s", "");
        IntStream.range(0, cycles).forEach(cycle -> out.append(cycle % 10));
        print("\n");
        for (int k = 0; k < shown.size(); k++) {
            Analysis.Issue issue = shown.get(k);
            print("%-10s", "[" + k / length + "," + issue.line() + "]");
            IntStream.range(0, cycles).forEach(cycle -> out.append(mark(issue, cycle)));
            print("  %s\n", text(issue.line()));
        }
        return this;
    }

    private long written(Analysis.Issue issue) {
        return issue.cycle() + analysis.timings.get(issue.line()).latency();
    }

    private char mark(Analysis.Issue issue, int cycle) {
        if (cycle < issue.due() || cycle > written(issue)) {
            return '.';
        } else if (cycle <= issue.cycle()) {
            return cycle < issue.cycle() ? '=' : 'I';
        }
        return cycle < written(issue) ? 'e' : 'W';
    }

    private String text(int line) {
        return analysis.region.lines().get(line).text();
    }

    private String cell(long total) {
        return total == 0 ? "-" : String.format(Locale.ROOT, "%.2f", each(total));
    }

    private double each(long total) {
        return (double) total / analysis.iterations;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not a dependency.
    private void print(String format, Object... arguments) {
        out.append(String.format(Locale.ROOT, format, arguments));
    }

    @Override
    public String toString() {
        return out.toString();
    }
}

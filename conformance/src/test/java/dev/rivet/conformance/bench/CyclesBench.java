package dev.rivet.conformance.bench;

import dev.rivet.conformance.bench.HotLoops.Loop;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.core.timing.ProcessorModels;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.cycles.CycleCounter;
import dev.rivet.simulator.cycles.CycleEstimate;
import dev.rivet.simulator.cycles.CycleEstimate.Cost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/// The cycles of rivet's code against llc's, both tuned for one processor by `tune-cpu` in the IR.
///
/// The two compilers' loops cannot be paired, since either may split, unroll or straighten one. So
/// loops are compared by function: llvm-mca times each path round a loop, the paths are weighed by
/// how often they ran, and the sum is scaled up to all of the function's instructions. rivet's
/// optimiser is off, so that both compile the same functions.
final class CyclesBench {
    private static final String CPU = System.getProperty("cpu", "sifive-u74");
    private static final String ONLY = System.getProperty("only", ".*");

    /// A function counts if it has this share of its program's cycles, and loops have that share of
    /// its instructions. A path counts if it has a small share of them.
    private static final double HOT = 0.01;

    private static final double MOSTLY = 0.6;
    private static final double SMALL = 0.002;

    /// One program, as one compiler built it.
    private record Build(String output, CycleEstimate estimate, List<Loop> loops) {
        Cost cost(String function) {
            return Objects.requireNonNull(estimate.functions().get(function), function);
        }

        /// The share of the function's instructions that ran in loops of some kind.
        double share(String function, Predicate<Loop> kind) {
            long inLoops =
                    loops.stream()
                            .filter(loop -> loop.function.equals(function) && kind.test(loop))
                            .mapToLong(Loop::instructions)
                            .sum();
            return inLoops == 0 ? 0 : (double) inLoops / cost(function).instructions();
        }
    }

    private record Pair(String name, Build ours, Build theirs) {
        List<String> hotFunctions() {
            return theirs.estimate.functions().keySet().stream()
                    .filter(
                            function ->
                                    theirs.cost(function).cycles() > HOT * theirs.estimate.cycles())
                    .toList();
        }

        /// C++ names lose their opening namespaces.
        String label(String function) {
            String label =
                    name + " " + function.replaceFirst("^(_Z.*internal\\d+|kernel_|stb.*__)", "");
            return label.substring(0, Math.min(label.length(), 23));
        }
    }

    private final Bench bench;

    private CyclesBench(Bench bench) {
        this.bench = bench;
    }

    static void run(Bench bench) throws IOException {
        var suite = new CyclesBench(bench);
        var workloads = new ArrayList<Pair>();
        try (var table = new Table("Estimated cycles on " + CPU, "llc", Table.Ratio.COST)) {
            for (String name :
                    Project.scalarWorkloads().stream().filter(n -> n.matches(ONLY)).toList()) {
                Pair pair =
                        suite.buildBoth(
                                name, Project.read(Project.workload(name).resolve("O2.ll")), name);
                workloads.add(pair);
                table.row(
                        name,
                        (double) pair.ours.estimate.cycles(),
                        (double) pair.theirs.estimate.cycles());
            }
        }
        suite.compareLoops("the workloads' hot loops", workloads, _ -> true);
        compareFloatLoops("the workloads'", workloads);
        String ir =
                Peers.run(
                        "clang-22",
                        "--target=riscv64-linux-gnu",
                        "-march=rv64gc",
                        "-O2",
                        "-fno-pic",
                        "-S",
                        "-emit-llvm",
                        Project.ROOT.resolve("bench/kernels.c"),
                        "-o",
                        "-");
        List<Pair> kernels = List.of(suite.buildBoth("kernel", ir, "zlib"));
        compareFloatLoops("bench/kernels.c's", kernels);
        suite.compareLoops("the loops of bench/kernels.c", kernels, Loop::computesFloats);
    }

    private static void compareFloatLoops(String whose, List<Pair> pairs) {
        String title =
                "Estimated cycles of " + whose + " functions that are mostly floating-point loops";
        try (var table = new Table(title, "llc", Table.Ratio.COST)) {
            for (Pair pair : pairs) {
                for (String function : pair.hotFunctions()) {
                    if (pair.theirs.share(function, Loop::computesFloats) > MOSTLY) {
                        table.row(
                                pair.label(function),
                                (double) pair.ours.cost(function).cycles(),
                                (double) pair.theirs.cost(function).cycles());
                    }
                }
            }
        }
    }

    private void compareLoops(String what, List<Pair> pairs, Predicate<Loop> kind)
            throws IOException {
        try (var table = new Table("Cycles by llvm-mca of " + what, "llc", Table.Ratio.COST)) {
            for (Pair pair : pairs) {
                List<String> functions =
                        pair.hotFunctions().stream()
                                .filter(function -> pair.theirs.share(function, kind) > MOSTLY)
                                .filter(function -> pair.ours.share(function, kind) > MOSTLY)
                                .toList();
                Map<String, Double> ours = byLlvmMca(pair.ours, functions);
                Map<String, Double> theirs = byLlvmMca(pair.theirs, functions);
                for (String function : functions) {
                    table.row(
                            pair.label(function),
                            Math.rint(ours.getOrDefault(function, Double.NaN)),
                            Math.rint(theirs.getOrDefault(function, Double.NaN)));
                }
            }
        }
    }

    private Map<String, Double> byLlvmMca(Build build, List<String> functions) throws IOException {
        List<Loop> loops =
                build.loops.stream().filter(loop -> functions.contains(loop.function)).toList();
        double[] cycles =
                loops.isEmpty()
                        ? new double[0]
                        : McaBench.llvmCycles(CPU, McaBench.write(bench, "loops.s", loops));
        var sums = new HashMap<String, Double>();
        for (int k = 0; k < cycles.length; k++) {
            Loop loop = loops.get(k);
            double total = cycles[k] / McaBench.ITERATIONS * (double) loop.trips;
            sums.merge(loop.function, total / build.share(loop.function, _ -> true), Double::sum);
        }
        return sums;
    }

    /// @param linkedLike the workload whose libraries it needs
    private Pair buildBoth(String name, String ir, String linkedLike) throws IOException {
        String tuned =
                ir.replace("\"target-cpu\"=", "\"tune-cpu\"=\"" + CPU + "\" \"target-cpu\"=");
        Path source = Files.writeString(bench.scratch().resolve(name + ".ll"), tuned);
        Build ours = build(Bench.rivet("compile", "--opt=off"), source, linkedLike);
        Build theirs =
                build(
                        List.of("llc-22", "-O2", CodeBench.RV64_FEATURES, "-filetype=obj"),
                        source,
                        linkedLike);
        if (!ours.output.equals(theirs.output)) {
            throw new AssertionError(name + " printed " + ours.output);
        }
        return new Pair(name, ours, theirs);
    }

    private Build build(List<String> compiler, Path source, String linkedLike) {
        Path object = bench.scratch().resolve("program.o");
        Path program = bench.scratch().resolve("program");
        Peers.run(compiler, source, "-o", object);
        Peers.run("ld.lld-22", Project.linkArguments(linkedLike, object), "-o", program);
        var counter = new CycleCounter(ProcessorModels.load(CPU));
        var hot = new HotLoops();
        RunOptions.Builder options =
                RunOptions.builder().virtualClock(true).arguments(List.of("1"));
        options.addObserver(counter).addObserver(hot);
        Execution run = new Rivet().run(Executable.read(program), options.build(), new byte[0]);
        if (run.status() != 0) {
            throw new AssertionError(source + " exited with " + run.status());
        }
        var all = new Build(run.outputText(), counter.estimate(), McaBench.ownLoops(hot, object));
        List<Loop> common =
                all.loops.stream()
                        .filter(
                                loop ->
                                        loop.instructions()
                                                > SMALL * all.cost(loop.function).instructions())
                        .toList();
        return new Build(all.output, all.estimate, common);
    }
}

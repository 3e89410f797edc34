package dev.rivet.conformance.bench;

import dev.rivet.conformance.bench.HotLoops.Loop;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// `rivet mca` against llvm-mca, on the hottest loops of llc's code for the workloads.
final class McaBench {
    static final int ITERATIONS = 100;

    private static final int LOOPS = 100;
    private static final double TOLERANCE = 0.10;
    private static final Pattern CYCLES = Pattern.compile("Total Cycles: +(\\d+)");

    private McaBench() {}

    static void run(Bench bench) throws IOException {
        List<List<Loop>> scalar = Project.scalarWorkloads().stream().map(McaBench::loops).toList();
        var all = new ArrayList<>(Project.vectorWorkloads().stream().map(McaBench::loops).toList());
        all.addAll(scalar);
        Path scalarLoops = write(bench, "scalar.s", takeInTurn(scalar));
        Path allLoops = write(bench, "all.s", takeInTurn(all));
        System.out.printf("%nCycles of hot loops by rivet mca, against llvm-mca%n");
        System.out.printf(
                "%-16s%8s%12s%8s%8s%8s%n", "", "loops", "within 10%", "equal", "least", "most");
        compare("rocket-rv64", scalarLoops);
        compare("sifive-u74", scalarLoops);
        compare("sifive-x280", allLoops);
        compare("spacemit-x60", allLoops);
    }

    /// The commonest path round each of the workload's own loops.
    private static List<Loop> loops(String name) {
        Path folder = Project.workload(name);
        var hot = new HotLoops();
        RunOptions options = RunOptions.builder().arguments(List.of("1")).addObserver(hot).build();
        new Rivet().run(Executable.read(folder.resolve("ref.elf")), options, new byte[0]);
        var starts = new HashSet<Long>();
        return ownLoops(hot, folder.resolve("ref.o")).stream()
                .filter(loop -> starts.add(loop.start()))
                .toList();
    }

    /// The loops in the functions that `object` defines.
    static List<Loop> ownLoops(HotLoops hot, Path object) {
        var defined = new HashSet<String>();
        ObjectFile.read(object)
                .symbols()
                .forEach(symbol -> defined.add(symbol.isDefined() ? symbol.name() : ""));
        return hot.loops().stream().filter(loop -> defined.contains(loop.function)).toList();
    }

    private static List<Loop> takeInTurn(List<List<Loop>> workloads) {
        return IntStream.range(0, LOOPS)
                .boxed()
                .flatMap(rank -> workloads.stream().flatMap(w -> w.stream().skip(rank).limit(1)))
                .limit(LOOPS)
                .toList();
    }

    static Path write(Bench bench, String name, List<Loop> loops) throws IOException {
        String text =
                IntStream.range(0, loops.size())
                        .mapToObj(number -> loops.get(number).assembly(number))
                        .collect(Collectors.joining());
        return Files.writeString(bench.scratch().resolve(name), text);
    }

    private static void compare(String cpu, Path file) {
        double[] ours = cycles(Peers.run(Bench.rivet("mca", "-mcpu=" + cpu, file)));
        double[] theirs = llvmCycles(cpu, file);
        if (ours.length != theirs.length) {
            throw new AssertionError(ours.length + " regions against " + theirs.length);
        }
        List<Double> ratios =
                IntStream.range(0, ours.length)
                        .mapToObj(k -> ours[k] / theirs[k])
                        .sorted()
                        .toList();
        System.out.printf(
                "%-16s%8d%12d%8d%8.3f%8.3f%n",
                cpu,
                ratios.size(),
                ratios.stream().filter(ratio -> Math.abs(ratio - 1) <= TOLERANCE).count(),
                ratios.stream().filter(ratio -> ratio == 1).count(),
                ratios.getFirst(),
                ratios.getLast());
    }

    /// For each region, the cycles of all its [#ITERATIONS].
    static double[] llvmCycles(String cpu, Path file) {
        return cycles(
                Peers.run(
                        "llvm-mca-22",
                        "-mtriple=riscv64",
                        "-mcpu=" + cpu,
                        "-mattr=+m,+a,+f,+d",
                        "-iterations=" + ITERATIONS,
                        "-instruction-info=false",
                        "-resource-pressure=false",
                        file));
    }

    private static double[] cycles(String report) {
        return CYCLES.matcher(report)
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .toArray();
    }
}

package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/// `rivet test`: its speed against the peers' chain, and its memory over a long run.
final class TestRunnerBench {
    private static final int TORTURE_PROGRAMS = 400;
    private static final int SMALL_TESTS = 10_000;
    private static final int SAMPLES = 5;

    private TestRunnerBench() {}

    static void run(Bench bench) throws IOException {
        tortureAgainstPeers(bench.scratch());
        Path small = Files.createDirectory(bench.scratch().resolve("small"));
        String hello = Project.read(Project.ROOT.resolve("examples/hello.ll"));
        for (int i = 0; i < SMALL_TESTS; i++) {
            String digits = "%06d".formatted(i);
            Files.writeString(small.resolve(digits + ".ll"), hello.replace("RISC-V", digits));
            Files.writeString(small.resolve(digits + ".expected"), "Hello, " + digits + "!\n");
        }
        watchMemory(small, "auto");
        watchMemory(small, "translator");
    }

    private static void tortureAgainstPeers(Path scratch) {
        String folder = "bench/built/torture";
        if (!Files.exists(Project.ROOT.resolve(folder))) {
            Peers.run(
                    Project.ROOT.resolve("scripts/torture"),
                    Project.ROOT.resolve(folder),
                    3,
                    "linux",
                    "-O2");
        }
        List<Path> programs = Project.files(folder, ".ll").subList(0, TORTURE_PROGRAMS);
        Runnable rivet =
                Bench.printing(
                        TORTURE_PROGRAMS + " passed, 0 failed\n",
                        Bench.rivet("test", "--libc=glibc", "-j2", programs));
        Runnable peers =
                () ->
                        IntStream.range(0, 2)
                                .parallel()
                                .forEach(lane -> throughPeers(programs, lane, scratch));
        try (var table =
                new Table(
                        "Seconds to test 400 torture programs, two at a time",
                        "llc+lld+qemu",
                        Table.Ratio.SPEED)) {
            table.row("--libc=glibc", Bench.race(3, rivet, peers));
        }
    }

    private static void throughPeers(List<Path> programs, int lane, Path scratch) {
        Path object = scratch.resolve(lane + ".o");
        Path program = scratch.resolve(lane + ".elf");
        List<String> link = Project.linkArguments("digest", object); // any C workload's will do
        for (int i = lane; i < programs.size(); i += 2) {
            Peers.run(
                    "llc-22",
                    "-O2",
                    "-relocation-model=pic",
                    "-filetype=obj",
                    programs.get(i),
                    "-o",
                    object);
            Peers.run("ld.lld-22", link, "-o", program);
            Peers.run("qemu-riscv64", program);
        }
    }

    /// Reads the process's sizes from Linux as the tests go by.
    private static void watchMemory(Path folder, String engine) throws IOException {
        System.out.printf("%nSmall tests with libc-stubs in one process, --engine=%s%n", engine);
        System.out.printf(
                "%12s%16s%20s%12s%n", "tests", "resident MB", "address space MB", "mappings");
        long start = System.nanoTime();
        Process rivet =
                new ProcessBuilder(Bench.rivet("test", "-v", "--engine=" + engine, folder))
                        .redirectErrorStream(true)
                        .start();
        Path process = Path.of("/proc/" + rivet.pid());
        int passed = 0;
        try (var lines = rivet.inputReader()) {
            for (String line; (line = lines.readLine()) != null; ) {
                // The last sample comes a little before the end, while the process is still there.
                if (line.startsWith("PASS")
                        && ++passed % (SMALL_TESTS / SAMPLES) == SMALL_TESTS / SAMPLES - 200) {
                    List<String> status = Files.readAllLines(process.resolve("status"));
                    int mappings = Files.readAllLines(process.resolve("maps")).size();
                    System.out.printf(
                            "%,12d%,16d%,20d%,12d%n",
                            passed,
                            megabytes(status, "VmRSS"),
                            megabytes(status, "VmSize"),
                            mappings);
                }
            }
        }
        if (passed != SMALL_TESTS) {
            throw new AssertionError("only " + passed + " tests passed");
        }
        System.out.printf(
                "%,.0f tests a second%n", SMALL_TESTS / ((System.nanoTime() - start) / 1e9));
    }

    private static long megabytes(List<String> status, String key) {
        String line = status.stream().filter(l -> l.startsWith(key)).findFirst().orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
    }
}

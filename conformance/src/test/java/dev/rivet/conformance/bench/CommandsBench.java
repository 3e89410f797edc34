package dev.rivet.conformance.bench;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Input;
import dev.rivet.driver.Libc;
import dev.rivet.driver.Rivet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Every command and the Java API, on a tiny program and on a large one that rivet was not tuned
/// on, each beside the peers that do its job.
final class CommandsBench {
    private static final int ROUNDS = 3;
    private static final String GLIBC = "--libc=glibc";

    /// The machines that a sweep tries at one VLEN.
    private static final int MACHINES = 8;

    private static final long WARM_UP_NANOSECONDS = 2_000_000_000L;

    private static final Pattern LISTED_BITS =
            Pattern.compile("(?m)^ *([0-9a-f]+):\\s+([0-9a-f]+) ");
    private static final Pattern INSTRUCTIONS = Pattern.compile("Instructions: +(\\d+)");

    /// An instruction that names no symbol, and stays in line.
    private static final Pattern STRAIGHT = Pattern.compile("\t(?!b|j|call|tail|ret)[a-z][^%#L]*");

    /// What `reduce` must keep.
    private static final String KEPT = "@printf(";

    private final Subject subject;
    private final Table table;
    private final Path object;
    private final Path assembly;

    private CommandsBench(Subject subject, Table table) {
        this.subject = subject;
        this.table = table;
        assembly = subject.llc(subject.ir(), "llc.s");
        object = subject.llc(subject.ir(), "llc.o");
    }

    static void run(Bench bench) throws IOException {
        measure(Subject.tiny(bench), false);
        measure(Subject.large(bench), true);
    }

    private static void measure(Subject subject, boolean isLarge) throws IOException {
        String title = "Seconds for each command on " + subject.name();
        try (var table = new Table(title, "peers", Table.Ratio.COST)) {
            var bench = new CommandsBench(subject, table);
            bench.wholeBuilds();
            bench.stages();
            bench.archive(isLarge ? bench.membersOfGlibc() : List.of(bench.object));
            bench.disassemble(isLarge ? subject.lld(bench.object) : bench.object);
            bench.estimate();
            bench.checks();
            bench.reduce();
            bench.withoutPeers(isLarge ? 100 : 1, isLarge ? bench.csmithProgram() : subject.ir());
        }
        title = "Milliseconds through the Java API, warm, on " + subject.name();
        try (var table = new Table(title, "peer", Table.Ratio.COST)) {
            javaApi(subject, table);
        }
    }

    /// Times a rivet command beside `peers`, and returns what it printed.
    private String race(String peer, Runnable peers, Object... arguments) {
        var printed = new AtomicReference<String>();
        Runnable rivet = () -> printed.set(Peers.run(Bench.rivet(arguments)));
        table.row(arguments[0] + " / " + peer, Bench.race(ROUNDS, rivet, peers));
        return printed.get();
    }

    private static void require(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("it is not so that " + claim);
        }
    }

    private Path buildWithPeers(String... llcFlags) {
        return subject.lld(subject.llc(subject.ir(), "peer.o", llcFlags));
    }

    private void wholeBuilds() {
        String printed =
                race(
                        "llc, lld, qemu",
                        () -> subject.qemu(buildWithPeers()),
                        "run",
                        GLIBC,
                        subject.ir());
        require(printed.equals(subject.expected()), "run prints " + subject.expected());
        Path program = subject.file("built");
        race("llc, lld", this::buildWithPeers, "build", GLIBC, subject.ir(), "-o", program);
        subject.qemu(program);
    }

    private void stages() {
        Path ours = subject.file("ours");
        Path theirs = subject.file("theirs");
        List<String> opt = Peers.words("opt-22", Subject.TRIPLE, "-O2", "-S", subject.naive());
        race("opt", () -> Peers.run(opt, "-o", theirs), "opt", subject.naive(), "-o", ours);
        subject.qemu(subject.lld(subject.llc(ours, "optimised.o", "-O0")));

        race("llc", () -> subject.llc(subject.ir(), "peer.o"), "compile", subject.ir(), "-o", ours);
        subject.qemu(subject.lld(ours));

        List<String> mc = Peers.words("llvm-mc-22", "-triple=riscv64", Subject.TARGET, assembly);
        race(
                "llvm-mc",
                () -> Peers.run(mc, "-filetype=obj", "-o", theirs),
                "as",
                assembly,
                "-o",
                ours);
        subject.qemu(subject.lld(ours));

        race("lld", () -> subject.lld(object), "ld", Subject.linkArguments(object), "-o", ours);
        subject.qemu(ours);
    }

    private List<Path> membersOfGlibc() throws IOException {
        Path folder = Files.createDirectory(subject.file("members"));
        Peers.run("llvm-ar-22", "x", "--output=" + folder, "/usr/riscv64-linux-gnu/lib/libc.a");
        try (Stream<Path> members = Files.list(folder)) {
            return members.sorted().toList();
        }
    }

    private void archive(List<Path> members) throws IOException {
        Path ours = subject.file("ours.a");
        Path theirs = subject.file("theirs.a");
        race(
                "llvm-ar",
                () -> Peers.run("llvm-ar-22", "rcs", theirs, members),
                "ar",
                "rcs",
                ours,
                members);
        require(
                Peers.run("llvm-nm-22", "--print-armap", ours)
                        .equals(Peers.run("llvm-nm-22", "--print-armap", theirs)),
                "the archives have the same index and members");
    }

    private void disassemble(Path file) {
        var theirs = new AtomicReference<String>();
        String ours =
                race(
                        "llvm-objdump",
                        () -> theirs.set(Peers.run("llvm-objdump-22", "-d", file)),
                        "objdump",
                        "-d",
                        file);
        Set<String> listed = found(LISTED_BITS, theirs.get());
        require(
                !listed.isEmpty() && found(LISTED_BITS, ours).containsAll(listed),
                "objdump lists every instruction");
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group().replaceAll("\\s", ""))
                .collect(Collectors.toSet());
    }

    /// All of the program's straight code, as one loop.
    private void estimate() throws IOException {
        List<String> lines =
                Project.read(assembly).lines().filter(STRAIGHT.asMatchPredicate()).toList();
        List<String> job =
                Peers.words(
                        "-mcpu=sifive-u74",
                        "-iterations=10",
                        Files.write(subject.file("loop.s"), lines));
        var theirs = new AtomicReference<String>();
        String ours =
                race(
                        "llvm-mca",
                        () -> theirs.set(Peers.run("llvm-mca-22", Subject.TRIPLE, job)),
                        "mca",
                        job);
        Set<String> counted = found(INSTRUCTIONS, theirs.get());
        require(
                counted.size() == 1 && counted.equals(found(INSTRUCTIONS, ours)),
                "mca counts " + counted);
    }

    /// The peers make the same runs, one after another. They prove nothing about relaxation.
    private void checks() throws IOException {
        Runnable bothLinks =
                () ->
                        Stream.of("--relax", "--no-relax")
                                .forEach(flag -> subject.qemu(subject.lld(object, flag)));
        race("lld, qemu", bothLinks, "verify-relax", Subject.linkArguments(object));

        Runnable machines =
                () -> {
                    Path program = buildWithPeers("-mattr=+v");
                    for (int i = 0; i < MACHINES; i++) {
                        subject.qemu(program, "-cpu", "rv64,v=true,vext_spec=v1.0,vlen=256");
                    }
                };
        String report =
                race(
                        "llc, lld, qemu",
                        machines,
                        "sweep",
                        GLIBC,
                        "-march=rv64gcv",
                        "--vlen=256",
                        subject.ir());
        require(report.endsWith("PASSED on " + MACHINES + " machines\n"), "the sweep passes");

        Path test = Files.copy(subject.ir(), subject.file("test.ll"));
        Files.writeString(subject.file("test.expected"), subject.expected());
        Runnable levels =
                () -> Stream.of("-O0", "-O2").forEach(level -> subject.qemu(buildWithPeers(level)));
        report = race("llc, lld, qemu", levels, "test", GLIBC, "-O0", "-O2", test);
        require(report.equals("2 passed, 0 failed\n"), "both levels pass");
    }

    private void reduce() {
        Path ours = subject.file("ours.ll");
        Path theirs = subject.file("theirs.ll");
        List<String> job =
                Peers.words(
                        "--test=/usr/bin/grep",
                        "--test-arg=-qF",
                        "--test-arg=" + KEPT,
                        subject.ir());
        race(
                "llvm-reduce",
                () -> Peers.run("llvm-reduce-22", job, "-o", theirs),
                "reduce",
                job,
                "-o",
                ours);
        Peers.run("llvm-as-22", "-disable-output", ours);
        String small = Project.read(ours);
        require(small.contains(KEPT) && small.lines().count() < 20, "reduce leaves a few lines");
    }

    /// Lua does what the IR interpreter cannot judge.
    private Path csmithProgram() {
        Path source = subject.file("csmith.c");
        Peers.run(
                "env",
                "-C",
                subject.folder(),
                "csmith",
                "--seed",
                1,
                "--max-funcs",
                40,
                "--no-argc",
                "-o",
                source);
        Path ir = subject.file("csmith.ll");
        Peers.run(
                "clang-22",
                "--target=riscv64-linux-gnu",
                "-w",
                "-I/usr/include/csmith",
                "-Xclang",
                "-disable-O0-optnone",
                "-S",
                "-emit-llvm",
                source,
                "-o",
                ir);
        return ir;
    }

    private void withoutPeers(int seeds, Path judged) {
        Path findings = subject.file("findings");
        alone(
                "fuzz, " + seeds,
                Bench.printing(
                        seeds + " passed, 0 failed\n",
                        Bench.rivet("fuzz", "--count=" + seeds, "--out-dir", findings)));
        // With no fault to find, this is the one trial that bisect repeats for each step.
        alone("bisect, no fault", () -> Bench.cost(1, Bench.rivet("bisect", judged)));
        Path page = subject.file("page.html");
        alone(
                "explain",
                Bench.printing("", Bench.rivet("explain", GLIBC, subject.ir(), "-o", page)));
        require(Project.read(page).endsWith("</html>\n"), "explain writes a page");
    }

    private void alone(String name, Runnable job) {
        table.row(name, Bench.race(ROUNDS, job)[0]);
    }

    private static void javaApi(Subject subject, Table table) {
        var rivet = new Rivet();
        BuildOptions options = BuildOptions.DEFAULT.withLibc(Libc.GLIBC);
        Input source = Input.read(subject.ir());
        List<Input> objects = List.of(Input.of("api.o", rivet.compile(source, options).bytes()));
        Executable program = rivet.build(objects, options);
        Path object = subject.file("api.o");
        Path linked = subject.file("api");
        AtomicFiles.write(object, objects.getFirst().bytes());
        AtomicFiles.writeExecutable(linked, program.bytes());
        warm(
                table,
                "compile / llc",
                () -> rivet.compile(source, options),
                () -> subject.llc(subject.ir(), "peer.o"));
        warm(table, "link / lld", () -> rivet.build(objects, options), () -> subject.lld(object));
        warm(
                table,
                "run / qemu",
                () ->
                        require(
                                rivet.run(program).outputText().equals(subject.expected()),
                                "the API's run is right"),
                () -> subject.qemu(linked));
    }

    private static void warm(Table table, String name, Runnable ours, Runnable peer) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOSECONDS; ) {
            ours.run();
        }
        double[] seconds = Bench.race(ROUNDS, ours, peer);
        table.row(name, 1000 * seconds[0], 1000 * seconds[1]);
    }
}

package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.console.Progress;
import dev.rivet.cli.flags.MatrixFlags;
import dev.rivet.cli.flags.Options;
import dev.rivet.cli.flags.OracleFlags;
import dev.rivet.cli.flags.SetupParser;
import dev.rivet.cli.flags.SimulatorFlags;
import dev.rivet.conformance.suite.Reports;
import dev.rivet.conformance.suite.Suite;
import dev.rivet.conformance.suite.TestFinder;
import dev.rivet.conformance.suite.TestResult;
import dev.rivet.conformance.suite.TestRunner;
import dev.rivet.conformance.suite.Verdict;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.driver.Rivet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/// `rivet test`: builds, runs and judges many programs.
final class TestCommand extends Command {
    private static final int MAX_OUTPUT_LIMIT = 1 << 30;
    private static final int DEFAULT_OUTPUT_LIMIT = 16 << 20;

    private record Shard(int part, int parts) {
        static Shard parse(String text) {
            if (!text.matches("\\d+/\\d+")) {
                throw new IllegalArgumentException("give a part and a count, as in 2/8");
            }
            String[] numbers = text.split("/", -1);
            int parts = (int) Options.parseNumber(numbers[1], 1, 1_000_000);
            return new Shard((int) Options.parseNumber(numbers[0], 1, parts), parts);
        }
    }

    private final Supplier<List<String>> paths =
            options.operands(
                    "PATH",
                    "1..*",
                    "Tests, and folders of them. -march, -mabi, -mtune, -O, --opt, --lto, --relaxation, --vlen,"
                            + " --agnostic and --engine take lists, and every test runs under each combination.");
    private final Supplier<Optional<Pattern>> filter =
            options.value(
                    "--filter",
                    "REGEX",
                    "Run only the tests whose path has a match.",
                    Pattern::compile);
    private final Supplier<Optional<Pattern>> exclude =
            options.value(
                    "--exclude",
                    "REGEX",
                    "Leave out the tests whose path has a match.",
                    Pattern::compile);
    private final Supplier<Optional<Shard>> shard =
            options.value("--shard", "K/N", "Run part K of N, counted from 1.", Shard::parse);
    private final IntSupplier jobs = options.jobs("Tests");
    private final Supplier<Optional<Long>> outputLimit =
            options.value(
                    "--max-output",
                    "SIZE",
                    "How much a test may write (default: 16M).",
                    TestCommand::parseOutputLimit);
    private final Supplier<Boolean> update =
            options.flag("--update", "Record each test's output in NAME.expected.");
    private final Supplier<Boolean> verbose =
            options.flag("-v --verbose", "List the tests that pass, too.");
    private final Supplier<Optional<String>> junit =
            options.text("--junit", "FILE", "Write a JUnit XML report.");
    private final Supplier<Optional<String>> json =
            options.text("--json", "FILE", "Write a JSON report.");
    private final OracleFlags oracles = new OracleFlags(options);
    private final MatrixFlags matrix = new MatrixFlags(options);

    TestCommand() {
        options.examples(
                "rivet test tests/",
                "rivet test -march=rv32imac,rv64gc -O0 -O2 --relaxation=on,off tests/",
                "rivet test --vlen=128,1024 --agnostic=keep,ones --engine=interpreter,translator vector/",
                "rivet test --check --shard=2/8 --junit=report.xml generated/");
    }

    @Override
    int run(Console console) {
        var rivet = new Rivet(_ -> {}, console.includes().listener());
        List<Path> files = files();
        List<String> names = files.stream().map(Path::toString).toList();
        Optional<Output> junitFile = junit.get().map(file -> console.output(file, names));
        Optional<Output> jsonFile = json.get().map(file -> console.output(file, names));
        var parser = new SetupParser(console);
        var suite =
                new Suite(
                        matrix.commonWords(),
                        matrix.get(),
                        parser,
                        oracles.get(rivet),
                        parser.timeLimit(matrix.commonWords()),
                        outputLimit.get().map(Long::intValue).orElse(DEFAULT_OUTPUT_LIMIT),
                        update.get(),
                        jobs.getAsInt());

        var progress = new Progress(console, files.size());
        var garbage = new Garbage();
        List<TestResult> results =
                TestRunner.run(
                        rivet,
                        suite,
                        files,
                        batch -> {
                            for (TestResult result : batch) {
                                if (verbose.get() || !result.verdict().equals(Verdict.PASSED)) {
                                    progress.clear();
                                    console.print(Reports.text(result));
                                }
                            }
                            garbage.collectIfMuch();
                            progress.step();
                        });
        junitFile.ifPresent(file -> file.write(Reports.junit(results).getBytes(UTF_8)));
        jsonFile.ifPresent(file -> file.write(Reports.json(results).getBytes(UTF_8)));

        boolean allSkipped =
                !results.isEmpty()
                        && Reports.count(results, Verdict.Kind.SKIPPED) == results.size();
        if (allSkipped) {
            console.report(List.of(Diagnostic.error(Location.NONE, "every test was skipped")));
        }
        console.print(Reports.summary(results));
        return allSkipped || Reports.count(results, Verdict.Kind.FAILED) > 0 ? 1 : 0;
    }

    private static long parseOutputLimit(String text) {
        long bytes = SimulatorFlags.parseSize(text);
        if (bytes > MAX_OUTPUT_LIMIT) {
            throw new IllegalArgumentException("give at most 1G");
        }
        return bytes;
    }

    private List<Path> files() {
        var wanted = filter.get().map(Pattern::asPredicate).orElse(_ -> true);
        var unwanted = exclude.get().map(Pattern::asPredicate).orElse(_ -> false);
        List<Path> files =
                TestFinder.find(paths.get().stream().map(Path::of).toList()).stream()
                        .filter(file -> wanted.and(unwanted.negate()).test(file.toString()))
                        .toList();
        if (files.isEmpty()) {
            throw new RivetException(Location.NONE, "--filter and --exclude leave no test");
        }
        return shard.get().map(s -> TestFinder.shard(files, s.part(), s.parts())).orElse(files);
    }
}

package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Progress;
import dev.rivet.cli.flags.MatrixFlags;
import dev.rivet.cli.flags.SetupParser;
import dev.rivet.cli.flags.UserTool;
import dev.rivet.conformance.differential.Finding;
import dev.rivet.conformance.differential.Fuzzer;
import dev.rivet.conformance.suite.Matrix;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.Tool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/// `rivet fuzz`: looks for miscompilations with random programs.
final class FuzzCommand extends Command {
    private static final int DEFAULT_COUNT = 1000;
    private static final int DEFAULT_FINDINGS = 10;

    private final Supplier<Optional<Long>> first =
            options.number("--first", 0, Long.MAX_VALUE / 2, "The first seed (default: 1).");
    private final Supplier<Optional<Long>> count =
            options.number("-n --count", 1, 1 << 30, "How many seeds to try (default: 1000).");
    private final Supplier<Optional<Long>> maxFindings =
            options.number("--max-findings", 1, 1 << 30, "Stop after so many (default: 10).");
    private final Supplier<Optional<Path>> folder =
            options.path(
                    "--out-dir", "DIR", "Write a test for each finding here (default: findings).");
    private final Supplier<Optional<String>> llc =
            options.text(
                    "--llc",
                    "PROGRAM",
                    "Test this compiler, which has llc's options, in place of rivet's.");
    private final Supplier<Boolean> vectors =
            options.flag("--vectors", "Make vector programs, for V and its subsets.");
    private final Supplier<Boolean> raw =
            options.flag("--no-reduce", "Write each finding as it is found.");
    private final Supplier<Boolean> print =
            options.flag("--print", "Only print the program of the first seed.");
    private final IntSupplier jobs = options.jobs("Programs");
    private final MatrixFlags matrix = new MatrixFlags(options);
    private final AtomicInteger tried = new AtomicInteger();
    private final AtomicInteger found = new AtomicInteger();
    private final Garbage garbage = new Garbage();

    FuzzCommand() {
        options.examples(
                "rivet fuzz --count=10000",
                "rivet fuzz -march=rv32imac,rv32e -O2 --first=5000",
                "rivet fuzz --vectors --vlen=128,512",
                "rivet fuzz --llc=build/bin/llc -march=rv64gc_zbb");
    }

    @Override
    int run(Console console) {
        long seed = first.get().orElse(1L);

        var parser = new SetupParser(console);
        parser.apply(matrix.commonWords());
        Tool compiler =
                llc.get().map(name -> UserTool.find(name, "as the compiler to test")).orElse(null);
        var fuzzer = new Fuzzer(new Rivet(), parser, dimensions(), vectors.get(), compiler);
        if (print.get()) {
            console.print(fuzzer.program(seed));
            return 0;
        }
        int total = count.get().map(Long::intValue).orElse(DEFAULT_COUNT);
        long limit = maxFindings.get().orElse((long) DEFAULT_FINDINGS);
        var progress = new Progress(console, total);
        Parallel.forEach(
                total,
                jobs.getAsInt(),
                () ->
                        index -> {
                            if (found.get() < limit) {
                                Optional<Finding> finding = fuzzer.attempt(seed + index);
                                finding.ifPresent(_ -> found.incrementAndGet());
                                report(
                                        raw.get() ? finding : finding.map(fuzzer::investigate),
                                        console,
                                        progress);
                            }
                        });
        progress.clear();
        console.print((tried.get() - found.get()) + " passed, " + found.get() + " failed\n");
        return found.get() == 0 ? 0 : 1;
    }

    /// Each seed takes one word from each of these lists.
    private List<List<String>> dimensions() {
        Matrix lists = matrix.get();
        var dimensions = new ArrayList<List<String>>();
        matrix.commonWords().forEach(word -> dimensions.add(List.of(word)));
        dimensions.addAll(lists.build());
        dimensions.addAll(lists.run());
        dimensions.removeIf(List::isEmpty);
        return dimensions;
    }

    private synchronized void report(Optional<Finding> result, Console console, Progress progress) {
        result.ifPresent(
                finding -> {
                    Path test = finding.write(folder.get().orElse(Path.of("findings")));
                    progress.clear();
                    console.print(
                            "FAIL "
                                    + test
                                    + " ["
                                    + String.join(" ", finding.options())
                                    + "]: "
                                    + finding.outcome().symptom()
                                    + "\n");
                    console.print(finding.outcome().detail().indent(2));
                    console.print(
                            finding.blame() == null ? "" : "  blame: " + finding.blame() + "\n");
                });
        tried.incrementAndGet();
        garbage.collectIfMuch();
        progress.step();
    }
}

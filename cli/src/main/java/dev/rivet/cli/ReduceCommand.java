package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.console.Progress;
import dev.rivet.cli.flags.UserTool;
import dev.rivet.compiler.Compiler;
import dev.rivet.conformance.differential.Outcome;
import dev.rivet.conformance.differential.Trial;
import dev.rivet.conformance.reduce.Reducer;
import dev.rivet.conformance.reduce.UserTest;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.DataLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet reduce`: shrinks IR while it still goes wrong.
final class ReduceCommand extends FaultCommand {
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the result here (default: standard output).");
    private final Supplier<Optional<String>> test =
            options.text(
                    "--test",
                    "PROGRAM",
                    "Keep a candidate if PROGRAM, given its path, exits with 0.");
    private final Supplier<List<String>> testArguments =
            options.list("--test-arg", "WORD", "An argument for that program, before the path.");
    private final Supplier<Optional<String>> llc =
            options.text(
                    "--llc", "PROGRAM", "The fault is in this compiler, which has llc's options.");

    ReduceCommand() {
        options.examples(
                "rivet reduce -march=rv32imac wrong.ll -o small.ll",
                "rivet reduce --test=./crashes.sh big.ll -o small.ll");
    }

    @Override
    int run(Console console) {
        Output result = console.output(output.get().orElse("-"), file.get());
        Subject subject = subject(console);
        Outcome outcome = test.get().isPresent() ? null : trial(subject).run(subject.source());
        if (outcome != null && !outcome.isFault()) {
            return noFault(outcome, console);
        }
        var progress = new Progress(console);
        Reducer.Listener listener =
                (trials, lines) -> progress.show(lines + " lines after " + trials + " trials");
        String small;
        try {
            small =
                    outcome == null
                            ? whileTestPasses(subject, test.get().orElseThrow(), listener)
                            : Reducer.whileFailing(
                                    trial(subject), subject.source(), outcome, listener);
        } finally {
            progress.clear();
        }
        String header =
                subject.options().isEmpty()
                        ? ""
                        : "; options: " + String.join(" ", subject.options()) + "\n";
        result.write((small.startsWith("; options:") ? small : header + small).getBytes(UTF_8));
        return 0;
    }

    private Trial trial(Subject subject) {
        return subject.trial()
                .withLlc(
                        llc.get()
                                .map(name -> UserTool.find(name, "as the compiler to test"))
                                .orElse(null));
    }

    private String whileTestPasses(Subject subject, String program, Reducer.Listener listener) {
        SourceFile source = subject.source();
        DataLayout layout = Compiler.read(source, subject.trial().compile()).layout();
        try (var interesting =
                new UserTest(UserTool.find(program, "as the test"), testArguments.get())) {
            if (!interesting.test(source)) {
                throw new RivetException(
                        Location.of(source.name()),
                        "'" + program + "' does not exit with 0 for the input itself",
                        "it must, for every program that is worth keeping");
            }
            return Reducer.whileTrue(source, layout, interesting, listener);
        }
    }
}

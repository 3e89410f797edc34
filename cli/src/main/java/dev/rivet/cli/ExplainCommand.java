package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.RunFlags;
import dev.rivet.conformance.explain.Explainer;
import dev.rivet.conformance.explain.Page;
import dev.rivet.simulator.machine.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/// `rivet explain`: a page that shows a program's way through the tools.
final class ExplainCommand extends ProgramCommand {
    /// A few seconds under the cycle counter, and enough to show where time goes.
    private static final long INSTRUCTIONS = 100_000_000;

    private final Supplier<Optional<String>> output =
            options.text("-o", "FILE", "Write the page here (default: explain.html).");
    private final Supplier<List<String>> functions =
            options.list(
                    "--function",
                    "NAME",
                    "Show this function's passes, besides the busiest ones'.");
    private final Supplier<Optional<String>> input =
            options.text("--stdin", "FILE", "The program's standard input (default: none).");
    private final RunFlags flags = new RunFlags(options);

    ExplainCommand() {
        options.examples(
                "rivet explain collatz.ll -o collatz.html",
                "rivet explain -mcpu=sifive-u74 --function=parse --stdin=input.txt main.c");
    }

    @Override
    int run(Console console) {
        Program program = program(flags, Limits.DEFAULT.withInstructions(INSTRUCTIONS), console);
        Output page =
                console.output(output.get().orElse("explain.html"), input.get().stream().toList())
                        .requireFolder();
        var explainer =
                new Explainer(
                        console.rivet(),
                        program.setup(),
                        flags.tuning().requireModel(),
                        input.get().map(console::read).orElse(new byte[0]),
                        Set.copyOf(functions.get()));
        page.write(Page.of(explainer.explain(program.inputs())).getBytes(UTF_8));
        return 0;
    }
}

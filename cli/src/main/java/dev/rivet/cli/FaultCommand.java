package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.MatrixFlags;
import dev.rivet.cli.flags.SetupParser;
import dev.rivet.conformance.differential.Outcome;
import dev.rivet.conformance.differential.Reference;
import dev.rivet.conformance.differential.Trial;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.conformance.suite.TestFile;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.driver.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/// A command that looks into why one program goes wrong.
abstract class FaultCommand extends Command {
    final Supplier<List<String>> file =
            options.operands("FILE", "1", "IR or C. The options on its 'options:' line count too.");
    private final MatrixFlags words = new MatrixFlags(options);

    /// The program as IR, and how it is built and run.
    record Subject(SourceFile source, List<String> options, Trial trial) {}

    final Subject subject(Console console) {
        Input input = console.inputs(file.get()).getFirst();
        var all = new ArrayList<>(TestFile.options(input));
        all.addAll(words.commonWords());
        words.get().build().forEach(all::addAll);
        words.get().run().forEach(all::addAll);
        Setup setup = new SetupParser(console).apply(all);
        Input source = console.rivet().preprocess(input, setup.build());
        return new Subject(
                source.source(), all, new Trial(console.rivet(), new Reference(), setup));
    }

    /// Says why there is nothing to look into, and gives the exit status.
    final int noFault(Outcome outcome, Console console) {
        if (outcome.kind() == Outcome.Kind.AGREES) {
            console.print("the compiled program does what its IR means\n");
            return 1;
        }
        console.print(outcome.detail().isEmpty() ? outcome.symptom() + "\n" : outcome.detail());
        return errorStatus();
    }

    /// 1 says that there is no fault to look into.
    @Override
    final int errorStatus() {
        return 2;
    }
}

package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.conformance.differential.Bisector;
import dev.rivet.conformance.differential.Outcome;

/// `rivet bisect`: names the step that makes a program go wrong.
final class BisectCommand extends FaultCommand {
    BisectCommand() {
        options.examples(
                "rivet bisect findings/seed-17.ll", "rivet bisect -march=rv32imac -Oz program.c");
    }

    @Override
    int run(Console console) {
        Subject subject = subject(console);
        Outcome outcome = subject.trial().run(subject.source());
        if (!outcome.isFault()) {
            return noFault(outcome, console);
        }
        console.print(outcome.symptom() + "\n" + outcome.detail().indent(2));
        console.print(
                "blame: " + Bisector.blame(subject.trial(), subject.source(), outcome) + "\n");
        return 0;
    }
}

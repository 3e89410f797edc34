package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.Options;
import java.util.List;

/// One subcommand. A new instance serves each invocation.
abstract class Command {
    /// A subclass declares its options here, in its field initialisers.
    final Options options = new Options();

    /// The words to parse. A command whose grammar is not picocli's takes or rewrites some here.
    List<String> prepare(List<String> arguments) {
        return arguments;
    }

    /// Whether [#prepare] takes every word, `--help` included, so that picocli need not start.
    boolean parsesItself() {
        return false;
    }

    /// Does the job, once the options are parsed, and returns the exit status.
    abstract int run(Console console);

    /// The exit status for bad options or input.
    int errorStatus() {
        return 1;
    }
}

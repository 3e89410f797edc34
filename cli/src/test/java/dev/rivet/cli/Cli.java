package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.cli.console.Console;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Peers.Outcome;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/// Runs a whole rivet command in this JVM. The methods match those of [Peers].
final class Cli {
    private Cli() {}

    static String run(Object... arguments) {
        Outcome outcome = attempt(arguments);
        assertThat(outcome.status())
                .as("rivet %s%n%s%s", Peers.words(arguments), outcome.text(), outcome.stderr())
                .isZero();
        return outcome.text();
    }

    static Outcome attempt(Object... arguments) {
        return pipe(new byte[0], arguments);
    }

    static Outcome pipe(byte[] input, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input);
        var console = new Console(in, out, new PrintStream(err, true, UTF_8), false);
        int status = Main.run(Peers.words(arguments), console);
        return new Outcome(status, out.toByteArray(), err.toString(UTF_8));
    }
}

package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.cli.console.Console;
import dev.rivet.core.testing.Peers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// gdb-multiarch, attached to `rivet run --gdb`.
final class Gdb {
    private static final Pattern CONNECT = Pattern.compile("target remote [^\\s']*:\\d+(?=\\D)");

    private Gdb() {}

    /// Runs `script` on `program`, and gives all that GDB printed.
    static String session(Path program, String script) {
        var connect = new CompletableFuture<String>();
        var notes =
                new ByteArrayOutputStream() {
                    @Override
                    public void flush() {
                        Matcher hint = CONNECT.matcher(toString(StandardCharsets.UTF_8));
                        if (hint.find()) {
                            connect.complete(hint.group());
                        }
                    }
                };
        CompletableFuture<String> transcript =
                connect.thenApplyAsync(target -> gdb(program, target + "\n" + script));
        var errors = new PrintStream(notes, true, StandardCharsets.UTF_8);
        Main.run(
                Peers.words("run", "--gdb=0", program),
                new Console(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        errors,
                        false));
        assertThat(connect).as(notes.toString(StandardCharsets.UTF_8)).isDone();
        return transcript.join();
    }

    private static String gdb(Path program, String script) {
        try {
            Path file = Files.writeString(program.resolveSibling("script.gdb"), script);
            Peers.Outcome outcome =
                    Peers.attempt("gdb-multiarch", "-nx", "-batch", "-x", file, program);
            return outcome.text() + outcome.stderr();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.rivet.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/// Runs the tools that rivet is compared with. A tool that is missing fails the test.
///
/// A command's words are strings, paths or lists of those.
public final class Peers {
    private static final int TIMEOUT_MINUTES = 10;

    private Peers() {}

    /// What a tool did.
    public record Outcome(int status, byte[] stdout, String stderr) {
        public String text() {
            return new String(stdout, UTF_8);
        }
    }

    /// Runs a command that must succeed, and returns its standard output.
    public static String run(Object... command) {
        return new String(filter(new byte[0], command), UTF_8);
    }

    /// The same for bytes, with this standard input.
    public static byte[] filter(byte[] input, Object... command) {
        Outcome outcome = pipe(input, command);
        if (outcome.status() != 0) {
            throw new AssertionError(
                    "%s exited with %d:%n%s"
                            .formatted(words(command), outcome.status(), outcome.stderr()));
        }
        return outcome.stdout();
    }

    /// Runs a command that may fail.
    public static Outcome attempt(Object... command) {
        return pipe(new byte[0], command);
    }

    /// Runs a command that may fail, with this standard input.
    public static Outcome pipe(byte[] input, Object... command) {
        try {
            Path in = Files.write(Files.createTempFile("peer", ".in"), input);
            Path out = Files.createTempFile("peer", ".out");
            Path err = Files.createTempFile("peer", ".err");
            try {
                var builder = new ProcessBuilder(words(command)).redirectInput(in.toFile());
                int status =
                        await(builder.redirectOutput(out.toFile()).redirectError(err.toFile()));
                return new Outcome(
                        status,
                        Files.readAllBytes(out),
                        new String(Files.readAllBytes(err), UTF_8));
            } finally {
                for (Path file : List.of(in, out, err)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("scripts/test installs the tools that tests need", e);
        }
    }

    private static int await(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new AssertionError(builder.command() + " did not end");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            throw new AssertionError(builder.command() + " was interrupted", e);
        } finally {
            process.destroyForcibly();
        }
    }

    /// A command's words, with lists flattened.
    public static List<String> words(Object... command) {
        var words = new ArrayList<String>();
        for (Object word : command) {
            if (word instanceof List<?> list) {
                words.addAll(words(list.toArray()));
            } else {
                words.add(word.toString());
            }
        }
        return words;
    }
}

package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/// A program on `PATH`, such as clang. It is started directly, never through a shell.
public record Tool(Path program) {
    private static final int NEWEST_LLVM = 22;
    private static final int OLDEST_LLVM = 14;

    /// A tool's output is cut off past this size.
    private static final int MAX_OUTPUT = 1 << 30;

    /// What a tool did.
    public record Outcome(int status, byte[] output, String errors) {}

    /// Finds the newest `name` that rivet knows: `name-22` and so on, then plain `name`.
    ///
    /// @param purpose ends the sentence "it is needed ..."
    public static Tool find(String name, String purpose) {
        var candidates = new ArrayList<>(List.of(name + "-" + NEWEST_LLVM, name));
        for (int version = NEWEST_LLVM - 1; version >= OLDEST_LLVM; version--) {
            candidates.add(name + "-" + version);
        }
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
        for (String candidate : candidates) {
            for (String folder : folders) {
                Path program = Path.of(folder, candidate);
                if (!folder.isEmpty()
                        && Files.isRegularFile(program)
                        && Files.isExecutable(program)) {
                    return new Tool(program);
                }
            }
        }
        throw new RivetException(
                Location.NONE, "found no " + name + " on PATH", "it is needed " + purpose);
    }

    /// Runs the tool to its end. Interrupting this thread kills it.
    public Outcome run(List<String> arguments, byte[] input) {
        var command = new ArrayList<>(arguments);
        command.addFirst(program.toString());
        try {
            Process process = new ProcessBuilder(command).start();
            try {
                return converse(process, input);
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (IOException e) {
            throw RivetException.of("cannot run", program, e);
        } catch (ExecutionException e) {
            throw RivetException.of("cannot run", program, new IOException(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /// Each pipe has its own thread, so that none fills up and this one stays interruptible.
    private static Outcome converse(Process process, byte[] input)
            throws InterruptedException, ExecutionException {
        var output = new FutureTask<>(() -> process.getInputStream().readNBytes(MAX_OUTPUT));
        var errors = new FutureTask<>(() -> process.getErrorStream().readNBytes(MAX_OUTPUT));
        Runnable feed =
                () -> {
                    try (OutputStream pipe = process.getOutputStream()) {
                        pipe.write(input);
                    } catch (IOException _) {
                        // A tool need not read its input.
                    }
                };
        for (Runnable task : List.of(output, errors, feed)) {
            Thread.ofPlatform().daemon().start(task);
        }
        return new Outcome(process.waitFor(), output.get(), new String(errors.get(), UTF_8));
    }
}

package dev.rivet.conformance.differential;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.ir.interpreter.Interpretation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A random program that showed a fault.
///
/// @param options those of its build and run
/// @param program as small as it could be made
/// @param outcome of that program
/// @param blame null for another compiler's fault, and for a program that could not be judged
public record Finding(
        long seed, List<String> options, String program, Outcome outcome, @Nullable Blame blame) {
    /// Writes a test that `rivet test` fails until the fault is mended, and gives its path.
    public Path write(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw RivetException.of("cannot write", folder, e);
        }
        Path test = folder.resolve("seed-" + seed + ".ll");
        String header = "; options: " + String.join(" ", options) + "\n";
        Interpretation expected = outcome.expected();
        if (expected != null && expected.status() != 0) {
            header += "; status: " + expected.status() + "\n";
        }
        if (expected != null && expected.output().length > 0) {
            AtomicFiles.write(folder.resolve("seed-" + seed + ".expected"), expected.output());
        }
        AtomicFiles.write(test, (header + program).getBytes(StandardCharsets.UTF_8));
        return test;
    }
}

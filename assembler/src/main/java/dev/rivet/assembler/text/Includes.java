package dev.rivet.assembler.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Finds the files that `.include` and `.incbin` name.
record Includes(AssemblerOptions options) {
    /// Reads a quoted name, and looks in the working folder, the given folders and beside the
    /// source.
    Path find(Scanner in) {
        int start = in.position();
        String name = new String(in.string(), UTF_8);
        try {
            var candidates = new ArrayList<>(List.of(Path.of(name)));
            options.includeFolders().forEach(folder -> candidates.add(folder.resolve(name)));
            candidates.add(Path.of(in.source.name()).resolveSibling(name));
            for (Path candidate : candidates) {
                if (Files.isRegularFile(candidate) && isAllowed(candidate.toRealPath())) {
                    return candidate;
                }
            }
        } catch (IOException | InvalidPathException e) {
            throw in.error(start, "cannot read '" + name + "': " + e.getMessage());
        }
        String hint =
                options.includeRoots() == null
                        ? "-I adds a folder to look in"
                        : "a test can include files from its own folder only";
        throw in.error(start, "cannot find '" + name + "'", hint);
    }

    byte[] read(Scanner in) {
        Path file = find(in);
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw RivetException.of("cannot read", file, e);
        }
    }

    private boolean isAllowed(Path file) {
        List<Path> roots = options.includeRoots();
        return roots == null || roots.stream().anyMatch(file::startsWith);
    }
}

package dev.rivet.cli.console;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// The files that a command reads, which none of its outputs may replace. Threads may share it.
final class ProtectedFiles {
    private final Set<Path> names = ConcurrentHashMap.newKeySet();
    private final Map<Object, Path> byIdentity = new ConcurrentHashMap<>();

    void add(Path file) {
        names.add(file);
        Object identity = identity(file);
        if (identity != null) {
            byIdentity.putIfAbsent(identity, file);
        }
    }

    Set<Path> names() {
        return Set.copyOf(names);
    }

    /// Protects the files that have those names now. Another file may get a replaced one's inode.
    void refresh() {
        byIdentity.clear();
        names().forEach(this::add);
    }

    /// @throws RivetException if `output` is one of the files, by any name
    void check(Path output) {
        Object identity = identity(output);
        Path input = identity == null ? null : byIdentity.get(identity);
        if (input != null) {
            throw new RivetException(
                    Location.of(output.toString()),
                    "the output is also the input '" + input + "'",
                    "choose another name for the output");
        }
    }

    /// The device and inode; or null for a pipe, a device or no file, where nothing can be lost.
    private static @Nullable Object identity(Path file) {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile() ? attributes.fileKey() : null;
        } catch (IOException _) {
            return null; // reading or writing it says why
        }
    }
}

package dev.rivet.simulator.host;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The host files that a guest may see.
///
/// @param folders readable and writable, with all below them, under their host names
/// @param sysroot a read-only folder in which absolute paths are looked up first, or null
/// @param privateWrites whether changes go to a copy that only this run sees, and that ends with it
public record FileAccess(List<Path> folders, @Nullable Path sysroot, boolean privateWrites) {
    public static final FileAccess NONE = new FileAccess(List.of(), null, false);

    public FileAccess {
        folders = List.copyOf(folders);
    }

    public FileAccess withPrivateWrites() {
        return new FileAccess(folders, sysroot, true);
    }
}

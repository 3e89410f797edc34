package dev.rivet.core.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Which files a source may include, and who hears of each that it does.
///
/// @param roots the only folders below which it may read, or null for any
/// @param listener may be called from several threads
public record ReadPolicy(@Nullable List<Path> roots, Consumer<Path> listener) {
    public static final ReadPolicy ANY = new ReadPolicy(null, _ -> {});

    public ReadPolicy confinedTo(Path folder) {
        return new ReadPolicy(List.of(folder), listener);
    }

    public ReadPolicy withListener(Consumer<Path> listener) {
        return new ReadPolicy(roots, listener);
    }

    public boolean allows(Path file) throws IOException {
        for (int i = 0; roots != null && i < roots.size(); i++) {
            if (file.toRealPath().startsWith(roots.get(i).toRealPath())) {
                return true;
            }
        }
        return roots == null;
    }

    /// Without the listener, since this text goes into the keys of a build cache.
    @Override
    public String toString() {
        return String.valueOf(roots);
    }
}

package dev.rivet.core.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/// Reads the files that are packed with rivet's classes.
public final class Resources {
    private Resources() {}

    /// The file of this name beside `owner`, or null if there is none.
    public static byte @Nullable [] read(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.rivet.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/// Reads the files that are packed with rivet's classes.
public final class Resources {
    private Resources() {}

    /// The text of a file that is sure to be there.
    public static String text(Class<?> owner, String name) {
        return new String(requireNonNull(read(owner, name), name), UTF_8);
    }

    /// The file of this name beside `owner`, or null if there is none.
    public static byte @Nullable [] read(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.rivet.core.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BoundedInputStream;

/// Reads whole inputs, and refuses one that is endless or could not be held.
public final class InputFiles {
    private static final long LIMIT = 1L << 30;

    private InputFiles() {}

    public static byte[] read(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            if (Files.size(path) >= LIMIT) {
                throw tooLarge();
            }
            return Files.readAllBytes(path);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return read(in);
        }
    }

    /// Leaves the stream open.
    public static byte[] read(InputStream in) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(LIMIT)
                .setOnMaxCount(
                        (_, _) -> {
                            throw tooLarge();
                        })
                .get()
                .readAllBytes();
    }

    private static IOException tooLarge() {
        return new IOException("it is past the limit of 1 GiB for one input");
    }
}

package dev.rivet.core.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BoundedInputStream;

/// Reads whole inputs, and refuses one that is endless or could not be held.
public final class InputFiles {
    private static final long LIMIT = 1L << 30;

    /// The JDK stages each read in a native buffer, which stays in the cache only if it is small.
    private static final int READ_SIZE = 1 << 17;

    private InputFiles() {}

    public static byte[] read(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            long size = Files.size(path);
            if (size >= LIMIT) {
                throw tooLarge();
            }
            return size > READ_SIZE ? read(path, (int) size) : Files.readAllBytes(path);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return read(in);
        }
    }

    /// Reads a regular file of a known size.
    public static byte[] read(Path path, int size) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = new byte[size];
            for (int at = 0; at < size; at += Math.min(READ_SIZE, size - at)) {
                int count = Math.min(READ_SIZE, size - at);
                if (in.readNBytes(bytes, at, count) < count) {
                    throw new EOFException("it was cut short while being read");
                }
            }
            return bytes;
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

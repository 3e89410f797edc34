package dev.rivet.core.diag;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.io.InputFiles;
import dev.rivet.core.util.IntList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A named text input, kept as the UTF-8 bytes that readers scan.
public final class SourceFile {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    private final String name;
    private final byte[] bytes;

    /// Where each line starts, once a place has been asked for.
    private volatile int @Nullable [] lineStarts;

    /// Takes over `bytes`, less a leading byte-order mark.
    public SourceFile(String name, byte[] bytes) {
        int mark = BYTE_ORDER_MARK.length;
        boolean marked =
                bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark);
        this.name = name;
        this.bytes = marked ? Arrays.copyOfRange(bytes, mark, bytes.length) : bytes;
    }

    public static SourceFile of(String name, String text) {
        return new SourceFile(name, text.getBytes(UTF_8));
    }

    public static SourceFile read(Path path) {
        try {
            return new SourceFile(path.toString(), InputFiles.read(path));
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    public String name() {
        return name;
    }

    /// The text itself, not a copy: callers must not change it.
    public byte[] bytes() {
        return bytes;
    }

    public String text() {
        return new String(bytes, UTF_8);
    }

    /// The place of the `length` bytes at `offset`. The first call scans the whole file.
    public Location locate(int offset, int length) {
        int at = Math.clamp(offset, 0, bytes.length);
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, at);
        int line = found >= 0 ? found + 1 : -found - 1;
        int start = starts[line - 1];
        int end = at;
        while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
            end++;
        }
        int column = decode(start, at).length() + 1;
        int width = decode(at, at + Math.clamp(length, 0, end - at)).length();
        return new Location(name, line, column, width, decode(start, end));
    }

    private int[] lineStarts() {
        int[] known = lineStarts;
        if (known == null) {
            var starts = new IntList();
            starts.add(0);
            for (int i = 0; i < bytes.length; i++) {
                if (bytes[i] == '\n') {
                    starts.add(i + 1);
                }
            }
            known = starts.toArray();
            lineStarts = known;
        }
        return known;
    }

    private String decode(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }
}

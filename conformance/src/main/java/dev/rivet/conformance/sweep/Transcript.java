package dev.rivet.conformance.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/// What a run wrote to one stream: checksums of all of it, and its beginning to quote from.
final class Transcript extends OutputStream {
    private static final int KEPT_BYTES = 1 << 16;
    private static final int QUOTED_CHARACTERS = 100;

    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();
    private final ByteArrayOutputStream beginning = new ByteArrayOutputStream();
    private long size;

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        first.update(bytes, offset, length);
        second.update(bytes, offset, length);
        beginning.write(bytes, offset, Math.min(length, KEPT_BYTES - beginning.size()));
        size += length;
    }

    boolean matches(Transcript other) {
        return size == other.size
                && first.getValue() == other.first.getValue()
                && second.getValue() == other.second.getValue();
    }

    /// Says where this departs from another that it does not match.
    String departureFrom(Transcript expected) {
        List<String> ours = lines();
        List<String> theirs = expected.lines();
        for (int i = 0; i < Math.max(ours.size(), theirs.size()); i++) {
            if (i >= ours.size() || i >= theirs.size() || !ours.get(i).equals(theirs.get(i))) {
                return "has " + quote(ours, i) + " for " + quote(theirs, i) + " on line " + (i + 1);
            }
        }
        return "differs";
    }

    private List<String> lines() {
        return beginning.toString(UTF_8).lines().toList();
    }

    private static String quote(List<String> lines, int index) {
        if (index >= lines.size()) {
            return "nothing";
        }
        String line = lines.get(index);
        String shown =
                line.length() > QUOTED_CHARACTERS
                        ? line.substring(0, QUOTED_CHARACTERS) + "..."
                        : line;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}

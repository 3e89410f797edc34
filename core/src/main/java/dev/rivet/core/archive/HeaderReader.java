package dev.rivet.core.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// Parses the member header at any offset, with GNU and BSD long names.
///
/// Commons Compress reads only from front to back, and knows no thin archives; a link wants a few
/// members out of thousands.
final class HeaderReader {
    private static final int NAME_WIDTH = 16;
    private static final int MODE = 40;
    private static final int SIZE = 48;
    private static final int TRAILER = 58;
    private static final String LONG_NAMES = "//";
    private static final String BSD_NAME = "#1/";

    /// @param name without GNU's final slash, and so empty for the symbol index
    /// @param end the offset that follows the header and a BSD name
    record Header(String name, long size, int mode, int end) {}

    private final ByteBuffer file;
    private byte[] longNames = new byte[0];

    HeaderReader(ByteBuffer file) {
        this.file = file;
    }

    /// The first header at or after `offset` that is not the table of long names, or null at the
    /// end of the file. Start at the first header, so that this reader sees that table.
    @Nullable Header read(int offset) throws IOException {
        Header header = readOne(offset);
        while (header != null && header.name.equals(LONG_NAMES)) {
            longNames = bytes(header.end, header.size);
            header = readOne((header.end + longNames.length + 1) & ~1);
        }
        return header;
    }

    private @Nullable Header readOne(int offset) throws IOException {
        if (offset >= file.limit()) {
            return null;
        }
        byte[] fields = bytes(offset, Archive.HEADER_SIZE);
        if (fields[TRAILER] != '`' || fields[TRAILER + 1] != '\n') {
            throw new IOException("it does not end as a header does");
        }
        long size = number(fields, SIZE, TRAILER, 10);
        int mode = (int) number(fields, MODE, SIZE, 8);
        int end = offset + Archive.HEADER_SIZE;
        String name = new String(fields, 0, NAME_WIDTH, UTF_8).trim();
        if (name.startsWith(BSD_NAME)) {
            long length = number(fields, BSD_NAME.length(), NAME_WIDTH, 10);
            if (length > size) {
                throw new IOException("its name is longer than the member");
            }
            return new Header(
                    upTo(0, bytes(end, length), 0), size - length, mode, end + (int) length);
        } else if (fields[0] == '/' && fields[1] >= '0' && fields[1] <= '9') {
            long start = number(fields, 1, NAME_WIDTH, 10);
            if (start >= longNames.length) {
                throw new IOException("its name is outside the table of long names");
            }
            name = upTo('\n', longNames, (int) start);
        }
        boolean slashed = name.endsWith("/") && !name.equals(LONG_NAMES);
        return new Header(slashed ? name.substring(0, name.length() - 1) : name, size, mode, end);
    }

    private byte[] bytes(int offset, long count) throws IOException {
        if (count > file.limit() - offset) {
            throw new IOException("it runs past the end of the file");
        }
        byte[] bytes = new byte[(int) count];
        file.get(offset, bytes);
        return bytes;
    }

    private static String upTo(int terminator, byte[] text, int start) {
        int end = start;
        while (end < text.length && text[end] != terminator && text[end] != 0) {
            end++;
        }
        return new String(text, start, end - start, UTF_8);
    }

    /// Digits and spaces. GNU ar may leave a slash at the end of a thin member's name field.
    private static long number(byte[] fields, int from, int to, int radix) throws IOException {
        long value = 0;
        for (int at = from; at < to; at++) {
            int digit = fields[at] - '0';
            if (digit >= 0 && digit < radix) {
                value = value * radix + digit;
            } else if (fields[at] != ' ' && (fields[at] != '/' || at != NAME_WIDTH - 1)) {
                throw new IOException("a field is not a number");
            }
        }
        return value;
    }
}

package dev.rivet.core.elf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.Arrays;

/// Reads little-endian data of varying length, and reports a record that runs past its end.
public final class ByteCursor {
    private final String place;
    private final byte[] bytes;
    private final int end;
    private int position;

    /// Reads from `from` up to `end`; `place` names the data in errors.
    public ByteCursor(String place, byte[] bytes, int from, int end) {
        this.place = place;
        this.bytes = bytes;
        this.position = from;
        this.end = end;
    }

    public ByteCursor(String place, byte[] bytes) {
        this(place, bytes, 0, bytes.length);
    }

    public int position() {
        return position;
    }

    public boolean hasMore() {
        return position < end;
    }

    /// Steps over `count` bytes, and returns where they start.
    public int skip(long count) {
        if (count < 0 || count > end - position) {
            throw damaged("a record runs past the end of its data");
        }
        int start = position;
        position += (int) count;
        return start;
    }

    /// Steps over `count` bytes, and returns a cursor that reads only those.
    public ByteCursor slice(long count) {
        int start = skip(count);
        return new ByteCursor(place, bytes, start, position);
    }

    public byte[] bytes(long count) {
        int start = skip(count);
        return Arrays.copyOfRange(bytes, start, start + (int) count);
    }

    /// A cursor at the same position that moves on its own.
    public ByteCursor copy() {
        return new ByteCursor(place, bytes, position, end);
    }

    public int u8() {
        return bytes[skip(1)] & 0xff;
    }

    public int u16() {
        return Bytes.u16(bytes, skip(2));
    }

    public long u32() {
        return Bytes.u32(bytes, skip(4));
    }

    /// The unsigned number in the next `size` bytes.
    public long number(int size) {
        return Bytes.get(bytes, skip(size), size);
    }

    public long uleb128() {
        long value = 0;
        int part;
        int shift = 0;
        do {
            part = u8();
            value |= shift < 64 ? (long) (part & 0x7f) << shift : 0;
            shift += 7;
        } while (part >= 0x80);
        return value;
    }

    public long sleb128() {
        int start = position;
        long value = uleb128();
        int spare = (int) Math.max(0, 64 - 7L * (position - start));
        return value << spare >> spare;
    }

    /// UTF-8 text up to a zero byte.
    public String string() {
        int start = position;
        int length = 0;
        while (u8() != 0) {
            length++;
        }
        return new String(bytes, start, length, UTF_8);
    }

    public RivetException damaged(String problem) {
        return new RivetException(Location.of(place), "damaged data: " + problem);
    }
}

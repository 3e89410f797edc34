package dev.rivet.core.elf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// The entries of one `SHT_RELA` section, in the file's order. Their fields are as the file has
/// them: a reader checks offsets and symbol indices before it uses them.
public final class Relocations {
    public static final Relocations NONE =
            new Relocations(ElfClass.ELF64, new byte[0], Section.NULL);

    private final byte[] bytes;
    private final boolean wide;
    private final int start;
    private final int count;

    Relocations(ElfClass elfClass, byte[] bytes, Section table) {
        this.bytes = bytes;
        wide = elfClass == ElfClass.ELF64;
        start = (int) table.offset();
        count = (int) (table.size() / elfClass.relocationSize());
    }

    public int size() {
        return count;
    }

    public long offset(int index) {
        return wide ? Bytes.i64(bytes, start + 24 * index) : Bytes.u32(bytes, start + 12 * index);
    }

    /// The type's number; see [RelocationType#of].
    public int type(int index) {
        return wide
                ? Bytes.i32(bytes, start + 24 * index + 8)
                : bytes[start + 12 * index + 4] & 0xff;
    }

    public int symbol(int index) {
        return wide
                ? Bytes.i32(bytes, start + 24 * index + 12)
                : Bytes.i32(bytes, start + 12 * index + 4) >>> 8;
    }

    public long addend(int index) {
        return wide
                ? Bytes.i64(bytes, start + 24 * index + 16)
                : Bytes.i32(bytes, start + 12 * index + 8);
    }

    /// Decodes the entries from `first` on, as many as fit, into three numbers each: the offset,
    /// `symbol << 32 | type`, and the addend. Returns how many. For ELF64 this is one copy.
    public int decode(int first, long[] into) {
        int taken = Math.min(count - first, into.length / 3);
        if (wide) {
            ByteBuffer.wrap(bytes, start + 24 * first, 24 * taken)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(into, 0, 3 * taken);
            return taken;
        }
        for (int i = 0; i < taken; i++) {
            into[3 * i] = offset(first + i);
            into[3 * i + 1] = (long) symbol(first + i) << 32 | type(first + i);
            into[3 * i + 2] = addend(first + i);
        }
        return taken;
    }
}

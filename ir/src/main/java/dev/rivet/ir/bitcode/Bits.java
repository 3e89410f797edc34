package dev.rivet.ir.bitcode;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bytes;

/// Reads fields of any width from part of a file, lowest bit first.
class Bits {
    static final int MAX_WIDTH = 32;

    final SourceFile source;
    final byte[] bytes;

    /// The next bit, and the one after the last that may be read.
    long at;

    long end;

    /// The byte at which the current record starts.
    int position;

    Bits(SourceFile source, int from, int to) {
        this.source = source;
        bytes = source.bytes();
        position = from;
        at = (long) from * Byte.SIZE;
        end = (long) to * Byte.SIZE;
    }

    static Location locate(SourceFile source, int position) {
        return Location.of(source.name() + ":(byte 0x" + Integer.toHexString(position) + ")");
    }

    final RivetException damaged(String problem) {
        return new RivetException(locate(source, position), "this bitcode is damaged: " + problem);
    }

    final RivetException refused(String message) {
        return new RivetException(locate(source, position), message);
    }

    final long left() {
        return end - at;
    }

    /// A field of at most [#MAX_WIDTH] bits.
    final long fixed(int width) {
        long start = at;
        if (start + width > end) {
            throw damaged("it ends too soon");
        }
        at = start + width;
        int index = (int) (start >>> 3);
        long window =
                index + Long.BYTES <= bytes.length ? Bytes.i64(bytes, index) : lastBytes(index);
        return (window >>> (start & 7)) & ((1L << width) - 1);
    }

    private long lastBytes(int index) {
        long window = 0;
        for (int i = bytes.length - 1; i >= index; i--) {
            window = window << Byte.SIZE | (bytes[i] & 0xff);
        }
        return window;
    }

    /// A number in chunks of `width` bits, whose top bit says that another follows.
    final long variable(int width) {
        long more = 1L << (width - 1);
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += width - 1) {
            long chunk = fixed(width);
            value |= (chunk & (more - 1)) << shift;
            if (chunk < more) {
                return value;
            }
        }
        throw damaged("a number has more than 64 bits");
    }

    /// A count of things that each take at least a bit of what is left.
    final int count(long count) {
        if (count < 0 || count > left() || count >= Integer.MAX_VALUE / 2) {
            throw damaged("a count is larger than the rest of its block");
        }
        return (int) count;
    }
}

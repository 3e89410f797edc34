package dev.rivet.core.elf;

import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/// The contents of `SHF_COMPRESSED` sections: a header of three words, then zlib or zstd data.
public final class CompressedSections {
    private CompressedSections() {}

    /// The alignment that `section` has once it is expanded.
    public static long alignment(ElfFile file, Section section) {
        return Math.max(1, Long.highestOneBit(headerWord(file, section, 2)));
    }

    static byte[] expand(ElfFile file, Section section) {
        int format = (int) headerWord(file, section, 0);
        long size = headerWord(file, section, 1);
        if (size < 0 || size > ElfEncoder.MAX_FILE_SIZE) {
            throw file.damaged(section.name() + " would expand to 2 GiB or more");
        }
        if (format != Elf.ELFCOMPRESS_ZLIB && format != Elf.ELFCOMPRESS_ZSTD) {
            throw file.damaged(section.name() + " has unknown compression format " + format);
        }
        int header = 3 * file.elfClass().wordSize();
        var packed =
                new ByteArrayInputStream(
                        file.bytes(),
                        (int) section.offset() + header,
                        (int) section.size() - header);
        try (InputStream in =
                format == Elf.ELFCOMPRESS_ZLIB
                        ? new InflaterInputStream(packed)
                        : new ZstdInputStream(packed)) {
            byte[] expanded = in.readNBytes((int) size);
            if (expanded.length != size) {
                throw file.damaged(section.name() + " is shorter than its header says");
            }
            return expanded;
        } catch (IOException | MalformedInputException e) {
            throw file.damaged("cannot expand " + section.name() + ": " + e.getMessage());
        }
    }

    /// The contents of a section that holds `data` in an `ELFCOMPRESS_` format.
    public static byte[] compress(ElfClass elfClass, int format, byte[] data, long alignment) {
        int word = elfClass.wordSize();
        var header = new ByteBuilder().number(word, format).number(word, data.length);
        var packed = new ByteArrayOutputStream();
        packed.writeBytes(header.number(word, alignment).toArray());
        try (OutputStream out =
                format == Elf.ELFCOMPRESS_ZLIB
                        ? new DeflaterOutputStream(packed)
                        : new ZstdOutputStream(packed)) {
            out.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static long headerWord(ElfFile file, Section section, int index) {
        int word = file.elfClass().wordSize();
        if (!section.hasContents() || section.size() < 3L * word) {
            throw file.damaged(section.name() + " lacks its compression header");
        }
        return Bytes.get(file.bytes(), (int) section.offset() + index * word, word);
    }
}

package dev.rivet.core.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.ar.ArArchiveOutputStream;

/// Writes a GNU archive. Dates and owners are zero, so the same members give the same bytes.
public final class ArchiveWriter {
    private static final int MAX_SHORT_NAME = 15;
    private static final int MEMBER_MODE = 0644;

    /// A member to write. In a thin archive, its name is a path from the archive's folder.
    public record Entry(String name, byte[] contents) {}

    private ArchiveWriter() {}

    /// An ordinary archive with a symbol index.
    public static byte[] write(List<Entry> entries) {
        return write(entries, false, true);
    }

    public static byte[] write(List<Entry> entries, boolean thin, boolean indexed) {
        return write(entries, thin, indexed, Entry::contents);
    }

    /// @param symbolsOf gives the object whose symbols the index lists for an entry
    public static byte[] write(
            List<Entry> entries, boolean thin, boolean indexed, Function<Entry, byte[]> symbolsOf) {
        var longNames = new ByteBuilder();
        var members = new ByteBuilder();
        var index = new SymbolIndex.Builder();
        for (Entry entry : entries) {
            String field = entry.name + "/";
            if (thin || !isShort(entry.name)) {
                field = "/" + longNames.size();
                longNames.bytes((entry.name + "/\n").getBytes(UTF_8));
            }
            if (indexed) {
                index.add(members.size(), entry.name, symbolsOf.apply(entry));
            }
            members.bytes(header(field, entry.contents.length, MEMBER_MODE));
            if (!thin) {
                appendPadded(members, entry.contents);
            }
        }
        var names = new ByteBuilder();
        if (longNames.size() > 0) {
            appendPadded(names.bytes(header("//", longNames.size(), 0)), longNames.toArray());
        }
        var out = new ByteBuilder().bytes(Archive.magic(thin));
        if (indexed && !entries.isEmpty()) {
            int size = index.encode(0).length;
            out.bytes(header("/", size, 0));
            out.bytes(index.encode(out.size() + size + names.size()));
        }
        return out.bytes(names.toArray()).bytes(members.array(), 0, members.size()).toArray();
    }

    private static boolean isShort(String name) {
        return name.length() <= MAX_SHORT_NAME
                && name.chars().allMatch(c -> c > ' ' && c <= '~' && c != '/');
    }

    private static void appendPadded(ByteBuilder out, byte[] contents) {
        out.bytes(contents);
        if (contents.length % 2 != 0) {
            out.u8('\n');
        }
    }

    /// The header alone: the library knows neither the index nor thin members.
    private static byte[] header(String field, int size, int mode) {
        var bytes = new ByteArrayOutputStream();
        try {
            new ArArchiveOutputStream(bytes)
                    .putArchiveEntry(new ArArchiveEntry(field, size, 0, 0, mode, 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] archive = bytes.toByteArray();
        return Arrays.copyOfRange(archive, archive.length - Archive.HEADER_SIZE, archive.length);
    }
}

package dev.rivet.linker.model;

import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Section;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An `.eh_frame` section, cut into its records so that dead and repeated ones can be left out.
public final class FrameSection extends InputSection {
    public static final String NAME = ".eh_frame";

    /// A record starts with its length and then its distance from its CIE, which is 0 in a CIE.
    public static final int RECORD_HEADER_SIZE = 8;

    /// A CIE, an FDE or the terminator.
    public final class Entry {
        public final int offset;
        public final int size;
        public final List<Relocation> relocations;

        /// For an FDE, its CIE, or later an equal one that comes earlier in the output.
        public @Nullable Entry cie;

        public boolean kept;
        int position;

        private Entry(int offset, int size) {
            this.offset = offset;
            this.size = size;
            Relocation[] all = relocations();
            relocations =
                    Arrays.asList(all)
                            .subList(
                                    RelocationReader.firstAt(all, offset),
                                    RelocationReader.firstAt(all, offset + (long) size));
        }

        public boolean isTerminator() {
            return size < RECORD_HEADER_SIZE;
        }

        /// For an FDE, the relocation that gives the start of its code.
        public @Nullable Relocation codeStart() {
            return cie != null
                            && !relocations.isEmpty()
                            && relocations.getFirst().offset == offset + RECORD_HEADER_SIZE
                    ? relocations.getFirst()
                    : null;
        }

        /// For an FDE, the section that it describes.
        public @Nullable InputSection code() {
            Relocation start = codeStart();
            return start != null
                            && start.symbol.chunk instanceof InputSection section
                            && section.file == file
                    ? section
                    : null;
        }

        public ByteBuffer bytes() {
            return ByteBuffer.wrap(data(), start() + offset, size);
        }

        public long address() {
            return address + position;
        }
    }

    private @Nullable List<Entry> entries;
    private int packedSize;

    public FrameSection(InputFile file, Section header) {
        super(file, header);
        // Padding between two of these sections would read as a terminator.
        alignment = 4;
    }

    public List<Entry> entries() {
        if (entries == null) {
            entries = split();
        }
        return entries;
    }

    private List<Entry> split() {
        var list = new ArrayList<Entry>();
        var cies = new HashMap<Long, Entry>();
        var cursor = new ByteCursor(describe(), data(), start(), start() + (int) length());
        while (cursor.hasMore()) {
            int offset = cursor.position() - start();
            ByteCursor body = cursor.slice(cursor.u32());
            var entry = new Entry(offset, cursor.position() - start() - offset);
            long distance = body.hasMore() ? body.u32() : 0;
            if (distance != 0) {
                entry.cie = cies.get(offset + 4 - distance);
                if (entry.cie == null) {
                    throw cursor.damaged("the FDE at " + Link.hex(offset) + " has no CIE");
                }
            } else if (!entry.isTerminator()) {
                cies.put((long) offset, entry);
            }
            for (Relocation relocation : entry.relocations) {
                if (relocation.type.field().size() > offset + entry.size - relocation.offset) {
                    throw cursor.damaged("a relocation reaches outside its record");
                }
            }
            list.add(entry);
        }
        return list;
    }

    /// Closes the gaps that the records which are not kept would leave.
    public void pack() {
        packedSize = 0;
        for (Entry entry : entries()) {
            entry.position = packedSize;
            packedSize += entry.kept ? paddedSize(entry) : 0;
            for (Relocation relocation : entry.relocations) {
                int position = relocation.offset - entry.offset + entry.position;
                relocation.position = entry.kept ? position : Relocation.DROPPED;
            }
        }
    }

    private int paddedSize(Entry entry) {
        return (int) Bytes.alignUp(entry.size, 4);
    }

    @Override
    public long size() {
        return packedSize;
    }

    @Override
    public long addressOf(long offset) {
        List<Entry> list = entries();
        int low = 0;
        int high = list.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (list.get(middle).offset + list.get(middle).size <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == list.size()) {
            return address + packedSize;
        }
        Entry entry = list.get(low);
        return entry.address() + (entry.kept ? offset - entry.offset : 0);
    }

    @Override
    public void write(byte[] image, int at) {
        for (Entry entry : entries()) {
            if (entry.kept) {
                int to = at + entry.position;
                System.arraycopy(data(), start() + entry.offset, image, to, entry.size);
                Bytes.put32(image, to, paddedSize(entry) - 4);
                if (entry.cie != null) {
                    Bytes.put32(image, to + 4, (int) (entry.address() + 4 - entry.cie.address()));
                }
            }
        }
    }

    @Override
    void decode() {
        entries = entries();
    }
}

package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.memory.Memory;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The pages that are more than private memory: those of files, and shared ones.
///
/// A file's mapping is a copy. To make the guest's stores to a shared one reach the file, each page
/// is compared with what it held when it last agreed with the file, and only the bytes that differ
/// are written, so that what `write` has put beside them stays.
///
/// Mappings never overlap. An operation on a range first cuts those that cross its ends.
final class Mappings {
    private static final int CHUNK = 1 << 16;
    private static final byte[] ZEROS = new byte[Memory.PAGE_SIZE];

    private final Memory memory;
    private final TreeMap<Long, Mapping> byStart = new TreeMap<>();

    /// By address, what each page of a `SHARED_FILE` last agreed on. No entry stands for zeros.
    private final TreeMap<Long, byte[]> agreed = new TreeMap<>();

    private enum Kind {
        SHARED_MEMORY,
        PRIVATE_FILE,
        SHARED_READ_ONLY_FILE,
        SHARED_FILE
    }

    /// @param file that of a `SHARED_FILE`, which each mapping keeps open
    private record Mapping(long start, long end, Kind kind, @Nullable OpenFile file, long offset) {
        Mapping part(long from, long to) {
            return new Mapping(from, to, kind, file, offset + from - start);
        }
    }

    Mappings(Memory memory) {
        this.memory = memory;
    }

    void addSharedMemory(long address, long length) {
        add(new Mapping(address, address + length, Kind.SHARED_MEMORY, null, 0));
    }

    /// Fills pages that are mapped and zero from a file.
    void addFile(long address, long length, OpenFile file, long offset, boolean shared)
            throws IOException {
        boolean writesBack = shared && OpenFlags.writes(file.flags());
        long size = Math.min(length, file.status().size() - offset);
        for (long done = 0; done < size; done += CHUNK) {
            byte[] chunk = new byte[(int) Math.min(CHUNK, size - done)];
            file.readAt(ByteBuffer.wrap(chunk), offset + done);
            memory.poke(address + done, MemorySegment.ofArray(chunk));
            for (int at = 0; writesBack && at < chunk.length; at += Memory.PAGE_SIZE) {
                agreed.put(
                        address + done + at, Arrays.copyOfRange(chunk, at, at + Memory.PAGE_SIZE));
            }
        }
        Kind kind =
                writesBack
                        ? Kind.SHARED_FILE
                        : shared ? Kind.SHARED_READ_ONLY_FILE : Kind.PRIVATE_FILE;
        add(new Mapping(address, address + length, kind, writesBack ? file : null, offset));
    }

    /// Fails if a range may not be made writable.
    void requireWritable(long address, long length) {
        for (Mapping mapping : within(address, length)) {
            Errno.EACCES.unless(mapping.kind != Kind.SHARED_READ_ONLY_FILE);
        }
    }

    /// Fails if what ends at `end` cannot grow, because its file is no longer open.
    void requireGrowable(long end) {
        Mapping last = at(end - 1);
        Errno.ENOMEM.unless(last == null || last.kind == Kind.SHARED_MEMORY || last.file != null);
    }

    /// Makes the new pages from `end` on a part of what ends there.
    void grow(long end, long length) throws IOException {
        Mapping last = at(end - 1);
        if (last != null && last.file != null) {
            addFile(end, length, last.file, last.offset + end - last.start, true);
        } else if (last != null) {
            addSharedMemory(end, length);
        }
    }

    /// Follows pages whose contents have been copied to a range that holds no mapping.
    void move(long from, long length, long to) {
        long distance = to - from;
        for (Mapping old : List.copyOf(within(from, length))) {
            byStart.remove(old.start);
            byStart.put(
                    old.start + distance,
                    new Mapping(
                            old.start + distance,
                            old.end + distance,
                            old.kind,
                            old.file,
                            old.offset));
        }
        for (long page : List.copyOf(agreed.subMap(from, from + length).keySet())) {
            agreed.put(page + distance, agreed.remove(page));
        }
    }

    /// Zeroes the pages of a range that are only private memory.
    void discardPrivateMemory(long address, long length) {
        long from = address;
        for (Mapping mapping : within(address, length)) {
            memory.discard(from, mapping.start - from);
            from = mapping.end;
        }
        memory.discard(from, address + length - from);
    }

    void writeBack(long address, long length) throws IOException {
        for (Mapping mapping : within(address, length)) {
            OpenFile file = mapping.file;
            if (file != null) {
                long size =
                        Math.min(
                                mapping.end - mapping.start, file.status().size() - mapping.offset);
                for (long at = 0; at < size; at += Memory.PAGE_SIZE) {
                    int inFile = (int) Math.min(Memory.PAGE_SIZE, size - at);
                    writeBackPage(mapping.start + at, inFile, file, mapping.offset + at);
                }
            }
        }
    }

    /// Writes a range back and forgets it, before it is unmapped.
    void remove(long address, long length) throws IOException {
        writeBack(address, length);
        Collection<Mapping> removed = within(address, length);
        for (Mapping mapping : removed) {
            if (mapping.file != null) {
                mapping.file.release();
            }
        }
        removed.clear();
        agreed.subMap(address, address + length).clear();
    }

    /// A page that cannot be read was written back before it became so.
    private void writeBackPage(long page, int length, OpenFile file, long offset)
            throws IOException {
        if (!memory.allows(page, length, Memory.READ)) {
            return;
        }
        byte[] now = memory.read(page, length);
        byte[] before = agreed.getOrDefault(page, ZEROS);
        if (Arrays.equals(now, 0, length, before, 0, length)) {
            return;
        }
        byte[] merged = new byte[length];
        file.readAt(ByteBuffer.wrap(merged), offset);
        for (int i = 0; i < length; i++) {
            merged[i] = now[i] != before[i] ? now[i] : merged[i];
        }
        file.writeAt(ByteBuffer.wrap(merged), offset);
        agreed.put(page, Arrays.copyOf(now, Memory.PAGE_SIZE));
    }

    /// A view of the mappings in a range.
    private Collection<Mapping> within(long address, long length) {
        cut(address);
        cut(address + length);
        return byStart.subMap(address, address + length).values();
    }

    private void cut(long address) {
        Mapping whole = at(address);
        if (whole != null && whole.start != address) {
            byStart.put(whole.start, whole.part(whole.start, address));
            add(whole.part(address, whole.end));
        }
    }

    private @Nullable Mapping at(long address) {
        Map.Entry<Long, Mapping> below = byStart.floorEntry(address);
        return below != null && address < below.getValue().end ? below.getValue() : null;
    }

    private void add(Mapping mapping) {
        if (mapping.file != null) {
            mapping.file.retain();
        }
        byStart.put(mapping.start, mapping);
    }
}

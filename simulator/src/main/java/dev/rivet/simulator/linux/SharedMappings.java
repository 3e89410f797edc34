package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.memory.Memory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/// Makes changes to `MAP_SHARED` pages reach their files. A mapping is a copy, so the pages that
/// differ from what was last read or written are written back when the guest synchronises or unmaps
/// them, or ends.
final class SharedMappings {
    private final Memory memory;
    private final TreeMap<Long, Page> pages = new TreeMap<>();

    /// The part of a page that lies inside its file.
    private static final class Page {
        final OpenFile file;
        final long offset;
        byte[] contents;

        Page(OpenFile file, long offset, byte[] contents) {
            this.file = file;
            this.offset = offset;
            this.contents = contents;
        }
    }

    SharedMappings(Memory memory) {
        this.memory = memory;
    }

    void add(long address, OpenFile file, long offset, byte[] contents) {
        for (int at = 0; at < contents.length; at += Memory.PAGE_SIZE) {
            int end = Math.min(contents.length, at + Memory.PAGE_SIZE);
            file.retain();
            pages.put(
                    address + at,
                    new Page(file, offset + at, Arrays.copyOfRange(contents, at, end)));
        }
    }

    boolean overlaps(long address, long length) {
        return !pages.subMap(address, address + length).isEmpty();
    }

    void writeBack(long address, long length) throws IOException {
        for (Map.Entry<Long, Page> entry : pages.subMap(address, address + length).entrySet()) {
            Page page = entry.getValue();
            if (memory.allows(entry.getKey(), page.contents.length, Memory.READ)) {
                byte[] now = memory.read(entry.getKey(), page.contents.length);
                long room = Math.clamp(page.file.status().size() - page.offset, 0, now.length);
                if (!Arrays.equals(now, page.contents)) {
                    page.file.writeAt(ByteBuffer.wrap(now, 0, (int) room), page.offset);
                    page.contents = now;
                }
            }
        }
    }

    void remove(long address, long length) throws IOException {
        writeBack(address, length);
        Map<Long, Page> removed = pages.subMap(address, address + length);
        for (Page page : removed.values()) {
            page.file.release();
        }
        removed.clear();
    }
}

package dev.rivet.simulator.memory;

import static dev.rivet.simulator.memory.Memory.PAGE_SHIFT;
import static dev.rivet.simulator.memory.Memory.PAGE_SIZE;
import static dev.rivet.simulator.memory.Memory.READ;
import static dev.rivet.simulator.memory.Memory.WRITE;

import java.lang.foreign.Arena;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Where the guest's bytes live on the host.
///
/// A page lives in the window if there is one that covers it, unless it is hidden from translated
/// code. Every other page is a plain one, allocated when it is first touched.
final class Pages {
    private static final long FIRST_CHUNK = 64 << 10;
    private static final long LARGEST_CHUNK = 4 << 20;

    private final Arena arena;
    private final TreeMap<Long, Long> plain = new TreeMap<>();
    private final ArrayDeque<Long> spare = new ArrayDeque<>();
    private final NavigableSet<Long> hidden = new TreeSet<>();
    private @Nullable Window window;
    private long windowPages;
    private long chunkSize = FIRST_CHUNK;
    private long chunkNext;
    private long chunkEnd;

    Pages(Arena arena) {
        this.arena = arena;
    }

    long hostAddress(long address) {
        long page = address >>> PAGE_SHIFT;
        if (window != null && page < windowPages && !hidden.contains(page)) {
            return window.base() + address;
        }
        Long host = plain.get(page);
        if (host == null) {
            host = allocate();
            plain.put(page, host);
        }
        return host + (address & (PAGE_SIZE - 1));
    }

    /// Reads a byte, opening its page for the moment if the guest has closed it.
    int peek(long address, int permissions) {
        long page = address >>> PAGE_SHIFT;
        if (permissions == 0) {
            protect(page, page + 1, READ);
        }
        int value = Byte.toUnsignedInt(HostMemory.get8(hostAddress(address)));
        if (permissions == 0) {
            protect(page, page + 1, 0);
        }
        return value;
    }

    /// Keeps the window's protection in step with the page table.
    void protect(long first, long end, int permissions) {
        protectWindow(first, end, permissions & (READ | WRITE));
        for (long page : hidden.subSet(first, end)) {
            protectWindow(page, page + 1, 0);
        }
    }

    /// Makes these pages zero.
    void discard(long first, long end) {
        Map<Long, Long> dropped = plain.subMap(first, end);
        spare.addAll(dropped.values());
        dropped.clear();
        if (window != null && first < windowPages) {
            window.discard(first << PAGE_SHIFT, (Math.min(end, windowPages) - first) << PAGE_SHIFT);
        }
    }

    /// Takes a page out of the window or puts it back, with its bytes.
    void setHidden(long page, boolean hide, int permissions) {
        if (hide == hidden.contains(page)) {
            return;
        }
        protectWindow(page, page + 1, READ | WRITE);
        long from = hostAddress(page << PAGE_SHIFT);
        if (hide) {
            hidden.add(page);
        } else {
            hidden.remove(page);
        }
        HostMemory.copy(from, hostAddress(page << PAGE_SHIFT), PAGE_SIZE);
        protect(page, page + 1, permissions);
    }

    void moveTo(Window target, List<Region> regions) {
        window = target;
        windowPages = target.size() >>> PAGE_SHIFT;
        for (Region region : regions) {
            Map<Long, Long> touched = plain.subMap(region.first(), region.end());
            if (!touched.isEmpty()) {
                protectWindow(region.first(), region.end(), READ | WRITE);
            }
            for (Map.Entry<Long, Long> page : touched.entrySet()) {
                long to = hostAddress(page.getKey() << PAGE_SHIFT);
                HostMemory.copy(page.getValue(), to, PAGE_SIZE);
            }
            protect(region.first(), region.end(), region.permissions());
        }
    }

    private void protectWindow(long first, long end, int permissions) {
        if (window != null && first < windowPages) {
            long length = (Math.min(end, windowPages) - first) << PAGE_SHIFT;
            window.protect(first << PAGE_SHIFT, length, permissions);
        }
    }

    private long allocate() {
        Long reused = spare.poll();
        if (reused != null) {
            HostMemory.clear(reused, PAGE_SIZE);
            return reused;
        }
        if (chunkNext == chunkEnd) {
            chunkNext = arena.allocate(chunkSize, Long.BYTES).address();
            chunkEnd = chunkNext + chunkSize;
            chunkSize = Math.min(2 * chunkSize, LARGEST_CHUNK);
        }
        chunkNext += PAGE_SIZE;
        return chunkNext - PAGE_SIZE;
    }
}

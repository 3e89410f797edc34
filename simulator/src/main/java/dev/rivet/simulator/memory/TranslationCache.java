package dev.rivet.simulator.memory;

import java.util.Arrays;

/// Remembers where recently used pages live, for one kind of access. A page is entered only after
/// its permissions were checked, so a hit needs no other test.
public final class TranslationCache {
    /// No host address is negative.
    public static final long MISS = -1;

    private static final int ENTRIES = 2048;
    private static final long EMPTY = -1;

    /// Each entry is a page number, and then its host address minus its guest address.
    private final long[] entries = new long[2 * ENTRIES];

    TranslationCache() {
        Arrays.fill(entries, EMPTY);
    }

    /// The host address of from 1 to 4096 bytes, or [#MISS]. The entry is chosen by the first byte
    /// and compared with the last, so an access that crosses into another page misses.
    public long find(long address, int size) {
        return find(entries, address, size);
    }

    /// The live table, for a loop that keeps it in a variable: HotSpot reads every field again
    /// after each access to host memory.
    public long[] entries() {
        return entries;
    }

    /// The same as [#find(long, int)], in the table that [#entries] gave.
    public static long find(long[] entries, long address, int size) {
        int entry = (int) address >>> (Memory.PAGE_SHIFT - 1) & 2 * (ENTRIES - 1);
        long host = address + entries[entry + 1];
        return entries[entry] == (address + size - 1) >>> Memory.PAGE_SHIFT ? host : MISS;
    }

    void enter(long address, long hostAddress) {
        long page = address >>> Memory.PAGE_SHIFT;
        entries[entry(page)] = page;
        entries[entry(page) + 1] = hostAddress - address;
    }

    void forget(long firstPage, long endPage) {
        if (endPage - firstPage >= ENTRIES) {
            Arrays.fill(entries, EMPTY);
            return;
        }
        for (long page = firstPage; page < endPage; page++) {
            entries[entry(page)] = EMPTY;
        }
    }

    private static int entry(long page) {
        return 2 * ((int) page & (ENTRIES - 1));
    }
}

package dev.rivet.simulator.memory;

import java.util.Arrays;

/// Remembers where recently used pages live, for one kind of access. A page is entered only after
/// its permissions were checked, so a hit needs no other test.
final class TranslationCache {
    private static final int ENTRIES = 2048;
    private static final long EMPTY = -1;

    private final long[] pages = new long[ENTRIES];

    /// Host address minus guest address.
    private final long[] offsets = new long[ENTRIES];

    TranslationCache() {
        Arrays.fill(pages, EMPTY);
    }

    /// The slot is chosen by the first byte and compared with the last, so an access that crosses
    /// into another page misses.
    boolean holds(long address, int size) {
        return pages[slot(address)] == (address + size - 1) >>> Memory.PAGE_SHIFT;
    }

    long hostAddress(long address) {
        return address + offsets[slot(address)];
    }

    void enter(long address, long hostAddress) {
        pages[slot(address)] = address >>> Memory.PAGE_SHIFT;
        offsets[slot(address)] = hostAddress - address;
    }

    void forget(long firstPage, long endPage) {
        long end = Math.min(endPage, firstPage + ENTRIES);
        for (long page = firstPage; page < end; page++) {
            pages[(int) page & (ENTRIES - 1)] = EMPTY;
        }
    }

    private static int slot(long address) {
        return (int) (address >>> Memory.PAGE_SHIFT) & (ENTRIES - 1);
    }
}

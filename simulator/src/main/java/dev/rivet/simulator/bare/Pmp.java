package dev.rivet.simulator.bare;

import dev.rivet.core.isa.Csr;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/// Physical memory protection: sixteen entries, with a granularity of one page. It is enforced by
/// changing the memory's own permissions whenever an entry or the mode changes.
///
/// User mode may use all memory until the program sets up an entry, as on a machine that has none.
final class Pmp {
    private static final int ENTRIES = 16;
    private static final int ADDRESS_REGISTERS = 64;
    private static final int CONFIG_REGISTERS = 16;

    // The fields of an entry's configuration. Its low bits are the same as Memory's permissions.
    private static final int PERMISSIONS = 7;
    private static final int MODE = 3 << 3;
    private static final int TOP_OF_RANGE = 1 << 3;
    private static final int FOUR_BYTES = 2 << 3;
    private static final int POWER_OF_TWO = 3 << 3;
    private static final int LOCKED = 1 << 7;

    /// An address register leaves out two low bits, and this many more make up a page.
    private static final int GRAIN = Memory.PAGE_SHIFT - 2;

    private static final long ADDRESS_MASK = (1L << 54) - 1;

    private final Hart hart;
    private final List<Region> physical;
    private final int[] configs = new int[ENTRIES];
    private final long[] addresses = new long[ENTRIES];
    private List<Region> enforced;
    private boolean changed;
    private boolean userFetches;
    private boolean userAccesses;

    /// All of the machine's memory and devices must be mapped by now.
    Pmp(Hart hart) {
        this.hart = hart;
        physical = hart.memory().regions(0, -1);
        enforced = physical;
    }

    boolean has(int csr) {
        int config = csr - Csr.PMPCFG0;
        return (config >= 0 && config < CONFIG_REGISTERS && config * 32 % hart.xlen() == 0)
                || (csr >= Csr.PMPADDR0 && csr < Csr.PMPADDR0 + ADDRESS_REGISTERS);
    }

    long read(int csr) {
        if (csr >= Csr.PMPADDR0) {
            return csr - Csr.PMPADDR0 < ENTRIES ? address(csr - Csr.PMPADDR0) : 0;
        }
        long value = 0;
        for (int i = 0; i < configCount(csr); i++) {
            value |= (long) configs[firstConfig(csr) + i] << (Byte.SIZE * i);
        }
        return value;
    }

    /// Ignores a register that is not its own.
    void write(int csr, long value) {
        if (!has(csr)) {
            return;
        }
        int entry = csr - Csr.PMPADDR0;
        if (entry >= 0 && entry < ENTRIES && !isAddressLocked(entry)) {
            addresses[entry] = value & ADDRESS_MASK;
        }
        for (int i = 0; entry < 0 && i < configCount(csr); i++) {
            writeConfig(firstConfig(csr) + i, (int) (value >>> (Byte.SIZE * i)));
        }
        changed = true;
        hart.pause();
    }

    /// Brings the memory's permissions up to date for the mode that is about to run.
    void enforce(boolean fetchesAsUser, boolean accessesAsUser) {
        if (!changed && fetchesAsUser == userFetches && accessesAsUser == userAccesses) {
            return;
        }
        changed = false;
        userFetches = fetchesAsUser;
        userAccesses = accessesAsUser;
        List<Region> wanted = allowedRegions();
        if (!wanted.equals(enforced)) {
            for (Region region : wanted) {
                hart.memory().protect(region.address(), region.length(), region.permissions());
            }
            enforced = wanted;
        }
    }

    /// The physical regions, cut wherever an entry changes what is allowed.
    private List<Region> allowedRegions() {
        var cuts = new TreeSet<Long>();
        for (int entry = 0; entry < ENTRIES; entry++) {
            if ((configs[entry] & MODE) != 0) {
                cuts.addAll(List.of(firstPage(entry), endPage(entry)));
            }
        }
        if (cuts.isEmpty()) {
            return physical;
        }
        var allowed = new ArrayList<Region>();
        for (Region region : physical) {
            long first = region.first();
            for (long cut : cuts.subSet(region.first() + 1, region.end())) {
                if (allowedAt(cut) != allowedAt(first)) {
                    allowed.add(new Region(first, cut, region.permissions() & allowedAt(first)));
                    first = cut;
                }
            }
            allowed.add(new Region(first, region.end(), region.permissions() & allowedAt(first)));
        }
        return allowed;
    }

    /// The lowest entry that covers a page decides. Machine mode only obeys locked ones.
    private int allowedAt(long page) {
        int config = 0;
        for (int entry = ENTRIES - 1; entry >= 0; entry--) {
            boolean covers = page >= firstPage(entry) && page < endPage(entry);
            config = (configs[entry] & MODE) != 0 && covers ? configs[entry] : config;
        }
        int exempt =
                (userFetches ? 0 : Memory.EXECUTE)
                        | (userAccesses ? 0 : Memory.READ | Memory.WRITE);
        return (config & PERMISSIONS) | ((config & LOCKED) != 0 ? 0 : exempt);
    }

    private long firstPage(int entry) {
        if ((configs[entry] & MODE) == TOP_OF_RANGE) {
            return entry == 0 ? 0 : addresses[entry - 1] >>> GRAIN;
        }
        return (address(entry) & (address(entry) + 1)) >>> GRAIN;
    }

    /// The ones at the low end of a power-of-two entry's address give its size.
    private long endPage(int entry) {
        if ((configs[entry] & MODE) == TOP_OF_RANGE) {
            return addresses[entry] >>> GRAIN;
        }
        return ((address(entry) | (address(entry) + 1)) + 1) >>> GRAIN;
    }

    /// Bits below the grain are kept, but read as the mode dictates.
    private long address(int entry) {
        return (configs[entry] & MODE) == POWER_OF_TWO
                ? addresses[entry] | ((1L << (GRAIN - 1)) - 1)
                : addresses[entry] & -(1L << GRAIN);
    }

    private void writeConfig(int entry, int value) {
        int config = value & (LOCKED | MODE | PERMISSIONS);
        config |= (config & MODE) == FOUR_BYTES ? POWER_OF_TWO : 0;
        config &= (config & Memory.READ) == 0 ? ~Memory.WRITE : -1;
        configs[entry] = (configs[entry] & LOCKED) != 0 ? configs[entry] : config;
    }

    private boolean isAddressLocked(int entry) {
        int next = entry + 1 < ENTRIES ? configs[entry + 1] : 0;
        return (configs[entry] & LOCKED) != 0
                || (next & (LOCKED | MODE)) == (LOCKED | TOP_OF_RANGE);
    }

    private static int firstConfig(int csr) {
        return (csr - Csr.PMPCFG0) * Integer.BYTES;
    }

    private int configCount(int csr) {
        return firstConfig(csr) < ENTRIES ? hart.xlen() / Byte.SIZE : 0;
    }
}

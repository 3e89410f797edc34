package dev.rivet.simulator.memory;

import static dev.rivet.simulator.memory.TranslationCache.MISS;

import dev.rivet.core.elf.Bytes;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A guest's address space. It belongs to the thread that made it.
///
/// Loads and stores may be misaligned. One that is not allowed throws a [Trap] and changes nothing.
/// Loads sign-extend. The ranges given to `map`, `protect` and the like are rounded out to pages.
public final class Memory implements AutoCloseable {
    public static final int PAGE_SHIFT = 12;
    public static final int PAGE_SIZE = 1 << PAGE_SHIFT;

    // The same values as Linux's PROT_ flags.
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int EXECUTE = 4;

    /// Where the address space of a 64-bit Linux program ends.
    public static final long USER_LIMIT_64 = 1L << 36;

    /// Each region can cost a host mapping, and all guests share the kernel's limit on those.
    private static final int REGION_LIMIT = 8192;

    private static final long PAGE_COUNT = 1L << (Long.SIZE - PAGE_SHIFT);

    private final Arena arena = Arena.ofConfined();
    private final Pages pages = new Pages(arena);
    private final RegionMap regions = new RegionMap();
    private final TranslationCache readable = new TranslationCache();
    private final TranslationCache writable = new TranslationCache();
    private final List<Watch> watches = new ArrayList<>();
    private final long pageLimit;
    private boolean watching = true;
    private @Nullable AccessListener listener;
    private int codeVersion;

    /// @param limit how many bytes may be mapped with any permission
    public Memory(long limit) {
        pageLimit = limit >>> PAGE_SHIFT;
    }

    public static long pageFloor(long address) {
        return address & -PAGE_SIZE;
    }

    public static long pageCeiling(long address) {
        return pageFloor(address + PAGE_SIZE - 1);
    }

    /// For other off-heap state that should live as long as this memory.
    public Arena arena() {
        return arena;
    }

    /// For an engine that makes the cached loads itself.
    public TranslationCache readable() {
        return readable;
    }

    /// For an engine that makes the cached stores itself.
    public TranslationCache writable() {
        return writable;
    }

    /// Loads 1, 2, 4 or 8 bytes.
    public long load(long address, int size) {
        long host = readable.find(address, size);
        return host != MISS ? HostMemory.get(host, size) : loadSlowly(address, size);
    }

    public byte load8(long address) {
        return (byte) load(address, 1);
    }

    public short load16(long address) {
        return (short) load(address, 2);
    }

    public int load32(long address) {
        return (int) load(address, 4);
    }

    public long load64(long address) {
        return load(address, 8);
    }

    /// Stores 1, 2, 4 or 8 bytes.
    public void store(long address, int size, long value) {
        long host = writable.find(address, size);
        if (host != MISS) {
            HostMemory.put(host, size, value);
        } else {
            storeSlowly(address, size, value);
        }
    }

    public void store16(long address, long value) {
        store(address, 2, value);
    }

    public void store32(long address, long value) {
        store(address, 4, value);
    }

    public void store64(long address, long value) {
        store(address, 8, value);
    }

    /// Loads many bytes as one access.
    public void read(long address, MemorySegment target, long offset, long length) {
        long host = find(readable, address, length);
        if (host != MISS) {
            HostMemory.read(host, target, offset, length);
            return;
        }
        require(address, length, READ);
        copyOut(address, target, offset, length);
        finishAccess(address, length, READ);
    }

    public void read(long address, byte[] target, int offset, int length) {
        read(address, MemorySegment.ofArray(target), offset, length);
    }

    public byte[] read(long address, int length) {
        byte[] bytes = new byte[length];
        read(address, bytes, 0, length);
        return bytes;
    }

    /// Stores many bytes as one access.
    public void write(long address, MemorySegment source, long offset, long length) {
        long host = find(writable, address, length);
        if (host != MISS) {
            HostMemory.write(host, source, offset, length);
            return;
        }
        require(address, length, WRITE);
        copyIn(address, source, offset, length);
        finishAccess(address, length, WRITE);
    }

    public void write(long address, byte[] source, int offset, int length) {
        write(address, MemorySegment.ofArray(source), offset, length);
    }

    public void write(long address, byte[] source) {
        write(address, source, 0, source.length);
    }

    /// Fetches the 16-bit instruction parcel at an even address.
    public int fetch(long address) {
        if (!allows(address, 2, EXECUTE)) {
            throw fault(address, EXECUTE);
        }
        return Short.toUnsignedInt(HostMemory.get16(pages.hostAddress(address)));
    }

    /// Reads up to 8 bytes of mapped memory whatever its permissions, zero-extended, unseen by
    /// watches and the listener.
    public long peek(long address, int size) {
        long value = 0;
        for (int i = size - 1; i >= 0; i--) {
            Region region = regions.at((address + i) >>> PAGE_SHIFT);
            if (region == null) {
                throw fault(address + i, READ);
            }
            value = value << 8 | pages.peek(address + i, region.permissions());
        }
        return value;
    }

    /// Writes mapped memory whatever its permissions, as a loader or a debugger does, unseen by
    /// watches and the listener.
    public void poke(long address, MemorySegment source) {
        if (!allows(address, source.byteSize(), 0)) {
            throw fault(firstDenied(address, source.byteSize(), 0), WRITE);
        }
        List<Region> parts = regions(address, source.byteSize());
        for (Region part : parts) {
            if ((part.permissions() & WRITE) == 0) {
                pages.protect(part.first(), part.end(), READ | WRITE);
            }
        }
        copyIn(address, source, 0, source.byteSize());
        for (Region part : parts) {
            if ((part.permissions() & WRITE) == 0) {
                pages.protect(part.first(), part.end(), part.permissions());
            }
        }
    }

    /// The same, for a number of up to 8 bytes.
    public void poke(long address, int size, long value) {
        byte[] bytes = new byte[size];
        Bytes.put(bytes, 0, size, value);
        poke(address, MemorySegment.ofArray(bytes));
    }

    /// Whether every byte is mapped with all these permissions.
    public boolean allows(long address, long length, int permissions) {
        return firstDenied(address, length, permissions) == address + length;
    }

    /// Throws the trap that this access would, without making it.
    ///
    /// @param access [#READ] or [#WRITE]
    public void require(long address, long length, int access) {
        if (find(access == READ ? readable : writable, address, length) != MISS) {
            return;
        }
        long denied = firstDenied(address, length, access);
        if (denied != address + length) {
            throw fault(denied, access);
        }
        if (watching && length > 0) {
            for (Watch watch : watches) {
                if (watch.isHitBy(address, length, access)) {
                    throw new Trap(Cause.WATCHED_ACCESS, watch.address());
                }
            }
        }
    }

    /// Replaces a range with zeroed pages. Returns false, and changes nothing, past a limit.
    public boolean map(long address, long length, int permissions) {
        if (!protect(address, length, permissions)) {
            return false;
        }
        discard(address, length);
        return true;
    }

    /// Changes the permissions of a range, mapping any holes in it. Returns false, and changes
    /// nothing, past a limit. Whatever can be written or executed can be read.
    public boolean protect(long address, long length, int permissions) {
        if (length == 0) {
            return true;
        }
        long first = address >>> PAGE_SHIFT;
        long end = endPage(address, length);
        long usable = regions.usablePages() + (permissions == 0 ? 0 : end - first);
        for (Region replaced : regions.within(first, end)) {
            usable -= RegionMap.usablePagesOf(replaced);
        }
        if (usable > pageLimit || regions.count() >= REGION_LIMIT) {
            return false;
        }
        int effective = permissions == 0 ? 0 : permissions | READ;
        forget(first, end);
        regions.set(first, end, effective);
        if ((effective & EXECUTE) != 0) {
            invalidateCode(); // Engines remember failed fetches too.
        }
        pages.protect(first, end, effective);
        return true;
    }

    /// Returns false, and changes nothing, if the hole would make too many regions.
    public boolean unmap(long address, long length) {
        long first = address >>> PAGE_SHIFT;
        long end = endPage(address, length);
        Region around = regions.at(first);
        boolean splits = around != null && around.first() < first && end < around.end();
        if (splits && regions.count() >= REGION_LIMIT) {
            return false;
        }
        discard(address, length);
        for (Region part : regions.within(first, end)) {
            pages.protect(part.first(), part.end(), 0);
        }
        regions.remove(first, end);
        return true;
    }

    /// Makes the mapped pages of a range zero.
    public void discard(long address, long length) {
        for (Region part : regions(address, length)) {
            forget(part.first(), part.end());
            pages.discard(part.first(), part.end());
            if (listener != null) {
                listener.discarded(part.address(), part.length());
            }
        }
    }

    /// The mapped parts of a range, in order.
    public List<Region> regions(long address, long length) {
        return regions.within(address >>> PAGE_SHIFT, endPage(address, length));
    }

    /// The highest page-aligned address from `low` to `high` with `length` unmapped bytes, or -1.
    public long findFree(long length, long low, long high) {
        long page = regions.highestGap(endPage(0, length), low >>> PAGE_SHIFT, high >>> PAGE_SHIFT);
        return page < 0 ? -1 : page << PAGE_SHIFT;
    }

    /// Changes whenever decoded or translated instructions may have become stale.
    public int codeVersion() {
        return codeVersion;
    }

    public void invalidateCode() {
        codeVersion++;
    }

    /// From now on, keeps pages in the window. Its owner frees it, after the last access.
    public void moveTo(Window window) {
        forgetTranslations(0, PAGE_COUNT);
        pages.moveTo(window, regions.within(0, PAGE_COUNT));
    }

    public void addWatch(Watch watch) {
        watches.add(watch);
        updateHiddenPages(watch);
    }

    public void removeWatch(Watch watch) {
        watches.remove(watch);
        updateHiddenPages(watch);
    }

    /// While off, accesses go through watched bytes as through any others.
    public void setWatching(boolean watching) {
        this.watching = watching;
    }

    /// Only the interpreter's accesses are heard, so a run with a listener must not translate.
    public void setListener(AccessListener listener) {
        this.listener = listener;
        forgetTranslations(0, PAGE_COUNT);
    }

    @Override
    public void close() {
        // With no region left, a late access traps instead of touching freed memory.
        forgetTranslations(0, PAGE_COUNT);
        regions.remove(0, PAGE_COUNT);
        arena.close();
    }

    private long loadSlowly(long address, int size) {
        require(address, size, READ);
        long host = pages.hostAddress(address);
        long value = 0;
        for (int i = 0; i < size; i++) {
            long at = i < roomInPage(address) ? host + i : pages.hostAddress(address + i);
            value |= Byte.toUnsignedLong(HostMemory.get8(at)) << (8 * i);
        }
        finishAccess(address, size, READ);
        int unused = Long.SIZE - Byte.SIZE * size;
        return value << unused >> unused;
    }

    private void storeSlowly(long address, int size, long value) {
        require(address, size, WRITE);
        long host = pages.hostAddress(address);
        for (int i = 0; i < size; i++) {
            long at = i < roomInPage(address) ? host + i : pages.hostAddress(address + i);
            HostMemory.put8(at, value >>> (8 * i));
        }
        finishAccess(address, size, WRITE);
    }

    private static long find(TranslationCache cache, long address, long length) {
        return length > 0 && length <= PAGE_SIZE ? cache.find(address, (int) length) : MISS;
    }

    /// Tells the listener of an allowed access, or else lets the next one to this page be fast.
    private void finishAccess(long address, long length, int access) {
        if (length == 0) {
            return;
        }
        if (listener != null && access == READ) {
            listener.loaded(address, length);
        } else if (listener != null) {
            listener.stored(address, length);
        } else if (!isWatched(address >>> PAGE_SHIFT, access)) {
            (access == READ ? readable : writable).enter(address, pages.hostAddress(address));
        }
    }

    private void copyOut(long address, MemorySegment target, long offset, long length) {
        for (long done = 0; done < length; ) {
            long part = Math.min(length - done, roomInPage(address + done));
            HostMemory.read(pages.hostAddress(address + done), target, offset + done, part);
            done += part;
        }
    }

    private void copyIn(long address, MemorySegment source, long offset, long length) {
        for (long done = 0; done < length; ) {
            long part = Math.min(length - done, roomInPage(address + done));
            HostMemory.write(pages.hostAddress(address + done), source, offset + done, part);
            done += part;
        }
    }

    /// The first byte that lacks these permissions, or else the address just after the range.
    private long firstDenied(long address, long length, int permissions) {
        long done = 0;
        while (Long.compareUnsigned(done, length) < 0) {
            Region region = regions.at((address + done) >>> PAGE_SHIFT);
            if (region == null || (region.permissions() & permissions) != permissions) {
                return address + done;
            }
            done = region.address() + region.length() - address;
        }
        return address + length;
    }

    private Trap fault(long address, int access) {
        Region region = regions.at(address >>> PAGE_SHIFT);
        String detail;
        if (region == null) {
            detail = "nothing is mapped there";
        } else if (region.permissions() == 0) {
            detail = "the page allows no access";
        } else if (access == EXECUTE) {
            detail = "the page is not executable";
        } else {
            detail = (region.permissions() & EXECUTE) != 0 ? "it is code" : "it is read-only";
        }
        Cause cause =
                switch (access) {
                    case READ -> Cause.LOAD_FAULT;
                    case WRITE -> Cause.STORE_FAULT;
                    default -> Cause.FETCH_FAULT;
                };
        return new Trap(cause, address, detail, "");
    }

    private boolean isWatched(long page, int accesses) {
        for (Watch watch : watches) {
            if (watch.isHitBy(page << PAGE_SHIFT, PAGE_SIZE, accesses)) {
                return true;
            }
        }
        return false;
    }

    private void updateHiddenPages(Watch changed) {
        long first = changed.address() >>> PAGE_SHIFT;
        long end = endPage(changed.address(), changed.length());
        forgetTranslations(first, end);
        for (long page = first; page < end; page++) {
            Region region = regions.at(page);
            int permissions = region == null ? 0 : region.permissions();
            pages.setHidden(page, isWatched(page, READ | WRITE), permissions);
        }
    }

    /// Drops all that was derived from these pages' permissions or bytes.
    private void forget(long first, long end) {
        forgetTranslations(first, end);
        for (Region part : regions.within(first, end)) {
            if ((part.permissions() & EXECUTE) != 0) {
                invalidateCode();
            }
        }
    }

    private void forgetTranslations(long first, long end) {
        readable.forget(first, end);
        writable.forget(first, end);
    }

    private static long roomInPage(long address) {
        return PAGE_SIZE - (address & (PAGE_SIZE - 1));
    }

    private static long endPage(long address, long length) {
        return length == 0 ? address >>> PAGE_SHIFT : ((address + length - 1) >>> PAGE_SHIFT) + 1;
    }
}

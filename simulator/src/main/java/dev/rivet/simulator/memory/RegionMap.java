package dev.rivet.simulator.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The software page table: which pages are mapped, and with what permissions. Regions never
/// overlap, and neighbours with equal permissions are merged.
final class RegionMap {
    private final TreeMap<Long, Region> regions = new TreeMap<>();
    private long usablePages;

    // Where the last search for a gap began and ended, and the largest gap that it passed. The next
    // one goes on from there if it can, so that many mappings do not take quadratic time.
    private long searchedFrom = -1;
    private long gapEnd;
    private long largestSkipped;

    int count() {
        return regions.size();
    }

    /// How many mapped pages have any permission.
    long usablePages() {
        return usablePages;
    }

    @Nullable Region at(long page) {
        Map.Entry<Long, Region> below = regions.floorEntry(page);
        return below != null && page < below.getValue().end() ? below.getValue() : null;
    }

    /// The mapped parts of a range of pages, in order, each cut to the range.
    List<Region> within(long first, long end) {
        var parts = new ArrayList<Region>();
        Region straddling = at(first);
        long from = straddling == null ? first : straddling.first();
        if (first < end) {
            for (Region region : regions.subMap(from, end).values()) {
                long partFirst = Math.max(first, region.first());
                parts.add(new Region(partFirst, Math.min(end, region.end()), region.permissions()));
            }
        }
        return parts;
    }

    void set(long first, long end, int permissions) {
        cut(first, end);
        Region before = at(first - 1);
        Region after = at(end);
        long mergedFirst = first;
        long mergedEnd = end;
        if (before != null && before.permissions() == permissions) {
            delete(before);
            mergedFirst = before.first();
        }
        if (after != null && after.permissions() == permissions) {
            delete(after);
            mergedEnd = after.end();
        }
        add(new Region(mergedFirst, mergedEnd, permissions));
    }

    void remove(long first, long end) {
        cut(first, end);
        searchedFrom = -1;
    }

    private void cut(long first, long end) {
        splitAt(first);
        splitAt(end);
        for (Region region : within(first, end)) {
            delete(region);
        }
    }

    /// The first page of the highest unmapped run of `count` pages in a range, or -1.
    long highestGap(long count, long first, long end) {
        if (end != searchedFrom || count <= largestSkipped) {
            searchedFrom = end;
            gapEnd = end;
            largestSkipped = 0;
        }
        for (Region region : regions.headMap(gapEnd, false).descendingMap().values()) {
            if (gapEnd - region.end() >= count) {
                break;
            }
            largestSkipped = Math.max(largestSkipped, gapEnd - region.end());
            gapEnd = region.first();
        }
        return gapEnd - count >= first ? gapEnd - count : -1;
    }

    private void splitAt(long page) {
        Region region = at(page);
        if (region != null && region.first() < page) {
            delete(region);
            add(new Region(region.first(), page, region.permissions()));
            add(new Region(page, region.end(), region.permissions()));
        }
    }

    private void add(Region region) {
        regions.put(region.first(), region);
        usablePages += usablePagesOf(region);
    }

    private void delete(Region region) {
        regions.remove(region.first());
        usablePages -= usablePagesOf(region);
    }

    static long usablePagesOf(Region region) {
        return region.permissions() == 0 ? 0 : region.end() - region.first();
    }
}

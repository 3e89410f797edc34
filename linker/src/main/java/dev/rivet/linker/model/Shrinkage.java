package dev.rivet.linker.model;

/// Maps a section's offsets to their positions after relaxation.
///
/// The section has sites in rising order. A site starts at an offset, and keeps or loses bytes at
/// its end.
public final class Shrinkage {
    private final long originalSize;
    private final int[] offsets;

    /// For each site, the bytes removed before it; the last element is the total.
    private final int[] removedBefore;

    /// Most offsets lie near the one before. Threads may race on this, since it is only a guess.
    private int lastAnswer;

    /// Whether a site has changed size since the map was last filled in.
    public boolean stale = true;

    public Shrinkage(long originalSize, int[] offsets) {
        this.originalSize = originalSize;
        this.offsets = offsets;
        removedBefore = new int[offsets.length + 1];
    }

    /// Records what `site` loses. Call this for all sites in order.
    public void setRemoved(int site, int bytes) {
        removedBefore[site + 1] = removedBefore[site] + bytes;
    }

    public int positionOfSite(int site) {
        return offsets[site] - removedBefore[site];
    }

    public long size() {
        return originalSize - removedBefore[offsets.length];
    }

    /// A label at a site's start stays with the site; one in its removed bytes goes there too.
    public long positionOf(long offset) {
        if (offset <= 0) {
            return offset;
        }
        int sites = sitesBefore(offset);
        return sites == 0
                ? offset
                : Math.max(offset - removedBefore[sites], positionOfSite(sites - 1));
    }

    private int sitesBefore(long offset) {
        int guess = lastAnswer;
        boolean notBelow = guess == 0 || offsets[guess - 1] < offset;
        if (notBelow && (guess == offsets.length || offset <= offsets[guess])) {
            return guess;
        }
        int low = notBelow ? guess + 1 : 0;
        int high = notBelow ? offsets.length : guess - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (offsets[middle] < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        lastAnswer = low;
        return low;
    }
}

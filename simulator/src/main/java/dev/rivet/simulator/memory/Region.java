package dev.rivet.simulator.memory;

/// Adjacent mapped pages with the same permissions, from page number `first` up to but not
/// including `end`. Page numbers, unlike 64-bit addresses, are never negative.
public record Region(long first, long end, int permissions) {
    public long address() {
        return first << Memory.PAGE_SHIFT;
    }

    public long length() {
        return (end - first) << Memory.PAGE_SHIFT;
    }
}

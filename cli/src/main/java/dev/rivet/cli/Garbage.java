package dev.rivet.cli;

/// Keeps what finished jobs have left behind in proportion to what is in use. JDK 25's collectors
/// grow the heap up to its limit, which is most of the machine, before they clear its old part.
final class Garbage {
    private static final long LEAST_LIMIT = 1L << 30;

    private long limit = LEAST_LIMIT;

    /// Call this between jobs, from any thread.
    synchronized void collectIfMuch() {
        if (usedBytes() > limit) {
            System.gc();
            limit = Math.max(LEAST_LIMIT, 2 * usedBytes());
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}

package dev.rivet.compiler.vector.lower;

import dev.rivet.compiler.ssa.Masks;
import org.jspecify.annotations.Nullable;

/// Lanes that are `start`, `start + step` and so on, modulo their width.
record Progression(long start, long step) {
    /// The progression that all the lanes which are not null follow, if there is one.
    static @Nullable Progression of(@Nullable Long[] lanes, int bits) {
        int firstLane = -1;
        long first = 0;
        long step = 0;
        boolean hasStep = false;
        for (int lane = 0; lane < lanes.length; lane++) {
            Long number = lanes[lane];
            if (number == null) {
                continue;
            } else if (firstLane < 0) {
                firstLane = lane;
                first = number;
            } else if (!hasStep) {
                step = Masks.signExtend(number - first, bits) / (lane - firstLane);
                hasStep = true;
            }
            if (Masks.signExtend(first + step * (lane - firstLane) - number, bits) != 0) {
                return null;
            }
        }
        return new Progression(Masks.signExtend(first - step * firstLane, bits), step);
    }

    /// Whether computing it is no dearer than loading it.
    boolean isCheap(int bits) {
        return Masks.fitsImmediate(start)
                && Masks.fitsImmediate(step)
                && (start == 0
                        || Math.abs(step) == 1
                        || Masks.isPowerOfTwo(step)
                        || bits == Byte.SIZE);
    }
}

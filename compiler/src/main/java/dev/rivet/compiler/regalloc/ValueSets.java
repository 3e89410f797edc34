package dev.rivet.compiler.regalloc;

import java.util.Arrays;

/// Small immutable sets of values for the [AllocationChecker], as sorted arrays.
final class ValueSets {
    private ValueSets() {}

    static boolean has(int[] set, int value) {
        return Arrays.binarySearch(set, value) >= 0;
    }

    /// `set` with `value` if `present`, and otherwise without it.
    static int[] with(int[] set, int value, boolean present) {
        int index = Arrays.binarySearch(set, value);
        if ((index >= 0) == present) {
            return set;
        }
        int[] result = Arrays.copyOf(set, set.length + (present ? 1 : -1));
        if (present) {
            System.arraycopy(set, -index - 1, result, -index, set.length + index + 1);
            result[-index - 1] = value;
        } else {
            System.arraycopy(set, index + 1, result, index, result.length - index);
        }
        return result;
    }

    static int[] intersection(int[] a, int[] b) {
        int[] result = a;
        for (int value : a) {
            result = has(b, value) ? result : with(result, value, false);
        }
        return result;
    }
}

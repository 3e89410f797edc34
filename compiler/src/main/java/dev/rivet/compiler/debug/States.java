package dev.rivet.compiler.debug;

/// What the analyses here know at a point: a number for each thing, and 0 for "nothing".
final class States {
    private States() {}

    /// Keeps in `entries[block]` what `state` agrees with, and says whether that is news.
    static boolean meet(int[][] entries, int block, int[] state) {
        int[] known = entries[block];
        if (known == null) {
            entries[block] = state.clone();
            return true;
        }
        boolean changed = false;
        for (int k = 0; k < known.length; k++) {
            if (known[k] != state[k] && known[k] != 0) {
                known[k] = 0;
                changed = true;
            }
        }
        return changed;
    }
}

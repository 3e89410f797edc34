package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import java.util.List;

/// Groups the entries and exits of blocks that edges connect. No code can go on an edge, so a value
/// has one place throughout a bundle.
final class Bundles {
    /// Block b's entry is end 2b, and its exit end 2b + 1.
    private final int[] leaders;

    Bundles(List<Block> blocks, int blockLimit) {
        leaders = new int[2 * blockLimit];
        for (int end = 0; end < leaders.length; end++) {
            leaders[end] = end;
        }
        for (Block block : blocks) {
            for (int s = 0; s < block.successorCount(); s++) {
                leaders[entry(block.successor(s))] = exit(block);
            }
        }
    }

    /// Every bundle's number is below this.
    int limit() {
        return leaders.length;
    }

    int entry(Block block) {
        return leader(leaders, 2 * block.id);
    }

    int exit(Block block) {
        return leader(leaders, 2 * block.id + 1);
    }

    /// The root of `member` in a union-find forest, in which a root is its own leader.
    static int leader(int[] leaders, int member) {
        int at = member;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }
}

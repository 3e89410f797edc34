package dev.rivet.simulator.translator.flow;

import dev.rivet.simulator.hart.Op;
import java.util.ArrayList;
import java.util.List;

/// Turns the host's count of each block into counts of its instructions, for statistics.
public final class Tallies {
    private final Host host;
    private final List<Block> blocks = new ArrayList<>();

    public Tallies(Host host) {
        this.host = host;
    }

    public void add(Block block) {
        blocks.add(block);
    }

    /// A block is counted on entry, so what did not run after all must be taken off.
    public void stoppedAt(Block block, long pc) {
        for (Op op : block.ops) {
            op.executions -= op.pc >= pc ? 1 : 0;
        }
    }

    /// Comes before the blocks or their instructions are dropped.
    public void settle() {
        for (Block block : blocks) {
            long tally = host.tally(block);
            for (Op op : block.ops) {
                op.executions += tally;
            }
        }
        blocks.clear();
    }
}

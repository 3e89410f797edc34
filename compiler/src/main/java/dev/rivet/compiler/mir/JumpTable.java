package dev.rivet.compiler.mir;

import java.util.ArrayList;
import java.util.List;

/// The table that a `JUMP_TABLE` terminator was reached through.
public final class JumpTable {
    public static final int ENTRY_BYTES = 4;

    private final String symbol;
    private final boolean relative;

    /// These follow the edges of the block as they are redirected.
    final BlockList entries = new BlockList();

    public JumpTable(String symbol, boolean relative, List<Block> targets) {
        this.symbol = symbol;
        this.relative = relative;
        for (Block target : targets) {
            entries.add(target);
        }
    }

    public String symbol() {
        return symbol;
    }

    /// Whether an entry is the target's distance from the table, not its address.
    public boolean relative() {
        return relative;
    }

    public List<Block> targets() {
        List<Block> targets = new ArrayList<>(entries.size());
        for (int k = 0; k < entries.size(); k++) {
            targets.add(entries.get(k));
        }
        return targets;
    }
}

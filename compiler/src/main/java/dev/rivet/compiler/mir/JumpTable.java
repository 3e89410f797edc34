package dev.rivet.compiler.mir;

import java.util.Collections;
import java.util.List;

/// The table that a `JUMP_TABLE` terminator was reached through. Each entry takes four bytes.
///
/// @param relative whether an entry is the target's distance from the table, not its address
/// @param targets changes as edges are redirected
public record JumpTable(String symbol, boolean relative, List<Block> targets) {
    public static final int ENTRY_BYTES = 4;

    void redirect(Block from, Block to) {
        Collections.replaceAll(targets, from, to);
    }
}

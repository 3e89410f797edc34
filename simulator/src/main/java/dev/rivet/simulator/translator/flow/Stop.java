package dev.rivet.simulator.translator.flow;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/// Why host code came back to Java.
public final class Stop {
    public enum Reason {
        /// The fuel is spent, or the next block has no code.
        CONTINUE,
        /// The next instruction, of the block or after it, has no template, or its template cannot
        /// do this case.
        INTERPRET,
        /// The block has run often enough to be the root of a region.
        HOT,
        /// The registers were not as the region from [#root] assumed at the block.
        FAILED_GUESS
    }

    public static final Stop CONTINUE = new Stop(Reason.CONTINUE, null, null);

    public final Reason reason;
    private final @Nullable Block block;
    private final @Nullable Block root;

    private Stop(Reason reason, @Nullable Block block, @Nullable Block root) {
        this.reason = reason;
        this.block = block;
        this.root = root;
    }

    public static Stop interpret(Block block) {
        return new Stop(Reason.INTERPRET, block, null);
    }

    public static Stop hot(Block block) {
        return new Stop(Reason.HOT, block, block);
    }

    public static Stop failedGuess(Block block, Block root) {
        return new Stop(Reason.FAILED_GUESS, block, root);
    }

    public Block block() {
        return requireNonNull(block);
    }

    public Block root() {
        return requireNonNull(root);
    }
}

package dev.rivet.simulator.translator.flow;

import static java.util.Objects.requireNonNull;

import dev.rivet.simulator.hart.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The code from one address up to the next transfer of control. It starts as a bare address, and
/// is decoded once it has run a few times. Blocks may overlap.
///
/// Vector code is translated for one *shape*: a `vtype`, and whether `vl` is VLMAX. At such an
/// address stands a chain of empty blocks, each of which tests for one shape that has been seen
/// there and leads to the version for it.
public final class Block {
    public static final int UNKNOWN_SHAPE = -1;

    /// After so many failures, nothing more is assumed at a block.
    public static final int MOST_FAILED_GUESSES = 8;

    private static final Step[] NO_STEPS = {};
    private static final int[] NO_LINKS = {};

    public final long pc;
    final int shape;

    /// All but the transfer.
    public Step[] steps = NO_STEPS;

    /// The address after the last instruction.
    public long end;

    /// How many instructions retire in the block.
    public int length;

    /// Where its host code starts, or 0.
    public int entry;

    /// The host's name for its counters.
    public int counters;

    /// How often it was interpreted.
    public int visits;

    /// How many regions have taken over its entry.
    public int optimizations;

    /// How often what a region assumed of the registers here was untrue.
    public int failedGuesses;

    /// Whether a backward jump has come here. Other blocks end before such an address.
    public boolean startsLoop;

    /// Whether this is what a jump to `pc` reaches, rather than a later part of a shape chain.
    public boolean isAddressable;

    final List<Op> ops = new ArrayList<>();

    @Nullable Transfer transfer;
    @Nullable Block taken;
    @Nullable Block next;

    private int[] links = NO_LINKS;
    private int linkCount;

    Block(long pc, int shape) {
        this.pc = pc;
        this.shape = shape;
    }

    public Transfer transfer() {
        return requireNonNull(transfer);
    }

    /// The destination of a direct transfer.
    public Block taken() {
        return requireNonNull(taken);
    }

    /// Where a branch falls through to, or a call returns to.
    public Block next() {
        return requireNonNull(next);
    }

    /// Notes a jump in host code that must follow [#entry] when that changes.
    public void addLink(int jump) {
        if (linkCount == links.length) {
            links = Arrays.copyOf(links, Math.max(2, 2 * linkCount));
        }
        links[linkCount++] = jump;
    }

    public int[] links() {
        return Arrays.copyOf(links, linkCount);
    }
}

package dev.rivet.compiler.mir;

import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.debug.Di;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The way back from a machine function to the SSA form that it was selected from.
///
/// An instruction's [source][Code#source] is the number of its SSA value plus one, or 0 if it has
/// none. Where two instructions were [merged][#merge], it is negative.
public final class SourceMap {
    /// The source of an instruction that stands for several lines.
    private static final int MIXED = Integer.MIN_VALUE;

    public final Body body;

    private final Code code;
    private final int[] registers;
    private final Block[] blocks;
    private final Map<Block, Block> absorbers = new HashMap<>(0);

    /// For some values, a slot that holds them for as long as the function runs.
    public final Map<Integer, Integer> copies = new HashMap<>(0);

    /// What allocation found, in a function with debug information.
    public @Nullable ValueTags tags;

    /// @param registers for each value, its virtual register or its slot, or 0
    /// @param blocks the machine block for each block of `body`
    public SourceMap(Body body, Code code, int[] registers, Block[] blocks) {
        this.body = body;
        this.code = code;
        this.registers = registers;
        this.blocks = blocks;
    }

    public static int sourceOf(int value) {
        return value + 1;
    }

    /// The value that instruction `i` helps to compute, or [Body#NONE].
    public int value(int i) {
        return code.source(i) == MIXED ? Body.NONE : Math.abs(code.source(i)) - 1;
    }

    /// The byte offset in the IR's text of what became instruction `i`; negative if there is none.
    public int position(int i) {
        return value(i) == Body.NONE ? Body.NONE : body.position(value(i));
    }

    /// The `!DILocation` of instruction `i`.
    public Metadata.@Nullable Node location(int i) {
        return value(i) == Body.NONE ? null : body.debugLocation(value(i));
    }

    /// Whether `i` runs in place of several instructions, so that no one path is known to lead
    /// there.
    public boolean isMerged(int i) {
        return code.source(i) < 0;
    }

    /// Whether those instructions came from different places in the source.
    public boolean isMixed(int i) {
        return code.source(i) == MIXED;
    }

    /// `kept` is about to do the work of `dropped` too.
    public void merge(int kept, int dropped) {
        boolean alike = !isMixed(dropped) && isSameLine(location(kept), location(dropped));
        code.setSource(kept, alike ? -Math.abs(code.source(kept)) : MIXED);
    }

    private static boolean isSameLine(Metadata.@Nullable Node a, Metadata.@Nullable Node b) {
        return Di.node(a, "scope") == Di.node(b, "scope")
                && Di.node(a, "inlinedAt") == Di.node(b, "inlinedAt")
                && Di.number(a, "line") == Di.number(b, "line");
    }

    /// The virtual register or the slot that selection gave `value`, or 0.
    public int register(int value) {
        return value < registers.length ? registers[value] : 0;
    }

    /// Says that the code of `absorbed` now runs, in its proper place, at the end of `into`.
    public void absorb(Block absorbed, Block into) {
        absorbers.put(absorbed, into);
    }

    /// The machine block in which selection put `value`, or that has absorbed that one.
    Block home(int value) {
        Block home = blocks[body.block(value)];
        for (Block next = home; next != null; next = absorbers.get(home)) {
            home = next;
        }
        return home;
    }
}

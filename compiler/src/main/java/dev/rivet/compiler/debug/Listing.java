package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.compiler.mir.ValueTags;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/// The instructions of a finished function that take room, numbered in order as *steps*.
final class Listing {
    /// In place of a step.
    static final int NONE = -1;

    final MachineFunction function;
    final Code code;
    final SourceMap sources;
    final ValueTags tags;

    private final IntList instructions = new IntList();
    private final int[] steps;
    private final BitSet startsBlock = new BitSet();
    private final BitSet labelled = new BitSet();

    /// For each step, the step of its block that says where the program has got to; or [#NONE].
    private final int[] anchors;

    Listing(MachineFunction function, SourceMap sources, ValueTags tags) {
        this.function = function;
        this.code = function.code;
        this.sources = sources;
        this.tags = tags;
        steps = new int[code.limit()];
        anchors = new int[code.limit()];
        Arrays.fill(steps, NONE);
        for (int b = 0; b < function.blocks.size(); b++) {
            list(
                    function.blocks.get(b),
                    b + 1 < function.blocks.size() ? function.blocks.get(b + 1) : null);
        }
    }

    private void list(Block block, @Nullable Block next) {
        int first = size();
        int anchor = NONE;
        startsBlock.set(first);
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            Op op = code.op(i);
            if (op == Op.UNWIND
                    || op == Op.UNREACHABLE
                    || (op == Op.JUMP && block.successor(0) == next)) {
                continue;
            }
            int step = size();
            steps[i] = step;
            instructions.add(i);
            if (sources.isMerged(i) || (sources.location(i) != null && !tags.isMoved(i))) {
                // What leads up to a block's first line belongs to it; but the prologue to none.
                if (anchor == NONE && block != function.entry()) {
                    Arrays.fill(anchors, first, step, step);
                }
                anchor = step;
            }
            anchors[step] = anchor;
        }
    }

    int size() {
        return instructions.size();
    }

    int instruction(int step) {
        return instructions.get(step);
    }

    int step(int instruction) {
        return steps[instruction];
    }

    boolean startsBlock(int step) {
        return startsBlock.get(step);
    }

    /// Whether `step` is in the entry block, before any line of the body.
    boolean isPrologue(int step) {
        return anchors[step] == NONE && code.block(instruction(step)) == function.entry();
    }

    /// Whether `step` has a location, and runs where the program has it.
    boolean isInPlace(int step) {
        return anchors[step] == step;
    }

    /// The step's own location, or else that of its neighbours.
    @Nullable Node location(int step) {
        Node own = sources.location(instruction(step));
        boolean isOwnUseful =
                own != null
                        && (isInPlace(step)
                                || !tags.isMoved(instruction(step))
                                || anchors[step] == NONE);
        Node location =
                isOwnUseful || anchors[step] == NONE
                        ? own
                        : sources.location(instruction(anchors[step]));
        return Di.is(location, "DILocation") && !isPrologue(step) ? location : null;
    }

    /// The SSA instruction that the program has got to at `step`, or [Body#NONE] if that is
    /// unknown.
    int place(int step) {
        if (isPrologue(step)) {
            return sources.body.first(sources.body.entry());
        }
        int anchor = anchors[step] == NONE ? Code.END : instruction(anchors[step]);
        return anchor == Code.END || sources.isMerged(anchor) ? Body.NONE : sources.value(anchor);
    }

    /// The address of `step`, which may be one past the last.
    Expr address(int step) {
        labelled.set(step);
        return Expr.of(label(step));
    }

    boolean isLabelled(int step) {
        return labelled.get(step);
    }

    String startLabel() {
        return ".Lentry" + function.index;
    }

    String label(int step) {
        return ".Lstep" + function.index + "_" + step;
    }
}

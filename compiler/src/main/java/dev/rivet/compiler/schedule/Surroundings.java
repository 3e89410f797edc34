package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.schedule.Stopwatch.Neighbour;
import dev.rivet.core.timing.ProcessorModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Describes a region together with what probably runs before and after it, for a [Stopwatch].
final class Surroundings {
    /// How many instructions on either side of a region are timed with it.
    static final int CONTEXT = 6;

    /// An edge that is taken less often than this does not count.
    private static final float RARE = 0.2f;

    /// The most edges of a block that are searched for a likely one.
    private static final int MAX_EDGES = 16;

    final Describer describer;

    private final MachineFunction function;
    private final Code code;

    /// By block: the one that control falls into, once they are laid out.
    private final @Nullable Block[] following;

    Surroundings(MachineFunction function, ProcessorModel model) {
        this.function = function;
        code = function.code;
        describer = new Describer(function, model);
        following = new Block[function.blockLimit()];
        for (int b = 1; b < function.blocks.size(); b++) {
            following[function.blocks.get(b - 1).id] = function.blocks.get(b);
        }
    }

    /// The steps of a region. A jump that will not be written takes no time.
    List<Step> steps(int first, int end) {
        List<Step> steps = describer.describe(first, end);
        int last = steps.isEmpty() ? Code.END : steps.getLast().instruction;
        if (last != Code.END && code.op(last) == Op.JUMP) {
            Block block = code.block(last);
            if (!jumps(block, block.successor(0))) {
                steps.set(steps.size() - 1, Step.free(last));
            }
        }
        return steps;
    }

    /// Whether going from one block to the other takes a jump or a branch.
    boolean jumps(Block from, Block to) {
        return function.stage == MachineFunction.Stage.SSA ? from == to : following[from.id] != to;
    }

    /// Starts the description of a region of `block`.
    void enter(Block block) {
        describer.forget();
        for (Block to : likelySuccessors(block)) {
            describer.joinPhis(block, to);
        }
        for (Block from : likelyPredecessors(block)) {
            describer.joinPhis(from, block);
        }
    }

    /// Call it last, once the region has been described.
    Stopwatch stopwatch(Block block, int first, int end) {
        boolean whole = startsBlock(first) && end == Code.END;
        if (whole && block.probabilityOf(block) > 0.5f) {
            return Stopwatch.forLoop(describer);
        }
        return Stopwatch.between(describer, before(block, first), after(block, end));
    }

    /// Whether only phis come before `i`.
    private boolean startsBlock(int i) {
        return code.previous(i) == Code.END || code.op(code.previous(i)) == Op.PHI;
    }

    /// What may run just before `position`, the likeliest first.
    List<Neighbour> before(Block block, int position) {
        if (!startsBlock(position)) {
            boolean returns = code.op(code.previous(position)).isCall();
            return List.of(new Neighbour(returns ? List.of() : tail(block, position), false, 1));
        }
        var neighbours = new ArrayList<Neighbour>();
        for (Block from : likelyPredecessors(block)) {
            float share = from.frequency * from.probabilityOf(block) / block.frequency;
            var neighbour =
                    new Neighbour(tail(from, Code.END), jumps(from, block), Math.min(1, share));
            boolean likeliest =
                    !neighbours.isEmpty() && share > neighbours.getFirst().probability();
            neighbours.add(likeliest ? 0 : neighbours.size(), neighbour);
        }
        return neighbours;
    }

    /// What may run from `position` on.
    List<Neighbour> after(Block block, int position) {
        int last = position == Code.END ? block.last() : code.previous(position);
        if (code.op(last).isCall() || code.op(last).isExit()) {
            return List.of(new Neighbour(List.of(), true, 1));
        } else if (position != Code.END) {
            return List.of(new Neighbour(head(position), false, 1));
        }
        var neighbours = new ArrayList<Neighbour>();
        for (Block to : likelySuccessors(block)) {
            neighbours.add(
                    new Neighbour(head(to.afterPhis()), jumps(block, to), block.probabilityOf(to)));
        }
        return neighbours;
    }

    private List<Step> tail(Block block, int end) {
        int first = end;
        for (int count = 0; count < CONTEXT; count++) {
            int previous = first == Code.END ? block.last() : code.previous(first);
            if (previous == Code.END || code.op(previous) == Op.PHI || code.op(previous).isCall()) {
                break;
            }
            first = previous;
        }
        return steps(first, end);
    }

    /// The first few steps from `first` on.
    List<Step> head(int first) {
        int end = first;
        for (int count = 0; count < CONTEXT && end != Code.END; count++) {
            boolean leaves = code.op(end).isCall() || code.has(end, Effects.TERMINATOR);
            end = code.next(end);
            count = leaves ? CONTEXT : count;
        }
        return steps(first, end);
    }

    private static List<Block> likelySuccessors(Block block) {
        var likely = new ArrayList<Block>();
        for (int s = 0; s < Math.min(block.successorCount(), MAX_EDGES); s++) {
            if (block.probability(s) >= RARE && !likely.contains(block.successor(s))) {
                likely.add(block.successor(s));
            }
        }
        return likely;
    }

    private static List<Block> likelyPredecessors(Block block) {
        var likely = new ArrayList<Block>();
        for (int p = 0; p < Math.min(block.predecessorCount(), MAX_EDGES); p++) {
            Block from = block.predecessor(p);
            if (from.successorCount() <= MAX_EDGES
                    && from.frequency * from.probabilityOf(block) > RARE * block.frequency
                    && likely.size() < 3) {
                likely.add(from);
            }
        }
        return likely;
    }
}

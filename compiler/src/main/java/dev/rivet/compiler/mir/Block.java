package dev.rivet.compiler.mir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A basic block: a linked list of instructions, and its edges.
///
/// A successor may be listed twice, as when both arms of a branch agree; a predecessor is listed
/// once. Editing edges keeps phis in step, except that a new predecessor's inputs must be added.
public final class Block {
    private static final Block[] NO_BLOCKS = {};
    private static final float[] NO_PROBABILITIES = {};

    /// Unique within the function, and below [MachineFunction#blockLimit].
    public final int id;

    /// How often the block runs for each call of the function.
    public float frequency = 1;

    public int loopDepth;

    /// The label by which `blockaddress` names this block.
    public @Nullable String addressLabel;

    public @Nullable LandingPad landingPad;
    public @Nullable JumpTable jumpTable;

    /// The frame as control enters the block; set by the frame pass.
    public FrameState frameState = FrameState.ENTRY;

    int first = Code.END;
    int last = Code.END;

    private final Code code;
    private Block[] successors = NO_BLOCKS;
    private float[] probabilities = NO_PROBABILITIES;
    private int successorCount;
    private Block[] predecessors = NO_BLOCKS;
    private int predecessorCount;

    Block(int id, Code code) {
        this.id = id;
        this.code = code;
    }

    /// The first instruction, or [Code#END].
    public int first() {
        return first;
    }

    /// The last instruction, which in a finished block is its terminator.
    public int last() {
        return last;
    }

    /// The first instruction that is not a phi.
    public int afterPhis() {
        int at = first;
        while (at != Code.END && code.op(at) == Op.PHI) {
            at = code.next(at);
        }
        return at;
    }

    /// The frame just before the instruction `position`, or at the end if that is [Code#END].
    public FrameState frameStateBefore(int position) {
        int at = position == Code.END ? last : code.previous(position);
        while (at != Code.END && code.op(at) != Op.UNWIND) {
            at = code.previous(at);
        }
        return at == Code.END ? frameState : code.frameState(at);
    }

    public int successorCount() {
        return successorCount;
    }

    public Block successor(int index) {
        return successors[index];
    }

    public float probability(int index) {
        return probabilities[index];
    }

    /// The probability of all the edges to `target`.
    public float probabilityOf(Block target) {
        float probability = 0;
        for (int i = 0; i < successorCount; i++) {
            probability += successors[i] == target ? probabilities[i] : 0;
        }
        return probability;
    }

    public void setProbability(int index, float probability) {
        probabilities[index] = probability;
    }

    /// How often control passes to successor `index`.
    public float edgeFrequency(int index) {
        return frequency * probabilities[index];
    }

    public int predecessorCount() {
        return predecessorCount;
    }

    public Block predecessor(int index) {
        return predecessors[index];
    }

    /// The position of `block` among the predecessors, or -1.
    public int predecessorIndex(Block block) {
        for (int i = predecessorCount - 1; i >= 0; i--) {
            if (predecessors[i] == block) {
                return i;
            }
        }
        return -1;
    }

    /// Whether something other than a jump or branch may lead here.
    public boolean isPinned() {
        return addressLabel != null || landingPad != null;
    }

    public void addSuccessor(Block target, float probability) {
        code.edgesChanged = true;
        if (!leadsTo(target)) {
            target.addPredecessor(this);
        }
        if (successorCount == successors.length) {
            successors = Arrays.copyOf(successors, Math.max(2, 2 * successorCount));
            probabilities = Arrays.copyOf(probabilities, successors.length);
        }
        successors[successorCount] = target;
        probabilities[successorCount++] = probability;
    }

    /// Searches whichever side of the edge has the shorter list.
    public boolean leadsTo(Block target) {
        if (target.predecessorCount < successorCount) {
            return target.predecessorIndex(this) >= 0;
        }
        for (int i = 0; i < successorCount; i++) {
            if (successors[i] == target) {
                return true;
            }
        }
        return false;
    }

    public void clearSuccessors() {
        code.edgesChanged = true;
        for (int i = 0; i < successorCount; i++) {
            successors[i].removePredecessor(this);
        }
        successorCount = 0;
        jumpTable = null;
    }

    /// Makes every edge to `from` lead to `to`.
    public void redirect(Block from, Block to) {
        if (!leadsTo(to)) {
            to.addPredecessor(this);
        }
        from.removePredecessor(this);
        renameSuccessor(from, to);
    }

    /// Exchanges the two successors of a branch.
    public void swapSuccessors() {
        code.edgesChanged = true;
        Block target = successors[0];
        successors[0] = successors[1];
        successors[1] = target;
        float probability = probabilities[0];
        probabilities[0] = probabilities[1];
        probabilities[1] = probability;
    }

    /// Takes over the outgoing edges of `other`. This block must have none of its own.
    public void takeSuccessors(Block other) {
        code.edgesChanged = true;
        for (int i = 0; i < other.successorCount; i++) {
            Block target = other.successors[i];
            int index = target.predecessorIndex(other);
            if (index >= 0) {
                target.predecessors[index] = this;
            }
        }
        successors = other.successors;
        probabilities = other.probabilities;
        successorCount = other.successorCount;
        jumpTable = other.jumpTable;
        other.successors = NO_BLOCKS;
        other.probabilities = NO_PROBABILITIES;
        other.successorCount = 0;
        other.jumpTable = null;
    }

    /// Routes the edges to `target` through `middle`, which takes this block's place in its phis.
    void interpose(Block middle, Block target) {
        middle.frequency = frequency * renameSuccessor(target, middle);
        target.predecessors[target.predecessorIndex(this)] = middle;
        middle.addPredecessor(this);
        middle.successors = new Block[] {target};
        middle.probabilities = new float[] {1};
        middle.successorCount = 1;
    }

    /// Returns the probability of the edges that changed.
    private float renameSuccessor(Block from, Block to) {
        code.edgesChanged = true;
        float probability = 0;
        for (int i = 0; i < successorCount; i++) {
            if (successors[i] == from) {
                successors[i] = to;
                probability += probabilities[i];
            }
        }
        if (jumpTable != null) {
            jumpTable.redirect(from, to);
        }
        return probability;
    }

    private void addPredecessor(Block block) {
        if (predecessorCount == predecessors.length) {
            predecessors = Arrays.copyOf(predecessors, Math.max(2, 2 * predecessorCount));
        }
        predecessors[predecessorCount++] = block;
    }

    /// The last predecessor takes the place of the removed one, here and in each phi.
    private void removePredecessor(Block block) {
        int index = predecessorIndex(block);
        if (index < 0) {
            return;
        }
        predecessors[index] = predecessors[--predecessorCount];
        for (int phi = first; phi != Code.END && code.op(phi) == Op.PHI; phi = code.next(phi)) {
            code.removeExtra(phi, index);
        }
    }

    @Override
    public String toString() {
        return "b" + id;
    }
}

package dev.rivet.compiler.mir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A basic block: a linked list of instructions, and its edges.
///
/// A successor may be listed twice, as when both arms of a branch agree; a predecessor is listed
/// once. Editing edges keeps phis in step, except that a new predecessor's inputs must be added.
public final class Block {

    private static final float[] NO_PROBABILITIES = {};

    /// Unique within the function, and below [MachineFunction#blockLimit].
    public final int id;

    /// How often the block runs for each call of the function.
    public float frequency = 1;

    public int loopDepth;

    /// Whether this is the kernel of a pipelined loop, whose order must last until allocation.
    public boolean isPipelined;

    /// The label by which `blockaddress` names this block.
    public @Nullable String addressLabel;

    public @Nullable LandingPad landingPad;
    public @Nullable JumpTable jumpTable;

    /// The frame as control enters the block; set by the frame pass.
    public FrameState frameState = FrameState.ENTRY;

    int first = Code.END;
    int last = Code.END;

    private final Code code;
    private BlockList successors = new BlockList();
    private float[] probabilities = NO_PROBABILITIES;
    private final BlockList predecessors = new BlockList();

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
        return successors.size();
    }

    public Block successor(int index) {
        return successors.get(index);
    }

    public float probability(int index) {
        return probabilities[index];
    }

    /// The probability of all the edges to `target`.
    public float probabilityOf(Block target) {
        return successors.sum(target, probabilities);
    }

    public void setProbability(int index, float probability) {
        probabilities[index] = probability;
    }

    /// How often control passes to successor `index`.
    public float edgeFrequency(int index) {
        return frequency * probabilities[index];
    }

    public int predecessorCount() {
        return predecessors.size();
    }

    public Block predecessor(int index) {
        return predecessors.get(index);
    }

    /// The position of `block` among the predecessors, or -1.
    public int predecessorIndex(Block block) {
        return predecessors.find(block);
    }

    /// Whether something other than a jump or branch may lead here.
    public boolean isPinned() {
        return addressLabel != null || landingPad != null;
    }

    public void addSuccessor(Block target, float probability) {
        code.edgesChanged = true;
        if (!leadsTo(target)) {
            target.predecessors.add(this);
        }
        if (successors.size() == probabilities.length) {
            probabilities = Arrays.copyOf(probabilities, Math.max(2, 2 * successors.size()));
        }
        probabilities[successors.size()] = probability;
        successors.add(target);
    }

    public boolean leadsTo(Block target) {
        return successors.find(target) >= 0;
    }

    public void clearSuccessors() {
        for (int i = 0; i < successors.size(); i++) {
            successors.get(i).removePredecessor(this);
        }
        forgetSuccessors();
    }

    private void forgetSuccessors() {
        code.edgesChanged = true;
        successors = new BlockList();
        probabilities = NO_PROBABILITIES;
        jumpTable = null;
    }

    /// Makes every edge to `from` lead to `to`.
    public void redirect(Block from, Block to) {
        if (!leadsTo(to)) {
            to.predecessors.add(this);
        }
        from.removePredecessor(this);
        renameSuccessor(from, to);
    }

    /// Takes over the outgoing edges of `other`. This block must have none of its own.
    public void takeSuccessors(Block other) {
        for (int i = 0; i < other.successors.size(); i++) {
            other.successors.get(i).predecessors.replaceAll(other, this);
        }
        successors = other.successors;
        probabilities = other.probabilities;
        jumpTable = other.jumpTable;
        other.forgetSuccessors();
    }

    /// Routes the edges to `target` through `middle`, which takes this block's place in its phis.
    void interpose(Block middle, Block target) {
        middle.frequency = frequency * probabilityOf(target);
        renameSuccessor(target, middle);
        target.predecessors.replaceAll(this, middle);
        middle.predecessors.add(this);
        middle.successors.add(target);
        middle.probabilities = new float[] {1};
    }

    private void renameSuccessor(Block from, Block to) {
        code.edgesChanged = true;
        successors.replaceAll(from, to);
        if (jumpTable != null) {
            jumpTable.entries.replaceAll(from, to);
        }
    }

    /// The last predecessor takes the place of the removed one, here and in each phi.
    private void removePredecessor(Block block) {
        int index = predecessors.find(block);
        if (index < 0) {
            return;
        }
        predecessors.remove(index);
        for (int phi = first; phi != Code.END && code.op(phi) == Op.PHI; phi = code.next(phi)) {
            code.removeExtra(phi, index);
        }
    }

    @Override
    public String toString() {
        return "b" + id;
    }
}

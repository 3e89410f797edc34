package dev.rivet.ir;

import java.util.Arrays;

/// The third layer of a [Body]: its blocks, the instructions in them and the edges between them.
///
/// An edge is listed twice, as a successor and as a predecessor, and each end knows its index at
/// the other, so no edit searches. Two blocks may be joined by several edges. Operand `i` of a phi
/// belongs to predecessor `i`, and the edits here keep that true.
public abstract sealed class FlowGraph extends LeafTable implements Graph permits Body {
    // The fields of a block in `blocks`.
    private static final int FIRST = 0;
    private static final int LAST = 1;
    private static final int PREVIOUS_BLOCK = 2;
    private static final int NEXT_BLOCK = 3;
    private static final int SUCCESSORS = 4;
    private static final int PREDECESSORS = 5;
    private static final int STATE = 6;
    private static final int BLOCK_FIELDS = 7;

    private static final int PLACED = 1;
    private static final int ADDRESS_TAKEN = 2;
    private static final int[] NO_EDGES = {};

    final DebugTrail trail = new DebugTrail(this);

    private int[] blocks;

    /// For each block, pairs of the block at the other end and the edge's index there.
    private int[][] successors;

    private int[][] predecessors;
    private int blockCount;
    private long graphEdits;
    private int entry = NONE;
    private int lastBlock = NONE;

    FlowGraph(int expectedValues) {
        super(expectedValues);
        int room = 4 + expectedValues / 8;
        blocks = new int[room * BLOCK_FIELDS];
        successors = new int[room][];
        predecessors = new int[room][];
    }

    FlowGraph(FlowGraph original) {
        super(original);
        trail.copyFrom(original.trail);
        blocks = original.blocks.clone();
        successors = original.successors.clone();
        predecessors = original.predecessors.clone();
        blockCount = original.blockCount;
        entry = original.entry;
        lastBlock = original.lastBlock;
        for (int block = 0; block < blockCount; block++) {
            successors[block] = successors[block].clone();
            predecessors[block] = predecessors[block].clone();
        }
    }

    /// A bound for tables indexed by block. It counts removed blocks too.
    @Override
    public final int blockCount() {
        return blockCount;
    }

    /// The first block in the layout, where the function starts.
    @Override
    public final int entry() {
        return entry;
    }

    /// How often a block or an edge has changed, which shows whether an analysis still holds.
    public final long graphEdits() {
        return graphEdits;
    }

    public final int lastBlock() {
        return lastBlock;
    }

    public final int nextBlock(int block) {
        return blocks[block * BLOCK_FIELDS + NEXT_BLOCK];
    }

    public final int previousBlock(int block) {
        return blocks[block * BLOCK_FIELDS + PREVIOUS_BLOCK];
    }

    /// Whether `block` is in the layout: it was placed, and not removed.
    public final boolean isPlaced(int block) {
        return (blocks[block * BLOCK_FIELDS + STATE] & PLACED) != 0;
    }

    /// Whether a `blockaddress` names `block`, which must then keep its number and stay placed.
    public final boolean isAddressTaken(int block) {
        return (blocks[block * BLOCK_FIELDS + STATE] & ADDRESS_TAKEN) != 0;
    }

    public final void markAddressTaken(int block) {
        blocks[block * BLOCK_FIELDS + STATE] |= ADDRESS_TAKEN;
    }

    /// A new empty block that is not in the layout yet.
    public final int createBlock() {
        if (blockCount == successors.length) {
            blocks = Arrays.copyOf(blocks, blockCount * 2 * BLOCK_FIELDS);
            successors = Arrays.copyOf(successors, blockCount * 2);
            predecessors = Arrays.copyOf(predecessors, blockCount * 2);
        }
        graphEdits++;
        int block = blockCount++;
        blocks[block * BLOCK_FIELDS + FIRST] = NONE;
        blocks[block * BLOCK_FIELDS + LAST] = NONE;
        successors[block] = NO_EDGES;
        predecessors[block] = NO_EDGES;
        return block;
    }

    /// A new empty block at the end of the layout.
    public final int addBlock() {
        return addBlockAfter(lastBlock);
    }

    public final int addBlockAfter(int previous) {
        int block = createBlock();
        placeAfter(block, previous);
        return block;
    }

    /// Puts `block` after `previous` in the layout, or first if that is [#NONE].
    public final void placeAfter(int block, int previous) {
        unplace(block);
        int next = previous == NONE ? entry : nextBlock(previous);
        joinBlocks(previous, block);
        joinBlocks(block, next);
        blocks[block * BLOCK_FIELDS + STATE] |= PLACED;
    }

    private void unplace(int block) {
        if (isPlaced(block)) {
            joinBlocks(previousBlock(block), nextBlock(block));
            blocks[block * BLOCK_FIELDS + STATE] &= ~PLACED;
        }
    }

    private void joinBlocks(int previous, int next) {
        graphEdits++;
        if (previous == NONE) {
            entry = next;
        } else {
            blocks[previous * BLOCK_FIELDS + NEXT_BLOCK] = next;
        }
        if (next == NONE) {
            lastBlock = previous;
        } else {
            blocks[next * BLOCK_FIELDS + PREVIOUS_BLOCK] = previous;
        }
    }

    /// Removes a block with its instructions and outgoing edges; their users get poison. Whatever
    /// leads here must be removed too. [#nextBlock] still works on it.
    public final void removeBlock(int block) {
        clearSuccessors(block);
        for (int value = last(block); value != NONE; value = last(block)) {
            if (isUsed(value)) {
                replaceUses(value, poison(type(value)));
            }
            remove(value);
        }
        unplace(block);
    }

    /// The block that holds `value`; [#NONE] for a leaf or a removed instruction.
    public final int block(int value) {
        return values[value * VALUE_FIELDS + BLOCK];
    }

    public final int first(int block) {
        return blocks[block * BLOCK_FIELDS + FIRST];
    }

    /// The last instruction, which in a finished block is its terminator.
    public final int last(int block) {
        return blocks[block * BLOCK_FIELDS + LAST];
    }

    /// The next instruction in the block. A removed one keeps the neighbours that it had.
    public final int next(int value) {
        return values[value * VALUE_FIELDS + NEXT];
    }

    public final int previous(int value) {
        return values[value * VALUE_FIELDS + PREVIOUS];
    }

    public final int firstAfterPhis(int block) {
        int value = first(block);
        while (isPhi(value)) {
            value = next(value);
        }
        return value;
    }

    /// False for [#NONE], so it can end a loop over a block's phis.
    public final boolean isPhi(int value) {
        return value != NONE && op(value) == Op.PHI;
    }

    /// Puts or moves `value` in `block`, before `before` or, if that is [#NONE], at the end.
    public final void insert(int value, int block, int before) {
        boolean hasRecords = !trail.isEmpty();
        if (hasRecords && block(value) != NONE) {
            trail.leave(value);
        }
        relink(value, block, before);
        if (hasRecords) {
            trail.arrive(value);
        }
    }

    /// Moves `value` together with the debug records before it.
    private void relink(int value, int block, int before) {
        if (block(value) != NONE) {
            join(block(value), previous(value), next(value));
        }
        int previous = before == NONE ? last(block) : previous(before);
        values[value * VALUE_FIELDS + BLOCK] = block;
        join(block, previous, value);
        join(block, value, before);
    }

    public final void moveBefore(int value, int before) {
        insert(value, block(before), before);
    }

    private void join(int block, int previous, int next) {
        if (previous == NONE) {
            blocks[block * BLOCK_FIELDS + FIRST] = next;
        } else {
            values[previous * VALUE_FIELDS + NEXT] = next;
        }
        if (next == NONE) {
            blocks[block * BLOCK_FIELDS + LAST] = previous;
        } else {
            values[next * VALUE_FIELDS + PREVIOUS] = previous;
        }
    }

    /// Removes an instruction, whose users must be gone or about to go. A terminator's edges stay.
    public final void remove(int value) {
        if (!trail.isEmpty()) {
            trail.leave(value);
            trail.bequeath(value);
        }
        truncateOperands(value, 0);
        join(block(value), previous(value), next(value));
        values[value * VALUE_FIELDS + BLOCK] = NONE;
    }

    /// Gives the users of `value` another value, and removes it.
    public final void replace(int value, int replacement) {
        replaceUses(value, replacement);
        remove(value);
    }

    @Override
    public final int successorCount(int block) {
        return blocks[block * BLOCK_FIELDS + SUCCESSORS];
    }

    @Override
    public final int successor(int block, int index) {
        return successors[block][index * 2];
    }

    @Override
    public final int predecessorCount(int block) {
        return blocks[block * BLOCK_FIELDS + PREDECESSORS];
    }

    @Override
    public final int predecessor(int block, int index) {
        return predecessors[block][index * 2];
    }

    /// Where successor `index` lists this edge: which operand of its phis the edge carries.
    public final int indexInSuccessor(int block, int index) {
        return successors[block][index * 2 + 1];
    }

    /// Which successor of predecessor `index` this edge is.
    public final int indexInPredecessor(int block, int index) {
        return predecessors[block][index * 2 + 1];
    }

    /// Adds a last successor. Each phi in `to` gets a last operand, poison, for the caller to set.
    public final void addEdge(int from, int to) {
        int index = blocks[from * BLOCK_FIELDS + SUCCESSORS]++;
        successors[from] = withRoom(successors[from], index);
        attach(from, index, to);
    }

    /// Points an edge at another block, whose phis are treated as by [#addEdge].
    public final void setSuccessor(int from, int index, int to) {
        detach(from, index);
        attach(from, index, to);
    }

    /// Removes an edge; the last successor takes its index. The terminator is the caller's to mend.
    public final void removeEdge(int from, int index) {
        detach(from, index);
        int last = --blocks[from * BLOCK_FIELDS + SUCCESSORS];
        if (index != last) {
            connect(from, index, successor(from, last), indexInSuccessor(from, last));
        }
    }

    public final void clearSuccessors(int block) {
        while (successorCount(block) > 0) {
            removeEdge(block, successorCount(block) - 1);
        }
    }

    /// Exchanges the two successors of a `BRANCH`.
    public void swapSuccessors(int block) {
        int target = successor(block, 0);
        int slot = indexInSuccessor(block, 0);
        connect(block, 0, successor(block, 1), indexInSuccessor(block, 1));
        connect(block, 1, target, slot);
    }

    /// Puts a new block, which only jumps, on an edge.
    public final int splitEdge(int from, int index) {
        int middle = addBlockAfter(from);
        blocks[middle * BLOCK_FIELDS + SUCCESSORS] = 1;
        successors[middle] = new int[2];
        connect(middle, 0, successor(from, index), indexInSuccessor(from, index));
        attach(from, index, middle);
        int jump = create(Op.JUMP, Type.VOID, 0);
        setPosition(jump, position(last(from)));
        insert(jump, middle, NONE);
        return middle;
    }

    /// Moves `value`, all that follows it and the outgoing edges to a new block, and gives that
    /// block. The old block is left without a terminator.
    public final int splitBefore(int value) {
        int block = block(value);
        int tail = addBlockAfter(block);
        trail.stayBehind(value);
        moveTail(value, tail);
        moveSuccessors(block, tail);
        return tail;
    }

    /// Appends to `block` its only successor, which must have no other predecessor.
    public final void mergeWithSuccessor(int block) {
        int successor = successor(block, 0);
        for (int phi = first(successor); isPhi(phi); phi = first(successor)) {
            replace(phi, operand(phi, 0));
        }
        remove(last(block));
        removeEdge(block, 0);
        moveTail(first(successor), block);
        moveSuccessors(successor, block);
        unplace(successor);
    }

    private void moveTail(int start, int to) {
        for (int value = start; value != NONE; ) {
            int next = next(value);
            relink(value, to, NONE);
            if (!trail.isEmpty()) {
                trail.arrive(value);
            }
            value = next;
        }
    }

    /// Gives all the outgoing edges of `from` to `to`, which has none; phis keep their operands.
    public final void moveSuccessors(int from, int to) {
        int count = successorCount(from);
        successors[to] = successors[from];
        successors[from] = NO_EDGES;
        blocks[to * BLOCK_FIELDS + SUCCESSORS] = count;
        blocks[from * BLOCK_FIELDS + SUCCESSORS] = 0;
        for (int i = 0; i < count; i++) {
            connect(to, i, successor(to, i), indexInSuccessor(to, i));
        }
    }

    private void attach(int from, int index, int to) {
        int slot = blocks[to * BLOCK_FIELDS + PREDECESSORS]++;
        predecessors[to] = withRoom(predecessors[to], slot);
        connect(from, index, to, slot);
        for (int phi = first(to); isPhi(phi); phi = next(phi)) {
            addOperand(phi, poison(type(phi)));
        }
    }

    private void detach(int from, int index) {
        graphEdits++;
        int to = successor(from, index);
        int slot = indexInSuccessor(from, index);
        int last = --blocks[to * BLOCK_FIELDS + PREDECESSORS];
        if (slot != last) {
            connect(predecessor(to, last), indexInPredecessor(to, last), to, slot);
        }
        for (int phi = first(to); isPhi(phi); phi = next(phi)) {
            swapRemoveOperand(phi, slot);
        }
    }

    private void connect(int from, int index, int to, int slot) {
        graphEdits++;
        successors[from][index * 2] = to;
        successors[from][index * 2 + 1] = slot;
        predecessors[to][slot * 2] = from;
        predecessors[to][slot * 2 + 1] = index;
    }

    private static int[] withRoom(int[] edges, int index) {
        return index * 2 < edges.length ? edges : Arrays.copyOf(edges, index * 4 + 4);
    }
}

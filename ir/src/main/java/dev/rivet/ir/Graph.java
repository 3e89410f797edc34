package dev.rivet.ir;

/// Blocks and edges: all that the analyses of control flow need, of IR or of machine code.
public interface Graph {
    /// A bound on the blocks' numbers.
    int blockCount();

    int entry();

    int successorCount(int block);

    int successor(int block, int index);

    int predecessorCount(int block);

    int predecessor(int block, int index);
}

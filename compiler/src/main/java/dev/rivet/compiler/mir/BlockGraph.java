package dev.rivet.compiler.mir;

import dev.rivet.ir.Graph;

/// A function's blocks as a graph over their ids.
record BlockGraph(MachineFunction function) implements Graph {
    @Override
    public int blockCount() {
        return function.blockLimit();
    }

    @Override
    public int entry() {
        return function.entry().id;
    }

    @Override
    public int successorCount(int block) {
        return function.block(block).successorCount();
    }

    @Override
    public int successor(int block, int index) {
        return function.block(block).successor(index).id;
    }

    @Override
    public int predecessorCount(int block) {
        return function.block(block).predecessorCount();
    }

    @Override
    public int predecessor(int block, int index) {
        return function.block(block).predecessor(index).id;
    }
}

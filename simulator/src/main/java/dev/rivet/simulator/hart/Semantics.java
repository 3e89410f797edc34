package dev.rivet.simulator.hart;

/// What an instruction does. The interpreter advances the pc and counts the instruction.
@FunctionalInterface
public interface Semantics {
    void execute(Hart hart, Op op);
}

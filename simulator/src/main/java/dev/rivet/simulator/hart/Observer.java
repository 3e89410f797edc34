package dev.rivet.simulator.hart;

import dev.rivet.simulator.memory.AccessListener;
import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Trap;

/// Watches a run one instruction at a time, which keeps that run in the interpreter.
///
/// Each [#before] is followed by the instruction's memory accesses, and then by [#retired] or
/// [#trapped]. A system call counts as part of its `ecall`.
public interface Observer extends AccessListener {
    /// Whether it only needs to know which instructions ran, which is several times quicker. If all
    /// observers say so, they hear of no access. They then hear of plain scalar instructions in
    /// runs, with [#before] only for the first, and the hart already at the end of the run. A jump,
    /// and an instruction of any other kind, ends a run.
    default boolean followsOnlyPath() {
        return false;
    }

    /// The program is loaded, and nothing has run.
    default void started(Hart hart, Symbols symbols) {}

    default void before(Hart hart, Op op) {}

    default void retired(Hart hart, Op op) {}

    default void trapped(Hart hart, Op op, Trap trap) {}

    /// The registers were replaced, between two instructions, by those of another thread or those
    /// that a signal interrupted.
    default void contextSwitched(Hart hart) {}

    /// The run is over; the hart and its memory can still be read.
    default void finished(Hart hart) {}
}

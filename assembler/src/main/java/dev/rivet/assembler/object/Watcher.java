package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;

/// Hears of the labels and instructions that an [ObjectSink] gets, before any layout.
public interface Watcher {
    Watcher NONE = new Watcher() {};

    default void label(String symbol) {}

    /// The immediate of the next instruction, whose bits hold zero in its place.
    default void operand(Modifier modifier, Expr operand) {}

    default void instruction(int bits) {}

    /// The next two instructions are the `auipc` and `jalr` of a call.
    default void call(int link, Expr target) {}
}

package dev.rivet.compiler.mir;

/// What a call does besides passing its operands.
///
/// @param clobbers the scalar units that it may change, ra among them
/// @param vectorClobbers the vector registers that it may change, one bit each
/// @param returnsTwice whether it is like `setjmp`
/// @param mayUnwind whether an exception can pass through it
public record Call(long clobbers, int vectorClobbers, boolean returnsTwice, boolean mayUnwind) {}

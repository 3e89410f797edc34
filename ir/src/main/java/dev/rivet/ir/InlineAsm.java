package dev.rivet.ir;

/// The callee of a call that is inline assembly.
public record InlineAsm(
        String text, String constraints, boolean sideEffect, boolean alignStack, boolean unwind) {}

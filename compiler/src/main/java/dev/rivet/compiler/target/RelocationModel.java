package dev.rivet.compiler.target;

/// What the object will be linked into.
public enum RelocationModel {
    /// An executable at a fixed address.
    STATIC,
    /// A position-independent executable.
    PIE,
    /// A shared object, or anything else.
    PIC
}

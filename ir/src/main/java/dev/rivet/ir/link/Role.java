package dev.rivet.ir.link;

/// What becomes of a global when its module is [linked][ModuleLinker].
public enum Role {
    /// Its definition is not copied. What refers to it gets another, or a declaration.
    OMITTED,
    /// Only the new module uses it.
    INTERNAL,
    /// Other modules use it too. A local one gets a name that is unique in the program.
    EXPORTED,
    /// Another module defines it, and this copy is only there to be inlined.
    IMPORTED
}

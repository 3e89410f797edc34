package dev.rivet.assembler.parse;

/// A family of directives.
interface Directives {
    /// Reads the operands of the directive with this lower-case name, and carries it out.
    ///
    /// @return false, having read nothing, if the directive is not of this family
    boolean run(String name);
}

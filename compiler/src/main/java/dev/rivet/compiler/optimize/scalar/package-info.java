/// The passes on values and on the flow graph. [dev.rivet.compiler.optimize.scalar.Simplifier] puts
/// instructions in the canonical form that all other passes expect:
///
/// - a constant is the right operand, and comparisons with one are strict;
/// - a `getelementptr` has one index, as wide as a pointer, over `i8` or an array of `i8`;
/// - a constant offset is added last, where a load or a store can absorb it.
@NullMarked
package dev.rivet.compiler.optimize.scalar;

import org.jspecify.annotations.NullMarked;

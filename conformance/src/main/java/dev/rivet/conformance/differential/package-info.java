/// Holds compiled code against the IR interpreter, and turns a difference into a small, blamed
/// case.
///
/// A [dev.rivet.conformance.differential.Trial] is one comparison. The rest repeat it:
/// [dev.rivet.conformance.differential.Fuzzer] on random programs,
/// [dev.rivet.conformance.differential.Bisector] with parts of the toolchain turned off, and
/// `Reducer`, in its own package, on ever smaller programs.
@NullMarked
package dev.rivet.conformance.differential;

import org.jspecify.annotations.NullMarked;

/// The passes on machine IR that turn [pending][dev.rivet.compiler.vector.VectorCode] vector
/// instructions into ones that run under the machine's state.
///
/// All but [CopyGuard] run just before allocation, in SSA form, where two lengths are equal if they
/// are one register.
@NullMarked
package dev.rivet.compiler.vector.state;

import org.jspecify.annotations.NullMarked;

/// The relaxing linker.
///
/// [dev.rivet.linker.Linker#link] takes [dev.rivet.linker.LinkInput]s and
/// [dev.rivet.linker.LinkOptions], which `LinkArguments` can read from a GNU ld command line, and
/// gives a [dev.rivet.linker.LinkResult]. The packages below this one are its internals, in the
/// order a link passes through them: `input`, `script`, `synthetic`, `layout`, `relax` and
/// `output`, all working on the state in `model`.
@NullMarked
package dev.rivet.linker;

import org.jspecify.annotations.NullMarked;

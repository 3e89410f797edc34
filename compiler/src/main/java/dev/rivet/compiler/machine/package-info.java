/// Passes on machine IR that is still in SSA form. Selection exposes constants, addresses and the
/// halves of expansions; these passes share them and move them to where they run least.
///
/// [Hoister] moves computations up and [Sinker] down. [PoolSharer] gives pooled constants one base,
/// and [StepPlacer] spares a loop's variable its copy.
@NullMarked
package dev.rivet.compiler.machine;

import org.jspecify.annotations.NullMarked;

/// Keeps track of source variables while a function is optimised.
///
/// Passes move, copy and remove code without a thought for debug records. So `RecordTaker` takes
/// the records out first, and [dev.rivet.compiler.optimize.debug.Bindings] ties to each debug
/// *location* the *state* there: which value each variable has. An instruction shows the state of
/// its location wherever it ends up, so no change to the flow graph can leave a variable stale.
/// `RecordWriter` turns the states back into records, less the values that are gone or that do not
/// dominate the place.
///
/// Only three edits need to say what they do: `Promotion` of an `alloca`, `Duplication` of blocks,
/// and `Inlining`. Nothing here makes a value before the end, so the code is the same without it.
@NullMarked
package dev.rivet.compiler.optimize.debug;

import org.jspecify.annotations.NullMarked;

/// Checks that IR is well formed, so that later stages can rely on it. The reader runs
/// [dev.rivet.ir.verify.Verifier] on all input, and tests run it after each pass.
@NullMarked
package dev.rivet.ir.verify;

import org.jspecify.annotations.NullMarked;

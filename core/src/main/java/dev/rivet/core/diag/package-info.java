/// How every stage reports bad input.
///
/// A reader holds a [dev.rivet.core.diag.SourceFile] and remembers byte offsets only. When
/// something is wrong it turns an offset into a [dev.rivet.core.diag.Location], builds a
/// [dev.rivet.core.diag.Diagnostic] and throws a [dev.rivet.core.diag.RivetException]. Only the
/// command line prints.
@NullMarked
package dev.rivet.core.diag;

import org.jspecify.annotations.NullMarked;

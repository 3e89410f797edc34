/// `rivet explain`: one HTML page that shows a program's way through the tools.
///
/// [Explainer] fills an [Explanation]. It makes a [TracedBuild] and runs it; [Listings] joins the
/// disassembly with lines, counts and relaxation; and [PassRecorder] watches a second build, for
/// the functions that turned out to matter. [Page] packs all that as data beside a fixed script,
/// which draws it.
@NullMarked
package dev.rivet.conformance.explain;

import org.jspecify.annotations.NullMarked;

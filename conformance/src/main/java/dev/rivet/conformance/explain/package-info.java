/// `rivet explain`: one HTML page that shows a program's way through the tools.
///
/// [Explainer] builds and runs the program, and fills an [Explanation]: [Listings] joins the
/// disassembly with lines, counts and relaxation, and [PassRecorder] keeps functions after each
/// pass. [Page] packs that as data beside a fixed script, which draws it.
@NullMarked
package dev.rivet.conformance.explain;

import org.jspecify.annotations.NullMarked;

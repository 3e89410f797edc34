/// The x86-64 host. [X86Host] joins the parts: `encoding` knows the instruction format, `runtime`
/// is what generated code finds around it, `writer` lays out regions and allocates registers, and
/// `scalar` and `vector` hold the templates.
@NullMarked
package dev.rivet.simulator.translator.x86;

import org.jspecify.annotations.NullMarked;

/// The sections that the linker makes: the GOT, the PLT, the dynamic tables and the unwind index.
///
/// `RelocationScanner` finds out what the relocations need, and `Tables` holds the results.
@NullMarked
package dev.rivet.linker.synthetic;

import org.jspecify.annotations.NullMarked;

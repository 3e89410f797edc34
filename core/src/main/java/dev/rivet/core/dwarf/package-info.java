/// DWARF debugging information. [dev.rivet.core.dwarf.LineTable] gives the source line of an
/// address.
@NullMarked
package dev.rivet.core.dwarf;

import org.jspecify.annotations.NullMarked;

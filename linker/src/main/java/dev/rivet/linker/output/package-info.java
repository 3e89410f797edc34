/// Writes what a link decided: the ELF image and its other formats, relocatable output and the map.
@NullMarked
package dev.rivet.linker.output;

import org.jspecify.annotations.NullMarked;

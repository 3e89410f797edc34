/// Gives every chunk its output section and its address.
///
/// `SectionMapper` and `Orphans` decide once which chunk goes where. `Layout` then runs the script,
/// again after each round of relaxation, and `Segments` derives the program headers.
@NullMarked
package dev.rivet.linker.layout;

import org.jspecify.annotations.NullMarked;

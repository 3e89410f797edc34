/// The state of one link, which every pass reads and extends.
///
/// A `Chunk` is anything that gets an address: an `InputSection`, a table that the linker makes, or
/// an `OutputSection` of such chunks. A `LinkSymbol` is an offset into a chunk, so it follows the
/// chunk wherever layout and relaxation move it. `Link` holds them all.
@NullMarked
package dev.rivet.linker.model;

import org.jspecify.annotations.NullMarked;

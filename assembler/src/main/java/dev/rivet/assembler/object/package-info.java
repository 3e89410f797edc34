/// Lays out a translation unit as a relocatable ELF file.
///
/// An [dev.rivet.assembler.object.ObjectSink] hands data to `Contents`, and instructions to
/// `CodeWriter`. They gather each section's fixed bytes, and a list of the items that must wait:
/// branches, alignments and values that mention symbols. When the unit ends, `Layout` sizes those
/// items, `FrameTable` writes `.eh_frame` from the final distances, and `ObjectWriter` has a
/// `Resolver` fill in each value or leave a relocation for it.
///
/// The linker may shrink code, so a distance is a constant only if nothing relaxable lies within
/// it.
@NullMarked
package dev.rivet.assembler.object;

import org.jspecify.annotations.NullMarked;

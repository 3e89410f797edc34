package dev.rivet.linker;

import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;

/// Where an input section went. Sections that were dropped have no placement.
///
/// Merged constants and `.eh_frame` are cut up: a merged section has one placement for each of its
/// constants, and `.eh_frame` has one for the records that are left. Sections that `--icf` folded
/// share an address.
///
/// @param offset where the placed part starts in the input section
/// @param address for a section that is not loaded, the offset in its output section
/// @param size the size after relaxation
public record Placement(
        ObjectFile file,
        Section section,
        long offset,
        String outputSection,
        long address,
        long size) {}

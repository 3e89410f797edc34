package dev.rivet.core.elf;

import java.util.List;

/// Sections that a link keeps or drops together.
///
/// @param signature the index of the symbol that names the group
/// @param comdat whether a link keeps only the first group of this name
/// @param members section indices
public record Group(int signature, boolean comdat, List<Integer> members) {}

package dev.rivet.compiler.mir;

import dev.rivet.ir.analysis.Access;

/// What alias analysis knew of a load or a store, before legalisation made its pointer an integer.
///
/// @param inSharedSlot whether it may be in a local that shares its stack slot with another. Two
///   such places may overlap although their objects or types differ.
public record Place(Access access, boolean inSharedSlot) {
    /// This holds across the trips of a loop too, so that copying an instruction keeps it true.
    public boolean mayOverlap(Place other) {
        return (inSharedSlot && other.inSharedSlot) || access.mayEverOverlap(other.access);
    }
}

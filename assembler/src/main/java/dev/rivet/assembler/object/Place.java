package dev.rivet.assembler.object;

/// A point in a section, described by how much came before it.
///
/// @param offset the fixed bytes
/// @param pieces the items whose size is open until layout
/// @param relaxables the places where the linker may delete bytes
record Place(OpenSection section, long offset, int pieces, int relaxables) {
    /// The offset in the section, under the current layout.
    long address() {
        return offset + section.growthBefore(pieces);
    }

    /// Whether no byte can come between this place and `other`.
    boolean coincidesWith(Place other) {
        return isRigidTo(other) && offset == other.offset && pieces == other.pieces;
    }

    /// Whether the linker will keep the distance to `other`.
    boolean isRigidTo(Place other) {
        return section == other.section && relaxables == other.relaxables;
    }
}

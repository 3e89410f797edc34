package dev.rivet.compiler.mir;

/// What is known of the memory that a load or store touches.
///
/// @param alignment the address is a multiple of this
/// @param object names an object that no access with another such number overlaps, or 0
public record MemoryAccess(Kind kind, int alignment, int object) {
    /// How freely the access may be moved, merged or dropped.
    public enum Kind {
        PLAIN,
        /// A load that cannot fault, of memory that never changes, such as a pool or the GOT.
        CONSTANT,
        /// Volatile or atomic: never split, merged, dropped or reordered.
        ORDERED
    }

    public static final MemoryAccess CONSTANT = new MemoryAccess(Kind.CONSTANT, 1, 0);
    public static final MemoryAccess ORDERED = new MemoryAccess(Kind.ORDERED, 1, 0);

    public static MemoryAccess plain(int alignment) {
        return new MemoryAccess(Kind.PLAIN, alignment, 0);
    }
}

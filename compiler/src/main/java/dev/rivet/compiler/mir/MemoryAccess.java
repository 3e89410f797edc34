package dev.rivet.compiler.mir;

import org.jspecify.annotations.Nullable;

/// What is known of the memory that a load or store touches.
///
/// @param alignment the address is a multiple of this
/// @param object names an object that no access with another such number overlaps, or 0
/// @param place what alias analysis found, where the code is to be scheduled
public record MemoryAccess(Kind kind, int alignment, int object, @Nullable Place place) {
    private static final int SPILL_AREA = 1;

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

    /// Of a spill slot, which nothing but spills and reloads can reach.
    public static final MemoryAccess SPILL = new MemoryAccess(Kind.PLAIN, 1, SPILL_AREA);

    public MemoryAccess(Kind kind, int alignment, int object) {
        this(kind, alignment, object, null);
    }

    public static MemoryAccess plain(int alignment, @Nullable Place place) {
        return new MemoryAccess(Kind.PLAIN, alignment, 0, place);
    }

    public boolean isSpill() {
        return object == SPILL_AREA;
    }
}

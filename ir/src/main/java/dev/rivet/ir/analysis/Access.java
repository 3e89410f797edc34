package dev.rivet.ir.analysis;

import static dev.rivet.ir.Body.NONE;

import org.jspecify.annotations.Nullable;

/// The `size` bytes at `root + index * scale + offset`. [Aliasing] makes these. One is immutable
/// and needs no body, so it may outlive legalisation, and be compared with any other of its
/// function.
public final class Access {
    /// The size of an access that may reach anywhere in its object, before its address too.
    public static final long ANY_SIZE = -1;

    /// What is known of the object that an address points into.
    enum Origin {
        /// A local, a fresh allocation or a `noalias` parameter, whose address never escapes.
        PRIVATE,
        /// One of those, which may have escaped.
        LOCAL,
        GLOBAL,
        /// A variable whose address is only used to load and store.
        PRIVATE_GLOBAL,
        PARAMETER,
        /// A pointer from memory, a call or an integer: it points into something that has escaped.
        ESCAPED,
        /// A choice between pointers, which may be into anything.
        UNKNOWN
    }

    /// A pointer value; for a global, its address without an offset.
    public final int root;

    /// A value as wide as a pointer, or `NONE`.
    public final int index;

    public final long scale;
    public final long offset;
    public final long size;

    /// The value from which the address derives.
    public final int object;

    final Origin origin;
    final @Nullable TypeTag tag;

    Access(
            int root,
            int index,
            long scale,
            long offset,
            long size,
            int object,
            Origin origin,
            @Nullable TypeTag tag) {
        this.root = root;
        this.index = index;
        this.scale = index == NONE ? 0 : scale;
        this.offset = offset;
        this.size = size;
        this.object = object;
        this.origin = origin;
        this.tag = tag;
    }

    /// `size` bytes that start `distance` bytes further on.
    public Access part(long distance, long size) {
        return new Access(root, index, scale, offset + distance, size, object, origin, tag);
    }

    /// The same bytes, whatever type they are accessed as.
    public Access untyped() {
        return tag == null
                ? this
                : new Access(root, index, scale, offset, size, object, origin, null);
    }

    /// Whether its `!tbaa` says no more than that of `other`.
    public boolean includesTypeOf(Access other) {
        return tag == null || (other.tag != null && tag.includes(other.tag));
    }

    /// Whether the two addresses differ only by a constant.
    public boolean hasSameBase(Access other) {
        return root == other.root && index == other.index && scale == other.scale;
    }

    /// Whether this is sure to include every byte of `other`.
    public boolean covers(Access other) {
        return hasSameBase(other)
                && other.size != ANY_SIZE
                && other.size <= size
                && Long.compareUnsigned(other.offset - offset, size - other.size) <= 0;
    }

    /// Whether only this function can reach the object.
    public boolean isPrivate() {
        return origin == Origin.PRIVATE;
    }

    /// Whether the two may share a byte, given that each SSA value is the same for both: so within
    /// one trip of any loop that computes their addresses.
    public boolean mayOverlap(Access other) {
        if (root == other.root && size != ANY_SIZE && other.size != ANY_SIZE) {
            long distance = other.offset - offset;
            if (hasSameBase(other)) {
                return distance < size && -distance < other.size;
            }
            // Addresses wrap, so only a power of two is sure to divide the variable parts.
            long period = Long.lowestOneBit(scale | other.scale);
            long phase = distance & (period - 1);
            if (period > 0 && phase >= size && period - phase >= other.size) {
                return false;
            }
        }
        return mayEverOverlap(other);
    }

    /// Whether the two may share a byte, in different trips of a loop too.
    public boolean mayEverOverlap(Access other) {
        return (object == other.object || !areDistinct(origin, other.origin))
                && (tag == null || other.tag == null || tag.mayOverlap(other.tag));
    }

    private static boolean areDistinct(Origin first, Origin second) {
        return excludes(first, second) || excludes(second, first);
    }

    private static boolean excludes(Origin first, Origin second) {
        return switch (first) {
            case PRIVATE, PRIVATE_GLOBAL -> second != Origin.UNKNOWN;
            case LOCAL -> second != Origin.UNKNOWN && second != Origin.ESCAPED;
            case GLOBAL -> second == Origin.GLOBAL;
            default -> false;
        };
    }
}

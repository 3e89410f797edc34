package dev.rivet.ir;

/// Sizes, alignments and offsets in bytes, as LLVM lays types out for RISC-V. For a scalable type
/// they count for each unit of `vscale`.
///
/// @param pointerBits XLEN
/// @param int128Aligned whether integers above 64 bits are aligned to 16 bytes, not 8
/// @param stackAlignment in bytes
public record DataLayout(int pointerBits, boolean int128Aligned, int stackAlignment) {
    public static final DataLayout RV32 = new DataLayout(32, false, 16);
    public static final DataLayout RV64 = new DataLayout(64, true, 16);

    /// Sizes stop growing here, so they never overflow; the verifier refuses a type so large.
    public static final long TOO_LARGE = 1L << 61;

    /// An aggregate's layout under one [DataLayout].
    static final class Layout {
        final DataLayout owner;
        final long size;
        final long alignment;
        final long[] offsets;

        Layout(DataLayout owner, long size, long alignment, long[] offsets) {
            this.owner = owner;
            this.size = size;
            this.alignment = alignment;
            this.offsets = offsets;
        }
    }

    /// The integer type that is as wide as a pointer.
    public Type intPointer() {
        return Type.integer(pointerBits);
    }

    /// The bits of a scalar or a vector, without padding.
    public long bits(Type type) {
        return switch (type.kind()) {
            case POINTER -> pointerBits;
            case VECTOR -> bits(type.element()) * type.count();
            default -> type.bits();
        };
    }

    /// How many bytes a store of `type` writes.
    public long storeSize(Type type) {
        return switch (type.kind()) {
            case ARRAY, STRUCT -> layout(type).size;
            case VECTOR_TUPLE -> Math.max(8, size(type.element())) * type.count();
            default -> (bits(type) + 7) >>> 3;
        };
    }

    /// The distance between neighbours in an array of `type`.
    public long size(Type type) {
        return alignUp(storeSize(type), alignment(type));
    }

    public long alignment(Type type) {
        return switch (type.kind()) {
            case ARRAY, STRUCT -> layout(type).alignment;
            case INTEGER -> Math.min(powerOfTwoAbove(storeSize(type)), int128Aligned ? 16 : 8);
            case VECTOR_TUPLE -> 8;
            default -> powerOfTwoAbove(storeSize(type));
        };
    }

    /// Where member `index` of a struct, array or vector starts.
    public long offset(Type type, long index) {
        return type.isStruct() ? layout(type).offsets[(int) index] : index * size(type.element());
    }

    public static long alignUp(long size, long alignment) {
        return (size + alignment - 1) & -alignment;
    }

    /// The alignment known for an address `offset` bytes past one that has `alignment`.
    public static long alignmentAt(long alignment, long offset) {
        return Long.lowestOneBit(alignment | offset);
    }

    private static long powerOfTwoAbove(long size) {
        return size <= 1 ? 1 : Long.highestOneBit(size - 1) << 1;
    }

    private Layout layout(Type type) {
        Layout layout = type.cachedLayout;
        if (layout == null
                || layout.owner.pointerBits != pointerBits
                || layout.owner.int128Aligned != int128Aligned) {
            layout = type.isStruct() ? structLayout(type) : arrayLayout(type);
            type.cachedLayout = layout;
        }
        return layout;
    }

    private Layout arrayLayout(Type type) {
        long element = size(type.element());
        boolean huge = element != 0 && type.count() >= TOO_LARGE / element;
        long size = huge ? TOO_LARGE : element * type.count();
        return new Layout(this, size, alignment(type.element()), new long[0]);
    }

    private Layout structLayout(Type type) {
        var offsets = new long[type.fields().size()];
        long size = 0;
        long strictest = 1;
        for (int i = 0; i < offsets.length; i++) {
            Type field = type.member(i);
            long alignment = type.isPacked() ? 1 : alignment(field);
            strictest = Math.max(strictest, alignment);
            offsets[i] = alignUp(size, alignment);
            size = Math.min(TOO_LARGE, offsets[i] + size(field));
        }
        return new Layout(this, alignUp(size, strictest), strictest, offsets);
    }

    /// The string of a `target datalayout` line.
    @Override
    public String toString() {
        return "e-m:e-p:"
                + pointerBits
                + ":"
                + pointerBits
                + (int128Aligned ? "-i64:64-i128:128" : "-i64:64")
                + (pointerBits == 64 ? "-n32:64-S" : "-n32-S")
                + stackAlignment * 8;
    }
}

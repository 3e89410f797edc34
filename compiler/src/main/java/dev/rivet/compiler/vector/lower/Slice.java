package dev.rivet.compiler.vector.lower;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.VectorUnit;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// The lanes of a vector that one register group holds.
///
/// @param first with `lanes`, counts for each unit of `vscale` if the slice is scalable
/// @param ratio SEW / LMUL, which is the same for all the types that share the slice
record Slice(int first, int lanes, boolean scalable, int ratio) {
    /// A slice in the smallest group that surely holds `lanes` lanes.
    static Slice of(VectorUnit unit, int first, int lanes, boolean scalable) {
        int room = Masks.ceilPowerOfTwo(lanes);
        return new Slice(
                first,
                lanes,
                scalable,
                Math.clamp(unit.registerBits(scalable) / room, 1, unit.elen));
    }

    /// Cuts `type` so that elements of `widest` bits fit the largest group.
    static List<Slice> cut(VectorUnit unit, Type type, int widest) {
        int most =
                Math.max(
                        1,
                        Groups.LARGEST
                                * unit.registerBits(type.isScalable())
                                / Math.max(Byte.SIZE, widest));
        var slices = new ArrayList<Slice>();
        for (int first = 0; first < type.lanes(); first += most) {
            slices.add(of(unit, first, Math.min(most, type.lanes() - first), type.isScalable()));
        }
        return slices;
    }

    int end() {
        return first + lanes;
    }

    /// Whether its lanes are all that its group has.
    boolean isFull() {
        return scalable && lanes * ratio == Groups.BLOCK_BITS;
    }

    int registers(int bits) {
        return Groups.registers(bits, ratio);
    }
}

package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.List;

/// Casts of bits to, from and between vectors: in place, through the first lane, or through the
/// frame.
final class Bitcasts extends Operands {
    private final Memory memory;

    Bitcasts(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    int lower(int value) {
        int source = left(value);
        Type to = type(value);
        Type from = type(source);
        if (to.isVector() && from.isVector() && sameGroups(from, to)) {
            return define(value, asWhole(to, whole(source).registers));
        }
        int size = (int) body.layout().bits(to);
        int sew = Math.max(Byte.SIZE, Masks.ceilPowerOfTwo(size));
        if (from.isVector() != to.isVector() && sew <= Math.min(unit.elen, unit.xlen)) {
            if (to.isVector()) {
                int bits =
                        build.resize(
                                build.cast(Op.BITCAST, source, Type.integer(size)), word, true);
                return define(
                        value,
                        asWhole(
                                to,
                                view(
                                        toFirstLane(sew, bits).emit(),
                                        sliceOf(to).registers(bits(value)))));
            }
            int bits = firstLane(whole(source).registers[0], Type.integer(sew));
            return build.cast(Op.BITCAST, build.resize(bits, Type.integer(size), false), to);
        }
        int slot = slot(from.isVector() ? from : to, 1);
        memory.storeValue(source, slot, Long.BYTES, NONE);
        return memory.loadValue(to, slot, Long.BYTES, NONE);
    }

    /// Whether the same bits of both types are in the same registers.
    private boolean sameGroups(Type a, Type b) {
        boolean hasMask = unit.bits(a) == Row.MASK_BITS || unit.bits(b) == Row.MASK_BITS;
        List<Type> groups = groupsOf(a);
        return groups.equals(groupsOf(b)) && (!hasMask || groups.size() == 1);
    }
}

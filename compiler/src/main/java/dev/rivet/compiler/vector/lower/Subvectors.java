package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// `vector.extract` and `vector.insert`. Where a fixed part lies in a scalable whole depends on
/// VLEN, so beyond the first group it goes through the frame.
final class Subvectors extends Operands {
    private final Memory memory;

    Subvectors(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    int lower(int value) {
        return is(value, Op.VECTOR_EXTRACT)
                ? subvector(value, left(value), (int) body.intValue(right(value)))
                : withSubvector(
                        value,
                        left(value),
                        right(value),
                        (int) body.intValue(body.operand(value, 2)));
    }

    private int subvector(int value, int source, int offset) {
        Type type = type(value);
        int bits = bits(value);
        if (type.isScalable() == type(source).isScalable()) {
            return define(value, each(type, bits, () -> lanesOf(source, offset + slice().first())));
        } else if (isInFirstGroup(type(source), type, offset)) {
            Slice first = Slice.cut(unit, type(source), bits).getFirst();
            return define(
                    value,
                    asWhole(
                            type,
                            take(
                                    within(first, () -> get(source)),
                                    first,
                                    bits,
                                    offset,
                                    sliceOf(type))));
        } else if (bits == Row.MASK_BITS) {
            return NONE;
        }
        int slot = copyToFrame(source);
        return memory.loadValue(
                type, build.offset(slot, (long) offset * bits / Byte.SIZE), bits / Byte.SIZE, NONE);
    }

    private int withSubvector(int value, int vector, int part, int offset) {
        Type type = type(value);
        Type inserted = type(part);
        int bits = bits(value);
        if (type.isScalable() == inserted.isScalable()) {
            return define(value, each(type, bits, () -> sliceWith(vector, part, offset)));
        } else if (isInFirstGroup(type, inserted, offset)) {
            int lanes = whole(part).registers[0];
            return define(
                    value,
                    each(
                            type,
                            bits,
                            () ->
                                    slice().first() > 0
                                            ? get(vector)
                                            : put(
                                                    get(vector),
                                                    slice(),
                                                    bits,
                                                    offset,
                                                    lanes,
                                                    sliceOf(inserted))));
        } else if (bits == Row.MASK_BITS) {
            return NONE;
        }
        int slot = copyToFrame(vector);
        memory.storeValue(
                part, build.offset(slot, (long) offset * bits / Byte.SIZE), bits / Byte.SIZE, NONE);
        return define(value, memory.load(Access.at(type, slot, NONE)));
    }

    /// The current slice of `vector`, with what falls there of `part`, which starts at `offset`.
    private int sliceWith(int vector, int part, int offset) {
        Slice slice = slice();
        int start = Math.max(offset, slice.first());
        int end = Math.min(offset + type(part).lanes(), slice.end());
        int group = get(vector);
        if (start >= end) {
            return group;
        }
        Slice common = sliceOf(end - start, slice.scalable());
        int lanes = within(common, () -> lanesOf(part, start - offset));
        return put(group, slice, bits(vector), start - slice.first(), lanes, common);
    }

    /// Whether a fixed `part` at `offset` lies in the first group of the scalable `whole`.
    private boolean isInFirstGroup(Type whole, Type part, int offset) {
        Slice first = Slice.cut(unit, whole, unit.bits(whole)).getFirst();
        return unit.holds(part)
                && fitsOneGroup(part, unit.bits(part))
                && (first.end() == whole.lanes()
                        || offset + part.lanes() <= unit.minVlen / first.ratio());
    }
}

package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Turns a `getelementptr` that has vectors, or that steps over scalable ones, into one that adds
/// bytes to a scalar pointer. That is how an indexed access takes its addresses.
final class Addresses extends Vocabulary {
    // The sum so far: a scalar pointer, and a vector of offsets or `NONE`.
    private int base;
    private int offsets;

    Addresses(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        Type type = body.accessType(value);
        boolean isVector = type(value).isVector();
        if (isVector ? !unit.holds(type(value)) || isCanonical(value) : !type.hasScalableSize()) {
            return NONE;
        }
        start(left(value));
        for (int i = 1; i < body.operandCount(value); i++) {
            int index = body.operand(value, i);
            if (i > 1 && type.isStruct()) {
                long field = body.fieldIndex(index);
                base =
                        build.addBytes(
                                base,
                                count(body.layout().offset(type, field), type.hasScalableSize()));
                type = type.member(field);
            } else {
                type = i > 1 ? type.element() : type;
                add(index, type);
            }
        }
        if (offsets == NONE) {
            return isVector ? build.splat(type(value), base) : base;
        }
        int sum = build.emit(Op.GETELEMENTPTR, type(value), base, offsets);
        body.setAccessType(sum, Type.I8);
        return sum;
    }

    private boolean isCanonical(int value) {
        return is(value, Op.GETELEMENTPTR)
                && body.accessType(value) == Type.I8
                && body.operandCount(value) == 2
                && !type(left(value)).isVector()
                && bits(right(value)) == unit.xlen
                && !isSplat(right(value));
    }

    private void start(int pointer) {
        offsets = NONE;
        if (!type(pointer).isVector() || isSplat(pointer)) {
            base = type(pointer).isVector() ? splatOf(pointer) : pointer;
        } else if (isCanonical(pointer)) {
            base = left(pointer);
            offsets = right(pointer);
        } else {
            base = body.integer(type(pointer).element(), 0);
            offsets = build.cast(Op.PTRTOINT, pointer, type(pointer).withScalar(word));
        }
    }

    private void add(int index, Type element) {
        long size = body.layout().size(element);
        if (!type(index).isVector() || isSplat(index)) {
            int steps = build.resize(type(index).isVector() ? splatOf(index) : index, word, true);
            base =
                    build.addBytes(
                            base,
                            element.hasScalableSize()
                                    ? build.mul(steps, count(size, true))
                                    : times(steps, size));
            return;
        }
        Type words = type(index).withScalar(word);
        int bytes =
                element.hasScalableSize()
                        ? build.mul(
                                build.resize(index, words, true),
                                build.splat(words, count(size, true)))
                        : scale(index, size, words);
        offsets = offsets == NONE ? bytes : build.add(offsets, bytes);
    }

    /// An unsigned index is scaled in the narrowest type that holds the product.
    private int scale(int index, long size, Type words) {
        int steps = index;
        Type type = words;
        if (is(index, Op.ZEXT)) {
            int needed = bits(left(index)) + Long.SIZE - Long.numberOfLeadingZeros(size - 1);
            int bits = Math.max(Byte.SIZE, Masks.ceilPowerOfTwo(needed));
            type = integers(words, Math.min(bits, unit.xlen));
            steps = build.resize(left(index), type, false);
        }
        steps = build.resize(steps, type, true);
        return build.resize(size == 1 ? steps : times(steps, size), words, false);
    }
}

package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.vector.Pieces.OTHER_SPARE;
import static dev.rivet.simulator.translator.x86.vector.Pieces.SPARE;

import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Packed;

/// Integer operations on a piece that AVX2 lacks at some element sizes. Each may change the spare
/// registers, and its target may be one of its sources.
final class PackedIntegers {
    private PackedIntegers() {}

    /// All ones where `left` is greater.
    static void greater(Pieces pieces, int target, int left, int right, boolean signed) {
        if (signed) {
            pieces.op(Packed.GREATER, target, left, right);
            return;
        }
        long signBit = pieces.constant(1L << (Byte.SIZE * pieces.size - 1));
        pieces.op(Avx.XOR, SPARE, left, signBit);
        pieces.op(Avx.XOR, OTHER_SPARE, right, signBit);
        pieces.op(Packed.GREATER, target, SPARE, OTHER_SPARE);
    }

    static void extreme(Pieces pieces, int target, int other, boolean isMaximum, boolean signed) {
        if (pieces.size == Long.BYTES) {
            greater(pieces, SPARE, isMaximum ? other : target, isMaximum ? target : other, signed);
            pieces.blend(target, target, other, SPARE);
        } else if (isMaximum) {
            pieces.op(signed ? Packed.MAXIMUM : Packed.MAXIMUM_UNSIGNED, target, target, other);
        } else {
            pieces.op(signed ? Packed.MINIMUM : Packed.MINIMUM_UNSIGNED, target, target, other);
        }
    }

    /// The low half of the product, for elements of at least two bytes.
    static void multiply(Pieces pieces, int target, int other) {
        if (pieces.size < Long.BYTES) {
            pieces.op(Packed.MULTIPLY, target, target, other);
            return;
        }
        pieces.shift(Packed.SHIFT_RIGHT, SPARE, target, Integer.SIZE);
        pieces.shift(Packed.SHIFT_RIGHT, OTHER_SPARE, other, Integer.SIZE);
        pieces.op(Packed.MULTIPLY_UNSIGNED_WORDS, SPARE, SPARE, other);
        pieces.op(Packed.MULTIPLY_UNSIGNED_WORDS, OTHER_SPARE, OTHER_SPARE, target);
        pieces.op(Packed.ADD, SPARE, SPARE, OTHER_SPARE);
        pieces.shift(Packed.SHIFT_LEFT, SPARE, SPARE, Integer.SIZE);
        pieces.op(Packed.MULTIPLY_UNSIGNED_WORDS, target, target, other);
        pieces.op(Packed.ADD, target, target, SPARE);
    }

    /// @param byEach whether each element has its own count
    static void shiftRight(Pieces pieces, int target, long count, boolean byEach, boolean signed) {
        Packed logical = byEach ? Packed.EACH_RIGHT : Packed.SHIFT_RIGHT;
        if (!signed) {
            pieces.op(logical, target, target, count);
        } else if (pieces.size < Long.BYTES) {
            Packed arithmetic = byEach ? Packed.EACH_RIGHT_SIGNED : Packed.SHIFT_RIGHT_SIGNED;
            pieces.op(arithmetic, target, target, count);
        } else {
            // Complementing a negative value before and after makes the zeros shifted in ones.
            pieces.op(Avx.XOR, SPARE, SPARE, SPARE);
            pieces.op(Packed.GREATER, SPARE, SPARE, target);
            pieces.op(Avx.XOR, target, target, SPARE);
            pieces.op(logical, target, target, count);
            pieces.op(Avx.XOR, target, target, SPARE);
        }
    }
}

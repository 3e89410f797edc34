package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Type;

/// A load or a store of a generic vector, however the IR spelled it. What it lacks is `NONE`.
///
/// @param pointer a scalar, or a vector for a gather or a scatter
/// @param stride in bytes
/// @param data what is stored, or what the inactive lanes of a load become
/// @param model the instruction that says whether it is volatile
record Access(
        Type type,
        int pointer,
        int stride,
        int mask,
        int length,
        int data,
        long alignment,
        int model) {
    /// An access to all the lanes at an address that is aligned for them.
    static Access at(Type type, int pointer, int data) {
        return new Access(type, pointer, NONE, NONE, NONE, data, Long.BYTES, NONE);
    }

    Access withStride(int bytes) {
        return new Access(type, pointer, bytes, mask, length, data, alignment, model);
    }

    /// The same memory, seen as segments of which each field has `field`'s type.
    Access asFields(Type field, int fieldMask, int fieldLength) {
        return new Access(field, pointer, NONE, fieldMask, fieldLength, NONE, alignment, model);
    }
}

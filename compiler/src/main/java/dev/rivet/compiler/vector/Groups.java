package dev.rivet.compiler.vector;

import dev.rivet.ir.Type;

/// The types of lowered vectors, which only say how many registers a value fills.
public final class Groups {
    /// The bits of a register for each unit of `vscale`.
    public static final int BLOCK_BITS = 64;

    /// The most registers in a group or a tuple.
    public static final int LARGEST = 8;

    /// A mask as it crosses a call, where the first one goes in v0.
    public static final Type MASK = Type.vectorTuple(Type.vector(Type.I1, BLOCK_BITS, true), 1);

    private Groups() {}

    public static Type of(int registers) {
        return tuple(registers, 1);
    }

    public static Type tuple(int registers, int fields) {
        return Type.vectorTuple(
                Type.vector(Type.I8, registers * BLOCK_BITS / Byte.SIZE, true), fields);
    }

    public static boolean isGroup(Type type) {
        return type.kind() == Type.Kind.VECTOR_TUPLE;
    }

    /// The registers in one field.
    public static int size(Type type) {
        Type field = type.element();
        return Math.max(1, field.lanes() * field.element().bits() / BLOCK_BITS);
    }

    /// The registers in all fields.
    public static int width(Type type) {
        return size(type) * (int) type.count();
    }

    /// The registers that elements of `bits` bits fill, when SEW / LMUL is `ratio`.
    public static int registers(int bits, int ratio) {
        return Math.max(1, bits / ratio);
    }
}

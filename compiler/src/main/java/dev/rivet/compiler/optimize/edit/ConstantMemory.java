package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Global;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/// Reads the initialisers of constants.
public final class ConstantMemory {
    private static final int UNKNOWN = -1;

    private ConstantMemory() {}

    /// The contents of `global`, if they can never be otherwise.
    public static @Nullable Constant contents(Global global) {
        return global instanceof Variable variable
                        && variable.isConstant()
                        && Pointers.isDefinitive(variable)
                ? variable.initializer()
                : null;
    }

    /// The scalar at `offset` in `global` as a leaf of `body`, or `NONE`.
    public static int load(Body body, Global global, long offset, Type type) {
        Constant whole = contents(global);
        return whole == null ? NONE : read(body, whole, offset, type);
    }

    /// The same, in any constant.
    public static int read(Body body, Constant whole, long offset, Type type) {
        DataLayout layout = body.layout();
        long size = layout.storeSize(type);
        if (!type.isScalar()
                || size > Long.BYTES
                || offset < 0
                || offset > layout.storeSize(whole.type()) - size) {
            return NONE;
        }
        Piece piece = pieceAt(layout, whole, offset);
        if (piece.constant instanceof Constant.Address address) {
            return piece.offset == 0 && address.type().equals(type) ? body.constant(address) : NONE;
        }
        long bits = 0;
        for (long i = size - 1; i >= 0; i--) {
            int next = byteAt(layout, whole, offset + i);
            if (next == UNKNOWN) {
                return NONE;
            }
            bits = bits << Byte.SIZE | next;
        }
        if (type.isFloat()) {
            return body.real(type, bits);
        }
        return type.isPointer() && bits != 0 ? NONE : body.integer(type, bits);
    }

    /// One byte of `whole`; negative if only the linker knows it.
    public static int byteAt(DataLayout layout, Constant whole, long offset) {
        Piece piece = pieceAt(layout, whole, offset);
        Constant constant = piece.constant;
        if (constant instanceof Constant.Zero
                || constant instanceof Constant.Undefined
                || piece.offset >= layout.storeSize(constant.type())) {
            return 0;
        }
        BigInteger bits = null;
        if (constant instanceof Constant.Int number) {
            bits = number.unsigned((int) layout.bits(number.type()));
        } else if (constant instanceof Constant.Real real) {
            bits = real.bits();
        }
        return bits == null
                ? UNKNOWN
                : bits.shiftRight((int) piece.offset * Byte.SIZE).intValue() & 0xff;
    }

    /// A constant that is not taken apart further, and an offset in it or in the padding after it.
    private record Piece(Constant constant, long offset) {}

    private static Piece pieceAt(DataLayout layout, Constant whole, long offset) {
        Constant constant = whole;
        long rest = offset;
        while (constant.type().isAggregate()
                && (constant instanceof Constant.Aggregate || constant instanceof Constant.Bytes)
                && rest < layout.storeSize(constant.type())) {
            long index = memberAt(layout, constant.type(), rest);
            rest -= layout.offset(constant.type(), index);
            constant = constant.member(index);
        }
        return new Piece(constant, rest);
    }

    /// The last member of an aggregate that starts at or before `offset`, which is within it.
    public static long memberAt(DataLayout layout, Type aggregate, long offset) {
        if (!aggregate.isStruct()) {
            return offset / layout.size(aggregate.element());
        }
        int low = 0;
        int high = aggregate.fields().size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (layout.offset(aggregate, middle) <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}

package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;

/// The last layer: finds the registers of generic values.
///
/// Splats and constants are made where they are used, for the slice that wants them. A fixed vector
/// that is done lane by lane comes through the frame.
class Operands extends Constants {
    Operands(Vocabulary shared) {
        super(shared);
    }

    /// Says that the generic `value` is in these registers, and gives it.
    final int define(int value, Pieces pieces) {
        state.pieces.put(value, pieces);
        return value;
    }

    /// A new generic value that stands for these registers.
    final int hold(Type type, Pieces pieces) {
        return define(build.emit(Op.FREEZE, type), pieces);
    }

    /// The current slice of `value`.
    final int get(int value) {
        return lanesOf(value, slice().first());
    }

    /// The same, or the scalar of a splat for a `.vx` or `.vf` form.
    final int operand(int value) {
        return isSplat(value) && bits(value) > Row.MASK_BITS
                ? scalarOrSplat(splatOf(value))
                : get(value);
    }

    /// The current slice of a mask; `NONE` if there is no mask or it has every lane.
    final int maskOf(int value) {
        return value == NONE || isConstant(value, -1) || body.isUndefined(value)
                ? NONE
                : get(value);
    }

    /// As many lanes of `value` as the current slice has, from `first` on.
    final int lanesOf(int value, int first) {
        int bits = bits(value);
        int scalar = splatOf(value);
        if (body.isUndefined(value) || (scalar != NONE && body.isUndefined(scalar))) {
            return body.undef(Groups.of(slice().registers(bits)));
        } else if (scalar != NONE) {
            return splat(scalar);
        } else if (body.isConstant(value)) {
            var scalars = new int[Math.min(slice().lanes(), type(value).lanes() - first)];
            Arrays.setAll(
                    scalars, i -> body.constant(body.constantOf(value).member((long) first + i)));
            return within(
                    sliceOf(scalars.length, false),
                    () -> assemble(scalars, bits),
                    slice().registers(bits));
        }
        return gather(piecesOf(value), bits, first, slice());
    }

    private int within(Slice slice, IntSupplier work, int registers) {
        return view(within(slice, work), registers);
    }

    private Pieces piecesOf(int value) {
        Pieces pieces = state.pieces.get(value);
        if (pieces != null) {
            return pieces;
        }
        Type type = type(value);
        if (type.isScalable()) {
            throw unsupported(value);
        }
        int slot = slot(type, 1);
        build.store(value, slot, Long.BYTES);
        return each(type, bits(value), () -> contiguous(true, bits(value), slot).emit());
    }

    /// Stores a vector at an address that is aligned for its lanes.
    final void storeAt(int value, int address) {
        each(
                type(value),
                bits(value),
                () -> contiguous(false, bits(value), address).old(get(value), 0).emit());
    }

    /// Stores a vector to new room in the frame, and gives its address.
    final int copyToFrame(int vector) {
        int slot = slot(type(vector), 1);
        storeAt(vector, slot);
        return slot;
    }

    /// A vector in as few groups as hold it, or the fields of a tuple.
    final Pieces whole(int value) {
        Type type = type(value);
        if (type.isVector()) {
            return each(type, bits(value), () -> get(value));
        } else if (!body.isConstant(value)) {
            return piecesOf(value);
        }
        var fields = new int[(int) type.count()];
        int size = Groups.size(type);
        int field = body.isUndefined(value) ? body.undef(Groups.of(size)) : zeros(size);
        Arrays.fill(fields, field);
        return new Pieces(List.of(), fields);
    }

    /// The types of the registers that [#whole] gives.
    final List<Type> groupsOf(Type type) {
        if (!type.isVector()) {
            return Collections.nCopies((int) type.count(), Groups.of(Groups.size(type)));
        }
        var types = new ArrayList<Type>();
        for (Slice slice : Slice.cut(unit, type, unit.bits(type))) {
            types.add(Groups.of(slice.registers(unit.bits(type))));
        }
        return types;
    }

    /// The reverse of [#whole].
    final Pieces asWhole(Type type, int... registers) {
        return new Pieces(
                type.isVector() ? Slice.cut(unit, type, unit.bits(type)) : List.of(), registers);
    }

    /// Whether every vector that `value` gives or takes is in registers.
    final boolean isAllHeld(int value) {
        for (int operand : body.operands(value, 0)) {
            if (type(operand).isVector() && !unit.holds(type(operand))) {
                return false;
            }
        }
        return !type(value).isVector() || unit.holds(type(value));
    }

    final RivetException unsupported(int value) {
        Type type = type(value);
        for (int i = 0;
                i < body.operandCount(value) && (!type.isScalable() || unit.holds(type));
                i++) {
            Type other = type(body.operand(value, i));
            type = other.isScalable() ? other : type;
        }
        if (unit.minVlen == 0) {
            return error(
                    value,
                    "scalable vectors need the V extension, which " + unit.isa + " lacks",
                    "add v to -march");
        }
        String name = intrinsic(value).isEmpty() ? body.op(value).keyword() : intrinsic(value);
        return error(value, "'" + name + "' on " + type + " is not supported for " + unit.isa, "");
    }
}

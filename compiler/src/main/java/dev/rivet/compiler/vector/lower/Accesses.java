package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall.Kind;
import java.util.List;

/// Recognises loads and stores in all their spellings.
final class Accesses extends Operands {
    private final Memory memory;
    private final Segments segments;

    Accesses(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
        this.segments = new Segments(shared, memory);
    }

    int lower(int value) {
        boolean loads = type(value) != Type.VOID;
        Type type = type(loads ? value : is(value, Op.CALL) ? right(value) : left(value));
        if (!is(value, Op.CALL) && body.ordering(value) != Ordering.NOT_ATOMIC) {
            return NONE;
        } else if (!type.isVector() && loads) {
            return memory.loadValue(type, left(value), body.alignment(value), value);
        } else if (!type.isVector()) {
            memory.storeValue(left(value), right(value), body.alignment(value), value);
            return body.poison(Type.VOID);
        }
        Access access = describe(value);
        if (unit.bits(type) == Row.MASK_BITS && !isWholeMask(access)) {
            return NONE;
        } else if (loads) {
            segments.load(value, access);
            return define(value, memory.load(access));
        }
        if (!segments.store(access)) {
            memory.store(access);
        }
        return body.poison(Type.VOID);
    }

    private boolean isWholeMask(Access access) {
        return (access.mask() == NONE || isConstant(access.mask(), -1))
                && access.stride() == NONE
                && !type(access.pointer()).isVector();
    }

    private Access describe(int value) {
        if (is(value, Op.CALL)) {
            return describePredicated(value);
        }
        int[] given = body.operands(value, 0);
        boolean loads = type(value) != Type.VOID;
        boolean isMasked = !is(value, Op.LOAD) && !is(value, Op.STORE);
        // The operands are any data, the pointer, any mask, and for a masked load the inactive
        // lanes.
        int pointer = loads ? 0 : 1;
        return new Access(
                type(loads ? value : given[0]),
                given[pointer],
                NONE,
                isMasked ? given[pointer + 1] : NONE,
                NONE,
                !loads ? given[0] : isMasked ? given[2] : NONE,
                body.alignment(value),
                isMasked ? NONE : value);
    }

    /// The arguments of a `vp.` access are any data, the pointer, any stride, the mask and the
    /// length.
    private Access describePredicated(int call) {
        int[] given = arguments(call);
        boolean loads = type(call) != Type.VOID;
        int pointer = loads ? 0 : 1;
        Type type = type(loads ? call : given[0]);
        boolean isStrided = calls(call, Kind.STRIDED_LOAD) || calls(call, Kind.STRIDED_STORE);
        int length = given[given.length - 1];
        return new Access(
                type,
                given[pointer],
                isStrided ? given[pointer + 1] : NONE,
                given[given.length - 2],
                !type.isScalable() && body.isInt(length, type.lanes()) ? NONE : length,
                loads ? NONE : given[0],
                alignmentOf(call, pointer, type),
                NONE);
    }

    /// `vp.load.ff` may load fewer lanes than it is asked to, so one group is always enough.
    int loadFirst(int call) {
        int[] given = arguments(call);
        Type type = type(call).member(0);
        int bits = unit.bits(type);
        if (!unit.holds(type)
                || bits < Byte.SIZE
                || alignmentOf(call, 0, type) * Byte.SIZE < bits) {
            return NONE;
        }
        Slice first = Slice.cut(unit, type, bits).getFirst();
        int loaded =
                within(
                        first,
                        () ->
                                op(Row.access("vle", bits, "ff"), bits)
                                        .vs1(given[0])
                                        .mask(maskOf(given[1]))
                                        .length(lengthIn(type, given[2]))
                                        .emit());
        int length =
                build.resize(
                        pseudo(Pseudo.Kind.LOADED_LENGTH, 0, word, loaded),
                        type(call).member(1),
                        false);
        return struct(type(call), hold(type, new Pieces(List.of(first), loaded)), length);
    }
}

package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VFIRST_M;
import static dev.rivet.core.isa.Insn.VID_V;
import static dev.rivet.core.isa.Insn.VMSLTU_VX;
import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;

/// The intrinsics that count lanes.
final class Lengths extends Operands {
    Lengths(Vocabulary shared) {
        super(shared);
    }

    /// `get.vector.length` allows exactly the lengths that `vsetvli` may give.
    int vectorLength(int call) {
        int[] given = arguments(call);
        if (body.intValue(given[1]) <= 0) {
            throw error(call, "the vectorisation factor must be positive", "");
        }
        int lanes = (int) body.intValue(given[1]);
        boolean scalable = !body.isInt(given[2], 0);
        int asked =
                bits(given[0]) > unit.xlen
                        ? build.immediate(Op.UMIN, given[0], Integer.MAX_VALUE)
                        : given[0];
        // With its top bit set, a word is far above VLMAX however it is extended.
        int wanted = build.resize(asked, word, bits(asked) == Integer.SIZE);
        Slice slice = sliceOf(lanes, scalable);
        int length =
                slice.isFull()
                        ? new Step(build, VSETVLI, Byte.SIZE, slice.ratio(), wanted).emit()
                        : build.binary(Op.UMIN, wanted, count(lanes, scalable));
        int result = build.resize(length, type(call), false);
        if (result != length && is(result, Op.TRUNC)) {
            body.setFlags(result, Flags.NUW | Flags.NSW);
        }
        return result;
    }

    /// The lanes for which `base + lane < limit`, without wrapping. No vector has more lanes than
    /// 32 bits count, whatever the type of those two.
    int activeLanes(int value) {
        int most = Integer.MAX_VALUE;
        int rest =
                body.isInt(left(value), 0)
                        ? right(value)
                        : build.binary(Op.USUB_SAT, right(value), left(value));
        int count = toWord(bits(rest) > Integer.SIZE ? build.immediate(Op.UMIN, rest, most) : rest);
        return define(
                value,
                each(
                        type(value),
                        Integer.SIZE,
                        () -> {
                            int lanes = op(VID_V, Integer.SIZE).emit();
                            int own =
                                    slice().first() == 0
                                            ? count
                                            : build.binary(
                                                    Op.USUB_SAT,
                                                    count,
                                                    count(slice().first(), slice().scalable()));
                            return binary(VMSLTU_VX, Integer.SIZE, lanes, own);
                        }));
    }

    /// `cttz.elts`, which with `vp.` also has a mask and a length.
    int firstSet(int call) {
        int[] given = arguments(call);
        int vector = given[0];
        int sew = bits(vector);
        int mask = given.length > 2 ? given[2] : NONE;
        int length = given.length > 2 ? given[3] : NONE;
        Pieces firsts =
                each(
                        type(vector),
                        sew,
                        () ->
                                op(VFIRST_M, Row.MASK_BITS)
                                        .vs2(
                                                sew == Row.MASK_BITS
                                                        ? get(vector)
                                                        : isNonZero(get(vector), sew))
                                        .mask(maskOf(mask))
                                        .length(lengthIn(type(vector), length))
                                        .emit());
        // An empty mask gives -1, or poison if the second argument says so.
        boolean mayBeEmpty = body.isInt(given[1], 0);
        int result = !mayBeEmpty ? NONE : length == NONE ? laneCount(type(vector)) : toWord(length);
        for (int i = firsts.registers.length - 1; i >= 0; i--) {
            int first = firsts.registers[i];
            int index =
                    build.add(
                            first, count(firsts.slices.get(i).first(), type(vector).isScalable()));
            result =
                    result == NONE
                            ? index
                            : build.select(build.compareTo(Predicate.SLT, first, 0), result, index);
        }
        return build.resize(result, type(call), false);
    }
}

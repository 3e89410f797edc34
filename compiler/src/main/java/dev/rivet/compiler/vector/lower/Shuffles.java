package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VNSRL_WX;
import static dev.rivet.core.isa.Insn.VRGATHEREI16_VV;
import static dev.rivet.core.isa.Insn.VRGATHER_VV;
import static dev.rivet.core.isa.Insn.VRGATHER_VX;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.core.isa.Insn.VWADDU_VV;
import static dev.rivet.core.isa.Insn.VWMACCU_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Type;
import java.util.Arrays;

/// Shuffles of fixed vectors. Slides, merges, and widening or narrowing arithmetic come before
/// `vrgather`, whose time grows with the square of LMUL on most machines.
final class Shuffles extends Operands {
    /// From [#startOf], for lanes that follow no such line.
    static final int IRREGULAR = Integer.MIN_VALUE;

    /// The most lanes that an index of one byte can name.
    private static final int BYTE_INDICES = 256;

    Shuffles(Vocabulary shared) {
        super(shared);
    }

    /// If the indices at `first`, `first + every` and so on grow by `step`, the one at `first`. A
    /// poison index agrees with anything; so if all are, this is 0.
    static int startOf(int[] indices, int first, int every, int step) {
        int start = IRREGULAR;
        for (int at = first, k = 0; at < indices.length; at += every, k++) {
            if (indices[at] >= 0 && start != IRREGULAR && indices[at] != start + k * step) {
                return IRREGULAR;
            }
            start = indices[at] >= 0 ? indices[at] - k * step : start;
        }
        return start == IRREGULAR ? 0 : start;
    }

    int lower(int shuffle) {
        Type source = type(left(shuffle));
        int sew = bits(shuffle);
        if (source.isScalable()) {
            int first =
                    within(sliceOf(Groups.BLOCK_BITS / sew, true), () -> lanesOf(left(shuffle), 0));
            return define(
                    shuffle,
                    each(
                            type(shuffle),
                            sew,
                            () ->
                                    binary(
                                            VRGATHER_VX,
                                            sew,
                                            view(first, slice().registers(sew)),
                                            word(0))));
        }
        int widest =
                Math.max(source.lanes(), type(shuffle).lanes()) > BYTE_INDICES
                        ? Math.max(sew, Short.SIZE)
                        : sew;
        return define(shuffle, each(type(shuffle), widest, () -> inSlice(shuffle, widest)));
    }

    private int inSlice(int shuffle, int widest) {
        int[] indices = Arrays.copyOfRange(body.indices(shuffle), slice().first(), slice().end());
        int width = type(left(shuffle)).lanes();
        for (int i = 0; i < indices.length; i++) {
            indices[i] =
                    indices[i] >= 0 && body.isUndefined(body.operand(shuffle, indices[i] / width))
                            ? -1
                            : indices[i];
        }
        int result = runs(shuffle, indices);
        result = result != NONE ? result : zip(shuffle, indices);
        result = result != NONE ? result : unzip(shuffle, indices);
        return result != NONE ? result : permuteEach(shuffle, indices, widest);
    }

    /// The `count` lanes from `start` on, counting through both sources; `NONE` if they are not in
    /// one.
    private int run(int shuffle, int start, int count) {
        int width = type(left(shuffle)).lanes();
        if (start < 0 || start >= 2 * width) {
            return NONE;
        }
        return within(
                sliceOf(count, false),
                () -> lanesOf(body.operand(shuffle, start / width), start % width));
    }

    /// How many indices from `first` on count up within one source.
    private int runLength(int[] indices, int first, int width) {
        int start = IRREGULAR;
        int end = first;
        for (; end < indices.length; end++) {
            int implied = indices[end] - (end - first);
            if (indices[end] >= 0) {
                if (implied < 0
                        || implied / width != indices[end] / width
                        || (start != IRREGULAR && implied != start)) {
                    break;
                }
                start = implied;
            }
        }
        return end - first;
    }

    /// One run, two runs, or a run set into another: a subvector, a concatenation or a splice.
    private int runs(int shuffle, int[] indices) {
        int sew = bits(shuffle);
        int width = type(left(shuffle)).lanes();
        int head = runLength(indices, 0, width);
        int headStart = startOf(Arrays.copyOf(indices, head), 0, 1, 1);
        if (head == indices.length) {
            return run(shuffle, headStart, head);
        }
        int middle = runLength(indices, head, width);
        int[] outer = indices.clone();
        Arrays.fill(outer, head, head + middle, -1);
        if (runLength(outer, 0, width) != indices.length) {
            return NONE;
        }
        int middleStart = startOf(Arrays.copyOfRange(indices, head, head + middle), 0, 1, 1);
        int base =
                run(
                        shuffle,
                        startOf(outer, 0, 1, 1),
                        head + middle == indices.length && headStart % width == 0
                                ? head
                                : indices.length);
        return put(
                view(base, slice().registers(sew)),
                slice(),
                sew,
                head,
                run(shuffle, middleStart, middle),
                sliceOf(middle, false));
    }

    private int zip(int shuffle, int[] indices) {
        int sew = bits(shuffle);
        int half = indices.length / 2;
        int width = type(left(shuffle)).lanes();
        int even = startOf(indices, 0, 2, 1);
        int odd = startOf(indices, 1, 2, 1);
        if (sew >= unit.elen
                || indices.length % 2 != 0
                || even < 0
                || odd < 0
                || Math.max(even % width, odd % width) + half > width) {
            return NONE;
        }
        int evens = run(shuffle, even, half);
        int odds = run(shuffle, odd, half);
        return within(sliceOf(half, false), () -> interleave(evens, odds, sew));
    }

    /// Pairs of lanes are one lane twice as wide: `even + odd + odd * (2^SEW - 1)`.
    int interleave(int evens, int odds, int sew) {
        // Both instructions must read the same odd lanes, which undefined ones need not be.
        int high = body.isUndefined(odds) ? evens : odds;
        int sum = binary(VWADDU_VV, sew, evens, high);
        return op(VWMACCU_VX, sew).old(sum, 0).vs2(high).vs1(word(-1)).emit();
    }

    private int unzip(int shuffle, int[] indices) {
        int sew = bits(shuffle);
        int start = startOf(indices, 0, 1, 2);
        int width = type(left(shuffle)).lanes();
        int count = 2 * indices.length;
        if (sew >= unit.elen || start < 0 || slice().registers(sew) == Groups.LARGEST) {
            return NONE;
        }
        int[] pairs = new int[count];
        Arrays.setAll(pairs, i -> (start & ~1) + i < 2 * width ? (start & ~1) + i : -1);
        int source = within(sliceOf(count, false), () -> runs(shuffle, pairs));
        return source == NONE
                ? NONE
                : binary(
                        VNSRL_WX,
                        sew,
                        view(source, slice().registers(2 * sew)),
                        word((long) (start & 1) * sew));
    }

    /// Permutes each group of the sources that has wanted lanes, and merges them.
    private int permuteEach(int shuffle, int[] indices, int widest) {
        int sew = bits(shuffle);
        int width = type(left(shuffle)).lanes();
        int result = NONE;
        for (int side = 0; side < 2; side++) {
            for (Slice window : Slice.cut(unit, type(left(shuffle)), widest)) {
                var own = new int[indices.length];
                var chosen = new Long[indices.length];
                int last = -1;
                for (int i = 0; i < own.length; i++) {
                    int index = indices[i] - side * width - window.first();
                    own[i] = indices[i] >= 0 && index >= 0 && index < window.lanes() ? index : -1;
                    chosen[i] = own[i] < 0 ? 0L : 1L;
                    last = Math.max(last, own[i]);
                }
                if (last >= 0) {
                    int moved = permute(body.operand(shuffle, side), window.first(), last + 1, own);
                    result =
                            result == NONE
                                    ? moved
                                    : merge(sew, numbers(chosen, Row.MASK_BITS), moved, result);
                }
            }
        }
        return result;
    }

    /// @param count how many lanes of `source` from `first` on are needed
    private int permute(int source, int first, int count, int[] indices) {
        int sew = bits(source);
        if (isSplat(source)) {
            return get(source);
        }
        Slice needed = sliceOf(count, false);
        var room = new Slice(0, indices.length, false, Math.min(needed.ratio(), slice().ratio()));
        int group = view(within(needed, () -> lanesOf(source, first)), room.registers(sew));
        return view(
                within(room, () -> moveLanes(group, sew, count, indices)), slice().registers(sew));
    }

    private int moveLanes(int group, int sew, int count, int[] indices) {
        int shift = startOf(indices, 0, 1, 1);
        int lane = startOf(indices, 0, 1, 0);
        if (shift != IRREGULAR) {
            return shift == 0
                    ? group
                    : binary(
                            shift > 0 ? VSLIDEDOWN_VX : VSLIDEUP_VX,
                            sew,
                            group,
                            word(Math.abs(shift)));
        } else if (lane != IRREGULAR) {
            return binary(VRGATHER_VX, sew, group, word(lane));
        }
        var lanes = new Long[indices.length];
        Arrays.setAll(lanes, i -> indices[i] < 0 ? null : (Long) (long) indices[i]);
        boolean isLoaded = Progression.of(lanes, sew) == null;
        boolean usesHalves = sew == Byte.SIZE ? count > BYTE_INDICES : sew > Short.SIZE && isLoaded;
        return binary(
                usesHalves ? VRGATHEREI16_VV : VRGATHER_VV,
                sew,
                group,
                numbers(lanes, usesHalves ? Short.SIZE : sew));
    }
}

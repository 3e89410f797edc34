package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VMV_V_V;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.Objects;

/// The second layer: moves lanes between register groups of different sizes.
///
/// A scalable slice that starts at a register is just some registers of the group. Where a fixed
/// slice starts depends on VLEN, so it has to slide.
class Slicer extends Emitter {
    Slicer(Vocabulary shared) {
        super(shared);
    }

    /// The same first lanes in a group of `registers` registers.
    final int view(int group, int registers) {
        int size = Groups.width(type(group));
        if (size >= registers) {
            return part(group, 0, registers);
        }
        int empty = body.undef(Groups.of(registers));
        return body.isUndefined(group)
                ? empty
                : pseudo(Pseudo.Kind.WITH_PART, 0, type(empty), empty, group);
    }

    /// The `count` registers from `index` on.
    final int part(int group, int index, int count) {
        int whole = group;
        int at = index;
        while (Pseudo.is(body, whole, Pseudo.Kind.WITH_PART)) {
            Pseudo made = Objects.requireNonNull(Pseudo.of(body, whole));
            int end = made.number() + Groups.width(type(right(whole)));
            if (at >= made.number() && at + count <= end) {
                whole = right(whole);
                at -= made.number();
            } else if (at >= end || at + count <= made.number()) {
                whole = left(whole);
            } else {
                break;
            }
        }
        Type type = Groups.of(count);
        if (body.isUndefined(whole)) {
            return body.undef(type);
        }
        return type(whole).equals(type) ? whole : pseudo(Pseudo.Kind.PART, at, type, whole);
    }

    /// A tuple of these fields.
    final int join(int[] fields) {
        int size = Groups.width(type(fields[0]));
        Type type = Groups.tuple(size, fields.length);
        boolean isEmpty = true;
        boolean isWhole = true;
        for (int i = 0; i < fields.length; i++) {
            isEmpty &= body.isUndefined(fields[i]);
            isWhole =
                    isWhole
                            && new Pseudo(Pseudo.Kind.PART, i * size)
                                    .equals(Pseudo.of(body, fields[i]))
                            && left(fields[i]) == left(fields[0])
                            && type(left(fields[i])).equals(type);
        }
        if (fields.length == 1 || isWhole) {
            return isWhole ? left(fields[0]) : fields[0];
        }
        return isEmpty ? body.undef(type) : pseudo(Pseudo.Kind.JOIN, 0, type, fields);
    }

    final int[] fieldsOf(int tuple) {
        int size = Groups.size(type(tuple));
        var fields = new int[(int) type(tuple).count()];
        Arrays.setAll(fields, i -> part(tuple, i * size, size));
        return fields;
    }

    /// The lanes of `group` from `offset` on, in the group of `to`.
    final int take(int group, Slice from, int bits, int offset, Slice to) {
        if (offset == 0 || body.isUndefined(group)) {
            return view(group, to.registers(bits));
        } else if (bits == Row.MASK_BITS && offset % Byte.SIZE == 0) {
            return take(group, asBytes(from), Byte.SIZE, offset / Byte.SIZE, asBytes(to));
        } else if (bits == Row.MASK_BITS) {
            int bytes = take(toBytes(group, from), from, Byte.SIZE, offset, to);
            return within(to, () -> isNonZero(bytes, Byte.SIZE));
        }
        int size = to.registers(bits);
        int perGroup = size * Groups.BLOCK_BITS / bits;
        if (to.scalable() && offset >= perGroup && offset % perGroup + to.lanes() <= perGroup) {
            int nearest = part(group, offset / perGroup * size, size);
            return take(nearest, sliceOf(perGroup, true), bits, offset % perGroup, to);
        }
        int ratio = Math.max(from.ratio(), sliceOf(offset + to.lanes(), to.scalable()).ratio());
        // More lanes do no harm, and may save a vsetivli.
        boolean sharesLength =
                !slice().scalable() && slice().ratio() == ratio && slice().lanes() > to.lanes();
        int slid =
                new Step(
                                build,
                                VSLIDEDOWN_VX,
                                bits,
                                ratio,
                                word(
                                        to.scalable()
                                                ? Form.VLMAX
                                                : sharesLength ? slice().lanes() : to.lanes()))
                        .vs2(view(group, Groups.registers(bits, ratio)))
                        .vs1(count(offset, to.scalable()))
                        .emit();
        return view(slid, size);
    }

    /// `group`, with the lanes of `inserted` in place of those from `offset` on.
    final int put(int group, Slice whole, int bits, int offset, int inserted, Slice part) {
        boolean reachesEnd =
                part.scalable() == whole.scalable() && offset + part.lanes() >= whole.lanes();
        int size = whole.registers(bits);
        if (body.isUndefined(inserted)) {
            return group;
        } else if (offset == 0 && (reachesEnd || body.isUndefined(group))) {
            return view(inserted, size);
        } else if (bits == Row.MASK_BITS) {
            return putMask(group, whole, offset, inserted, part, reachesEnd);
        }
        int perRegister = Groups.BLOCK_BITS / bits;
        if (part.isFull() && part.lanes() >= perRegister && offset % part.lanes() == 0) {
            return pseudo(
                    Pseudo.Kind.WITH_PART, offset / perRegister, Groups.of(size), group, inserted);
        }
        int length = reachesEnd ? lengthOf(whole) : count(offset + part.lanes(), part.scalable());
        var step =
                new Step(build, offset == 0 ? VMV_V_V : VSLIDEUP_VX, bits, whole.ratio(), length);
        step.old(group, reachesEnd ? 0 : Form.TAIL);
        int source = view(inserted, size);
        return (offset == 0
                        ? step.vs1(source)
                        : step.vs2(source).vs1(count(offset, part.scalable())))
                .emit();
    }

    private int putMask(
            int mask, Slice whole, int offset, int inserted, Slice part, boolean reachesEnd) {
        if (offset % Byte.SIZE == 0 && (reachesEnd || part.lanes() % Byte.SIZE == 0)) {
            return put(
                    mask, asBytes(whole), Byte.SIZE, offset / Byte.SIZE, inserted, asBytes(part));
        }
        int bytes =
                put(toBytes(mask, whole), whole, Byte.SIZE, offset, toBytes(inserted, part), part);
        return within(whole, () -> isNonZero(bytes, Byte.SIZE));
    }

    /// The bytes that hold the bits of a mask.
    private Slice asBytes(Slice mask) {
        return sliceOf(Math.ceilDiv(mask.lanes(), Byte.SIZE), mask.scalable());
    }

    private int toBytes(int mask, Slice slice) {
        return body.isUndefined(mask)
                ? body.undef(Groups.of(slice.registers(Byte.SIZE)))
                : within(slice, () -> spread(mask, Byte.SIZE, 1));
    }

    /// The lanes of `pieces` from `first` on, in the group of `target`.
    final int gather(Pieces pieces, int bits, int first, Slice target) {
        int result = body.undef(Groups.of(target.registers(bits)));
        for (int i = 0; i < pieces.registers.length; i++) {
            Slice piece = pieces.slices.get(i);
            int start = Math.max(first, piece.first());
            int end = Math.min(first + target.lanes(), piece.end());
            if (start < end) {
                Slice common = sliceOf(end - start, target.scalable());
                int lanes = take(pieces.registers[i], piece, bits, start - piece.first(), common);
                result = put(result, target, bits, start - first, lanes, common);
            }
        }
        return result;
    }
}

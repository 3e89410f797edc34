package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Reads and writes single lanes, and builds a fixed vector from a chain of such writes.
final class Elements extends Operands {
    private final Memory memory;

    Elements(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    int lower(int value) {
        if (is(value, Op.EXTRACTELEMENT)) {
            return extract(left(value), right(value));
        }
        return bits(value) == Row.MASK_BITS
                ? value
                : insert(value, left(value), right(value), body.operand(value, 2));
    }

    /// The slice of `type` that surely has the lane `index`, if there is one.
    private @Nullable Slice sliceWith(Type type, int index) {
        List<Slice> slices = Slice.cut(unit, type, unit.bits(type));
        for (Slice slice : slices) {
            if (slices.size() == 1
                    || (body.isInt(index)
                            && Long.compareUnsigned(body.unsignedValue(index), slice.end()) < 0)) {
                return slice.scalable() && slice.first() > 0 ? null : slice;
            }
        }
        return null;
    }

    /// An index beyond the vector gives poison, but must not lead outside its copy in the frame.
    private int addressOfLane(int slot, Type type, int index) {
        int lane =
                build.binary(Op.UMIN, toWord(index), build.immediate(Op.ADD, laneCount(type), -1));
        return build.addBytes(slot, times(lane, unit.bits(type) / Byte.SIZE));
    }

    private int extract(int vector, int index) {
        Type type = type(vector);
        int sew = bits(vector);
        if (body.isConstant(vector)
                && body.isInt(index)
                && Long.compareUnsigned(body.unsignedValue(index), type.lanes()) < 0) {
            return body.constant(body.constantOf(vector).member(body.unsignedValue(index)));
        }
        Strides.Line line =
                type.element().isFloat() || !body.isInt(index) ? null : memory.strides.of(vector);
        if (line != null) {
            return build.addBytes(line.start(), times(line.step(), body.unsignedValue(index)));
        }
        Slice slice = sliceWith(type, index);
        if (slice == null) {
            int slot = copyToFrame(vector);
            return build.load(type.element(), addressOfLane(slot, type, index), sew / Byte.SIZE);
        }
        int lane = build.sub(toWord(index), word(slice.first()));
        int group = within(slice, () -> get(vector));
        if (!body.isInt(lane, 0)) {
            int ratio =
                    body.isInt(lane)
                            ? ratioReaching(slice, body.unsignedValue(lane))
                            : slice.ratio();
            group =
                    new Step(build, VSLIDEDOWN_VX, sew, ratio, word(1))
                            .vs2(view(group, Groups.registers(sew, ratio)))
                            .vs1(lane)
                            .emit();
        }
        return firstLane(group, type.element());
    }

    /// The ratio of the smallest group that surely has this lane of the slice, but at least one
    /// register's.
    private int ratioReaching(Slice slice, long lane) {
        int needed = lane >= 0 && lane < unit.minVlen ? sliceOf((int) lane + 1, false).ratio() : 1;
        return Math.max(slice.ratio(), Math.min(needed, Byte.SIZE * 2));
    }

    private int insert(int value, int vector, int scalar, int index) {
        Type type = type(value);
        int sew = bits(value);
        int[] built = builtLanes(value);
        if (built != null) {
            return define(
                    value,
                    each(
                            type,
                            sew,
                            () ->
                                    assemble(
                                            Arrays.copyOfRange(
                                                    built, slice().first(), slice().end()),
                                            sew)));
        }
        Slice target = sliceWith(type, index);
        if (target == null) {
            int slot = copyToFrame(vector);
            build.store(scalar, addressOfLane(slot, type, index), sew / Byte.SIZE);
            return define(value, memory.load(Access.at(type, slot, NONE)));
        }
        return define(
                value,
                each(
                        type,
                        sew,
                        () ->
                                slice().first() == target.first()
                                        ? withLane(
                                                get(vector),
                                                scalar,
                                                build.sub(toWord(index), word(target.first())))
                                        : get(vector)));
    }

    private int withLane(int group, int scalar, int lane) {
        int sew = bits(scalar);
        int register = movedScalar(scalar);
        if (body.isInt(lane, 0) && register != NONE) {
            return toFirstLane(sew, register).old(group, Form.TAIL).emit();
        } else if (body.isUndefined(group)) {
            return splat(scalar);
        }
        int source =
                register == NONE
                        ? splat(scalar)
                        : toFirstLane(sew, register).old(body.undef(type(group)), 0).emit();
        return op(VSLIDEUP_VX, sew)
                .old(group, Form.TAIL)
                .vs2(source)
                .vs1(lane)
                .length(build.immediate(Op.ADD, lane, 1))
                .emit();
    }

    /// The scalars of a fixed vector that a chain of insertions builds, if it gives most of them.
    private int @Nullable [] builtLanes(int last) {
        Type type = type(last);
        boolean continues =
                body.hasOneUse(last) && is(body.user(body.firstUse(last)), Op.INSERTELEMENT);
        if (type.isScalable() || continues) {
            return null;
        }
        var scalars = new int[type.lanes()];
        Arrays.fill(scalars, NONE);
        int given = 0;
        int vector = last;
        for (;
                is(vector, Op.INSERTELEMENT) && body.isInt(body.operand(vector, 2));
                vector = left(vector)) {
            int lane =
                    (int)
                            Long.remainderUnsigned(
                                    body.unsignedValue(body.operand(vector, 2)), scalars.length);
            if (scalars[lane] == NONE) {
                scalars[lane] = right(vector);
                given++;
            }
        }
        if (given < 2
                || 2 * given < scalars.length
                || (given < scalars.length && !body.isConstant(vector))) {
            return null;
        }
        for (int lane = 0; lane < scalars.length; lane++) {
            scalars[lane] =
                    scalars[lane] != NONE
                            ? scalars[lane]
                            : body.constant(body.constantOf(vector).member(lane));
        }
        return scalars;
    }
}

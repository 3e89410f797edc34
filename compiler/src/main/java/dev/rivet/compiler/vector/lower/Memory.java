package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VLE8_V;
import static dev.rivet.core.isa.Insn.VOR_VV;
import static dev.rivet.core.isa.Insn.VSE8_V;
import static dev.rivet.core.isa.Insn.VSLL_VX;
import static dev.rivet.core.isa.Insn.VSRL_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/// Does an [Access], by the simplest kind of addressing that fits.
final class Memory extends Operands {
    /// How the lanes of an access find their addresses.
    ///
    /// @param stride `NONE` if the lanes are adjacent or indexed
    /// @param offsets a generic vector of unsigned offsets, or `NONE`
    private record Addressing(int base, int stride, int offsets) {}

    final Strides strides = new Strides(this);

    Memory(Vocabulary shared) {
        super(shared);
    }

    Pieces load(Access access) {
        return load(access, 1)[0];
    }

    /// Loads segments, and gives each of their fields.
    Pieces[] load(Access access, int fields) {
        int bits = unit.bits(access.type());
        Addressing addressing = addressing(access, true);
        Pieces tuples =
                each(
                        access.type(),
                        widest(access, addressing, fields),
                        () -> loadSlice(access, addressing, fields));
        var result = new Pieces[fields];
        for (int field = 0; field < fields; field++) {
            var registers = new int[tuples.registers.length];
            for (int i = 0; i < registers.length; i++) {
                int size = tuples.slices.get(i).registers(bits);
                registers[i] = part(tuples.registers[i], field * size, size);
            }
            result[field] = new Pieces(tuples.slices, registers);
        }
        return result;
    }

    void store(Access access) {
        store(access, 1, _ -> get(access.data()));
    }

    /// Stores segments.
    ///
    /// @param field gives the current slice of the field with that number
    void store(Access access, int fields, IntUnaryOperator field) {
        int bits = unit.bits(access.type());
        Addressing addressing = addressing(access, false);
        each(
                access.type(),
                widest(access, addressing, fields),
                () -> {
                    var groups = new int[fields];
                    Arrays.setAll(groups, field);
                    if (isAligned(access)) {
                        return start(access, addressing, false, bits, fields)
                                .old(join(groups), 0)
                                .emit();
                    } else if (isPlain(access, addressing)) {
                        return asBytes(access, addressing, false).old(groups[0], 0).emit();
                    }
                    var bytes = new int[bits / Byte.SIZE];
                    Arrays.setAll(
                            bytes,
                            i ->
                                    truncate(
                                            binary(
                                                    VSRL_VX,
                                                    bits,
                                                    groups[0],
                                                    word((long) i * Byte.SIZE)),
                                            bits,
                                            Byte.SIZE));
                    return start(access, addressing, false, Byte.SIZE, bytes.length)
                            .old(join(bytes), 0)
                            .emit();
                });
    }

    /// A machine may trap on an element that is not aligned, so such lanes move as bytes.
    boolean isAligned(Access access) {
        return access.alignment() * Byte.SIZE >= unit.bits(access.type());
    }

    private boolean isPlain(Access access, Addressing addressing) {
        return addressing.stride() == NONE
                && addressing.offsets() == NONE
                && (access.mask() == NONE || isConstant(access.mask(), -1));
    }

    private int widest(Access access, Addressing addressing, int fields) {
        int data = unit.bits(access.type()) * Masks.ceilPowerOfTwo(fields);
        return Math.max(data, addressing.offsets() == NONE ? 0 : bits(addressing.offsets()));
    }

    private int loadSlice(Access access, Addressing addressing, int fields) {
        int bits = unit.bits(access.type());
        if (isAligned(access)) {
            int inactive =
                    access.data() == NONE || isConstant(access.mask(), -1)
                            ? NONE
                            : get(access.data());
            return start(access, addressing, true, bits, fields)
                    .old(inactive, Form.INACTIVE)
                    .emit();
        } else if (isPlain(access, addressing)) {
            return asBytes(access, addressing, true).emit();
        }
        int[] bytes = fieldsOf(start(access, addressing, true, Byte.SIZE, bits / Byte.SIZE).emit());
        int result = extend(bytes[0], Byte.SIZE, bits, false);
        for (int i = 1; i < bytes.length; i++) {
            int shifted =
                    binary(
                            VSLL_VX,
                            bits,
                            extend(bytes[i], Byte.SIZE, bits, false),
                            word((long) i * Byte.SIZE));
            result = binary(VOR_VV, bits, result, shifted);
        }
        int mask = access.data() == NONE ? NONE : maskOf(access.mask());
        return mask == NONE ? result : merge(bits, mask, result, get(access.data()));
    }

    private Step asBytes(Access access, Addressing addressing, boolean loads) {
        int size = unit.bits(access.type()) / Byte.SIZE;
        int length = lengthIn(access.type(), access.length());
        return op(loads ? VLE8_V : VSE8_V, Byte.SIZE)
                .ratio(slice().ratio() / size)
                .length(body.isInt(length, Form.VLMAX) ? length : times(length, size))
                .vs1(addressIn(addressing.base(), size * Byte.SIZE))
                .like(access.model());
    }

    /// The instruction for the current slice, but for its data.
    private Step start(Access access, Addressing addressing, boolean loads, int bits, int fields) {
        Step step;
        if (addressing.offsets() != NONE) {
            // The lanes of a scatter must be stored in order, in case two have one address.
            Insn insn = Row.access(loads ? "vluxei" : "vsoxei", bits(addressing.offsets()), "");
            step = op(insn, bits).vs1(addressing.base()).vs2(get(addressing.offsets()));
        } else if (addressing.stride() != NONE) {
            int skipped =
                    build.mul(addressing.stride(), count(slice().first(), slice().scalable()));
            step =
                    op(Row.access(loads ? "vlse" : "vsse", bits, ""), bits)
                            .vs1(build.addBytes(addressing.base(), skipped))
                            .vs2(addressing.stride());
        } else {
            step = contiguous(loads, bits, addressing.base());
            step = fields == 1 ? step : step.vs1(addressIn(addressing.base(), bits * fields));
        }
        return step.fields(fields)
                .mask(maskOf(access.mask()))
                .length(lengthIn(access.type(), access.length()))
                .like(access.model());
    }

    private Addressing addressing(Access access, boolean loads) {
        int pointer = access.pointer();
        int size = unit.bits(access.type()) / Byte.SIZE;
        if (!type(pointer).isVector()) {
            return strided(
                    pointer,
                    access.stride() == NONE ? NONE : build.resize(access.stride(), word, true),
                    size);
        }
        Strides.Line line = strides.of(pointer);
        // A strided store may write its lanes in any order, so they must be known to be apart.
        if (line != null
                && (loads
                        || (body.isInt(line.step())
                                && Math.abs(body.intValue(line.step())) >= size))) {
            return strided(line.start(), line.step(), size);
        } else if (!is(pointer, Op.GETELEMENTPTR)) {
            return new Addressing(word(0), NONE, pointer);
        }
        int offsets = right(pointer);
        boolean isNarrow =
                is(offsets, Op.ZEXT)
                        && bits(left(offsets)) >= Byte.SIZE
                        && unit.holds(type(left(offsets)));
        return new Addressing(left(pointer), NONE, isNarrow ? left(offsets) : offsets);
    }

    private Addressing strided(int base, int stride, int size) {
        return new Addressing(
                base, stride == NONE || body.isInt(stride, size) ? NONE : stride, NONE);
    }

    /// Loads a vector, a tuple, or a struct that has some, and gives a generic value for it.
    int loadValue(Type type, int address, long alignment, int model) {
        if (type.isStruct()) {
            var members = new int[(int) type.count()];
            Arrays.setAll(
                    members,
                    i ->
                            loadValue(
                                    type.member(i),
                                    addressOf(type, i, address),
                                    alignmentOf(type, i, alignment),
                                    model));
            return struct(type, members);
        } else if (!unit.holds(type)) {
            int load = build.load(type, address, alignment);
            body.setFlags(load, model == NONE ? 0 : body.flags(model));
            return load;
        } else if (type.isVector()) {
            return hold(
                    type,
                    load(new Access(type, address, NONE, NONE, NONE, NONE, alignment, model)));
        }
        var fields = new int[(int) type.count()];
        Arrays.setAll(fields, i -> load(fieldAccess(type, i, address, NONE, model)).registers[0]);
        return hold(type, asWhole(type, fields));
    }

    /// The reverse of [#loadValue].
    void storeValue(int value, int address, long alignment, int model) {
        Type type = type(value);
        if (type.isStruct()) {
            for (int i = 0; i < type.count(); i++) {
                storeValue(
                        member(value, i),
                        addressOf(type, i, address),
                        alignmentOf(type, i, alignment),
                        model);
            }
        } else if (!unit.holds(type)) {
            body.setFlags(
                    build.store(value, address, alignment), model == NONE ? 0 : body.flags(model));
        } else if (type.isVector()) {
            store(new Access(type, address, NONE, NONE, NONE, value, alignment, model));
        } else {
            int[] fields = whole(value).registers;
            for (int i = 0; i < fields.length; i++) {
                int field = fields[i];
                store(fieldAccess(type, i, address, NONE, model), 1, _ -> field);
            }
        }
    }

    /// In memory, each field of a tuple is whole registers.
    private Access fieldAccess(Type tuple, int index, int address, int data, int model) {
        Type bytes = Groups.of(Groups.size(tuple)).element();
        int start = build.addBytes(address, count((long) index * bytes.lanes(), true));
        return new Access(bytes, start, NONE, NONE, NONE, data, 1, model);
    }

    private int addressOf(Type struct, int index, int address) {
        return build.addBytes(
                address, count(body.layout().offset(struct, index), struct.hasScalableSize()));
    }

    private long alignmentOf(Type struct, int index, long alignment) {
        return DataLayout.alignmentAt(alignment, body.layout().offset(struct, index));
    }
}

package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VCOMPRESS_VM;
import static dev.rivet.core.isa.Insn.VCPOP_M;
import static dev.rivet.core.isa.Insn.VID_V;
import static dev.rivet.core.isa.Insn.VIOTA_M;
import static dev.rivet.core.isa.Insn.VNSRL_WX;
import static dev.rivet.core.isa.Insn.VRGATHEREI16_VV;
import static dev.rivet.core.isa.Insn.VRGATHER_VV;
import static dev.rivet.core.isa.Insn.VRSUB_VX;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.VectorCall.Kind;
import java.util.Arrays;

/// The intrinsics that move lanes by distances that are only known at run time. A vector of several
/// groups is permuted by the way in which it is stored to the frame and loaded again.
final class Permutes extends Operands {
    private final Memory memory;

    Permutes(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    int lower(int call, VectorCall known) {
        int[] given = arguments(call);
        return switch (known.kind()) {
            case INTERLEAVE -> interleave(call, given);
            case DEINTERLEAVE -> deinterleave(call, given[0], known.factor());
            case REVERSE -> reverse(call, given[0], given[2]);
            case VP_SPLICE -> splice(call, given, given[4], given[5], false);
            case SPLICE, SPLICE_LEFT, SPLICE_RIGHT ->
                    splice(call, given, NONE, NONE, known.kind() == Kind.SPLICE_RIGHT);
            case COMPRESS -> compress(call, given);
            default -> NONE;
        };
    }

    private int bytes(int lanes, int vector) {
        return times(lanes, bits(vector) / Byte.SIZE);
    }

    private int lengthOrAll(int length, Type type) {
        return length == NONE ? laneCount(type) : toWord(length);
    }

    int reverse(int value, int source, int length) {
        Type type = type(value);
        int sew = bits(value);
        int last = build.immediate(Op.ADD, lengthOrAll(length, type), -1);
        // There may be more lanes than a byte can count.
        int indexBits = Math.max(sew, Short.SIZE);
        if (fitsOneGroup(type, indexBits)) {
            return define(
                    value,
                    each(
                            type,
                            sew,
                            () -> {
                                int indices =
                                        binary(
                                                VRSUB_VX,
                                                indexBits,
                                                op(VID_V, indexBits).emit(),
                                                last);
                                return op(sew == indexBits ? VRGATHER_VV : VRGATHEREI16_VV, sew)
                                        .vs2(get(source))
                                        .vs1(indices)
                                        .length(lengthIn(type, length))
                                        .emit();
                            }));
        }
        int slot = copyToFrame(source);
        Access backwards =
                Access.at(type, build.addBytes(slot, bytes(last, value)), NONE)
                        .asFields(type, NONE, length);
        return define(value, memory.load(backwards.withStride(word(-sew / Byte.SIZE))));
    }

    /// The first two arguments end to end, from an offset on. A negative one counts from the end of
    /// the first, as any does with `fromEnd`.
    private int splice(int call, int[] given, int firstLength, int length, boolean fromEnd) {
        Type type = type(call);
        int sew = bits(call);
        int offset = build.resize(given[2], word, true);
        boolean isNegative = body.isInt(offset) && body.intValue(offset) < 0;
        int distance = isNegative ? build.negate(offset) : offset;
        int total = lengthOrAll(firstLength, type);
        int dropped = isNegative || fromEnd ? build.sub(total, distance) : distance;
        int kept = isNegative || fromEnd ? distance : build.sub(total, distance);
        if (fitsOneGroup(type, sew)) {
            return define(
                    call,
                    each(
                            type,
                            sew,
                            () -> {
                                int lanes = lengthIn(type, length);
                                int rest =
                                        body.isInt(dropped, 0)
                                                ? get(given[0])
                                                : op(VSLIDEDOWN_VX, sew)
                                                        .vs2(get(given[0]))
                                                        .vs1(dropped)
                                                        .length(lanes)
                                                        .emit();
                                return body.isUndefined(given[1])
                                        ? rest
                                        : op(VSLIDEUP_VX, sew)
                                                .old(rest, 0)
                                                .vs2(get(given[1]))
                                                .vs1(kept)
                                                .length(lanes)
                                                .emit();
                            }));
        }
        int slot = slot(type, 2);
        storeAt(given[0], slot);
        storeAt(given[1], build.addBytes(slot, bytes(total, call)));
        return define(
                call,
                memory.load(Access.at(type, build.addBytes(slot, bytes(dropped, call)), NONE)));
    }

    private boolean pairsWiden(Type whole, int count) {
        return count == 2
                && unit.bits(whole) < unit.elen
                && sliceOf(whole.lanes() / 2, true).isFull()
                && fitsOneGroup(whole, unit.bits(whole));
    }

    private int interleave(int call, int[] fields) {
        Type type = type(call);
        Type field = type(fields[0]);
        if (pairsWiden(type, fields.length)) {
            int zipped =
                    within(
                            sliceOf(field),
                            () ->
                                    new Shuffles(this)
                                            .interleave(
                                                    get(fields[0]), get(fields[1]), bits(call)));
            return define(call, asWhole(type, zipped));
        }
        int slot = slot(type, 1);
        memory.store(Access.at(field, slot, NONE), fields.length, i -> get(fields[i]));
        return define(call, memory.load(Access.at(type, slot, NONE)));
    }

    private int deinterleave(int call, int source, int count) {
        Type field = type(call).member(0);
        int sew = bits(source);
        var fields = new int[count];
        if (pairsWiden(type(source), count)) {
            int pairs = whole(source).registers[0];
            Arrays.setAll(
                    fields,
                    i ->
                            hold(
                                    field,
                                    each(
                                            field,
                                            sew,
                                            () ->
                                                    binary(
                                                            VNSRL_WX,
                                                            sew,
                                                            pairs,
                                                            word((long) i * sew)))));
        } else {
            int slot = copyToFrame(source);
            Pieces[] loaded = memory.load(Access.at(field, slot, NONE), count);
            Arrays.setAll(fields, i -> hold(field, loaded[i]));
        }
        return struct(type(call), fields);
    }

    /// The arguments are the vector, the mask and what the other lanes become.
    private int compress(int call, int[] given) {
        Type type = type(call);
        int sew = bits(call);
        if (fitsOneGroup(type, sew)) {
            return define(
                    call,
                    each(
                            type,
                            sew,
                            () ->
                                    op(VCOMPRESS_VM, sew)
                                            .vs2(get(given[0]))
                                            .vs1(get(given[1]))
                                            .old(get(given[2]), Form.TAIL)
                                            .emit()));
        }
        int slot = copyToFrame(given[2]);
        pack(given[0], slot, given[1], Long.BYTES, false);
        return define(call, memory.load(Access.at(type, slot, NONE)));
    }

    /// `masked.expandload` and `masked.compressstore`.
    int packedAccess(int value) {
        int[] given = body.operands(value, 0);
        boolean loads = is(value, Op.EXPAND_LOAD);
        if (bits(given[loads ? 2 : 0]) == Row.MASK_BITS) {
            return NONE;
        } else if (loads) {
            return define(value, pack(given[2], given[0], given[1], body.alignment(value), true));
        }
        pack(given[0], given[1], given[2], body.alignment(value), false);
        return body.poison(Type.VOID);
    }

    /// Moves the active lanes of `data` to or from adjacent elements at `address`.
    private Pieces pack(int data, int address, int mask, long alignment, boolean loads) {
        int sew = bits(data);
        int indexBits = Math.max(sew, Short.SIZE);
        int[] next = {address};
        return each(
                type(data),
                loads ? indexBits : sew,
                () -> {
                    int active = get(mask);
                    int count = unary(VCPOP_M, Row.MASK_BITS, active);
                    Type type =
                            Type.vector(type(data).element(), slice().lanes(), slice().scalable());
                    var access =
                            new Access(type, next[0], NONE, NONE, count, NONE, alignment, NONE);
                    next[0] = build.addBytes(next[0], bytes(count, data));
                    if (!loads) {
                        int packed = binary(VCOMPRESS_VM, sew, get(data), active);
                        memory.store(access, 1, _ -> packed);
                        return packed;
                    }
                    return op(sew == indexBits ? VRGATHER_VV : VRGATHEREI16_VV, sew)
                            .vs2(memory.load(access).registers[0])
                            .vs1(unary(VIOTA_M, indexBits, active))
                            .mask(active)
                            .old(get(data), Form.INACTIVE)
                            .emit();
                });
    }
}

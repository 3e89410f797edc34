package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Reducing;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.Arrays;

/// Operations on fixed vectors, done one lane at a time, for [Flattener].
final class Lanes extends Lowering {
    private final Flattener flattener;

    /// Where a lane that is masked off loads from and stores to, so that no branch is needed.
    private int scratch = NONE;

    Lanes(Flattener flattener) {
        super(flattener);
        this.flattener = flattener;
    }

    private int[] lanes(int value, int index) {
        return flattener.scalars(operand(value, index));
    }

    /// The lanes of an instruction whose result is a vector, or a struct of two.
    int[] define(int value) {
        Type type = type(value);
        Flattener.checkedCount(this, type, value);
        return switch (body.op(value)) {
            case BITCAST -> repack(lanes(value, 0), type);
            case INSERTELEMENT -> insert(value);
            case SHUFFLEVECTOR -> shuffle(value);
            case VECTOR_EXTRACT ->
                    Arrays.copyOfRange(
                            lanes(value, 0),
                            start(value, 1, type),
                            start(value, 1, type) + type.lanes());
            case VECTOR_INSERT -> {
                int[] result = lanes(value, 0).clone();
                int[] inserted = lanes(value, 1);
                System.arraycopy(
                        inserted,
                        0,
                        result,
                        start(value, 2, type(operand(value, 1))),
                        inserted.length);
                yield result;
            }
            case MASKED_LOAD, MASKED_GATHER, EXPAND_LOAD -> masked(value, 0, 1);

            default -> eachLane(value, type);
        };
    }

    /// The replacement of an instruction that takes vectors, and gives a scalar or nothing.
    int use(int value) {
        return switch (body.op(value)) {
            case BITCAST -> repack(lanes(value, 0), type(value))[0];
            case EXTRACTELEMENT -> extract(value);
            case MASKED_STORE, MASKED_SCATTER, COMPRESS_STORE -> {
                masked(value, 1, 2);
                yield NONE;
            }
            default -> reduce(value);
        };
    }

    /// Where a subvector of `part` starts in operand 0.
    private int start(int value, int index, Type part) {
        long start = body.intValue(operand(value, index));
        if (start < 0 || start > type(operand(value, 0)).lanes() - part.lanes()) {
            throw unsupported(value, "a subvector outside its vector", "");
        }
        return (int) start;
    }

    private int[] eachLane(int value, Type type) {
        boolean twoResults = type.isStruct();
        int count = (twoResults ? type.member(0) : type).lanes();
        Type scalar =
                twoResults
                        ? Type.struct(type.member(0).scalar(), type.member(1).scalar())
                        : type.element();
        var result = new int[twoResults ? 2 * count : count];
        for (int lane = 0; lane < count; lane++) {
            result[lane] = lane(value, scalar, lane, count);
            if (twoResults) {
                result[count + lane] = build.extract(result[lane], 1);
                result[lane] = build.extract(result[lane], 0);
            }
        }
        return result;
    }

    private int lane(int value, Type scalar, int lane, int count) {
        Op op = body.op(value);
        if (op == Op.STEPVECTOR) {
            return body.integer(scalar, lane);
        } else if (op == Op.VECTOR_REVERSE) {
            return lanes(value, 0)[count - 1 - lane];
        } else if (op == Op.ACTIVE_LANE_MASK) {
            int base = operand(value, 0);
            int index = build.immediate(Op.UADD_SAT, base, lane);
            return build.compare(Predicate.ULT, index, operand(value, 1));
        }
        int[] operands = body.operands(value, 0);
        for (int i = 0; i < operands.length; i++) {
            operands[i] = type(operands[i]).isVector() ? lanes(value, i)[lane] : operands[i];
        }
        return build.emitLike(value, scalar, operands);
    }

    private int isLane(int index, int lane) {
        // A lane that the index's type cannot name is never chosen.
        return BigInteger.valueOf(lane).bitLength() > type(index).bits()
                ? body.bool(false)
                : build.compareTo(Predicate.EQ, index, lane);
    }

    private int extract(int value) {
        int[] lanes = lanes(value, 0);
        int index = operand(value, 1);
        if (body.isInt(index)) {
            return lanes[(int) Long.remainderUnsigned(body.unsignedValue(index), lanes.length)];
        }
        int result = lanes[0];
        for (int lane = 1; lane < lanes.length; lane++) {
            result = build.select(isLane(index, lane), lanes[lane], result);
        }
        return result;
    }

    private int[] insert(int value) {
        int[] lanes = lanes(value, 0).clone();
        for (int lane = 0; lane < lanes.length; lane++) {
            lanes[lane] =
                    build.select(isLane(operand(value, 2), lane), operand(value, 1), lanes[lane]);
        }
        return lanes;
    }

    private int[] shuffle(int value) {
        int[] left = lanes(value, 0);
        int[] right = lanes(value, 1);
        int[] result = body.indices(value).clone();
        for (int i = 0; i < result.length; i++) {
            int from = result[i];
            result[i] =
                    from < 0
                            ? body.undef(type(value).element())
                            : from < left.length ? left[from] : right[from - left.length];
        }
        return result;
    }

    /// The same bits as `scalars`, cut into the lanes of `type`; lane 0 is lowest.
    int[] repack(int[] scalars, Type type) {
        Type scalar = type.scalar();
        int from = (int) layout.bits(type(scalars[0]));
        int to = (int) layout.bits(scalar);
        Type integer = Type.integer(to);
        var result = new int[type.isVector() ? type.lanes() : 1];
        for (int lane = 0; lane < result.length; lane++) {
            int bits = NONE;
            for (int at = lane * to; at < (lane + 1) * to; at += from - at % from) {
                int piece = zeroResize(build.lshr(bitsOf(scalars[at / from]), at % from), integer);
                piece = build.shl(piece, at - lane * to);
                bits = bits == NONE ? piece : build.or(bits, piece);
            }
            result[lane] = fromBits(bits, scalar);
        }
        return result;
    }

    private int reduce(int value) {
        Op step = Reducing.stepOrNull(body.op(value));
        if (step == null) {
            throw flattener.unexpected(value);
        }
        int result = NONE;
        for (int i = 0; i < body.operandCount(value); i++) {
            for (int lane : lanes(value, i)) {
                result = result == NONE ? lane : build.binary(step, result, lane);
            }
        }
        return result;
    }

    /// A masked load, which gives its lanes, or a masked store.
    private int[] masked(int value, int pointerIndex, int maskIndex) {
        Op op = body.op(value);
        boolean loads = pointerIndex == 0;
        int[] data = lanes(value, loads ? 2 : 0).clone();
        int[] mask = lanes(value, maskIndex);
        int[] pointers = lanes(value, pointerIndex);
        Type element = type(data[0]);
        long size = layout.size(element);
        boolean scattered = op == Op.MASKED_GATHER || op == Op.MASKED_SCATTER;
        if (layout.bits(element) != size * Byte.SIZE && !scattered) {
            throw unsupported(value, "a masked access to lanes of " + element, "");
        }
        long alignment =
                Math.min(DataLayout.alignmentAt(body.alignment(value), size), machine.wordBytes);
        int next = pointers[0];
        for (int lane = 0; lane < data.length; lane++) {
            int address =
                    build.select(mask[lane], scattered ? pointers[lane] : next, scratch(size));
            if (loads) {
                data[lane] =
                        build.select(
                                mask[lane], build.load(element, address, alignment), data[lane]);
            } else {
                build.store(data[lane], address, alignment);
            }
            boolean packs = op == Op.EXPAND_LOAD || op == Op.COMPRESS_STORE;
            int step = packs ? build.select(mask[lane], word(size), word(0)) : word(size);
            next = scattered ? next : build.addBytes(next, step);
        }
        return data;
    }

    private int scratch(long size) {
        if (scratch == NONE || layout.size(body.accessType(scratch)) < size) {
            scratch = build.stackSlot(Type.array(Type.I8, size), machine.wordBytes);
        }
        return scratch;
    }
}

package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Reducing;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/// Spells one [VectorCall] on fixed vectors with single lanes and masked accesses.
final class FixedVectorCalls extends Lowering {
    private final int call;
    private final VectorCall known;
    private final Type result;
    private final int[] arguments;

    FixedVectorCalls(Lowering shared, int call, VectorCall known) {
        super(shared);
        this.call = call;
        this.known = known;
        this.result = type(call);
        this.arguments = body.operands(call, 1);
    }

    /// Gives the replacement, `NONE` for a store, or the call itself if it cannot be done.
    int expand() {
        return switch (known.kind()) {
            case VECTOR_LENGTH -> vectorLength();
            case LOAD -> access(Op.MASKED_LOAD, 0, arguments[0]);
            case STORE -> access(Op.MASKED_STORE, 1, arguments[1]);
            case GATHER -> access(Op.MASKED_GATHER, 0, arguments[0]);
            case SCATTER -> access(Op.MASKED_SCATTER, 1, arguments[1]);
            case STRIDED_LOAD -> access(Op.MASKED_GATHER, 0, strided(0));
            case STRIDED_STORE -> access(Op.MASKED_SCATTER, 1, strided(1));
            case LOAD_UNTIL_FAULT -> loadFirstLane();
            case SELECT, MERGE -> build.select(active(arguments[0]), arguments[1], arguments[2]);
            case SPLAT -> vector(result, _ -> arguments[0]);
            case REVERSE ->
                    vector(result, i -> lane(arguments[0], build.sub(length(), index(i + 1))));
            case VP_SPLICE -> splice(fromEitherEnd(arguments[2], arguments[4]), arguments[4]);
            case SPLICE -> splice(fromEitherEnd(arguments[2], laneCount()), laneCount());
            case SPLICE_LEFT -> splice(arguments[2], laneCount());
            case SPLICE_RIGHT -> splice(build.sub(laneCount(), arguments[2]), laneCount());
            case FIRST_SET -> firstSet(NONE, index(lanes(arguments[0])));
            case VP_FIRST_SET -> firstSet(active(), length());
            case COMPRESS -> compress();
            case LAST_ACTIVE -> lastActive();
            case PARTIAL_SUM -> vector(result, this::partialSum);
            case REDUCE -> reduce();
            case LANEWISE -> lanewise();
            case INTERLEAVE ->
                    vector(
                            result,
                            i -> lane(arguments[i % known.factor()], index(i / known.factor())));
            case DEINTERLEAVE -> deinterleave();
        };
    }

    private int index(int number) {
        return body.integer(Type.I32, number);
    }

    private int lanes(int vector) {
        return Flattener.checkedCount(this, type(vector), call);
    }

    private int laneCount() {
        return index(result.lanes());
    }

    private int lane(int vector, int index) {
        return build.emit(Op.EXTRACTELEMENT, type(vector).element(), vector, index);
    }

    private int vector(Type type, IntUnaryOperator laneAt) {
        int vector = body.poison(type);
        for (int i = 0, count = Flattener.checkedCount(this, type, call); i < count; i++) {
            vector = build.emit(Op.INSERTELEMENT, type, vector, laneAt.applyAsInt(i), index(i));
        }
        return vector;
    }

    private int length() {
        return arguments[arguments.length - 1];
    }

    /// The lanes that are in the call's mask, and below its length.
    private int active() {
        return active(arguments[arguments.length - 2]);
    }

    private int active(int mask) {
        return build.and(mask, build.emit(Op.ACTIVE_LANE_MASK, type(mask), index(0), length()));
    }

    private int vectorLength() {
        if (!body.isInt(arguments[2], 0)) {
            return call; // a multiple of vscale
        }
        Type wide = Type.integer(Math.max(type(arguments[0]).bits(), Integer.SIZE));
        return zeroResize(
                build.binary(
                        Op.UMIN, zeroResize(arguments[0], wide), zeroResize(arguments[1], wide)),
                result);
    }

    /// `position` is that of the pointer among the arguments: 0 for a load, and 1 for a store.
    private int access(Op op, int position, int pointers) {
        Type data = position == 0 ? result : type(arguments[0]);
        int access =
                position == 0
                        ? build.emit(op, data, pointers, active(), body.undef(data))
                        : build.emit(op, Type.VOID, arguments[0], pointers, active());
        setAlignment(access, position, data);
        return position == 0 ? access : NONE;
    }

    private void setAlignment(int access, int position, Type data) {
        long given = body.signature(call).parameter(position).number(Attribute.ALIGN);
        body.setAlignment(access, given != 0 ? given : layout.alignment(data.element()));
    }

    private int strided(int position) {
        int stride = signResize(arguments[position + 1], machine.word);
        Type pointers = type(arguments[position + 2]).withScalar(type(arguments[position]));
        return vector(
                pointers, i -> build.addBytes(arguments[position], build.mul(stride, word(i))));
    }

    /// Only the first lane may fault, and the load may stop anywhere after it.
    private int loadFirstLane() {
        Type data = result.member(0);
        int loaded = build.binary(Op.UMIN, length(), index(1));
        arguments[arguments.length - 1] = loaded;
        int load = build.emit(Op.MASKED_LOAD, data, arguments[0], active(), body.undef(data));
        setAlignment(load, 0, data);
        return build.insertMember(build.insertMember(body.poison(result), load, 0), loaded, 1);
    }

    /// A negative offset counts back from `length`.
    private int fromEitherEnd(int offset, int length) {
        return body.signedValue(offset) < 0 ? build.add(length, offset) : offset;
    }

    /// The lanes from `start` on, where the second vector follows `length` lanes of the first.
    private int splice(int start, int length) {
        return vector(
                result,
                i -> {
                    int at = build.add(start, index(i));
                    return build.select(
                            build.compare(Predicate.ULT, at, length),
                            lane(arguments[0], at),
                            lane(arguments[1], build.sub(at, length)));
                });
    }

    /// @param mask `NONE` if every lane counts
    private int firstSet(int mask, int otherwise) {
        int first = otherwise;
        for (int i = lanes(arguments[0]) - 1; i >= 0; i--) {
            int set = build.compareTo(Predicate.NE, lane(arguments[0], index(i)), 0);
            first =
                    build.select(
                            mask == NONE ? set : build.and(set, lane(mask, index(i))),
                            index(i),
                            first);
        }
        return zeroResize(first, result);
    }

    private int compress() {
        int packed = arguments[2];
        int next = index(0);
        for (int i = 0; i < lanes(packed); i++) {
            int chosen = lane(arguments[1], index(i));
            int more =
                    build.emit(
                            Op.INSERTELEMENT, result, packed, lane(arguments[0], index(i)), next);
            packed = build.select(chosen, more, packed);
            next = build.add(next, zeroResize(chosen, Type.I32));
        }
        return packed;
    }

    private int lastActive() {
        int last = arguments[2];
        for (int i = 0; i < lanes(arguments[0]); i++) {
            last = build.select(lane(arguments[1], index(i)), lane(arguments[0], index(i)), last);
        }
        return last;
    }

    private int partialSum(int position) {
        int sum = lane(arguments[0], index(position));
        for (int i = position; i < lanes(arguments[1]); i += result.lanes()) {
            sum = build.add(sum, lane(arguments[1], index(i)));
        }
        return sum;
    }

    private int reduce() {
        Op step = Reducing.step(known.op());
        int mask = active();
        int total = arguments[0];
        for (int i = 0; i < lanes(mask); i++) {
            total =
                    build.select(
                            lane(mask, index(i)),
                            build.binary(step, total, lane(arguments[1], index(i))),
                            total);
        }
        return total;
    }

    /// The inactive lanes of the result are poison, and no RISC-V arithmetic traps.
    private int lanewise() {
        Op op = known.op();
        if (op == Op.ICMP || op == Op.FCMP) {
            return build.compare(
                    Objects.requireNonNull(known.predicate(body, call)),
                    arguments[0],
                    arguments[1]);
        }
        return build.emit(op, result, Arrays.copyOf(arguments, arguments.length - 2));
    }

    private int deinterleave() {
        int parts = body.poison(result);
        for (int part = 0; part < known.factor(); part++) {
            int first = part;
            parts =
                    build.insertMember(
                            parts,
                            vector(
                                    result.member(0),
                                    i -> lane(arguments[0], index(first + i * known.factor()))),
                            part);
        }
        return parts;
    }
}

package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/// Runs one [VectorCall]. A `vp.*` call works on the lanes that are below its explicit length and
/// set in its mask; the other lanes of its result are poison.
final class VectorCalls {
    private final Body body;
    private final int instruction;
    private final Type type;
    private final VectorCall call;
    private final Value[] arguments;
    private final Memory memory;
    private final Operations operations;
    private final Scale scale;

    VectorCalls(Frame frame, VectorCall call, Memory memory, Operations operations) {
        this.body = frame.body;
        this.instruction = frame.at;
        this.type = body.type(instruction);
        this.call = call;
        this.memory = memory;
        this.operations = operations;
        this.scale = operations.scale;
        arguments = new Value[body.operandCount(instruction) - 1];
        Arrays.setAll(
                arguments, i -> typeOf(i) == Type.METADATA ? Value.ZERO : frame.operand(i + 1));
    }

    Value run() {
        return switch (call.kind()) {
            case VECTOR_LENGTH -> vectorLength();
            case LOAD, STRIDED_LOAD, GATHER -> whereActive(i -> load(type, i));
            case LOAD_UNTIL_FAULT -> loadUntilFault();
            case STORE, STRIDED_STORE, SCATTER -> store();
            case SELECT, MERGE -> merge();
            case SPLAT -> whereActive(_ -> arguments[0]);
            case REVERSE -> whereActive(i -> arguments[0].member(length() - 1 - i));
            case LANEWISE -> whereActive(this::lane);
            case REDUCE -> reduce();
            case VP_SPLICE -> predicatedSplice();
            case SPLICE -> splice(signed(2) < 0 ? scale.lanes(type) + signed(2) : signed(2));
            case SPLICE_LEFT -> splice(arguments[2].number("an offset"));
            case SPLICE_RIGHT -> splice(scale.lanes(type) - arguments[2].number("an offset"));
            case FIRST_SET ->
                    firstSet(IntStream.range(0, scale.lanes(typeOf(0))), scale.lanes(typeOf(0)));
            case VP_FIRST_SET -> firstSet(activeLanes(), length());
            case COMPRESS -> {
                List<Value> kept = masked();
                yield Value.lanes(
                        scale.lanes(type),
                        i -> i < kept.size() ? kept.get(i) : arguments[2].member(i));
            }
            case LAST_ACTIVE -> masked().isEmpty() ? arguments[2] : masked().getLast();
            case PARTIAL_SUM -> partialSum();
            case INTERLEAVE ->
                    Value.lanes(
                            scale.lanes(type),
                            i -> arguments[i % call.factor()].member(i / call.factor()));
            case DEINTERLEAVE -> Value.lanes(call.factor(), this::field);
        };
    }

    private Type typeOf(int argument) {
        return body.type(body.operand(instruction, argument + 1));
    }

    private long signed(int argument) {
        return Value.signed(arguments[argument].defined("an offset"), typeOf(argument).bits())
                .longValue();
    }

    /// The last argument.
    private int length() {
        return length(arguments.length - 1);
    }

    private int length(int argument) {
        long length = arguments[argument].number("a vector length");
        if (length > mask().members().size()) {
            throw Stop.undefined(
                    "a vector length of " + length + " for " + mask().members().size() + " lanes");
        }
        return (int) length;
    }

    private Value mask() {
        return switch (call.kind()) {
            case SELECT, MERGE -> arguments[0];
            case VP_SPLICE -> arguments[3];
            default -> arguments[arguments.length - 2];
        };
    }

    private boolean isActive(int lane) {
        return lane < length() && mask().member(lane).number("a mask") != 0;
    }

    private IntStream activeLanes() {
        return IntStream.range(0, length()).filter(this::isActive);
    }

    private Value whereActive(IntFunction<Value> lane) {
        return Value.lanes(
                mask().members().size(), i -> isActive(i) ? lane.apply(i) : Value.POISON);
    }

    /// The lanes of the first argument that the second has set.
    private List<Value> masked() {
        return IntStream.range(0, arguments[0].members().size())
                .filter(i -> arguments[1].member(i).number("a mask") != 0)
                .mapToObj(arguments[0]::member)
                .toList();
    }

    /// The last two rounds of a loop may share what is left, as `vsetvli` may.
    private Value vectorLength() {
        long most =
                arguments[1].number("a factor")
                        * (arguments[2].number("a flag") == 0 ? 1 : scale.vscale());
        long count = arguments[0].number("a trip count");
        if (count < 0 || arguments[0].bits().bitLength() > Long.SIZE || count >= 2 * most) {
            return Value.of(most, Integer.SIZE);
        }
        return Value.of(
                count <= most ? count : operations.contrary ? Math.ceilDiv(count, 2) : most,
                Integer.SIZE);
    }

    private Value lane(int lane) {
        var operation = new Operation(body, instruction, call.op());
        boolean compares = call.op() == Op.ICMP || call.op() == Op.FCMP;
        Value[] own = Arrays.copyOf(arguments, compares ? 2 : arguments.length - 2);
        return operations.scalar(operation, type.element(), Operations.lane(own, lane));
    }

    private Value merge() {
        return Value.lanes(
                scale.lanes(type),
                i -> {
                    if (i < length()) {
                        return operations.select(Operations.lane(arguments, i), type.element());
                    }
                    return call.kind() == VectorCall.Kind.MERGE
                            ? arguments[2].member(i)
                            : Value.POISON;
                });
    }

    private Value reduce() {
        var terms = new ArrayList<>(List.of(arguments[0]));
        activeLanes().forEach(lane -> terms.add(arguments[1].member(lane)));
        return new Vectors(body, instruction, operations).reduce(call.op(), terms);
    }

    /// @param pointer which argument it is
    private Value address(int pointer, Type element, int lane) {
        return switch (call.kind()) {
            case GATHER, SCATTER -> arguments[pointer].member(lane);
            case STRIDED_LOAD, STRIDED_STORE ->
                    memory.offset(arguments[pointer], lane * signed(pointer + 1));
            default -> memory.offset(arguments[pointer], lane * memory.laneSize(element));
        };
    }

    private Value load(Type vector, int lane) {
        return memory.load(address(0, vector.element(), lane), vector.element(), 1);
    }

    private Value store() {
        Type element = typeOf(0).element();
        activeLanes()
                .forEach(
                        lane ->
                                memory.store(
                                        address(1, element, lane),
                                        element,
                                        1,
                                        arguments[0].member(lane)));
        return Value.ZERO;
    }

    /// It may stop after any lane but the first. Here it stops at the end of the object.
    private Value loadUntilFault() {
        Type vector = type.member(0);
        long room =
                length() == 0 ? 0 : memory.room(arguments[0]) / memory.laneSize(vector.element());
        long count = Math.min(length(), operations.contrary ? 1 : Math.max(1, room));
        return Value.of(
                List.of(
                        whereActive(i -> i < count ? load(vector, i) : Value.POISON),
                        Value.of(count, Integer.SIZE)));
    }

    private Value splice(long start) {
        int lanes = scale.lanes(type);
        return Value.lanes(
                lanes, i -> start < 0 || start > lanes ? Value.POISON : joined(lanes, start + i));
    }

    private Value predicatedSplice() {
        int first = length(4);
        long start = signed(2) < 0 ? first + signed(2) : signed(2);
        return whereActive(
                i -> start < 0 || start >= first ? Value.POISON : joined(first, start + i));
    }

    /// A lane of the first `lanes` of the first argument, followed by the second.
    private Value joined(int lanes, long index) {
        return index < lanes
                ? arguments[0].member((int) index)
                : arguments[1].member((int) index - lanes);
    }

    private Value firstSet(IntStream lanes, int otherwise) {
        List<Value> all = arguments[0].members();
        int first =
                lanes.filter(i -> !all.get(i).isDefined() || all.get(i).bits().signum() != 0)
                        .findFirst()
                        .orElse(-1);
        boolean poison =
                first < 0 ? arguments[1].number("a flag") != 0 : !all.get(first).isDefined();
        return poison ? Value.POISON : Value.of(first < 0 ? otherwise : first, type.bits());
    }

    /// Only the sum of all the lanes is fixed.
    private Value partialSum() {
        var sums = new ArrayList<>(arguments[0].members());
        List<Value> terms = arguments[1].members();
        for (int i = 0; i < terms.size(); i++) {
            int lane = operations.contrary ? 0 : i % sums.size();
            sums.set(
                    lane, operations.combine(Op.ADD, type.element(), sums.get(lane), terms.get(i)));
        }
        return Value.of(sums);
    }

    private Value field(int field) {
        return Value.lanes(
                scale.lanes(type.member(0)), i -> arguments[0].member(i * call.factor() + field));
    }
}

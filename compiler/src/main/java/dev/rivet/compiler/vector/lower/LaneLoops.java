package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.legalize.Loop;
import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.List;

/// Does an operation on scalable vectors that no instruction does, such as `llvm.sin`, in a loop
/// over their copies in the frame. A mask is kept there as bytes.
final class LaneLoops extends Operands {
    LaneLoops(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        Op op = body.op(value);
        Op step = Reducing.stepOrNull(op);
        if (step == null && !isLanewise(op)) {
            return NONE;
        }
        int[] operands = body.operands(value, 0);
        Type shape = type(operands[step == null ? 0 : operands.length - 1]);
        var slots = new int[operands.length];
        Arrays.setAll(slots, i -> type(operands[i]).isVector() ? copyOut(operands[i]) : NONE);
        List<Type> results = step != null ? List.of() : type(value).parts();
        var resultSlots = new int[results.size()];
        Arrays.setAll(resultSlots, i -> slot(inMemory(results.get(i)), 1));
        int count = laneCount(shape);

        var loop = new Loop(build, value);
        int lane = loop.variable(word(0));
        var scalars = new int[operands.length];
        Arrays.setAll(
                scalars,
                i -> slots[i] == NONE ? operands[i] : loadLane(type(operands[i]), slots[i], lane));
        int sum = NONE;
        if (step != null) {
            int before =
                    loop.variable(
                            Reducing.hasStart(op)
                                    ? operands[0]
                                    : Reducing.neutral(body, op, type(value)));
            sum = loop.update(before, build.binary(step, before, scalars[scalars.length - 1]));
        } else {
            storeLanes(value, results, scalars, resultSlots, lane);
        }
        loop.repeatWhile(
                build.compare(Predicate.ULT, loop.update(lane, build.offset(lane, 1)), count));

        var members = new int[results.size()];
        Arrays.setAll(members, i -> copyIn(results.get(i), resultSlots[i]));
        return step != null
                ? sum
                : type(value).isStruct() ? struct(type(value), members) : members[0];
    }

    private static boolean isLanewise(Op op) {
        boolean isLanewiseIntrinsic =
                op.isIntrinsic()
                        && op.isPure()
                        && !op.intrinsicName().contains("vector")
                        && op != Op.ACTIVE_LANE_MASK;
        return op.isBinary()
                || op.isCast()
                || op == Op.FNEG
                || op == Op.FCMP
                || isLanewiseIntrinsic;
    }

    private void storeLanes(int value, List<Type> results, int[] scalars, int[] slots, int lane) {
        boolean isPair = type(value).isStruct();
        Type scalar =
                isPair
                        ? Type.struct(results.get(0).scalar(), results.get(1).scalar())
                        : type(value).scalar();
        int computed = build.emitLike(value, scalar, scalars);
        for (int i = 0; i < slots.length; i++) {
            Type element = inMemory(results.get(i)).element();
            int result =
                    build.cast(Op.ZEXT, isPair ? build.extract(computed, i) : computed, element);
            build.store(result, addressOf(slots[i], element, lane), body.layout().size(element));
        }
    }

    private Type inMemory(Type vector) {
        return unit.bits(vector) == Row.MASK_BITS ? vector.withScalar(Type.I8) : vector;
    }

    private int addressOf(int slot, Type element, int lane) {
        return build.addBytes(slot, times(lane, body.layout().size(element)));
    }

    private int loadLane(Type vector, int slot, int lane) {
        Type element = inMemory(vector).element();
        return build.cast(
                Op.TRUNC,
                build.load(element, addressOf(slot, element, lane), body.layout().size(element)),
                vector.element());
    }

    private int copyOut(int vector) {
        Type stored = inMemory(type(vector));
        int bits = unit.bits(stored);
        int slot = slot(stored, 1);
        each(
                stored,
                bits,
                () ->
                        contiguous(false, bits, slot)
                                .old(extend(get(vector), bits(vector), bits, false), 0)
                                .emit());
        return slot;
    }

    private int copyIn(Type type, int slot) {
        int bits = unit.bits(inMemory(type));
        return hold(
                type,
                each(
                        type,
                        bits,
                        () -> {
                            int loaded = contiguous(true, bits, slot).emit();
                            return bits == unit.bits(type) ? loaded : isNonZero(loaded, bits);
                        }));
    }
}

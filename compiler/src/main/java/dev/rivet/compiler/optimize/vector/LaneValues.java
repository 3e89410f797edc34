package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.loop.Evolution;
import dev.rivet.compiler.optimize.loop.Loop;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/// The values of a loop as vectors, with one lane for each trip.
///
/// A vector is made when it is first asked for, and only as wide as is asked: the low bits of a sum
/// need only the low bits of its terms. The branches within the loop become masks.
final class LaneValues extends Editor {
    private final Loop loop;
    private final Evolution evolution;
    private final Dominators dominators;
    private final int lanes;
    private final Builder setup;
    private final VectorCalls calls;

    /// How many lanes this trip of the vector loop has, as an `i32`.
    private final int length;

    /// The values that have a stride, as they are in the first lane.
    private final Map<Integer, Integer> firstLane;

    private final Map<Long, Integer> vectors = new HashMap<>();
    private final Map<Integer, Integer> masks = new HashMap<>();

    /// @param setup adds before the vector loop
    /// @param end the vector loop's branch
    LaneValues(
            VectorLoop owner, Builder setup, int end, int length, Map<Integer, Integer> firstLane) {
        super(owner.routine());
        this.loop = owner.loop;
        this.evolution = owner.evolution;
        this.dominators = owner.dominators;
        this.lanes = owner.lanes;
        this.setup = setup;
        this.length = length;
        this.firstLane = firstLane;
        this.calls = new VectorCalls(builder.before(end));
    }

    Type vectorOf(Type element) {
        return Type.vector(element, lanes, true);
    }

    int everyLane() {
        return body.integer(vectorOf(Type.I1), -1);
    }

    void define(int value, int vector) {
        vectors.put(key(value, type(value)), vector);
    }

    private static long key(int value, Type element) {
        return (long) value << Byte.SIZE | element.bits();
    }

    int of(int value) {
        return of(value, type(value));
    }

    /// @param element the type of `value`, or a narrower integer
    private int of(int value, Type element) {
        Integer known = vectors.get(key(value, element));
        if (known == null) {
            boolean whole = element == type(value);
            known =
                    whole
                                    || (!vectors.containsKey(key(value, type(value)))
                                            && narrows(value, element))
                            ? make(value, element)
                            : builder.emit(Op.TRUNC, vectorOf(element), of(value));
            vectors.put(key(value, element), known);
        }
        return known;
    }

    /// Whether the low bits of `value` can be had without the rest.
    private boolean narrows(int value, Type element) {
        return element != Type.I1
                && (loop.isInvariant(value)
                        || switch (body.op(value)) {
                            case ADD, SUB, MUL, AND, OR, XOR, SELECT, PHI, TRUNC, ZEXT, SEXT ->
                                    true;
                            case SHL, LSHR, ASHR ->
                                    body.isInt(right(value))
                                            && Range.isBelow(
                                                    constant(value),
                                                    element.bits() + (is(value, Op.SHL) ? 0 : 1));
                            default -> false;
                        });
    }

    private int make(int value, Type element) {
        Type type = vectorOf(element);
        if (loop.isInvariant(value)) {
            return Lanes.splat(setup, type, setup.cast(Op.TRUNC, value, element));
        }
        return switch (body.op(value)) {
            case PHI ->
                    body.block(value) == loop.header
                            ? counter(value, element)
                            : blend(value, element);
            case LOAD -> load(value);
            case GETELEMENTPTR -> addresses(value);
            case TRUNC -> of(left(value), element);
            case ZEXT, SEXT ->
                    bits(left(value)) >= element.bits()
                            ? of(left(value), element)
                            : builder.emit(body.op(value), type, of(left(value)));
            case SELECT ->
                    builder.emit(
                            Op.SELECT,
                            type,
                            of(left(value)),
                            of(right(value), element),
                            of(third(value), element));
            case ADD, SUB, MUL, AND, OR, XOR, SHL ->
                    Lanes.like(
                            builder,
                            value,
                            type,
                            of(left(value), element),
                            of(right(value), element));
            case LSHR, ASHR -> shiftDown(value, element);
            case SDIV, UDIV, SREM, UREM ->
                    Lanes.like(builder, value, type, of(left(value)), divisor(value));
            default -> {
                var operands = new int[Lanes.operandCount(body, value)];
                for (int i = 0; i < operands.length; i++) {
                    operands[i] = of(body.operand(value, i));
                }
                yield Lanes.like(builder, value, type, operands);
            }
        };
    }

    /// A narrow result takes its bits from twice as many.
    private int shiftDown(int shift, Type element) {
        Type wide = element == type(shift) ? element : Type.integer(2 * element.bits());
        int shifted =
                Lanes.like(
                        builder,
                        shift,
                        vectorOf(wide),
                        of(left(shift), wide),
                        of(right(shift), wide));
        return builder.cast(Op.TRUNC, shifted, vectorOf(element));
    }

    /// The lanes that do not divide get 1, as anything else might be undefined.
    private int divisor(int division) {
        int divisor = of(right(division));
        return isSpeculable(division)
                ? divisor
                : calls.pure(
                        "vp.merge",
                        type(divisor),
                        maskOf(body.block(division)),
                        divisor,
                        body.integer(type(divisor), 1),
                        length);
    }

    private int counter(int phi, Type element) {
        Evolution.Stride stride = Objects.requireNonNull(evolution.strideOf(phi));
        Type numbers = vectorOf(element.isPointer() ? word : element);
        int step = stepOf(stride, numbers.element(), setup);
        int offsets = setup.emit(Op.STEPVECTOR, numbers);
        offsets =
                body.isInt(step, 1)
                        ? offsets
                        : setup.emit(Op.MUL, numbers, offsets, Lanes.splat(setup, numbers, step));
        int first = inFirstLane(phi);
        if (element.isPointer()) {
            return gep(first, offsets, Type.I8);
        }
        return builder.emit(
                Op.ADD,
                numbers,
                offsets,
                Lanes.splat(builder, numbers, builder.cast(Op.TRUNC, first, element)));
    }

    /// Adds with `to` a stride as a value of `type`.
    static int stepOf(Evolution.Stride stride, Type type, Builder to) {
        int scale = to.body().integer(type, stride.scale());
        return stride.isConstant() ? scale : to.mul(to.resize(stride.factor(), type, true), scale);
    }

    private int inFirstLane(int value) {
        return evolution.copy(value, builder, firstLane);
    }

    private int addresses(int address) {
        int base = loop.isInvariant(left(address)) ? left(address) : of(left(address));
        return gep(
                base,
                loop.isInvariant(right(address)) ? right(address) : of(right(address)),
                body.accessType(address));
    }

    private int gep(int base, int index, Type element) {
        int address =
                builder.emit(
                        Op.GETELEMENTPTR,
                        type(base).isVector() || type(index).isVector()
                                ? vectorOf(Type.PTR)
                                : Type.PTR,
                        base,
                        index);
        body.setAccessType(address, element);
        return type(address).isVector()
                ? address
                : Lanes.splat(builder, vectorOf(Type.PTR), address);
    }

    private int blend(int phi, Type element) {
        int block = body.block(phi);
        int result = of(left(phi), element);
        for (int edge = 1; edge < body.operandCount(phi); edge++) {
            result =
                    builder.select(
                            maskOf(block, edge), of(body.operand(phi, edge), element), result);
        }
        return result;
    }

    /// The lanes whose trips run `block`.
    private int maskOf(int block) {
        Integer mask = masks.get(block);
        if (mask == null) {
            boolean always = dominators.dominates(block, loop.latch);
            mask = always ? everyLane() : maskOf(block, 0);
            for (int edge = 1; !always && edge < body.predecessorCount(block); edge++) {
                mask = builder.emit(Op.OR, type(mask), mask, maskOf(block, edge));
            }
            masks.put(block, mask);
        }
        return mask;
    }

    private int maskOf(int block, int edge) {
        int from = body.predecessor(block, edge);
        if (is(body.last(from), Op.JUMP)) {
            return maskOf(from);
        }
        int condition = of(left(body.last(from)));
        int taken =
                body.indexInPredecessor(block, edge) == 0
                        ? condition
                        : builder.emit(Op.XOR, type(condition), condition, everyLane());
        // The condition may be poison in the lanes that do not come this way.
        return dominators.dominates(from, loop.latch)
                ? taken
                : builder.select(maskOf(from), taken, body.integer(type(taken), 0));
    }

    private boolean isConsecutive(Evolution.Stride stride, int access) {
        return stride.isConstant() && stride.scale() == layout.storeSize(body.accessType(access));
    }

    private int load(int load) {
        Evolution.Stride stride = evolution.strideOf(left(load));
        Type type = vectorOf(type(load));
        int mask = maskOf(body.block(load));
        if (stride == null) {
            return calls.access("vp.gather", load, type, of(left(load)), mask, length);
        }
        int first = inFirstLane(left(load));
        return isConsecutive(stride, load)
                ? calls.access("vp.load", load, type, first, mask, length)
                : calls.access(
                        "experimental.vp.strided.load",
                        load,
                        type,
                        first,
                        stepOf(stride, word, setup),
                        mask,
                        length);
    }

    /// @param earlier the loads before `store`, which must be done first
    void store(int store, IntList earlier) {
        Evolution.Stride stride = evolution.strideOf(right(store));
        int data = of(left(store));
        int mask = maskOf(body.block(store));
        int where = stride == null ? of(right(store)) : inFirstLane(right(store));
        for (int i = 0; i < earlier.size(); i++) {
            of(earlier.get(i));
        }
        if (stride == null) {
            calls.access("vp.scatter", store, Type.VOID, data, where, mask, length);
        } else if (isConsecutive(stride, store)) {
            calls.access("vp.store", store, Type.VOID, data, where, mask, length);
        } else {
            calls.access(
                    "experimental.vp.strided.store",
                    store,
                    Type.VOID,
                    data,
                    where,
                    stepOf(stride, word, setup),
                    mask,
                    length);
        }
    }
}

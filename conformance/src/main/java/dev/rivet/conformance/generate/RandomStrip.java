package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Random work on the first few lanes of vectors, as a vectoriser writes it with `vp.*`: loads,
/// arithmetic, and then a store, a merge or a reduction. The other lanes are poison on the way.
///
/// A strip may be the body of a loop over a buffer. Nothing in it then depends on how
/// `get.vector.length` shares out the elements, so that the program keeps one meaning.
final class RandomStrip {
    /// In elements.
    private static final int MAX_STRIDE = 8;

    private final Code code;
    private final Dice dice;
    private final RandomMemory memory;
    private final RandomVectors vectors;
    private final Type type;
    private final Operand all;

    /// How many elements the strip may cover.
    private final int most;

    /// The values whose lanes are defined where [#mask] and [#length] say.
    private final List<Operand> partial = new ArrayList<>();

    private boolean inLoop;
    private Operand mask;
    private Operand length;

    /// How many elements earlier rounds have covered.
    private Operand done = Dice.splat(Type.I32, 0);

    RandomStrip(Code code, RandomMemory memory, Type type) {
        this.code = code;
        this.dice = code.dice;
        this.memory = memory;
        this.vectors = new RandomVectors(code);
        this.type = type;
        this.all = Dice.splat(type.withScalar(Type.I1), 1);
        this.most =
                Math.min(RandomMemory.BUFFER_BYTES / size(), dice.pick(List.of(4, 8, 16, 32, 64)));
        this.mask = all;
        this.length = done;
    }

    private int size() {
        return type.element().bits() / Byte.SIZE;
    }

    /// From 0 to [#most].
    private Operand count() {
        return dice.chance(30)
                ? Dice.splat(Type.I32, dice.between(0, most))
                : code.binary("urem", code.variable(Type.I32), most + 1);
    }

    void once() {
        length = code.intrinsic(Type.I32, "umin", count(), code.laneCount(type));
        mask = dice.chance(50) ? all : vectors.mask(type);
        if (dice.chance(20)) {
            maskedAccess();
            return;
        }
        Operand result = compute();
        switch (dice.below(5)) {
            case 0, 1 -> store(result, memory.buffer());
            case 2 -> code.offer(reduce(code.value(type.element()), result));
            case 3 ->
                    code.offer(
                            predicated(
                                    Type.I32,
                                    "cttz.elts",
                                    compare(result),
                                    Dice.splat(Type.I1, 0)));
            default -> code.offer(merge(result, code.value(type)));
        }
    }

    void loop() {
        inLoop = true;
        Operand count = code.intrinsic(Type.I32, "umax", count(), Dice.splat(Type.I32, 1));
        boolean inLanes = type.element().isInteger() && dice.chance(50);
        Operand initial = code.value(inLanes ? type : type.element());
        String before = code.block;
        String header = code.newLabel();
        code.line("br label %" + header);
        code.startBlock(header);
        int phis = code.position();
        done = code.newName(Type.I32);
        Operand sum = code.newName(initial.type());
        Operand left = code.binary("sub", count, done);
        Operand scalable = Dice.splat(Type.I1, type.isScalable() ? 1 : 0);
        length =
                code.intrinsic(
                        Type.I32,
                        "experimental.get.vector.length",
                        left,
                        Dice.splat(Type.I32, type.lanes()),
                        scalable);
        mask = dice.chance(70) ? all : compare(load());
        Operand result = compute();
        if (dice.chance(70)) {
            store(result, new Operand(Type.PTR, RandomProgram.OUTPUT));
        }
        Operand next = inLanes ? merge(code.binary("add", sum, result), sum) : reduce(sum, result);
        Operand after = code.binary("add", done, length);
        String exit = code.newLabel();
        code.line(
                "br "
                        + code.compare("icmp eq", after, count)
                        + ", label %"
                        + exit
                        + ", label %"
                        + header);
        code.insert(phis, phi(done, Dice.splat(Type.I32, 0), before, after));
        code.insert(phis, phi(sum, initial, before, next));
        code.startBlock(exit);
        code.offer(inLanes ? code.intrinsic(type.element(), "vector.reduce.add", next) : next);
    }

    private String phi(Operand name, Operand initial, String before, Operand next) {
        return name.text()
                + " = phi "
                + name.type()
                + " [ "
                + initial.text()
                + ", %"
                + before
                + " ], [ "
                + next.text()
                + ", %"
                + code.block
                + " ]";
    }

    private Operand predicated(Type result, String name, Operand... arguments) {
        var rest = new ArrayList<>(List.of(arguments));
        rest.addAll(List.of(mask, length));
        return code.intrinsic(
                result,
                (name.startsWith("experimental") ? "" : "vp.") + name,
                rest.toArray(Operand[]::new));
    }

    private Operand merge(Operand result, Operand otherwise) {
        return code.intrinsic(type, "vp.merge", mask, result, otherwise, length);
    }

    private Operand reduce(Operand start, Operand vector) {
        return predicated(
                type.element(), "reduce." + vectors.reduction(type.element()), start, vector);
    }

    private Operand compute() {
        partial.add(load());
        for (int steps = dice.between(1, 5); steps > 0; steps--) {
            partial.add(dice.chance(25) ? load() : step(partial.getLast()));
        }
        Operand first = dice.pick(partial);
        return code.binary(
                type.element().isFloat() ? "fadd" : "xor",
                first,
                first == partial.getLast() ? operand() : partial.getLast());
    }

    private Operand operand() {
        if (!partial.isEmpty() && dice.chance(50)) {
            return dice.pick(partial);
        }
        return inLoop ? code.splat(type, code.value(type.element())) : code.value(type);
    }

    private Operand compare(Operand value) {
        boolean real = type.element().isFloat();
        String test = dice.word(real ? RandomFloats.PREDICATES : RandomIntegers.PREDICATES);
        if (dice.chance(50)) {
            return code.compare((real ? "fcmp " : "icmp ") + test, value, operand());
        }
        return predicated(
                all.type(),
                real ? "fcmp" : "icmp",
                value,
                operand(),
                new Operand(Type.METADATA, "!\"" + test + "\""));
    }

    private Operand step(Operand value) {
        boolean real = type.element().isFloat();
        String binary = dice.word(real ? "fadd fsub fmul fdiv" : "add sub mul and or xor");
        return switch (dice.below(10)) {
            case 0, 1, 2 -> code.binary(binary, value, operand());
            case 3 -> predicated(type, binary, operand(), value);
            case 4 -> code.select(compare(value), operand(), value);
            case 5 -> code.intrinsic(type, "vp.select", compare(value), value, operand(), length);
            case 6 -> throughWider(value, binary);
            case 7 -> inLoop || mask != all ? value : rearrange(value);
            default -> real ? floatStep(value) : integerStep(value);
        };
    }

    private Operand integerStep(Operand value) {
        int bits = type.element().bits();
        return switch (dice.below(6)) {
            case 0 ->
                    predicated(
                            type,
                            dice.word("shl lshr ashr"),
                            value,
                            code.binary("and", operand(), bits - 1));
            case 1 ->
                    predicated(
                            type,
                            dice.word("udiv urem sdiv srem"),
                            value,
                            code.binary(
                                    "or",
                                    code.binary("lshr", operand(), dice.between(1, bits - 1)),
                                    1));
            case 2 ->
                    predicated(
                            type,
                            dice.word("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat"),
                            value,
                            operand());
            case 3 -> predicated(type, dice.word("abs ctlz cttz"), value, Dice.splat(Type.I1, 0));
            case 4 -> predicated(type, dice.word("ctpop bitreverse"), value);
            default -> code.binary("add", value, code.resize(indices(), type, false));
        };
    }

    private Operand floatStep(Operand value) {
        return switch (dice.below(4)) {
            case 0 -> predicated(type, "fma", value, operand(), operand());
            case 1 -> predicated(type, dice.word("minimum maximum"), value, operand());
            case 2 -> predicated(type, "sitofp", code.bitsOf(value));
            default ->
                    predicated(
                            type,
                            dice.word("fneg fabs sqrt floor ceil round roundeven roundtozero rint"),
                            value);
        };
    }

    private Operand throughWider(Operand value, String binary) {
        Type wide = RandomVectors.wider(type);
        if (!dice.allows(wide)) {
            return value;
        }
        boolean real = type.element().isFloat();
        String extension = real ? "fpext" : dice.word("sext zext");
        Operand result =
                code.binary(
                        binary,
                        predicated(wide, extension, value),
                        code.cast(extension, operand(), wide));
        return real
                ? predicated(type, "fptrunc", result)
                : predicated(
                        type,
                        "trunc",
                        code.binary("lshr", result, dice.below(type.element().bits())));
    }

    private Operand rearrange(Operand value) {
        if (dice.chance(50)) {
            return predicated(type, "experimental.vp.reverse", value);
        }
        Operand previous = code.variable(type);
        return code.intrinsic(
                type,
                "experimental.vp.splice",
                previous,
                value,
                Dice.splat(Type.I32, -1),
                all,
                code.laneCount(type),
                length);
    }

    /// The number of each element, counting from the first round.
    private Operand indices() {
        Type words = type.withScalar(Type.I32);
        return code.binary("add", code.steps(words), code.splat(words, done));
    }

    /// How many elements apart the accesses may be, and stay in a buffer.
    private int maxStride() {
        return RandomMemory.BUFFER_BYTES / size() / most;
    }

    /// Where this round starts, if each element moves on by `stride`.
    private Operand start(Operand buffer, int stride) {
        Operand index =
                code.binary(
                        "add",
                        code.binary("mul", done, stride),
                        stride < 0 ? (1L - most) * stride : 0);
        return code.emit(
                Type.PTR, "getelementptr " + type.element() + ", " + buffer + ", " + index);
    }

    private Operand aligned(Operand pointer) {
        return new Operand(pointer.type(), "align " + size() + " " + pointer.text());
    }

    private Operand bytes(int stride) {
        return Dice.splat(dice.pick(List.of(Type.I32, Type.I64)), (long) stride * size());
    }

    private int stride() {
        return Math.min(maxStride(), dice.between(1, MAX_STRIDE)) * (dice.chance(30) ? -1 : 1);
    }

    /// Addresses in `buffer`: evenly spaced, or taken from data.
    private Operand addresses(Operand buffer) {
        Operand index;
        if (dice.chance(40)) {
            index = code.binary("mul", indices(), Math.abs(stride()));
        } else {
            Operand data = code.bitsOf(operand());
            index =
                    code.binary(
                            "and",
                            data,
                            Math.min(Byte.MAX_VALUE, RandomMemory.BUFFER_BYTES / size() - 1));
            Type wide = type.withScalar(dice.pick(List.of(Type.I32, Type.I64)));
            index =
                    dice.allows(wide) && dice.chance(70)
                            ? code.resize(index, wide, dice.chance(50))
                            : index;
        }
        return aligned(
                code.emit(
                        type.withScalar(Type.PTR),
                        "getelementptr " + type.element() + ", " + buffer + ", " + index));
    }

    private Operand load() {
        Operand buffer = memory.buffer();
        int stride = dice.chance(10) ? 0 : stride();
        int fields = Math.min(vectors.factor(type), maxStride());
        return switch (dice.below(6)) {
            case 0 ->
                    predicated(
                            type,
                            "experimental.vp.strided.load",
                            aligned(start(buffer, stride)),
                            bytes(stride));
            case 1 -> predicated(type, "gather", addresses(buffer));
            case 2 -> {
                Type whole = RandomVectors.times(type, fields);
                Operand loaded =
                        code.intrinsic(
                                whole,
                                "vp.load",
                                aligned(start(buffer, fields)),
                                maskOf(fields),
                                code.binary("mul nuw nsw", length, fields));
                List<Operand> parts = vectors.split(loaded, fields);
                partial.add(dice.pick(parts));
                yield dice.pick(parts);
            }
            default -> predicated(type, "load", aligned(start(buffer, 1)));
        };
    }

    /// The mask of a segment access.
    private Operand maskOf(int fields) {
        return mask == all
                ? Dice.splat(RandomVectors.times(all.type(), fields), 1)
                : vectors.join(Collections.nCopies(fields, mask));
    }

    private void store(Operand result, Operand buffer) {
        Operand data = code.withoutNan(result);
        int stride = stride();
        int fields = Math.min(vectors.factor(type), maxStride());
        switch (dice.below(6)) {
            case 0 ->
                    predicated(
                            Type.VOID,
                            "experimental.vp.strided.store",
                            data,
                            aligned(start(buffer, stride)),
                            bytes(stride));
            case 1 -> predicated(Type.VOID, "scatter", data, addresses(buffer));
            case 2 -> {
                var parts = new ArrayList<>(List.of(data));
                while (parts.size() < fields) {
                    parts.add(code.withoutNan(operand()));
                }
                code.intrinsic(
                        Type.VOID,
                        "vp.store",
                        vectors.join(parts),
                        aligned(start(buffer, fields)),
                        maskOf(fields),
                        code.binary("mul nuw nsw", length, fields));
            }
            default -> predicated(Type.VOID, "store", data, aligned(start(buffer, 1)));
        }
    }

    /// The accesses that have a mask but no length.
    private void maskedAccess() {
        Operand active = code.binary("and", mask, vectors.firstLanes(all.type(), length));
        Operand data = code.withoutNan(code.value(type));
        int kind = dice.below(3);
        Operand place = kind == 0 ? addresses(memory.buffer()) : aligned(memory.buffer());
        if (dice.chance(50)) {
            code.offer(
                    code.intrinsic(
                            type,
                            "masked." + List.of("gather", "load", "expandload").get(kind),
                            place,
                            active,
                            data));
        } else {
            code.intrinsic(
                    Type.VOID,
                    "masked." + List.of("scatter", "store", "compressstore").get(kind),
                    data,
                    place,
                    active);
        }
    }
}

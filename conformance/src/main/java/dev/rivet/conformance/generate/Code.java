package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/// The text of one function as it is written, and the values that dominate its end.
final class Code {
    /// The global that results are mixed into.
    static final String CHECKSUM = "@sum";

    /// Longer vectors are mixed in by vector operations.
    private static final int MAX_MIXED_LANES = 8;

    /// Odd, so that the registers of a group differ.
    private static final int PATTERN_LANES = 11;

    final Dice dice;

    /// The label of the block being written.
    String block = "entry";

    private final StringBuilder allocas = new StringBuilder();
    private final StringBuilder fills = new StringBuilder();
    private final StringBuilder text = new StringBuilder();
    private final List<Operand> available = new ArrayList<>();
    private final Set<Operand> used = new HashSet<>();
    private final List<String> globals;
    private int names;

    /// @param globals takes the definitions of the globals that the function needs
    Code(Dice dice, List<String> globals) {
        this.dice = dice;
        this.globals = globals;
    }

    String text() {
        return "entry:\n" + allocas + fills + text;
    }

    String newLabel() {
        return "b" + names++;
    }

    Operand newName(Type type) {
        return new Operand(type, "%v" + names++);
    }

    void startBlock(String label) {
        block = label;
        text.append(label).append(":\n");
    }

    void line(String instruction) {
        text.append("  ").append(instruction).append('\n');
    }

    /// Where the next line goes, for one that can only be written later.
    int position() {
        return text.length();
    }

    void insert(int position, String instruction) {
        text.insert(position, "  " + instruction + "\n");
    }

    Operand emit(Type type, String instruction) {
        Operand result = newName(type);
        line(type == Type.VOID ? instruction : result.text() + " = " + instruction);
        return result;
    }

    Operand alloca(Type type, int alignment) {
        Operand slot = newName(Type.PTR);
        allocas.append("  " + slot.text() + " = alloca " + type + ", align " + alignment + "\n");
        return slot;
    }

    Operand global(String definition) {
        var global = new Operand(Type.PTR, "@g" + globals.size());
        globals.add(global.text() + " = " + definition);
        return global;
    }

    Operand binary(String op, Operand left, Operand right) {
        return emit(left.type(), op + " " + left + ", " + right.text());
    }

    Operand binary(String op, Operand left, long right) {
        return binary(op, left, Dice.splat(left.type(), right));
    }

    Operand compare(String test, Operand left, Operand right) {
        return emit(left.type().withScalar(Type.I1), test + " " + left + ", " + right.text());
    }

    Operand select(Operand condition, Operand ifTrue, Operand ifFalse) {
        return emit(ifTrue.type(), "select " + condition + ", " + ifTrue + ", " + ifFalse);
    }

    Operand cast(String op, Operand value, Type type) {
        return value.type().equals(type) ? value : emit(type, op + " " + value + " to " + type);
    }

    Operand resize(Operand value, Type type, boolean signed) {
        boolean narrower = type.scalar().bits() < value.type().scalar().bits();
        return cast(narrower ? "trunc" : signed ? "sext" : "zext", value, type);
    }

    /// LLVM finds an intrinsic's suffixes and declaration by itself.
    Operand intrinsic(Type type, String name, Operand... arguments) {
        return emit(type, "call " + type + " @llvm." + name + "(" + list(List.of(arguments)) + ")");
    }

    static String list(List<?> items) {
        return String.join(", ", items.stream().map(Object::toString).toList());
    }

    Operand member(Operand whole, int index) {
        Type type = whole.type();
        return emit(
                type.member(index),
                (type.isVector()
                                ? "extractelement " + whole + ", i32 "
                                : "extractvalue " + whole + ", ")
                        + index);
    }

    Operand splat(Type type, Operand element) {
        Operand first = emit(type, "insertelement " + type + " poison, " + element + ", i32 0");
        return emit(
                type,
                "shufflevector "
                        + first
                        + ", "
                        + type
                        + " poison, "
                        + type.withScalar(Type.I32)
                        + " zeroinitializer");
    }

    /// 0, 1, 2 and so on.
    Operand steps(Type type) {
        Type least = type.element().bits() < Byte.SIZE ? type.withScalar(Type.I8) : type;
        return resize(intrinsic(least, "stepvector"), type, false);
    }

    Operand laneCount(Type vector) {
        return vector.isScalable()
                ? binary("mul", intrinsic(Type.I32, "vscale"), vector.lanes())
                : Dice.splat(Type.I32, vector.lanes());
    }

    /// Lets later statements use `value`; if none does, it goes into the checksum.
    Operand offer(Operand value) {
        available.add(value);
        return value;
    }

    /// A value of `type` that the compiler cannot know.
    Operand variable(Type type) {
        List<Operand> candidates =
                available.stream().filter(value -> value.type().equals(type)).toList();
        if (candidates.isEmpty() || dice.chance(8)) {
            Operand loaded = offer(load(type));
            used.add(loaded);
            return loaded;
        }
        // Recent values make chains for the combiner; old ones make pressure for the allocator.
        int back =
                dice.chance(60)
                        ? Math.min(dice.below(2), candidates.size() - 1)
                        : dice.below(candidates.size());
        Operand chosen = candidates.get(candidates.size() - 1 - back);
        if (dice.chance(70)) {
            used.add(chosen);
        }
        return chosen;
    }

    /// No global can be scalable, so such a value comes from a slot that the function fills on
    /// entry.
    private Operand load(Type type) {
        if (!type.isScalable()) {
            return emit(type, "load " + type + ", " + global("global " + dice.constant(type)));
        } else if (type.element() == Type.I1) {
            return cast("trunc", load(type.withScalar(Type.I8)), type);
        }
        int size = type.element().bits() / Byte.SIZE;
        Operand pattern =
                global("global " + dice.constant(Type.array(type.element(), PATTERN_LANES)));
        Operand slot = alloca(type, size);
        fills.append(
                "  call void "
                        + RandomProgram.FILL
                        + "("
                        + list(
                                List.of(
                                        slot,
                                        "i32 " + type.lanes() * size,
                                        pattern,
                                        "i32 " + PATTERN_LANES * size))
                        + ")\n");
        return emit(type, "load " + type + ", " + slot + ", align " + size);
    }

    Operand value(Type type) {
        if (type.isVector() && dice.hasVectors() && dice.chance(20)) {
            return splat(type, variable(type.element()));
        }
        return dice.chance(25) ? dice.constant(type) : variable(type);
    }

    /// Writes a region whose values do not dominate what follows it.
    <T> T scoped(Supplier<T> region) {
        int outer = available.size();
        T result = region.get();
        List<Operand> own = available.subList(outer, available.size());
        List<Operand> unseen = own.stream().filter(value -> !used.contains(value)).toList();
        own.clear();
        if (!unseen.isEmpty()) {
            Operand sum = emit(Type.I64, "load i64, ptr " + CHECKSUM);
            for (Operand value : unseen) {
                sum = mix(sum, value);
            }
            line("store " + sum + ", ptr " + CHECKSUM);
        }
        return result;
    }

    /// Each step is a bijection of the sum, so no difference in one value is lost.
    private Operand mix(Operand sum, Operand value) {
        Type type = value.type();
        Operand mixed = sum;
        if (type.isScalable()
                || (type.isVector() && dice.hasVectors() && type.lanes() > MAX_MIXED_LANES)) {
            return mix(sum, fold(value));
        } else if (!type.isScalar()) {
            for (int i = 0; i < type.count(); i++) {
                mixed = mix(mixed, member(value, i));
            }
            return mixed;
        }
        Operand bits = bitsOf(value);
        for (int at = 0; at < type.bits(); at += Long.SIZE) {
            Operand word =
                    resize(at == 0 ? bits : binary("lshr", bits, at), Type.I64, dice.chance(50));
            mixed = binary("xor", binary("add", mixed, binary("shl", mixed, 5)), word);
        }
        return mixed;
    }

    /// A sum in which each lane has another odd weight. High bits are moved down first, since an
    /// even number of changes to the highest would cancel.
    private Operand fold(Operand vector) {
        Operand bits = bitsOf(vector);
        Type type =
                bits.type().element().bits() < Byte.SIZE
                        ? bits.type().withScalar(Type.I8)
                        : bits.type();
        Operand lanes = resize(bits, type, false);
        Operand folded = binary("xor", lanes, binary("lshr", lanes, type.element().bits() / 2));
        Operand weights = binary("or", binary("shl", steps(type), 1), 1);
        return intrinsic(type.element(), "vector.reduce.add", binary("mul", folded, weights));
    }

    /// `value` with no NaN in it, since IR does not say what a computed NaN's bits are.
    Operand withoutNan(Operand value) {
        if (!value.type().scalar().isFloat()) {
            return value;
        }
        return select(compare("fcmp uno", value, value), Dice.splat(value.type(), 1), value);
    }

    Operand bitsOf(Operand value) {
        return cast("bitcast", withoutNan(value), integerLike(value.type()));
    }

    static Type integerLike(Type type) {
        return type.withScalar(Type.integer(type.scalar().bits()));
    }
}

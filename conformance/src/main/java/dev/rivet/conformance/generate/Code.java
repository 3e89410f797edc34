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

    final Dice dice;

    /// The label of the block being written.
    String block = "entry";

    private final StringBuilder allocas = new StringBuilder();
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
        return "entry:\n" + allocas + text;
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
        line(result.text() + " = " + instruction);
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
            Operand source = global("global " + dice.constant(type));
            Operand loaded = offer(emit(type, "load " + type + ", " + source));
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

    Operand value(Type type) {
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
        if (!type.isScalar()) {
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

package dev.rivet.conformance.generate;

import java.util.List;

/// One function of a [LoopProgram]: a counted loop, perhaps within another, whose statements read
/// and write arrays at indices that are linear in the counter. Every variable is an `alloca`.
///
/// The counter stays from -3 to 71, and is scaled by at most 3, so no index leaves its array.
final class LoopKernel {
    private static final List<Integer> WIDTHS = List.of(8, 16, 32, 32, 64);

    /// An integer value.
    private record Value(String name, int bits) {
        @Override
        public String toString() {
            return "i" + bits + " " + name;
        }
    }

    private final Dice dice;
    private final StringBuilder code = new StringBuilder();
    private final int counterBits;
    private final boolean signed;
    private final int totalBits;
    private final String fold;

    /// The elements of `%p`, of `%q`, and of a global array.
    private final int[] elementBits = new int[3];

    private final String[] arrays;
    private int names;

    LoopKernel(Dice dice) {
        this.dice = dice;
        counterBits = dice.pick(WIDTHS);
        signed = dice.chance(60);
        totalBits = dice.pick(WIDTHS);
        fold = dice.word("add add sub xor or and smax umin mul");
        int usual = dice.pick(WIDTHS);
        for (int i = 0; i < elementBits.length; i++) {
            elementBits[i] = dice.chance(70) ? usual : dice.pick(WIDTHS);
        }
        arrays = new String[] {"ptr %p", "ptr %q", LoopProgram.pointer(dice)};
    }

    String define(String name) {
        code.append(
                "define internal i64 @%s(ptr %%p, ptr %%q, i32 %%n, i32 %%x)%s {\n"
                        .formatted(name, dice.chance(70) ? " noinline" : ""));
        line("%i = alloca i" + counterBits);
        line("%round = alloca i32");
        line("%total = alloca i" + totalBits);
        line("%real = alloca float");
        line("%cursor = alloca ptr");
        line("%pair = alloca { i32, i16, i16 }, align 8");
        store(new Value("1", totalBits), "%total");
        store(new Value("0", Long.SIZE), "%pair");
        line("store float 0.5, ptr %real");
        if (dice.chance(25)) {
            rounds();
        } else {
            loop();
        }
        Value result = resize(load(totalBits, "%total"), Long.SIZE);
        result = binary("add", result, load(Long.SIZE, "%pair"));
        result = binary("xor", result, resize(load(counterBits, "%i"), Long.SIZE));
        result = binary("add", result, resize(load(Integer.SIZE, "%real"), Long.SIZE));
        line("ret " + result);
        return code.append("}\n").toString();
    }

    private void rounds() {
        String top = label();
        String after = label();
        store(new Value("0", Integer.SIZE), "%round");
        enter(top);
        loop();
        Value next = binary("add nsw", load(Integer.SIZE, "%round"), new Value("1", Integer.SIZE));
        store(next, "%round");
        branch(compare("slt", next, new Value("2", Integer.SIZE)), top, after);
        place(after);
    }

    private void loop() {
        boolean down = signed && dice.chance(25);
        int step = dice.pick(List.of(1, 1, 1, 1, 2, 3));
        boolean testsFirst = dice.chance(80);
        Value count =
                dice.chance(30)
                        ? counter(dice.between(0, 40))
                        : resize(new Value("%n", Integer.SIZE), counterBits);
        boolean exact = step == 1 && testsFirst && dice.chance(30);
        String order = (signed ? "s" : "u") + (down ? "g" : "l") + dice.word("t t e");
        Value limit = down ? counter(0) : count;
        String top = label();
        String inside = label();
        String after = label();
        store(down ? count : counter(exact ? 0 : dice.below(3)), "%i");
        line("store " + arrays[0] + ", ptr %cursor");
        enter(top);
        if (testsFirst) {
            branch(compare(exact ? "ne" : order, load(counterBits, "%i"), limit), inside, after);
            place(inside);
        }
        for (int i = dice.between(1, 3); i > 0; i--) {
            statement(after, 2);
        }
        String promise = dice.chance(20) ? "" : signed ? " nsw" : " nuw";
        Value next = binary("add" + promise, load(counterBits, "%i"), counter(down ? -step : step));
        store(next, "%i");
        String cursor = emit("load ptr, ptr %cursor");
        line(
                "store ptr "
                        + emit(
                                "getelementptr inbounds i%d, ptr %s, i32 1"
                                        .formatted(elementBits[0], cursor))
                        + ", ptr %cursor");
        branch(testsFirst ? "true" : compare(order, next, limit), top, after);
        place(after);
    }

    private Value counter(int number) {
        return new Value(Integer.toString(number), counterBits);
    }

    private void statement(String exit, int depth) {
        int array = dice.below(arrays.length);
        int bits = elementBits[array];
        switch (dice.below(depth == 0 ? 10 : 14)) {
            case 0, 1, 2, 3 -> store(expression(bits, 2), element(array));
            case 4 ->
                    store(
                            dice.chance(50)
                                    ? new Value(dice.word("0 -1 5"), bits)
                                    : resize(element(), bits),
                            element(array));
            case 5, 6, 7 ->
                    store(
                            binary(fold, load(totalBits, "%total"), expression(totalBits, 2)),
                            "%total");
            case 8 -> {
                String small = emit("sitofp " + expression(Byte.SIZE, 1) + " to float");
                String sum = emit("fadd float " + emit("load float, ptr %real") + ", " + small);
                line("store float " + sum + ", ptr %real");
            }
            case 9 -> {
                int field = dice.below(3);
                String at = emit("getelementptr { i32, i16, i16 }, ptr %pair, i32 0, i32 " + field);
                store(expression(field == 0 ? Integer.SIZE : Short.SIZE, 1), at);
            }
            case 10 -> {
                String rest = label();
                branch(
                        compare(
                                "eq",
                                binary("and", expression(Byte.SIZE, 0), new Value("31", Byte.SIZE)),
                                new Value("7", Byte.SIZE)),
                        exit,
                        rest);
                place(rest);
            }
            default -> choice(exit, depth - 1);
        }
    }

    private void choice(String exit, int depth) {
        String then = label();
        String otherwise = label();
        String after = label();
        branch(condition(), then, otherwise);
        place(then);
        statement(exit, depth);
        line("br label %" + after);
        place(otherwise);
        if (dice.chance(40)) {
            statement(exit, depth);
        }
        enter(after);
    }

    private String condition() {
        int bits = dice.pick(WIDTHS);
        return compare(dice.word("slt ult sge ugt ne"), expression(bits, 0), expression(bits, 0));
    }

    /// The address of an element.
    private String element(int array) {
        if (array == 0 && dice.chance(20)) {
            return emit("load ptr, ptr %cursor");
        }
        Value index;
        if (dice.chance(8)) {
            index =
                    dice.chance(50)
                            ? new Value("1", Integer.SIZE)
                            : binary(
                                    "and",
                                    expression(Integer.SIZE, 0),
                                    new Value("31", Integer.SIZE));
        } else {
            index = resize(load(counterBits, "%i"), Math.max(counterBits, Integer.SIZE), signed);
            index =
                    binary(
                            "mul nsw",
                            index,
                            new Value(dice.word("1 1 1 1 1 1 2 3 -1 -2"), index.bits));
            index =
                    binary(
                            "add nsw",
                            index,
                            new Value(dice.word("0 0 0 0 1 -1 2 5 -8"), index.bits));
        }
        return emit(
                "getelementptr inbounds i%d, %s, %s"
                        .formatted(elementBits[array], arrays[array], index));
    }

    private Value element() {
        int array = dice.below(arrays.length);
        return load(elementBits[array], element(array));
    }

    private Value expression(int bits, int depth) {
        if (depth == 0 || dice.chance(25)) {
            return switch (dice.below(10)) {
                case 0 -> new Value(Integer.toString(dice.between(-9, 99)), bits);
                case 1, 2 -> resize(new Value("%x", Integer.SIZE), bits);
                case 3 -> resize(load(counterBits, "%i"), bits);
                default -> resize(element(), bits);
            };
        }
        int wide = dice.chance(60) ? bits : dice.pick(WIDTHS);
        Value left = expression(wide, depth - 1);
        Value result =
                switch (dice.below(10)) {
                    case 0, 1 ->
                            binary(
                                    dice.word("shl lshr ashr"),
                                    left,
                                    new Value(Integer.toString(dice.below(wide)), wide));
                    case 2 ->
                            binary(
                                    dice.word("udiv urem"),
                                    left,
                                    binary("or", expression(wide, 0), new Value("1", wide)));
                    case 3 ->
                            new Value(
                                    emit(
                                            "select i1 "
                                                    + condition()
                                                    + ", "
                                                    + left
                                                    + ", "
                                                    + expression(wide, 0)),
                                    wide);
                    default ->
                            binary(
                                    dice.word("add add sub mul and or xor smax umin"),
                                    left,
                                    expression(wide, depth - 1));
                };
        return resize(result, bits);
    }

    private Value binary(String op, Value left, Value right) {
        String text =
                op.equals("smax") || op.equals("umin")
                        ? "call i%d @llvm.%s.i%d(%s, %s)"
                                .formatted(left.bits, op, left.bits, left, right)
                        : op + " " + left + ", " + right.name;
        return new Value(emit(text), left.bits);
    }

    private String compare(String predicate, Value left, Value right) {
        return emit("icmp " + predicate + " " + left + ", " + right.name);
    }

    private Value resize(Value value, int bits) {
        return resize(value, bits, dice.chance(50));
    }

    private Value resize(Value value, int bits, boolean withSign) {
        String op = bits < value.bits ? "trunc" : withSign ? "sext" : "zext";
        return bits == value.bits
                ? value
                : new Value(emit(op + " " + value + " to i" + bits), bits);
    }

    private Value load(int bits, String address) {
        return new Value(emit("load i" + bits + ", ptr " + address), bits);
    }

    private void store(Value value, String address) {
        line("store " + value + ", ptr " + address);
    }

    private void branch(String condition, String ifTrue, String ifFalse) {
        line("br i1 " + condition + ", label %" + ifTrue + ", label %" + ifFalse);
    }

    private String label() {
        return "b" + names++;
    }

    private void enter(String label) {
        line("br label %" + label);
        place(label);
    }

    private void place(String label) {
        code.append(label).append(":\n");
    }

    private String emit(String instruction) {
        String name = "%v" + names++;
        line(name + " = " + instruction);
        return name;
    }

    private void line(String text) {
        code.append("  ").append(text).append('\n');
    }
}

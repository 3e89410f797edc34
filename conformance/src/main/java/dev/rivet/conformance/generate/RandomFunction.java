package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Writes one function: random statements between its parameters and its result.
final class RandomFunction {
    private static final int MAX_DEPTH = 3;

    /// What a statement does.
    enum Statement {
        EXPRESSION,
        MEMORY,
        /// See [RandomStrip].
        STRIP,
        CALL,
        CONDITIONAL,
        SWITCH,
        LOOP,
        IRREDUCIBLE
    }

    /// How to call a function. Its first parameter is a buffer.
    ///
    /// @param attributes of each parameter after the buffer, and last of the result
    /// @param variadic the types that it reads with `va_arg`
    record Prototype(
            String name,
            String convention,
            Type result,
            List<Type> parameters,
            List<String> attributes,
            boolean byValue,
            List<Type> variadic) {
        String head() {
            return convention + attributes.getLast() + " " + result;
        }

        String buffer(String name) {
            return "ptr" + (byValue ? " byval(" + RandomMemory.BUFFER + ") align 16 " : " ") + name;
        }
    }

    private final Code code;
    private final Dice dice;
    private final RandomMemory memory;
    private final RandomFlow flow;
    private final List<Prototype> callees;
    private final List<Statement> mixture;
    private int budget;
    private int depth;

    /// @param mixture each kind of statement, as often as it should be drawn
    RandomFunction(
            Code code, List<Operand> buffers, List<Prototype> callees, List<Statement> mixture) {
        this.code = code;
        this.dice = code.dice;
        this.memory = new RandomMemory(code, buffers);
        this.flow = new RandomFlow(code, memory, this::statements, this::condition);
        this.callees = callees;
        this.mixture = mixture;
        this.budget = dice.pick(List.of(4, 10, 20, 45));
    }

    String define(Prototype own) {
        var parameters = new ArrayList<>(List.of(own.buffer("%buffer")));
        Operand result =
                code.scoped(
                        () -> {
                            for (int i = 0; i < own.parameters.size(); i++) {
                                Operand parameter = code.offer(code.newName(own.parameters.get(i)));
                                parameters.add(
                                        parameter.type()
                                                + own.attributes.get(i)
                                                + " "
                                                + parameter.text());
                            }
                            readVariadic(own.variadic);
                            body();
                            return code.variable(own.result);
                        });
        Prototype tail = callees.isEmpty() ? own : dice.pick(callees);
        if (tail != own && tail.head().equals(own.head())) {
            code.offer(result);
            result =
                    call(
                            tail,
                            "tail call",
                            new Operand(Type.PTR, RandomProgram.BUFFERS.getFirst()));
        }
        code.line("ret " + result);
        String attributes =
                dice.pick(
                        List.of(
                                "",
                                "",
                                "",
                                "",
                                " nounwind",
                                " \"frame-pointer\"=\"all\"",
                                " optsize"));
        String rest = own.variadic.isEmpty() ? "" : ", ...";
        return "define "
                + dice.pick(List.of("", "internal "))
                + own.head()
                + " "
                + own.name
                + "("
                + Code.list(parameters)
                + rest
                + ")"
                + attributes
                + " {\n"
                + code.text()
                + "}\n";
    }

    /// `main` calls every function, and prints the checksum.
    String defineMain() {
        code.scoped(
                () -> {
                    callees.forEach(callee -> code.offer(call(callee, "call", memory.buffer())));
                    body();
                    // Whatever was stored last must count too.
                    for (String buffer : RandomProgram.BUFFERS) {
                        code.line("call void " + RandomProgram.MIX_BUFFER + "(ptr " + buffer + ")");
                    }
                    if (dice.hasVectors()) {
                        code.line(
                                "call void "
                                        + RandomProgram.MIX_BUFFER
                                        + "(ptr "
                                        + RandomProgram.OUTPUT
                                        + ")");
                    }
                    return callees;
                });
        Operand sum = code.emit(Type.I64, "load i64, ptr " + Code.CHECKSUM);
        code.line("call i32 (ptr, ...) @printf(ptr @format, " + sum + ")");
        code.line("ret i32 0");
        return "define i32 @main() {\n" + code.text() + "}\n";
    }

    private void body() {
        if (dice.chance(30)) {
            memory.addLocalBuffer();
        }
        while (budget > 0) {
            statements(1);
        }
    }

    private void readVariadic(List<Type> types) {
        if (!types.isEmpty()) {
            Operand list = code.alloca(Type.PTR, Long.BYTES);
            code.line("call void @llvm.va_start(" + list + ")");
            types.forEach(type -> code.offer(code.emit(type, "va_arg " + list + ", " + type)));
            code.line("call void @llvm.va_end(" + list + ")");
        }
    }

    private void statements(int count) {
        depth++;
        for (int i = 0; i < count && budget > 0; i++) {
            budget--;
            switch (depth > MAX_DEPTH ? Statement.EXPRESSION : dice.pick(mixture)) {
                case EXPRESSION -> code.offer(expression());
                case MEMORY -> memory.statement();
                case STRIP -> strip();
                // Calls in nested loops would multiply the running time at each level.
                case CALL ->
                        code.offer(
                                callees.isEmpty() || memory.counters.size() > 1
                                        ? expression()
                                        : call(dice.pick(callees), "call", memory.buffer()));
                case CONDITIONAL -> flow.conditional();
                case SWITCH -> flow.switchOn();
                case LOOP -> flow.loop();
                case IRREDUCIBLE -> flow.irreducible();
            }
        }
        depth--;
    }

    private void strip() {
        Type type = dice.type();
        if (!type.isVector() || !Dice.isVectorElement(type.element())) {
            code.offer(expression());
        } else if (dice.chance(60)) {
            new RandomStrip(code, memory, type).once();
        } else {
            new RandomStrip(code, memory, type).loop();
        }
    }

    private Operand expression() {
        Type type = dice.chance(80) ? dice.type() : dice.typeOrAggregate();
        if (type.isVector()
                && dice.hasVectors()
                && (type.element() == Type.I1 || Dice.isVectorElement(type.element()))
                && dice.chance(35)) {
            return new RandomVectors(code).expression(type);
        } else if (type.isAggregate()
                || (type.isVector() && dice.chance(type.isScalable() ? 12 : 40))) {
            return new RandomComposites(code).expression(type);
        }
        return type.scalar().isFloat()
                ? new RandomFloats(code).expression(type)
                : new RandomIntegers(code).expression(type);
    }

    private Operand condition() {
        Type type = dice.scalar();
        Operand test =
                type.isFloat()
                        ? new RandomFloats(code).comparison(type)
                        : new RandomIntegers(code).comparison(type);
        if (dice.chance(75)) {
            return test;
        }
        return dice.chance(50)
                ? code.binary(dice.word("and or xor"), test, condition())
                : code.select(test, condition(), dice.constant(Type.I1));
    }

    private Operand call(Prototype callee, String keyword, Operand buffer) {
        var arguments = new ArrayList<>(List.of(callee.buffer(buffer.text())));
        for (int i = 0; i < callee.parameters.size(); i++) {
            Operand argument = code.value(callee.parameters.get(i));
            arguments.add(argument.type() + callee.attributes.get(i) + " " + argument.text());
        }
        callee.variadic.forEach(type -> arguments.add(code.value(type).toString()));
        String target = callee.name;
        if (dice.chance(10)) {
            target = code.emit(Type.PTR, "load ptr, " + code.global("global ptr " + target)).text();
        }
        var fixed = new ArrayList<>(callee.parameters);
        fixed.addFirst(Type.PTR);
        String type = callee.variadic.isEmpty() ? "" : " (" + Code.list(fixed) + ", ...)";
        return code.emit(
                callee.result,
                keyword
                        + " "
                        + callee.head()
                        + type
                        + " "
                        + target
                        + "("
                        + Code.list(arguments)
                        + ")");
    }
}

package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// Random branches, switches and loops around other statements.
final class RandomFlow {
    /// A power of two.
    static final int MAX_TRIPS = 8;

    /// The values that one edge brings to a join.
    private record Edge(String from, List<Operand> values) {}

    private final Code code;
    private final Dice dice;
    private final RandomMemory memory;
    private final IntConsumer statements;
    private final Supplier<Operand> conditions;

    /// @param statements writes up to that many statements
    RandomFlow(
            Code code, RandomMemory memory, IntConsumer statements, Supplier<Operand> conditions) {
        this.code = code;
        this.dice = code.dice;
        this.memory = memory;
        this.statements = statements;
        this.conditions = conditions;
    }

    private List<Type> joinedTypes(int most) {
        return Stream.generate(dice::typeOrAggregate).limit(dice.between(1, most)).toList();
    }

    private List<Operand> values(List<Type> types) {
        return types.stream().map(code::value).toList();
    }

    /// Writes some statements in a new block, and leaves it to the caller to end it.
    private Edge arm(String label, List<Type> types) {
        code.startBlock(label);
        List<Operand> results =
                code.scoped(
                        () -> {
                            statements.accept(dice.pick(List.of(0, 1, 2, 5)));
                            return values(types);
                        });
        return new Edge(code.block, results);
    }

    private void branch(Operand condition, String ifTrue, String ifFalse) {
        code.line("br " + condition + ", label %" + ifTrue + ", label %" + ifFalse);
    }

    private static String entries(List<Edge> edges, int index) {
        return Code.list(
                edges.stream()
                        .map(
                                edge ->
                                        "[ "
                                                + edge.values.get(index).text()
                                                + ", %"
                                                + edge.from
                                                + " ]")
                        .toList());
    }

    private void join(String label, List<Type> types, List<Edge> edges) {
        code.startBlock(label);
        for (int i = 0; i < types.size(); i++) {
            code.offer(code.emit(types.get(i), "phi " + types.get(i) + " " + entries(edges, i)));
        }
    }

    /// A chain of tests, each of which leaves through an arm or goes straight to the join.
    void conditional() {
        List<Type> types = joinedTypes(3);
        String end = code.newLabel();
        var edges = new ArrayList<Edge>();
        code.line("br label %" + end + ".test");
        code.startBlock(end + ".test");
        for (int tests = dice.pick(List.of(1, 1, 2, 3)); tests > 0; tests--) {
            String next = code.newLabel();
            String taken = dice.chance(40) ? end : code.newLabel();
            // Only the first test dominates the join, so each has a scope of its own.
            Edge direct =
                    code.scoped(
                            () ->
                                    new Edge(
                                            "",
                                            Stream.concat(
                                                            values(types).stream(),
                                                            Stream.of(conditions.get()))
                                                    .toList()));
            boolean swapped = dice.chance(50);
            branch(direct.values.getLast(), swapped ? next : taken, swapped ? taken : next);
            edges.add(
                    taken.equals(end)
                            ? new Edge(code.block, direct.values)
                            : leave(arm(taken, types), end));
            code.startBlock(next);
        }
        code.line("br label %" + end + ".else");
        edges.add(leave(arm(end + ".else", types), end));
        join(end, types, edges);
    }

    private Edge leave(Edge edge, String target) {
        code.line("br label %" + target);
        return edge;
    }

    void switchOn() {
        Type type = dice.integer();
        List<Type> types = joinedTypes(2);
        BigInteger base = dice.chance(50) ? BigInteger.ZERO : dice.bits(type.bits());
        int span = dice.pick(List.of(3, 7, 15, 63));
        Operand subject = code.variable(type);
        if (dice.chance(80)) {
            subject = code.binary("add", code.binary("and", subject, span), Dice.splat(type, base));
        }
        var labels = new TreeSet<BigInteger>();
        for (int i = dice.between(1, 14); i > 0; i--) {
            BigInteger label =
                    dice.chance(90)
                            ? base.add(BigInteger.valueOf(dice.between(0, span)))
                            : dice.bits(type.bits());
            labels.add(label.mod(BigInteger.ONE.shiftLeft(type.bits())));
        }
        List<String> arms = Stream.generate(code::newLabel).limit(dice.between(2, 5)).toList();
        var cases = new StringBuilder();
        labels.forEach(
                label ->
                        cases.append(' ')
                                .append(Dice.splat(type, label))
                                .append(", label %")
                                .append(dice.pick(arms)));
        code.line("switch " + subject + ", label %" + arms.getFirst() + " [" + cases + " ]");
        String end = code.newLabel();
        join(end, types, arms.stream().map(label -> leave(arm(label, types), end)).toList());
    }

    /// A counted loop that carries some values round, and may also be left early.
    void loop() {
        var types = new ArrayList<>(joinedTypes(4));
        Type counting =
                dice.pick(List.of(Type.I32, Type.I32, Type.I64, Type.I64, Type.I8, Type.I16));
        var initial = new ArrayList<>(values(types));
        Operand last =
                dice.chance(50)
                        ? Dice.splat(counting, dice.below(MAX_TRIPS))
                        : code.binary("and", code.variable(counting), MAX_TRIPS - 1);
        boolean down = dice.chance(30);
        initial.add(down ? last : Dice.splat(counting, 0));
        String header = code.newLabel();
        Edge entering = leave(new Edge(code.block, initial), header);
        code.startBlock(header);
        int phis = code.position();
        List<Operand> carried = initial.stream().map(value -> code.newName(value.type())).toList();
        carried.forEach(code::offer);
        memory.counters.add(carried.getLast());
        String exit = code.newLabel();
        if (dice.chance(30)) {
            branch(code.scoped(conditions), header + ".body", exit);
        } else {
            code.line("br label %" + header + ".body");
        }
        Edge latch = arm(header + ".body", types);
        var next = new ArrayList<>(latch.values);
        next.add(step(memory.counters.removeLast(), last, down, header, exit));
        for (int i = 0; i < carried.size(); i++) {
            Operand phi = carried.get(i);
            code.insert(
                    phis,
                    phi.text()
                            + " = phi "
                            + phi.type()
                            + " "
                            + entries(List.of(entering, new Edge(latch.from, next)), i));
        }
        code.startBlock(exit);
    }

    /// Ends the loop's body, testing the counter before or after its step.
    private Operand step(Operand counter, Operand last, boolean down, String header, String exit) {
        Operand stepped =
                code.binary(
                        dice.chance(30) ? "add" : down ? "add nsw" : "add nuw nsw",
                        counter,
                        down ? -1 : 1);
        Operand bound = down ? Dice.splat(counter.type(), 0) : last;
        Operand more =
                dice.chance(50)
                        ? code.compare(
                                "icmp " + dice.word(down ? "ne sgt ugt" : "ne slt ult"),
                                counter,
                                bound)
                        : code.compare(
                                "icmp " + dice.word(down ? "sge sgt" : "sle ule slt ult"),
                                stepped,
                                bound);
        branch(more, header, exit);
        return stepped;
    }

    /// A cycle with two ways in, which is no natural loop. Its fuel is in memory.
    void irreducible() {
        Operand fuel = code.alloca(Type.I32, Integer.BYTES);
        code.line("store i32 " + dice.below(MAX_TRIPS) + ", " + fuel);
        List<String> halves = List.of(code.newLabel(), code.newLabel());
        String exit = code.newLabel();
        branch(conditions.get(), halves.getFirst(), halves.getLast());
        for (int i = 0; i < 2; i++) {
            arm(halves.get(i), List.of());
            Operand left = code.binary("add", code.emit(Type.I32, "load i32, " + fuel), -1);
            code.line("store " + left + ", " + fuel);
            branch(
                    code.compare("icmp sgt", left, Dice.splat(Type.I32, 0)),
                    halves.get(1 - i),
                    exit);
        }
        code.startBlock(exit);
    }
}

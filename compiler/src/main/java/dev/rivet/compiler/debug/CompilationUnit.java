package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.Variable;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.Expression;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One compilation unit. It describes all that it refers to, so no entry points into another.
final class CompilationUnit {
    final Lines lines;
    final SourceFiles files;

    /// The module's variables that are described here.
    final List<Variable> variables = new ArrayList<>();

    private final List<Node> nodes;
    private final UnitWriter writer;
    private final List<Scope> functions = new ArrayList<>();
    private final Set<Node> described = new HashSet<>();
    private final Set<Node> inlined = new HashSet<>();

    /// @param nodes the `!DICompileUnit`s that it stands for; the first gives its name and language
    CompilationUnit(List<Node> nodes, UnitWriter writer, Lines lines) {
        this.nodes = nodes;
        this.writer = writer;
        this.lines = lines;
        files = new SourceFiles(lines, writer.version, Di.node(nodes.getFirst(), "file"));
    }

    void addFunction(Node subprogram, Scopes scopes) {
        functions.add(scopes.root);
        inlined.addAll(scopes.inlined());
        if (!described.add(subprogram)) {
            inlined.add(subprogram);
        }
    }

    /// Its entry, with all that is in it.
    Die describe() {
        var unit = new Die("DW_TAG_compile_unit");
        var entities = new Entities(unit, inlined, writer, files);
        var code = new CodeEntries(unit, entities, writer, files);
        describeUnit(unit);
        functions.forEach(code::function);
        describeGlobals(entities);
        for (Node node : nodes) {
            for (String list : List.of("enums", "retainedTypes", "imports")) {
                for (Node entity : Di.list(node, list)) {
                    entities.of(entity);
                }
            }
        }
        entities.complete();
        unit.sectionOffset("DW_AT_stmt_list", Expr.of(lines.label()));
        return unit;
    }

    private void describeUnit(Die unit) {
        Node first = nodes.getFirst();
        writer.string(unit, "DW_AT_producer", Di.text(first, "producer"));
        unit.numberUnlessZero("DW_AT_language", Di.number(first, "language"));
        writer.string(unit, "DW_AT_name", Di.text(Di.node(first, "file"), "filename"));
        writer.string(unit, "DW_AT_comp_dir", Di.text(Di.node(first, "file"), "directory"));
        var ranges = new ArrayList<UnitWriter.Range>();
        for (Scope function : functions) {
            ranges.addAll(function.ranges);
        }
        if (!ranges.isEmpty()) {
            unit.address("DW_AT_low_pc", writer.wordBytes, Expr.of(0));
            writer.rangeList(unit, ranges);
        }
    }

    /// A variable has a place only if it is whole, and at the address of one global.
    private void describeGlobals(Entities entities) {
        var located = new HashSet<Die>();
        for (Variable variable : variables) {
            for (Map.Entry<String, Node> attached : variable.metadata().entries()) {
                Die die =
                        attached.getKey().equals("dbg")
                                ? entities.of(Di.node(attached.getValue(), "var"))
                                : null;
                Data location =
                        location(variable, Expression.of(attached.getValue().field("expr")));
                if (die != null && location != null && located.add(die)) {
                    die.expression("DW_AT_location", location);
                }
            }
        }
        for (Node unit : nodes) {
            for (Node global : Di.list(unit, "globals")) {
                Die die = entities.of(Di.node(global, "var"));
                Expression expression = Expression.of(global.field("expr"));
                List<Expression.Operation> operations = expression.operations();
                boolean isConstant =
                        operations.size() == 2
                                && expression.fragmentBits() == 0
                                && expression.has(Expression.STACK_VALUE)
                                && (expression.has(Expression.CONSTU)
                                        || expression.has(Expression.CONSTS));
                if (die != null && isConstant && located.add(die)) {
                    die.constant(
                            "DW_AT_const_value", BigInteger.valueOf(operations.getFirst().first()));
                }
            }
        }
    }

    /// A thread-local variable would need a relocation that LLVM's tools cannot read on RISC-V.
    private @Nullable Data location(Variable variable, Expression expression) {
        if (!ModuleDebug.isDefinedHere(variable)
                || variable.isThreadLocal()
                || expression.fragmentBits() != 0) {
            return null;
        }
        var out = new Data();
        out.op("DW_OP_addr");
        out.field(writer.wordBytes, Expr.of(variable.symbol()));
        return Evaluation.append(
                        out, expression.operations(), writer.wordBytes * Byte.SIZE, _ -> false)
                ? out
                : null;
    }
}

package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.object.LineTable;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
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

/// Gathers a module's debug information while its code is written, and writes it at the end.
///
/// An object has one line table, and so one compilation unit. A module that was merged from several
/// takes its name and language from the first.
public final class ModuleDebug {
    private static final int OLDEST_VERSION = 4;
    private static final int NEWEST_VERSION = 5;

    private final IrModule module;
    private final Sink sink;
    private final List<Node> units;
    private final UnitWriter writer;
    private final SourceFiles files;
    private final List<Scope> functions = new ArrayList<>();
    private final Set<Node> described = new HashSet<>();
    private final Set<Node> inlined = new HashSet<>();

    /// @param units the module's [#units], at least one
    public ModuleDebug(IrModule module, List<Node> units, Sink sink) {
        this.module = module;
        this.units = units;
        this.sink = sink;
        int version =
                Math.clamp(module.intFlag("Dwarf Version", 0), OLDEST_VERSION, NEWEST_VERSION);
        writer = new UnitWriter(version, module.layout().pointerBits() / Byte.SIZE);
        files = new SourceFiles(sink, version, Di.node(units.getFirst(), "file"));
    }

    /// The module's compilation units that ask for debug information.
    public static List<Node> units(IrModule module) {
        var units = new ArrayList<>(module.namedMetadata().getOrDefault("llvm.dbg.cu", List.of()));
        units.removeIf(unit -> Di.number(unit, "emissionKind") == 0);
        return units;
    }

    static boolean isDefinedHere(Global global) {
        return !global.isDeclaration() && global.linkage() != Global.Linkage.AVAILABLE_EXTERNALLY;
    }

    /// Call this where a function starts. Null if it has no debug information.
    public @Nullable FunctionDebug start(Function source, MachineFunction function) {
        Node subprogram = source.metadata().get("dbg");
        SourceMap sources = function.sources;
        if (subprogram == null
                || !Di.is(subprogram, "DISubprogram")
                || sources == null
                || sources.tags == null) {
            // Or the code would seem to belong to the last line of the function before it.
            sink.location(new LineTable.Position(files.primary, 0, 0, 0, 0, 0));
            return null;
        }
        var debug =
                new FunctionDebug(
                        module,
                        sink,
                        files,
                        new Listing(function, sources, sources.tags),
                        subprogram);
        functions.add(debug.scopes.root);
        inlined.addAll(debug.scopes.inlined());
        if (!described.add(subprogram)) {
            inlined.add(subprogram);
        }
        return debug;
    }

    public void finish() {
        var unit = new Die("DW_TAG_compile_unit");
        var entities = new Entities(unit, inlined, writer, files);
        var code = new CodeEntries(unit, entities, writer, files);
        describeUnit(unit);
        functions.forEach(code::function);
        describeGlobals(entities);
        for (Node node : units) {
            for (String list : List.of("enums", "retainedTypes", "imports")) {
                for (Node entity : Di.list(node, list)) {
                    entities.of(entity);
                }
            }
        }
        entities.complete();
        writer.write(sink, unit);
    }

    private void describeUnit(Die unit) {
        Node first = units.getFirst();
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
        for (Variable variable : module.variables()) {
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
        for (Node unit : units) {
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
        if (!isDefinedHere(variable)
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

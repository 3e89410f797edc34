package dev.rivet.compiler.debug;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.object.LineTable;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.core.elf.Elf;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.Variable;
import dev.rivet.ir.debug.Di;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Gathers a module's debug information while its code is written, and writes it at the end.
///
/// Each `!DICompileUnit` becomes a [CompilationUnit] with a line table of its own. Assembly text
/// has only one table, so there they all become one unit.
public final class ModuleDebug {
    private static final int OLDEST_VERSION = 4;
    private static final int NEWEST_VERSION = 5;
    private static final String LINES = ".Ldebug_line";

    private final IrModule module;
    private final Sink sink;
    private final UnitWriter writer;
    private final List<CompilationUnit> units = new ArrayList<>();
    private final Map<Node, CompilationUnit> byNode = new HashMap<>();

    /// @param nodes the module's [#units], at least one
    public ModuleDebug(IrModule module, List<Node> nodes, Sink sink) {
        this.module = module;
        this.sink = sink;
        int version =
                Math.clamp(module.intFlag("Dwarf Version", 0), OLDEST_VERSION, NEWEST_VERSION);
        writer = new UnitWriter(version, module.layout().pointerBits() / Byte.SIZE);
        if (nodes.size() > 1 && sink instanceof ObjectSink object) {
            for (Node node : new LinkedHashSet<>(nodes)) {
                String label = LINES + units.size();
                var lines = new Lines(label, sink, object.addLineTable(label));
                units.add(new CompilationUnit(List.of(node), writer, lines));
                byNode.put(node, units.getLast());
            }
        } else {
            units.add(new CompilationUnit(nodes, writer, new Lines(LINES, sink, null)));
        }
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
            if (byNode.isEmpty()) {
                // Or the code would seem to belong to the last line of the function before it.
                sink.location(
                        new LineTable.Position(units.getFirst().files.primary, 0, 0, 0, 0, 0));
            }
            return null;
        }
        CompilationUnit unit = byNode.getOrDefault(Di.node(subprogram, "unit"), units.getFirst());
        var debug =
                new FunctionDebug(
                        module,
                        sink,
                        unit,
                        new Listing(function, sources, sources.tags),
                        subprogram);
        unit.addFunction(subprogram, debug.scopes);
        return debug;
    }

    public void finish() {
        assignVariables();
        var entries = new ArrayList<Die>();
        for (CompilationUnit unit : units) {
            entries.add(unit.describe());
        }
        writer.write(sink, entries);
        if (byNode.isEmpty()) {
            // The assembler fills this section, from the rows that it was given.
            sink.section(SectionSpec.of(".debug_line", Elf.SHT_PROGBITS, 0));
            sink.label(LINES);
        }
    }

    /// Each goes to the unit that lists it, or else to the first.
    private void assignVariables() {
        var owners = new HashMap<Node, CompilationUnit>();
        for (Node node : byNode.isEmpty() ? List.<Node>of() : units(module)) {
            for (Node global : Di.list(node, "globals")) {
                owners.putIfAbsent(global, byNode.get(node));
            }
        }
        for (Variable variable : module.variables()) {
            owners.getOrDefault(variable.metadata().get("dbg"), units.getFirst())
                    .variables
                    .add(variable);
        }
    }
}

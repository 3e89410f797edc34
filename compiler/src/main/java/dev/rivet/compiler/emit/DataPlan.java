package dev.rivet.compiler.emit;

import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Global;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Merges small variables: lays them out side by side, so that code reaches them all from one base.
///
/// Each keeps its own symbol. A variable takes part if it is writable, is sure to be this module's,
/// and has no section of its own. A group lies in one section, within reach of a load's offset.
public final class DataPlan {
    private static final long MAX_VARIABLE_BYTES = 512;
    private static final long MAX_GROUP_BYTES = 2048;
    private static final long MAX_ALIGNMENT = 16;
    private static final Set<String> SHARED_SECTIONS = Set.of(".data", ".bss", ".sdata", ".sbss");

    /// A variable lies `offset` bytes after `anchor`, the first of its group.
    public record Place(Variable anchor, long offset) {}

    /// Variables that are written one after the other.
    static final class Group {
        final List<Variable> members = new ArrayList<>();
        long alignment = 1;
        private long bytes;
    }

    private final Map<Global, Place> places = new HashMap<>();
    private final List<Group> groups = new ArrayList<>();

    public DataPlan(ModuleTarget target) {
        if (target.options().level() == OptLevel.O0) {
            return;
        }
        var sections = new Sections(target);
        var open = new HashMap<String, Group>();
        DataLayout layout = target.module().layout();
        for (Variable variable : target.module().variables()) {
            String section =
                    isCandidate(variable, layout) ? sections.variable(variable).name() : "";
            if (!SHARED_SECTIONS.contains(section)) {
                continue;
            }
            long size = layout.size(variable.valueType());
            long alignment = DataEmitter.alignment(layout, variable);
            Group group = open.get(section);
            if (group == null
                    || DataLayout.alignUp(group.bytes, alignment) + size > MAX_GROUP_BYTES) {
                group = new Group();
                open.put(section, group);
                groups.add(group);
            }
            group.members.add(variable);
            group.alignment = Math.max(group.alignment, alignment);
            long offset = DataLayout.alignUp(group.bytes, alignment);
            places.put(variable, new Place(group.members.getFirst(), offset));
            group.bytes = offset + size;
        }
    }

    private static boolean isCandidate(Variable variable, DataLayout layout) {
        Global.Linkage linkage = variable.linkage();
        if (variable.isDeclaration()
                || variable.isConstant()
                || !variable.section().isEmpty()
                || !variable.attributes().isEmpty()) {
            return false;
        }
        long size = layout.size(variable.valueType());
        return (linkage.isLocal() || (linkage == Global.Linkage.EXTERNAL && variable.isDsoLocal()))
                && size > 0
                && size <= MAX_VARIABLE_BYTES
                && DataEmitter.alignment(layout, variable) <= MAX_ALIGNMENT;
    }

    /// Where `global` lies, if it was merged.
    public @Nullable Place place(Global global) {
        return places.get(global);
    }

    List<Group> groups() {
        return groups;
    }
}

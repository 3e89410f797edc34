package dev.rivet.compiler.optimize.module;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;

/// Removes the globals that nothing needs. The members of a comdat stay or go together.
public final class DeadGlobals {
    private DeadGlobals() {}

    public static void run(Program program) {
        References references = program.references();
        var groups = new HashMap<String, List<Global>>();
        var pending = new ArrayList<Global>();
        for (Global global : program.globals()) {
            Global.Comdat comdat = global.comdat();
            if (comdat != null) {
                groups.computeIfAbsent(comdat.name(), _ -> new ArrayList<>()).add(global);
            }
            if (isRoot(global, program)) {
                pending.add(global);
            }
        }
        var live = new HashSet<Global>();
        while (!pending.isEmpty()) {
            Global global = pending.removeLast();
            if (live.add(global)) {
                pending.addAll(references.namedBy(global));
                Global.Comdat comdat = global.comdat();
                List<Global> group = comdat == null ? null : groups.remove(comdat.name());
                pending.addAll(group == null ? List.of() : group);
            }
        }
        int before = program.globals().size();
        program.retain(live);
        if (program.globals().size() < before) {
            MetadataCleaner.forgetAllBut(live, program);
        }
    }

    /// Also drops the code that was only there to be inlined.
    public static void runLast(Program program) {
        for (Routine routine : program.routines()) {
            if (routine.function().linkage() == Linkage.AVAILABLE_EXTERNALLY) {
                program.declare(routine.function());
            }
        }
        run(program);
    }

    private static boolean isRoot(Global global, Program program) {
        boolean discardable =
                switch (global.linkage()) {
                    case PRIVATE, INTERNAL, LINKONCE, LINKONCE_ODR, AVAILABLE_EXTERNALLY -> true;
                    default -> global.isDeclaration();
                };
        String assembly = program.module().header().assembly();
        return !discardable || (!assembly.isEmpty() && assembly.contains(global.name()));
    }
}

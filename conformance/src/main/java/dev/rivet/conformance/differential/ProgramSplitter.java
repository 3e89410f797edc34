package dev.rivet.conformance.differential;

import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.link.ModuleLinker;
import dev.rivet.ir.link.Role;
import dev.rivet.ir.link.Summary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/// Deals a program out over several modules, so that link-time optimisation has something to merge
/// and to import.
///
/// Functions go round the modules in turn, and a variable goes with the first function that names
/// it. A local stays local if only its own module names it.
final class ProgramSplitter {
    private static final int PARTS = 3;
    private static final int UNPLACED = -1;

    private final IrModule module;
    private final List<Summary.Entry> entries;

    /// For each global, the part that defines it.
    private final int[] homes;

    /// The globals that another part names.
    private final BitSet shared = new BitSet();

    private ProgramSplitter(IrModule module) {
        this.module = module;
        entries = Summary.of(module).entries();
        homes = new int[entries.size()];
    }

    /// A module with assembly stays whole, as that may name any of its locals.
    static List<IrModule> split(IrModule module) {
        if (!module.header().assembly().isEmpty()) {
            return List.of(module);
        }
        var splitter = new ProgramSplitter(module);
        splitter.place();
        var parts = new ArrayList<IrModule>();
        for (int part = 0; part < PARTS; part++) {
            parts.add(splitter.part(part));
        }
        return parts;
    }

    private void place() {
        Arrays.fill(homes, UNPLACED);
        pinToFirstPart();
        int turn = 0;
        for (int k = 0; k < homes.length; k++) {
            if (homes[k] == UNPLACED && module.globals().get(k) instanceof Function) {
                homes[k] = turn++ % PARTS;
            }
        }
        for (int k = 0; k < homes.length; k++) {
            for (int named : entries.get(k).references()) {
                homes[named] = homes[named] == UNPLACED ? homes[k] : homes[named];
            }
        }
        Arrays.setAll(homes, k -> Math.max(0, homes[k]));
        for (int k = 0; k < homes.length; k++) {
            for (int named : entries.get(k).references()) {
                shared.set(named, shared.get(named) || homes[named] != homes[k]);
            }
        }
    }

    /// An alias needs its target, a comdat its members, and a label's address its function.
    private void pinToFirstPart() {
        for (int k = 0; k < homes.length; k++) {
            Global global = module.globals().get(k);
            Summary.Entry entry = entries.get(k);
            boolean hasLabels = global instanceof Function function && hasLabels(function);
            if (entry.kind() != Summary.Kind.ORDINARY || global.comdat() != null || hasLabels) {
                homes[k] = 0;
            }
            for (int named : entry.references()) {
                if (entry.kind() == Summary.Kind.ALIAS) {
                    homes[named] = 0;
                } else if (module.globals().get(named) instanceof Function f && hasLabels(f)) {
                    homes[k] = 0;
                }
            }
        }
    }

    private static boolean hasLabels(Function function) {
        return !function.isDeclaration()
                && IntStream.range(0, function.body().blockCount())
                        .anyMatch(function.body()::isAddressTaken);
    }

    private IrModule part(int part) {
        var roles = new ArrayList<Role>();
        for (int k = 0; k < homes.length; k++) {
            Global global = module.globals().get(k);
            if (homes[k] != part
                    || global.isDeclaration()
                    || global.linkage() == Linkage.AVAILABLE_EXTERNALLY) {
                roles.add(Role.OMITTED);
            } else {
                roles.add(
                        global.linkage().isLocal() && !shared.get(k)
                                ? Role.INTERNAL
                                : Role.EXPORTED);
            }
        }
        return ModuleLinker.link(
                module.source().name() + "." + part,
                List.of(new ModuleLinker.Part(module, roles, "shared", true)));
    }
}

package dev.rivet.ir.interpreter;

import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Modules with their symbols resolved as a static linker would. It is immutable, so a library may
/// be shared between threads and programs.
public final class Program {
    /// A library with nothing in it.
    public static final Program EMPTY = new Program(List.of(), null);

    final List<IrModule> modules;
    private final @Nullable Program library;
    private final Map<String, Global> definitions = new HashMap<>();
    private final Map<Global, IrModule> owners = new HashMap<>();

    /// @param library has the definitions that `modules` lack
    public Program(List<IrModule> modules, @Nullable Program library) {
        this.modules = List.copyOf(modules);
        this.library = library;
        for (IrModule module : modules) {
            for (Global global : module.globals()) {
                owners.put(global, module);
                if (!global.isDeclaration() && !global.linkage().isLocal()) {
                    definitions.merge(
                            global.symbol(),
                            global,
                            (first, second) -> rank(second) > rank(first) ? second : first);
                }
            }
        }
    }

    private static int rank(Global global) {
        return switch (global.linkage()) {
            case AVAILABLE_EXTERNALLY -> 0;
            case EXTERNAL -> 3;
            case COMMON -> 2;
            default -> 1;
        };
    }

    @Nullable Global definition(String symbol) {
        Global own = definitions.get(symbol);
        return own != null || library == null ? own : library.definition(symbol);
    }

    /// What a use of `global` means; itself if nothing defines it.
    Global resolve(Global global) {
        Global definition = global.linkage().isLocal() ? null : definition(global.symbol());
        return definition == null ? global : definition;
    }

    /// The module that has `global`, unless that is in the library.
    @Nullable IrModule ownModule(Global global) {
        return owners.get(global);
    }

    /// The module that has `global`, which may be in the library.
    public IrModule moduleOf(Global global) {
        IrModule own = owners.get(global);
        if (own == null && library == null) {
            throw new IllegalArgumentException(global + " is not in this program");
        }
        return own != null ? own : Objects.requireNonNull(library).moduleOf(global);
    }
}

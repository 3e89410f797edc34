package dev.rivet.compiler.optimize.module;

import dev.rivet.compiler.optimize.calls.EffectAttributes;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A module that is being optimised: its globals, and a [Routine] for each definition.
public final class Program {
    private final IrModule module;
    private final boolean interposes;
    private final List<Global> globals;
    private final Map<Function, Routine> routines = new LinkedHashMap<>();
    private final Set<Global> unexposed = new HashSet<>();
    private @Nullable References references;

    public Program(ModuleTarget target) {
        module = target.module();
        interposes = module.intFlag("SemanticInterposition", 0) != 0;
        globals = new ArrayList<>(module.globals());
        for (Function function : module.functions()) {
            if (!function.isDeclaration()) {
                var routine =
                        new Routine(
                                module,
                                function.body(),
                                target.subtarget(function),
                                target.options().hosted());
                BlockOrder.removeUnreachable(routine.body());
                routines.put(function, routine);
            }
        }
    }

    public IrModule module() {
        return module;
    }

    List<Global> globals() {
        return globals;
    }

    public List<Routine> routines() {
        return List.copyOf(routines.values());
    }

    public @Nullable Routine routine(Function function) {
        return routines.get(function);
    }

    boolean isOptimized(Function function) {
        Routine routine = routines.get(function);
        return routine != null && routine.isOptimized();
    }

    /// It may list uses that have gone since, but lacks none.
    public References references() {
        references = references == null ? new References(this) : references;
        return references;
    }

    /// A global has gained a use.
    void forgetReferences() {
        references = null;
    }

    void retain(Set<Global> live) {
        references().retain(live);
        globals.retainAll(live);
        routines.keySet().retainAll(live);
    }

    /// Keeps only the declaration of a definition that another module has too.
    void declare(Function function) {
        forgetReferences();
        routines.remove(function);
        function.setBody(null);
        function.setPersonality(null);
        function.setMetadata(Attachments.NONE);
        function.setLinkage(Linkage.EXTERNAL);
    }

    /// Whether a call of `function` behaves as its code here does.
    public boolean isDefinitive(Function function) {
        return Pointers.isDefinitive(function) && (!interposes || function.isDsoLocal());
    }

    /// Whether a call runs this very code. Another module's copy of an inline function may have
    /// been optimised otherwise, and so do what this one has been spared.
    public boolean isExact(Function function) {
        Linkage linkage = function.linkage();
        return isDefinitive(function) && (linkage.isLocal() || linkage == Linkage.EXTERNAL);
    }

    /// The variables whose address is only used to load and store.
    public Set<Global> unexposed() {
        return unexposed;
    }

    /// Takes in what passes on single functions have made.
    public void collect() {
        forgetReferences();
        for (Routine routine : routines.values()) {
            routine.function().setBody(routine.body());
            globals.addAll(routine.tables());
            routine.tables().clear();
        }
    }

    /// The module, with what was inferred as attributes, and with its debug records.
    public IrModule finish() {
        for (Routine routine : routines.values()) {
            Body body = routine.finish();
            if (isExact(routine.function())) {
                routine.setSignature(
                        EffectAttributes.annotate(body.signature(), routine.effects()),
                        body.parameters());
            }
        }
        return new IrModule(module.source(), module.header(), globals, module.namedMetadata());
    }
}

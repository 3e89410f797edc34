package dev.rivet.compiler.optimize;

import dev.rivet.compiler.optimize.module.Program;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.ir.IrModule;
import java.util.ArrayList;
import java.util.List;

/// Optimises a module. Each method *takes the module over*: it changes its functions and globals,
/// so only the result may be used afterwards. The target, the level, the number of threads and what
/// to show come from the options, and the result does not depend on the threads.
public final class Optimizer {
    private Optimizer() {}

    /// Runs the passes of the options' level, unless the module has been through an optimiser
    /// already.
    public static IrModule optimize(IrModule module, CompileOptions options) {

        boolean optimizes = options.level() != OptLevel.O0 && Survey.needsOptimizing(module);
        if (optimizes) {
            return run(module, options, Passes.of(options.level()));
        }
        return Survey.mustInline(module, options.level())
                ? run(module, options, Passes.of(OptLevel.O0))
                : module;
    }

    /// Runs the passes of the level on a module into which others were merged, whatever its parts
    /// have been through.
    public static IrModule optimizeMerged(IrModule module, CompileOptions options) {
        return run(module, options, Passes.of(options.level()));
    }

    /// Runs the passes with these names, in this order.
    ///
    /// @throws RivetException if a name is unknown
    public static IrModule run(IrModule module, CompileOptions options, List<String> names) {
        var passes = new ArrayList<Passes.Pass>();
        for (String name : names) {
            passes.add(Passes.named(name));
        }
        var program = new Program(new ModuleTarget(module, options));
        var watcher = new Watcher(options.passes());
        var stage = new ArrayList<Passes.OnFunction>();
        for (int i = 0; i <= passes.size(); i++) {
            Passes.Pass pass = i < passes.size() ? passes.get(i) : null;
            if (pass instanceof Passes.OnFunction onFunction) {
                stage.add(onFunction);
            } else if (!stage.isEmpty()) {
                new Stage(program, List.copyOf(stage), watcher).run(options.threads());
                stage.clear();
            }
            if (pass instanceof Passes.OnModule onModule) {
                watcher.run(onModule, program);
            }
        }
        watcher.reportTimes();
        return program.finish();
    }
}

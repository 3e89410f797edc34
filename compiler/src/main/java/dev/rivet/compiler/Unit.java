package dev.rivet.compiler;

import dev.rivet.compiler.legalize.Legalizer;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MachineVerifier;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.compiler.mir.ValueTags;
import dev.rivet.compiler.mir.text.MachinePrinter;
import dev.rivet.compiler.prepare.Instrumentation;
import dev.rivet.compiler.prepare.StackProtector;
import dev.rivet.compiler.regalloc.Allocator;
import dev.rivet.compiler.select.Places;
import dev.rivet.compiler.select.Selector;
import dev.rivet.compiler.ssa.BaseSharer;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.compiler.vector.Vectors;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.text.IrPrinter;
import dev.rivet.ir.verify.Verifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// One function on its way through the passes: first as SSA, then as machine IR.
public final class Unit {
    final Function source;
    final Subtarget subtarget;
    final Tuning tuning;

    /// What the passes show of their work on this function.
    final StringBuilder log = new StringBuilder();

    private final ModuleJob job;
    private final int index;
    private Places places = Places.UNKNOWN;
    private @Nullable Body body;
    private @Nullable MachineFunction machine;

    Unit(ModuleJob job, Function source, int index, @Nullable MachineFunction machine) {
        this.machine = machine;
        this.job = job;
        this.source = source;
        this.index = index;
        this.subtarget = machine == null ? job.target.subtarget(source) : machine.subtarget;
        this.tuning = machine == null ? subtarget.tuning() : job.target.tuning(source);
    }

    /// Its position among the module's definitions.
    int index() {
        return index;
    }

    ModuleJob job() {
        return job;
    }

    /// The function's own copy of its SSA form.
    Body body() {
        if (body == null) {
            body = source.body().copy();
        }
        return body;
    }

    MachineFunction machine() {
        return Objects.requireNonNull(machine);
    }

    boolean isSelected() {
        return machine != null;
    }

    void instrument() {
        Instrumentation.run(body(), job.target.module());
        StackProtector.run(body(), job.target.module());
    }

    void findAliases() {
        if (tuning.model() != null && !subtarget.optSize()) {
            places = Places.find(body());
        }
    }

    void lowerVectors() {
        Vectors.lower(body(), job.target.module(), subtarget);
    }

    void legalize() {
        Legalizer.run(body(), job.target.module(), subtarget);
    }

    void shareBases() {
        BaseSharer.run(body(), subtarget, job.data);
    }

    void select() {
        machine = new MachineFunction(source.symbol(), index, subtarget);
        machine.origin = () -> job.target.module().locate(source.position());
        boolean traced = job.target.options().passes().traceSelection();

        Selector.run(
                job.target, body(), machine, job.rules(subtarget), places, traced ? log : null);
        places = Places.UNKNOWN;
        body = null;
    }

    void allocate() {
        SourceMap sources = machine().sources;
        if (sources != null && source.metadata().get("dbg") != null) {
            sources.tags = new ValueTags(machine(), sources);
        }
        if (job.target.options().passes().verify()) {
            Allocator.runChecked(machine());
        } else {
            Allocator.run(machine());
        }
    }

    void verify() {
        if (machine == null) {
            Verifier.verify(job.target.module(), body());
        } else {
            MachineVerifier.verify(machine);
        }
    }

    /// The function as it is now.
    String print() {
        return machine == null ? IrPrinter.print(body()) : MachinePrinter.print(machine);
    }
}

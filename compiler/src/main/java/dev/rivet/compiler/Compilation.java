package dev.rivet.compiler;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.TextSink;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.compiler.emit.DataPlan;
import dev.rivet.compiler.emit.ModuleEmitter;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.text.IrPrinter;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A module, and the stretch of the [Pipeline] that it is to go through. [Compiler] has the usual
/// cases.
public final class Compilation {
    private final ModuleTarget target;
    private final DataPlan data;
    private final @Nullable MachineText resumed;
    private final int first;

    private Compilation(ModuleTarget target, @Nullable MachineText resumed, int first) {
        this.target = target;
        this.data = new DataPlan(target);
        this.resumed = resumed;
        this.first = first;
    }

    /// @param first the position of a pass; the functions must be in the form that it takes
    public static Compilation of(IrModule module, CompileOptions options, int first) {
        return new Compilation(new ModuleTarget(module, options), null, first);
    }

    /// Goes on from machine IR that [#print] wrote.
    public static Compilation resume(SourceFile source, CompileOptions options, int first) {
        if (first <= Pipeline.indexOf(Pipeline.SELECT)) {
            throw new RivetException(
                    Location.NONE,
                    "only machine IR can be read back",
                    "start after the pass 'select', or a later one");
        }
        MachineText text = MachineText.read(source, options);
        return new Compilation(
                new ModuleTarget(text.module(), text.complete(options)), text, first);
    }

    /// The functions as they are before the pass at position `end`.
    public String print(int end) {
        var text = new StringBuilder();
        if (resumed != null) {
            text.append(resumed.ir());
        } else if (end > Pipeline.indexOf(Pipeline.SELECT)) {
            text.append(IrPrinter.print(target.module())).append(MachineText.SEPARATOR);
        }
        run(end, unit -> text.append(unit.print()));
        return text.toString();
    }

    /// The module as assembly text.
    public String assembly() {
        var sink = new TextSink(target.target(), true);
        emit(sink);
        return sink.text();
    }

    /// The module as a relocatable object.
    public ObjectFile object() {
        var options =
                new AssemblerOptions(
                        target.target().isa(),
                        target.target().abi(),
                        true,
                        target.isPic(),
                        List.of(),
                        target.options().includes());
        ObjectSink sink = Assembler.objectSink(target.module().source().name(), options);
        emit(sink);
        return sink.finish();
    }

    private void emit(Sink sink) {
        var emitter = new ModuleEmitter(target, data, sink);
        run(Pipeline.PASSES.size(), unit -> emitter.function(unit.source, unit.machine()));
        emitter.finish();
    }

    private void run(int end, Consumer<Unit> receiver) {
        PassOptions passes = target.options().passes();
        var runner = new PassRunner(passes, first, end);
        new ModuleJob(target, data, runner, resumed == null ? null : resumed.functions())
                .run(receiver);
        if (passes.time()) {
            passes.log().accept(runner.timeReport());
        }
    }
}

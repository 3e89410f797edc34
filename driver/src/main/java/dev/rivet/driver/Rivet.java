package dev.rivet.driver;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Target;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.libc.LinkPlan;
import dev.rivet.driver.libc.Program;
import dev.rivet.driver.lto.Lto;
import dev.rivet.driver.lto.ModuleCompiler;
import dev.rivet.ir.IrModule;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.Linker;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.host.Streams;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/// Compiles, links and runs programs in memory.
///
/// Any number of threads may share one instance. It reads each C library once, so keep it for as
/// long as there is work. Interrupting a thread cancels its job.
public final class Rivet {
    /// How much of each stream [#run(Executable, RunOptions, byte[])] keeps.
    public static final int DEFAULT_OUTPUT_LIMIT = 256 << 20;

    private final Libraries libraries = new Libraries();
    private final Consumer<Diagnostic> warnings;
    private final Consumer<Path> reads;

    /// An instance that drops warnings.
    public Rivet() {
        this(_ -> {});
    }

    /// `warnings` hears of each warning, on the thread that met it.
    public Rivet(Consumer<Diagnostic> warnings) {
        this(warnings, _ -> {});
    }

    /// `reads` hears likewise of each header, library and other file that the inputs lead to.
    public Rivet(Consumer<Diagnostic> warnings, Consumer<Path> reads) {
        this.warnings = warnings;
        this.reads = reads;
    }

    /// Builds a program with [BuildOptions#DEFAULT].
    public Executable build(Input... inputs) {
        return build(List.of(inputs), BuildOptions.DEFAULT);
    }

    /// Compiles and assembles the inputs, and links them with a C library. An executable that
    /// stands alone is returned as it is.
    ///
    /// @throws RivetException with the diagnostics, if the input is bad
    public Executable build(List<Input> inputs, BuildOptions options) {
        Input first = inputs.getFirst();
        if (inputs.size() == 1 && first.kind() == Input.Kind.EXECUTABLE) {
            return Executable.read(first.name(), first.bytes());
        }
        return link(inputs, options).executable();
    }

    /// As [#build], with all that the linker can tell of its work.
    public LinkResult link(List<Input> inputs, BuildOptions options) {
        LinkPlan plan = plan(inputs, options);
        try {
            LinkResult result = Linker.link(plan.inputs(), plan.options());
            result.warnings().forEach(warnings);
            return result;
        } catch (RivetException e) {
            throw libraries.withHints(e, options.libc(), plan.target());
        }
    }

    /// Does all of [#build] but the link, and what link-time optimisation leaves to that.
    public LinkPlan plan(List<Input> inputs, BuildOptions options) {
        BuildOptions targeted = prepare(options, inputs);
        var compiler =
                new ModuleCompiler(
                        targeted.compile(),
                        options.lto(),
                        options.lto() != Lto.NONE,
                        options.cache());
        ObjectFile[] made = objectsFor(inputs, targeted, compiler);
        var objects = new ArrayList<ObjectFile>();
        var files = new ArrayList<LinkInput>();
        for (int k = 0; k < made.length; k++) {
            if (made[k] == null) {
                files.add(LinkInput.of(Archive.read(inputs.get(k).name(), inputs.get(k).bytes())));
            } else {
                objects.add(made[k]);
                files.add(LinkInput.of(made[k]));
            }
        }
        if (objects.isEmpty()) {
            throw new RivetException(
                    Location.of(inputs.getFirst().name()), "a program needs more than archives");
        }
        files.addAll(options.libraries());
        Archive shim = RustShim.of(new Program(files, objects));
        if (shim != null) {
            files.add(LinkInput.of(shim));
        }
        LinkOptions link =
                options.link()
                        .with(LinkOptions.OUTPUT_NAME, inputs.getFirst().name())
                        .with(LinkOptions.READ_LISTENER, reads)
                        .with(LinkOptions.CODE_GENERATOR, Optional.of(compiler));
        return libraries.get(options.libc()).plan(new Program(files, objects), link);
    }

    /// The object for one input.
    public ObjectFile compile(Input input, BuildOptions options) {
        BuildOptions targeted = prepare(options, List.of(input));
        var compiler = new ModuleCompiler(targeted.compile(), Lto.NONE, false, options.cache());
        Input source = preprocess(input, targeted);
        return source.kind() == Input.Kind.IR
                ? compiler.compileEach(List.of(source.source())).getFirst()
                : objectFor(source, targeted, compiler);
    }

    /// An archive's element is null.
    private ObjectFile[] objectsFor(
            List<Input> inputs, BuildOptions targeted, ModuleCompiler compiler) {
        var made = new ObjectFile[inputs.size()];
        var modules = new SourceFile[made.length];
        Parallel.forEach(
                made.length,
                targeted.compile().threads(),
                () ->
                        k -> {
                            Input source = preprocess(inputs.get(k), targeted);
                            if (source.kind() == Input.Kind.IR && targeted.lto() == Lto.NONE) {
                                modules[k] = source.source();
                            } else if (source.kind() != Input.Kind.ARCHIVE) {
                                made[k] = objectFor(source, targeted, compiler);
                            }
                        });
        var sources = new ArrayList<>(Arrays.asList(modules));
        sources.removeIf(Objects::isNull);
        Iterator<ObjectFile> compiled = compiler.compileEach(sources).iterator();
        for (int k = 0; k < made.length; k++) {
            if (modules[k] != null) {
                made[k] = compiled.next();
            }
        }
        return made;
    }

    /// IR gives only a stand-in, for link-time optimisation.
    private static ObjectFile objectFor(
            Input source, BuildOptions targeted, ModuleCompiler compiler) {
        return switch (source.kind()) {
            case IR -> compiler.standIn(source.name(), source.bytes());
            case ASSEMBLY -> Assembler.assemble(source.source(), assemblerOptions(targeted));
            case OBJECT -> ObjectFile.read(source.name(), source.bytes());
            case CLANG, ARCHIVE, EXECUTABLE ->
                    throw new RivetException(
                            Location.of(source.name()),
                            "this file is linked already, so it cannot be combined with others",
                            "put a program's arguments right after it, or after '--'");
        };
    }

    /// Turns C and C++ into IR, and a `.S` file into plain assembly. Other input stays as it is.
    public Input preprocess(Input input, BuildOptions options) {
        if (input.kind() != Input.Kind.CLANG) {
            return input;
        }
        BuildOptions targeted = prepare(options, List.of(input));
        Target target = Targets.complete(targeted.compile().target());
        return Clang.translate(input, target, targeted, libraries.get(options.libc()), warnings);
    }

    /// With the target that the inputs name, and with this instance's listener.
    private BuildOptions prepare(BuildOptions options, List<Input> inputs) {
        CompileOptions compile = Targets.withHeaders(options, inputs).compile();
        return options.withCompile(
                compile.toBuilder()
                        .includes(compile.includes().withListener(reads))
                        .hosted(compile.hosted() && options.libc() != Libc.NONE)
                        .build());
    }

    /// Whether the input is well formed, but no build of it can have the target that the options
    /// ask for.
    public boolean contradicts(Input input, BuildOptions options) {
        IrModule module;
        try {
            module =
                    input.kind() == Input.Kind.IR
                            ? Compiler.read(input.source(), options.compile())
                            : null;
        } catch (RivetException e) {
            return false;
        }
        try {
            Target target =
                    module == null
                            ? Targets.complete(options.compile().target())
                            : new ModuleTarget(module, options.compile()).target();
            return options.libc() != Libc.NONE
                    && !libraries.get(options.libc()).defines("exit", target);
        } catch (RivetException e) {
            return true;
        }
    }

    /// Runs a program with no input and no access to the host.
    public Execution run(Executable program) {
        return run(program, RunOptions.builder().name(program.name()).build(), new byte[0]);
    }

    /// Runs a program on this standard input, and keeps what it writes. To use streams of your own,
    /// call [Simulator#run].
    public Execution run(Executable program, RunOptions options, byte[] input) {
        return run(program, options, input, DEFAULT_OUTPUT_LIMIT);
    }

    /// A program that writes more than `outputLimit` bytes to a stream meets a broken pipe.
    public Execution run(Executable program, RunOptions options, byte[] input, int outputLimit) {
        var output = new Capture(outputLimit);
        var errors = new Capture(outputLimit);
        var streams = new Streams(new ByteArrayInputStream(input), output, errors);
        RunResult result = Simulator.run(program, options.toBuilder().streams(streams).build());
        return new Execution(result, output.bytes(), errors.bytes());
    }

    private static AssemblerOptions assemblerOptions(BuildOptions options) {
        CompileOptions compile = options.compile();
        TargetChoice target = compile.target();
        boolean relax = !target.features().contains("-relax");
        boolean pic =
                compile.relocationModel() != null
                        && compile.relocationModel() != RelocationModel.STATIC;
        return new AssemblerOptions(
                target.namedIsa(),
                target.abi(),
                relax,
                pic,
                List.of(),
                compile.includes(),
                compile.inputLines(),
                AssemblerOptions.DEFAULT_DWARF_VERSION,
                Map.of(),
                false,
                AssemblerOptions.Format.DEFAULT);
    }
}

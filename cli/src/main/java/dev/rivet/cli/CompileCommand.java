package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.ClangFlags;
import dev.rivet.cli.flags.CodegenFlags;
import dev.rivet.cli.flags.LlvmSpelling;
import dev.rivet.cli.flags.PassFlags;
import dev.rivet.compiler.Compilation;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Input;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet compile`: llc's job, on one file or many.
final class CompileCommand extends Command {

    private enum FileType {
        OBJ,
        ASM,
        NULL
    }

    private final Supplier<List<String>> files =
            options.operands(
                    "FILE",
                    "1..*",
                    "LLVM IR as text or bitcode, C or C++; or - for standard input.");
    private final Supplier<Optional<String>> output =
            options.text(
                    "-o",
                    "FILE",
                    "The output, or - for standard output (default: beside the input).");
    private final Supplier<Optional<Path>> folder =
            options.path("--out-dir", "DIR", "Write DIR/NAME.o for each NAME.ll.");
    private final Supplier<Boolean> assembly =
            options.flag("-S", "Write assembly, as -filetype=asm does.");
    private final Supplier<Optional<FileType>> fileType =
            options.choice("-filetype", FileType.values(), "What to write (default: obj).");
    private final Supplier<Optional<Long>> threads = CodegenFlags.threads(options);
    private final CodegenFlags codegen = new CodegenFlags(options);
    private final ClangFlags clang = new ClangFlags(options);
    private final PassFlags passes = new PassFlags(options);

    CompileCommand() {
        options.examples(
                "rivet compile hello.ll -o hello.o",
                "rivet compile -S -Oz -march=rv32imac hello.ll -o -",
                "rivet compile src/*.ll --out-dir build");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        return LlvmSpelling.respell(arguments, options);
    }

    @Override
    int run(Console console) {
        List<String> inputs = files.get();
        List<String> outputs = outputNames(inputs);
        console.protect(inputs);
        CompileOptions.Builder builder =
                codegen.builder().passes(passes.passOptions(console)).includes(console.includes());
        threads.get().ifPresent(count -> builder.threads(count.intValue()));
        CompileOptions chosen = builder.build();
        for (String feature : chosen.target().unknownFeatures()) {
            console.report(
                    List.of(
                            Diagnostic.warning(
                                    Location.NONE,
                                    "ignoring the unknown feature '" + feature + "'")));
        }
        new FileBatch(inputs, chosen.threads())
                .run(
                        (file, share) ->
                                compile(
                                        inputs.get(file),
                                        console.output(outputs.get(file), List.of()),
                                        chosen.toBuilder().threads(share).build(),
                                        console),
                        console);
        return 0;
    }

    private void compile(String input, Output destination, CompileOptions chosen, Console console) {
        SourceFile source = source(input, chosen, console);
        Compilation compilation =
                passes.startsLate()
                        ? Compilation.resume(source, chosen, passes.first())
                        : Compilation.of(Compiler.read(source, chosen), chosen, 0);
        byte[] bytes =
                passes.stopsEarly()
                        ? compilation.print(passes.end()).getBytes(UTF_8)
                        : type() == FileType.ASM
                                ? compilation.assembly().getBytes(UTF_8)
                                : compilation.object().bytes();
        if (type() != FileType.NULL) {
            destination.write(bytes);
        }
    }

    /// C and C++ go through clang first.
    private SourceFile source(String input, CompileOptions chosen, Console console) {
        if (!Input.kindOf(input, new byte[0]).equals(Optional.of(Input.Kind.CLANG))) {
            return console.source(input);
        }
        var build =
                new BuildOptions(
                        chosen, clang.libc(), LinkOptions.DEFAULT, List.of(), clang.flags());
        return console.rivet().preprocess(Input.of(input, console.read(input)), build).source();
    }

    private FileType type() {
        return fileType.get().orElse(assembly.get() ? FileType.ASM : FileType.OBJ);
    }

    private List<String> outputNames(List<String> inputs) {
        if (output.get().isPresent()) {
            if (inputs.size() > 1 || folder.get().isPresent()) {
                throw new RivetException(
                        Location.NONE,
                        "-o names the output of one file, without --out-dir",
                        "for several files, give only --out-dir DIR");
            }
            return List.of(output.get().get());
        }
        String suffix = passes.stopsEarly() ? ".mir" : type() == FileType.ASM ? ".s" : ".o";
        return OutputNames.of(inputs, suffix, folder.get().orElse(null));
    }
}

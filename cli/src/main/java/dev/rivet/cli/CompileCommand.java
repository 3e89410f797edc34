package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.console.Progress;
import dev.rivet.cli.flags.ClangFlags;
import dev.rivet.cli.flags.CodegenFlags;
import dev.rivet.cli.flags.Options;
import dev.rivet.cli.flags.PassFlags;
import dev.rivet.compiler.Compilation;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Input;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet compile`: llc's job, on one file or many.
final class CompileCommand extends Command {

    /// A file gets this many times its share of the threads, so that a large one does not end last.
    private static final int SPARE_FACTOR = 2;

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
        return respell(arguments, options);
    }

    /// LLVM's tools take each of their options with one dash or two.
    static List<String> respell(List<String> arguments, Options options) {
        var words = new ArrayList<String>();
        for (String word : arguments) {
            boolean doubled =
                    word.length() > 2
                            && word.startsWith("--")
                            && !options.spec().optionsMap().containsKey(word.split("=", -1)[0]);
            words.add(PassFlags.expand(CodegenFlags.expand(doubled ? word.substring(1) : word)));
        }
        return words;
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
        // A bad file stops no other.
        var errors = new RivetException[inputs.size()];
        var sizes = new long[inputs.size()];
        long total = 0;
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.max(1, Path.of(inputs.get(i)).toFile().length());
            total += sizes[i];
        }
        double threadsPerByte = (double) SPARE_FACTOR * chosen.threads() / total;
        int[] order = largestFirst(sizes);
        var progress = new Progress(console, inputs.size());
        Parallel.forEach(
                order.length,
                chosen.threads(),
                () ->
                        turn -> {
                            int i = order[turn];
                            int share =
                                    Math.clamp(
                                            Math.round(threadsPerByte * sizes[i]),
                                            1,
                                            chosen.threads());
                            try {
                                compile(
                                        inputs.get(i),
                                        console.output(outputs.get(i), List.of()),
                                        chosen.toBuilder().threads(share).build(),
                                        console);
                            } catch (RivetException error) {
                                errors[i] = error;
                            }
                            progress.step();
                        });

        return report(errors);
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

    private static int report(RivetException[] errors) {
        var failed = new ArrayList<RivetException>();
        var diagnostics = new LinkedHashSet<Diagnostic>();
        for (RivetException error : errors) {
            if (error != null) {
                failed.add(error);
                diagnostics.addAll(error.diagnostics());
            }
        }
        if (failed.isEmpty()) {
            return 0;
        }
        throw failed.size() == 1 ? failed.getFirst() : new RivetException(List.copyOf(diagnostics));
    }

    private FileType type() {
        return fileType.get().orElse(assembly.get() ? FileType.ASM : FileType.OBJ);
    }

    /// So that no thread is left with a large file at the end.
    private static int[] largestFirst(long[] sizes) {
        var positions = new ArrayList<Integer>();
        for (int i = 0; i < sizes.length; i++) {

            positions.add(i);
        }
        positions.sort((a, b) -> Long.compare(sizes[b], sizes[a]));
        var order = new int[sizes.length];
        Arrays.setAll(order, positions::get);
        return order;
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

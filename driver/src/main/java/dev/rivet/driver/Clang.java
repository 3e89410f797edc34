package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.ReadPolicy;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.cache.Memo;
import dev.rivet.driver.libc.CLibrary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.ArrayUtils;

/// Asks a clang on `PATH` for the IR of C or C++, or for a preprocessed `.S` file. It generates no
/// code.
final class Clang {
    private Clang() {}

    static Input translate(
            Input input,
            Target target,
            BuildOptions options,
            CLibrary library,
            Consumer<Diagnostic> warnings) {
        Tool clang =
                Tool.find("clang", "for " + input.name() + "; rivet itself reads .ll and .s files");
        boolean assembly = input.name().endsWith(".S");
        List<String> flags = flags(input, target, options, library);

        ReadPolicy policy = options.compile().includes();
        ClangCache.Runner runner =
                (mode, reads) -> {
                    var arguments = new ArrayList<>(flags);
                    arguments.addAll(mode);
                    return ClangIncludes.watch(
                            policy.withListener(policy.listener().andThen(reads)),
                            input.name(),
                            arguments,
                            words -> run(clang, words, input));
                };
        List<String> mode = assembly ? List.of("-E") : List.of("-S", "-emit-llvm");
        var memo = new Memo(options.compile(), options.cache());
        Tool.Outcome outcome =
                memo.isOn() && !assembly && ClangCache.suits(options.clangFlags())
                        ? ClangCache.run(memo, input, runner, mode)
                        : runner.run(mode, _ -> {});
        List<Diagnostic> messages = ClangMessages.parse(outcome.errors(), input);
        if (outcome.status() != 0) {
            String failure = "clang failed with status " + outcome.status();
            throw messages.isEmpty()
                    ? new RivetException(
                            Location.of(input.name()), failure, outcome.errors().strip())
                    : new RivetException(messages);
        }
        messages.forEach(warnings);
        return assembly
                ? new Input(input.name(), Input.Kind.ASSEMBLY, outcome.output())
                : new Input(input.name() + " (as IR)", Input.Kind.IR, outcome.output());
    }

    private static List<String> flags(
            Input input, Target target, BuildOptions options, CLibrary library) {
        CompileOptions compile = options.compile();
        var flags = new ArrayList<>(library.clangFlags(target));
        flags.addAll(
                List.of(
                        // clang wants more flags for a draft, and P does not change the IR.
                        "-march=" + target.isa().without(Extension.P),
                        "-mabi=" + target.abi(),
                        compile.level().toString()));
        RelocationModel model = compile.relocationModel();
        flags.add(
                model == RelocationModel.PIC
                        ? "-fPIC"
                        : model == RelocationModel.PIE ? "-fPIE" : "-fno-pie");
        flags.add("-iquote" + Path.of(input.name()).toAbsolutePath().getParent());
        flags.addAll(
                List.of(
                        "-fno-color-diagnostics",
                        "-fno-caret-diagnostics",
                        "-fno-crash-diagnostics"));
        flags.addAll(options.clangFlags());
        String language =
                input.name().endsWith(".S")
                        ? "assembler-with-cpp"
                        : input.name().endsWith(".c") ? "c" : "c++";
        flags.addAll(List.of("-x", language, "-", "-o", "-"));
        return flags;
    }

    /// The source goes through a pipe, with a marker that gives it back its name.
    private static Tool.Outcome run(Tool clang, List<String> arguments, Input input) {
        String name = input.name().replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n");
        byte[] marker = ("#line 1 \"" + name + "\"\n").getBytes(UTF_8);
        return clang.run(arguments, ArrayUtils.addAll(marker, input.source().bytes()));
    }
}

package dev.rivet.conformance.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.PassOptions.Gate;
import dev.rivet.conformance.explain.Explanation.Source;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.lto.Lto;
import dev.rivet.ir.text.IrPrinter;
import dev.rivet.linker.LinkResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/// A build whose line tables point into its inputs, and whose passes can be watched. Neither
/// changes the code.
final class TracedBuild {
    /// Stands for a source's number where link-time optimisation compiles several as one.
    static final int MERGED = -1;

    /// @param shown the file as the page shows it
    /// @param compiled the same, once clang has been through it
    private record Part(Input shown, Input compiled) {
        /// C brings its lines as debug information; other text is its own source.
        boolean isOwnSource() {
            return shown.kind() != Input.Kind.CLANG || compiled.kind() == Input.Kind.ASSEMBLY;
        }
    }

    private final Rivet rivet;
    private final BuildOptions options;
    private final List<Part> parts;
    private final List<Part> texts;

    TracedBuild(Rivet rivet, List<Input> inputs, BuildOptions options) {
        this.rivet = rivet;
        this.options = options;
        var flags = new ArrayList<>(options.clangFlags());
        flags.add("-gline-tables-only");
        BuildOptions forClang = options.withClangFlags(flags);
        parts =
                inParallel(
                        inputs.size(),
                        k -> {
                            Input shown = asText(inputs.get(k));
                            return new Part(shown, rivet.preprocess(shown, forClang));
                        });
        texts = parts.stream().filter(part -> part.shown.kind().isText()).toList();
    }

    private Input asText(Input input) {
        if (!Bitcode.hasMagic(input.bytes())) {
            return input;
        }
        String text = IrPrinter.print(Compiler.read(input.source(), options.compile()));
        return new Input(input.name(), Input.Kind.IR, text.getBytes(UTF_8));
    }

    /// The inputs that are text. A source's number is its place here.
    List<Source> sources() {
        return texts.stream()
                .map(part -> new Source(part.shown.name(), part.shown.source().text()))
                .toList();
    }

    /// @param gates gives what watches the passes, for a source's number or [#MERGED]
    LinkResult link(IntFunction<Gate> gates) {
        return link(rivet, gates);
    }

    /// Does the same again, without repeating the warnings.
    void watchAgain(IntFunction<Gate> gates) {
        if (options.lto() == Lto.NONE) {
            objects(new Rivet(), gates);
        } else {
            link(new Rivet(), gates);
        }
    }

    private LinkResult link(Rivet tools, IntFunction<Gate> gates) {
        boolean ownSources = texts.stream().allMatch(Part::isOwnSource);
        return tools.link(objects(tools, gates), traced(ownSources, gates.apply(MERGED)));
    }

    private List<Input> objects(Rivet tools, IntFunction<Gate> gates) {
        return inParallel(
                parts.size(),
                k -> {
                    Part part = parts.get(k);
                    Input.Kind kind = part.compiled.kind();
                    if (!kind.isText() || (kind == Input.Kind.IR && options.lto() != Lto.NONE)) {
                        return part.compiled;
                    }
                    BuildOptions own = traced(part.isOwnSource(), gates.apply(texts.indexOf(part)));
                    return Input.of(part.shown.name(), tools.compile(part.compiled, own).bytes());
                });
    }

    private BuildOptions traced(boolean inputLines, Gate gate) {
        CompileOptions compile = options.compile();
        return options.withCompile(
                compile.toBuilder()
                        .inputLines(inputLines)
                        .passes(compile.passes().withGate(gate))
                        .build());
    }

    private <T> List<T> inParallel(int count, IntFunction<T> job) {
        return Parallel.map(count, options.compile().threads(), job);
    }
}

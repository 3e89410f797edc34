package dev.rivet.assembler;

import dev.rivet.assembler.object.CodeWriter;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.parse.Parser;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.util.List;
import java.util.function.Consumer;

/// Assembles GNU-style text.
public final class Assembler {
    private Assembler() {}

    /// @throws dev.rivet.core.diag.RivetException with all of the file's errors
    public static ObjectFile assemble(SourceFile source, AssemblerOptions options) {
        return assemble(List.of(source), options, _ -> {});
    }

    /// Assembles the files as one text, and passes on any warnings.
    ///
    /// @throws dev.rivet.core.diag.RivetException with all of their errors and warnings
    public static ObjectFile assemble(
            List<SourceFile> sources, AssemblerOptions options, Consumer<Diagnostic> warnings) {
        SourceFile first = sources.getFirst();
        // As in GNU as, the file's own ISA prevails, unless an ABI was chosen to go with the other.
        Isa declared =
                options.isa() == null || options.abi() == null ? Parser.declaredIsa(first) : null;
        Isa isa = declared != null ? declared : options.isa();
        var parser = new Parser(objectSink(first.name(), options.target(isa), options), options);
        sources.forEach(parser::parse);
        return parser.finish(warnings);
    }

    /// A sink that makes an object, and can read inline assembly.
    public static ObjectSink objectSink(String name, AssemblerOptions options) {
        return objectSink(name, options.target(options.isa()), options);
    }

    private static ObjectSink objectSink(String name, Target target, AssemblerOptions options) {
        var sink = new ObjectSink(name, target, options.relax());
        sink.code()
                .options(
                        new CodeWriter.Options(
                                target.isa(), options.relax(), options.pic(), false));
        sink.format(options.format());
        sink.parser(() -> new Parser(sink, options)::parseInline);
        return sink;
    }
}

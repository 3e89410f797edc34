package dev.rivet.assembler;

import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.text.Parser;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;

/// Assembles GNU-style text.
public final class Assembler {
    private Assembler() {}

    /// @throws dev.rivet.core.diag.RivetException with all of the file's errors
    public static ObjectFile assemble(SourceFile source, AssemblerOptions options) {
        Isa isa = options.isa() != null ? options.isa() : Parser.declaredIsa(source);
        ObjectSink sink = objectSink(source.name(), options.target(isa), options);
        sink.assembly(source);
        return sink.finish();
    }

    /// A sink that makes an object, and can read inline assembly.
    public static ObjectSink objectSink(String name, AssemblerOptions options) {
        return objectSink(name, options.target(options.isa()), options);
    }

    private static ObjectSink objectSink(String name, Target target, AssemblerOptions options) {
        var sink = new ObjectSink(name, target, options.relax());
        sink.options(new ObjectSink.Options(target.isa(), options.relax(), options.pic(), false));
        sink.parser(() -> new Parser(sink, options));
        return sink;
    }
}

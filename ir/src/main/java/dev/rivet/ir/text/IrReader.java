package dev.rivet.ir.text;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.verify.Verifier;
import java.util.List;

/// Reads and verifies a module.
public final class IrReader {
    /// Below this much text, starting a thread costs more than it saves.
    private static final int BYTES_PER_THREAD = 200_000;

    private IrReader() {}

    /// Reads a module that is for RV64 unless it says otherwise.
    public static IrModule read(SourceFile source) {
        return read(source, DataLayout.RV64);
    }

    /// @param fallback the layout of a module that has no `target` lines
    /// @throws RivetException at the first error in the text
    public static IrModule read(SourceFile source, DataLayout fallback) {
        refuseBitcode(source);
        var in = new Lexer(source);
        var outline = new Outline(in, source, fallback);
        var parser = new ModuleParser(new Parsers(in, outline));
        IrModule module = parser.module();
        List<ModuleParser.PendingBody> bodies = parser.bodies;
        Parallel.forEach(
                bodies.size(),
                1 + source.bytes().length / BYTES_PER_THREAD,
                () -> {
                    var parse = new Parsers(new Lexer(source), outline);
                    var locals = new Locals(parse.in);
                    return index -> {
                        Body body = new BodyParser(parse, locals, bodies.get(index)).read();
                        Verifier.verify(module, body);
                        body.function().setBody(body);
                    };
                });
        Verifier.verifyGlobals(module);
        return module;
    }

    private static void refuseBitcode(SourceFile source) {
        byte[] bytes = source.bytes();
        if (bytes.length > 2 && bytes[0] == 'B' && bytes[1] == 'C' && bytes[2] == (byte) 0xc0) {
            throw new RivetException(
                    Location.of(source.name()),
                    "this is LLVM bitcode, and rivet reads text IR",
                    "convert it with 'llvm-dis', or give clang '-S -emit-llvm'");
        }
    }
}

package dev.rivet.ir.text;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.bitcode.BitcodeReader;
import dev.rivet.ir.verify.Verifier;
import java.util.List;

/// Reads and verifies a module, in text or in bitcode.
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
        if (Bitcode.hasMagic(source.bytes())) {
            return BitcodeReader.read(source, fallback);
        }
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
}

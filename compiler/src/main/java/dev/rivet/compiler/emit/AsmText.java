package dev.rivet.compiler.emit;

import dev.rivet.assembler.Sink;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import java.util.ArrayList;
import java.util.List;

/// Fills in an [InlineAsm] template, and hands it to the assembler.
final class AsmText {
    private AsmText() {}

    static void write(Sink sink, MachineFunction function, int i, int uid) {
        InlineAsm asm = function.code.asm(i);
        if (asm.template().isBlank()) {
            return;
        }
        try {
            sink.assembly(SourceFile.of("<inline assembly>", "\t" + fill(function, i, uid)));
        } catch (RivetException error) {
            List<Diagnostic> diagnostics = new ArrayList<>(error.diagnostics());
            diagnostics.add(Diagnostic.note(asm.location(), "in this inline assembly"));
            throw new RivetException(diagnostics);
        }
    }

    private static String fill(MachineFunction function, int i, int uid) {
        String template = function.code.asm(i).template();
        var text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            int close = template.startsWith("${", at) ? template.indexOf('}', at) : -1;
            if (close >= 0) {
                String reference = template.substring(at + 2, close);
                text.append(
                        reference.equals(":uid")
                                ? Integer.toString(uid)
                                : operand(function, i, reference));
                at = close;
            } else {
                text.append(template.charAt(at));
                at += template.startsWith("$$", at) ? 1 : 0;
            }
        }
        return text.toString();
    }

    private static String operand(MachineFunction function, int i, String reference) {
        Code code = function.code;
        boolean isLabel = reference.endsWith(":l");
        for (int k = 0; k < (isLabel ? code.block(i).successorCount() : code.extraCount(i)); k++) {
            if (reference.equals(k + ":l")) {
                return Labels.of(function, code.block(i).successor(k));
            } else if (reference.equals(k + ":N")) {
                return Integer.toString(Reg.number(code.extra(i, k)));
            } else if (reference.equals(Integer.toString(k))) {
                return Reg.name(code.extra(i, k));
            }
        }
        throw new RivetException(
                code.asm(i).location(), "there is no operand '${" + reference + "}'");
    }
}

package dev.rivet.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.text.MachineParser;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Target;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.text.IrReader;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/// A file of machine IR: the module's IR, a line `---`, and the machine functions. The IR gives the
/// data and each function's linkage; without it, the functions are plain external ones.
///
/// @param ir the text before the machine functions, with its separator; may be empty
record MachineText(String ir, IrModule module, Map<String, MachineFunction> functions) {
    static final String SEPARATOR = "\n---\n";

    static MachineText read(SourceFile source, CompileOptions options) {
        String text = source.text();
        int separator = text.indexOf(SEPARATOR);
        int start = separator < 0 ? 0 : separator + SEPARATOR.length();
        String ir = text.substring(0, start);
        int firstLine = (int) ir.lines().count() + 1;
        var functions = new LinkedHashMap<String, MachineFunction>();
        for (MachineFunction function :
                MachineParser.parse(source.name(), firstLine, text.substring(start))) {
            functions.put(function.name, function);
        }
        if (functions.isEmpty()) {
            throw new RivetException(
                    Location.of(source.name()),
                    "there is no machine function here",
                    "-stop-after=select writes machine IR");
        }
        String definitions =
                separator < 0 ? stubs(functions.keySet()) : text.substring(0, separator);
        var layout = TargetChoice.of(functions.firstEntry().getValue().subtarget.target()).layout();
        return new MachineText(
                ir, IrReader.read(SourceFile.of(source.name(), definitions), layout), functions);
    }

    private static String stubs(Set<String> names) {
        var text = new StringBuilder();
        for (String name : names) {
            String quoted = HexFormat.of().withPrefix("\\").formatHex(name.getBytes(UTF_8));
            text.append("define void @\"")
                    .append(quoted)
                    .append("\"() nounwind {\n  unreachable\n}\n");
        }
        return text.toString();
    }

    /// `options`, for the functions' own target unless they name another.
    CompileOptions complete(CompileOptions options) {
        Target own = functions.values().iterator().next().subtarget.target();
        return options.target().impliedXlen() != 0
                ? options
                : options.toBuilder().target(TargetChoice.of(own)).build();
    }
}

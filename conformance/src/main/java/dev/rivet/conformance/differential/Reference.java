package dev.rivet.conformance.differential;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.conformance.suite.Outputs;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Abi;
import dev.rivet.driver.Execution;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpretation;
import dev.rivet.ir.interpreter.Interpreter;
import dev.rivet.ir.interpreter.Program;
import dev.rivet.ir.text.IrReader;
import dev.rivet.libc.LibcStubs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// What programs should do: their IR, interpreted together with that of libc-stubs. Threads may
/// share an instance, which reads the library once for each ABI.
public final class Reference {
    /// From here on a status stands for a signal, and buffered output may have been lost.
    private static final int FIRST_SIGNAL_STATUS = 129;

    private final Map<Abi, Program> libraries = new ConcurrentHashMap<>();

    public Program program(List<IrModule> modules, CompileOptions options) {
        Abi abi = new ModuleTarget(modules.getFirst(), options).target().abi();
        return new Program(modules, libraries.computeIfAbsent(abi, Reference::library));
    }

    private static Program library(Abi abi) {
        List<IrModule> modules =
                LibcStubs.ir(abi.toString()).entrySet().stream()
                        .map(
                                file ->
                                        IrReader.read(
                                                SourceFile.of(
                                                        "libc-stubs/" + file.getKey(),
                                                        file.getValue())))
                        .toList();
        return new Program(modules, null);
    }

    static boolean matches(Interpretation expected, int status, byte[] output) {
        return expected.ending() == Interpretation.Ending.EXITED
                && expected.status() == status
                && (Arrays.equals(expected.output(), output)
                        || (status >= FIRST_SIGNAL_STATUS
                                && output.length != expected.output().length
                                && startsWith(expected.output(), output)));
    }

    /// Whether the shorter of the two starts the longer.
    private static boolean startsWith(byte[] one, byte[] other) {
        return Arrays.mismatch(one, other) == Math.min(one.length, other.length);
    }

    /// Whether the program does the same when each choice that IR leaves open goes the other way.
    static boolean hasOneMeaning(
            Program program, Interpreter.Options options, Interpretation first) {
        return matches(
                Interpreter.run(program, options.contrarily()), first.status(), first.output());
    }

    static String difference(Interpretation expected, Execution actual) {
        var detail = new StringBuilder();
        if (expected.status() != actual.status()) {
            detail.append(
                    "status " + actual.status() + ", and interpreted " + expected.status() + "\n");
        }
        if (!Arrays.equals(expected.output(), actual.output())) {
            detail.append(
                    Outputs.diff("interpreted", expected.output(), "compiled", actual.output()));
        }
        actual.result().diagnostics().forEach(diagnostic -> detail.append(diagnostic.render()));
        return detail.toString();
    }
}

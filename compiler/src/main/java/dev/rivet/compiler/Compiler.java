package dev.rivet.compiler;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.text.IrReader;

/// Compiles LLVM IR for RISC-V. Any number of threads may call this at once, on one module too. Bad
/// or unsupported input throws [RivetException].
public final class Compiler {
    private Compiler() {}

    public static ObjectFile compile(IrModule module, CompileOptions options) {
        return Compilation.of(module, options, 0).object();
    }

    /// The text that assembles to what [#compile] gives.
    public static String assembly(IrModule module, CompileOptions options) {
        return Compilation.of(module, options, 0).assembly();
    }

    /// Reads a module. If it names no target, the options decide its XLEN and layout.
    public static IrModule read(SourceFile source, CompileOptions options) {
        return IrReader.read(source, options.target().layout());
    }
}

package dev.rivet.linker.input;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.io.InputFiles;
import java.io.IOException;
import java.nio.file.Path;

/// Makes objects of inputs that are not: raw data, and the symbols of a linked file.
final class WrappedInputs {
    private WrappedInputs() {}

    /// `-b binary`: the bytes as `.data`, between `_binary_NAME_start` and `_binary_NAME_end`.
    static ObjectFile ofData(Path path, int xlen) {
        byte[] bytes;
        try {
            bytes = InputFiles.read(path);
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
        var builder = new ObjectBuilder(xlen, 0);
        int data =
                builder.addSection(
                        ".data", Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE, 1, 0, bytes);
        String prefix = "_binary_" + path.toString().replaceAll("[^A-Za-z0-9]", "_");
        builder.addSymbol(global(prefix + "_start", 0, data));
        builder.addSymbol(global(prefix + "_end", bytes.length, data));
        builder.addSymbol(global(prefix + "_size", bytes.length, Symbol.ABSOLUTE));
        return builder.build(path.toString());
    }

    /// `--just-symbols`: the file's global symbols, at the addresses that they have there.
    static ObjectFile ofSymbols(Executable file) {
        var builder = new ObjectBuilder(file.xlen(), 0);
        SymbolTable symbols = file.symbols();
        for (Symbol symbol : symbols.subList(symbols.firstGlobal(), symbols.size())) {
            if (symbol.isDefined() && symbol.type() != Elf.STT_TLS) {
                // Weak, so that the link may have a start-up routine and a gp of its own.
                builder.addSymbol(
                        new Symbol(
                                symbol.name(),
                                symbol.value(),
                                symbol.size(),
                                Elf.STB_WEAK,
                                symbol.type(),
                                0,
                                Symbol.ABSOLUTE));
            }
        }
        return builder.build(file.name());
    }

    private static Symbol global(String name, long value, int section) {
        return new Symbol(name, value, 0, Elf.STB_GLOBAL, Elf.STT_NOTYPE, 0, section);
    }
}

package dev.rivet.driver.libc;

import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkInput;
import java.util.List;

/// A program's own files, and what a C library must know of them.
///
/// @param inputs the objects, archives, libraries and scripts, in order
/// @param objects those of the inputs that are objects; at least one
public record Program(List<LinkInput> inputs, List<ObjectFile> objects) {
    /// What the objects were built for. If they disagree, the linker says so.
    public Target target() {
        ObjectFile first = objects.getFirst();
        Abi abi = Abi.ofElfFlags(first.xlen(), first.flags());
        String arch = first.attributes().arch();
        Isa isa = Isa.parseLenient(arch != null ? arch : "rv" + abi.xlen() + "i");
        if (isa.flen() < abi.flen()) {
            isa = isa.with(abi.flen() == 64 ? Extension.D : Extension.F);
        }
        return new Target(isa, abi);
    }

    boolean definesStart() {
        for (ObjectFile object : objects) {
            SymbolTable symbols = object.symbols();
            for (int i = 1; i < symbols.size(); i++) {
                if (symbols.section(i) != Symbol.UNDEFINED
                        && !symbols.isTemporary(i)
                        && symbols.name(i).equals("_start")) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean hasScript() {
        for (LinkInput input : inputs) {
            if (input.source() instanceof LinkInput.ScriptFile
                    || input.source() instanceof LinkInput.Script) {
                return true;
            }
        }
        return false;
    }

    /// Whether it may need the C++ run time: it refers to it, or has archives that might.
    boolean mayUseCxx() {
        for (ObjectFile object : objects) {
            SymbolTable symbols = object.symbols();
            for (int i = symbols.firstGlobal(); i < symbols.size(); i++) {
                if (symbols.section(i) == Symbol.UNDEFINED && isCxx(symbols.name(i))) {
                    return true;
                }
            }
        }
        return inputs.size() > objects.size();
    }

    /// Whether it has medlow code, which on RV64 reaches only the lowest 2 GiB.
    boolean usesAbsoluteAddresses() {
        for (ObjectFile object : objects) {
            for (Section section : object.sections()) {
                Relocations relocations = object.relocations(section);
                for (int i = 0; i < relocations.size(); i++) {
                    if (relocations.type(i) == RelocationType.HI20.number()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isCxx(String symbol) {
        return symbol.startsWith("_Z")
                || symbol.startsWith("__cxa_")
                || symbol.startsWith("__gxx_")
                || symbol.equals("__dynamic_cast");
    }
}

package dev.rivet.driver;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.core.archive.Archive;
import dev.rivet.core.archive.ArchiveWriter;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.libc.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The few functions that `alloc` needs and that rustc writes only when it links, which the files
/// of `rustc --emit` therefore lack. They come as an archive, so a program's own definitions win.
final class RustShim {
    /// These names are mangled into a crate `__rustc`, whose hash depends on the compiler.
    private static final String MANGLED = "_RNvCs";

    private static final String CRATE = "_7___rustc";
    private static final String NAME = "the Rust allocator shim";

    private RustShim() {}

    /// Null unless the program has Rust's symbols.
    static @Nullable Archive of(Program program) {
        for (ObjectFile object : program.objects()) {
            SymbolTable symbols = object.symbols();
            for (int i = Math.max(1, symbols.firstGlobal()); i < symbols.size(); i++) {
                String name = symbols.name(i);
                if (name.startsWith(MANGLED) && name.contains(CRATE)) {
                    return archive(
                            name.substring(0, name.indexOf(CRATE) + CRATE.length()),
                            program.target());
                }
            }
        }
        return null;
    }

    private static Archive archive(String crate, Target target) {
        var members = new ArrayList<ArchiveWriter.Entry>();
        for (List<String> function :
                List.of(
                        List.of("__rust_no_alloc_shim_is_unstable_v2", "ret"),
                        List.of(
                                "__rust_alloc_error_handler",
                                "tail " + mangle(crate, "__rdl_alloc_error_handler")))) {
            String symbol = mangle(crate, function.getFirst());
            String text =
                    ".globl \"" + symbol + "\"\n\"" + symbol + "\":\n" + function.getLast() + "\n";
            ObjectFile object =
                    Assembler.assemble(SourceFile.of(NAME, text), AssemblerOptions.of(target));
            members.add(new ArchiveWriter.Entry(members.size() + ".o", object.bytes()));
        }
        return Archive.read(NAME, ArchiveWriter.write(members));
    }

    /// An underscore parts the length from a name that starts with one.
    private static String mangle(String crate, String name) {
        return crate + name.length() + "_" + name;
    }
}

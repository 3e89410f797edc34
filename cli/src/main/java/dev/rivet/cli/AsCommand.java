package dev.rivet.cli;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet as`: GNU as's job.
final class AsCommand extends Command {
    private final Supplier<List<String>> file =
            options.operands("FILE", "0..1", "The source (default: standard input).");
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the object here (default: a.out).");
    private final Supplier<Optional<String>> march =
            options.text("-march", "ISA", "The ISA (default: the file's, or rv64gc).");
    private final Supplier<Optional<String>> abi =
            options.text("-mabi", "ABI", "The ABI (default: the ISA's).");
    private final Supplier<Boolean> noRelax =
            options.flag("-mno-relax", "Do not let the linker shorten the code.");
    private final Supplier<Boolean> pic =
            options.flag("-fpic -fPIC", "Make 'la' go through the GOT.");
    private final Supplier<List<String>> folders =
            options.list("-I", "DIR", "Look for included files here.");

    AsCommand() {
        options.examples("rivet as -march=rv32imac start.s -o start.o");
    }

    @Override
    int run(Console console) {
        String name = file.get().isEmpty() ? Console.STANDARD : file.get().getFirst();
        Output object = console.output(output.get().orElse("a.out"), List.of(name));
        var includes = new ArrayList<Path>();
        folders.get().forEach(folder -> includes.add(Path.of(folder)));
        var settings =
                new AssemblerOptions(
                        march.get().map(Isa::parse).orElse(null),
                        abi.get().map(Abi::parse).orElse(null),
                        !noRelax.get(),
                        pic.get(),
                        includes,
                        null);
        object.write(Assembler.assemble(console.source(name), settings).bytes());
        return 0;
    }
}

package dev.rivet.cli;

import dev.rivet.assembler.dump.Disassembler;
import dev.rivet.assembler.dump.Tables;
import dev.rivet.cli.console.Console;
import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Section;
import dev.rivet.core.isa.Isa;
import dev.rivet.linker.LinkArguments;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// `rivet objdump`: lists objects, executables and archives, with GNU objdump's flags.
final class ObjdumpCommand extends Command {
    private final Supplier<List<String>> files =
            options.operands("FILE", "1..*", "ELF files or archives.");
    private final Supplier<Boolean> disassemble = options.flag("-d", "Disassemble the code.");
    private final Supplier<Boolean> disassembleAll =
            options.flag("-D --disassemble-all", "Disassemble every loaded section.");
    private final Supplier<List<String>> functions =
            options.list(
                    "--disassemble-symbols",
                    "NAME",
                    "Disassemble only this symbol; also --disassemble=NAME.");
    private final Supplier<Boolean> relocations = options.flag("-r --reloc", "List relocations.");
    private final Supplier<Boolean> dynamicRelocations =
            options.flag("-R --dynamic-reloc", "List the loader's relocations.");
    private final Supplier<Boolean> symbols = options.flag("-t --syms", "List symbols.");
    private final Supplier<Boolean> dynamicSymbols =
            options.flag("-T --dynamic-syms", "List dynamic symbols.");
    private final Supplier<Boolean> fileHeader =
            options.flag("-f --file-headers", "Show the ISA, ABI and entry point.");
    private final Supplier<Boolean> segments =
            options.flag("-p --private-headers", "List segments and libraries.");
    private final Supplier<Boolean> sections =
            options.flag("-h --section-headers --headers", "List sections.");
    private final Supplier<Boolean> all =
            options.flag("-x --all-headers", "The same as -f -p -h -t -r.");
    private final Supplier<Boolean> contents =
            options.flag("-s --full-contents", "Show sections in hexadecimal.");
    private final Supplier<Boolean> sizes =
            options.flag("--size", "Add up text, data and bss, as size does.");
    private final Supplier<List<String>> only =
            options.list("-j --section", "NAME", "Show only this section.");
    private final Supplier<List<String>> style =
            options.list(
                    "-M --disassembler-options",
                    "no-aliases|numeric",
                    "Show instructions as encoded, or registers by number.");
    private final Supplier<Optional<String>> march =
            options.text("-march", "ISA", "Decode for this ISA (default: the file's).");
    private final Supplier<Boolean> noBits =
            options.flag("--no-show-raw-insn", "Leave out each instruction's bits.");
    private final Supplier<Optional<Long>> start =
            address("--start-address", "Disassemble from here.");
    private final Supplier<Optional<Long>> stop =
            address("--stop-address", "Disassemble up to here.");

    ObjdumpCommand() {
        options.examples(
                "rivet objdump -dr main.o",
                "rivet objdump --disassemble=main a.out",
                "rivet objdump --size libc.a");
    }

    /// A kernel's addresses use all 64 bits.
    private Supplier<Optional<Long>> address(String name, String help) {
        return options.value(name, "N", help, text -> LinkArguments.number(name, text));
    }

    /// rivet never cuts lines short or leaves zeros out, so the flags that say so have no work.
    @Override
    List<String> prepare(List<String> arguments) {
        return arguments.stream()
                .filter(
                        word ->
                                !Set.of("-w", "--wide", "-z", "--disassemble-zeroes")
                                        .contains(word))
                .map(
                        word ->
                                word.equals("--disassemble")
                                        ? "-d"
                                        : word.replace("--disassemble=", "--disassemble-symbols="))
                .toList();
    }

    @Override
    int run(Console console) {
        if (!disassembles()
                && Stream.of(
                                relocations,
                                dynamicRelocations,
                                symbols,
                                dynamicSymbols,
                                fileHeader,
                                segments,
                                sections,
                                all,
                                contents,
                                sizes)
                        .noneMatch(Supplier::get)) {
            throw new RivetException(
                    Location.NONE, "nothing to show", "give -d, -r, -t, -h, -x, -s or --size");
        }
        for (String name : files.get()) {
            byte[] bytes = console.read(name);
            if (Archive.hasMagic(ByteBuffer.wrap(bytes))) {
                Archive archive = Archive.read(name, bytes);
                archive.members()
                        .forEach(member -> show(archive.object(archive.key(member)), console));
            } else {
                show(ElfFile.parse(name, bytes), console);
            }
        }
        return 0;
    }

    private boolean disassembles() {
        return disassemble.get() || disassembleAll.get() || !functions.get().isEmpty();
    }

    private void show(ElfFile file, Console console) {
        var tables = new Tables(file);
        var out = new StringBuilder(tables.title());
        List<Section> chosen =
                file.sections().stream()
                        .filter(
                                section ->
                                        only.get().isEmpty() || only.get().contains(section.name()))
                        .toList();
        out.append(all.get() || fileHeader.get() ? tables.header() : "");
        out.append(all.get() || segments.get() ? tables.segments() : "");
        out.append(all.get() || sections.get() ? tables.sections(chosen) : "");
        out.append(all.get() || symbols.get() ? tables.symbols() : "");
        out.append(dynamicSymbols.get() ? tables.dynamicSymbols() : "");
        out.append(
                (all.get() || relocations.get()) && !disassembles()
                        ? tables.relocations(chosen)
                        : "");
        out.append(dynamicRelocations.get() ? tables.dynamicRelocations() : "");
        out.append(sizes.get() ? tables.sizes() : "");
        out.append(contents.get() ? tables.contents(chosen) : "");
        console.print(out.toString());
        if (disassembles()) {
            var disassembler = new Disassembler(file, style());
            for (Section section : chosen) {
                if (section.has(disassembleAll.get() ? Elf.SHF_ALLOC : Elf.SHF_EXECINSTR)
                        || !only.get().isEmpty()) {
                    disassembler.print(section, console::print);
                }
            }
        }
    }

    private Disassembler.Style style() {
        var words = new HashSet<>(commaSeparated(style.get()));
        boolean aliases = !words.remove("no-aliases");
        boolean numeric = words.remove("numeric");
        if (!words.isEmpty()) {
            throw new RivetException(
                    Location.NONE,
                    "unknown -M option '" + words.iterator().next() + "'",
                    "choose from: no-aliases, numeric");
        }
        return new Disassembler.Style(
                march.get().map(Isa::parse).orElse(null),
                aliases,
                numeric,
                !noBits.get(),
                all.get() || relocations.get(),
                Set.copyOf(commaSeparated(functions.get())),
                start.get().orElse(0L),
                stop.get().orElse(-1L));
    }

    private static List<String> commaSeparated(List<String> values) {
        return values.stream().flatMap(value -> Stream.of(value.split(",", -1))).toList();
    }
}

package dev.rivet.assembler.dump;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Segment;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Abi;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/// Lists an ELF file's headers, symbols, relocations, bytes and sizes.
public final class Tables {
    private static final int BYTES_PER_LINE = 16;

    private final ElfFile file;

    public Tables(ElfFile file) {
        this.file = file;
    }

    /// A relocation's type, as in `R_RISCV_JAL`.
    static String type(Relocations table, int index) {
        RelocationType type = RelocationType.of(table.type(index));
        return type == null ? "R_RISCV_(" + table.type(index) + ")" : type.elfName();
    }

    /// A relocation's symbol and addend.
    static String target(ElfFile file, SymbolTable symbols, Relocations table, int index) {
        int number = table.symbol(index);
        if (number < 0 || (number > 0 && number >= symbols.size())) {
            throw file.damaged("a relocation names symbol " + number + ", which does not exist");
        }
        long addend = table.addend(index);
        return (number == 0 ? "*ABS*" : name(file, symbols.get(number)))
                + (addend == 0
                        ? ""
                        : (addend < 0 ? "-0x" : "+0x") + Long.toHexString(Math.abs(addend)));
    }

    /// Names come from the input, and must not drive the user's terminal.
    static String name(ElfFile file, Symbol symbol) {
        boolean anonymous = symbol.type() == Elf.STT_SECTION && symbol.section() > 0;
        return printable(anonymous ? file.section(symbol.section()).name() : symbol.name());
    }

    static String printable(String name) {
        var out = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (Character.isISOControl(c)) {
                out.append(c < ' ' ? "^" + (char) (c + '@') : "?");
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    static String address(ElfFile file, long value) {
        return HexFormat.of().toHexDigits(value, file.xlen() / 4);
    }

    private String address(long value) {
        return address(file, value);
    }

    public String title() {
        return "\n"
                + printable(file.name())
                + ":     file format elf"
                + file.xlen()
                + "-littleriscv\n";
    }

    public String header() {
        String kind =
                file instanceof Executable linked
                        ? (linked.isPositionIndependent() ? "position-independent" : "executable")
                        : "relocatable";
        return "architecture: riscv:rv%d, %s, flags 0x%08x\nISA: %s\nABI: %s\nstart address 0x%s\n"
                .formatted(
                        file.xlen(),
                        kind,
                        file.flags(),
                        printable(
                                Objects.requireNonNullElse(
                                        file.attributes().arch(), "not declared")),
                        Abi.ofElfFlags(file.xlen(), file.flags()),
                        address(file instanceof Executable linked ? linked.entry() : 0));
    }

    public String segments() {
        if (!(file instanceof Executable linked)) {
            return "";
        }
        var out = new StringBuilder("\nProgram Header:\n");
        for (Segment segment : linked.segments()) {
            out.append(
                    "%8s off    0x%s vaddr 0x%s paddr 0x%s align 2**%d\n"
                            .formatted(
                                    segmentType(segment.type()),
                                    address(segment.offset()),
                                    address(segment.address()),
                                    address(segment.physicalAddress()),
                                    log2(segment.alignment())));
            out.append(
                    "         filesz 0x%s memsz 0x%s flags %s%s%s\n"
                            .formatted(
                                    address(segment.fileSize()),
                                    address(segment.memorySize()),
                                    (segment.flags() & Elf.PF_R) != 0 ? "r" : "-",
                                    (segment.flags() & Elf.PF_W) != 0 ? "w" : "-",
                                    (segment.flags() & Elf.PF_X) != 0 ? "x" : "-"));
        }
        String names =
                names(linked, "NEEDED", Elf.DT_NEEDED)
                        + names(linked, "SONAME", Elf.DT_SONAME)
                        + names(linked, "RPATH", Elf.DT_RPATH)
                        + names(linked, "RUNPATH", Elf.DT_RUNPATH);
        return out + (names.isEmpty() ? "" : "\nDynamic Section:\n" + names);
    }

    private static String names(Executable linked, String title, int tag) {
        var out = new StringBuilder();
        for (String name : linked.dynamicStrings(tag)) {
            out.append("  %-20s %s\n".formatted(title, printable(name)));
        }
        return out.toString();
    }

    private static int log2(long alignment) {
        return Long.numberOfTrailingZeros(Math.max(1, alignment));
    }

    private static String segmentType(int type) {
        return switch (type) {
            case Elf.PT_LOAD -> "LOAD";
            case Elf.PT_DYNAMIC -> "DYNAMIC";
            case Elf.PT_INTERP -> "INTERP";
            case Elf.PT_NOTE -> "NOTE";
            case Elf.PT_PHDR -> "PHDR";
            case Elf.PT_TLS -> "TLS";
            case Elf.PT_GNU_EH_FRAME -> "EH_FRAME";
            case Elf.PT_GNU_STACK -> "STACK";
            case Elf.PT_GNU_RELRO -> "RELRO";
            case Elf.PT_RISCV_ATTRIBUTES -> "ATTRIB";
            default -> "0x" + Integer.toHexString(type);
        };
    }

    /// Whether the section holds the program's own bytes, rather than tables about the others.
    private static boolean isContent(Section section) {
        return section.has(Elf.SHF_ALLOC)
                || !Set.of(Elf.SHT_NULL, Elf.SHT_SYMTAB, Elf.SHT_STRTAB, Elf.SHT_RELA)
                        .contains(section.type());
    }

    public String sections(List<Section> sections) {
        String column = "%-" + file.xlen() / 4 + "s";
        var out =
                new StringBuilder(
                        ("\nSections:\nIdx Name              Size      "
                                        + column
                                        + "  "
                                        + column
                                        + "  File off  Algn  Flags\n")
                                .formatted("VMA", "LMA"));
        for (Section section : sections) {
            if (isContent(section)) {
                var letters = new StringBuilder();
                "awxMST"
                        .chars()
                        .filter(letter -> section.has(SectionSpec.flag((char) letter)))
                        .forEach(letters::appendCodePoint);
                out.append(
                                "%3d %-17s %08x  %s  %s  %08x  2**%-2d %s"
                                        .formatted(
                                                section.index(),
                                                printable(section.name()),
                                                section.size(),
                                                address(section.address()),
                                                address(
                                                        file instanceof Executable linked
                                                                ? linked.loadAddress(section)
                                                                : section.address()),
                                                section.offset(),
                                                log2(section.alignment()),
                                                letters)
                                        .stripTrailing())
                        .append('\n');
            }
        }
        return out.toString();
    }

    public String symbols() {
        return "\nSYMBOL TABLE:\n" + list(file.symbols());
    }

    public String dynamicSymbols() {
        return "\nDYNAMIC SYMBOL TABLE:\n"
                + (file instanceof Executable linked ? list(linked.dynamicSymbols()) : "");
    }

    private String list(List<Symbol> symbols) {
        var out = new StringBuilder();
        for (Symbol symbol : symbols.subList(Math.min(1, symbols.size()), symbols.size())) {
            String section =
                    switch (symbol.section()) {
                        case Symbol.UNDEFINED -> "*UND*";
                        case Symbol.ABSOLUTE -> "*ABS*";
                        case Symbol.COMMON -> "*COM*";
                        default -> printable(file.section(symbol.section()).name());
                    };
            String visibility =
                    List.of("", ".internal ", ".hidden ", ".protected ").get(symbol.visibility());
            out.append(
                    address(symbol.value())
                            + " "
                            + flags(symbol)
                            + " "
                            + section
                            + "\t"
                            + address(symbol.size())
                            + " "
                            + visibility
                            + name(file, symbol)
                            + "\n");
        }
        return out.toString();
    }

    private static String flags(Symbol symbol) {
        String binding =
                switch (symbol.binding()) {
                    case Elf.STB_LOCAL -> "l ";
                    case Elf.STB_WEAK -> " w";
                    case Elf.STB_GNU_UNIQUE -> "u ";
                    default -> symbol.isDefined() ? "g " : "  ";
                };
        return binding
                + switch (symbol.type()) {
                    case Elf.STT_FUNC -> "    F";
                    case Elf.STT_OBJECT -> "    O";
                    case Elf.STT_FILE -> "   df";
                    case Elf.STT_SECTION -> "   d ";
                    case Elf.STT_GNU_IFUNC -> "  i  ";
                    default -> "     ";
                };
    }

    public String relocations(List<Section> sections) {
        var out = new StringBuilder();
        for (Section section : sections) {
            Relocations table = file.relocations(section);
            if (table.size() > 0 && section.index() > 0) {
                append(
                        out.append(
                                "\nRELOCATION RECORDS FOR [" + printable(section.name()) + "]:\n"),
                        table,
                        file.symbols());
            }
        }
        return out.toString();
    }

    public String dynamicRelocations() {
        var out = new StringBuilder("\nDYNAMIC RELOCATION RECORDS\n");
        for (Section section : file.sections()) {
            if (file instanceof Executable linked
                    && section.type() == Elf.SHT_RELA
                    && section.has(Elf.SHF_ALLOC)) {
                append(out, file.relocationsIn(section), linked.dynamicSymbols());
            }
        }
        return out.toString();
    }

    private void append(StringBuilder out, Relocations table, SymbolTable symbols) {
        for (int i = 0; i < table.size(); i++) {
            out.append(
                    "%s %-24s %s\n"
                            .formatted(
                                    address(table.offset(i)),
                                    type(table, i),
                                    target(file, symbols, table, i)));
        }
    }

    public String sizes() {
        long text = 0;
        long data = 0;
        long zeros = 0;
        for (Section section : file.sections()) {
            long size = section.has(Elf.SHF_ALLOC) ? section.size() : 0;
            if (!section.hasContents()) {
                zeros += size;
            } else if (section.has(Elf.SHF_WRITE) && !section.has(Elf.SHF_EXECINSTR)) {
                data += size;
            } else {
                text += size;
            }
        }
        return "\n   text    data     bss   total\n%7d %7d %7d %7d\n"
                .formatted(text, data, zeros, text + data + zeros);
    }

    public String contents(List<Section> sections) {
        var out = new StringBuilder();
        for (Section section : sections) {
            if (!isContent(section) || !section.hasContents() || section.size() == 0) {
                continue;
            }
            out.append("\nContents of section ").append(printable(section.name())).append(":\n");
            byte[] bytes = file.contents(section);
            for (int at = 0; at < bytes.length; at += BYTES_PER_LINE) {
                var hex = new StringBuilder();
                var text = new StringBuilder();
                for (int i = at; i < Math.min(bytes.length, at + BYTES_PER_LINE); i++) {
                    hex.append(i % 4 == 0 ? " " : "").append(HexFormat.of().toHexDigits(bytes[i]));
                    text.append(bytes[i] >= ' ' && bytes[i] <= '~' ? (char) bytes[i] : '.');
                }
                out.append(" %04x%-36s  %s\n".formatted(section.address() + at, hex, text));
            }
        }
        return out.toString();
    }
}

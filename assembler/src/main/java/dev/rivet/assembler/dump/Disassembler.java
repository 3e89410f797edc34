package dev.rivet.assembler.dump;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Lists a section's instructions with their labels, targets and relocations. Mapping symbols say
/// which parts are data, and which ISA the rest has (psABI, "Mapping Symbol").
public final class Disassembler {
    /// @param isa null for what the file declares
    /// @param symbols the only symbols to list, or empty for all
    /// @param stop the address at which to stop, as an unsigned number
    public record Style(
            @Nullable Isa isa,
            boolean aliases,
            boolean numeric,
            boolean showsBits,
            boolean showsRelocations,
            Set<String> symbols,
            long start,
            long stop) {}

    /// @param instruction null for data, and for bits that are no instruction
    public record Line(
            long address, int bits, int length, @Nullable Instruction instruction, String text) {}

    private static final int BITS_COLUMN = 18;
    private static final int PIECE_LENGTH = 1 << 15;
    private static final int ANY = 0;

    private final ElfFile file;
    private final Style style;
    private final Isa fileIsa;

    /// By section, then by address. In a linked file, `labels` also has them all under [#ANY].
    private final Map<Integer, TreeMap<Long, Symbol>> labels = new HashMap<>();

    private final Map<Integer, TreeMap<Long, String>> mappings = new HashMap<>();
    private final Map<String, Decoder> decoders = new HashMap<>();

    /// What `auipc` or `lui` left in each register, while nothing has changed it.
    private final Map<Integer, Long> upperParts = new HashMap<>();

    private final @Nullable Symbol globalPointer;
    private InstructionPrinter printer;

    public Disassembler(ElfFile file, Style style) {
        this.file = file;
        this.style = style;
        String declared =
                Objects.requireNonNullElse(file.attributes().arch(), "rv" + file.xlen() + "gcbv");
        this.fileIsa =
                style.isa != null
                        ? style.isa
                        : Isa.parseLenient(declared).with(Extension.ZICSR, Extension.ZIFENCEI);
        this.printer = new InstructionPrinter(fileIsa, style.aliases, style.numeric);
        this.globalPointer =
                file instanceof Executable ? file.symbols().find("__global_pointer$") : null;
        boolean stripped = file.symbols().isEmpty();
        (stripped && file instanceof Executable linked ? linked.dynamicSymbols() : file.symbols())
                .forEach(this::index);
        if (file instanceof Executable linked) {
            nameStubs(linked);
        }
    }

    /// The entries of the PLT are in the order of their relocations.
    private void nameStubs(Executable linked) {
        Section code = linked.section(".plt");
        Section slots = linked.section(".rela.plt");
        if (code == null || slots == null || slots.type() != Elf.SHT_RELA) {
            return;
        }
        Relocations table = linked.relocationsIn(slots);
        SymbolTable names = linked.dynamicSymbols();
        for (int i = 0; i < table.size(); i++) {
            String name = Tables.target(linked, names, table, i) + "@plt";
            long address = code.address() + Elf.PLT_HEADER_SIZE + (long) i * Elf.PLT_ENTRY_SIZE;
            index(new Symbol(name, address, 0, Elf.STB_LOCAL, Elf.STT_FUNC, 0, code.index()));
        }
    }

    private void index(Symbol symbol) {
        String name = symbol.name();
        if (symbol.section() <= 0
                || name.isEmpty()
                || name.endsWith(" ")
                || symbol.type() == Elf.STT_TLS) {
            return;
        } else if (name.startsWith("$x") || name.equals("$d") || name.startsWith("$d.")) {
            mappings.computeIfAbsent(symbol.section(), _ -> new TreeMap<>())
                    .put(symbol.value(), name);
            return;
        }
        for (int section :
                file instanceof Executable && file.section(symbol.section()).has(Elf.SHF_ALLOC)
                        ? List.of(symbol.section(), ANY)
                        : List.of(symbol.section())) {
            labelsOf(section)
                    .merge(
                            symbol.value(),
                            symbol,
                            (old, other) -> rank(other) > rank(old) ? other : old);
        }
    }

    /// Of several names for one address, the one that was asked for, or else the most public.
    private int rank(Symbol symbol) {
        return (style.symbols.contains(symbol.name()) ? 8 : 0)
                + (symbol.name().startsWith(".L") ? 0 : 4)
                + (symbol.type() == Elf.STT_NOTYPE ? 0 : 2)
                + (symbol.binding() == Elf.STB_GLOBAL ? 1 : 0);
    }

    private NavigableMap<Long, Symbol> labelsOf(int section) {
        return labels.computeIfAbsent(section, _ -> new TreeMap<>());
    }

    /// Gives `out` the listing in pieces; nothing if the style selects none of this section.
    public void print(Section section, Consumer<String> out) {
        NavigableMap<Long, List<String>> relocations = relocations(section);
        var text =
                new StringBuilder(
                        "\nDisassembly of section " + Tables.printable(section.name()) + ":\n");

        var printed = new AtomicBoolean();
        walk(
                section,
                (line, label) -> {
                    if (text.length() > PIECE_LENGTH) {
                        out.accept(text.toString());
                        text.setLength(0);
                    }
                    printed.set(true);
                    if (label != null || line.address == section.address()) {
                        String name =
                                label != null
                                        ? Tables.name(file, label)
                                        : Tables.printable(section.name());
                        text.append(
                                "\n" + Tables.address(file, line.address) + " <" + name + ">:\n");
                    }
                    appendPrefix(text, line.address, line.bits, line.length);
                    text.append(line.text).append('\n');
                    if (!relocations.isEmpty()) {
                        relocations
                                .subMap(line.address, line.address + line.length)
                                .values()
                                .forEach(lines -> lines.forEach(text::append));
                    }
                });
        if (printed.get()) {
            out.accept(text.toString());
        }
    }

    /// The instructions and data that the style selects.
    public List<Line> lines(Section section) {
        var lines = new ArrayList<Line>();
        walk(section, (line, _) -> lines.add(line));
        return lines;
    }

    private interface Visitor {
        /// @param label the symbol at the line's address
        void visit(Line line, @Nullable Symbol label);
    }

    /// Goes from each label or mapping symbol to the next, between which nothing need be looked up.
    private void walk(Section section, Visitor visitor) {
        byte[] bytes = section.hasContents() ? file.contents(section) : new byte[0];
        TreeMap<Long, String> modes = mappings.getOrDefault(section.index(), new TreeMap<>());
        NavigableMap<Long, Symbol> names = labelsOf(section.index());
        boolean selected = style.symbols.isEmpty();
        for (int start = 0, end; start < bytes.length; start = end) {
            long first = section.address() + start;
            Symbol label = names.get(first);
            if (label != null && !label.name().startsWith(".L")) {
                selected = style.symbols.isEmpty() || style.symbols.contains(label.name());
                upperParts.clear();
            }
            end =
                    start
                            + Math.clamp(
                                    Math.min(distance(names, first), distance(modes, first)),
                                    1,
                                    bytes.length - start);
            Map.Entry<Long, String> mode = modes.floorEntry(first);
            Decoder decoder =
                    !selected || (mode != null && mode.getValue().startsWith("$d"))
                            ? null
                            : decoder(mode);
            for (int at = start, length; selected && at < end; at += length) {
                long address = section.address() + at;
                Decoder fitting = end - at >= Instruction.length(bytes[at]) ? decoder : null;
                length =
                        fitting != null
                                ? Instruction.length(bytes[at])
                                : Integer.highestOneBit(Math.min(end - at, 4));
                if (Long.compareUnsigned(address, style.start) >= 0
                        && Long.compareUnsigned(address, style.stop) < 0) {
                    int bits = (int) Bytes.get(bytes, at, length);
                    visitor.visit(
                            fitting != null
                                    ? instruction(fitting, bits, address, section)
                                    : new Line(address, bits, length, null, data(bits, length)),
                            at == start ? label : null);
                }
            }
        }
    }

    private static long distance(NavigableMap<Long, ?> marks, long address) {
        Long next = marks.higherKey(address);
        return next == null ? Integer.MAX_VALUE : next - address;
    }

    private NavigableMap<Long, List<String>> relocations(Section section) {
        var lines = new TreeMap<Long, List<String>>();
        Relocations table = style.showsRelocations ? file.relocations(section) : Relocations.NONE;
        for (int i = 0; i < table.size(); i++) {
            lines.computeIfAbsent(table.offset(i), _ -> new ArrayList<>())
                    .add(
                            "\t\t\t"
                                    + Long.toHexString(table.offset(i))
                                    + ": "
                                    + Tables.type(table, i)
                                    + "\t"
                                    + Tables.target(file, file.symbols(), table, i)
                                    + "\n");
        }
        return lines;
    }

    private Decoder decoder(Map.@Nullable Entry<Long, String> mode) {
        String name =
                mode == null || style.isa != null || !mode.getValue().startsWith("$xrv")
                        ? ""
                        : mode.getValue();
        return decoders.computeIfAbsent(
                name,
                _ ->
                        new Decoder(
                                name.isEmpty()
                                        ? fileIsa
                                        : Isa.parseLenient(
                                                name.substring("$x".length())
                                                        .split("\\.", -1)[0])));
    }

    private void appendPrefix(StringBuilder out, long address, int bits, int length) {
        String where = Long.toHexString(address);
        out.repeat(' ', Math.max(0, 8 - where.length())).append(where).append(":\t");
        if (style.showsBits) {
            out.append(HexFormat.of().toHexDigits(bits, 2 * length))
                    .repeat(' ', BITS_COLUMN - 2 * length)
                    .append('\t');
        }
    }

    private static String data(int bits, int length) {
        return (length == 4 ? ".word" : length == 2 ? ".short" : ".byte")
                + "\t0x"
                + HexFormat.of().toHexDigits(bits, 2 * length);
    }

    private Line instruction(Decoder decoder, int bits, long address, Section section) {
        Instruction decoded = decoder.decode(bits);
        int length = Instruction.length(bits);
        if (decoded == null) {
            String digits = HexFormat.of().toHexDigits(bits, 2 * length);
            return new Line(address, bits, length, null, ".insn\t" + length + ", 0x" + digits);
        } else if (!printer.isa().equals(decoder.isa())) {
            printer = new InstructionPrinter(decoder.isa(), style.aliases, style.numeric);
        }
        Instruction full = decoded.expand();
        // c.mv is an add of zero, but people know it as mv. A may-be-operation is not just a nop.
        Instruction shown =
                !style.aliases || decoded.insn() == Insn.C_MOP
                        ? decoded
                        : decoded.insn() == Insn.C_MV
                                ? Instruction.of(
                                        Insn.ADDI, Insn.ADDI.encode(full.rd(), full.rs2(), 0))
                                : full;
        String text = printer.print(shown, address);
        int space = text.indexOf(' ');
        text = space < 0 ? text : text.substring(0, space) + '\t' + text.substring(space + 1);
        return new Line(address, bits, length, decoded, text + reached(full, address, section));
    }

    /// Names the target of a branch, or the address that a pair of instructions or `gp` reaches.
    private String reached(Instruction now, long address, Section section) {
        Field immediate = now.insn().syntax().operand(Field.Role.IMM);
        Long base =
                globalPointer != null && now.rs1() == Registers.GP
                        ? Long.valueOf(globalPointer.value())
                        : upperParts.get(now.rs1());
        upperParts.remove(now.rd());
        if (file instanceof Executable
                && now.rd() != 0
                && (now.insn() == Insn.AUIPC || now.insn() == Insn.LUI)) {
            upperParts.put(now.rd(), (now.insn() == Insn.AUIPC ? address : 0) + (now.imm() << 12));
        }
        if (immediate != null && immediate.kind() == Field.Kind.TARGET) {
            return nameOf(address + now.imm(), section);
        } else if (base != null && (now.insn() == Insn.ADDI || now.insn().syntax().isOffset(1))) {
            long target = (base + now.imm()) & (-1L >>> (Long.SIZE - file.xlen()));
            return " # " + Long.toHexString(target) + nameOf(target, section);
        }
        return "";
    }

    private String nameOf(long address, Section section) {
        Map.Entry<Long, Symbol> nearest =
                labelsOf(file instanceof Executable ? ANY : section.index()).floorEntry(address);
        if (nearest == null) {
            return "";
        }
        long offset = address - nearest.getKey();
        return " <"
                + Tables.name(file, nearest.getValue())
                + (offset == 0 ? "" : "+0x" + Long.toHexString(offset))
                + ">";
    }
}

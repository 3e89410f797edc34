package dev.rivet.conformance.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.linker.Placement;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Works out where each input symbol must be, and holds the output's symbol table to that.
final class Symbols {
    private record Definition(ObjectFile file, Symbol symbol) {}

    /// The highest `Tag_RISCV_x3_reg_usage` that leaves `x3` to be the global pointer.
    private static final int X3_IS_GP = 1;

    private final Image image;
    private final Report report;
    private final Set<String> wrapped;
    private final Set<String> assigned;
    private final Map<ObjectFile, @Nullable Piece[]> pieces = new LinkedHashMap<>();
    private final Map<String, List<Definition>> definitions = new HashMap<>();
    private final Map<String, List<Symbol>> output = new HashMap<>();
    private final Map<String, Referent> globals = new HashMap<>();
    private final Set<String> imported = new HashSet<>();
    private final Map<String, byte[]> mergeable = new HashMap<>();
    private final Set<String> referenced = new HashSet<>();
    private boolean reservesX3;

    Symbols(
            Image image,
            List<Placement> placements,
            List<Piece> placed,
            Set<String> wrapped,
            Set<String> assigned,
            Report report) {
        this.image = image;
        this.report = report;
        this.wrapped = wrapped;
        this.assigned = assigned;
        placements.forEach(
                each ->
                        pieces.computeIfAbsent(
                                each.file(), file -> new Piece[file.sections().size()]));
        placed.forEach(
                piece -> requireNonNull(pieces.get(piece.file))[piece.section.index()] = piece);
        for (ObjectFile file : pieces.keySet()) {
            reservesX3 |= file.attributes().number(Attributes.X3_REG_USAGE) > X3_IS_GP;
            for (Symbol symbol : file.symbols()) {
                if (!symbol.isDefined()) {
                    referenced.add(symbol.name());
                } else if (isNamed(symbol)) {
                    definitions
                            .computeIfAbsent(plain(symbol.name()), _ -> new ArrayList<>())
                            .add(new Definition(file, symbol));
                }
            }
        }
        for (Symbol symbol : image.file.symbols()) {
            if (symbol.isDefined() && isNamed(symbol)) {
                output.computeIfAbsent(plain(symbol.name()), _ -> new ArrayList<>()).add(symbol);
            }
        }
        image.file.dynamicSymbols().forEach(symbol -> imported.add(symbol.name()));
    }

    /// Where a section's mapping symbols start data (true) or code (false).
    static NavigableMap<Long, Boolean> dataRegions(Piece piece) {
        var regions = new TreeMap<Long, Boolean>();
        SymbolTable table = piece.file.symbols();
        for (int i = 0; i < table.firstGlobal(); i++) {
            if (table.section(i) == piece.section.index()
                    && !table.isTemporary(i)
                    && (table.name(i).startsWith("$d") || table.name(i).startsWith("$x"))) {
                regions.put(table.value(i), table.name(i).startsWith("$d"));
            }
        }
        return regions;
    }

    private static boolean isNamed(Symbol symbol) {
        boolean local = symbol.binding() == Elf.STB_LOCAL;
        return symbol.type() != Elf.STT_FILE
                && !symbol.name().isEmpty()
                && !(local && (symbol.name().startsWith(".L") || symbol.name().startsWith("$")));
    }

    private static String plain(String name) {
        int version = name.indexOf('@');
        return version > 0 ? name.substring(0, version) : name;
    }

    @Nullable Piece pieceOf(ObjectFile file, int section) {
        @Nullable Piece[] all = requireNonNull(pieces.get(file));
        return section > 0 && section < all.length ? all[section] : null;
    }

    boolean reservesX3() {
        return reservesX3;
    }

    /// The value of a symbol such as `__global_pointer$`, if an input uses it to set a register up.
    OptionalLong base(String name) {
        Referent symbol = global(name, false);
        boolean used = referenced.contains(name) || definitions.containsKey(name);
        return used && symbol.kind() == Referent.Kind.EXACT
                ? OptionalLong.of(symbol.address())
                : OptionalLong.empty();
    }

    Referent referent(Piece from, Site site) {
        if (site.isResolvedBranch()) {
            return Referent.of(
                    Referent.Kind.EXACT,
                    from.section.name() + "+0x" + Long.toHexString(site.addend),
                    from.addressOf(site.addend),
                    0);
        }
        Symbol symbol = from.file.symbols().get(site.symbol);
        if (symbol.binding() == Elf.STB_LOCAL) {
            return inInput(from.file, symbol, site.addend);
        }
        String name = plain(symbol.name());
        if (!symbol.isDefined() && wrapped.contains(name)) {
            name = "__wrap_" + name;
        } else if (!symbol.isDefined()
                && name.startsWith("__real_")
                && wrapped.contains(name.substring("__real_".length()))) {
            name = name.substring("__real_".length());
        }
        Referent found = global(name, symbol.binding() == Elf.STB_WEAK);
        return new Referent(
                found.kind(), name, found.address(), site.addend, found.constant(), found.home());
    }

    private Referent global(String name, boolean weak) {
        Referent found = globals.computeIfAbsent(name, this::resolve);
        boolean absent =
                found.kind() == Referent.Kind.UNKNOWN
                        && weak
                        && !output.isEmpty()
                        && !definitions.containsKey(name);
        return absent ? Referent.of(Referent.Kind.EXACT, name, 0, 0) : found;
    }

    /// The objects' definitions of a name, unless a script has overruled them.
    private List<Definition> inForce(String name) {
        return assigned.contains(name) ? List.of() : definitions.getOrDefault(name, List.of());
    }

    /// A strong definition prevails. Among weak ones, or with none, the output says which it is.
    private Referent resolve(String name) {
        Referent chosen = null;
        for (Definition definition : inForce(name)) {
            Referent candidate = inInput(definition.file, definition.symbol, 0);
            int binding = definition.symbol.binding();
            if (binding == Elf.STB_LOCAL
                    || candidate.kind() == Referent.Kind.DISCARDED
                    || candidate.kind() == Referent.Kind.UNKNOWN) {
                continue;
            } else if (binding == Elf.STB_GLOBAL
                    || output.getOrDefault(name, List.of()).stream()
                            .anyMatch(s -> address(s) == candidate.address())) {
                return candidate;
            }
            chosen = chosen == null ? candidate : chosen;
        }
        List<Symbol> found = output.getOrDefault(name, List.of());
        if (!found.isEmpty() && (chosen == null || chosen.kind() == Referent.Kind.EXACT)) {
            Symbol last = found.getLast(); // Global symbols come after local ones.
            return Referent.of(
                    last.type() == Elf.STT_GNU_IFUNC ? Referent.Kind.INDIRECT : Referent.Kind.EXACT,
                    name,
                    address(last),
                    0);
        }
        return chosen != null
                ? chosen
                : Referent.of(
                        imported.contains(name) ? Referent.Kind.IMPORTED : Referent.Kind.UNKNOWN,
                        name,
                        0,
                        0);
    }

    private long address(Symbol linked) {
        return linked.value() + (linked.type() == Elf.STT_TLS ? image.threadPointer() : 0);
    }

    private Referent inInput(ObjectFile file, Symbol symbol, long addend) {
        if (symbol.section() <= 0) {
            return Referent.of(
                    symbol.section() == Symbol.COMMON ? Referent.Kind.UNKNOWN : Referent.Kind.EXACT,
                    symbol.name(),
                    symbol.value(),
                    addend);
        }
        Section section = file.section(symbol.section());
        boolean anonymous = symbol.type() == Elf.STT_SECTION;
        String name = anonymous ? section.name() : symbol.name();
        long offset = symbol.value() + (anonymous ? addend : 0);
        long rest = anonymous ? 0 : addend;
        Piece piece = pieceOf(file, symbol.section());
        if (piece == null && section.has(Elf.SHF_MERGE)) {
            return new Referent(
                    Referent.Kind.MERGED,
                    name,
                    0,
                    rest,
                    constantAt(file, section, offset),
                    section.has(Elf.SHF_ALLOC) ? "" : section.name());
        } else if (piece == null
                && symbol.binding() == Elf.STB_LOCAL
                && output.getOrDefault(name, List.of()).size() == 1
                && definitions.getOrDefault(name, List.of()).size() == 1) {
            // Maps leave out some empty sections and those that were folded, but their symbols
            // stay.
            return Referent.of(
                    Referent.Kind.EXACT,
                    name,
                    address(requireNonNull(output.get(name)).getFirst()),
                    rest);
        } else if (piece == null || !piece.aligned) {
            return Referent.of(
                    piece == null ? Referent.Kind.DISCARDED : Referent.Kind.SPOILED, name, 0, rest);
        }
        return Referent.of(
                symbol.type() == Elf.STT_GNU_IFUNC ? Referent.Kind.INDIRECT : Referent.Kind.EXACT,
                name,
                piece.addressOf(offset),
                rest);
    }

    /// From `offset` to the end of its string or constant.
    private ByteBuffer constantAt(ObjectFile file, Section section, long offset) {
        byte[] bytes =
                mergeable.computeIfAbsent(
                        file.name() + " " + section.index(), _ -> file.contents(section));
        int unit = (int) Math.max(1, section.entrySize());
        int from = Math.clamp(offset, 0, bytes.length);
        int end = from - from % unit + unit;
        while (section.has(Elf.SHF_STRINGS)
                && end < bytes.length
                && Bytes.get(bytes, end - unit, unit) != 0) {
            end += unit;
        }
        return ByteBuffer.wrap(bytes).slice(from, Math.min(end, bytes.length) - from);
    }

    /// Whether `address` is the referent, or a PLT entry for it.
    boolean reaches(Referent referent, long address) {
        if (referent.kind() == Referent.Kind.MERGED) {
            long start = image.wrap(address - referent.addend());
            Section section =
                    referent.home().isEmpty()
                            ? image.sectionAt(start)
                            : image.file.section(referent.home());
            if (section == null) {
                return false;
            }
            byte[] bytes = image.contents(section);
            long at = start - section.address();
            int length = referent.constant().remaining();
            return at >= 0
                    && at + length <= bytes.length
                    && ByteBuffer.wrap(bytes, (int) at, length).equals(referent.constant());
        } else if (referent.kind() == Referent.Kind.EXACT
                && image.wrap(address) == image.wrap(referent.value())) {
            return true;
        }
        OptionalLong slot = image.slotOfStub(image.wrap(address - referent.addend()));
        return slot.isPresent() && isLoadedWith(slot.getAsLong(), referent);
    }

    /// Whether the loader fills the slot with the referent's symbol, or with its ifunc's choice.
    boolean isLoadedWith(long slot, Referent referent) {
        Image.Dynamic dynamic = image.dynamicAt(slot);
        return dynamic != null
                && (dynamic.type() == RelocationType.IRELATIVE.number()
                        ? referent.kind() == Referent.Kind.INDIRECT
                                && image.wrap(dynamic.addend()) == referent.address()
                        : !dynamic.symbol().isEmpty() && dynamic.symbol().equals(referent.name()));
    }

    /// Whether a word of memory holds the referent's address once the program is loaded.
    boolean holds(long slot, Referent referent) {
        Image.Dynamic dynamic = image.dynamicAt(slot);
        if (dynamic == null) {
            OptionalLong word = image.read(slot, image.wordSize);
            return word.isPresent()
                    && (reaches(referent, word.getAsLong())
                            || (referent.kind() == Referent.Kind.IMPORTED
                                    && word.getAsLong() == 0));
        } else if (dynamic.type() == RelocationType.RELATIVE.number()) {
            return reaches(referent, dynamic.addend());
        }
        return isLoadedWith(slot, referent)
                && (dynamic.symbol().isEmpty() || dynamic.addend() == referent.addend());
    }

    /// Each symbol of the output must have the place and the size of a definition of that name.
    void checkOutput() {
        new TreeMap<>(output)
                .forEach((name, symbols) -> symbols.forEach(symbol -> check(name, symbol)));
    }

    private void check(String name, Symbol linked) {
        Definition closest = null;
        String expected = "";
        for (Definition definition : inForce(name)) {
            Symbol symbol = definition.symbol;
            Piece piece = pieceOf(definition.file, symbol.section());
            if (piece == null || !piece.aligned || symbol.type() == Elf.STT_GNU_IFUNC) {
                return; // It may be this one, whose place is not known.
            } else if (symbol.binding() == Elf.STB_LOCAL && linked.binding() != Elf.STB_LOCAL) {
                continue;
            }
            long start = piece.addressOf(symbol.value());
            long size = piece.addressOf(symbol.value() + symbol.size()) - start;
            if (image.wrap(start) == image.wrap(address(linked)) && size == linked.size()) {
                report.proved();
                return;
            }
            closest = definition;
            expected = "0x%x with size %d".formatted(start, size);
        }
        if (closest != null && linked.section() != Symbol.ABSOLUTE) {
            Piece piece = requireNonNull(pieceOf(closest.file, closest.symbol.section()));
            report.fault(
                    piece.locate(closest.symbol.value()),
                    "symbol '%s' should be at %s, but is at 0x%x with size %d"
                            .formatted(name, expected, address(linked), linked.size()));
        }
    }
}

package dev.rivet.assembler;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/// An object as lines of text that do not depend on the order of its sections and symbols, or on
/// the names of temporary labels.
final class ObjectSummary {
    /// Over code that cannot shrink, these and label differences may be resolved or left to the
    /// linker. The summary resolves them.
    private static final Set<RelocationType> BRANCHES =
            Set.of(
                    RelocationType.BRANCH,
                    RelocationType.RVC_BRANCH,
                    RelocationType.RVC_JUMP,
                    RelocationType.JAL);

    private final ObjectFile object;
    private final Map<Integer, SortedSet<Long>> shrinking = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private ObjectSummary(ObjectFile object) {
        this.object = object;
    }

    static List<String> of(ObjectFile object) {
        var summary = new ObjectSummary(object);
        summary.lines.add("flags " + object.flags());
        object.sections().forEach(summary::addSection);
        object.symbols().forEach(summary::addSymbol);
        return summary.lines;
    }

    /// The first lines that only one of the objects has.
    static List<String> differences(ObjectFile ours, ObjectFile theirs) {
        List<String> a = of(ours);
        List<String> b = of(theirs);
        return Stream.concat(only("rivet ", a, b), only("llvm  ", b, a)).toList();
    }

    private static Stream<String> only(String label, List<String> lines, List<String> others) {
        Set<String> known = new HashSet<>(others);
        return lines.stream()
                .filter(line -> !known.contains(line))
                .limit(8)
                .map(line -> label + line);
    }

    private void addSection(Section section) {
        switch (section.type()) {
            case Elf.SHT_NULL,
                    Elf.SHT_SYMTAB,
                    Elf.SHT_STRTAB,
                    Elf.SHT_RELA,
                    Elf.SHT_GROUP,
                    Elf.SHT_LLVM_ADDRSIG -> {
                return;
            }
            default -> {}
        }
        if (section.size() == 0) {
            return;
        }
        String name = section.name();
        lines.add(
                "%s type %d flags %x size %d align %d entry %d"
                        .formatted(
                                name,
                                section.type(),
                                section.flags(),
                                section.size(),
                                section.alignment(),
                                section.entrySize()));
        byte[] bytes = section.hasContents() ? object.contents(section).clone() : new byte[0];
        Relocations relocations = object.relocations(section);
        for (int i = 0; i < relocations.size(); i++) {
            RelocationType type = requireNonNull(RelocationType.of(relocations.type(i)));
            Symbol symbol = object.symbols().get(relocations.symbol(i));
            long from = relocations.offset(i);
            long to = symbol.value() + relocations.addend(i);
            if (BRANCHES.contains(type)
                    && symbol.section() == section.index()
                    && isRigid(section.index(), from, to)) {
                type.apply(bytes, (int) from, to - from);
                continue;
            } else if (type.name().matches("(ADD|SET).*")) {
                Symbol base = object.symbols().get(relocations.symbol(i + 1));
                if (base.section() == symbol.section()
                        && isRigid(base.section(), base.value(), to)) {
                    type.field()
                            .write(bytes, (int) from, to - base.value() - relocations.addend(++i));
                    continue;
                }
            }
            lines.add(
                    name
                            + "+"
                            + Long.toHexString(relocations.offset(i))
                            + " "
                            + type
                            + " "
                            + target(relocations.symbol(i), relocations.addend(i)));
        }
        for (int at = 0; at < bytes.length; at += 16) {
            lines.add(
                    name
                            + "+"
                            + Integer.toHexString(at)
                            + " "
                            + HexFormat.of().formatHex(bytes, at, Math.min(bytes.length, at + 16)));
        }
    }

    private boolean isRigid(int section, long from, long to) {
        return shrinking
                .computeIfAbsent(section, this::shrinkingPlaces)
                .subSet(Math.min(from, to), Math.max(from, to))
                .isEmpty();
    }

    private SortedSet<Long> shrinkingPlaces(int section) {
        Relocations table = object.relocations(object.section(section));
        var places = new TreeSet<Long>();
        for (int i = 0; i < table.size(); i++) {
            if (table.type(i) == RelocationType.RELAX.number()
                    || table.type(i) == RelocationType.ALIGN.number()) {
                places.add(table.offset(i));
            }
        }
        return places;
    }

    /// A local symbol is as good as its place.
    private String target(int index, long addend) {
        Symbol symbol = object.symbols().get(index);
        return symbol.binding() == Elf.STB_LOCAL && symbol.section() > 0
                ? object.section(symbol.section()).name()
                        + "+"
                        + Long.toHexString(symbol.value() + addend)
                : symbol.name() + "+" + addend;
    }

    private void addSymbol(Symbol symbol) {
        if (!symbol.name().isEmpty()
                && !symbol.name().startsWith(".L")
                && !symbol.name().equals("$d")) {
            String section =
                    symbol.section() > 0
                            ? object.section(symbol.section()).name()
                            : "" + symbol.section();
            lines.add(
                    "symbol %s in %s at %x size %d binding %d type %d other %d"
                            .formatted(
                                    symbol.name(),
                                    section,
                                    symbol.value(),
                                    symbol.size(),
                                    symbol.binding(),
                                    symbol.type(),
                                    symbol.other()));
        }
    }
}

package dev.rivet.simulator.symbols;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.dwarf.LineTable;
import dev.rivet.core.dwarf.LineTable.SourceLine;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The functions of the program and of the libraries that it has loaded, by address. Symbol tables
/// are only read when first needed.
public final class Symbols {
    /// What stands for the name of code that has none.
    public static final String UNKNOWN = "(unknown)";

    private final List<Image> images = new ArrayList<>();
    private final List<Optional<LineTable>> lineTables = new ArrayList<>();
    private final TreeMap<Long, Function> byStart = new TreeMap<>(Long::compareUnsigned);
    private final Map<Long, Set<String>> aliases = new HashMap<>();
    private int imagesRead;

    /// A label without a size counts as a function that lasts until the next one.
    public record Function(String name, long start, long size) {
        public boolean contains(long address) {
            return Long.compareUnsigned(address - start, size) < 0;
        }
    }

    private record Image(Executable file, long bias) {}

    public static String hex(long value) {
        return "0x" + Long.toHexString(value);
    }

    /// @param bias what the loader added to the file's addresses
    public void add(Executable file, long bias) {
        images.add(new Image(file, bias));
    }

    /// What the loader added to the addresses of the program, which it loads first.
    public long programBias() {
        return images.isEmpty() ? 0 : images.getFirst().bias();
    }

    public @Nullable Function at(long address) {
        readTables();
        Map.Entry<Long, Function> below = byStart.floorEntry(address);
        return below != null && below.getValue().contains(address) ? below.getValue() : null;
    }

    public String nameAt(long address) {
        Function function = at(address);
        return function == null ? UNKNOWN : function.name();
    }

    /// Whether the function around this address goes by this name, or has it as an alias.
    public boolean isInside(long address, String name) {
        Function function = at(address);
        if (function == null) {
            return false;
        }
        return function.name().equals(name)
                || aliases.getOrDefault(function.start(), Set.of()).contains(name);
    }

    /// As in `0x10234 <main+0x12>`.
    public String describe(long address) {
        Function function = at(address);
        if (function == null) {
            return hex(address);
        }
        long offset = address - function.start();
        return hex(address) + " <" + function.name() + (offset == 0 ? "" : "+" + hex(offset)) + ">";
    }

    /// The same, followed by the source line if the program has debug information.
    public String describeWithLine(long address) {
        return describe(address) + lineAt(address).map(line -> " (" + line + ")").orElse("");
    }

    public Optional<SourceLine> lineAt(long address) {
        for (int i = 0; i < images.size(); i++) {
            if (i == lineTables.size()) {
                lineTables.add(readLines(images.get(i).file()));
            }
            long linked = address - images.get(i).bias();
            Optional<SourceLine> line = lineTables.get(i).flatMap(table -> table.find(linked));
            if (line.isPresent()) {
                return line;
            }
        }
        return Optional.empty();
    }

    /// Damaged debug information must not hide the fault that is being reported.
    private static Optional<LineTable> readLines(Executable file) {
        try {
            return Optional.of(new LineTable(file));
        } catch (RivetException damaged) {
            return Optional.empty();
        }
    }

    private void readTables() {
        while (imagesRead < images.size()) {
            Image image = images.get(imagesRead++);
            Executable file = image.file();
            var code = new ArrayList<Symbol>();
            for (Symbol symbol :
                    file.symbols().size() > 1 ? file.symbols() : file.dynamicSymbols()) {
                if (isCodeLabel(file, symbol)) {
                    code.add(symbol);
                }
            }
            code.sort(bestNameFirst());
            for (Symbol symbol : code) {
                enter(symbol, file.section(symbol.section()), image.bias());
            }
        }
    }

    /// Sized symbols are entered first, so that a label inside one is known to be no function.
    private void enter(Symbol symbol, Section section, long bias) {
        long start = symbol.value() + bias;
        Map.Entry<Long, Function> below = byStart.floorEntry(start);
        if (below != null && below.getKey() == start) {
            aliases.computeIfAbsent(start, _ -> new HashSet<>()).add(symbol.name());
        } else if (symbol.size() != 0) {
            byStart.put(start, new Function(symbol.name(), start, symbol.size()));
        } else if (below == null || !below.getValue().contains(start)) {
            long size = section.address() + section.size() - symbol.value();
            Long next = byStart.higherKey(start);
            size = next == null ? size : Math.min(size, next - start);
            byStart.put(start, new Function(symbol.name(), start, size));
        }
    }

    /// Labels go from the highest address down, so that each ends where the next was entered.
    private static Comparator<Symbol> bestNameFirst() {
        return Comparator.comparing((Symbol symbol) -> symbol.size() == 0)
                .thenComparing(Symbol::value, Comparator.reverseOrder())
                .thenComparing(symbol -> symbol.name().startsWith("_"))
                .thenComparing(symbol -> symbol.binding() == Elf.STB_LOCAL)
                .thenComparing(Symbol::name);
    }

    private static boolean isCodeLabel(Executable file, Symbol symbol) {
        String name = symbol.name();
        boolean isMarker = name.isEmpty() || name.startsWith("$") || name.startsWith(".L");
        return !isMarker
                && symbol.section() > 0
                && (symbol.type() == Elf.STT_FUNC || symbol.type() == Elf.STT_NOTYPE)
                && file.section(symbol.section()).has(Elf.SHF_EXECINSTR)
                && symbol.value() >= file.section(symbol.section()).address();
    }
}

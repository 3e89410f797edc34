package dev.rivet.compiler.debug;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Encodes compilation units and the tables that they share, in DWARF 4 or 5 (chapter 7).
///
/// Lists hold whole addresses. Offsets in ULEB128 would be shorter, but not every linker can relax
/// them.
final class UnitWriter {
    private static final int UT_COMPILE = 1;
    private static final int RLE_START_END = 6;
    private static final int LLE_START_END = 7;

    /// DWARF 4 gives the length of an expression in a list two bytes.
    private static final int MAX_EXPRESSION_BYTES = 0xffff;

    private static final String ABBREVIATIONS = ".Ldebug_abbrev";
    private static final String RANGES = ".Ldebug_ranges";
    private static final String LOCATIONS = ".Ldebug_loc";

    /// The code from `start` up to `end`.
    record Range(Expr start, Expr end) {}

    /// Where a variable is while the code in `range` runs.
    record Whereabouts(Range range, Data expression) {}

    final int version;
    final int wordBytes;

    private final Map<String, Expr.Name> strings = new LinkedHashMap<>();
    private final Data ranges = new Data();
    private final Data locations = new Data();

    UnitWriter(int version, int wordBytes) {
        this.version = version;
        this.wordBytes = wordBytes;
    }

    /// Gives `die` a string, unless it is empty.
    void string(Die die, String attribute, String text) {
        if (!text.isEmpty()) {
            Expr.Name label = strings.get(text);
            if (label == null) {
                label = new Expr.Name(".Ldebug_str" + strings.size());
                strings.put(text, label);
            }
            die.string(attribute, label);
        }
    }

    void code(Die die, List<Range> code) {
        if (code.size() == 1) {
            die.address("DW_AT_low_pc", wordBytes, code.getFirst().start);
            die.address("DW_AT_high_pc", wordBytes, code.getFirst().end);
        } else {
            rangeList(die, code);
        }
    }

    void rangeList(Die die, List<Range> code) {
        die.sectionOffset("DW_AT_ranges", startList(ranges, RANGES));
        for (Range range : code) {
            entry(ranges, RLE_START_END, range);
        }
        endList(ranges);
    }

    void locationList(Die die, List<Whereabouts> list) {
        die.sectionOffset("DW_AT_location", startList(locations, LOCATIONS));
        for (Whereabouts place : list) {
            int size = place.expression.size();
            if (version >= 5) {
                entry(locations, LLE_START_END, place.range).uleb128(size);
                locations.append(place.expression);
            } else if (size <= MAX_EXPRESSION_BYTES) {
                entry(locations, LLE_START_END, place.range).u16(size);
                locations.append(place.expression);
            }
        }
        endList(locations);
    }

    private Expr startList(Data table, String label) {
        if (version >= 5 && table.size() == 0) {
            // The length, then no segment selectors and no table of offsets.
            table.bytes.u32(0).u16(version).u8(wordBytes).u8(0).u32(0);
        }
        return Expr.of(label, table.size());
    }

    private ByteBuilder entry(Data table, int kind, Range range) {
        if (version >= 5) {
            table.bytes.u8(kind);
        }
        return table.field(wordBytes, range.start).field(wordBytes, range.end).bytes;
    }

    private void endList(Data table) {
        table.bytes.reserve(version >= 5 ? 1 : 2 * wordBytes);
    }

    void write(Sink sink, List<Die> units) {
        var abbreviations = new Data();
        var codes = new HashMap<String, Integer>();
        var info = new Data();
        for (Die unit : units) {
            info.append(encode(unit, codes, abbreviations.bytes));
        }
        abbreviations.bytes.u8(0);
        writeSection(sink, ".debug_abbrev", ABBREVIATIONS, abbreviations, false);
        writeSection(sink, ".debug_info", ".Ldebug_info", info, false);
        boolean hasHeader = version >= 5;
        writeSection(
                sink, hasHeader ? ".debug_rnglists" : ".debug_ranges", RANGES, ranges, hasHeader);
        writeSection(
                sink,
                hasHeader ? ".debug_loclists" : ".debug_loc",
                LOCATIONS,
                locations,
                hasHeader);
        sink.section(
                SectionSpec.of(".debug_str", Elf.SHT_PROGBITS, Elf.SHF_MERGE | Elf.SHF_STRINGS)
                        .withEntrySize(1));
        for (Map.Entry<String, Expr.Name> string : strings.entrySet()) {
            sink.label(string.getValue().symbol());
            sink.bytes(new ByteBuilder().string(string.getKey()).toArray());
        }
    }

    private static void writeSection(
            Sink sink, String name, String label, Data data, boolean hasLength) {
        if (data.size() == 0) {
            return;
        } else if (hasLength) {
            closeUnit(data);
        }
        sink.section(SectionSpec.of(name, Elf.SHT_PROGBITS, 0));
        sink.label(label);
        data.write(sink);
    }

    /// Fills in the length that it starts with.
    private static void closeUnit(Data unit) {
        Bytes.put32(unit.bytes.array(), 0, unit.size() - Integer.BYTES);
    }

    private Data encode(Die unit, Map<String, Integer> codes, ByteBuilder abbreviations) {
        var info = new Data();
        info.bytes.u32(0).u16(version);
        if (version >= 5) {
            info.bytes.u8(UT_COMPILE).u8(wordBytes);
            info.field(Integer.BYTES, Expr.of(ABBREVIATIONS));
        } else {
            info.field(Integer.BYTES, Expr.of(ABBREVIATIONS)).bytes.u8(wordBytes);
        }
        var references = new ArrayList<Die.Reference>();
        var endOfChildren = new Die(0);
        var pending = new ArrayDeque<>(List.of(unit));
        while (!pending.isEmpty()) {
            Die die = pending.pop();
            die.offset = info.size();
            info.bytes.uleb128(die == endOfChildren ? 0 : abbreviate(die, codes, abbreviations));
            for (Die.Reference reference : die.references) {
                references.add(new Die.Reference(info.size() + reference.at(), reference.target()));
            }
            info.append(die.values);
            if (!die.children.isEmpty()) {
                pending.push(endOfChildren);
                die.children.sort((a, b) -> Long.compare(a.rank, b.rank));
                die.children.reversed().forEach(pending::push);
            }
        }
        for (Die.Reference reference : references) {
            Bytes.put32(info.bytes.array(), reference.at(), reference.target().offset);
        }
        closeUnit(info);
        return info;
    }

    private static int abbreviate(Die die, Map<String, Integer> codes, ByteBuilder table) {
        byte[] declaration =
                new ByteBuilder()
                        .uleb128(die.tag)
                        .u8(die.children.isEmpty() ? 0 : 1)
                        .bytes(die.shape.array(), 0, die.shape.size())
                        .u16(0)
                        .toArray();
        Integer known = codes.putIfAbsent(new String(declaration, ISO_8859_1), codes.size() + 1);
        if (known == null) {
            table.uleb128(codes.size()).bytes(declaration);
        }
        return known == null ? codes.size() : known;
    }
}

package dev.rivet.conformance.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Checks that each function's unwind table is in the output, and still follows its code (LSB,
/// "Exception Frames"; DWARF 5, section 6.4).
final class FrameChecker {
    private static final int CIE_POINTER = 4;
    private static final int PC_BEGIN = 8;
    private static final int PC_RANGE = 12;
    private static final int AUGMENTATION = 16;

    /// The operands of the DW_CFA_ operations below 0x40: `u` for a LEB128 number, `b` for a block,
    /// a digit for an advance of that many bytes.
    private static final String[] OPERANDS = {
        "", "?", "1", "2", "4", "uu", "u", "u", "u", "uu", "", "", "uu", "u", "u", "b", "ub", "uu",
        "uu", "u", "uu", "uu", "ub"
    };

    private static final int GNU_ARGS_SIZE = 0x2e;

    private final Image image;
    private final Symbols symbols;
    private final DataChecker data;
    private final Report report;

    /// The addresses of the output's FDEs, by the code that they start at.
    private final Map<Long, List<Long>> frames = new HashMap<>();

    FrameChecker(Image image, Symbols symbols, DataChecker data, Report report) {
        this.image = image;
        this.symbols = symbols;
        this.data = data;
        this.report = report;
    }

    /// Finds the FDEs in the output, from the first input's place to the terminator.
    void index(long start) {
        for (long at = start; word(at) != 0; at += 4 + word(at)) {
            if (word(at + CIE_POINTER) != 0) {
                frames.computeIfAbsent(pointer(at + PC_BEGIN), _ -> new ArrayList<>()).add(at);
            }
        }
    }

    private long word(long address) {
        return image.read(address, 4).orElse(0) & 0xffffffffL;
    }

    private long pointer(long address) {
        return image.wrap(address + (int) word(address));
    }

    void check(Piece table) {
        var records = new ByteCursor(table.locate(0).file(), table.input);
        int next = 0;
        Map<Integer, List<Site>> sitesByRecord = new HashMap<>();
        while (records.hasMore()) {
            int start = records.position();
            records.skip(records.u32());
            int first = next;
            while (next < table.sites.size() && table.sites.get(next).offset < records.position()) {
                next++;
            }
            List<Site> sites = table.sites.subList(first, next);
            sitesByRecord.put(start, sites);
            if (records.position() >= start + AUGMENTATION
                    && Bytes.i32(table.input, start + CIE_POINTER) != 0
                    && !sites.isEmpty()) {
                checkFrame(table, start, sitesByRecord);
            }
        }
    }

    private void checkFrame(Piece table, int start, Map<Integer, List<Site>> sitesByRecord) {
        List<Site> sites = requireNonNull(sitesByRecord.get(start));
        Site begin = sites.getFirst();
        Symbol function = table.file.symbols().get(begin.symbol);
        Piece code = symbols.pieceOf(table.file, function.section());
        if (code == null || !code.aligned) {
            return;
        } else if (begin.type != RelocationType.PCREL32 && begin.type != RelocationType.ADD32) {
            report.undecided(
                    table.locate(start), "this FDE's addresses are not 4-byte and pc-relative");
            return;
        }
        long first = function.value() + begin.addend;
        long end = inputPlace(table, sites, start + PC_RANGE, first, 4);
        long address = code.addressOf(first);
        long range = code.addressOf(end) - address;
        List<Long> found = frames.getOrDefault(image.wrap(address), List.of());
        Optional<Long> frame =
                found.stream().filter(at -> word(at + PC_RANGE) == range).findFirst();
        if (frame.isPresent()) {
            long at = frame.get();
            int common = start + CIE_POINTER - Bytes.i32(table.input, start + CIE_POINTER);
            compare(table, start, sites, at);
            compare(
                    table,
                    common,
                    sitesByRecord.getOrDefault(common, List.of()),
                    at + CIE_POINTER - word(at + CIE_POINTER));
            checkAdvances(table, start, sites, code, first);
        } else if (range != 0) {
            report.fault(
                    table.locate(start),
                    "no FDE covers exactly the %d bytes at 0x%x, which were %s"
                            .formatted(range, address, code.locate(first)));
        }
    }

    /// The record must be the same but for its relocations, its CIE pointer and its padding.
    private void compare(Piece table, int start, List<Site> sites, long address) {
        BitSet patched = DataChecker.patchedBytes(sites, table.input);
        long end = start + 4 + Bytes.u32(table.input, start);
        for (int at = start + PC_BEGIN; at < end; at++) {
            long actual =
                    at - start < 4 + word(address)
                            ? image.read(address + at - start, 1).orElse(0)
                            : 0;
            if (!patched.get(at) && (byte) actual != table.input[at]) {
                report.fault(table.locate(at), "this byte of the unwind table was changed");
                return;
            }
        }
        data.check(table, sites, offset -> address + offset - start);
    }

    /// An advance that has no relocation must not cross code that shrank.
    private void checkAdvances(Piece table, int start, List<Site> sites, Piece code, long first) {
        var in =
                new ByteCursor(
                        table.locate(start).file(),
                        table.input,
                        start + AUGMENTATION,
                        (int) (start + 4 + Bytes.u32(table.input, start)));
        in.skip(in.hasMore() ? in.uleb128() : 0);
        long place = first;
        while (in.hasMore()) {
            int at = in.position();
            int operation = in.u8();
            String operands =
                    operation >= 0x40
                            ? List.of("0", "u", "").get((operation >> 6) - 1)
                            : operation < OPERANDS.length
                                    ? OPERANDS[operation]
                                    : operation == GNU_ARGS_SIZE ? "u" : "?";
            for (int i = 0; i < operands.length(); i++) {
                char operand = operands.charAt(i);
                if (operand == '?') {
                    report.undecided(
                            table.locate(at), "unwind operation " + operation + " is unknown");
                    return;
                } else if (operand > '9') {
                    long number = in.uleb128();
                    in.skip(operand == 'b' ? number : 0);
                } else {
                    int field = operand == '0' ? at : in.skip(operand - '0');
                    long next = inputPlace(table, sites, field, place, operand - '0');
                    if (siteAt(sites, field) == null
                            && code.addressOf(next) - code.addressOf(place) != next - place) {
                        report.fault(
                                table.locate(at),
                                "this advance has no relocation, but the code at "
                                        + code.locate(place)
                                        + " shrank");
                    }
                    place = next;
                }
            }
        }
    }

    /// Where a distance of `width` bytes (0 for six bits) leads from `from`, in the input's code.
    private static long inputPlace(Piece table, List<Site> sites, int field, long from, int width) {
        Site site = siteAt(sites, field);
        if (site != null) {
            return table.file.symbols().value(site.symbol) + site.addend;
        }
        return from
                + (width == 0
                        ? table.input[field] & 0x3f
                        : Bytes.get(table.input, field, width) & ((1L << (8 * width)) - 1));
    }

    private static @Nullable Site siteAt(List<Site> sites, int offset) {
        int index =
                Collections.binarySearch(
                        sites,
                        new Site(offset, RelocationType.NONE, 0, 0),
                        (a, b) -> Integer.compare(a.offset, b.offset));
        while (index > 0 && sites.get(index - 1).offset == offset) {
            index--;
        }
        return index < 0 ? null : sites.get(index);
    }

    /// `.eh_frame_hdr` must list FDEs by their addresses, in order.
    void checkSearchTable() {
        Section header = image.file.section(".eh_frame_hdr");
        if (header == null || header.size() < 12) {
            return;
        }
        long base = header.address();
        long previous = Long.MIN_VALUE;
        for (long entry = base + 12;
                entry < base + Math.min(header.size(), 12 + 8 * word(base + 8));
                entry += 8) {
            long distance = (int) word(entry);
            long frame = image.wrap(base + (int) word(entry + 4));
            if (distance < previous || pointer(frame + PC_BEGIN) != image.wrap(base + distance)) {
                report.fault(
                        Location.of(
                                image.file.name()
                                        + ":(.eh_frame_hdr+0x"
                                        + Long.toHexString(entry - base)
                                        + ")"),
                        "this entry is out of order, or is not its FDE's address");
                return;
            }
            previous = distance;
            report.proved();
        }
    }
}

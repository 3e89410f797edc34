package dev.rivet.conformance.relax;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.linker.Placement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// An input section beside its copy in the output.
final class Piece {
    final ObjectFile file;
    final Section section;
    final long address;
    final long size;
    final byte[] input;

    /// The output section's bytes, and where this piece starts in them.
    final byte[] output;

    final int start;

    /// The relocations, by offset.
    final List<Site> sites = new ArrayList<>();

    /// Those of them that apply to code. The aligner fills this in.
    final List<Site> code = new ArrayList<>();

    /// Whether the input and the output were matched up, so that offsets can be translated.
    boolean aligned;

    private final Image image;

    Piece(Placement placement, Section outputSection, Image image, Report report) {
        this.file = placement.file();
        this.section = placement.section();
        this.address = placement.address();
        this.size = placement.size();
        this.image = image;
        this.input = section.hasContents() ? file.contents(section) : new byte[0];
        this.output = outputSection.hasContents() ? image.contents(outputSection) : new byte[0];
        this.start = (int) (address - outputSection.address());
        readSites(report);
    }

    private void readSites(Report report) {
        Relocations table = file.relocations(section);
        Set<Long> relaxable = new HashSet<>();
        for (int i = 0; i < table.size(); i++) {
            RelocationType type = RelocationType.of(table.type(i));
            long offset = table.offset(i);
            if (type == null || type == RelocationType.VENDOR) {
                report.undecided(
                        locate(offset), "relocation type " + table.type(i) + " is unknown");
            } else if (type == RelocationType.RELAX) {
                relaxable.add(offset);
            } else if (type != RelocationType.NONE) {
                var site = new Site((int) offset, type, table.symbol(i), table.addend(i));
                if (offset < 0
                        || site.length() < 0
                        || offset + Math.max(site.length(), type.field().size()) > input.length
                        || site.symbol < 0
                        || site.symbol >= file.symbols().size()) {
                    throw file.damaged("a relocation of " + section.name() + " is out of range");
                }
                sites.add(site);
            }
        }
        sites.sort((a, b) -> Integer.compare(a.offset, b.offset));
        sites.forEach(site -> site.relaxable = relaxable.contains((long) site.offset));
    }

    /// Where an offset of the input went.
    long addressOf(long offset) {
        int index = firstCodeAtOrAfter(offset) - 1;
        if (index < 0) {
            return address + offset;
        }
        Site site = code.get(index);
        long beyond = offset - site.offset - site.length();
        return address
                + site.newOffset
                + (beyond >= 0
                        ? site.newLength + beyond
                        : Math.min(offset - site.offset, site.newLength));
    }

    /// The instruction with a relocation that starts at an offset of the input.
    @Nullable Site codeAt(long offset) {
        for (int i = firstCodeAtOrAfter(offset);
                i < code.size() && code.get(i).offset == offset;
                i++) {
            if (code.get(i).type != RelocationType.ALIGN) {
                return code.get(i);
            }
        }
        return null;
    }

    private int firstCodeAtOrAfter(long offset) {
        int low = 0;
        int high = code.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (code.get(middle).offset < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /// The instruction that starts at an offset of the input.
    int oldBits(int offset) {
        return bitsAt(input, offset);
    }

    int newBits(int newOffset) {
        return bitsAt(output, start + newOffset);
    }

    private static int bitsAt(byte[] bytes, int at) {
        int low = at >= 0 && at + 2 <= bytes.length ? Bytes.u16(bytes, at) : 0;
        return Instruction.length(low) == 4 && at + 4 <= bytes.length ? Bytes.i32(bytes, at) : low;
    }

    /// What the output has for a site, expanded if it is compressed; or null if it is deleted.
    @Nullable Instruction now(Site site) {
        Instruction decoded =
                site.newLength == 0 ? null : image.decoder.decode(newBits(site.newOffset));
        return decoded == null ? null : decoded.expand();
    }

    /// Whether a low part still adds to the register that it did.
    boolean keepsBase(Site low) {
        return low.newLength == 4
                && Field.RS1.extract(oldBits(low.offset))
                        == Field.RS1.extract(newBits(low.newOffset));
    }

    boolean isLoaded() {
        return section.has(Elf.SHF_ALLOC);
    }

    Location locate(long offset) {
        return Location.of(
                file.name() + ":(" + section.name() + "+0x" + Long.toHexString(offset) + ")");
    }

    /// Two lines that show some code before and after the link.
    String beforeAndAfter(int offset, int length, int newOffset, int newLength) {
        return "\n  before: "
                + listing(input, offset, length, offset)
                + "\n  after:  "
                + listing(output, start + newOffset, newLength, address + newOffset);
    }

    String beforeAndAfter(Site site) {
        return beforeAndAfter(site.offset, site.length(), site.newOffset, site.newLength);
    }

    private String listing(byte[] bytes, int from, int length, long pc) {
        var printer = new InstructionPrinter(image.isa, false);
        var texts = new ArrayList<String>();
        for (int at = 0;
                at < length && texts.size() < 4;
                at += Instruction.length(bitsAt(bytes, from + at))) {
            int bits = bitsAt(bytes, from + at);
            Instruction decoded = image.decoder.decode(bits);
            texts.add(
                    decoded == null
                            ? "0x" + Integer.toHexString(bits)
                            : printer.print(decoded, pc + at));
        }
        return texts.isEmpty() ? "(deleted)" : String.join("; ", texts);
    }
}

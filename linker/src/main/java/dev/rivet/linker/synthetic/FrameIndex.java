package dev.rivet.linker.synthetic;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Field;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Prunes `.eh_frame`, and makes `.eh_frame_hdr`, the sorted table through which an unwinder finds
/// the FDE for an address (LSB, Exception Frames).
public final class FrameIndex {
    private static final int VERSION = 1;
    private static final int PCREL_SDATA4 = 0x1b;
    private static final int UDATA4 = 0x03;
    private static final int DATAREL_SDATA4 = 0x3b;
    private static final int HEADER_SIZE = 12;
    private static final int ROW_SIZE = 8;

    private final Link link;
    private final Generated table;
    private final List<FrameSection.Entry> descriptions = new ArrayList<>();
    private final List<FrameSection> sections = new ArrayList<>();

    FrameIndex(Link link) {
        this.link = link;
        table = link.generate(".eh_frame_hdr", Elf.SHT_PROGBITS, Elf.SHF_ALLOC, 4, 0);
        table.fillWith(this::encode);
    }

    /// Keeps the FDEs of live code, and one copy of each CIE that they use.
    public void prune() {
        for (OutputSection output : link.outputSections) {
            var cies = new HashMap<List<Object>, FrameSection.Entry>();
            for (Chunk chunk : output.members()) {
                if (chunk instanceof FrameSection section) {
                    prune(section, cies);
                    sections.add(section);
                }
            }
        }
        sections.forEach(FrameSection::pack);
        if (link.options.get(LinkOptions.EH_FRAME_HEADER) && !descriptions.isEmpty()) {
            table.grow(HEADER_SIZE + (long) ROW_SIZE * descriptions.size());
        }
    }

    private void prune(FrameSection section, Map<List<Object>, FrameSection.Entry> cies) {
        FrameSection.Entry lastOwn = null;
        FrameSection.Entry lastShared = null;
        for (FrameSection.Entry entry : section.entries()) {
            InputSection code = entry.code();
            if (entry.isTerminator()) {
                entry.kept = true;
            } else if (code != null && code.live && code.foldedInto == null) {
                FrameSection.Entry own = requireNonNull(entry.cie);
                if (own != lastOwn) {
                    lastOwn = own;
                    lastShared = cies.computeIfAbsent(identity(own), _ -> own);
                    lastShared.kept = true;
                }
                entry.cie = lastShared;
                entry.kept = true;
                descriptions.add(entry);
            }
        }
    }

    /// A CIE's bytes, and its personality routine.
    private static List<Object> identity(FrameSection.Entry cie) {
        var key = new ArrayList<Object>(List.of(cie.bytes()));
        for (Relocation relocation : cie.relocations) {
            key.add(relocation.symbol);
            key.add(relocation.addend);
        }
        return key;
    }

    private byte[] encode() {
        // A row is two 32-bit distances; as one number, rows sort by the code's address.
        long[] rows = new long[descriptions.size()];
        for (int i = 0; i < rows.length; i++) {
            FrameSection.Entry entry = descriptions.get(i);
            long code = distance(requireNonNull(entry.codeStart()).target());
            rows[i] = code << 32 | (distance(entry.address()) & 0xffffffffL);
        }
        Arrays.sort(rows);
        var out = new ByteBuilder().u8(VERSION).u8(PCREL_SDATA4).u8(UDATA4).u8(DATAREL_SDATA4);
        out.u32(distance(sections.getFirst().address) - out.size()).u32(rows.length);
        for (long row : rows) {
            out.u32((int) (row >> 32)).u32((int) row);
        }
        return out.toArray();
    }

    private int distance(long address) {
        if (!Field.SIGNED32.fits(address - table.address, link.elfClass.xlen())) {
            throw new RivetException(
                    Location.NONE,
                    ".eh_frame_hdr is more than 2 GiB away from " + Link.hex(address),
                    "link with --no-eh-frame-hdr");
        }
        return (int) (address - table.address);
    }
}

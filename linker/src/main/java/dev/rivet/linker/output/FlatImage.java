package dev.rivet.linker.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ElfEncoder;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/// The loaded bytes at their load addresses, as a raw image or as Intel HEX.
public final class FlatImage {
    /// A larger gap is nearly always RAM contents without a load address in flash.
    private static final long MAX_GAP = 1L << 28;

    /// Intel HEX takes nearly three characters for each byte.
    private static final long MAX_HEX_BYTES = 1L << 28;

    private static final int BYTES_PER_RECORD = 16;
    private static final int DATA = 0;
    private static final int END_OF_FILE = 1;
    private static final int UPPER_ADDRESS = 4;
    private static final int START_ADDRESS = 5;
    private static final int BANK_SIZE = 1 << 16;

    private final List<OutputSection> sections = new ArrayList<>();
    private final byte[] elf;

    public FlatImage(Link link, byte[] elf) {
        this.elf = elf;
        for (OutputSection section : link.outputSections) {
            if (section.isLoaded() && section.hasContents() && section.size > 0) {
                sections.add(section);
            }
        }
        sections.sort((a, b) -> Long.compareUnsigned(a.loadAddress, b.loadAddress));
    }

    /// From the lowest load address to the highest, with zeros in the gaps.
    public byte[] binary() {
        var out = new ByteBuilder();
        for (OutputSection section : sections) {
            long offset = section.loadAddress - sections.getFirst().loadAddress;
            if (offset < 0
                    || offset - out.size() > MAX_GAP
                    || offset + section.size > ElfEncoder.MAX_FILE_SIZE) {
                throw new RivetException(
                        Location.NONE,
                        "a binary image would have a gap of over 256 MiB before " + section.name,
                        "give the section a load address near the others, or use --oformat=ihex");
            }
            out.reserve((int) Math.max(0, offset + section.size - out.size()));
            System.arraycopy(
                    elf, (int) section.fileOffset, out.array(), (int) offset, (int) section.size);
        }
        return out.toArray();
    }

    public byte[] intelHex(long entry) {
        if (sections.stream().mapToLong(section -> section.size).sum() > MAX_HEX_BYTES) {
            throw new RivetException(
                    Location.NONE,
                    "an Intel HEX file would hold over 256 MiB",
                    "mark sections that only reserve space as (NOLOAD)");
        }
        var out = new StringBuilder();
        long bank = 0;
        for (OutputSection section : sections) {
            if ((section.loadAddress + section.size - 1) >>> 32 != 0) {
                throw new RivetException(
                        Location.NONE, section.name + " lies above 4 GiB, where Intel HEX ends");
            }
            for (int done = 0; done < section.size; ) {
                long address = section.loadAddress + done;
                if (address / BANK_SIZE != bank) {
                    bank = address / BANK_SIZE;
                    record(
                            out,
                            UPPER_ADDRESS,
                            0,
                            ByteBuffer.allocate(2).putShort((short) bank).array());
                }
                int offset = (int) (address % BANK_SIZE);
                int count =
                        (int)
                                Math.min(
                                        section.size - done,
                                        Math.min(BYTES_PER_RECORD, BANK_SIZE - offset));
                int from = (int) section.fileOffset + done;
                record(out, DATA, offset, Arrays.copyOfRange(elf, from, from + count));
                done += count;
            }
        }
        if (entry != 0) {
            record(out, START_ADDRESS, 0, ByteBuffer.allocate(4).putInt((int) entry).array());
        }
        record(out, END_OF_FILE, 0, new byte[0]);
        return out.toString().getBytes(US_ASCII);
    }

    private static void record(StringBuilder out, int type, int offset, byte[] data) {
        var bytes =
                new ByteBuilder().u8(data.length).u8(offset >> 8).u8(offset).u8(type).bytes(data);
        int sum = 0;
        for (byte value : bytes.toArray()) {
            sum += value;
        }
        out.append(':').append(HexFormat.of().withUpperCase().formatHex(bytes.u8(-sum).toArray()));
        out.append("\r\n");
    }
}

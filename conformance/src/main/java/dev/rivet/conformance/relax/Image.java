package dev.rivet.conformance.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Segment;
import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The linker's output, as memory and as a loader would see it.
final class Image {
    /// A relocation that is left for the loader.
    record Dynamic(int type, String symbol, long addend) {}

    final Executable file;
    final Isa isa;
    final Decoder decoder;
    final int wordSize;

    private final TreeMap<Long, Section> loaded = new TreeMap<>();
    private final Map<Integer, byte[]> contents = new HashMap<>();
    private final Map<Long, Dynamic> dynamic = new HashMap<>();
    private final Map<ObjectFile, Boolean> tableJumps = new HashMap<>();

    Image(Executable file) {
        this.file = file;
        this.wordSize = file.xlen() / 8;
        String arch = file.attributes().arch();
        Isa declared = Isa.parseLenient(arch != null ? arch : "rv" + file.xlen() + "gc");
        this.isa = declared.with(Extension.ZCA);
        this.decoder = new Decoder(isa);
        for (Section section : file.sections()) {
            if (section.has(Elf.SHF_ALLOC) && section.hasContents() && section.size() > 0) {
                loaded.put(section.address(), section);
            }
            if (section.type() == Elf.SHT_RELA && section.has(Elf.SHF_ALLOC)) {
                readDynamic(file.relocationsIn(section));
            }
        }
    }

    private void readDynamic(Relocations table) {
        for (int i = 0; i < table.size(); i++) {
            String name = table.symbol(i) == 0 ? "" : file.dynamicSymbols().name(table.symbol(i));
            dynamic.put(table.offset(i), new Dynamic(table.type(i), name, table.addend(i)));
        }
    }

    boolean declaresTableJumps(ObjectFile input) {
        return tableJumps.computeIfAbsent(
                input,
                _ -> {
                    String arch = input.attributes().arch();
                    return arch != null && Isa.parseLenient(arch).has(Extension.ZCMT);
                });
    }

    /// Addresses wrap around at XLEN bits.
    long wrap(long address) {
        return wordSize == 8 ? address : address & 0xffffffffL;
    }

    byte[] contents(Section section) {
        return contents.computeIfAbsent(section.index(), _ -> file.contents(section));
    }

    Collection<Section> loadedSections() {
        return loaded.values();
    }

    /// The loaded section with contents that holds the address.
    @Nullable Section sectionAt(long address) {
        Map.Entry<Long, Section> entry = loaded.floorEntry(address);
        return entry != null && address - entry.getKey() < entry.getValue().size()
                ? entry.getValue()
                : null;
    }

    OptionalLong read(long address, int width) {
        Section section = sectionAt(address);
        return section == null || address + width > section.address() + section.size()
                ? OptionalLong.empty()
                : OptionalLong.of(
                        Bytes.get(contents(section), (int) (address - section.address()), width));
    }

    @Nullable Instruction instructionAt(long address) {
        OptionalLong bits = read(address, 4);
        return bits.isEmpty() ? null : decoder.decode((int) bits.getAsLong());
    }

    @Nullable Dynamic dynamicAt(long address) {
        return dynamic.get(address);
    }

    /// If a PLT entry starts at the address, the slot that it jumps through.
    OptionalLong slotOfStub(long address) {
        Instruction high = instructionAt(address);
        Instruction load = instructionAt(address + 4);
        Instruction jump = instructionAt(address + 8);
        boolean isStub =
                high != null
                        && load != null
                        && jump != null
                        && high.insn() == Insn.AUIPC
                        && load.insn() == (wordSize == 8 ? Insn.LD : Insn.LW)
                        && jump.insn() == Insn.JALR
                        && load.rs1() == high.rd()
                        && jump.rs1() == load.rd();
        return isStub
                ? OptionalLong.of(
                        wrap(
                                address
                                        + (requireNonNull(high).imm() << 12)
                                        + requireNonNull(load).imm()))
                : OptionalLong.empty();
    }

    /// The address that the thread pointer stands for.
    long threadPointer() {
        Segment tls = file.segment(Elf.PT_TLS);
        return tls == null ? 0 : tls.address();
    }
}

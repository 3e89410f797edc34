package dev.rivet.linker.synthetic;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.relax.Instructions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/// A procedure linkage table and the slots that it jumps through (psABI, Procedure Linkage Table).
/// One serves functions of other modules, and another the output's own ifuncs.
final class Plt {
    /// The loader fills these slots with its resolver and its handle for the module.
    private static final int RESERVED_SLOTS = 2;

    final Generated code;
    final Generated slots;
    private final Link link;
    private final DynamicRelocations relocations;
    private final boolean lazy;
    private final List<LongSupplier> words = new ArrayList<>();
    private final Map<LinkSymbol, LinkSymbol> entries = new HashMap<>();
    private boolean variantConvention;

    Plt(Link link, DynamicRelocations relocations, boolean lazy) {
        this.link = link;
        this.relocations = relocations;
        this.lazy = lazy;
        long flags = Elf.SHF_ALLOC | Elf.SHF_EXECINSTR;
        code =
                link.generate(
                        lazy ? ".plt" : ".iplt", Elf.SHT_PROGBITS, flags, Elf.PLT_ENTRY_SIZE, 0);
        code.fillWith(this::encode);
        slots = Tables.words(link, lazy ? ".got.plt" : ".igot.plt", words);
    }

    /// The label of the entry for a function that the loader binds.
    LinkSymbol entry(LinkSymbol function) {
        LinkSymbol entry = entries.get(function);
        if (entry == null) {
            if (entries.isEmpty()) {
                code.grow(Elf.PLT_HEADER_SIZE);
                for (int i = 0; i < RESERVED_SLOTS; i++) {
                    addSlot(() -> 0);
                }
            }
            long slot = addSlot(() -> code.address);
            relocations.add(slots, slot, RelocationType.JUMP_SLOT, function, () -> 0);
            entry = LinkSymbol.label(function.name(), code, code.grow(Elf.PLT_ENTRY_SIZE));
            entries.put(function, entry);
            variantConvention |= (function.other & Elf.STO_RISCV_VARIANT_CC) != 0;
        }
        return entry;
    }

    /// Makes an ifunc an ordinary function, which jumps to whatever its resolver returned.
    void redirect(LinkSymbol ifunc) {
        LinkSymbol resolver = LinkSymbol.label(ifunc.name(), ifunc.chunk, ifunc.value);
        relocations.add(slots, addSlot(() -> 0), RelocationType.IRELATIVE, null, resolver::address);
        ifunc.define(code, code.grow(Elf.PLT_ENTRY_SIZE));
        ifunc.type = Elf.STT_FUNC;
        ifunc.size = Elf.PLT_ENTRY_SIZE;
    }

    boolean hasVariantConvention() {
        return variantConvention;
    }

    private long addSlot(LongSupplier value) {
        words.add(value);
        return slots.grow(link.wordSize());
    }

    private byte[] encode() {
        if ((link.flags & Elf.EF_RISCV_RVE) != 0) {
            throw new RivetException(Location.NONE, "a PLT needs register t3, which RVE lacks");
        }
        var out = new ByteBuilder();
        if (lazy) {
            writeHeader(out);
        }
        Insn load = Instructions.wordLoad(link);
        for (int i = lazy ? RESERVED_SLOTS : 0; i < words.size(); i++) {
            long distance =
                    slots.address + (long) i * link.wordSize() - (code.address + out.size());
            emit(out, Instructions.make(Insn.AUIPC, Registers.T3, 0), Field.U_TYPE, distance);
            emit(out, Instructions.make(load, Registers.T3, Registers.T3), Field.I_TYPE, distance);
            out.u32(Instructions.make(Insn.JALR, Registers.T1, Registers.T3));
            out.u32(Instructions.make(Insn.ADDI, Registers.ZERO, Registers.ZERO));
        }
        return out.toArray();
    }

    /// Turns the entry's return address in `t1` into its slot's offset, and enters the resolver.
    private void writeHeader(ByteBuilder out) {
        Insn load = Instructions.wordLoad(link);
        long distance = slots.address - code.address;
        int t0 = Registers.T0;
        int t1 = Registers.T1;
        int t2 = Registers.T2;
        int t3 = Registers.T3;
        int scale = Integer.numberOfTrailingZeros(Elf.PLT_ENTRY_SIZE / link.wordSize());
        emit(out, Instructions.make(Insn.AUIPC, t2, 0), Field.U_TYPE, distance);
        out.u32(Insn.SUB.encode(t1, t1, t3));
        emit(out, Instructions.make(load, t3, t2), Field.I_TYPE, distance);
        out.u32(Insn.ADDI.encode(t1, t1, -(Elf.PLT_HEADER_SIZE + 12)));
        emit(out, Instructions.make(Insn.ADDI, t0, t2), Field.I_TYPE, distance);
        out.u32(Insn.SRLI.encode(t1, t1, scale));
        emit(out, Instructions.make(load, t0, t0), Field.I_TYPE, link.wordSize());
        out.u32(Instructions.make(Insn.JALR, Registers.ZERO, t3));
    }

    private void emit(ByteBuilder out, int instruction, Field field, long value) {
        if (!field.fits(value, link.elfClass.xlen())) {
            throw new RivetException(
                    Location.NONE, slots.name + " is more than 2 GiB away from " + code.name);
        }
        out.u32(instruction);
        field.write(out.array(), out.size() - Integer.BYTES, value);
    }
}

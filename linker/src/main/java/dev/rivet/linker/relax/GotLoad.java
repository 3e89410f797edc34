package dev.rivet.linker.relax;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.Relaxation;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;

/// A load of an address from the GOT, which the address itself can replace.
final class GotLoad extends Sequence {
    private static final int SMALL_MIN = -32;
    private static final int SMALL_MAX = 31;

    /// A target this near is taken to stay within `auipc`'s reach, and so needs no slot.
    private static final long NEAR = 1L << 30;

    GotLoad(Context context) {
        super(context);
    }

    @Override
    void prepare() {
        Relocation high = lead().relocation;
        LinkSymbol symbol = high.symbol;
        if (!isMarkedGotLoad()) {
            return;
        }
        if (!high.relaxable || symbol.preemptible || symbol.type == Elf.STT_GNU_IFUNC) {
            obstacle = high.relaxable ? Obstacle.DYNAMIC : Obstacle.NOT_MARKED;
            return;
        }
        if (!context.isEnabled(Form.PC_RELATIVE)) {
            obstacle = Obstacle.DISABLED;
            return;
        }
        allowGp();
        if (obstacle == Obstacle.SETS_GP) {
            return;
        }
        if (context.isFixed(symbol)) {
            allow(Form.ZERO_PAGE);
            if (lead().section.file.compressed && !loadsZeroRegister()) {
                allow(Form.SMALL_CONSTANT);
            }
        }
        if (!symbol.isAbsolute() || !context.link.isPositionIndependent()) {
            allow(Form.PC_RELATIVE);
            if (!symbol.isAbsolute() && Math.abs(distanceFromSite()) < NEAR) {
                forms &= ~Form.ORIGINAL.bit;
                high.settled = true;
            }
        }
    }

    private boolean loadsZeroRegister() {
        for (Site low : lows) {
            if (low.rd() == Registers.ZERO) {
                return true;
            }
        }
        return false;
    }

    @Override
    long wanted(Site low) {
        return lead().relocation.symbol.address();
    }

    private long distanceFromSite() {
        return context.link.signed(wanted(lead()) - lead().address());
    }

    @Override
    boolean fits(Form candidate, long margin) {
        return switch (candidate) {
            case SMALL_CONSTANT -> within(wanted(lead()), SMALL_MIN, SMALL_MAX, margin);
            case ZERO_PAGE -> allReach(0, margin);
            case GP -> allReach(context.gpAddress, margin);
            case PC_RELATIVE -> fitsField(Field.U_TYPE, distanceFromSite(), margin);
            default -> true;
        };
    }

    @Override
    void resize() {
        setDeleted(highs, form != Form.ORIGINAL && form != Form.PC_RELATIVE);
        for (Site low : lows) {
            low.resize(form == Form.SMALL_CONSTANT ? Instructions.COMPRESSED_SIZE : low.length);
        }
    }

    @Override
    void rewrite() {
        if (form == Form.ORIGINAL) {
            return;
        }
        Relocation high = lead().relocation;
        high.via = null;
        high.become(
                form == Form.PC_RELATIVE ? RelocationType.PCREL_HI20 : RelocationType.NONE, high);
        for (Site low : lows) {
            int add = Instructions.make(Insn.ADDI, low.rd(), Instructions.rs1(low.instruction()));
            switch (form) {
                case SMALL_CONSTANT ->
                        low.rewrite(
                                Insn.C_LI.encode(low.rd(), (int) wanted(low)), RelocationType.NONE);
                case ZERO_PAGE ->
                        low.rewrite(
                                Instructions.withBase(add, Registers.ZERO),
                                RelocationType.LO12_I,
                                high);
                case GP ->
                        low.rewrite(
                                Instructions.withBase(add, Registers.GP),
                                RelocationType.GPREL_I,
                                high);
                default -> low.section.patch(low.relocation.offset, low.size, add);
            }
        }
    }

    @Override
    Relaxation kind() {
        return Relaxation.GOT;
    }
}

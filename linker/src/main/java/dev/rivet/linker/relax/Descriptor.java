package dev.rivet.linker.relax;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.Relaxation;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The call of a TLS descriptor: `auipc`, a load, `addi` and `jalr`, which leave an offset in `a0`.
///
/// An executable has no descriptors, so there the sequence is replaced even without relaxation. The
/// last two instructions then compute the offset, and the others become `nop` or are deleted.
final class Descriptor extends Sequence {
    Descriptor(Context context) {
        super(context);
    }

    @Override
    void prepare() {
        Relocation high = lead().relocation;
        if (context.link.isShared()) {
            obstacle = Obstacle.DYNAMIC;
            return;
        }
        if (high.symbol.preemptible) {
            // The scanner then gives the symbol the slot of an initial-exec access.
            high.type = RelocationType.TLS_GOT_HI20;
            forms = Form.LOADED_OFFSET.bit;
        } else {
            high.settled = true;
            forms = Form.LONG_OFFSET.bit | (shrinks() ? Form.SHORT_OFFSET.bit : 0);
        }
        obstacle = !shrinks() ? Obstacle.DISABLED : high.relaxable ? null : Obstacle.NOT_MARKED;
    }

    private boolean shrinks() {
        return context.link.allows(Relaxation.TLS_DESC);
    }

    @Override
    long distance() {
        Relocation high = lead().relocation;
        return high.symbol.addressPlus(high.addend) - context.link.tlsBase(high.symbol);
    }

    @Override
    boolean fits(Form candidate, long margin) {
        return candidate != Form.SHORT_OFFSET || fitsOffset(distance(), margin);
    }

    @Override
    void resize() {
        if (form != Form.ORIGINAL && shrinks()) {
            setDeleted(highs, true);
            for (Site low : lows) {
                setDeleted(List.of(low), isIdle(low));
            }
        }
    }

    private boolean isIdle(Site low) {
        return low.relocation.type == RelocationType.TLSDESC_LOAD_LO12
                || (low.relocation.type == RelocationType.TLSDESC_ADD_LO12
                        && form == Form.SHORT_OFFSET);
    }

    @Override
    void rewrite() {
        if (form == Form.ORIGINAL) {
            return;
        }
        Site upper = null;
        for (Site low : lows) {
            if (isIdle(low)) {
                low.erase();
            } else if (low.relocation.type == RelocationType.TLSDESC_ADD_LO12) {
                upper = low;
                rewriteUpper(low);
            } else {
                rewriteCall(low, upper);
            }
        }
        lead().erase();
    }

    private void rewriteUpper(Site site) {
        boolean loads = form == Form.LOADED_OFFSET;
        site.rewrite(
                Instructions.make(loads ? Insn.AUIPC : Insn.LUI, Registers.A0, 0),
                loads ? RelocationType.TLS_GOT_HI20 : RelocationType.TPREL_HI20,
                lead().relocation);
    }

    private void rewriteCall(Site call, @Nullable Site upper) {
        Relocation source = lead().relocation;
        if (form != Form.LOADED_OFFSET) {
            int base = form == Form.SHORT_OFFSET ? Registers.ZERO : Registers.A0;
            int add = Instructions.make(Insn.ADDI, Registers.A0, base);
            call.rewrite(add, RelocationType.TPREL_LO12_I, source);
            return;
        }
        if (upper == null) {
            throw new RivetException(
                    call.section.locate(call.relocation.offset),
                    "R_RISCV_TLSDESC_CALL does not follow its R_RISCV_TLSDESC_ADD_LO12");
        }
        int load =
                Instructions.make(Instructions.wordLoad(context.link), Registers.A0, Registers.A0);
        call.rewrite(load, RelocationType.PCREL_LO12_I);
        call.relocation.symbol = LinkSymbol.label("", upper.section, upper.relocation.offset);
        call.relocation.high = upper.relocation;
    }

    @Override
    Relaxation kind() {
        return Relaxation.TLS_DESC;
    }

    @Override
    String base() {
        return "tp";
    }
}

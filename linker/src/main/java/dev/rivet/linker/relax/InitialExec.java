package dev.rivet.linker.relax;

import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.model.Relocation;

/// A load of a thread-local variable's offset from the GOT. In an executable that defines the
/// variable, the offset is a constant.
final class InitialExec extends Sequence {
    InitialExec(Context context) {
        super(context);
    }

    @Override
    void prepare() {
        Relocation high = lead().relocation;
        if (!isMarkedGotLoad()) {
            return;
        }
        if (context.link.isShared() || high.symbol.preemptible) {
            obstacle = Obstacle.DYNAMIC;
            return;
        }
        allow(Form.LONG_OFFSET);
        if (allows(Form.LONG_OFFSET)) {
            forms = Form.LONG_OFFSET.bit | (high.relaxable ? Form.SHORT_OFFSET.bit : 0);
            obstacle = high.relaxable ? null : Obstacle.NOT_MARKED;
            high.settled = true;
        }
    }

    @Override
    long distance() {
        Relocation high = lead().relocation;
        return high.symbol.address() - context.link.tlsBase(high.symbol);
    }

    @Override
    boolean fits(Form candidate, long margin) {
        return candidate != Form.SHORT_OFFSET || fitsOffset(distance(), margin);
    }

    @Override
    void resize() {
        setDeleted(highs, form == Form.SHORT_OFFSET);
    }

    @Override
    void rewrite() {
        if (form == Form.ORIGINAL) {
            return;
        }
        Site high = lead();
        boolean alone = form == Form.SHORT_OFFSET;
        for (Site low : lows) {
            int base = alone ? Registers.ZERO : Instructions.rs1(low.instruction());
            int add = Instructions.make(Insn.ADDI, low.rd(), base);
            low.rewrite(add, RelocationType.TPREL_LO12_I, high.relocation);
        }
        if (alone) {
            high.erase();
        } else {
            high.rewrite(Instructions.make(Insn.LUI, high.rd(), 0), RelocationType.TPREL_HI20);
        }
    }

    @Override
    String base() {
        return "tp";
    }
}

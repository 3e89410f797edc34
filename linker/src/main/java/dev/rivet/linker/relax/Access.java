package dev.rivet.linker.relax;

import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.model.Relocation;
import org.jspecify.annotations.Nullable;

/// An address built in place: absolute, pc-relative, or from `tp`.
///
/// A pc-relative low part names its high part. An absolute one does not, and may use any `lui` of
/// the same symbol, in any section of the object. So all the parts of one symbol in one object form
/// one candidate, and no `lui` is deleted while any low part could still need it.
final class Access extends Sequence {
    enum Mode {
        ABSOLUTE,
        PC_RELATIVE,
        THREAD
    }

    private final Mode mode;

    Access(Context context, Mode mode) {
        super(context);
        this.mode = mode;
    }

    @Override
    void prepare() {
        obstacle = findObstacle();
        boolean deletable = obstacle == null;
        if (mode == Mode.THREAD) {
            if (deletable) {
                allow(Form.TP);
            }
            return;
        }
        if (deletable) {
            allowGp();
        }
        if (obstacle == Obstacle.SETS_GP || !context.isFixed(lead().relocation.symbol)) {
            return;
        }
        if (deletable) {
            allow(Form.ZERO_PAGE);
        }
        if (compressibleCount() > 0) {
            allow(Form.COMPRESSED_LUI);
        }
    }

    private @Nullable Obstacle findObstacle() {
        if (lows.isEmpty()) {
            return Obstacle.NO_LOW_PART;
        }
        if (!allMarked(lows) || !allMarked(highs) || highs.isEmpty()) {
            return Obstacle.NOT_MARKED;
        }
        for (Site high : highs) {
            Insn expected =
                    high.relocation.type == RelocationType.TPREL_ADD
                            ? Insn.ADD
                            : mode == Mode.PC_RELATIVE ? Insn.AUIPC : Insn.LUI;
            if (!Instructions.is(expected, high.instruction())) {
                return Obstacle.UNEXPECTED_CODE;
            }
        }
        for (Site low : lows) {
            if (!Instructions.addsOffset(low.instruction())
                    || (mode == Mode.PC_RELATIVE && low.relocation.addend != 0)) {
                return Obstacle.UNEXPECTED_CODE;
            }
        }
        return null;
    }

    /// How many of the high parts could be `c.lui`.
    int compressibleCount() {
        int count = 0;
        for (Site high : highs) {
            count += isCompressible(high) ? 1 : 0;
        }
        return count;
    }

    private boolean isCompressible(Site high) {
        return mode == Mode.ABSOLUTE
                && high.relocation.relaxable
                && high.section.file.compressed
                && Instructions.is(Insn.LUI, high.instruction())
                && high.rd() != Registers.ZERO
                && high.rd() != Registers.SP
                && high.rd() != Registers.GP;
    }

    @Override
    boolean fits(Form candidate, long margin) {
        return switch (candidate) {
            case ZERO_PAGE -> allReach(0, margin);
            case GP -> allReach(context.gpAddress, margin);
            case TP -> allReach(context.link.tlsBase(lead().relocation.symbol), margin);
            case COMPRESSED_LUI -> allCompress(margin);
            default -> true;
        };
    }

    /// `c.lui` has no encoding for a high part of zero.
    private boolean allCompress(long margin) {
        for (int i = 0; i < highs.size(); i++) {
            long target = highs.get(i).relocation.target();
            if (!fitsField(Field.CI_TYPE, target, margin) || fitsOffset(target, -margin)) {
                return false;
            }
        }
        return true;
    }

    @Override
    void resize() {
        setDeleted(highs, form != Form.ORIGINAL && form != Form.COMPRESSED_LUI);
        for (Site high : highs) {
            if (form == Form.COMPRESSED_LUI && isCompressible(high)) {
                high.resize(Instructions.COMPRESSED_SIZE);
            }
        }
    }

    @Override
    void rewrite() {
        for (Site low : lows) {
            Relocation source = reference(low);
            switch (form) {
                case ZERO_PAGE ->
                        low.rebase(
                                Registers.ZERO,
                                RelocationType.LO12_I,
                                RelocationType.LO12_S,
                                source);
                case GP ->
                        low.rebase(
                                Registers.GP,
                                RelocationType.GPREL_I,
                                RelocationType.GPREL_S,
                                source);
                case TP ->
                        low.rebase(
                                Registers.TP,
                                RelocationType.TPREL_LO12_I,
                                RelocationType.TPREL_LO12_S,
                                source);
                default -> {}
            }
        }
        for (Site high : highs) {
            if (high.size == 0) {
                high.erase();
            } else if (high.size == Instructions.COMPRESSED_SIZE) {
                high.rewrite(Instructions.make(Insn.C_LUI, high.rd(), 0), RelocationType.RVC_LUI);
            }
        }
    }

    @Override
    long distance() {
        return mode == Mode.THREAD ? farthestFrom(context.link.tlsAddress) : super.distance();
    }

    @Override
    String base() {
        return mode == Mode.THREAD ? "tp" : super.base();
    }
}

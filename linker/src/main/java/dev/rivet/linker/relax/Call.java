package dev.rivet.linker.relax;

import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import java.util.List;

/// `auipc` and `jalr`, or a `jal`.
final class Call extends Candidate {
    private final Site site;

    /// The register that gets the return address.
    final int rd;

    /// The index in the jump table, if [Form#TABLE_JUMP] is allowed.
    int tableIndex;

    private boolean mayChange;
    private long target;

    Call(Context context, Site site) {
        super(context);
        this.site = site;
        rd = Instructions.rd(lastInstruction());
    }

    private int lastInstruction() {
        return site.section.instructionAt(site.relocation.offset + site.length - Instructions.SIZE);
    }

    @Override
    Site lead() {
        return site;
    }

    @Override
    void prepare() {
        boolean pair = site.length > Instructions.SIZE;
        boolean expected =
                pair
                        ? Instructions.is(Insn.AUIPC, site.instruction())
                                && Instructions.is(Insn.JALR, lastInstruction())
                                && Instructions.rs1(lastInstruction()) == site.rd()
                        : Instructions.is(Insn.JAL, site.instruction());
        if (!site.relocation.relaxable || !expected) {
            obstacle = expected ? Obstacle.NOT_MARKED : Obstacle.UNEXPECTED_CODE;
            return;
        }
        if (!pair && isSkipped()) {
            obstacle = Obstacle.SKIPPED;
            return;
        }
        mayChange = true;
        boolean fixed = context.isFixed(site.relocation.symbol);
        if (pair && fixed) {
            allow(Form.ZERO_PAGE);
        }
        // The distance to an absolute address is unknown in an image that may move.
        if (context.link.isPositionIndependent() && fixed) {
            return;
        }
        if (pair) {
            allow(Form.JUMP);
        }
        // RV64 gives the encoding of c.jal to c.addiw.
        boolean hasCompressedCall = context.link.elfClass == ElfClass.ELF32;
        if (site.section.file.compressed
                && (rd == Registers.ZERO || (rd == Registers.RA && hasCompressedCall))) {
            allow(Form.COMPRESSED_JUMP);
        }
    }

    /// LLVM lengthens a branch to a marked `jal`, and an inverted branch over it with no
    /// relocation.
    private boolean isSkipped() {
        int before = site.relocation.offset - Instructions.SIZE;
        int previous =
                before >= 0
                        ? site.section.instructionAt(before)
                        : site.section.instructionAt(0) << 16;
        return site.relocation.offset > 0 && Instructions.endsInBranchOverOne(previous);
    }

    @Override
    void giveUp(Obstacle reason) {
        super.giveUp(reason);
        mayChange = false;
    }

    /// Whether an entry in the jump table would shorten this call.
    boolean wantsTable() {
        return site.section.file.tableJumps
                && site.size > Instructions.COMPRESSED_SIZE
                && (rd == Registers.ZERO || rd == Registers.RA)
                && mayChange;
    }

    @Override
    void measure() {
        target = site.relocation.target();
    }

    @Override
    boolean fits(Form candidate, long margin) {
        return switch (candidate) {
            case COMPRESSED_JUMP -> fitsField(Field.CJ_TYPE, target - site.address(), margin);
            case JUMP -> fitsField(Field.J_TYPE, target - site.address(), margin);
            case ZERO_PAGE -> fitsOffset(target, margin);
            default -> true;
        };
    }

    @Override
    void resize() {
        site.resize(
                switch (form) {
                    case COMPRESSED_JUMP, TABLE_JUMP -> Instructions.COMPRESSED_SIZE;
                    case JUMP, ZERO_PAGE -> Instructions.SIZE;
                    default -> site.length;
                });
    }

    @Override
    void rewrite() {
        boolean links = rd != Registers.ZERO;
        switch (form) {
            case COMPRESSED_JUMP ->
                    site.rewrite(
                            Instructions.make(links ? Insn.C_JAL : Insn.C_J, 0, 0),
                            RelocationType.RVC_JUMP);
            case TABLE_JUMP ->
                    site.rewrite(
                            (links ? Insn.CM_JALT : Insn.CM_JT).encode(tableIndex),
                            RelocationType.NONE);
            case JUMP -> site.rewrite(Instructions.make(Insn.JAL, rd, 0), RelocationType.JAL);
            case ZERO_PAGE ->
                    site.rewrite(
                            Instructions.make(Insn.JALR, rd, Registers.ZERO),
                            RelocationType.LO12_I);
            default -> {}
        }
    }

    @Override
    List<Site> sites() {
        return List.of(site);
    }

    @Override
    long distance() {
        return context.link.signed(site.relocation.target() - site.address());
    }

    @Override
    String base() {
        return "the site";
    }
}

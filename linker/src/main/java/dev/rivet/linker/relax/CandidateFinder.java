package dev.rivet.linker.relax;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Groups the relocations of one object into candidates.
final class CandidateFinder {
    /// A jump that cannot grow, to another section: shrinking elsewhere could push it out of range.
    record FixedJump(InputSection section, Relocation relocation) {}

    final List<Candidate> candidates = new ArrayList<>();
    final List<Code> code = new ArrayList<>();
    final List<FixedJump> fixedJumps = new ArrayList<>();
    final List<InputSection> sections = new ArrayList<>();

    /// Whether the object refers to `__global_pointer$`, and so sets `gp` up.
    boolean setsGp;

    private final Context context;
    private final @Nullable LinkSymbol gp;
    private final Map<LinkSymbol, Sequence> absolute = new HashMap<>();
    private final Map<LinkSymbol, Sequence> threadLocal = new HashMap<>();
    private final Map<Relocation, Sequence> byHighPart = new HashMap<>();

    CandidateFinder(Context context) {
        this.context = context;
        gp = context.link.symbols.get(Link.GLOBAL_POINTER);
    }

    void search() {
        for (InputSection section : sections) {
            var sites = new ArrayList<Site>();

            for (Relocation relocation : section.relocations()) {
                setsGp |= relocation.symbol == gp;
                // Code that is copied to RAM often lies in a section without the execute flag.
                if (!(section instanceof FrameSection)) {
                    visit(section, relocation, sites);
                }
            }
            if (!sites.isEmpty()) {
                code.add(new Code(section, sites));
            }
            byHighPart.clear();
        }
    }

    private void visit(InputSection section, Relocation relocation, List<Site> sites) {
        RelocationType type = relocation.type;
        if (type.field().isEven() && relocation.symbol.chunk != section) {
            fixedJumps.add(new FixedJump(section, relocation));
        }
        int length = siteLength(section, relocation);
        if (length == 0) {
            return;
        }
        var site = new Site(section, relocation, length);
        sites.add(site);
        switch (type) {
            case ALIGN -> {}
            case CALL, CALL_PLT, JAL -> candidates.add(new Call(context, site));
            case HI20 -> bySymbol(absolute, relocation, Access.Mode.ABSOLUTE).highs.add(site);
            case LO12_I, LO12_S ->
                    bySymbol(absolute, relocation, Access.Mode.ABSOLUTE).lows.add(site);
            case TPREL_HI20, TPREL_ADD ->
                    bySymbol(threadLocal, relocation, Access.Mode.THREAD).highs.add(site);
            case TPREL_LO12_I, TPREL_LO12_S ->
                    bySymbol(threadLocal, relocation, Access.Mode.THREAD).lows.add(site);
            default -> {
                if (relocation.high == null) {
                    sequenceOf(relocation).highs.add(site);
                } else {
                    sequenceOf(relocation.high).lows.add(site);
                }
            }
        }
    }

    /// The bytes that a relocation's site spans, or 0 if it has none.
    private static int siteLength(InputSection section, Relocation relocation) {
        return switch (relocation.type) {
            case ALIGN -> (int) relocation.addend;
            case CALL, CALL_PLT -> 2 * Instructions.SIZE;
            case JAL -> relocation.relaxable ? Instructions.SIZE : 0;
            case TPREL_ADD, TLSDESC_CALL -> markedInstructionLength(section, relocation);
            case TLS_GD_HI20 -> 0;
            default ->
                    switch (relocation.type.field()) {
                        case U_TYPE -> Instructions.SIZE;
                        case I_TYPE, S_TYPE ->
                                relocation.high != null
                                                && relocation.high.type
                                                        == RelocationType.TLS_GD_HI20
                                        ? 0
                                        : Instructions.SIZE;
                        default -> 0;
                    };
        };
    }

    /// These relocations have no field, so nothing has checked that an instruction is there.
    private static int markedInstructionLength(InputSection section, Relocation relocation) {
        if (section.length() - relocation.offset < Instructions.SIZE
                || !section.header.hasContents()) {
            throw new RivetException(
                    section.locate(relocation.offset),
                    relocation.type.elfName() + " reaches outside its section");
        }
        return Instructions.SIZE;
    }

    private Sequence bySymbol(Map<LinkSymbol, Sequence> known, Relocation part, Access.Mode mode) {
        Sequence sequence = known.get(part.symbol);
        if (sequence == null) {
            sequence = new Access(context, mode);
            known.put(part.symbol, sequence);
            candidates.add(sequence);
        }
        return sequence;
    }

    private Sequence sequenceOf(Relocation high) {
        Sequence sequence = byHighPart.get(high);
        if (sequence == null) {
            sequence =
                    switch (high.type) {
                        case GOT_HI20 -> new GotLoad(context);
                        case TLS_GOT_HI20 -> new InitialExec(context);
                        case TLSDESC_HI20 -> new Descriptor(context);
                        default -> new Access(context, Access.Mode.PC_RELATIVE);
                    };
            byHighPart.put(high, sequence);
            candidates.add(sequence);
        }
        return sequence;
    }
}

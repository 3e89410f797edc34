package dev.rivet.linker.model;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.script.Statement;
import dev.rivet.linker.script.Statement.Assignment;
import dev.rivet.linker.script.Statement.Data;
import dev.rivet.linker.script.Statement.InputRule;
import dev.rivet.linker.script.Statement.SectionRule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A section of the output, with the chunks and script commands that make it up.
public final class OutputSection extends Chunk {
    /// As a symbol's offset, the section's end, wherever that comes to lie.
    public static final long END = Long.MIN_VALUE;

    private static final long INHERITED_FLAGS =
            Elf.SHF_ALLOC | Elf.SHF_WRITE | Elf.SHF_EXECINSTR | Elf.SHF_TLS;

    /// One command of the section, with the chunks that it matched if it is an input rule.
    public record Step(@Nullable Statement command, List<Chunk> chunks) {}

    /// Bytes that the script gives: a data command, or fill between chunks.
    public record Literal(long offset, long size, byte[] pattern) {}

    public final SectionRule rule;
    public final List<Step> steps = new ArrayList<>();
    public final List<Literal> literals = new ArrayList<>();

    /// The names of the script's memory regions that hold the section.
    public String region;

    public String loadRegion;

    /// Whether it has chunks or data, and so a kind of its own.
    public boolean hasInput;

    /// Whether it has neither bytes nor assignments, so that it leaves no trace in the layout.
    public boolean vacant;

    public long size;
    public long loadAddress;
    public long fileOffset;

    /// The index of its header; for an empty section, which has none, that of a neighbour.
    public int index;

    public OutputSection(SectionRule rule) {
        super(rule.name, Elf.SHT_PROGBITS, 0, 1);
        this.rule = rule;
        region = rule.region;
        loadRegion = rule.loadRegion;

        output = this;
    }

    /// The chunks, in order of address.
    public List<Chunk> members() {
        var members = new ArrayList<Chunk>();
        for (Step step : steps) {
            members.addAll(step.chunks);
        }
        return members;
    }

    /// Derives the type, flags and alignment from the members and commands.
    public void classify() {
        type = Elf.SHT_NULL;
        flags = 0;
        alignment = 1;
        entrySize = 0;
        boolean reservesSpace = false;
        vacant = true;
        for (Step step : steps) {
            if (step.command instanceof Data) {
                absorb(Elf.SHT_PROGBITS, Elf.SHF_ALLOC, 0);
                vacant = false;
            } else if (step.command instanceof Assignment assignment) {
                reservesSpace |= assignment.movesDot();
                vacant = false;
            }
            for (Chunk chunk : step.chunks) {
                if (chunk.live && !chunk.isUnused()) {
                    absorb(chunk.type, chunk.flags, chunk.entrySize);
                    alignment = Math.max(alignment, chunk.alignment);
                    vacant = vacant && chunk.size() == 0;
                }
            }
        }
        hasInput = type != Elf.SHT_NULL;

        if (!hasInput) {
            type = reservesSpace && rule.fill == null ? Elf.SHT_NOBITS : Elf.SHT_PROGBITS;
            flags = Elf.SHF_ALLOC | (reservesSpace ? Elf.SHF_WRITE : 0);
        }
        type = rule.type != 0 ? rule.type : type;
        flags &= ~((rule.notAllocated ? Elf.SHF_ALLOC : 0) | (rule.readOnly ? Elf.SHF_WRITE : 0));
    }

    private void absorb(int memberType, long memberFlags, long memberEntrySize) {
        if (type == Elf.SHT_NULL) {
            type = memberType;
            flags = memberFlags & (INHERITED_FLAGS | Elf.SHF_MERGE | Elf.SHF_STRINGS);
            entrySize = memberEntrySize;
            return;
        }
        type = type == memberType ? type : Elf.SHT_PROGBITS;
        flags = (flags | memberFlags) & INHERITED_FLAGS;
        entrySize = entrySize == memberEntrySize ? entrySize : 0;
    }

    @Override
    public long addressOf(long offset) {
        return address + (offset == END ? size : offset);
    }

    public boolean isLoaded() {
        return has(Elf.SHF_ALLOC);
    }

    public boolean hasContents() {
        return type != Elf.SHT_NOBITS;
    }

    /// Whether this is `.tbss`, which each thread gets but which takes no room in the image.
    public boolean isThreadZeros() {
        return has(Elf.SHF_TLS) && !hasContents();
    }

    @Override
    public long size() {
        return size;
    }

    /// Stores what the script gave. The members write themselves.
    @Override
    public void write(byte[] image, int at) {
        for (Literal literal : literals) {
            for (int i = 0; i < literal.size; i++) {
                image[at + (int) literal.offset + i] = literal.pattern[i % literal.pattern.length];
            }
        }
    }

    /// The first step that takes chunks.
    public Step firstInputStep() {
        int index = 0;
        while (!(steps.get(index).command instanceof InputRule)) {
            index++;
        }
        return steps.get(index);
    }
}

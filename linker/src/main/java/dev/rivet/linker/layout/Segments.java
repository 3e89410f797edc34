package dev.rivet.linker.layout;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Segment;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.input.TargetInfo;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Expression;
import dev.rivet.linker.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The program headers of a layout, and from them each section's place in the file.
public final class Segments {
    /// A program header before it has an offset.
    private static final class Plan {
        final int type;
        final List<OutputSection> sections = new ArrayList<>();
        int flags = Elf.PF_R;
        boolean fixedFlags;
        @Nullable Long loadAddress;

        Plan(int type) {
            this.type = type;
        }

        Plan add(OutputSection section) {
            sections.add(section);
            flags |= fixedFlags ? 0 : permissions(section);
            return this;
        }
    }

    private final Link link;
    private final long page;
    private final List<Plan> plans = new ArrayList<>();

    /// The segment that also maps the file's headers, and their address.
    private @Nullable Plan headerSegment;

    private long headerAddress;
    private long relroEnd;

    Segments(Link link) {
        this.link = link;
        page = link.options.get(LinkOptions.PAGE_SIZE);
    }

    void plan(Expression.Scope scope, long relroStart, long relroEnd, boolean headersWanted) {
        this.relroEnd = relroEnd;
        var loaded = new ArrayList<OutputSection>();
        for (OutputSection section : link.outputSections) {
            if (section.isLoaded() && section.size > 0) {
                loaded.add(section);
            }
        }
        if (!link.script.programHeaders.isEmpty()) {
            planAsScripted(scope);
            return;
        }
        planLoads(loaded);
        if (!plans.isEmpty()) {
            boolean needed = headersWanted || link.isDynamic();
            mapHeaders(plans.getFirst(), scope.headersSize(), needed, link.script.usesHeadersSize);
        }
        planOthers(loaded, relroStart);
    }

    private void planAsScripted(Expression.Scope scope) {
        var byName = new HashMap<String, Plan>();
        for (Script.ProgramHeader header : link.script.programHeaders) {
            var plan = new Plan(header.type());
            if (header.flags() != null) {
                plan.flags = (int) header.flags().evaluate(scope).number();
                plan.fixedFlags = true;
            }
            if (header.loadAddress() != null) {
                plan.loadAddress = header.loadAddress().evaluate(scope).number();
            }
            plans.add(plan);
            byName.put(header.name(), plan);
        }
        List<String> names = firstNamedHeaders();
        for (OutputSection section : link.outputSections) {
            boolean inherits = section.rule.programHeaders.isEmpty();
            names = inherits ? names : section.rule.programHeaders;
            for (String name : names) {
                Plan plan = byName.get(name);
                if (plan == null && !inherits && !name.equals("NONE")) {
                    throw requireNonNull(section.rule.place).error("PHDRS has no '" + name + "'");
                }
                if (plan != null
                        && belongsIn(plan, section)
                        && !(inherits && plan.type == Elf.PT_INTERP)) {
                    plan.add(section);
                }
            }
        }
        for (Script.ProgramHeader header : link.script.programHeaders) {
            Plan plan = requireNonNull(byName.get(header.name()));
            if (header.holdsHeaders() && plan.type == Elf.PT_LOAD && !plan.sections.isEmpty()) {
                mapHeaders(plan, scope.headersSize(), true, true);
            }
        }
    }

    /// Sections that come before any that names a segment go with the first that does.
    private List<String> firstNamedHeaders() {
        for (OutputSection section : link.outputSections) {
            if (!section.rule.programHeaders.isEmpty()) {
                return section.rule.programHeaders;
            }
        }
        return List.of();
    }

    private static boolean belongsIn(Plan plan, OutputSection section) {
        return section.size > 0
                && (plan.type == Elf.PT_RISCV_ATTRIBUTES
                        ? section.type == Elf.SHT_RISCV_ATTRIBUTES
                        : section.isLoaded())
                && (plan.type == Elf.PT_TLS ? section.has(Elf.SHF_TLS) : !section.isThreadZeros());
    }

    private void planLoads(List<OutputSection> loaded) {
        Plan load = null;
        for (OutputSection section : loaded) {
            if (!section.isThreadZeros()) {
                if (load == null || !continues(load, section)) {
                    load = new Plan(Elf.PT_LOAD);
                    load.flags |= link.options.get(LinkOptions.WRITABLE_TEXT) ? Elf.PF_W : 0;
                    plans.add(load);
                }
                load.add(section);
            }
        }
        plans.sort(
                (a, b) ->
                        Long.compareUnsigned(
                                a.sections.getFirst().address, b.sections.getFirst().address));
    }

    /// A page has one set of permissions, so sections that share one also share a segment.
    private boolean continues(Plan load, OutputSection section) {
        OutputSection last = load.sections.getLast();
        long end = last.address + last.size;
        long gap = section.address - end;
        if (gap < 0 || section.loadAddress - section.address != last.loadAddress - last.address) {
            return false;
        }
        boolean sharesPage = ((end - 1) & -page) == (section.address & -page);
        boolean alike =
                (permissions(section) | Elf.PF_R) == load.flags
                        && (last.hasContents() || !section.hasContents());
        return sharesPage || (alike && gap < Math.max(page, section.alignment));
    }

    private static int permissions(OutputSection section) {
        return (section.has(Elf.SHF_WRITE) ? Elf.PF_W : 0)
                | (section.has(Elf.SHF_EXECINSTR) ? Elf.PF_X : 0);
    }

    /// Maps the headers if the script left room for them, or if the program needs them.
    private void mapHeaders(Plan first, long size, boolean needed, boolean planned) {
        long start = first.sections.getFirst().address;
        boolean fitsInPage =
                planned && link.options.get(LinkOptions.PAGED) && (start & (page - 1)) >= size;
        if (fitsInPage || (needed && Long.compareUnsigned(start, size) >= 0)) {
            headerSegment = first;
            headerAddress = (start - size) & -page;
        }
    }

    private void planOthers(List<OutputSection> loaded, long relroStart) {
        var tls = new Plan(Elf.PT_TLS);
        var relro = new Plan(Elf.PT_GNU_RELRO);
        tls.fixedFlags = true;
        relro.fixedFlags = true;
        OutputSection previous = null;
        for (OutputSection section : loaded) {
            if (section.name.equals(".interp")) {
                plans.addFirst(new Plan(Elf.PT_INTERP).add(section));
            } else if (section.type == Elf.SHT_DYNAMIC) {
                plans.add(new Plan(Elf.PT_DYNAMIC).add(section));
            } else if (section.name.equals(".eh_frame_hdr")) {
                plans.add(new Plan(Elf.PT_GNU_EH_FRAME).add(section));
            } else if (section.type == Elf.SHT_NOTE) {
                if (!continuesNotes(previous, section)) {
                    plans.add(new Plan(Elf.PT_NOTE));
                }
                plans.getLast().add(section);
            } else if (section.has(Elf.SHF_TLS)) {
                tls.add(section);
            }
            if (section.address >= relroStart
                    && section.address < relroEnd
                    && !section.isThreadZeros()) {
                relro.add(section);
            }
            previous = section;
        }
        if (headerSegment != null && link.isDynamic()) {
            plans.addFirst(new Plan(Elf.PT_PHDR));
        }
        if (!tls.sections.isEmpty()) {
            plans.add(tls);
        }
        if (!relro.sections.isEmpty() && link.options.get(LinkOptions.RELRO)) {
            plans.add(relro);
        }
        plans.add(new Plan(Elf.PT_GNU_STACK));
        OutputSection attributes = link.outputSection(Attributes.SECTION_NAME);
        if (attributes != null && attributes.size > 0) {
            plans.add(new Plan(Elf.PT_RISCV_ATTRIBUTES).add(attributes));
        }
    }

    private static boolean continuesNotes(@Nullable OutputSection previous, OutputSection note) {
        return previous != null
                && previous.type == Elf.SHT_NOTE
                && previous.alignment == note.alignment
                && previous.address + previous.size == note.address;
    }

    int count() {
        return plans.size();
    }

    long tlsAddress() {
        for (OutputSection section : link.outputSections) {
            if (section.has(Elf.SHF_TLS) && section.size > 0) {
                return section.address;
            }
        }
        return 0;
    }

    void defineHeaderSymbol(LinkSymbol symbol) {
        if (headerSegment != null) {
            OutputSection first = headerSegment.sections.getFirst();
            symbol.provide(first, headerAddress - first.address);
            symbol.restrictVisibility(Elf.STV_HIDDEN);
        }
    }

    /// Gives file offsets to the sections that are loaded, and returns where the last one ends.
    public long assignOffsets() {
        long end = link.elfClass.headerSize() + (long) count() * link.elfClass.segmentHeaderSize();
        var placed = new HashSet<OutputSection>();
        for (Plan plan : plans) {
            if (plan.type != Elf.PT_LOAD || plan.sections.isEmpty()) {
                continue;
            }
            long first = plan.sections.getFirst().address;
            // A loader maps whole pages, so offset and address must agree within one.
            long offset =
                    plan == headerSegment
                            ? first - headerAddress
                            : end + ((first - end) & (fileAlignment(plan) - 1));
            for (OutputSection section : plan.sections) {
                section.fileOffset = offset + section.address - first;
                if (section.fileOffset < end && section.hasContents()) {
                    throw new RivetException(
                            Location.NONE,
                            "the sections of a segment are out of order at " + section.name);
                }
                end = section.hasContents() ? section.fileOffset + section.size : end;
                placed.add(section);
            }
        }
        OutputSection previous = null;
        for (OutputSection section : link.outputSections) {
            if (section.isLoaded() && section.size > 0 && !placed.contains(section)) {
                section.fileOffset =
                        section.isThreadZeros() && previous != null
                                ? Math.clamp(
                                        previous.fileOffset + section.address - previous.address,
                                        0,
                                        end)
                                : end;
                end += section.hasContents() ? section.size : 0;
            }
            previous = placed.contains(section) ? section : previous;
        }
        return end;
    }

    private long fileAlignment(Plan plan) {
        return link.options.get(LinkOptions.PAGED) ? page : Math.min(page, alignment(plan));
    }

    private static long alignment(Plan plan) {
        long alignment = 1;
        for (OutputSection section : plan.sections) {
            alignment = Math.max(alignment, section.alignment);
        }
        return alignment;
    }

    /// The program headers. All sections must have their offsets.
    public List<Segment> build() {
        var segments = new ArrayList<Segment>();
        for (Plan plan : plans) {
            segments.add(plan.sections.isEmpty() ? withoutSections(plan) : overSections(plan));
        }
        return segments;
    }

    private Segment withoutSections(Plan plan) {
        if (plan.type == Elf.PT_PHDR) {
            long offset = link.elfClass.headerSize();
            long size = (long) count() * link.elfClass.segmentHeaderSize();
            long address = headerAddress + offset;
            return new Segment(
                    plan.type, plan.flags, offset, address, address, size, size, link.wordSize());
        }
        if (plan.type == Elf.PT_GNU_STACK) {
            boolean executable =
                    link.options
                            .get(LinkOptions.EXECUTABLE_STACK)
                            .orElseGet(() -> TargetInfo.needsExecutableStack(link));
            int flags =
                    plan.fixedFlags
                            ? plan.flags
                            : Elf.PF_R | Elf.PF_W | (executable ? Elf.PF_X : 0);
            long size = link.options.get(LinkOptions.STACK_SIZE);
            return new Segment(plan.type, flags, 0, 0, 0, 0, size, 16);
        }
        return new Segment(Elf.PT_NULL, 0, 0, 0, 0, 0, 0, 0);
    }

    private Segment overSections(Plan plan) {
        OutputSection first = plan.sections.getFirst();
        long lead = plan == headerSegment ? first.address - headerAddress : 0;
        long address = first.address - lead;
        long fileSize = lead;
        long memorySize = 0;
        for (OutputSection section : plan.sections) {
            long extent = section.address + section.size - address;
            memorySize = Math.max(memorySize, extent);
            fileSize = section.hasContents() ? Math.max(fileSize, extent) : fileSize;
        }
        long alignment = alignment(plan);
        if (plan.type == Elf.PT_LOAD) {
            // A loader that picks the base must keep the alignment of every section.
            long agreed = Long.lowestOneBit(alignment | (address - first.fileOffset + lead));
            alignment = Math.max(fileAlignment(plan), agreed);
        } else if (plan.type == Elf.PT_GNU_RELRO) {
            memorySize = relroEnd == 0 ? memorySize : relroEnd - address;
            alignment = 1;
        }
        return new Segment(
                plan.type,
                plan.flags,
                first.fileOffset - lead,
                address,
                plan.loadAddress != null ? plan.loadAddress : first.loadAddress - lead,
                fileSize,
                first.isLoaded() ? memorySize : 0,
                alignment);
    }
}

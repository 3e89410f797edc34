package dev.rivet.linker.layout;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/// Refuses a layout in which sections overlap or leave the address space.
final class SectionChecks {
    private SectionChecks() {}

    static void run(Link link) {
        var loaded = new ArrayList<OutputSection>();
        long last = link.elfClass == ElfClass.ELF32 ? 0xffffffffL : -1L;
        for (OutputSection section : link.outputSections) {
            if (section.size == 0 || section.isThreadZeros()) {
                continue;
            }
            if (section.size < 0
                    || Long.compareUnsigned(section.address, last) > 0
                    || Long.compareUnsigned(section.size - 1, last - section.address) > 0) {
                link.error(
                        Location.NONE,
                        describe(section, section.address) + " does not fit in the address space",
                        "");
            } else if (section.isLoaded()) {
                loaded.add(section);
            }
        }
        if (link.options.get(LinkOptions.CHECK_SECTIONS)
                && areApart(link, loaded, section -> section.address, "")) {
            loaded.removeIf(section -> !section.hasContents());
            areApart(link, loaded, section -> section.loadAddress, "the load address of ");
        }
    }

    private static boolean areApart(
            Link link,
            List<OutputSection> sections,
            ToLongFunction<OutputSection> start,
            String what) {
        sections.sort((a, b) -> Long.compareUnsigned(start.applyAsLong(a), start.applyAsLong(b)));
        for (int i = 1; i < sections.size(); i++) {
            OutputSection low = sections.get(i - 1);
            OutputSection high = sections.get(i);
            long lowStart = start.applyAsLong(low);
            long highStart = start.applyAsLong(high);
            boolean overlaid = what.isEmpty() && low.rule.inOverlay && high.rule.inOverlay;
            if (Long.compareUnsigned(highStart - lowStart, low.size) < 0 && !overlaid) {
                link.error(
                        Location.NONE,
                        what + describe(high, highStart) + " overlaps " + describe(low, lowStart),
                        "");
                return false;
            }
        }
        return true;
    }

    private static String describe(OutputSection section, long start) {
        return section.name + " [" + Link.hex(start) + ", " + Link.hex(start + section.size) + ")";
    }
}

package dev.rivet.linker.relax;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Relocation;
import dev.rivet.linker.model.Shrinkage;
import java.util.List;

/// A section with sites, whose size follows theirs.
final class Code {
    final InputSection section;
    private final List<Site> sites;
    private final Shrinkage shrinkage;

    Code(InputSection section, List<Site> sites) {
        this.section = section;
        this.sites = sites;
        int[] offsets = new int[sites.size()];
        for (int i = 0; i < offsets.length; i++) {
            Site site = sites.get(i);
            offsets[i] = site.relocation.offset;
            if (i > 0 && offsets[i] < offsets[i - 1] + sites.get(i - 1).length) {
                throw new RivetException(section.locate(offsets[i]), "relocations overlap here");
            }
            if (isPadding(site)) {
                section.alignment = Math.max(section.alignment, boundary(site));
            }
        }
        shrinkage = new Shrinkage(section.length(), offsets);
        section.shrinkage = shrinkage;
    }

    private static boolean isPadding(Site site) {
        return site.relocation.type == RelocationType.ALIGN;
    }

    /// The assembler reserved this much, less the size of the shortest instruction.
    private static int boundary(Site padding) {
        return Integer.highestOneBit(padding.length) << 1;
    }

    /// Recomputes the padding and all positions. They depend on nothing outside the section,
    /// because it is at least as aligned as anything in it.
    ///
    /// Padding may outgrow what was reserved. GNU as reserves two bytes too few in a `norvc` region
    /// that follows a call which the linker compresses.
    void resize() {
        if (!shrinkage.stale) {
            return;
        }
        shrinkage.stale = false;
        for (int i = 0; i < sites.size(); i++) {
            Site site = sites.get(i);
            site.position = shrinkage.positionOfSite(i);
            if (isPadding(site)) {
                site.size = -site.position & (boundary(site) - 1);
            }
            shrinkage.setRemoved(i, site.length - site.size);
        }
    }

    /// The padding that is no longer needed.
    long paddingSaved() {
        long saved = 0;
        for (Site site : sites) {
            saved += isPadding(site) ? site.length - site.size : 0;
        }
        return saved;
    }

    /// Closes the gaps, once every candidate has rewritten its sites.
    void compact() {
        byte[] data = section.data();
        byte[] result = new byte[(int) shrinkage.size()];
        int from = 0;
        int to = 0;
        for (Site site : sites) {
            if (site.size != site.length || isPadding(site)) {
                int run = site.relocation.offset - from + (isPadding(site) ? 0 : site.size);
                System.arraycopy(data, section.start() + from, result, to, run);
                if (isPadding(site)) {
                    Instructions.writeNops(result, site.position, site.size);
                }
                from = site.relocation.offset + site.length;
                to = site.position + site.size;
            }
        }
        System.arraycopy(data, section.start() + from, result, to, result.length - to);
        section.replaceContents(result);
        moveRelocations();
    }

    private void moveRelocations() {
        int next = 0;
        int removed = 0;
        for (Relocation relocation : section.relocations()) {
            for (;
                    next < sites.size() && sites.get(next).relocation.offset < relocation.offset;
                    next++) {
                removed += sites.get(next).length - sites.get(next).size;
            }
            relocation.position = relocation.offset - removed;
            if (relocation.position < 0
                    || relocation.type.field().size() > section.length() - relocation.position) {
                throw new RivetException(
                        section.locate(relocation.offset), "relocations overlap here");
            }
        }
    }
}

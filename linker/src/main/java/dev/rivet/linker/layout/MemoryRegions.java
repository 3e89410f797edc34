package dev.rivet.linker.layout;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Expression;
import dev.rivet.linker.script.Place;
import dev.rivet.linker.script.Script;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// The script's memory regions, and how full each is.
public final class MemoryRegions {
    private static final int LARGEST_SHOWN = 5;

    /// One region in the present layout. `next` is its first free address.
    public static final class Region {
        public final Script.Region declaration;
        public long origin;
        public long length;
        long next;
        long end;

        /// The last section in it that has no load region.
        @Nullable OutputSection last;

        final List<OutputSection> sections = new ArrayList<>();

        Region(Script.Region declaration) {
            this.declaration = declaration;
        }

        public long used() {
            return end - origin;
        }

        boolean contains(long address) {
            return Long.compareUnsigned(address - origin, length) < 0;
        }

        String describeMiss(OutputSection section) {
            return section.name
                    + " starts at "
                    + Link.hex(section.address)
                    + ", outside memory region '"
                    + declaration.name()
                    + "' ["
                    + Link.hex(origin)
                    + ", "
                    + Link.hex(origin + length)
                    + ")";
        }

        void occupy(OutputSection section, long until) {
            end = Long.compareUnsigned(until, end) > 0 ? until : end;
            next = section.rule.inOverlay ? end : until;
            sections.add(section);
        }
    }

    private final Link link;
    private final Map<String, Region> regions = new LinkedHashMap<>();

    /// The regions of the section that was placed last.
    private @Nullable Region lastRegion;

    private @Nullable Region lastLoadRegion;

    MemoryRegions(Link link) {
        this.link = link;
        link.script.regions.forEach((name, region) -> regions.put(name, new Region(region)));
    }

    public Collection<Region> all() {
        return regions.values();
    }

    void reset(Expression.Scope scope) {
        lastRegion = null;
        lastLoadRegion = null;
        for (Region region : regions.values()) {
            region.origin = region.declaration.origin().evaluate(scope).number();
            region.length = region.declaration.length().evaluate(scope).number();
            region.next = region.origin;
            region.end = region.origin;
            region.last = null;
            region.sections.clear();
        }
    }

    Region named(String name, @Nullable Place place) {
        Region region = regions.get(link.script.regionAliases.getOrDefault(name, name));
        if (region == null) {
            throw new RivetException(
                    Place.locationOf(place), "there is no memory region '" + name + "'");
        }
        return region;
    }

    /// The region that a section names, or the first whose attributes accept it.
    @Nullable Region of(OutputSection section, boolean hasAddress) {
        if (!section.region.isEmpty()) {
            return named(section.region, section.rule.place);
        }
        for (Region region : regions.values()) {
            if (!hasAddress && accepts(region.declaration.attributes(), section)) {
                return region;
            }
        }
        return null;
    }

    /// A section that says nothing of its addresses is loaded with the one just before it, if they
    /// run in the same region. Call this for each section in turn.
    @Nullable Region loadRegionOf(
            OutputSection section, @Nullable Region region, boolean hasAddress) {
        if (!section.loadRegion.isEmpty()) {
            lastLoadRegion = named(section.loadRegion, section.rule.place);
        } else if (hasAddress || section.rule.loadAddress != null || region != lastRegion) {
            lastLoadRegion = null;
        }
        lastRegion = region;
        return lastLoadRegion;
    }

    private static boolean accepts(String attributes, OutputSection section) {
        boolean inverted = false;
        boolean accepted = false;
        for (int i = 0; i < attributes.length(); i++) {
            inverted ^= attributes.charAt(i) == '!';
            boolean has =
                    switch (attributes.charAt(i)) {
                        case 'r' -> !section.has(Elf.SHF_WRITE);
                        case 'w' -> section.has(Elf.SHF_WRITE);
                        case 'x' -> section.has(Elf.SHF_EXECINSTR);
                        case 'a' -> true;
                        case 'i', 'l' -> section.hasContents();
                        default -> false;
                    };
            if (has && inverted) {
                return false;
            }
            accepted |= has;
        }
        return accepted;
    }

    void checkCapacity() {
        for (Region region : regions.values()) {
            if (Long.compareUnsigned(region.used(), region.length) > 0) {
                link.error(
                        Location.NONE,
                        "memory region '"
                                + region.declaration.name()
                                + "' overflows by "
                                + (region.used() - region.length)
                                + " bytes: it holds "
                                + region.length
                                + " and needs "
                                + region.used(),
                        "the largest parts are " + largest(region));
            }
        }
    }

    private static String largest(Region region) {
        var parts = new ArrayList<Chunk>();
        for (OutputSection section : region.sections) {
            List<Chunk> members = section.members();
            parts.addAll(members.isEmpty() ? List.of(section) : members);
        }
        parts.removeIf(part -> part.size() == 0);
        parts.sort(Comparator.comparingLong(Chunk::size).reversed());
        var text = new StringJoiner(", ");
        for (Chunk part : parts.subList(0, Math.min(LARGEST_SHOWN, parts.size()))) {
            text.add(part.describe() + " (" + part.size() + " bytes)");
        }
        return text.toString();
    }
}

package dev.rivet.linker.relax;

import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.SymbolFinder;
import java.util.HashMap;
import java.util.Map;

/// Says where sites are, in words.
final class SiteNames {
    private final Map<InputFile, SymbolFinder> finders = new HashMap<>();

    static String place(Site site) {
        return site.section.locate(site.relocation.offset).toString();
    }

    String function(Site site) {
        return finders.computeIfAbsent(site.section.file, SymbolFinder::new)
                .enclosing(site.section, site.relocation.offset);
    }
}

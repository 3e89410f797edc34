package dev.rivet.linker.input;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;

/// `__start_NAME` and `__stop_NAME`, which bound an output section whose name is a C identifier.
public final class SectionBounds {
    private static final String START = "__start_";
    private static final String STOP = "__stop_";

    private SectionBounds() {}

    /// The section that a symbol would bound, or the empty string.
    static String sectionOf(String symbol) {
        return symbol.startsWith(START)
                ? symbol.substring(START.length())
                : symbol.startsWith(STOP) ? symbol.substring(STOP.length()) : "";
    }

    /// Defines those that are referred to.
    public static void define(Link link) {
        for (OutputSection section : link.outputSections) {
            if (!section.name.startsWith(".")) {
                define(link, START, section, 0);
                define(link, STOP, section, OutputSection.END);
            }
        }
    }

    private static void define(Link link, String prefix, OutputSection section, long offset) {
        LinkSymbol symbol = link.wanted(prefix + section.name);
        if (symbol != null) {
            symbol.provide(section, offset);
            symbol.restrictVisibility(Elf.STV_PROTECTED);
            symbol.exported = link.isShared() && !symbol.isHidden();
        }
    }
}

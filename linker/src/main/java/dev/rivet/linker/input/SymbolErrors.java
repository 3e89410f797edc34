package dev.rivet.linker.input;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.Suggestions;
import dev.rivet.core.dwarf.LineTable;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Symbol;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.Unresolved;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.SymbolFinder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/// The messages for undefined and duplicate symbols.
public final class SymbolErrors {
    private static final int MAX_USES_SHOWN = 3;

    private record Use(InputSection section, int offset) {}

    private final Link link;
    private final Map<LinkSymbol, List<Use>> undefined = new LinkedHashMap<>();

    public SymbolErrors(Link link) {
        this.link = link;
    }

    static void duplicate(Link link, LinkSymbol first, InputFile file, int index) {
        InputSection section = file.sectionOf(index);
        long offset = file.table.value(index);
        String earlier =
                first.chunk instanceof InputSection other
                        ? other.locate(first.value) + sourceLine(other, first.value)
                        : requireNonNull(first.file).name();
        link.error(
                section == null ? Location.of(file.name()) : section.locate(offset),
                "duplicate symbol '"
                        + first.name()
                        + "'"
                        + (section == null ? "" : sourceLine(section, offset))
                        + ", first defined in "
                        + earlier,
                "keep one definition, or make the others static, weak or extern");
    }

    /// Notes a reference to a symbol that nothing defines.
    public void addUndefined(LinkSymbol symbol, InputSection section, int offset) {
        undefined.computeIfAbsent(symbol, _ -> new ArrayList<>()).add(new Use(section, offset));
    }

    /// Gives one message for each undefined symbol.
    public void report() {
        Unresolved policy =
                link.options
                        .get(LinkOptions.UNRESOLVED)
                        .orElse(link.isShared() ? Unresolved.IGNORE : Unresolved.ERROR);
        undefined.forEach(
                (symbol, uses) -> {
                    Use first = uses.getFirst();
                    Location place = first.section.locate(first.offset);
                    if (policy == Unresolved.ERROR || symbol.visibility() != Elf.STV_DEFAULT) {
                        link.error(place, describe(symbol, uses), hint(symbol));
                    } else if (policy == Unresolved.WARN) {
                        link.warn(place, describe(symbol, uses));
                    }
                });
    }

    private static String describe(LinkSymbol symbol, List<Use> uses) {
        var text = new StringBuilder("undefined ").append(symbol.isHidden() ? "hidden " : "");
        text.append("symbol '").append(symbol.name()).append("', used by ");
        var users = new LinkedHashSet<String>();
        int shown = 0;
        for (; shown < uses.size() && shown < MAX_USES_SHOWN; shown++) {
            Use use = uses.get(shown);
            String owner = new SymbolFinder(use.section.file).enclosing(use.section, use.offset);
            boolean sameFile = use.section.file == uses.getFirst().section.file;
            users.add(
                    owner
                            + sourceLine(use.section, use.offset)
                            + (sameFile ? "" : " in " + use.section.file.name()));
        }
        text.append(String.join(", ", users));
        int more = uses.size() - shown;
        return more == 0 ? text.toString() : text + " and " + more + " more";
    }

    private static String sourceLine(InputSection section, long offset) {
        try {
            return new LineTable(section.file.elf)
                    .find(section.header, offset)
                    .map(line -> " (" + line + ")")
                    .orElse("");
        } catch (RivetException _) {
            return ""; // damaged debugging information must not hide the error itself
        }
    }

    private String hint(LinkSymbol missing) {
        String name = missing.name();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol == missing || symbol.state == LinkSymbol.State.UNDEFINED) {
                continue;
            }
            String other = symbol.name();
            String where = symbol.file == null ? "" : " in " + symbol.file.name();
            if (isMangled(other, name) || isMangled(name, other)) {
                return "'" + other + "' is defined" + where + "; is extern \"C\" missing?";
            }
            if (other.equalsIgnoreCase(name) || Suggestions.differByOneEdit(name, other)) {
                return "did you mean '" + other + "'" + where + "?";
            }
        }
        for (InputFile file : link.files) {
            Symbol local = file.table.find(name);
            if (local != null && local.binding() == Elf.STB_LOCAL) {
                return file.name() + " defines it, but as a local symbol";
            }
        }
        return "add the object or library that defines it";
    }

    private static boolean isMangled(String mangled, String plain) {
        return mangled.startsWith("_Z") && mangled.startsWith(plain.length() + plain, 2);
    }
}

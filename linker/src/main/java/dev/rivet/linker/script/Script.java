package dev.rivet.linker.script;

import dev.rivet.linker.LinkOptions.OutputFormat;
import dev.rivet.linker.script.Statement.Assignment;
import dev.rivet.linker.script.Statement.SectionRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What all the scripts of a link say, together.
public final class Script {
    /// A `MEMORY` entry. A section without a region of its own goes to the first region whose
    /// `attributes`, such as `rx!w`, accept it.
    public record Region(String name, String attributes, Expression origin, Expression length) {}

    /// A `PHDRS` entry.
    public record ProgramHeader(
            String name,
            int type,
            boolean holdsHeaders,
            @Nullable Expression loadAddress,
            @Nullable Expression flags) {}

    /// Statements that `INSERT` adds to another script.
    public record Insertion(
            List<Statement> statements, boolean after, String anchor, Place place) {}

    /// `NOCROSSREFS`: no output section in `from` may refer to another one in `to`.
    public record Separation(Set<String> from, Set<String> to, Place place) {}

    /// The statements outside output sections, in order.
    public final List<Statement> statements = new ArrayList<>();

    public final List<Insertion> insertions = new ArrayList<>();
    public final Map<String, Region> regions = new LinkedHashMap<>();
    public final Map<String, String> regionAliases = new HashMap<>();
    public final List<ProgramHeader> programHeaders = new ArrayList<>();
    public final List<Separation> separations = new ArrayList<>();
    public final VersionScript versions = new VersionScript();

    /// The symbols that `EXTERN` names, or that an expression outside an assignment reads.
    public final List<String> uses = new ArrayList<>();

    /// The symbols that an expression reads only after asking `DEFINED` about them.
    public final List<String> optionalUses = new ArrayList<>();

    /// The path of each file that a script brought into the link, by the name that it used.
    public final Map<String, String> foundFiles = new HashMap<>();

    public String entry = "";
    public Optional<OutputFormat> format = Optional.empty();
    public boolean hasSections;

    /// Whether the `SECTIONS` command is that of the default script.
    public boolean isDefault;

    /// Whether the script leaves room for the file's headers.
    public boolean usesHeadersSize;

    /// Whether the user has a say in the layout, which relaxation must then leave as it is.
    public boolean isCustom() {
        return (hasSections && !isDefault) || !insertions.isEmpty();
    }

    /// Every assignment, those inside output sections too.
    public List<Assignment> assignments() {
        var found = new ArrayList<Assignment>();
        for (Statement outer : statements) {
            for (Statement inner : outer instanceof SectionRule rule ? rule.body : List.of(outer)) {
                if (inner instanceof Assignment assignment) {
                    found.add(assignment);
                }
            }
        }
        return found;
    }

    /// Carries out the `INSERT` commands.
    public void applyInsertions() {
        for (Insertion insertion : insertions) {
            int at = 0;
            while (at < statements.size()
                    && !(statements.get(at) instanceof SectionRule rule
                            && rule.name.equals(insertion.anchor))) {
                at++;
            }
            if (at == statements.size()) {
                throw insertion.place.error("there is no output section " + insertion.anchor);
            }
            statements.addAll(insertion.after ? at + 1 : at, insertion.statements);
        }
    }
}

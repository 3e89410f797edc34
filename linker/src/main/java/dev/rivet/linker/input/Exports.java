package dev.rivet.linker.input;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.Symbolic;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.SharedFile;
import dev.rivet.linker.script.Glob;
import dev.rivet.linker.script.VersionScript;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Decides which symbols other modules see, and which of them the dynamic loader binds.
public final class Exports {
    private final Link link;
    private final VersionScript dynamicList = new VersionScript();
    private final List<Glob> patterns = new ArrayList<>();
    private final Set<String> versions = new HashSet<>();

    private Exports(Link link, Loader loader) {
        this.link = link;
        for (Path path : link.options.get(LinkOptions.DYNAMIC_LISTS)) {
            dynamicList.parse(loader.readText(path));
        }
        for (String pattern : link.options.get(LinkOptions.EXPORTED)) {
            patterns.add(new Glob(pattern));
        }
        for (VersionScript.Node node : link.script.versions.nodes) {
            versions.add(node.name());
        }
    }

    public static void decide(Link link, Loader loader) {
        if (!link.isDynamic()) {
            return;
        }
        var exports = new Exports(link, loader);
        exports.bindVersionedReferences();
        exports.dropUnusedLibraries();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.isDefined()) {
                exports.decideDefinition(symbol);
            } else if (symbol.referenced) {
                exports.decideReference(symbol);
            }
        }
        exports.checkVersionScript();
    }

    /// A reference to `name@VERSION` also binds to the default version, if that is the one.
    private void bindVersionedReferences() {
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.referenced && symbol.isUndefined()) {
                LinkSymbol plain = link.symbols.get(symbol.baseName());
                if (plain != null
                        && plain.shared != null
                        && symbol.name().endsWith("@" + plain.shared.version())) {
                    Resolver.bindToShared(symbol, plain.shared);
                }
            }
        }
    }

    private void dropUnusedLibraries() {
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.shared != null && symbol.referenced && !symbol.isWeak()) {
                symbol.shared.file().needed = true;
            }
        }
        keepLibrariesOfLibraries();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.shared != null
                    && (!symbol.shared.file().needed || symbol.visibility() != Elf.STV_DEFAULT)) {
                symbol.state = LinkSymbol.State.UNDEFINED;
                symbol.shared = null;
                symbol.size = 0;
            }
        }
    }

    /// A library that uses another without naming it relies on the output to do so.
    private void keepLibrariesOfLibraries() {
        var needed = new ArrayList<>(link.sharedFiles);
        needed.removeIf(file -> !file.needed);
        for (int i = 0; i < needed.size(); i++) {
            SharedFile user = needed.get(i);
            for (SharedFile.Reference reference : user.references) {
                SharedFile.Definition found = link.intern(reference.name()).shared;
                if (found != null
                        && !found.file().needed
                        && !reference.weak()
                        && !reference.versioned()
                        && !user.dependencies.contains(found.file().soname)) {
                    found.file().needed = true;
                    needed.add(found.file());
                }
            }
        }
    }

    private void decideReference(LinkSymbol symbol) {
        boolean loaderCanBind = link.isShared() || !link.sharedFiles.isEmpty();
        symbol.preemptible = loaderCanBind && symbol.visibility() == Elf.STV_DEFAULT;
    }

    private void decideDefinition(LinkSymbol symbol) {
        assignVersion(symbol);
        symbol.localized |= isFromExcludedLibrary(symbol);
        if (symbol.isHidden()) {
            return;
        }
        boolean listed = isListed(symbol.name());
        symbol.exported =
                link.isShared()
                        || listed
                        || symbol.wantedBySharedObject
                        || link.options.get(LinkOptions.EXPORT_ALL);
        Symbolic symbolic = link.options.get(LinkOptions.SYMBOLIC);
        boolean boundHere =
                symbolic == Symbolic.ALL
                        || (symbolic == Symbolic.FUNCTIONS && symbol.isFunction())
                        || !dynamicList.nodes.isEmpty();
        symbol.preemptible =
                link.isShared() && symbol.visibility() == Elf.STV_DEFAULT && (listed || !boundHere);
    }

    private void assignVersion(LinkSymbol symbol) {
        if (symbol.version.isEmpty()) {
            VersionScript.Rule rule = link.script.versions.match(symbol.name());
            if (rule != null) {
                symbol.localized = rule.local();
                symbol.version = rule.version();
            }
        } else if (link.isShared() && !versions.contains(symbol.version)) {
            link.error(
                    Location.of(requireNonNull(symbol.file).name()),
                    "'" + symbol.baseName() + "' has the unknown version '" + symbol.version + "'",
                    "define that version in a --version-script");
        }
    }

    private boolean isListed(String name) {
        for (Glob pattern : patterns) {
            if (pattern.matches(name)) {
                return true;
            }
        }
        return dynamicList.match(name) != null;
    }

    private boolean isFromExcludedLibrary(LinkSymbol symbol) {
        List<String> excluded = link.options.get(LinkOptions.EXCLUDED_LIBRARIES);
        if (excluded.isEmpty() || symbol.file == null || symbol.file.archive == null) {
            return false;
        }
        String path = symbol.file.archive.name();
        return excluded.contains("ALL")
                || excluded.contains(path.substring(path.lastIndexOf('/') + 1));
    }

    private void checkVersionScript() {
        if (link.options.get(LinkOptions.UNDEFINED_VERSIONS)) {
            return;
        }
        for (var entry : link.script.versions.exactRules.entrySet()) {
            LinkSymbol symbol = link.symbols.get(entry.getKey());
            if (!entry.getValue().local() && (symbol == null || !symbol.isDefined())) {
                link.error(
                        entry.getValue().place().locate(),
                        "'" + entry.getKey() + "' is not defined",
                        "");
            }
        }
    }
}

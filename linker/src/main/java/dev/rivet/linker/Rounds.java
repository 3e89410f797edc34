package dev.rivet.linker;

import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.linker.input.Resolver.Loaded;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.LinkSymbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Replaces the stand-ins of a link by code.
///
/// New code may call helpers that no module named. If a library has them as bitcode, that takes a
/// further round. If it, or they, turn out to need a symbol that an earlier round was told nobody
/// needs, all starts again with that known. Rounds only add members and such symbols, so this ends.
final class Rounds {
    private final CodeGenerator generator;
    private final Set<String> alsoNeeded = new HashSet<>();

    /// The symbols that the generator was free to drop, and the objects that it made.
    private final Set<String> hidden = new HashSet<>();

    private final Set<ObjectFile> generated = new HashSet<>();

    Rounds(CodeGenerator generator) {
        this.generator = generator;
    }

    /// A linker that has resolved its symbols, and has no stand-ins.
    Linker finish(Linker first) {
        Linker current = first;
        while (true) {
            if (standIns(current).isEmpty()) {
                return current;
            }
            current = next(current);
            if (findsMissingSymbols(current)) {
                hidden.clear();
                generated.clear();
                current = first;
            }
        }
    }

    private List<ObjectFile> standIns(Linker linker) {
        var standIns = new ArrayList<ObjectFile>();
        for (InputFile file : linker.link.files) {
            if (generator.isStandIn(file.elf)) {
                standIns.add(file.elf);
            }
        }
        return standIns;
    }

    /// The survey may bring in more members, so it comes first.
    private Linker next(Linker linker) {
        var survey = new Survey(linker);
        List<ObjectFile> standIns = standIns(linker);
        Map<ObjectFile, ObjectFile> objects = generator.compile(standIns, survey);
        generated.addAll(objects.values());
        for (ObjectFile standIn : standIns) {
            for (String name : globals(standIn, true)) {
                if (survey.prevails(standIn, name) && !survey.isNeededOutside(name)) {
                    hidden.add(name);
                }
            }
        }
        var files = new ArrayList<Loaded>();
        for (InputFile file : linker.link.files) {
            ObjectFile object = generator.isStandIn(file.elf) ? objects.get(file.elf) : file.elf;
            if (object != null) {
                files.add(
                        new Loaded(
                                object, object.name().equals(file.name()) ? file.archive : null));
            }
        }
        return linker.again(files);
    }

    private boolean findsMissingSymbols(Linker linker) {
        boolean any = false;
        for (String name : hidden) {
            LinkSymbol symbol = linker.link.symbols.get(name);
            if (symbol != null
                    && symbol.referenced
                    && (symbol.file == null || !generated.contains(symbol.file.elf))) {
                any |= alsoNeeded.add(name);
            }
        }
        return any;
    }

    private static List<String> globals(ObjectFile object, boolean onlyDefined) {
        SymbolTable table = object.symbols();
        var names = new ArrayList<String>();
        for (int i = Math.max(1, table.firstGlobal()); i < table.size(); i++) {
            if (!onlyDefined || table.section(i) != Symbol.UNDEFINED) {
                names.add(table.name(i));
            }
        }
        return names;
    }

    private final class Survey implements CodeGenerator.Resolution {
        private final Linker linker;
        private final Set<String> needed = new HashSet<>(alsoNeeded);
        private final List<String> wrapped;

        Survey(Linker linker) {
            this.linker = linker;
            wrapped = linker.link.options.get(LinkOptions.WRAPPED);
            for (LinkSymbol root : linker.allRoots()) {
                needed.add(root.name());
            }
            for (InputFile file : linker.link.files) {
                if (!generator.isStandIn(file.elf)) {
                    needed.addAll(globals(file.elf, false));
                }
            }
        }

        @Override
        public boolean prevails(ObjectFile standIn, String name) {
            LinkSymbol symbol = linker.link.symbols.get(name);
            return symbol != null && symbol.file != null && symbol.file.elf == standIn;
        }

        @Override
        public boolean isNeededOutside(String name) {
            LinkSymbol symbol = linker.link.symbols.get(name);
            return needed.contains(name)
                    || isRedirected(name)
                    || linker.link.kind == LinkOptions.OutputKind.RELOCATABLE
                    || (symbol != null && symbol.exported);
        }

        @Override
        public boolean isRedirected(String name) {
            LinkSymbol symbol = linker.link.symbols.get(name);
            return (symbol != null && symbol.scripted)
                    || wrapped.contains(
                            name.startsWith("__wrap_") ? name.substring("__wrap_".length()) : name);
        }
    }
}

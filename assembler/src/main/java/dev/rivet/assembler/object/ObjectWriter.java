package dev.rivet.assembler.object;

import dev.rivet.assembler.AssemblerOptions.Format;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.isa.Isa;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/// Puts a unit that has been laid out into an object, with what describes the file as a whole: the
/// names of its sources and its attributes.
final class ObjectWriter {
    private final Evaluator evaluator;
    private final SectionLinks links;
    private final List<String> fileNames = new ArrayList<>();
    private Attributes attributes;
    private boolean setsAttributes;

    ObjectWriter(Evaluator evaluator, SectionLinks links, Isa isa) {
        this.evaluator = evaluator;
        this.links = links;
        attributes = Attributes.NONE.with(Attributes.ARCH, isa.toAttribute());
    }

    void file(String name) {
        fileNames.add(name);
    }

    void attribute(int tag, long value) {
        setsAttributes = true;
        attributes = attributes.with(tag, value);
    }

    void attribute(int tag, String value) {
        setsAttributes = true;
        attributes = attributes.with(tag, value);
    }

    /// @throws RivetException with every value that cannot be resolved
    void write(
            Collection<OpenSection> sections, ObjectBuilder object, Format format, Origin origin) {
        for (String name : fileNames) {
            object.addSymbol(
                    new Symbol(name, 0, 0, Elf.STB_LOCAL, Elf.STT_FILE, 0, Symbol.ABSOLUTE));
        }
        var symbols = new SymbolWriter(evaluator, object);
        var ordered = new ArrayList<>(sections);
        ordered.sort((a, b) -> Integer.compare(a.spec.subsection(), b.spec.subsection()));
        resolve(ordered, object, symbols);
        for (int i = 0; i < evaluator.symbols.size(); i++) {
            symbols.keep(evaluator.symbols.get(i));
        }
        links.write(ordered, object, symbols, origin);
        if (setsAttributes || format.archAttribute()) {
            object.addAttributes(attributes);
        }
        object.compressDebugSections(format.debugCompression());
    }

    /// Every section joins the object before any is resolved, since they refer to each other.
    private void resolve(List<OpenSection> sections, ObjectBuilder object, SymbolWriter symbols) {
        var resolvers = new ArrayList<Resolver>();
        for (OpenSection open : sections) {
            resolvers.add(new Resolver(evaluator, object, symbols, open));
        }
        var errors = new ArrayList<Diagnostic>();
        for (Resolver resolver : resolvers) {
            resolver.resolve(errors);
        }
        if (!errors.isEmpty()) {
            throw new RivetException(errors);
        }
    }
}

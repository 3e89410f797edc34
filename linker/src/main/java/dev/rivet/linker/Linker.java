package dev.rivet.linker;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.linker.LinkOptions.Folding;
import dev.rivet.linker.LinkOptions.OutputFormat;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.input.CodeFolder;
import dev.rivet.linker.input.Exports;
import dev.rivet.linker.input.GarbageCollector;
import dev.rivet.linker.input.Loader;
import dev.rivet.linker.input.Resolver;
import dev.rivet.linker.input.ScriptSymbols;
import dev.rivet.linker.input.SectionBounds;
import dev.rivet.linker.input.StandIns;
import dev.rivet.linker.input.TargetInfo;
import dev.rivet.linker.layout.Layout;
import dev.rivet.linker.layout.Orphans;
import dev.rivet.linker.layout.SectionMapper;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.MergeSection;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.output.ImageWriter;
import dev.rivet.linker.output.PartialLink;
import dev.rivet.linker.relax.Relaxer;
import dev.rivet.linker.script.DefaultScript;
import dev.rivet.linker.synthetic.Tables;
import java.util.ArrayList;
import java.util.List;

/// Links objects, archives and shared objects. Links share no state, and may run side by side.
public final class Linker {
    final Link link;

    private final List<LinkInput> inputs;
    private final StandIns standIns;
    private final LinkOptions options;
    private final Resolver resolver;
    private final Loader loader;

    /// The symbols that options name, which keep their sections alive.
    private final List<LinkSymbol> roots = new ArrayList<>();

    private boolean hasAllRoots;

    private Linker(List<LinkInput> inputs, LinkOptions options, StandIns standIns) {
        this.inputs = inputs;
        this.standIns = standIns;
        this.options = options;
        link = new Link(options);
        resolver = new Resolver(link, standIns);
        loader = new Loader(link, resolver, standIns);
    }

    /// @throws RivetException with all the errors of the first step that had any
    public static LinkResult link(List<LinkInput> inputs, LinkOptions options) {
        CodeGenerator generator = options.get(LinkOptions.CODE_GENERATOR).orElse(null);
        var linker = new Linker(inputs, options, new StandIns(generator));
        linker.resolveSymbols();
        if (generator != null) {
            linker = new Rounds(generator).finish(linker);
        }
        return linker.link.kind == OutputKind.RELOCATABLE
                ? linker.linkPartly()
                : linker.linkFully();
    }

    /// The script that lays out a link which has none, and which gathers no data around `gp`.
    public static String defaultScript(LinkOptions options) {
        return DefaultScript.text(
                options, ElfClass.ofXlen(options.get(LinkOptions.XLEN)).wordSize(), false);
    }

    /// A new link of the same inputs, which starts from `files` in place of this one's.
    Linker again(List<Resolver.Loaded> files) {
        var next = new Linker(inputs, options, standIns);
        next.resolver.preload(files, resolver);
        next.resolveSymbols();
        return next;
    }

    /// All that options and scripts need. This goes on as far as the choice of exports, after which
    /// the link can only be done [#again].
    List<LinkSymbol> allRoots() {
        if (!hasAllRoots && link.kind != OutputKind.RELOCATABLE) {
            hasAllRoots = true;
            roots.addAll(completeScript(false).used);
            Exports.decide(link, loader);
        }
        link.stopOnErrors();
        return roots;
    }

    private LinkResult linkFully() {
        boolean gathersData = Relaxer.gathersData(link);
        ScriptSymbols scriptSymbols = completeScript(gathersData);
        resolver.allocateCommons();
        TargetInfo.merge(link);
        link.stopOnErrors();

        var tables = new Tables(link);
        var relaxer = new Relaxer(link);
        Exports.decide(link, loader);
        arrangeSections(scriptSymbols);
        tables.frames.prune();

        var layout = new Layout(link, scriptSymbols);
        relaxer.findCandidates(layout);
        tables.fill();
        link.stopOnErrors();
        relaxer.solve(layout, gathersData);
        layout.check();
        long entry = entryAddress();
        link.stopOnErrors();

        relaxer.rewrite();
        byte[] image = ImageWriter.write(link, layout.segments(), entry);
        tables.buildId.sign(image);
        return new LinkResult(link, image, layout, relaxer);
    }

    private LinkResult linkPartly() {
        if (link.script.isCustom()
                || !link.script.statements.isEmpty()
                || options.get(LinkOptions.FOLDING) != Folding.NONE
                || link.outputFormat() != OutputFormat.ELF) {
            throw new RivetException(
                    Location.NONE,
                    "-r cannot be combined with a script, --defsym, --icf or a raw format");
        }
        TargetInfo.merge(link);
        link.stopOnErrors();
        if (options.get(LinkOptions.GC_SECTIONS)) {
            GarbageCollector.collect(link, roots);
        }
        return new LinkResult(link, PartialLink.link(link).bytes(), null, null);
    }

    private void resolveSymbols() {
        for (String name : options.get(LinkOptions.UNDEFINED)) {
            roots.add(resolver.require(name));
        }
        loader.load(inputs);
        for (String name : options.get(LinkOptions.REQUIRED)) {
            LinkSymbol symbol = resolver.require(name);
            roots.add(symbol);
            if (symbol.isUndefined() && !symbol.scripted) {
                link.error(Location.NONE, "the required symbol '" + name + "' is not defined", "");
            }
        }
        for (String name :
                List.of(
                        link.entryName(),
                        options.get(LinkOptions.INIT),
                        options.get(LinkOptions.FINI))) {
            LinkSymbol symbol = link.symbols.get(name);
            if (symbol != null
                    && (symbol.isDefined() || (name.equals(link.entryName()) && needsEntry()))) {
                roots.add(resolver.require(name));
            }
        }
        if (link.files.isEmpty() && !link.script.hasSections && link.sharedFiles.isEmpty()) {
            throw new RivetException(Location.NONE, "there are no objects to link");
        }
    }

    private boolean needsEntry() {
        return link.kind == OutputKind.EXECUTABLE
                || link.kind == OutputKind.PIE
                || !options.get(LinkOptions.ENTRY).isEmpty();
    }

    private ScriptSymbols completeScript(boolean gathersData) {
        if (!link.script.hasSections) {
            int wordSize =
                    link.files.isEmpty() ? 8 : link.files.getFirst().elf.elfClass().wordSize();
            String text = DefaultScript.text(options, wordSize, gathersData);
            loader.parseScript(SourceFile.of("<default script>", text));
            link.script.isDefault = true;
        }
        link.script.applyInsertions();
        return new ScriptSymbols(link, resolver);
    }

    /// Decides which sections stay, and in which output section each goes.
    private void arrangeSections(ScriptSymbols scriptSymbols) {
        link.forEach(link.isLarge() ? link.files : List.of(), InputFile::decodeAhead);
        SectionMapper.map(link);
        if (options.get(LinkOptions.GC_SECTIONS)) {
            roots.addAll(scriptSymbols.used);
            GarbageCollector.collect(link, roots);
        }
        Orphans.place(link);
        var mergeable = new ArrayList<MergeSection>();
        for (Chunk chunk : link.chunks) {
            if (chunk.live && chunk instanceof MergeSection section) {
                mergeable.add(section);
            }
        }
        link.forEach(mergeable, MergeSection::split);
        if (options.get(LinkOptions.FOLDING) != Folding.NONE) {
            CodeFolder.fold(
                    link, options.get(LinkOptions.FOLDING) == Folding.SAFE, scriptSymbols.used);
        }
        SectionMapper.condense(link);
        SectionBounds.define(link);
    }

    private long entryAddress() {
        String name = link.entryName();
        LinkSymbol symbol = link.symbols.get(name);
        if (symbol != null && symbol.isDefined()) {
            return symbol.address();
        }
        if (Character.isDigit(name.charAt(0))) {
            return LinkArguments.number("--entry", name);
        }
        if (!needsEntry()) {
            return 0;
        }
        OutputSection text = link.outputSection(".text");
        long start = text == null ? 0 : text.address;
        link.warn(
                Location.NONE,
                "the entry symbol '" + name + "' is not defined; starting at " + Link.hex(start));
        return start;
    }
}

package dev.rivet.linker.layout;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.SectionStart;
import dev.rivet.linker.input.ScriptSymbols;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Expression;
import dev.rivet.linker.script.Place;
import dev.rivet.linker.script.Statement;
import dev.rivet.linker.script.Statement.Assertion;
import dev.rivet.linker.script.Statement.Assignment;
import dev.rivet.linker.script.Statement.Data;
import dev.rivet.linker.script.Statement.Fill;
import dev.rivet.linker.script.Statement.SectionRule;
import dev.rivet.linker.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Runs the script, which gives every chunk its address and every script symbol its value.
///
/// An expression may read something that a later statement sets, so the script is run until nothing
/// changes. Assertions and capacities are judged only by [#check], because a layout that relaxation
/// has yet to shrink may break them.
public final class Layout implements Expression.Scope {
    private static final int MAX_PASSES = 50;

    private record Complaint(@Nullable Place place, String message) {}

    /// Where an object put a symbol that the script sets too.
    private record Original(@Nullable Chunk chunk, long value) {}

    public final MemoryRegions regions;
    private final Link link;
    private final ScriptSymbols scriptSymbols;
    private final IdentityHashMap<Statement, OutputSection> byRule = new IdentityHashMap<>();
    private final Map<String, OutputSection> byName = new HashMap<>();
    private final Map<String, Long> startOptions = new HashMap<>();
    private final Set<LinkSymbol> assigned = new HashSet<>();
    private final Map<LinkSymbol, Original> originals = new HashMap<>();
    private final List<Complaint> complaints = new ArrayList<>();

    /// A label on the file's header, for `__ehdr_start`.
    private final @Nullable LinkSymbol headerSymbol;

    private Segments segments;
    private int headerCount;
    private long relroStart;
    private long relroEnd;
    private long dot;

    /// A hash of the addresses and values that one pass gave.
    private long fingerprint;

    /// The section being laid out, and the last loaded one before it.
    private @Nullable OutputSection current;

    private @Nullable OutputSection previous;

    public Layout(Link link, ScriptSymbols scriptSymbols) {
        this.link = link;
        this.scriptSymbols = scriptSymbols;
        regions = new MemoryRegions(link);
        for (OutputSection section : link.outputSections) {
            byRule.put(section.rule, section);
            byName.putIfAbsent(section.name, section);
        }
        for (SectionStart start : link.options.get(LinkOptions.SECTION_STARTS)) {
            startOptions.put(start.section(), start.address());
        }
        headerSymbol = link.wanted("__ehdr_start");
        segments = new Segments(link);
    }

    public Segments segments() {
        return segments;
    }

    /// Notes the present types, flags and alignments of the chunks. Call it when they change.
    public void classifySections() {
        OutputSection firstThreadSection = null;
        for (OutputSection section : link.outputSections) {
            section.classify();
            // Offsets from tp are only as aligned as the template's start.
            if (section.has(Elf.SHF_TLS) && !section.vacant) {
                firstThreadSection = firstThreadSection == null ? section : firstThreadSection;
                firstThreadSection.alignment =
                        Math.max(firstThreadSection.alignment, section.alignment);
            }
        }
    }

    public void assignAddresses() {
        for (int pass = 0; ; pass++) {
            if (pass == MAX_PASSES) {
                throw new RivetException(
                        Location.NONE,
                        "the script's addresses do not settle in " + MAX_PASSES + " passes",
                        "look for an expression that depends on its own result, or for a long chain of symbols that are used before they are set");
            }
            Cancellation.check();
            long before = fingerprint;
            fingerprint = headerCount;
            runScript();
            planSegments();
            if (fingerprint == before) {
                return;
            }
        }
    }

    private void runScript() {
        dot = 0;
        previous = null;
        assigned.clear();
        // A region may depend on the symbols that are set before the first section.
        for (Statement statement : link.script.statements) {
            if (statement instanceof SectionRule) {
                break;
            } else if (statement instanceof Assignment assignment && !assignment.movesDot()) {
                execute(assignment);
            }
        }
        regions.reset(this);
        assigned.clear();
        complaints.clear();
        for (Statement statement : link.script.statements) {
            OutputSection section = byRule.get(statement);
            if (section != null) {
                place(section);
            } else {
                execute(statement);
            }
        }
    }

    private void planSegments() {
        segments = new Segments(link);
        segments.plan(this, relroStart, relroEnd, headerSymbol != null);
        // The count never falls, or it could swing for ever with the addresses that it moves.
        headerCount = Math.max(headerCount, segments.count());
        fingerprint = fingerprint * 31 + headerCount;
        link.tlsAddress = segments.tlsAddress();
        if (headerSymbol != null) {
            segments.defineHeaderSymbol(headerSymbol);
        }
    }

    private void execute(Statement statement) {
        if (statement instanceof Assertion assertion) {
            assertion.check().evaluate(this);
        } else if (statement instanceof Assignment assignment
                && scriptSymbols.applies(assignment)) {
            if (assignment.movesDot()) {
                moveDot(evaluate(assignment).number(), assignment.place());
            } else {
                assign(link.intern(assignment.name()), assignment);
            }
        }
    }

    private Value evaluate(Assignment assignment) {
        Value value = assignment.value().evaluate(this);
        return current != null && !value.isAddress()
                ? Value.in(current, current.address + value.number())
                : value;
    }

    private void moveDot(long address, Place place) {
        if (current != null && Long.compareUnsigned(address, dot) < 0) {
            complain(
                    place,
                    "'.' would move back from " + Link.hex(dot) + " to " + Link.hex(address));
        } else {
            dot = address;
        }
    }

    private void assign(LinkSymbol symbol, Assignment assignment) {
        // The value may come from the symbol itself, which must not be that of the last pass.
        if (!assigned.contains(symbol) && !scriptSymbols.onlyScriptDefines(symbol)) {
            Original original =
                    originals.computeIfAbsent(symbol, own -> new Original(own.chunk, own.value));
            symbol.define(original.chunk, original.value);
        }
        Value value = evaluate(assignment);
        OutputSection section = value.section();
        symbol.define(section, value.number() - (section == null ? 0 : section.address));
        if (assignment.value() instanceof Expression.Reference other) {
            int type = link.intern(other.name()).type;
            symbol.type = type == Elf.STT_GNU_IFUNC ? Elf.STT_FUNC : type;
        }
        assigned.add(symbol);
        fingerprint = fingerprint * 31 + value.number();
    }

    private void place(OutputSection section) {
        long outerDot = dot;
        SectionRule rule = section.rule;
        Long start = startOptions.get(section.name);
        if (start == null && rule.address != null) {
            start = rule.address.evaluate(this).number();
        }
        long ruleAlignment = alignment(rule.alignment, rule.place);
        section.alignment = Math.max(section.alignment, ruleAlignment);
        boolean loaded = section.isLoaded();
        // A section of type COPY or INFO gets the next address, but leaves it free.
        boolean addressed = loaded || rule.notAllocated;
        MemoryRegions.Region region = addressed ? regions.of(section, start != null) : null;
        long unaligned = start != null ? start : region != null ? region.next : addressed ? dot : 0;
        section.address =
                Bytes.alignUp(unaligned, start != null ? ruleAlignment : section.alignment);
        MemoryRegions.Region loadRegion =
                loaded ? regions.loadRegionOf(section, region, start != null) : null;
        section.loadAddress =
                loadAddress(
                        section, region, loadRegion, start != null, section.address - unaligned);

        layOutMembers(section);
        section.size = dot - section.address;
        fingerprint =
                (fingerprint * 31 + section.address) * 31 + section.size + section.loadAddress;
        if (!loaded || section.vacant) {
            dot = rule.notAllocated && region != null ? dot : outerDot;
        } else {
            dot = section.isThreadZeros() ? section.address : dot;
            occupy(section, region, loadRegion, start != null);
        }
        // Even an empty section passes its load address on.
        if (loaded && (!section.vacant || rule.loadAddress != null)) {
            previous = section;
            if (region != null && loadRegion == null) {
                region.last = section;
            }
        }
    }

    private void occupy(
            OutputSection section,
            MemoryRegions.@Nullable Region region,
            MemoryRegions.@Nullable Region loadRegion,
            boolean hasAddress) {
        if (region != null && hasAddress && section.size > 0 && !region.contains(section.address)) {
            complaints.add(new Complaint(section.rule.place, region.describeMiss(section)));
        } else if (region != null) {
            region.occupy(section, dot);
        }
        if (loadRegion != null
                && loadRegion != region
                && (section.hasContents() || section.rule.alignsWithInput)) {
            loadRegion.occupy(section, section.loadAddress + dot - section.address);
        }
    }

    private long alignment(@Nullable Expression expression, @Nullable Place place) {
        long alignment = expression == null ? 1 : Math.max(1, expression.evaluate(this).number());
        if (Long.bitCount(alignment) != 1) {
            complaints.add(
                    new Complaint(place, "the alignment " + alignment + " is no power of two"));
        }
        return Long.highestOneBit(alignment);
    }

    /// GNU ld manual, Output Section LMA.
    private long loadAddress(
            OutputSection section,
            MemoryRegions.@Nullable Region region,
            MemoryRegions.@Nullable Region loadRegion,
            boolean hasAddress,
            long padding) {
        SectionRule rule = section.rule;
        if (rule.loadAddress != null) {
            return rule.loadAddress.evaluate(this).number();
        }
        if (loadRegion != null && loadRegion != region) {
            return rule.alignsWithInput
                    ? loadRegion.next + padding
                    : Bytes.alignUp(loadRegion.next, alignment(rule.alignment, rule.place));
        }
        OutputSection before = region != null ? region.last : previous;
        return loadRegion != null || hasAddress || before == null || !section.isLoaded()
                ? section.address
                : section.address + before.loadAddress - before.address;
    }

    private void layOutMembers(OutputSection section) {
        current = section;
        dot = section.address;
        section.literals.clear();
        SectionRule rule = section.rule;
        byte[] fill = rule.fill == null ? null : rule.fill.pattern().apply(this);
        long forced =
                rule.memberAlignment == null ? 0 : alignment(rule.memberAlignment, rule.place);
        for (OutputSection.Step step : section.steps) {
            long before = dot;
            if (step.command() instanceof Fill command) {
                fill = command.pattern().apply(this);
            } else if (step.command() instanceof Data data) {
                long value = data.value().evaluate(this).number();
                dot += data.size();
                addLiteral(section, before, new ByteBuilder().number(data.size(), value).toArray());
            } else if (step.command() != null) {
                execute(step.command());
                addLiteral(section, before, fill);
            }
            for (Chunk chunk : step.chunks()) {
                before = dot;
                dot = Bytes.alignUp(dot, chunk.placementAlignment(forced));
                addLiteral(section, before, fill);
                chunk.address = dot;
                dot += chunk.size();
            }
        }
        current = null;
    }

    private void addLiteral(OutputSection section, long from, byte @Nullable [] pattern) {
        if (pattern != null && dot != from) {
            section.literals.add(
                    new OutputSection.Literal(from - section.address, dot - from, pattern));
        }
    }

    /// Reports what is wrong with the final layout.
    public void check() {
        for (Complaint complaint : complaints) {
            link.error(Place.locationOf(complaint.place), complaint.message, "");
        }
        regions.checkCapacity();
        link.stopOnErrors();
        SectionChecks.run(link);
        if (!link.script.separations.isEmpty()) {
            CrossReferences.check(link);
        }
    }

    @Override
    public Value dot() {
        OutputSection near = current != null ? current : previous;
        // Before the first section, `.` still moves with the image.
        return Value.in(
                near == null && link.isPositionIndependent()
                        ? link.outputSections.getFirst()
                        : near,
                dot);
    }

    @Override
    public @Nullable OutputSection currentSection() {
        return current;
    }

    @Override
    public Value symbol(String name, Place place) {
        LinkSymbol symbol = link.symbols.get(name);
        if (symbol == null || !symbol.isDefined()) {
            complain(place, "undefined symbol '" + name + "' in an expression");
            return Value.of(0);
        } else if (symbol.chunk != null && !symbol.chunk.live) {
            complain(place, "'" + name + "' is in the discarded " + symbol.chunk.describe());
            return Value.of(0);
        }
        return symbol.chunk == null
                ? Value.of(symbol.value)
                : Value.in(symbol.chunk.outputOf(symbol.value), symbol.address());
    }

    @Override
    public boolean isDefined(String name) {
        LinkSymbol symbol = link.symbols.get(name);
        return symbol != null
                && symbol.isDefined()
                && (!scriptSymbols.onlyScriptDefines(symbol) || assigned.contains(symbol));
    }

    @Override
    public OutputSection section(String name, Place place) {
        OutputSection section = byName.get(name);
        if (section == null) {
            throw place.error("there is no output section " + name);
        }
        return section;
    }

    @Override
    public long origin(String region, Place place) {
        return regions.named(region, place).origin;
    }

    @Override
    public long length(String region, Place place) {
        return regions.named(region, place).length;
    }

    @Override
    public long headersSize() {
        return link.elfClass.headerSize() + (long) headerCount * link.elfClass.segmentHeaderSize();
    }

    @Override
    public long pageSize() {
        return link.options.get(LinkOptions.PAGE_SIZE);
    }

    @Override
    public long segmentStart(String segment, long fallback) {
        return segment.equals("text-segment")
                ? link.options.get(LinkOptions.IMAGE_BASE).orElse(fallback)
                : startOptions.getOrDefault("." + segment, fallback);
    }

    @Override
    public void startRelro(long address) {
        relroStart = address;
    }

    @Override
    public void endRelro(long address) {
        relroEnd = address;
    }

    @Override
    public void complain(Place place, String message) {
        complaints.add(new Complaint(place, message));
    }
}

package dev.rivet.assembler.object;

import dev.rivet.assembler.AssemblerOptions.Format;
import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Compressor;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Turns what it gets into a relocatable object. Beyond [Sink], it offers what the parser needs.
public final class ObjectSink implements Sink {
    /// Separates a numeric label's number from the count of its definitions, in its name.
    public static final char INSTANCE_MARK = '\2';

    /// The most bytes that the sections with contents may have together.
    public static final long MAX_CONTENTS = 256L << 20;

    private static final Expr ZERO = Expr.of(0);

    /// What `.option` sets.
    ///
    /// @param exact whether instructions are written as given, neither compressed nor lengthened
    public record Options(Isa isa, boolean relax, boolean pic, boolean exact) {}

    /// What is kept for each ISA, because llc switches to and fro around every function.
    private record Variant(Compressor compressor, String mapping) {
        Variant(Isa isa) {
            this(new Compressor(isa), "$x" + isa.toAttribute());
        }
    }

    private final String name;
    private final Map<Isa, Variant> variants = new HashMap<>();
    private final Abi abi;
    private final Evaluator evaluator = new Evaluator();
    private final Map<String, OpenSection> sections = new LinkedHashMap<>();
    private final FrameTable frames;
    private final LineTable lines;
    private final Map<String, LineTable> furtherLines = new LinkedHashMap<>();
    private final SectionLinks links = new SectionLinks(evaluator);
    private final ObjectWriter writer;
    private final Deque<Options> outer = new ArrayDeque<>();
    private @Nullable Supplier<Consumer<SourceFile>> newParser;
    private @Nullable Consumer<SourceFile> parser;
    private Watcher watcher = Watcher.NONE;
    private Format format = Format.DEFAULT;
    private Options options;
    private Compressor compressor;
    private OpenSection section = new OpenSection(SectionSpec.TEXT);
    private Origin origin;
    private String codeMapping = "$x";
    private boolean compresses;
    private boolean totalStoreOrder;
    private int labels;
    private @Nullable OpenSymbol lastMarker;

    /// The bytes of data so far, in all sections.
    private long stored;

    /// `name` is what diagnostics call the object.
    public ObjectSink(String name, Target target, boolean relax) {
        this.name = name;
        abi = target.abi();
        origin = () -> Location.of(name);
        frames = new FrameTable(this, target.xlen());
        lines = new LineTable(this, target.xlen());
        writer = new ObjectWriter(evaluator, links, target.isa());
        options = new Options(target.isa(), relax, false, false);
        compressor = new Compressor(target.isa());
        compresses = target.isa().has(Extension.ZCA);
        totalStoreOrder = target.isa().has(Extension.ZTSO);
        sections.put(section.spec.key(), section);
    }

    /// Sets what reads [#assembly]. It is made only if there is some.
    public void parser(Supplier<Consumer<SourceFile>> newParser) {
        this.newParser = newParser;
    }

    public void watcher(Watcher watcher) {
        this.watcher = watcher;
    }

    public void format(Format format) {
        this.format = format;
    }

    Format format() {
        return format;
    }

    /// Says where the following calls come from.
    public void origin(Origin origin) {
        this.origin = origin;
    }

    public Origin origin() {
        return origin;
    }

    /// That of the object, which `.option arch` does not change.
    public int xlen() {
        return abi.xlen();
    }

    public Options options() {
        return options;
    }

    public void options(Options next) {
        if (!next.isa.equals(options.isa)) {
            Variant variant = variants.computeIfAbsent(next.isa, Variant::new);
            compressor = variant.compressor;
            compresses |= next.isa.has(Extension.ZCA);
            totalStoreOrder |= next.isa.has(Extension.ZTSO);
            codeMapping = variant.mapping;
        }
        options = next;
    }

    public SectionSpec currentSection() {
        return section.spec;
    }

    /// The value, if it is a number already.
    public OptionalLong constant(Expr expr) {
        if (expr instanceof Expr.Number number) {
            return OptionalLong.of(number.value());
        }
        Evaluator.Value value = evaluator.reduce(expr, Evaluator.Distances.EARLY, origin);
        return value != null && value.isConstant()
                ? OptionalLong.of(value.addend())
                : OptionalLong.empty();
    }

    public boolean isDefined(String symbol) {
        return evaluator.isDefined(symbol);
    }

    /// A new temporary label for the current place.
    public String labelHere() {
        if (section.isAbsolute) {
            String symbol = newLabel();
            label(symbol);
            return symbol;
        }
        return labelAt(here());
    }

    @Override
    public void section(SectionSpec spec) {
        section = sections.computeIfAbsent(spec.key(), _ -> new OpenSection(spec));
    }

    @Override
    public void label(String symbol) {
        if (section.isAbsolute) {
            assign(symbol, Expr.of(section.absolutePlace()));
            return;
        }
        define(symbol).place = here();
        watcher.label(symbol);
    }

    @Override
    public void mark(String symbol, SymbolMark mark) {
        evaluator.symbol(symbol, origin).mark(mark);
    }

    @Override
    public void size(String symbol, Expr size) {
        evaluator.symbol(symbol, origin).size = size;
    }

    @Override
    public void assign(String symbol, Expr value) {
        define(symbol).value = value;
    }

    /// Sets a symbol again. The object gets the last value; an expression that has only the name,
    /// because it came before them all, gets the first.
    public void reassign(String symbol, Expr value) {
        evaluator.symbol(symbol, origin).lastValue = value;
    }

    /// `.symver`: the symbol also goes by a versioned name, or if it `replaces`, only by that.
    public void version(String symbol, String versioned, boolean replaces) {
        evaluator.symbol(symbol, origin).addVersion(versioned, replaces);
    }

    /// `.addrsig`: says that only the addresses of [#significantAddress] symbols are compared.
    public void listSignificantAddresses() {
        links.listsAddresses = true;
    }

    public void significantAddress(String symbol) {
        links.significant.add(evaluator.symbol(symbol, origin));
    }

    /// Makes a section group an ordinary one, rather than a comdat.
    public void keepEveryCopy(String group) {
        links.plainGroups.add(group);
    }

    /// `.cfi_label`: a label in the unwind table.
    public void cfiLabel(String symbol) {
        frames.label(symbol);
    }

    /// `.cfi_val_encoded_addr`: the register's value is the symbol's address.
    public void cfiAddress(long register, int encoding, String symbol) {
        frames.address(register, encoding, symbol);
    }

    /// `.attribute arch`.
    public void declare(Isa isa) {
        attribute(Attributes.ARCH, isa.toAttribute());
    }

    @Override
    public void frameSections(boolean forExceptions, boolean forDebuggers) {
        frames.sections(forExceptions, forDebuggers);
    }

    @Override
    public void sourceFile(int number, LineTable.File file) {
        if (!lines.defineFile(number, file)) {
            throw new RivetException(
                    origin.locate(), "file number " + number + " names another file already");
        }
    }

    @Override
    public void location(LineTable.Position position) {
        lines.add(position);
    }

    /// `.dtprelword` or `.dtpreldword`: the offset of a thread-local symbol, in 4 or 8 bytes.
    public void threadOffset(int width, Expr value) {
        relocation(width == 4 ? RelocationType.TLS_DTPREL32 : RelocationType.TLS_DTPREL64, value);
        zeros(width);
    }

    public LineTable lines() {
        return lines;
    }

    /// A line table for one more compilation unit, which assembly text has no way to ask for.
    ///
    /// @param label will be at its start
    public LineTable addLineTable(String label) {
        return furtherLines.computeIfAbsent(label, _ -> new LineTable(this, abi.xlen()));
    }

    /// Refuses `count` more bytes if the object could not hold them.
    public void checkRoom(long count) {
        requireZero(count == 0);
        section.checkSize(stored + count, origin);
    }

    /// Whether data has been refused for its size, so that going on is of no use.
    public boolean isFull() {
        return stored > MAX_CONTENTS;
    }

    /// Counts `count` more bytes against the object's limit, before they are made.
    public void charge(long count) {
        stored += section.isZeroFilled() ? 0 : Math.clamp(count, 0, MAX_CONTENTS + 1);
        section.checkSize(
                count < 0 ? count : Math.max(stored, section.fixedSize() + count), origin);
    }

    /// `count` copies of a value of `width` bytes.
    public void fill(long count, int width, long value) {
        requireZero(count * width == 0 || value == 0);
        int start = reserveData(count * width);
        if (value != 0 && count > 0 && width > 0) {
            byte[] bytes = section.bytes.array();
            Bytes.put(bytes, start, width, value);
            int total = (int) count * width;
            for (int done = width; done < total; done *= 2) {
                System.arraycopy(bytes, start, bytes, start + done, Math.min(done, total - done));
            }
        }
    }

    @Override
    public void common(String symbol, long size, long alignment) {
        OpenSymbol common = evaluator.symbol(symbol, origin);
        common.mark(SymbolMark.OBJECT);
        common.size = Expr.of(size);
        if (common.binding == Elf.STB_LOCAL) {
            OpenSection current = section;
            section(SectionSpec.of(".bss", Elf.SHT_NOBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE));
            align(alignment);
            label(symbol);
            zeros(size);
            section = current;
        } else {
            (common.commonAlignment == 0 ? define(symbol) : common).commonAlignment =
                    Math.max(1, alignment);
        }
    }

    @Override
    public void align(long bytes) {
        align(bytes, 0, 0, Long.MAX_VALUE);
    }

    /// Pads with `fillWidth` bytes of `fill`, or naturally if that is 0, unless it takes over
    /// `limit` bytes.
    public void align(long bytes, int fillWidth, int fill, long limit) {
        if (section.isAbsolute) {
            long padding = -section.absolutePlace() & (bytes - 1);
            zeros(padding <= limit ? padding : 0);
            return;
        }
        section.alignment = Math.max(section.alignment, bytes);
        // The linker deletes whole instructions, so it keeps alignment up to the smallest one's.
        long kept = section.relaxables == 0 ? bytes : Math.min(bytes, compresses ? 2 : 4);
        if (kept > 1) {
            Item padding = add(Item.Kind.ALIGN, ZERO);
            padding.boundary = kept;
            padding.fillWidth = (byte) fillWidth;
            padding.bits = fill;
            padding.limit = limit;
        }
        if (bytes > kept) {
            Item reserve = add(Item.Kind.RELAXED_ALIGN, ZERO);
            reserve.size = bytes - kept;
            section.relaxables++;
        }
    }

    /// `.org`: pads up to an offset in the section, or a place in it.
    public void advanceTo(Expr place, int fillWidth, int fill) {
        OptionalLong number = section.isAbsolute ? constant(place) : OptionalLong.empty();
        if (number.isPresent()) {
            absoluteSection(number.getAsLong());
            return;
        }
        Item padding = add(Item.Kind.ORG, place);
        padding.fillWidth = (byte) fillWidth;
        padding.bits = fill;
        section.orgs.add(padding);
    }

    /// `.offset`: until another section is chosen, labels are numbers that count from `start`.
    public void absoluteSection(long start) {
        section(SectionSpec.ABSOLUTE);
        section.moveAbsolutePlace(start);
    }

    @Override
    public void bytes(byte[] bytes) {
        for (int i = 0; section.isZeroFilled() && i < bytes.length; i++) {
            requireZero(bytes[i] == 0);
        }
        int at = reserveData(bytes.length);
        if (!section.isZeroFilled()) {
            System.arraycopy(bytes, 0, section.bytes.array(), at, bytes.length);
        }
    }

    @Override
    public void zeros(long count) {
        reserveData(count);
    }

    @Override
    public void data(int width, Expr value) {
        if (!(value instanceof Expr.Number number)) {
            requireZero(false);
            add(Item.Kind.DATA, value).bits = width;
            reserveData(width);
            return;
        }
        checkWidth(number.value(), width, origin);
        requireZero(number.value() == 0);
        int at = reserveData(width);
        for (int i = 0; i < width && !section.isZeroFilled(); i++) {
            section.bytes.array()[at + i] = (byte) (number.value() >> (8 * i));
        }
    }

    @Override
    public void leb128(boolean signed, Expr value) {
        requireZero(false);
        reserveData(0);
        add(signed ? Item.Kind.SLEB128 : Item.Kind.ULEB128, value).size = 1;
    }

    @Override
    public void instruction(Insn insn, int bits) {
        int shortest = shortest(insn, bits);
        code(Instruction.length(shortest), shortest);
    }

    /// The instruction as it will be written: compressed, if the options allow that.
    public int shortest(Insn insn, int bits) {
        int compressed =
                options.exact || insn.isCompressed()
                        ? Compressor.NONE
                        : compressor.compress(insn, bits);
        return compressed == Compressor.NONE ? bits : compressed;
    }

    /// An instruction of `width` bytes, as it is.
    public void code(int width, long bits) {
        startCode();
        section.bytes.number(width, bits);
        watcher.instruction((int) bits);
    }

    @Override
    public void instruction(Insn insn, int bits, Modifier modifier, Expr operand) {
        watcher.operand(modifier, operand);
        startCode();
        Item item = add(Item.Kind.OPERAND, operand);
        item.insn = insn;
        item.bits = bits;
        item.modifier = modifier;
        switch (modifier) {
            case NONE,
                    TLS_IE_PCREL_HI,
                    TLS_GD_PCREL_HI,
                    TLSDESC_LOAD_LO,
                    TLSDESC_ADD_LO,
                    TLSDESC_CALL -> {}
            default -> offerToLinker(item);
        }
        // These go with the high part, which is the one that is marked.
        section.relaxables += options.relax && modifier.name().startsWith("TLSDESC") ? 1 : 0;
        code(insn.length(), bits);
    }

    @Override
    public void branch(Insn insn, int bits, Expr target) {
        if (options.exact) {
            exactBranch(insn, bits, target);
            return;
        }
        Instruction full = insn.isCompressed() ? Instruction.of(insn, bits).expand() : null;
        Item item =
                addBranch(
                        full == null ? insn : full.insn(),
                        full == null ? bits : full.bits(),
                        target);
        item.shortBits = full == null ? compressor.compress(insn, bits) : bits;
        item.size = item.shortBits == Compressor.NONE ? 4 : 2;
        if (item.insn == Insn.JAL) {
            offerToLinker(item);
        }
    }

    /// A branch or jump that keeps its length, whatever the distance.
    public void exactBranch(Insn insn, int bits, Expr target) {
        Insn base = insn.base();
        Item item = addBranch(base == null ? insn : base, bits, target);
        item.shortBits = base == null ? Compressor.NONE : bits;
        item.size = insn.length();
        item.limit = item.size;
    }

    private Item addBranch(Insn insn, int bits, Expr target) {
        watcher.operand(Modifier.NONE, target);
        watcher.instruction(bits);
        startCode();
        Item item = add(Item.Kind.BRANCH, target);
        item.insn = insn;
        item.bits = bits;
        return item;
    }

    @Override
    public void call(int link, int scratch, Expr target) {
        watcher.call(link, target);
        startCode();
        Item item = add(Item.Kind.RELOCATION, target);
        item.relocation = RelocationType.CALL_PLT;
        offerToLinker(item);
        code(4, Insn.AUIPC.encode(scratch, 0));
        code(4, Insn.JALR.encode(link, 0, scratch));
    }

    /// `.reloc`: a relocation at a place in this section.
    public void relocationAt(Expr place, RelocationType type, Expr value) {
        relocation(type, value);
        section.items.getLast().site = place;
    }

    /// A relocation for the bytes that follow.
    public void relocation(RelocationType type, Expr value) {
        add(Item.Kind.RELOCATION, value).relocation = type;
        section.relaxables += type == RelocationType.RELAX ? 1 : 0;
    }

    @Override
    public void pushOptions(Isa isa, boolean relax) {
        outer.push(options);
        options(new Options(isa, relax, options.pic, options.exact));
    }

    @Override
    public void popOptions() {
        if (outer.isEmpty()) {
            throw new RivetException(origin.locate(), "this '.option pop' has no '.option push'");
        }
        options(outer.pop());
    }

    @Override
    public void cfi(Cfi directive, long first, long second) {
        frames.add(directive, first, second);
    }

    @Override
    public void cfiEscape(byte[] bytes) {
        frames.step().bytes(bytes);
    }

    @Override
    public void personality(int encoding, String symbol) {
        frames.personality(encoding, symbol);
    }

    @Override
    public void lsda(int encoding, String symbol) {
        frames.lsda(encoding, symbol);
    }

    @Override
    public void attribute(int tag, long value) {
        writer.attribute(tag, value);
    }

    @Override
    public void attribute(int tag, String value) {
        writer.attribute(tag, value);
    }

    @Override
    public void file(String fileName) {
        writer.file(fileName);
    }

    @Override
    public void assembly(SourceFile text) {
        Origin before = origin;
        if (parser == null) {
            parser = Objects.requireNonNull(newParser, "use Assembler.objectSink").get();
        }
        parser.accept(text);
        origin = before;
    }

    /// Ends the unit.
    ///
    /// @throws RivetException with every value that cannot be resolved
    public ObjectFile finish() {
        sections.remove(SectionSpec.ABSOLUTE.key());
        links.nameSections(sections.values());
        new Layout(evaluator).run(List.copyOf(sections.values()));
        frames.write();
        lines.write();
        for (Map.Entry<String, LineTable> further : furtherLines.entrySet()) {
            debugSection(".debug_line");
            label(further.getKey());
            further.getValue().write();
        }
        links.nameSections(sections.values()); // those tables may have added some
        int flags = (compresses ? Elf.EF_RISCV_RVC : 0) | (totalStoreOrder ? Elf.EF_RISCV_TSO : 0);
        var object = new ObjectBuilder(abi.xlen(), abi.elfFlags() | flags);
        writer.write(sections.values(), object, format, origin);
        return object.build(name);
    }

    /// Switches to a section of debugging information, and gives its bytes.
    ByteBuilder debugSection(String sectionName) {
        section(SectionSpec.of(sectionName, Elf.SHT_PROGBITS, 0));
        return section.bytes;
    }

    Place here() {
        if (section.isAbsolute) {
            throw new RivetException(
                    origin.locate(),
                    "this needs a real section, but '.offset' or '.struct' is in force",
                    "go back to one with '.text' or '.previous'");
        }
        return section.here();
    }

    String labelAt(Place place) {
        String label = newLabel();
        define(label).place = place;
        return label;
    }

    /// `width` bytes that hold the distance between two places.
    void distance(int width, Place from, Place to) {
        OpenSymbol start = marker(from);
        add(Item.Kind.DATA, marker(to), start).bits = width;
        reserveData(width);
    }

    /// A relocation against a place, for the bytes that follow.
    void relocation(RelocationType type, OpenSymbol marker) {
        add(Item.Kind.RELOCATION, marker, null).relocation = type;
    }

    /// A label that no expression can name, and so is cheap. The tables have one for nearly every
    /// instruction, and their next distance often starts where the last one ended.
    @SuppressWarnings("ReferenceEquality") // a record's equals is slow to start
    OpenSymbol marker(Place place) {
        if (lastMarker == null || lastMarker.place != place) {
            lastMarker = new OpenSymbol(".L0 ", origin);
            lastMarker.place = place;
        }
        return lastMarker;
    }

    /// The space keeps it apart from the names that people use.
    private String newLabel() {
        return ".L" + labels++ + " ";
    }

    static void checkWidth(long value, int width, Origin origin) {
        if (width < 8 && value >> (8 * width) != 0 && value >> (8 * width - 1) != -1) {
            throw new RivetException(
                    origin.locate(),
                    value + " does not fit in " + (width == 1 ? "a byte" : width + " bytes"));
        }
    }

    private OpenSymbol define(String symbol) {
        OpenSymbol defined = evaluator.symbol(symbol, origin);
        if (defined.isDefined()) {
            throw new RivetException(
                    origin.locate(),
                    defined.describe() + " is defined already",
                    "the first definition is at " + defined.origin.locate());
        }
        defined.origin = origin;
        return defined;
    }

    private Item add(Item.Kind kind, Expr value) {
        var item = new Item(kind, here(), origin, value);
        item.plain = evaluator.lookUp(value, origin);
        return section.add(item);
    }

    private Item add(Item.Kind kind, OpenSymbol plus, @Nullable OpenSymbol minus) {
        var item = new Item(kind, here(), origin, ZERO);
        item.plain = new Evaluator.Value(plus, minus, 0);
        return section.add(item);
    }

    private void offerToLinker(Item item) {
        item.relax = options.relax;
        section.relaxables += options.relax ? 1 : 0;
    }

    private void startCode() {
        requireZero(false);
        if (!section.mapping.equals(codeMapping)) {
            section.alignment = Math.max(section.alignment, compresses ? 2 : 4);
            map(codeMapping);
        }
    }

    private int reserveData(long count) {
        charge(count);
        if (section.isCode() && !section.mapping.equals("$d")) {
            map("$d");
        }
        int at = section.bytes.size();
        section.addZeros(count);
        return at;
    }

    /// Mapping symbols tell a disassembler code from data (psABI, Mapping Symbol).
    private void map(String mapping) {
        section.mapping = mapping;
        var symbol = new OpenSymbol(mapping, origin);
        symbol.place = here();
        evaluator.symbols.add(symbol);
    }

    private void requireZero(boolean zero) {
        if (!zero && section.isZeroFilled()) {
            throw new RivetException(
                    origin.locate(), "section '" + section.spec.name() + "' can hold only zeros");
        }
    }
}

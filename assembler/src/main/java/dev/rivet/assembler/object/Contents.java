package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// The sections of a unit while they are being filled: labels, data and padding go to the current
/// one.
public final class Contents {
    /// The most bytes that the sections with contents may have together.
    public static final long MAX_BYTES = 256L << 20;

    private static final Expr ZERO = Expr.of(0);

    Watcher watcher = Watcher.NONE;

    /// IALIGN, in bytes: 2 once any part of the unit may be compressed.
    int instructionAlignment = 4;

    private final Evaluator evaluator;
    private final Map<String, OpenSection> sections = new LinkedHashMap<>();
    private OpenSection section = new OpenSection(SectionSpec.TEXT);
    private Origin origin;
    private int labels;
    private @Nullable OpenSymbol lastMarker;

    /// The bytes of data so far, in all sections.
    private long stored;

    Contents(Evaluator evaluator, Origin origin) {
        this.evaluator = evaluator;
        this.origin = origin;
        sections.put(section.spec.key(), section);
    }

    /// Says where the following calls come from.
    public void origin(Origin origin) {
        this.origin = origin;
    }

    public Origin origin() {
        return origin;
    }

    public SectionSpec currentSection() {
        return section.spec;
    }

    /// The value, if it is a number already.
    OptionalLong constant(Expr expr) {
        if (expr instanceof Expr.Number number) {
            return OptionalLong.of(number.value());
        }
        Evaluator.Value value = evaluator.reduce(expr, Evaluator.Distances.EARLY, origin);
        return value != null && value.isConstant()
                ? OptionalLong.of(value.addend())
                : OptionalLong.empty();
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

    void section(SectionSpec spec) {
        section = sections.computeIfAbsent(spec.key(), _ -> new OpenSection(spec));
    }

    void label(String symbol) {
        if (section.isAbsolute) {
            assign(symbol, Expr.of(section.absolutePlace()));
            return;
        }
        define(symbol).place = here();
        watcher.label(symbol);
    }

    void assign(String symbol, Expr value) {
        define(symbol).value = value;
    }

    /// `.dtprelword` or `.dtpreldword`: the offset of a thread-local symbol, in 4 or 8 bytes.
    public void threadOffset(int width, Expr value) {
        relocation(width == 4 ? RelocationType.TLS_DTPREL32 : RelocationType.TLS_DTPREL64, value);
        zeros(width);
    }

    /// Refuses `count` more bytes if the object could not hold them.
    public void checkRoom(long count) {
        requireZero(count == 0);
        section.checkSize(stored + count, origin);
    }

    /// Whether data has been refused for its size, so that going on is of no use.
    public boolean isFull() {
        return stored > MAX_BYTES;
    }

    /// Counts `count` more bytes against the object's limit, before they are made.
    public void charge(long count) {
        stored += section.isZeroFilled() ? 0 : Math.clamp(count, 0, MAX_BYTES + 1);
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

    void common(String symbol, long size, long alignment) {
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

    void align(long bytes) {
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
        long kept = section.relaxables == 0 ? bytes : Math.min(bytes, instructionAlignment);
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

    void bytes(byte[] bytes) {
        for (int i = 0; section.isZeroFilled() && i < bytes.length; i++) {
            requireZero(bytes[i] == 0);
        }
        int at = reserveData(bytes.length);
        if (!section.isZeroFilled()) {
            System.arraycopy(bytes, 0, section.bytes.array(), at, bytes.length);
        }
    }

    void zeros(long count) {
        reserveData(count);
    }

    void data(int width, Expr value) {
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

    void leb128(boolean signed, Expr value) {
        requireZero(false);
        reserveData(0);
        add(signed ? Item.Kind.SLEB128 : Item.Kind.ULEB128, value).size = 1;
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

    Item add(Item.Kind kind, Expr value) {
        var item = new Item(kind, here(), origin, value);
        item.plain = evaluator.lookUp(value, origin);
        return section.add(item);
    }

    private Item add(Item.Kind kind, OpenSymbol plus, @Nullable OpenSymbol minus) {
        var item = new Item(kind, here(), origin, ZERO);
        item.plain = new Evaluator.Value(plus, minus, 0);
        return section.add(item);
    }

    /// Notes that the linker may shrink what comes next.
    void countRelaxable() {
        section.relaxables++;
    }

    /// Readies the section for an instruction under this mapping symbol, and gives its bytes.
    ByteBuilder startCode(String mapping) {
        requireZero(false);
        if (!section.mapping.equals(mapping)) {
            section.alignment = Math.max(section.alignment, instructionAlignment);
            map(mapping);
        }
        return section.bytes;
    }

    /// Those that go into the object, in order of first mention.
    List<OpenSection> sections() {
        var real = new ArrayList<>(sections.values());
        real.remove(sections.get(SectionSpec.ABSOLUTE.key()));
        return real;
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

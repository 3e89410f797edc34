package dev.rivet.assembler.object;

import static java.util.Objects.requireNonNull;

import dev.rivet.assembler.AssemblerOptions.Format;
import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Registers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Gathers the `.cfi_` directives, and writes `.eh_frame` and `.debug_frame` (LSB, Exception
/// Frames; DWARF 5, 6.4).
final class FrameTable {
    private static final int OMITTED = 0xff;
    private static final int PCREL = 0x10;
    private static final int PCREL_SDATA4 = 0x1b;

    // The DW_CFA_ operations.
    private static final int ADVANCE = 0x40;
    private static final int OFFSET = 0x80;
    private static final int RESTORE = 0xc0;
    private static final int ADVANCE1 = 0x02;
    private static final int RESTORE_EXTENDED = 0x06;
    private static final int UNDEFINED = 0x07;
    private static final int SAME_VALUE = 0x08;
    private static final int REGISTER = 0x09;
    private static final int REMEMBER_STATE = 0x0a;
    private static final int RESTORE_STATE = 0x0b;
    private static final int DEF_CFA = 0x0c;
    private static final int DEF_CFA_REGISTER = 0x0d;
    private static final int DEF_CFA_OFFSET = 0x0e;
    private static final int OFFSET_EXTENDED_SF = 0x11;
    private static final int DEF_CFA_SF = 0x12;
    private static final int DEF_CFA_OFFSET_SF = 0x13;
    private static final int VAL_OFFSET_SF = 0x15;

    /// Offsets are in words, unless a single-precision register is saved in four bytes on RV64.
    private static final int LEAST_DATA_ALIGNMENT = 4;

    static final String EXCEPTION_SECTION = ".eh_frame";

    private static final int NO_RULE = -1;

    /// What fits beside an operation in its own byte.
    private static final int INLINE_LIMIT = 64;

    private static final int VAL_EXPRESSION = 0x16;
    private static final int OP_ADDR = 0x03;
    private static final int OP_GNU_ENCODED_ADDR = 0xf1;

    /// The rule of a step that only defines a label.
    private static final int LABEL = -2;

    private record Pointer(int encoding, String symbol) {
        static final Pointer NONE = new Pointer(OMITTED, "");
    }

    /// From `place` on, a rule with a factored offset applies, unless it is [#NO_RULE]; and then
    /// the operations from `start` on. The factor is known only when every offset has been seen.
    private record Step(
            Place place, int start, int rule, long register, long offset, Pointer pointer) {
        Step(Place place, int start, int rule, long register, long offset) {
            this(place, start, rule, register, offset, Pointer.NONE);
        }
    }

    private static final class Frame implements Comparable<Frame> {
        final Place start;
        final Origin origin;
        final ByteBuilder operations = new ByteBuilder();
        final List<Step> steps = new ArrayList<>();
        Place end;
        Pointer personality = Pointer.NONE;
        Pointer lsda = Pointer.NONE;
        boolean signal;
        boolean simple;
        long returnColumn = Registers.RA;

        Frame(Place start, Origin origin) {
            this.start = start;
            this.end = start;
            this.origin = origin;
        }

        @Override
        public int compareTo(Frame other) {
            return personality.symbol.compareTo(other.personality.symbol);
        }

        /// Frames with the same key can share their augmentation.
        String augmentationKey() {
            return personality.encoding + " " + personality.symbol + " " + lsda.encoding + signal;
        }
    }

    int cieVersion = Format.DEFAULT.cieVersion();

    private final Contents contents;
    private final int wordSize;
    private final List<Frame> frames = new ArrayList<>();
    private final Deque<Long> remembered = new ArrayDeque<>();
    private @Nullable Frame open;
    private long cfaOffset;
    private int dataAlignment;
    private boolean forExceptions = true;
    private boolean forDebuggers;

    FrameTable(Contents contents, int xlen) {
        this.contents = contents;
        this.wordSize = xlen / 8;
        this.dataAlignment = -wordSize;
    }

    void add(Cfi directive, long first, long second) {
        switch (directive) {
            case STARTPROC -> {
                requireClosed();
                open = new Frame(contents.here(), contents.origin());
                open.simple = first != 0;
                cfaOffset = 0;
            }
            case ENDPROC -> {
                frames.add(frame());
                frame().end = contents.here();
                open = null;
            }
            case SIGNAL_FRAME -> frame().signal = true;
            case RETURN_COLUMN -> frame().returnColumn = checkedColumn(first);
            case REMEMBER_STATE -> {
                remembered.push(cfaOffset);
                step().u8(REMEMBER_STATE);
            }
            case RESTORE_STATE -> {
                cfaOffset = remembered.isEmpty() ? cfaOffset : remembered.pop();
                step().u8(RESTORE_STATE);
            }
            case DEF_CFA -> {
                cfaOffset = second;
                if (second < 0) { // Only the factored forms hold a negative offset.
                    factored(DEF_CFA_SF, first, second);
                } else {
                    step().u8(DEF_CFA).uleb128(first).uleb128(second);
                }
            }
            case DEF_CFA_OFFSET -> {
                cfaOffset = first;
                if (first < 0) {
                    factored(DEF_CFA_OFFSET_SF, 0, first);
                } else {
                    step().u8(DEF_CFA_OFFSET).uleb128(first);
                }
            }
            case VAL_OFFSET -> factored(VAL_OFFSET_SF, first, second);
            case ADJUST_CFA_OFFSET -> add(Cfi.DEF_CFA_OFFSET, cfaOffset + first, 0);
            case DEF_CFA_REGISTER -> step().u8(DEF_CFA_REGISTER).uleb128(first);
            case OFFSET -> factored(OFFSET_EXTENDED_SF, first, second);
            case REL_OFFSET -> factored(OFFSET_EXTENDED_SF, first, second - cfaOffset);
            case RESTORE -> {
                if (first < INLINE_LIMIT) {
                    step().u8(RESTORE | (int) first);
                } else {
                    step().u8(RESTORE_EXTENDED).uleb128(first);
                }
            }
            case UNDEFINED -> step().u8(UNDEFINED).uleb128(first);
            case SAME_VALUE -> step().u8(SAME_VALUE).uleb128(first);
            case REGISTER -> step().u8(REGISTER).uleb128(first).uleb128(second);
        }
    }

    void sections(boolean exceptions, boolean debuggers) {
        forExceptions = exceptions;
        forDebuggers = debuggers;
    }

    void personality(int encoding, String symbol) {
        frame().personality = new Pointer(encoding, symbol);
    }

    void lsda(int encoding, String symbol) {
        frame().lsda = new Pointer(encoding, symbol);
    }

    void label(String symbol) {
        addStep(LABEL, 0, new Pointer(OMITTED, symbol));
    }

    void address(long register, int encoding, String symbol) {
        addStep(VAL_EXPRESSION, register, new Pointer(encoding, symbol));
    }

    private void addStep(int rule, long register, Pointer pointer) {
        frame().steps
                .add(
                        new Step(
                                contents.here(),
                                frame().operations.size(),
                                rule,
                                register,
                                0,
                                pointer));
    }

    /// Where the next operation goes.
    ByteBuilder step() {
        Frame frame = frame();
        frame.steps.add(new Step(contents.here(), frame.operations.size(), NO_RULE, 0, 0));
        return frame.operations;
    }

    /// Call this after the code is laid out.
    void write() {
        requireClosed();
        // As in LLVM, the frames of one personality stand together, after those with none.
        frames.sort(null);
        if (forExceptions && !frames.isEmpty()) {
            write(SectionSpec.of(EXCEPTION_SECTION, Elf.SHT_PROGBITS, Elf.SHF_ALLOC), true);
        }
        if (forDebuggers && !frames.isEmpty()) {
            write(SectionSpec.of(".debug_frame", Elf.SHT_PROGBITS, 0), false);
        }
    }

    private void write(SectionSpec spec, boolean exceptions) {
        contents.section(spec);
        OpenSection section = contents.here().section();
        ByteBuilder out = section.bytes;
        section.alignment = Math.max(section.alignment, wordSize);
        Map<String, Place> commons = new HashMap<>();
        for (Frame frame : frames) {
            contents.origin(frame.origin);
            String key =
                    (exceptions ? frame.augmentationKey() : "") + frame.simple + frame.returnColumn;
            if (commons.putIfAbsent(key, contents.here()) == null) {
                writeCommon(out, frame, exceptions);
            }
            writeFrame(out, frame, requireNonNull(commons.get(key)), exceptions);
        }
    }

    private void factored(int rule, long register, long offset) {
        if (offset % LEAST_DATA_ALIGNMENT != 0) {
            throw new RivetException(
                    contents.origin().locate(),
                    "this offset must be a multiple of " + LEAST_DATA_ALIGNMENT);
        }
        dataAlignment = offset % dataAlignment == 0 ? dataAlignment : -LEAST_DATA_ALIGNMENT;
        frame().steps
                .add(new Step(contents.here(), frame().operations.size(), rule, register, offset));
    }

    private void writeRule(ByteBuilder out, Step step) {
        long factored = step.offset / dataAlignment;
        if (step.rule == OFFSET_EXTENDED_SF && step.register < INLINE_LIMIT && factored >= 0) {
            out.u8(OFFSET | (int) step.register).uleb128(factored);
        } else if (step.rule == DEF_CFA_OFFSET_SF) {
            out.u8(step.rule).sleb128(factored);
        } else if (step.rule != NO_RULE) {
            out.u8(step.rule).uleb128(step.register).sleb128(factored);
        }
    }

    private long checkedColumn(long column) {
        if (column > 0xff && cieVersion == 1) {
            throw new RivetException(
                    contents.origin().locate(),
                    "return column " + column + " does not fit in a CIE of version 1",
                    "assemble with --gdwarf-cie-version=3");
        }
        return column;
    }

    private void writeCommon(ByteBuilder out, Frame frame, boolean exceptions) {
        int start = out.reserve(4);
        boolean personality = frame.personality.encoding != OMITTED;
        boolean lsda = frame.lsda.encoding != OMITTED;
        String augmentation =
                "z" + (personality ? "P" : "") + (lsda ? "L" : "") + (frame.signal ? "RS" : "R");
        int version = cieVersion;
        out.u32(exceptions ? 0 : -1).u8(version).string(exceptions ? augmentation : "");
        out.uleb128(1).sleb128(dataAlignment);
        if (version == 1) {
            out.u8((int) frame.returnColumn);
        } else {
            out.uleb128(frame.returnColumn);
        }
        if (exceptions) {
            out.uleb128((personality ? 1 + width(frame.personality) : 0) + (lsda ? 1 : 0) + 1L);
            if (personality) {
                out.u8(frame.personality.encoding);
                pointer(frame.personality);
            }
            if (lsda) {
                out.u8(frame.lsda.encoding);
            }
            out.u8(PCREL_SDATA4);
        }
        if (!frame.simple) {
            out.u8(DEF_CFA).uleb128(Registers.SP).uleb128(0);
        }
        close(out, start, exceptions ? 4 : wordSize);
    }

    private void writeFrame(ByteBuilder out, Frame frame, Place common, boolean exceptions) {
        int start = out.reserve(4);

        if (exceptions) {
            out.u32(out.size() - (int) common.offset());
            contents.distance(4, contents.here(), frame.start);
            contents.distance(4, frame.start, frame.end);
            out.uleb128(width(frame.lsda));
            pointer(frame.lsda);
        } else {
            contents.data(4, Expr.of(contents.labelAt(common)));
            contents.data(wordSize, Expr.of(contents.labelAt(frame.start)));
            contents.distance(wordSize, frame.start, frame.end);
        }
        Place at = frame.start;
        int written = 0;
        for (Step step : frame.steps) {
            out.bytes(frame.operations.array(), written, step.start - written);
            written = step.start;
            advance(out, at, step.place);
            if (step.rule == VAL_EXPRESSION) {
                writeAddress(out, step);
            } else if (step.rule != LABEL) {
                writeRule(out, step);
            } else if (exceptions || !forExceptions) {
                contents.label(step.pointer.symbol);
            }
            at = step.place;
        }
        out.bytes(frame.operations.array(), written, frame.operations.size() - written);
        // A gap after the last frame would read as the end of the table.
        close(out, start, exceptions && frame != frames.getLast() ? 4 : wordSize);
    }

    private void writeAddress(ByteBuilder out, Step step) {
        int encoding = step.pointer.encoding;
        out.u8(VAL_EXPRESSION)
                .uleb128(step.register)
                .u8(width(step.pointer) + (encoding == 0 ? 1 : 2));
        if (encoding == 0) {
            out.u8(OP_ADDR);
        } else {
            out.u8(OP_GNU_ENCODED_ADDR).u8(encoding);
        }
        pointer(step.pointer);
    }

    private void advance(ByteBuilder out, Place from, Place to) {
        if (from.section() != to.section()) {
            throw new RivetException(
                    contents.origin().locate(),
                    "this procedure's .cfi directives lie in several sections");
        }
        long distance = to.address() - from.address();
        if (distance == 0) {
            return;
        }
        int form = distance < INLINE_LIMIT ? 0 : distance < 1 << 8 ? 1 : distance < 1 << 16 ? 2 : 3;
        if (form != 0) {
            out.u8(ADVANCE1 + form - 1);
        }
        boolean rigid = from.isRigidTo(to);
        if (!rigid) {
            RelocationType[] set = {
                RelocationType.SET6, RelocationType.SET8, RelocationType.SET16, RelocationType.SET32
            };
            RelocationType[] subtract = {
                RelocationType.SUB6, RelocationType.SUB8, RelocationType.SUB16, RelocationType.SUB32
            };
            OpenSymbol start = contents.marker(from);
            contents.relocation(set[form], contents.marker(to));
            contents.relocation(subtract[form], start);
        }
        out.number(
                form == 0 ? 1 : 1 << (form - 1),
                (form == 0 ? ADVANCE : 0) | (rigid ? distance : 0));
    }

    private void pointer(Pointer pointer) {
        if (pointer.encoding != OMITTED) {
            boolean relative = (pointer.encoding & PCREL) != 0;
            contents.data(
                    width(pointer),
                    relative
                            ? Expr.difference(pointer.symbol, contents.labelHere())
                            : Expr.of(pointer.symbol));
        }
    }

    private int width(Pointer pointer) {
        int format = pointer.encoding & 7;
        return pointer.encoding == OMITTED
                ? 0
                : format >= 2 && format <= 4 ? 1 << (format - 1) : wordSize;
    }

    private static void close(ByteBuilder out, int start, int alignment) {
        LineTable.closeUnit(out.align(alignment), start);
    }

    private Frame frame() {
        if (open == null) {
            throw new RivetException(
                    contents.origin().locate(),
                    "this directive needs a '.cfi_startproc' before it");
        }
        return open;
    }

    private void requireClosed() {
        if (open != null) {
            Origin unfinished = open.origin;
            open = null;
            throw new RivetException(
                    unfinished.locate(), "this '.cfi_startproc' has no '.cfi_endproc'");
        }
    }
}

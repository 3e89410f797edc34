package dev.rivet.assembler.object;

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

/// Gathers the `.cfi_` directives, and writes `.eh_frame` (LSB, Exception Frames; DWARF 5, 6.4).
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

    /// What fits beside an operation in its own byte.
    private static final int INLINE_LIMIT = 64;

    private record Pointer(int encoding, String symbol) {
        static final Pointer NONE = new Pointer(OMITTED, "");
    }

    /// The operations from `start` on apply from `place` on.
    private record Step(Place place, int start) {}

    private static final class Frame {
        final Place start;
        final Origin origin;
        final ByteBuilder operations = new ByteBuilder();
        final List<Step> steps = new ArrayList<>();
        Place end;
        Pointer personality = Pointer.NONE;
        Pointer lsda = Pointer.NONE;
        boolean signal;
        long returnColumn = Registers.RA;

        Frame(Place start, Origin origin) {
            this.start = start;
            this.end = start;
            this.origin = origin;
        }
    }

    private final ObjectSink sink;
    private final int wordSize;
    private final List<Frame> frames = new ArrayList<>();
    private final Deque<Long> remembered = new ArrayDeque<>();
    private @Nullable Frame open;
    private long cfaOffset;

    FrameTable(ObjectSink sink, int xlen) {
        this.sink = sink;
        this.wordSize = xlen / 8;
    }

    void add(Cfi directive, long first, long second) {
        switch (directive) {
            case STARTPROC -> {
                requireClosed();
                open = new Frame(sink.here(), sink.origin());
                cfaOffset = 0;
            }
            case ENDPROC -> {
                frames.add(frame());
                frame().end = sink.here();
                open = null;
            }
            case SIGNAL_FRAME -> frame().signal = true;
            case RETURN_COLUMN -> frame().returnColumn = first;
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
                step().u8(DEF_CFA).uleb128(first).uleb128(second);
            }
            case DEF_CFA_OFFSET -> {
                cfaOffset = first;
                step().u8(DEF_CFA_OFFSET).uleb128(first);
            }
            case ADJUST_CFA_OFFSET -> add(Cfi.DEF_CFA_OFFSET, cfaOffset + first, 0);
            case DEF_CFA_REGISTER -> step().u8(DEF_CFA_REGISTER).uleb128(first);
            case OFFSET -> saved(first, second);
            case REL_OFFSET -> saved(first, second - cfaOffset);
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

    void personality(int encoding, String symbol) {
        frame().personality = new Pointer(encoding, symbol);
    }

    void lsda(int encoding, String symbol) {
        frame().lsda = new Pointer(encoding, symbol);
    }

    /// Where the next operation goes.
    ByteBuilder step() {
        Frame frame = frame();
        frame.steps.add(new Step(sink.here(), frame.operations.size()));
        return frame.operations;
    }

    /// Call this after the code is laid out.
    void write() {
        requireClosed();
        if (frames.isEmpty()) {
            return;
        }
        sink.section(SectionSpec.of(".eh_frame", Elf.SHT_PROGBITS, Elf.SHF_ALLOC));
        OpenSection section = sink.here().section();
        section.alignment = Math.max(section.alignment, wordSize);
        Map<String, Integer> commons = new HashMap<>();
        for (Frame frame : frames) {
            sink.origin(frame.origin);
            Pointer personality = frame.personality;
            String key =
                    personality.encoding
                            + " "
                            + personality.symbol
                            + " "
                            + frame.lsda.encoding
                            + frame.signal
                            + frame.returnColumn;
            if (commons.putIfAbsent(key, section.bytes.size()) == null) {
                writeCommon(section.bytes, frame);
            }
            writeFrame(section.bytes, frame, commons.getOrDefault(key, 0));
        }
    }

    private void saved(long register, long offset) {
        long factored = offset / -dataAlignment();
        if (offset % dataAlignment() != 0) {
            throw new RivetException(
                    sink.origin().locate(),
                    "a saved register's offset must be a multiple of " + dataAlignment());
        } else if (register < INLINE_LIMIT && factored >= 0) {
            step().u8(OFFSET | (int) register).uleb128(factored);
        } else {
            step().u8(OFFSET_EXTENDED_SF).uleb128(register).sleb128(factored);
        }
    }

    /// Four even on RV64, where a single-precision register is saved in four bytes.
    private static int dataAlignment() {
        return 4;
    }

    private void writeCommon(ByteBuilder out, Frame frame) {
        boolean personality = frame.personality.encoding != OMITTED;
        boolean lsda = frame.lsda.encoding != OMITTED;
        int start = out.reserve(4);
        out.u32(0)
                .u8(1)
                .string(
                        "z"
                                + (personality ? "P" : "")
                                + (lsda ? "L" : "")
                                + "R"
                                + (frame.signal ? "S" : ""));
        out.uleb128(1).sleb128(-dataAlignment()).u8((int) frame.returnColumn);
        out.uleb128((personality ? 1 + width(frame.personality) : 0) + (lsda ? 1 : 0) + 1L);
        if (personality) {
            out.u8(frame.personality.encoding);
            pointer(frame.personality);
        }
        if (lsda) {
            out.u8(frame.lsda.encoding);
        }
        out.u8(PCREL_SDATA4).u8(DEF_CFA).uleb128(Registers.SP).uleb128(0);
        close(out, start);
    }

    private void writeFrame(ByteBuilder out, Frame frame, int common) {
        int start = out.reserve(4);
        out.u32(out.size() - common);
        String first = sink.labelAt(frame.start);
        sink.data(4, Expr.difference(first, sink.labelHere()));
        sink.data(4, Expr.difference(sink.labelAt(frame.end), first));
        out.uleb128(width(frame.lsda));
        pointer(frame.lsda);
        Place at = frame.start;
        int written = 0;
        for (Step step : frame.steps) {
            out.bytes(frame.operations.array(), written, step.start - written);
            written = step.start;
            advance(out, at, step.place);
            at = step.place;
        }
        out.bytes(frame.operations.array(), written, frame.operations.size() - written);
        close(out, start);
    }

    private void advance(ByteBuilder out, Place from, Place to) {
        if (from.section() != to.section()) {
            throw new RivetException(
                    sink.origin().locate(),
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
            sink.relocation(set[form], Expr.of(sink.labelAt(to)));
            sink.relocation(subtract[form], Expr.of(sink.labelAt(from)));
        }
        out.number(
                form == 0 ? 1 : 1 << (form - 1),
                (form == 0 ? ADVANCE : 0) | (rigid ? distance : 0));
    }

    private void pointer(Pointer pointer) {
        if (pointer.encoding != OMITTED) {
            boolean relative = (pointer.encoding & PCREL) != 0;
            sink.data(
                    width(pointer),
                    relative
                            ? Expr.difference(pointer.symbol, sink.labelHere())
                            : Expr.of(pointer.symbol));
        }
    }

    private int width(Pointer pointer) {
        int format = pointer.encoding & 7;
        return pointer.encoding == OMITTED
                ? 0
                : format >= 2 && format <= 4 ? 1 << (format - 1) : wordSize;
    }

    private void close(ByteBuilder out, int start) {
        out.align(4);
        RelocationType.ABS32.apply(out.array(), start, out.size() - start - 4L);
    }

    private Frame frame() {
        if (open == null) {
            throw new RivetException(
                    sink.origin().locate(), "this directive needs a '.cfi_startproc' before it");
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

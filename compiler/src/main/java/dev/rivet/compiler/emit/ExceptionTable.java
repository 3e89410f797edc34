package dev.rivet.compiler.emit;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.LandingPad;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Sizes;
import dev.rivet.core.elf.ByteBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A function's language-specific data area, as the Itanium C++ ABI's personality routines read it:
/// which landing pad each call unwinds to, and which types that pad catches.
///
/// A call site runs from its first call to the next site, so neighbours with one pad share a site.
/// Its fields have a fixed width, since relaxation changes them and not every linker can patch
/// LEB128.
final class ExceptionTable {
    // Pointer encodings, from the Linux Standard Base's "DWARF Exception Header Encoding".
    static final int PC_RELATIVE = 0x1b;
    static final int INDIRECT = 0x80 | PC_RELATIVE;
    private static final byte OMITTED = (byte) 0xff;
    private static final byte UNSIGNED_2 = 0x02;
    private static final byte UNSIGNED_4 = 0x03;

    private static final int SITE_FIELDS = 3;

    private record Site(String start, @Nullable Block pad) {}

    private final Sink sink;
    private final Labels labels;
    private final MachineFunction function;
    private final String start;
    private final List<Site> sites = new ArrayList<>();
    private final ByteBuilder actions = new ByteBuilder();
    private final ByteBuilder filters = new ByteBuilder();

    /// The first action, counted from 1, of each list of selectors.
    private final Map<List<Integer>, Integer> chains = new HashMap<>();

    /// `start` labels the function's first instruction.
    ExceptionTable(Sink sink, Labels labels, MachineFunction function, String start) {
        this.sink = sink;
        this.labels = labels;
        this.function = function;
        this.start = start;
    }

    /// Notes that a call that may unwind, to `pad` or else out of the function, comes next.
    void beforeCall(@Nullable Block pad) {
        if (sites.isEmpty()) {
            sites.add(new Site(start, pad));
        } else if (sites.getLast().pad != pad) {
            sites.add(new Site(labels.fresh(".Lsite"), pad));
            sink.label(sites.getLast().start);
        }
    }

    /// Writes the table in the current section. `end` labels the end of the function.
    void write(String end, Indirections indirections) {
        int width = Sizes.mostBytes(function) <= Character.MAX_VALUE ? Short.BYTES : Integer.BYTES;
        var siteActions = new byte[sites.size()][];
        int siteBytes = 0;
        for (int k = 0; k < sites.size(); k++) {
            Block pad = sites.get(k).pad;
            siteActions[k] =
                    uleb128(
                            pad == null || pad.landingPad == null
                                    ? 0
                                    : firstAction(pad.landingPad));
            siteBytes += SITE_FIELDS * width + siteActions[k].length;
        }
        writeHeader(width, siteBytes);
        for (int k = 0; k < sites.size(); k++) {
            Site site = sites.get(k);
            sink.data(width, k == 0 ? Expr.of(0) : Expr.difference(site.start, start));
            sink.data(
                    width,
                    Expr.difference(
                            k + 1 < sites.size() ? sites.get(k + 1).start : end, site.start));
            sink.data(
                    width,
                    site.pad == null
                            ? Expr.of(0)
                            : Expr.difference(Labels.of(function, site.pad), start));
            sink.bytes(siteActions[k]);
        }
        writeIfAny(actions);
        for (String type : hasTypes() ? function.caughtTypes().reversed() : List.<String>of()) {
            String here = labels.fresh(".Ltype");
            sink.label(here);
            boolean isAny = type.equals(LandingPad.ANY_TYPE);
            sink.data(
                    Integer.BYTES,
                    isAny ? Expr.of(0) : Expr.difference(indirections.typeInfo(type), here));
        }
        writeIfAny(filters);
    }

    private static byte[] uleb128(long value) {
        return new ByteBuilder().uleb128(value).toArray();
    }

    private boolean hasTypes() {
        return actions.size() > 0;
    }

    private void writeIfAny(ByteBuilder bytes) {
        if (bytes.size() > 0) {
            sink.bytes(bytes.toArray());
        }
    }

    private void writeHeader(int width, int siteBytes) {
        byte[] siteLength = uleb128(siteBytes);
        sink.bytes(new byte[] {OMITTED, hasTypes() ? (byte) INDIRECT : OMITTED});
        if (hasTypes()) {
            long typeBytes = (long) Integer.BYTES * function.caughtTypes().size();
            sink.bytes(uleb128(typeBytes + 1 + siteLength.length + siteBytes + actions.size()));
        }
        sink.bytes(new byte[] {width == Short.BYTES ? UNSIGNED_2 : UNSIGNED_4});
        sink.bytes(siteLength);
    }

    /// 0 stands for a pad that only cleans up.
    private int firstAction(LandingPad pad) {
        List<Integer> selectors = new ArrayList<>();
        for (LandingPad.Clause clause : pad.clauses()) {
            selectors.add(
                    clause.filter()
                            ? filter(clause.types())
                            : function.typeId(clause.types().getFirst()));
        }
        if (selectors.isEmpty()) {
            return 0;
        } else if (pad.cleanup()) {
            selectors.add(0);
        }
        Integer first = chains.get(selectors);
        if (first == null) {
            first = actions.size() + 1;
            chains.put(selectors, first);
            for (int k = 0; k < selectors.size(); k++) {
                actions.sleb128(selectors.get(k));
                actions.u8(k + 1 < selectors.size() ? 1 : 0); // how far on the next action is
            }
        }
        return first;
    }

    /// Adds an exception specification, and returns its selector.
    private int filter(List<String> types) {
        int selector = -1 - filters.size();
        for (String type : types) {
            filters.uleb128(function.typeId(type));
        }
        filters.u8(0);
        return selector;
    }
}

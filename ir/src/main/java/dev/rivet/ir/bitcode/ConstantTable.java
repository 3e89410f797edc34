package dev.rivet.ir.bitcode;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Global;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The values that have numbers before any instruction: a module's globals and constants, or the
/// further constants of one function.
///
/// A constant may be made of later ones, so a block is read whole, and then [resolved][#resolve].
final class ConstantTable {
    private static final int SET_TYPE = 1;
    private static final int ASSEMBLY_WITHOUT_TYPE = 28;
    private static final int ASSEMBLY = 30;

    /// Constants share their parts, so a few records could make one of any size.
    private static final long MAX_PARTS = Bitstream.FREE_PARTS;

    /// The use of a constant that has no more parts than this is not counted.
    private static final int FEW_PARTS = 16;

    /// One value. Until it is resolved, it has only its record.
    static final class Entry {
        final Type type;
        final int code;
        final int position;
        long[] operands;
        @Nullable Constant constant;
        @Nullable InlineAsm assembly;
        private long parts = 1;
        private int depth;

        Entry(Type type, int code, int position, long[] operands) {
            this.type = type;
            this.code = code;
            this.position = position;
            this.operands = operands;
        }
    }

    private final Tables tables;
    private final @Nullable ConstantTable outer;
    private final int first;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable Entry resolving;
    private int nesting;

    /// @param first the number of this table's first value
    ConstantTable(Tables tables, @Nullable ConstantTable outer, int first) {
        this.tables = tables;
        this.outer = outer;
        this.first = first;
    }

    /// The number after the last.
    int end() {
        return first + entries.size();
    }

    void add(Global global) {
        var entry = new Entry(global.type(), 0, global.position(), new long[0]);
        entry.constant = new Constant.Address(global);
        entries.add(entry);
    }

    void read(Bitstream in) {
        int start = entries.size();
        Type type = Type.I32;
        while (in.nextRecord()) {
            if (in.code == SET_TYPE) {
                type = tables.types.take(in);
            } else if (in.code == ASSEMBLY || in.code == ASSEMBLY_WITHOUT_TYPE) {
                entries.add(assembly(in));
            } else {
                entries.add(new Entry(type, in.code, in.position, in.rest()));
            }
        }
        for (Entry entry : entries.subList(start, entries.size())) {
            if (entry.assembly == null) {
                resolve(in, entry);
            }
        }
    }

    private static Entry assembly(Bitstream in) {
        if (in.code == ASSEMBLY) {
            in.take();
        }
        long flags = in.take();
        String text = in.string(in.take());
        var entry = new Entry(Type.PTR, in.code, in.position, new long[0]);
        entry.assembly =
                new InlineAsm(
                        text,
                        in.string(in.take()),
                        (flags & 1) != 0,
                        (flags & 2) != 0,
                        (flags & 8) != 0);
        return entry;
    }

    /// Whether `number` is one of these, or of the module's.
    boolean has(long number) {
        return number >= first ? number < end() : outer != null && outer.has(number);
    }

    Entry entry(Bitstream in, long number) {
        if (!has(number)) {
            throw in.damaged("there is no constant number " + Long.toUnsignedString(number));
        }
        return number >= first || outer == null
                ? entries.get((int) number - first)
                : outer.entry(in, number);
    }

    Constant get(Bitstream in, long number) {
        Entry user = resolving;
        Entry entry = entry(in, number);
        Constant constant = resolve(in, entry);
        if (user != null) {
            user.parts += entry.parts;
            user.depth = Math.max(user.depth, entry.depth + 1);
        } else if (entry.parts > FEW_PARTS) {
            in.expand(entry.parts);
        }
        return constant;
    }

    private Constant resolve(Bitstream in, Entry entry) {
        if (entry.constant != null) {
            return entry.constant;
        } else if (entry.assembly != null) {
            throw in.damaged("inline assembly is not a constant");
        }
        Entry user = resolving;
        resolving = entry;
        in.position = entry.position;
        // This also catches one that is made of itself.
        Constant constant =
                ++nesting > Limits.MAX_NESTING
                        ? null
                        : new ConstantDecoder(in, tables, this, entry).decode();
        if (constant == null || entry.depth > Limits.MAX_NESTING) {
            throw in.refused(
                    "this constant is nested more than " + Limits.MAX_NESTING + " levels deep");
        } else if (entry.parts > MAX_PARTS) {
            throw in.refused("this constant has more than " + MAX_PARTS + " parts");
        } else if (!constant.type().equals(entry.type)) {
            throw in.damaged("this constant has type " + constant.type() + ", not " + entry.type);
        }
        if (entry.parts == 1 && constant instanceof Constant.Aggregate numbers) {
            entry.parts += numbers.members().size();
        }
        nesting--;
        resolving = user;
        entry.constant = constant;
        entry.operands = new long[0];
        return constant;
    }
}

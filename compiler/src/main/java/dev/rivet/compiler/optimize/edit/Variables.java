package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Promotion;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns reads and writes of variables into SSA form. The accesses of each block must be given
/// together and in order; the blocks may come in any order.
public final class Variables {
    /// One variable.
    public static final class Slot {
        private final Type type;

        // Pairs of a block and a value: what it ends with, and what stands in for its start.
        private final IntList writes = new IntList();
        private final IntList reads = new IntList();
        private int block = NONE;
        private int value = NONE;

        /// What a debugger is to know of it.
        public Promotion.@Nullable Track track;

        private Slot(Type type) {
            this.type = type;
        }

        public Type type() {
            return type;
        }
    }

    private final Body body;
    private final List<Slot> slots = new ArrayList<>();

    public Variables(Body body) {
        this.body = body;
    }

    public Slot add(Type type) {
        slots.add(new Slot(type));
        return slots.getLast();
    }

    /// The value here. It may be a stand-in, which [#finish] replaces.
    public int read(Slot slot, int block) {
        if (slot.block != block) {
            slot.block = block;
            slot.value = body.create(Op.PARAMETER, slot.type, 0);
            slot.reads.add(block);
            slot.reads.add(slot.value);
        }
        return body.current(slot.value);
    }

    public void write(Slot slot, int block, int value) {
        slot.block = block;
        slot.value = value;
        slot.writes.add(block);
        slot.writes.add(value);
    }

    /// Tells a debugger that `instruction`, which is still in its place, gives the variable
    /// `value`.
    public static void note(Slot slot, int instruction, int value) {
        if (slot.track != null) {
            slot.track.write(instruction, value);
        }
    }

    public void finish() {
        var ssa = new SsaBuilder(body);
        for (Slot slot : slots) {
            int firstPhi = body.valueCount();
            ssa.start(slot.type);
            for (int i = 0; i < slot.writes.size(); i += 2) {
                ssa.define(slot.writes.get(i), slot.writes.get(i + 1));
            }
            for (int i = 0; i < slot.reads.size(); i += 2) {
                body.replaceUses(slot.reads.get(i + 1), ssa.atStart(slot.reads.get(i)));
            }
            if (slot.track != null) {
                slot.track.setPhis(firstPhi, body.valueCount());
            }
        }
    }
}

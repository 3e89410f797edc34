package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.LD;
import static dev.rivet.core.isa.Insn.LW;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.select.ArgumentPlaces.Place;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Type;
import java.util.List;

/// Moves the values of one call, entry or return between virtual registers and their [Place]s.
///
/// Physical registers are live only in one unbroken run of copies: the last thing before the
/// instruction that reads them, or the first after the one that writes them.
final class Transfer {
    private final Selection selection;
    private final Builder builder;
    private final Floats floats;

    /// Whether stack places lie above the frame, not at its bottom.
    private final boolean incomingArea;

    /// Triples of a physical register, its virtual one and their width.
    private final IntList copies = new IntList();

    Transfer(Selection selection, boolean incomingArea) {
        this.selection = selection;
        this.builder = selection.builder;
        this.floats = selection.floats;
        this.incomingArea = incomingArea;
    }

    /// Does all that sending `value` takes, except the copy to a physical register.
    void send(int value, Place place) {
        Type type = selection.body.type(value);
        if (selection.body.isUndefined(value) && place.isOnStack()) {
            return;
        }
        int source = selection.useVirtual(value);
        Place high = place.high();
        if (high != null) {
            int lowWord = selection.newInteger();
            int highWord = selection.newInteger();
            floats.split(lowWord, highWord, source);
            sendRegister(lowWord, place);
            sendRegister(highWord, high);
        } else if (type.isFloat() && place.register() < Reg.F0) {
            int bits = selection.newInteger();
            floats.toInteger(bits, type, source);
            sendRegister(bits, place);
        } else {
            sendRegister(source, place);
        }
    }

    void sendRegister(int source, Place place) {
        if (!place.isOnStack()) {
            copies.addAll(place.register(), source, place.width());
            return;
        }
        Insn store = RuleEmitter.store(selection.subtarget.xlen());
        if (incomingArea) {
            builder.store(store, source, slotAt(place), 0);
        } else if (Masks.fitsImmediate(place.offset())) {
            builder.store(store, source, Reg.SP, place.offset());
        } else {
            builder.store(store, source, selection.plus(Reg.SP, place.offset()), 0);
        }
    }

    /// Fills the physical registers.
    void flush() {
        for (int i = 0; i < copies.size(); i += 3) {
            builder.copy(copies.get(i), copies.get(i + 1));
        }
    }

    /// Notes the registers of a value that is to be received.
    void expect(Place place) {
        for (Place part = place; part != null; part = part.high()) {
            if (!part.isOnStack()) {
                copies.addAll(part.register(), Reg.NONE, part.width());
            }
        }
    }

    /// Makes the physical registers operands of `instruction`, in `role`.
    void attach(int instruction, int role) {
        for (int i = 0; i < copies.size(); i += 3) {
            selection.code.setWidth(
                    selection.code.addExtra(instruction, copies.get(i), role), copies.get(i + 2));
        }
    }

    /// Takes values out of their places.
    ///
    /// @param targets the register for each value, or [Reg#NONE] if nothing needs it
    void receive(int[] targets, List<Type> types, Place[] places) {
        var lowWords = new int[targets.length];
        var highWords = new int[targets.length];
        for (boolean fromStack : new boolean[] {false, true}) {
            for (int i = 0; i < targets.length; i++) {
                if (targets[i] == Reg.NONE) {
                    continue;
                }
                Place high = places[i].high();
                if (places[i].isOnStack() == fromStack) {
                    boolean converted = types.get(i).isFloat() && places[i].register() < Reg.F0;
                    lowWords[i] = take(converted ? selection.newInteger() : targets[i], places[i]);
                }
                if (high != null && high.isOnStack() == fromStack) {
                    highWords[i] = take(selection.newInteger(), high);
                }
            }
        }
        for (int i = 0; i < targets.length; i++) {
            if (targets[i] != Reg.NONE && places[i].high() != null) {
                floats.join(targets[i], lowWords[i], highWords[i]);
            } else if (targets[i] != Reg.NONE && lowWords[i] != targets[i]) {
                floats.fromInteger(targets[i], types.get(i), lowWords[i]);
            }
        }
    }

    private int take(int rd, Place place) {
        if (place.isOnStack()) {
            builder.ri(selection.subtarget.is64() ? LD : LW, rd, slotAt(place), 0);
        } else {
            builder.copy(rd, place.register());
        }
        return rd;
    }

    private int slotAt(Place place) {
        return selection.function.frame.fixed(place.offset(), selection.subtarget.xlenBytes());
    }
}

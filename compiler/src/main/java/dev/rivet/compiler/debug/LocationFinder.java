package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Walks the final code, and notes for each variable where it is from step to step.
final class LocationFinder {
    private static final int NOWHERE = -1;

    /// A variable, and the description of it that has held since some step.
    private static final class Track {
        final Local variable;
        final int[] parts;

        /// For each part that can be found: its assignment's number, then its operands' holders.
        IntList signature = new IntList();

        @Nullable Data description;
        int since;

        Track(Local variable, List<Integer> parts) {
            this.variable = variable;
            this.parts = new int[parts.size()];
            for (int k = 0; k < this.parts.length; k++) {
                this.parts[k] = parts.get(k);
            }
        }
    }

    private final Listing listing;
    private final Code code;
    private final Assignments assignments;
    private final Holdings holdings;
    private final LocationEncoder encoder;
    private final List<Track> waiting = new ArrayList<>();
    private final List<Track> active = new ArrayList<>();

    /// The best holder of each value, and the step plus one for which that is so.
    private final int[] holders;

    private final int[] foundAt;
    private IntList signature = new IntList();

    LocationFinder(Listing listing, Assignments assignments) {
        this.listing = listing;
        this.assignments = assignments;
        code = listing.code;
        holdings = new Holdings(listing);
        encoder = new LocationEncoder(listing.function, holdings.slots);
        holders = new int[listing.tags.valueLimit()];
        foundAt = new int[holders.length];
        for (Map.Entry<Local, List<Integer>> entry : assignments.parts.entrySet()) {
            waiting.add(new Track(entry.getKey(), entry.getValue()));
        }
        waiting.sort((a, b) -> b.variable.scope.start() - a.variable.scope.start());
    }

    void run() {
        for (Block block : listing.function.blocks) {
            Cancellation.check();
            int[] state = holdings.atStart(block);
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                holdings.read(state, i);
                if (listing.step(i) != Listing.NONE) {
                    visit(listing.step(i), state);
                }
                holdings.run(state, i);
            }
        }
    }

    private void visit(int step, int[] state) {
        while (!waiting.isEmpty() && waiting.getLast().variable.scope.start() <= step) {
            active.add(waiting.removeLast());
        }
        int i = listing.instruction(step);
        // A call, or a run of instructions, can be stopped when it has done only part of its work.
        Op op = code.op(i);
        long unsafe = op == Op.INSN || op == Op.COPY ? 0 : holdings.changed(i);
        indexHolders(step, state, unsafe, op == Op.ASM || op == Op.ASM_GOTO);
        int[] inForce = assignments.at(listing.place(step));
        int kept = 0;
        for (int k = 0; k < active.size(); k++) {
            Track track = active.get(k);
            if (update(track, step, inForce, unsafe)) {
                close(track, listing.address(step).plus(1));
            }
            if (track.variable.scope.end() > step + 1) {
                active.set(kept++, track);
            } else if (track.description != null) {
                close(track, listing.address(step + 1));
            }
        }
        active.subList(kept, active.size()).clear();
    }

    /// Holders that last come last, and win: a slot, then a register that calls preserve.
    private void indexHolders(int step, int[] state, long unsafe, boolean mayBeEmpty) {
        long lasting = Convention.calleeSaved(listing.function.subtarget.abi()) & ~unsafe;
        index(step, state, mayBeEmpty ? 0 : unsafe);
        index(step, state, ~unsafe & ~lasting);
        index(step, state, lasting);
        for (int holder = Holdings.REGISTERS;
                holder < state.length && (unsafe & Reg.bit(Reg.SP)) == 0;
                holder++) {
            holders[state[holder]] = holder;
            foundAt[state[holder]] = step + 1;
        }
    }

    private void index(int step, int[] state, long registers) {
        for (long rest = registers; rest != 0; rest &= rest - 1) {
            int holder = Long.numberOfTrailingZeros(rest);
            holders[state[holder]] = holder;
            foundAt[state[holder]] = step + 1;
        }
    }

    /// Returns whether the description holds only until the step begins to run.
    private boolean update(Track track, int step, int @Nullable [] inForce, long unsafe) {
        signature.clear();
        long used = 0;
        for (int k = 0; inForce != null && k < track.parts.length; k++) {
            if (inForce[track.parts[k]] != Assignments.LOST) {
                used |= sign(inForce[track.parts[k]], step);
            }
        }
        if (!isSame(signature, track.signature)) {
            if (track.description != null) {
                close(track, listing.address(step));
            }
            IntList spare = track.signature;
            track.signature = signature;
            signature = spare;
            track.description = describe(track.signature);
            track.since = step;
        }
        return (used & unsafe) != 0 && track.description != null;
    }

    /// Adds an assignment to the signature if all its operands are somewhere, and gives their
    /// registers.
    private long sign(int number, int step) {
        List<Operand> operands = assignments.get(number).operands();
        for (int k = 0; k < operands.size(); k++) {
            Operand operand = operands.get(k);
            if (operand.kind() == Operand.Kind.VALUE && foundAt[operand.id()] != step + 1) {
                return 0;
            }
        }
        long used = 0;
        signature.add(number);
        for (int k = 0; k < operands.size(); k++) {
            Operand operand = operands.get(k);
            int holder = operand.kind() == Operand.Kind.VALUE ? holders[operand.id()] : NOWHERE;
            signature.add(holder);
            used |= Reg.isScalar(holder) ? Reg.bit(holder) : 0;
        }
        return used;
    }

    private static boolean isSame(IntList a, IntList b) {
        boolean same = a.size() == b.size();
        for (int k = 0; same && k < a.size(); k++) {
            same = a.get(k) == b.get(k);
        }
        return same;
    }

    private @Nullable Data describe(IntList signed) {
        var parts = new ArrayList<Assignment>();
        var partHolders = new IntList();
        for (int at = 0; at < signed.size(); ) {
            parts.add(assignments.get(signed.get(at++)));
            for (int left = parts.getLast().operands().size(); left > 0; left--) {
                partHolders.add(signed.get(at++));
            }
        }
        return encoder.encode(parts, partHolders);
    }

    private void close(Track track, Expr end) {
        if (track.description != null) {
            var range = new UnitWriter.Range(listing.address(track.since), end);
            track.variable.whereabouts.add(new UnitWriter.Whereabouts(range, track.description));
        }
        track.description = null;
        track.signature.clear();
    }
}

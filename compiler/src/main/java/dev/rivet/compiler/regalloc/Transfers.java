package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Works out how a value that was cut up gets from piece to piece, and to and from memory.
///
/// A piece that starts within a block takes the value from the piece that ends there, or else loads
/// it. A value that is ever loaded is stored either after each definition or wherever it leaves a
/// register in which it may have changed, whichever is cheaper. A constant is made again in place
/// of being loaded, unless that takes more instructions.
final class Transfers {
    /// In the order in which they happen between two instructions.
    enum Kind {
        /// From a piece that ends here.
        STORE,
        MOVE,
        LOAD,
        /// Repeats the value's only definition.
        REMAKE,
        /// From a piece that the next instruction reads, and may then overwrite.
        LATE_STORE
    }

    /// Something to do just before `position`. `from` and `to` are registers, or [Reg#NONE].
    record Transfer(int position, Kind kind, Interval value, int from, int to)
            implements Comparable<Transfer> {
        @Override
        public int compareTo(Transfer other) {
            return position != other.position
                    ? position - other.position
                    : kind.compareTo(other.kind);
        }
    }

    private record Move(Interval from, Interval to) {}

    private final Numbering numbering;
    private final Interval[] owners;
    private final Constants constants;
    private final List<Transfer> transfers = new ArrayList<>();

    // Of the current value: its ranges in registers, as start and piece, and what they need.
    private final List<Interval> pieces = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<Transfer> loads = new ArrayList<>();
    private final List<Transfer> exits = new ArrayList<>();
    private final List<Interval> exitPieces = new ArrayList<>();

    private Transfers(Numbering numbering, Interval[] owners, Constants constants) {
        this.numbering = numbering;
        this.owners = owners;
        this.constants = constants;
    }

    /// All that `values` need, in order. `owners` holds the piece of each mention.
    static List<Transfer> find(
            Numbering numbering, List<Interval> values, Interval[] owners, Constants constants) {
        var finder = new Transfers(numbering, owners, constants);
        for (Interval value : values) {
            if (value.assigned == Reg.NONE) {
                finder.connect(value);
            }
        }
        finder.transfers.sort(null);
        return finder.transfers;
    }

    private void connect(Interval value) {
        moves.clear();
        loads.clear();
        exits.clear();
        exitPieces.clear();
        Interval previous = null;
        int previousEnd = 0;
        for (long range : rangesInOrder(value)) {
            int from = (int) (range >> Integer.SIZE);
            Interval piece = pieces.get((int) range);
            if (previous != null && previousEnd < from) {
                leave(previous, previousEnd);
            }
            enter(piece, from, previousEnd == from ? previous : null);
            previous = piece;
            previousEnd = piece.endOfRange(from);
        }
        if (previous != null) {
            leave(previous, previousEnd);
        }
        if (!loads.isEmpty()) {
            supplyLoads(value);
        }
    }

    /// Each range's start, above the index of its piece.
    private long[] rangesInOrder(Interval value) {
        pieces.clear();
        int count = 0;
        for (Interval piece : value.pieces) {
            if (piece.assigned != Reg.NONE) {
                pieces.add(piece);
                count += piece.boundCount / 2;
            }
        }
        var ranges = new long[count];
        for (int p = 0; p < pieces.size(); p++) {
            Interval piece = pieces.get(p);
            for (int k = 0; k < piece.boundCount; k += 2) {
                ranges[--count] = (long) piece.bounds[k] << Integer.SIZE | p;
            }
        }
        Arrays.sort(ranges);
        return ranges;
    }

    private void enter(Interval piece, int position, @Nullable Interval previous) {
        Interval value = piece.whole;
        if (!numbering.isGap(position) || !value.covers(position - 1)) {
            return;
        }
        if (previous == null) {
            loads.add(new Transfer(position, Kind.LOAD, value, Reg.NONE, piece.assigned));
            return;
        }
        moves.add(new Move(previous, piece));
        if (previous.assigned != piece.assigned) {
            transfers.add(
                    new Transfer(position, Kind.MOVE, value, previous.assigned, piece.assigned));
        }
    }

    private void leave(Interval piece, int end) {
        int position = Numbering.before(end);
        if (numbering.isGap(position) && piece.whole.covers(end)) {
            Kind kind = position == end ? Kind.STORE : Kind.LATE_STORE;
            exits.add(new Transfer(position, kind, piece.whole, piece.assigned, Reg.NONE));
            exitPieces.add(piece);
        }
    }

    private void supplyLoads(Interval value) {
        markChanged();
        float atExits = 0;
        for (int k = 0; k < exits.size(); k++) {
            atExits += exitPieces.get(k).isChanged ? numbering.weightAt(exits.get(k).position) : 0;
        }
        float atDefs = numbering.defWeight(value);
        if (value.isConstant && extraCostOfRemaking(value) <= Math.min(atExits, atDefs)) {
            for (Transfer load : loads) {
                transfers.add(new Transfer(load.position, Kind.REMAKE, value, Reg.NONE, load.to));
            }
            return;
        }
        transfers.addAll(loads);
        if (atDefs <= atExits) {
            storeAfterDefs(value);
            return;
        }
        for (int k = 0; k < exits.size(); k++) {
            if (exitPieces.get(k).isChanged) {
                transfers.add(exits.get(k));
            }
        }
    }

    private float extraCostOfRemaking(Interval value) {
        float weight = 0;
        for (Transfer load : loads) {
            weight += numbering.weightAt(load.position);
        }
        return weight * (constants.length(Constants.definition(numbering, value)) - 1);
    }

    private void storeAfterDefs(Interval value) {
        for (int k = 0; k < value.mentionCount; k++) {
            int mention = value.mentions[k];
            int position = Numbering.after(numbering.position(mention));
            boolean isUndefined = numbering.code.op(numbering.instruction(mention)) == Op.UNDEF;
            if (numbering.isDef(mention) && value.covers(position) && !isUndefined) {
                transfers.add(
                        new Transfer(
                                position, Kind.STORE, value, owners[mention].assigned, Reg.NONE));
            }
        }
    }

    /// Marks the pieces that may hold a newer value than memory does.
    private void markChanged() {
        for (Interval piece : pieces) {
            for (int k = 0; k < piece.mentionCount && !piece.isChanged; k++) {
                piece.isChanged = numbering.isDef(piece.mentions[k]);
            }
        }
        for (boolean again = true; again; ) {
            again = false;
            for (Move move : moves) {
                again |= move.from.isChanged && !move.to.isChanged;
                move.to.isChanged |= move.from.isChanged;
            }
        }
    }
}

package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.RegClass;
import java.util.ArrayList;
import java.util.List;

/// Moves between physical registers that must act as if all happened at once. A cycle is opened by
/// way of the stack, so that no scratch register is needed.
final class ParallelMove {
    private record Move(int to, int from, RegClass regClass, int slot) {
        boolean overwrites(Move other) {
            return to < other.from + other.regClass.width() && other.from < to + regClass.width();
        }
    }

    private final SpillSlots slots;
    private final List<Move> moves = new ArrayList<>();
    private final List<Move> setAside = new ArrayList<>();

    ParallelMove(SpillSlots slots) {
        this.slots = slots;
    }

    void add(int to, int from, RegClass regClass) {
        if (to != from) {
            moves.add(new Move(to, from, regClass, 0));
        }
    }

    /// Emits the moves added so far, and forgets them.
    void emit(Builder builder) {
        while (!moves.isEmpty()) {
            int ready = findReady();
            Move move = moves.remove(Math.max(ready, 0));
            if (ready >= 0) {
                builder.copy(move.to, move.from, move.regClass.width());
            } else {
                int slot = slots.fresh(move.regClass);
                builder.spill(move.from, move.regClass.width(), slot);
                setAside.add(new Move(move.to, move.from, move.regClass, slot));
            }
        }
        for (Move move : setAside) {
            builder.reload(move.to, move.regClass.width(), move.slot);
        }
        setAside.clear();
    }

    /// The index of a move that overwrites no other's source, or -1.
    private int findReady() {
        for (int k = 0; k < moves.size(); k++) {
            boolean isReady = true;
            for (int other = 0; other < moves.size() && isReady; other++) {
                isReady = other == k || !moves.get(k).overwrites(moves.get(other));
            }
            if (isReady) {
                return k;
            }
        }
        return -1;
    }
}

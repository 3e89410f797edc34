package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Positions at which a value lives, as sorted half-open ranges that do not touch, and its mentions
/// there. It is either a *whole* value or a piece cut from one, and takes one register.
final class Interval implements Comparable<Interval> {
    /// What may still be done with an interval that finds no register. Pieces never start at an
    /// earlier stage than their parent unless they are smaller, which is why allocation ends.
    enum Stage {
        /// Wait until the others have had their turn, to see what room they leave.
        NEW,
        /// Cut along regions of the flow graph.
        REGIONS,
        /// Cut within blocks, leaving the rest in memory.
        BLOCKS,
        /// Covers one instruction, and must have a register.
        MINIMAL
    }

    final Interval whole;
    RegClass regClass;

    /// The position in the assigner's table; 0 until it is entered there.
    int id;

    int assigned = Reg.NONE;

    /// A register to try early, because a neighbouring piece has it.
    int hint = Reg.NONE;

    Stage stage = Stage.NEW;

    /// How many region splits led to this piece.
    int generation;

    /// The cost of leaving it in memory for each position that it covers.
    float weight;

    /// The cost of leaving it in memory: a load or store for each mention.
    float spillCost;

    /// Whether it is copied to or from a physical register.
    boolean hasFixedCopy;

    /// Whether it has been put in one of the assigner's queues.
    boolean isQueued;

    /// Of a whole value: whether it is recomputed, not stored and loaded.
    boolean isConstant;

    /// Of a whole value: whether a terminator writes it, so that no store can follow.
    boolean isPinned;

    /// Of a whole value: its place in memory, once it needs one.
    int slot = Reg.NONE;

    /// Whether this piece may hold a newer value than the slot does.
    boolean isChanged;

    /// Of a whole value: all the pieces ever cut from it.
    List<Interval> pieces = List.of();

    int[] bounds;
    int boundCount;
    int[] mentions;
    int mentionCount;

    Interval(RegClass regClass, int mentionCapacity) {
        whole = this;
        this.regClass = regClass;
        bounds = new int[2];
        mentions = new int[mentionCapacity];
    }

    private Interval(Interval whole) {
        this.whole = whole;
        regClass = whole.regClass;
        bounds = new int[2];
        mentions = new int[2];
    }

    /// A new, empty piece of the same value.
    Interval newPiece(Stage stage) {
        var piece = new Interval(whole);
        piece.stage = stage;
        piece.generation = generation;
        piece.hint = hint;
        if (whole.pieces.isEmpty()) {
            whole.pieces = new ArrayList<>();
        }
        whole.pieces.add(piece);
        return piece;
    }

    /// The costliest comes first.
    @Override
    public int compareTo(Interval other) {
        int order = Float.compare(other.spillCost, spillCost);
        return order != 0 ? order : Integer.compare(id, other.id);
    }

    boolean isEmpty() {
        return boundCount == 0;
    }

    int start() {
        return bounds[0];
    }

    int end() {
        return bounds[boundCount - 1];
    }

    /// How many positions it covers.
    int size() {
        int size = 0;
        for (int k = 0; k < boundCount; k += 2) {
            size += bounds[k + 1] - bounds[k];
        }
        return size;
    }

    /// Adds a range that starts no earlier than the last one.
    void addRange(int from, int to) {
        if (from >= to) {
            return;
        }
        if (boundCount > 0 && bounds[boundCount - 1] >= from) {
            bounds[boundCount - 1] = Math.max(bounds[boundCount - 1], to);
            return;
        }
        if (boundCount == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * boundCount);
        }
        bounds[boundCount++] = from;
        bounds[boundCount++] = to;
    }

    void addMention(int mention) {
        if (mentionCount == mentions.length) {
            mentions = Arrays.copyOf(mentions, 2 * mentionCount + 2);
        }
        mentions[mentionCount++] = mention;
    }

    /// How many bounds are at or before `position`: an odd number if it is covered.
    private int boundsUpTo(int position) {
        int found = Arrays.binarySearch(bounds, 0, boundCount, position);
        return found >= 0 ? found + 1 : -found - 1;
    }

    boolean covers(int position) {
        return (boundsUpTo(position) & 1) != 0;
    }

    /// The end of the range that covers `position`.
    int endOfRange(int position) {
        return bounds[boundCount == 2 ? 1 : boundsUpTo(position)];
    }

    boolean overlaps(Interval other) {
        if (other.boundCount > boundCount) {
            return other.overlaps(this);
        }
        for (int k = 0; k < other.boundCount; k += 2) {
            int next = boundsUpTo(other.bounds[k]);
            if ((next & 1) != 0 || (next < boundCount && bounds[next] < other.bounds[k + 1])) {
                return true;
            }
        }
        return false;
    }

    /// Adds the ranges of `other`, which does not overlap this, and its mentions, unsorted.
    void absorb(Interval other) {
        addRanges(other);
        for (int k = 0; k < other.mentionCount; k++) {
            addMention(other.mentions[k]);
        }
        regClass = regClass.intersect(other.regClass);
    }

    /// Adds the ranges of `other`, which does not overlap this.
    void addRanges(Interval other) {
        int total = boundCount + other.boundCount;
        if (total > bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * total);
        }
        // Merges from the end, so that only the ranges after the first new one have to move.
        int free = total;
        for (int k = other.boundCount - 2; k >= 0; k -= 2) {
            int upTo = boundsUpTo(other.bounds[k]);
            free = prepend(free, total, bounds, upTo, boundCount);
            free = prepend(free, total, other.bounds, k, k + 2);
            boundCount = upTo;
        }
        int joined =
                boundCount > 0 && free < total && bounds[boundCount - 1] == bounds[free] ? 1 : 0;
        System.arraycopy(bounds, free + joined, bounds, boundCount - joined, total - free - joined);
        boundCount += total - free - 2 * joined;
    }

    /// Puts whole ranges before the bounds from `free` to `end`, joining the two that may touch.
    /// Returns where they now start.
    private int prepend(int free, int end, int[] source, int from, int to) {
        int joined = from < to && free < end && source[to - 1] == bounds[free] ? 1 : 0;
        int start = free + 2 * joined - (to - from);
        System.arraycopy(source, from, bounds, start, to - from - joined);
        return start;
    }
}

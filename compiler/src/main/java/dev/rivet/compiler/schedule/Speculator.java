package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.schedule.Stopwatch.Neighbour;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Moves instructions from the top of a block into the blocks before it, where the likely paths
/// gain more than the others lose. It runs on the final code, whose idle cycles are known.
///
/// Above a branch, an instruction runs speculatively: it must not fault, and its result goes to a
/// register that the other arm does not need. Above a join, each way in gets a copy, which
/// compensates the edges that did not ask for it. Blocks are visited from the last to the first, so
/// an instruction may rise through several.
public final class Speculator {
    /// How many instructions at the end of a block, and at the start of the next, are considered.
    private static final int WINDOW = 12;

    private static final int MAX_MOVES = 8;
    private static final int MAX_WAYS_IN = 3;

    /// A block that runs less often than this, for each call, is left alone.
    private static final float COLD = 0.05f;

    /// The issue slots that a move must save, each time the block runs.
    private static final float LEAST_GAIN = 0.3f;

    /// What an instruction costs where it runs in vain, even in an idle slot.
    private static final float WASTE = 0.3f;

    /// Memory between two readable addresses less than a page apart is readable too.
    private static final int PAGE = 4096;

    private final MachineFunction function;
    private final Code code;
    private final Surroundings surroundings;
    private final Describer describer;
    private final Renamer renamer;

    private Speculator(MachineFunction function, Surroundings surroundings) {
        this.function = function;
        this.surroundings = surroundings;
        code = function.code;
        describer = surroundings.describer;
        renamer = new Renamer(function);
    }

    public static void run(MachineFunction function, Tuning tuning) {
        if (function.subtarget.optSize()) {
            return;
        }
        var surroundings = new Surroundings(function, tuning.requireModel());
        var speculator = new Speculator(function, surroundings);
        var changed = new boolean[function.blockLimit()];
        for (Block block : function.reversePostorder().reversed()) {
            Cancellation.check();
            for (int moves = 0; moves < MAX_MOVES && speculator.raiseOne(block); moves++) {
                changed[block.id] = true;
                for (int p = 0; p < block.predecessorCount(); p++) {
                    changed[block.predecessor(p).id] = true;
                }
            }
        }
        var scheduler = new BlockScheduler(function, surroundings);
        for (Block block : function.blocks) {
            if (changed[block.id]) {
                scheduler.schedule(block, null);
            }
        }
    }

    private boolean raiseOne(Block block) {
        int end = canLeave(block) ? endOfWindow(block) : block.first();
        boolean afterStore = false;
        for (int i = block.first(); i != end && !Regions.isBarrier(function, i); i = code.next(i)) {
            boolean free = isMovable(i, block) && !(afterStore && code.has(i, Effects.LOADS));
            if (free && renamer.makeRoom(i)) {
                if (raise(i, block, end)) {
                    return true;
                }
                renamer.undo();
            }
            afterStore |= code.has(i, Effects.STORES | Effects.ORDERED);
        }
        return false;
    }

    private boolean canLeave(Block block) {
        int count = block.predecessorCount();
        if (block.frequency < COLD || block.isPinned() || count == 0 || count > MAX_WAYS_IN) {
            return false;
        }
        for (int p = 0; p < count; p++) {
            Op exit = code.op(block.predecessor(p).last());
            if (block.predecessor(p) == block || (exit != Op.JUMP && exit != Op.BRANCH)) {
                return false;
            }
        }
        return true;
    }

    private int endOfWindow(Block block) {
        int end = block.first();
        for (int count = 0; count < WINDOW && end != Code.END; count++) {
            count = code.op(end).isCall() ? WINDOW : count;
            end = code.next(end);
        }
        return end;
    }

    private boolean isMovable(int i, Block block) {
        if (code.has(i, Effects.IMPURE & ~Effects.LOADS)
                || !Reg.isScalar(code.rd(i))
                || code.unitsChanged(i) != Reg.bit(code.rd(i))
                || code.op(i) == Op.PREDICATED
                || Describer.hasVectors(code, i)
                || describer.isFused(i)) {
            return false;
        }
        for (int p = 0; p < block.predecessorCount() && Footprint.touchesMemory(code, i); p++) {
            Block from = block.predecessor(p);
            if (from.successorCount() > 1 && !cannotFault(i, from)) {
                return false;
            }
        }
        return true;
    }

    /// Whether `load` would be safe at the end of `block`: it reads a constant, the frame, or
    /// between addresses that the block has just used. The branch may be a test of alignment, so
    /// one of those must vouch for that too.
    private boolean cannotFault(int load, Block block) {
        MemoryAccess access = code.memory(load);
        if (code.symbol(load) != null) {
            return access != null && access.kind() == MemoryAccess.Kind.CONSTANT;
        } else if (!Footprint.hasFreeOffset(code, load)) {
            return false;
        }
        int base = code.rs1(load);
        long start = code.imm(load);
        int size = Footprint.size(code, load);
        long end = start + size;
        if (base == Reg.SP && block.frameStateBefore(Code.END).base() == Reg.SP) {
            return start >= 0 && end <= block.frameStateBefore(Code.END).offset();
        }
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        boolean aligned = function.subtarget.fastUnaligned();
        int i = code.previous(block.last());
        for (int count = 0; count < 2 * WINDOW && keepsMapping(i, base); count++) {
            if (Footprint.hasFreeOffset(code, i) && code.rs1(i) == base) {
                low = Math.min(low, code.imm(i));
                high = Math.max(high, code.imm(i) + Footprint.size(code, i));
                aligned |= Footprint.size(code, i) >= size && (code.imm(i) - start) % size == 0;
            }
            i = code.previous(i);
        }
        return aligned && low <= start && end <= high && high - low <= PAGE;
    }

    /// Whether what `base` pointed at before `i` is still there, at the same `base`, after it.
    private boolean keepsMapping(int i, int base) {
        return i != Code.END
                && !code.has(i, Effects.ORDERED)
                && (code.unitsChanged(i) & Reg.bit(base)) == 0;
    }

    /// Moves `i` if that pays. `end` bounds the part of its block that is timed.
    private boolean raise(int i, Block block, int end) {
        describer.forget();
        List<Step> head = surroundings.steps(block.first(), end);
        var shorter = new ArrayList<>(head);
        shorter.removeIf(step -> step.instruction == i);
        float gain = 0;
        var positions = new IntList();
        for (int p = 0; p < block.predecessorCount(); p++) {
            Block from = block.predecessor(p);
            int first = startOfWindow(from);
            List<Step> tail = surroundings.steps(first, Code.END);
            gain += from.frequency * time(stopwatch(from, first, block, head), tail);
            Stopwatch afterwards = stopwatch(from, first, block, shorter);
            float least = Float.MAX_VALUE;
            positions.add(from.last());
            tail.add(describer.describe(i));
            for (int k = tail.size() - 2; k >= 0 && canPass(i, tail.get(k), from); k--) {
                Collections.swap(tail, k, k + 1);
                float time = time(afterwards, tail);
                if (time < least) {
                    least = time;
                    positions.set(p, tail.get(k + 1).instruction);
                }
            }
            gain -= from.frequency * (least + WASTE * (1 - from.probabilityOf(block)));
        }
        if (gain < LEAST_GAIN * block.frequency) {
            return false;
        }
        for (int p = 0; p < positions.size(); p++) {
            int copy = code.duplicate(i, code.rd(i));
            code.markSpeculative(copy);
            code.insertBefore(positions.get(p), copy);
        }
        renamer.noteRaised(i);
        code.remove(i);
        return true;
    }

    private int startOfWindow(Block block) {
        int first = block.last();
        for (int count = 1; count < WINDOW && code.previous(first) != Code.END; count++) {
            if (Regions.isBarrier(function, code.previous(first))) {
                break;
            }
            first = code.previous(first);
        }
        return first;
    }

    private boolean canPass(int i, Step step, Block from) {
        int other = step.instruction;
        long written = code.unitsChanged(other);
        return other == from.last()
                || (step.partner == Code.END
                        && (written & code.unitsRead(i)) == 0
                        && ((written | code.unitsRead(other)) & code.unitsChanged(i)) == 0
                        && !(Footprint.touchesMemory(code, i)
                                && code.has(other, Effects.STORES | Effects.ORDERED)));
    }

    /// For the end of `from`, from `first` on, if `block` were to start with `head`.
    private Stopwatch stopwatch(Block from, int first, Block block, List<Step> head) {
        var after = new ArrayList<Neighbour>();
        for (int s = 0; s < from.successorCount(); s++) {
            Block to = from.successor(s);
            List<Step> next = to == block ? head : surroundings.head(to.first());
            after.add(new Neighbour(next, surroundings.jumps(from, to), from.probability(s)));
        }
        return Stopwatch.between(describer, surroundings.before(from, first), after);
    }

    private static float time(Stopwatch stopwatch, List<Step> tail) {
        return stopwatch.time(tail.toArray(new Step[0]), ListScheduler.givenOrder(tail.size()));
    }
}

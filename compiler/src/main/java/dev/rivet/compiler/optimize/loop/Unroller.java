package dev.rivet.compiler.optimize.loop;

import dev.rivet.compiler.optimize.edit.Cloner;
import dev.rivet.compiler.optimize.edit.Duplicator;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Predicate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Copies the body of an innermost loop: for every trip if they are few and known, and else a few
/// times, so that the counters step and the test runs less often.
public final class Unroller extends LoopPass {
    private static final int MAX_FULL_SIZE = 400;
    private static final int MAX_FULL_SIZE_AT_O3 = 800;

    /// What a pragma may ask for.
    private static final int MAX_FORCED_SIZE = 16_000;

    /// The most trips of a loop that may also leave early, or that could be vectorised.
    private static final int MAX_DOUBTFUL_TRIPS = 8;

    /// What each copy saves: a step and a branch.
    private static final int OVERHEAD = 2;

    private static final int MAX_PARTIAL_SIZE = 40;
    private static final int MAX_FACTOR = 4;

    private final boolean late;

    private Unroller(Routine routine, boolean late) {
        super(routine);
        this.late = late;
    }

    /// Only unrolls loops away.
    public static boolean runFully(Routine routine) {
        return !routine.subtarget().optSize() && new Unroller(routine, false).visitLoops();
    }

    public static boolean run(Routine routine) {
        return !routine.subtarget().optSize() && new Unroller(routine, true).visitLoops();
    }

    @Override
    protected void visit(Loop loop) {
        if (loop.has(LoopHints.NO_UNROLLING)
                || loop.has(LoopHints.VECTORIZED)
                || !loop.isInnermost()) {
            return;
        }
        TripCount bound = tightestBound(loop);
        if (bound != null && isWorthRemoving(loop, bound.constant() + 1)) {
            unrollFully(loop, bound);
        } else if (late && loop.leavesOnlyAtLatch()) {
            TripCount count = tripCount(loop, loop.latch);
            int factor = count == null ? 1 : factorFor(loop, count);
            if (count != null && factor > 1) {
                unrollPartly(loop, count, factor);
            }
        }
    }

    private @Nullable TripCount tightestBound(Loop loop) {
        TripCount best = null;
        for (int block : loop.blocks) {
            TripCount count =
                    dominators().dominates(block, loop.latch) ? tripCount(loop, block) : null;
            if (count != null
                    && count.constant() != TripCount.UNKNOWN
                    && (best == null || count.constant() < best.constant())) {
                best = count;
            }
        }
        return best;
    }

    private boolean isWorthRemoving(Loop loop, long trips) {
        long size = (trips - 1) * Math.max(1, loop.size() - OVERHEAD);
        if (loop.has("llvm.loop.unroll.full")
                || loop.has("llvm.loop.unroll.enable")
                || loop.hint("llvm.loop.unroll.count", 0) >= trips) {
            return size <= MAX_FORCED_SIZE;
        }
        boolean doubtful = !loop.leavesOnlyAtLatch() || (!late && subtarget.has(Extension.ZVE32X));
        return size <= (subtarget.level() == OptLevel.O3 ? MAX_FULL_SIZE_AT_O3 : MAX_FULL_SIZE)
                && (!doubtful || trips <= MAX_DOUBTFUL_TRIPS);
    }

    private int factorFor(Loop loop, TripCount count) {
        long asked = loop.hint("llvm.loop.unroll.count", 0);
        if (asked > 0) {
            return asked <= MAX_FORCED_SIZE / Math.max(1, loop.size())
                    ? (int) Long.highestOneBit(asked)
                    : 1;
        }
        for (int value : loop.instructions()) {
            if (body.op(value).isCall() || isBlockOperation(value) || type(value).isVector()) {
                return 1;
            }
        }
        int factor =
                count.isCheap() && !loop.has("llvm.loop.unroll.runtime.disable") ? MAX_FACTOR : 1;
        while (factor > 1 && (long) factor * loop.size() > MAX_PARTIAL_SIZE) {
            factor /= 2;
        }
        return factor;
    }

    /// The header, the latch, the counted block and the counter's next value, in one copy.
    private record Copy(int header, int latch, int counted, int next) {}

    private List<Copy> copies(Loop loop, TripCount count, Duplicator duplicator, long number) {
        duplicator.start(loop.blocks);
        var copies = new ArrayList<Copy>();
        for (int i = 0; i < number; i++) {
            Cloner cloner = duplicator.copy(i == 0 ? loop.latch : copies.getLast().latch);
            copies.add(
                    new Copy(
                            cloner.block(loop.header),
                            cloner.block(loop.latch),
                            cloner.block(count.block),
                            cloner.value(count.induction.next())));
        }
        return copies;
    }

    /// Leads each copy on to the next.
    private void chain(List<Copy> copies, int backIndex, Duplicator duplicator) {
        for (int i = 0; i + 1 < copies.size(); i++) {
            LoopHints.remove(body, body.last(copies.get(i).latch));
            duplicator.redirect(copies.get(i).latch, backIndex, copies.get(i + 1).header);
        }
    }

    private void dropTests(List<Copy> copies, TripCount count) {
        for (Copy copy : copies.subList(0, copies.size() - 1)) {
            body.keepOnlySuccessor(copy.counted, count.stayIndex);
        }
    }

    private void unrollFully(Loop loop, TripCount count) {
        Duplicator duplicator = duplicator();
        int backIndex = loop.backIndex();
        List<Copy> copies = copies(loop, count, duplicator, count.constant());
        copies.addFirst(new Copy(loop.header, loop.latch, count.block, count.induction.next()));
        chain(copies, backIndex, duplicator);
        LoopHints.remove(body, body.last(copies.getLast().latch));
        dropTests(copies, count);
        body.keepOnlySuccessor(copies.getLast().counted, 1 - count.stayIndex);
        duplicator.finish();
        reshaped(loop);
    }

    /// The copies run for as many whole rounds as there are. The last one's own test then leaves,
    /// or enters the old loop for the rest.
    private void unrollPartly(Loop loop, TripCount count, int factor) {
        builder.before(body.last(loop.preheader));
        int trips = plus(count.expand(builder), 1);
        int whole = mask(trips, -factor);
        int end = count.induction.advanced(builder, count.induction.start(), whole);
        int enough = builder.compareTo(Predicate.NE, whole, 0);
        int backIndex = loop.backIndex();
        Duplicator duplicator = duplicator();
        LoopHints.markUnrolled(body, body.last(loop.latch));
        List<Copy> copies = copies(loop, count, duplicator, factor);
        Copy last = copies.getLast();
        chain(copies, backIndex, duplicator);
        duplicator.redirect(last.latch, backIndex, loop.header);
        dropTests(copies, count);

        if (count.tested != count.induction.next()) {
            // Nothing looked at the last step before, so it may wrap.
            dropFlags(last.next, Flags.POISON_GENERATING);
        }
        int first = copies.getFirst().header;
        int oldTest = body.last(last.latch);
        int rest = body.splitBefore(oldTest);
        int going = builder.before(oldTest).atEnd(last.latch).compare(Predicate.NE, last.next, end);
        LoopHints.move(body, oldTest, builder.branch(going, first, rest));
        duplicator.passSameInputs(rest, backIndex, last.latch, 0);
        duplicator.branchToTwin(loop.preheader, enough, first);
        if (count.constant() != TripCount.UNKNOWN && (count.constant() + 1) % factor == 0) {
            body.keepOnlySuccessor(rest, 1 - backIndex);
        }
        duplicator.finish();
        reshaped(loop);
    }
}

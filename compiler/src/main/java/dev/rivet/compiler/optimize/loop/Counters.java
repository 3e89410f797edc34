package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/// Simplifies induction variables: widens them, merges those that move together, computes their
/// final values, and ends the loop on an equality, which the back end can move to a pointer.
/// Removes a loop that then does nothing.
public final class Counters extends LoopPass {
    private Counters(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return new Counters(routine).visitLoops();
    }

    @Override
    protected void visit(Loop loop) {
        changed |= new CounterWidener(routine, loop).run();
        List<Induction> inductions = mergeTwins(loop);
        TripCount count = tripCount(loop, loop.latch);
        boolean idle = isIdle(loop);
        builder.before(body.last(loop.preheader));
        if (count != null && loop.leavesOnlyAtLatch()) {
            for (Induction induction : inductions) {
                if (idle || (count.isCheap() && onlyCounts(loop, induction))) {
                    computeFinalValues(loop, induction, count);
                }
            }
        }
        boolean ends = count != null || routine.mustProgress();
        if (idle && ends && remove(loop)) {
            reshaped(loop);
        } else if (count != null && count.predicate != Predicate.NE && !count.mayComeRound()) {
            testEquality(loop, count);
        }
    }

    private List<Induction> mergeTwins(Loop loop) {
        var inductions = new ArrayList<Induction>();
        var byStart = new HashMap<Integer, Induction>();
        for (int phi = body.first(loop.header); body.isPhi(phi); phi = body.next(phi)) {
            Induction induction = Induction.of(body, loop, phi);
            Induction twin =
                    induction == null ? null : byStart.putIfAbsent(induction.start(), induction);
            if (induction != null && twin != null && twin.step() == induction.step()) {
                int both = body.flags(twin.next()) & body.flags(induction.next());
                body.setFlags(twin.next(), both);
                body.replace(phi, twin.phi());
                changed = true;
            } else if (induction != null) {
                inductions.add(induction);
            }
        }
        return inductions;
    }

    private boolean isIdle(Loop loop) {
        for (int value : loop.instructions()) {
            if (body.hasEffect(value)
                    && !(body.op(value).isTerminator() && hasPlainEdges(body.block(value)))) {
                return false;
            }
        }
        return loop.isInnermost();
    }

    /// Whether the loop has no use for a variable but to step it, and to end.
    private boolean onlyCounts(Loop loop, Induction induction) {
        for (int value : new int[] {induction.phi(), induction.next()}) {
            for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                boolean steps = user == induction.phi() || user == induction.next();
                if (!steps
                        && !loop.isInvariant(user)
                        && user != left(body.last(loop.latch))
                        && !isIndex(use)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isIndex(int use) {
        int user = body.user(use);
        return (is(user, Op.GETELEMENTPTR) && body.operandIndex(use) == 1)
                || is(user, Op.SHL)
                || is(user, Op.MUL);
    }

    private void computeFinalValues(Loop loop, Induction induction, TripCount count) {
        if (loop.isUsedOutside(induction.phi()) || loop.isUsedOutside(induction.next())) {
            int last = induction.advanced(builder, induction.start(), count.expand(builder));
            loop.moveOutsideUses(induction.phi(), last);
            loop.moveOutsideUses(
                    induction.next(), Induction.shifted(builder, last, induction.step()));
            changed = true;
        }
    }

    private boolean remove(Loop loop) {
        IntList exits = loop.exits();
        if (exits.size() != 2) {
            return false;
        }
        for (int value : loop.instructions()) {
            if (loop.isUsedOutside(value)) {
                return false;
            }
        }
        int exit = body.splitEdge(exits.get(0), exits.get(1));
        body.setSuccessor(loop.preheader, 0, exit);
        return true;
    }

    private void testEquality(Loop loop, TripCount count) {
        if (count.endsAtLimit()
                || (count.isCheap()
                        && !subtarget.optSize()
                        && onlyCounts(loop, count.induction)
                        && isNumber(count.tested))) {
            int end = count.finalValue(builder);
            int branch = body.last(loop.latch);
            Predicate predicate = count.stayIndex == 0 ? Predicate.NE : Predicate.EQ;
            body.setOperand(
                    branch, 0, builder.before(branch).compare(predicate, count.tested, end));
            changed = true;
        }
    }
}

package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Duplicator;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Ranges;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Frequencies;
import dev.rivet.compiler.ssa.Preheaders;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Offers each [Loop] of a function to a subclass, inner loops first. A change of a loop's blocks
/// spoils the snapshots of the loops around it, which are offered in a further round.
public abstract class LoopPass extends Editor {
    private static final int MAX_ROUNDS = 4;

    /// A loop with more levels than this around it, or within it, is left alone.
    private static final int MAX_DEPTH = 16;

    /// How many dominators are searched for the test that guards a loop.
    private static final int MAX_GUARD_DISTANCE = 8;

    private final BitSet spoilt = new BitSet();
    private final BitSet done = new BitSet();
    private @Nullable Dominators dominators;
    private @Nullable Loops loops;
    private @Nullable Frequencies frequencies;

    // Each of these has tables as long as the function, so all its loops share one.
    private @Nullable Duplicator duplicator;
    private @Nullable Aliasing aliasing;
    private @Nullable Ranges ranges;

    protected LoopPass(Routine routine) {
        super(routine);
    }

    /// Does the work on one loop, and calls [#reshaped] if that adds or removes blocks.
    protected abstract void visit(Loop loop);

    /// Called before the loops of each round are offered.
    protected void startRound() {}

    /// Returns whether anything changed.
    protected final boolean visitLoops() {
        boolean again = true;
        for (int round = 0; again && round < MAX_ROUNDS; round++) {
            again = false;
            spoilt.clear();
            List<Loop> found = findLoops();
            startRound();
            for (Loop loop : found.reversed()) {
                again |= spoilt.get(loop.header);
                if (!spoilt.get(loop.header) && !done.get(loop.header)) {
                    done.set(loop.header);
                    visit(loop);
                }
            }
            if (!spoilt.isEmpty()) {
                routine.removeUnreachable();
            }
        }
        return changed;
    }

    protected final void reshaped(Loop loop) {
        for (int at = loop.header; at != NONE; at = loops().parent(at)) {
            spoilt.set(at);
        }
        changed = true;
    }

    protected final Dominators dominators() {
        return Objects.requireNonNull(dominators);
    }

    protected final Duplicator duplicator() {
        duplicator = duplicator == null ? new Duplicator(routine) : duplicator;
        return duplicator;
    }

    protected final Aliasing aliasing() {
        aliasing = aliasing == null ? routine.aliasing() : aliasing;
        return aliasing;
    }

    /// The count of the test at the end of `block`, which must run on every trip; null if it has
    /// none.
    protected final @Nullable TripCount tripCount(Loop loop, int block) {
        ranges = ranges == null ? new Ranges(body) : ranges;
        ranges.forgetSince(0);
        ranges.assumeDominating(loop.preheader, dominators(), MAX_GUARD_DISTANCE);
        return TripCount.of(body, loop, block, ranges);
    }

    private Loops loops() {
        return Objects.requireNonNull(loops);
    }

    /// Only [#startRound] may be the first to ask, as the graph must not have changed.
    protected final Frequencies frequencies() {
        frequencies =
                frequencies == null ? new Frequencies(body, dominators(), loops()) : frequencies;
        return frequencies;
    }

    private void analyse() {
        dominators = routine.shape().dominators();
        loops = routine.shape().loops();
        frequencies = null;
        aliasing = null;
    }

    private List<Loop> findLoops() {
        analyse();
        if (Preheaders.add(body, loops())) {
            analyse();
        }
        if (joinLatches()) {
            analyse();
        }
        var members = new IntList[body.blockCount()];
        for (int block : dominators().reversePostorder()) {
            int loop = loops().loopOf(block);
            for (; loop != NONE && loops().depth(block) <= MAX_DEPTH; loop = loops().parent(loop)) {
                members[loop] = members[loop] == null ? new IntList() : members[loop];
                members[loop].add(block);
            }
            for (; loop != NONE && !done.get(loop); loop = loops().parent(loop)) {
                done.set(loop);
            }
        }
        var found = new ArrayList<Loop>();
        for (int header : loops().headers()) {
            int preheader = loops().entering(header);
            if (!done.get(header)
                    && body.predecessorCount(header) == 2
                    && preheader != NONE
                    && is(body.last(preheader), Op.JUMP)) {
                found.add(new Loop(body, loops(), members[header].toArray()));
            }
        }
        return found;
    }

    private boolean joinLatches() {
        var edges = new ArrayList<IntList>();
        for (int header : loops().headers()) {
            edges.add(backEdges(header));
        }
        boolean any = false;
        for (int i = 0; i < edges.size(); i++) {
            int header = loops().headers()[i];
            if (edges.get(i).size() > 1) {
                joinLatches(header, edges.get(i));
                any = true;
            }
        }
        return any;
    }

    /// The hints on an edge out of an inner loop are that loop's.
    private void joinLatches(int header, IntList edges) {
        var own = new IntList();
        for (int i = 0; i < edges.size(); i++) {
            int latch = body.predecessor(header, edges.get(i));
            if (loops().loopOf(latch) == header) {
                own.add(body.last(latch));
            }
        }
        Preheaders.merge(body, header, edges);
        for (int terminator : own.toArray()) {
            LoopHints.move(body, terminator, body.last(body.blockCount() - 1));
        }
    }

    /// None if one of them cannot be moved.
    private IntList backEdges(int header) {
        var edges = new IntList();
        for (int i = 0; i < body.predecessorCount(header); i++) {
            int from = body.predecessor(header, i);
            if (loops().contains(header, from) && !hasPlainEdges(from)) {
                return new IntList();
            } else if (loops().contains(header, from)) {
                edges.add(i);
            }
        }
        return edges;
    }
}

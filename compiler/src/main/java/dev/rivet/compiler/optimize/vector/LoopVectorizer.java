package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.loop.Loop;
import dev.rivet.compiler.optimize.loop.LoopPass;
import dev.rivet.compiler.optimize.loop.TripCount;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.util.Map;

/// Vectorises innermost loops whose number of trips is known when they are entered.
///
/// A vector takes up to four registers, or fewer if the loop would run out of them. To find that
/// out, the loop is first built with one lane, measured and thrown away.
public final class LoopVectorizer extends LoopPass {
    private static final int MAX_GROUP = 4;

    /// Of the 32 registers, the group with v0 is left for masks.
    private static final int REGISTERS = 28;

    /// The weight of the vector loop against the old one.
    private static final int USUALLY_SAFE = 100;

    private LoopVectorizer(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return Lanes.mayBeUsed(routine) && new LoopVectorizer(routine).visitLoops();
    }

    @Override
    protected void visit(Loop loop) {
        boolean refused =
                loop.has(LoopHints.VECTORIZED)
                        || loop.hint("llvm.loop.vectorize.enable", 1) == 0
                        || loop.hint("llvm.loop.vectorize.width", 0) == 1;
        if (refused || !loop.leavesOnlyAtLatch() || !loop.isInnermost()) {
            return;
        }
        TripCount count = tripCount(loop, loop.latch);
        if (count == null
                || bits(count.induction.phi()) > xlen
                || Range.isBelow(count.constant(), Dependences.MIN_LANES - 1)) {
            return;
        }
        Candidate candidate = Candidate.of(routine, loop, dominators(), aliasing());
        int lanes = candidate == null ? 0 : chooseLanes(candidate, count);
        if (candidate != null && lanes > 0) {
            vectorize(candidate, count, lanes);
        }
    }

    /// For each unit of `vscale`; 0 if the machine's lanes are too narrow.
    private int chooseLanes(Candidate candidate, TripCount count) {
        var trial = new VectorLoop(routine, candidate, 1, body.poison(word));
        int widest = trial.widest();
        int least = VectorLoop.BLOCK_BITS / widest;
        int lanes = least * MAX_GROUP;
        long enough =
                Math.min(
                        candidate.dependences().maxLanes(),
                        count.constant() == TripCount.UNKNOWN
                                ? Long.MAX_VALUE
                                : count.constant() + 1);
        long vscale = subtarget.isa().minVlen() / VectorLoop.BLOCK_BITS;
        while (lanes > least
                && (trial.pressure(lanes) > REGISTERS || lanes / 2 * vscale >= enough)) {
            lanes /= 2;
        }
        trial.discard();
        return widest <= subtarget.isa().elen() && vscale > 0 ? lanes : 0;
    }

    private void vectorize(Candidate candidate, TripCount count, int lanes) {
        Loop loop = candidate.loop();
        int jump = body.last(loop.preheader);
        int laps = builder.before(jump).resize(count.expand(builder), word, false);
        var vectors = new VectorLoop(routine, candidate, lanes, laps);
        int exit = body.splitEdge(loop.latch, 1 - count.stayIndex);
        body.setOp(body.last(vectors.done), Op.JUMP);
        body.addEdge(vectors.done, exit);
        for (Map.Entry<Integer, Integer> result : vectors.results.entrySet()) {
            int phi = builder.phi(exit, type(result.getKey()));
            loop.moveOutsideUses(result.getKey(), phi);
            body.setOperands(phi, result.getKey(), result.getValue());
        }
        int safe = safety(candidate, count, laps, lanes);
        body.addEdge(loop.preheader, vectors.entry);
        body.setOp(jump, Op.BRANCH);
        body.setOperands(jump, safe);
        body.swapSuccessors(loop.preheader);
        body.setBranchWeights(loop.preheader, USUALLY_SAFE, 1);
        LoopHints.markVectorized(body, body.last(loop.latch));
        reshaped(loop);
    }

    /// Adds the test that chooses the vector loop over the old one.
    private int safety(Candidate candidate, TripCount count, int laps, int lanes) {
        int end = body.last(candidate.loop().preheader);
        builder.before(end);
        int safe = body.bool(true);
        if (candidate.dependences().needsTests()) {
            int most = builder.immediate(Op.MUL, builder.emit(Op.VSCALE, word), lanes);
            safe = candidate.dependences().test(end, laps, most);
        }
        // The number of trips must fit a register. 2^64 of them would never end anyway.
        boolean mayOverflow =
                !subtarget.is64() && bits(count.induction.phi()) == xlen && !count.isGuarded();
        return mayOverflow ? builder.and(builder.compareTo(Predicate.NE, laps, -1), safe) : safe;
    }
}

package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.loop.Evolution;
import dev.rivet.compiler.optimize.loop.Loop;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A loop that can be vectorised, and what was found out about it.
///
/// @param counters the phis that have a stride
/// @param accesses the loads and stores, in the order of the code
record Candidate(
        Loop loop,
        Dominators dominators,
        Evolution evolution,
        List<Integer> counters,
        List<Reduction> reductions,
        IntList accesses,
        Dependences dependences) {
    private static final int MAX_INSTRUCTIONS = 256;

    static @Nullable Candidate of(
            Routine routine, Loop loop, Dominators dominators, Aliasing aliasing) {
        Body body = routine.body();
        var evolution = new Evolution(routine, loop);
        var candidate =
                new Candidate(
                        loop,
                        dominators,
                        evolution,
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new IntList(),
                        new Dependences(routine, evolution, aliasing));
        int[] instructions = loop.instructions();
        for (int value : instructions) {
            if (instructions.length > MAX_INSTRUCTIONS
                    || !candidate.admit(body, routine.subtarget(), value)) {
                return null;
            }
        }
        boolean useful = !candidate.accesses.isEmpty() || !candidate.reductions.isEmpty();
        return useful && candidate.dependences.allow(candidate.accesses) ? candidate : null;
    }

    private boolean admit(Body body, Subtarget subtarget, int value) {
        return switch (body.op(value)) {
            case JUMP, BRANCH -> true;
            case LOAD, STORE -> {
                accesses.add(value);
                yield Lanes.accesses(subtarget, body, value);
            }
            case GETELEMENTPTR ->
                    body.type(value) == Type.PTR
                            && body.operandCount(value) == 2
                            && body.type(body.operand(value, 1)) == body.layout().intPointer()
                            && !body.accessType(value).hasScalableSize();
            case PHI ->
                    Lanes.holds(subtarget, body.type(value))
                            && (body.block(value) != loop.header || admitCarried(body, value));
            default -> Lanes.computes(subtarget, body, value);
        };
    }

    private boolean admitCarried(Body body, int phi) {
        if (evolution.strideOf(phi) != null) {
            counters.add(phi);
            return true;
        }
        Reduction reduction = Reduction.of(body, loop, phi);
        return reduction != null && reductions.add(reduction);
    }
}

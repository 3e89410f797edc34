package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Effects;

/// Loop-invariant code motion. What is the same on every trip moves to the preheader, and then
/// [PlacePromoter] has its turn.
public final class InvariantMover extends LoopPass {
    /// A loop with more accesses than this moves no load but of a constant.
    private static final int MAX_ACCESSES = 400;

    private InvariantMover(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return new InvariantMover(routine).visitLoops();
    }

    @Override
    protected void startRound() {
        frequencies();
    }

    @Override
    protected void visit(Loop loop) {
        int[] instructions = loop.instructions();
        var survey = new LoopSurvey(routine, loop, instructions, dominators(), aliasing());
        // What follows an inner loop may come before part of that in the order.
        boolean unordered = survey.firstStop != NONE && !loop.isInnermost();
        boolean stopped = false;
        for (int value : instructions) {
            int block = body.block(value);
            stopped |= value == survey.firstStop || (unordered && block != loop.header);
            if (loop.owns(block)
                    && hasInvariantOperands(loop, value)
                    && mayMove(survey, value, stopped)) {
                if (is(value, Op.LOAD) && (stopped || !survey.alwaysRuns(block))) {
                    body.setMetadata(value, Pointers.typeOnly(body, value));
                }
                hoist(value, body.last(loop.preheader));
                changed = true;
            }
        }
        if (survey.writers.size() + survey.readers.size() <= MAX_ACCESSES
                && !subtarget.minSize()
                && new PlacePromoter(routine, survey, aliasing(), frequencies()).run()) {
            reshaped(loop);
        }
    }

    private boolean hasInvariantOperands(Loop loop, int value) {
        for (int i = body.operandCount(value) - 1; i >= 0; i--) {
            if (!loop.isInvariant(body.operand(value, i))) {
                return false;
            }
        }
        return !body.isPhi(value);
    }

    /// @param stopped whether something before `value` may not return
    private boolean mayMove(LoopSurvey survey, int value, boolean stopped) {
        int block = body.block(value);
        if (frequencies().of(block) < frequencies().of(survey.loop.preheader)) {
            return false;
        } else if (body.isPure(value)) {
            return isSpeculable(value) || (!stopped && survey.alwaysRuns(block));
        } else if (isPlain(value, Op.LOAD)) {
            boolean safe =
                    Pointers.isLoadable(body, left(value), value)
                            || (!stopped && survey.alwaysRuns(block));
            return safe && !isWritten(survey, aliasing().of(value));
        } else if (is(value, Op.CALL) && !stopped && survey.alwaysRuns(block)) {
            Effects effects = aliasing().effects(value);
            return !effects.may(Effects.WRITES)
                    && (!effects.may(Effects.READS) || survey.writers.size() == 1)
                    && !body.signature(value).result().has(Attribute.NOALIAS);
        }
        return false;
    }

    private boolean isWritten(LoopSurvey survey, Access access) {
        if (aliasing().isConstant(access) || survey.writers.size() > MAX_ACCESSES) {
            return !aliasing().isConstant(access);
        }
        for (int i = 0; i < survey.writers.size(); i++) {
            if (aliasing().mayWrite(survey.writers.get(i), access)) {
                return true;
            }
        }
        return false;
    }
}

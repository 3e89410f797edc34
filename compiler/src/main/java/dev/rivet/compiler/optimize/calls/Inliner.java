package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Costs;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.edit.Shape;
import dev.rivet.compiler.ssa.Frequencies;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Decides which calls to replace by their callee's code.
///
/// A call is inlined if the code that would be left of the callee, given its constant arguments, is
/// below a limit. The limit is higher in a loop and for `inlinehint`, and no more than the call's
/// own size where the call is cold or size counts.
public final class Inliner extends Editor {
    private static final int LIMIT = 30;
    private static final int LIMIT_AT_O1 = 15;
    private static final int LIMIT_FOR_SIZE = 6;
    private static final double HINT_FACTOR = 1.5;
    private static final double LOOP_FACTOR = 4;
    private static final float IN_LOOP = 2;
    private static final float COLD = 1f / 256;

    /// The only call of a local function is inlined up to this size, since the original then goes.
    private static final int LIMIT_FOR_ONLY_CALL = 3000;

    /// Past this size, a function takes in only what makes it no larger.
    private static final int MAX_CALLER_SIZE = 12000;

    /// The higher limit in loops holds until the calls that needed it have added this much.
    private static final int MAX_LOOP_GROWTH = 400;

    /// A recursive function takes in no larger frame than this, as each level would hold it.
    private static final int MAX_RECURSIVE_FRAME = 256;

    private @Nullable Frequencies frequencies;
    private int size;
    private int loopGrowth;

    /// The one that the function will have, with the callees that were chosen so far.
    private @Nullable Constant personality;

    private Inliner(Routine routine) {
        super(routine);
        personality = body.function().personality();
    }

    public static boolean run(Routine routine) {
        var pass = new Inliner(routine);
        pass.inlineCalls();
        return pass.changed;
    }

    private void inlineCalls() {
        var calls = new IntList();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                size += Costs.of(body, value);
                if ((is(value, Op.CALL) || is(value, Op.INVOKE)) && body.callee(value) != null) {
                    calls.add(value);
                }
            }
        }
        var chosen = new IntList();
        var callees = new ArrayList<Callee>();
        for (int call : calls.toArray()) {
            Callee callee = calleeOf(call);
            if (callee != null && isPossible(call, callee) && isWanted(call, callee)) {
                chosen.add(call);
                callees.add(callee);
                personality = callee.catches() ? callee.body.function().personality() : personality;
            }
        }
        // From the end, so that splitting a block moves only what lies before the next call.
        while (!chosen.isEmpty()) {
            Cancellation.check();
            new Splice(routine, chosen.removeLast(), callees.removeLast()).run();
            changed = true;
        }
        if (changed) {
            routine.removeUnreachable();
        }
    }

    private @Nullable Callee calleeOf(int call) {
        Function function = Objects.requireNonNull(body.callee(call));
        boolean forced = body.callHas(call, Attribute.ALWAYSINLINE);
        boolean refused =
                body.signature(call).function().has(Attribute.NOINLINE)
                        || function.attributes().has(Attribute.NAKED)
                        || (!forced
                                && (function.attributes().has(Attribute.NOINLINE)
                                        || !routine.isOptimized()));
        return refused || function == body.function() || body.has(call, Flags.MUST_TAIL)
                ? null
                : routine.neighbours().callee(function);
    }

    private boolean isPossible(int call, Callee callee) {
        Function function = callee.body.function();
        return callee.isMovable()
                && function.signature().type().equals(body.signature(call).type())
                && function.signature().convention().equals(body.signature(call).convention())
                && (!callee.catches()
                        || personality == null
                        || isSameSymbol(personality, function.personality()))
                && (subtarget.isa() == callee.subtarget.isa()
                        || subtarget
                                .isa()
                                .extensions()
                                .containsAll(callee.subtarget.isa().extensions()))
                && !adds(function, Attribute.NULL_POINTER_IS_VALID)
                && function.attributes().has(Attribute.STRICTFP)
                        == body.function().attributes().has(Attribute.STRICTFP);
    }

    private static boolean isSameSymbol(Constant first, @Nullable Constant second) {
        return first instanceof Constant.Address a
                && second instanceof Constant.Address b
                && a.global() == b.global();
    }

    /// Whether `callee` has an attribute that its code would lose here.
    private boolean adds(Function callee, Attribute attribute) {
        return callee.attributes().has(attribute) && !body.function().attributes().has(attribute);
    }

    private boolean isWanted(int call, Callee callee) {
        if (body.callHas(call, Attribute.ALWAYSINLINE)) {
            return true;
        } else if (!isHarmless(callee)) {
            return false;
        }
        int saved = Costs.of(body, call);
        int growth = callee.size() - saved;
        if (growth > 0 && size < MAX_CALLER_SIZE) {
            int limit = limit(call, callee);
            if (growth > limit) {
                growth = new Estimate(routine, call, callee).size(limit + saved) - saved;
            }
            if (growth > limit) {
                return false;
            }
            size += growth;
            loopGrowth += growth > LIMIT && limit != LIMIT_FOR_ONLY_CALL ? growth : 0;
            return true;
        }
        return growth <= 0;
    }

    private boolean isHarmless(Callee callee) {
        Function function = callee.body.function();
        return !callee.needsFrame()
                && callee.subtarget.optimizes()
                && !(callee.frameBytes() > MAX_RECURSIVE_FRAME && routine.neighbours().mayRecurse())
                && !adds(function, Attribute.SSP)
                && !adds(function, Attribute.SSPSTRONG)
                && !adds(function, Attribute.SSPREQ)
                && (function.attributes().string("no-builtins") == null
                        || body.function().attributes().string("no-builtins") != null)
                && function.attributes().string("interrupt") == null;
    }

    private int limit(int call, Callee callee) {
        boolean cold =
                body.callHas(call, Attribute.COLD)
                        || body.function().attributes().has(Attribute.COLD);
        if (callee.soleCaller == body.function()
                && (subtarget.optSize() || !(cold || frequency(call) < COLD))) {
            return LIMIT_FOR_ONLY_CALL;
        } else if (subtarget.minSize() || cold || frequency(call) < COLD) {
            return 0;
        } else if (subtarget.optSize()) {
            return LIMIT_FOR_SIZE;
        }
        double limit = subtarget.level() == OptLevel.O1 ? LIMIT_AT_O1 : LIMIT;
        limit *=
                body.callHas(call, Attribute.INLINEHINT) || subtarget.level() == OptLevel.O3
                        ? HINT_FACTOR
                        : 1;
        return (int)
                (frequency(call) >= IN_LOOP && loopGrowth < MAX_LOOP_GROWTH
                        ? limit * LOOP_FACTOR
                        : limit);
    }

    private float frequency(int call) {
        if (frequencies == null) {
            Shape shape = routine.shape();
            frequencies = new Frequencies(body, shape.dominators(), shape.loops());
        }
        return frequencies.of(body.block(call));
    }
}

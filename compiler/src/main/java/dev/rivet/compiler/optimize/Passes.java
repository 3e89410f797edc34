package dev.rivet.compiler.optimize;

import dev.rivet.compiler.optimize.calls.EffectInference;
import dev.rivet.compiler.optimize.calls.Inliner;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.loop.Counters;
import dev.rivet.compiler.optimize.loop.Idioms;
import dev.rivet.compiler.optimize.loop.InvariantMover;
import dev.rivet.compiler.optimize.loop.Rotator;
import dev.rivet.compiler.optimize.loop.Unroller;
import dev.rivet.compiler.optimize.loop.Unswitcher;
import dev.rivet.compiler.optimize.memory.CopyEliminator;
import dev.rivet.compiler.optimize.memory.DeadStores;
import dev.rivet.compiler.optimize.memory.LoadEliminator;
import dev.rivet.compiler.optimize.memory.LocalPromoter;
import dev.rivet.compiler.optimize.module.Arguments;
import dev.rivet.compiler.optimize.module.DeadGlobals;
import dev.rivet.compiler.optimize.module.GlobalVariables;
import dev.rivet.compiler.optimize.module.Program;
import dev.rivet.compiler.optimize.scalar.ConstantPropagator;
import dev.rivet.compiler.optimize.scalar.Correlator;
import dev.rivet.compiler.optimize.scalar.FlowSimplifier;
import dev.rivet.compiler.optimize.scalar.Hints;
import dev.rivet.compiler.optimize.scalar.JumpThreader;
import dev.rivet.compiler.optimize.scalar.SelectFormer;
import dev.rivet.compiler.optimize.scalar.Simplifier;
import dev.rivet.compiler.optimize.scalar.SwitchTables;
import dev.rivet.compiler.optimize.scalar.TailCalls;
import dev.rivet.compiler.optimize.scalar.TailRecursion;
import dev.rivet.compiler.optimize.vector.LoopVectorizer;
import dev.rivet.compiler.optimize.vector.StraightLineVectorizer;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/// The optimiser's passes, and the order in which each level runs them.
public final class Passes {
    sealed interface Pass {
        String name();
    }

    /// What a function must have for a pass to find any work in it.
    private enum Need {
        NOTHING,
        BRANCHES,
        LOOPS
    }

    /// A pass that returns whether it changed the function. There is one object for each.
    static final class OnFunction implements Pass {
        private final String name;
        private final Need need;
        private final Predicate<Routine> action;

        private OnFunction(String name, Need need, Predicate<Routine> action) {
            this.name = name;
            this.need = need;
            this.action = action;
        }

        @Override
        public String name() {
            return name;
        }

        boolean run(Routine routine) {
            Body body = routine.body();
            boolean branches = body.entry() != body.lastBlock();
            return (need == Need.NOTHING
                            || (branches
                                    && (need == Need.BRANCHES
                                            || !routine.shape().headers().isEmpty())))
                    && action.test(routine);
        }
    }

    record OnModule(String name, Consumer<Program> action) implements Pass {}

    static final OnFunction SIMPLIFY = new OnFunction("simplify", Need.NOTHING, Simplifier::run);
    static final OnFunction INLINE = new OnFunction("inline", Need.NOTHING, Inliner::run);
    static final OnFunction INFER =
            new OnFunction("infer-attributes", Need.NOTHING, EffectInference::run);

    // spotless:off
    private static final List<Pass> ALL = List.of(
        new OnFunction("hints", Need.NOTHING, Hints::absorb),
        new OnFunction("sroa", Need.NOTHING, LocalPromoter::run),
        SIMPLIFY,
        new OnFunction("simplify-cfg", Need.NOTHING, FlowSimplifier::run),
        new OnFunction("propagate", Need.BRANCHES, ConstantPropagator::run),
        new OnFunction("correlate", Need.NOTHING, Correlator::run),
        new OnFunction("thread-jumps", Need.BRANCHES, JumpThreader::run),
        new OnFunction("form-selects", Need.BRANCHES, SelectFormer::run),
        new OnFunction("loads", Need.NOTHING, LoadEliminator::run),
        new OnFunction("copies", Need.NOTHING, CopyEliminator::run),
        new OnFunction("dead-stores", Need.NOTHING, DeadStores::run),
        new OnFunction("tail-recursion", Need.NOTHING, TailRecursion::run),
        new OnFunction("tail-calls", Need.NOTHING, TailCalls::run),
        new OnFunction("settle-hints", Need.NOTHING, Hints::settle),
        new OnFunction("rotate", Need.LOOPS, Rotator::run),
        new OnFunction("licm", Need.LOOPS, InvariantMover::run),
        new OnFunction("unswitch", Need.LOOPS, Unswitcher::run),
        new OnFunction("induction", Need.LOOPS, Counters::run),
        new OnFunction("idioms", Need.LOOPS, Idioms::run),
        new OnFunction("unroll-fully", Need.LOOPS, Unroller::runFully),
        new OnFunction("unroll", Need.LOOPS, Unroller::run),
        new OnFunction("switch-tables", Need.BRANCHES, SwitchTables::run),
        new OnFunction("vectorize", Need.LOOPS, LoopVectorizer::run),
        new OnFunction("slp", Need.NOTHING, StraightLineVectorizer::run),
        new OnFunction("late-loads", Need.NOTHING, LoadEliminator::runLate),
        INLINE,
        INFER,
        new OnModule("dead-globals", DeadGlobals::run),
        new OnModule("constant-globals", GlobalVariables::run),
        new OnModule("arguments", Arguments::run),
        new OnModule("drop-available", DeadGlobals::runLast));

    /// A pass after a colon runs only at the levels before it.
    private static final String ORDER = """
        hints sroa simplify simplify-cfg
        dead-globals constant-globals arguments
        inline simplify-cfg sroa copies loads simplify simplify-cfg
        inline simplify-cfg sroa propagate correlate simplify-cfg thread-jumps
        tail-recursion form-selects simplify
        rotate simplify simplify-cfg licm 3:unswitch simplify-cfg
        idioms induction 23:unroll-fully simplify-cfg simplify 23:unroll-fully simplify-cfg simplify sroa
        loads correlate simplify-cfg thread-jumps
        copies dead-stores simplify infer-attributes
        drop-available constant-globals arguments
        settle-hints switch-tables simplify simplify-cfg licm 23:vectorize simplify-cfg
        23:unroll simplify-cfg 3:simplify late-loads 3:slp simplify tail-calls
        dead-globals
        """;
    // spotless:on

    private Passes() {}

    /// The names of the passes that `level` runs, in order.
    public static List<String> of(OptLevel level) {
        if (level == OptLevel.O0) {
            return List.of(INLINE.name());
        }
        var names = new ArrayList<String>();
        for (String word : ORDER.strip().replace('\n', ' ').split(" ", -1)) {
            int colon = word.indexOf(':');
            if (colon < 0 || word.lastIndexOf(level.toString().charAt(2), colon) >= 0) {
                names.add(word.substring(colon + 1));
            }
        }
        return names;
    }

    /// The name of every pass.
    public static List<String> names() {
        var names = new ArrayList<String>();
        for (Pass pass : ALL) {
            names.add(pass.name());
        }
        return names;
    }

    /// @throws RivetException if there is no pass called `name`
    public static String check(String name) {
        return named(name).name();
    }

    static Pass named(String name) {
        for (Pass pass : ALL) {
            if (pass.name().equals(name)) {
                return pass;
            }
        }
        throw new RivetException(
                Location.NONE,
                "the optimiser has no pass '" + name + "'",
                "the passes are: " + String.join(", ", names()));
    }
}

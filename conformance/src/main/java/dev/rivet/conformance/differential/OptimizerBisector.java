package dev.rivet.conformance.differential;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.optimize.Optimizer;
import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.conformance.differential.PassWatcher.Step;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.Body;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpretation;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/// The [Bisector]'s first question: is the optimiser at fault?
///
/// It finds the first step, one pass on one function, with which the program goes wrong. If the IR
/// after that step still interprets rightly, the step has only uncovered a fault further on, and
/// the search goes on there with that IR.
final class OptimizerBisector {
    private static final Set<String> PASSES = Set.copyOf(Passes.names());

    private final Trial trial;
    private final SourceFile source;
    private final Outcome fault;
    private final Interpretation expected;

    /// The verifiers take most of a build's time, so they stay on only if one of them has failed.
    private boolean verifies = true;

    /// Lets only the first steps of the optimiser run, and lists them.
    private final class Limit implements PassOptions.Gate {
        final List<Step> steps = new ArrayList<>();
        final PassOptions.Gate inner = trial.compile().passes().gate();
        final int count;
        boolean compiling;

        Limit(int count) {
            this.count = count;
        }

        @Override
        public boolean allows(String pass, String function) {
            return inner.allows(pass, function) && (!PASSES.contains(pass) || steps.size() < count);
        }

        @Override
        public void starts(String pass, String function) {
            compiling = !PASSES.contains(pass);
            if (!compiling) {
                steps.add(new Step(pass, function));
            }
            inner.starts(pass, function);
        }

        @Override
        public void ran(String pass, Body body) {
            inner.ran(pass, body);
        }

        @Override
        public void ran(String pass, MachineFunction function) {
            inner.ran(pass, function);
        }

        CompileOptions options() {
            PassOptions passes = trial.compile().passes().withGate(this).withVerify(verifies);
            return trial.compile().toBuilder().threads(1).passes(passes).build();
        }

        Outcome outcome() {
            return trial.withCompile(options()).compare(Compiler.read(source, options()), expected);
        }
    }

    OptimizerBisector(Trial trial, SourceFile source, Outcome fault) {
        this.trial = trial;
        this.source = source;
        this.fault = fault;
        this.expected = Objects.requireNonNull(fault.expected());
    }

    Blame blame() {
        Trial backEnd = trial.withCompile(trial.compile().toBuilder().optimizer(false).build());
        var all = new Limit(Integer.MAX_VALUE);
        Outcome whole = trial.compile().optimizer() ? all.outcome() : fault;
        verifies = whole.kind() != Outcome.Kind.DIFFERS;
        if (all.steps.isEmpty() || !isRight(0)) {
            return Bisector.blameBackEnd(backEnd, source, fault);
        } else if (whole.kind() == Outcome.Kind.CRASHES && !all.compiling) {
            return blame(
                    all.steps.getLast(),
                    whole.detail().lines().findFirst().orElse(whole.symptom()));
        }
        int count = Bisector.firstWrong(all.steps.size(), this::isRight);
        CompileOptions options = new Limit(count).options();
        IrModule optimised = Optimizer.optimize(Compiler.read(source, options), options);
        SourceFile text = SourceFile.of(source.name(), IrPrinter.print(optimised));
        Outcome after = backEnd.run(text);
        Interpretation meaning = after.expected();
        if (after.isFault()
                && meaning != null
                && Reference.matches(meaning, expected.status(), expected.output())) {
            return Bisector.blameBackEnd(backEnd, text, after);
        }
        return blame(all.steps.get(count - 1), "the result is right until it is turned on");
    }

    /// For a fault that needs link-time optimisation. There is no one module to interpret then, so
    /// the step that is named may only have uncovered a fault in the compiler.
    Blame blameAcrossModules() {
        var all = new Limit(Integer.MAX_VALUE);
        Outcome whole = all.outcome();
        verifies = whole.kind() != Outcome.Kind.DIFFERS;
        if (all.steps.isEmpty() || !isRight(0)) {
            return new Blame(
                    Blame.Stage.LINK,
                    "",
                    "",
                    "the result is right without --lto, and no pass matters");
        }
        return blame(
                all.steps.get(Bisector.firstWrong(all.steps.size(), this::isRight) - 1),
                "with --lto, the result is right until it is turned on");
    }

    private boolean isRight(int steps) {
        return new Limit(steps).outcome().kind() == Outcome.Kind.AGREES;
    }

    private static Blame blame(Step step, String evidence) {
        return new Blame(Blame.Stage.PASS, step.pass(), step.function(), evidence);
    }
}

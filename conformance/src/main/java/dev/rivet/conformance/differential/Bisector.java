package dev.rivet.conformance.differential;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.Pass;
import dev.rivet.compiler.Pipeline;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.conformance.differential.Blame.Stage;
import dev.rivet.conformance.differential.PassWatcher.Step;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.driver.lto.Lto;
import dev.rivet.ir.Body;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpretation;
import dev.rivet.ir.interpreter.Interpreter;
import dev.rivet.ir.interpreter.Program;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.Relaxation;
import dev.rivet.simulator.EngineKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// Finds the step of the toolchain that first makes a program's result wrong.
///
/// Turning a pass off shows only that the fault needs it, and required passes cannot be turned off.
/// So direct evidence comes first: a verifier that fails after a pass, or IR that no longer
/// interprets to the right result. Only then are the linker's relaxations and the optional passes
/// on machine code turned off and on.
public final class Bisector {
    /// Legalised code takes many steps for one of the source's.
    private static final long LOWERED_STEPS_PER_STEP = 2000;

    private static final String LEGALIZE = "legalize";

    private final Trial trial;
    private final IrModule module;
    private final Program program;
    private final Interpretation expected;
    private final Map<IrModule, Map<String, Body>> loweredLibrary = new HashMap<>();

    private Bisector(Trial trial, SourceFile source, Interpretation expected) {
        this.trial = trial;
        this.module = Compiler.read(source, trial.compile());
        this.program = trial.program(module);
        this.expected = expected;
    }

    /// @param fault what `trial` showed for `source`
    public static Blame blame(Trial trial, SourceFile source, Outcome fault) {
        Trial separate = trial.withoutLto();
        Outcome simpler = trial.setup().build().lto() == Lto.NONE ? fault : separate.run(source);
        return simpler.isFault()
                ? new OptimizerBisector(separate, source, simpler).blame()
                : new OptimizerBisector(trial, source, fault).blameAcrossModules();
    }

    /// The same, for a trial that leaves out the optimiser.
    static Blame blameBackEnd(Trial trial, SourceFile source, Outcome fault) {
        var bisector = new Bisector(trial, source, Objects.requireNonNull(fault.expected()));
        return bisector.inCompiler()
                .or(
                        () ->
                                Optional.of(new Blame(Stage.LINK, "", "", fault.symptom()))
                                        .filter(_ -> fault.kind() != Outcome.Kind.DIFFERS))
                .or(bisector::inSimulator)
                .or(bisector::inLinker)
                .orElseGet(bisector::inMachinePasses);
    }

    private boolean isRight(Trial changed) {
        return changed.compare(module, expected).kind() == Outcome.Kind.AGREES;
    }

    /// The least count, from 1 to `all`, that is not `right`; 0 is taken to be right, and `all`
    /// not.
    static int firstWrong(int all, IntPredicate right) {
        int good = 0;
        int bad = all;
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (right.test(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return bad;
    }

    private Optional<Blame> inCompiler() {
        var watcher = new PassWatcher(trial.compile(), _ -> true);
        try {
            Compiler.compile(module, watcher.options(true));
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            Step last = watcher.steps.isEmpty() ? new Step("emit", "") : watcher.steps.getLast();
            boolean finished =
                    last.pass().equals(lastPass(watcher))
                            && !String.valueOf(failure.getMessage()).contains(last.pass());
            String message = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
            String evidence = failure.getMessage() == null ? failure.toString() : message;
            return Optional.of(
                    new Blame(
                            Stage.PASS,
                            finished ? "emit" : last.pass(),
                            last.function(),
                            evidence));
        }
        return inSsaPasses(watcher);
    }

    /// The last pass in the pipeline that runs on any function here.
    private String lastPass(PassWatcher watcher) {
        boolean optimises = watcher.steps.stream().anyMatch(step -> !isRequired(step));
        return Pipeline.PASSES.stream()
                .filter(pass -> optimises || pass.required())
                .toList()
                .getLast()
                .name();
    }

    private static boolean isRequired(Step step) {
        return Pipeline.PASSES.get(Pipeline.indexOf(step.pass())).required();
    }

    private Optional<Blame> inSsaPasses(PassWatcher watcher) {
        Map<String, Body> before = Map.of();
        for (Pass pass : Pipeline.PASSES) {
            Map<String, Body> changed = watcher.bodies.getOrDefault(pass.name(), Map.of());
            if (changed.values().stream().anyMatch(Bisector::hasVectorInstructions)) {
                break;
            }
            var after = new HashMap<>(before);
            after.putAll(changed);
            if (!changed.isEmpty() && interpretsWrongly(after)) {
                String evidence = "its result is the first IR that means something else";
                return Optional.of(
                        new Blame(Stage.PASS, pass.name(), culprit(before, changed), evidence));
            }
            before = after;
        }
        return Optional.empty();
    }

    /// The interpreter does not know the machine's vector instructions.
    private static boolean hasVectorInstructions(Body body) {
        return IntStream.range(0, body.valueCount()).anyMatch(value -> body.op(value).isVector());
    }

    /// The function that goes wrong when the pass is applied to it alone.
    private String culprit(Map<String, Body> before, Map<String, Body> changed) {
        List<String> names = changed.keySet().stream().sorted().toList();
        IntPredicate right =
                count -> {
                    var mixed = new HashMap<>(before);
                    names.subList(0, count).forEach(name -> mixed.put(name, changed.get(name)));
                    return !interpretsWrongly(mixed);
                };
        String name = names.get(firstWrong(names.size(), right) - 1);
        var alone = new HashMap<>(before);
        alone.put(name, changed.get(name));
        return interpretsWrongly(alone) ? name : "";
    }

    private boolean interpretsWrongly(Map<String, Body> bodies) {
        boolean lowered = bodies.values().stream().anyMatch(Body::isLowered);
        long steps = (expected.steps() + 1000) * LOWERED_STEPS_PER_STEP;
        Interpreter.Options options =
                trial.withMaxSteps(Math.min(steps, trial.maxSteps()))
                        .interpreterOptions(module)
                        .withBodies(body -> versionOf(body, bodies, lowered));
        Interpretation result = Interpreter.run(program, options);
        boolean endless = result.steps() == steps;
        return endless
                || (result.ending() != Interpretation.Ending.UNKNOWN
                        && !Reference.matches(result, expected.status(), expected.output()));
    }

    /// Legalised code passes its arguments differently, so it needs a legalised library.
    private Body versionOf(Body body, Map<String, Body> bodies, boolean lowered) {
        IrModule owner = program.moduleOf(body.function());
        Map<String, Body> versions =
                owner == module
                        ? bodies
                        : lowered
                                ? loweredLibrary.computeIfAbsent(owner, this::legalise)
                                : Map.of();
        return versions.getOrDefault(body.function().name(), body);
    }

    private Map<String, Body> legalise(IrModule library) {
        TargetChoice target = TargetChoice.of(new ModuleTarget(module, trial.compile()).target());
        var watcher = new PassWatcher(CompileOptions.builder().target(target).build(), _ -> false);
        Compiler.compile(library, watcher.options(false));
        return watcher.bodies.getOrDefault(LEGALIZE, Map.of());
    }

    private Optional<Blame> inSimulator() {
        Setup setup = trial.setup();
        boolean interprets = setup.run().engine() == EngineKind.INTERPRETER;
        EngineKind other = interprets ? EngineKind.TRANSLATOR : EngineKind.INTERPRETER;
        return isRight(
                        trial.withSetup(
                                new Setup(
                                        setup.build(),
                                        setup.run().toBuilder().engine(other).build())))
                ? Optional.of(
                        new Blame(
                                Stage.ENGINE,
                                interprets ? "interpreter" : "translator",
                                "",
                                "the other engine runs the same executable rightly"))
                : Optional.empty();
    }

    private Trial linking(LinkOptions link) {
        return trial.withSetup(
                new Setup(trial.setup().build().withLink(link), trial.setup().run()));
    }

    private Optional<Blame> inLinker() {
        LinkOptions link = trial.setup().build().link();
        List<Relaxation> kinds = link.get(LinkOptions.RELAXATIONS).stream().sorted().toList();
        if (kinds.isEmpty() || !isRight(linking(link.withoutRelaxation()))) {
            return Optional.empty();
        }
        int count =
                firstWrong(
                        kinds.size(),
                        some ->
                                isRight(
                                        linking(
                                                link.with(
                                                        LinkOptions.RELAXATIONS,
                                                        Set.copyOf(kinds.subList(0, some))))));
        String site = site(link.with(LinkOptions.RELAXATIONS, Set.copyOf(kinds.subList(0, count))));
        return Optional.of(
                new Blame(
                        Stage.RELAXATION,
                        kinds.get(count - 1).spelling(),
                        site,
                        "the result is right without it"));
    }

    private String site(LinkOptions link) {
        var seen = new LinkedHashSet<String>();
        Predicate<String> none =
                site -> {
                    seen.add(site);
                    return false;
                };
        if (!isRight(linking(link.with(LinkOptions.RELAXED_SITES, Optional.of(none))))
                || seen.isEmpty()) {
            return "";
        }
        List<String> sites = List.copyOf(seen);
        IntPredicate right =
                some ->
                        isRight(
                                linking(
                                        link.with(
                                                LinkOptions.RELAXED_SITES,
                                                Optional.of(
                                                        Set.copyOf(sites.subList(0, some))
                                                                ::contains))));
        return sites.get(firstWrong(sites.size(), right) - 1);
    }

    private Blame inMachinePasses() {
        var watcher = new PassWatcher(trial.compile(), _ -> true);
        Compiler.compile(module, watcher.options(false));
        int select = Pipeline.indexOf(Pipeline.SELECT);
        var optional = new ArrayList<>(watcher.steps);
        optional.removeIf(step -> isRequired(step) || Pipeline.indexOf(step.pass()) < select);
        optional.sort(Comparator.comparingInt(step -> Pipeline.indexOf(step.pass())));
        IntPredicate right =
                count -> {
                    Set<Step> held = Set.copyOf(optional.subList(count, optional.size()));
                    return isRight(
                            trial.withCompile(
                                    new PassWatcher(trial.compile(), step -> !held.contains(step))
                                            .options(false)));
                };
        if (optional.isEmpty() || !right.test(0)) {
            return new Blame(
                    Stage.PASS,
                    Pipeline.SELECT,
                    "",
                    "the IR before it is right, and no optional pass after it matters; but the fault"
                            + " may also be in a later required pass that no verifier catches, or in the assembler");
        }
        Step step = optional.get(firstWrong(optional.size(), right) - 1);
        return new Blame(
                Stage.PASS,
                step.pass(),
                step.function(),
                "the result is right until it is turned on");
    }
}

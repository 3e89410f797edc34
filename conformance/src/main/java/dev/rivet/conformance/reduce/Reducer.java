package dev.rivet.conformance.reduce;

import dev.rivet.conformance.differential.Outcome;
import dev.rivet.conformance.differential.Trial;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpreter;
import dev.rivet.ir.text.IrReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/// Delta debugging on IR. Each [Edit] is tried on all its places at once, then on halves, quarters
/// and so on. A candidate is kept if it is valid, smaller and still interesting, so the process
/// ends; it stops when a whole round keeps nothing.
///
/// Each candidate costs time in proportion to the module. So at first the places are cut into a few
/// pieces only, and into more only once that has stopped paying.
public final class Reducer {
    /// An edit can make a loop endless, so a candidate may run only a little longer than the
    /// original.
    private static final int STEP_ALLOWANCE = 4;

    private static final int SPARE_STEPS = 10_000;

    /// How many pieces a round may try at first, and by what that grows.
    private static final int PIECES = 8;

    /// Is told how far the work has come, after each trial.
    public interface Listener {
        Listener SILENT = (_, _) -> {};

        /// @param lines of the smallest program so far
        void tried(int trials, long lines);
    }

    private final String name;
    private final Listener listener;
    private final DataLayout layout;
    private final Predicate<SourceFile> interesting;
    private final Function<IrModule, Map<Draft.Site, Constant>> observer;
    private final Set<String> rejected = new HashSet<>();
    private String best;
    private long bestLines;
    private int trials;
    private Map<Draft.Site, Constant> observed;

    /// Whether candidates are tidied, which they cannot be if the fault needs dead code.
    private boolean tidies;

    private Reducer(
            SourceFile source,
            DataLayout layout,
            Predicate<SourceFile> interesting,
            Function<IrModule, Map<Draft.Site, Constant>> observer,
            Listener listener) {
        this.name = source.name();
        this.listener = listener;
        this.layout = layout;
        this.interesting = interesting;
        this.observer = observer;
        best = source.text();
        bestLines = best.lines().count();
        observed = observer.apply(IrReader.read(source, layout));
    }

    /// Shrinks valid IR while it stays valid and `interesting`.
    ///
    /// @param layout for a module that names no target
    public static String whileTrue(
            SourceFile source,
            DataLayout layout,
            Predicate<SourceFile> interesting,
            Listener listener) {
        return new Reducer(source, layout, interesting, _ -> Map.of(), listener).run();
    }

    /// Shrinks a program while it stays well defined, and `trial` shows the same `fault`.
    public static String whileFailing(
            Trial trial, SourceFile source, Outcome fault, Listener listener) {
        Trial bounded =
                trial.withMaxSteps(
                        STEP_ALLOWANCE * Objects.requireNonNull(fault.expected()).steps()
                                + SPARE_STEPS);
        DataLayout layout = trial.compile().target().layout();
        return new Reducer(
                        source,
                        layout,
                        candidate -> bounded.run(candidate).isLike(fault),
                        module -> observe(bounded, module),
                        listener)
                .run();
    }

    private static Map<Draft.Site, Constant> observe(Trial trial, IrModule module) {
        var values = new HashMap<Draft.Site, Constant>();
        Interpreter.run(
                trial.program(module),
                trial.interpreterOptions(module)
                        .withObserver(
                                (body, value, constant) -> {
                                    if (module.global(body.function().name()) == body.function()) {
                                        values.put(
                                                new Draft.Site(body.function().name(), value),
                                                constant);
                                    }
                                }));
        return values;
    }

    private String run() {
        var edits = new ArrayList<Edit>(List.of(CodeEdit.values()));
        edits.addFirst(ModuleEdit.HIDE);
        edits.addAll(List.of(ModuleEdit.values()));
        // Sizes compare only between texts in one style, and the user's may be the denser.
        adopt(draft().print());
        long pieces = PIECES;
        while (true) {
            String start = best;
            int before = best.length();
            boolean complete = true;
            for (Edit edit : edits) {
                tidies = true;
                String tidy = candidate(draft(), List.of());
                tidies =
                        tidy.equals(best) || keep(tidy) || isInteresting(SourceFile.of(name, tidy));
                complete &= sweep(edit, pieces);
            }
            if (complete && best.equals(start)) {
                return best;
            }
            pieces *= best.length() > before - before / PIECES && !complete ? PIECES : 1;
        }
    }

    private Draft draft() {
        return new Draft(IrReader.read(SourceFile.of(name, best), layout), observed);
    }

    /// Goes from the last place to the first, so that an edit that is kept moves few of those left.
    ///
    /// @return whether it got down to single places
    private boolean sweep(Edit edit, long pieces) {
        int count = edit.places(draft()).size();
        for (int chunk = count;
                chunk > 0;
                chunk = Math.min(chunk == 1 ? 0 : Math.ceilDiv(chunk, 2), count)) {
            if (count > chunk * pieces) {
                return false;
            }
            for (int end = count; end > 0; end = Math.min(end - chunk, count)) {
                Cancellation.check();
                Draft draft = draft();
                if (keep(
                        candidate(
                                draft,
                                edit.places(draft).subList(Math.max(0, end - chunk), end)))) {
                    count = edit.places(draft()).size();
                }
            }
        }
        return true;
    }

    private String candidate(Draft draft, List<Runnable> actions) {
        actions.forEach(Runnable::run);
        if (tidies) {
            draft.tidy();
        }
        return draft.print();
    }

    private boolean keep(String candidate) {
        long lines = candidate.lines().count() - bestLines;
        if (lines > 0
                || (lines == 0 && candidate.length() >= best.length())
                || !rejected.add(candidate)) {
            return false;
        }
        return adopt(candidate);
    }

    private boolean isInteresting(SourceFile candidate) {
        boolean verdict = interesting.test(candidate);
        listener.tried(++trials, bestLines);
        return verdict;
    }

    /// Goes on from `candidate`, if it is valid and interesting.
    private boolean adopt(String candidate) {
        SourceFile source = SourceFile.of(name, candidate);
        IrModule module;
        try {
            module = IrReader.read(source, layout);
        } catch (RivetException invalid) {
            return false;
        }
        if (!isInteresting(source)) {
            return false;
        }
        best = candidate;
        bestLines = best.lines().count();
        observed = observer.apply(module);
        rejected.clear();
        return true;
    }
}

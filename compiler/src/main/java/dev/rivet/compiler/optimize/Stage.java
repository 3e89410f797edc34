package dev.rivet.compiler.optimize;

import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Library;
import dev.rivet.compiler.optimize.edit.Neighbours;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.module.CallGraph;
import dev.rivet.compiler.optimize.module.Program;
import dev.rivet.compiler.optimize.module.References;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.analysis.Effects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Runs some passes on every function.
///
/// A function sees the result of one that is earlier in the [CallGraph]'s order, and waits for it
/// if need be; some thread has taken that one already, so there is no deadlock. Of a later one it
/// sees only how it was before the stage. So the output does not depend on timing.
final class Stage {
    /// With fewer values than this, starting a thread costs more than it saves.
    private static final int MIN_PARALLEL_VALUES = 4000;

    /// What a function shows to its callers.
    private record Face(Effects effects, @Nullable Callee callee) {}

    private final Program program;
    private final List<Passes.OnFunction> passes;
    private final Watcher watcher;
    private final References references;
    private final CallGraph graph;
    private final boolean inlines;
    private final boolean waits;
    private final List<Face> before = new ArrayList<>();
    private final List<CompletableFuture<Face>> after = new ArrayList<>();
    private final Map<Function, Effects> declared = new ConcurrentHashMap<>();
    private final Map<Function, Function> soleCallers = new HashMap<>();

    Stage(Program program, List<Passes.OnFunction> passes, Watcher watcher) {
        this.program = program;
        this.passes = passes;
        this.watcher = watcher;
        references = new References(program);
        graph = new CallGraph(program, references);
        inlines = passes.contains(Passes.INLINE);
        waits = inlines || passes.contains(Passes.INFER);
    }

    void run(int threads) {
        long values = 0;
        for (Routine routine : graph.order()) {
            Function caller = inlines ? references.soleCaller(routine.function()) : null;
            if (caller != null) {
                soleCallers.put(routine.function(), caller);
            }
        }
        for (Routine routine : graph.order()) {
            values += routine.body().valueCount();
            boolean shown = inlines && graph.isNamedEarly(routine.function());
            before.add(face(routine, shown));
            after.add(new CompletableFuture<>());
            if (shown) {
                routine.renumber();
            }
        }
        var logs = new String[before.size()];
        Parallel.forEach(
                logs.length,
                values < MIN_PARALLEL_VALUES ? 1 : threads,
                () -> rank -> logs[rank] = optimize(rank));
        for (String log : logs) {
            watcher.log(log);
        }
        program.collect();
    }

    private Face face(Routine routine, boolean withCode) {
        Function function = routine.function();
        Effects effects = Effects.of(function.signature());
        return new Face(
                program.isExact(function) ? effects.and(routine.effects()) : effects,
                withCode && program.isDefinitive(function)
                        ? new Callee(routine, soleCallers.get(function))
                        : null);
    }

    private String optimize(int rank) {
        Routine routine = graph.order().get(rank);
        Face face = before.get(rank);
        try {
            routine.setNeighbours(new View(rank));
            String log = runPasses(routine);
            face = face(routine, inlines);
            return log;
        } finally {
            after.get(rank).complete(face);
        }
    }

    /// A pass is skipped if it found nothing to do last time, and nothing has changed since.
    private String runPasses(Routine routine) {
        var log = new StringBuilder();
        var idle = new ArrayList<Passes.OnFunction>();

        boolean changed = false;
        for (Passes.OnFunction pass : passes) {
            if (idle.contains(pass) || !(routine.isOptimized() || pass == Passes.INLINE)) {
                continue;
            }
            if (watcher.run(pass, routine, program, log)) {
                idle.clear();
                changed = true;
            } else {
                idle.add(pass);
            }
        }
        if (changed && routine.isOptimized()) {
            routine.renumber();
        }
        return log.toString();
    }

    /// The program as the function of one rank may see it.
    private final class View implements Neighbours {
        private final int own;

        View(int own) {
            this.own = own;
        }

        private Face faceOf(int rank) {
            return waits && rank < own ? after.get(rank).join() : before.get(rank);
        }

        @Override
        public Effects effects(Function function) {
            int rank = graph.rank(function);
            if (rank >= 0) {
                return faceOf(rank).effects;
            }
            Effects effects =
                    declared.computeIfAbsent(function, key -> Effects.of(key.signature()));
            Effects standard = Library.effectsOf(function.name());
            return standard != Effects.ANY
                            && graph.order().get(own).mayAssumeLibrary(function.name())
                    ? effects.and(standard)
                    : effects;
        }

        @Override
        public boolean isUnexposed(Global global) {
            return program.unexposed().contains(global);
        }

        @Override
        public @Nullable Callee callee(Function function) {
            int rank = graph.rank(function);
            return rank < 0 ? null : faceOf(rank).callee;
        }

        @Override
        public boolean mayRecurse() {
            return graph.reachesCycle(graph.order().get(own).function());
        }
    }
}

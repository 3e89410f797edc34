package dev.rivet.compiler.optimize;

import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Library;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Neighbours;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.module.CallGraph;
import dev.rivet.compiler.optimize.module.Program;
import dev.rivet.compiler.optimize.module.References;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.analysis.Effects;
import dev.rivet.ir.analysis.TypeTags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /// Guarded by itself. Each is null until its function is done.
    private final List<@Nullable Face> after = new ArrayList<>();

    private final Map<Function, Effects> declared = new ConcurrentHashMap<>();
    private final TypeTags typeTags = new TypeTags();
    private final Map<Function, Function> soleCallers = new HashMap<>();

    Stage(Program program, List<Passes.OnFunction> passes, Watcher watcher) {
        this.program = program;
        this.passes = passes;
        this.watcher = watcher;
        references = program.references();
        graph = new CallGraph(program, references);
        inlines = passes.contains(Passes.INLINE);
        waits = inlines || passes.contains(Passes.INFER);
    }

    void run(int threads) {
        long values = 0;
        for (Routine routine : graph.order()) {
            if (routine.isOptimized()) {
                LoopHints.allowEndless(routine.body());
            }
            Function caller = inlines ? references.soleCaller(routine.function()) : null;
            if (caller != null) {
                soleCallers.put(routine.function(), caller);
            }
        }
        // A copy of one of these would bring a second call of what is inlined for having only one.
        Set<Function> withSoleCalls = new HashSet<>(soleCallers.values());
        for (Routine routine : graph.order()) {
            Function function = routine.function();
            values += routine.body().valueCount();
            boolean shown =
                    inlines
                            && graph.isNamedEarly(function)
                            && (!withSoleCalls.contains(function)
                                    || function.attributes().has(Attribute.ALWAYSINLINE));
            before.add(face(routine, shown));
            after.add(null);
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
            synchronized (after) {
                after.set(rank, face);
                after.notifyAll();
            }
        }
    }

    private Face awaitFace(int rank) {
        synchronized (after) {
            Face face = after.get(rank);
            for (; face == null; face = after.get(rank)) {
                try {
                    after.wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    Cancellation.check();
                }
            }
            return face;
        }
    }

    /// A pass is skipped if it found nothing to do last time, and nothing has changed since. The
    /// simplifier is also skipped if no instruction has been given an operand since it ran: it
    /// leaves nothing for itself, and gains little where code has only moved or gone.
    private String runPasses(Routine routine) {
        var log = new StringBuilder();
        var idle = new ArrayList<Passes.OnFunction>();

        long simplifiedAt = -1;
        for (Passes.OnFunction pass : passes) {
            boolean simplifies = pass == Passes.SIMPLIFY;
            if (idle.contains(pass)
                    || (simplifies && simplifiedAt == routine.body().operandsSet())
                    || !(routine.isOptimized() || pass == Passes.INLINE)) {
                continue;
            }
            if (watcher.run(pass, routine, program, log)) {
                idle.clear();
            } else {
                idle.add(pass);
            }
            simplifiedAt = simplifies ? routine.body().operandsSet() : simplifiedAt;
        }
        if (routine.isOptimized() && isSparse(routine.body())) {
            routine.renumber();
        }
        routine.forgetShape();
        return log.toString();
    }

    /// Whether most of its numbers are those of removed values, for which every table has room.
    private static boolean isSparse(Body body) {
        int removed = 0;
        for (int value = 0; value < body.valueCount(); value++) {
            removed += body.block(value) == Body.NONE && !body.op(value).isLeaf() ? 1 : 0;
        }
        return 2 * removed > body.valueCount();
    }

    /// The program as the function of one rank may see it.
    private final class View implements Neighbours {
        private final int own;

        View(int own) {
            this.own = own;
        }

        private Face faceOf(int rank) {
            return waits && rank < own ? awaitFace(rank) : before.get(rank);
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
        public TypeTags typeTags() {
            return typeTags;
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

package dev.rivet.driver.lto;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.optimize.Optimizer;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.util.IntList;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.cache.BuildCache;
import dev.rivet.driver.cache.Key;
import dev.rivet.driver.cache.Memo;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.link.ModuleLinker;
import dev.rivet.linker.CodeGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Optimises and compiles the IR modules of one program. Threads may share it.
public final class ModuleCompiler implements CodeGenerator {
    /// What diagnostics call an object that was made from several modules.
    private static final String MERGED = "<lto>";

    /// An object to be made.
    ///
    /// @param optimized gives its module, from the options for its share of the threads
    private record Task(String name, Key key, Function<CompileOptions, IrModule> optimized) {}

    private final CompileOptions options;
    private final Lto lto;
    private final boolean prefersEmbedded;
    private final Memo memo;
    private final Map<ObjectFile, Unit> units = new ConcurrentHashMap<>();
    private final Map<ObjectFile, ObjectFile> preferred = new ConcurrentHashMap<>();

    /// @param prefersEmbedded whether to compile the bitcode in an object's `.llvmbc`, and drop its
    ///   code
    /// @param cache not used while passes are watched or switched off
    public ModuleCompiler(
            CompileOptions options, Lto lto, boolean prefersEmbedded, @Nullable BuildCache cache) {
        this.options = options;
        this.lto = lto;
        this.prefersEmbedded = prefersEmbedded;
        memo = new Memo(options, cache);
    }

    /// The options for one of `count` jobs that run side by side. A large one must not be left with
    /// a single thread at the end, so there are twice as many threads as the options allow.
    private static CompileOptions amongOthers(CompileOptions options, int count) {
        return options.toBuilder()
                .threads(Math.clamp(2L * options.threads() / count, 1, options.threads()))
                .build();
    }

    /// The object for each module on its own.
    public List<ObjectFile> compileEach(List<SourceFile> sources) {
        var tasks = new ArrayList<Task>();
        sources.forEach(source -> tasks.add(taskFor(source)));
        return run(tasks);
    }

    private Task taskFor(SourceFile source) {
        return new Task(source.name(), key("object", source), own -> read(source, own));
    }

    /// A module's name is in its object only if the line table points into it.
    private Key key(String kind, SourceFile source) {
        return memo.key(kind).add(options.inputLines() ? source.name() : "").add(source.bytes());
    }

    private static IrModule read(SourceFile source, CompileOptions own) {
        IrModule module = Compiler.read(source, own);
        return own.optimizer() ? Optimizer.optimize(module, own) : module;
    }

    /// `bitcode` may also be text.
    @Override
    public ObjectFile standIn(String name, byte[] bitcode) {
        var source = new SourceFile(name, bitcode);
        Key key = key("unit", source);
        byte[] stored = memo.find(key);
        Unit unit;
        if (stored != null) {
            unit = Unit.decode(source, stored);
        } else {
            unit = Unit.read(source, memo.isOn() ? key.digest() : "", options);
            if (memo.isOn() && !Assembly.includesFiles(unit.module(options))) {
                memo.store(key, unit.encode());
            }
        }
        units.put(unit.standIn, unit);
        return unit.standIn;
    }

    @Override
    public ObjectFile preferred(ObjectFile object) {
        if (!prefersEmbedded) {
            return object;
        }
        return preferred.computeIfAbsent(
                object,
                _ -> {
                    byte[] bitcode = Bitcode.embeddedIn(object);
                    return bitcode == null ? object : standIn(object.name(), bitcode);
                });
    }

    @Override
    public boolean isStandIn(ObjectFile object) {
        return units.containsKey(object);
    }

    @Override
    public Map<ObjectFile, ObjectFile> compile(List<ObjectFile> standIns, Resolution resolution) {
        var needed = new ArrayList<Unit>();
        standIns.forEach(standIn -> needed.add(units.get(standIn)));
        List<Job> jobs = Planner.plan(needed, resolution, lto, options.level() != OptLevel.O0);
        var excerpts = new Excerpts(jobs, options, memo);
        var tasks = new ArrayList<Task>();
        jobs.forEach(job -> tasks.add(taskFor(job, excerpts)));
        List<ObjectFile> objects = run(tasks);
        var replacements = new HashMap<ObjectFile, ObjectFile>();
        for (int k = 0; k < objects.size(); k++) {
            replacements.put(jobs.get(k).first().standIn, objects.get(k));
        }
        return replacements;
    }

    private Task taskFor(Job job, Excerpts excerpts) {
        if (job.isWhole()) {
            return taskFor(job.first().source);
        }
        String name = job.isMerged() ? MERGED : job.first().source.name();
        Key key = memo.key("job");
        for (Job.Share share : job.shares()) {
            excerpts.describe(share, key);
        }
        return new Task(
                name, key, own -> Optimizer.optimizeMerged(merge(name, job, excerpts), own));
    }

    private static IrModule merge(String name, Job job, Excerpts excerpts) {
        var parts = new ArrayList<ModuleLinker.Part>();
        for (Job.Share share : job.shares()) {
            parts.add(excerpts.part(share));
        }
        return ModuleLinker.link(name, parts);
    }

    /// The cache is asked first, so that the threads are shared among the tasks that remain.
    private List<ObjectFile> run(List<Task> tasks) {
        var objects = new ObjectFile[tasks.size()];
        if (memo.isOn()) {
            Parallel.forEach(
                    objects.length,
                    options.threads(),
                    () ->
                            k -> {
                                byte[] stored = memo.find(tasks.get(k).key);
                                if (stored != null) {
                                    objects[k] = ObjectFile.read(tasks.get(k).name, stored);
                                }
                            });
        }
        var missing = new IntList();
        for (int k = 0; k < objects.length; k++) {
            if (objects[k] == null) {
                missing.add(k);
            }
        }
        try {
            Parallel.forEach(
                    missing.size(),
                    options.threads(),
                    () ->
                            k ->
                                    objects[missing.get(k)] =
                                            make(tasks.get(missing.get(k)), missing.size()));
        } finally {
            memo.trim();
        }
        return List.of(objects);
    }

    private ObjectFile make(Task task, int count) {
        CompileOptions own = amongOthers(options, count);
        IrModule module = task.optimized.apply(own);
        ObjectFile object = Compiler.compile(module, own);
        if (memo.isOn() && !Assembly.includesFiles(module)) {
            memo.store(task.key, object.bytes());
        }
        return object;
    }
}

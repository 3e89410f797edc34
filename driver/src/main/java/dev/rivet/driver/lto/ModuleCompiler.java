package dev.rivet.driver.lto;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.optimize.Optimizer;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.link.ModuleLinker;
import dev.rivet.linker.CodeGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Optimises and compiles the IR modules of one program. Threads may share it.
public final class ModuleCompiler implements CodeGenerator {
    /// What diagnostics call an object that was made from several modules.
    private static final String MERGED = "<lto>";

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

    /// The object for a module on its own.
    ///
    /// @param count how many are being compiled side by side
    public ObjectFile compile(SourceFile source, int count) {
        CompileOptions own = amongOthers(options, count);
        return cached(source.name(), key("object", source), own, () -> read(source, own));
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
            if (memo.isOn() && !includesFiles(unit.module(options))) {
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
        var objects = new ObjectFile[jobs.size()];
        Parallel.forEach(
                jobs.size(),
                options.threads(),
                () -> k -> objects[k] = run(jobs.get(k), excerpts, jobs.size()));
        trimCache();
        var replacements = new HashMap<ObjectFile, ObjectFile>();
        for (int k = 0; k < objects.length; k++) {
            replacements.put(jobs.get(k).first().standIn, objects[k]);
        }
        return replacements;
    }

    private ObjectFile run(Job job, Excerpts excerpts, int count) {
        if (job.isWhole()) {
            return compile(job.first().source, count);
        }
        CompileOptions own = amongOthers(options, count);
        String name = job.isMerged() ? MERGED : job.first().source.name();
        Key key = memo.key("job");
        for (Job.Share share : job.shares()) {
            excerpts.describe(share, key);
        }
        return cached(
                name, key, own, () -> Optimizer.optimizeMerged(merge(name, job, excerpts), own));
    }

    private static IrModule merge(String name, Job job, Excerpts excerpts) {
        var parts = new ArrayList<ModuleLinker.Part>();
        for (Job.Share share : job.shares()) {
            parts.add(excerpts.part(share));
        }
        return ModuleLinker.link(name, parts);
    }

    private ObjectFile cached(
            String name, Key key, CompileOptions own, Supplier<IrModule> optimized) {
        byte[] stored = memo.find(key);
        if (stored != null) {
            return ObjectFile.read(name, stored);
        }
        IrModule module = optimized.get();
        ObjectFile object = Compiler.compile(module, own);
        if (memo.isOn() && !includesFiles(module)) {
            memo.store(key, object.bytes());
        }
        return object;
    }

    /// Brings the cache back within its size, if anything was added to it.
    public void trimCache() {
        memo.trim();
    }

    /// What `.incbin` or `.include` reads is not part of any key.
    private static boolean includesFiles(IrModule module) {
        boolean includes = mayInclude(module.header().assembly());
        for (Function function : module.functions()) {
            Body body = function.isDeclaration() ? null : function.body();
            for (int value = 0; body != null && value < body.valueCount(); value++) {
                includes |= body.op(value) == Op.ASM && mayInclude(body.inlineAsm(value).text());
            }
        }
        return includes;
    }

    private static boolean mayInclude(String assembly) {
        return assembly.toLowerCase(Locale.ROOT).contains(".inc");
    }
}

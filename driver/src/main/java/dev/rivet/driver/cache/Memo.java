package dev.rivet.driver.cache;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.driver.libc.UserCache;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// One build's use of a [BuildCache], or of none. Threads may share it.
public final class Memo {
    private final CompileOptions options;
    private final @Nullable BuildCache cache;
    private @Nullable String setting;
    private volatile boolean hasStored;

    /// @param cache not used while passes are watched or switched off
    @SuppressWarnings("ReferenceEquality") // any other has functions, which cannot be compared
    public Memo(CompileOptions options, @Nullable BuildCache cache) {
        this.options = options;
        this.cache = options.passes() == PassOptions.DEFAULT ? cache : null;
    }

    public boolean isOn() {
        return cache != null;
    }

    /// A key that starts with the build of rivet and the options.
    public synchronized Key key(String kind) {
        if (setting == null) {
            setting = isOn() ? UserCache.fingerprint() + describe(options) : "";
        }
        return new Key().add(kind).add(setting);
    }

    /// The pattern names every option, so a new one cannot be forgotten. Threads do not change the
    /// output, and what includes a file is never stored.
    private static String describe(CompileOptions options) {
        if (!(options
                instanceof
                CompileOptions(
                        TargetChoice(var isa, var abi, var cpu, var features, var xlen),
                        Tuning(var model, var order),
                        var level,
                        var relocationModel,
                        var codeModel,
                        var functionSections,
                        var dataSections,
                        var smallDataLimit,
                        var fixedRegisters,
                        var framePointer,
                        var tlsDescriptors,
                        var inputLines,
                        var optimizer,
                        var hosted,
                        var _,
                        var _,
                        var _))) {
            throw new IllegalArgumentException("the options lack a target or tuning");
        }
        return Arrays.toString(
                new Object[] {
                    isa == null ? null : isa.toAttribute(),
                    abi,
                    xlen,
                    order,
                    level,
                    relocationModel,
                    codeModel,
                    functionSections,
                    dataSections,
                    smallDataLimit,
                    fixedRegisters,
                    framePointer,
                    tlsDescriptors,
                    inputLines,
                    optimizer,
                    hosted,
                    cpu.length(),
                    cpu,
                    features.length(),
                    features,
                    model == null ? null : model.text()
                });
    }

    public byte @Nullable [] find(Key key) {
        return cache == null ? null : cache.find(key);
    }

    public void store(Key key, byte[] result) {
        if (cache != null) {
            cache.store(key, result);
            hasStored = true;
        }
    }

    /// Brings the cache back within its size, if anything was added to it.
    public void trim() {
        if (cache != null && hasStored) {
            hasStored = false;
            cache.trim();
        }
    }
}

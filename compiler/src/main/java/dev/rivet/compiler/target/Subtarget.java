package dev.rivet.compiler.target;

import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.timing.ProcessorModel;
import org.jspecify.annotations.Nullable;

/// What one function is compiled for.
///
/// @param level the module's level, as the function's `optnone`, `optsize` or `minsize` amends it
/// @param fixedRegisters the integer registers that the user withholds, one bit each
/// @param relax whether the linker may relax this code
/// @param saveRestore whether prologues and epilogues may call `__riscv_save_N` and its kin
/// @param fastUnaligned whether a misaligned scalar access is as good as an aligned one
public record Subtarget(
        Target target,
        OptLevel level,
        int fixedRegisters,
        boolean relax,
        boolean saveRestore,
        boolean fastUnaligned,
        Tuning tuning) {
    /// For code that is not scheduled.
    public Subtarget(
            Target target,
            OptLevel level,
            int fixedRegisters,
            boolean relax,
            boolean saveRestore,
            boolean fastUnaligned) {
        this(target, level, fixedRegisters, relax, saveRestore, fastUnaligned, Tuning.DEFAULT);
    }

    /// A target with no special features.
    public static Subtarget of(Target target, OptLevel level) {
        return new Subtarget(target, level, 0, true, false, false);
    }

    public Isa isa() {
        return target.isa();
    }

    public Abi abi() {
        return target.abi();
    }

    public int xlen() {
        return target.xlen();
    }

    public int xlenBytes() {
        return xlen() / Byte.SIZE;
    }

    public boolean is64() {
        return target.isa().is64();
    }

    public boolean has(Extension extension) {
        return target.isa().has(extension);
    }

    public boolean has(Insn insn) {
        return insn.isAvailable(target.isa());
    }

    /// Whether optional passes run.
    public boolean optimizes() {
        return level != OptLevel.O0;
    }

    /// Whether size comes before speed: `-Os` and `-Oz`.
    public boolean optSize() {
        return level == OptLevel.OS || level == OptLevel.OZ;
    }

    /// Whether only size counts: `-Oz`.
    public boolean minSize() {
        return level == OptLevel.OZ;
    }

    /// The processor that the code is tuned for, if any.
    public @Nullable ProcessorModel model() {
        return tuning.model();
    }

    public Subtarget with(OptLevel level, Tuning tuning) {
        return new Subtarget(
                target, level, fixedRegisters, relax, saveRestore, fastUnaligned, tuning);
    }
}

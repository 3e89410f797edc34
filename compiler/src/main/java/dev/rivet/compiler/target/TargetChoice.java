package dev.rivet.compiler.target;

import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.ir.DataLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What the user said about the target. Whatever is null, empty or 0 comes from the module.
///
/// @param isa `-march`, which replaces the features of every function
/// @param cpu `-mcpu`, which stands for its ISA where `isa` is null
/// @param features `-mattr`, such as `+zba,-c`, which is applied last
/// @param xlen from `-mtriple`
public record TargetChoice(
        @Nullable Isa isa, @Nullable Abi abi, String cpu, String features, int xlen) {
    /// Leaves everything to the module.
    public static final TargetChoice NONE = new TargetChoice(null, null, "", "", 0);

    public static TargetChoice of(Target target) {
        return new TargetChoice(target.isa(), target.abi(), "", "", 0);
    }

    /// The ISA that `-march` or `-mcpu` gives.
    public @Nullable Isa namedIsa() {
        return isa != null || cpu.isEmpty() || Processors.isGeneric(cpu)
                ? isa
                : Processors.require(cpu);
    }

    /// The layout of IR that names no target of its own.
    public DataLayout layout() {
        DataLayout usual = impliedXlen() == Integer.SIZE ? DataLayout.RV32 : DataLayout.RV64;
        Isa named = namedIsa();
        Abi chosen = abi == null && named != null ? Abi.defaultFor(named) : abi;
        return chosen == null
                ? usual
                : new DataLayout(
                        usual.pointerBits(), usual.int128Aligned(), chosen.stackAlignment());
    }

    /// The entries of `features` that mean nothing to rivet.
    public List<String> unknownFeatures() {
        var unknown = new ArrayList<String>();
        for (String feature : features.isEmpty() ? new String[0] : features.split(",", -1)) {
            if (!Features.isKnown(feature)) {
                unknown.add(feature);
            }
        }
        return unknown;
    }

    /// The XLEN that any part of this choice implies, or 0.
    public int impliedXlen() {
        Isa named = namedIsa();
        if (named != null) {
            return named.xlen();
        }
        return xlen == 0 && abi != null ? abi.xlen() : xlen;
    }
}

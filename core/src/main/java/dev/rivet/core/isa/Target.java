package dev.rivet.core.isa;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import org.jspecify.annotations.Nullable;

/// An ISA, and an ABI that it can carry out.
public record Target(Isa isa, Abi abi) {
    /// The target when nothing names another.
    public static final Target RV64GC = of(Isa.RV64GC);

    /// @throws RivetException if the ABI needs registers that the ISA lacks
    public Target {
        if (abi.xlen() != isa.xlen()
                || abi.flen() > isa.flen()
                || (isa.has(Extension.E) && !abi.isEmbedded())) {
            throw new RivetException(
                    Location.NONE,
                    "ABI '" + abi + "' does not fit '" + isa + "'",
                    "try -mabi=" + Abi.defaultFor(isa));
        }
    }

    /// The ISA with its default ABI.
    public static Target of(Isa isa) {
        return new Target(isa, Abi.defaultFor(isa));
    }

    public int xlen() {
        return isa.xlen();
    }

    // Written out because the generated methods are slow to link, and targets are map keys.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Target target && isa.equals(target.isa) && abi == target.abi;
    }

    @Override
    public int hashCode() {
        return 31 * isa.hashCode() + abi.ordinal();
    }

    @Override
    public String toString() {
        return isa + "/" + abi;
    }
}

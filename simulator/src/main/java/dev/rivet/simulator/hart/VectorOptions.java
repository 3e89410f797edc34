package dev.rivet.simulator.hart;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Isa;

/// Which of the many legal vector machines to be. Each component is a choice that the V extension
/// leaves to the implementation, and the first constant of each enum is the default.
///
/// @param vlen bits in a register, or 0 for the larger of 128 and the program's minimum
/// @param seed decides the random choices
public record VectorOptions(
        int vlen,
        Agnostic agnostic,
        VlChoice vlChoice,
        ReductionOrder reductionOrder,
        Misaligned misaligned,
        FirstFault firstFault,
        long seed) {
    public static final int MIN_VLEN = 32;
    public static final int MAX_VLEN = 65536;
    public static final VectorOptions DEFAULT = new VectorOptions(0);

    private static final int USUAL_VLEN = 128;

    /// What becomes of tail and masked-off elements under an agnostic policy.
    public enum Agnostic {
        KEEP,
        ONES,
        /// Each element is kept or set to ones by chance.
        RANDOM
    }

    /// The `vl` granted when AVL lies between VLMAX and twice VLMAX.
    public enum VlChoice {
        MAX,
        /// Half of AVL, rounded up, which is the least allowed.
        HALF
    }

    /// How `vfredusum.vs` and `vfwredusum.vs` add their elements.
    public enum ReductionOrder {
        ORDERED,
        /// Neighbours first, then neighbouring sums, and the scalar last.
        TREE,
        REVERSED
    }

    /// What a load or store does with an element that is not naturally aligned.
    public enum Misaligned {
        ALLOW,
        TRAP
    }

    /// Where a fault-only-first load stops.
    public enum FirstFault {
        /// Only at a fault.
        FULL,
        /// After a random number of elements, at least one.
        EARLY
    }

    /// @throws RivetException if no machine has this VLEN
    public VectorOptions {
        if (vlen != 0) {
            requireLegal(vlen);
        }
    }

    /// The default machine of this VLEN.
    public VectorOptions(int vlen) {
        this(
                vlen,
                Agnostic.KEEP,
                VlChoice.MAX,
                ReductionOrder.ORDERED,
                Misaligned.ALLOW,
                FirstFault.FULL,
                0);
    }

    /// @throws RivetException if no machine has this VLEN
    public static int requireLegal(int vlen) {
        if (vlen < MIN_VLEN || vlen > MAX_VLEN || Integer.bitCount(vlen) != 1) {
            throw refusal(
                    "no machine has VLEN " + vlen,
                    "VLEN is a power of two from " + MIN_VLEN + " to " + MAX_VLEN);
        }
        return vlen;
    }

    /// The VLEN of a hart with these extensions.
    ///
    /// @throws RivetException if they promise a larger one than was chosen
    public int vlenFor(Isa isa) {
        if (vlen == 0) {
            return Math.max(USUAL_VLEN, isa.minVlen());
        }
        if (vlen < isa.minVlen()) {
            throw refusal(
                    "VLEN "
                            + vlen
                            + " is too small: the program is built for Zvl"
                            + isa.minVlen()
                            + "b ("
                            + isa
                            + "), so it may assume at least "
                            + isa.minVlen()
                            + " bits",
                    "use --vlen="
                            + isa.minVlen()
                            + " or more, or build for a subset that promises less, such as Zve32x or Zve64d");
        }
        return vlen;
    }

    /// Whether every choice but VLEN is the default.
    public boolean isDefaultMachine() {
        return agnostic == Agnostic.KEEP
                && vlChoice == VlChoice.MAX
                && reductionOrder == ReductionOrder.ORDERED
                && misaligned == Misaligned.ALLOW
                && firstFault == FirstFault.FULL;
    }

    public VectorOptions withVlen(int bits) {
        return new VectorOptions(
                bits, agnostic, vlChoice, reductionOrder, misaligned, firstFault, seed);
    }

    public VectorOptions withSeed(long value) {
        return new VectorOptions(
                vlen, agnostic, vlChoice, reductionOrder, misaligned, firstFault, value);
    }

    /// Replaces the component that `choice` is a value of.
    public VectorOptions with(Enum<?> choice) {
        return new VectorOptions(
                vlen,
                choice instanceof Agnostic chosen ? chosen : agnostic,
                choice instanceof VlChoice chosen ? chosen : vlChoice,
                choice instanceof ReductionOrder chosen ? chosen : reductionOrder,
                choice instanceof Misaligned chosen ? chosen : misaligned,
                choice instanceof FirstFault chosen ? chosen : firstFault,
                seed);
    }

    private static RivetException refusal(String message, String hint) {
        return new RivetException(Diagnostic.error(Location.of(""), message).withHint(hint));
    }
}

package dev.rivet.compiler.mir;

/// How to find the caller's frame and registers at some point in a function.
///
/// @param base the register from which the canonical frame address (CFA) is found
/// @param offset the CFA's distance above `base`, in bytes
/// @param scalableOffset a further distance, in vector registers
/// @param saved the scalar units whose caller's values are now in their save slots
/// @param savedVectors likewise for vector registers
public record FrameState(int base, long offset, int scalableOffset, long saved, int savedVectors) {
    /// The state at a function's first instruction.
    public static final FrameState ENTRY = new FrameState(Reg.SP, 0, 0, 0, 0);

    public FrameState withAddress(int base, long offset, int scalableOffset) {
        return new FrameState(base, offset, scalableOffset, saved, savedVectors);
    }

    public FrameState withSaved(long saved, int savedVectors) {
        return new FrameState(base, offset, scalableOffset, saved, savedVectors);
    }

    public boolean hasSameAddress(FrameState other) {
        return base == other.base
                && offset == other.offset
                && scalableOffset == other.scalableOffset;
    }

    public boolean isSame(FrameState other) {
        return hasSameAddress(other) && saved == other.saved && savedVectors == other.savedVectors;
    }
}

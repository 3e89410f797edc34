package dev.rivet.simulator.hart;

/// Which of the many legal vector machines to be.
///
/// @param vlen bits in a register, or 0 for the larger of 128 and the program's minimum
public record VectorOptions(int vlen) {
    public static final VectorOptions DEFAULT = new VectorOptions(0);
}

package dev.rivet.compiler.vector.lower;

import java.util.List;

/// A generic vector in registers: the lowered value that holds each slice. A tuple has no slices,
/// and a value for each field.
final class Pieces {
    final List<Slice> slices;
    final int[] registers;

    Pieces(List<Slice> slices, int... registers) {
        this.slices = slices;
        this.registers = registers;
    }
}

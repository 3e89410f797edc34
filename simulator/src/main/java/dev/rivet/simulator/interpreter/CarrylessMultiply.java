package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zbc. Each instruction gives XLEN bits of the same product, which is twice as wide.
final class CarrylessMultiply {
    private CarrylessMultiply() {}

    static void execute(Hart hart, Op op) {
        int lowestBit =
                switch (op.insn) {
                    case CLMUL -> 0;
                    case CLMULR -> hart.xlen() - 1;
                    case CLMULH -> hart.xlen();
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, product(hart.unsignedX(op.rs1), hart.unsignedX(op.rs2), lowestBit));
    }

    /// The 64 bits of the product from `lowestBit` up.
    private static long product(long a, long b, int lowestBit) {
        long result = 0;
        for (long bits = b; bits != 0; bits &= bits - 1) {
            int shift = Long.numberOfTrailingZeros(bits) - lowestBit;
            if (shift > -Long.SIZE) {
                result ^= shift >= 0 ? a << shift : a >>> -shift;
            }
        }
        return result;
    }
}

package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zbkx, and what Zbkb adds to Zbb.
final class BitPermutations {
    private static final int NIBBLE = 4;

    private BitPermutations() {}

    static void execute(Hart hart, Op op) {
        long a = hart.unsignedX(op.rs1);
        long b = hart.unsignedX(op.rs2);
        long result =
                switch (op.insn) {
                    case PACK -> pack(a, b, hart.xlen() / 2);
                    case PACKH -> pack(a, b, Byte.SIZE);
                    case PACKW -> (int) pack(a, b, Short.SIZE);
                    case BREV8 -> Long.reverseBytes(Long.reverse(a));
                    case ZIP ->
                            Long.expand(a, 0x5555_5555L)
                                    | Long.expand(a >>> Short.SIZE, 0xaaaa_aaaaL);
                    case UNZIP ->
                            Long.compress(a, 0x5555_5555L)
                                    | Long.compress(a, 0xaaaa_aaaaL) << Short.SIZE;
                    case XPERM4 -> lookUp(a, b, NIBBLE, hart.xlen());
                    case XPERM8 -> lookUp(a, b, Byte.SIZE, hart.xlen());
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }

    private static long pack(long low, long high, int bits) {
        long mask = (1L << bits) - 1;
        return (low & mask) | (high & mask) << bits;
    }

    /// An index beyond the table gives 0.
    private static long lookUp(long table, long indices, int bits, int xlen) {
        long mask = (1L << bits) - 1;
        long result = 0;
        for (int shift = 0; shift < xlen; shift += bits) {
            long position = (indices >>> shift & mask) * bits;
            result |= position < xlen ? (table >>> position & mask) << shift : 0;
        }
        return result;
    }
}

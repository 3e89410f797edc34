package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zknh and Zksh: the mixing functions of SHA-2 (FIPS 180-4, section 4.1) and of SM3.
final class Hashes {
    private Hashes() {}

    static void execute(Hart hart, Op op) {
        long x = hart.x(op.rs1);
        int w = (int) x;
        // On RV32, the low word of the result for rs2:rs1, or the high word of that for rs1:rs2.
        long low = hart.unsignedX(op.rs1) | hart.x(op.rs2) << Integer.SIZE;
        long high = Long.rotateLeft(low, Integer.SIZE);
        long result =
                switch (op.insn) {
                    case SHA256SIG0 -> ror(w, 7) ^ ror(w, 18) ^ (w >>> 3);
                    case SHA256SIG1 -> ror(w, 17) ^ ror(w, 19) ^ (w >>> 10);
                    case SHA256SUM0 -> ror(w, 2) ^ ror(w, 13) ^ ror(w, 22);
                    case SHA256SUM1 -> ror(w, 6) ^ ror(w, 11) ^ ror(w, 25);
                    case SM3P0 -> w ^ ror(w, -9) ^ ror(w, -17);
                    case SM3P1 -> w ^ ror(w, -15) ^ ror(w, -23);
                    case SHA512SIG0 -> sigma0(x);
                    case SHA512SIG1 -> sigma1(x);
                    case SHA512SUM0 -> sum0(x);
                    case SHA512SUM1 -> sum1(x);
                    case SHA512SIG0L -> sigma0(low);
                    case SHA512SIG1L -> sigma1(low);
                    case SHA512SIG0H -> sigma0(high) >> Integer.SIZE;
                    case SHA512SIG1H -> sigma1(high) >> Integer.SIZE;
                    case SHA512SUM0R -> sum0(low);
                    case SHA512SUM1R -> sum1(low);
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }

    private static int ror(int x, int distance) {
        return Integer.rotateRight(x, distance);
    }

    private static long sigma0(long x) {
        return Long.rotateRight(x, 1) ^ Long.rotateRight(x, 8) ^ (x >>> 7);
    }

    private static long sigma1(long x) {
        return Long.rotateRight(x, 19) ^ Long.rotateRight(x, 61) ^ (x >>> 6);
    }

    private static long sum0(long x) {
        return Long.rotateRight(x, 28) ^ Long.rotateRight(x, 34) ^ Long.rotateRight(x, 39);
    }

    private static long sum1(long x) {
        return Long.rotateRight(x, 14) ^ Long.rotateRight(x, 18) ^ Long.rotateRight(x, 41);
    }
}

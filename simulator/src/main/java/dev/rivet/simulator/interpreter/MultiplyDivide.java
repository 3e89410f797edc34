package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// M and Zmmul, but for `mul` and `mulw`, which are common enough to be in [BaseInteger]. Division
/// never traps, and Java's overflow case already gives what RISC-V asks.
final class MultiplyDivide {
    private MultiplyDivide() {}

    static void execute(Hart hart, Op op) {
        long a = hart.x(op.rs1);
        long b = hart.x(op.rs2);
        long unsignedA = hart.unsignedX(op.rs1);
        long unsignedB = hart.unsignedX(op.rs2);
        boolean wide = hart.xlen() == Long.SIZE;
        long result =
                switch (op.insn) {
                    case MULH -> wide ? Math.multiplyHigh(a, b) : upperWord(a * b);
                    case MULHSU -> wide ? multiplyHighMixed(a, b) : upperWord(a * unsignedB);
                    case MULHU ->
                            wide
                                    ? Math.unsignedMultiplyHigh(a, b)
                                    : upperWord(unsignedA * unsignedB);
                    case DIV -> divide(a, b);
                    case DIVU -> divideUnsigned(unsignedA, unsignedB);
                    case REM -> remainder(a, b);
                    case REMU -> remainderUnsigned(unsignedA, unsignedB);
                    case DIVW -> (int) divide(signedWord(a), signedWord(b));
                    case DIVUW -> (int) divide(unsignedWord(a), unsignedWord(b));
                    case REMW -> (int) remainder(signedWord(a), signedWord(b));
                    case REMUW -> (int) remainder(unsignedWord(a), unsignedWord(b));
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }

    /// Reading `unsigned` as signed takes 2^64 from it, which takes `signed` from the upper half.
    private static long multiplyHighMixed(long signed, long unsigned) {
        return Math.multiplyHigh(signed, unsigned) + (unsigned < 0 ? signed : 0);
    }

    private static long divide(long a, long b) {
        return b == 0 ? -1 : a / b;
    }

    private static long divideUnsigned(long a, long b) {
        return b == 0 ? -1 : Long.divideUnsigned(a, b);
    }

    private static long remainder(long a, long b) {
        return b == 0 ? a : a % b;
    }

    private static long remainderUnsigned(long a, long b) {
        return b == 0 ? a : Long.remainderUnsigned(a, b);
    }

    private static long upperWord(long product) {
        return product >> Integer.SIZE;
    }

    private static long signedWord(long value) {
        return (int) value;
    }

    private static long unsignedWord(long value) {
        return Integer.toUnsignedLong((int) value);
    }
}

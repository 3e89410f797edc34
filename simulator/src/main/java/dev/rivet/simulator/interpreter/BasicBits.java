package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zbb. On RV32, rotations and counts are those that RV64 has for words.
final class BasicBits {
    private BasicBits() {}

    static void execute(Hart hart, Op op) {
        long a = hart.x(op.rs1);
        long b = hart.x(op.rs2);
        int word = (int) a;
        int amount = (int) (b + op.imm);
        boolean wide = hart.xlen() == Long.SIZE;
        long result =
                switch (op.insn) {
                    case ANDN -> a & ~b;
                    case ORN -> a | ~b;
                    case XNOR -> ~(a ^ b);
                    case MIN -> Math.min(a, b);
                    case MAX -> Math.max(a, b);
                    case MINU -> Long.compareUnsigned(a, b) < 0 ? a : b;
                    case MAXU -> Long.compareUnsigned(a, b) < 0 ? b : a;
                    case SEXT_B -> (byte) a;
                    case SEXT_H -> (short) a;
                    case ZEXT_H, ZEXT_H_RV32 -> Short.toUnsignedLong((short) a);
                    case ORC_B -> orCombineBytes(a);
                    case REV8 -> Long.reverseBytes(a);
                    case REV8_RV32 -> Integer.reverseBytes(word);
                    case ROL ->
                            wide ? Long.rotateLeft(a, amount) : Integer.rotateLeft(word, amount);
                    case ROR, RORI ->
                            wide ? Long.rotateRight(a, amount) : Integer.rotateRight(word, amount);
                    case CLZ ->
                            wide
                                    ? Long.numberOfLeadingZeros(a)
                                    : Integer.numberOfLeadingZeros(word);
                    case CTZ -> Math.min(Long.numberOfTrailingZeros(a), hart.xlen());
                    case CPOP -> Long.bitCount(hart.unsignedX(op.rs1));
                    case ROLW -> Integer.rotateLeft(word, amount);
                    case RORW, RORIW -> Integer.rotateRight(word, amount);
                    case CLZW -> Integer.numberOfLeadingZeros(word);
                    case CTZW -> Integer.numberOfTrailingZeros(word);
                    case CPOPW -> Integer.bitCount(word);
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }

    private static long orCombineBytes(long value) {
        long result = 0;
        for (long lane = 0xff; lane != 0; lane <<= Byte.SIZE) {
            result |= (value & lane) != 0 ? lane : 0;
        }
        return result;
    }
}

package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import java.util.function.LongBinaryOperator;

/// The subset of the P draft: arithmetic on the lanes of a register, and on pairs of registers.
final class PackedArithmetic implements Semantics {
    private final LongBinaryOperator operation;
    private final int bits;
    private final boolean signed;

    /// Whether a result out of range is clamped, and sets `vxsat`; else it wraps.
    private final boolean saturates;

    private PackedArithmetic(
            LongBinaryOperator operation, int bits, boolean signed, boolean saturates) {
        this.operation = operation;
        this.bits = bits;
        this.signed = signed;
        this.saturates = saturates;
    }

    static Semantics bind(Op op) {
        if (op.insn == Insn.ADDD || op.insn == Insn.SUBD) {
            return PackedArithmetic::executePair;
        }
        String[] parts = op.insn.mnemonic().split("\\.", -1);
        int bits = Byte.SIZE << "bhw".indexOf(parts[1]);
        boolean signed = !parts[0].endsWith("u");
        return switch (parts[0]) {
            case "padd" -> new PackedArithmetic((a, b) -> a + b, bits, signed, false);
            case "psub" -> new PackedArithmetic((a, b) -> a - b, bits, signed, false);
            case "psadd", "psaddu" -> new PackedArithmetic((a, b) -> a + b, bits, signed, true);
            case "pssub", "pssubu" -> new PackedArithmetic((a, b) -> a - b, bits, signed, true);
            case "pmin", "pminu" -> new PackedArithmetic(Math::min, bits, signed, false);
            default -> new PackedArithmetic(Math::max, bits, signed, false);
        };
    }

    private static void executePair(Hart hart, Op op) {
        long a = RegisterPairs.get(hart, op.rs1);
        long b = RegisterPairs.get(hart, op.rs2);
        long result = op.insn == Insn.ADDD ? a + b : a - b;
        RegisterPairs.set(hart, op.rd, result, result >> Integer.SIZE);
    }

    @Override
    public void execute(Hart hart, Op op) {
        long mask = (1L << bits) - 1;
        long least = signed ? -1L << (bits - 1) : 0;
        long result = 0;
        for (int shift = 0; shift < hart.isa().xlen(); shift += bits) {
            long exact =
                    operation.applyAsLong(lane(hart.x(op.rs1), shift), lane(hart.x(op.rs2), shift));
            long kept = saturates ? Math.clamp(exact, least, least + mask) : exact;
            if (kept != exact) {
                hart.vector().setVxsat(1);
            }
            result |= (kept & mask) << shift;
        }
        hart.setX(op.rd, result);
    }

    private long lane(long register, int shift) {
        long top = register << (Long.SIZE - bits - shift);
        return signed ? top >> -bits : top >>> -bits;
    }
}

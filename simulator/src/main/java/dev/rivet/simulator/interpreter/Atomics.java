package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.function.LongBinaryOperator;

/// A, Zabha and Zacas. Threads only change between instructions, so each of these is atomic as it
/// stands, and the ordering bits mean nothing.
final class Atomics {
    private Atomics() {}

    static Semantics bind(Op op) {
        return switch (op.insn) {
            case LR_W, LR_D -> Atomics::loadReserved;
            case SC_W, SC_D -> Atomics::storeConditional;
            case AMOSWAP_B, AMOSWAP_H, AMOSWAP_W, AMOSWAP_D -> update((_, b) -> b);
            case AMOADD_B, AMOADD_H, AMOADD_W, AMOADD_D -> update(Long::sum);
            case AMOXOR_B, AMOXOR_H, AMOXOR_W, AMOXOR_D -> update((a, b) -> a ^ b);
            case AMOAND_B, AMOAND_H, AMOAND_W, AMOAND_D -> update((a, b) -> a & b);
            case AMOOR_B, AMOOR_H, AMOOR_W, AMOOR_D -> update((a, b) -> a | b);
            case AMOMIN_B, AMOMIN_H, AMOMIN_W, AMOMIN_D -> update(Math::min);
            case AMOMAX_B, AMOMAX_H, AMOMAX_W, AMOMAX_D -> update(Math::max);
            case AMOMINU_B, AMOMINU_H, AMOMINU_W, AMOMINU_D ->
                    update((a, b) -> Long.compareUnsigned(a, b) < 0 ? a : b);
            case AMOMAXU_B, AMOMAXU_H, AMOMAXU_W, AMOMAXU_D ->
                    update((a, b) -> Long.compareUnsigned(a, b) < 0 ? b : a);
            case AMOCAS_B, AMOCAS_H, AMOCAS_W, AMOCAS_D -> Atomics::compareAndSwap;
            case AMOCAS_D_RV32, AMOCAS_Q -> Atomics::compareAndSwapPair;
            default -> throw new AssertionError(op.insn);
        };
    }

    private static void loadReserved(Hart hart, Op op) {
        long address = aligned(hart, op, Cause.LOAD_MISALIGNED);
        hart.setX(op.rd, hart.memory().load(address, size(op)));
        hart.setReservation(address);
    }

    private static void storeConditional(Hart hart, Op op) {
        long address = writable(hart, op);
        boolean reserved = hart.reservation() == address;
        if (reserved) {
            hart.memory().store(address, size(op), hart.x(op.rs2));
        }
        hart.setReservation(Hart.NO_RESERVATION);
        hart.setX(op.rd, reserved ? 0 : 1);
    }

    /// Both operands are sign-extended, which keeps their unsigned order too.
    private static Semantics update(LongBinaryOperator operation) {
        return (hart, op) -> {
            long address = writable(hart, op);
            long old = hart.memory().load(address, size(op));
            long operand = narrow(hart.x(op.rs2), op);
            hart.memory().store(address, size(op), operation.applyAsLong(old, operand));
            hart.setX(op.rd, old);
        };
    }

    private static void compareAndSwap(Hart hart, Op op) {
        long address = writable(hart, op);
        long old = hart.memory().load(address, size(op));
        if (old == narrow(hart.x(op.rd), op)) {
            hart.memory().store(address, size(op), hart.x(op.rs2));
        }
        hart.setX(op.rd, old);
    }

    private static void compareAndSwapPair(Hart hart, Op op) {
        Memory memory = hart.memory();
        long address = writable(hart, op);
        int half = size(op) / 2;
        long low = memory.load(address, half);
        long high = memory.load(address + half, half);
        if (low == hart.x(op.rd) && high == RegisterPairs.high(hart, op.rd)) {
            memory.store(address, half, hart.x(op.rs2));
            memory.store(address + half, half, RegisterPairs.high(hart, op.rs2));
        }
        RegisterPairs.set(hart, op.rd, low, high);
    }

    /// Whatever it goes on to do, an instruction that might store faults as a store.
    private static long writable(Hart hart, Op op) {
        long address = aligned(hart, op, Cause.STORE_MISALIGNED);
        hart.memory().require(address, size(op), Memory.WRITE);
        return address;
    }

    private static long aligned(Hart hart, Op op, Cause cause) {
        long address = hart.unsignedX(op.rs1);
        if ((address & (size(op) - 1)) != 0) {
            String rule = "an atomic access of " + size(op) + " bytes must be aligned to its size";
            throw new Trap(cause, address, rule, "");
        }
        return address;
    }

    private static long narrow(long value, Op op) {
        int unused = Long.SIZE - Byte.SIZE * size(op);
        return value << unused >> unused;
    }

    /// The width field, funct3, holds its logarithm.
    private static int size(Op op) {
        return 1 << Word.funct3(op);
    }
}

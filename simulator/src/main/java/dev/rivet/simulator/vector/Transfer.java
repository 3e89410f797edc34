package dev.rivet.simulator.vector;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;

/// The family of loads and stores. An access to single elements is a segment of one field.
///
/// Segments go in order, which suits the unordered forms too. A trap leaves `vstart` at the segment
/// that caused it.
final class Transfer extends Operation {
    enum Addressing {
        UNIT_STRIDE,
        /// Unit stride, where only the first segment may trap; a later fault shortens `vl`.
        FAULT_ONLY_FIRST,
        STRIDED,
        INDEXED
    }

    final Addressing addressing;
    final boolean stores;

    Transfer(Addressing addressing, Signature signature) {
        super(signature);
        this.addressing = addressing;
        this.stores = signature.has(Signature.STORES);
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        if (addressing == Addressing.FAULT_ONLY_FIRST
                && lanes.state.options().firstFault() == FirstFault.EARLY) {
            shorten(lanes, lanes.state.random().nextInt(lanes.start, lanes.end) + 1);
        }
        if (moveBlock(instruction, operands, lanes)) {
            return;
        }
        long[] addresses = addresses(instruction, operands, lanes);
        for (int i = lanes.start; i < lanes.end; i++) {
            try {
                if (lanes.isActive(i)) {
                    moveSegment(operands.vd(), i, addresses[i], lanes);
                }
            } catch (Trap trap) {
                if (addressing != Addressing.FAULT_ONLY_FIRST
                        || i == 0
                        || trap.kind() == Cause.WATCHED_ACCESS) {
                    lanes.state.setVstart(i);
                    throw trap;
                }
                shorten(lanes, i);
            }
        }
    }

    /// The address of each segment of the body, not yet wrapped to XLEN.
    long[] addresses(VectorInstruction instruction, Operands operands, Lanes lanes) {
        long[] addresses = lanes.a;
        long base = lanes.hart.x(instruction.op.rs1);
        RegisterGroup data = operands.vd();
        long stride =
                addressing == Addressing.STRIDED
                        ? lanes.hart.x(instruction.op.rs2)
                        : data.fields() * data.eew() / Byte.SIZE;
        lanes.read(operands.vs2(), addresses);
        for (int i = lanes.start; i < lanes.end; i++) {
            addresses[i] = base + (addressing == Addressing.INDEXED ? addresses[i] : i * stride);
        }
        return addresses;
    }

    /// Moves the whole body as one block of bytes, if it is one and nothing traps.
    private boolean moveBlock(VectorInstruction instruction, Operands operands, Lanes lanes) {
        RegisterGroup data = operands.vd();
        int size = data.eew() / Byte.SIZE;
        long address =
                lanes.hart.address(lanes.hart.x(instruction.op.rs1) + (long) lanes.start * size);
        if (operands.masked()
                || data.fields() != 1
                || addressing == Addressing.STRIDED
                || addressing == Addressing.INDEXED
                || isRefused(address, size, lanes)) {
            return false;
        }
        long offset = lanes.registers.offset(data.first()) + (long) lanes.start * size;
        int length = (lanes.end - lanes.start) * size;
        try {
            if (stores) {
                lanes.hart.memory().write(address, lanes.registers.bytes(), offset, length);
            } else {
                lanes.hart.memory().read(address, lanes.registers.bytes(), offset, length);
            }
            return true;
        } catch (Trap _) {
            // Nothing was moved. Going element by element finds the one at fault.
            return false;
        }
    }

    private void moveSegment(RegisterGroup data, int index, long segment, Lanes lanes) {
        Hart hart = lanes.hart;
        Memory memory = hart.memory();
        int size = data.eew() / Byte.SIZE;
        if (isRefused(segment, size, lanes)) {
            throw new Trap(
                    stores ? Cause.STORE_MISALIGNED : Cause.LOAD_MISALIGNED,
                    hart.address(segment),
                    "this machine needs vector elements of " + size + " bytes to be aligned",
                    "use 8-bit elements for unaligned data, or run with --misaligned-elements=allow");
        }
        for (int field = 0; field < data.fields(); field++) {
            long address = hart.address(segment + (long) field * size);
            if (stores) {
                memory.store(
                        address, size, lanes.registers.get(data.field(field), data.eew(), index));
            } else {
                lanes.registers.set(
                        data.field(field), data.eew(), index, memory.load(address, size));
            }
        }
    }

    private static boolean isRefused(long address, int size, Lanes lanes) {
        return (address & (size - 1)) != 0 && lanes.state.options().misaligned() == Misaligned.TRAP;
    }

    private static void shorten(Lanes lanes, int vl) {
        lanes.end = vl;
        lanes.state.configure(vl, lanes.state.vtype());
    }
}

package dev.rivet.simulator.vector;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;
import dev.rivet.simulator.trap.Trap;
import org.jspecify.annotations.Nullable;

/// The meaning of every vector instruction, for one hart.
public final class VectorInstructions {
    private final Hart hart;
    private @Nullable Lanes lanes;

    public VectorInstructions(Hart hart) {
        this.hart = hart;
    }

    /// Whether this is a vector instruction, `vsetvli` and its like included.
    public static boolean includes(Op op) {
        return op.legal && op.insn.mnemonic().startsWith("v");
    }

    /// Whether this is `vsetvli`, `vsetivli` or `vsetvl`.
    public static boolean configures(Op op) {
        return Configuration.includes(op.insn);
    }

    public @Nullable Semantics bind(Op op) {
        return Configuration.includes(op.insn) ? Configuration::execute : instruction(op);
    }

    /// The registers that an instruction would use under `vtype`. This changes no state. The result
    /// is null where it would be illegal, and for `vsetvli` and scalar instructions.
    ///
    /// An instruction with operands can still trap: on memory, on a reserved `frm`, and where it
    /// needs `vstart` to be zero.
    public @Nullable Operands operands(Op op, long vtype) {
        VectorInstruction instruction = instruction(op);
        try {
            return instruction == null ? null : instruction.operands(vtype);
        } catch (Trap _) {
            return null;
        }
    }

    /// Whether a legal instruction can act otherwise on this machine than on the default one, even
    /// if it does not fault and its base address is aligned.
    ///
    /// @param vl the least that it can be
    public boolean dependsOnMachine(Op op, Operands operands, int vl) {
        VectorOptions machine = hart.vector().options();
        VectorInstruction instruction = machine.isDefaultMachine() ? null : instruction(op);
        if (instruction == null) {
            return false;
        }
        Operation operation = instruction.operation;
        if (machine.agnostic() != Agnostic.KEEP
                && AgnosticLanes.mayExist(operation, operands, lanes(), vl)) {
            return true;
        }
        if (operation instanceof Transfer transfer) {
            return switch (transfer.addressing) {
                case UNIT_STRIDE -> false;
                case FAULT_ONLY_FIRST -> machine.firstFault() != FirstFault.FULL;
                case STRIDED, INDEXED ->
                        machine.misaligned() != Misaligned.ALLOW && operands.vd().eew() > Byte.SIZE;
            };
        }
        return operation instanceof Reduction reduction
                && reduction.unordered
                && machine.reductionOrder() != ReductionOrder.ORDERED;
    }

    @Nullable VectorInstruction instruction(Op op) {
        if (!includes(op)) {
            return null;
        }
        Mnemonic name = Mnemonic.of(op.instruction);
        Operation operation = find(name);
        return operation == null
                ? null
                : new VectorInstruction(op, operation, name.source(), lanes());
    }

    /// Made on first use, since it is large at a large VLEN.
    Lanes lanes() {
        if (lanes == null) {
            lanes = new Lanes(hart);
        }
        return lanes;
    }

    private static @Nullable Operation find(Mnemonic name) {
        Operation operation = MoveOperations.find(name);
        operation = operation != null ? operation : IntegerOperations.find(name);
        operation = operation != null ? operation : BitOperations.find(name);
        operation = operation != null ? operation : FloatOperations.find(name);
        return operation != null ? operation : FixedPointOperations.find(name);
    }
}

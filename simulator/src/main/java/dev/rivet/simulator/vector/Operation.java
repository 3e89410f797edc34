package dev.rivet.simulator.vector;

/// What a mnemonic does, whatever its registers and `vtype` are. Each subclass is one family.
abstract sealed class Operation
        permits Lanewise, MaskLogic, MaskScan, Permutation, Reduction, ScalarRead, Transfer {
    final Signature signature;

    Operation(Signature signature) {
        this.signature = signature;
    }

    /// Computes the body that `lanes` describes. Only a [ScalarRead] is run on an empty body.
    abstract void execute(VectorInstruction instruction, Operands operands, Lanes lanes);
}

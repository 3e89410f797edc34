package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Role.MASK;

/// The family that combines two masks bit by bit.
final class MaskLogic extends Operation {
    final Lanewise.Function function;

    MaskLogic(Lanewise.Function function) {
        super(new Signature(MASK, MASK, MASK));
        this.function = function;
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        for (int word = lanes.startWord(); word < lanes.endWord(); word++) {
            long a = lanes.maskWord(operands.vs2(), word);
            long b = lanes.maskWord(operands.vs1(), word);
            lanes.setMaskWord(operands.vd(), word, function.apply(a, b, 0, lanes));
        }
    }
}

package dev.rivet.simulator.vector;

import dev.rivet.simulator.vector.Role.Extent;

/// The family in which element `i` of the result depends only on element `i` of the operands.
final class Lanewise extends Operation {
    /// One element's result, of which only the destination's width is kept.
    @FunctionalInterface
    interface Function {
        /// @param a the element of `vs2`
        /// @param b the element of `vs1`, or the scalar
        /// @param c the old destination if the operation accumulates, else the bit of `v0` if that
        ///   is data
        long apply(long a, long b, long c, Lanes lanes);
    }

    /// Which bits of the operands can change a bit of the result.
    enum Dependence {
        ANY_BIT,
        /// Only the bit in the same place.
        SAME_BIT,
        /// Each bit of the result is a constant or a copy of one bit of `a`.
        MOVED_BIT,
        /// The result is `b` if `c` is set, and else `a`.
        CHOICE,
        /// The result tells whether `a` and `b` are equal.
        EQUALITY,
        /// The result tells which of `a` and `b` is greater.
        ORDER
    }

    final Function function;
    final Dependence dependence;

    Lanewise(Signature signature, Function function) {
        this(signature, function, Dependence.ANY_BIT);
    }

    private Lanewise(Signature signature, Function function, Dependence dependence) {
        super(signature);
        this.function = function;
        this.dependence = dependence;
    }

    Lanewise with(int traits) {
        return new Lanewise(signature.with(traits), function, dependence);
    }

    Lanewise by(Dependence known) {
        return new Lanewise(signature, function, known);
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        readOperands(instruction, operands, lanes);
        long[] a = lanes.a;
        long[] b = lanes.b;
        long[] result = lanes.result;
        for (int i = lanes.start, end = lanes.end; i < end; i++) {
            // An inactive element must raise no flag.
            if (lanes.isActive(i)) {
                result[i] = function.apply(a[i], b[i], result[i], lanes);
            }
        }
        lanes.write(operands.vd());
    }

    /// Unpacks `a`, `b` and, into the result's array, `c`.
    void readOperands(VectorInstruction instruction, Operands operands, Lanes lanes) {
        if (signature.vd().extent() == Extent.ELEMENT) {
            lanes.start = 0;
            lanes.end = 1;
        }
        lanes.read(operands.vs2(), lanes.a);
        lanes.readVs1(instruction, operands);
        if (signature.has(Signature.ACCUMULATES)) {
            lanes.read(operands.vd(), lanes.result);
        } else if (signature.has(Signature.V0_IS_DATA)) {
            for (int i = lanes.start; i < lanes.end; i++) {
                lanes.result[i] = instruction.op.instruction.masked() ? lanes.v0Bit(i) : 0;
            }
        }
    }
}

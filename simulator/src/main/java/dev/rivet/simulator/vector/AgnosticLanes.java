package dev.rivet.simulator.vector;

import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.shadow.AgnosticKind;
import dev.rivet.simulator.vector.Role.Extent;

/// Finds the elements of a destination that a machine may either keep or fill with ones.
final class AgnosticLanes {
    /// Hears of the elements from `from` up to `to` of the group that begins at `register`.
    @FunctionalInterface
    interface Visitor {
        void visit(int register, int from, int to, AgnosticKind kind);
    }

    private AgnosticLanes() {}

    /// Visits those of an instruction that has just written the body that `lanes` describes.
    static void visit(Operation operation, Operands operands, Lanes lanes, Visitor visitor) {
        if (!operands.writesVd()) {
            return;
        }
        RegisterGroup vd = operands.vd();
        boolean single = operation.signature.vd().extent() == Extent.ELEMENT;
        boolean unloaded =
                operation instanceof Transfer transfer
                        && transfer.addressing == Transfer.Addressing.FAULT_ONLY_FIRST;
        for (int field = 0; field < vd.fields(); field++) {
            int register = vd.field(field);
            if (operands.masked() && operands.maskAgnostic() && !single) {
                for (int i = lanes.start; i < lanes.end; i++) {
                    if (!lanes.isActive(i)) {
                        visitor.visit(register, i, i + 1, AgnosticKind.INACTIVE);
                    }
                }
            }
            if (operands.tailAgnostic()) {
                visitor.visit(
                        register, single ? 1 : lanes.end, lanes.capacity(vd), AgnosticKind.TAIL);
            }
            // Whatever vta says, such a load may write active elements up to the old vl.
            for (int i = lanes.end; unloaded && i < lanes.requested; i++) {
                if (lanes.isActive(i)) {
                    visitor.visit(register, i, i + 1, AgnosticKind.NOT_LOADED);
                }
            }
        }
    }

    /// Whether there can be any, if `vl` is at least this and no load is shortened.
    static boolean mayExist(Operation operation, Operands operands, Lanes lanes, int vl) {
        if (!operands.writesVd()) {
            return false;
        }
        Signature signature = operation.signature;
        boolean fillsGroup =
                signature.vd().extent() != Extent.ELEMENT
                        && !(operation instanceof Permutation permutation
                                && permutation.kind == Permutation.Kind.COMPRESS)
                        && lanes.length(signature, operands.vd(), vl)
                                == lanes.capacity(operands.vd());
        boolean inactive = operands.masked() && operands.maskAgnostic();
        return inactive || (operands.tailAgnostic() && !fillsGroup);
    }

    static void overwrite(Operation operation, Operands operands, Lanes lanes) {
        int eew = operands.vd().eew();
        visit(
                operation,
                operands,
                lanes,
                (register, from, to, _) -> fill(lanes, register, eew, from, to));
    }

    /// Works a word at a time, since at a large VLEN a tail is most of the register.
    private static void fill(Lanes lanes, int register, int eew, int from, int to) {
        boolean all = lanes.state.options().agnostic() == Agnostic.ONES;
        int wordBits = Math.max(eew, Lanes.WORD);
        int perWord = wordBits / eew;
        long element = -1L >>> -eew;
        long lowestBits = Long.divideUnsigned(-1, element);
        for (int i = from; i < to; ) {
            int word = i / perWord;
            int count = Math.min(to, (word + 1) * perWord) - i;
            long range = -1L >>> -(count * eew) << (i % perWord * eew);
            long chosen = all ? -1 : (lanes.state.random().nextLong() & lowestBits) * element;
            long old = lanes.registers.get(register, wordBits, word);
            lanes.registers.set(register, wordBits, word, old | (range & chosen));
            i += count;
        }
    }
}

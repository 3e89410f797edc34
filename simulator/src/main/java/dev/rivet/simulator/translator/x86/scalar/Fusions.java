package dev.rivet.simulator.translator.x86.scalar;

import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Transfer;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.scalar.Arithmetic.Kind;
import java.util.List;

/// Fuses the sequences that compilers emit for what the host does in one instruction.
///
/// A step is rewritten to read the sources of the steps that fed it. Those steps are then dropped
/// if their results are overwritten before anything could see them, and that includes any exit: a
/// fault must find every register as the guest left it.
public final class Fusions {
    /// Bounds the search for the step that fed another.
    private static final int WINDOW = 12;

    private final List<Step> steps;
    private final int xlen;

    private Fusions(List<Step> steps, int xlen) {
        this.steps = steps;
        this.xlen = xlen;
    }

    public static void apply(List<Step> steps, Transfer transfer, int xlen) {
        var fusions = new Fusions(steps, xlen);
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i) instanceof Arithmetic step) {
                fusions.fuse(step, i);
            }
        }
        fusions.dropDeadSteps(transfer);
    }

    private void fuse(Arithmetic step, int index) {
        if (step.second == Step.NONE) {
            int feeder = feederOf(step.first, index);
            if (feeder >= 0 && !foldConstant(step, at(feeder))) {
                fuseShifts(step, index, feeder);
            }
        } else if (step.first != step.second) {
            int left = feederOf(step.first, index);
            int right = feederOf(step.second, index);
            if (!fuseRotation(step, index, left, right)
                    && !fuseRotation(step, index, right, left)
                    && !fuseScaledAdd(step, index, left, step.second)) {
                fuseScaledAdd(step, index, right, step.first);
            }
        }
    }

    /// `lui` and `addi`, and the longer forms of `li`.
    private static boolean foldConstant(Arithmetic step, Arithmetic feeder) {
        boolean adds = step.kind == Kind.ADD;
        if (feeder.kind != Kind.CONSTANT || !(adds || step.is(Kind.SHIFT, Opcode.SHL))) {
            return false;
        }
        long value = adds ? feeder.immediate + step.immediate : feeder.immediate << step.immediate;
        step.become(Kind.CONSTANT, 0, Step.NONE, Step.NONE, step.isWord ? (int) value : value);
        return true;
    }

    /// A left shift and a right shift that together extend the low bytes of a value.
    private void fuseShifts(Arithmetic step, int index, int feederIndex) {
        Arithmetic feeder = at(feederIndex);
        boolean signed = step.is(Kind.SHIFT, Opcode.SAR);
        if (step.isWord || !isLeftShift(feeder) || !(signed || step.is(Kind.SHIFT, Opcode.SHR))) {
            return;
        }
        int kept = xlen - (int) feeder.immediate;
        int left = (int) (feeder.immediate - step.immediate);
        boolean extend =
                left == 0 && kept < xlen && kept >= Byte.SIZE && Integer.bitCount(kept) == 1;
        boolean scale = left > 0 && !signed && kept == Integer.SIZE;
        if ((extend || scale) && bypass(feederIndex, index)) {
            if (extend) {
                Kind kind = signed ? Kind.SIGN_EXTEND : Kind.ZERO_EXTEND;
                step.become(kind, kept / Byte.SIZE, feeder.first, Step.NONE, 0);
            } else {
                step.become(Kind.SCALED_ADD_UNSIGNED_WORD, left, feeder.first, Step.NONE, 0);
            }
        }
    }

    private boolean fuseScaledAdd(Arithmetic step, int index, int feederIndex, int other) {
        if (step.kind != Kind.ADD || feederIndex < 0) {
            return false;
        }
        Arithmetic feeder = at(feederIndex);
        boolean isWord = step.isWord;
        if (!isLeftShift(feeder) || feeder.immediate > 3 || !bypass(feederIndex, index)) {
            return false;
        }
        step.become(Kind.SCALED_ADD, (int) feeder.immediate, feeder.first, other, 0);
        step.isWord = isWord;
        return true;
    }

    private boolean fuseRotation(Arithmetic step, int index, int leftIndex, int rightIndex) {
        if (!step.is(Kind.LOGIC, Opcode.OR) || leftIndex < 0 || rightIndex < 0) {
            return false;
        }
        Arithmetic left = at(leftIndex);
        Arithmetic right = at(rightIndex);
        int earlier = Math.min(leftIndex, rightIndex);
        int later = Math.max(leftIndex, rightIndex);
        boolean rotates =
                left.is(Kind.SHIFT, Opcode.SHL)
                        && right.is(Kind.SHIFT, Opcode.SHR)
                        && (left.second | right.second) == Step.NONE
                        && left.first == right.first
                        && left.isWord == right.isWord
                        && left.immediate + right.immediate == (left.isWord ? Integer.SIZE : xlen);
        if (!rotates || isChanged(left.first, earlier - 1, later) || !bypass(later, index)) {
            return false;
        }
        step.become(Kind.SHIFT, Opcode.ROR, left.first, Step.NONE, right.immediate);
        step.isWord = left.isWord;
        return true;
    }

    private static boolean isLeftShift(Arithmetic step) {
        return step.is(Kind.SHIFT, Opcode.SHL) && step.second == Step.NONE && !step.isWord;
    }

    /// Makes the source of a feeding step readable by its user, if that can be done. Where the
    /// feeder overwrites its own source, it has to go.
    private boolean bypass(int feederIndex, int userIndex) {
        Arithmetic feeder = at(feederIndex);
        if (isChanged(feeder.first, feederIndex, userIndex)) {
            return false;
        }
        if (feeder.target != feeder.first) {
            return true;
        }
        if (!isUnseen(feederIndex, userIndex)) {
            return false;
        }
        // It keeps its source for the caller to read, and without a target it is dead.
        feeder.target = Step.NONE;
        return true;
    }

    /// Whether a step's result is overwritten before anything but its user could see it.
    private boolean isUnseen(int index, int userIndex) {
        long result = steps.get(index).targets();
        for (int i = index + 1; i < steps.size() && i <= userIndex + WINDOW; i++) {
            Step step = steps.get(i);
            if (!isPure(step) || (i != userIndex && (step.sources() & result) != 0)) {
                return false;
            }
            if (step.targets() == result) {
                return true;
            }
        }
        return false;
    }

    /// Whether a step strictly between two others writes the register.
    private boolean isChanged(int register, int after, int before) {
        for (int i = after + 1; i < before; i++) {
            if (steps.get(i).target == register) {
                return true;
            }
        }
        return false;
    }

    /// The index of the step that last wrote a register, or -1 unless that is arithmetic.
    private int feederOf(int register, int index) {
        for (int i = index - 1; i >= Math.max(0, index - WINDOW) && register != Step.NONE; i--) {
            if (steps.get(i).target == register) {
                return steps.get(i) instanceof Arithmetic ? i : -1;
            }
        }
        return -1;
    }

    private Arithmetic at(int index) {
        return (Arithmetic) steps.get(index);
    }

    private static boolean isPure(Step step) {
        return step instanceof ScalarTemplate template && template.isPure();
    }

    /// A dropped step's instructions are counted by the step before it, which has no exit after its
    /// own. The first step of a block stays, as one that does nothing.
    private void dropDeadSteps(Transfer transfer) {
        long dead = transfer.isDirect() ? transfer.targets() : 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            if (!isPure(step)) {
                dead = 0;
            } else if ((step.targets() & ~dead) != 0) {
                dead = (dead | step.targets()) & ~step.sources();
            } else if (i > 0) {
                steps.get(i - 1).count += steps.remove(i).count;
            } else {
                Step nothing = Arithmetic.step(step.pc, Kind.NOTHING, Step.NONE, Step.NONE, 0);
                nothing.count = step.count;
                steps.set(0, nothing);
            }
        }
    }
}

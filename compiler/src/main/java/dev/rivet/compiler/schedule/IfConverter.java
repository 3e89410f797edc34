package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.Sizes;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.timing.ProcessorModel;
import java.util.List;

/// Replaces a branch whose arms only compute, and meet again at once, by both arms and a select for
/// each value that differs, where the model makes that quicker. Costs are in issue slots.
public final class IfConverter {
    /// The share of a branch's rarer outcomes that are taken to be mispredicted.
    private static final float MISSED = 0.6f;

    /// What it is worth, in cycles, to schedule the blocks as one.
    private static final float MERGE_GAIN = 0.5f;

    /// The cost of an arm that cannot run speculatively.
    private static final int NEVER = 1000;

    private static final int LONGEST_ARM = 8;

    /// Each round can convert a branch whose arms the last one straightened.
    private static final int ROUNDS = 2;

    private final MachineFunction function;
    private final Code code;
    private final ProcessorModel model;
    private final Builder builder;
    private final int[] readers;

    /// The registers from this one up were made for the branch that is being converted.
    private int firstSelected;

    private IfConverter(MachineFunction function, ProcessorModel model) {
        this.function = function;
        this.model = model;
        code = function.code;
        builder = new Builder(function);
        readers = code.countReaders();
    }

    public static void run(MachineFunction function, Tuning tuning) {
        var converter = new IfConverter(function, tuning.requireModel());
        for (int round = 0; round < ROUNDS && !function.subtarget.optSize(); round++) {
            for (Block block : function.reversePostorder()) {
                while (converter.pays(block)) {
                    converter.convert(block);
                }
            }
            function.removeUnreachableBlocks();
        }
    }

    /// A register that is newer than the count may have any number.
    private int readers(int reg) {
        return reg < readers.length ? readers[reg] : Integer.MAX_VALUE;
    }

    /// The block that the edge `side` of `head` passes through, or `head` if there is none.
    private Block arm(Block head, int side) {
        Block next = head.successor(side);
        boolean isArm =
                next.predecessorCount() == 1 && code.op(next.last()) == Op.JUMP && !next.isPinned();
        return isArm ? next : head;
    }

    private Block join(Block head, int side) {
        return arm(head, side) == head ? head.successor(side) : arm(head, side).successor(0);
    }

    private int input(int phi, Block head, int side) {
        return code.extra(phi, code.block(phi).predecessorIndex(arm(head, side)));
    }

    private boolean pays(Block head) {
        if (head.successorCount() != 2
                || code.op(head.last()) != Op.BRANCH
                || head.successor(0) == head.successor(1)
                || join(head, 0) != join(head, 1)
                || join(head, 0) == head) {
            return false;
        }
        var selects = new Selects(function, model, head.last(), this::readers);
        int straight = 0;
        for (int phi = join(head, 0).first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            if (selects.differ(input(phi, head, 0), input(phi, head, 1))) {
                boolean selectable = code.regClass(code.rd(phi)).isSame(RegClass.GPR);
                straight +=
                        selectable ? selects.cost(input(phi, head, 0), input(phi, head, 1)) : NEVER;
            }
        }
        ProcessorModel.Core core = model.core();
        float rarer = Math.min(head.probability(0), head.probability(1));
        float cycles = rarer * (MISSED * core.mispredict() + core.takenBranch()) + MERGE_GAIN;
        float branching = 1 + rarer + cycles * core.issueWidth();
        for (int side = 0; side < 2; side++) {
            int cost = arm(head, side) == head ? 0 : cost(arm(head, side));
            straight += cost;
            branching += head.probability(side) * (cost >= NEVER ? 0 : cost);
        }
        return straight < NEVER && straight + selects.conditionCost() <= branching;
    }

    /// An instruction that is slower than an addition costs the difference as well.
    private int cost(Block arm) {
        int cost = 0;
        int length = 0;
        for (int i = arm.first(); i != arm.last(); i = code.next(i)) {
            if (code.has(i, Effects.IMPURE)
                    || Describer.hasVectors(code, i)
                    || Regions.isBarrier(function, i)
                    || ++length > LONGEST_ARM) {
                return NEVER;
            }
            cost += Sizes.length(function, i) + (code.hasInsn(i) ? model.delay(code.insn(i)) : 0);
        }
        return cost;
    }

    private void convert(Block head) {
        int branch = head.last();
        firstSelected = code.regLimit();
        Block join = join(head, 0);
        List<Block> arms = List.of(arm(head, 0), arm(head, 1));
        for (Block arm : arms) {
            while (arm != head && arm.first() != arm.last()) {
                code.move(head, branch, arm.first());
            }
        }
        var selects = new Selects(function, model, branch, this::readers);
        // The head takes over one arm's edge, since adding an input to a phi copies all the others.
        int side = arms.getFirst() == head ? 1 : 0;
        int edge = join.predecessorIndex(arms.get(side));
        for (int phi = join.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            int chosen = selects.write(input(phi, head, 0), input(phi, head, 1));
            code.setReg(code.extraOperand(phi, edge), chosen);
        }
        code.remove(branch);
        arms.get(1 - side).clearSuccessors();
        head.clearSuccessors();
        head.takeSuccessors(arms.get(side));
        code.move(head, Code.END, arms.get(side).last());
        if (join.predecessorCount() == 1 && !join.isPinned()) {
            absorb(head, join);
        }
    }

    private void absorb(Block head, Block join) {
        code.remove(head.last());
        while (join.first() != Code.END) {
            int i = join.first();
            if (code.op(i) == Op.PHI) {
                code.remove(i);
                forward(code.rd(i), code.extra(i, 0), head);
            } else {
                code.move(head, Code.END, i);
            }
        }
        head.clearSuccessors();
        head.takeSuccessors(join);
        if (function.sources != null) {
            function.sources.absorb(join, head);
        }
    }

    /// Makes `result` hold `value`. A select that was just written for it can write it directly.
    private void forward(int result, int value, Block head) {
        if (value >= firstSelected) {
            code.setRd(code.definition(value), result);
        } else {
            builder.atEnd(head).copy(result, value);
        }
    }
}

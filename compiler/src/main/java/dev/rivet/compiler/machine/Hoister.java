package dev.rivet.compiler.machine;

import static dev.rivet.compiler.machine.MachineFlow.NO_LOOP;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.analysis.Loops;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Moves invariant computations out of loops, and removes those that repeat a dominating one.
///
/// Either saves instructions and costs a register, which across a call is one that the prologue
/// must save. So a computation leaves a loop only while the loop has registers to spare, and a
/// one-instruction constant is shared only within an *epoch*: a stretch of code without calls.
public final class Hoister {
    /// Registers that a loop is taken to need for its own short-lived values.
    private static final int TEMPORARIES = 4;

    /// The instructions that saving and restoring one more register takes.
    private static final int SAVE_COST = 2;

    // Allocation takes time for each value in each block that it lives in. These limits keep that
    // linear; only huge functions reach them.
    private static final int MOST_CONSTANTS_IN_LOOP = 256;
    private static final int LONGEST_EPOCH = 1024;
    private static final int FARTHEST_SHARED = 4096;

    private final MachineFunction function;
    private final Code code;
    private final MachineFlow flow;
    private final Loops loops;
    private final LoopLoad load;

    /// For each register, the one that now stands for it, or 0.
    private final int[] replacements;

    /// For each register, whether something reads it besides copies and phis.
    private final boolean[] computedWith;

    private final Map<Computation, Computation> available = new HashMap<>();

    /// The epoch in which each block ends; 0 until it has been visited.
    private final int[] endEpochs;

    private int epochCount;
    private int visited;

    /// An instruction as a key: equal to those that compute the same.
    private final class Computation {
        final int instruction;
        final int position = visited;
        int epoch;

        /// The outermost loop that it was moved out of.
        int leftLoop = NO_LOOP;

        Computation(int instruction, int epoch) {
            this.instruction = instruction;
            this.epoch = epoch;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Computation that
                    && computeTheSame(instruction, that.instruction);
        }

        @Override
        public int hashCode() {
            int hash =
                    31 * (31 * code.rs1(instruction) + code.rs2(instruction))
                            + Objects.hashCode(code.symbol(instruction));
            return 8191 * hash + Long.hashCode(code.imm(instruction));
        }
    }

    private Hoister(MachineFunction function, MachineFlow flow) {
        this.function = function;
        this.code = function.code;
        this.flow = flow;
        this.loops = flow.loops;
        this.replacements = new int[code.regLimit()];
        this.computedWith = new boolean[code.regLimit()];
        this.endEpochs = new int[function.blockLimit()];
        this.load = new LoopLoad(function, flow, computedWith);
    }

    public static void run(MachineFunction function) {
        var flow = new MachineFlow(function);
        if (!function.subtarget.minSize() && addPreheaders(function, flow)) {
            flow = new MachineFlow(function);
        }
        var hoister = new Hoister(function, flow);
        for (int block : flow.dominators.reversePostorder()) {
            hoister.visit(flow.block(block));
        }
        hoister.renamePhiInputs();
    }

    private static boolean addPreheaders(MachineFunction function, MachineFlow flow) {
        boolean added = false;
        for (int header : flow.loops.headers()) {
            int entering = flow.loops.entering(header);
            if (entering != NO_LOOP && function.code.op(flow.block(entering).last()) == Op.BRANCH) {
                function.splitEdge(flow.block(entering), flow.block(header));
                added = true;
            }
        }
        return added;
    }

    private void visit(Block block) {
        int epoch = startEpoch(block);
        for (int i = block.afterPhis(), next; i != Code.END; i = next) {
            next = code.next(i);
            rename(i);
            if (code.op(i).isCall() || ++visited % LONGEST_EPOCH == 0) {
                epoch = ++epochCount;
            }
            if (MachineFlow.isComputation(code, i) && !isAsCheapAsItsCopy(i)) {
                shareOrHoist(new Computation(i, epoch), block);
            }
        }
        endEpochs[block.id] = epoch;
    }

    private int startEpoch(Block block) {
        int epoch = 0;
        for (int i = 0; i < block.predecessorCount(); i++) {
            int before = endEpochs[block.predecessor(i).id];
            boolean quietBackEdge =
                    before == 0 && loops.isHeader(block.id) && !load.hasCalls(block.id);
            if (!quietBackEdge) {
                epoch = before != 0 && (epoch == 0 || epoch == before) ? before : -1;
            }
        }
        return epoch > 0 ? epoch : ++epochCount;
    }

    /// Sharing a short constant that is only copied would turn a `li` into a `mv`.
    private boolean isAsCheapAsItsCopy(int instruction) {
        return !computedWith[code.rd(instruction)]
                && MachineFlow.isConstant(code, instruction)
                && cost(instruction) == 1;
    }

    private int cost(int instruction) {
        boolean oneStep = Masks.takesOneInstruction(code.imm(instruction));
        return code.op(instruction) == Op.SYMBOLIC || (code.op(instruction) == Op.LI && !oneStep)
                ? 2
                : 1;
    }

    private void shareOrHoist(Computation computation, Block block) {
        int instruction = computation.instruction;
        Computation earlier = available.get(computation);
        if (earlier != null && isWorthARegister(earlier)) {
            lift(earlier, block);
        }
        if (earlier == null || !canShare(earlier, computation, block)) {
            hoist(computation, block);
        }
        if (earlier != null && canShare(earlier, computation, code.block(instruction))) {
            int kept = code.rd(earlier.instruction);
            code.constrain(kept, code.regClass(code.rd(instruction)));
            replacements[code.rd(instruction)] = kept;
            earlier.leftLoop =
                    computation.leftLoop != NO_LOOP ? computation.leftLoop : earlier.leftLoop;
            code.remove(instruction);
        } else {
            available.put(computation, computation);
        }
    }

    /// For size, a long constant is worth keeping across calls.
    private boolean isWorthARegister(Computation earlier) {
        return function.subtarget.optSize()
                && cost(earlier.instruction) > 1
                && visited - earlier.position <= FARTHEST_SHARED;
    }

    /// Moves a constant up to where it also serves `block`.
    private void lift(Computation constant, Block block) {
        Block home = code.block(constant.instruction);
        if (!flow.dominators.dominates(home.id, block.id)
                && computedWith[code.rd(constant.instruction)]) {
            Block common = flow.block(flow.dominators.common(home.id, block.id));
            code.move(common, common.last(), constant.instruction);
        }
    }

    private boolean canShare(Computation earlier, Computation later, Block block) {
        Block home = code.block(earlier.instruction);
        if (!flow.dominators.dominates(home.id, block.id)
                || !code.regClass(code.rd(earlier.instruction))
                        .meets(code.regClass(code.rd(later.instruction)))) {
            return false;
        } else if (earlier.leftLoop != NO_LOOP && loops.contains(earlier.leftLoop, block.id)) {
            return true;
        }
        int loop = loops.loopOf(block.id);
        boolean entersLoop =
                loop != NO_LOOP && !loops.contains(loop, home.id) && !function.subtarget.minSize();

        return !entersLoop && (earlier.epoch == later.epoch || isWorthARegister(earlier));
    }

    private void hoist(Computation computation, Block block) {
        int instruction = computation.instruction;
        Block best = block;
        int loop = function.subtarget.minSize() ? NO_LOOP : loops.loopOf(block.id);
        while (loop != NO_LOOP && isInvariant(instruction, loop)) {
            Block before = flow.block(flow.dominators.immediate(loop));
            if (!pays(instruction, loop, best.frequency - before.frequency)) {
                break;
            }
            load.add(loop, code.regClass(code.rd(instruction)));
            computation.leftLoop = loop;
            best = before;
            loop = loops.loopOf(before.id);
        }
        if (best != block) {
            code.move(best, best.last(), instruction);
            computation.epoch = endEpochs[best.id];
        }
    }

    private boolean isInvariant(int instruction, int loop) {
        for (int operand = code.firstOperand(instruction);
                operand < code.endOperand(instruction);
                operand++) {
            int reg = code.reg(operand);
            if (code.isUse(operand) && Reg.isVirtual(reg)) {
                int definition = code.definition(reg);
                if (loops.contains(loop, code.block(definition).id)
                        || code.has(definition, Effects.TERMINATOR)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// @param fewerRuns how many times less it would run
    private boolean pays(int instruction, int loop, float fewerRuns) {
        RegClass regClass = code.regClass(code.rd(instruction));
        if (regClass.isVector()) {
            return fewerRuns > 0 && load.hasRoomFor(loop, regClass);
        }
        boolean calls = load.hasCalls(loop);
        long bank = regClass.isFloat() ? Reg.FLOAT_UNITS : Reg.INTEGER_UNITS;
        long usable = Convention.available(function.subtarget) & bank;
        int registers =
                Long.bitCount(
                        calls ? usable & ~Convention.callClobbers(function.subtarget) : usable);
        // The allocator can undo a constant's move for nothing, but must spill anything else.
        boolean fits =
                (MachineFlow.isConstant(code, instruction)
                                && registers > 0
                                && load.count(loop, regClass) < MOST_CONSTANTS_IN_LOOP)
                        || load.count(loop, regClass) + (calls ? 0 : TEMPORARIES) < registers;
        return fits && fewerRuns * cost(instruction) > (calls ? SAVE_COST : 0);
    }

    private boolean computeTheSame(int a, int b) {
        if (code.op(a) != code.op(b)
                || (code.hasInsn(a) && code.insn(a) != code.insn(b))
                || code.imm(a) != code.imm(b)
                || code.mode(a) != code.mode(b)
                || code.extraCount(a) != code.extraCount(b)
                || !Objects.equals(code.symbol(a), code.symbol(b))) {
            return false;
        }
        int distance = code.firstOperand(b) - code.firstOperand(a);
        for (int operand = code.firstOperand(a); operand < code.endOperand(a); operand++) {
            if (code.isUse(operand) && code.reg(operand) != code.reg(operand + distance)) {
                return false;
            }
        }
        return true;
    }

    private void rename(int instruction) {
        for (int operand = code.firstOperand(instruction);
                operand < code.endOperand(instruction);
                operand++) {
            int reg = code.reg(operand);
            if (Reg.isVirtual(reg) && replacements[reg] != 0) {
                code.setReg(operand, replacements[reg]);
            }
        }
    }

    private void renamePhiInputs() {
        for (Block block : function.blocks) {
            for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
                rename(phi);
            }
        }
    }
}

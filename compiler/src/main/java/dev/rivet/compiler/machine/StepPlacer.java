package dev.rivet.compiler.machine;

import static dev.rivet.core.isa.Insn.ADDI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.util.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Keeps a loop variable and its next value from being alive together, which would cost a copy on
/// every trip.
///
/// The step moves down to its first user. Addresses and sums that still read the old value after
/// that read the new one, at an offset less the step.
public final class StepPlacer {
    /// Each variable takes a walk over its step's block, so only this many of a loop are placed.
    private static final int MAX_VARIABLES = 32;

    private final MachineFunction function;
    private final Code code;
    private final MachineFlow flow;

    /// For each phi that has a step, pairs of an instruction and its operand that reads the phi.
    private final @Nullable IntList[] readers;

    /// How many operands read each register.
    private final int[] readCounts;

    /// The block that was put on the back edge from each latch.
    private final Map<Block, Block> backEdges = new HashMap<>();

    private StepPlacer(MachineFunction function) {
        this.readCounts = new int[function.code.regLimit()];
        this.function = function;
        this.code = function.code;
        this.flow = new MachineFlow(function);
        this.readers = new IntList[code.regLimit()];
    }

    public static void run(MachineFunction function) {
        var placer = new StepPlacer(function);
        var steps = new IntList();
        for (int header : placer.flow.loops.headers()) {
            placer.findSteps(placer.flow.block(header), steps);
        }
        if (!steps.isEmpty()) {
            placer.findReaders();
        }
        for (int i = 0; i < steps.size(); i += 2) {
            placer.sink(steps.get(i), steps.get(i + 1));
        }
        for (int i = 0; i < steps.size(); i += 2) {
            if (placer.code.is(steps.get(i), ADDI)) {
                placer.rebase(steps.get(i), steps.get(i + 1));
            } else {
                placer.defer(steps.get(i), steps.get(i + 1));
            }
        }
    }

    /// Adds pairs of a step and the register of its phi.
    private void findSteps(Block header, IntList steps) {
        int back = 0;
        while (!flow.loops.contains(header.id, header.predecessor(back).id)) {
            back++;
        }
        int phi = header.first();
        for (int count = 0;
                code.op(phi) == Op.PHI && count < MAX_VARIABLES;
                count++, phi = code.next(phi)) {
            int step = code.definition(code.extra(phi, back));
            int variable = code.rd(phi);
            if (MachineFlow.isComputation(code, step)
                    && (code.rs1(step) == variable || code.rs2(step) == variable)) {
                steps.addAll(step, variable);
                readers[variable] = new IntList();
            }
        }
    }

    private void findReaders() {
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                for (int operand = code.firstOperand(i); operand < code.endOperand(i); operand++) {
                    IntList list =
                            Reg.isVirtual(code.reg(operand)) ? readers[code.reg(operand)] : null;
                    if (Reg.isVirtual(code.reg(operand)) && code.isUse(operand)) {
                        readCounts[code.reg(operand)]++;
                    }
                    if (list != null && code.isUse(operand)) {
                        list.addAll(i, operand);
                    }
                }
            }
        }
    }

    /// Moves `step` to just after the last reader of its operand that comes before its own users.
    private void sink(int step, int variable) {
        int after = step;
        for (int i = code.next(step);
                !code.has(i, Effects.TERMINATOR) && !reads(i, code.rd(step));
                i = code.next(i)) {
            after = reads(i, variable) ? i : after;
        }
        if (after != step) {
            code.move(code.block(step), code.next(after), step);
        }
    }

    /// If the old value is read after the loop, a step that no offset can undo goes on the back
    /// edge, where the copy would have been.
    private void defer(int step, int variable) {
        Block latch = code.block(step);
        int phi = code.definition(variable);
        Block header = code.block(phi);
        IntList all = Objects.requireNonNull(readers[variable]);
        boolean isReadAfter = false;
        for (int i = 0; i < all.size(); i += 2) {
            Block place = code.block(all.get(i));
            isReadAfter |= flow.contains(place) && !flow.loops.contains(header.id, place.id);
        }
        Block edge = backEdges.get(latch);
        boolean canSplit = code.op(latch.last()) == Op.BRANCH && latch.leadsTo(header);
        if (isReadAfter
                && readCounts[code.rd(step)] == 1
                && !function.subtarget.optSize()
                && (edge != null || canSplit)) {
            edge = edge != null ? edge : function.splitEdge(latch, header);
            backEdges.put(latch, edge);
            if (edge.leadsTo(header)
                    && code.extra(phi, header.predecessorIndex(edge)) == code.rd(step)) {
                code.move(edge, edge.last(), step);
            }
        }
    }

    private boolean reads(int instruction, int reg) {
        for (int operand = code.firstOperand(instruction);
                operand < code.endOperand(instruction);
                operand++) {
            if (code.reg(operand) == reg) {
                return true;
            }
        }
        return false;
    }

    private void rebase(int step, int variable) {
        IntList all = Objects.requireNonNull(readers[variable]);
        Block home = code.block(step);
        var earlier = new BitSet();
        for (int i = step; i != Code.END; i = code.previous(i)) {
            earlier.set(i);
        }
        var late = new IntList();
        int loop = code.block(code.definition(variable)).id;
        for (int i = 0; i < all.size(); i += 2) {
            int reader = all.get(i);
            if (!flow.contains(code.block(reader))) {
                return; // a step that was deferred to a back edge, where the old value is needed
            }
            Block place = placeOf(reader, all.get(i + 1));
            boolean isLate =
                    place == home
                            ? code.op(reader) == Op.PHI || !earlier.get(reader)
                            : flow.contains(place) && flow.dominators.dominates(home.id, place.id);
            boolean outside = !flow.loops.contains(loop, code.block(reader).id);
            if (isLate
                    && !absorbs(reader, all.get(i + 1), code.imm(step))
                    && !(outside && canRecompute(reader, place, step))) {
                return; // a copy is needed anyway
            } else if (isLate) {
                late.addAll(reader, all.get(i + 1));
            }
        }
        for (int i = 0; i < late.size(); i += 2) {
            readNext(late.get(i), late.get(i + 1), step);
        }
    }

    /// The block in which `operand` is read.
    private Block placeOf(int reader, int operand) {
        Block block = code.block(reader);
        return code.op(reader) == Op.PHI
                ? block.predecessor(operand - code.extraOperand(reader, 0))
                : block;
    }

    private boolean absorbs(int reader, int operand, long step) {
        boolean hasOffset =
                code.is(reader, ADDI)
                        || (code.op(reader) == Op.INSN
                                && code.memory(reader) != null
                                && code.rs1(reader) != code.rs2(reader));
        return hasOffset
                && operand == code.firstOperand(reader) + 1
                && code.symbol(reader) == null
                && Masks.fitsImmediate(code.imm(reader) - step);
    }

    private boolean canRecompute(int reader, Block place, int step) {
        boolean splits =
                code.op(reader) != Op.PHI
                        || code.op(place.last()) == Op.BRANCH
                        || place.successorCount() == 1;
        return splits && !function.subtarget.optSize() && Masks.fitsImmediate(-code.imm(step));
    }

    private void readNext(int reader, int operand, int step) {
        if (absorbs(reader, operand, code.imm(step))) {
            code.setImm(reader, code.imm(reader) - code.imm(step));
            code.setReg(operand, code.rd(step));
            return;
        }
        int position = reader;
        if (code.op(reader) == Op.PHI) {
            Block from = placeOf(reader, operand);
            position =
                    (from.successorCount() == 1
                                    ? from
                                    : function.splitEdge(from, code.block(reader)))
                            .last();
        }
        int old = code.newReg(code.regClass(code.reg(operand)));
        new Builder(function).before(position).ri(ADDI, old, code.rd(step), -code.imm(step));
        code.setReg(operand, old);
    }
}

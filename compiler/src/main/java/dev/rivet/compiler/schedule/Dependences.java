package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds what must stay in order within a region: by registers, by vector state and by memory.
///
/// After allocation, a load or a store may pass the one `addi` that steps its base, since
/// [#adjustOffsets] makes up for that.
final class Dependences {
    private static final int NONE = -1;
    private static final int SEVERAL = -2;

    final Graph graph;

    private final MachineFunction function;
    private final Code code;
    private final Describer describer;
    private final boolean allocated;

    /// By name: the step that last wrote it, and those that have read it since.
    private final int[] writers;

    private final @Nullable IntList[] readers;

    /// By physical register: the step that adds a constant to it, if nothing else writes it.
    private final int[] steppers = new int[Reg.UNITS];

    /// Pairs of an access, and the step of its base that it may pass.
    private final IntList passing = new IntList();

    private final List<Footprint> footprints = new ArrayList<>();
    private final IntList accesses = new IntList();
    private int lastVector = NONE;

    Dependences(MachineFunction function, Describer describer, List<Step> steps) {
        this.function = function;
        this.describer = describer;
        code = function.code;
        allocated = function.stage != MachineFunction.Stage.SSA;
        graph = new Graph(steps.toArray(new Step[0]));
        for (Step step : steps) { // gives a name to any operand that the timing leaves out
            describer.operands(step.last(), false, 0);
            describer.operands(step.instruction, false, 0);
            describer.operands(step.instruction, true, 0);
        }
        writers = new int[describer.nameCount()];
        readers = new IntList[writers.length];
        Arrays.fill(writers, NONE);
        Arrays.fill(steppers, NONE);
        for (int s = 0; s < graph.size() && allocated; s++) {
            noteWrites(s, graph.steps[s].instruction);
            noteWrites(s, graph.steps[s].partner);
        }
        for (int s = 0; s < graph.size(); s++) {
            add(s, graph.steps[s].instruction);
            if (graph.steps[s].partner != Code.END) {
                add(s, graph.steps[s].partner);
            }
        }
        if (Regions.isBarrier(function, steps.getLast().last())) {
            graph.pinLast();
        }
        graph.measure();
    }

    private void noteWrites(int s, int i) {
        long written = i == Code.END ? 0 : code.unitsChanged(i);
        for (; written != 0; written &= written - 1) {
            int reg = Long.numberOfTrailingZeros(written);
            boolean steps =
                    code.is(i, Insn.ADDI)
                            && code.rs1(i) == reg
                            && code.symbol(i) == null
                            && reg != Reg.SP
                            && graph.steps[s].partner == Code.END;
            steppers[reg] = steps && steppers[reg] == NONE ? s : SEVERAL;
        }
    }

    private void add(int s, int i) {
        boolean touchesMemory = Footprint.touchesMemory(code, i);
        int stepper = touchesMemory && i == graph.steps[s].instruction ? stepperOf(s, i) : NONE;
        if (Footprint.hasFootprint(code, i)) {
            addAccess(s, i, stepper);
        }
        int base = touchesMemory && code.rs1(i) > Reg.ZERO ? describer.name(code.rs1(i)) : NONE;
        if (stepper != NONE) {
            passing.addAll(s, stepper);
        }
        for (int name : describer.operands(i, false, stepper == NONE ? 0 : Describer.BASE)) {
            read(s, name, name == base);
        }
        for (int name : describer.operands(i, true, 0)) {
            write(s, name);
        }
        if (!allocated && Describer.hasVectors(code, i) && startsVectorRun(i)) {
            write(s, Describer.VECTOR_STATE);
        }
    }

    /// The step of its base that the access `i` may pass, if any.
    private int stepperOf(int s, int i) {
        if (!Footprint.hasFreeOffset(code, i) || !Reg.isScalar(code.rs1(i))) {
            return NONE;
        }
        int stepper = steppers[code.rs1(i)];
        return stepper >= 0 && Field.IMM12.fits(code.imm(i) + change(s, stepper)) ? stepper : NONE;
    }

    /// What the offset of an access gains as it passes `stepper`.
    private long change(int access, int stepper) {
        long amount = code.imm(graph.steps[stepper].instruction);
        return access < stepper ? -amount : amount;
    }

    private void read(int s, int name, boolean asAddress) {
        int writer = writers[name];
        if (writer != NONE) {
            int latency = graph.steps[writer].latencyTo(graph.steps[s], asAddress);
            graph.order(writer, s, name == Describer.VECTOR_STATE ? 0 : latency);
        }
        IntList list = readers[name];
        if (list == null) {
            readers[name] = list = new IntList();
        }
        list.add(s);
    }

    /// Before allocation, vector instructions only say which state they need. Mixing those that
    /// differ would cost a `vsetvli` each time, and mixing masked ones would cost moves to v0.
    private boolean startsVectorRun(int i) {
        int previous = lastVector;
        lastVector = i;
        return previous == NONE
                || !VectorCode.isPending(code, i)
                || code.mode(i) != code.mode(previous)
                || (code.mode(i) & Mode.MASKED) != 0
                || VectorCode.length(code, i) != VectorCode.length(code, previous);
    }

    private void write(int s, int name) {
        IntList list = readers[name];
        while (list != null && !list.isEmpty()) {
            graph.order(list.removeLast(), s, 0);
        }
        if (writers[name] != NONE) {
            graph.order(writers[name], s, 0);
        }
        writers[name] = s;
    }

    private void addAccess(int s, int i, int stepper) {
        int base = code.op(i) == Op.SYMBOLIC ? Reg.NONE : code.rs1(i);
        boolean changes = Reg.isPhysical(base) && base != Reg.ZERO && stepper == NONE;
        int version = changes ? writers[describer.name(base)] : NONE;
        long offset = code.imm(i) + (stepper != NONE && stepper < s ? change(s, stepper) : 0);
        var footprint = new Footprint(function, i, base, version, offset);
        for (int a = 0; a < accesses.size(); a++) {
            if (footprints.get(a).conflicts(footprint)) {
                graph.order(accesses.get(a), s, 0);
            }
        }
        footprints.add(footprint);
        accesses.add(s);
    }

    /// Makes up for the steps that accesses have passed, now that the steps are in `order`.
    void adjustOffsets(int[] order) {
        int[] positions = ListScheduler.positions(order);
        for (int p = 0; p < passing.size(); p += 2) {
            int access = passing.get(p);
            int stepper = passing.get(p + 1);
            if ((access < stepper) != (positions[access] < positions[stepper])) {
                int i = graph.steps[access].instruction;
                code.setImm(i, code.imm(i) + change(access, stepper));
            }
        }
    }
}

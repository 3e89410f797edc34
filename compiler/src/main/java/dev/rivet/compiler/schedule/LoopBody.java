package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A loop of one block in SSA form, and the dependences within and between its trips. Its steps are
/// numbered in order, so the branch is the last.
final class LoopBody {
    /// The most trips that are ever under way at once.
    static final int MAX_STAGES = 4;

    /// Step `to` of one trip starts at least `latency` cycles after step `from` of the trip
    /// `distance` before it.
    record Edge(int from, int to, int latency, int distance, Kind kind) {}

    /// Why an edge is there.
    enum Kind {
        VALUE,
        MEMORY,
        /// From a store to a load through pointers that move in step. One test before the loop can
        /// show that they are far enough apart.
        TESTABLE
    }

    /// A phi: its value in the first trip, and the register that gives it for the next.
    record Variable(int initial, int next) {}

    /// A variable to which the step `stepper` adds `stride` on each trip.
    record Counter(int variable, int stepper, long stride) {}

    final Block block;
    final Block entering;
    final List<Step> steps;
    final List<Edge> edges = new ArrayList<>();
    final Map<Integer, Variable> variables = new LinkedHashMap<>();

    /// By step: the counter that it can use as its base at any value, and what it touches then.
    final @Nullable Counter[] bases;

    final @Nullable Footprint[] footprints;

    private final MachineFunction function;
    private final Code code;
    private final Map<Integer, Integer> definers = new HashMap<>();

    /// By the registers of both the phi and the sum.
    private final Map<Integer, Counter> counters = new HashMap<>();

    /// `block` must be one that [#canPipeline] accepts.
    LoopBody(MachineFunction function, Block block, List<Step> steps) {
        this.function = function;
        this.block = block;
        this.steps = steps;
        code = function.code;
        int back = block.predecessorIndex(block);
        entering = block.predecessor(1 - back);
        for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            variables.put(
                    code.rd(phi), new Variable(code.extra(phi, 1 - back), code.extra(phi, back)));
        }
        for (int s = 0; s < steps.size(); s++) {
            noteResult(s, steps.get(s).instruction);
        }
        bases = new Counter[steps.size()];
        footprints = new Footprint[steps.size()];
        for (int s = 0; s < steps.size(); s++) {
            noteAccess(s, steps.get(s).instruction);
            addValueEdges(s, steps.get(s).instruction);
            for (int earlier = 0; earlier < s; earlier++) {
                addMemoryEdge(earlier, s, 0);
                addMemoryEdge(s, earlier, 1);
            }
        }
    }

    /// Whether `block` is a loop with one way in, and only plain scalar work.
    static boolean canPipeline(MachineFunction function, Block block) {
        Code code = function.code;
        if (block.predecessorCount() != 2
                || code.op(block.last()) != Op.BRANCH
                || (block.successor(0) == block) == (block.successor(1) == block)
                || block.isPinned()) {
            return false;
        }
        for (int i = block.first(); i != block.last(); i = code.next(i)) {
            if (code.has(i, Effects.ORDERED)
                    || Describer.hasVectors(code, i)
                    || (code.op(i) != Op.PHI && Regions.isBarrier(function, i))) {
                return false;
            }
        }
        return function.canSplitEdge(block.predecessor(1 - block.predecessorIndex(block)), block);
    }

    int size() {
        return steps.size();
    }

    boolean defines(int reg) {
        return definers.containsKey(reg) || variables.containsKey(reg);
    }

    /// Whether step `s` adds to a counter.
    boolean isStepper(int s) {
        Counter counter = counters.get(code.rd(steps.get(s).instruction));
        return counter != null && counter.stepper() == s;
    }

    private void noteResult(int s, int i) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (code.isDef(o) && Reg.isVirtual(code.reg(o))) {
                definers.put(code.reg(o), s);
            }
        }
        Variable stepped = code.is(i, Insn.ADDI) ? variables.get(code.rs1(i)) : null;
        if (stepped != null && stepped.next() == code.rd(i) && code.symbol(i) == null) {
            var counter = new Counter(code.rs1(i), s, code.imm(i));
            counters.put(code.rs1(i), counter);
            counters.put(code.rd(i), counter);
        }
    }

    private void noteAccess(int s, int i) {
        if (!code.has(i, Effects.LOADS | Effects.STORES)) {
            return;
        }
        int base = code.op(i) == Op.SYMBOLIC ? Reg.NONE : code.rs1(i);
        long offset = code.imm(i);
        Counter counter = Footprint.hasFreeOffset(code, i) ? counters.get(base) : null;
        if (counter != null) {
            long reach = Math.abs(offset) + (MAX_STAGES + 1) * Math.abs(counter.stride());
            bases[s] = Field.IMM12.fits(reach) ? counter : null;
        }
        if (counter != null && bases[s] != null) {
            offset += base == counter.variable() ? 0 : counter.stride();
            base = counter.variable();
        }
        footprints[s] = new Footprint(function, i, base, 0, offset);
    }

    private void addValueEdges(int s, int i) {
        int base = code.firstOperand(i) + 1;
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (code.isDef(o) || (o == base && bases[s] != null)) {
                continue;
            }
            int reg = code.reg(o);
            int distance = 0;
            for (Variable v;
                    distance <= variables.size() && (v = variables.get(reg)) != null;
                    distance++) {
                reg = v.next();
            }
            Integer from = definers.get(reg);
            if (from != null) {
                boolean asAddress = o == base && Footprint.touchesMemory(code, i);
                int latency = steps.get(from).latencyTo(steps.get(s), asAddress);
                edges.add(new Edge(from, s, Math.max(1, latency), distance, Kind.VALUE));
            }
        }
    }

    /// Orders `to` after `from` in the nearest trip, from `nearest` on, in which they may meet.
    private void addMemoryEdge(int from, int to, int nearest) {
        Footprint first = footprints[from];
        Footprint second = footprints[to];
        if (first == null || second == null || !first.mayEverConflict(second)) {
            return;
        }
        Counter counter = bases[from];
        Counter other = bases[to];
        boolean inStep = counter != null && other != null && counter.stride() == other.stride();
        int distance = nearest;
        if (first.hasSameBase(second) && (inStep || !defines(first.base))) {
            long stride = counter == null ? 0 : counter.stride();
            while (distance < MAX_STAGES && !first.overlaps(second, distance * stride)) {
                distance++;
            }
        } else if (!first.conflicts(second)) {
            distance = 1;
        }
        boolean testable = inStep && first.base != second.base && first.stores && !second.stores;
        if (distance < MAX_STAGES) {
            edges.add(new Edge(from, to, 1, distance, testable ? Kind.TESTABLE : Kind.MEMORY));
        }
    }
}

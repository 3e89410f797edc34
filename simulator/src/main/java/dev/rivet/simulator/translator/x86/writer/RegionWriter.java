package dev.rivet.simulator.translator.x86.writer;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static java.util.Objects.requireNonNull;

import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.flow.Edge;
import dev.rivet.simulator.translator.flow.Node;
import dev.rivet.simulator.translator.flow.Region;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.flow.Transfer;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import dev.rivet.simulator.translator.x86.runtime.Counters;
import dev.rivet.simulator.translator.x86.runtime.Routines;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/// Writes one region in one pass, following the likelier way from each branch and coming back for
/// the others, most frequent first.
///
/// The first edge to reach a node decides the [State] there, so the hottest path has no code on its
/// edges, not even to count instructions. Later edges adapt to that state.
///
/// The fuel is tested on every backward edge and on every way out, and each test comes with the
/// count up to date. So at most the region's longest path runs after the fuel is spent.
final class RegionWriter {
    private static final int ENTRY_ALIGNMENT = 16;
    private static final int LOOP_ALIGNMENT = 32;

    private final Region region;
    private final Emitter emitter;
    private final Assembler asm;
    private final RegisterCache cache;
    private final Routines routines;
    private final Transitions transitions;
    private final Counters counters;
    private final State resident;
    private final int misalignedBits;

    // By node: where its code starts, the state there if it is a join, and its way in from outside.
    private final int[] positions;
    private final @Nullable State[] states;
    private final int[] entries;

    private final PriorityQueue<Branch> branches =
            new PriorityQueue<>((a, b) -> Edge.HOTTEST_FIRST.compare(a.edge, b.edge));

    /// A conditional jump that has no target yet.
    private record Branch(int jump, State state, Edge edge) {}

    /// @param misalignedBits the bits that make the address of a jump trap
    RegionWriter(
            Region region, Emitter emitter, State resident, Counters counters, int misalignedBits) {
        this.region = region;
        this.emitter = emitter;
        this.resident = resident;
        this.counters = counters;
        this.misalignedBits = misalignedBits;
        asm = emitter.asm;
        cache = emitter.cache;
        routines = emitter.routines;
        transitions = new Transitions(emitter, resident);
        positions = new int[region.nodes.size()];
        states = new State[positions.length];
        entries = new int[positions.length];
    }

    /// Returns, for each node, the position at which other regions can enter it, or 0.
    int[] write() {
        Node root = region.root();
        asm.align(region.isCounting ? 1 : ENTRY_ALIGNMENT);
        entries[0] = asm.position();
        cache.state = new State(resident);
        if (region.isCounting) {
            counters.increment(asm, root.block.counters);
            emitter.exitIf(Condition.SIGN, new Exit(root.block.pc, resident, Stop.hot(root.block)));
        }
        writeTrace(arrive(root, false));
        while (!branches.isEmpty()) {
            writeBranch(branches.remove());
        }
        for (Node node : region.nodes) {
            if (node.isLoopHeader && node.callSite == null && entries[node.index] == 0) {
                entries[node.index] = asm.position();
                cache.state = new State(resident);
                rejoin(node, false);
            }
        }
        emitter.writeColdCode();
        return entries;
    }

    private void writeTrace(@Nullable Node first) {
        for (Node node = first; node != null; node = writeTransfer(node)) {
            emitter.startNode(node);
            counters.addToTally(asm, node.block.counters);
            for (Step step : node.block.steps) {
                emitter.startStep(step);
                ((Template) step).emit(emitter);
                cache.state.pending += step.count;
            }
        }
    }

    private void writeBranch(Branch branch) {
        cache.state = branch.state;
        Node node = branch.edge.node;
        int start = asm.position();
        if (node != null && positions[node.index] != 0 && !branch.edge.isBackward) {
            adapt(node);
            takeFuel(requireNonNull(states[node.index]).pending);
            boolean isDirect = asm.position() == start;
            asm.bind(branch.jump, isDirect ? positions[node.index] : start);
            if (!isDirect) {
                asm.jump(positions[node.index]);
            }
        } else {
            asm.bind(branch.jump);
            writeTrace(follow(branch.edge));
        }
    }

    /// Returns the node to write next, if control falls into one.
    private @Nullable Node writeTransfer(Node node) {
        Transfer transfer = node.block.transfer();
        emitter.startStep(transfer);
        return switch (transfer.kind) {
            case FALL -> follow(requireNonNull(node.next));
            case BRANCH, SHAPE_TEST -> branch(node, transfer);
            case JUMP, CALL -> jump(node, transfer);
            case INDIRECT_JUMP, INDIRECT_CALL -> jumpIndirectly(node, transfer);
            case RETURN -> leaveFunction(node, transfer);
            case INTERPRET -> {
                emitter.exit(emitter.retry());
                yield null;
            }
        };
    }

    private @Nullable Node branch(Node node, Transfer transfer) {
        Condition condition = Condition.EQUAL;
        if (transfer.kind == Transfer.Kind.BRANCH) {
            condition = emitter.compare(transfer.comparison, transfer.first, transfer.second);
        } else {
            asm.opImmediate(Opcode.CMP, Context.word(Context.SHAPE), (int) transfer.immediate);
        }
        cache.state.pending += transfer.count;
        Edge taken = requireNonNull(node.taken);
        Edge next = requireNonNull(node.next);
        boolean prefersTaken =
                (taken.node == null) == (next.node == null)
                        ? taken.share > next.share
                        : next.node == null;
        Edge other = prefersTaken ? next : taken;
        int jump = asm.jumpIf(prefersTaken ? condition.negated() : condition);
        branches.add(new Branch(jump, new State(cache.state), other));
        if (region.isCounting) {
            counters.increment(asm, Counters.fallThroughs(node.block.counters));
        }
        return follow(prefersTaken ? taken : next);
    }

    private @Nullable Node jump(Node node, Transfer transfer) {
        emitter.writeConstant(transfer.target, node.block.end);
        cache.state.pending += transfer.count;
        if (node.taken != null) {
            return follow(node.taken);
        }
        call(node.block.taken(), node.block.end);
        return resume(requireNonNull(node.next));
    }

    private @Nullable Node jumpIndirectly(Node node, Transfer transfer) {
        long base = emitter.read(transfer.first);
        if (transfer.immediate == 0) {
            asm.move(emitter.width, RAX, base);
        } else {
            long sum = at(emitter.inRegister(base, RAX), (int) transfer.immediate);
            asm.op(Opcode.LEA | emitter.width, RAX, sum);
        }
        requireAligned(RAX);
        emitter.writeConstant(transfer.target, node.block.end);
        cache.state.pending += transfer.count;
        settle(Exit.AT_RAX);
        asm.jumpIf(Condition.SIGN, routines.exitToRax);
        int miss = Routines.probe(asm);
        if (transfer.kind == Transfer.Kind.INDIRECT_JUMP) {
            asm.bind(miss, routines.lookUp);
            asm.op(Opcode.JUMP_INDIRECT, Routines.probedCode());
            return null;
        }
        asm.op(Opcode.CALL_INDIRECT, Routines.probedCode());
        emitter.detour(miss, () -> asm.call(routines.lookUp));
        checkReturn(node.block.end);
        return resume(requireNonNull(node.next));
    }

    private @Nullable Node leaveFunction(Node node, Transfer transfer) {
        requireAligned(emitter.locate(transfer.first));
        if (node.callSite != null) {
            compareAddress(emitter.read(transfer.first), node.callSite.block.end);
            cache.state.pending += transfer.count;
            // The exit comes after the return, since `cm.popret` has moved sp and cannot run again.
            emitter.exitIf(Condition.NOT_EQUAL, new Exit(Exit.AT_LINK, cache.state, Stop.CONTINUE));
            return follow(requireNonNull(node.next));
        }
        cache.state.pending += transfer.count;
        settle(Exit.AT_LINK);
        asm.jumpIf(Condition.SIGN, routines.exitToLink);
        asm.op(Opcode.RET);
        return null;
    }

    private void requireAligned(long address) {
        if (misalignedBits != 0) {
            asm.opImmediate8(Opcode.TEST8_IMMEDIATE, address, misalignedBits);
            emitter.bailIf(Condition.NOT_EQUAL);
        }
    }

    /// Goes on after a call, which is also a way into the region.
    private @Nullable Node resume(Edge edge) {
        if (edge.callSite == null && edge.node == null) {
            link(asm.jump(), edge.block);
            return null;
        }
        if (edge.callSite == null && edge.node != null && entries[edge.node.index] == 0) {
            entries[edge.node.index] = asm.position();
        }
        return follow(edge);
    }

    /// Takes an edge. Returns its node if that is to be written here.
    private @Nullable Node follow(Edge edge) {
        Node node = edge.node;
        if (node == null) {
            leave(edge);
        } else if (positions[node.index] == 0) {
            return arrive(node, edge.isBackward);
        } else {
            rejoin(node, edge.isBackward);
        }
        return null;
    }

    private Node arrive(Node node, boolean testsFuel) {
        if (node.isJoin()) {
            State goal = transitions.plan(node);
            states[node.index] = goal;
            adapt(node);
            if (testsFuel) {
                testFuel();
                emitter.exitIf(Condition.SIGN, continueAt(node.block, cache.state));
            }
            takeFuel(goal.pending);
            asm.align(node.isLoopHeader ? LOOP_ALIGNMENT : 1);
        }
        positions[node.index] = asm.position();
        return node;
    }

    private void rejoin(Node node, boolean testsFuel) {
        adapt(node);
        if (testsFuel) {
            testFuel();
            asm.jumpIf(Condition.NO_SIGN, positions[node.index]);
            emitter.exit(continueAt(node.block, cache.state));
        } else {
            takeFuel(requireNonNull(states[node.index]).pending);
            asm.jump(positions[node.index]);
        }
    }

    private void adapt(Node join) {
        State goal = requireNonNull(states[join.index]);
        transitions.verify(goal, join, region.root().block);
        transitions.moveTo(goal);
    }

    /// Leaves the region. From an inlined function, that makes the call that was left out.
    private void leave(Edge edge) {
        if (edge.callSite != null) {
            call(edge.block, edge.callSite.block.end);
            link(asm.jump(), edge.callSite.block.next());
            return;
        }
        settle(edge.block.pc);
        int jump = asm.jumpIf(Condition.NO_SIGN);
        asm.bind(jump, edge.block.entry != 0 ? edge.block.entry : asm.position());
        edge.block.addLink(jump);
        emitter.exit(continueAt(edge.block, resident));
    }

    private void call(Block callee, long returnAddress) {
        settle(callee.pc);
        emitter.exitIf(Condition.SIGN, continueAt(callee, resident));
        link(asm.call(), callee);
        checkReturn(returnAddress);
    }

    private void checkReturn(long returnAddress) {
        compareAddress(Convention.LINK, returnAddress);
        asm.jumpIf(Condition.NOT_EQUAL, routines.lookUpLink);
    }

    private void compareAddress(long operand, long address) {
        if (address == (int) address || !emitter.isWide()) {
            asm.opImmediate(Opcode.CMP | emitter.width, operand, (int) address);
        } else {
            asm.moveImmediate(RDX, address);
            asm.op(Opcode.CMP | WIDE, RDX, operand);
        }
    }

    /// Leads a jump or call to a block's entry, now and whenever that changes.
    private void link(int jump, Block block) {
        block.addLink(jump);
        if (block.entry != 0) {
            asm.bind(jump, block.entry);
        } else {
            emitter.exitFrom(jump, continueAt(block, resident));
        }
    }

    private static Exit continueAt(Block block, State state) {
        return new Exit(block.pc, state, Stop.CONTINUE);
    }

    /// Reaches the state between regions, with the sign flag set if the fuel is spent.
    private void settle(long destination) {
        transitions.verifyPointers(destination);
        transitions.moveTo(resident);
        testFuel();
    }

    private void testFuel() {
        asm.opImmediate(Opcode.SUB | WIDE, Context.FUEL, cache.state.pending);
        cache.state.pending = 0;
    }

    private void takeFuel(int leavePending) {
        if (cache.state.pending != leavePending) {
            asm.opImmediate(Opcode.SUB | WIDE, Context.FUEL, cache.state.pending - leavePending);
            cache.state.pending = leavePending;
        }
    }
}

package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.JUMP;
import static dev.rivet.compiler.mir.Op.TAIL;
import static dev.rivet.compiler.mir.Op.UNREACHABLE;
import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.LW;
import static dev.rivet.core.isa.Insn.SH2ADD;
import static dev.rivet.core.isa.Insn.SLLI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.emit.Labels;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.JumpTable;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.compiler.rules.Rule;
import dev.rivet.compiler.rules.RuleSet;
import dev.rivet.compiler.ssa.Frequencies;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.BlockOrder;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/// Walks a function's blocks, and gives each needed value to its rule or to the code for its kind.
public final class Selector {
    private static final int LOG_ENTRY_BYTES = 2;

    private final Selection selection;
    private final Body body;
    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final int[] order;
    private final Loops loops;
    private final Frequencies frequencies;
    private final Cover cover;
    private final RuleEmitter ruleEmitter;
    private final Calls calls;
    private final @Nullable StringBuilder trace;

    /// For each needed phi, the register that each edge of the body brings.
    private final int[][] phiInputs;

    /// For each block of the body, the last block that was given an edge to it, plus one, and the
    /// position of that edge.
    private final int[] lastLinked;

    private final int[] linkedAt;

    private Selector(Selection selection, RuleSet rules, @Nullable StringBuilder trace) {
        this.selection = selection;
        this.body = selection.body;
        this.function = selection.function;
        this.code = selection.code;
        this.builder = selection.builder;
        this.trace = trace;
        var dominators = new Dominators(body);
        this.order = dominators.reversePostorder();
        this.loops = new Loops(body, dominators);
        this.frequencies = new Frequencies(body, dominators, loops);
        this.cover = new Cover(selection, loops, rules, trace);
        this.ruleEmitter = new RuleEmitter(selection, cover);
        this.calls = new Calls(selection);
        this.phiInputs = new int[body.valueCount()][];
        this.lastLinked = new int[body.blockCount()];
        this.linkedAt = new int[body.blockCount()];
    }

    /// Fills the empty `function` from `body`.
    ///
    /// @param trace takes the candidate rules and the chosen cover
    public static void run(
            ModuleTarget module,
            Body body,
            MachineFunction function,
            RuleSet rules,
            Places places,
            @Nullable StringBuilder trace) {
        BlockOrder.removeUnreachable(body);
        giveResultsOwnBlocks(body);
        if (trace != null) {
            // The trace names each value by its number, so the listing must too.
            for (int value = 0; value < body.valueCount(); value++) {
                body.setName(value, "v" + value);
            }
            trace.append("; selecting\n").append(IrPrinter.print(body));
        }
        new Selector(new Selection(module, body, function, places), rules, trace).select();
    }

    /// A terminator's results are copied out of their registers at the top of its successors.
    private static void giveResultsOwnBlocks(Body body) {
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            Op op = body.op(body.last(block));
            int returning = op == Op.INVOKE ? 1 : op == Op.CALLBR ? body.successorCount(block) : 0;
            for (int i = 0; i < returning; i++) {
                int next = body.successor(block, i);
                if (body.predecessorCount(next) > 1 || body.isPhi(body.first(next))) {
                    body.splitEdge(block, i);
                }
            }
        }
    }

    private void select() {
        FrameObjects.describe(selection);
        cover.find(order);
        // Copies, constants and the frame about double what the cover needs.
        code.expect(2 * cover.neededCount());
        calls.receiveParameters(cover);
        for (int block : order) {
            Cancellation.check();
            selectBlock(block);
        }
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            Block machine = selection.block(block);
            if (body.isAddressTaken(block)) {
                machine.addressLabel = Labels.blockAddress(body.function(), block);
            }
            if (machine.last() == Code.END) {
                builder.atEnd(machine).pseudo(UNREACHABLE, Reg.NONE, Reg.NONE);
            }
        }
        completePhis();
        function.removeUnreachableBlocks();
    }

    private void selectBlock(int block) {
        Block machine = selection.block(block);
        machine.frequency = frequencies.of(block);
        machine.loopDepth = loops.depth(block);
        builder.atEnd(machine);
        int terminator = body.last(block);
        for (int value = body.first(block); value != terminator; value = body.next(value)) {
            if (cover.isNeeded(value)) {
                selectValue(value);
                if (body.op(value) == Op.ALLOCA) {
                    FrameObjects.keepAddress(selection, value);
                }
                if (body.op(value) == Op.CALL && endsInTailCall(machine)) {
                    return;
                }
            }
        }
        builder.setSource(SourceMap.sourceOf(terminator));
        preparePhiInputs(block);
        selectValue(terminator);
        addEdges(block);
    }

    /// The IR's block goes on to a return, which the callee does in its place.
    private boolean endsInTailCall(Block machine) {
        return machine.last() != Code.END && code.op(machine.last()) == TAIL;
    }

    private void selectValue(int value) {
        builder.setSource(SourceMap.sourceOf(value));
        Rule rule = cover.rematch(value);
        if (rule != null) {
            if (trace != null) {
                trace.append("  %v").append(value).append(" is ").append(rule).append('\n');
            }
            ruleEmitter.emit(rule, value);
            return;
        }
        switch (body.op(value)) {
            case PHI -> builder.phi(selection.result(value));
            case EXTRACTVALUE, LIFETIME_START, LIFETIME_END -> {}
            case JUMP -> builder.pseudo(JUMP, Reg.NONE, Reg.NONE);
            case UNREACHABLE -> builder.pseudo(UNREACHABLE, Reg.NONE, Reg.NONE);
            case INDIRECTBR -> builder.jumpTo(selection.useVirtual(body.operand(value, 0)), null);
            case SWITCH -> jumpThroughTable(value);
            case RET -> calls.returnFrom(value);
            case CALL, INVOKE, CALLBR -> selectCall(value);
            case VECTOR, VECTOR_READ, VECTOR_EFFECT ->
                    new VectorOperations(selection, value).select(cover);
            case VARARGS -> calls.addressOfVarargs(value);
            case LANDINGPAD -> LandingPads.enter(selection, value);
            case TYPEID_FOR -> LandingPads.typeId(selection, value);
            case LOAD, STORE, FENCE, ATOMICRMW, CMPXCHG, PREFETCH ->
                    new SpecialAccesses(selection).select(value);
            default -> new MachineOperations(selection).select(value);
        }
    }

    private void selectCall(int call) {
        Function callee = body.callee(call);
        if (body.op(body.operand(call, 0)) == Op.ASM) {
            new InlineAssembly(selection, call).select();
        } else if (callee != null && callee.isIntrinsic()) {
            new RiscvIntrinsics(selection, call).select(callee.name());
        } else {
            calls.call(call);
        }
    }

    private void jumpThroughTable(int value) {
        int block = body.block(value);
        int last = body.operandCount(value) - 1;
        int size = (int) body.intValue(body.operand(value, last)) + 1;
        Block hole = selection.block(body.successor(block, 0));
        var targets = new ArrayList<>(Collections.nCopies(size, hole));
        for (int i = 1; i <= last; i++) {
            int index = (int) body.intValue(body.operand(value, i));
            targets.set(index, selection.block(body.successor(block, i)));
        }
        JumpTable table = function.newJumpTable(targets, !selection.symbols.areAbsolute());
        int index = selection.use(body.operand(value, 0));
        int base = selection.newInteger();
        selection.symbols.local(ADDI, base, table.symbol());
        int entry = selection.newInteger();
        if (function.subtarget.has(SH2ADD)) {
            builder.rr(SH2ADD, entry, index, base);
        } else {
            int offset = code.rd(builder.ri(SLLI, selection.newInteger(), index, LOG_ENTRY_BYTES));
            builder.rr(ADD, entry, offset, base);
        }
        int target = code.rd(builder.ri(LW, selection.newInteger(), entry, 0));
        if (table.relative()) {
            target = code.rd(builder.rr(ADD, selection.newInteger(), target, base));
        }
        builder.jumpTo(target, table);
    }

    /// Only a branch keeps two edges to one block apart.
    private void addEdges(int block) {
        Block machine = selection.block(block);
        boolean merges = body.op(body.last(block)) != Op.BRANCH;
        for (int i = 0; i < body.successorCount(block); i++) {
            int target = body.successor(block, i);
            float probability = frequencies.probability(block, i);
            if (merges && lastLinked[target] == block + 1) {
                int edge = linkedAt[target];
                machine.setProbability(edge, machine.probability(edge) + probability);
            } else {
                lastLinked[target] = block + 1;
                linkedAt[target] = machine.successorCount();
                machine.addSuccessor(selection.block(target), probability);
            }
        }
    }

    /// Builds, before the terminator, the constants that successors' phis take from this block.
    private void preparePhiInputs(int block) {
        for (int i = 0; i < body.successorCount(block); i++) {
            int target = body.successor(block, i);
            if (lastLinked[target] == -(block + 1)) {
                continue;
            }
            lastLinked[target] = -(block + 1);
            int edge = body.indexInSuccessor(block, i);
            for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
                if (cover.isNeeded(phi)) {
                    if (phiInputs[phi] == null) {
                        phiInputs[phi] = new int[body.operandCount(phi)];
                    }
                    phiInputs[phi][edge] = selection.useVirtual(body.operand(phi, edge));
                }
            }
        }
    }

    private void completePhis() {
        var edgeFrom = new int[function.blockLimit()];
        for (int block : order) {
            Block machine = selection.block(block);
            for (int phi = body.first(block); body.isPhi(phi); phi = body.next(phi)) {
                if (!cover.isNeeded(phi)) {
                    continue;
                }
                for (int edge = 0; edge < phiInputs[phi].length; edge++) {
                    if (phiInputs[phi][edge] != 0) {
                        edgeFrom[selection.block(body.predecessor(block, edge)).id] = edge;
                    }
                }
                int instruction = code.definition(selection.result(phi));
                for (int i = 0; i < machine.predecessorCount(); i++) {
                    int input = phiInputs[phi][edgeFrom[machine.predecessor(i).id]];
                    code.addExtra(instruction, input, Code.USE);
                }
            }
        }
    }
}

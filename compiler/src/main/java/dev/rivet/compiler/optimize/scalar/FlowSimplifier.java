package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Effects;
import java.util.BitSet;

/// Cleans up the flow graph: decides branches, drops what cannot be reached, bypasses empty blocks,
/// joins blocks and range tests, and turns an `invoke` that cannot unwind into a call.
public final class FlowSimplifier extends Editor {
    private static final int MAX_SWEEPS = 8;

    /// An edge is not led round an empty block if that takes a longer search.
    private static final int MAX_EDGES = 256;

    private final Aliasing aliasing;
    private final Spans spans;
    private BitSet headers = new BitSet();

    private FlowSimplifier(Routine routine) {
        super(routine);
        aliasing = routine.aliasing();
        spans = new Spans(routine);
    }

    public static boolean run(Routine routine) {
        var pass = new FlowSimplifier(routine);
        boolean any = false;
        routine.removeUnreachable();
        for (int sweep = 0; sweep < MAX_SWEEPS && pass.sweep(); sweep++) {
            any = true;
            routine.removeUnreachable();
        }
        return any;
    }

    private boolean sweep() {
        changed = false;
        headers = routine.shape().headers();
        for (int block : routine.shape().order().reversePostorder()) {
            if (!body.isPlaced(block)) {
                continue;
            }
            if (body.predecessorCount(block) == 0
                    && block != body.entry()
                    && !body.isAddressTaken(block)) {
                body.removeBlock(block);
                continue;
            }
            for (int phi = body.first(block); body.isPhi(phi); phi = body.next(phi)) {
                int input = soleInput(phi);
                if (input != NONE && body.block(input) != block) {
                    body.replace(phi, input);
                    changed = true;
                }
            }
            endAtNoReturn(block);
            while (simplifyTerminator(block)) {
                changed = true;
            }
            bypass(block);
        }
        return changed;
    }

    private void endAtNoReturn(int block) {
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            boolean ends =
                    is(value, Op.CALL)
                            ? body.callHas(value, Attribute.NORETURN)
                                    && !body.has(value, Flags.MUST_TAIL)
                            : is(value, Op.ASSUME) && body.isInt(left(value), 0);
            if (ends && !is(body.next(value), Op.UNREACHABLE)) {
                cutAt(body.next(value));
                return;
            }
        }
    }

    private boolean simplifyTerminator(int block) {
        int terminator = body.last(block);
        return switch (body.op(terminator)) {
            case JUMP -> absorbSuccessor(block);
            case BRANCH -> decide(block, terminator) || joinTests(block, 0) || joinTests(block, 1);
            case SWITCH -> decide(block, terminator) || simplifySwitch(block, terminator);
            case INVOKE -> simplifyInvoke(block, terminator);
            default -> false;
        };
    }

    private boolean absorbSuccessor(int block) {
        int next = body.successor(block, 0);
        if (body.predecessorCount(next) != 1 || body.isAddressTaken(next) || next == block) {
            return false;
        }
        body.mergeWithSuccessor(block);
        return true;
    }

    private boolean isDeadEnd(int block) {
        return is(body.first(block), Op.UNREACHABLE);
    }

    private boolean decide(int block, int terminator) {
        int condition = left(terminator);
        int chosen = NONE;
        if (body.isInt(condition)) {
            chosen = successorFor(terminator, condition);
        } else if (body.successorCount(block) == 1) {
            chosen = 0;
        } else if (body.successorCount(block) == 2) {
            int first = body.successor(block, 0);
            int second = body.successor(block, 1);
            chosen = first == second || isDeadEnd(second) ? 0 : isDeadEnd(first) ? 1 : NONE;
        }
        if (chosen != NONE) {
            body.keepOnlySuccessor(block, chosen);
        }
        return chosen != NONE;
    }

    private boolean simplifySwitch(int block, int terminator) {
        for (int i = body.successorCount(block) - 1; i > 0; i--) {
            int target = body.successor(block, i);
            if (target == body.successor(block, 0) || isDeadEnd(target)) {
                removeCase(body, block, i);
                changed = true;
            }
        }
        int cases = body.successorCount(block) - 1;
        if (cases == 0 || !isNumber(left(terminator))) {
            return cases == 0;
        }
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int i = 1; i <= cases; i++) {
            if (body.successor(block, i) != body.successor(block, 1)) {
                return false;
            }
            least = Math.min(least, body.signedValue(body.operand(terminator, i)));
            most = Math.max(most, body.signedValue(body.operand(terminator, i)));
        }
        if (most - least != cases - 1) {
            return false;
        }
        int test = spans.test(new Spans.Span(left(terminator), least, cases - 1), true, terminator);
        while (body.successorCount(block) > 2) {
            removeCase(body, block, body.successorCount(block) - 1);
        }
        body.setOp(terminator, Op.BRANCH);
        body.setOperands(terminator, test);
        body.swapSuccessors(block);
        return true;
    }

    static void removeCase(Body body, int block, int index) {
        int terminator = body.last(block);
        int last = body.operandCount(terminator) - 1;
        body.removeEdge(block, index);
        body.setOperand(terminator, index, body.operand(terminator, last));
        body.truncateOperands(terminator, last);
        body.setMetadata(terminator, body.metadata(terminator).without("prof"));
    }

    private boolean simplifyInvoke(int block, int invoke) {
        if (aliasing.effects(invoke).may(Effects.UNWINDS)
                && !onlyResumes(body.successor(block, 1))) {
            return false;
        }
        body.removeEdge(block, 1);
        body.setOp(invoke, Op.CALL);
        body.setMetadata(invoke, body.metadata(invoke).without("prof"));
        builder.before(invoke).atEnd(block).emit(Op.JUMP, Type.VOID);
        return true;
    }

    private boolean onlyResumes(int block) {
        int pad = body.firstAfterPhis(block);
        int value = body.next(pad);
        while (is(value, Op.LIFETIME_END)) {
            value = body.next(value);
        }
        return body.operandCount(pad) == 0 && is(value, Op.RESUME) && left(value) == pad;
    }

    /// Joins the test of `block` with that of the next, if both may go to successor `shared`.
    private boolean joinTests(int block, int shared) {
        int target = body.successor(block, shared);
        int next = body.successor(block, 1 - shared);
        int branch = body.last(next);
        if (body.predecessorCount(next) != 1 || !is(branch, Op.BRANCH) || next == block) {
            return false;
        }
        int index = body.successor(next, 0) == target ? 0 : 1;
        int first = left(body.last(block));
        if (body.successor(next, index) != target || !onlyTests(next) || !body.hasOneUse(first)) {
            return false;
        }
        Spans.Span span =
                spans.union(spans.of(first, shared == 0), spans.of(left(branch), index == 0));
        for (int phi = body.first(target); span != null && body.isPhi(phi); phi = body.next(phi)) {
            span = inputAlong(phi, block, shared) == inputAlong(phi, next, index) ? span : null;
        }
        if (span == null) {
            return false;
        }
        int second = left(branch);
        body.setDebugLocation(branch, body.debugLocation(body.last(block)));
        body.setOperand(branch, 0, spans.test(span, index == 0, branch));
        body.setMetadata(branch, body.metadata(branch).without("prof"));
        body.keepOnlySuccessor(block, 1 - shared);
        erase(second);
        return true;
    }

    /// Whether all that `block` computes is its own condition.
    private boolean onlyTests(int block) {
        int branch = body.last(block);
        int test = left(branch);
        int first = body.first(block);
        return body.previous(branch) == test
                && is(test, Op.ICMP)
                && body.hasOneUse(test)
                && (first == test
                        || (first == left(test)
                                && body.next(first) == test
                                && isWithConstant(first, Op.ADD)
                                && body.hasOneUse(first)));
    }

    /// Leads the edges into a block that only jumps straight on. A loop keeps its own header and
    /// its single latch.
    private void bypass(int block) {
        if (!is(body.firstAfterPhis(block), Op.JUMP)
                || headers.get(block)
                || body.isAddressTaken(block)) {
            return;
        }
        int target = body.successor(block, 0);
        if (target == block
                || (headers.get(target) && body.predecessorCount(block) > 1)
                || !phisOnlyPassOn(block)) {
            return;
        }
        var inputs = new IntList();
        for (int edge = body.predecessorCount(block) - 1; edge >= 0; edge--) {
            int from = body.predecessor(block, edge);
            inputs.clear();
            for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
                int input = inputAlong(phi, block, 0);
                inputs.add(body.block(input) == block ? body.operand(input, edge) : input);
            }
            if (hasPlainEdges(from) && agreesWithOtherEdges(from, target, inputs)) {
                int index = body.indexInPredecessor(block, edge);
                body.setSuccessor(from, index, target);
                LoopHints.move(body, body.last(block), body.last(from));
                for (int i = 0, phi = body.first(target);
                        i < inputs.size();
                        i++, phi = body.next(phi)) {
                    body.setOperand(phi, body.indexInSuccessor(from, index), inputs.get(i));
                }
                changed = true;
            }
        }
        if (body.predecessorCount(block) == 0 && block != body.entry()) {
            body.removeBlock(block);
        }
    }

    private boolean phisOnlyPassOn(int block) {
        for (int phi = body.first(block); body.isPhi(phi); phi = body.next(phi)) {
            for (int use = body.firstUse(phi); use != NONE; use = body.nextUse(use)) {
                if (placeOf(use) != block) {
                    return false;
                }
            }
        }
        return true;
    }

    /// All the edges from one block to another must bring the same values.
    private boolean agreesWithOtherEdges(int from, int target, IntList inputs) {
        if (inputs.isEmpty() || body.successorCount(from) > MAX_EDGES) {
            return inputs.isEmpty();
        }
        for (int index = 0; index < body.successorCount(from); index++) {
            int phi = body.first(target);
            for (int i = 0; body.successor(from, index) == target && i < inputs.size(); i++) {
                if (inputAlong(phi, from, index) != inputs.get(i)) {
                    return false;
                }
                phi = body.next(phi);
            }
        }
        return true;
    }
}

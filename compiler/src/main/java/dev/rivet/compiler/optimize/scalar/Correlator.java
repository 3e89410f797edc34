package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Ranges;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;

/// Uses the conditions that dominate an instruction, and the ranges of its operands: to decide
/// comparisons, to drop cases, and to prove that operations do not wrap or see no negative number.
public final class Correlator extends Editor {
    private final Ranges ranges;

    private Correlator(Routine routine) {
        super(routine);
        ranges = new Ranges(body);
    }

    public static boolean run(Routine routine) {
        var pass = new Correlator(routine);
        pass.walk();
        if (pass.changed) {
            routine.removeUnreachable();
        }
        return pass.changed;
    }

    private void walk() {
        Dominators dominators = routine.shape().dominators();
        // For each depth of the tree, how many facts held at the end of the block there.
        var marks = new int[body.blockCount() + 1];
        for (int block : dominators.treeOrder()) {
            int depth = dominators.depth(block);
            ranges.forgetSince(marks[depth]);
            if (body.predecessorCount(block) == 1) {
                ranges.assumeEdge(body.predecessor(block, 0), body.indexInPredecessor(block, 0));
            }
            for (int value = body.firstAfterPhis(block), next; value != NONE; value = next) {
                next = body.next(value);
                visit(value);
            }
            marks[depth + 1] = ranges.mark();
        }
    }

    private void visit(int value) {
        for (int i = body.operandCount(value) - 1; i >= 0; i--) {
            int operand = body.operand(value, i);
            int constant = ranges.constantFor(operand);
            if (constant != NONE && (type(operand).isInteger() || is(value, Op.ICMP))) {
                body.setOperand(value, i, constant);
                changed = true;
            }
        }
        switch (body.op(value)) {
            case ICMP, FCMP -> decide(value);
            case SWITCH -> dropCases(value);
            case ASSUME -> ranges.assume(left(value), true);
            case LOAD, STORE -> noteAccess(value);
            default -> {
                if (isNumber(value) && body.operandCount(value) > 0 && isNumber(left(value))) {
                    refine(value);
                }
            }
        }
    }

    private void noteAccess(int access) {
        int address = body.addressOperand(access);
        int base = body.has(address, Flags.INBOUNDS) ? Pointers.base(body, address) : address;
        if (type(base) == Type.PTR
                && isTested(base)
                && body.isPlainAccess(access)
                && !body.function().attributes().has(Attribute.NULL_POINTER_IS_VALID)) {
            ranges.add(base, Predicate.NE, body.integer(Type.PTR, 0));
        }
    }

    private boolean isTested(int pointer) {
        int use = body.firstUse(pointer);
        for (int i = 0; use != NONE && i < Long.SIZE; i++, use = body.nextUse(use)) {
            if (isWith(body.user(use), Op.ICMP, 0)) {
                return true;
            }
        }
        return false;
    }

    private void decide(int test) {
        int outcome = ranges.decide(body.predicate(test), left(test), right(test));
        if (outcome != Ranges.UNDECIDED && type(test) == Type.I1 && body.isPure(test)) {
            body.replace(test, body.bool(outcome == 1));
            changed = true;
        }
    }

    private void dropCases(int terminator) {
        int block = body.block(terminator);
        if (!isNumber(left(terminator))) {
            return;
        }
        Range range = ranges.of(left(terminator));
        for (int i = body.successorCount(block) - 1; i > 0; i--) {
            if (range.always(Predicate.NE, ranges.of(body.operand(terminator, i)))) {
                FlowSimplifier.removeCase(body, block, i);
                changed = true;
            }
        }
    }

    private boolean isNonNegative(int value) {
        return ranges.of(value).least() >= 0;
    }

    private void refine(int value) {
        int a = left(value);
        switch (body.op(value)) {
            case ADD -> addFlags(value, ranges.of(a).sumFlags(ranges.of(right(value))));
            case ZEXT -> addFlags(value, isNonNegative(a) ? Flags.NNEG : 0);
            case TRUNC -> {
                Range range = ranges.of(a);
                int width =
                        Math.max(
                                Masks.signedLength(range.least()),
                                Masks.signedLength(range.most()));
                addFlags(value, width <= bits(value) && bits(value) > 1 ? Flags.NSW : 0);
            }
            case SDIV, SREM -> {
                if (isNonNegative(right(value)) && isNonNegative(a)) {
                    body.setOp(value, is(value, Op.SDIV) ? Op.UDIV : Op.UREM);
                    changed = true;
                }
            }
            case AND -> {
                boolean low = body.isInt(right(value)) && Masks.isLowMask(constant(value));
                replaceIf(low && ranges.holds(Predicate.ULE, a, right(value)), value, a);
            }
            case UREM -> replaceIf(ranges.holds(Predicate.ULT, a, right(value)), value, a);
            case ABS -> replaceIf(isNonNegative(a), value, a);
            case SMIN -> choose(value, Predicate.SLE);
            case SMAX -> choose(value, Predicate.SGE);
            case UMIN -> choose(value, Predicate.ULE);
            case UMAX -> choose(value, Predicate.UGE);
            default -> {}
        }
    }

    private void choose(int extreme, Predicate keepsLeft) {
        int outcome = ranges.decide(keepsLeft, left(extreme), right(extreme));
        replaceIf(
                outcome != Ranges.UNDECIDED,
                extreme,
                outcome == 1 ? left(extreme) : right(extreme));
    }

    private void replaceIf(boolean equal, int value, int replacement) {
        if (equal) {
            body.replace(value, replacement);
            changed = true;
        }
    }
}

package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.ssa.Rewriter;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Effects;
import java.util.List;

/// The vocabulary of the optimiser's passes: the back end's, and what typed IR needs besides.
public abstract class Editor extends Rewriter {
    protected final Routine routine;
    protected final DataLayout layout;

    /// The integer type of an offset.
    protected final Type word;

    protected boolean changed;

    private final IntList scratch = new IntList();

    protected Editor(Routine routine) {
        super(routine.body(), routine.subtarget());
        this.routine = routine;
        this.layout = body.layout();
        this.word = layout.intPointer();
    }

    protected final Type type(int value) {
        return body.type(value);
    }

    protected final int bits(int value) {
        return body.type(value).bits();
    }

    /// Whether it is an integer that a `long` holds.
    protected final boolean isNumber(int value) {
        Type type = body.type(value);
        return type.isInteger() && type.bits() <= Long.SIZE;
    }

    protected final boolean isAllOnes(int value) {
        return body.isInt(value) && body.signedValue(value) == -1;
    }

    protected final boolean isNot(int value) {
        return is(value, Op.XOR) && isAllOnes(right(value));
    }

    protected final int third(int value) {
        return body.operand(value, 2);
    }

    /// Whether `value` is a load or a store that is neither volatile nor atomic.
    protected final boolean isPlain(int value, Op op) {
        return is(value, op) && body.isPlainAccess(value);
    }

    /// A binary operation that has `flags`, unless it folds to an older value.
    protected final int flagged(Op op, int left, int right, int flags) {
        int firstNew = body.valueCount();
        int result = builder.binary(op, left, right);
        if (result >= firstNew && is(result, op)) {
            body.setFlags(result, flags);
        }
        return result;
    }

    protected final void addFlags(int value, int flags) {
        body.setFlags(value, body.flags(value) | flags);
    }

    protected final void dropFlags(int value, int flags) {
        body.setFlags(value, body.flags(value) & ~flags);
    }

    /// Gives the users of `value` another value, and erases it.
    protected final void replace(int value, int replacement) {
        body.replaceUses(value, replacement);
        erase(value);
    }

    /// Gives the users of `value` another value, which unlike a replacement need not equal it.
    protected final void moveUses(int value, int other) {
        for (int use = body.firstUse(value); use != NONE; use = body.firstUse(value)) {
            body.setOperand(body.user(use), body.operandIndex(use), other);
        }
    }

    /// Removes `value`, and the instructions before it that only it needed.
    protected final void erase(int value) {
        DeadCode.erase(body, value, scratch);
        changed = true;
    }

    /// Moves `value` to another block, where its source line would mislead a debugger.
    protected final void hoist(int value, int before) {
        body.moveBefore(value, before);
        if (!body.op(value).isCall()) {
            body.setDebugLocation(value, null);
        }
    }

    /// The block in which a use needs its value: for a phi, the predecessor.
    protected final int placeOf(int use) {
        int user = body.user(use);
        int block = body.block(user);
        return body.isPhi(user) ? body.predecessor(block, body.operandIndex(use)) : block;
    }

    /// What `phi` receives along successor `index` of `from`.
    protected final int inputAlong(int phi, int from, int index) {
        return body.operand(phi, body.indexInSuccessor(from, index));
    }

    /// Whether the edges that leave `block` may be split, or led elsewhere.
    protected final boolean hasPlainEdges(int block) {
        Op op = body.op(body.last(block));
        return op == Op.JUMP || op == Op.BRANCH || op == Op.SWITCH;
    }

    /// Which successor the `BRANCH` or `SWITCH` `terminator` takes for a constant.
    protected final int successorFor(int terminator, int constant) {
        if (is(terminator, Op.BRANCH)) {
            return body.isInt(constant, 0) ? 1 : 0;
        }
        int index = body.operandCount(terminator) - 1;
        while (index > 0 && body.operand(terminator, index) != constant) {
            index--;
        }
        return index;
    }

    /// Replaces `value` and all that follows it in its block by `unreachable`.
    protected final void cutAt(int value) {
        int block = body.block(value);
        int end = builder.before(value).emit(Op.UNREACHABLE, Type.VOID);
        body.clearSuccessors(block);
        for (int last = body.last(block); last != end; last = body.last(block)) {
            if (body.isUsed(last)) {
                body.replaceUses(last, body.poison(type(last)));
            }
            body.remove(last);
        }
        changed = true;
    }

    /// Whether computing `value` where it was not asked for can do no harm.
    protected final boolean isSpeculable(int value) {
        return switch (body.op(value)) {
            case UDIV, UREM -> body.isInt(right(value)) && constant(value) != 0;
            case SDIV, SREM ->
                    body.isInt(right(value)) && constant(value) != 0 && !isAllOnes(right(value));
            case PHI, SDIV_FIX, UDIV_FIX, SDIV_FIX_SAT, UDIV_FIX_SAT -> false;
            case FRAMEADDRESS, RETURNADDRESS -> false;
            default -> body.isPure(value);
        };
    }

    /// Whether the program is sure to go on from `value` to the next instruction.
    protected final boolean continues(int value, Aliasing aliasing) {
        Op op = body.op(value);
        return op.isCall()
                ? !aliasing.effects(value).may(Effects.UNWINDS | Effects.DIVERGES)
                : op != Op.TRAP && op != Op.DEBUGTRAP && !body.has(value, Flags.VOLATILE);
    }

    /// `base + index * stride`, in canonical form.
    protected final int indexed(int base, int index, long stride, int flags) {
        int address = builder.emit(Op.GETELEMENTPTR, type(base), base, index);
        body.setAccessType(address, stride == 1 ? Type.I8 : Type.array(Type.I8, stride));
        body.setFlags(address, flags);
        return address;
    }

    /// A `memcpy` or `memmove` of `source`, or a `memset` to it.
    protected final int blockOperation(
            Op op, int target, long targetAlignment, int source, long sourceAlignment, int length) {
        int value = builder.emit(op, Type.VOID, target, source, length, body.bool(false));
        Attributes second =
                op == Op.MEMSET
                        ? Attributes.NONE
                        : Attributes.NONE.with(Attribute.ALIGN, sourceAlignment);
        Signature plain =
                Signature.of(Type.VOID, type(target), type(source), type(length), Type.I1);
        List<Attributes> parameters =
                List.of(Attributes.NONE.with(Attribute.ALIGN, targetAlignment), second);
        body.setSignature(value, plain.withType(plain.type(), Attributes.NONE, parameters));
        return value;
    }

    /// Whether `value` is a `memcpy`, `memmove` or `memset` that is not volatile.
    protected final boolean isBlockOperation(int value) {
        return (is(value, Op.MEMCPY) || is(value, Op.MEMMOVE) || is(value, Op.MEMSET))
                && body.isInt(body.operand(value, 3), 0);
    }

    /// The alignment that a block operation promises of an operand.
    protected final long alignmentOf(int operation, int operand) {
        return Math.max(1, body.signature(operation).parameter(operand).number(Attribute.ALIGN));
    }
}

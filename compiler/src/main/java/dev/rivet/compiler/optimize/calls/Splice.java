package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Cloner;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Replaces one call by a copy of its callee.
final class Splice extends Editor {
    private final int call;
    private final Callee callee;
    private final Body code;
    private final Cloner cloner;

    /// The locals that live only for the length of the call.
    private final IntList locals = new IntList();

    Splice(Routine routine, int call, Callee callee) {
        super(routine);
        this.call = call;
        this.callee = callee;
        this.code = callee.body;
        this.cloner = new Cloner(code, body);
    }

    void run() {
        int head = body.block(call);
        int rest =
                is(call, Op.INVOKE) ? body.splitEdge(head, 0) : body.splitBefore(body.next(call));
        builder.before(call);
        int stack = callee.needsFrame() ? builder.emit(Op.STACKSAVE, Type.PTR) : NONE;
        passArguments();
        cloner.copy(callee.order(), head);
        new InlinedOrigins(routine, call).apply(callee, cloner);
        moveLocals();
        if (callee.mayIdle) {
            routine.allowIdling();
        }
        if (callee.catches() && body.function().personality() == null) {
            body.function().setPersonality(code.function().personality());
        }
        var copies = new IntList();
        var returns = new IntList();
        for (int block : callee.order()) {
            int copy = cloner.block(block);
            copies.add(copy);
            if (is(body.last(copy), Op.RET)) {
                returns.add(body.last(copy));
            }
            clearTailMarks(copy);
        }
        if (is(call, Op.INVOKE)) {
            new Unwinding(routine, call).adopt(copies);
        }
        body.clearSuccessors(head);
        builder.before(call).atEnd(head).jump(copies.get(0));
        leave(returns, rest, stack);
    }

    private void passArguments() {
        for (int i = 0; i < code.parameterCount(); i++) {
            int argument = body.operand(call, i + 1);
            Attributes declared = code.signature().parameter(i);
            Type copied = declared.type(Attribute.BYVAL);
            if (copied != null) {
                long alignment =
                        Math.max(declared.number(Attribute.ALIGN), layout.alignment(copied));
                int copy = builder.stackSlot(copied, alignment);
                startLifetime(copy);
                int length = body.integer(word, layout.size(copied));
                blockOperation(Op.MEMCPY, copy, alignment, argument, 1, length);
                argument = copy;
            }
            cloner.map(code.parameter(i), argument);
        }
    }

    private void moveLocals() {
        for (int value = code.first(code.entry()); value != NONE; value = code.next(value)) {
            if (code.isStaticAlloca(value)) {
                int local = cloner.value(value);
                body.moveBefore(local, body.first(body.entry()));
                body.setDebugLocation(local, null);
                if (!hasMarkers(local)) {
                    startLifetime(local);
                }
            }
        }
    }

    private boolean hasMarkers(int local) {
        for (int use = body.firstUse(local); use != NONE; use = body.nextUse(use)) {
            if (is(body.user(use), Op.LIFETIME_START)) {
                return true;
            }
        }
        return false;
    }

    private void startLifetime(int local) {
        if (routine.isOptimized()) {
            builder.before(call).emit(Op.LIFETIME_START, Type.VOID, local);
            locals.add(local);
        }
    }

    /// What was a tail call may now be given one of the caller's locals.
    private void clearTailMarks(int block) {
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            dropFlags(value, Flags.TAIL);
        }
    }

    private void leave(IntList returns, int rest, int stack) {
        int result = type(call) == Type.VOID ? NONE : builder.phi(rest, type(call));
        for (int i = 0; i < returns.size(); i++) {
            int exit = returns.get(i);
            body.addEdge(body.block(exit), rest);
            if (result != NONE) {
                body.setOperand(result, i, left(exit));
            }
            body.truncateOperands(exit, 0);
            body.setOp(exit, Op.JUMP);
        }
        builder.before(body.firstAfterPhis(rest));
        for (int i = 0; i < locals.size(); i++) {
            builder.emit(Op.LIFETIME_END, Type.VOID, locals.get(i));
        }
        if (stack != NONE) {
            builder.emit(Op.STACKRESTORE, Type.VOID, stack);
        }
        if (result != NONE) {
            body.replaceUses(call, result);
            if (returns.size() == 1) {
                body.replace(result, left(result));
            }
        }
        body.remove(call);
    }
}

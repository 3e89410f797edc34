package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;

/// Leads the exceptions of code that was inlined at an `invoke` to that invoke's landing pad.
final class Unwinding extends Editor {
    private final int invoke;
    private final int padBlock;
    private final int pad;

    Unwinding(Routine routine, int invoke) {
        super(routine);
        this.invoke = invoke;
        this.padBlock = body.successor(body.block(invoke), 1);
        this.pad = body.firstAfterPhis(padBlock);
    }

    void adopt(IntList blocks) {
        var resumes = new IntList();
        var calls = new IntList();
        for (int i = 0; i < blocks.size(); i++) {
            for (int value = body.first(blocks.get(i)); value != NONE; value = body.next(value)) {
                if (is(value, Op.LANDINGPAD)) {
                    // The unwinder stops here only for what the clauses name.
                    for (int clause : body.operands(pad, 0)) {
                        body.addOperand(value, clause);
                    }
                    addFlags(value, body.flags(pad) & Flags.CLEANUP);
                } else if (is(value, Op.RESUME)) {
                    resumes.add(value);
                } else if (is(value, Op.CALL) && mayUnwind(value)) {
                    calls.add(value);
                }
            }
        }
        while (!calls.isEmpty()) {
            makeInvoke(calls.removeLast());
        }
        if (!resumes.isEmpty()) {
            resumeAfterPad(resumes);
        }
    }

    private boolean mayUnwind(int call) {
        Function callee = body.callee(call);
        if (is(left(call), Op.ASM)) {
            return body.inlineAsm(left(call)).unwind();
        }
        return !body.callHas(call, Attribute.NOUNWIND) && (callee == null || !callee.isIntrinsic());
    }

    private void makeInvoke(int call) {
        int block = body.block(call);
        body.addEdge(block, body.splitBefore(body.next(call)));
        body.addEdge(block, padBlock);
        body.setOp(call, Op.INVOKE);
        body.setFlags(call, body.flags(call) & Flags.FAST_MATH);
        for (int phi = body.first(padBlock); body.isPhi(phi); phi = body.next(phi)) {
            body.setOperand(
                    phi, body.indexInSuccessor(block, 1), inputAlong(phi, body.block(invoke), 1));
        }
    }

    /// A `resume` becomes a jump to just after the outer pad, where phis join what the two bring.
    private void resumeAfterPad(IntList resumes) {
        int handler = body.splitBefore(body.next(pad));
        int jump = builder.before(pad).atEnd(padBlock).jump(handler);
        for (int i = 0; i < resumes.size(); i++) {
            body.addEdge(body.block(resumes.get(i)), handler);
        }
        for (int value = body.first(padBlock); value != jump; value = body.next(value)) {
            int joined = builder.phi(handler, type(value));
            moveUses(value, joined);
            body.setOperand(joined, 0, value);
        }
        int joined = body.first(handler);
        for (int value = pad;
                value != NONE;
                value = body.previous(value), joined = body.next(joined)) {
            for (int i = 0; i < resumes.size(); i++) {
                int input =
                        value == pad
                                ? left(resumes.get(i))
                                : inputAlong(value, body.block(invoke), 1);
                body.setOperand(joined, i + 1, input);
            }
        }
        for (int i = 0; i < resumes.size(); i++) {
            body.truncateOperands(resumes.get(i), 0);
            body.setOp(resumes.get(i), Op.JUMP);
        }
    }
}

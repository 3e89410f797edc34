package dev.rivet.ir.read;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Appends a `CALL`, an `INVOKE` or a `CALLBR`. The block must have its edges already.
public final class Calls {
    private Calls() {}

    public static int add(
            BodyDraft draft, Op op, int callee, Signature signature, IntList arguments, int flags) {
        Body body = draft.body;
        int value = draft.add(op, signature.type().result(), arguments.size() + 1);
        body.addOperand(value, callee);
        for (int i = 0; i < arguments.size(); i++) {
            body.addOperand(value, arguments.get(i));
        }
        body.setSignature(value, signature);
        body.setFlags(value, flags);
        return op == Op.CALLBR ? withoutLabelArguments(body, value) : value;
    }

    /// Gives the result, or `NONE` if the intrinsic leaves nothing. An `invoke` of one keeps its
    /// edges, on a call of assembly that does nothing.
    public static int addIntrinsic(
            BodyDraft draft,
            Op op,
            Intrinsics.Known intrinsic,
            Signature signature,
            IntList arguments,
            int flags) {
        int value = new Intrinsics(draft, intrinsic).add(signature, arguments, flags);
        if (op != Op.CALL) {
            int nothing = draft.body.asm(new InlineAsm("", "", false, false, true));
            draft.body.setSignature(draft.addWith(op, Type.VOID, nothing), Signature.of(Type.VOID));
        }
        return value;
    }

    /// LLVM 14 passed each label of a `callbr` as a last argument too, where later ones mark its
    /// constraint with `!`.
    private static int withoutLabelArguments(Body body, int call) {
        int labels = body.successorCount(body.block(call)) - 1;
        int kept = body.operandCount(call) - 1 - labels;
        int callee = body.operand(call, 0);
        if (labels == 0 || kept < 0 || body.op(callee) != Op.ASM) {
            return call;
        }
        InlineAsm asm = body.inlineAsm(callee);
        Signature signature = body.signature(call);
        if (asm.constraints().contains("!") || signature.type().parameters().size() < kept) {
            return call;
        }
        var constraints = new ArrayList<>(List.of(asm.constraints().split(",", -1)));
        for (int i = constraints.size() - 1, left = labels; i >= 0 && left > 0; i--) {
            if (!constraints.get(i).startsWith("~")) {
                constraints.set(i, "!i");
                left--;
            }
        }
        String marked = String.join(",", constraints);
        var upgraded =
                new InlineAsm(asm.text(), marked, asm.sideEffect(), asm.alignStack(), asm.unwind());
        body.setOperand(call, 0, body.asm(upgraded));
        body.truncateOperands(call, kept + 1);
        Type type =
                Type.function(
                        body.type(call), signature.type().parameters().subList(0, kept), false);
        body.setSignature(
                call,
                signature.withType(
                        type, signature.result(), signature.parameters().subList(0, kept)));
        return call;
    }
}

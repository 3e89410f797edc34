package dev.rivet.compiler.optimize.module;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Effects;
import java.util.ArrayList;
import java.util.List;

/// Changes a local function whose every call is in sight. A parameter that always gets one constant
/// becomes that constant, as does such a result; then unused parameters and results are dropped.
public final class Arguments {
    private final Routine routine;
    private final Body body;
    private final List<References.Call> calls;

    private Arguments(Routine routine, List<References.Call> calls) {
        this.routine = routine;
        this.body = routine.body();
        this.calls = calls;
    }

    public static void run(Program program) {
        References references = program.references();
        // Callers first, so that a constant is passed on down.
        for (Routine routine : new CallGraph(program, references).order().reversed()) {
            Function function = routine.function();
            boolean local =
                    function.linkage().isLocal()
                            && routine.isOptimized()
                            && !program.module().header().assembly().contains(function.name());
            List<References.Call> calls = local ? references.callsOf(function) : null;
            if (calls != null && !calls.isEmpty()) {
                var pass = new Arguments(routine, calls);
                if (pass.isFree()) {
                    pass.propagateArguments();
                    pass.propagateResult();
                    pass.dropUnused();
                }
            }
        }
        program.forgetReferences();
    }

    /// Whether nothing ties the signature down.
    private boolean isFree() {
        for (References.Call call : calls) {
            Body caller = call.routine().body();
            if (!call.routine().isOptimized()
                    || caller.has(call.value(), Flags.MUST_TAIL)
                    || caller.callHas(call.value(), Attribute.ALLOCSIZE)) {
                return false;
            }
        }
        for (int value = 0; value < body.valueCount(); value++) {
            // Code that walks the stack counts on its callers' frames, which may only be there for
            // the sake of an argument.
            Op op = body.op(value);
            if (body.has(value, Flags.MUST_TAIL)
                    || op == Op.RETURNADDRESS
                    || op == Op.FRAMEADDRESS) {
                return false;
            }
        }
        return !body.signature().type().isVariadic();
    }

    private void propagateArguments() {
        for (int i = 0; i < body.parameterCount(); i++) {
            int constant =
                    body.signature().parameter(i).has(Attribute.BYVAL) ? NONE : soleArgument(i);
            if (constant != NONE) {
                body.replaceUses(body.parameter(i), constant);
            }
            if (constant != NONE && body.type(constant).isPointer()) {
                forgetMemoryEffects();
            }
        }
    }

    /// What it reached through an argument, it now reaches directly.
    private void forgetMemoryEffects() {
        Effects old = routine.effects();
        int kinds =
                old.kinds()
                        | (old.may(Effects.READS_ARGUMENTS) ? Effects.READS_OTHER : 0)
                        | (old.may(Effects.WRITES_ARGUMENTS) ? Effects.WRITES_OTHER : 0);
        routine.setEffects(new Effects(kinds, old.captured(), old.written()));
        routine.setSignature(without(body.signature(), Attribute.MEMORY), body.parameters());
        for (References.Call call : calls) {
            Body caller = call.routine().body();
            caller.setSignature(
                    call.value(), without(caller.signature(call.value()), Attribute.MEMORY));
        }
    }

    private static Signature without(Signature signature, Attribute attribute) {
        return signature.withFunction(signature.function().without(attribute));
    }

    /// The constant that every call passes, as a leaf of the callee; else `NONE`.
    private int soleArgument(int index) {
        int sole = NONE;
        for (References.Call call : calls) {
            Body caller = call.routine().body();
            int argument = caller.operand(call.value(), index + 1);
            if (caller == body && argument == body.parameter(index)) {
                continue;
            }
            if (!isPortable(caller, argument)
                    || (sole != NONE && sole != body.leafLike(caller, argument))) {
                return NONE;
            }
            sole = body.leafLike(caller, argument);
        }
        return sole;
    }

    /// A function's address is not, as [References] would miss its new uses.
    private static boolean isPortable(Body owner, int value) {
        return Evaluator.isKnown(owner, value)
                && !(owner.op(value) == Op.GLOBAL && owner.global(value) instanceof Function);
    }

    private void propagateResult() {
        int sole = NONE;
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            int end = body.last(block);
            if (body.op(end) == Op.RET && body.operandCount(end) > 0) {
                int result = body.operand(end, 0);
                if (!isPortable(body, result) || (sole != NONE && result != sole)) {
                    return;
                }
                sole = result;
            }
        }
        for (int i = 0; i < calls.size() && sole != NONE; i++) {
            Body caller = calls.get(i).routine().body();
            caller.replaceUses(calls.get(i).value(), caller.leafLike(body, sole));
        }
    }

    private void dropUnused() {
        var kept = new IntList();
        boolean resultIsUsed = false;
        for (int i = 0; i < body.parameterCount(); i++) {
            if (isUsed(i)) {
                kept.add(i);
            }
            resultIsUsed |= body.signature().parameter(i).has(Attribute.RETURNED);
        }
        for (References.Call call : calls) {
            resultIsUsed |= call.routine().body().isUsed(call.value());
        }
        boolean dropsResult = !resultIsUsed && body.signature().type().result() != Type.VOID;
        if (kept.size() < body.parameterCount() || dropsResult) {
            int[] positions = kept.toArray();
            for (References.Call call : calls) {
                changeCall(call.routine().body(), call.value(), positions, dropsResult);
            }
            changeDefinition(positions, dropsResult);
        }
    }

    /// Passing it on to itself is no use.
    private boolean isUsed(int index) {
        for (int use = body.firstUse(body.parameter(index)); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (!body.op(user).isCall()
                    || body.callee(user) != body.function()
                    || body.operandIndex(use) != index + 1) {
                return true;
            }
        }
        return false;
    }

    private static Signature narrowed(Signature signature, int[] kept, boolean dropsResult) {
        var types = new ArrayList<Type>();
        var attributes = new ArrayList<Attributes>();
        for (int position : kept) {
            types.add(signature.type().parameters().get(position));
            attributes.add(signature.parameter(position));
        }
        Type type =
                Type.function(dropsResult ? Type.VOID : signature.type().result(), types, false);
        return signature.withType(
                type, dropsResult ? Attributes.NONE : signature.result(), attributes);
    }

    private static void changeCall(Body caller, int call, int[] kept, boolean dropsResult) {
        int[] old = caller.operands(call, 1);
        caller.truncateOperands(call, 1);
        for (int position : kept) {
            caller.addOperand(call, old[position]);
        }
        caller.setSignature(call, narrowed(caller.signature(call), kept, dropsResult));
        if (dropsResult) {
            caller.setType(call, Type.VOID);
            caller.setFlags(call, caller.flags(call) & ~Flags.FAST_MATH);
            caller.setMetadata(call, Attachments.NONE);
        }
    }

    private void changeDefinition(int[] kept, boolean dropsResult) {
        var parameters = new int[kept.length];
        for (int i = 0; i < kept.length; i++) {
            parameters[i] = body.parameter(kept[i]);
        }
        routine.setSignature(narrowed(body.signature(), kept, dropsResult), parameters);
        routine.setEffects(new Effects(routine.effects().kinds(), -1, -1));
        for (int block = body.entry();
                dropsResult && block != NONE;
                block = body.nextBlock(block)) {
            if (body.op(body.last(block)) == Op.RET) {
                body.truncateOperands(body.last(block), 0);
            }
        }
    }
}

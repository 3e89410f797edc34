package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.CALL;
import static dev.rivet.compiler.mir.Op.INVOKE;
import static dev.rivet.compiler.mir.Op.RETURN;
import static dev.rivet.compiler.mir.Op.TAIL;
import static dev.rivet.core.isa.Insn.ADDI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.select.ArgumentPlaces.Place;
import dev.rivet.compiler.target.CodeModel;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Parameters, calls, tail calls and returns.
final class Calls {
    static final String VECTOR_CONVENTION = "riscv_vector_cc";

    private final Selection selection;
    private final Body body;
    private final Builder builder;
    private final Frame frame;
    private final Abi abi;
    private final ArgumentPlaces parameters;

    /// In a variadic function with a `musttail` call, the argument registers to pass on.
    private final IntList forwarded = new IntList();

    Calls(Selection selection) {
        this.selection = selection;
        this.body = selection.body;
        this.builder = selection.builder;
        this.frame = selection.function.frame;
        this.abi = selection.subtarget.abi();
        this.parameters = new ArgumentPlaces(abi);
    }

    void receiveParameters(Cover cover) {
        Signature signature = body.signature();
        int count = body.parameterCount();
        var places = new Place[count];
        var targets = new int[count];
        var types = new ArrayList<Type>(count);
        for (int i = 0; i < count; i++) {
            int parameter = body.parameter(i);
            types.add(body.type(parameter));
            places[i] = parameters.next(types.get(i), signature.parameter(i), false);
            targets[i] = cover.isNeeded(parameter) ? selection.result(parameter) : Reg.NONE;
        }
        checkConvention(signature, body.first(body.entry()));
        for (int i = 0; signature.type().isVariadic() && i < parameters.freeIntegers(); i++) {
            if (i > 0 ? !forwarded.isEmpty() : hasMustTail()) {
                forwarded.add(selection.newInteger());
                builder.copy(forwarded.get(i), parameters.firstFreeInteger() + i);
            }
        }
        new Transfer(selection, true).receive(targets, types, places);
    }

    private boolean hasMustTail() {
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value) == Op.CALL && body.has(value, Flags.MUST_TAIL)) {
                return true;
            }
        }
        return false;
    }

    /// The prologue stores the unnamed registers just below the arguments on the stack.
    void addressOfVarargs(int value) {
        frame.varargRegisters = parameters.freeIntegers();
        int bytes = frame.varargRegisters * selection.subtarget.xlenBytes();
        int slot = frame.fixed(bytes > 0 ? -bytes : parameters.stackBytes(), bytes);
        builder.ri(ADDI, selection.result(value), slot, 0);
    }

    void returnFrom(int ret) {
        var places = new ArgumentPlaces(abi);
        var transfer = new Transfer(selection, false);
        for (int i = 0; i < body.operandCount(ret); i++) {
            int value = body.operand(ret, i);
            transfer.send(value, places.next(body.type(value), Attributes.NONE, false));
        }
        transfer.flush();
        transfer.attach(builder.pseudo(RETURN, Reg.NONE, Reg.NONE), Code.USE);
    }

    void call(int call) {
        Signature signature = body.signature(call);
        checkConvention(signature, call);
        refuseForbidden(call);
        var assigner = new ArgumentPlaces(abi);
        var places = new Place[body.operandCount(call) - 1];
        boolean realigns = false;
        int named = signature.type().parameters().size();
        for (int i = 0; i < places.length; i++) {
            Type type = body.type(body.operand(call, i + 1));
            places[i] = assigner.next(type, signature.parameter(i), i >= named);
            realigns |=
                    abi == Abi.LP64E && i >= named && signature.parameter(i).has(Attribute.PAIR);
        }
        if (realigns) {
            // va_arg aligns its pointer to such a value's size, which is more than this ABI's stack
            // has.
            frame.requireAlignment(2 * Long.BYTES);
        }
        boolean isTail = !realigns && isTailCall(call, assigner.stackBytes());
        if (!isTail) {
            frame.reserveOutgoing(assigner.stackBytes());
        }
        int callee = body.operand(call, 0);
        SymbolRef symbol = directTarget(callee);
        int target = symbol == null ? selection.useVirtual(callee) : Reg.NONE;
        var arguments = new Transfer(selection, isTail);
        sendArguments(call, places, arguments);
        boolean invokes = body.op(call) == Op.INVOKE;
        int instruction =
                builder.call(
                        isTail ? TAIL : invokes ? INVOKE : CALL, symbol, target, effectsOf(call));
        arguments.attach(instruction, Code.USE);
        if (!isTail) {
            receiveResults(call, instruction);
        }
    }

    private Call effectsOf(int call) {
        boolean keepsVectors = body.signature(call).convention().equals(VECTOR_CONVENTION);
        return new Call(
                Convention.callClobbers(selection.subtarget),
                keepsVectors ? ~Convention.PRESERVED_VECTORS : -1,
                body.callHas(call, Attribute.RETURNS_TWICE),
                !body.callHas(call, Attribute.NOUNWIND));
    }

    private void sendArguments(int call, Place[] places, Transfer arguments) {
        // A thread-local address may take a call itself, so it comes before any store to the stack.
        for (boolean toStack : new boolean[] {false, true}) {
            for (int i = 0; i < places.length; i++) {
                if (places[i].isOnStack() == toStack) {
                    arguments.send(body.operand(call, i + 1), places[i]);
                }
            }
        }
        for (int i = 0; i < forwarded.size() && body.has(call, Flags.MUST_TAIL); i++) {
            var place = new Place(parameters.firstFreeInteger() + i, 0, null);
            arguments.sendRegister(forwarded.get(i), place);
        }
        arguments.flush();
    }

    private @Nullable SymbolRef directTarget(int callee) {
        boolean direct =
                body.op(callee) == Op.GLOBAL
                        && body.globalOffset(callee) == 0
                        && selection.module.codeModel() != CodeModel.LARGE;
        return direct ? SymbolRef.call(body.global(callee).symbol()) : null;
    }

    private void receiveResults(int call, int instruction) {
        if (!body.isUsed(call)) {
            return;
        }
        List<Type> types = selection.resultTypes(call);
        var assigner = new ArgumentPlaces(abi);
        var results = new Transfer(selection, false);
        var places = new Place[types.size()];
        var targets = new int[types.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = assigner.next(types.get(i), Attributes.NONE, false);
            targets[i] = selection.result(call) + i;
            results.expect(places[i]);
        }
        results.attach(instruction, Code.DEF);
        Block here = builder.block();
        if (body.op(call) == Op.INVOKE) {
            builder.atEnd(selection.block(body.successor(body.block(call), 0)));
        }
        results.receive(targets, types, places);
        builder.atEnd(here);
    }

    /// `tail` promises that the callee touches none of this frame, but clang also puts it on calls
    /// that are given a `va_list`. The stack arguments of a `musttail` call fit where this
    /// function's came.
    private boolean isTailCall(int call, int stackBytes) {
        boolean must = body.has(call, Flags.MUST_TAIL);
        boolean wanted =
                body.has(call, Flags.TAIL)
                        && selection.subtarget.optimizes()
                        && stackBytes == 0
                        && !body.signature().type().isVariadic()
                        && !"true".equals(body.function().attributes().string("disable-tail-calls"))
                        && !body.callHas(call, Attribute.RETURNS_TWICE);
        boolean possible =
                (must || wanted)
                        && body.op(call) == Op.CALL
                        && frame.interrupt == Frame.Interrupt.NONE
                        && !frame.preservesVectors
                        && stackBytes <= parameters.stackBytes()
                        && onlyReturnsAfter(call);
        if (must && !possible) {
            throw selection.unsupported(call, "this musttail call");
        }
        return possible;
    }

    private boolean onlyReturnsAfter(int call) {
        int next = body.next(call);
        while (body.op(next) == Op.EXTRACTVALUE || body.op(next) == Op.LIFETIME_END) {
            next = body.next(next);
        }
        for (int i = 0; body.op(next) == Op.RET && i < body.operandCount(next); i++) {
            int result = body.operand(next, i);
            boolean member =
                    body.op(result) == Op.EXTRACTVALUE
                            && body.operand(result, 0) == call
                            && body.indices(result)[0] == i;
            if (!member && !(i == 0 && result == call)) {
                return false;
            }
        }
        return body.op(next) == Op.RET;
    }

    /// C's `error` attribute: the program counts on this call having been optimised away.
    private void refuseForbidden(int call) {
        Function callee = body.callee(call);
        String reason = callee == null ? null : callee.attributes().string("dontcall-error");
        if (callee != null && reason != null) {
            throw new RivetException(
                    selection.locate(call),
                    "'" + callee.name() + "' must not be called: " + reason);
        }
    }

    private void checkConvention(Signature signature, int place) {
        switch (signature.convention()) {
            case Signature.C, "fastcc", "coldcc", VECTOR_CONVENTION -> {}
            default -> {
                String what = "the calling convention '" + signature.convention() + "'";
                throw selection.unsupported(place, what);
            }
        }
    }
}

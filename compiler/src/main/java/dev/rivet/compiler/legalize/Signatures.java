package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.isa.Abi;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;

/// The stage after which everything that crosses the function's edge does so as [Passing] says.
final class Signatures extends Lowering {
    private final Signature original;
    private final Calls calls;
    private Type resultType = Type.VOID;

    Signatures(Lowering shared) {
        super(shared);
        original = body.signature();
        calls = new Calls(shared);
    }

    void run() {
        int count = body.valueCount();
        Passing incoming = new Passing(this, false);
        int[] parameters = parameters(incoming);
        for (int value = 0; value < count; value++) {
            if (body.block(value) != NONE) {
                lower(value);
            }
        }
        Type type = Type.function(resultType, incoming.types, original.type().isVariadic());
        Attributes result = resultType == Type.VOID ? Attributes.NONE : original.result();
        body.setSignature(original.withType(type, result, incoming.attributes), parameters);
    }

    private void lower(int value) {
        switch (body.op(value)) {
            case CALL, INVOKE, CALLBR -> calls.lower(value);
            case RET -> ret(value);
            case LANDINGPAD -> calls.landingPad(value);
            case RESUME -> resume(value);
            case VA_ARG -> body.replace(value, nextVariadic(value));
            default -> {}
        }
    }

    private int[] parameters(Passing incoming) {
        var parameters = new IntList();
        int start = body.first(body.entry());
        while (body.isStaticAlloca(start)) {
            start = body.next(start);
        }
        build.before(start);
        if (Passing.returnsInMemory(original.type().result(), machine)) {
            calls.ownResultAddress = body.create(Op.PARAMETER, Type.PTR, 0);
            incoming.expect(Type.PTR, Attributes.NONE, start);
            parameters.add(calls.ownResultAddress);
        }
        for (int i = 0; i < body.parameterCount(); i++) {
            int parameter = body.parameter(i);
            Attributes attached = original.parameter(i);
            calls.refuseExotic(attached, start);
            int first = incoming.types.size();
            incoming.expect(type(parameter), attached, start);
            if (incoming.arrivesAsItIs(type(parameter), first)) {
                parameters.add(parameter);
                continue;
            }
            for (int part = first; part < incoming.types.size(); part++) {
                parameters.add(body.create(Op.PARAMETER, incoming.types.get(part), 0));
            }
            body.replaceUses(
                    parameter, incoming.receive(type(parameter), attached, parameters, first));
        }
        calls.ownParameters = parameters.toArray();
        return calls.ownParameters;
    }

    private void ret(int ret) {
        if (body.operandCount(ret) == 0) {
            return;
        }
        int result = operand(ret, 0);
        var outgoing = new Passing(this, false);
        build.before(ret);
        if (calls.ownResultAddress == NONE) {
            outgoing.send(result, original.result());
        } else if (!body.isUndefined(result)) {
            long alignment = Math.min(layout.alignment(type(result)), layout.stackAlignment());
            build.store(result, calls.ownResultAddress, alignment);
        }
        body.setOperands(ret, outgoing.values.toArray());
        resultType = outgoing.resultType();
    }

    private void resume(int resume) {
        build.before(resume);
        int exception = operand(resume, 0);
        while (type(exception).isAggregate() && type(exception).count() > 0) {
            exception = build.extract(exception, 0);
        }
        Signature signature =
                Signature.of(Type.VOID, type(exception))
                        .withFunction(Attributes.of(Attribute.NORETURN));
        calls.lower(build.call(signature, libraryAddress("_Unwind_Resume", signature), exception));
        body.truncateOperands(resume, 0);
        body.setOp(resume, Op.UNREACHABLE);
    }

    /// A `va_list` is a pointer to the next argument (psABI, "va_list, va_start, and va_arg").
    private int nextVariadic(int instruction) {
        Type type = type(instruction);
        int list = operand(instruction, 0);
        int bytes = machine.wordBytes;
        long size = layout.size(type);
        boolean indirect = size > 2L * bytes;
        build.before(instruction);
        int address = build.load(machine.word, list, bytes);
        boolean onlyWordAligned = indirect || machine.target.abi() == Abi.ILP32E;
        if (!onlyWordAligned && layout.alignment(type) > bytes) {
            address = build.immediate(Op.AND, build.offset(address, 2L * bytes - 1), -2L * bytes);
        }
        build.store(
                build.offset(address, !indirect && size > bytes ? 2L * bytes : bytes), list, bytes);
        if (indirect) {
            address = build.load(machine.word, address, bytes);
        }
        return build.load(
                type, address, onlyWordAligned ? bytes : Math.max(bytes, layout.alignment(type)));
    }
}

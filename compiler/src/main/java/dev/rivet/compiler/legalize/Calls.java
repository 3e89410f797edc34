package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Rewrites a call to pass and return the parts that [Passing] gives.
final class Calls extends Lowering {
    private static final List<Attribute> EXOTIC =
            List.of(Attribute.INALLOCA, Attribute.PREALLOCATED, Attribute.SWIFTERROR);

    /// Where this function's own result goes, if that is memory.
    int ownResultAddress = NONE;

    /// This function's own parameters, once they are parts.
    int[] ownParameters = {};

    /// The parts that are copies in the frame: for each, its index and its size.
    private final IntList copies = new IntList();

    Calls(Lowering shared) {
        super(shared);
    }

    /// Lowers a call that the builder just made, and leaves the builder after it.
    int lowerInPlace(int call) {
        int next = body.next(call);
        int block = body.block(call);
        int result = lower(call);
        if (next == NONE) {
            build.atEnd(block);
        } else {
            build.before(next);
        }
        return result;
    }

    /// Gives the value that now stands for the call's result.
    int lower(int call) {
        Function callee = body.callee(call);
        boolean intrinsic = callee != null && callee.isIntrinsic();
        if (callee != null && intrinsic && !isScalarMachineIntrinsic(callee)) {
            throw unsupported(call, "the intrinsic '" + callee.name() + "'", "");
        }
        boolean asm = body.op(operand(call, 0)) == Op.ASM;
        if (asm) {
            refuseWideOperands(call);
        }
        Signature signature = withCalleeAttributes(body.signature(call), callee);
        var outgoing = new Passing(this, asm);
        build.before(call);
        int resultAddress = NONE;
        if (!asm && Passing.returnsInMemory(type(call), machine)) {
            boolean forwarded = body.has(call, Flags.MUST_TAIL) && ownResultAddress != NONE;
            resultAddress = forwarded ? ownResultAddress : slot(type(call));
            outgoing.usesFrame = true;
            outgoing.send(resultAddress, Attributes.NONE);
        }
        int fixed = sendArguments(call, signature, outgoing);
        var incoming = new Passing(this, asm);
        // A machine intrinsic gives what its instruction does, which for an i32 is sign-extended.
        Attributes returned = intrinsic ? Attributes.of(Attribute.SIGNEXT) : signature.result();
        Type original = type(call);
        incoming.passesThrough = isOnlyReturned(call);
        returned = incoming.passesThrough ? Attributes.NONE : returned;
        if (resultAddress == NONE) {
            incoming.expect(original, returned, call);
        }
        Type type =
                Type.function(
                        incoming.resultType(),
                        outgoing.types.subList(0, fixed),
                        signature.type().isVariadic());
        Attributes result = incoming.types.size() == 1 ? signature.result() : Attributes.NONE;
        body.setSignature(call, signature.withType(type, result, outgoing.attributes));
        if (original == Type.VOID || incoming.arrivesAsItIs(original, 0)) {
            return call;
        }
        return receiveResult(call, incoming, returned, resultAddress);
    }

    private void refuseWideOperands(int assembly) {
        var types = new ArrayList<>(type(assembly).parts());
        for (int argument : body.operands(assembly, 1)) {
            types.add(type(argument));
        }
        for (Type type : types) {
            if (!type.isScalable()
                    && (!type.isScalar() || (type.bits() > machine.xlen && !machine.holds(type)))) {
                throw unsupported(assembly, "an inline assembly operand wider than a register", "");
            }
        }
    }

    private boolean isOnlyReturned(int call) {
        int next = body.next(call);
        return body.has(call, Flags.TAIL | Flags.MUST_TAIL)
                && body.op(next) == Op.RET
                && body.hasOneUse(call)
                && body.user(body.firstUse(call)) == next
                && !affectsAbi(body.signature().result());
    }

    private static boolean isScalarMachineIntrinsic(Function callee) {
        Type type = callee.signature().type();
        boolean scalar = type.result().isScalar() || type.result() == Type.VOID;
        for (Type parameter : type.parameters()) {
            scalar &= parameter.isScalar();
        }
        return scalar && callee.name().startsWith("llvm.riscv.");
    }

    /// People often leave attributes off a call, as LLVM also looks at the function that is called.
    private static Signature withCalleeAttributes(Signature call, @Nullable Function callee) {
        if (callee == null || !callee.signature().type().equals(call.type())) {
            return call;
        }
        Signature declared = callee.signature();
        int count = Math.max(call.parameters().size(), declared.parameters().size());
        var parameters = new Attributes[count];
        for (int i = 0; i < count; i++) {
            parameters[i] = affectingAbi(call.parameter(i), declared.parameter(i));
        }
        return call.withType(
                call.type(), affectingAbi(call.result(), declared.result()), List.of(parameters));
    }

    private static Attributes affectingAbi(Attributes own, Attributes declared) {
        return !affectsAbi(own) && affectsAbi(declared) ? declared : own;
    }

    private static boolean affectsAbi(Attributes attributes) {
        return attributes.has(Attribute.SIGNEXT)
                || attributes.has(Attribute.ZEROEXT)
                || attributes.has(Attribute.BYVAL);
    }

    void refuseExotic(Attributes attached, int user) {
        for (int i = 0; i < EXOTIC.size() && !attached.isEmpty(); i++) {
            if (attached.has(EXOTIC.get(i))) {
                throw unsupported(user, "the attribute '" + EXOTIC.get(i).keyword() + "'", "");
            }
        }
    }

    /// Replaces the arguments by their parts, and gives how many of those are not variadic.
    private int sendArguments(int call, Signature signature, Passing outgoing) {
        int declared = signature.type().parameters().size();
        int fixed = outgoing.types.size();
        copies.clear();
        for (int i = 0; i < body.operandCount(call) - 1; i++) {
            int argument = operand(call, i + 1);
            Attributes attached = signature.parameter(i);
            refuseExotic(attached, call);
            Type copied = attached.type(Attribute.BYVAL);
            if (copied != null || outgoing.isIndirect(type(argument))) {
                copies.add(outgoing.types.size());
                copies.add((int) layout.storeSize(copied != null ? copied : type(argument)));
            }
            if (copied != null) {
                outgoing.usesFrame = true;
                outgoing.send(copy(argument, copied, attached), Attributes.NONE);
            } else {
                outgoing.send(argument, attached);
            }
            fixed = i < declared ? outgoing.types.size() : fixed;
        }
        if (body.has(call, Flags.MUST_TAIL)) {
            moveCopiesToCallersMemory(call, outgoing);
        } else if (outgoing.usesFrame) {
            body.setFlags(call, body.flags(call) & ~Flags.TAIL);
        }
        body.truncateOperands(call, 1);
        for (int i = 0; i < outgoing.values.size(); i++) {
            body.addOperand(call, outgoing.values.get(i));
        }
        return fixed;
    }

    private int copy(int source, Type type, Attributes attached) {
        long alignment = attached.number(Attribute.ALIGN);
        alignment = alignment == 0 ? layout.alignment(type) : alignment;
        int copy = build.stackSlot(type, alignment);
        blockOperation(Op.MEMCPY, copy, source, layout.size(type), alignment);
        return copy;
    }

    /// The frame is gone when a `musttail` callee runs. But caller and callee have the same
    /// prototype, so this function was given memory for each such argument too.
    private void moveCopiesToCallersMemory(int call, Passing outgoing) {
        for (int i = 0; i < copies.size(); i += 2) {
            int part = copies.get(i);
            if (part >= ownParameters.length) {
                throw unsupported(
                        call, "a 'musttail' call whose prototype is not its caller's", "");
            }
            blockOperation(
                    Op.MEMCPY,
                    ownParameters[part],
                    outgoing.values.get(part),
                    copies.get(i + 1),
                    1);
            outgoing.values.set(part, ownParameters[part]);
        }
    }

    /// The unwinder leaves the exception and its selector where a call's two results would be.
    void landingPad(int pad) {
        var incoming = new Passing(this, true);
        incoming.expect(type(pad), Attributes.NONE, pad);
        if (incoming.types.size() != Passing.RESULT_PARTS) {
            throw unsupported(pad, "a 'landingpad' of type " + type(pad), "use { ptr, i32 }");
        }
        receiveResult(pad, incoming, Attributes.NONE, NONE);
    }

    private int receiveResult(int call, Passing incoming, Attributes attached, int address) {
        Type original = type(call);
        // The users wait on a stand-in, so that the conversion can be the call's only user.
        int users = body.create(Op.UNDEF, original, 0);
        body.replaceUses(call, users);
        body.setType(call, incoming.resultType());
        int result;
        if (body.op(call) == Op.CALLBR) {
            result = receiveOnEachEdge(call, users, incoming);
        } else if (address != NONE && address == ownResultAddress) {
            result = body.poison(original);
        } else {
            moveAfter(call, 0);
            result =
                    address != NONE
                            ? reload(address, original)
                            : convert(call, original, incoming, attached);
        }
        body.replaceUses(users, result);
        return result;
    }

    private void moveAfter(int call, int edge) {
        if (body.op(call).isTerminator()) {
            build.before(body.first(body.splitEdge(body.block(call), edge)));
        } else {
            build.after(call);
        }
    }

    private int convert(int call, Type original, Passing incoming, Attributes attached) {
        var parts = new IntList();
        for (int i = 0; i < incoming.types.size(); i++) {
            parts.add(incoming.types.size() == 1 ? call : build.extract(call, i));
        }
        return incoming.receive(original, attached, parts, 0);
    }

    /// The outputs of `asm goto` are valid on every edge. They meet again in a stack slot.
    private int receiveOnEachEdge(int call, int users, Passing incoming) {
        Type original = type(users);
        int slot = slot(original);
        for (int edge = 0; edge < body.successorCount(body.block(call)); edge++) {
            moveAfter(call, edge);
            build.store(
                    convert(call, original, incoming, Attributes.NONE), slot, body.alignment(slot));
        }
        for (int use = body.firstUse(users); use != NONE; use = body.firstUse(users)) {
            int user = body.user(use);
            int index = body.operandIndex(use);
            build.before(
                    body.isPhi(user) ? body.last(body.predecessor(body.block(user), index)) : user);
            body.setOperand(user, index, reload(slot, original));
        }
        return body.poison(original);
    }
}

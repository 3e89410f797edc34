package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorArguments;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/// Vectors as parameters, arguments and results. As with LLVM, fixed ones go in vector registers
/// too, and one for which no registers are left goes by reference.
final class Boundaries extends Operands {
    /// The most scalars that a result has in registers.
    private static final int SCALAR_RESULTS = 2;

    private final Memory memory;

    /// Where this function's result goes, if that is memory.
    private int resultAddress = NONE;

    /// A list of parameters or arguments, as it grows.
    private static final class Parts {
        final VectorArguments registers = new VectorArguments();
        final IntList values = new IntList();
        final List<Type> types = new ArrayList<>();
        final List<Attributes> attributes = new ArrayList<>();

        /// Whether some part points into this function's frame.
        boolean usesFrame;
    }

    Boundaries(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    private int add(Parts parts, int value, Attributes attributes) {
        parts.values.add(value);
        parts.types.add(type(value));
        parts.attributes.add(attributes);
        return value;
    }

    /// The types in which a vector or a tuple crosses.
    private List<Type> crossing(Type type) {
        if (!type.isVector()) {
            return List.of(Groups.tuple(Groups.size(type), (int) type.count()));
        }
        List<Type> groups = groupsOf(type);
        return unit.bits(type) == Row.MASK_BITS
                ? Collections.nCopies(groups.size(), Groups.MASK)
                : groups;
    }

    private int retyped(int group, Type type) {
        return type(group).equals(type) ? group : pseudo(Pseudo.Kind.COPY, 0, type, group);
    }

    private void sendGroups(int value, Parts parts) {
        int[] groups = whole(value).registers;
        List<Type> types = crossing(type(value));
        for (int i = 0; i < types.size(); i++) {
            add(
                    parts,
                    type(value).isVector() ? retyped(groups[i], types.get(i)) : join(groups),
                    Attributes.NONE);
        }
    }

    /// @param arrival gives the value of each type that crosses, in order
    private int receiveGroups(Type type, ToIntFunction<Type> arrival) {
        List<Type> types = crossing(type);
        if (!type.isVector()) {
            return hold(type, asWhole(type, fieldsOf(arrival.applyAsInt(types.getFirst()))));
        }
        var groups = new int[types.size()];
        Arrays.setAll(
                groups,
                i ->
                        retyped(
                                arrival.applyAsInt(types.get(i)),
                                Groups.of(Groups.width(types.get(i)))));
        return hold(type, asWhole(type, groups));
    }

    /// The type of the registers for a result; void if it goes in memory.
    private Type resultType(Type type, boolean isAssembly) {
        var registers = new VectorArguments();
        var types = new ArrayList<Type>();
        int scalars = 0;
        boolean fits = true;
        for (Type member : type.parts()) {
            boolean isHeld = unit.holds(member);
            types.addAll(isHeld ? crossing(member) : List.of(member));
            fits &=
                    isHeld
                            ? registers.takeAll(crossing(member))
                            : member.isScalar()
                                    && member.bits() <= unit.xlen
                                    && ++scalars <= SCALAR_RESULTS;
        }
        return !fits && !isAssembly
                ? Type.VOID
                : types.size() == 1 ? types.getFirst() : Type.struct("", types, false);
    }

    void receiveParameters() {
        Signature signature = body.signature();
        Type result = signature.type().result();
        Type returned = unit.holdsPartOf(result) ? resultType(result, false) : result;
        int start = body.first(body.entry());
        while (body.isStaticAlloca(start)) {
            start = body.next(start);
        }
        build.before(start);
        var parts = new Parts();
        if (returned == Type.VOID && result != Type.VOID) {
            resultAddress = newParameter(parts, Type.PTR);
        }
        for (int parameter : body.parameters()) {
            Type type = type(parameter);
            if (unit.holdsPartOf(type)) {
                var members = new int[type.parts().size()];
                Arrays.setAll(members, i -> receive(type.parts().get(i), parts));
                body.replaceUses(parameter, type.isStruct() ? struct(type, members) : members[0]);
            } else {
                add(parts, parameter, signature.parameter(body.parameterIndex(parameter)));
            }
        }
        Type type = Type.function(returned, parts.types, signature.type().isVariadic());
        body.setSignature(
                signature.withType(
                        type,
                        returned == result ? signature.result() : Attributes.NONE,
                        parts.attributes),
                parts.values.toArray());
    }

    private int newParameter(Parts parts, Type type) {
        return add(parts, body.create(Op.PARAMETER, type, 0), Attributes.NONE);
    }

    private int receive(Type type, Parts parts) {
        if (!unit.holds(type)) {
            return newParameter(parts, type);
        } else if (parts.registers.takeAll(crossing(type))) {
            return receiveGroups(type, group -> newParameter(parts, group));
        }
        return memory.loadValue(type, newParameter(parts, Type.PTR), Long.BYTES, NONE);
    }

    int leave(int ret) {
        if (body.operandCount(ret) == 0 || !unit.holdsPartOf(type(left(ret)))) {
            return ret;
        }
        int result = left(ret);
        if (resultAddress != NONE) {
            memory.storeValue(result, resultAddress, Long.BYTES, NONE);
            body.truncateOperands(ret, 0);
            return ret;
        }
        var parts = new Parts();
        send(result, parts, true);
        Type type = body.signature().type().result();
        body.setOperands(
                ret, type.isStruct() ? struct(type, parts.values.toArray()) : parts.values.get(0));
        return ret;
    }

    /// @param inRegisters whether there are known to be registers for all of it
    private void send(int value, Parts parts, boolean inRegisters) {
        for (int i = 0; i < type(value).parts().size(); i++) {
            int member = type(value).isStruct() ? member(value, i) : value;
            if (!unit.holds(type(member))) {
                add(parts, member, Attributes.NONE);
            } else if (inRegisters || parts.registers.takeAll(crossing(type(member)))) {
                sendGroups(member, parts);
            } else {
                memory.storeValue(
                        member,
                        add(parts, slot(type(member), 1), Attributes.NONE),
                        Long.BYTES,
                        NONE);
                parts.usesFrame = true;
            }
        }
    }

    int call(int call) {
        Signature signature = body.signature(call);
        Type result = type(call);
        if (!passesVectors(call)) {
            return call;
        }
        boolean isAssembly = is(left(call), Op.ASM);
        Type returned = unit.holdsPartOf(result) ? resultType(result, isAssembly) : result;
        var parts = new Parts();
        int address =
                returned == Type.VOID && result != Type.VOID
                        ? add(parts, slot(result, 1), Attributes.NONE)
                        : NONE;
        parts.usesFrame = address != NONE;
        int fixed = sendArguments(call, parts, isAssembly);
        if (parts.usesFrame && body.has(call, Flags.MUST_TAIL)) {
            throw error(call, "a 'musttail' call with vectors in memory is not supported", "");
        }
        body.setFlags(call, body.flags(call) & ~(parts.usesFrame ? Flags.TAIL : 0));
        body.truncateOperands(call, 1);
        for (int part : parts.values.toArray()) {
            body.addOperand(call, part);
        }
        Type type =
                Type.function(
                        returned, parts.types.subList(0, fixed), signature.type().isVariadic());
        body.setSignature(
                call,
                signature.withType(
                        type,
                        unit.holdsPartOf(result) ? Attributes.NONE : signature.result(),
                        parts.attributes));
        if (unit.holdsPartOf(result)) {
            receiveResult(call, returned, address);
        }
        return call;
    }

    /// The arguments that are not variadic.
    private int namedCount(int call) {
        return Math.min(
                body.operandCount(call) - 1, body.signature(call).type().parameters().size());
    }

    private boolean passesVectors(int call) {
        boolean passes = unit.holdsPartOf(type(call));
        for (int i = namedCount(call); i > 0; i--) {
            passes |= unit.holdsPartOf(type(body.operand(call, i)));
        }
        return passes;
    }

    /// Gives how many of the parts are not variadic.
    private int sendArguments(int call, Parts parts, boolean isAssembly) {
        Signature signature = body.signature(call);
        Function callee = body.callee(call);
        Signature declared =
                callee != null && callee.signature().type().equals(signature.type())
                        ? callee.signature()
                        : signature;
        int[] given = arguments(call);
        int named = namedCount(call);
        int fixed = parts.types.size();
        for (int i = 0; i < given.length; i++) {
            if (i < named && unit.holdsPartOf(type(given[i]))) {
                send(given[i], parts, isAssembly);
            } else {
                add(
                        parts,
                        given[i],
                        signature.parameter(i).isEmpty()
                                ? declared.parameter(i)
                                : signature.parameter(i));
            }
            fixed = i < named ? parts.types.size() : fixed;
        }
        return fixed;
    }

    private void receiveResult(int call, Type returned, int address) {
        Type type = type(call);
        if (is(call, Op.CALLBR)) {
            throw error(call, "a vector as an output of 'asm goto' is not supported", "");
        }
        // The users wait on a stand-in, so that the call's new users are not among them.
        int users = body.create(Op.UNDEF, type, 0);
        body.replaceUses(call, users);
        body.setType(call, returned);
        if (is(call, Op.INVOKE)) {
            build.before(body.first(body.splitEdge(body.block(call), 0)));
        } else {
            build.after(call);
        }
        if (address != NONE) {
            body.replaceUses(users, memory.loadValue(type, address, Long.BYTES, NONE));
            return;
        }
        var arrived = new ArrayDeque<Integer>();
        for (int i = 0; i < returned.parts().size(); i++) {
            arrived.add(returned.isStruct() ? build.extract(call, i) : call);
        }
        List<Type> types = type.parts();
        var members = new int[types.size()];
        Arrays.setAll(
                members,
                i ->
                        unit.holds(types.get(i))
                                ? receiveGroups(types.get(i), _ -> arrived.remove())
                                : arrived.remove());
        body.replaceUses(users, type.isStruct() ? struct(type, members) : members[0]);
    }
}

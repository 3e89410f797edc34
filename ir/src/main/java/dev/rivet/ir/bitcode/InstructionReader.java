package dev.rivet.ir.bitcode;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Reads the record of one instruction.
final class InstructionReader {
    private static final int BINARY = 2;
    private static final int CAST = 3;
    private static final int EXTRACT_ELEMENT = 6;
    private static final int INSERT_ELEMENT = 7;
    private static final int SHUFFLE = 8;
    private static final int RETURN = 10;
    private static final int BRANCH = 11;
    private static final int SWITCH = 12;
    private static final int INVOKE = 13;
    private static final int UNREACHABLE = 15;
    private static final int PHI = 16;
    private static final int ALLOCA = 19;
    private static final int LOAD = 20;
    private static final int VA_ARG = 23;
    private static final int EXTRACT_VALUE = 26;
    private static final int INSERT_VALUE = 27;
    private static final int COMPARE = 28;
    private static final int SELECT = 29;
    private static final int INDIRECT_BRANCH = 31;
    private static final int CALL = 34;
    private static final int FENCE = 36;
    private static final int RESUME = 39;
    private static final int ATOMIC_LOAD = 41;
    private static final int ELEMENT_POINTER = 43;
    private static final int STORE = 44;
    private static final int ATOMIC_STORE = 45;
    private static final int COMPARE_EXCHANGE = 46;
    private static final int LANDING_PAD = 47;
    private static final int FIRST_WINDOWS = 48;
    private static final int LAST_WINDOWS = 52;
    private static final int NEGATE = 56;
    private static final int CALL_BRANCH = 57;
    private static final int FREEZE = 58;
    private static final int READ_MODIFY_WRITE = 59;

    // The bits of an `alloca`'s last field. Its alignment is in two parts.
    private static final int LOW_ALIGNMENT_BITS = 5;
    private static final int INALLOCA_OR_SWIFTERROR = 1 << 5 | 1 << 7;
    private static final int HIGH_ALIGNMENT_SHIFT = 8;

    private static final int SINGLE_THREAD_SCOPE = 0;

    private final BodyReader function;
    private final Bitstream in;
    private final Body body;
    private final Locals locals;
    private final TypeTable types;
    private final CallReader calls;
    private final IntList numbers = new IntList();

    InstructionReader(BodyReader function) {
        this.function = function;
        in = function.in;
        body = function.body;
        locals = function.locals;
        types = function.tables.types;
        calls = new CallReader(function);
    }

    /// Gives the instruction, or `NONE` for a call that stands for nothing.
    int instruction() {
        return switch (in.code) {
            case BINARY -> flagged(binary());
            case CAST -> flagged(cast());
            case COMPARE -> flagged(comparison());
            case SELECT -> flagged(select());
            case NEGATE -> flagged(negation());
            case PHI -> flagged(phi());
            case FREEZE -> {
                int operand = locals.take();
                yield function.addWith(Op.FREEZE, body.type(operand), operand);
            }
            case ELEMENT_POINTER -> elementPointer();
            case EXTRACT_VALUE, INSERT_VALUE -> aggregate();
            case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE -> vector();
            case ALLOCA -> alloca();
            case LOAD, ATOMIC_LOAD, STORE, ATOMIC_STORE -> loadOrStore();
            case COMPARE_EXCHANGE -> compareExchange();
            case READ_MODIFY_WRITE -> readModifyWrite();
            case FENCE -> ordered(function.add(Op.FENCE, Type.VOID, 0));
            case VA_ARG -> {
                int list = locals.take(types.take(in));
                yield function.addWith(Op.VA_ARG, sized(types.take(in)), list);
            }
            case CALL -> calls.call();
            case INVOKE -> calls.invoke();
            case CALL_BRANCH -> calls.callBranch();
            case LANDING_PAD -> landingPad();
            default -> terminator();
        };
    }

    private int terminator() {
        return switch (in.code) {
            case RETURN ->
                    in.remaining() == 0
                            ? function.add(Op.RET, Type.VOID, 0)
                            : function.addWith(Op.RET, Type.VOID, locals.take());
            case BRANCH -> branch();
            case SWITCH, INDIRECT_BRANCH -> multiway();
            case UNREACHABLE -> function.add(Op.UNREACHABLE, Type.VOID, 0);
            case RESUME -> function.addWith(Op.RESUME, Type.VOID, locals.take());
            default ->
                    throw in.refused(
                            in.code >= FIRST_WINDOWS && in.code <= LAST_WINDOWS
                                    ? "this instruction is for Windows exceptions, not for RISC-V"
                                    : "there is no instruction with the code "
                                            + in.code
                                            + " in LLVM 14 to 22");
        };
    }

    private Type sized(Type type) {
        return TypeTable.sized(in, type, body.layout());
    }

    private int flagged(int value) {
        body.setFlags(value, Operations.flags(body.op(value), in.optional()));
        return value;
    }

    private int binary() {
        int left = locals.take();
        Type type = body.type(left);
        int right = locals.take(type);
        return function.addWith(Operations.binary(in, in.take(), type), type, left, right);
    }

    private int cast() {
        int operand = locals.take();
        Type type = sized(types.take(in));
        return function.addWith(Operations.cast(in, in.take()), type, operand);
    }

    private int negation() {
        int operand = locals.take();
        in.index(1, "unary operation");
        return function.addWith(Op.FNEG, body.type(operand), operand);
    }

    private int comparison() {
        int left = locals.take();
        int right = locals.take(body.type(left));
        Predicate predicate = Operations.predicate(in, in.take());
        int value =
                function.addWith(
                        predicate.isFloat() ? Op.FCMP : Op.ICMP,
                        body.type(left).withScalar(Type.I1),
                        left,
                        right);
        body.setPredicate(value, predicate);
        return value;
    }

    private int select() {
        int ifTrue = locals.take();
        int ifFalse = locals.take(body.type(ifTrue));
        return function.addWith(Op.SELECT, body.type(ifTrue), locals.take(), ifTrue, ifFalse);
    }

    private int phi() {
        Type type = sized(types.take(in));
        int phi = function.addPhi(type);
        while (in.remaining() >= 2) {
            int value = locals.get(locals.next() - Bitstream.signed(in.take()), type);
            function.addIncoming(in.index(body.blockCount(), "block"), value);
        }
        return phi;
    }

    private int elementPointer() {
        int flags = Operations.flags(Op.GETELEMENTPTR, in.take());
        Type source = sized(types.take(in));
        numbers.clear();
        do {
            numbers.add(locals.take());
        } while (in.remaining() > 0);
        int value = function.addElementPointer(source, numbers.toArray());
        body.setFlags(value, flags);
        return value;
    }

    private int aggregate() {
        int whole = locals.take();
        int value =
                function.addWith(
                        in.code == INSERT_VALUE ? Op.INSERTVALUE : Op.EXTRACTVALUE,
                        body.type(whole),
                        whole);
        if (in.code == INSERT_VALUE) {
            body.addOperand(value, locals.take());
        }
        numbers.clear();
        while (in.remaining() > 0) {
            numbers.add(in.index(Integer.MAX_VALUE, "member"));
        }
        function.setPath(value, numbers.toArray());
        return value;
    }

    private int vector() {
        int vector = locals.take();
        Type type = body.type(vector);
        if (!type.isVector()) {
            throw in.damaged("an operation on lanes needs a vector, not " + type);
        }
        return switch (in.code) {
            case EXTRACT_ELEMENT ->
                    function.addWith(Op.EXTRACTELEMENT, type.element(), vector, locals.take());
            case INSERT_ELEMENT ->
                    function.addWith(
                            Op.INSERTELEMENT,
                            type,
                            vector,
                            locals.take(type.element()),
                            locals.take());
            default -> function.addShuffle(vector, locals.take(type), constant(), in.position);
        };
    }

    private Constant constant() {
        return locals.constants.get(in, locals.takeNumber());
    }

    private int alloca() {
        Type type = sized(types.take(in));
        Type countType = types.take(in);
        int count = locals.get(in.take(), countType);
        long bits = in.take();
        if ((bits & INALLOCA_OR_SWIFTERROR) != 0) {
            throw in.refused("'inalloca' and 'swifterror' are not supported");
        }
        long encoded =
                (bits & ((1 << LOW_ALIGNMENT_BITS) - 1))
                        | (bits >>> HIGH_ALIGNMENT_SHIFT << LOW_ALIGNMENT_BITS);
        return access(
                function.addWith(Op.ALLOCA, TypeTable.pointer(in, in.optional()), count),
                type,
                encoded);
    }

    private int loadOrStore() {
        int address = locals.take();
        int value;
        Type type;
        if (in.code == LOAD || in.code == ATOMIC_LOAD) {
            type = sized(types.take(in));
            value = function.addWith(Op.LOAD, type, address);
        } else {
            value = function.addWith(Op.STORE, Type.VOID, locals.take(), address);
            type = sized(body.type(body.operand(value, 0)));
        }
        access(value, type, in.take());
        flagIf(value, in.take(), Flags.VOLATILE);
        return in.code == LOAD || in.code == STORE ? value : ordered(value);
    }

    private int compareExchange() {
        int address = locals.take();
        int expected = locals.take();
        Type type = sized(body.type(expected));
        int value =
                function.addWith(
                        Op.CMPXCHG,
                        Type.struct(type, Type.I1),
                        address,
                        expected,
                        locals.take(type));
        flagIf(value, in.take(), Flags.VOLATILE);
        body.setFailureOrdering(ordered(value), Operations.ordering(in));
        flagIf(value, in.take(), Flags.WEAK);
        return access(value, type, in.take());
    }

    private int readModifyWrite() {
        int address = locals.take();
        int operand = locals.take();
        Type type = sized(body.type(operand));
        int value = function.addWith(Op.ATOMICRMW, type, address, operand);
        body.setAtomicOp(value, Operations.atomic(in));
        flagIf(value, in.take(), Flags.VOLATILE);
        return access(ordered(value), type, in.take());
    }

    private void flagIf(int value, long condition, int flag) {
        body.setFlags(value, body.flags(value) | (condition != 0 ? flag : 0));
    }

    private int ordered(int value) {
        body.setOrdering(value, Operations.ordering(in));
        flagIf(value, in.take() == SINGLE_THREAD_SCOPE ? 1 : 0, Flags.SINGLE_THREAD);
        return value;
    }

    private int access(int value, Type type, long encodedAlignment) {
        long alignment = Operations.alignment(in, encodedAlignment);
        body.setAccessType(value, type);
        body.setAlignment(value, alignment == 0 ? body.layout().alignment(type) : alignment);
        return value;
    }

    private int branch() {
        function.successor();
        if (in.remaining() == 0) {
            return function.add(Op.JUMP, Type.VOID, 0);
        }
        function.successor();
        return function.addWith(Op.BRANCH, Type.VOID, locals.take(Type.I1));
    }

    /// A switch has a case's value, by its whole number, before each successor but the first.
    private int multiway() {
        Type type = types.take(in);
        int value =
                function.addWith(
                        in.code == SWITCH ? Op.SWITCH : Op.INDIRECTBR,
                        Type.VOID,
                        locals.take(type));
        for (boolean first = true; in.remaining() > 0; first = false) {
            if (in.code == SWITCH && !first) {
                body.addOperand(value, locals.get(in.take(), type));
            }
            function.successor();
        }
        return value;
    }

    private int landingPad() {
        int value = function.add(Op.LANDINGPAD, sized(types.take(in)), 1);
        flagIf(value, in.take(), Flags.CLEANUP);
        for (long left = in.take(); left != 0; left--) {
            function.addClause(value, in.take() != 0, constant(), in.position);
        }
        return value;
    }
}

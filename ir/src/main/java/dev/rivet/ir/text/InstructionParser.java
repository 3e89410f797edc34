package dev.rivet.ir.text;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.Set;

/// Reads one instruction, from its keyword to its attachments. It checks only what it needs to find
/// the result's type; the verifier checks the rest.
final class InstructionParser {
    private static final Set<String> WINDOWS_EXCEPTIONS =
            Set.of("catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret");

    private final BodyParser function;
    private final Body body;
    private final Lexer in;
    private final TypeParser types;
    private final ConstantParser constants;
    private final CallParser calls;
    private final IntList numbers = new IntList();

    InstructionParser(BodyParser function) {
        this.function = function;
        this.body = function.body;
        this.in = function.parse.in;
        this.types = function.parse.types;
        this.constants = function.parse.constants;
        this.calls = new CallParser(function);
    }

    /// Gives the instruction, or `NONE` for a call that stands for nothing.
    int instruction() {
        Op op = in.token == Token.KEYWORD ? in.word.instruction : null;
        if (op == null) {
            throw WINDOWS_EXCEPTIONS.contains(in.keywordText())
                    ? in.error("'" + in.word.text + "' is for Windows exceptions, not for RISC-V")
                    : in.expected("an instruction");
        } else if (op.isCall()) {
            return calls.call(op);
        }
        in.next();
        boolean atomic = (op == Op.LOAD || op == Op.STORE) && in.accept("atomic");
        int flags = constants.flags();
        int value = op.isBinary() ? binary(op) : op.isCast() ? cast(op) : other(op, atomic);
        if (flags != 0) {
            body.setFlags(value, body.flags(value) | flags);
        }
        return value;
    }

    private int other(Op op, boolean atomic) {
        return switch (op) {
            case LOAD -> load(atomic);
            case STORE -> store(atomic);
            case GETELEMENTPTR -> elementPointer();
            case ICMP, FCMP -> comparison(op);
            case JUMP, BRANCH -> branch();
            case PHI -> function.phi(types.type());
            case SELECT -> select();
            case ALLOCA -> alloca();
            case RET -> ret();
            case SWITCH -> switchOn();
            case INDIRECTBR -> indirectBranch();
            case UNREACHABLE -> function.add(op, Type.VOID, 0);
            case RESUME -> function.addWith(op, Type.VOID, function.typedValue());
            case LANDINGPAD -> landingPad();
            case EXTRACTVALUE, INSERTVALUE -> aggregate(op);
            case EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR -> vector(op);
            case ATOMICRMW -> readModifyWrite();
            case CMPXCHG -> compareExchange();
            case FENCE -> ordered(function.add(op, Type.VOID, 0));
            case VA_ARG -> {
                int list = function.typedValue();
                in.expect(Token.COMMA);
                yield function.addWith(op, types.sizedType(), list);
            }
            default -> {
                int operand = function.typedValue();
                yield function.addWith(op, body.type(operand), operand);
            }
        };
    }

    private int nextOperand() {
        in.expect(Token.COMMA);
        return function.typedValue();
    }

    private int binary(Op op) {
        Type type = types.type();
        int left = function.value(type);
        in.expect(Token.COMMA);
        return function.addWith(op, type, left, function.value(type));
    }

    private int cast(Op op) {
        int operand = function.typedValue();
        in.expect("to");
        return function.addWith(op, types.type(), operand);
    }

    private int comparison(Op op) {
        Predicate predicate = constants.predicate(op);
        int value = binary(op);
        body.setType(value, body.type(value).withScalar(Type.I1));
        body.setPredicate(value, predicate);
        return value;
    }

    private int select() {
        int condition = function.typedValue();
        int ifTrue = nextOperand();
        return function.addWith(Op.SELECT, body.type(ifTrue), condition, ifTrue, nextOperand());
    }

    private int elementPointer() {
        Type source = types.sizedType();
        numbers.clear();
        numbers.add(nextOperand());
        while (function.moreOperands()) {
            numbers.add(function.typedValue());
        }
        return function.addElementPointer(source, numbers.toArray());
    }

    private int alloca() {
        if (in.is("inalloca") || in.is("swifterror")) {
            throw in.error("'" + in.word.text + "' is not supported");
        }
        Type type = types.sizedType();
        int value = function.addWith(Op.ALLOCA, Type.PTR, body.integer(Type.I32, 1));
        body.setAccessType(value, type);
        // Without 'align', LLVM gives aggregates at least 8 bytes.
        body.setAlignment(value, Math.max(body.layout().alignment(type), type.isStruct() ? 8 : 1));
        while (function.moreOperands()) {
            if (in.accept("align")) {
                body.setAlignment(value, in.takeAlignment());
            } else if (in.is("addrspace")) {
                body.setType(value, Type.pointer(types.addressSpace()));
            } else {
                body.setOperand(value, 0, function.typedValue());
            }
        }
        return value;
    }

    private int load(boolean atomic) {
        Type type = types.sizedType();
        int value = function.addWith(Op.LOAD, type, nextOperand());
        return access(atomic ? ordered(value) : value, type);
    }

    private int store(boolean atomic) {
        Type type = types.sizedType();
        int stored = function.value(type);
        int value = function.addWith(Op.STORE, Type.VOID, stored, nextOperand());
        return access(atomic ? ordered(value) : value, type);
    }

    private int readModifyWrite() {
        AtomicOp op = Keywords.among(AtomicOp.values(), in.keywordText());
        if (op == null) {
            throw in.expected("an atomic operation such as 'add'");
        }
        in.next();
        int address = function.typedValue();
        int operand = nextOperand();
        int value = function.addWith(Op.ATOMICRMW, body.type(operand), address, operand);
        body.setAtomicOp(value, op);
        return access(ordered(value), body.type(operand));
    }

    private int compareExchange() {
        int address = function.typedValue();
        int expected = nextOperand();
        Type type = body.type(expected);
        Type pair = Type.struct(type, Type.I1);
        int value = ordered(function.addWith(Op.CMPXCHG, pair, address, expected, nextOperand()));
        body.setFailureOrdering(value, ordering());
        return access(value, type);
    }

    private int ordered(int value) {
        if (in.accept("syncscope") && in.parenthesized().equals("\"singlethread\"")) {
            body.setFlags(value, Flags.SINGLE_THREAD);
        }
        body.setOrdering(value, ordering());
        return value;
    }

    private Ordering ordering() {
        Ordering ordering = Keywords.among(Ordering.values(), in.keywordText());
        if (ordering == null || ordering == Ordering.NOT_ATOMIC) {
            throw in.expected("an ordering such as 'seq_cst'");
        }
        in.next();
        return ordering;
    }

    private int access(int value, Type type) {
        body.setAccessType(value, type);
        if (function.moreOperands()) {
            in.expect("align");
            body.setAlignment(value, in.takeAlignment());
        } else if (body.ordering(value) == Ordering.NOT_ATOMIC) {
            body.setAlignment(value, body.layout().alignment(type));
        } else {
            body.setAlignment(value, Long.highestOneBit(body.layout().size(type) | 1));
        }
        return value;
    }

    private int ret() {
        Type type = types.type();
        return type == Type.VOID
                ? function.add(Op.RET, Type.VOID, 0)
                : function.addWith(Op.RET, Type.VOID, function.value(type));
    }

    private int branch() {
        if (in.is("label")) {
            function.successor();
            return function.add(Op.JUMP, Type.VOID, 0);
        }
        int value = function.addWith(Op.BRANCH, Type.VOID, function.typedValue());
        for (int i = 0; i < 2; i++) {
            in.expect(Token.COMMA);
            function.successor();
        }
        return value;
    }

    private int switchOn() {
        int value = function.addWith(Op.SWITCH, Type.VOID, function.typedValue());
        in.expect(Token.COMMA);
        function.successor();
        in.expect(Token.OPEN_BRACKET);
        while (!in.accept(Token.CLOSE_BRACKET)) {
            body.addOperand(value, function.typedValue());
            in.expect(Token.COMMA);
            function.successor();
        }
        return value;
    }

    private int indirectBranch() {
        int value = function.addWith(Op.INDIRECTBR, Type.VOID, function.typedValue());
        in.expect(Token.COMMA);
        calls.labelList();
        return value;
    }

    private int landingPad() {
        int value = function.add(Op.LANDINGPAD, types.sizedType(), 1);
        body.setFlags(value, in.accept("cleanup") ? Flags.CLEANUP : 0);
        while (in.is("catch") || in.is("filter")) {
            boolean filter = in.is("filter");
            int position = in.start;
            in.next();
            function.addClause(value, filter, constants.typed(), position);
        }
        return value;
    }

    private int aggregate(Op op) {
        int whole = function.typedValue();
        int value = function.addWith(op, body.type(whole), whole);
        if (op == Op.INSERTVALUE) {
            body.addOperand(value, nextOperand());
        }
        numbers.clear();
        while (function.moreOperands()) {
            numbers.add((int) in.takeNumber(Integer.MAX_VALUE));
        }
        function.setPath(value, numbers.toArray());
        return value;
    }

    private int vector(Op op) {
        int position = in.start;
        int vector = function.typedValue();
        Type type = body.type(vector);
        if (!type.isVector()) {
            throw in.error(position, "'" + op.keyword() + "' needs a vector, not " + type, "");
        }
        int second = nextOperand();
        if (op == Op.EXTRACTELEMENT) {
            return function.addWith(op, type.element(), vector, second);
        } else if (op == Op.INSERTELEMENT) {
            return function.addWith(op, type, vector, second, nextOperand());
        }
        in.expect(Token.COMMA);
        position = in.start;
        Constant mask = constants.typed();
        return function.addShuffle(vector, second, mask, position);
    }
}

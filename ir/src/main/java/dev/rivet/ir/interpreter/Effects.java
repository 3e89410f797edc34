package dev.rivet.ir.interpreter;

import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/// The instructions that read or change memory or other state, apart from calls.
final class Effects {
    private static final int SIGILL = 4;
    private static final int SIGTRAP = 5;

    private final Memory memory;
    private final Operations operations;
    private final DataLayout layout;
    private final Variadics variadics;

    Effects(Memory memory, Operations operations, DataLayout layout) {
        this.memory = memory;
        this.operations = operations;
        this.layout = layout;
        this.variadics = new Variadics(memory, layout);
    }

    /// Runs the frame's instruction, and gives its result if it has one.
    Value execute(Frame frame, Op op) {
        Body body = frame.body;
        int at = frame.at;
        return switch (op) {
            case LOAD -> held(frame, load(frame, 0), body.has(at, Flags.SIGNED));
            case ALLOCA -> {
                long count = frame.operand(0).number("the size of an alloca");
                long each = operations.scale.size(body.accessType(at));
                long size = Math.multiplyHigh(count, each) != 0 ? -1 : count * each;
                yield frame.asHeld(Value.pointer(memory.push(size, body.alignment(at)), 0));
            }
            case ATOMICRMW -> {
                Value old = load(frame, 0);
                store(
                        frame,
                        0,
                        modified(body.atomicOp(at), body.accessType(at), old, narrowed(frame, 1)));
                yield held(frame, old, true);
            }
            case CMPXCHG -> compareExchange(frame);
            case VA_ARG -> variadics.next(frame.operand(0), body.type(at));
            case STACKSAVE -> Value.of(memory.stackDepth(), layout.pointerBits());
            case GET_ROUNDING -> Value.ONE;
            case MASKED_LOAD, MASKED_GATHER, EXPAND_LOAD -> masked(frame, op, true);
            default -> {
                perform(frame, op);
                yield Value.ZERO;
            }
        };
    }

    private void perform(Frame frame, Op op) {
        switch (op) {
            case STORE -> store(frame, 1, frame.operand(0));
            case MEMCPY, MEMCPY_INLINE, MEMMOVE ->
                    memory.copy(frame.operand(0), frame.operand(1), size(frame), op == Op.MEMMOVE);
            case MEMSET, MEMSET_INLINE ->
                    memory.fill(frame.operand(0), frame.operand(1), size(frame));
            case MASKED_STORE, MASKED_SCATTER, COMPRESS_STORE -> masked(frame, op, false);
            case LIFETIME_START, LIFETIME_END -> {
                Allocation object = frame.operand(0).origin();
                if (object != null && object.kind == Allocation.Kind.STACK) {
                    object.alive = op == Op.LIFETIME_START;
                    object.forget();
                }
            }
            case VA_START -> memory.store(frame.operand(0), Type.PTR, 1, frame.varargs);
            case VA_COPY ->
                    memory.store(
                            frame.operand(0),
                            Type.PTR,
                            1,
                            memory.load(frame.operand(1), Type.PTR, 1));
            case STACKRESTORE ->
                    memory.popTo(
                            Math.max(frame.stackDepth, frame.operand(0).number("a saved stack")));
            case ASSUME -> {
                if (frame.operand(0).number("an assumption") == 0) {
                    throw Stop.undefined("an assumption that is false");
                }
            }
            case TRAP -> throw Stop.signal(SIGILL);
            case DEBUGTRAP -> throw Stop.signal(SIGTRAP);
            case FENCE, VA_END, PREFETCH, NOALIAS_SCOPE, CLEAR_CACHE -> {}
            default -> throw Stop.unknown("'" + op.keyword() + "'");
        }
    }

    private static long size(Frame frame) {
        return frame.operand(2).number("a size");
    }

    private Value load(Frame frame, int address) {
        Body body = frame.body;
        return frame.asHeld(
                memory.load(
                        frame.operand(address),
                        body.accessType(frame.at),
                        body.alignment(frame.at)));
    }

    private void store(Frame frame, int address, Value value) {
        memory.store(
                frame.operand(address),
                frame.body.accessType(frame.at),
                frame.body.alignment(frame.at),
                value);
    }

    /// A loaded value, in a register that once legalised may be wider.
    private static Value held(Frame frame, Value loaded, boolean signed) {
        Body body = frame.body;
        return body.isLowered()
                ? Casts.resize(
                        loaded,
                        body.accessType(frame.at).bits(),
                        body.type(frame.at).bits(),
                        signed)
                : loaded;
    }

    private static Value narrowed(Frame frame, int index) {
        Value value = frame.operand(index);
        return frame.body.isLowered()
                ? Value.of(Value.wrap(value.bits(), frame.body.accessType(frame.at).bits()))
                : value;
    }

    private Value compareExchange(Frame frame) {
        Value old = load(frame, 0);
        String use = "what a cmpxchg compares";
        boolean equal = old.defined(use).equals(narrowed(frame, 1).defined(use));
        if (equal) {
            store(frame, 0, frame.operand(2));
        }
        return frame.body.isLowered()
                ? held(frame, old, true)
                : Value.of(List.of(old, Value.of(equal)));
    }

    private Value modified(AtomicOp op, Type type, Value old, Value operand) {
        Op step =
                switch (op) {
                    case XCHG, UINC_WRAP, UDEC_WRAP, USUB_COND -> null;
                    case NAND -> Op.AND;
                    case MAX -> Op.SMAX;
                    case MIN -> Op.SMIN;
                    case FMAX -> Op.MAXNUM;
                    case FMIN -> Op.MINNUM;
                    case FMAXIMUM -> Op.MAXIMUM;
                    case FMINIMUM -> Op.MINIMUM;
                    default -> Op.valueOf(op.name());
                };
        if (type.isVector()) {
            throw Stop.unknown("an atomicrmw of a vector");
        } else if (step == null) {
            return op == AtomicOp.XCHG
                    ? operand
                    : Value.of(
                            conditional(
                                    op,
                                    old.defined("an atomic counter"),
                                    operand.defined("its bound")));
        }
        Value result = operations.combine(step, type, old, operand);
        return op == AtomicOp.NAND
                ? operations.combine(Op.XOR, type, result, Value.of(-1, type.bits()))
                : result;
    }

    private static BigInteger conditional(AtomicOp op, BigInteger old, BigInteger operand) {
        int order = old.compareTo(operand);
        return switch (op) {
            case UINC_WRAP -> order >= 0 ? BigInteger.ZERO : old.add(BigInteger.ONE);
            case UDEC_WRAP ->
                    old.signum() == 0 || order > 0 ? operand : old.subtract(BigInteger.ONE);
            default -> order >= 0 ? old.subtract(operand) : old;
        };
    }

    private Value masked(Frame frame, Op op, boolean loads) {
        Value pointer = frame.operand(loads ? 0 : 1);
        Value mask = frame.operand(loads ? 1 : 2);
        Type element = frame.body.type(frame.body.operand(frame.at, loads ? 2 : 0)).element();
        var lanes = new ArrayList<>(frame.operand(loads ? 2 : 0).members());
        boolean packs = op == Op.EXPAND_LOAD || op == Op.COMPRESS_STORE;
        for (int lane = 0, active = 0; lane < lanes.size(); lane++) {
            if (mask.member(lane).number("a mask") == 0) {
                continue;
            }
            Value address =
                    pointer.members().isEmpty()
                            ? memory.offset(
                                    pointer, (packs ? active++ : lane) * memory.laneSize(element))
                            : pointer.member(lane);
            if (loads) {
                lanes.set(lane, memory.load(address, element, 1));
            } else {
                memory.store(address, element, 1, lanes.get(lane));
            }
        }
        return Value.of(lanes);
    }
}

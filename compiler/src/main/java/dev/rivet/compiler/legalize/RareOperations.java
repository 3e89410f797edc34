package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.function.IntConsumer;

/// The first stage: spells in ordinary IR the generic intrinsics that are too rare to have an [Op].
/// A call that it does not know stays, and a later stage refuses it.
final class RareOperations extends Lowering {
    /// The bits of `fcsr` that hold the rounding mode.
    private static final int MODE_BITS = 0xe0;

    private static final int TRAMPOLINE_CODE_BYTES = 16;

    /// Each intrinsic's name after `llvm.`, and its `result:operands` as `v` for void, `i` for an
    /// integer, `p` for a pointer, `n` for a constant integer, and `?` for any type.
    private enum Kind {
        // spotless:off
        STACK_ADDRESS     ("stackaddress",                     "p:"),
        DYNAMIC_OFFSET    ("get.dynamic.area.offset",          "i:"),
        SAVE_REGISTERS    ("eh.unwind.init",                   "v:"),
        GET_MODE          ("get.fpmode",                       "i:"),
        SET_MODE          ("set.fpmode",                       "v:i"),
        RESET_MODE        ("reset.fpmode",                     "v:"),
        FILL_PATTERN      ("experimental.memset.pattern",      "v:p?in"),
        ATOMIC_FILL       ("memset.element.unordered.atomic",  "v:piin"),
        ATOMIC_COPY       ("memcpy.element.unordered.atomic",  "v:ppin"),
        ATOMIC_MOVE       ("memmove.element.unordered.atomic", "v:ppin"),
        INIT_TRAMPOLINE   ("init.trampoline",                  "v:ppp"),
        ADJUST_TRAMPOLINE ("adjust.trampoline",                "p:p"),
        STATIC_OFFSET     ("preserve.static.offset",           "p:p"),
        TYPE_TEST         ("type.test",                        "i:p?"),
        PUBLIC_TYPE_TEST  ("public.type.test",                 "i:p?"),
        MARKER            ("pcmarker",                         "v:i");
        // spotless:on

        final String name;
        final String shape;

        Kind(String name, String shape) {
            this.name = "llvm." + name;
            this.shape = shape.replace(":", "");
        }
    }

    RareOperations(Lowering shared) {
        super(shared);
    }

    void run() {
        for (int value = 0, count = body.valueCount(); value < count; value++) {
            Op op = body.op(value);
            if ((op != Op.CALL && op != Op.ATOMICRMW) || body.block(value) == NONE) {
                continue;
            }
            build.before(value);
            int replacement = op == Op.CALL ? expandCall(value) : expandVectorUpdate(value);
            if (replacement == NONE) {
                body.remove(value);
            } else if (replacement != value) {
                body.replace(value, replacement);
            }
        }
    }

    private int expandVectorUpdate(int update) {
        return type(update).isVector() ? new Atomics(this).updateVector(update) : update;
    }

    private int expandCall(int call) {
        Function callee = body.callee(call);
        if (callee == null || !callee.isIntrinsic()) {
            return call;
        }
        VectorCall vector = VectorCall.at(body, call);
        if (vector != null) {
            return new FixedVectorCalls(this, call, vector).expand();
        }
        for (Kind kind : Kind.values()) {
            if ((callee.name() + ".").startsWith(kind.name + ".") && hasShape(call, kind.shape)) {
                return expand(call, kind);
            }
        }
        return call;
    }

    private boolean hasShape(int call, String shape) {
        boolean fits = body.operandCount(call) == shape.length();
        for (int i = 0; fits && i < shape.length(); i++) {
            int value = i == 0 ? call : operand(call, i);
            fits =
                    switch (shape.charAt(i)) {
                        case 'v' -> type(value) == Type.VOID;
                        case 'i' -> type(value).isInteger();
                        case 'p' -> type(value).isPointer();
                        case 'n' -> body.isInt(value);
                        default -> true;
                    };
        }
        return fits;
    }

    private int expand(int call, Kind kind) {
        return switch (kind) {
            case STACK_ADDRESS -> build.emit(Op.STACKSAVE, type(call));
            case DYNAMIC_OFFSET -> zeroResize(dynamicOffset(), type(call));
            case SAVE_REGISTERS -> saveRegisters();
            case GET_MODE -> zeroResize(environmentBits(MODE_BITS), type(call));
            case SET_MODE -> setMode(zeroResize(operand(call, 1), machine.word));
            case RESET_MODE -> setMode(word(0));
            case FILL_PATTERN -> fillPattern(call);
            case ATOMIC_FILL, ATOMIC_COPY, ATOMIC_MOVE -> byElements(call, kind);
            case INIT_TRAMPOLINE ->
                    trampoline(operand(call, 1), operand(call, 2), operand(call, 3));
            case ADJUST_TRAMPOLINE, STATIC_OFFSET -> operand(call, 1);
            case TYPE_TEST, PUBLIC_TYPE_TEST -> isOnlyAssumed(call) ? build.like(call, 1) : call;
            case MARKER -> NONE;
        };
    }

    /// Any other test of a type is a check, which needs the whole program's types.
    private boolean isOnlyAssumed(int test) {
        for (int use = body.firstUse(test); use != NONE; use = body.nextUse(use)) {
            if (body.op(body.user(use)) != Op.ASSUME) {
                return false;
            }
        }
        return true;
    }

    /// Where an empty dynamic `alloca` lands, above sp. As a constant, its size would make it
    /// static.
    private int dynamicOffset() {
        int nothing = build.emit(Op.READ_REGISTER, machine.word);
        body.setRegisterName(nothing, "zero");
        int area = build.emit(Op.ALLOCA, Type.PTR, nothing);
        body.setAccessType(area, Type.I8);
        body.setAlignment(area, 1);
        return build.sub(bitsOf(area), bitsOf(build.emit(Op.STACKSAVE, Type.PTR)));
    }

    /// Assembly that clobbers every saved register. It reads the frame pointer, since a frame that
    /// has one keeps its saves from entry to exit.
    private int saveRegisters() {
        var constraints = new StringBuilder("r");
        long saved = Convention.calleeSaved(machine.target.abi()) & ~Reg.bit(Reg.S0);
        for (; saved != 0; saved &= saved - 1) {
            int unit = Long.numberOfTrailingZeros(saved);
            constraints
                    .append(unit < Reg.F0 ? ",~{x" : ",~{f")
                    .append(Reg.number(unit))
                    .append('}');
        }
        build.call(
                Signature.of(Type.VOID, Type.PTR),
                body.asm(new InlineAsm("", constraints.toString(), true, false, false)),
                build.emit(Op.FRAMEADDRESS, Type.PTR, body.integer(Type.I32, 0)));
        return NONE;
    }

    private int environmentBits(int mask) {
        return build.immediate(Op.AND, build.emit(Op.GET_FPENV, machine.word), mask);
    }

    private int setMode(int mode) {
        int environment =
                build.or(environmentBits(~MODE_BITS), build.immediate(Op.AND, mode, MODE_BITS));
        build.emit(Op.SET_FPENV, Type.VOID, environment);
        return NONE;
    }

    private int fillPattern(int call) {
        int pattern = operand(call, 2);
        if (!type(pattern).isSized()) {
            return call;
        }
        long size = layout.size(type(pattern));
        long alignment =
                DataLayout.alignmentAt(
                        Math.max(1, body.signature(call).parameter(0).number(Attribute.ALIGN)),
                        size);
        int bytes = build.mul(zeroResize(operand(call, 3), machine.word), word(size));
        int flags = body.isInt(operand(call, 4), 0) ? 0 : Flags.VOLATILE;
        forEachOffset(
                call,
                bytes,
                size,
                offset ->
                        body.setFlags(
                                build.store(
                                        pattern,
                                        build.addBytes(operand(call, 1), offset),
                                        alignment),
                                flags));
        return NONE;
    }

    /// Each element is one unordered atomic access, and is aligned to its size.
    private int byElements(int call, Kind kind) {
        long size = body.unsignedValue(operand(call, 4));
        if (Long.bitCount(size) != 1 || size > Type.I128.bits() / Byte.SIZE) {
            throw unsupported(call, "an atomic element of " + size + " bytes", "");
        }
        Type element = Type.integer((int) size * Byte.SIZE);
        int to = operand(call, 1);
        int from = operand(call, 2);
        int bytes = zeroResize(operand(call, 3), machine.word);
        int backwards =
                kind == Kind.ATOMIC_MOVE
                        ? build.compare(Predicate.UGT, to, from)
                        : body.bool(false);
        forEachOffset(
                call,
                bytes,
                size,
                step -> {
                    int offset =
                            build.select(
                                    backwards, build.sub(build.sub(bytes, word(size)), step), step);
                    int bits =
                            kind == Kind.ATOMIC_FILL
                                    ? repeated(from, element)
                                    : unordered(
                                            build.load(
                                                    element, build.addBytes(from, offset), size));
                    unordered(build.store(bits, build.addBytes(to, offset), size));
                });
        return NONE;
    }

    private int unordered(int access) {
        body.setOrdering(access, Ordering.UNORDERED);
        return access;
    }

    private int repeated(int oneByte, Type type) {
        int bits = zeroResize(oneByte, type);
        for (int filled = Byte.SIZE; filled < type.bits(); filled *= 2) {
            bits = build.or(bits, build.shl(bits, filled));
        }
        return bits;
    }

    /// A loop before `call` over the multiples of `step` below `bytes`, which may be 0.
    private void forEachOffset(int call, int bytes, long step, IntConsumer round) {
        int head = body.block(call);
        int rest = Loop.splitBefore(build, call);
        int work = body.addBlockAfter(head);
        build.atEnd(head).branch(build.compareTo(Predicate.EQ, bytes, 0), rest, work);
        var loop = new Loop(build, build.atEnd(work).jump(rest));
        int offset = loop.variable(word(0));
        round.accept(offset);
        int next = loop.update(offset, build.add(offset, word(step)));
        loop.repeatWhile(build.compare(Predicate.ULT, next, bytes));
    }

    /// Code that puts `chain` in t2, where `nest` parameters come, and jumps to `function`. Both
    /// follow the code, as with llc.
    private int trampoline(int memory, int function, int chain) {
        Insn load = machine.word == Type.I64 ? Insn.LD : Insn.LW;
        int functionAt = TRAMPOLINE_CODE_BYTES + machine.wordBytes;
        int[] code = {
            Insn.AUIPC.encode(Reg.T2, 0),
            load.encode(Reg.T1, functionAt, Reg.T2),
            load.encode(Reg.T2, TRAMPOLINE_CODE_BYTES, Reg.T2),
            Insn.JALR.encode(Reg.ZERO, 0, Reg.T1)
        };
        for (int i = 0; i < code.length; i++) {
            build.store(
                    body.integer(Type.I32, code[i]),
                    build.offset(memory, (long) i * Integer.BYTES),
                    Integer.BYTES);
        }
        build.store(chain, build.offset(memory, TRAMPOLINE_CODE_BYTES), Integer.BYTES);
        build.store(function, build.offset(memory, functionAt), Integer.BYTES);
        build.emit(Op.CLEAR_CACHE, Type.VOID, memory, build.offset(memory, TRAMPOLINE_CODE_BYTES));
        return NONE;
    }
}

package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Expansions of the intrinsics that reach frames, counters and the float environment, and of
/// hints.
final class MachineState extends Lowering {

    /// How far a counter's high half is from its low half, on RV32.
    private static final int HIGH_HALF = Csr.CYCLEH - Csr.CYCLE;

    /// Maps `frm` to C's `FLT_ROUNDS` and back, one hexadecimal digit for each mode.
    private static final int ROUNDING_MODES = 0x42301;

    private static final int TO_NEAREST = 1;
    private static final int MAX_FRAME_DEPTH = 1024;

    MachineState(Lowering shared) {
        super(shared);
    }

    int expand(int value, Op op) {
        return switch (op) {
            case ASSUME, NOALIAS_SCOPE, VA_END -> NONE;
            case EXPECT, THREADLOCAL_ADDRESS -> operand(value, 0);
            case IS_CONSTANT ->
                    body.bool(
                            body.isInt(operand(value, 0))
                                    || body.op(operand(value, 0)) == Op.FLOAT);
            case OBJECTSIZE -> build.like(value, body.isInt(operand(value, 1), 0) ? -1 : 0);
            case LIFETIME_START, LIFETIME_END ->
                    body.isStaticAlloca(operand(value, 0)) ? value : NONE;
            case PREFETCH -> machine.has(Extension.ZICBOP) ? value : NONE;
            case VA_START -> storeWord(build.emit(Op.VARARGS, machine.word), operand(value, 0));
            case VA_COPY -> storeWord(loadWord(operand(value, 1), 0), operand(value, 0));
            case FRAMEADDRESS, RETURNADDRESS ->
                    body.isInt(operand(value, 0), 0) ? value : outerFrame(value, op);
            case DWARF_CFA -> build.add(ownFrame(), signResize(operand(value, 0), machine.word));
            case READ_CYCLE, READ_TIME ->
                    counter(value, op == Op.READ_CYCLE ? Csr.CYCLE : Csr.TIME);
            case CLEAR_CACHE -> clearCache(operand(value, 0), operand(value, 1));
            case GET_ROUNDING, SET_ROUNDING, GET_FPENV, SET_FPENV, RESET_FPENV ->
                    environment(value, op);
            case TRAP -> trap(value);
            case STACKSAVE, STACKRESTORE, THREAD_POINTER, DEBUGTRAP, TYPEID_FOR -> value;
            case READ_REGISTER, WRITE_REGISTER -> {
                if (type(op == Op.READ_REGISTER ? value : operand(value, 0)) != machine.word) {
                    throw unsupported(value, "a named register that is not " + machine.word, "");
                }
                yield value;
            }
            default -> throw unsupported(value, "the intrinsic '" + op.keyword() + "'", "");
        };
    }

    /// clang's `-ftrap-function` names a function to call instead.
    private int trap(int value) {
        String handler = body.signature(value).function().string("trap-func-name");
        if (handler == null) {
            return value;
        }
        callLibrary(handler, Type.VOID);
        return NONE;
    }

    private int loadWord(int address, int index) {
        return build.load(
                machine.word,
                build.offset(address, (long) index * machine.wordBytes),
                machine.wordBytes);
    }

    private int storeWord(int value, int address) {
        build.store(value, address, machine.wordBytes);
        return NONE;
    }

    private int ownFrame() {
        return build.emit(Op.FRAMEADDRESS, machine.word, body.integer(Type.I32, 0));
    }

    /// Below a frame pointer lie the return address and the caller's frame pointer (psABI, "Frame
    /// Pointer Convention").
    private int outerFrame(int value, Op op) {
        long depth = body.unsignedValue(operand(value, 0));
        if (depth > MAX_FRAME_DEPTH) {
            throw unsupported(value, "looking more than " + MAX_FRAME_DEPTH + " frames up", "");
        }
        int frame = ownFrame();
        for (int i = 0; i < depth; i++) {
            frame = loadWord(frame, -2);
        }
        return op == Op.FRAMEADDRESS ? frame : loadWord(frame, -1);
    }

    private int read(int csr) {
        return build.emit(Op.READ_CSR, machine.word, word(csr));
    }

    private int write(int csr, int value) {
        build.emit(Op.WRITE_CSR, Type.VOID, word(csr), zeroResize(value, machine.word));
        return NONE;
    }

    /// On RV32 the low half may wrap between the reads; then the high half is seen to change.
    private int counter(int value, int csr) {
        if (machine.word == Type.I64) {
            return read(csr);
        }
        var loop = new Loop(build, value);
        int high = read(csr + HIGH_HALF);
        int low = read(csr);
        loop.repeatWhile(build.compare(Predicate.NE, high, read(csr + HIGH_HALF)));
        return concatenate(low, high, Type.I64);
    }

    private int clearCache(int start, int end) {
        if (module.triple().contains("linux")) {
            callLibrary("__riscv_flush_icache", Type.VOID, start, end, word(0));
        } else {
            callLibrary("__clear_cache", Type.VOID, start, end);
        }
        return NONE;
    }

    private int environment(int value, Op op) {
        if (!machine.computes(Type.FLOAT)) {
            if (op == Op.GET_ROUNDING) {
                return body.integer(Type.I32, TO_NEAREST);
            }
            throw unsupported(value, "'" + op.keyword() + "' without the F or Zfinx extension", "");
        }
        return switch (op) {
            case GET_ROUNDING -> otherNumbering(zeroResize(read(Csr.FRM), Type.I32));
            case SET_ROUNDING -> write(Csr.FRM, otherNumbering(operand(value, 0)));
            case GET_FPENV -> zeroResize(read(Csr.FCSR), type(value));
            default -> write(Csr.FCSR, op == Op.SET_FPENV ? operand(value, 0) : word(0));
        };
    }

    private int otherNumbering(int mode) {
        int digit =
                build.binary(Op.LSHR, body.integer(Type.I32, ROUNDING_MODES), build.shl(mode, 2));
        return build.immediate(Op.AND, digit, 7);
    }
}

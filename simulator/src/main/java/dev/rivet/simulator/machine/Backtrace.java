package dev.rivet.simulator.machine;

import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.S0;
import static dev.rivet.core.isa.Registers.SP;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.machine.FrameAnalysis.Frame;
import dev.rivet.simulator.machine.FrameAnalysis.Value;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.symbols.Symbols;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/// Says where a hart is: its instruction, and the calls that led there.
public final class Backtrace {
    private static final int LINE_LIMIT = 24;
    private static final int FRAME_LIMIT = 1 << 20;

    private final Hart hart;
    private final Symbols symbols;
    private final LongFunction<Op> code;
    private final Map<Long, Frame> frames = new HashMap<>();
    private long pc;
    private long stackPointer;
    private long framePointer;

    public Backtrace(Hart hart, Symbols symbols, LongFunction<Op> code) {
        this.hart = hart;
        this.symbols = symbols;
        this.code = code;
        pc = hart.pc();
        stackPointer = hart.unsignedX(SP);
        framePointer = hart.unsignedX(S0);
    }

    /// One indented line for each frame, each after a newline. Recursion is folded.
    public String describe(Halt halt) {
        long at = !halt.isPrecise() && waits(pc - Integer.BYTES) ? pc - Integer.BYTES : pc;
        var out = new StringBuilder("\n  at ").append(symbols.describeWithLine(at));
        if (hart.memory().allows(at, 2, Memory.EXECUTE)) {
            out.append(": ").append(code.apply(at).text(new InstructionPrinter(hart.isa(), true)));
        }
        int lines = 0;
        int repeats = 0;
        long previous = 0;
        for (int depth = 0; depth < FRAME_LIMIT && unwind(depth == 0); depth++) {
            if (pc == previous) {
                repeats++;
                continue;
            }
            appendRepeats(out, repeats);
            repeats = 0;
            previous = pc;
            if (++lines > LINE_LIMIT) {
                return out.append("\n  ...").toString();
            }
            out.append("\n  called from ").append(symbols.describeWithLine(callBefore(pc)));
        }
        appendRepeats(out, repeats);
        return out.toString();
    }

    private boolean waits(long address) {
        Insn insn = code.apply(address).insn;
        return insn == Insn.ECALL || insn == Insn.WFI;
    }

    private static void appendRepeats(StringBuilder out, int repeats) {
        if (repeats > 0) {
            out.append(" (").append(repeats + 1).append(" times)");
        }
    }

    /// Moves to the caller's frame, if it can be found.
    private boolean unwind(boolean innermost) {
        Symbols.Function function = symbols.at(innermost ? pc : pc - 1);
        if (function == null) {
            // After a call through a wild pointer, ra still says who made it.
            return innermost && returnTo(hart.unsignedX(RA));
        }
        Frame frame =
                frames.computeIfAbsent(
                        pc, at -> new FrameAnalysis(hart, code, function).frameAt(at));
        Long entry = frame == null ? null : stackPointerAtEntry(frame);
        if (frame == null || entry == null) {
            return false;
        }
        if (frame.framePointerSlot != null) {
            framePointer = word(entry + frame.framePointerSlot);
        }
        boolean rises = Long.compareUnsigned(entry, stackPointer) > 0;
        stackPointer = entry;
        if (frame.returnAddressSlot == null) {
            return innermost && returnTo(hart.unsignedX(RA));
        }
        return (rises || innermost) && returnTo(word(entry + frame.returnAddressSlot));
    }

    private @Nullable Long stackPointerAtEntry(Frame frame) {
        Value stack = frame.registers[SP];
        Value base = frame.registers[S0];
        if (stack != null && stack.onStack()) {
            return hart.address(stackPointer - stack.offset());
        }
        return base != null && base.onStack() ? hart.address(framePointer - base.offset()) : null;
    }

    private boolean returnTo(long address) {
        pc = address;
        return hart.memory().allows(address - 2, 2, Memory.EXECUTE);
    }

    /// The address of the call that returns here, which is two or four bytes long.
    private long callBefore(long address) {
        Op wide = code.apply(address - 4);
        return wide.length == 4 && wide.isCall() ? wide.pc : address - 2;
    }

    private long word(long address) {
        int size = hart.xlen() / Byte.SIZE;
        long at = hart.address(address);
        return hart.memory().allows(at, size, Memory.READ) ? hart.memory().peek(at, size) : 0;
    }
}

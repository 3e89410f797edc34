package dev.rivet.simulator.observe;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Writes one line for each instruction, with the registers and memory that it wrote.
public final class Tracer implements Observer {
    private final Writer out;
    private final TraceFormat format;
    private final List<String> functions;
    private final StringBuilder line = new StringBuilder();
    private final List<Effects.Access> accesses = new ArrayList<>();
    private @Nullable Subject subject;
    private boolean selected;
    private boolean selectedAny;
    private int privilege;
    private int earlierFlags;
    private int earlierVxsat;

    /// One format's way to word a line. A line that stays empty is not written.
    interface Lines {
        void retired(StringBuilder line, Effects effects);

        void trapped(StringBuilder line, Op op, Trap trap);
    }

    private record Subject(Hart hart, Symbols symbols, Lines lines) {}

    /// @param out flushed at each system call and at the end, and never closed
    /// @param functions the only ones whose own instructions are traced, or empty for all
    public Tracer(Writer out, TraceFormat format, List<String> functions) {
        this.out = out;
        this.format = format;
        this.functions = List.copyOf(functions);
    }

    /// Whether no instruction was traced, which suggests a misspelled or inlined function.
    public boolean isEmpty() {
        return !selectedAny;
    }

    @Override
    public void started(Hart hart, Symbols symbols) {
        Lines lines =
                format == TraceFormat.TEXT ? new TextTrace(hart, symbols) : new CommitLog(hart);
        subject = new Subject(hart, symbols, lines);
    }

    @Override
    public void before(Hart hart, Op op) {
        selected = functions.isEmpty();
        for (String function : functions) {
            selected |= subject().symbols().isInside(op.pc, function);
        }
        selectedAny |= selected;
        privilege = hart.platform().privilege();
        accesses.clear();
        // Flags accrue, so only a clean slate shows that an instruction raised one again.
        earlierFlags = seesFlags(op) ? 0 : hart.fflags();
        hart.setFflags(hart.fflags() & ~earlierFlags);
        earlierVxsat = seesFlags(op) ? 0 : hart.vector().vxsat();
        hart.vector().setVxsat(hart.vector().vxsat() & ~earlierVxsat);
        if (op.insn == Insn.ECALL || op.insn == Insn.EBREAK) {
            flush(); // The program's own output may go to the same place.
        }
    }

    @Override
    public void loaded(long address, long length) {
        record(false, address, length);
    }

    @Override
    public void stored(long address, long length) {
        record(true, address, length);
    }

    @Override
    public void retired(Hart hart, Op op) {
        int raised = seesFlags(op) ? 0 : hart.fflags();
        boolean saturated = !seesFlags(op) && hart.vector().vxsat() != 0;
        restoreFlags(hart);
        if (selected) {
            subject()
                    .lines()
                    .retired(line, new Effects(op, privilege, raised, saturated, accesses));
            writeLine();
        }
    }

    @Override
    public void trapped(Hart hart, Op op, Trap trap) {
        restoreFlags(hart);
        if (selected && trap.kind() != Cause.DEBUGGER_STOP) {
            subject().lines().trapped(line, op, trap);
            writeLine();
        }
    }

    @Override
    public void finished(Hart hart) {
        flush();
    }

    static StringBuilder appendHex(StringBuilder text, long value, int bits) {
        return text.append("0x").append(HexFormat.of().toHexDigits(value, bits / 4));
    }

    /// Whether the instruction, or a system call that it makes, may read or replace the flags.
    private static boolean seesFlags(Op op) {
        return op.insn.extension() == Extension.ZICSR || op.insn.extension() == Extension.I;
    }

    private void restoreFlags(Hart hart) {
        hart.raise(earlierFlags);
        hart.vector().setVxsat(hart.vector().vxsat() | earlierVxsat);
    }

    private void record(boolean isStore, long address, long length) {
        if (selected) {
            long value =
                    length <= Long.BYTES
                            ? subject().hart().memory().peek(address, (int) length)
                            : 0;
            accesses.add(new Effects.Access(isStore, address, length, value));
        }
    }

    private void writeLine() {
        try {
            if (!line.isEmpty()) {
                out.write(line.toString().stripTrailing() + "\n");
            }
            line.setLength(0);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private Subject subject() {
        return Objects.requireNonNull(subject, "the run has not started");
    }

    private static RivetException cannotWrite(IOException cause) {
        var error =
                new RivetException(Location.NONE, "cannot write the trace: " + cause.getMessage());
        error.initCause(cause);
        return error;
    }
}

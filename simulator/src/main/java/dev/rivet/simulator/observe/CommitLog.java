package dev.rivet.simulator.observe;

import static dev.rivet.simulator.observe.Tracer.appendHex;

import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.trap.Trap;
import java.util.Map;
import java.util.TreeMap;

/// Lines such as `core 0: 3 0x80000004 (0x00852503) x10 0x0000002a mem 0x80001008`.
final class CommitLog implements Tracer.Lines {
    // Spike orders an instruction's writes by register number, and then by these kinds.
    private static final int INTEGER = 0;
    private static final int FLOAT = 1;
    private static final int CSR = 4;
    private static final int KINDS = 16;

    private final Hart hart;

    CommitLog(Hart hart) {
        this.hart = hart;
    }

    @Override
    public void retired(StringBuilder line, Effects effects) {
        Op op = effects.op();
        line.append("core   0: ").append(effects.privilege()).append(' ');
        appendHex(line, op.pc, hart.xlen()).append(" (");
        appendHex(line, op.word, op.length * Byte.SIZE).append(')');
        for (StringBuilder write : registerWrites(effects).values()) {
            line.append(' ').append(write);
        }
        for (Effects.Access access : effects.accesses()) {
            if (!access.isStore()) {
                appendHex(line.append(" mem "), access.address(), hart.xlen());
            }
        }
        for (Effects.Access access : effects.accesses()) {
            if (access.isStore() && access.length() <= Long.BYTES) {
                appendHex(line.append(" mem "), access.address(), hart.xlen()).append(' ');
                appendHex(line, access.value(), (int) access.length() * Byte.SIZE);
            }
        }
    }

    /// An instruction that traps commits nothing.
    @Override
    public void trapped(StringBuilder line, Op op, Trap trap) {}

    private Map<Integer, StringBuilder> registerWrites(Effects effects) {
        var writes = new TreeMap<Integer, StringBuilder>();
        int integers = effects.writtenRegisters(hart, RegisterClass.X);
        int floats = effects.writtenRegisters(hart, RegisterClass.F);
        for (int i = 0; i < Hart.REGISTERS; i++) {
            String number = i < 10 ? i + " " : Integer.toString(i);
            if ((integers >> i & 1) != 0) {
                writes.put(i * KINDS + INTEGER, write("x" + number, hart.x(i), hart.xlen()));
            }
            if ((floats >> i & 1) != 0) {
                writes.put(i * KINDS + FLOAT, write("f" + number, hart.f(i), hart.isa().flen()));
            }
        }
        for (int csr : effects.writtenCsrs()) {
            String name = "c" + csr + "_" + CsrNames.name(csr);
            writes.put(csr * KINDS + CSR, write(name, Csrs.read(hart, csr), hart.xlen()));
        }
        return writes;
    }

    private static StringBuilder write(String name, long value, int bits) {
        return appendHex(new StringBuilder(name).append(' '), value, bits);
    }
}

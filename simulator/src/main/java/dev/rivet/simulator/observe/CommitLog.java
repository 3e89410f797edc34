package dev.rivet.simulator.observe;

import static dev.rivet.simulator.observe.Tracer.appendHex;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Vtype;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.VectorDisplay;
import dev.rivet.simulator.vector.VectorInstructions;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// Lines such as `core 0: 3 0x80000004 (0x00852503) x10 0x0000002a mem 0x80001008`.
final class CommitLog implements Tracer.Lines {
    // Spike orders an instruction's writes by register number, and then by these kinds.
    private static final int INTEGER = 0;
    private static final int FLOAT = 1;
    private static final int VECTOR_TYPE = 2;
    private static final int VECTOR = 3;
    private static final int CSR = 4;
    private static final int KINDS = 16;

    private final Hart hart;
    private final VectorDisplay vectors;

    CommitLog(Hart hart) {
        this.hart = hart;
        vectors = new VectorDisplay(hart);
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
        List<Effects.Access> accesses =
                VectorInstructions.includes(op) ? byElement(effects) : effects.accesses();
        for (Effects.Access access : accesses) {
            if (!access.isStore()) {
                appendHex(line.append(" mem "), access.address(), hart.xlen());
            }
        }
        for (Effects.Access access : accesses) {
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
            if ((integers >> i & 1) != 0) {
                writes.put(i * KINDS + INTEGER, write(name("x", i), hart.x(i), hart.xlen()));
            }
            if ((floats >> i & 1) != 0) {
                writes.put(i * KINDS + FLOAT, write(name("f", i), hart.f(i), hart.isa().flen()));
            }
        }
        effects.writtenCsrs().forEach(csr -> addCsr(writes, csr));
        if (VectorInstructions.includes(effects.op())) {
            addVectorWrites(writes, effects.op());
        }
        return writes;
    }

    private void addCsr(Map<Integer, StringBuilder> writes, int csr) {
        String name = "c" + csr + "_" + CsrNames.name(csr);
        writes.put(csr * KINDS + CSR, write(name, Csrs.read(hart, csr), hart.xlen()));
    }

    private void addVectorWrites(Map<Integer, StringBuilder> writes, Op op) {
        addCsr(writes, Csr.VSTART);
        if (VectorInstructions.configures(op)) {
            addCsr(writes, Csr.VL);
            addCsr(writes, Csr.VTYPE);
            return;
        }
        VectorState state = hart.vector();
        String[] type = Vtype.spell((int) state.vtype()).split(", ", -1);
        writes.put(VECTOR_TYPE, new StringBuilder(type[0] + " " + type[1] + " l" + state.vl()));
        int written = vectors.writtenRegisters(op);
        for (int i = 0; i < Hart.REGISTERS; i++) {
            if ((written >> i & 1) != 0) {
                var text = new StringBuilder(name("v", i)).append(" 0x");
                for (int at = state.vlen() / Byte.SIZE - 1; at >= 0; at--) {
                    HexFormat.of().toHexDigits(text, (byte) state.elements().get(i, Byte.SIZE, at));
                }
                writes.put(i * KINDS + VECTOR, text);
            }
        }
    }

    /// The interpreter moves neighbouring elements as one block, and Spike lists each.
    private List<Effects.Access> byElement(Effects effects) {
        var elements = new ArrayList<Effects.Access>();
        int size = vectors.elementSize(effects.op());
        for (Effects.Access block : effects.accesses()) {
            for (long at = block.address(); at != block.address() + block.length(); at += size) {
                long value = block.length() == size ? block.value() : hart.memory().peek(at, size);
                elements.add(new Effects.Access(block.isStore(), at, size, value));
            }
        }
        return elements;
    }

    private static String name(String file, int register) {
        return file + register + (register < 10 ? " " : "");
    }

    private static StringBuilder write(String name, long value, int bits) {
        return appendHex(new StringBuilder(name).append(' '), value, bits);
    }
}

package dev.rivet.simulator.observe;

import static dev.rivet.simulator.symbols.Symbols.hex;

import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.VectorDisplay;
import dev.rivet.simulator.vector.VectorInstructions;

/// Lines such as `0x10234 <main+0x12> lw a0, 8(sp) a0=0x2a [0x7ff8]->0x0000002a`.
final class TextTrace implements Tracer.Lines {
    private static final int TEXT_COLUMN = 32;
    private static final int EFFECTS_COLUMN = 62;

    private final Hart hart;
    private final Symbols symbols;
    private final InstructionPrinter printer;
    private final VectorDisplay vectors;

    TextTrace(Hart hart, Symbols symbols) {
        this.hart = hart;
        this.symbols = symbols;
        printer = new InstructionPrinter(hart.isa(), true);
        vectors = new VectorDisplay(hart);
    }

    @Override
    public void retired(StringBuilder line, Effects effects) {
        start(line, effects.op());
        int integers = effects.writtenRegisters(hart, RegisterClass.X);
        int floats = effects.writtenRegisters(hart, RegisterClass.F);
        for (int i = 0; i < Hart.REGISTERS; i++) {
            if ((integers >> i & 1) != 0) {
                assign(line, RegisterClass.X.name(i), hart.unsignedX(i));
            }
            if ((floats >> i & 1) != 0) {
                assign(line, RegisterClass.F.name(i), hart.unsignedF(i));
            }
        }
        if (VectorInstructions.includes(effects.op())) {
            line.append(' ').append(vectors.describe(effects.op()));
        }
        for (int csr : effects.writtenCsrs()) {
            assign(line, String.valueOf(CsrNames.name(csr)), hart.address(Csrs.read(hart, csr)));
        }
        for (Effects.Access access : effects.accesses()) {
            line.append(" [")
                    .append(hex(access.address()))
                    .append(access.isStore() ? "]<-" : "]->");
            if (access.length() <= Long.BYTES) {
                Tracer.appendHex(line, access.value(), (int) access.length() * Byte.SIZE);
            } else {
                line.append('(').append(access.length()).append(" bytes)");
            }
        }
    }

    @Override
    public void trapped(StringBuilder line, Op op, Trap trap) {
        start(line, op);
        line.append(" trap: ").append(trap.kind().description());
    }

    private void start(StringBuilder line, Op op) {
        line.append(symbols.describe(op.pc));
        line.repeat(' ', Math.max(1, TEXT_COLUMN - line.length())).append(op.text(printer));
        line.repeat(' ', Math.max(0, EFFECTS_COLUMN - line.length()));
    }

    private static void assign(StringBuilder line, String name, long value) {
        line.append(' ').append(name).append('=').append(hex(value));
    }
}

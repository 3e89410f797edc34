package dev.rivet.simulator.translator;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.random.RandomProgram;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.x86.X86Host;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A hart with some code and data and no environment, under one engine.
final class Rig implements AutoCloseable {
    static final int READ_WRITE = Memory.READ | Memory.WRITE;

    final Memory memory = new Memory(1L << 30);
    final Hart hart;
    final Interpreter interpreter;

    private final Map<Long, Long> executions = new HashMap<>();
    private @Nullable Translator translator;

    Rig(Isa isa, int vlen, byte[] code, byte[] data) {
        hart = new Hart(isa, memory, new VectorOptions(vlen));
        interpreter = new Interpreter(hart);
        interpreter.onDrop(op -> executions.merge(op.pc, op.executions, Long::sum));
        load(RandomProgram.CODE, code, Memory.READ | Memory.EXECUTE);
        load(RandomProgram.DATA, data, READ_WRITE);
        hart.setPc(RandomProgram.CODE);
    }

    void load(long address, byte[] bytes, int permissions) {
        assertThat(memory.map(address, bytes.length, permissions)).isTrue();
        memory.poke(address, MemorySegment.ofArray(bytes));
    }

    Translator translate(Settings settings, Features features) {
        X86Host host = requireNonNull(X86Host.open(hart, features, settings));
        translator = new Translator(hart, interpreter, host, settings);
        return translator;
    }

    /// Returns the trap that ended the run, if one did.
    @Nullable Trap run(long count) {
        try {
            (translator == null ? interpreter : translator).run(count);
            return null;
        } catch (Trap trap) {
            return trap;
        }
    }

    /// How often each instruction has retired. It ends the run.
    Map<Long, Long> executions() {
        interpreter.dropAll();
        executions.values().removeIf(count -> count == 0);
        return executions;
    }

    /// Names the first part of the state that differs from another rig's, if any does.
    @Nullable String differenceFrom(Rig expected) {
        long[] ours = scalars();
        long[] theirs = expected.scalars();
        int index = Arrays.mismatch(ours, theirs);
        if (index >= 0) {
            return "%s is %#x, not %#x".formatted(name(index), ours[index], theirs[index]);
        }
        long offset = hart.vector().registers().mismatch(expected.hart.vector().registers());
        if (offset >= 0) {
            int vlenb = hart.vector().vlen() / Byte.SIZE;
            return "byte %d of v%d differs".formatted(offset % vlenb, offset / vlenb);
        }
        offset = Arrays.mismatch(data(), expected.data());
        return offset < 0 ? null : "memory at %#x differs".formatted(RandomProgram.DATA + offset);
    }

    private byte[] data() {
        return memory.read(RandomProgram.DATA, RandomProgram.DATA_SIZE);
    }

    private static String name(int index) {
        String[] others = {"retired", "pc", "fcsr", "reservation", "vl", "vtype", "vstart", "vcsr"};
        return index < others.length
                ? others[index]
                : (index < others.length + 32 ? "x" : "f") + (index - others.length) % 32;
    }

    private long[] scalars() {
        VectorState vector = hart.vector();
        long[] others = {
            hart.retired(), hart.pc(), hart.fcsr(), hart.reservation(),
            vector.vl(), vector.vtype(), vector.vstart(), vector.readCsr(Csr.VCSR)
        };
        long[] all = Arrays.copyOf(others, others.length + 2 * Hart.REGISTERS);
        System.arraycopy(hart.registers(), 0, all, others.length, 2 * Hart.REGISTERS);
        return all;
    }

    @Override
    public void close() {
        if (translator != null) {
            translator.close();
        }
        memory.close();
    }
}

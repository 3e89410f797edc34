package dev.rivet.simulator.translator.x86;

import dev.rivet.core.isa.Extension;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.flow.Host;
import dev.rivet.simulator.translator.flow.Region;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.flow.Transfer;
import dev.rivet.simulator.translator.system.NativeCalls;
import dev.rivet.simulator.translator.x86.runtime.AddressSpace;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import dev.rivet.simulator.translator.x86.runtime.Counters;
import dev.rivet.simulator.translator.x86.runtime.FaultHandler;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.translator.x86.runtime.Mxcsr;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.scalar.Fusions;
import dev.rivet.simulator.translator.x86.scalar.ScalarTemplates;
import dev.rivet.simulator.translator.x86.vector.VectorTemplates;
import dev.rivet.simulator.translator.x86.writer.CodeCache;
import dev.rivet.simulator.translator.x86.writer.CodeCache.Assumptions;
import dev.rivet.simulator.translator.x86.writer.Exit;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Runs one hart on an x86-64 processor under Linux.
public final class X86Host implements Host {
    /// A fault takes about as long as this many instructions.
    private static final int INSTRUCTIONS_PER_FAULT = 20_000;

    /// How far faults may run ahead of their share before accesses are checked instead.
    private static final long FAULT_ALLOWANCE = 1000L * INSTRUCTIONS_PER_FAULT;

    private final Hart hart;
    private final AddressSpace space;
    private final Convention convention;
    private final ScalarTemplates scalars;
    private final VectorTemplates vectors;
    private final Settings settings;

    /// Java's copy of the context's words.
    private final long[] words = new long[Context.WORDS_OUT];

    private CodeCache code;
    private boolean checksPages;
    private int testedObstacles;

    /// Grows with each fault, and shrinks with each instruction.
    private long faultDebt;

    private X86Host(
            Hart hart,
            AddressSpace space,
            Features features,
            boolean guardPages,
            Settings settings) {
        this.hart = hart;
        this.space = space;
        this.settings = settings;
        convention = new Convention(hart.xlen(), hart.isa().has(Extension.F), features);
        scalars = new ScalarTemplates(hart, features);
        vectors = new VectorTemplates(hart, features);
        checksPages = !guardPages;
        code = newCodeCache();
        hart.memory().moveTo(space);
        vectors.moveRegistersTo(space.context());
    }

    /// Moves the hart's memory to where host code can reach it. Null if the host has no room.
    public static @Nullable X86Host open(Hart hart, Features features, Settings settings) {
        boolean guarded = settings.guardPages() && FaultHandler.install();
        AddressSpace space = AddressSpace.reserve(guarded);
        return space == null ? null : new X86Host(hart, space, features, guarded, settings);
    }

    private CodeCache newCodeCache() {
        var assumptions =
                new Assumptions(settings, hart.misalignedBits(), checksPages, testedObstacles);
        return new CodeCache(space, convention, assumptions);
    }

    @Override
    public boolean needsShape(Op op) {
        return vectors.needsShape(op);
    }

    @Override
    public int currentShape() {
        return vectors.currentShape();
    }

    @Override
    public boolean translate(Op op, int shape, List<Step> steps) {
        return scalars.translate(op, steps) || vectors.translate(op, shape, steps);
    }

    @Override
    public void simplify(List<Step> steps, Transfer transfer) {
        Fusions.apply(steps, transfer, hart.xlen());
    }

    @Override
    public void install(Region region) {
        code.install(region);
    }

    @Override
    public long residentRegisters() {
        return convention.resident();
    }

    @Override
    public int executions(Block block) {
        return code.counters().read(block.counters);
    }

    @Override
    public int fallThroughs(Block block) {
        return code.counters().read(Counters.fallThroughs(block.counters));
    }

    @Override
    public long tally(Block block) {
        return code.counters().tally(block.counters);
    }

    @Override
    public boolean needsReset() {
        return (obstacles() & ~testedObstacles) != 0 || faultsTooOften() || code.isFull();
    }

    @Override
    public void reset() {
        testedObstacles |= obstacles();
        checksPages |= faultsTooOften();
        faultDebt = 0;
        code.discard();
        code = newCodeCache();
    }

    /// Devices, watchpoints and a guest's own use of faults can make guard pages the slower way.
    private boolean faultsTooOften() {
        return faultDebt > FAULT_ALLOWANCE;
    }

    private int obstacles() {
        return (hart.frm() >= Mxcsr.HOST_MODES ? Obstacle.ROUNDING_MODE : 0)
                | (hasWildPointer() ? Obstacle.WILD_POINTER : 0)
                | (vectors.isPartWayThrough() ? Obstacle.VSTART : 0);
    }

    private boolean hasWildPointer() {
        long bits = 0;
        for (long left = Convention.POINTERS; left != 0; left &= left - 1) {
            bits |= hart.unsignedX(Long.numberOfTrailingZeros(left));
        }
        return Long.compareUnsigned(bits, AddressSpace.SIZE) >= 0;
    }

    @Override
    public Stop run(Block block, long fuel) {
        long startFuel = Math.min(fuel, AddressSpace.MOST_FUEL);
        copyIn(block, startFuel);
        NativeCalls.run(code.enter(), space.context().address());
        MemorySegment.copy(space.context(), ValueLayout.JAVA_LONG, 0, words, 0, Context.WORDS_OUT);
        Exit exit = code.exitBefore(words[Context.EXIT]);
        long retired = startFuel - words[Context.HOST_REGISTERS + Context.FUEL] + exit.pending();
        boolean faulted = words[Context.EXIT] < 0;
        faultDebt = Math.max(0, faultDebt - retired) + (faulted ? INSTRUCTIONS_PER_FAULT : 0);
        hart.addRetired(retired);
        copyOut(exit);
        return exit.stop();
    }

    private void copyIn(Block block, long fuel) {
        System.arraycopy(hart.registers(), 0, words, 0, hart.registers().length);
        words[Context.ADDRESS_LIMIT] = AddressSpace.SIZE;
        words[Context.ENTRY] = space.code().address() + block.entry;
        words[Context.START_FUEL] = fuel;
        words[Context.FCSR] = hart.fcsr();
        words[Context.MXCSR] = Mxcsr.forMode(hart.frm());
        words[Context.RESERVATION] = hart.reservation();
        words[Context.OBSTACLES] = obstacles();
        vectors.copyIn(words);
        MemorySegment.copy(words, 0, space.context(), ValueLayout.JAVA_LONG, 0, Context.WORDS_IN);
    }

    private void copyOut(Exit exit) {
        exit.storeRegisters(words);
        hart.setPc(exit.pc(words));
        for (int register = 1; register < Hart.REGISTERS; register++) {
            hart.setX(register, words[register]);
        }
        System.arraycopy(
                words, Step.FIRST_FLOAT, hart.registers(), Hart.FIRST_FLOAT, Hart.REGISTERS);
        hart.setFcsr(words[Context.FCSR] | Mxcsr.fflags((int) words[Context.MXCSR]));
        hart.setReservation(words[Context.RESERVATION]);
        vectors.copyOut(words);
    }

    @Override
    public void close() {
        space.close();
    }
}

package dev.rivet.simulator.agnostic;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A7;
import static dev.rivet.core.isa.Registers.SP;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Syntax;
import dev.rivet.simulator.agnostic.AgnosticUse.Sink;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.linux.SystemCallNames;
import dev.rivet.simulator.shadow.Origin;
import dev.rivet.simulator.shadow.RegisterShadows;
import dev.rivet.simulator.shadow.Shadow;
import dev.rivet.simulator.shadow.Taint;
import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.LaneFlow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// Follows agnostic lanes through one run, and collects the places where they matter.
public final class AgnosticTracker implements Observer {
    /// After this many, further uses are most likely consequences of the first.
    private static final int USE_LIMIT = 10;

    /// A signal handler that never returns leaves a context behind, so the oldest are dropped.
    private static final int SUSPENDED_LIMIT = 1024;

    /// One use for each instruction that makes agnostic lanes, by its address.
    private final Map<Long, AgnosticUse> uses = new LinkedHashMap<>();

    private final Shadow memory = new Shadow();

    /// Threads and interrupted code, told apart by their stack pointers.
    private final SequencedMap<Long, RegisterShadows> suspended = new LinkedHashMap<>();

    private Symbols symbols = new Symbols();
    private InstructionPrinter printer = new InstructionPrinter(Isa.RV64GC, true);
    private @Nullable Flows flows;
    private @Nullable Op running;
    private boolean runningVector;
    private boolean callReadsMemory;
    private long stackPointer;

    /// What exists only once the hart does.
    private record Flows(ScalarFlow scalars, LaneFlow lanes) {}

    /// In the order in which they happened.
    public List<AgnosticUse> uses() {
        return List.copyOf(uses.values());
    }

    /// A warning for each of [#uses].
    public List<Diagnostic> diagnostics(String program) {
        return uses.values().stream()
                .map(use -> use.toDiagnostic(Location.of(program), this::describe))
                .toList();
    }

    private String describe(Op op) {
        return printer.print(op.instruction, op.pc) + " at " + symbols.describe(op.pc);
    }

    @Override
    public void started(Hart hart, Symbols loaded) {
        symbols = loaded;
        printer = new InstructionPrinter(hart.isa(), true);
    }

    @Override
    public void before(Hart hart, Op op) {
        Flows flow = flows(hart);
        running = op.legal ? op : null;
        runningVector = LaneFlow.follows(op);
        callReadsMemory = false;
        stackPointer = hart.x(SP);
        if (!op.legal) {
            return;
        }
        checkOperands(hart, op, flow.scalars);
        if (runningVector) {
            report(flow.lanes.before(op), Sink.ADDRESS);
        } else {
            flow.scalars.before(op);
        }
    }

    @Override
    public void loaded(long address, long length) {
        if (callReadsMemory) {
            report(memory.get(address, length), Sink.SYSTEM_CALL);
        } else if (flows != null && running != null && !runningVector) {
            flows.scalars.loaded(running, address, length);
        }
    }

    @Override
    public void stored(long address, long length) {
        if (flows == null || running == null) {
            memory.clear(address, length);
        } else if (!runningVector) {
            flows.scalars.stored(running, address, length);
        }
    }

    @Override
    public void discarded(long address, long length) {
        memory.clear(address, length);
    }

    @Override
    public void retired(Hart hart, Op op) {
        if (runningVector) {
            flows(hart).lanes.retired(op);
        } else {
            flows(hart).scalars.retired(op);
        }
        finish(hart);
    }

    @Override
    public void trapped(Hart hart, Op op, Trap trap) {
        finish(hart);
    }

    @Override
    public void contextSwitched(Hart hart) {
        Flows flow = flows(hart);
        suspended.putLast(stackPointer, flow.scalars.registers());
        stackPointer = hart.x(SP);
        RegisterShadows resumed = suspended.remove(stackPointer);
        RegisterShadows registers = resumed != null ? resumed : new RegisterShadows(hart);
        flow.scalars.switchTo(registers);
        flow.lanes.switchTo(registers);
        if (suspended.size() > SUSPENDED_LIMIT) {
            suspended.pollFirstEntry();
        }
    }

    private void finish(Hart hart) {
        // A call that switches context has replaced sp already, and leaves the caller's unchanged.
        if (running != null && !SystemCallArguments.isCall(running)) {
            stackPointer = hart.x(SP);
        }
        running = null;
        callReadsMemory = false;
    }

    private void checkOperands(Hart hart, Op op, ScalarFlow scalars) {
        RegisterShadows registers = scalars.registers();
        switch (op.insn) {
            case BEQ, BNE, BLT, BGE, BLTU, BGEU -> report(scalars.ofComparison(op), Sink.BRANCH);
            case JALR -> report(registers.x(op.rs1), Sink.BRANCH);
            case VSETVLI, VSETVL ->
                    report(registers.x(op.rs1).or(registers.x(op.rs2)), Sink.VECTOR_LENGTH);
            case ECALL -> {
                report(registers.x(A7), Sink.SYSTEM_CALL);
                String call = SystemCallNames.of(hart.x(A7), hart.xlen());
                for (int i = 0; i < SystemCallArguments.count(call); i++) {
                    report(registers.x(A0 + i), Sink.SYSTEM_CALL);
                }
                callReadsMemory = !SystemCallArguments.onlyMovesMemory(call);
            }
            // A semihosting call, whose arguments are in memory.
            case EBREAK -> callReadsMemory = true;
            default -> {
                Syntax syntax = op.insn.syntax();
                for (int i = 0; i < syntax.count(); i++) {
                    if (syntax.isBase(i) && syntax.operand(i).role() == Field.Role.RS1) {
                        report(registers.x(op.rs1), Sink.ADDRESS);
                    }
                }
            }
        }
    }

    private void report(Taint taint, Sink sink) {
        Origin origin = taint.origin();
        if (origin != null && running != null && uses.size() < USE_LIMIT) {
            uses.putIfAbsent(origin.op().pc, new AgnosticUse(origin, running, sink));
        }
    }

    private Flows flows(Hart hart) {
        if (flows == null) {
            var registers = new RegisterShadows(hart);
            flows =
                    new Flows(
                            new ScalarFlow(hart, registers, memory),
                            new LaneFlow(hart, registers, memory));
        }
        return flows;
    }
}

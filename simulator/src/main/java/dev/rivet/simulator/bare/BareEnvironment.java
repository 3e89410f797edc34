package dev.rivet.simulator.bare;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.isa.Instruction;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.host.SystemError;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Environment;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A machine with one hart, which starts in machine mode at the program's entry.
public final class BareEnvironment implements Environment {
    private final Hart hart;
    private final Clint clint;
    private final Pmp pmp;
    private final MachineMode machine;
    private final HostCalls calls;
    private final @Nullable Htif htif;
    private final Semihosting semihosting;

    /// An address that `mtvec` cannot hold if the program has no such handler.
    private final long picolibcHandler;

    /// @param ram the machine's memory, or empty to place it around the program
    public BareEnvironment(Board board, List<Ram> ram) {
        hart = board.hart();
        new BareLoader(board).load(ram);
        clint = new Clint(hart);
        pmp = new Pmp(hart);
        machine = new MachineMode(hart, clint, pmp);
        calls = new HostCalls(board);
        htif = Htif.attach(board, calls);
        semihosting = new Semihosting(board, calls);
        Symbol trap = board.program().symbols().find("_trap");
        picolibcHandler = trap != null && usesPicolibc(board.program()) ? trap.value() : -1;
    }

    /// Whether a program shows signs of being meant for a bare machine.
    public static boolean suits(Executable program) {
        return program.symbols().find("tohost") != null || usesPicolibc(program);
    }

    static boolean usesPicolibc(Executable program) {
        return program.symbols().find("sys_semihost") != null;
    }

    @Override
    public Platform platform() {
        return machine;
    }

    @Override
    public long nextSlice() {
        boolean awake = machine.wake();
        long untilHost = htif == null ? Long.MAX_VALUE : htif.poll(!awake);
        if (!awake) {
            throw Halt.deadlock("wfi waits, and no interrupt that mie enables can come");
        }
        machine.takeInterrupt();
        pmp.enforce(machine.privilege() == Platform.USER_MODE, machine.accessesAsUser());
        return Math.min(untilHost, clint.instructionsUntilTimer());
    }

    @Override
    public void handle(Trap trap) {
        if (trap.kind() == Cause.BREAKPOINT && semihosting.isRequested()) {
            hart.completeTrappedInstruction();
            semihosting.perform();
        } else if (hasHandler()) {
            boolean isCall = trap.kind() == Cause.ENVIRONMENT_CALL;
            int code = trap.kind().code() + (isCall ? machine.privilege() : 0);
            machine.takeException(code, trapValue(trap));
        } else {
            if (htif != null) {
                htif.poll(true);
            }
            throw Halt.fault(explain(trap));
        }
    }

    @Override
    public boolean isExpected(Trap trap) {
        return trap.kind() == Cause.BREAKPOINT ? semihosting.isRequested() : hasHandler();
    }

    @Override
    public void beforeWatchedAccess() {
        clint.beforeAccess();
    }

    @Override
    public void afterWatchedAccess() {
        clint.afterAccess();
        if (htif != null) {
            htif.afterAccess();
        }
    }

    @Override
    public void finish() throws IOException {
        try {
            calls.flush();
        } catch (Halt | SystemError closedOutput) {
            // The program has ended, and keeps its status.
        }
    }

    /// A handler whose first instruction traps would never get further. picolibc's only prints the
    /// registers and exits, which says less than the simulator's own report.
    private boolean hasHandler() {
        long handler = machine.handler();
        boolean stuck = hart.pc() == handler && machine.privilege() == Platform.MACHINE_MODE;
        return !stuck && handler != picolibcHandler && hart.memory().allows(handler, 2, 0);
    }

    /// `mtval` holds an illegal instruction's bits, and for other traps their address or 0.
    private long trapValue(Trap trap) {
        if (trap.kind() != Cause.ILLEGAL_INSTRUCTION) {
            return trap.address();
        }
        Memory memory = hart.memory();
        return memory.peek(hart.pc(), Instruction.length(memory.fetch(hart.pc())));
    }

    private static Trap explain(Trap trap) {
        if (trap.kind() != Cause.ENVIRONMENT_CALL) {
            return trap;
        }
        return new Trap(trap.kind(), 0, "mtvec has no handler", "--machine=linux has system calls");
    }
}

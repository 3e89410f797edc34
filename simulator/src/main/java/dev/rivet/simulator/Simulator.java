package dev.rivet.simulator;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.bare.BareEnvironment;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.host.Notes;
import dev.rivet.simulator.linux.LinuxEnvironment;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Environment;
import dev.rivet.simulator.machine.Watchdog;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.symbols.Symbols;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// Runs executables. Runs share nothing, so any number of threads may call this at once.
public final class Simulator {
    private Simulator() {}

    /// Runs a program to its end, on the calling thread. Interrupting that thread ends the run with
    /// `Ending.INTERRUPTED`, and leaves the interrupt set.
    ///
    /// @throws RivetException if the program cannot be started with these options
    public static RunResult run(Executable program, RunOptions options) {
        var diagnostics = new ArrayList<Diagnostic>();
        var location = Location.of(options.name());
        if (program.segment(Elf.PT_LOAD) == null) {
            throw new RivetException(location, "the executable has no segment to load");
        }
        var notes =
                new Notes(location, options.notes() != null ? options.notes() : diagnostics::add);
        var clock = new GuestClock(options.virtualClock());
        try (var memory = new Memory(options.limits().memory());
                var host =
                        new Host(
                                options.streams(), options.files(), clock, options.seed(), notes)) {
            var board =
                    new Board(
                            program,
                            commandLine(options),
                            new Hart(isa(program, options), memory, options.vector()),
                            host,
                            new Symbols(),
                            options.limits(),
                            new Watchdog(options.limits().timeout()),
                            new Observers(options.observers()));
            return new Run(board, environment(board, options), options).toEnd(diagnostics);
        } catch (IOException e) {
            throw new RivetException(location, "cannot finish the run: " + e.getMessage());
        }
    }

    /// The extensions that the hart has: those that the options give, else those that the program
    /// declares, else RVA23's.
    public static Isa isa(Executable program, RunOptions options) {
        Isa isa = options.isa() != null ? options.isa() : declaredIsa(program);
        if (isa.xlen() != program.xlen()) {
            throw new RivetException(
                    Location.of(program.name()),
                    "this is an RV" + program.xlen() + " program, but -march is " + isa);
        }
        return isa.with(Extension.ZICSR, Extension.ZIFENCEI, Extension.ZICNTR);
    }

    private static Isa declaredIsa(Executable program) {
        String declared = program.attributes().arch();
        if (declared != null) {
            // `.option rvc` shows in the header's flags, and not in the attribute.
            Isa isa = Isa.parseLenient(declared);
            boolean compressed = (program.flags() & Elf.EF_RISCV_RVC) != 0;
            return compressed && !isa.has(Extension.ZCA) ? isa.with(Extension.C) : isa;
        }
        Isa profile = Isa.parse("rva23u64");
        return program.xlen() == Long.SIZE
                ? profile
                : Isa.parse("rv32i").with(profile.extensions().toArray(new Extension[0]));
    }

    private static List<String> commandLine(RunOptions options) {
        var words = new ArrayList<>(options.arguments());
        words.addFirst(options.name());
        return words;
    }

    private static Environment environment(Board board, RunOptions options) {
        boolean bare =
                options.machine() != null
                        ? options.machine() == MachineKind.BARE
                        : !options.ram().isEmpty() || BareEnvironment.suits(board.program());
        if (!bare && !options.ram().isEmpty()) {
            throw new RivetException(Location.NONE, "--ram is only for --machine=bare");
        }
        return bare
                ? new BareEnvironment(board, options.ram())
                : new LinuxEnvironment(board, options.environment(), options.seed());
    }
}

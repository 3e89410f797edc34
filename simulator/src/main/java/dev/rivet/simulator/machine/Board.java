package dev.rivet.simulator.machine;

import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.symbols.Symbols;
import java.util.List;

/// The parts of a run that every [Environment] builds on.
///
/// @param arguments the program's, from `argv[0]` on
/// @param observer stands for all of the run's observers
public record Board(
        Executable program,
        List<String> arguments,
        Hart hart,
        Host host,
        Symbols symbols,
        Limits limits,
        Watchdog watchdog,
        Observer observer) {}

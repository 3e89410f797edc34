package dev.rivet.simulator.machine;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Segment;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.symbols.Symbols;
import java.lang.foreign.MemorySegment;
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
        Observer observer) {

    /// Copies a segment's bytes from its file to memory that is already mapped.
    public void copySegment(Executable file, Segment segment, long address) {
        long size = Math.min(segment.fileSize(), segment.memorySize());
        if (size > 0) {
            MemorySegment bytes = MemorySegment.ofArray(file.bytes());
            hart.memory().poke(address, bytes.asSlice(segment.offset(), size));
        }
    }
}

package dev.rivet.simulator.bare;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Segment;
import dev.rivet.core.elf.Symbol;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.symbols.Symbols;
import java.util.List;

/// Maps a bare machine's memory, and puts each segment at its load address.
final class BareLoader {
    /// As much as Spike has.
    private static final long DEFAULT_RAM = 2L << 30;

    private static final int ANY_ACCESS = Memory.READ | Memory.WRITE | Memory.EXECUTE;

    private final Board board;
    private final Executable program;
    private final Hart hart;
    private final Location location;

    BareLoader(Board board) {
        this.board = board;
        program = board.program();
        hart = board.hart();
        location = Location.of(program.name());
    }

    /// @param ram the memory beside the segments themselves, or empty to choose it
    void load(List<Ram> ram) {
        if (program.interpreter() != null) {
            throw new RivetException(location, "a dynamic executable cannot run on a bare machine");
        }
        for (Segment segment : program.segments()) {
            if (segment.type() == Elf.PT_LOAD) {
                map(segment.address(), segment.memorySize());
                map(segment.physicalAddress(), segment.fileSize());
                board.copySegment(program, segment, segment.physicalAddress());
            }
        }
        for (Ram stretch : ram.isEmpty() ? List.of(defaultRam()) : ram) {
            map(stretch.base(), stretch.size());
        }
        board.symbols().add(program, 0);
        hart.setPc(program.entry());
    }

    /// From the end of the program up to `__stack`, where picolibc's linker script ends RAM, or
    /// else as far as the default goes.
    private Ram defaultRam() {
        Symbol stack = program.symbols().find("__stack");
        long top = stack != null ? stack.value() : hart.address(-1);
        long base = 0;
        for (Segment segment : program.segments()) {
            long end = segment.address() + segment.memorySize();
            if (segment.type() == Elf.PT_LOAD && isBelow(base, end) && !isBelow(top, end)) {
                base = end;
            }
        }
        long size = stack != null ? top - base : Math.min(DEFAULT_RAM, board.limits().memory() / 2);
        if (stack != null && !isBelow(size, DEFAULT_RAM)) {
            size = Math.min(top, board.limits().memory() / 2);
            return new Ram(top - size, size);
        }
        return new Ram(base, isBelow(size, top - base) ? size : top - base);
    }

    private void map(long base, long size) {
        long last = base + size - 1;
        if (size != 0 && (size < 0 || isBelow(last, base) || hart.address(last) != last)) {
            throw new RivetException(
                    location,
                    "the memory at "
                            + Symbols.hex(base)
                            + " runs past the end of the address space");
        }
        if (!hart.memory().protect(base, size, ANY_ACCESS)) {
            throw board.limits().tooLittleMemory(location);
        }
    }

    private static boolean isBelow(long a, long b) {
        return Long.compareUnsigned(a, b) < 0;
    }
}

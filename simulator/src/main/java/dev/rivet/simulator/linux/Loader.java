package dev.rivet.simulator.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Segment;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.SystemError;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Region;
import dev.rivet.simulator.symbols.Symbols;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/// Does what `execve` does: maps the program and its dynamic loader, and builds the first stack.
final class Loader {
    // Keys of the auxiliary vector.
    private static final int AT_PHDR = 3;
    private static final int AT_PHENT = 4;
    private static final int AT_PHNUM = 5;
    private static final int AT_PAGESZ = 6;
    private static final int AT_BASE = 7;
    private static final int AT_FLAGS = 8;
    private static final int AT_ENTRY = 9;
    private static final int AT_UID = 11;
    private static final int AT_EUID = 12;
    private static final int AT_GID = 13;
    private static final int AT_EGID = 14;
    private static final int AT_HWCAP = 16;
    private static final int AT_CLKTCK = 17;
    private static final int AT_SECURE = 23;
    private static final int AT_RANDOM = 25;
    private static final int AT_EXECFN = 31;

    private static final int RANDOM_BYTES = 16;
    private static final int STACK_ALIGNMENT = 16;

    private final Board board;
    private final Executable program;
    private final Hart hart;
    private final Memory memory;
    private final AddressSpace space;
    private long stackPointer;

    Loader(Board board, AddressSpace space) {
        this.board = board;
        this.space = space;
        program = board.program();
        hart = board.hart();
        memory = hart.memory();
    }

    /// Returns the auxiliary vector.
    ///
    /// @param environment `NAME=value` strings
    byte[] load(List<String> environment) {
        long bias = program.isPositionIndependent() ? space.programBase() : 0;
        space.startHeap(Memory.pageCeiling(map(program, bias)));
        Segment stack = program.segment(Elf.PT_GNU_STACK);
        int executable = stack == null ? 0 : permissions(stack) & Memory.EXECUTE;
        if (!space.mapStack(Memory.READ | Memory.WRITE | executable)) {
            throw tooLarge(program);
        }
        hart.setPc(program.entry() + bias);
        long loaderBias = 0;
        String loaderPath = program.interpreter();
        if (loaderPath != null) {
            Executable loader = readLoader(loaderPath);
            loaderBias = loader.isPositionIndependent() ? space.findFree(end(loader)) : 0;
            map(loader, loaderBias);
            hart.setPc(loader.entry() + loaderBias);
        }
        return buildStack(environment, bias, loaderBias);
    }

    /// Returns where the file's memory ends.
    private long map(Executable file, long bias) {
        for (Segment segment : file.segments()) {
            if (segment.type() == Elf.PT_LOAD && segment.memorySize() != 0) {
                map(file, segment, segment.address() + bias);
            }
        }
        board.symbols().add(file, bias);
        return end(file) + bias;
    }

    private void map(Executable file, Segment segment, long address) {
        if (!space.holds(address, segment.memorySize())) {
            throw new RivetException(
                    Location.of(file.name()),
                    "the segment at "
                            + Symbols.hex(address)
                            + " lies outside a Linux program's addresses, which end at "
                            + Symbols.hex(space.limit()),
                    "--machine=bare runs a program at any address");
        }
        // Segments may share a page, which then allows what either needs.
        List<Region> shared = memory.regions(address, segment.memorySize());
        boolean fits = memory.protect(address, segment.memorySize(), permissions(segment));
        for (Region region : shared) {
            int both = region.permissions() | permissions(segment);
            fits &= memory.protect(region.address(), region.length(), both);
        }
        if (!fits) {
            throw tooLarge(file);
        }
        board.copySegment(file, segment, address);
    }

    private Executable readLoader(String path) {
        try {
            Executable loader = Executable.read(path, board.host().files().readAll(path));
            if (loader.xlen() != program.xlen()) {
                throw new RivetException(Location.of(path), "it is not for RV" + program.xlen());
            }
            return loader;
        } catch (IOException | SystemError e) {
            throw new RivetException(
                    Location.of(program.name()),
                    "cannot read its dynamic loader, " + path,
                    "give the folder that holds its libraries, as in"
                            + " --sysroot=/usr/riscv64-linux-gnu");
        }
    }

    private byte[] buildStack(List<String> environment, long bias, long loaderBias) {
        stackPointer = space.stackTop() - Long.BYTES;
        long name = pushString(board.arguments().getFirst());
        long[] variables = pushStrings(environment);
        long[] arguments = pushStrings(board.arguments());
        long random = push(board.host().randomBytes(RANDOM_BYTES));
        long[] auxiliary = auxiliaryVector(bias, loaderBias, random, name);
        long[][] parts = {{arguments.length}, arguments, {0}, variables, {0}, auxiliary};

        int wordSize = hart.xlen() / Byte.SIZE;
        int words = arguments.length + variables.length + auxiliary.length + 3;
        var table = new Struct(words * wordSize, wordSize);
        for (long[] part : parts) {
            for (long word : part) {
                table.word(word);
            }
        }
        stackPointer -= (stackPointer - table.bytes().length) & (STACK_ALIGNMENT - 1);
        hart.setX(Registers.SP, push(table.bytes()));
        int size = table.bytes().length;
        return Arrays.copyOfRange(table.bytes(), size - auxiliary.length * wordSize, size);
    }

    private long[] auxiliaryVector(long bias, long loaderBias, long random, long name) {
        // spotless:off
        return new long[] {
            AT_HWCAP,  hart.singleLetterExtensions() & HardwareProbe.HWCAP_LETTERS,
            AT_PAGESZ, Memory.PAGE_SIZE,
            AT_CLKTCK, TimeCalls.CLOCK_TICKS_PER_SECOND,
            AT_PHDR,   programHeadersAddress(bias),
            AT_PHENT,  program.elfClass().segmentHeaderSize(),
            AT_PHNUM,  program.segments().size(),
            AT_BASE,   loaderBias,
            AT_FLAGS,  0,
            AT_ENTRY,  program.entry() + bias,
            AT_UID,    ProcessCalls.USER_ID,
            AT_EUID,   ProcessCalls.USER_ID,
            AT_GID,    ProcessCalls.USER_ID,
            AT_EGID,   ProcessCalls.USER_ID,
            AT_SECURE, 0,
            AT_RANDOM, random,
            AT_EXECFN, name,
            0,         0
        };
        // spotless:on
    }

    /// Where the program headers are in memory. If no segment holds them, they go on the stack.
    private long programHeadersAddress(long bias) {
        int offset = (int) program.segmentsOffset();
        for (Segment segment : program.segments()) {
            long within = offset - segment.offset();
            if (segment.type() == Elf.PT_LOAD && within >= 0 && within < segment.fileSize()) {
                return segment.address() + within + bias;
            }
        }
        int size = program.segments().size() * program.elfClass().segmentHeaderSize();
        stackPointer &= -Long.BYTES;
        return push(Arrays.copyOfRange(program.bytes(), offset, offset + size));
    }

    /// The strings end up in their own order, as programs that rewrite their title expect.
    private long[] pushStrings(List<String> strings) {
        long[] addresses = new long[strings.size()];
        for (int i = strings.size() - 1; i >= 0; i--) {
            addresses[i] = pushString(strings.get(i));
        }
        return addresses;
    }

    private long pushString(String text) {
        return push((text + '\0').getBytes(UTF_8));
    }

    private long push(byte[] bytes) {
        stackPointer -= bytes.length;
        if (space.stackTop() - stackPointer > space.stackSize() / 2) {
            throw new RivetException(
                    Location.of(program.name()),
                    "the arguments and environment take more than half of the stack");
        }
        memory.write(stackPointer, bytes);
        return stackPointer;
    }

    private static long end(Executable file) {
        long end = 0;
        for (Segment segment : file.segments()) {
            if (segment.type() == Elf.PT_LOAD) {
                end = Math.max(end, segment.address() + segment.memorySize());
            }
        }
        return end;
    }

    private static int permissions(Segment segment) {
        return ((segment.flags() & Elf.PF_R) != 0 ? Memory.READ : 0)
                | ((segment.flags() & Elf.PF_W) != 0 ? Memory.WRITE : 0)
                | ((segment.flags() & Elf.PF_X) != 0 ? Memory.EXECUTE : 0);
    }

    private RivetException tooLarge(Executable file) {
        return board.limits().tooLittleMemory(Location.of(file.name()));
    }
}

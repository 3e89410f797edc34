package dev.rivet.simulator.bare;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.simulator.host.GuestClock.NANOS_PER_SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.GeneratedFile;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.host.SystemError;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.memory.Memory;
import java.io.IOException;
import java.util.List;

/// RISC-V semihosting, which has the operations of Arm's. `a0` names one, and `a1` points to its
/// parameters, a word each.
final class Semihosting {
    private static final int OPEN = 0x01;
    private static final int CLOSE = 0x02;
    private static final int WRITEC = 0x03;
    private static final int WRITE0 = 0x04;
    private static final int WRITE = 0x05;
    private static final int READ = 0x06;
    private static final int READC = 0x07;
    private static final int ISERROR = 0x08;
    private static final int ISTTY = 0x09;
    private static final int SEEK = 0x0a;
    private static final int FLEN = 0x0c;
    private static final int TMPNAM = 0x0d;
    private static final int REMOVE = 0x0e;
    private static final int RENAME = 0x0f;
    private static final int CLOCK = 0x10;
    private static final int TIME = 0x11;
    private static final int ERRNO = 0x13;
    private static final int GET_CMDLINE = 0x15;
    private static final int HEAPINFO = 0x16;
    private static final int EXIT = 0x18;
    private static final int EXIT_EXTENDED = 0x20;
    private static final int ELAPSED = 0x30;
    private static final int TICKFREQ = 0x31;

    private static final int APPLICATION_EXIT = 0x20026;
    private static final int TICKS_PER_SECOND = 1_000_000;
    private static final int HEAP_INFO_WORDS = 4;
    private static final int FIRST_HANDLE = 3;

    /// A magic number, then the bits for EXIT_EXTENDED and for a separate standard error.
    private static final String FEATURES = "SHFB\3";

    /// What `fopen`'s r, w and a mean. A mode's upper bits choose one, and bit 1 adds `+`.
    private static final int[] MODES = {
        OpenFlags.READ_ONLY,
        OpenFlags.WRITE_ONLY | OpenFlags.CREATE | OpenFlags.TRUNCATE,
        OpenFlags.WRITE_ONLY | OpenFlags.CREATE | OpenFlags.APPEND
    };

    private final Board board;
    private final Hart hart;
    private final Memory memory;
    private final Host host;
    private final Descriptors descriptors;
    private final HostCalls calls;
    private final int wordSize;
    private long lastError;

    Semihosting(Board board, HostCalls calls) {
        this.board = board;
        this.calls = calls;
        hart = board.hart();
        memory = hart.memory();
        host = board.host();
        descriptors = host.descriptors();
        wordSize = hart.xlen() / Byte.SIZE;
    }

    /// Whether the hart is at an `ebreak` between the two shifts of `x0` that mark a request.
    boolean isRequested() {
        long pc = hart.pc();
        return memory.allows(pc - 4, 12, Memory.READ)
                && memory.peek(pc - 4, 4) == Insn.SLLI.encode(0, 0, 0x1f)
                && memory.peek(pc, 4) == Insn.EBREAK.encode()
                && memory.peek(pc + 4, 4) == Insn.SRAI.encode(0, 0, 7);
    }

    void perform() {
        int operation = (int) hart.x(A0);
        Attempt attempt = () -> perform(operation);
        long result = attempt.result();
        if (result < 0) {
            lastError = -result;
            // These two answer with the bytes that were not moved, and have no other way to fail.
            boolean counts = (operation == READ || operation == WRITE) && hasParameters(3);
            result = counts ? parameter(2) : -1;
        }
        hart.setX(A0, result);
    }

    private long perform(int operation) throws IOException {
        return switch (operation) {
            case OPEN -> open(calls.path(parameter(0), parameter(2)), parameter(1));
            case WRITE -> parameter(2) - calls.write(handle(), parameter(1), parameter(2));
            case READ -> parameter(2) - calls.read(handle(), parameter(1), parameter(2));
            case READC -> calls.getCharacter();
            case ISERROR -> memory.load(hart.unsignedX(A1), wordSize) < 0 ? 1 : 0;
            case ISTTY -> descriptors.get(handle()).isTerminal() ? 1 : 0;
            case FLEN -> descriptors.get(handle()).status().size();
            case CLOCK -> host.clock().read() / (NANOS_PER_SECOND / 100);
            case TIME -> (host.clock().startDate() + host.clock().read()) / NANOS_PER_SECOND;
            case TICKFREQ -> TICKS_PER_SECOND;
            case ERRNO -> lastError;
            case EXIT, EXIT_EXTENDED -> throw exit(operation);
            default -> {
                performWithoutResult(operation);
                yield 0;
            }
        };
    }

    private void performWithoutResult(int operation) throws IOException {
        long block = hart.unsignedX(A1);
        switch (operation) {
            case CLOSE -> close(handle());
            case WRITEC -> calls.putCharacter(memory.load8(block));
            case WRITE0 -> {
                for (long at = block; memory.load8(at) != 0; at++) {
                    calls.putCharacter(memory.load8(at));
                }
            }
            case SEEK -> {
                Errno.EINVAL.unless(parameter(1) >= 0);
                descriptors.get(handle()).seek(parameter(1));
            }
            case TMPNAM -> giveText("/tmp/rivet-temporary-" + (parameter(1) & 0xff), parameter(2));
            case REMOVE -> host.files().remove(path(0), false);
            case RENAME -> host.files().rename(path(0), path(2), true);
            case GET_CMDLINE ->
                    memory.store(block + wordSize, wordSize, giveText(commandLine(), parameter(1)));
            // Zeros tell the program to use the heap and stack that it was linked with.
            case HEAPINFO -> memory.write(parameter(0), new byte[HEAP_INFO_WORDS * wordSize]);
            case ELAPSED ->
                    memory.store64(
                            block, host.clock().read() / (NANOS_PER_SECOND / TICKS_PER_SECOND));
            default -> {
                String number = "0x" + Integer.toHexString(operation);
                host.notes().once("semihosting operation " + number + " is not supported", "");
                throw Errno.ENOSYS.error();
            }
        }
    }

    private long open(String name, long mode) throws IOException {
        Errno.EINVAL.unless(mode >= 0 && mode < 4L * MODES.length);
        int kind = (int) mode / 4;
        if (name.equals(":tt")) {
            return add(descriptors.get(kind));
        }
        if (name.equals(":semihosting-features")) {
            return add(new GeneratedFile(FEATURES.getBytes(UTF_8)));
        }
        int both = (MODES[kind] & ~OpenFlags.ACCESS_MODE) | OpenFlags.READ_WRITE;
        int flags = (mode & 2) != 0 ? both : MODES[kind];
        try {
            return host.open(name, flags, 0666);
        } catch (SystemError e) {
            // With no `stat` here, C libraries open a file to learn whether its name is free.
            boolean probes = e.errno() == Errno.EACCES && flags == OpenFlags.READ_ONLY;
            throw probes && host.files().isHidden(name) ? Errno.ENOENT.error() : e;
        }
    }

    private int add(OpenFile file) throws IOException {
        return descriptors.put(descriptors.nextFree(FIRST_HANDLE), file, false);
    }

    /// The standard streams stay open, since the console operations need them.
    private void close(int handle) throws IOException {
        if (handle < 0 || handle >= FIRST_HANDLE) {
            descriptors.close(handle);
        }
    }

    /// RV32's plain EXIT has its reason in `a1` itself, and no room for a status.
    private Halt exit(int operation) {
        if (operation == EXIT && hart.xlen() == Integer.SIZE) {
            return Halt.exit(hart.x(A1) == APPLICATION_EXIT ? 0 : 1);
        }
        return Halt.exit(parameter(0) == APPLICATION_EXIT ? parameter(1) : 1);
    }

    /// picolibc makes up an `argv[0]` of its own, and takes every word as an argument.
    private String commandLine() {
        List<String> words = board.arguments();
        boolean named = !BareEnvironment.usesPicolibc(board.program());
        return String.join(" ", named ? words : words.subList(1, words.size()));
    }

    /// Stores a string where the first parameter points, and returns its length.
    private int giveText(String text, long room) {
        byte[] bytes = (text + '\0').getBytes(UTF_8);
        Errno.ERANGE.unless(Long.compareUnsigned(bytes.length, room) <= 0);
        memory.write(parameter(0), bytes);
        return bytes.length - 1;
    }

    private String path(int index) {
        return calls.path(parameter(index), parameter(index + 1));
    }

    private int handle() {
        return (int) parameter(0);
    }

    private boolean hasParameters(int count) {
        return memory.allows(hart.unsignedX(A1), (long) count * wordSize, Memory.READ);
    }

    private long parameter(int index) {
        return hart.address(memory.load(hart.unsignedX(A1) + (long) index * wordSize, wordSize));
    }
}

package dev.rivet.simulator.bare;

import dev.rivet.core.elf.Symbol;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Watch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/// Spike's host interface. The program writes a command to the word at `tohost`: a device in the
/// top byte, its command in the next, and 48 bits of payload. Answers appear at `fromhost`.
final class Htif {
    private static final int SYSTEM = 0;
    private static final int CONSOLE_READ = 0x100;
    private static final int CONSOLE_WRITE = 0x101;
    private static final int PAYLOAD_BITS = 48;
    private static final int CHARACTER_VALID = 0x100;

    // The system calls that the host makes for the program, by Linux's numbers.
    private static final int OPENAT = 56;
    private static final int CLOSE = 57;
    private static final int READ = 63;
    private static final int WRITE = 64;
    private static final int EXIT = 93;

    /// RV32 writes a command in halves, in either order, so the host waits for the second.
    private static final int RV32_PATIENCE = 8;

    private final Board board;
    private final Hart hart;
    private final Memory memory;
    private final HostCalls calls;
    private final long tohost;
    private final @Nullable Symbol fromhost;
    private long due = Long.MAX_VALUE;

    private Htif(Board board, HostCalls calls, long tohost) {
        this.board = board;
        this.calls = calls;
        this.tohost = tohost;
        hart = board.hart();
        memory = hart.memory();
        fromhost = word(board, "fromhost");
        memory.addWatch(new Watch(tohost, Long.BYTES, Memory.WRITE));
    }

    /// Null if the program has no `tohost`.
    static @Nullable Htif attach(Board board, HostCalls calls) {
        Symbol tohost = word(board, "tohost");
        return tohost == null ? null : new Htif(board, calls, tohost.value());
    }

    void afterAccess() {
        if (due == Long.MAX_VALUE && memory.peek(tohost, Long.BYTES) != 0) {
            due = hart.retired() + (hart.xlen() == Integer.SIZE ? RV32_PATIENCE : 0);
        }
    }

    /// Carries out a command that is due, or any command if the hart cannot go on without. Returns
    /// how many instructions may run before the next is due.
    long poll(boolean urgent) {
        if (hart.retired() >= due || (urgent && due != Long.MAX_VALUE)) {
            due = Long.MAX_VALUE;
            long command = memory.peek(tohost, Long.BYTES);
            memory.poke(tohost, Long.BYTES, 0);
            Attempt attempt = () -> perform(command);
            long answer = attempt.result();
            if (answer >= 0 && fromhost != null) {
                long header = command >>> PAYLOAD_BITS << PAYLOAD_BITS;
                memory.poke(fromhost.value(), Long.BYTES, header | answer);
            }
        }
        return due - hart.retired();
    }

    /// Returns the answer's payload, or a negative number for no answer.
    private long perform(long command) throws IOException {
        long payload = command & ((1L << PAYLOAD_BITS) - 1);
        switch ((int) (command >>> PAYLOAD_BITS)) {
            case SYSTEM -> {
                if ((payload & 1) != 0) {
                    throw Halt.exitKeepingFailure(payload >>> 1);
                }
                Attempt call = () -> systemCall(payload);
                memory.store64(payload, call.result());
                return 1;
            }
            case CONSOLE_READ -> {
                int character = calls.getCharacter();
                return character < 0 ? -1 : CHARACTER_VALID | character;
            }
            case CONSOLE_WRITE -> calls.putCharacter((int) payload & 0xff);
            default -> unsupported("command 0x" + Long.toHexString(command >>> PAYLOAD_BITS));
        }
        return -1;
    }

    /// The block holds the call's number and its arguments, in 64 bits each.
    private long systemCall(long block) throws IOException {
        long number = memory.load64(block);
        long first = memory.load64(block + 8);
        long second = hart.address(memory.load64(block + 16));
        long third = hart.address(memory.load64(block + 24));
        return switch (Math.clamp(number, 0, Integer.MAX_VALUE)) {
            case READ -> calls.read((int) first, second, third);
            case WRITE -> calls.write((int) first, second, third);
            case OPENAT -> {
                String path = calls.path(second, third - 1);
                yield board.host().open(path, memory.load32(block + 32), memory.load32(block + 40));
            }
            case CLOSE -> {
                board.host().descriptors().close((int) first);
                yield 0;
            }
            case EXIT -> throw Halt.exitKeepingFailure(first);
            default -> {
                unsupported("system call " + number);
                yield Errno.ENOSYS.asResult();
            }
        };
    }

    private void unsupported(String what) {
        board.host().notes().once("HTIF " + what + " is not supported", "");
    }

    private static @Nullable Symbol word(Board board, String name) {
        Symbol symbol = board.program().symbols().find(name);
        Memory memory = board.hart().memory();
        return symbol != null && memory.allows(symbol.value(), Long.BYTES, 0) ? symbol : null;
    }
}

package dev.rivet.ir.interpreter;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What lies below the C library: its system calls, with standard streams and no files. The heap is
/// here too, so that each block is an object of its own whose misuse can be seen.
final class Host {
    private static final int IOCTL = 29;
    private static final int READ = 63;
    private static final int WRITE = 64;
    private static final int EXIT_GROUP = 94;
    private static final int KILL = 129;
    private static final int GETPID = 172;
    private static final int ENOTTY = 25;
    private static final int NUMBER_OPERAND = 5;
    private static final int HEAP_ALIGNMENT = 16;
    private static final int MAX_OUTPUT = 64 << 20;

    final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private final Memory memory;
    private final DataLayout layout;
    private final byte[] input;
    private int inputRead;

    Host(Memory memory, DataLayout layout, byte[] input) {
        this.memory = memory;
        this.layout = layout;
        this.input = input;
    }

    /// The result of the library's function called `name`; null if that is left to its IR.
    @Nullable Value call(String name, List<Value> arguments) {
        int count = arguments.size();
        return switch (name + "/" + count) {
            case "__syscall/6" -> Value.of(systemCall(arguments), layout.pointerBits());
            case "malloc/1" -> allocate(size(arguments, 0), HEAP_ALIGNMENT);
            case "aligned_alloc/2", "memalign/2" ->
                    allocate(
                            size(arguments, 1),
                            Long.highestOneBit(size(arguments, 0) | HEAP_ALIGNMENT));
            case "calloc/2" -> {
                long each = size(arguments, 1);
                long size =
                        Math.unsignedMultiplyHigh(size(arguments, 0), each) == 0
                                ? size(arguments, 0) * each
                                : -1;
                yield Value.pointer(memory.allocate(Allocation.Kind.HEAP, size, HEAP_ALIGNMENT), 0);
            }
            case "realloc/2" -> {
                Value block = allocate(size(arguments, 1), HEAP_ALIGNMENT);
                free(arguments.getFirst(), block, size(arguments, 1));
                yield block;
            }
            case "free/1" -> {
                free(arguments.getFirst(), Value.ZERO, 0);
                yield Value.ZERO;
            }
            default -> null;
        };
    }

    private static long size(List<Value> arguments, int index) {
        return arguments.get(index).number("a size");
    }

    private Value allocate(long size, long alignment) {
        Allocation block = memory.allocate(Allocation.Kind.HEAP, size, alignment);
        block.forget();
        return Value.pointer(block, 0);
    }

    /// Frees a block, once up to `kept` of its bytes are copied to `heir`.
    private void free(Value pointer, Value heir, long kept) {
        if (pointer.number("a pointer that is freed") == 0) {
            return;
        }
        Allocation block = memory.objectOf(pointer, "a free");
        if (block.kind != Allocation.Kind.HEAP || block.start != pointer.bits().longValue()) {
            throw Stop.undefined("a free of what malloc did not give");
        }
        memory.copy(heir, pointer, Math.min(kept, block.size), false);
        memory.free(block);
    }

    private long systemCall(List<Value> arguments) {
        int number = (int) arguments.get(NUMBER_OPERAND).number("a system call");
        long first =
                arguments
                        .getFirst()
                        .number(
                                number == EXIT_GROUP
                                        ? "the exit status"
                                        : "an argument of a system call");
        if (number == WRITE && (first == 1 || first == 2)) {
            return write(arguments.get(1), size(arguments, 2), first == 1);
        } else if (number == READ && first == 0) {
            return read(arguments.get(1), size(arguments, 2));
        }
        return switch (number) {
            case EXIT_GROUP -> throw Stop.exit(first);
            case KILL -> throw Stop.signal((int) arguments.get(1).number("a signal"));
            case IOCTL -> -ENOTTY;
            case GETPID -> 1;
            default ->
                    throw Stop.unknown(
                            "a program that uses files, clocks or signal handlers (system call "
                                    + number
                                    + ")");
        };
    }

    private long write(Value buffer, long size, boolean kept) {
        for (long i = 0; i < size; i++) {
            int next =
                    (int)
                            memory.load(memory.offset(buffer, i), Type.I8, 1)
                                    .number("a byte of output");
            if (kept) {
                output.write(next);
            }
        }
        if (output.size() > MAX_OUTPUT) {
            throw Stop.unknown("a program that prints this much");
        }
        return size;
    }

    private long read(Value buffer, long size) {
        int count = 0;
        for (; count < size && inputRead < input.length; count++) {
            memory.store(
                    memory.offset(buffer, count),
                    Type.I8,
                    1,
                    Value.of(input[inputRead++], Byte.SIZE));
        }
        return count;
    }
}

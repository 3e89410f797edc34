package dev.rivet.simulator.memory;

import static dev.rivet.simulator.memory.Memory.PAGE_SIZE;
import static dev.rivet.simulator.memory.Memory.READ;
import static dev.rivet.simulator.memory.Memory.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Bytes;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// Holds the page table, its cache and the move into a window to a plain array of bytes.
class MemoryTest {
    private static final int PAGES = 8;
    private static final int STEPS = 400;
    private static final int UNMAPPED = -1;

    private record FlatWindow(MemorySegment bytes) implements Window {
        @Override
        public long base() {
            return bytes.address();
        }

        @Override
        public long size() {
            return bytes.byteSize();
        }

        @Override
        public void protect(long address, long length, int permissions) {}

        @Override
        public void discard(long address, long length) {
            bytes.asSlice(address, length).fill((byte) 0);
        }
    }

    @Property(tries = 100, seed = "1")
    void everyAccessGivesWhatAnArrayWould(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        byte[] bytes = new byte[PAGES * PAGE_SIZE];
        int[] permissions = new int[PAGES];
        Arrays.fill(permissions, UNMAPPED);
        try (var memory = new Memory(bytes.length)) {
            for (int step = 0; step < STEPS; step++) {
                if (step == STEPS / 2) {
                    memory.moveTo(new FlatWindow(memory.arena().allocate(bytes.length / 2)));
                } else if (random.nextInt(8) == 0) {
                    remap(memory, bytes, permissions, random);
                } else {
                    access(memory, bytes, permissions, random);
                }
            }
        }
    }

    private static void remap(
            Memory memory, byte[] bytes, int[] permissions, SplittableRandom random) {
        int first = random.nextInt(PAGES);
        int end = random.nextInt(first, PAGES) + 1;
        int address = first * PAGE_SIZE;
        int length = (end - first) * PAGE_SIZE;
        int given = new int[] {UNMAPPED, 0, READ, READ | WRITE, READ | WRITE}[random.nextInt(5)];
        if (given != UNMAPPED && random.nextBoolean()) {
            assertThat(memory.protect(address, length, given)).isTrue();
        } else {
            assertThat(
                            given == UNMAPPED
                                    ? memory.unmap(address, length)
                                    : memory.map(address, length, given))
                    .isTrue();
            Arrays.fill(bytes, address, address + length, (byte) 0);
        }
        Arrays.fill(permissions, first, end, given);
    }

    /// Accesses lie around page boundaries, so that they meet each other and straddle.
    private static void access(
            Memory memory, byte[] bytes, int[] permissions, SplittableRandom random) {
        int size = 1 << random.nextInt(4);
        int address = random.nextInt(1, PAGES) * PAGE_SIZE + random.nextInt(-8, 4);
        int needed = random.nextBoolean() ? READ : WRITE;
        long denied = -1;
        for (int at = address + size - 1; at >= address; at--) {
            int page = permissions[at / PAGE_SIZE];
            denied = page == UNMAPPED || (page & needed) == 0 ? at : denied;
        }
        long faulted = -1;
        try {
            if (needed == READ) {
                long mask = -1L >>> (Long.SIZE - Byte.SIZE * size);
                assertThat(memory.load(address, size) & mask)
                        .isEqualTo(Bytes.get(bytes, address, size));
            } else {
                long value = random.nextLong();
                memory.store(address, size, value);
                Bytes.put(bytes, address, size, value);
            }
        } catch (Trap trap) {
            faulted = trap.address();
        }
        assertThat(faulted).isEqualTo(denied);
    }
}

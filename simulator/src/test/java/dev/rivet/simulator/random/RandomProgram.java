package dev.rivet.simulator.random;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.softfloat.BoundaryValues;
import dev.rivet.core.softfloat.FloatFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.SplittableRandom;

/// A program that starts at [#CODE], loads every register from its data, computes, stores every
/// register in its data, and runs off the end of its code.
///
/// @param rows the rows of the instruction table that it contains
public record RandomProgram(byte[] code, byte[] data, Set<Insn> rows) {
    public static final long CODE = 0x2000_0000;
    public static final long DATA = 0x2100_0000;

    // Offsets in the data. Programs only read what comes before `SCRATCH`.
    static final int TABLE_SIZE = 1024;
    static final int INTEGERS = 0;
    static final int HALVES = TABLE_SIZE;
    static final int SINGLES = 2 * TABLE_SIZE;
    static final int DOUBLES = 3 * TABLE_SIZE;
    static final int POINTERS = 4 * TABLE_SIZE;
    static final int WILD_POINTERS = 5 * TABLE_SIZE;
    static final int RESULTS = 6 * TABLE_SIZE;
    static final int STACK_TOP = 16 << 10;
    static final int SCRATCH = STACK_TOP;
    public static final int DATA_SIZE = 48 << 10;

    /// @param wild whether it may also trap, read counters and use vectors. Whoever runs such a
    ///   program goes on after each trapping instruction.
    public static RandomProgram generate(long seed, Isa isa, boolean wild, int statements) {
        var random = new SplittableRandom(seed);
        var code = new Code(isa);
        new Generator(random, code, wild).program(statements);
        return new RandomProgram(code.bytes(), data(random, isa), code.rows);
    }

    private static byte[] data(SplittableRandom random, Isa isa) {
        ByteBuffer data = ByteBuffer.allocate(DATA_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        while (data.position() < DATA_SIZE) {
            int table = data.position() < RESULTS ? data.position() : random.nextInt(POINTERS);
            switch (table - table % TABLE_SIZE) {
                case INTEGERS -> data.putLong(integer(random));
                case HALVES -> fill(data, FloatFormat.BINARY16, random);
                case SINGLES -> fill(data, FloatFormat.BINARY32, random);
                case DOUBLES -> fill(data, FloatFormat.BINARY64, random);
                case POINTERS -> data.putLong(pointer(random));
                default -> data.putLong(wildPointer(random, isa));
            }
        }
        return data.array();
    }

    static long integer(SplittableRandom random) {
        return switch (random.nextInt(6)) {
            case 0 -> random.nextInt(-2, 3);
            case 1 -> (int) BoundaryValues.integer(random);
            case 2 ->
                    (random.nextBoolean() ? Long.MIN_VALUE : Integer.MIN_VALUE) - random.nextInt(2);
            default -> BoundaryValues.integer(random);
        };
    }

    /// Aligned for any access, and so far inside the scratch area that no offset leaves it.
    static long pointer(SplittableRandom random) {
        return DATA + SCRATCH + (12 << 10) + 64L * random.nextInt(128);
    }

    /// Around the edges of the data and of the address space, or an alias of a good address.
    private static long wildPointer(SplittableRandom random, Isa isa) {
        long near = random.nextInt(-40, 40);
        return switch (random.nextInt(8)) {
            case 0, 1 -> DATA + DATA_SIZE + near;
            case 2 -> CODE + near;
            case 3 -> near;
            case 4 -> pointer(random) + (1L << random.nextInt(30, isa.xlen()));
            case 5 -> ((long) random.nextInt(-9, 10) << 36) + near + (random.nextInt(2) << 27);
            default -> pointer(random) + near;
        };
    }

    /// Most values are ordinary, so that results do not all become NaNs.
    private static void fill(ByteBuffer data, FloatFormat format, SplittableRandom random) {
        long word = 0;
        for (int bits = 0; bits < Long.SIZE; bits += format.width()) {
            long one = (long) format.bias() << format.fractionBits();
            long value =
                    random.nextInt(3) == 0
                            ? one + random.nextLong(8 * format.smallestNormal())
                            : BoundaryValues.next(format, random);
            word |= value << bits;
        }
        data.putLong(word);
    }
}

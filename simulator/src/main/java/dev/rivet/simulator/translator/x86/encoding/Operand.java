package dev.rivet.simulator.translator.x86.encoding;

/// A register or memory operand, packed into a `long`. A register's number is its own operand; the
/// instruction decides whether it means a general or a vector register.
public final class Operand {
    public static final int RAX = 0;
    public static final int RCX = 1;
    public static final int RDX = 2;
    public static final int RBX = 3;
    public static final int RSP = 4;
    public static final int RBP = 5;
    public static final int RSI = 6;
    public static final int RDI = 7;
    public static final int R8 = 8;
    public static final int R9 = 9;
    public static final int R10 = 10;
    public static final int R11 = 11;
    public static final int R12 = 12;
    public static final int R13 = 13;
    public static final int R14 = 14;
    public static final int R15 = 15;

    public static final int REGISTER_COUNT = 16;

    // Bits 3:0 hold the base, 11:8 the index, 13:12 the scale and 63:32 the displacement.
    private static final int MEMORY = 1 << 4;
    private static final int INDEXED = 1 << 5;
    private static final int BASELESS = 1 << 6;
    private static final int INDEX_SHIFT = 8;
    private static final int SCALE_SHIFT = 12;

    private Operand() {}

    /// `[base + displacement]`
    public static long at(int base, int displacement) {
        return (long) displacement << Integer.SIZE | MEMORY | base;
    }

    /// `[base + (index << scale) + displacement]`
    public static long at(int base, int index, int scale, int displacement) {
        return at(base, displacement) | INDEXED | index << INDEX_SHIFT | scale << SCALE_SHIFT;
    }

    /// `[index << scale]`
    public static long scaled(int index, int scale) {
        return at(RBP, index, scale, 0) | BASELESS;
    }

    /// The memory that is `bytes` further on.
    public static long plus(long memory, int bytes) {
        return memory + ((long) bytes << Integer.SIZE);
    }

    /// Adds an index to a memory operand that has none.
    public static long indexed(long memory, int index, int scale) {
        return at(base(memory), index, scale, displacement(memory));
    }

    public static boolean isRegister(long operand) {
        return (operand & MEMORY) == 0;
    }

    static int base(long operand) {
        return (int) operand & 15;
    }

    static boolean hasBase(long operand) {
        return (operand & BASELESS) == 0;
    }

    static boolean hasIndex(long operand) {
        return (operand & INDEXED) != 0;
    }

    /// Zero if there is none.
    static int index(long operand) {
        return (int) operand >> INDEX_SHIFT & 15;
    }

    static int scale(long operand) {
        return (int) operand >> SCALE_SHIFT & 3;
    }

    static int displacement(long operand) {
        return (int) (operand >> Integer.SIZE);
    }
}

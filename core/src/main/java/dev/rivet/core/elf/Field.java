package dev.rivet.core.elf;

/// The bits that a relocation patches (psABI, Field Symbols), and the values that fit there.
public enum Field {
    NONE(0, 0),
    WORD6(1, 0),
    WORD8(1, 0),
    WORD16(2, 0),
    WORD32(4, 0),
    /// A 32-bit word that holds a signed distance.
    SIGNED32(4, 32),
    WORD64(8, 0),
    /// Keeps the length that the assembler gave it; its size is the least possible.
    ULEB128(1, 0),
    /// The low 12 bits of the value, whose rest a [#U_TYPE] field supplies.
    I_TYPE(4, 0),
    S_TYPE(4, 0),
    /// The upper 20 bits, rounded so that a signed low part completes the value.
    U_TYPE(4, 32),
    /// `auipc` and then `jalr`.
    U_I_TYPE(8, 32),
    B_TYPE(4, 13),
    J_TYPE(4, 21),
    CB_TYPE(2, 9),
    CJ_TYPE(2, 12),
    /// The upper part of the value, as `c.lui` holds it.
    CI_TYPE(2, 18);

    private static final int LOW_PART_BIAS = 0x800;

    private final int size;

    /// The width of the signed values that fit, or 0 if the field takes any value's low bits.
    private final int width;

    Field(int size, int width) {
        this.size = size;
        this.width = width;
    }

    /// The bytes that the field spans.
    public int size() {
        return size;
    }

    /// The 20 bits that `lui` or `auipc` supplies for `value`, with their sign.
    public static long highPart(long value) {
        return (value + LOW_PART_BIAS) >> 12;
    }

    /// The least value that fits.
    public long min() {
        return width == 0 ? Long.MIN_VALUE : -(1L << (width - 1)) - bias();
    }

    /// The greatest value that fits.
    public long max() {
        return width == 0 ? Long.MAX_VALUE : (1L << (width - 1)) - 1 - bias();
    }

    private int bias() {
        return this == U_TYPE || this == U_I_TYPE || this == CI_TYPE ? LOW_PART_BIAS : 0;
    }

    /// Whether the field is a jump's offset, and so cannot hold an odd value.
    public boolean isEven() {
        return this == B_TYPE || this == J_TYPE || this == CB_TYPE || this == CJ_TYPE;
    }

    /// Whether `value` is in range, and even where it must be. On RV32, arithmetic wraps.
    public boolean fits(long value, int xlen) {
        if (width == 0) {
            return true;
        }
        long biased = value + bias();
        long excess = (xlen == 32 ? (int) biased : biased) >> (width - 1);
        return (excess == 0 || excess == -1) && ((value & 1) == 0 || !isEven());
    }

    /// Stores `value` in the field at `at`, and keeps the other bits. No range is checked.
    public void write(byte[] bytes, int at, long value) {
        int v = (int) value;
        switch (this) {
            case NONE -> {}
            case WORD6 -> bytes[at] = (byte) ((bytes[at] & 0xc0) | (v & 0x3f));
            case WORD8 -> bytes[at] = (byte) v;
            case WORD16 -> Bytes.put16(bytes, at, v);
            case WORD32, SIGNED32 -> Bytes.put32(bytes, at, v);
            case WORD64 -> Bytes.put64(bytes, at, value);
            case ULEB128 -> writeUleb128(bytes, at, value);
            case I_TYPE -> merge32(bytes, at, 0xfff00000, v << 20);
            case S_TYPE -> merge32(bytes, at, 0xfe000f80, v >> 5 << 25 | bits(v, 4, 0, 7));
            case U_TYPE -> merge32(bytes, at, 0xfffff000, v + LOW_PART_BIAS);
            case U_I_TYPE -> {
                U_TYPE.write(bytes, at, value);
                I_TYPE.write(bytes, at + 4, value);
            }
            case B_TYPE -> merge32(bytes, at, 0xfe000f80, branchBits(v));
            case J_TYPE -> merge32(bytes, at, 0xfffff000, jumpBits(v));
            case CB_TYPE -> merge16(bytes, at, 0x1c7c, shortBranchBits(v));
            case CJ_TYPE -> merge16(bytes, at, 0x1ffc, shortJumpBits(v));
            case CI_TYPE -> {
                int high = (int) highPart(value);
                merge16(bytes, at, 0x107c, bits(high, 5, 5, 12) | bits(high, 4, 0, 2));
            }
        }
    }

    private static int branchBits(int v) {
        return bits(v, 12, 12, 31) | bits(v, 10, 5, 25) | bits(v, 4, 1, 8) | bits(v, 11, 11, 7);
    }

    private static int jumpBits(int v) {
        return bits(v, 20, 20, 31) | bits(v, 10, 1, 21) | bits(v, 11, 11, 20) | bits(v, 19, 12, 12);
    }

    private static int shortBranchBits(int v) {
        return bits(v, 8, 8, 12)
                | bits(v, 4, 3, 10)
                | bits(v, 7, 6, 5)
                | bits(v, 2, 1, 3)
                | bits(v, 5, 5, 2);
    }

    private static int shortJumpBits(int v) {
        return bits(v, 11, 11, 12)
                | bits(v, 4, 4, 11)
                | bits(v, 9, 8, 9)
                | bits(v, 10, 10, 8)
                | bits(v, 6, 6, 7)
                | bits(v, 7, 7, 6)
                | bits(v, 3, 1, 3)
                | bits(v, 5, 5, 2);
    }

    /// Bits `high` down to `low` of `value`, moved so that bit `low` lands on bit `to`.
    private static int bits(int value, int high, int low, int to) {
        return (value >> low & ((2 << (high - low)) - 1)) << to;
    }

    private static void merge32(byte[] bytes, int at, int mask, int bits) {
        Bytes.put32(bytes, at, (Bytes.i32(bytes, at) & ~mask) | (bits & mask));
    }

    private static void merge16(byte[] bytes, int at, int mask, int bits) {
        Bytes.put16(bytes, at, (Bytes.u16(bytes, at) & ~mask) | (bits & mask));
    }

    private static void writeUleb128(byte[] bytes, int start, long value) {
        int at = start;
        long rest = value;
        for (; bytes[at] < 0; at++, rest >>>= 7) {
            bytes[at] = (byte) (rest | 0x80);
        }
        bytes[at] = (byte) (rest & 0x7f);
    }
}

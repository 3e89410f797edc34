package dev.rivet.simulator.translator.x86.encoding;

import static dev.rivet.simulator.translator.x86.encoding.Avx.I;
import static dev.rivet.simulator.translator.x86.encoding.Avx.I38;
import static dev.rivet.simulator.translator.x86.encoding.Avx.I3A;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.DIGIT_SHIFT;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.PF3;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.YMM;

/// AVX2 operations that have one opcode for each element size: 1, 2, 4 and 8 bytes, where the
/// processor has it.
@SuppressWarnings("ImmutableEnumChecker") // The arrays never change.
public enum Packed {
    // spotless:off
    ADD                 (I | 0xfc,   I | 0xfd,   I | 0xfe,   I | 0xd4),
    SUBTRACT            (I | 0xf8,   I | 0xf9,   I | 0xfa,   I | 0xfb),
    MULTIPLY            (0,          I | 0xd5,   I38 | 0x40, 0),
    EQUAL               (I | 0x74,   I | 0x75,   I | 0x76,   I38 | 0x29),
    GREATER             (I | 0x64,   I | 0x65,   I | 0x66,   I38 | 0x37),
    MINIMUM             (I38 | 0x38, I | 0xea,   I38 | 0x39, 0),
    MINIMUM_UNSIGNED    (I | 0xda,   I38 | 0x3a, I38 | 0x3b, 0),
    MAXIMUM             (I38 | 0x3c, I | 0xee,   I38 | 0x3d, 0),
    MAXIMUM_UNSIGNED    (I | 0xde,   I38 | 0x3e, I38 | 0x3f, 0),
    BROADCAST           (I38 | 0x78, I38 | 0x79, I38 | 0x58, I38 | 0x59),
    INSERT              (I3A | 0x20, I | 0xc4,   I3A | 0x22, I3A | WIDE | 0x22),
    SIGN_BITS           (I | 0xd7,   0,          MAP_0F | 0x50, I | 0x50),

    // By the count in the lowest 64 bits of the last operand.
    SHIFT_LEFT          (0,          I | 0xf1,   I | 0xf2,   I | 0xf3),
    SHIFT_RIGHT         (0,          I | 0xd1,   I | 0xd2,   I | 0xd3),
    SHIFT_RIGHT_SIGNED  (0,          I | 0xe1,   I | 0xe2,   0),

    // By a count for each element.
    EACH_LEFT           (0,          0,          I38 | 0x47, I38 | WIDE | 0x47),
    EACH_RIGHT          (0,          0,          I38 | 0x45, I38 | WIDE | 0x45),
    EACH_RIGHT_SIGNED   (0,          0,          I38 | 0x46, 0);
    // spotless:on

    /// The low 32 bits of each 64-bit element, multiplied to 64 bits.
    public static final int MULTIPLY_WORDS = I38 | 0x28;

    public static final int MULTIPLY_UNSIGNED_WORDS = I | 0xf4;

    public static final int SHUFFLE_BYTES = I38;
    public static final int BLEND_BYTES = I3A | 0x4c;
    public static final int INSERT_HALF = I3A | YMM | 0x38;
    public static final int EXTRACT_HALF = I3A | YMM | 0x39;
    public static final int SHIFT_BYTES_RIGHT = I | 0x73 | 3 << DIGIT_SHIFT;

    public static final int WORDS_TO_SINGLES = MAP_0F | 0x5b;
    public static final int WORDS_TO_DOUBLES = PF3 | MAP_0F | 0xe6;
    public static final int SINGLES_TO_WORDS = I | 0x5b;
    public static final int TRUNCATE_SINGLES_TO_WORDS = PF3 | MAP_0F | 0x5b;

    public static final int HALVES_TO_SINGLES = I38 | 0x13;

    /// Its target is the register or memory operand.
    public static final int SINGLES_TO_HALVES = I3A | 0x1d;

    private final int[] opcodes;

    Packed(int... opcodes) {
        this.opcodes = opcodes;
    }

    public boolean exists(int size) {
        return opcodes[Integer.numberOfTrailingZeros(size)] != 0;
    }

    public int of(int size) {
        if (!exists(size)) {
            throw new IllegalArgumentException(this + " has no form for " + size + " bytes");
        }
        return opcodes[Integer.numberOfTrailingZeros(size)];
    }

    /// The instruction that extends elements from one size to a larger one.
    public static int extend(int from, int to, boolean signed) {
        // They are in the order 1 to 2, 4, 8; 2 to 4, 8; 4 to 8.
        int row = from == 1 ? -1 : from == 2 ? 1 : 2;
        return I38 | (signed ? 0x20 : 0x30) + row + Integer.numberOfTrailingZeros(to);
    }
}

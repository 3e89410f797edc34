package dev.rivet.simulator.translator.x86.encoding;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F38;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F3A;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.P66;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.PF2;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.PF3;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;

/// Opcodes of AVX, AVX2 and FMA instructions, in the form that [Opcode] describes. Sizes are those
/// of an element, in bytes.
public final class Avx {
    static final int I = P66 | MAP_0F;
    static final int I38 = P66 | MAP_0F38;
    static final int I3A = P66 | MAP_0F3A;

    // Moves. MOVD goes from a general register or memory, and with WIDE moves 64 bits.
    public static final int MOVAPS = MAP_0F | 0x28;
    public static final int MOVD = I | 0x6e;
    public static final int MOVD_OUT = I | 0x7e;
    public static final int LOAD64 = PF3 | MAP_0F | 0x7e;
    public static final int STORE64 = I | 0xd6;
    public static final int LOAD = PF3 | MAP_0F | 0x6f;
    public static final int STORE = PF3 | MAP_0F | 0x7f;
    public static final int PEXTRB = I3A | 0x14;
    public static final int PEXTRW = I3A | 0x15;
    public static final int PEXTRD = I3A | 0x16;
    public static final int INSERTPS = I3A | 0x21;
    public static final int PINSRW = I | 0xc4;
    public static final int PINSRD = I3A | 0x22;

    // Bitwise.
    public static final int AND = I | 0xdb;
    public static final int ANDN = I | 0xdf;
    public static final int OR = I | 0xeb;
    public static final int XOR = I | 0xef;
    public static final int PTEST = I38 | 0x17;
    public static final int TEST_SIGNS = I38 | 0x0e;
    public static final int PCMPEQD = I | 0x76;

    // Floating point, still to be given a format by `scalar` or `packed`.
    public static final int FSQRT = MAP_0F | 0x51;
    public static final int FADD = MAP_0F | 0x58;
    public static final int FMUL = MAP_0F | 0x59;
    public static final int FCONVERT = MAP_0F | 0x5a;
    public static final int FSUB = MAP_0F | 0x5c;
    public static final int FMIN = MAP_0F | 0x5d;
    public static final int FDIV = MAP_0F | 0x5e;
    public static final int FMAX = MAP_0F | 0x5f;
    public static final int FCMP = MAP_0F | 0xc2;
    public static final int FROM_INTEGER = MAP_0F | 0x2a;
    public static final int TRUNCATE_TO_INTEGER = MAP_0F | 0x2c;
    public static final int TO_INTEGER = MAP_0F | 0x2d;

    // This is scalar, but takes its format from `packed`.
    public static final int UCOMI = MAP_0F | 0x2e;

    // Predicates of FCMP. The signalling ones raise "invalid" for any NaN.
    public static final int EQUAL_QUIET = 0x00;
    public static final int LESS_SIGNALLING = 0x01;
    public static final int LESS_OR_EQUAL_SIGNALLING = 0x02;
    public static final int UNORDERED_QUIET = 0x03;
    public static final int NOT_EQUAL_QUIET = 0x04;
    public static final int GREATER_OR_EQUAL_SIGNALLING = 0x0d;
    public static final int GREATER_SIGNALLING = 0x0e;
    public static final int LESS_QUIET = 0x11;
    public static final int LESS_OR_EQUAL_QUIET = 0x12;
    public static final int NOT_LESS_QUIET = 0x15;

    // Fused multiply-adds that add to their first operand, for `fused` to give a format.
    public static final int FMADD = I38 | 0xb8;
    public static final int FMSUB = I38 | 0xba;
    public static final int FNMADD = I38 | 0xbc;
    public static final int FNMSUB = I38 | 0xbe;

    // Bits of the immediate of `round`; the lowest two are a rounding control.
    public static final int ROUND_AS_MXCSR = 4;
    public static final int ROUND_QUIETLY = 8;

    private Avx() {}

    public static int scalar(int operation, int size) {
        return operation | (size == Float.BYTES ? PF3 : PF2);
    }

    public static int packed(int operation, int size) {
        return operation | (size == Float.BYTES ? 0 : P66);
    }

    public static int fused(int operation, int size, boolean isScalar) {
        return operation | (isScalar ? 1 : 0) | (size == Float.BYTES ? 0 : WIDE);
    }

    /// The scalar instruction that rounds to an integral value.
    public static int round(int size) {
        return I3A | (size == Float.BYTES ? 0x0a : 0x0b);
    }
}

package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zknd, Zkne and Zksed: the rounds and key schedules of AES (FIPS 197) and of SM4.
final class BlockCiphers {
    private static final int BYTES = 256;
    private static final int AES_POLYNOMIAL = 0x11b;
    private static final int SM4_POLYNOMIAL = 0x1f5;

    /// What a column's first byte is multiplied by, for each byte of the mixed column.
    private static final int MIX = 0x03_01_01_02;

    private static final int UNMIX = 0x0b_0d_09_0e;

    /// The step of AES-256's key schedule that neither rotates nor adds a round constant.
    private static final int PLAIN_STEP = 10;

    private static final int[] FORWARD = new int[BYTES];
    private static final int[] INVERSE = new int[BYTES];
    private static final int[] SM4 = new int[BYTES];

    // Each S-box is an inverse in GF(2^8), between affine maps.
    static {
        for (int x = 0; x < BYTES; x++) {
            FORWARD[x] = rotations(invert(x, AES_POLYNOMIAL), 0x1f) ^ 0x63;
            INVERSE[FORWARD[x]] = x;
            SM4[x] = rotations(invert(rotations(x, 0xcb) ^ 0xd3, SM4_POLYNOMIAL), 0xcb) ^ 0xd3;
        }
    }

    private BlockCiphers() {}

    static void execute(Hart hart, Op op) {
        long a = hart.x(op.rs1);
        long b = hart.x(op.rs2);
        int shift = (int) op.imm * Byte.SIZE;
        int chosen = (int) (b >>> shift) & 0xff;
        long result =
                switch (op.insn) {
                    case AES32ESI -> add(a, FORWARD[chosen], shift);
                    case AES32DSI -> add(a, INVERSE[chosen], shift);
                    case AES32ESMI -> add(a, mixColumn(FORWARD[chosen], MIX), shift);
                    case AES32DSMI -> add(a, mixColumn(INVERSE[chosen], UNMIX), shift);
                    case AES64ES -> substitute(shiftRows(a, b, 1), FORWARD);
                    case AES64DS -> substitute(shiftRows(a, b, -1), INVERSE);
                    case AES64ESM -> mixColumns(substitute(shiftRows(a, b, 1), FORWARD), MIX);
                    case AES64DSM -> mixColumns(substitute(shiftRows(a, b, -1), INVERSE), UNMIX);
                    case AES64IM -> mixColumns(a, UNMIX);
                    case AES64KS1I -> keyStep(high(a), (int) op.imm);
                    case AES64KS2 -> words(high(a) ^ (int) b, high(a) ^ (int) b ^ high(b));
                    case SM4ED -> add(a, sm4Round(SM4[chosen]), shift);
                    case SM4KS -> add(a, sm4Key(SM4[chosen]), shift);
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }

    private static int add(long sum, int word, int rotation) {
        return (int) sum ^ Integer.rotateLeft(word, rotation);
    }

    private static int high(long x) {
        return (int) (x >>> Integer.SIZE);
    }

    private static long words(int low, int high) {
        return Integer.toUnsignedLong(low) | (long) high << Integer.SIZE;
    }

    /// The first two columns of the state `high:low`, once row r has moved by r columns.
    private static long shiftRows(long low, long high, int direction) {
        long result = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            int from =
                    Math.floorMod(
                            i + direction * Integer.BYTES * (i % Integer.BYTES), 2 * Long.BYTES);
            result |=
                    ((from < Long.BYTES ? low : high) >>> (from % Long.BYTES * Byte.SIZE) & 0xff)
                            << (i * Byte.SIZE);
        }
        return result;
    }

    private static long substitute(long bytes, int[] box) {
        long result = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            result |= (long) box[(int) (bytes >>> shift) & 0xff] << shift;
        }
        return result;
    }

    private static long mixColumns(long columns, int factors) {
        return words(mixColumn((int) columns, factors), mixColumn(high(columns), factors));
    }

    private static int mixColumn(int column, int factors) {
        int result = 0;
        for (int i = 0; i < Integer.SIZE; i += Byte.SIZE) {
            for (int k = 0; k < Integer.SIZE; k += Byte.SIZE) {
                result =
                        add(
                                result,
                                multiply(column >>> i & 0xff, factors >>> k & 0xff, AES_POLYNOMIAL),
                                i + k);
            }
        }
        return result;
    }

    private static long keyStep(int word, int round) {
        boolean plain = round == PLAIN_STEP;
        int constant = plain ? 0 : 1;
        for (int i = 0; i < round; i++) {
            constant = multiply(constant, 2, AES_POLYNOMIAL);
        }
        int result =
                (int) substitute(plain ? word : Integer.rotateRight(word, Byte.SIZE), FORWARD)
                        ^ constant;
        return words(result, result);
    }

    /// SM4's linear maps, on words whose bytes are in memory order.
    private static int sm4Round(int x) {
        return x ^ (x << 8) ^ (x << 2) ^ (x << 18) ^ ((x & 0x3f) << 26) ^ ((x & 0xc0) << 10);
    }

    private static int sm4Key(int x) {
        return x ^ ((x & 0x07) << 29) ^ ((x & 0xfe) << 7) ^ ((x & 0x01) << 23) ^ ((x & 0xf8) << 13);
    }

    private static int multiply(int a, int b, int polynomial) {
        int product = 0;
        for (int power = a, rest = b; rest != 0; rest >>= 1) {
            product ^= (rest & 1) != 0 ? power : 0;
            power = power << 1 < BYTES ? power << 1 : (power << 1) ^ polynomial;
        }
        return product;
    }

    /// The 254th power, which for 0 is 0.
    private static int invert(int x, int polynomial) {
        int inverse = 1;
        for (int i = 1, square = x; i < Byte.SIZE; i++) {
            square = multiply(square, square, polynomial);
            inverse = multiply(inverse, square, polynomial);
        }
        return inverse;
    }

    /// The sum of the byte `x` rotated left by each position in `distances`.
    private static int rotations(int x, int distances) {
        return multiply(x, distances, BYTES | 1);
    }
}

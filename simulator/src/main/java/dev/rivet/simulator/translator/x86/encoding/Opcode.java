package dev.rivet.simulator.translator.x86.encoding;

/// Opcodes of general-purpose instructions: the opcode byte, and above it the flags that select its
/// prefixes. One number describes an instruction for both the legacy and the VEX encoding.
public final class Opcode {
    static final int MAP_SHIFT = 8;
    static final int MAP_0F = 1 << MAP_SHIFT;
    static final int MAP_0F38 = 2 << MAP_SHIFT;
    static final int MAP_0F3A = 3 << MAP_SHIFT;

    static final int PREFIX_SHIFT = 10;
    static final int P66 = 1 << PREFIX_SHIFT;
    static final int PF3 = 2 << PREFIX_SHIFT;
    static final int PF2 = 3 << PREFIX_SHIFT;

    /// 64-bit operands: REX.W or VEX.W.
    public static final int WIDE = 1 << 12;

    /// 32-byte vectors: VEX.L.
    public static final int YMM = 1 << 13;

    /// The low bytes of rsi and rdi can only be named after a REX prefix.
    static final int BYTE = 1 << 14;

    /// Some opcodes go on in the register field of the ModR/M byte; the manual writes "/digit".
    static final int DIGIT_SHIFT = 16;

    // Register from register or memory. Bits 5:3 also select the forms with an immediate.
    public static final int ADD = 0x03;
    public static final int OR = 0x0b;
    public static final int SBB = 0x1b;
    public static final int AND = 0x23;
    public static final int SUB = 0x2b;
    public static final int XOR = 0x33;
    public static final int CMP = 0x3b;

    public static final int MOV = 0x8b;
    public static final int LEA = 0x8d;
    public static final int TEST = 0x85;
    public static final int IMUL = MAP_0F | 0xaf;
    public static final int MOVZX8 = MAP_0F | BYTE | 0xb6;
    public static final int MOVZX16 = MAP_0F | 0xb7;
    public static final int MOVSX8 = MAP_0F | BYTE | 0xbe;
    public static final int MOVSX16 = MAP_0F | 0xbf;
    public static final int MOVSX32 = WIDE | 0x63;
    public static final int POPCNT = PF3 | MAP_0F | 0xb8;
    public static final int TZCNT = PF3 | MAP_0F | 0xbc;
    public static final int LZCNT = PF3 | MAP_0F | 0xbd;

    // Register to register or memory.
    public static final int OR_BYTE_TO = BYTE | 0x08;
    public static final int STORE8 = BYTE | 0x88;
    public static final int STORE16 = P66 | 0x89;
    public static final int STORE = 0x89;
    public static final int BT = MAP_0F | 0xa3;
    public static final int BTS = MAP_0F | 0xab;
    public static final int BTR = MAP_0F | 0xb3;
    public static final int BTC = MAP_0F | 0xbb;

    // One operand.
    public static final int NOT = 0xf7 | 2 << DIGIT_SHIFT;
    public static final int NEG = 0xf7 | 3 << DIGIT_SHIFT;
    public static final int MUL_LONG = 0xf7 | 4 << DIGIT_SHIFT;
    public static final int IMUL_LONG = 0xf7 | 5 << DIGIT_SHIFT;
    public static final int DIV = 0xf7 | 6 << DIGIT_SHIFT;
    public static final int IDIV = 0xf7 | 7 << DIGIT_SHIFT;
    public static final int CALL_INDIRECT = 0xff | 2 << DIGIT_SHIFT;
    public static final int JUMP_INDIRECT = 0xff | 4 << DIGIT_SHIFT;
    public static final int POP = 0x8f;
    public static final int PUSH = 0xff | 6 << DIGIT_SHIFT;
    public static final int LDMXCSR = MAP_0F | 0xae | 2 << DIGIT_SHIFT;
    public static final int STMXCSR = MAP_0F | 0xae | 3 << DIGIT_SHIFT;

    // One operand and an 8-bit immediate.
    public static final int ROL = 0xc1;
    public static final int ROR = 0xc1 | 1 << DIGIT_SHIFT;
    public static final int SHL = 0xc1 | 4 << DIGIT_SHIFT;
    public static final int SHR = 0xc1 | 5 << DIGIT_SHIFT;
    public static final int SAR = 0xc1 | 7 << DIGIT_SHIFT;
    public static final int TEST8_IMMEDIATE = BYTE | 0xf6;
    public static final int BT_IMMEDIATE = MAP_0F | 0xba | 4 << DIGIT_SHIFT;
    public static final int BTS_IMMEDIATE = MAP_0F | 0xba | 5 << DIGIT_SHIFT;
    public static final int BTR_IMMEDIATE = MAP_0F | 0xba | 6 << DIGIT_SHIFT;
    public static final int BTC_IMMEDIATE = MAP_0F | 0xba | 7 << DIGIT_SHIFT;

    // BMI1 and BMI2, which have the VEX encoding.
    public static final int ANDN = MAP_0F38 | 0xf2;
    public static final int BZHI = MAP_0F38 | 0xf5;
    public static final int SHLX = P66 | MAP_0F38 | 0xf7;
    public static final int SARX = PF3 | MAP_0F38 | 0xf7;
    public static final int SHRX = PF2 | MAP_0F38 | 0xf7;
    public static final int BLSR = MAP_0F38 | 0xf3;
    public static final int BLSR_DIGIT = 1;
    public static final int RORX = PF2 | MAP_0F3A | 0xf0;

    // No operand.
    public static final int RET = 0xc3;
    public static final int SIGN_TO_RDX = 0x99;
    public static final int BSWAP_RAX = MAP_0F | 0xc8;
    public static final int CPUID = MAP_0F | 0xa2;

    private Opcode() {}

    /// Whether the opcode leaves no room for a second register operand.
    public static boolean hasDigit(int opcode) {
        return opcode >> DIGIT_SHIFT != 0;
    }

    /// The form of `ADD` to `CMP` whose first operand is the register or memory.
    public static int reversed(int arithmetic) {
        return arithmetic & ~2;
    }

    /// The form of a shift or rotation that takes its count from cl.
    public static int byCl(int shift) {
        return (shift & ~0xff) | 0xd3;
    }

    public static int conditionalMove(Condition condition) {
        return MAP_0F | 0x40 | condition.code();
    }
}

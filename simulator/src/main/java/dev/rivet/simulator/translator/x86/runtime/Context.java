package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.x86.encoding.Operand.R14;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R15;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBP;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;

import dev.rivet.simulator.memory.Memory;

/// The layout of the data that generated code reaches through [#BASE].
///
/// It starts with 64-bit words, named by their indices, which Java copies in and out in one piece.
/// Words 0 to 63 are the homes of the guest's registers. Tables follow, named by their offsets.
public final class Context {
    /// Points into the context, such that all `x` registers have 8-bit displacements.
    public static final int BASE = RBP;

    /// Holds the host address of guest address 0.
    public static final int MEMORY = R15;

    /// Counts instructions down.
    public static final int FUEL = R14;

    static final int BIAS = 128;

    /// The size of guest memory. It lives in the home of `x0` for the short displacement.
    public static final int ADDRESS_LIMIT = 0;

    public static final int ENTRY = 64;
    public static final int START_FUEL = 65;

    /// `fflags` here lacks the flags that have gathered in MXCSR.
    public static final int FCSR = 66;

    public static final int MXCSR = 67;
    public static final int RESERVATION = 68;
    public static final int VL = 69;
    public static final int SHAPE = 70;
    public static final int VXRM = 71;
    public static final int VXSAT = 72;

    /// The [Obstacle] bits that hold for this run.
    public static final int OBSTACLES = 73;

    public static final int WORDS_IN = 74;

    /// The address just after the call to the exit routine.
    public static final int EXIT = 74;

    /// The 16 general registers at the exit, then the low halves of the 16 vector registers.
    public static final int HOST_REGISTERS = 75;

    public static final int WORDS_OUT = HOST_REGISTERS + 32;

    static final int JAVA_STACK = WORDS_OUT;
    static final int JAVA_MXCSR = JAVA_STACK + 1;

    /// Always 0.
    public static final int ZERO = JAVA_MXCSR + 1;

    /// The first of eight words that a template may use as it likes.
    public static final int TEMPORARY = ZERO + 1;

    /// The largest register group, with room to read a host vector beyond its end.
    private static final int GROUP_ROOM = (64 << 10) + Memory.PAGE_SIZE;

    static final int CONSTANTS = 1024;
    static final int CONSTANTS_SIZE = (1 << 20) - CONSTANTS;

    /// Where a vector template builds a result that it cannot write in place; two groups long.
    public static final int VECTOR_BUFFER = CONSTANTS + CONSTANTS_SIZE + 2048;

    public static final int VECTOR_REGISTERS = VECTOR_BUFFER + 2 * GROUP_ROOM + 1024;

    static final int COUNTERS = 2 << 20;
    static final int COUNTERS_SIZE = 2 << 20;
    static final int JUMP_TABLE = COUNTERS + COUNTERS_SIZE;
    static final int JUMP_TABLE_SIZE = 8 << 20;

    /// One byte of `Memory.READ` and `Memory.WRITE` for each page within reach, below 0 too.
    private static final int PAGES_EACH_WAY = (int) (AddressSpace.REACH >> Memory.PAGE_SHIFT);

    public static final int PAGE_TABLE = JUMP_TABLE + JUMP_TABLE_SIZE + PAGES_EACH_WAY;

    static final int SIZE = PAGE_TABLE + PAGES_EACH_WAY;

    private Context() {}

    public static long word(int index) {
        return offset(index * Long.BYTES);
    }

    public static long offset(int offset) {
        return at(BASE, offset - BIAS);
    }
}

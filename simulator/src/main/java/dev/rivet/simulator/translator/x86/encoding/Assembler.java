package dev.rivet.simulator.translator.x86.encoding;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.BYTE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.DIGIT_SHIFT;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F38;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_0F3A;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.MAP_SHIFT;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.P66;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.PREFIX_SHIFT;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.YMM;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBP;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RSP;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/// Writes x86-64 instructions into a buffer. A position is an offset into the memory that the
/// buffer is flushed to. A jump is named by the position just after it, which its displacement is
/// relative to. `width` is 0 for 32-bit operands, or [Opcode#WIDE].
public final class Assembler {
    /// More than the longest instruction, so that one check of the buffer serves all its bytes.
    private static final int SLACK = 32;

    private static final byte[] LEGACY_PREFIXES = {0, 0x66, (byte) 0xf3, (byte) 0xf2};

    /// The recommended no-operation of each length up to 8, first byte lowest.
    private static final long[] NOPS = {
        0, 0x90, 0x9066, 0x1f0f, 0x401f0f, 0x441f0f, 0x441f0f66, 0x801f0f, 0x841f0f
    };

    private byte[] bytes = new byte[4096];
    private int size;
    private int origin;

    public int position() {
        return origin + size;
    }

    /// Drops what was not flushed, and goes on at this position.
    public void restartAt(int position) {
        origin = position;
        size = 0;
    }

    /// Copies what was written since the last flush to its place.
    public void flushTo(MemorySegment code) {
        MemorySegment.copy(bytes, 0, code, ValueLayout.JAVA_BYTE, origin, size);
        restartAt(position());
    }

    /// An instruction with no operand.
    public void op(int opcode) {
        prefixes(opcode, 0, false);
    }

    /// An instruction whose only operand is a register or memory.
    public void op(int opcode, long operand) {
        op(opcode, opcode >> DIGIT_SHIFT, operand);
    }

    public void op(int opcode, int register, long operand) {
        prefixes(opcode, extensionBits(register, operand), (opcode & BYTE) != 0);
        modRm(register, operand);
    }

    /// An instruction with one operand and an 8-bit immediate.
    public void opImmediate8(int opcode, long operand, int immediate) {
        op(opcode, operand);
        put8(immediate);
    }

    /// One of `ADD` to `CMP` with an immediate.
    public void opImmediate(int arithmetic, long operand, int immediate) {
        boolean isShort = immediate == (byte) immediate;
        op((arithmetic & WIDE) | (isShort ? 0x83 : 0x81), arithmetic >> 3 & 7, operand);
        put(immediate, isShort ? 1 : 4);
    }

    /// A VEX instruction with two operands.
    public void vex(int opcode, int register, long operand) {
        vex(opcode, register, 0, operand);
    }

    /// A VEX instruction with three operands; `second` goes in the prefix.
    public void vex(int opcode, int register, int second, long operand) {
        reserve();
        int extension = extensionBits(register, operand);
        int map = opcode >> MAP_SHIFT & 3;
        int last =
                (~second & 15) << 3 | ((opcode & YMM) != 0 ? 4 : 0) | (opcode >> PREFIX_SHIFT & 3);
        if (map == 1 && (extension & 3) == 0 && (opcode & WIDE) == 0) {
            put8(0xc5);
            put8((~extension & 4) << 5 | last);
        } else {
            put8(0xc4);
            put8((~extension & 7) << 5 | map);
            put8(((opcode & WIDE) != 0 ? 0x80 : 0) | last);
        }
        put8(opcode);
        modRm(register, operand);
    }

    /// A VEX instruction that ends with an 8-bit immediate.
    public void vex(int opcode, int register, int second, long operand, int immediate) {
        vex(opcode, register, second, operand);
        put8(immediate);
    }

    /// A shift of vector elements by an immediate.
    public void vexShift(int opcode, int target, int source, int count) {
        vex(opcode, opcode >> DIGIT_SHIFT, target, source, count);
    }

    /// Copies a value, unless it is already there.
    public void move(int width, int register, long operand) {
        if (operand != register) {
            op(Opcode.MOV | width, register, operand);
        }
    }

    /// Sets all 64 bits of a register, and leaves the flags alone.
    public void moveImmediate(int register, long value) {
        if (value >>> Integer.SIZE == 0) {
            prefixes(0xb8 | (register & 7), register >> 3, false);
            put(value, 4);
        } else if (value == (int) value) {
            storeImmediate(8, register, (int) value);
        } else {
            prefixes(WIDE | 0xb8 | (register & 7), register >> 3, false);
            put(value, 8);
        }
    }

    /// Stores the low 1, 2, 4 or 8 bytes of a register.
    public void store(int size, long memory, int register) {
        int opcode =
                switch (size) {
                    case 1 -> Opcode.STORE8;
                    case 2 -> Opcode.STORE16;
                    case 4 -> Opcode.STORE;
                    default -> Opcode.STORE | WIDE;
                };
        op(opcode, register, memory);
    }

    /// Stores 1, 2, 4 or 8 bytes of a sign-extended immediate.
    public void storeImmediate(int size, long memory, int value) {
        op(size == 1 ? 0xc6 : 0xc7 | (size == 2 ? P66 : 0) | (size == 8 ? WIDE : 0), 0, memory);
        put(value, Math.min(size, 4));
    }

    /// Loads 1, 2, 4 or 8 bytes, and extends them to the width.
    public void load(int width, int size, boolean signed, int register, long operand) {
        int opcode =
                switch (size) {
                    case 1 -> signed ? Opcode.MOVSX8 | width : Opcode.MOVZX8;
                    case 2 -> signed ? Opcode.MOVSX16 | width : Opcode.MOVZX16;
                    case 4 -> signed && width == WIDE ? Opcode.MOVSX32 : Opcode.MOV;
                    default -> Opcode.MOV | WIDE;
                };
        op(opcode, register, operand);
    }

    /// Stores the lowest 1, 2, 4, 8, 16 or 32 bytes of a vector register.
    public void storeVector(int size, long memory, int register) {
        switch (size) {
            case 1 -> vex(Avx.PEXTRB, register, 0, memory, 0);
            case 2 -> vex(Avx.PEXTRW, register, 0, memory, 0);
            case 4 -> vex(Avx.MOVD_OUT, register, memory);
            case 8 -> vex(Avx.STORE64, register, memory);
            default -> vex(Avx.STORE | (size == 16 ? 0 : YMM), register, memory);
        }
    }

    public void multiplyImmediate(int width, int register, long operand, int immediate) {
        op(width | 0x69, register, operand);
        put(immediate, 4);
    }

    /// Sets the low byte of a register to whether the condition holds.
    public void set(Condition condition, int register) {
        op(MAP_0F | BYTE | 0x90 | condition.code(), 0, register);
    }

    public void readExtendedControlRegister() {
        op(MAP_0F | 0x01);
        put8(0xd0);
    }

    /// Clears the upper halves of the vector registers, which other code assumes.
    public void zeroUpperHalves() {
        reserve();
        put(0x77f8c5, 3);
    }

    /// Starts a jump, for [#bind] to give its target.
    public int jump() {
        return relative(0xe9);
    }

    public int jumpIf(Condition condition) {
        return relative(MAP_0F | 0x80 | condition.code());
    }

    public int call() {
        return relative(0xe8);
    }

    public void jump(int target) {
        bind(jump(), target);
    }

    public void jumpIf(Condition condition, int target) {
        int distance = target - (position() + 2);
        if (distance == (byte) distance) {
            op(0x70 | condition.code());
            put8(distance);
        } else {
            bind(jumpIf(condition), target);
        }
    }

    public void call(int target) {
        bind(call(), target);
    }

    /// Makes a jump that has not been flushed come here.
    public void bind(int jump) {
        bind(jump, position());
    }

    public void bind(int jump, int target) {
        int end = size;
        size = jump - origin - 4;
        put(target - jump, 4);
        size = end;
    }

    /// Pads with no-operations up to a multiple of a power of two.
    public void align(int boundary) {
        for (int left = -position() & boundary - 1; left > 0; left -= 8) {
            reserve();
            put(NOPS[Math.min(left, 8)], Math.min(left, 8));
        }
    }

    private int relative(int opcode) {
        op(opcode);
        put(0, 4);
        return position();
    }

    /// REX.R, REX.X and REX.B: the fourth bit of each register number.
    private static int extensionBits(int register, long operand) {
        return (register & 8) >> 1 | (Operand.index(operand) & 8) >> 2 | (int) (operand & 8) >> 3;
    }

    /// Everything up to and with the opcode byte.
    private void prefixes(int opcode, int extension, boolean needsRex) {
        reserve();
        int prefix = opcode >> PREFIX_SHIFT & 3;
        if (prefix != 0) {
            put8(LEGACY_PREFIXES[prefix]);
        }
        int rex = extension | ((opcode & WIDE) != 0 ? 8 : 0);
        if (rex != 0 || needsRex) {
            put8(0x40 | rex);
        }
        int map = opcode & MAP_0F3A;
        if (map != 0) {
            put8(0x0f);
            if (map != MAP_0F) {
                put8(map == MAP_0F38 ? 0x38 : 0x3a);
            }
        }
        put8(opcode);
    }

    private void modRm(int register, long operand) {
        int field = (register & 7) << 3;
        int base = Operand.base(operand) & 7;
        if (isRegister(operand)) {
            put8(0xc0 | field | base);
            return;
        }
        int displacement = Operand.displacement(operand);
        int mode = 2;
        int displacementSize = 4;
        if (!Operand.hasBase(operand)) {
            mode = 0;
        } else if (displacement == 0 && base != RBP) {
            mode = 0;
            displacementSize = 0;
        } else if (displacement == (byte) displacement) {
            mode = 1;
            displacementSize = 1;
        }
        // The code of rsp means "a scale-index-base byte follows" here, and "no index" there.
        if (Operand.hasIndex(operand) || base == RSP) {
            int index = Operand.hasIndex(operand) ? Operand.index(operand) & 7 : RSP;
            put8(mode << 6 | field | RSP);
            put8(Operand.scale(operand) << 6 | index << 3 | base);
        } else {
            put8(mode << 6 | field | base);
        }
        put(displacement, displacementSize);
    }

    private void reserve() {
        if (size + SLACK > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        }
    }

    private void put8(int value) {
        bytes[size++] = (byte) value;
    }

    private void put(long value, int length) {
        for (int i = 0; i < length; i++) {
            bytes[size++] = (byte) (value >> (8 * i));
        }
    }
}

package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.memory.Memory;

/// The unprivileged state of the one hart that a run has. Guest threads take turns in it.
///
/// On RV32, integer registers are held sign-extended to 64 bits, and addresses zero-extended.
public final class Hart {
    public static final int REGISTERS = 32;

    /// The number of `f0` where both register files are numbered together, after the `x` registers.
    public static final int FIRST_FLOAT = REGISTERS;

    public static final long NO_RESERVATION = -1;

    private static final int FFLAGS_BITS = 5;
    private static final int FFLAGS_MASK = (1 << FFLAGS_BITS) - 1;
    private static final int FRM_MASK = 7;
    private static final int JVT_ALIGNMENT = 64;

    private final Isa isa;
    private final Memory memory;
    private final VectorState vector;
    private final int xlen;
    private final long addressMask;
    private final long[] registers = new long[2 * REGISTERS];
    private long pc;
    private long nextPc;
    private long retired;
    private int fflags;
    private int frm;
    private long reservation = NO_RESERVATION;
    private long jvt;
    private boolean pausing;
    private Platform platform = new Platform() {};

    public Hart(Isa isa, Memory memory, VectorOptions vectorOptions) {
        this.isa = isa;
        this.memory = memory;
        xlen = isa.xlen();
        addressMask = -1L >>> (Long.SIZE - xlen);
        vector = new VectorState(isa, vectorOptions, memory.arena());
    }

    public Isa isa() {
        return isa;
    }

    /// Bit 0 of a jump's target is always clear; these are the others that must be.
    public int misalignedBits() {
        return isa.has(Extension.ZCA) ? 0 : 2;
    }

    public int xlen() {
        return xlen;
    }

    /// One bit for each single-letter extension, from A at bit 0, as in `misa`.
    public long singleLetterExtensions() {
        long letters = 0;
        for (Extension extension : isa.extensions()) {
            letters |= extension.id().length() == 1 ? 1L << (extension.id().charAt(0) - 'a') : 0;
        }
        return letters;
    }

    public Memory memory() {
        return memory;
    }

    public VectorState vector() {
        return vector;
    }

    public Platform platform() {
        return platform;
    }

    public void setPlatform(Platform platform) {
        this.platform = platform;
    }

    public long x(int register) {
        return registers[register];
    }

    /// The register's XLEN bits, zero-extended.
    public long unsignedX(int register) {
        return registers[register] & addressMask;
    }

    /// Keeps the low XLEN bits of the value. Writes to `x0` are lost.
    public void setX(int register, long value) {
        registers[register] = xlen == Integer.SIZE ? (int) value : value;
        registers[0] = 0;
    }

    /// All 64 bits, whatever FLEN is.
    public long f(int register) {
        return registers[FIRST_FLOAT + register];
    }

    /// The register's FLEN bits, zero-extended.
    public long unsignedF(int register) {
        return isa.flen() == Long.SIZE ? f(register) : Integer.toUnsignedLong((int) f(register));
    }

    public void setF(int register, long bits) {
        registers[FIRST_FLOAT + register] = bits;
    }

    /// The live array of both files, with the `f` registers from [#FIRST_FLOAT] on.
    public long[] registers() {
        return registers;
    }

    /// Wraps a sum to XLEN bits, zero-extended.
    public long address(long value) {
        return value & addressMask;
    }

    public long pc() {
        return pc;
    }

    public void setPc(long pc) {
        this.pc = pc & addressMask;
    }

    /// Where the instruction that is running will go on.
    public long nextPc() {
        return nextPc;
    }

    /// How a [Semantics] jumps.
    public void setNextPc(long target) {
        nextPc = target & addressMask;
    }

    /// Makes the engine stop with `Cause.PAUSE` as soon as the running instruction retires.
    public void pause() {
        pausing = true;
    }

    /// Whether [#pause] was called since the last time this was.
    public boolean takePause() {
        boolean requested = pausing;
        pausing = false;
        return requested;
    }

    /// How many instructions have retired, in all threads together.
    public long retired() {
        return retired;
    }

    public void addRetired(long count) {
        retired += count;
    }

    /// Steps over a 4-byte instruction whose work the environment does, and counts it.
    public void completeTrappedInstruction() {
        setPc(pc + Integer.BYTES);
        retired++;
    }

    public int fflags() {
        return fflags;
    }

    public void setFflags(long flags) {
        fflags = (int) flags & FFLAGS_MASK;
    }

    /// Accrues floating-point exception flags.
    public void raise(int flags) {
        fflags |= flags;
    }

    public int frm() {
        return frm;
    }

    public void setFrm(long mode) {
        frm = (int) mode & FRM_MASK;
    }

    public int fcsr() {
        return frm << FFLAGS_BITS | fflags;
    }

    public void setFcsr(long value) {
        setFflags(value);
        setFrm(value >>> FFLAGS_BITS);
    }

    /// The address of Zcmt's jump table.
    public long jvt() {
        return jvt;
    }

    /// The low bits choose a mode, and only mode 0 exists.
    public void setJvt(long value) {
        jvt = address(value) & -JVT_ALIGNMENT;
    }

    /// The address that the last `lr` reserved, or [#NO_RESERVATION].
    public long reservation() {
        return reservation;
    }

    public void setReservation(long address) {
        reservation = address;
    }
}

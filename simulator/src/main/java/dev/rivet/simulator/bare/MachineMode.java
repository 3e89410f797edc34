package dev.rivet.simulator.bare;

import dev.rivet.core.isa.Csr;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.trap.Trap;

/// The machine-level ISA of the privileged manual, for a hart with machine and user modes.
///
/// `mstatus.FS` and `VS` read as Dirty whenever they are not Off, which the manual allows.
final class MachineMode implements Platform {
    static final int SOFTWARE_INTERRUPT = 3;
    static final int TIMER_INTERRUPT = 7;
    private static final int EXTERNAL_INTERRUPT = 11;
    private static final long INTERRUPTS =
            1 << SOFTWARE_INTERRUPT | 1 << TIMER_INTERRUPT | 1 << EXTERNAL_INTERRUPT;

    // The fields of mstatus.
    private static final long MIE = 1 << 3;
    private static final long MPIE = 1 << 7;
    private static final long VS = 3 << 9;
    private static final long MPP = 3 << 11;
    private static final long FS = 3 << 13;
    private static final long MPRV = 1 << 17;
    private static final long TW = 1 << 21;
    private static final long UXL_64 = 2L << 32;

    // The bits of mcounteren and mcountinhibit.
    private static final int CY = 1;
    private static final int IR = 4;

    private static final int VECTORED = 1;
    private static final int TSELECT = 0x7a0;
    private static final int TDATA3 = 0x7a3;
    private static final int LAST_COUNTER = 31;

    private final Hart hart;
    private final Clint clint;
    private final Pmp pmp;
    private final Counter cycles;
    private final Counter instructions;
    private int privilege = MACHINE_MODE;
    private boolean waiting;
    private long mstatus;
    private long mie;
    private long mtvec;
    private long mscratch;
    private long mepc;
    private long mcause;
    private long mtval;
    private long mcounteren;

    MachineMode(Hart hart, Clint clint, Pmp pmp) {
        this.hart = hart;
        this.clint = clint;
        this.pmp = pmp;
        cycles = new Counter(hart);
        instructions = new Counter(hart);
    }

    /// Where exceptions go.
    long handler() {
        return mtvec & ~3;
    }

    /// @param value for `mtval`
    void takeException(int code, long value) {
        enter(code, value, handler());
    }

    /// Takes the most urgent interrupt that is pending and enabled, if there is one.
    void takeInterrupt() {
        long ready = pending() & mie;
        if (ready == 0 || (privilege == MACHINE_MODE && (mstatus & MIE) == 0)) {
            return;
        }
        int code = Long.numberOfTrailingZeros(ready);
        long offset = (mtvec & VECTORED) != 0 ? 4L * code : 0;
        enter(topBit() | code, 0, handler() + offset);
    }

    /// Ends a `wfi` by letting time pass. Returns false if no interrupt could ever end it.
    boolean wake() {
        boolean asleep = waiting && (pending() & mie) == 0;
        waiting = false;
        return !asleep || ((mie >> TIMER_INTERRUPT & 1) != 0 && clint.skipToTimer());
    }

    @Override
    public int privilege() {
        return privilege;
    }

    @Override
    public void returnFromTrap() {
        if (privilege != MACHINE_MODE) {
            throw Platform.privileged();
        }
        privilege = (mstatus & MPP) != 0 ? MACHINE_MODE : USER_MODE;
        long cleared = MIE | MPP | (privilege == USER_MODE ? MPRV : 0);
        mstatus = (mstatus & ~cleared) | MPIE | ((mstatus & MPIE) != 0 ? MIE : 0);
        hart.setNextPc(mepc);
        hart.pause();
    }

    @Override
    public void waitForInterrupt() {
        if (privilege == USER_MODE && (mstatus & TW) != 0) {
            throw Platform.privileged();
        }
        waiting = true;
        hart.pause();
    }

    @Override
    public boolean isFloatEnabled() {
        return (mstatus & FS) != 0;
    }

    @Override
    public boolean isVectorEnabled() {
        return (mstatus & VS) != 0;
    }

    @Override
    public long counter(Hart reader, int csr) {
        if (privilege == USER_MODE && (mcounteren >> (csr - Csr.CYCLE) & 1) == 0) {
            throw Trap.illegal("mcounteren keeps this counter from user mode");
        }
        return switch (csr) {
            case Csr.CYCLE -> cycles.read();
            case Csr.TIME -> clint.time();
            default -> instructions.read();
        };
    }

    @Override
    public long readCsr(int csr) {
        if (privilege != MACHINE_MODE) {
            throw Platform.noSuchCsr(csr);
        }
        return switch (csr) {
            case Csr.MSTATUS ->
                    mstatus | (is32() ? 0 : UXL_64) | ((mstatus & (FS | VS)) != 0 ? topBit() : 0);
            case Csr.MISA -> misa();
            case Csr.MIE -> mie;
            case Csr.MIP -> pending();
            case Csr.MTVEC -> mtvec;
            case Csr.MSCRATCH -> mscratch;
            case Csr.MEPC -> mepc;
            case Csr.MCAUSE -> mcause;
            case Csr.MTVAL -> mtval;
            case Csr.MCOUNTEREN -> mcounteren;
            case Csr.MCOUNTINHIBIT ->
                    (cycles.isStopped() ? CY : 0) | (instructions.isStopped() ? IR : 0);
            case Csr.MCYCLE -> cycles.read();
            case Csr.MINSTRET -> instructions.read();
            default -> readRarely(csr);
        };
    }

    @Override
    public void writeCsr(int csr, long value) {
        switch (csr) {
            case Csr.MSTATUS -> writeStatus(value);
            case Csr.MIE -> {
                mie = value & INTERRUPTS;
                hart.pause();
            }
            case Csr.MTVEC -> mtvec = value & ~2;
            case Csr.MSCRATCH -> mscratch = value;
            case Csr.MEPC -> mepc = value & ~(hart.misalignedBits() | 1);
            case Csr.MCAUSE -> mcause = value;
            case Csr.MTVAL -> mtval = value;
            case Csr.MCOUNTEREN -> mcounteren = Integer.toUnsignedLong((int) value);
            case Csr.MCOUNTINHIBIT -> {
                cycles.setStopped((value & CY) != 0);
                instructions.setStopped((value & IR) != 0);
            }
            case Csr.MCYCLE -> writeCounter(cycles, value, 0);
            case Csr.MINSTRET -> writeCounter(instructions, value, 0);
            case Csr.MCYCLEH -> writeCounter(cycles, value, Integer.SIZE);
            case Csr.MINSTRETH -> writeCounter(instructions, value, Integer.SIZE);
            default -> pmp.write(csr, value);
        }
    }

    /// Whether loads and stores have user mode's rights, which `mstatus.MPRV` can bring about.
    boolean accessesAsUser() {
        return privilege == USER_MODE || (mstatus & (MPRV | MPP)) == MPRV;
    }

    private long readRarely(int csr) {
        if (is32() && (csr == Csr.MCYCLEH || csr == Csr.MINSTRETH)) {
            return readCsr(csr - Csrs.UPPER_HALF) >>> Integer.SIZE;
        }
        if (pmp.has(csr)) {
            return pmp.read(csr);
        }
        if (!isAlwaysZero(csr)) {
            throw Platform.noSuchCsr(csr);
        }
        return 0;
    }

    /// Identifiers, event counters, triggers and options, none of which this machine has.
    private boolean isAlwaysZero(int csr) {
        boolean upperHalf =
                csr == Csr.MSTATUSH || csr == Csr.MENVCFGH || isEventCounter(csr, Csr.MCYCLEH);
        return (csr >= Csr.MVENDORID && csr <= Csr.MCONFIGPTR)
                || (csr >= TSELECT && csr <= TDATA3)
                || csr == Csr.MENVCFG
                || isEventCounter(csr, Csr.MCYCLE)
                || isEventCounter(csr, Csr.MCOUNTINHIBIT)
                || (upperHalf && is32());
    }

    /// Whether this is one of the registers 3 to 31 in the block that starts at `first`.
    private static boolean isEventCounter(int csr, int first) {
        return csr >= first + 3 && csr <= first + LAST_COUNTER;
    }

    private void writeStatus(long value) {
        long units = hart.isa().flen() != 0 && (value & FS) != 0 ? FS : 0;
        units |= hart.isa().elen() != 0 && (value & VS) != 0 ? VS : 0;
        if (units != (mstatus & (FS | VS))) {
            hart.memory().invalidateCode();
        }
        long previousMode = (value & MPP) == MPP ? MPP : 0;
        mstatus = (value & (MIE | MPIE | MPRV | TW)) | previousMode | units;
        hart.pause();
    }

    private void writeCounter(Counter counter, long value, int shift) {
        long written = hart.address(-1) << shift;
        counter.write((counter.read() & ~written) | value << shift);
    }

    private void enter(long cause, long value, long target) {
        long saved = ((mstatus & MIE) != 0 ? MPIE : 0) | (privilege == MACHINE_MODE ? MPP : 0);
        mstatus = (mstatus & ~(MIE | MPIE | MPP)) | saved;
        mepc = hart.pc();
        mcause = cause;
        mtval = value;
        privilege = MACHINE_MODE;
        hart.setPc(target);
        hart.setReservation(Hart.NO_RESERVATION);
    }

    private long pending() {
        return (clint.isSoftwarePending() ? 1 << SOFTWARE_INTERRUPT : 0)
                | (clint.isTimerPending() ? 1 << TIMER_INTERRUPT : 0);
    }

    /// The top two bits are 1 for RV32 and 2 for RV64.
    private long misa() {
        return (is32() ? topBit() >>> 1 : topBit())
                | hart.singleLetterExtensions()
                | 1 << ('U' - 'A');
    }

    private long topBit() {
        return 1L << (hart.xlen() - 1);
    }

    private boolean is32() {
        return hart.xlen() == Integer.SIZE;
    }
}

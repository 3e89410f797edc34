package dev.rivet.core.isa;

/// The numbers of the control and status registers that rivet's own code uses. [CsrNames] has the
/// names of these and all the others.
public final class Csr {
    public static final int FFLAGS = 0x001;
    public static final int FRM = 0x002;
    public static final int FCSR = 0x003;
    public static final int VSTART = 0x008;
    public static final int VXSAT = 0x009;
    public static final int VXRM = 0x00a;
    public static final int VCSR = 0x00f;
    public static final int JVT = 0x017;
    public static final int CYCLE = 0xc00;
    public static final int TIME = 0xc01;
    public static final int INSTRET = 0xc02;
    public static final int VL = 0xc20;
    public static final int VTYPE = 0xc21;
    public static final int VLENB = 0xc22;
    public static final int CYCLEH = 0xc80;
    public static final int MSTATUS = 0x300;
    public static final int MISA = 0x301;
    public static final int MIE = 0x304;
    public static final int MTVEC = 0x305;
    public static final int MCOUNTEREN = 0x306;
    public static final int MENVCFG = 0x30a;
    public static final int MSTATUSH = 0x310;
    public static final int MENVCFGH = 0x31a;
    public static final int MCOUNTINHIBIT = 0x320;
    public static final int MSCRATCH = 0x340;
    public static final int MEPC = 0x341;
    public static final int MCAUSE = 0x342;
    public static final int MTVAL = 0x343;
    public static final int MIP = 0x344;
    public static final int PMPCFG0 = 0x3a0;
    public static final int PMPADDR0 = 0x3b0;
    public static final int MCYCLE = 0xb00;
    public static final int MINSTRET = 0xb02;
    public static final int MCYCLEH = 0xb80;
    public static final int MINSTRETH = 0xb82;
    public static final int MVENDORID = 0xf11;
    public static final int MCONFIGPTR = 0xf15;

    private Csr() {}

    /// Whether writing the register is illegal, which its top two bits tell.
    public static boolean isReadOnly(int number) {
        return number >> 10 == 3;
    }

    /// The lowest privilege level that may use the register: 0 for user, 3 for machine.
    public static int privilege(int number) {
        return (number >> 8) & 3;
    }
}

package dev.rivet.core.isa;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The names of control and status registers ("CSR Listing" in the privileged manual).
public final class CsrNames {
    /// Each line is a number, then the names of that register and the following ones. `-` skips a
    /// number, and `name#3-31` is a numbered run. A later name for a number is an older spelling.
    private static final String LISTING =
            """
            001 fflags frm fcsr
            008 vstart vxsat vxrm - - - - vcsr - ssp - - - seed - jvt
            c00 cycle time instret hpmcounter#3-31 vl vtype vlenb
            c80 cycleh timeh instreth hpmcounter#h3-31
            100 sstatus - - - sie stvec scounteren - - - senvcfg - sstateen#0-3 - - - - sieh
            120 scountinhibit
            140 sscratch sepc scause stval sip
            14d stimecmp sctrctl sctrstatus siselect sireg sireg2 sireg3 siph sireg#4-6
            15c stopei stimecmph - sctrdepth
            180 satp srmcfg
            5a8 scontext
            da0 scountovf
            db0 stopi
            200 vsstatus - - - vsie vstvec
            214 vsieh
            240 vsscratch vsepc vscause vstval vsip
            24d vstimecmp vsctrctl - vsiselect vsireg vsireg2 vsireg3 vsiph vsireg#4-6
            25c vstopei vstimecmph
            280 vsatp
            600 hstatus - hedeleg hideleg hie htimedelta hcounteren hgeie hvien hvictl henvcfg
            60c hstateen#0-3 - - hedelegh hidelegh - htimedeltah - - hvienh - henvcfgh
            61c hstateen#h0-3
            643 htval hip hvip hviprio1 hviprio2 - - htinst
            655 hviph hviprio1h hviprio2h
            680 hgatp
            6a8 hcontext
            e12 hgeip
            eb0 vstopi
            f11 mvendorid marchid mimpid mhartid mconfigptr
            fb0 mtopi
            300 mstatus misa medeleg mideleg mie mtvec mcounteren - mvien mvip menvcfg
            30c mstateen#0-3 mstatush - medelegh midelegh mieh - - - mvienh mviph menvcfgh
            31c mstateen#h0-3 mcountinhibit mcyclecfg minstretcfg mhpmevent#3-31
            340 mscratch mepc mcause mtval mip - - - - - mtinst mtval2 - - mctrctl
            350 miselect mireg mireg2 mireg3 miph mireg#4-6 - - - - mtopei
            3a0 pmpcfg#0-15 pmpaddr#0-63
            721 mcyclecfgh minstretcfgh mhpmevent#h3-31 mnscratch mnepc mncause - mnstatus
            747 mseccfg
            757 mseccfgh
            7a0 tselect tdata#1-3 tinfo tcontrol - - mcontext - mscontext
            7b0 dcsr dpc dscratch0 dscratch1
            b00 mcycle - minstret mhpmcounter#3-31
            b80 mcycleh - minstreth mhpmcounter#h3-31
            143 sbadaddr
            180 sptbr
            343 mbadaddr
            7a1 mcontrol - textra32
            7a1 mcontrol6 - textra64
            7a1 icount
            7a1 itrigger
            7a1 etrigger
            7a1 tmexttrigger
            7b2 dscratch
            """;

    /// Registers that the privileged manual has dropped. Their names are read, but never printed.
    private static final String DROPPED =
            """
            000 ustatus - - - uie utvec
            040 uscratch uepc ucause utval uip
            043 ubadaddr
            102 sedeleg sideleg
            320 mucounteren mscounteren mhcounteren
            380 mbase mbound mibase mibound mdbase mdbound
            """;

    private static final Map<String, Integer> NUMBERS = new HashMap<>();
    private static final Map<Integer, String> NAMES = new HashMap<>();

    static {
        addAll(DROPPED);
        NAMES.clear();
        addAll(LISTING);
    }

    private static void addAll(String listing) {
        for (String line : listing.strip().split("\n", -1)) {
            String[] words = line.split(" ", -1);
            int number = Integer.parseInt(words[0], 16);
            for (int i = 1; i < words.length; i++) {
                number = words[i].contains("#") ? addRun(words[i], number) : add(words[i], number);
            }
        }
    }

    private CsrNames() {}

    /// The register's name, or null if it has no standard one.
    public static @Nullable String name(int number) {
        return NAMES.get(number);
    }

    /// The number of the named register, or -1.
    public static int number(String name) {
        return NUMBERS.getOrDefault(name, -1);
    }

    /// Whether the named register is an upper half, which RV64 does without.
    public static boolean isOnlyForRv32(String name) {
        if (name.startsWith("pmpcfg")) {
            return number(name) % 2 == 1;
        }
        return name.endsWith("h") && NUMBERS.containsKey(name.substring(0, name.length() - 1));
    }

    private static int add(String name, int number) {
        if (!name.equals("-")) {
            NUMBERS.put(name, number);
            NAMES.putIfAbsent(number, name);
        }
        return number + 1;
    }

    /// An `h` after the `#` ends each name: these are RV32's upper halves.
    private static int addRun(String run, int firstNumber) {
        int mark = run.indexOf('#');
        int dash = run.indexOf('-');
        String suffix = run.charAt(mark + 1) == 'h' ? "h" : "";
        int first = Integer.parseInt(run.substring(mark + 1 + suffix.length(), dash));
        int last = Integer.parseInt(run.substring(dash + 1));
        int number = firstNumber;
        for (int i = first; i <= last; i++) {
            number = add(run.substring(0, mark) + i + suffix, number);
        }
        return number;
    }
}

package dev.rivet.core.isa;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The operands of the instruction table: for each, its purpose, spelling, bits and legal values.
///
/// A layout such as `31=12|10:5` puts the value's bits 12 and 10 to 5 into the instruction from bit
/// 31 downwards, as the ISA manual draws it. A value is what assembly text shows: a register's
/// number, an offset in bytes, `lui`'s unshifted 20 bits, a count of segments.
@SuppressWarnings("ImmutableEnumChecker") // The array is never written after construction.
public enum Field {
    // spotless:off
    // Registers. "acc" is a destination that is also read, "p" an even-odd pair, "d" a double.
    RD        (Role.RD,      Kind.X,         "11=4:0"),
    RS1       (Role.RS1,     Kind.X,         "19=4:0"),
    RS2       (Role.RS2,     Kind.X,         "24=4:0"),
    RACC      (Role.RD,      Kind.X,         "11=4:0"),
    PD        (Role.RD,      Kind.PAIR,      "11=4:0"),
    PS1       (Role.RS1,     Kind.PAIR,      "19=4:0"),
    PS2       (Role.RS2,     Kind.PAIR,      "24=4:0"),
    PACC      (Role.RD,      Kind.PAIR,      "11=4:0"),
    FD        (Role.RD,      Kind.FLOAT,     "11=4:0"),
    FS1       (Role.RS1,     Kind.FLOAT,     "19=4:0"),
    FS2       (Role.RS2,     Kind.FLOAT,     "24=4:0"),
    FS3       (Role.RS3,     Kind.FLOAT,     "31=4:0"),
    DD        (Role.RD,      Kind.DOUBLE,    "11=4:0"),
    DS1       (Role.RS1,     Kind.DOUBLE,    "19=4:0"),
    DS2       (Role.RS2,     Kind.DOUBLE,    "24=4:0"),
    DS3       (Role.RS3,     Kind.DOUBLE,    "31=4:0"),
    VD        (Role.RD,      Kind.VECTOR,    "11=4:0"),
    VS1       (Role.RS1,     Kind.VECTOR,    "19=4:0"),
    VS2       (Role.RS2,     Kind.VECTOR,    "24=4:0"),
    VS3       (Role.RS3,     Kind.VECTOR,    "11=4:0"),
    VACC      (Role.RD,      Kind.VECTOR,    "11=4:0"),
    V0        (Role.MASK,    Kind.VECTOR,    ""),

    // Immediates
    IMM12     (Role.IMM,     Kind.SIGNED,    "31=11:0"),
    SIMM12    (Role.IMM,     Kind.SIGNED,    "31=11:5 11=4:0"),
    IMM20     (Role.IMM,     Kind.UNSIGNED,  "31=19:0"),
    BRANCH    (Role.IMM,     Kind.TARGET,    "31=12|10:5 11=4:1|11"),
    JUMP      (Role.IMM,     Kind.TARGET,    "31=20|10:1|11|19:12"),
    SHAMT     (Role.IMM,     Kind.SHIFT,     "25=5:0"),
    SHAMTW    (Role.IMM,     Kind.UNSIGNED,  "24=4:0"),
    BLOCK     (Role.IMM,     Kind.SIGNED,    "31=11:5"),
    SIMM5     (Role.IMM,     Kind.SIGNED,    "19=4:0"),
    UIMM5     (Role.IMM,     Kind.UNSIGNED,  "19=4:0"),
    UIMM6     (Role.IMM,     Kind.UNSIGNED,  "26=5 19=4:0"),
    FLI       (Role.IMM,     Kind.FLI,       "19=4:0"),
    BS        (Role.IMM,     Kind.UNSIGNED,  "31=1:0"),
    RNUM      (Role.IMM,     Kind.UNSIGNED,  "23=3:0"),

    // Operands with names of their own. EXACT is the rounding mode where nothing is rounded.
    CSR       (Role.CONTROL, Kind.CSR,       "31=11:0"),
    VTYPE11   (Role.CONTROL, Kind.VTYPE,     "30=10:0"),
    VTYPE10   (Role.CONTROL, Kind.VTYPE,     "29=9:0"),
    PRED      (Role.CONTROL, Kind.FENCE,     "27=3:0"),
    SUCC      (Role.IMM,     Kind.FENCE,     "23=3:0"),
    RM        (Role.MODE,    Kind.ROUNDING,  "14=2:0"),
    EXACT     (Role.MODE,    Kind.ROUNDING,  "14=2:0"),
    RTZ       (Role.MODE,    Kind.ROUNDING,  "",       1),
    VM        (Role.MASK,    Kind.MASK,      "25=0"),

    // Parts of a mnemonic
    AQRL      (Role.MODE,    Kind.ORDERING,  "26=1:0"),
    SEG       (Role.MODE,    Kind.SEGMENTS,  "31=2:0", 1),
    NREG      (Role.MODE,    Kind.UNSIGNED,  "31=2:0", 1),
    NMOVE     (Role.MODE,    Kind.UNSIGNED,  "17=2:0", 1),
    MOP5      (Role.MODE,    Kind.UNSIGNED,  "30=4 27=3:2 21=1:0"),
    MOP3      (Role.MODE,    Kind.UNSIGNED,  "30=2 27=1:0"),
    CMOP      (Role.MODE,    Kind.UNSIGNED,  "10=3:1", 1),

    // Registers of compressed instructions. "c" is x8 to x15, "cx" any register, "nz" any but x0.
    SP        (Role.RS1,     Kind.X,         "",       Registers.SP),
    CD        (Role.RD,      Kind.X,         "4=2:0",  8),
    CS1       (Role.RS1,     Kind.X,         "9=2:0",  8),
    CS2       (Role.RS2,     Kind.X,         "4=2:0",  8),
    CACC      (Role.RD,      Kind.X,         "9=2:0",  8),
    CFD       (Role.RD,      Kind.FLOAT,     "4=2:0",  8),
    CFS2      (Role.RS2,     Kind.FLOAT,     "4=2:0",  8),
    CPD       (Role.RD,      Kind.PAIR,      "4=2:0",  8),
    CPS2      (Role.RS2,     Kind.PAIR,      "4=2:0",  8),
    CXS2      (Role.RS2,     Kind.X,         "6=4:0"),
    CXFS2     (Role.RS2,     Kind.FLOAT,     "6=4:0"),
    CXPS2     (Role.RS2,     Kind.PAIR,      "6=4:0"),
    NZD       (Role.RD,      Kind.X,         "11=4:0"),
    NZS1      (Role.RS1,     Kind.X,         "11=4:0"),
    NZS2      (Role.RS2,     Kind.X,         "6=4:0"),
    NZACC     (Role.RD,      Kind.X,         "11=4:0"),
    NZPD      (Role.RD,      Kind.PAIR,      "11=4:0"),
    LUID      (Role.RD,      Kind.X,         "11=4:0"),
    SAVED1    (Role.RS1,     Kind.X,         "9=2:0"),
    SAVED2    (Role.RS2,     Kind.X,         "4=2:0"),

    // Immediates of compressed instructions. A digit in the name is the scale or the width.
    IMM6      (Role.IMM,     Kind.SIGNED,    "12=5 6=4:0"),
    STEP6     (Role.IMM,     Kind.SIGNED,    "12=5 6=4:0"),
    UPPER6    (Role.IMM,     Kind.SIGNED,    "12=5 6=4:0"),
    CSHAMT    (Role.IMM,     Kind.SHIFT,     "12=5 6=4:0"),
    SP16      (Role.IMM,     Kind.SIGNED,    "12=9 6=4|6|8:7|5"),
    SP4       (Role.IMM,     Kind.UNSIGNED,  "12=5:4|9:6|2|3"),
    OFF1      (Role.IMM,     Kind.UNSIGNED,  "6=0|1"),
    OFF2      (Role.IMM,     Kind.UNSIGNED,  "5=1"),
    OFF4      (Role.IMM,     Kind.UNSIGNED,  "12=5:3 6=2|6"),
    OFF8      (Role.IMM,     Kind.UNSIGNED,  "12=5:3 6=7:6"),
    OFF_RAW   (Role.IMM,     Kind.UNSIGNED,  "12=4:2 6=1:0"), // as `.insn cl` takes it
    LSP4      (Role.IMM,     Kind.UNSIGNED,  "12=5 6=4:2|7:6"),
    LSP8      (Role.IMM,     Kind.UNSIGNED,  "12=5 6=4:3|8:6"),
    SSP4      (Role.IMM,     Kind.UNSIGNED,  "12=5:2|7:6"),
    SSP8      (Role.IMM,     Kind.UNSIGNED,  "12=5:3|8:6"),
    CBRANCH   (Role.IMM,     Kind.TARGET,    "12=8|4:3 6=7:6|2:1|5"),
    CJUMP     (Role.IMM,     Kind.TARGET,    "12=11|4|9:8|10|6|7|3:1|5"),
    RLIST     (Role.CONTROL, Kind.LIST,      "7=3:0"),
    PUSHED    (Role.IMM,     Kind.STACK,     "3=5:4"),
    POPPED    (Role.IMM,     Kind.STACK,     "3=5:4"),
    JTINDEX   (Role.IMM,     Kind.UNSIGNED,  "6=4:0"),
    JALTINDEX (Role.IMM,     Kind.UNSIGNED,  "9=7:0");
    // spotless:on

    /// What an operand is for. An instruction has at most one operand in each role.
    public enum Role {
        RD,
        RS1,
        RS2,
        RS3,
        IMM,
        /// A CSR, a vtype, a register list or a fence's predecessors.
        CONTROL,
        /// A rounding mode, or a part of the mnemonic.
        MODE,
        MASK
    }

    /// How an operand is spelled.
    public enum Kind {
        X,
        PAIR,
        FLOAT,
        DOUBLE,
        VECTOR,
        SIGNED,
        UNSIGNED,
        /// Less than XLEN.
        SHIFT,
        /// A signed distance from the instruction.
        TARGET,
        /// An index into [Keywords#FLI].
        FLI,
        CSR,
        VTYPE,
        FENCE,
        ROUNDING,
        /// [Field#MASKED] or [Field#UNMASKED].
        MASK,
        /// 2 for acquire, plus 1 for release.
        ORDERING,
        SEGMENTS,
        /// See [RegisterList].
        LIST,
        /// Stack bytes beyond those that a [RegisterList] needs.
        STACK
    }

    /// The values of [#VM].
    public static final int MASKED = 0;

    public static final int UNMASKED = 1;

    /// The rounding mode that defers to `frm`.
    public static final int DYNAMIC_ROUNDING = 7;

    /// The [#defaultValue] of an operand that must be given.
    public static final int NO_DEFAULT = Integer.MIN_VALUE;

    private static final int UPPER_MASK = 0xfffff;
    private static final int FIRST_JALT_INDEX = 32;
    private static final int LAST_ROUND = 10;
    private static final Map<String, Field> BY_NAME = byName();

    private final Role role;
    private final Kind kind;
    private final int bias;

    /// Triples: the lowest bit in the instruction, the lowest bit in the value, and a mask.
    private final int[] pieces;

    private final int mask;
    private final int valueMask;

    /// How far to shift a value up and down to extend its sign; 0 if it has none.
    private final int signShift;

    Field(Role role, Kind kind, String layout) {
        this(role, kind, layout, 0);
    }

    /// @param bias the value that all-zero bits stand for
    Field(Role role, Kind kind, String layout, int bias) {
        this.role = role;
        this.kind = kind;
        this.bias = bias;
        this.pieces = parseLayout(layout);
        int instructionBits = 0;
        int valueBits = 0;
        for (int i = 0; i < pieces.length; i += 3) {
            instructionBits |= pieces[i + 2] << pieces[i];
            valueBits |= pieces[i + 2] << pieces[i + 1];
        }
        this.mask = instructionBits;
        this.valueMask = valueBits;
        boolean signed = kind == Kind.SIGNED || kind == Kind.TARGET;
        this.signShift = signed ? Integer.numberOfLeadingZeros(valueBits) : 0;
    }

    private static int[] parseLayout(String layout) {
        int[] pieces = new int[3 * layout.length()];
        int count = 0;
        int position = 0;
        int high = -1;
        int number = 0;
        for (int i = 0; i < layout.length() + (layout.isEmpty() ? 0 : 1); i++) {
            char c = i < layout.length() ? layout.charAt(i) : ' ';
            if (c >= '0' && c <= '9') {
                number = number * 10 + c - '0';
                continue;
            } else if (c == '=') {
                position = number + 1;
            } else if (c == ':') {
                high = number;
            } else {
                int width = high < 0 ? 1 : high - number + 1;
                position -= width;
                pieces[count++] = position;
                pieces[count++] = number;
                pieces[count++] = (1 << width) - 1;
                high = -1;
            }
            number = 0;
        }
        return Arrays.copyOf(pieces, count);
    }

    private static Map<String, Field> byName() {
        var map = new HashMap<String, Field>(256);
        for (Field field : values()) {
            map.put(field.name().toLowerCase(Locale.ROOT), field);
        }
        return map;
    }

    static Field named(String name) {
        Field field = BY_NAME.get(name);
        if (field == null) {
            throw new IllegalArgumentException("no field named " + name);
        }
        return field;
    }

    public Role role() {
        return role;
    }

    public Kind kind() {
        return kind;
    }

    /// The instruction bits that hold this field.
    public int mask() {
        return mask;
    }

    public boolean isRegister() {
        return kind.ordinal() <= Kind.VECTOR.ordinal();
    }

    /// The register file that this operand names on `isa`, or null if it is not a register.
    public @Nullable RegisterClass registerClass(Isa isa) {
        return switch (kind) {
            case X, PAIR -> RegisterClass.X;
            case FLOAT, DOUBLE -> isa.has(Extension.ZFINX) ? RegisterClass.X : RegisterClass.F;
            case VECTOR -> RegisterClass.V;
            default -> null;
        };
    }

    /// Whether the operand names an even integer register and the next one.
    public boolean isPair(Isa isa) {
        return kind == Kind.PAIR
                || (kind == Kind.DOUBLE && !isa.is64() && isa.has(Extension.ZFINX));
    }

    /// Whether the instruction writes this register.
    public boolean isWritten() {
        return role == Role.RD;
    }

    /// Whether the instruction reads this register, apart from lanes that it leaves undisturbed.
    public boolean isRead() {
        return switch (this) {
            case RACC, PACC, VACC, CACC, NZACC -> true;
            default -> isRegister() && role != Role.RD;
        };
    }

    /// The value that the operand has when it is left out, or [#NO_DEFAULT].
    public int defaultValue() {
        return switch (this) {
            case RM -> DYNAMIC_ROUNDING;
            case VM -> UNMASKED;
            case EXACT, AQRL, SEG, RTZ, V0 -> bias;
            default -> NO_DEFAULT;
        };
    }

    /// The operand's value in an instruction.
    public int extract(int bits) {
        int value = 0;
        for (int i = 0; i < pieces.length; i += 3) {
            value |= (bits >>> pieces[i] & pieces[i + 2]) << pieces[i + 1];
        }
        value = (value << signShift >> signShift) + bias;
        if (this == SAVED1 || this == SAVED2) {
            return Registers.saved(value);
        }
        return this == UPPER6 ? value & UPPER_MASK : value;
    }

    /// The instruction bits for a value. Bits of the value that have no place are dropped.
    public int insert(int value) {
        int raw = value - bias; // The low three bits of s0 to s7 happen to be their index.
        int bits = 0;
        for (int i = 0; i < pieces.length; i += 3) {
            bits |= (raw >>> pieces[i + 1] & pieces[i + 2]) << pieces[i];
        }
        return bits;
    }

    /// `bits` with this operand changed to `value`.
    public int replace(int bits, int value) {
        return (bits & ~mask) | insert(value);
    }

    /// Whether the field can hold `value` on some machine.
    public boolean fits(long value) {
        if (this == SAVED1 || this == SAVED2 || this == UPPER6) {
            return extract(insert((int) value)) == value && !isReserved((int) value);
        }
        int kept = (((int) value - bias) & valueMask) << signShift >> signShift;
        return kept + bias == value && !isReserved((int) value);
    }

    /// Whether the field can hold `value` on `isa`.
    public boolean allows(long value, Isa isa) {
        if (!fits(value)) {
            return false;
        } else if (kind == Kind.SHIFT) {
            return value < isa.xlen();
        } else if (kind == Kind.LIST) {
            return RegisterList.last((int) value) < isa.registerCount();
        } else if (registerClass(isa) == RegisterClass.X) {
            return value < isa.registerCount() && (value % 2 == 0 || !isPair(isa));
        }
        return true;
    }

    private boolean isReserved(int value) {
        return switch (this) {
            case NZD, NZS1, NZS2, NZACC, NZPD, UPPER6, SP16, SP4 -> value == 0;
            case LUID -> value == Registers.SP;
            case RM, EXACT -> value == 5 || value == 6;
            case NREG, NMOVE -> Integer.bitCount(value) != 1;
            case RLIST -> value < RegisterList.RA_ONLY;
            case JALTINDEX -> value < FIRST_JALT_INDEX;
            case RNUM -> value > LAST_ROUND;
            default -> false;
        };
    }

    /// The least value that the bits can hold.
    public int min() {
        return signShift != 0
                ? -Integer.highestOneBit(valueMask)
                : this == JALTINDEX ? FIRST_JALT_INDEX : bias;
    }

    /// The greatest value that the bits can hold.
    public int max() {
        if (this == RNUM) {
            return LAST_ROUND;
        }
        return bias + (signShift != 0 ? valueMask - Integer.highestOneBit(valueMask) : valueMask);
    }

    /// Values lie this far apart.
    public int step() {
        return Math.max(1, Integer.lowestOneBit(valueMask));
    }
}

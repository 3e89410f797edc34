package dev.rivet.core.elf;

import org.jspecify.annotations.Nullable;

/// The psABI's relocations, named without `R_RISCV_`. `R_RISCV_32`, `R_RISCV_64` and
/// `R_RISCV_32_PCREL` are [#ABS32], [#ABS64] and [#PCREL32].
public enum RelocationType {
    NONE(0, Field.NONE),
    ABS32(1, Field.WORD32, Use.STORE),
    ABS64(2, Field.WORD64, Use.STORE),
    RELATIVE(3, Field.NONE),
    COPY(4, Field.NONE),
    JUMP_SLOT(5, Field.NONE),
    TLS_DTPMOD32(6, Field.WORD32),
    TLS_DTPMOD64(7, Field.WORD64),
    TLS_DTPREL32(8, Field.WORD32),
    TLS_DTPREL64(9, Field.WORD64),
    TLS_TPREL32(10, Field.WORD32),
    TLS_TPREL64(11, Field.WORD64),
    TLSDESC(12, Field.NONE),
    BRANCH(16, Field.B_TYPE),
    JAL(17, Field.J_TYPE),
    CALL(18, Field.U_I_TYPE),
    CALL_PLT(19, Field.U_I_TYPE),
    GOT_HI20(20, Field.U_TYPE),
    TLS_GOT_HI20(21, Field.U_TYPE),
    TLS_GD_HI20(22, Field.U_TYPE),
    PCREL_HI20(23, Field.U_TYPE),
    PCREL_LO12_I(24, Field.I_TYPE),
    PCREL_LO12_S(25, Field.S_TYPE),
    HI20(26, Field.U_TYPE),
    LO12_I(27, Field.I_TYPE),
    LO12_S(28, Field.S_TYPE),
    TPREL_HI20(29, Field.U_TYPE),
    TPREL_LO12_I(30, Field.I_TYPE),
    TPREL_LO12_S(31, Field.S_TYPE),
    TPREL_ADD(32, Field.NONE),
    ADD8(33, Field.WORD8, Use.ADD),
    ADD16(34, Field.WORD16, Use.ADD),
    ADD32(35, Field.WORD32, Use.ADD),
    ADD64(36, Field.WORD64, Use.ADD),
    SUB8(37, Field.WORD8, Use.SUBTRACT),
    SUB16(38, Field.WORD16, Use.SUBTRACT),
    SUB32(39, Field.WORD32, Use.SUBTRACT),
    SUB64(40, Field.WORD64, Use.SUBTRACT),
    GOT32_PCREL(41, Field.SIGNED32),
    ALIGN(43, Field.NONE),
    RVC_BRANCH(44, Field.CB_TYPE),
    RVC_JUMP(45, Field.CJ_TYPE),
    RVC_LUI(46, Field.CI_TYPE),
    GPREL_I(47, Field.I_TYPE),
    GPREL_S(48, Field.S_TYPE),
    RELAX(51, Field.NONE),
    SUB6(52, Field.WORD6, Use.SUBTRACT),
    SET6(53, Field.WORD6, Use.STORE),
    SET8(54, Field.WORD8, Use.STORE),
    SET16(55, Field.WORD16, Use.STORE),
    SET32(56, Field.WORD32, Use.STORE),
    PCREL32(57, Field.SIGNED32),
    IRELATIVE(58, Field.NONE),
    PLT32(59, Field.SIGNED32),
    SET_ULEB128(60, Field.ULEB128, Use.STORE),
    SUB_ULEB128(61, Field.ULEB128, Use.SUBTRACT),
    TLSDESC_HI20(62, Field.U_TYPE),
    TLSDESC_LOAD_LO12(63, Field.I_TYPE),
    TLSDESC_ADD_LO12(64, Field.I_TYPE),
    TLSDESC_CALL(65, Field.NONE),
    VENDOR(191, Field.NONE);

    /// What a type does with its symbol plus its addend.
    public enum Use {
        /// It goes into a formula of the type's own, or into an instruction.
        FORMULA,
        /// It is stored as data.
        STORE,
        /// It is added to the data that is there.
        ADD,
        SUBTRACT
    }

    private static final @Nullable RelocationType[] BY_NUMBER =
            new RelocationType[VENDOR.number + 1];

    static {
        for (RelocationType type : values()) {
            BY_NUMBER[type.number] = type;
        }
    }

    private final int number;
    private final Field field;
    private final Use use;

    RelocationType(int number, Field field) {
        this(number, field, Use.FORMULA);
    }

    RelocationType(int number, Field field, Use use) {
        this.number = number;
        this.field = field;
        this.use = use;
    }

    public static @Nullable RelocationType of(int number) {
        return number >= 0 && number < BY_NUMBER.length ? BY_NUMBER[number] : null;
    }

    /// The type that the psABI calls `name`, such as `R_RISCV_CALL_PLT`.
    public static @Nullable RelocationType named(String name) {
        for (RelocationType type : values()) {
            if (type.elfName().equals(name)) {
                return type;
            }
        }
        return null;
    }

    public int number() {
        return number;
    }

    public Field field() {
        return field;
    }

    public Use use() {
        return use;
    }

    /// Whether an object may use this type. rivet knows no vendor's relocations; and the psABI has
    /// retired the other three, which stand for relaxed sites here as they do in GNU ld.
    public boolean isInput() {
        return this != VENDOR && this != RVC_LUI && this != GPREL_I && this != GPREL_S;
    }

    /// Whether the place transfers control to the symbol, and so does not take its address.
    public boolean isJump() {
        return field.isEven() || field == Field.U_I_TYPE;
    }

    /// Whether the value is the symbol plus the addend, and the place holds data.
    public boolean isPlainData() {
        return use != Use.FORMULA;
    }

    public String elfName() {
        return "R_RISCV_"
                + switch (this) {
                    case ABS32 -> "32";
                    case ABS64 -> "64";
                    case PCREL32 -> "32_PCREL";
                    default -> name();
                };
    }

    /// Patches the place `at` with `value`, the result of the type's formula. The `ADD` and `SUB`
    /// types combine it with what is there; for a ULEB128 pair, pass the whole difference to
    /// [#SET_ULEB128]. Check the range first, with [Field#fits].
    public void apply(byte[] bytes, int at, long value) {
        long result =
                switch (use) {
                    case ADD -> Bytes.get(bytes, at, field.size()) + value;
                    case SUBTRACT -> Bytes.get(bytes, at, field.size()) - value;
                    case FORMULA, STORE -> value;
                };
        field.write(bytes, at, result);
    }
}

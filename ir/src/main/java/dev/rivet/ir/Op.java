package dev.rivet.ir;

import java.util.Locale;

/// What a value is: a leaf, an instruction, a generic intrinsic, or an operation that only
/// legalisation makes.
///
/// An intrinsic's row gives its name after `llvm.` and its shape, `result:operands`, with one
/// letter for each type. The verifier checks calls against the shape, and the printer mangles names
/// by it.
///
/// | Letter | Type |
/// | --- | --- |
/// | `I`, `F`, `A` | an integer, a float, or either; a vector of them too. Overloaded |
/// | `P`, `V` | a pointer or a vector of pointers; a vector. Overloaded |
/// | `=`, `e`, `m` | the first overloaded type; its element; `i1` in as many lanes |
/// | `o` | a struct of the first overloaded type and its `m` |
/// | `v`, `b`, `c`, `w`, `l`, `p` | `void`, `i1`, `i8`, `i32`, `i64`, `ptr` |
/// | `B`, `W`, `L` | a constant `i1`, `i32`, `i64` |
/// | `M` | metadata |
/// | `s` | a struct of the operand's type and an overloaded integer or of itself twice |
public enum Op {
    // spotless:off
    // Leaves, which are in no block.
    PARAMETER(Kind.LEAF),
    /// An integer or a pointer of at most 64 bits; see [Body#intValue].
    INT(Kind.LEAF),
    /// A float of at most 64 bits; see [Body#floatBits].
    FLOAT(Kind.LEAF),
    /// See [Body#global] and [Body#globalOffset].
    GLOBAL(Kind.LEAF),
    /// See [Body#constantOf], which gives a [Constant.BlockAddress].
    BLOCK_ADDRESS(Kind.LEAF),
    /// Any other constant; see [Body#constantOf].
    CONSTANT(Kind.LEAF),
    UNDEF(Kind.LEAF),
    POISON(Kind.LEAF),
    /// A callee; see [Body#inlineAsm].
    ASM(Kind.LEAF),
    /// An argument of an intrinsic; see [Body#metadataOf].
    METADATA(Kind.LEAF),

    // Terminators. Their targets are the successors of their block.
    RET(Kind.TERMINATOR),
    JUMP(Kind.TERMINATOR),
    /// Goes to successor 0 if its operand is true, else to successor 1.
    BRANCH(Kind.TERMINATOR),
    /// Goes to successor `i` if operand 0 equals operand `i`, else to successor 0.
    SWITCH(Kind.TERMINATOR),
    INDIRECTBR(Kind.TERMINATOR),
    /// A `CALL` that returns to successor 0, and unwinds to successor 1.
    INVOKE(Kind.TERMINATOR),
    /// A `CALL` of assembly that falls to successor 0, or jumps to another.
    CALLBR(Kind.TERMINATOR),
    RESUME(Kind.TERMINATOR),
    UNREACHABLE(Kind.TERMINATOR),

    ADD(Kind.BINARY), SUB(Kind.BINARY), MUL(Kind.BINARY),
    SDIV(Kind.BINARY), UDIV(Kind.BINARY), SREM(Kind.BINARY), UREM(Kind.BINARY),
    AND(Kind.BINARY), OR(Kind.BINARY), XOR(Kind.BINARY),
    SHL(Kind.BINARY), LSHR(Kind.BINARY), ASHR(Kind.BINARY),
    FADD(Kind.BINARY), FSUB(Kind.BINARY), FMUL(Kind.BINARY), FDIV(Kind.BINARY), FREM(Kind.BINARY),

    TRUNC(Kind.CAST), ZEXT(Kind.CAST), SEXT(Kind.CAST), FPTRUNC(Kind.CAST), FPEXT(Kind.CAST),
    FPTOSI(Kind.CAST), FPTOUI(Kind.CAST), SITOFP(Kind.CAST), UITOFP(Kind.CAST),
    PTRTOINT(Kind.CAST), INTTOPTR(Kind.CAST), BITCAST(Kind.CAST), ADDRSPACECAST(Kind.CAST),

    FNEG(Kind.PURE), FREEZE(Kind.PURE), ICMP(Kind.PURE), FCMP(Kind.PURE), SELECT(Kind.PURE),
    PHI(Kind.PURE),
    /// A pointer and indices; the source element type is the [Body#accessType].
    GETELEMENTPTR(Kind.PURE),
    /// These three have [Body#indices]; in a shuffle's mask, -1 is poison.
    EXTRACTVALUE(Kind.PURE), INSERTVALUE(Kind.PURE), SHUFFLEVECTOR(Kind.PURE),
    EXTRACTELEMENT(Kind.PURE), INSERTELEMENT(Kind.PURE),

    /// Its operand counts elements of the [Body#accessType].
    ALLOCA(Kind.READS),
    /// Operand: address.
    LOAD(Kind.READS),
    /// Operands: value, address.
    STORE(Kind.EFFECT),
    /// Operands: address, value.
    ATOMICRMW(Kind.EFFECT),
    /// Operands: address, expected, replacement.
    CMPXCHG(Kind.EFFECT),
    FENCE(Kind.EFFECT), VA_ARG(Kind.EFFECT),
    /// Operands: callee, arguments.
    CALL(Kind.EFFECT),
    /// Its operands are its clauses: an array is a filter, and anything else a catch.
    LANDINGPAD(Kind.EFFECT),

    // Integer intrinsics.
    ABS("abs", "I:=B"), SMIN("smin", "I:=="), SMAX("smax", "I:=="),
    UMIN("umin", "I:=="), UMAX("umax", "I:=="), SCMP("scmp", "I:II"), UCMP("ucmp", "I:II"),
    CTLZ("ctlz", "I:=B"), CTTZ("cttz", "I:=B"), CTPOP("ctpop", "I:="),
    BSWAP("bswap", "I:="), BITREVERSE("bitreverse", "I:="), CLMUL("clmul", "I:=="),
    FSHL("fshl", "I:==="), FSHR("fshr", "I:==="),
    SADD_OVERFLOW("sadd.with.overflow", "o:I="), UADD_OVERFLOW("uadd.with.overflow", "o:I="),
    SSUB_OVERFLOW("ssub.with.overflow", "o:I="), USUB_OVERFLOW("usub.with.overflow", "o:I="),
    SMUL_OVERFLOW("smul.with.overflow", "o:I="), UMUL_OVERFLOW("umul.with.overflow", "o:I="),
    SADD_SAT("sadd.sat", "I:=="), UADD_SAT("uadd.sat", "I:=="),
    SSUB_SAT("ssub.sat", "I:=="), USUB_SAT("usub.sat", "I:=="),
    SSHL_SAT("sshl.sat", "I:=="), USHL_SAT("ushl.sat", "I:=="),
    SMUL_FIX("smul.fix", "I:==W"), UMUL_FIX("umul.fix", "I:==W"),
    SMUL_FIX_SAT("smul.fix.sat", "I:==W"), UMUL_FIX_SAT("umul.fix.sat", "I:==W"),
    SDIV_FIX("sdiv.fix", "I:==W"), UDIV_FIX("udiv.fix", "I:==W"),
    SDIV_FIX_SAT("sdiv.fix.sat", "I:==W"), UDIV_FIX_SAT("udiv.fix.sat", "I:==W"),
    PTRMASK("ptrmask", "P:=I"),

    // Float intrinsics.
    FABS("fabs", "F:="), COPYSIGN("copysign", "F:=="), SQRT("sqrt", "F:="),
    FMA("fma", "F:==="), FMULADD("fmuladd", "F:==="), CANONICALIZE("canonicalize", "F:="),
    MINNUM("minnum", "F:=="), MAXNUM("maxnum", "F:=="),
    MINIMUM("minimum", "F:=="), MAXIMUM("maximum", "F:=="),
    MINIMUMNUM("minimumnum", "F:=="), MAXIMUMNUM("maximumnum", "F:=="),
    FLOOR("floor", "F:="), CEIL("ceil", "F:="), FTRUNC("trunc", "F:="), ROUND("round", "F:="),
    ROUNDEVEN("roundeven", "F:="), RINT("rint", "F:="), NEARBYINT("nearbyint", "F:="),
    LROUND("lround", "I:F"), LLROUND("llround", "I:F"), LRINT("lrint", "I:F"), LLRINT("llrint", "I:F"),
    FPTOSI_SAT("fptosi.sat", "I:F"), FPTOUI_SAT("fptoui.sat", "I:F"),
    IS_FPCLASS("is.fpclass", "m:FW"),
    SIN("sin", "F:="), COS("cos", "F:="), TAN("tan", "F:="),
    ASIN("asin", "F:="), ACOS("acos", "F:="), ATAN("atan", "F:="), ATAN2("atan2", "F:=="),
    SINH("sinh", "F:="), COSH("cosh", "F:="), TANH("tanh", "F:="),
    EXP("exp", "F:="), EXP2("exp2", "F:="), EXP10("exp10", "F:="),
    LOG("log", "F:="), LOG2("log2", "F:="), LOG10("log10", "F:="),
    POW("pow", "F:=="), POWI("powi", "F:=I"), LDEXP("ldexp", "F:=I"),
    FREXP("frexp", "s:F"), MODF("modf", "s:F"), SINCOS("sincos", "s:F"),

    // Vector intrinsics.
    REDUCE_ADD("vector.reduce.add", "e:I"), REDUCE_MUL("vector.reduce.mul", "e:I"),
    REDUCE_AND("vector.reduce.and", "e:I"), REDUCE_OR("vector.reduce.or", "e:I"),
    REDUCE_XOR("vector.reduce.xor", "e:I"),
    REDUCE_SMIN("vector.reduce.smin", "e:I"), REDUCE_SMAX("vector.reduce.smax", "e:I"),
    REDUCE_UMIN("vector.reduce.umin", "e:I"), REDUCE_UMAX("vector.reduce.umax", "e:I"),
    REDUCE_FADD("vector.reduce.fadd", "e:eF"), REDUCE_FMUL("vector.reduce.fmul", "e:eF"),
    REDUCE_FMIN("vector.reduce.fmin", "e:F"), REDUCE_FMAX("vector.reduce.fmax", "e:F"),
    REDUCE_FMINIMUM("vector.reduce.fminimum", "e:F"), REDUCE_FMAXIMUM("vector.reduce.fmaximum", "e:F"),
    VSCALE("vscale", "I:"), STEPVECTOR("stepvector", "I:"),
    ACTIVE_LANE_MASK("get.active.lane.mask", "I:II"),
    VECTOR_REVERSE("vector.reverse", "V:="),
    VECTOR_EXTRACT("vector.extract", "V:VL"), VECTOR_INSERT("vector.insert", "V:=VL"),
    /// The masked accesses have a [Body#alignment].
    MASKED_LOAD(Kind.READS, "masked.load", "V:Pm="), MASKED_STORE(Kind.EFFECT, "masked.store", "v:VPm"),
    MASKED_GATHER(Kind.READS, "masked.gather", "V:Pm="), MASKED_SCATTER(Kind.EFFECT, "masked.scatter", "v:VPm"),
    EXPAND_LOAD(Kind.READS, "masked.expandload", "V:pm="),
    COMPRESS_STORE(Kind.EFFECT, "masked.compressstore", "v:Vpm"),

    // Memory intrinsics. Their alignment is the `align` attribute in their [Body#signature].
    MEMCPY(Kind.EFFECT, "memcpy", "v:PPIB"), MEMCPY_INLINE(Kind.EFFECT, "memcpy.inline", "v:PPIB"),
    MEMMOVE(Kind.EFFECT, "memmove", "v:PPIB"),
    MEMSET(Kind.EFFECT, "memset", "v:PcIB"), MEMSET_INLINE(Kind.EFFECT, "memset.inline", "v:PcIB"),
    LIFETIME_START(Kind.EFFECT, "lifetime.start", "v:P"), LIFETIME_END(Kind.EFFECT, "lifetime.end", "v:P"),
    PREFETCH(Kind.EFFECT, "prefetch", "v:PWWW"), CLEAR_CACHE(Kind.EFFECT, "clear_cache", "v:pp"),
    VA_START(Kind.EFFECT, "va_start", "v:P"), VA_COPY(Kind.EFFECT, "va_copy", "v:P="),
    VA_END(Kind.EFFECT, "va_end", "v:P"),

    // The machine's state.
    STACKSAVE(Kind.READS, "stacksave", "P:"), STACKRESTORE(Kind.EFFECT, "stackrestore", "v:P"),
    FRAMEADDRESS("frameaddress", "P:W"), RETURNADDRESS("returnaddress", "p:W"),
    DWARF_CFA(Kind.READS, "eh.dwarf.cfa", "p:w"),
    THREAD_POINTER("thread.pointer", "P:"), THREADLOCAL_ADDRESS("threadlocal.address", "P:="),
    READ_CYCLE(Kind.EFFECT, "readcyclecounter", "l:"), READ_TIME(Kind.EFFECT, "readsteadycounter", "l:"),
    GET_ROUNDING(Kind.READS, "get.rounding", "w:"), SET_ROUNDING(Kind.EFFECT, "set.rounding", "v:w"),
    GET_FPENV(Kind.EFFECT, "get.fpenv", "I:"), SET_FPENV(Kind.EFFECT, "set.fpenv", "v:I"),
    RESET_FPENV(Kind.EFFECT, "reset.fpenv", "v:"),
    /// These two have a [Body#registerName].
    READ_REGISTER(Kind.EFFECT, "read_register", "I:"), WRITE_REGISTER(Kind.EFFECT, "write_register", "v:I"),
    TRAP(Kind.EFFECT, "trap", "v:"), DEBUGTRAP(Kind.EFFECT, "debugtrap", "v:"),
    TYPEID_FOR("eh.typeid.for", "w:P"),

    // Hints.
    ASSUME(Kind.EFFECT, "assume", "v:b"), EXPECT("expect", "I:=="),
    IS_CONSTANT("is.constant", "b:A"), OBJECTSIZE("objectsize", "I:PBBB"),
    NOALIAS_SCOPE(Kind.EFFECT, "experimental.noalias.scope.decl", "v:M"),

    // What only legalisation makes.
    /// The high half of a product, signed or unsigned.
    MULHS(Kind.LOWERED), MULHU(Kind.LOWERED),
    ROTL(Kind.LOWERED), ROTR(Kind.LOWERED),
    /// Sign-extends the low bits of operand 0; the constant operand 1 says how many.
    SEXT_INREG(Kind.LOWERED),
    /// The `i32` that the `fclass` instruction gives.
    FCLASS(Kind.LOWERED),
    /// Operands: the low `i32`, the high `i32`.
    DOUBLE_FROM_WORDS(Kind.LOWERED), DOUBLE_LOW(Kind.LOWERED), DOUBLE_HIGH(Kind.LOWERED),
    /// RV64's word forms, which read the low 32 bits of a register and sign-extend their result.
    SHLW(Kind.LOWERED), LSHRW(Kind.LOWERED), ASHRW(Kind.LOWERED), ROTLW(Kind.LOWERED), ROTRW(Kind.LOWERED),
    SDIVW(Kind.LOWERED), UDIVW(Kind.LOWERED), SREMW(Kind.LOWERED), UREMW(Kind.LOWERED),
    CTLZW(Kind.LOWERED), CTTZW(Kind.LOWERED), CTPOPW(Kind.LOWERED),
    /// Conversions to and from the low 32 bits of a register, on RV32 too.
    FPTOSIW(Kind.LOWERED), FPTOUIW(Kind.LOWERED), SITOFPW(Kind.LOWERED), UITOFPW(Kind.LOWERED),
    /// The P extension's operations on the lanes of a register, whose width is operand 2.
    PADD(Kind.PURE), PSUB(Kind.PURE), PSADD(Kind.PURE), PSADDU(Kind.PURE), PSSUB(Kind.PURE),
    PSSUBU(Kind.PURE), PMIN(Kind.PURE), PMINU(Kind.PURE), PMAX(Kind.PURE), PMAXU(Kind.PURE),
    /// The high word of a double-word sum or difference; each operand is a low and a high word.
    PAIR_ADD(Kind.PURE), PAIR_SUB(Kind.PURE),
    /// The low word that goes with its operand, one of those two.
    PAIR_LOW(Kind.PURE),
    /// The address of the first variadic argument.
    VARARGS(Kind.LOWERED),
    /// Operand 0 is the CSR's number, a constant; a write has the value as operand 1.
    READ_CSR(Kind.LOWERED_EFFECT), WRITE_CSR(Kind.LOWERED_EFFECT),
    /// What lowering makes of vectors; see [Body#vectorForm]. The second reads memory.
    VECTOR(Kind.PURE), VECTOR_READ(Kind.READS), VECTOR_EFFECT(Kind.EFFECT);
    // spotless:on

    private enum Kind {
        LEAF,
        TERMINATOR,
        BINARY,
        CAST,
        PURE,
        READS,
        EFFECT,
        LOWERED,
        LOWERED_EFFECT
    }

    private final Kind kind;
    private final String intrinsic;
    private final String shape;
    private final boolean hasEffect;
    private final boolean isPure;

    Op(Kind kind) {
        this(kind, "", "");
    }

    Op(String intrinsic, String shape) {
        this(Kind.PURE, intrinsic, shape);
    }

    Op(Kind kind, String intrinsic, String shape) {
        this.kind = kind;
        this.intrinsic = intrinsic;
        this.shape = shape;
        hasEffect = kind == Kind.EFFECT || kind == Kind.TERMINATOR || kind == Kind.LOWERED_EFFECT;
        isPure = kind != Kind.READS && !hasEffect;
    }

    /// A parameter or a constant.
    public boolean isLeaf() {
        return kind == Kind.LEAF;
    }

    public boolean isTerminator() {
        return kind == Kind.TERMINATOR;
    }

    /// One of LLVM's binary instructions, from `ADD` to `FREM`.
    public boolean isBinary() {
        return kind == Kind.BINARY;
    }

    public boolean isCast() {
        return kind == Kind.CAST;
    }

    public boolean isCall() {
        return this == CALL || this == INVOKE || this == CALLBR;
    }

    /// One of LLVM's own instructions, from `RET` to `LANDINGPAD`.
    public boolean isInstruction() {
        return !isLeaf() && ordinal() <= LANDINGPAD.ordinal();
    }

    public boolean isIntrinsic() {
        return !intrinsic.isEmpty();
    }

    /// Whether only legalisation makes it.
    public boolean isLowered() {
        return kind == Kind.LOWERED || kind == Kind.LOWERED_EFFECT;
    }

    /// Whether it is a lowered vector operation.
    public boolean isVector() {
        return this == VECTOR || this == VECTOR_READ || this == VECTOR_EFFECT;
    }

    /// Whether its result depends on its operands alone. See also [Body#isPure].
    public boolean isPure() {
        return isPure;
    }

    /// Whether it must stay even when unused. See also [Body#hasEffect].
    public boolean hasEffect() {
        return hasEffect;
    }

    /// Whether its first two operands may change places.
    public boolean isCommutative() {
        return switch (this) {
            case ADD, MUL, AND, OR, XOR, FADD, FMUL, SMIN, SMAX, UMIN, UMAX, MULHS, MULHU -> true;
            case MINNUM, MAXNUM, MINIMUM, MAXIMUM, FMA, FMULADD -> true;
            default -> false;
        };
    }

    /// An intrinsic's name, without `llvm.` and without type suffixes.
    public String intrinsicName() {
        return intrinsic;
    }

    /// An intrinsic's types, as the table above spells them.
    public String shape() {
        return shape;
    }

    /// How IR spells it, for printing and for messages.
    public String keyword() {
        if (this == JUMP || this == BRANCH) {
            return "br";
        }
        return isIntrinsic() ? "llvm." + intrinsic : name().toLowerCase(Locale.ROOT);
    }
}

package dev.rivet.core.timing;

import dev.rivet.core.isa.Insn;
import java.util.List;
import java.util.Locale;

/// The groups of instructions that a model file names. An instruction is in the first class that
/// has a pattern for its mnemonic; a pattern may end in `*`.
@SuppressWarnings("ImmutableEnumChecker") // The array is never written after construction.
public enum InsnClass {
    // spotless:off
    VECTOR_CONFIGURE        ("vsetvl*"),
    VECTOR_LOAD_INDEXED     ("vlux* vlox*"),
    VECTOR_STORE_INDEXED    ("vsux* vsox*"),
    VECTOR_LOAD_STRIDED     ("vls{*"),
    VECTOR_STORE_STRIDED    ("vss{*"),
    VECTOR_LOAD             ("vl*"),
    VECTOR_STORE            ("vs{* vsm.v"),
    /// No row of the table is in these four: they take over when an access has two fields, or more.
    VECTOR_LOAD_PAIRS       (""),
    VECTOR_STORE_PAIRS      (""),
    VECTOR_LOAD_SEGMENTS    (""),
    VECTOR_STORE_SEGMENTS   (""),
    VECTOR_TO_SCALAR        ("vmv.x.s vfmv.f.s vcpop.m vfirst.m"),
    VECTOR_MASK             ("vmand* vmnand* vmor* vmnor* vmxor* vmxnor* vmsbf* vmsif* vmsof* vmv.s.x vfmv.s.f"),
    VECTOR_COMPARE          ("vmseq* vmsne* vmsl* vmsg* vmf*"),
    VECTOR_REDUCE_ORDERED   ("vfredosum* vfwredosum*"),
    VECTOR_REDUCE_FLOAT     ("vfred* vfwred*"),
    VECTOR_REDUCE           ("vred* vwred*"),
    VECTOR_GATHER           ("vrgather.vv vrgatherei16*"),
    VECTOR_COMPRESS         ("vcompress*"),
    VECTOR_SLIDE            ("vslide* vfslide*"),
    VECTOR_DIVIDE           ("vdiv* vrem*"),
    VECTOR_MULTIPLY         ("vmul* vmacc* vmadd* vnms* vsmul*"),
    VECTOR_NARROW           ("vnsr* vnclip* vfncvt*"),
    VECTOR_WIDEN            ("vw*"),
    VECTOR_SHIFT            ("vsll* vsrl* vsra* vssrl* vssra* vrol* vror* vrgather*"),
    VECTOR_FIXED_POINT      ("vsadd* vssub* vaadd* vasub*"),
    VECTOR_FLOAT_DIVIDE     ("vfdiv* vfrdiv* vfsqrt*"),
    VECTOR_FLOAT_SIGN       ("vfmin* vfmax* vfsgnj* vfclass* vfmerge* vfmv*"),
    VECTOR_FLOAT_WIDEN      ("vfw*"),
    VECTOR_FLOAT            ("vf*"),
    VECTOR_ALU              ("v*"),

    BRANCH                  ("beq bne blt bge bltu bgeu"),
    JUMP                    ("jal jalr cm.jt cm.jalt"),
    LOAD_NARROW             ("lb lbu lh lhu"),
    LOAD                    ("lw lwu ld"),
    STORE                   ("sb sh sw sd cbo* prefetch*"),
    LOAD_FLOAT              ("flh flw fld"),
    STORE_FLOAT             ("fsh fsw fsd"),
    ATOMIC                  ("lr.* sc.* amo*"),
    PUSH_POP                ("cm.push cm.pop*"),
    SYSTEM                  ("csr* fence* pause ecall ebreak sret mret dret wfi wrs* sfence*"),
    MULTIPLY                ("mul* clmul*"),
    DIVIDE_WORD             ("divw divuw remw remuw"),
    DIVIDE                  ("div* rem*"),
    SHIFT_ADD               ("sh1add* sh2add* sh3add*"),
    COUNT_BITS              ("cpop*"),
    BITS                    ("rol* ror* clz* ctz* min* max* orc.b bclr* binv* bset*"),
    FLOAT_ADD               ("fadd* fsub*"),
    FLOAT_MULTIPLY          ("fmul*"),
    FLOAT_FUSED             ("fmadd* fmsub* fnm*"),
    FLOAT_DIVIDE            ("fdiv* fsqrt*"),
    FLOAT_SIGN              ("fsgnj* fmin* fmax*"),
    FLOAT_COMPARE           ("feq* flt* fle* fclass*"),
    FLOAT_TO_INTEGER        ("fcvt.w* fcvt.l* fcvtmod* fmv.x* fmvh*"),
    FLOAT_CONVERT           ("f*"),
    ALU                     ("*");
    // spotless:on

    public static final List<InsnClass> ALL = List.of(values());

    private static final InsnClass[] BY_ROW =
            Insn.ALL.stream().map(InsnClass::find).toArray(InsnClass[]::new);

    private final String[] patterns;

    InsnClass(String patterns) {
        this.patterns = patterns.split(" ", -1);
    }

    /// The class of a row, which for a compressed one is that of what it stands for.
    public static InsnClass of(Insn insn) {
        return BY_ROW[insn.ordinal()];
    }

    private static InsnClass find(Insn insn) {
        Insn base = insn.base();
        String mnemonic = (base == null ? insn : base).mnemonicPattern();
        for (InsnClass candidate : ALL) {
            if (candidate.matches(mnemonic)) {
                return candidate;
            }
        }
        return ALU;
    }

    private boolean matches(String mnemonic) {
        for (String pattern : patterns) {
            if (pattern.endsWith("*")
                    ? mnemonic.regionMatches(0, pattern, 0, pattern.length() - 1)
                    : mnemonic.equals(pattern)) {
                return true;
            }
        }
        return false;
    }

    public boolean isVector() {
        return compareTo(VECTOR_ALU) <= 0;
    }

    /// Whether the time depends on `vl` and `vtype`.
    public boolean hasShape() {
        return isVector() && this != VECTOR_CONFIGURE;
    }

    /// The class of an access like this one that has `fields` fields.
    InsnClass withFields(int fields) {
        if (fields > 1 && this == VECTOR_LOAD) {
            return fields == 2 ? VECTOR_LOAD_PAIRS : VECTOR_LOAD_SEGMENTS;
        } else if (fields > 1 && this == VECTOR_STORE) {
            return fields == 2 ? VECTOR_STORE_PAIRS : VECTOR_STORE_SEGMENTS;
        }
        return this;
    }

    /// As a model file writes it: `float-add`.
    public String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

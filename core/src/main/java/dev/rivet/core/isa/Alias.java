package dev.rivet.core.isa;

import static dev.rivet.core.isa.Insn.*;

import java.util.List;

/// Another way to write one instruction. The assembler accepts all of them; the printer uses the
/// first one that fits among those that are shown.
public record Alias(String text, Insn base, String arguments, boolean shown) {
    // spotless:off
    public static final List<Alias> ALL = List.of(
        // Arithmetic
        shown ("nop",               ADDI,   "zero, zero, 0"),
        shown ("li rd, imm12",      ADDI,   "rd, zero, imm12"),
        shown ("mv rd, rs1",        ADDI,   "rd, rs1, 0"),
        hidden("move rd, rs1",      ADDI,   "rd, rs1, 0"),
        shown ("not rd, rs1",       XORI,   "rd, rs1, -1"),
        shown ("neg rd, rs2",       SUB,    "rd, zero, rs2"),
        shown ("negw rd, rs2",      SUBW,   "rd, zero, rs2"),
        shown ("sext.w rd, rs1",    ADDIW,  "rd, rs1, 0"),
        shown ("zext.b rd, rs1",    ANDI,   "rd, rs1, 255"),
        shown ("zext.w rd, rs1",    ADD_UW, "rd, rs1, zero"),
        shown ("seqz rd, rs1",      SLTIU,  "rd, rs1, 1"),
        shown ("snez rd, rs2",      SLTU,   "rd, zero, rs2"),
        shown ("sltz rd, rs1",      SLT,    "rd, rs1, zero"),
        shown ("sgtz rd, rs2",      SLT,    "rd, zero, rs2"),
        hidden("sgt rd, rs2, rs1",  SLT,    "rd, rs1, rs2"),
        hidden("sgtu rd, rs2, rs1", SLTU,   "rd, rs1, rs2"),

        // A register instruction with a constant is the immediate instruction
        hidden("add rd, rs1, imm12",   ADDI,  "rd, rs1, imm12"),
        hidden("addw rd, rs1, imm12",  ADDIW, "rd, rs1, imm12"),
        hidden("and rd, rs1, imm12",   ANDI,  "rd, rs1, imm12"),
        hidden("or rd, rs1, imm12",    ORI,   "rd, rs1, imm12"),
        hidden("xor rd, rs1, imm12",   XORI,  "rd, rs1, imm12"),
        hidden("slt rd, rs1, imm12",   SLTI,  "rd, rs1, imm12"),
        hidden("sltu rd, rs1, imm12",  SLTIU, "rd, rs1, imm12"),
        hidden("sll rd, rs1, shamt",   SLLI,  "rd, rs1, shamt"),
        hidden("srl rd, rs1, shamt",   SRLI,  "rd, rs1, shamt"),
        hidden("sra rd, rs1, shamt",   SRAI,  "rd, rs1, shamt"),
        hidden("ror rd, rs1, shamt",   RORI,  "rd, rs1, shamt"),
        hidden("bclr rd, rs1, shamt",  BCLRI, "rd, rs1, shamt"),
        hidden("bext rd, rs1, shamt",  BEXTI, "rd, rs1, shamt"),
        hidden("binv rd, rs1, shamt",  BINVI, "rd, rs1, shamt"),
        hidden("bset rd, rs1, shamt",  BSETI, "rd, rs1, shamt"),
        hidden("sllw rd, rs1, shamtw", SLLIW, "rd, rs1, shamtw"),
        hidden("srlw rd, rs1, shamtw", SRLIW, "rd, rs1, shamtw"),
        hidden("sraw rd, rs1, shamtw", SRAIW, "rd, rs1, shamtw"),
        hidden("rorw rd, rs1, shamtw", RORIW, "rd, rs1, shamtw"),

        // Branches and jumps
        shown ("beqz rs1, branch",      BEQ,  "rs1, zero, branch"),
        shown ("bnez rs1, branch",      BNE,  "rs1, zero, branch"),
        shown ("blez rs2, branch",      BGE,  "zero, rs2, branch"),
        shown ("bgez rs1, branch",      BGE,  "rs1, zero, branch"),
        shown ("bltz rs1, branch",      BLT,  "rs1, zero, branch"),
        shown ("bgtz rs2, branch",      BLT,  "zero, rs2, branch"),
        hidden("bgt rs2, rs1, branch",  BLT,  "rs1, rs2, branch"),
        hidden("ble rs2, rs1, branch",  BGE,  "rs1, rs2, branch"),
        hidden("bgtu rs2, rs1, branch", BLTU, "rs1, rs2, branch"),
        hidden("bleu rs2, rs1, branch", BGEU, "rs1, rs2, branch"),
        shown ("j jump",                JAL,  "zero, jump"),
        shown ("jal jump",              JAL,  "ra, jump"),
        shown ("ret",                   JALR, "zero, 0, ra"),
        shown ("jr rs1",                JALR, "zero, 0, rs1"),
        shown ("jr imm12(rs1)",         JALR, "zero, imm12, rs1"),
        hidden("jr rs1, imm12",         JALR, "zero, imm12, rs1"),
        shown ("jalr rs1",              JALR, "ra, 0, rs1"),
        shown ("jalr rd, rs1",          JALR, "rd, 0, rs1"),
        shown ("jalr imm12(rs1)",       JALR, "ra, imm12, rs1"),
        hidden("jalr rs1, imm12",       JALR, "ra, imm12, rs1"),
        hidden("jalr rd, rs1, imm12",   JALR, "rd, imm12, rs1"),

        // Fences, traps and hints
        shown ("fence",          FENCE,      "15, 15"),
        shown ("sfence.vma",     SFENCE_VMA, "zero, zero"),
        shown ("sfence.vma rs1", SFENCE_VMA, "rs1, zero"),
        hidden("scall",          ECALL,      ""),
        hidden("sbreak",         EBREAK,     ""),
        shown ("unimp",          CSRRW,      "zero, cycle, zero"),
        shown ("ntl.p1",         ADD,        "zero, zero, sp"),
        shown ("ntl.pall",       ADD,        "zero, zero, gp"),
        shown ("ntl.s1",         ADD,        "zero, zero, tp"),
        shown ("ntl.all",        ADD,        "zero, zero, t0"),

        // Control and status registers
        shown ("rdcycle rd",           CSRRS,  "rd, cycle, zero"),
        shown ("rdtime rd",            CSRRS,  "rd, time, zero"),
        shown ("rdinstret rd",         CSRRS,  "rd, instret, zero"),
        shown ("rdcycleh rd",          CSRRS,  "rd, cycleh, zero"),
        shown ("rdtimeh rd",           CSRRS,  "rd, timeh, zero"),
        shown ("rdinstreth rd",        CSRRS,  "rd, instreth, zero"),
        shown ("frcsr rd",             CSRRS,  "rd, fcsr, zero"),
        shown ("fscsr rs1",            CSRRW,  "zero, fcsr, rs1"),
        shown ("fscsr rd, rs1",        CSRRW,  "rd, fcsr, rs1"),
        shown ("frrm rd",              CSRRS,  "rd, frm, zero"),
        shown ("fsrm rs1",             CSRRW,  "zero, frm, rs1"),
        shown ("fsrm rd, rs1",         CSRRW,  "rd, frm, rs1"),
        shown ("fsrmi uimm5",          CSRRWI, "zero, frm, uimm5"),
        shown ("fsrmi rd, uimm5",      CSRRWI, "rd, frm, uimm5"),
        shown ("frflags rd",           CSRRS,  "rd, fflags, zero"),
        shown ("fsflags rs1",          CSRRW,  "zero, fflags, rs1"),
        shown ("fsflags rd, rs1",      CSRRW,  "rd, fflags, rs1"),
        shown ("fsflagsi uimm5",       CSRRWI, "zero, fflags, uimm5"),
        shown ("fsflagsi rd, uimm5",   CSRRWI, "rd, fflags, uimm5"),
        hidden("frsr rd",              CSRRS,  "rd, fcsr, zero"),
        hidden("fssr rs1",             CSRRW,  "zero, fcsr, rs1"),
        hidden("fssr rd, rs1",         CSRRW,  "rd, fcsr, rs1"),
        shown ("csrr rd, csr",         CSRRS,  "rd, csr, zero"),
        shown ("csrw csr, rs1",        CSRRW,  "zero, csr, rs1"),
        shown ("csrwi csr, uimm5",     CSRRWI, "zero, csr, uimm5"),
        hidden("csrw csr, uimm5",      CSRRWI, "zero, csr, uimm5"),
        hidden("csrrw rd, csr, uimm5", CSRRWI, "rd, csr, uimm5"),
        shown ("csrs csr, rs1",        CSRRS,  "zero, csr, rs1"),
        shown ("csrsi csr, uimm5",     CSRRSI, "zero, csr, uimm5"),
        hidden("csrs csr, uimm5",      CSRRSI, "zero, csr, uimm5"),
        hidden("csrrs rd, csr, uimm5", CSRRSI, "rd, csr, uimm5"),
        shown ("csrc csr, rs1",        CSRRC,  "zero, csr, rs1"),
        shown ("csrci csr, uimm5",     CSRRCI, "zero, csr, uimm5"),
        hidden("csrc csr, uimm5",      CSRRCI, "zero, csr, uimm5"),
        hidden("csrrc rd, csr, uimm5", CSRRCI, "rd, csr, uimm5"),

        // Floating point
        shown ("fmv.s fd, fs1",       FSGNJ_S,  "fd, fs1, fs1"),
        shown ("fneg.s fd, fs1",      FSGNJN_S, "fd, fs1, fs1"),
        shown ("fabs.s fd, fs1",      FSGNJX_S, "fd, fs1, fs1"),
        hidden("fgt.s rd, fs2, fs1",  FLT_S,    "rd, fs1, fs2"),
        hidden("fge.s rd, fs2, fs1",  FLE_S,    "rd, fs1, fs2"),
        hidden("fgtq.s rd, fs2, fs1", FLTQ_S,   "rd, fs1, fs2"),
        hidden("fgeq.s rd, fs2, fs1", FLEQ_S,   "rd, fs1, fs2"),
        shown ("fmv.d dd, ds1",       FSGNJ_D,  "dd, ds1, ds1"),
        shown ("fneg.d dd, ds1",      FSGNJN_D, "dd, ds1, ds1"),
        shown ("fabs.d dd, ds1",      FSGNJX_D, "dd, ds1, ds1"),
        hidden("fgt.d rd, ds2, ds1",  FLT_D,    "rd, ds1, ds2"),
        hidden("fge.d rd, ds2, ds1",  FLE_D,    "rd, ds1, ds2"),
        hidden("fgtq.d rd, ds2, ds1", FLTQ_D,   "rd, ds1, ds2"),
        hidden("fgeq.d rd, ds2, ds1", FLEQ_D,   "rd, ds1, ds2"),
        shown ("fmv.h fd, fs1",       FSGNJ_H,  "fd, fs1, fs1"),
        shown ("fneg.h fd, fs1",      FSGNJN_H, "fd, fs1, fs1"),
        shown ("fabs.h fd, fs1",      FSGNJX_H, "fd, fs1, fs1"),
        hidden("fgt.h rd, fs2, fs1",  FLT_H,    "rd, fs1, fs2"),
        hidden("fge.h rd, fs2, fs1",  FLE_H,    "rd, fs1, fs2"),
        hidden("fgtq.h rd, fs2, fs1", FLTQ_H,   "rd, fs1, fs2"),
        hidden("fgeq.h rd, fs2, fs1", FLEQ_H,   "rd, fs1, fs2"),
        hidden("fmv.x.s rd, fs1",     FMV_X_W,  "rd, fs1"),
        hidden("fmv.s.x fd, rs1",     FMV_W_X,  "fd, rs1"),

        // Vectors
        shown ("vneg.v vd, vs2, vm",         VRSUB_VX,   "vd, vs2, zero, vm"),
        shown ("vnot.v vd, vs2, vm",         VXOR_VI,    "vd, vs2, -1, vm"),
        shown ("vwcvt.x.x.v vd, vs2, vm",    VWADD_VX,   "vd, vs2, zero, vm"),
        shown ("vwcvtu.x.x.v vd, vs2, vm",   VWADDU_VX,  "vd, vs2, zero, vm"),
        shown ("vncvt.x.x.w vd, vs2, vm",    VNSRL_WX,   "vd, vs2, zero, vm"),
        shown ("vfneg.v vd, vs2, vm",        VFSGNJN_VV, "vd, vs2, vs2, vm"),
        shown ("vfabs.v vd, vs2, vm",        VFSGNJX_VV, "vd, vs2, vs2, vm"),
        shown ("vmmv.m vd, vs2",             VMAND_MM,   "vd, vs2, vs2"),
        shown ("vmnot.m vd, vs2",            VMNAND_MM,  "vd, vs2, vs2"),
        shown ("vmclr.m vd",                 VMXOR_MM,   "vd, vd, vd"),
        shown ("vmset.m vd",                 VMXNOR_MM,  "vd, vd, vd"),
        shown ("vl{nreg}r.v vd, (rs1)",      VLRE8_V,    "vd, rs1, nreg"),
        hidden("vmsgt.vv vd, vs1, vs2, vm",  VMSLT_VV,   "vd, vs2, vs1, vm"),
        hidden("vmsgtu.vv vd, vs1, vs2, vm", VMSLTU_VV,  "vd, vs2, vs1, vm"),
        hidden("vmsge.vv vd, vs1, vs2, vm",  VMSLE_VV,   "vd, vs2, vs1, vm"),
        hidden("vmsgeu.vv vd, vs1, vs2, vm", VMSLEU_VV,  "vd, vs2, vs1, vm"),
        hidden("vmfgt.vv vd, vs1, vs2, vm",  VMFLT_VV,   "vd, vs2, vs1, vm"),
        hidden("vmfge.vv vd, vs1, vs2, vm",  VMFLE_VV,   "vd, vs2, vs1, vm"),

        // Names from before RVV 1.0
        hidden("vmcpy.m vd, vs2",               VMAND_MM,      "vd, vs2, vs2"),
        hidden("vmandnot.mm vd, vs2, vs1",      VMANDN_MM,     "vd, vs2, vs1"),
        hidden("vmornot.mm vd, vs2, vs1",       VMORN_MM,      "vd, vs2, vs1"),
        hidden("vpopc.m rd, vs2, vm",           VCPOP_M,       "rd, vs2, vm"),
        hidden("vfredsum.vs vd, vs2, vs1, vm",  VFREDUSUM_VS,  "vd, vs2, vs1, vm"),
        hidden("vfwredsum.vs vd, vs2, vs1, vm", VFWREDUSUM_VS, "vd, vs2, vs1, vm"),
        hidden("vle1.v vd, (rs1)",              VLM_V,         "vd, rs1"),
        hidden("vse1.v vs3, (rs1)",             VSM_V,         "vs3, rs1"),
        hidden("vfrsqrte7.v vd, vs2, vm",       VFRSQRT7_V,    "vd, vs2, vm"),
        hidden("vfrece7.v vd, vs2, vm",         VFREC7_V,      "vd, vs2, vm"),

        // Compressed hints
        hidden("c.nop step6",    C_ADDI,  "zero, step6"),
        hidden("c.slli64 racc",  C_SLLI,  "racc, 0"),
        hidden("c.srli64 cacc",  C_SRLI,  "cacc, 0"),
        hidden("c.srai64 cacc",  C_SRAI,  "cacc, 0"),
        hidden("c.ntl.p1",       C_ADD,   "zero, sp"),
        hidden("c.ntl.pall",     C_ADD,   "zero, gp"),
        hidden("c.ntl.s1",       C_ADD,   "zero, tp"),
        hidden("c.ntl.all",      C_ADD,   "zero, t0"),
        hidden("c.sext.w nzacc", C_ADDIW, "nzacc, 0"));
    // spotless:on

    private static Alias shown(String text, Insn base, String arguments) {
        return new Alias(text, base, arguments, true);
    }

    private static Alias hidden(String text, Insn base, String arguments) {
        return new Alias(text, base, arguments, false);
    }

    /// The mnemonic, with its `{field}` if it has one.
    public String mnemonicPattern() {
        return Syntax.mnemonicPattern(text);
    }

    /// Parses the alias. Callers keep the result.
    public Shorthand parse() {
        return new Shorthand(new Syntax(text), base, arguments);
    }
}

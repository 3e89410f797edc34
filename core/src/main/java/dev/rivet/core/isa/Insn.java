package dev.rivet.core.isa;

import static dev.rivet.core.isa.Requirement.*;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Every instruction rivet knows. Bits run from 31 (or 15) down to 0, as in the ISA manual; a `-`
/// is written as 0 and ignored when read. Each lower-case word is a [Field].
///
/// A row is named by its mnemonic. Where RV32 gives a mnemonic another encoding or meaning, that
/// row ends in `_RV32`. Rows are parsed on first use, because most programs need few of them.
@SuppressWarnings("ImmutableEnumChecker") // Caches of immutable values.
public enum Insn {
    // spotless:off
    // Base: jumps, loads and stores
    LUI   (I,   "lui   rd, imm20",                         "imm20 rd 0110111"),
    AUIPC (I,   "auipc rd, imm20",                         "imm20 rd 0010111"),
    JAL   (I,   "jal   rd, jump",                           "jump rd 1101111"),
    JALR  (I,   "jalr  rd, imm12(rs1)",            "imm12 rs1 000 rd 1100111"),
    BEQ   (I,   "beq   rs1, rs2, branch", "branch rs2 rs1 000 branch 1100011"),
    BNE   (I,   "bne   rs1, rs2, branch", "branch rs2 rs1 001 branch 1100011"),
    BLT   (I,   "blt   rs1, rs2, branch", "branch rs2 rs1 100 branch 1100011"),
    BGE   (I,   "bge   rs1, rs2, branch", "branch rs2 rs1 101 branch 1100011"),
    BLTU  (I,   "bltu  rs1, rs2, branch", "branch rs2 rs1 110 branch 1100011"),
    BGEU  (I,   "bgeu  rs1, rs2, branch", "branch rs2 rs1 111 branch 1100011"),
    LB    (I,   "lb    rd, imm12(rs1)",            "imm12 rs1 000 rd 0000011"),
    LH    (I,   "lh    rd, imm12(rs1)",            "imm12 rs1 001 rd 0000011"),
    LW    (I,   "lw    rd, imm12(rs1)",            "imm12 rs1 010 rd 0000011"),
    LD    (I64, "ld    rd, imm12(rs1)",            "imm12 rs1 011 rd 0000011"),
    LBU   (I,   "lbu   rd, imm12(rs1)",            "imm12 rs1 100 rd 0000011"),
    LHU   (I,   "lhu   rd, imm12(rs1)",            "imm12 rs1 101 rd 0000011"),
    LWU   (I64, "lwu   rd, imm12(rs1)",            "imm12 rs1 110 rd 0000011"),
    SB    (I,   "sb    rs2, simm12(rs1)", "simm12 rs2 rs1 000 simm12 0100011"),
    SH    (I,   "sh    rs2, simm12(rs1)", "simm12 rs2 rs1 001 simm12 0100011"),
    SW    (I,   "sw    rs2, simm12(rs1)", "simm12 rs2 rs1 010 simm12 0100011"),
    SD    (I64, "sd    rs2, simm12(rs1)", "simm12 rs2 rs1 011 simm12 0100011"),

    // Base: arithmetic
    ADDI  (I,   "addi  rd, rs1, imm12",           "imm12 rs1 000 rd 0010011"),
    SLTI  (I,   "slti  rd, rs1, imm12",           "imm12 rs1 010 rd 0010011"),
    SLTIU (I,   "sltiu rd, rs1, imm12",           "imm12 rs1 011 rd 0010011"),
    XORI  (I,   "xori  rd, rs1, imm12",           "imm12 rs1 100 rd 0010011"),
    ORI   (I,   "ori   rd, rs1, imm12",           "imm12 rs1 110 rd 0010011"),
    ANDI  (I,   "andi  rd, rs1, imm12",           "imm12 rs1 111 rd 0010011"),
    SLLI  (I,   "slli  rd, rs1, shamt",    "000000 shamt rs1 001 rd 0010011"),
    SRLI  (I,   "srli  rd, rs1, shamt",    "000000 shamt rs1 101 rd 0010011"),
    SRAI  (I,   "srai  rd, rs1, shamt",    "010000 shamt rs1 101 rd 0010011"),
    ADD   (I,   "add   rd, rs1, rs2",       "0000000 rs2 rs1 000 rd 0110011"),
    SUB   (I,   "sub   rd, rs1, rs2",       "0100000 rs2 rs1 000 rd 0110011"),
    SLL   (I,   "sll   rd, rs1, rs2",       "0000000 rs2 rs1 001 rd 0110011"),
    SLT   (I,   "slt   rd, rs1, rs2",       "0000000 rs2 rs1 010 rd 0110011"),
    SLTU  (I,   "sltu  rd, rs1, rs2",       "0000000 rs2 rs1 011 rd 0110011"),
    XOR   (I,   "xor   rd, rs1, rs2",       "0000000 rs2 rs1 100 rd 0110011"),
    SRL   (I,   "srl   rd, rs1, rs2",       "0000000 rs2 rs1 101 rd 0110011"),
    SRA   (I,   "sra   rd, rs1, rs2",       "0100000 rs2 rs1 101 rd 0110011"),
    OR    (I,   "or    rd, rs1, rs2",       "0000000 rs2 rs1 110 rd 0110011"),
    AND   (I,   "and   rd, rs1, rs2",       "0000000 rs2 rs1 111 rd 0110011"),
    ADDIW (I64, "addiw rd, rs1, imm12",           "imm12 rs1 000 rd 0011011"),
    SLLIW (I64, "slliw rd, rs1, shamtw", "0000000 shamtw rs1 001 rd 0011011"),
    SRLIW (I64, "srliw rd, rs1, shamtw", "0000000 shamtw rs1 101 rd 0011011"),
    SRAIW (I64, "sraiw rd, rs1, shamtw", "0100000 shamtw rs1 101 rd 0011011"),
    ADDW  (I64, "addw  rd, rs1, rs2",       "0000000 rs2 rs1 000 rd 0111011"),
    SUBW  (I64, "subw  rd, rs1, rs2",       "0100000 rs2 rs1 000 rd 0111011"),
    SLLW  (I64, "sllw  rd, rs1, rs2",       "0000000 rs2 rs1 001 rd 0111011"),
    SRLW  (I64, "srlw  rd, rs1, rs2",       "0000000 rs2 rs1 101 rd 0111011"),
    SRAW  (I64, "sraw  rd, rs1, rs2",       "0100000 rs2 rs1 101 rd 0111011"),

    // Fences, traps and privileged instructions
    FENCE      (I,           "fence      pred, succ", "---- pred succ ----- 000 ----- 0001111"),
    FENCE_TSO  (I,           "fence.tso",             "1000 0011 0011 00000 000 00000 0001111"),
    PAUSE      (ZIHINTPAUSE, "pause",                 "0000 0001 0000 00000 000 00000 0001111"),
    FENCE_I    (ZIFENCEI,    "fence.i",                 "------------ ----- 001 ----- 0001111"),
    ECALL      (I,           "ecall",                   "000000000000 00000 000 00000 1110011"),
    EBREAK     (I,           "ebreak",                  "000000000001 00000 000 00000 1110011"),
    SRET       (I,           "sret",                    "000100000010 00000 000 00000 1110011"),
    MRET       (I,           "mret",                    "001100000010 00000 000 00000 1110011"),
    DRET       (I,           "dret",                    "011110110010 00000 000 00000 1110011"),
    WFI        (I,           "wfi",                     "000100000101 00000 000 00000 1110011"),
    SFENCE_VMA (I,           "sfence.vma rs1, rs2",        "0001001 rs2 rs1 000 00000 1110011"),
    WRS_NTO    (ZAWRS,       "wrs.nto",                 "000000001101 00000 000 00000 1110011"),
    WRS_STO    (ZAWRS,       "wrs.sto",                 "000000011101 00000 000 00000 1110011"),

    // Zicsr
    CSRRW  (ZICSR, "csrrw  rd, csr, rs1",     "csr rs1 001 rd 1110011"),
    CSRRS  (ZICSR, "csrrs  rd, csr, rs1",     "csr rs1 010 rd 1110011"),
    CSRRC  (ZICSR, "csrrc  rd, csr, rs1",     "csr rs1 011 rd 1110011"),
    CSRRWI (ZICSR, "csrrwi rd, csr, uimm5", "csr uimm5 101 rd 1110011"),
    CSRRSI (ZICSR, "csrrsi rd, csr, uimm5", "csr uimm5 110 rd 1110011"),
    CSRRCI (ZICSR, "csrrci rd, csr, uimm5", "csr uimm5 111 rd 1110011"),

    // Cache blocks, may-be-operations and register pairs
    CBO_INVAL  (ZICBOM, "cbo.inval     (rs1)",                     "000000000000 rs1 010 00000 0001111"),
    CBO_CLEAN  (ZICBOM, "cbo.clean     (rs1)",                     "000000000001 rs1 010 00000 0001111"),
    CBO_FLUSH  (ZICBOM, "cbo.flush     (rs1)",                     "000000000010 rs1 010 00000 0001111"),
    CBO_ZERO   (ZICBOZ, "cbo.zero      (rs1)",                     "000000000100 rs1 010 00000 0001111"),
    PREFETCH_I (ZICBOP, "prefetch.i    block(rs1)",                 "block 00000 rs1 110 00000 0010011"),
    PREFETCH_R (ZICBOP, "prefetch.r    block(rs1)",                 "block 00001 rs1 110 00000 0010011"),
    PREFETCH_W (ZICBOP, "prefetch.w    block(rs1)",                 "block 00011 rs1 110 00000 0010011"),
    MOP_R      (ZIMOP,  "mop.r.{mop5}  rd, rs1",          "1 mop5 00 mop5 0111 mop5 rs1 100 rd 1110011"),
    MOP_RR     (ZIMOP,  "mop.rr.{mop3} rd, rs1, rs2",         "1 mop3 00 mop3 1 rs2 rs1 100 rd 1110011"),
    LD_RV32    (ZILSD,  "ld            pd, imm12(rs1)",                      "imm12 rs1 011 pd 0000011"),
    SD_RV32    (ZILSD,  "sd            ps2, simm12(rs1)",           "simm12 ps2 rs1 011 simm12 0100011"),

    // P, a subset of draft 0.18
    PADD_B   (P,   "padd.b   rd, rs1, rs2", "10000 10 rs2 rs1 000 rd 0111011"),
    PSUB_B   (P,   "psub.b   rd, rs1, rs2", "11000 10 rs2 rs1 000 rd 0111011"),
    PSADD_B  (P,   "psadd.b  rd, rs1, rs2", "10010 10 rs2 rs1 000 rd 0111011"),
    PSADDU_B (P,   "psaddu.b rd, rs1, rs2", "10110 10 rs2 rs1 000 rd 0111011"),
    PSSUB_B  (P,   "pssub.b  rd, rs1, rs2", "11010 10 rs2 rs1 000 rd 0111011"),
    PSSUBU_B (P,   "pssubu.b rd, rs1, rs2", "11110 10 rs2 rs1 000 rd 0111011"),
    PMIN_B   (P,   "pmin.b   rd, rs1, rs2", "11100 10 rs2 rs1 110 rd 0111011"),
    PMINU_B  (P,   "pminu.b  rd, rs1, rs2", "11101 10 rs2 rs1 110 rd 0111011"),
    PMAX_B   (P,   "pmax.b   rd, rs1, rs2", "11110 10 rs2 rs1 110 rd 0111011"),
    PMAXU_B  (P,   "pmaxu.b  rd, rs1, rs2", "11111 10 rs2 rs1 110 rd 0111011"),
    PADD_H   (P,   "padd.h   rd, rs1, rs2", "10000 00 rs2 rs1 000 rd 0111011"),
    PSUB_H   (P,   "psub.h   rd, rs1, rs2", "11000 00 rs2 rs1 000 rd 0111011"),
    PSADD_H  (P,   "psadd.h  rd, rs1, rs2", "10010 00 rs2 rs1 000 rd 0111011"),
    PSADDU_H (P,   "psaddu.h rd, rs1, rs2", "10110 00 rs2 rs1 000 rd 0111011"),
    PSSUB_H  (P,   "pssub.h  rd, rs1, rs2", "11010 00 rs2 rs1 000 rd 0111011"),
    PSSUBU_H (P,   "pssubu.h rd, rs1, rs2", "11110 00 rs2 rs1 000 rd 0111011"),
    PMIN_H   (P,   "pmin.h   rd, rs1, rs2", "11100 00 rs2 rs1 110 rd 0111011"),
    PMINU_H  (P,   "pminu.h  rd, rs1, rs2", "11101 00 rs2 rs1 110 rd 0111011"),
    PMAX_H   (P,   "pmax.h   rd, rs1, rs2", "11110 00 rs2 rs1 110 rd 0111011"),
    PMAXU_H  (P,   "pmaxu.h  rd, rs1, rs2", "11111 00 rs2 rs1 110 rd 0111011"),
    PADD_W   (P64, "padd.w   rd, rs1, rs2", "10000 01 rs2 rs1 000 rd 0111011"),
    PSUB_W   (P64, "psub.w   rd, rs1, rs2", "11000 01 rs2 rs1 000 rd 0111011"),
    PSADD_W  (P64, "psadd.w  rd, rs1, rs2", "10010 01 rs2 rs1 000 rd 0111011"),
    PSADDU_W (P64, "psaddu.w rd, rs1, rs2", "10110 01 rs2 rs1 000 rd 0111011"),
    PSSUB_W  (P64, "pssub.w  rd, rs1, rs2", "11010 01 rs2 rs1 000 rd 0111011"),
    PSSUBU_W (P64, "pssubu.w rd, rs1, rs2", "11110 01 rs2 rs1 000 rd 0111011"),
    PMIN_W   (P64, "pmin.w   rd, rs1, rs2", "11100 01 rs2 rs1 110 rd 0111011"),
    PMINU_W  (P64, "pminu.w  rd, rs1, rs2", "11101 01 rs2 rs1 110 rd 0111011"),
    PMAX_W   (P64, "pmax.w   rd, rs1, rs2", "11110 01 rs2 rs1 110 rd 0111011"),
    PMAXU_W  (P64, "pmaxu.w  rd, rs1, rs2", "11111 01 rs2 rs1 110 rd 0111011"),
    ADDD     (P32, "addd     pd, ps1, ps2", "1000011 ps2 ps1 110 pd 0011011"),
    SUBD     (P32, "subd     pd, ps1, ps2", "1100011 ps2 ps1 110 pd 0011011"),

    // M and Zicond
    MUL       (ZMMUL,   "mul       rd, rs1, rs2", "0000001 rs2 rs1 000 rd 0110011"),
    MULH      (ZMMUL,   "mulh      rd, rs1, rs2", "0000001 rs2 rs1 001 rd 0110011"),
    MULHSU    (ZMMUL,   "mulhsu    rd, rs1, rs2", "0000001 rs2 rs1 010 rd 0110011"),
    MULHU     (ZMMUL,   "mulhu     rd, rs1, rs2", "0000001 rs2 rs1 011 rd 0110011"),
    DIV       (M,       "div       rd, rs1, rs2", "0000001 rs2 rs1 100 rd 0110011"),
    DIVU      (M,       "divu      rd, rs1, rs2", "0000001 rs2 rs1 101 rd 0110011"),
    REM       (M,       "rem       rd, rs1, rs2", "0000001 rs2 rs1 110 rd 0110011"),
    REMU      (M,       "remu      rd, rs1, rs2", "0000001 rs2 rs1 111 rd 0110011"),
    MULW      (ZMMUL64, "mulw      rd, rs1, rs2", "0000001 rs2 rs1 000 rd 0111011"),
    DIVW      (M64,     "divw      rd, rs1, rs2", "0000001 rs2 rs1 100 rd 0111011"),
    DIVUW     (M64,     "divuw     rd, rs1, rs2", "0000001 rs2 rs1 101 rd 0111011"),
    REMW      (M64,     "remw      rd, rs1, rs2", "0000001 rs2 rs1 110 rd 0111011"),
    REMUW     (M64,     "remuw     rd, rs1, rs2", "0000001 rs2 rs1 111 rd 0111011"),
    CZERO_EQZ (ZICOND,  "czero.eqz rd, rs1, rs2", "0000111 rs2 rs1 101 rd 0110011"),
    CZERO_NEZ (ZICOND,  "czero.nez rd, rs1, rs2", "0000111 rs2 rs1 111 rd 0110011"),

    // Zba, Zbb, Zbc and Zbs
    SH1ADD      (ZBA,   "sh1add    rd, rs1, rs2",       "0010000 rs2 rs1 010 rd 0110011"),
    SH2ADD      (ZBA,   "sh2add    rd, rs1, rs2",       "0010000 rs2 rs1 100 rd 0110011"),
    SH3ADD      (ZBA,   "sh3add    rd, rs1, rs2",       "0010000 rs2 rs1 110 rd 0110011"),
    ADD_UW      (ZBA64, "add.uw    rd, rs1, rs2",       "0000100 rs2 rs1 000 rd 0111011"),
    SH1ADD_UW   (ZBA64, "sh1add.uw rd, rs1, rs2",       "0010000 rs2 rs1 010 rd 0111011"),
    SH2ADD_UW   (ZBA64, "sh2add.uw rd, rs1, rs2",       "0010000 rs2 rs1 100 rd 0111011"),
    SH3ADD_UW   (ZBA64, "sh3add.uw rd, rs1, rs2",       "0010000 rs2 rs1 110 rd 0111011"),
    SLLI_UW     (ZBA64, "slli.uw   rd, rs1, shamt",    "000010 shamt rs1 001 rd 0011011"),
    ANDN        (ZBB_K, "andn      rd, rs1, rs2",       "0100000 rs2 rs1 111 rd 0110011"),
    ORN         (ZBB_K, "orn       rd, rs1, rs2",       "0100000 rs2 rs1 110 rd 0110011"),
    XNOR        (ZBB_K, "xnor      rd, rs1, rs2",       "0100000 rs2 rs1 100 rd 0110011"),
    MIN         (ZBB,   "min       rd, rs1, rs2",       "0000101 rs2 rs1 100 rd 0110011"),
    MINU        (ZBB,   "minu      rd, rs1, rs2",       "0000101 rs2 rs1 101 rd 0110011"),
    MAX         (ZBB,   "max       rd, rs1, rs2",       "0000101 rs2 rs1 110 rd 0110011"),
    MAXU        (ZBB,   "maxu      rd, rs1, rs2",       "0000101 rs2 rs1 111 rd 0110011"),
    ROL         (ZBB_K, "rol       rd, rs1, rs2",       "0110000 rs2 rs1 001 rd 0110011"),
    ROR         (ZBB_K, "ror       rd, rs1, rs2",       "0110000 rs2 rs1 101 rd 0110011"),
    RORI        (ZBB_K, "rori      rd, rs1, shamt",    "011000 shamt rs1 101 rd 0010011"),
    CLZ         (ZBB,   "clz       rd, rs1",          "0110000 00000 rs1 001 rd 0010011"),
    CTZ         (ZBB,   "ctz       rd, rs1",          "0110000 00001 rs1 001 rd 0010011"),
    CPOP        (ZBB,   "cpop      rd, rs1",          "0110000 00010 rs1 001 rd 0010011"),
    SEXT_B      (ZBB,   "sext.b    rd, rs1",          "0110000 00100 rs1 001 rd 0010011"),
    SEXT_H      (ZBB,   "sext.h    rd, rs1",          "0110000 00101 rs1 001 rd 0010011"),
    ORC_B       (ZBB,   "orc.b     rd, rs1",          "0010100 00111 rs1 101 rd 0010011"),
    REV8        (ZBB_K64, "rev8      rd, rs1",          "0110101 11000 rs1 101 rd 0010011"),
    REV8_RV32   (ZBB_K32, "rev8      rd, rs1",          "0110100 11000 rs1 101 rd 0010011"),
    ZEXT_H      (ZBB64, "zext.h    rd, rs1",          "0000100 00000 rs1 100 rd 0111011"),
    ZEXT_H_RV32 (ZBB32, "zext.h    rd, rs1",          "0000100 00000 rs1 100 rd 0110011"),
    ROLW        (ZBB_K64, "rolw      rd, rs1, rs2",       "0110000 rs2 rs1 001 rd 0111011"),
    RORW        (ZBB_K64, "rorw      rd, rs1, rs2",       "0110000 rs2 rs1 101 rd 0111011"),
    RORIW       (ZBB_K64, "roriw     rd, rs1, shamtw", "0110000 shamtw rs1 101 rd 0011011"),
    CLZW        (ZBB64, "clzw      rd, rs1",          "0110000 00000 rs1 001 rd 0011011"),
    CTZW        (ZBB64, "ctzw      rd, rs1",          "0110000 00001 rs1 001 rd 0011011"),
    CPOPW       (ZBB64, "cpopw     rd, rs1",          "0110000 00010 rs1 001 rd 0011011"),
    CLMUL       (ZBC_K, "clmul     rd, rs1, rs2",       "0000101 rs2 rs1 001 rd 0110011"),
    CLMULR      (ZBC,   "clmulr    rd, rs1, rs2",       "0000101 rs2 rs1 010 rd 0110011"),
    CLMULH      (ZBC_K, "clmulh    rd, rs1, rs2",       "0000101 rs2 rs1 011 rd 0110011"),
    BCLR        (ZBS,   "bclr      rd, rs1, rs2",       "0100100 rs2 rs1 001 rd 0110011"),
    BCLRI       (ZBS,   "bclri     rd, rs1, shamt",    "010010 shamt rs1 001 rd 0010011"),
    BEXT        (ZBS,   "bext      rd, rs1, rs2",       "0100100 rs2 rs1 101 rd 0110011"),
    BEXTI       (ZBS,   "bexti     rd, rs1, shamt",    "010010 shamt rs1 101 rd 0010011"),
    BINV        (ZBS,   "binv      rd, rs1, rs2",       "0110100 rs2 rs1 001 rd 0110011"),
    BINVI       (ZBS,   "binvi     rd, rs1, shamt",    "011010 shamt rs1 001 rd 0010011"),
    BSET        (ZBS,   "bset      rd, rs1, rs2",       "0010100 rs2 rs1 001 rd 0110011"),
    BSETI       (ZBS,   "bseti     rd, rs1, shamt",    "001010 shamt rs1 001 rd 0010011"),

    // Scalar cryptography
    PACK        (ZBKB,     "pack        rd, rs1, rs2",          "0000100 rs2 rs1 100 rd 0110011"),
    PACKH       (ZBKB,     "packh       rd, rs1, rs2",          "0000100 rs2 rs1 111 rd 0110011"),
    PACKW       (ZBKB64,   "packw       rd, rs1, rs2",          "0000100 rs2 rs1 100 rd 0111011"),
    BREV8       (ZBKB,     "brev8       rd, rs1",             "0110100 00111 rs1 101 rd 0010011"),
    ZIP         (ZBKB32,   "zip         rd, rs1",             "0000100 01111 rs1 001 rd 0010011"),
    UNZIP       (ZBKB32,   "unzip       rd, rs1",             "0000100 01111 rs1 101 rd 0010011"),
    XPERM4      (ZBKX,     "xperm4      rd, rs1, rs2",          "0010100 rs2 rs1 010 rd 0110011"),
    XPERM8      (ZBKX,     "xperm8      rd, rs1, rs2",          "0010100 rs2 rs1 100 rd 0110011"),
    AES32DSI    (ZKND32,   "aes32dsi    rd, rs1, rs2, bs",     "bs 10101 rs2 rs1 000 rd 0110011"),
    AES32DSMI   (ZKND32,   "aes32dsmi   rd, rs1, rs2, bs",     "bs 10111 rs2 rs1 000 rd 0110011"),
    AES32ESI    (ZKNE32,   "aes32esi    rd, rs1, rs2, bs",     "bs 10001 rs2 rs1 000 rd 0110011"),
    AES32ESMI   (ZKNE32,   "aes32esmi   rd, rs1, rs2, bs",     "bs 10011 rs2 rs1 000 rd 0110011"),
    AES64DS     (ZKND64,   "aes64ds     rd, rs1, rs2",          "0011101 rs2 rs1 000 rd 0110011"),
    AES64DSM    (ZKND64,   "aes64dsm    rd, rs1, rs2",          "0011111 rs2 rs1 000 rd 0110011"),
    AES64IM     (ZKND64,   "aes64im     rd, rs1",             "0011000 00000 rs1 001 rd 0010011"),
    AES64ES     (ZKNE64,   "aes64es     rd, rs1, rs2",          "0011001 rs2 rs1 000 rd 0110011"),
    AES64ESM    (ZKNE64,   "aes64esm    rd, rs1, rs2",          "0011011 rs2 rs1 000 rd 0110011"),
    AES64KS1I   (ZKNE_D64, "aes64ks1i   rd, rs1, rnum",       "00110001 rnum rs1 001 rd 0010011"),
    AES64KS2    (ZKNE_D64, "aes64ks2    rd, rs1, rs2",          "0111111 rs2 rs1 000 rd 0110011"),
    SHA256SUM0  (ZKNH,     "sha256sum0  rd, rs1",             "0001000 00000 rs1 001 rd 0010011"),
    SHA256SUM1  (ZKNH,     "sha256sum1  rd, rs1",             "0001000 00001 rs1 001 rd 0010011"),
    SHA256SIG0  (ZKNH,     "sha256sig0  rd, rs1",             "0001000 00010 rs1 001 rd 0010011"),
    SHA256SIG1  (ZKNH,     "sha256sig1  rd, rs1",             "0001000 00011 rs1 001 rd 0010011"),
    SHA512SUM0  (ZKNH64,   "sha512sum0  rd, rs1",             "0001000 00100 rs1 001 rd 0010011"),
    SHA512SUM1  (ZKNH64,   "sha512sum1  rd, rs1",             "0001000 00101 rs1 001 rd 0010011"),
    SHA512SIG0  (ZKNH64,   "sha512sig0  rd, rs1",             "0001000 00110 rs1 001 rd 0010011"),
    SHA512SIG1  (ZKNH64,   "sha512sig1  rd, rs1",             "0001000 00111 rs1 001 rd 0010011"),
    SHA512SUM0R (ZKNH32,   "sha512sum0r rd, rs1, rs2",          "0101000 rs2 rs1 000 rd 0110011"),
    SHA512SUM1R (ZKNH32,   "sha512sum1r rd, rs1, rs2",          "0101001 rs2 rs1 000 rd 0110011"),
    SHA512SIG0L (ZKNH32,   "sha512sig0l rd, rs1, rs2",          "0101010 rs2 rs1 000 rd 0110011"),
    SHA512SIG1L (ZKNH32,   "sha512sig1l rd, rs1, rs2",          "0101011 rs2 rs1 000 rd 0110011"),
    SHA512SIG0H (ZKNH32,   "sha512sig0h rd, rs1, rs2",          "0101110 rs2 rs1 000 rd 0110011"),
    SHA512SIG1H (ZKNH32,   "sha512sig1h rd, rs1, rs2",          "0101111 rs2 rs1 000 rd 0110011"),
    SM3P0       (ZKSH,     "sm3p0       rd, rs1",             "0001000 01000 rs1 001 rd 0010011"),
    SM3P1       (ZKSH,     "sm3p1       rd, rs1",             "0001000 01001 rs1 001 rd 0010011"),
    SM4ED       (ZKSED,    "sm4ed       rd, rs1, rs2, bs",     "bs 11000 rs2 rs1 000 rd 0110011"),
    SM4KS       (ZKSED,    "sm4ks       rd, rs1, rs2, bs",     "bs 11010 rs2 rs1 000 rd 0110011"),

    // Atomics
    LR_W          (ZALRSC,      "lr.w{aqrl}      rd, (rs1)",        "00010 aqrl 00000 rs1 010 rd 0101111"),
    SC_W          (ZALRSC,      "sc.w{aqrl}      rd, rs2, (rs1)",     "00011 aqrl rs2 rs1 010 rd 0101111"),
    LR_D          (ZALRSC64,    "lr.d{aqrl}      rd, (rs1)",        "00010 aqrl 00000 rs1 011 rd 0101111"),
    SC_D          (ZALRSC64,    "sc.d{aqrl}      rd, rs2, (rs1)",     "00011 aqrl rs2 rs1 011 rd 0101111"),
    AMOSWAP_B     (ZABHA,       "amoswap.b{aqrl} rd, rs2, (rs1)",     "00001 aqrl rs2 rs1 000 rd 0101111"),
    AMOADD_B      (ZABHA,       "amoadd.b{aqrl}  rd, rs2, (rs1)",     "00000 aqrl rs2 rs1 000 rd 0101111"),
    AMOXOR_B      (ZABHA,       "amoxor.b{aqrl}  rd, rs2, (rs1)",     "00100 aqrl rs2 rs1 000 rd 0101111"),
    AMOAND_B      (ZABHA,       "amoand.b{aqrl}  rd, rs2, (rs1)",     "01100 aqrl rs2 rs1 000 rd 0101111"),
    AMOOR_B       (ZABHA,       "amoor.b{aqrl}   rd, rs2, (rs1)",     "01000 aqrl rs2 rs1 000 rd 0101111"),
    AMOMIN_B      (ZABHA,       "amomin.b{aqrl}  rd, rs2, (rs1)",     "10000 aqrl rs2 rs1 000 rd 0101111"),
    AMOMAX_B      (ZABHA,       "amomax.b{aqrl}  rd, rs2, (rs1)",     "10100 aqrl rs2 rs1 000 rd 0101111"),
    AMOMINU_B     (ZABHA,       "amominu.b{aqrl} rd, rs2, (rs1)",     "11000 aqrl rs2 rs1 000 rd 0101111"),
    AMOMAXU_B     (ZABHA,       "amomaxu.b{aqrl} rd, rs2, (rs1)",     "11100 aqrl rs2 rs1 000 rd 0101111"),
    AMOSWAP_H     (ZABHA,       "amoswap.h{aqrl} rd, rs2, (rs1)",     "00001 aqrl rs2 rs1 001 rd 0101111"),
    AMOADD_H      (ZABHA,       "amoadd.h{aqrl}  rd, rs2, (rs1)",     "00000 aqrl rs2 rs1 001 rd 0101111"),
    AMOXOR_H      (ZABHA,       "amoxor.h{aqrl}  rd, rs2, (rs1)",     "00100 aqrl rs2 rs1 001 rd 0101111"),
    AMOAND_H      (ZABHA,       "amoand.h{aqrl}  rd, rs2, (rs1)",     "01100 aqrl rs2 rs1 001 rd 0101111"),
    AMOOR_H       (ZABHA,       "amoor.h{aqrl}   rd, rs2, (rs1)",     "01000 aqrl rs2 rs1 001 rd 0101111"),
    AMOMIN_H      (ZABHA,       "amomin.h{aqrl}  rd, rs2, (rs1)",     "10000 aqrl rs2 rs1 001 rd 0101111"),
    AMOMAX_H      (ZABHA,       "amomax.h{aqrl}  rd, rs2, (rs1)",     "10100 aqrl rs2 rs1 001 rd 0101111"),
    AMOMINU_H     (ZABHA,       "amominu.h{aqrl} rd, rs2, (rs1)",     "11000 aqrl rs2 rs1 001 rd 0101111"),
    AMOMAXU_H     (ZABHA,       "amomaxu.h{aqrl} rd, rs2, (rs1)",     "11100 aqrl rs2 rs1 001 rd 0101111"),
    AMOSWAP_W     (ZAAMO,       "amoswap.w{aqrl} rd, rs2, (rs1)",     "00001 aqrl rs2 rs1 010 rd 0101111"),
    AMOADD_W      (ZAAMO,       "amoadd.w{aqrl}  rd, rs2, (rs1)",     "00000 aqrl rs2 rs1 010 rd 0101111"),
    AMOXOR_W      (ZAAMO,       "amoxor.w{aqrl}  rd, rs2, (rs1)",     "00100 aqrl rs2 rs1 010 rd 0101111"),
    AMOAND_W      (ZAAMO,       "amoand.w{aqrl}  rd, rs2, (rs1)",     "01100 aqrl rs2 rs1 010 rd 0101111"),
    AMOOR_W       (ZAAMO,       "amoor.w{aqrl}   rd, rs2, (rs1)",     "01000 aqrl rs2 rs1 010 rd 0101111"),
    AMOMIN_W      (ZAAMO,       "amomin.w{aqrl}  rd, rs2, (rs1)",     "10000 aqrl rs2 rs1 010 rd 0101111"),
    AMOMAX_W      (ZAAMO,       "amomax.w{aqrl}  rd, rs2, (rs1)",     "10100 aqrl rs2 rs1 010 rd 0101111"),
    AMOMINU_W     (ZAAMO,       "amominu.w{aqrl} rd, rs2, (rs1)",     "11000 aqrl rs2 rs1 010 rd 0101111"),
    AMOMAXU_W     (ZAAMO,       "amomaxu.w{aqrl} rd, rs2, (rs1)",     "11100 aqrl rs2 rs1 010 rd 0101111"),
    AMOSWAP_D     (ZAAMO64,     "amoswap.d{aqrl} rd, rs2, (rs1)",     "00001 aqrl rs2 rs1 011 rd 0101111"),
    AMOADD_D      (ZAAMO64,     "amoadd.d{aqrl}  rd, rs2, (rs1)",     "00000 aqrl rs2 rs1 011 rd 0101111"),
    AMOXOR_D      (ZAAMO64,     "amoxor.d{aqrl}  rd, rs2, (rs1)",     "00100 aqrl rs2 rs1 011 rd 0101111"),
    AMOAND_D      (ZAAMO64,     "amoand.d{aqrl}  rd, rs2, (rs1)",     "01100 aqrl rs2 rs1 011 rd 0101111"),
    AMOOR_D       (ZAAMO64,     "amoor.d{aqrl}   rd, rs2, (rs1)",     "01000 aqrl rs2 rs1 011 rd 0101111"),
    AMOMIN_D      (ZAAMO64,     "amomin.d{aqrl}  rd, rs2, (rs1)",     "10000 aqrl rs2 rs1 011 rd 0101111"),
    AMOMAX_D      (ZAAMO64,     "amomax.d{aqrl}  rd, rs2, (rs1)",     "10100 aqrl rs2 rs1 011 rd 0101111"),
    AMOMINU_D     (ZAAMO64,     "amominu.d{aqrl} rd, rs2, (rs1)",     "11000 aqrl rs2 rs1 011 rd 0101111"),
    AMOMAXU_D     (ZAAMO64,     "amomaxu.d{aqrl} rd, rs2, (rs1)",     "11100 aqrl rs2 rs1 011 rd 0101111"),
    AMOCAS_B      (ZABHA_ZACAS, "amocas.b{aqrl}  racc, rs2, (rs1)", "00101 aqrl rs2 rs1 000 racc 0101111"),
    AMOCAS_H      (ZABHA_ZACAS, "amocas.h{aqrl}  racc, rs2, (rs1)", "00101 aqrl rs2 rs1 001 racc 0101111"),
    AMOCAS_W      (ZACAS,       "amocas.w{aqrl}  racc, rs2, (rs1)", "00101 aqrl rs2 rs1 010 racc 0101111"),
    AMOCAS_D      (ZACAS64,     "amocas.d{aqrl}  racc, rs2, (rs1)", "00101 aqrl rs2 rs1 011 racc 0101111"),
    AMOCAS_D_RV32 (ZACAS32,     "amocas.d{aqrl}  pacc, ps2, (rs1)", "00101 aqrl ps2 rs1 011 pacc 0101111"),
    AMOCAS_Q      (ZACAS64,     "amocas.q{aqrl}  pacc, ps2, (rs1)", "00101 aqrl ps2 rs1 100 pacc 0101111"),

    // F and Zfinx
    FLW       (F_ONLY, "flw       fd, imm12(rs1)",                 "imm12 rs1 010 fd 0000111"),
    FSW       (F_ONLY, "fsw       fs2, simm12(rs1)",      "simm12 fs2 rs1 010 simm12 0100111"),
    FMADD_S   (F,      "fmadd.s   fd, fs1, fs2, fs3, rm",      "fs3 00 fs2 fs1 rm fd 1000011"),
    FMSUB_S   (F,      "fmsub.s   fd, fs1, fs2, fs3, rm",      "fs3 00 fs2 fs1 rm fd 1000111"),
    FNMSUB_S  (F,      "fnmsub.s  fd, fs1, fs2, fs3, rm",      "fs3 00 fs2 fs1 rm fd 1001011"),
    FNMADD_S  (F,      "fnmadd.s  fd, fs1, fs2, fs3, rm",      "fs3 00 fs2 fs1 rm fd 1001111"),
    FADD_S    (F,      "fadd.s    fd, fs1, fs2, rm",         "00000 00 fs2 fs1 rm fd 1010011"),
    FSUB_S    (F,      "fsub.s    fd, fs1, fs2, rm",         "00001 00 fs2 fs1 rm fd 1010011"),
    FMUL_S    (F,      "fmul.s    fd, fs1, fs2, rm",         "00010 00 fs2 fs1 rm fd 1010011"),
    FDIV_S    (F,      "fdiv.s    fd, fs1, fs2, rm",         "00011 00 fs2 fs1 rm fd 1010011"),
    FSQRT_S   (F,      "fsqrt.s   fd, fs1, rm",            "01011 00 00000 fs1 rm fd 1010011"),
    FSGNJ_S   (F,      "fsgnj.s   fd, fs1, fs2",            "00100 00 fs2 fs1 000 fd 1010011"),
    FSGNJN_S  (F,      "fsgnjn.s  fd, fs1, fs2",            "00100 00 fs2 fs1 001 fd 1010011"),
    FSGNJX_S  (F,      "fsgnjx.s  fd, fs1, fs2",            "00100 00 fs2 fs1 010 fd 1010011"),
    FMIN_S    (F,      "fmin.s    fd, fs1, fs2",            "00101 00 fs2 fs1 000 fd 1010011"),
    FMAX_S    (F,      "fmax.s    fd, fs1, fs2",            "00101 00 fs2 fs1 001 fd 1010011"),
    FEQ_S     (F,      "feq.s     rd, fs1, fs2",            "10100 00 fs2 fs1 010 rd 1010011"),
    FLT_S     (F,      "flt.s     rd, fs1, fs2",            "10100 00 fs2 fs1 001 rd 1010011"),
    FLE_S     (F,      "fle.s     rd, fs1, fs2",            "10100 00 fs2 fs1 000 rd 1010011"),
    FCLASS_S  (F,      "fclass.s  rd, fs1",               "11100 00 00000 fs1 001 rd 1010011"),
    FCVT_W_S  (F,      "fcvt.w.s  rd, fs1, rm",            "11000 00 00000 fs1 rm rd 1010011"),
    FCVT_WU_S (F,      "fcvt.wu.s rd, fs1, rm",            "11000 00 00001 fs1 rm rd 1010011"),
    FCVT_L_S  (F64,    "fcvt.l.s  rd, fs1, rm",            "11000 00 00010 fs1 rm rd 1010011"),
    FCVT_LU_S (F64,    "fcvt.lu.s rd, fs1, rm",            "11000 00 00011 fs1 rm rd 1010011"),
    FCVT_S_W  (F,      "fcvt.s.w  fd, rs1, rm",            "11010 00 00000 rs1 rm fd 1010011"),
    FCVT_S_WU (F,      "fcvt.s.wu fd, rs1, rm",            "11010 00 00001 rs1 rm fd 1010011"),
    FCVT_S_L  (F64,    "fcvt.s.l  fd, rs1, rm",            "11010 00 00010 rs1 rm fd 1010011"),
    FCVT_S_LU (F64,    "fcvt.s.lu fd, rs1, rm",            "11010 00 00011 rs1 rm fd 1010011"),
    FMV_X_W   (F_ONLY, "fmv.x.w   rd, fs1",               "11100 00 00000 fs1 000 rd 1010011"),
    FMV_W_X   (F_ONLY, "fmv.w.x   fd, rs1",               "11110 00 00000 rs1 000 fd 1010011"),

    // D and Zdinx
    FLD       (D_ONLY,   "fld       dd, imm12(rs1)",                   "imm12 rs1 011 dd 0000111"),
    FSD       (D_ONLY,   "fsd       ds2, simm12(rs1)",        "simm12 ds2 rs1 011 simm12 0100111"),
    FMADD_D   (D,        "fmadd.d   dd, ds1, ds2, ds3, rm",        "ds3 01 ds2 ds1 rm dd 1000011"),
    FMSUB_D   (D,        "fmsub.d   dd, ds1, ds2, ds3, rm",        "ds3 01 ds2 ds1 rm dd 1000111"),
    FNMSUB_D  (D,        "fnmsub.d  dd, ds1, ds2, ds3, rm",        "ds3 01 ds2 ds1 rm dd 1001011"),
    FNMADD_D  (D,        "fnmadd.d  dd, ds1, ds2, ds3, rm",        "ds3 01 ds2 ds1 rm dd 1001111"),
    FADD_D    (D,        "fadd.d    dd, ds1, ds2, rm",           "00000 01 ds2 ds1 rm dd 1010011"),
    FSUB_D    (D,        "fsub.d    dd, ds1, ds2, rm",           "00001 01 ds2 ds1 rm dd 1010011"),
    FMUL_D    (D,        "fmul.d    dd, ds1, ds2, rm",           "00010 01 ds2 ds1 rm dd 1010011"),
    FDIV_D    (D,        "fdiv.d    dd, ds1, ds2, rm",           "00011 01 ds2 ds1 rm dd 1010011"),
    FSQRT_D   (D,        "fsqrt.d   dd, ds1, rm",              "01011 01 00000 ds1 rm dd 1010011"),
    FSGNJ_D   (D,        "fsgnj.d   dd, ds1, ds2",              "00100 01 ds2 ds1 000 dd 1010011"),
    FSGNJN_D  (D,        "fsgnjn.d  dd, ds1, ds2",              "00100 01 ds2 ds1 001 dd 1010011"),
    FSGNJX_D  (D,        "fsgnjx.d  dd, ds1, ds2",              "00100 01 ds2 ds1 010 dd 1010011"),
    FMIN_D    (D,        "fmin.d    dd, ds1, ds2",              "00101 01 ds2 ds1 000 dd 1010011"),
    FMAX_D    (D,        "fmax.d    dd, ds1, ds2",              "00101 01 ds2 ds1 001 dd 1010011"),
    FEQ_D     (D,        "feq.d     rd, ds1, ds2",              "10100 01 ds2 ds1 010 rd 1010011"),
    FLT_D     (D,        "flt.d     rd, ds1, ds2",              "10100 01 ds2 ds1 001 rd 1010011"),
    FLE_D     (D,        "fle.d     rd, ds1, ds2",              "10100 01 ds2 ds1 000 rd 1010011"),
    FCLASS_D  (D,        "fclass.d  rd, ds1",                 "11100 01 00000 ds1 001 rd 1010011"),
    FCVT_W_D  (D,        "fcvt.w.d  rd, ds1, rm",              "11000 01 00000 ds1 rm rd 1010011"),
    FCVT_WU_D (D,        "fcvt.wu.d rd, ds1, rm",              "11000 01 00001 ds1 rm rd 1010011"),
    FCVT_L_D  (D64,      "fcvt.l.d  rd, ds1, rm",              "11000 01 00010 ds1 rm rd 1010011"),
    FCVT_LU_D (D64,      "fcvt.lu.d rd, ds1, rm",              "11000 01 00011 ds1 rm rd 1010011"),
    FCVT_D_W  (D,        "fcvt.d.w  dd, rs1, exact",        "11010 01 00000 rs1 exact dd 1010011"),
    FCVT_D_WU (D,        "fcvt.d.wu dd, rs1, exact",        "11010 01 00001 rs1 exact dd 1010011"),
    FCVT_D_L  (D64,      "fcvt.d.l  dd, rs1, rm",              "11010 01 00010 rs1 rm dd 1010011"),
    FCVT_D_LU (D64,      "fcvt.d.lu dd, rs1, rm",              "11010 01 00011 rs1 rm dd 1010011"),
    FMV_X_D   (D_ONLY64, "fmv.x.d   rd, ds1",                 "11100 01 00000 ds1 000 rd 1010011"),
    FMV_D_X   (D_ONLY64, "fmv.d.x   dd, rs1",                 "11110 01 00000 rs1 000 dd 1010011"),

    // Zfh and Zhinx
    FLH       (ZFHMIN_ONLY, "flh       fd, imm12(rs1)",                 "imm12 rs1 001 fd 0000111"),
    FSH       (ZFHMIN_ONLY, "fsh       fs2, simm12(rs1)",      "simm12 fs2 rs1 001 simm12 0100111"),
    FMADD_H   (ZFH,         "fmadd.h   fd, fs1, fs2, fs3, rm",      "fs3 10 fs2 fs1 rm fd 1000011"),
    FMSUB_H   (ZFH,         "fmsub.h   fd, fs1, fs2, fs3, rm",      "fs3 10 fs2 fs1 rm fd 1000111"),
    FNMSUB_H  (ZFH,         "fnmsub.h  fd, fs1, fs2, fs3, rm",      "fs3 10 fs2 fs1 rm fd 1001011"),
    FNMADD_H  (ZFH,         "fnmadd.h  fd, fs1, fs2, fs3, rm",      "fs3 10 fs2 fs1 rm fd 1001111"),
    FADD_H    (ZFH,         "fadd.h    fd, fs1, fs2, rm",         "00000 10 fs2 fs1 rm fd 1010011"),
    FSUB_H    (ZFH,         "fsub.h    fd, fs1, fs2, rm",         "00001 10 fs2 fs1 rm fd 1010011"),
    FMUL_H    (ZFH,         "fmul.h    fd, fs1, fs2, rm",         "00010 10 fs2 fs1 rm fd 1010011"),
    FDIV_H    (ZFH,         "fdiv.h    fd, fs1, fs2, rm",         "00011 10 fs2 fs1 rm fd 1010011"),
    FSQRT_H   (ZFH,         "fsqrt.h   fd, fs1, rm",            "01011 10 00000 fs1 rm fd 1010011"),
    FSGNJ_H   (ZFH,         "fsgnj.h   fd, fs1, fs2",            "00100 10 fs2 fs1 000 fd 1010011"),
    FSGNJN_H  (ZFH,         "fsgnjn.h  fd, fs1, fs2",            "00100 10 fs2 fs1 001 fd 1010011"),
    FSGNJX_H  (ZFH,         "fsgnjx.h  fd, fs1, fs2",            "00100 10 fs2 fs1 010 fd 1010011"),
    FMIN_H    (ZFH,         "fmin.h    fd, fs1, fs2",            "00101 10 fs2 fs1 000 fd 1010011"),
    FMAX_H    (ZFH,         "fmax.h    fd, fs1, fs2",            "00101 10 fs2 fs1 001 fd 1010011"),
    FEQ_H     (ZFH,         "feq.h     rd, fs1, fs2",            "10100 10 fs2 fs1 010 rd 1010011"),
    FLT_H     (ZFH,         "flt.h     rd, fs1, fs2",            "10100 10 fs2 fs1 001 rd 1010011"),
    FLE_H     (ZFH,         "fle.h     rd, fs1, fs2",            "10100 10 fs2 fs1 000 rd 1010011"),
    FCLASS_H  (ZFH,         "fclass.h  rd, fs1",               "11100 10 00000 fs1 001 rd 1010011"),
    FCVT_W_H  (ZFH,         "fcvt.w.h  rd, fs1, rm",            "11000 10 00000 fs1 rm rd 1010011"),
    FCVT_WU_H (ZFH,         "fcvt.wu.h rd, fs1, rm",            "11000 10 00001 fs1 rm rd 1010011"),
    FCVT_L_H  (ZFH64,       "fcvt.l.h  rd, fs1, rm",            "11000 10 00010 fs1 rm rd 1010011"),
    FCVT_LU_H (ZFH64,       "fcvt.lu.h rd, fs1, rm",            "11000 10 00011 fs1 rm rd 1010011"),
    FCVT_H_W  (ZFH,         "fcvt.h.w  fd, rs1, rm",            "11010 10 00000 rs1 rm fd 1010011"),
    FCVT_H_WU (ZFH,         "fcvt.h.wu fd, rs1, rm",            "11010 10 00001 rs1 rm fd 1010011"),
    FCVT_H_L  (ZFH64,       "fcvt.h.l  fd, rs1, rm",            "11010 10 00010 rs1 rm fd 1010011"),
    FCVT_H_LU (ZFH64,       "fcvt.h.lu fd, rs1, rm",            "11010 10 00011 rs1 rm fd 1010011"),
    FMV_X_H   (ZFHMIN_ONLY, "fmv.x.h   rd, fs1",               "11100 10 00000 fs1 000 rd 1010011"),
    FMV_H_X   (ZFHMIN_ONLY, "fmv.h.x   fd, rs1",               "11110 10 00000 rs1 000 fd 1010011"),

    // Conversions between floating-point formats
    FCVT_S_D (D,        "fcvt.s.d fd, ds1, rm",       "01000 00 00001 ds1 rm fd 1010011"),
    FCVT_D_S (D,        "fcvt.d.s dd, fs1, exact", "01000 01 00000 fs1 exact dd 1010011"),
    FCVT_H_S (ZFHMIN,   "fcvt.h.s fd, fs1, rm",       "01000 10 00000 fs1 rm fd 1010011"),
    FCVT_S_H (ZFHMIN,   "fcvt.s.h fd, fs1, exact", "01000 00 00010 fs1 exact fd 1010011"),
    FCVT_H_D (ZFHMIN_D, "fcvt.h.d fd, ds1, rm",       "01000 10 00001 ds1 rm fd 1010011"),
    FCVT_D_H (ZFHMIN_D, "fcvt.d.h dd, fs1, exact", "01000 01 00010 fs1 exact dd 1010011"),

    // Zfa
    FLI_S       (ZFA,      "fli.s       fd, fli",      "11110 00 00001 fli 000 fd 1010011"),
    FMINM_S     (ZFA,      "fminm.s     fd, fs1, fs2",   "00101 00 fs2 fs1 010 fd 1010011"),
    FMAXM_S     (ZFA,      "fmaxm.s     fd, fs1, fs2",   "00101 00 fs2 fs1 011 fd 1010011"),
    FROUND_S    (ZFA,      "fround.s    fd, fs1, rm",   "01000 00 00100 fs1 rm fd 1010011"),
    FROUNDNX_S  (ZFA,      "froundnx.s  fd, fs1, rm",   "01000 00 00101 fs1 rm fd 1010011"),
    FLEQ_S      (ZFA,      "fleq.s      rd, fs1, fs2",   "10100 00 fs2 fs1 100 rd 1010011"),
    FLTQ_S      (ZFA,      "fltq.s      rd, fs1, fs2",   "10100 00 fs2 fs1 101 rd 1010011"),
    FLI_D       (ZFA_D,    "fli.d       dd, fli",      "11110 01 00001 fli 000 dd 1010011"),
    FMINM_D     (ZFA_D,    "fminm.d     dd, ds1, ds2",   "00101 01 ds2 ds1 010 dd 1010011"),
    FMAXM_D     (ZFA_D,    "fmaxm.d     dd, ds1, ds2",   "00101 01 ds2 ds1 011 dd 1010011"),
    FROUND_D    (ZFA_D,    "fround.d    dd, ds1, rm",   "01000 01 00100 ds1 rm dd 1010011"),
    FROUNDNX_D  (ZFA_D,    "froundnx.d  dd, ds1, rm",   "01000 01 00101 ds1 rm dd 1010011"),
    FLEQ_D      (ZFA_D,    "fleq.d      rd, ds1, ds2",   "10100 01 ds2 ds1 100 rd 1010011"),
    FLTQ_D      (ZFA_D,    "fltq.d      rd, ds1, ds2",   "10100 01 ds2 ds1 101 rd 1010011"),
    FLI_H       (ZFA_HALF, "fli.h       fd, fli",      "11110 10 00001 fli 000 fd 1010011"),
    FMINM_H     (ZFA_ZFH,  "fminm.h     fd, fs1, fs2",   "00101 10 fs2 fs1 010 fd 1010011"),
    FMAXM_H     (ZFA_ZFH,  "fmaxm.h     fd, fs1, fs2",   "00101 10 fs2 fs1 011 fd 1010011"),
    FROUND_H    (ZFA_ZFH,  "fround.h    fd, fs1, rm",   "01000 10 00100 fs1 rm fd 1010011"),
    FROUNDNX_H  (ZFA_ZFH,  "froundnx.h  fd, fs1, rm",   "01000 10 00101 fs1 rm fd 1010011"),
    FLEQ_H      (ZFA_ZFH,  "fleq.h      rd, fs1, fs2",   "10100 10 fs2 fs1 100 rd 1010011"),
    FLTQ_H      (ZFA_ZFH,  "fltq.h      rd, fs1, fs2",   "10100 10 fs2 fs1 101 rd 1010011"),
    FCVTMOD_W_D (ZFA_D,    "fcvtmod.w.d rd, ds1, rtz", "11000 01 01000 ds1 001 rd 1010011"),
    FMVH_X_D    (ZFA_D32,  "fmvh.x.d    rd, ds1",      "11100 01 00001 ds1 000 rd 1010011"),
    FMVP_D_X    (ZFA_D32,  "fmvp.d.x    dd, rs1, rs2",   "10110 01 rs2 rs1 000 dd 1010011"),

    // Zca. The last two columns give the instruction that a row expands to
    C_UNIMP    (ZCA,   "c.unimp",                          "000 00000000 000 00", CSRRW, "zero, cycle, zero"),
    C_NOP      (ZCA,   "c.nop",                           "000 0 00000 00000 01", ADDI, "zero, zero, 0"),
    C_LI       (ZCA,   "c.li       rd, imm6",              "010 imm6 rd imm6 01", ADDI, "rd, zero, imm6"),
    C_ADDI     (ZCA,   "c.addi     racc, step6",       "000 step6 racc step6 01", ADDI, "racc, racc, step6"),
    C_ADDI16SP (ZCA,   "c.addi16sp sp, sp16",           "011 sp16 00010 sp16 01", ADDI, "sp, sp, sp16"),
    C_ADDI4SPN (ZCA,   "c.addi4spn cd, sp, sp4",                 "000 sp4 cd 00", ADDI, "cd, sp, sp4"),
    C_ADDIW    (ZCA64, "c.addiw    nzacc, imm6",        "001 imm6 nzacc imm6 01", ADDIW, "nzacc, nzacc, imm6"),
    C_LUI      (ZCA,   "c.lui      luid, upper6",    "011 upper6 luid upper6 01", LUI, "luid, upper6"),
    C_SLLI     (ZCA,   "c.slli     racc, cshamt",    "000 cshamt racc cshamt 10", SLLI, "racc, racc, cshamt"),
    C_SRLI     (ZCA,   "c.srli     cacc, cshamt", "100 cshamt 00 cacc cshamt 01", SRLI, "cacc, cacc, cshamt"),
    C_SRAI     (ZCA,   "c.srai     cacc, cshamt", "100 cshamt 01 cacc cshamt 01", SRAI, "cacc, cacc, cshamt"),
    C_ANDI     (ZCA,   "c.andi     cacc, imm6",       "100 imm6 10 cacc imm6 01", ANDI, "cacc, cacc, imm6"),
    C_SUB      (ZCA,   "c.sub      cacc, cs2",         "100 0 11 cacc 00 cs2 01", SUB, "cacc, cacc, cs2"),
    C_XOR      (ZCA,   "c.xor      cacc, cs2",         "100 0 11 cacc 01 cs2 01", XOR, "cacc, cacc, cs2"),
    C_OR       (ZCA,   "c.or       cacc, cs2",         "100 0 11 cacc 10 cs2 01", OR, "cacc, cacc, cs2"),
    C_AND      (ZCA,   "c.and      cacc, cs2",         "100 0 11 cacc 11 cs2 01", AND, "cacc, cacc, cs2"),
    C_SUBW     (ZCA64, "c.subw     cacc, cs2",         "100 1 11 cacc 00 cs2 01", SUBW, "cacc, cacc, cs2"),
    C_ADDW     (ZCA64, "c.addw     cacc, cs2",         "100 1 11 cacc 01 cs2 01", ADDW, "cacc, cacc, cs2"),
    C_MV       (ZCA,   "c.mv       rd, nzs2",                 "100 0 rd nzs2 10", ADD, "rd, zero, nzs2"),
    C_ADD      (ZCA,   "c.add      racc, nzs2",             "100 1 racc nzs2 10", ADD, "racc, racc, nzs2"),
    C_J        (ZCA,   "c.j        cjump",                        "101 cjump 01", JAL, "zero, cjump"),
    C_JAL      (ZCA32, "c.jal      cjump",                        "001 cjump 01", JAL, "ra, cjump"),
    C_JR       (ZCA,   "c.jr       nzs1",                  "100 0 nzs1 00000 10", JALR, "zero, 0, nzs1"),
    C_JALR     (ZCA,   "c.jalr     nzs1",                  "100 1 nzs1 00000 10", JALR, "ra, 0, nzs1"),
    C_BEQZ     (ZCA,   "c.beqz     cs1, cbranch",   "110 cbranch cs1 cbranch 01", BEQ, "cs1, zero, cbranch"),
    C_BNEZ     (ZCA,   "c.bnez     cs1, cbranch",   "111 cbranch cs1 cbranch 01", BNE, "cs1, zero, cbranch"),
    C_EBREAK   (ZCA,   "c.ebreak",                        "100 1 00000 00000 10", EBREAK, ""),

    // Compressed loads and stores: Zca, Zcf, Zcd and Zclsd
    C_LW        (ZCA,   "c.lw    cd, off4(cs1)",     "010 off4 cs1 off4 cd 00", LW, "cd, off4, cs1"),
    C_SW        (ZCA,   "c.sw    cs2, off4(cs1)",   "110 off4 cs1 off4 cs2 00", SW, "cs2, off4, cs1"),
    C_LWSP      (ZCA,   "c.lwsp  nzd, lsp4(sp)",        "010 lsp4 nzd lsp4 10", LW, "nzd, lsp4, sp"),
    C_SWSP      (ZCA,   "c.swsp  cxs2, ssp4(sp)",           "110 ssp4 cxs2 10", SW, "cxs2, ssp4, sp"),
    C_LD        (ZCA64, "c.ld    cd, off8(cs1)",     "011 off8 cs1 off8 cd 00", LD, "cd, off8, cs1"),
    C_SD        (ZCA64, "c.sd    cs2, off8(cs1)",   "111 off8 cs1 off8 cs2 00", SD, "cs2, off8, cs1"),
    C_LDSP      (ZCA64, "c.ldsp  nzd, lsp8(sp)",        "011 lsp8 nzd lsp8 10", LD, "nzd, lsp8, sp"),
    C_SDSP      (ZCA64, "c.sdsp  cxs2, ssp8(sp)",           "111 ssp8 cxs2 10", SD, "cxs2, ssp8, sp"),
    C_FLW       (ZCF,   "c.flw   cfd, off4(cs1)",   "011 off4 cs1 off4 cfd 00", FLW, "cfd, off4, cs1"),
    C_FSW       (ZCF,   "c.fsw   cfs2, off4(cs1)", "111 off4 cs1 off4 cfs2 00", FSW, "cfs2, off4, cs1"),
    C_FLWSP     (ZCF,   "c.flwsp fd, lsp4(sp)",          "011 lsp4 fd lsp4 10", FLW, "fd, lsp4, sp"),
    C_FSWSP     (ZCF,   "c.fswsp cxfs2, ssp4(sp)",         "111 ssp4 cxfs2 10", FSW, "cxfs2, ssp4, sp"),
    C_FLD       (ZCD,   "c.fld   cfd, off8(cs1)",   "001 off8 cs1 off8 cfd 00", FLD, "cfd, off8, cs1"),
    C_FSD       (ZCD,   "c.fsd   cfs2, off8(cs1)", "101 off8 cs1 off8 cfs2 00", FSD, "cfs2, off8, cs1"),
    C_FLDSP     (ZCD,   "c.fldsp fd, lsp8(sp)",          "001 lsp8 fd lsp8 10", FLD, "fd, lsp8, sp"),
    C_FSDSP     (ZCD,   "c.fsdsp cxfs2, ssp8(sp)",         "101 ssp8 cxfs2 10", FSD, "cxfs2, ssp8, sp"),
    C_LD_RV32   (ZCLSD, "c.ld    cpd, off8(cs1)",   "011 off8 cs1 off8 cpd 00", LD_RV32, "cpd, off8, cs1"),
    C_SD_RV32   (ZCLSD, "c.sd    cps2, off8(cs1)", "111 off8 cs1 off8 cps2 00", SD_RV32, "cps2, off8, cs1"),
    C_LDSP_RV32 (ZCLSD, "c.ldsp  nzpd, lsp8(sp)",      "011 lsp8 nzpd lsp8 10", LD_RV32, "nzpd, lsp8, sp"),
    C_SDSP_RV32 (ZCLSD, "c.sdsp  cxps2, ssp8(sp)",         "111 ssp8 cxps2 10", SD_RV32, "cxps2, ssp8, sp"),

    // Zcb, Zcmop, Zcmp and Zcmt
    C_LBU         (ZCB,       "c.lbu        cd, off1(cs1)",       "100 000 cs1 off1 cd 00", LBU, "cd, off1, cs1"),
    C_LHU         (ZCB,       "c.lhu        cd, off2(cs1)",     "100 001 cs1 0 off2 cd 00", LHU, "cd, off2, cs1"),
    C_LH          (ZCB,       "c.lh         cd, off2(cs1)",     "100 001 cs1 1 off2 cd 00", LH, "cd, off2, cs1"),
    C_SB          (ZCB,       "c.sb         cs2, off1(cs1)",     "100 010 cs1 off1 cs2 00", SB, "cs2, off1, cs1"),
    C_SH          (ZCB,       "c.sh         cs2, off2(cs1)",   "100 011 cs1 0 off2 cs2 00", SH, "cs2, off2, cs1"),
    C_ZEXT_B      (ZCB,       "c.zext.b     cacc",                "100 111 cacc 11 000 01", ANDI, "cacc, cacc, 255"),
    C_SEXT_B      (ZCB_ZBB,   "c.sext.b     cacc",                "100 111 cacc 11 001 01", SEXT_B, "cacc, cacc"),
    C_ZEXT_H      (ZCB_ZBB64, "c.zext.h     cacc",                "100 111 cacc 11 010 01", ZEXT_H, "cacc, cacc"),
    C_ZEXT_H_RV32 (ZCB_ZBB32, "c.zext.h     cacc",                "100 111 cacc 11 010 01", ZEXT_H_RV32, "cacc, cacc"),
    C_SEXT_H      (ZCB_ZBB,   "c.sext.h     cacc",                "100 111 cacc 11 011 01", SEXT_H, "cacc, cacc"),
    C_ZEXT_W      (ZCB_ZBA64, "c.zext.w     cacc",                "100 111 cacc 11 100 01", ADD_UW, "cacc, cacc, zero"),
    C_NOT         (ZCB,       "c.not        cacc",                "100 111 cacc 11 101 01", XORI, "cacc, cacc, -1"),
    C_MUL         (ZCB_ZMMUL, "c.mul        cacc, cs2",           "100 111 cacc 10 cs2 01", MUL, "cacc, cacc, cs2"),
    C_MOP         (ZCMOP,     "c.mop.{cmop}",                    "011 0 0 cmop 1 00000 01", ADDI, "zero, zero, 0"),
    CM_PUSH       (ZCMP,      "cm.push      rlist, pushed",    "101 11000 rlist pushed 10"),
    CM_POP        (ZCMP,      "cm.pop       rlist, popped",    "101 11010 rlist popped 10"),
    CM_POPRETZ    (ZCMP,      "cm.popretz   rlist, popped",    "101 11100 rlist popped 10"),
    CM_POPRET     (ZCMP,      "cm.popret    rlist, popped",    "101 11110 rlist popped 10"),
    CM_MVSA01     (ZCMP,      "cm.mvsa01    saved1, saved2", "101 011 saved1 01 saved2 10"),
    CM_MVA01S     (ZCMP,      "cm.mva01s    saved1, saved2", "101 011 saved1 11 saved2 10"),
    CM_JT         (ZCMT,      "cm.jt        jtindex",             "101 000 000 jtindex 10"),
    CM_JALT       (ZCMT,      "cm.jalt      jaltindex",             "101 000 jaltindex 10"),

    // Vector configuration
    VSETVLI  (VINT, "vsetvli  rd, rs1, vtype11",      "0 vtype11 rs1 111 rd 1010111"),
    VSETIVLI (VINT, "vsetivli rd, uimm5, vtype10", "11 vtype10 uimm5 111 rd 1010111"),
    VSETVL   (VINT, "vsetvl   rd, rs1, rs2",        "1000000 rs2 rs1 111 rd 1010111"),

    // Vector loads and stores. `{seg}` makes the segment forms, as in vlseg2e8.v
    VLE8_V     (VINT,     "vl{seg}e8.v     vd, (rs1), vm",        "seg 0 00 vm 00000 rs1 000 vd 0000111"),
    VLE16_V    (VINT,     "vl{seg}e16.v    vd, (rs1), vm",        "seg 0 00 vm 00000 rs1 101 vd 0000111"),
    VLE32_V    (VINT,     "vl{seg}e32.v    vd, (rs1), vm",        "seg 0 00 vm 00000 rs1 110 vd 0000111"),
    VLE64_V    (VINT_E64, "vl{seg}e64.v    vd, (rs1), vm",        "seg 0 00 vm 00000 rs1 111 vd 0000111"),
    VLE8FF_V   (VINT,     "vl{seg}e8ff.v   vd, (rs1), vm",        "seg 0 00 vm 10000 rs1 000 vd 0000111"),
    VLE16FF_V  (VINT,     "vl{seg}e16ff.v  vd, (rs1), vm",        "seg 0 00 vm 10000 rs1 101 vd 0000111"),
    VLE32FF_V  (VINT,     "vl{seg}e32ff.v  vd, (rs1), vm",        "seg 0 00 vm 10000 rs1 110 vd 0000111"),
    VLE64FF_V  (VINT_E64, "vl{seg}e64ff.v  vd, (rs1), vm",        "seg 0 00 vm 10000 rs1 111 vd 0000111"),
    VLSE8_V    (VINT,     "vls{seg}e8.v    vd, (rs1), rs2, vm",     "seg 0 10 vm rs2 rs1 000 vd 0000111"),
    VLSE16_V   (VINT,     "vls{seg}e16.v   vd, (rs1), rs2, vm",     "seg 0 10 vm rs2 rs1 101 vd 0000111"),
    VLSE32_V   (VINT,     "vls{seg}e32.v   vd, (rs1), rs2, vm",     "seg 0 10 vm rs2 rs1 110 vd 0000111"),
    VLSE64_V   (VINT_E64, "vls{seg}e64.v   vd, (rs1), rs2, vm",     "seg 0 10 vm rs2 rs1 111 vd 0000111"),
    VLUXEI8_V  (VINT,     "vlux{seg}ei8.v  vd, (rs1), vs2, vm",     "seg 0 01 vm vs2 rs1 000 vd 0000111"),
    VLUXEI16_V (VINT,     "vlux{seg}ei16.v vd, (rs1), vs2, vm",     "seg 0 01 vm vs2 rs1 101 vd 0000111"),
    VLUXEI32_V (VINT,     "vlux{seg}ei32.v vd, (rs1), vs2, vm",     "seg 0 01 vm vs2 rs1 110 vd 0000111"),
    VLUXEI64_V (VINDEX64, "vlux{seg}ei64.v vd, (rs1), vs2, vm",     "seg 0 01 vm vs2 rs1 111 vd 0000111"),
    VLOXEI8_V  (VINT,     "vlox{seg}ei8.v  vd, (rs1), vs2, vm",     "seg 0 11 vm vs2 rs1 000 vd 0000111"),
    VLOXEI16_V (VINT,     "vlox{seg}ei16.v vd, (rs1), vs2, vm",     "seg 0 11 vm vs2 rs1 101 vd 0000111"),
    VLOXEI32_V (VINT,     "vlox{seg}ei32.v vd, (rs1), vs2, vm",     "seg 0 11 vm vs2 rs1 110 vd 0000111"),
    VLOXEI64_V (VINDEX64, "vlox{seg}ei64.v vd, (rs1), vs2, vm",     "seg 0 11 vm vs2 rs1 111 vd 0000111"),
    VLM_V      (VINT,     "vlm.v           vd, (rs1)",             "000 0 00 1 01011 rs1 000 vd 0000111"),
    VLRE8_V    (VINT,     "vl{nreg}re8.v   vd, (rs1)",            "nreg 0 00 1 01000 rs1 000 vd 0000111"),
    VLRE16_V   (VINT,     "vl{nreg}re16.v  vd, (rs1)",            "nreg 0 00 1 01000 rs1 101 vd 0000111"),
    VLRE32_V   (VINT,     "vl{nreg}re32.v  vd, (rs1)",            "nreg 0 00 1 01000 rs1 110 vd 0000111"),
    VLRE64_V   (VINT_E64, "vl{nreg}re64.v  vd, (rs1)",            "nreg 0 00 1 01000 rs1 111 vd 0000111"),
    VSE8_V     (VINT,     "vs{seg}e8.v     vs3, (rs1), vm",      "seg 0 00 vm 00000 rs1 000 vs3 0100111"),
    VSE16_V    (VINT,     "vs{seg}e16.v    vs3, (rs1), vm",      "seg 0 00 vm 00000 rs1 101 vs3 0100111"),
    VSE32_V    (VINT,     "vs{seg}e32.v    vs3, (rs1), vm",      "seg 0 00 vm 00000 rs1 110 vs3 0100111"),
    VSE64_V    (VINT_E64, "vs{seg}e64.v    vs3, (rs1), vm",      "seg 0 00 vm 00000 rs1 111 vs3 0100111"),
    VSSE8_V    (VINT,     "vss{seg}e8.v    vs3, (rs1), rs2, vm",   "seg 0 10 vm rs2 rs1 000 vs3 0100111"),
    VSSE16_V   (VINT,     "vss{seg}e16.v   vs3, (rs1), rs2, vm",   "seg 0 10 vm rs2 rs1 101 vs3 0100111"),
    VSSE32_V   (VINT,     "vss{seg}e32.v   vs3, (rs1), rs2, vm",   "seg 0 10 vm rs2 rs1 110 vs3 0100111"),
    VSSE64_V   (VINT_E64, "vss{seg}e64.v   vs3, (rs1), rs2, vm",   "seg 0 10 vm rs2 rs1 111 vs3 0100111"),
    VSUXEI8_V  (VINT,     "vsux{seg}ei8.v  vs3, (rs1), vs2, vm",   "seg 0 01 vm vs2 rs1 000 vs3 0100111"),
    VSUXEI16_V (VINT,     "vsux{seg}ei16.v vs3, (rs1), vs2, vm",   "seg 0 01 vm vs2 rs1 101 vs3 0100111"),
    VSUXEI32_V (VINT,     "vsux{seg}ei32.v vs3, (rs1), vs2, vm",   "seg 0 01 vm vs2 rs1 110 vs3 0100111"),
    VSUXEI64_V (VINDEX64, "vsux{seg}ei64.v vs3, (rs1), vs2, vm",   "seg 0 01 vm vs2 rs1 111 vs3 0100111"),
    VSOXEI8_V  (VINT,     "vsox{seg}ei8.v  vs3, (rs1), vs2, vm",   "seg 0 11 vm vs2 rs1 000 vs3 0100111"),
    VSOXEI16_V (VINT,     "vsox{seg}ei16.v vs3, (rs1), vs2, vm",   "seg 0 11 vm vs2 rs1 101 vs3 0100111"),
    VSOXEI32_V (VINT,     "vsox{seg}ei32.v vs3, (rs1), vs2, vm",   "seg 0 11 vm vs2 rs1 110 vs3 0100111"),
    VSOXEI64_V (VINDEX64, "vsox{seg}ei64.v vs3, (rs1), vs2, vm",   "seg 0 11 vm vs2 rs1 111 vs3 0100111"),
    VSM_V      (VINT,     "vsm.v           vs3, (rs1)",           "000 0 00 1 01011 rs1 000 vs3 0100111"),
    VSR_V      (VINT,     "vs{nreg}r.v     vs3, (rs1)",          "nreg 0 00 1 01000 rs1 000 vs3 0100111"),

    // Vector integer arithmetic
    VADD_VV    (VINT, "vadd.vv    vd, vs2, vs1, vm",     "000000 vm vs2 vs1 000 vd 1010111"),
    VADD_VX    (VINT, "vadd.vx    vd, vs2, rs1, vm",     "000000 vm vs2 rs1 100 vd 1010111"),
    VADD_VI    (VINT, "vadd.vi    vd, vs2, simm5, vm", "000000 vm vs2 simm5 011 vd 1010111"),
    VSUB_VV    (VINT, "vsub.vv    vd, vs2, vs1, vm",     "000010 vm vs2 vs1 000 vd 1010111"),
    VSUB_VX    (VINT, "vsub.vx    vd, vs2, rs1, vm",     "000010 vm vs2 rs1 100 vd 1010111"),
    VRSUB_VX   (VINT, "vrsub.vx   vd, vs2, rs1, vm",     "000011 vm vs2 rs1 100 vd 1010111"),
    VRSUB_VI   (VINT, "vrsub.vi   vd, vs2, simm5, vm", "000011 vm vs2 simm5 011 vd 1010111"),
    VMINU_VV   (VINT, "vminu.vv   vd, vs2, vs1, vm",     "000100 vm vs2 vs1 000 vd 1010111"),
    VMINU_VX   (VINT, "vminu.vx   vd, vs2, rs1, vm",     "000100 vm vs2 rs1 100 vd 1010111"),
    VMIN_VV    (VINT, "vmin.vv    vd, vs2, vs1, vm",     "000101 vm vs2 vs1 000 vd 1010111"),
    VMIN_VX    (VINT, "vmin.vx    vd, vs2, rs1, vm",     "000101 vm vs2 rs1 100 vd 1010111"),
    VMAXU_VV   (VINT, "vmaxu.vv   vd, vs2, vs1, vm",     "000110 vm vs2 vs1 000 vd 1010111"),
    VMAXU_VX   (VINT, "vmaxu.vx   vd, vs2, rs1, vm",     "000110 vm vs2 rs1 100 vd 1010111"),
    VMAX_VV    (VINT, "vmax.vv    vd, vs2, vs1, vm",     "000111 vm vs2 vs1 000 vd 1010111"),
    VMAX_VX    (VINT, "vmax.vx    vd, vs2, rs1, vm",     "000111 vm vs2 rs1 100 vd 1010111"),
    VAND_VV    (VINT, "vand.vv    vd, vs2, vs1, vm",     "001001 vm vs2 vs1 000 vd 1010111"),
    VAND_VX    (VINT, "vand.vx    vd, vs2, rs1, vm",     "001001 vm vs2 rs1 100 vd 1010111"),
    VAND_VI    (VINT, "vand.vi    vd, vs2, simm5, vm", "001001 vm vs2 simm5 011 vd 1010111"),
    VOR_VV     (VINT, "vor.vv     vd, vs2, vs1, vm",     "001010 vm vs2 vs1 000 vd 1010111"),
    VOR_VX     (VINT, "vor.vx     vd, vs2, rs1, vm",     "001010 vm vs2 rs1 100 vd 1010111"),
    VOR_VI     (VINT, "vor.vi     vd, vs2, simm5, vm", "001010 vm vs2 simm5 011 vd 1010111"),
    VXOR_VV    (VINT, "vxor.vv    vd, vs2, vs1, vm",     "001011 vm vs2 vs1 000 vd 1010111"),
    VXOR_VX    (VINT, "vxor.vx    vd, vs2, rs1, vm",     "001011 vm vs2 rs1 100 vd 1010111"),
    VXOR_VI    (VINT, "vxor.vi    vd, vs2, simm5, vm", "001011 vm vs2 simm5 011 vd 1010111"),
    VSLL_VV    (VINT, "vsll.vv    vd, vs2, vs1, vm",     "100101 vm vs2 vs1 000 vd 1010111"),
    VSLL_VX    (VINT, "vsll.vx    vd, vs2, rs1, vm",     "100101 vm vs2 rs1 100 vd 1010111"),
    VSLL_VI    (VINT, "vsll.vi    vd, vs2, uimm5, vm", "100101 vm vs2 uimm5 011 vd 1010111"),
    VSRL_VV    (VINT, "vsrl.vv    vd, vs2, vs1, vm",     "101000 vm vs2 vs1 000 vd 1010111"),
    VSRL_VX    (VINT, "vsrl.vx    vd, vs2, rs1, vm",     "101000 vm vs2 rs1 100 vd 1010111"),
    VSRL_VI    (VINT, "vsrl.vi    vd, vs2, uimm5, vm", "101000 vm vs2 uimm5 011 vd 1010111"),
    VSRA_VV    (VINT, "vsra.vv    vd, vs2, vs1, vm",     "101001 vm vs2 vs1 000 vd 1010111"),
    VSRA_VX    (VINT, "vsra.vx    vd, vs2, rs1, vm",     "101001 vm vs2 rs1 100 vd 1010111"),
    VSRA_VI    (VINT, "vsra.vi    vd, vs2, uimm5, vm", "101001 vm vs2 uimm5 011 vd 1010111"),
    VNSRL_WV   (VINT, "vnsrl.wv   vd, vs2, vs1, vm",     "101100 vm vs2 vs1 000 vd 1010111"),
    VNSRL_WX   (VINT, "vnsrl.wx   vd, vs2, rs1, vm",     "101100 vm vs2 rs1 100 vd 1010111"),
    VNSRL_WI   (VINT, "vnsrl.wi   vd, vs2, uimm5, vm", "101100 vm vs2 uimm5 011 vd 1010111"),
    VNSRA_WV   (VINT, "vnsra.wv   vd, vs2, vs1, vm",     "101101 vm vs2 vs1 000 vd 1010111"),
    VNSRA_WX   (VINT, "vnsra.wx   vd, vs2, rs1, vm",     "101101 vm vs2 rs1 100 vd 1010111"),
    VNSRA_WI   (VINT, "vnsra.wi   vd, vs2, uimm5, vm", "101101 vm vs2 uimm5 011 vd 1010111"),
    VDIVU_VV   (VINT, "vdivu.vv   vd, vs2, vs1, vm",     "100000 vm vs2 vs1 010 vd 1010111"),
    VDIVU_VX   (VINT, "vdivu.vx   vd, vs2, rs1, vm",     "100000 vm vs2 rs1 110 vd 1010111"),
    VDIV_VV    (VINT, "vdiv.vv    vd, vs2, vs1, vm",     "100001 vm vs2 vs1 010 vd 1010111"),
    VDIV_VX    (VINT, "vdiv.vx    vd, vs2, rs1, vm",     "100001 vm vs2 rs1 110 vd 1010111"),
    VREMU_VV   (VINT, "vremu.vv   vd, vs2, vs1, vm",     "100010 vm vs2 vs1 010 vd 1010111"),
    VREMU_VX   (VINT, "vremu.vx   vd, vs2, rs1, vm",     "100010 vm vs2 rs1 110 vd 1010111"),
    VREM_VV    (VINT, "vrem.vv    vd, vs2, vs1, vm",     "100011 vm vs2 vs1 010 vd 1010111"),
    VREM_VX    (VINT, "vrem.vx    vd, vs2, rs1, vm",     "100011 vm vs2 rs1 110 vd 1010111"),
    VMULHU_VV  (VINT, "vmulhu.vv  vd, vs2, vs1, vm",     "100100 vm vs2 vs1 010 vd 1010111"),
    VMULHU_VX  (VINT, "vmulhu.vx  vd, vs2, rs1, vm",     "100100 vm vs2 rs1 110 vd 1010111"),
    VMUL_VV    (VINT, "vmul.vv    vd, vs2, vs1, vm",     "100101 vm vs2 vs1 010 vd 1010111"),
    VMUL_VX    (VINT, "vmul.vx    vd, vs2, rs1, vm",     "100101 vm vs2 rs1 110 vd 1010111"),
    VMULHSU_VV (VINT, "vmulhsu.vv vd, vs2, vs1, vm",     "100110 vm vs2 vs1 010 vd 1010111"),
    VMULHSU_VX (VINT, "vmulhsu.vx vd, vs2, rs1, vm",     "100110 vm vs2 rs1 110 vd 1010111"),
    VMULH_VV   (VINT, "vmulh.vv   vd, vs2, vs1, vm",     "100111 vm vs2 vs1 010 vd 1010111"),
    VMULH_VX   (VINT, "vmulh.vx   vd, vs2, rs1, vm",     "100111 vm vs2 rs1 110 vd 1010111"),
    VMADD_VV   (VINT, "vmadd.vv   vacc, vs1, vs2, vm", "101001 vm vs2 vs1 010 vacc 1010111"),
    VMADD_VX   (VINT, "vmadd.vx   vacc, rs1, vs2, vm", "101001 vm vs2 rs1 110 vacc 1010111"),
    VNMSUB_VV  (VINT, "vnmsub.vv  vacc, vs1, vs2, vm", "101011 vm vs2 vs1 010 vacc 1010111"),
    VNMSUB_VX  (VINT, "vnmsub.vx  vacc, rs1, vs2, vm", "101011 vm vs2 rs1 110 vacc 1010111"),
    VMACC_VV   (VINT, "vmacc.vv   vacc, vs1, vs2, vm", "101101 vm vs2 vs1 010 vacc 1010111"),
    VMACC_VX   (VINT, "vmacc.vx   vacc, rs1, vs2, vm", "101101 vm vs2 rs1 110 vacc 1010111"),
    VNMSAC_VV  (VINT, "vnmsac.vv  vacc, vs1, vs2, vm", "101111 vm vs2 vs1 010 vacc 1010111"),
    VNMSAC_VX  (VINT, "vnmsac.vx  vacc, rs1, vs2, vm", "101111 vm vs2 rs1 110 vacc 1010111"),

    // Vector widening arithmetic
    VWADDU_VV   (VINT, "vwaddu.vv   vd, vs2, vs1, vm",     "110000 vm vs2 vs1 010 vd 1010111"),
    VWADDU_VX   (VINT, "vwaddu.vx   vd, vs2, rs1, vm",     "110000 vm vs2 rs1 110 vd 1010111"),
    VWADD_VV    (VINT, "vwadd.vv    vd, vs2, vs1, vm",     "110001 vm vs2 vs1 010 vd 1010111"),
    VWADD_VX    (VINT, "vwadd.vx    vd, vs2, rs1, vm",     "110001 vm vs2 rs1 110 vd 1010111"),
    VWSUBU_VV   (VINT, "vwsubu.vv   vd, vs2, vs1, vm",     "110010 vm vs2 vs1 010 vd 1010111"),
    VWSUBU_VX   (VINT, "vwsubu.vx   vd, vs2, rs1, vm",     "110010 vm vs2 rs1 110 vd 1010111"),
    VWSUB_VV    (VINT, "vwsub.vv    vd, vs2, vs1, vm",     "110011 vm vs2 vs1 010 vd 1010111"),
    VWSUB_VX    (VINT, "vwsub.vx    vd, vs2, rs1, vm",     "110011 vm vs2 rs1 110 vd 1010111"),
    VWADDU_WV   (VINT, "vwaddu.wv   vd, vs2, vs1, vm",     "110100 vm vs2 vs1 010 vd 1010111"),
    VWADDU_WX   (VINT, "vwaddu.wx   vd, vs2, rs1, vm",     "110100 vm vs2 rs1 110 vd 1010111"),
    VWADD_WV    (VINT, "vwadd.wv    vd, vs2, vs1, vm",     "110101 vm vs2 vs1 010 vd 1010111"),
    VWADD_WX    (VINT, "vwadd.wx    vd, vs2, rs1, vm",     "110101 vm vs2 rs1 110 vd 1010111"),
    VWSUBU_WV   (VINT, "vwsubu.wv   vd, vs2, vs1, vm",     "110110 vm vs2 vs1 010 vd 1010111"),
    VWSUBU_WX   (VINT, "vwsubu.wx   vd, vs2, rs1, vm",     "110110 vm vs2 rs1 110 vd 1010111"),
    VWSUB_WV    (VINT, "vwsub.wv    vd, vs2, vs1, vm",     "110111 vm vs2 vs1 010 vd 1010111"),
    VWSUB_WX    (VINT, "vwsub.wx    vd, vs2, rs1, vm",     "110111 vm vs2 rs1 110 vd 1010111"),
    VWMULU_VV   (VINT, "vwmulu.vv   vd, vs2, vs1, vm",     "111000 vm vs2 vs1 010 vd 1010111"),
    VWMULU_VX   (VINT, "vwmulu.vx   vd, vs2, rs1, vm",     "111000 vm vs2 rs1 110 vd 1010111"),
    VWMULSU_VV  (VINT, "vwmulsu.vv  vd, vs2, vs1, vm",     "111010 vm vs2 vs1 010 vd 1010111"),
    VWMULSU_VX  (VINT, "vwmulsu.vx  vd, vs2, rs1, vm",     "111010 vm vs2 rs1 110 vd 1010111"),
    VWMUL_VV    (VINT, "vwmul.vv    vd, vs2, vs1, vm",     "111011 vm vs2 vs1 010 vd 1010111"),
    VWMUL_VX    (VINT, "vwmul.vx    vd, vs2, rs1, vm",     "111011 vm vs2 rs1 110 vd 1010111"),
    VWMACCU_VV  (VINT, "vwmaccu.vv  vacc, vs1, vs2, vm", "111100 vm vs2 vs1 010 vacc 1010111"),
    VWMACCU_VX  (VINT, "vwmaccu.vx  vacc, rs1, vs2, vm", "111100 vm vs2 rs1 110 vacc 1010111"),
    VWMACC_VV   (VINT, "vwmacc.vv   vacc, vs1, vs2, vm", "111101 vm vs2 vs1 010 vacc 1010111"),
    VWMACC_VX   (VINT, "vwmacc.vx   vacc, rs1, vs2, vm", "111101 vm vs2 rs1 110 vacc 1010111"),
    VWMACCUS_VX (VINT, "vwmaccus.vx vacc, rs1, vs2, vm", "111110 vm vs2 rs1 110 vacc 1010111"),
    VWMACCSU_VV (VINT, "vwmaccsu.vv vacc, vs1, vs2, vm", "111111 vm vs2 vs1 010 vacc 1010111"),
    VWMACCSU_VX (VINT, "vwmaccsu.vx vacc, rs1, vs2, vm", "111111 vm vs2 rs1 110 vacc 1010111"),
    VZEXT_VF8   (VINT, "vzext.vf8   vd, vs2, vm",        "010010 vm vs2 00010 010 vd 1010111"),
    VSEXT_VF8   (VINT, "vsext.vf8   vd, vs2, vm",        "010010 vm vs2 00011 010 vd 1010111"),
    VZEXT_VF4   (VINT, "vzext.vf4   vd, vs2, vm",        "010010 vm vs2 00100 010 vd 1010111"),
    VSEXT_VF4   (VINT, "vsext.vf4   vd, vs2, vm",        "010010 vm vs2 00101 010 vd 1010111"),
    VZEXT_VF2   (VINT, "vzext.vf2   vd, vs2, vm",        "010010 vm vs2 00110 010 vd 1010111"),
    VSEXT_VF2   (VINT, "vsext.vf2   vd, vs2, vm",        "010010 vm vs2 00111 010 vd 1010111"),

    // Vector carries, merges and comparisons
    VADC_VVM   (VINT, "vadc.vvm   vd, vs2, vs1, v0",       "010000 0 vs2 vs1 000 vd 1010111"),
    VADC_VXM   (VINT, "vadc.vxm   vd, vs2, rs1, v0",       "010000 0 vs2 rs1 100 vd 1010111"),
    VADC_VIM   (VINT, "vadc.vim   vd, vs2, simm5, v0",   "010000 0 vs2 simm5 011 vd 1010111"),
    VMADC_VVM  (VINT, "vmadc.vvm  vd, vs2, vs1, v0",       "010001 0 vs2 vs1 000 vd 1010111"),
    VMADC_VXM  (VINT, "vmadc.vxm  vd, vs2, rs1, v0",       "010001 0 vs2 rs1 100 vd 1010111"),
    VMADC_VIM  (VINT, "vmadc.vim  vd, vs2, simm5, v0",   "010001 0 vs2 simm5 011 vd 1010111"),
    VMADC_VV   (VINT, "vmadc.vv   vd, vs2, vs1",           "010001 1 vs2 vs1 000 vd 1010111"),
    VMADC_VX   (VINT, "vmadc.vx   vd, vs2, rs1",           "010001 1 vs2 rs1 100 vd 1010111"),
    VMADC_VI   (VINT, "vmadc.vi   vd, vs2, simm5",       "010001 1 vs2 simm5 011 vd 1010111"),
    VSBC_VVM   (VINT, "vsbc.vvm   vd, vs2, vs1, v0",       "010010 0 vs2 vs1 000 vd 1010111"),
    VSBC_VXM   (VINT, "vsbc.vxm   vd, vs2, rs1, v0",       "010010 0 vs2 rs1 100 vd 1010111"),
    VMSBC_VVM  (VINT, "vmsbc.vvm  vd, vs2, vs1, v0",       "010011 0 vs2 vs1 000 vd 1010111"),
    VMSBC_VXM  (VINT, "vmsbc.vxm  vd, vs2, rs1, v0",       "010011 0 vs2 rs1 100 vd 1010111"),
    VMSBC_VV   (VINT, "vmsbc.vv   vd, vs2, vs1",           "010011 1 vs2 vs1 000 vd 1010111"),
    VMSBC_VX   (VINT, "vmsbc.vx   vd, vs2, rs1",           "010011 1 vs2 rs1 100 vd 1010111"),
    VMERGE_VVM (VINT, "vmerge.vvm vd, vs2, vs1, v0",       "010111 0 vs2 vs1 000 vd 1010111"),
    VMERGE_VXM (VINT, "vmerge.vxm vd, vs2, rs1, v0",       "010111 0 vs2 rs1 100 vd 1010111"),
    VMERGE_VIM (VINT, "vmerge.vim vd, vs2, simm5, v0",   "010111 0 vs2 simm5 011 vd 1010111"),
    VMV_V_V    (VINT, "vmv.v.v    vd, vs1",              "010111 1 00000 vs1 000 vd 1010111"),
    VMV_V_X    (VINT, "vmv.v.x    vd, rs1",              "010111 1 00000 rs1 100 vd 1010111"),
    VMV_V_I    (VINT, "vmv.v.i    vd, simm5",          "010111 1 00000 simm5 011 vd 1010111"),
    VMSEQ_VV   (VINT, "vmseq.vv   vd, vs2, vs1, vm",      "011000 vm vs2 vs1 000 vd 1010111"),
    VMSEQ_VX   (VINT, "vmseq.vx   vd, vs2, rs1, vm",      "011000 vm vs2 rs1 100 vd 1010111"),
    VMSEQ_VI   (VINT, "vmseq.vi   vd, vs2, simm5, vm",  "011000 vm vs2 simm5 011 vd 1010111"),
    VMSNE_VV   (VINT, "vmsne.vv   vd, vs2, vs1, vm",      "011001 vm vs2 vs1 000 vd 1010111"),
    VMSNE_VX   (VINT, "vmsne.vx   vd, vs2, rs1, vm",      "011001 vm vs2 rs1 100 vd 1010111"),
    VMSNE_VI   (VINT, "vmsne.vi   vd, vs2, simm5, vm",  "011001 vm vs2 simm5 011 vd 1010111"),
    VMSLTU_VV  (VINT, "vmsltu.vv  vd, vs2, vs1, vm",      "011010 vm vs2 vs1 000 vd 1010111"),
    VMSLTU_VX  (VINT, "vmsltu.vx  vd, vs2, rs1, vm",      "011010 vm vs2 rs1 100 vd 1010111"),
    VMSLT_VV   (VINT, "vmslt.vv   vd, vs2, vs1, vm",      "011011 vm vs2 vs1 000 vd 1010111"),
    VMSLT_VX   (VINT, "vmslt.vx   vd, vs2, rs1, vm",      "011011 vm vs2 rs1 100 vd 1010111"),
    VMSLEU_VV  (VINT, "vmsleu.vv  vd, vs2, vs1, vm",      "011100 vm vs2 vs1 000 vd 1010111"),
    VMSLEU_VX  (VINT, "vmsleu.vx  vd, vs2, rs1, vm",      "011100 vm vs2 rs1 100 vd 1010111"),
    VMSLEU_VI  (VINT, "vmsleu.vi  vd, vs2, simm5, vm",  "011100 vm vs2 simm5 011 vd 1010111"),
    VMSLE_VV   (VINT, "vmsle.vv   vd, vs2, vs1, vm",      "011101 vm vs2 vs1 000 vd 1010111"),
    VMSLE_VX   (VINT, "vmsle.vx   vd, vs2, rs1, vm",      "011101 vm vs2 rs1 100 vd 1010111"),
    VMSLE_VI   (VINT, "vmsle.vi   vd, vs2, simm5, vm",  "011101 vm vs2 simm5 011 vd 1010111"),
    VMSGTU_VX  (VINT, "vmsgtu.vx  vd, vs2, rs1, vm",      "011110 vm vs2 rs1 100 vd 1010111"),
    VMSGTU_VI  (VINT, "vmsgtu.vi  vd, vs2, simm5, vm",  "011110 vm vs2 simm5 011 vd 1010111"),
    VMSGT_VX   (VINT, "vmsgt.vx   vd, vs2, rs1, vm",      "011111 vm vs2 rs1 100 vd 1010111"),
    VMSGT_VI   (VINT, "vmsgt.vi   vd, vs2, simm5, vm",  "011111 vm vs2 simm5 011 vd 1010111"),

    // Vector fixed point
    VSADDU_VV  (VINT, "vsaddu.vv  vd, vs2, vs1, vm",     "100000 vm vs2 vs1 000 vd 1010111"),
    VSADDU_VX  (VINT, "vsaddu.vx  vd, vs2, rs1, vm",     "100000 vm vs2 rs1 100 vd 1010111"),
    VSADDU_VI  (VINT, "vsaddu.vi  vd, vs2, simm5, vm", "100000 vm vs2 simm5 011 vd 1010111"),
    VSADD_VV   (VINT, "vsadd.vv   vd, vs2, vs1, vm",     "100001 vm vs2 vs1 000 vd 1010111"),
    VSADD_VX   (VINT, "vsadd.vx   vd, vs2, rs1, vm",     "100001 vm vs2 rs1 100 vd 1010111"),
    VSADD_VI   (VINT, "vsadd.vi   vd, vs2, simm5, vm", "100001 vm vs2 simm5 011 vd 1010111"),
    VSSUBU_VV  (VINT, "vssubu.vv  vd, vs2, vs1, vm",     "100010 vm vs2 vs1 000 vd 1010111"),
    VSSUBU_VX  (VINT, "vssubu.vx  vd, vs2, rs1, vm",     "100010 vm vs2 rs1 100 vd 1010111"),
    VSSUB_VV   (VINT, "vssub.vv   vd, vs2, vs1, vm",     "100011 vm vs2 vs1 000 vd 1010111"),
    VSSUB_VX   (VINT, "vssub.vx   vd, vs2, rs1, vm",     "100011 vm vs2 rs1 100 vd 1010111"),
    VSMUL_VV   (VINT, "vsmul.vv   vd, vs2, vs1, vm",     "100111 vm vs2 vs1 000 vd 1010111"),
    VSMUL_VX   (VINT, "vsmul.vx   vd, vs2, rs1, vm",     "100111 vm vs2 rs1 100 vd 1010111"),
    VSSRL_VV   (VINT, "vssrl.vv   vd, vs2, vs1, vm",     "101010 vm vs2 vs1 000 vd 1010111"),
    VSSRL_VX   (VINT, "vssrl.vx   vd, vs2, rs1, vm",     "101010 vm vs2 rs1 100 vd 1010111"),
    VSSRL_VI   (VINT, "vssrl.vi   vd, vs2, uimm5, vm", "101010 vm vs2 uimm5 011 vd 1010111"),
    VSSRA_VV   (VINT, "vssra.vv   vd, vs2, vs1, vm",     "101011 vm vs2 vs1 000 vd 1010111"),
    VSSRA_VX   (VINT, "vssra.vx   vd, vs2, rs1, vm",     "101011 vm vs2 rs1 100 vd 1010111"),
    VSSRA_VI   (VINT, "vssra.vi   vd, vs2, uimm5, vm", "101011 vm vs2 uimm5 011 vd 1010111"),
    VNCLIPU_WV (VINT, "vnclipu.wv vd, vs2, vs1, vm",     "101110 vm vs2 vs1 000 vd 1010111"),
    VNCLIPU_WX (VINT, "vnclipu.wx vd, vs2, rs1, vm",     "101110 vm vs2 rs1 100 vd 1010111"),
    VNCLIPU_WI (VINT, "vnclipu.wi vd, vs2, uimm5, vm", "101110 vm vs2 uimm5 011 vd 1010111"),
    VNCLIP_WV  (VINT, "vnclip.wv  vd, vs2, vs1, vm",     "101111 vm vs2 vs1 000 vd 1010111"),
    VNCLIP_WX  (VINT, "vnclip.wx  vd, vs2, rs1, vm",     "101111 vm vs2 rs1 100 vd 1010111"),
    VNCLIP_WI  (VINT, "vnclip.wi  vd, vs2, uimm5, vm", "101111 vm vs2 uimm5 011 vd 1010111"),
    VAADDU_VV  (VINT, "vaaddu.vv  vd, vs2, vs1, vm",     "001000 vm vs2 vs1 010 vd 1010111"),
    VAADDU_VX  (VINT, "vaaddu.vx  vd, vs2, rs1, vm",     "001000 vm vs2 rs1 110 vd 1010111"),
    VAADD_VV   (VINT, "vaadd.vv   vd, vs2, vs1, vm",     "001001 vm vs2 vs1 010 vd 1010111"),
    VAADD_VX   (VINT, "vaadd.vx   vd, vs2, rs1, vm",     "001001 vm vs2 rs1 110 vd 1010111"),
    VASUBU_VV  (VINT, "vasubu.vv  vd, vs2, vs1, vm",     "001010 vm vs2 vs1 010 vd 1010111"),
    VASUBU_VX  (VINT, "vasubu.vx  vd, vs2, rs1, vm",     "001010 vm vs2 rs1 110 vd 1010111"),
    VASUB_VV   (VINT, "vasub.vv   vd, vs2, vs1, vm",     "001011 vm vs2 vs1 010 vd 1010111"),
    VASUB_VX   (VINT, "vasub.vx   vd, vs2, rs1, vm",     "001011 vm vs2 rs1 110 vd 1010111"),

    // Vector floating point
    VFADD_VV    (VFLOAT, "vfadd.vv    vd, vs2, vs1, vm",     "000000 vm vs2 vs1 001 vd 1010111"),
    VFADD_VF    (VFLOAT, "vfadd.vf    vd, vs2, fs1, vm",     "000000 vm vs2 fs1 101 vd 1010111"),
    VFSUB_VV    (VFLOAT, "vfsub.vv    vd, vs2, vs1, vm",     "000010 vm vs2 vs1 001 vd 1010111"),
    VFSUB_VF    (VFLOAT, "vfsub.vf    vd, vs2, fs1, vm",     "000010 vm vs2 fs1 101 vd 1010111"),
    VFRSUB_VF   (VFLOAT, "vfrsub.vf   vd, vs2, fs1, vm",     "100111 vm vs2 fs1 101 vd 1010111"),
    VFMUL_VV    (VFLOAT, "vfmul.vv    vd, vs2, vs1, vm",     "100100 vm vs2 vs1 001 vd 1010111"),
    VFMUL_VF    (VFLOAT, "vfmul.vf    vd, vs2, fs1, vm",     "100100 vm vs2 fs1 101 vd 1010111"),
    VFDIV_VV    (VFLOAT, "vfdiv.vv    vd, vs2, vs1, vm",     "100000 vm vs2 vs1 001 vd 1010111"),
    VFDIV_VF    (VFLOAT, "vfdiv.vf    vd, vs2, fs1, vm",     "100000 vm vs2 fs1 101 vd 1010111"),
    VFRDIV_VF   (VFLOAT, "vfrdiv.vf   vd, vs2, fs1, vm",     "100001 vm vs2 fs1 101 vd 1010111"),
    VFMIN_VV    (VFLOAT, "vfmin.vv    vd, vs2, vs1, vm",     "000100 vm vs2 vs1 001 vd 1010111"),
    VFMIN_VF    (VFLOAT, "vfmin.vf    vd, vs2, fs1, vm",     "000100 vm vs2 fs1 101 vd 1010111"),
    VFMAX_VV    (VFLOAT, "vfmax.vv    vd, vs2, vs1, vm",     "000110 vm vs2 vs1 001 vd 1010111"),
    VFMAX_VF    (VFLOAT, "vfmax.vf    vd, vs2, fs1, vm",     "000110 vm vs2 fs1 101 vd 1010111"),
    VFSGNJ_VV   (VFLOAT, "vfsgnj.vv   vd, vs2, vs1, vm",     "001000 vm vs2 vs1 001 vd 1010111"),
    VFSGNJ_VF   (VFLOAT, "vfsgnj.vf   vd, vs2, fs1, vm",     "001000 vm vs2 fs1 101 vd 1010111"),
    VFSGNJN_VV  (VFLOAT, "vfsgnjn.vv  vd, vs2, vs1, vm",     "001001 vm vs2 vs1 001 vd 1010111"),
    VFSGNJN_VF  (VFLOAT, "vfsgnjn.vf  vd, vs2, fs1, vm",     "001001 vm vs2 fs1 101 vd 1010111"),
    VFSGNJX_VV  (VFLOAT, "vfsgnjx.vv  vd, vs2, vs1, vm",     "001010 vm vs2 vs1 001 vd 1010111"),
    VFSGNJX_VF  (VFLOAT, "vfsgnjx.vf  vd, vs2, fs1, vm",     "001010 vm vs2 fs1 101 vd 1010111"),
    VFMADD_VV   (VFLOAT, "vfmadd.vv   vacc, vs1, vs2, vm", "101000 vm vs2 vs1 001 vacc 1010111"),
    VFMADD_VF   (VFLOAT, "vfmadd.vf   vacc, fs1, vs2, vm", "101000 vm vs2 fs1 101 vacc 1010111"),
    VFNMADD_VV  (VFLOAT, "vfnmadd.vv  vacc, vs1, vs2, vm", "101001 vm vs2 vs1 001 vacc 1010111"),
    VFNMADD_VF  (VFLOAT, "vfnmadd.vf  vacc, fs1, vs2, vm", "101001 vm vs2 fs1 101 vacc 1010111"),
    VFMSUB_VV   (VFLOAT, "vfmsub.vv   vacc, vs1, vs2, vm", "101010 vm vs2 vs1 001 vacc 1010111"),
    VFMSUB_VF   (VFLOAT, "vfmsub.vf   vacc, fs1, vs2, vm", "101010 vm vs2 fs1 101 vacc 1010111"),
    VFNMSUB_VV  (VFLOAT, "vfnmsub.vv  vacc, vs1, vs2, vm", "101011 vm vs2 vs1 001 vacc 1010111"),
    VFNMSUB_VF  (VFLOAT, "vfnmsub.vf  vacc, fs1, vs2, vm", "101011 vm vs2 fs1 101 vacc 1010111"),
    VFMACC_VV   (VFLOAT, "vfmacc.vv   vacc, vs1, vs2, vm", "101100 vm vs2 vs1 001 vacc 1010111"),
    VFMACC_VF   (VFLOAT, "vfmacc.vf   vacc, fs1, vs2, vm", "101100 vm vs2 fs1 101 vacc 1010111"),
    VFNMACC_VV  (VFLOAT, "vfnmacc.vv  vacc, vs1, vs2, vm", "101101 vm vs2 vs1 001 vacc 1010111"),
    VFNMACC_VF  (VFLOAT, "vfnmacc.vf  vacc, fs1, vs2, vm", "101101 vm vs2 fs1 101 vacc 1010111"),
    VFMSAC_VV   (VFLOAT, "vfmsac.vv   vacc, vs1, vs2, vm", "101110 vm vs2 vs1 001 vacc 1010111"),
    VFMSAC_VF   (VFLOAT, "vfmsac.vf   vacc, fs1, vs2, vm", "101110 vm vs2 fs1 101 vacc 1010111"),
    VFNMSAC_VV  (VFLOAT, "vfnmsac.vv  vacc, vs1, vs2, vm", "101111 vm vs2 vs1 001 vacc 1010111"),
    VFNMSAC_VF  (VFLOAT, "vfnmsac.vf  vacc, fs1, vs2, vm", "101111 vm vs2 fs1 101 vacc 1010111"),
    VFWADD_VV   (VFLOAT, "vfwadd.vv   vd, vs2, vs1, vm",     "110000 vm vs2 vs1 001 vd 1010111"),
    VFWADD_VF   (VFLOAT, "vfwadd.vf   vd, vs2, fs1, vm",     "110000 vm vs2 fs1 101 vd 1010111"),
    VFWSUB_VV   (VFLOAT, "vfwsub.vv   vd, vs2, vs1, vm",     "110010 vm vs2 vs1 001 vd 1010111"),
    VFWSUB_VF   (VFLOAT, "vfwsub.vf   vd, vs2, fs1, vm",     "110010 vm vs2 fs1 101 vd 1010111"),
    VFWADD_WV   (VFLOAT, "vfwadd.wv   vd, vs2, vs1, vm",     "110100 vm vs2 vs1 001 vd 1010111"),
    VFWADD_WF   (VFLOAT, "vfwadd.wf   vd, vs2, fs1, vm",     "110100 vm vs2 fs1 101 vd 1010111"),
    VFWSUB_WV   (VFLOAT, "vfwsub.wv   vd, vs2, vs1, vm",     "110110 vm vs2 vs1 001 vd 1010111"),
    VFWSUB_WF   (VFLOAT, "vfwsub.wf   vd, vs2, fs1, vm",     "110110 vm vs2 fs1 101 vd 1010111"),
    VFWMUL_VV   (VFLOAT, "vfwmul.vv   vd, vs2, vs1, vm",     "111000 vm vs2 vs1 001 vd 1010111"),
    VFWMUL_VF   (VFLOAT, "vfwmul.vf   vd, vs2, fs1, vm",     "111000 vm vs2 fs1 101 vd 1010111"),
    VFWMACC_VV  (VFLOAT, "vfwmacc.vv  vacc, vs1, vs2, vm", "111100 vm vs2 vs1 001 vacc 1010111"),
    VFWMACC_VF  (VFLOAT, "vfwmacc.vf  vacc, fs1, vs2, vm", "111100 vm vs2 fs1 101 vacc 1010111"),
    VFWNMACC_VV (VFLOAT, "vfwnmacc.vv vacc, vs1, vs2, vm", "111101 vm vs2 vs1 001 vacc 1010111"),
    VFWNMACC_VF (VFLOAT, "vfwnmacc.vf vacc, fs1, vs2, vm", "111101 vm vs2 fs1 101 vacc 1010111"),
    VFWMSAC_VV  (VFLOAT, "vfwmsac.vv  vacc, vs1, vs2, vm", "111110 vm vs2 vs1 001 vacc 1010111"),
    VFWMSAC_VF  (VFLOAT, "vfwmsac.vf  vacc, fs1, vs2, vm", "111110 vm vs2 fs1 101 vacc 1010111"),
    VFWNMSAC_VV (VFLOAT, "vfwnmsac.vv vacc, vs1, vs2, vm", "111111 vm vs2 vs1 001 vacc 1010111"),
    VFWNMSAC_VF (VFLOAT, "vfwnmsac.vf vacc, fs1, vs2, vm", "111111 vm vs2 fs1 101 vacc 1010111"),
    VMFEQ_VV    (VFLOAT, "vmfeq.vv    vd, vs2, vs1, vm",     "011000 vm vs2 vs1 001 vd 1010111"),
    VMFEQ_VF    (VFLOAT, "vmfeq.vf    vd, vs2, fs1, vm",     "011000 vm vs2 fs1 101 vd 1010111"),
    VMFLE_VV    (VFLOAT, "vmfle.vv    vd, vs2, vs1, vm",     "011001 vm vs2 vs1 001 vd 1010111"),
    VMFLE_VF    (VFLOAT, "vmfle.vf    vd, vs2, fs1, vm",     "011001 vm vs2 fs1 101 vd 1010111"),
    VMFLT_VV    (VFLOAT, "vmflt.vv    vd, vs2, vs1, vm",     "011011 vm vs2 vs1 001 vd 1010111"),
    VMFLT_VF    (VFLOAT, "vmflt.vf    vd, vs2, fs1, vm",     "011011 vm vs2 fs1 101 vd 1010111"),
    VMFNE_VV    (VFLOAT, "vmfne.vv    vd, vs2, vs1, vm",     "011100 vm vs2 vs1 001 vd 1010111"),
    VMFNE_VF    (VFLOAT, "vmfne.vf    vd, vs2, fs1, vm",     "011100 vm vs2 fs1 101 vd 1010111"),
    VMFGT_VF    (VFLOAT, "vmfgt.vf    vd, vs2, fs1, vm",     "011101 vm vs2 fs1 101 vd 1010111"),
    VMFGE_VF    (VFLOAT, "vmfge.vf    vd, vs2, fs1, vm",     "011111 vm vs2 fs1 101 vd 1010111"),
    VFSQRT_V    (VFLOAT, "vfsqrt.v    vd, vs2, vm",        "010011 vm vs2 00000 001 vd 1010111"),
    VFRSQRT7_V  (VFLOAT, "vfrsqrt7.v  vd, vs2, vm",        "010011 vm vs2 00100 001 vd 1010111"),
    VFREC7_V    (VFLOAT, "vfrec7.v    vd, vs2, vm",        "010011 vm vs2 00101 001 vd 1010111"),
    VFCLASS_V   (VFLOAT, "vfclass.v   vd, vs2, vm",        "010011 vm vs2 10000 001 vd 1010111"),
    VFMERGE_VFM (VFLOAT, "vfmerge.vfm vd, vs2, fs1, v0",      "010111 0 vs2 fs1 101 vd 1010111"),
    VFMV_V_F    (VFLOAT, "vfmv.v.f    vd, fs1",             "010111 1 00000 fs1 101 vd 1010111"),

    // Vector conversions
    VFCVT_XU_F_V      (VFLOAT, "vfcvt.xu.f.v      vd, vs2, vm", "010010 vm vs2 00000 001 vd 1010111"),
    VFCVT_X_F_V       (VFLOAT, "vfcvt.x.f.v       vd, vs2, vm", "010010 vm vs2 00001 001 vd 1010111"),
    VFCVT_F_XU_V      (VFLOAT, "vfcvt.f.xu.v      vd, vs2, vm", "010010 vm vs2 00010 001 vd 1010111"),
    VFCVT_F_X_V       (VFLOAT, "vfcvt.f.x.v       vd, vs2, vm", "010010 vm vs2 00011 001 vd 1010111"),
    VFCVT_RTZ_XU_F_V  (VFLOAT, "vfcvt.rtz.xu.f.v  vd, vs2, vm", "010010 vm vs2 00110 001 vd 1010111"),
    VFCVT_RTZ_X_F_V   (VFLOAT, "vfcvt.rtz.x.f.v   vd, vs2, vm", "010010 vm vs2 00111 001 vd 1010111"),
    VFWCVT_XU_F_V     (VFLOAT, "vfwcvt.xu.f.v     vd, vs2, vm", "010010 vm vs2 01000 001 vd 1010111"),
    VFWCVT_X_F_V      (VFLOAT, "vfwcvt.x.f.v      vd, vs2, vm", "010010 vm vs2 01001 001 vd 1010111"),
    VFWCVT_F_XU_V     (VFLOAT, "vfwcvt.f.xu.v     vd, vs2, vm", "010010 vm vs2 01010 001 vd 1010111"),
    VFWCVT_F_X_V      (VFLOAT, "vfwcvt.f.x.v      vd, vs2, vm", "010010 vm vs2 01011 001 vd 1010111"),
    VFWCVT_F_F_V      (VFLOAT, "vfwcvt.f.f.v      vd, vs2, vm", "010010 vm vs2 01100 001 vd 1010111"),
    VFWCVT_RTZ_XU_F_V (VFLOAT, "vfwcvt.rtz.xu.f.v vd, vs2, vm", "010010 vm vs2 01110 001 vd 1010111"),
    VFWCVT_RTZ_X_F_V  (VFLOAT, "vfwcvt.rtz.x.f.v  vd, vs2, vm", "010010 vm vs2 01111 001 vd 1010111"),
    VFNCVT_XU_F_W     (VFLOAT, "vfncvt.xu.f.w     vd, vs2, vm", "010010 vm vs2 10000 001 vd 1010111"),
    VFNCVT_X_F_W      (VFLOAT, "vfncvt.x.f.w      vd, vs2, vm", "010010 vm vs2 10001 001 vd 1010111"),
    VFNCVT_F_XU_W     (VFLOAT, "vfncvt.f.xu.w     vd, vs2, vm", "010010 vm vs2 10010 001 vd 1010111"),
    VFNCVT_F_X_W      (VFLOAT, "vfncvt.f.x.w      vd, vs2, vm", "010010 vm vs2 10011 001 vd 1010111"),
    VFNCVT_F_F_W      (VFLOAT, "vfncvt.f.f.w      vd, vs2, vm", "010010 vm vs2 10100 001 vd 1010111"),
    VFNCVT_ROD_F_F_W  (VFLOAT, "vfncvt.rod.f.f.w  vd, vs2, vm", "010010 vm vs2 10101 001 vd 1010111"),
    VFNCVT_RTZ_XU_F_W (VFLOAT, "vfncvt.rtz.xu.f.w vd, vs2, vm", "010010 vm vs2 10110 001 vd 1010111"),
    VFNCVT_RTZ_X_F_W  (VFLOAT, "vfncvt.rtz.x.f.w  vd, vs2, vm", "010010 vm vs2 10111 001 vd 1010111"),

    // Vector reductions
    VREDSUM_VS    (VINT,   "vredsum.vs    vd, vs2, vs1, vm", "000000 vm vs2 vs1 010 vd 1010111"),
    VREDAND_VS    (VINT,   "vredand.vs    vd, vs2, vs1, vm", "000001 vm vs2 vs1 010 vd 1010111"),
    VREDOR_VS     (VINT,   "vredor.vs     vd, vs2, vs1, vm", "000010 vm vs2 vs1 010 vd 1010111"),
    VREDXOR_VS    (VINT,   "vredxor.vs    vd, vs2, vs1, vm", "000011 vm vs2 vs1 010 vd 1010111"),
    VREDMINU_VS   (VINT,   "vredminu.vs   vd, vs2, vs1, vm", "000100 vm vs2 vs1 010 vd 1010111"),
    VREDMIN_VS    (VINT,   "vredmin.vs    vd, vs2, vs1, vm", "000101 vm vs2 vs1 010 vd 1010111"),
    VREDMAXU_VS   (VINT,   "vredmaxu.vs   vd, vs2, vs1, vm", "000110 vm vs2 vs1 010 vd 1010111"),
    VREDMAX_VS    (VINT,   "vredmax.vs    vd, vs2, vs1, vm", "000111 vm vs2 vs1 010 vd 1010111"),
    VWREDSUMU_VS  (VINT,   "vwredsumu.vs  vd, vs2, vs1, vm", "110000 vm vs2 vs1 000 vd 1010111"),
    VWREDSUM_VS   (VINT,   "vwredsum.vs   vd, vs2, vs1, vm", "110001 vm vs2 vs1 000 vd 1010111"),
    VFREDUSUM_VS  (VFLOAT, "vfredusum.vs  vd, vs2, vs1, vm", "000001 vm vs2 vs1 001 vd 1010111"),
    VFREDOSUM_VS  (VFLOAT, "vfredosum.vs  vd, vs2, vs1, vm", "000011 vm vs2 vs1 001 vd 1010111"),
    VFREDMIN_VS   (VFLOAT, "vfredmin.vs   vd, vs2, vs1, vm", "000101 vm vs2 vs1 001 vd 1010111"),
    VFREDMAX_VS   (VFLOAT, "vfredmax.vs   vd, vs2, vs1, vm", "000111 vm vs2 vs1 001 vd 1010111"),
    VFWREDUSUM_VS (VFLOAT, "vfwredusum.vs vd, vs2, vs1, vm", "110001 vm vs2 vs1 001 vd 1010111"),
    VFWREDOSUM_VS (VFLOAT, "vfwredosum.vs vd, vs2, vs1, vm", "110011 vm vs2 vs1 001 vd 1010111"),

    // Vector masks
    VMANDN_MM (VINT, "vmandn.mm vd, vs2, vs1",      "011000 1 vs2 vs1 010 vd 1010111"),
    VMAND_MM  (VINT, "vmand.mm  vd, vs2, vs1",      "011001 1 vs2 vs1 010 vd 1010111"),
    VMOR_MM   (VINT, "vmor.mm   vd, vs2, vs1",      "011010 1 vs2 vs1 010 vd 1010111"),
    VMXOR_MM  (VINT, "vmxor.mm  vd, vs2, vs1",      "011011 1 vs2 vs1 010 vd 1010111"),
    VMORN_MM  (VINT, "vmorn.mm  vd, vs2, vs1",      "011100 1 vs2 vs1 010 vd 1010111"),
    VMNAND_MM (VINT, "vmnand.mm vd, vs2, vs1",      "011101 1 vs2 vs1 010 vd 1010111"),
    VMNOR_MM  (VINT, "vmnor.mm  vd, vs2, vs1",      "011110 1 vs2 vs1 010 vd 1010111"),
    VMXNOR_MM (VINT, "vmxnor.mm vd, vs2, vs1",      "011111 1 vs2 vs1 010 vd 1010111"),
    VCPOP_M   (VINT, "vcpop.m   rd, vs2, vm",    "010000 vm vs2 10000 010 rd 1010111"),
    VFIRST_M  (VINT, "vfirst.m  rd, vs2, vm",    "010000 vm vs2 10001 010 rd 1010111"),
    VMSBF_M   (VINT, "vmsbf.m   vd, vs2, vm",    "010100 vm vs2 00001 010 vd 1010111"),
    VMSOF_M   (VINT, "vmsof.m   vd, vs2, vm",    "010100 vm vs2 00010 010 vd 1010111"),
    VMSIF_M   (VINT, "vmsif.m   vd, vs2, vm",    "010100 vm vs2 00011 010 vd 1010111"),
    VIOTA_M   (VINT, "viota.m   vd, vs2, vm",    "010100 vm vs2 10000 010 vd 1010111"),
    VID_V     (VINT, "vid.v     vd, vm",       "010100 vm 00000 10001 010 vd 1010111"),

    // Vector permutations
    VMV_X_S         (VINT,   "vmv.x.s         rd, vs2",               "010000 1 vs2 00000 010 rd 1010111"),
    VMV_S_X         (VINT,   "vmv.s.x         vd, rs1",               "010000 1 00000 rs1 110 vd 1010111"),
    VFMV_F_S        (VFLOAT, "vfmv.f.s        fd, vs2",               "010000 1 vs2 00000 001 fd 1010111"),
    VFMV_S_F        (VFLOAT, "vfmv.s.f        vd, fs1",               "010000 1 00000 fs1 101 vd 1010111"),
    VRGATHER_VV     (VINT,   "vrgather.vv     vd, vs2, vs1, vm",       "001100 vm vs2 vs1 000 vd 1010111"),
    VRGATHER_VX     (VINT,   "vrgather.vx     vd, vs2, rs1, vm",       "001100 vm vs2 rs1 100 vd 1010111"),
    VRGATHER_VI     (VINT,   "vrgather.vi     vd, vs2, uimm5, vm",   "001100 vm vs2 uimm5 011 vd 1010111"),
    VRGATHEREI16_VV (VINT,   "vrgatherei16.vv vd, vs2, vs1, vm",       "001110 vm vs2 vs1 000 vd 1010111"),
    VSLIDEUP_VX     (VINT,   "vslideup.vx     vd, vs2, rs1, vm",       "001110 vm vs2 rs1 100 vd 1010111"),
    VSLIDEUP_VI     (VINT,   "vslideup.vi     vd, vs2, uimm5, vm",   "001110 vm vs2 uimm5 011 vd 1010111"),
    VSLIDEDOWN_VX   (VINT,   "vslidedown.vx   vd, vs2, rs1, vm",       "001111 vm vs2 rs1 100 vd 1010111"),
    VSLIDEDOWN_VI   (VINT,   "vslidedown.vi   vd, vs2, uimm5, vm",   "001111 vm vs2 uimm5 011 vd 1010111"),
    VSLIDE1UP_VX    (VINT,   "vslide1up.vx    vd, vs2, rs1, vm",       "001110 vm vs2 rs1 110 vd 1010111"),
    VSLIDE1DOWN_VX  (VINT,   "vslide1down.vx  vd, vs2, rs1, vm",       "001111 vm vs2 rs1 110 vd 1010111"),
    VFSLIDE1UP_VF   (VFLOAT, "vfslide1up.vf   vd, vs2, fs1, vm",       "001110 vm vs2 fs1 101 vd 1010111"),
    VFSLIDE1DOWN_VF (VFLOAT, "vfslide1down.vf vd, vs2, fs1, vm",       "001111 vm vs2 fs1 101 vd 1010111"),
    VCOMPRESS_VM    (VINT,   "vcompress.vm    vd, vs2, vs1",            "010111 1 vs2 vs1 010 vd 1010111"),
    VMVR_V          (VINT,   "vmv{nmove}r.v   vd, vs2",            "100111 1 vs2 00 nmove 011 vd 1010111"),

    // Zvkb and Zvbb
    VANDN_VV (ZVKB, "vandn.vv vd, vs2, vs1, vm",          "000001 vm vs2 vs1 000 vd 1010111"),
    VANDN_VX (ZVKB, "vandn.vx vd, vs2, rs1, vm",          "000001 vm vs2 rs1 100 vd 1010111"),
    VROL_VV  (ZVKB, "vrol.vv  vd, vs2, vs1, vm",          "010101 vm vs2 vs1 000 vd 1010111"),
    VROL_VX  (ZVKB, "vrol.vx  vd, vs2, rs1, vm",          "010101 vm vs2 rs1 100 vd 1010111"),
    VROR_VV  (ZVKB, "vror.vv  vd, vs2, vs1, vm",          "010100 vm vs2 vs1 000 vd 1010111"),
    VROR_VX  (ZVKB, "vror.vx  vd, vs2, rs1, vm",          "010100 vm vs2 rs1 100 vd 1010111"),
    VROR_VI  (ZVKB, "vror.vi  vd, vs2, uimm6, vm", "01010 uimm6 vm vs2 uimm6 011 vd 1010111"),
    VBREV8_V (ZVKB, "vbrev8.v vd, vs2, vm",             "010010 vm vs2 01000 010 vd 1010111"),
    VREV8_V  (ZVKB, "vrev8.v  vd, vs2, vm",             "010010 vm vs2 01001 010 vd 1010111"),
    VBREV_V  (ZVBB, "vbrev.v  vd, vs2, vm",             "010010 vm vs2 01010 010 vd 1010111"),
    VCLZ_V   (ZVBB, "vclz.v   vd, vs2, vm",             "010010 vm vs2 01100 010 vd 1010111"),
    VCTZ_V   (ZVBB, "vctz.v   vd, vs2, vm",             "010010 vm vs2 01101 010 vd 1010111"),
    VCPOP_V  (ZVBB, "vcpop.v  vd, vs2, vm",             "010010 vm vs2 01110 010 vd 1010111"),
    VWSLL_VV (ZVBB, "vwsll.vv vd, vs2, vs1, vm",          "110101 vm vs2 vs1 000 vd 1010111"),
    VWSLL_VX (ZVBB, "vwsll.vx vd, vs2, rs1, vm",          "110101 vm vs2 rs1 100 vd 1010111"),
    VWSLL_VI (ZVBB, "vwsll.vi vd, vs2, uimm5, vm",      "110101 vm vs2 uimm5 011 vd 1010111");
    // spotless:on

    /// All rows, by ordinal.
    public static final List<Insn> ALL = List.of(values());

    private final Requirement requirement;
    private final String syntaxText;
    private final String bitsText;
    private final @Nullable Insn base;
    private final String baseArguments;

    // Threads may race to fill these, harmlessly: the values are equal and have only final fields.
    private @Nullable Syntax syntax;
    private @Nullable Encoding encoding;
    private @Nullable Shorthand expansion;

    Insn(Requirement requirement, String syntax, String bits) {
        this(requirement, syntax, bits, null, "");
    }

    Insn(Requirement requirement, String syntax, String bits, @Nullable Insn base, String args) {
        this.requirement = requirement;
        this.syntaxText = syntax;
        this.bitsText = bits;
        this.base = base;
        this.baseArguments = args;
    }

    public Requirement requirement() {
        return requirement;
    }

    public Extension extension() {
        return requirement.extension();
    }

    public boolean isAvailable(Isa isa) {
        return isa.meets(requirement);
    }

    public Syntax syntax() {
        Syntax parsed = syntax;
        if (parsed == null) {
            syntax = parsed = new Syntax(syntaxText);
        }
        return parsed;
    }

    public Encoding encoding() {
        Encoding parsed = encoding;
        if (parsed == null) {
            encoding = parsed = Encoding.parse(bitsText);
        }
        return parsed;
    }

    /// The mnemonic without its variable part: `amoadd.w`, `vle8.v`.
    public String mnemonic() {
        return syntax().mnemonic();
    }

    /// The mnemonic as the row writes it, `{field}` included. This does not parse the row.
    public String mnemonicPattern() {
        return Syntax.mnemonicPattern(syntaxText);
    }

    /// The operands in assembly order, followed by the one inside the mnemonic, if any.
    public List<Field> operands() {
        return syntax().operands();
    }

    /// In bytes: 2 or 4.
    public int length() {
        return Instruction.length(encoding().match());
    }

    public boolean isCompressed() {
        return length() == 2;
    }

    /// The bits of this instruction, given values in the order of [#operands]. Trailing operands
    /// that have a default (rounding mode, mask, ordering, segment count) may be left out.
    ///
    /// @throws IllegalArgumentException if a value is missing or does not fit its field
    public int encode(int... values) {
        Syntax form = syntax();
        if (values.length > form.count()) {
            throw new IllegalArgumentException("too many operands for " + this);
        }
        int bits = encoding().match();
        for (int i = 0; i < form.count(); i++) {
            Field field = form.operand(i);
            int value = i < values.length ? values[i] : field.defaultValue();
            if (!field.fits(value)) {
                throw new IllegalArgumentException(
                        value + " does not fit " + field + " of " + this);
            }
            bits |= field.insert(value);
        }
        return bits;
    }

    /// Whether the operands in `bits` are ones that `isa` allows, rather than reserved.
    public boolean allows(int bits, Isa isa) {
        Syntax form = syntax();
        for (int i = 0; i < form.count(); i++) {
            Field field = form.operand(i);
            if (!field.allows(field.extract(bits), isa)) {
                return false;
            }
        }
        return this != CM_MVSA01 || Field.SAVED1.extract(bits) != Field.SAVED2.extract(bits);
    }

    /// The 32-bit instruction that a compressed row stands for. Zcmp and Zcmt rows have none.
    public @Nullable Insn base() {
        return base;
    }

    @Nullable Shorthand expansion() {
        Shorthand parsed = expansion;
        if (parsed == null && base != null) {
            expansion = parsed = new Shorthand(syntax(), base, baseArguments);
        }
        return parsed;
    }

    /// The major opcode, or for a compressed row its quadrant, read without parsing the row.
    int majorOpcode() {
        return Integer.parseInt(bitsText, bitsText.lastIndexOf(' ') + 1, bitsText.length(), 2);
    }
}

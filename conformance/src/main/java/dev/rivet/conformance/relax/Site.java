package dev.rivet.conformance.relax;

import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Field;

/// A relocation of an input section, and for an instruction, what became of it.
final class Site {
    final int offset;
    final RelocationType type;
    final int symbol;
    final long addend;

    /// Whether R_RISCV_RELAX lets the linker shorten it.
    boolean relaxable;

    /// Where it lies in the placed section, and the bytes that it has there.
    int newOffset;

    int newLength;

    Site(int offset, RelocationType type, int symbol, long addend) {
        this.offset = offset;
        this.type = type;
        this.symbol = symbol;
        this.addend = addend;
    }

    /// A branch that the assembler resolved. The linker must not break it either.
    static Site resolvedBranch(int offset, RelocationType type, int target) {
        return new Site(offset, type, -1, target);
    }

    boolean isResolvedBranch() {
        return symbol < 0;
    }

    /// Whether it applies to an instruction or to padding, rather than to data.
    boolean isCode() {
        return length() > 0 || type == RelocationType.ALIGN;
    }

    /// The bytes of code that it covers in the input.
    int length() {
        return switch (type) {
            case ALIGN -> (int) addend;
            case CALL, CALL_PLT -> 8;
            case RVC_BRANCH, RVC_JUMP, RVC_LUI -> 2;
            case BRANCH,
                    JAL,
                    HI20,
                    LO12_I,
                    LO12_S,
                    GPREL_I,
                    GPREL_S,
                    PCREL_HI20,
                    PCREL_LO12_I,
                    PCREL_LO12_S,
                    GOT_HI20,
                    TLS_GOT_HI20,
                    TLS_GD_HI20,
                    TPREL_HI20,
                    TPREL_ADD,
                    TPREL_LO12_I,
                    TPREL_LO12_S,
                    TLSDESC_HI20,
                    TLSDESC_LOAD_LO12,
                    TLSDESC_ADD_LO12,
                    TLSDESC_CALL ->
                    4;
            default -> 0;
        };
    }

    boolean isDeleted() {
        return isCode() && newLength == 0;
    }

    /// Whether it adds a low part to a register that holds a high part.
    boolean isLowPart() {
        return switch (type) {
            case LO12_I, LO12_S, PCREL_LO12_I, PCREL_LO12_S, TPREL_LO12_I, TPREL_LO12_S -> true;
            default -> false;
        };
    }

    /// Whether its symbol labels the instruction that has the high part and the real target.
    boolean namesHighPart() {
        return switch (type) {
            case PCREL_LO12_I, PCREL_LO12_S, TLSDESC_LOAD_LO12, TLSDESC_ADD_LO12, TLSDESC_CALL ->
                    true;
            default -> false;
        };
    }

    /// The field of the instruction that holds the relocation's value.
    Field field() {
        return switch (type) {
            case BRANCH -> Field.BRANCH;
            case JAL -> Field.JUMP;
            case RVC_BRANCH -> Field.CBRANCH;
            case RVC_JUMP -> Field.CJUMP;
            case RVC_LUI -> Field.UPPER6;
            case LO12_S, PCREL_LO12_S, TPREL_LO12_S, GPREL_S -> Field.SIMM12;
            case HI20, PCREL_HI20, GOT_HI20, TLS_GOT_HI20, TLS_GD_HI20, TPREL_HI20, TLSDESC_HI20 ->
                    Field.IMM20;
            default -> Field.IMM12;
        };
    }
}

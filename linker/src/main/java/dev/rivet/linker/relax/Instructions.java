package dev.rivet.linker.relax;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.linker.model.Link;

/// The instructions that relaxation recognises and emits. Immediates are left to relocations.
public final class Instructions {
    static final int SIZE = 4;
    static final int COMPRESSED_SIZE = 2;
    static final int NOP = bits(Insn.ADDI);
    static final int COMPRESSED_NOP = bits(Insn.C_NOP);

    private static final int RD = 7;
    private static final int RS1 = 15;
    private static final int REGISTER_MASK = 31;
    private static final int OPCODE_MASK = 0x7f;

    private Instructions() {}

    private static int bits(Insn insn) {
        return insn.encoding().match();
    }

    static boolean is(Insn insn, int instruction) {
        return insn.encoding().matches(instruction);
    }

    public static int rd(int instruction) {
        return instruction >> RD & REGISTER_MASK;
    }

    static int rs1(int instruction) {
        return instruction >> RS1 & REGISTER_MASK;
    }

    /// `insn` with these registers; pass `x0` for a field that it lacks.
    public static int make(Insn insn, int rd, int rs1) {
        return bits(insn) | rd << RD | rs1 << RS1;
    }

    static int withBase(int instruction, int base) {
        return (instruction & ~(REGISTER_MASK << RS1)) | base << RS1;
    }

    /// The load of one register-sized word.
    public static Insn wordLoad(Link link) {
        return link.elfClass == ElfClass.ELF64 ? Insn.LD : Insn.LW;
    }

    /// Whether the instruction adds its immediate to `rs1`, so that another base can serve.
    static boolean addsOffset(int instruction) {
        return writesInteger(instruction)
                || hasOpcodeOf(Insn.SW, instruction)
                || hasOpcodeOf(Insn.FLW, instruction)
                || hasOpcodeOf(Insn.FSW, instruction);
    }

    /// Whether such an instruction writes the integer register `rd`.
    static boolean writesInteger(int instruction) {
        return is(Insn.ADDI, instruction)
                || hasOpcodeOf(Insn.LW, instruction)
                || is(Insn.ADDIW, instruction)
                || is(Insn.JALR, instruction);
    }

    /// Whether these four bytes end in a branch to just after the next full-size instruction.
    static boolean endsInBranchOverOne(int bytes) {
        int last = bytes >>> 16;
        return (hasOpcodeOf(Insn.BEQ, bytes) && holds(Field.B_TYPE, bytes, 2 * SIZE))
                || ((is(Insn.C_BEQZ, last) || is(Insn.C_BNEZ, last))
                        && holds(Field.CB_TYPE, last, COMPRESSED_SIZE + SIZE));
    }

    private static boolean holds(Field field, int instruction, int value) {
        byte[] patched = new ByteBuilder().u32(instruction).toArray();
        field.write(patched, 0, value);
        return Bytes.i32(patched, 0) == instruction;
    }

    private static boolean hasOpcodeOf(Insn insn, int instruction) {
        return ((instruction ^ bits(insn)) & OPCODE_MASK) == 0;
    }

    /// Fills `size` bytes with `nop`s. After data of odd length, the first byte stays zero.
    public static void writeNops(byte[] bytes, int start, int size) {
        int at = start + (size & 1);
        if ((size & COMPRESSED_SIZE) != 0) {
            Bytes.put16(bytes, at, COMPRESSED_NOP);
            at += COMPRESSED_SIZE;
        }
        for (; at < start + size; at += SIZE) {
            Bytes.put32(bytes, at, NOP);
        }
    }
}

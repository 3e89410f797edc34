package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import java.math.BigInteger;
import java.util.List;

/// `.insn`, which assembles an instruction that the table need not know, from its format.
final class InsnDirective implements Directives {
    /// The major opcodes by bits 6 to 2 ("RISC-V base opcode map"); a dash has no name.
    private static final String OPCODES =
            "LOAD LOAD_FP CUSTOM_0 MISC_MEM OP_IMM AUIPC OP_IMM_32 - "
                    + "STORE STORE_FP CUSTOM_1 AMO OP LUI OP_32 - "
                    + "MADD MSUB NMSUB NMADD OP_FP OP_V CUSTOM_2 - "
                    + "BRANCH JALR - JAL SYSTEM OP_VE CUSTOM_3";

    private static final int MAX_LENGTH = 22;

    private final Scanner in;
    private final Expressions expressions;
    private final Operands operands;
    private final ObjectSink sink;
    private int bits;

    InsnDirective(Scanner in, Expressions expressions, Operands operands, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.operands = operands;
        this.sink = sink;
    }

    @Override
    public boolean run(String name) {
        if (!name.equals(".insn")) {
            return false;
        }
        int start = in.at;
        Word format = in.word();
        operands.startStatement();
        bits = 0;
        if (format == null || format.assigned) {
            in.at = start;
            raw();
        } else {
            emit(format.text.startsWith("c") ? compressed(format.text) : standard(format.text));
        }
        return true;
    }

    /// Reads the operands, and gives a row whose immediate lies where this format's does.
    private Insn standard(String format) {
        opcode(false);
        return switch (format) {
            case "r", "r4" -> {
                number(12, 3);
                int functionAt = in.position();
                number(25, 7);
                read(Field.RD, Field.RS1, Field.RS2);
                if (format.equals("r4") || !in.atEnd()) {
                    if (bits >>> 27 != 0) {
                        throw in.error(functionAt, "with four registers, funct2 must be below 4");
                    }
                    read(Field.FS3);
                }
                yield Insn.ADD;
            }
            case "i" -> {
                number(12, 3);
                read(Field.RD);
                if (isRegisterAfterComma()) {
                    read(Field.RS1, Field.IMM12);
                } else {
                    address(Field.IMM12, Field.RS1);
                }
                yield Insn.ADDI;
            }
            case "s" -> {
                number(12, 3);
                read(Field.RS2);
                address(Field.SIMM12, Field.RS1);
                yield Insn.SW;
            }
            case "b", "sb" -> {
                number(12, 3);
                yield read(Insn.BEQ, Field.RS1, Field.RS2, Field.BRANCH);
            }
            case "u" -> read(Insn.LUI, Field.RD, Field.IMM20);
            case "j", "uj" -> read(Insn.JAL, Field.RD, Field.JUMP);
            default -> throw unknownFormat(format);
        };
    }

    private Insn compressed(String format) {
        opcode(true);
        int width = format.equals("cr") ? 4 : format.equals("ca") ? 6 : 3;
        number(16 - width, width);
        switch (format) {
            case "cr" -> read(Field.RD, Field.CXS2);
            case "ci" -> read(Field.RD, Field.IMM6);
            case "ciw" -> {
                read(Field.CD);
                number(5, 8);
            }
            case "css" -> {
                read(Field.CXS2);
                number(7, 6);
            }
            case "cl", "cs" -> {
                read(Field.CD);
                address(Field.OFF_RAW, Field.CS1);
            }
            case "ca" -> {
                number(5, 2);
                read(Field.CS1, Field.CS2);
            }
            case "cb" -> {
                return read(Insn.C_BEQZ, Field.CS1, Field.CBRANCH);
            }
            case "cj" -> {
                return read(Insn.C_J, Field.CJUMP);
            }
            default -> throw unknownFormat(format);
        }
        return Insn.C_LI;
    }

    private RivetException unknownFormat(String format) {
        return new RivetException(
                in.locate(in.statement, in.at),
                "unknown instruction format '" + format + "'",
                "the formats are r, r4, i, s, b, u, j, cr, ci, ciw, css, cl, cs, ca, cb and cj");
    }

    private void opcode(boolean compressed) {
        int start = in.position();
        Word word = in.word();
        String name = word == null ? "" : word.text;
        int index = List.of((compressed ? "C0 C1 C2" : OPCODES).split(" ", -1)).indexOf(name);
        if (index < 0) {
            in.at = start;
        }
        bits =
                index < 0
                        ? (int) expressions.constant(0, compressed ? 2 : 0x7f)
                        : compressed ? index : index << 2 | 3;
        if (!compressed && length(bits) != 4) {
            throw in.error(start, "this is not the opcode of a 32-bit instruction");
        }
    }

    private void number(int position, int width) {
        in.expect(',');
        bits |= (int) expressions.constant(0, (1L << width) - 1) << position;
    }

    private Insn read(Insn like, Field... fields) {
        read(fields);
        return like;
    }

    private void read(Field... fields) {
        for (Field field : fields) {
            in.expect(',');
            int start = in.position();
            int register = field.isRegister() ? anyRegister() : -1;
            if (register < 0 || !field.fits(register)) {
                in.at = start;
                insert(field, operands.read(field, sink.code().options().isa()));
            } else {
                insert(field, register);
            }
        }
    }

    private void address(Field offset, Field base) {
        Isa isa = sink.code().options().isa();
        in.expect(',');
        insert(offset, operands.offset(offset, isa));
        insert(base, operands.base(base, isa, true));
    }

    private void insert(Field field, int value) {
        if (value == Operands.MISMATCH) {
            throw operands.error(".insn", sink.code().options().isa());
        }
        bits |= field.insert(value);
    }

    private int anyRegister() {
        int number = in.register(RegisterClass.X);
        number = number >= 0 ? number : in.register(RegisterClass.F);
        return number >= 0 ? number : in.register(RegisterClass.V);
    }

    private boolean isRegisterAfterComma() {
        int start = in.at;
        boolean found = in.accept(',') && anyRegister() >= 0;
        in.at = start;
        return found;
    }

    private void emit(Insn like) {
        Expr symbolic = operands.symbolic;
        if (symbolic == null) {
            sink.code().raw(like.length(), bits);
        } else if (Instructions.isBranch(like)) {
            sink.code().exactBranch(like, bits, symbolic);
        } else {
            sink.instruction(like, bits, operands.modifier, symbolic);
        }
    }

    /// `.insn [length,] value`.
    private void raw() {
        int start = in.position();
        BigInteger first = expressions.wideConstant(Byte.SIZE * MAX_LENGTH);
        boolean sized = in.accept(',');
        BigInteger value = sized ? expressions.wideConstant(Byte.SIZE * MAX_LENGTH) : first;
        int length = length(value.intValue());
        if (value.signum() < 0
                || value.bitLength() > Byte.SIZE * length
                || length > MAX_LENGTH
                || (sized && !first.equals(BigInteger.valueOf(length)))) {
            throw in.error(start, "the low bits of this value do not agree with its length");
        }
        for (int i = 0; i < length; i += 2) {
            sink.code().raw(2, value.shiftRight(Byte.SIZE * i).longValue());
        }
    }

    /// "Expanded Instruction-Length Encoding" in the ISA manual.
    private static int length(int bits) {
        return switch (Integer.numberOfTrailingZeros(~bits)) {
            case 0, 1 -> 2;
            case 2, 3, 4 -> 4;
            case 5 -> 6;
            case 6 -> 8;
            default -> 10 + 2 * (bits >> 12 & 7);
        };
    }
}

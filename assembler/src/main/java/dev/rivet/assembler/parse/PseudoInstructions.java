package dev.rivet.assembler.parse;

import static dev.rivet.core.isa.Insn.*;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.T1;
import static dev.rivet.core.isa.Registers.ZERO;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Requirement;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// The pseudo-instructions that an alias cannot express, mostly because they take several
/// instructions (RISC-V Assembly Programmer's Manual, and RVV 1.0, section 11.8).
final class PseudoInstructions {
    private final Scanner in;
    private final Expressions expressions;
    private final Operands operands;
    private final ObjectSink sink;
    private String mnemonic = "";

    PseudoInstructions(Scanner in, Expressions expressions, Operands operands, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.operands = operands;
        this.sink = sink;
    }

    /// Whether the statement was a pseudo-instruction. `forms` are those that did not fit.
    boolean assemble(String name, Form[] forms, Isa isa) {
        mnemonic = name;
        Insn loadWord = isa.is64() ? LD : LW;
        switch (name) {
            case "li" -> loadConstant(operandThenComma(Field.RD), isa);
            case "call" -> call();
            case "tail" -> sink.call(ZERO, T1, expressions.parse());
            case "jump" -> jump();
            case "la", "lla" ->
                    loadAddress(name.equals("la") && sink.code().options().pic(), loadWord, isa);
            case "lga" -> loadAddress(true, loadWord, isa);
            case "la.tls.ie" -> pair(Modifier.TLS_IE_PCREL_HI, loadWord);
            case "la.tls.gd" -> pair(Modifier.TLS_GD_PCREL_HI, ADDI);
            case "sext.b" -> extend(SRAI, 8, isa);
            case "sext.h" -> extend(SRAI, 16, isa);
            case "zext.h" -> extend(SRLI, 16, isa);
            case "zext.w" -> {
                require(Requirement.I64, isa);
                extend(SRLI, 32, isa);
            }
            case "vmslt.vi" -> compareImmediate(VMSLE_VI, null, isa);
            case "vmsge.vi" -> compareImmediate(VMSGT_VI, null, isa);
            case "vmsltu.vi" -> compareImmediate(VMSLEU_VI, VMSNE_VV, isa);
            case "vmsgeu.vi" -> compareImmediate(VMSGTU_VI, VMSEQ_VV, isa);
            case "vmsge.vx" -> compareAtLeast(VMSLT_VX, isa);
            case "vmsgeu.vx" -> compareAtLeast(VMSLTU_VX, isa);
            default -> {
                return accessSymbol(forms, isa);
            }
        }
        return true;
    }

    private int operand(Field field) {
        Isa isa = sink.code().options().isa();
        operands.startStatement();
        int value = operands.read(field, isa);
        if (value == Operands.MISMATCH) {
            throw operands.error(mnemonic, isa);
        }
        return value;
    }

    private int operandThenComma(Field field) {
        int value = operand(field);
        in.expect(',');
        return value;
    }

    private void require(Requirement needs, Isa isa) {
        if (!isa.meets(needs)) {
            throw Instructions.notInIsa(in.locate(in.statement, in.at), mnemonic, needs, isa);
        }
    }

    private void loadConstant(int rd, Isa isa) {
        long value =
                isa.is64()
                        ? expressions.constant()
                        : expressions.constant(Integer.MIN_VALUE, 0xffffffffL);
        if (Field.IMM12.fits(isa.is64() ? value : (int) value)) {
            emit(ADDI, rd, ZERO, (int) value);
        } else {
            emitConstant(rd, value, isa);
        }
    }

    /// The same instructions as GNU as gives, not the shortest: hand-written code may count them.
    private void emitConstant(int rd, long value, Isa isa) {
        int low = (int) value << 20 >> 20;
        long high = value - low;
        if (isa.is64() && value != (int) value) {
            int shift = Long.numberOfTrailingZeros(high);
            emitConstant(rd, high >> shift, isa);
            emit(SLLI, rd, rd, shift);
            if (low != 0) {
                emit(ADDI, rd, rd, low);
            }
            return;
        }
        int upper = (int) high >>> 12;
        if (upper != 0) {
            emit(LUI, rd, upper);
        }
        Insn add = isa.is64() ? ADDIW : ADDI;
        if (upper == 0) {
            sink.code().raw(add.length(), add.encode(rd, ZERO, low));
        } else if (low != 0) {
            emit(add, rd, rd, low);
        }
    }

    /// A function may be named like a register, so only a comma makes the first word one.
    private void call() {
        int start = in.at;
        int link = in.register(RegisterClass.X);
        if (link < 0 || !in.accept(',')) {
            in.at = start;
            link = RA;
        }
        sink.call(link, link == ZERO ? T1 : link, expressions.parse());
    }

    private void jump() {
        Expr target = expressions.parse();
        in.expect(',');
        sink.call(ZERO, operand(Field.NZS1), target);
    }

    private void loadAddress(boolean viaGot, Insn loadWord, Isa isa) {
        int rd = operandThenComma(Field.RD);
        int start = in.position();
        Expr address = expressions.parse();
        OptionalLong constant = sink.constant(address);
        if (constant.isPresent()
                && isa.is64()
                && constant.getAsLong() != (int) constant.getAsLong()) {
            throw new RivetException(
                    in.locate(start, in.at),
                    "this address is beyond the 2 GiB that '" + mnemonic + "' reaches",
                    "use 'li'");
        } else if (constant.isPresent()) {
            emitConstant(rd, constant.getAsLong(), isa);
        } else if (viaGot) {
            pair(Modifier.GOT_PCREL_HI, address, loadWord, rd, rd);
        } else {
            pair(Modifier.PCREL_HI, address, ADDI, rd, rd);
        }
    }

    private void pair(Modifier high, Insn low) {
        int rd = operandThenComma(Field.RD);
        pair(high, expressions.parse(), low, rd, rd);
    }

    /// An `auipc` into `base`, then `low` with the rest of the address.
    private void pair(Modifier high, Expr address, Insn low, int register, int base) {
        Expr anchor = Expr.of(sink.contents().labelHere());
        sink.instruction(AUIPC, AUIPC.encode(base, 0), high, address);
        int bits = low == ADDI ? low.encode(register, base, 0) : low.encode(register, 0, base);
        sink.instruction(low, bits, Modifier.PCREL_LO, anchor);
    }

    /// `lw a0, symbol` and `sw a0, symbol, t0`.
    private boolean accessSymbol(Form[] forms, Isa isa) {
        for (Form form : forms) {
            Insn insn = form.insn();
            boolean access = insn.syntax().isBase(2) && insn.syntax().isOffset(1);
            if (access && insn != JALR && !insn.isCompressed() && insn.isAvailable(isa)) {
                return accessSymbol(insn, isa);
            }
        }
        return false;
    }

    private boolean accessSymbol(Insn insn, Isa isa) {
        Field data = insn.syntax().operand(0);
        int register = operands.read(data, isa);
        if (register == Operands.MISMATCH
                || !in.accept(',')
                || in.peek() == '%'
                || in.peek() == '(') {
            return false;
        }
        Expr address = expressions.parse();
        if (sink.constant(address).isPresent() || in.peek() == '(') {
            return false;
        }
        int base = register;
        if (!data.isWritten() || data.registerClass(isa) != RegisterClass.X) {
            if (!in.accept(',')) {
                throw in.expected("',' and a register to hold the address");
            }
            base = operand(Field.NZS1);
        }
        pair(Modifier.PCREL_HI, address, insn, register, base);
        return true;
    }

    /// Without Zba or Zbb, two shifts extend a value.
    private void extend(Insn shiftRight, int width, Isa isa) {
        int rd = operandThenComma(Field.RD);
        sink.instruction(SLLI, SLLI.encode(rd, operand(Field.RS1), isa.xlen() - width));
        sink.instruction(shiftRight, shiftRight.encode(rd, rd, isa.xlen() - width));
    }

    /// `x < n` is `x <= n - 1`. Unsigned with `n` zero, the result is fixed, and `whenZero` gives
    /// it.
    private void compareImmediate(Insn insn, @Nullable Insn whenZero, Isa isa) {
        require(Requirement.VINT, isa);
        int vd = operandThenComma(Field.VD);
        int vs2 = operandThenComma(Field.VS2);
        int value = (int) expressions.constant(Field.SIMM5.min() + 1L, Field.SIMM5.max() + 1L);
        int vm = in.accept(',') ? operand(Field.VM) : Field.UNMASKED;
        if (value == 0 && whenZero != null) {
            sink.instruction(whenZero, whenZero.encode(vd, vs2, vs2, vm));
        } else {
            sink.instruction(insn, insn.encode(vd, vs2, value - 1, vm));
        }
    }

    /// `x >= r` is the complement of `x < r`, in the active lanes only.
    private void compareAtLeast(Insn less, Isa isa) {
        require(Requirement.VINT, isa);
        int vd = operandThenComma(Field.VD);
        int vs2 = operandThenComma(Field.VS2);
        int rs1 = operand(Field.RS1);
        int vm = in.accept(',') ? operand(Field.VM) : Field.UNMASKED;
        int temporary = in.accept(',') ? operand(Field.VD) : -1;
        if (vm == Field.UNMASKED) {
            emit(less, vd, vs2, rs1);
            emit(VMNAND_MM, vd, vd, vd);
        } else if (temporary == 0 || (temporary < 0 && vd == 0)) {
            throw in.error(
                    in.statement, "this form needs a last operand, other than v0, to work in");
        } else if (temporary < 0) {
            emit(less, vd, vs2, rs1, Field.MASKED);
            emit(VMXOR_MM, vd, vd, 0);
        } else if (vd == 0) {
            emit(less, temporary, vs2, rs1, Field.MASKED);
            emit(VMANDN_MM, vd, vd, temporary);
        } else {
            emit(less, temporary, vs2, rs1, Field.MASKED);
            emit(VMANDN_MM, temporary, 0, temporary);
            emit(VMANDN_MM, vd, vd, 0);
            emit(VMOR_MM, vd, temporary, vd);
        }
    }

    private void emit(Insn insn, int... values) {
        sink.instruction(insn, insn.encode(values));
    }
}

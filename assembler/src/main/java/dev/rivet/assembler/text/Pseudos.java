package dev.rivet.assembler.text;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.T0;
import static dev.rivet.core.isa.Registers.T1;
import static dev.rivet.core.isa.Registers.ZERO;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.text.Mnemonics.Form;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import java.util.List;
import java.util.OptionalLong;

/// The pseudo-instructions that take more than one instruction, or change an operand (RISC-V
/// Assembly Programmer's Manual).
final class Pseudos {
    private final ObjectSink sink;
    private final Expressions expressions;

    Pseudos(ObjectSink sink, Expressions expressions) {
        this.sink = sink;
        this.expressions = expressions;
    }

    /// Returns false if the statement is none of them. `forms` are the mnemonic's plain meanings.
    boolean read(String mnemonic, List<Form> forms, Scanner in) {
        switch (mnemonic) {
            case "li" -> loadImmediate(firstRegister(in), in);
            case "la" -> loadAddress(firstRegister(in), sink.options().pic(), in);
            case "lla" -> loadAddress(firstRegister(in), false, in);
            case "lga" -> loadAddress(firstRegister(in), true, in);
            case "la.tls.ie" -> pair(firstRegister(in), Modifier.TLS_IE_PCREL_HI, loadWord(), in);
            case "la.tls.gd" -> pair(firstRegister(in), Modifier.TLS_GD_PCREL_HI, Insn.ADDI, in);
            case "la.tlsdesc" -> descriptor(firstRegister(in), in);
            case "call" -> call(in);
            case "tail" -> sink.call(ZERO, T1, callee(in));
            case "jump" -> {
                Expr target = callee(in);
                in.expect(',');
                sink.call(ZERO, register(in, RegisterClass.X), target);
            }
            case "sext.b" -> extend(in, 8, Insn.SRAI);
            case "sext.h" -> extend(in, 16, Insn.SRAI);
            case "zext.h" -> extend(in, 16, Insn.SRLI);
            case "zext.w" -> {
                return isa().is64() && extend(in, 32, Insn.SRLI);
            }
            case "vmsge.vi", "vmsgeu.vi", "vmslt.vi", "vmsltu.vi", "vmsge.vx", "vmsgeu.vx" ->
                    compare(mnemonic, in);
            default -> {
                return accessSymbol(forms, in);
            }
        }
        return true;
    }

    private void loadImmediate(int rd, Scanner in) {
        int start = in.position();
        Expr value = expressions.operand(in);
        OptionalLong constant = sink.constant(value);
        if (value instanceof Expr.Special special) {
            sink.instruction(
                    Insn.ADDI,
                    Insn.ADDI.encode(rd, ZERO, 0),
                    special.modifier(),
                    special.operand());
        } else if (constant.isEmpty()
                && value instanceof Expr.Name name
                && sink.isDefined(name.symbol())) {
            throw in.error(start, "'li' takes a constant", "'la' loads an address");
        } else if (constant.isEmpty()) {
            sink.instruction(Insn.ADDI, Insn.ADDI.encode(rd, ZERO, 0), Modifier.NONE, value);
        } else {
            loadConstant(rd, constant.getAsLong(), in, start);
        }
    }

    private void loadConstant(int rd, long value, Scanner in, int start) {
        if (!isa().is64() && value >> 32 != 0 && value >> 31 != -1) {
            throw in.error(start, "this constant does not fit in 32 bits");
        }
        int source = ZERO;
        for (ConstantSequence.Step step : ConstantSequence.of(value, isa())) {
            sink.instruction(step.insn(), step.encode(rd, source));
            source = rd;
        }
    }

    private void loadAddress(int rd, boolean throughGot, Scanner in) {
        int start = in.position();
        OptionalLong constant = sink.constant(expressions.parse(in));
        if (constant.isPresent()) {
            loadConstant(rd, constant.getAsLong(), in, start);
        } else {
            in.at = start;
            pair(
                    rd,
                    throughGot ? Modifier.GOT_PCREL_HI : Modifier.PCREL_HI,
                    throughGot ? loadWord() : Insn.ADDI,
                    in);
        }
    }

    /// `auipc rd`, and `second` from `rd` to `rd`.
    private void pair(int rd, Modifier high, Insn second, Scanner in) {
        int bits = Field.RS1.replace(Field.RD.replace(second.encoding().match(), rd), rd);
        sink.instruction(second, bits, Modifier.PCREL_LO, upper(rd, high, expressions.parse(in)));
    }

    /// Emits an `auipc`, and returns its label.
    private Expr upper(int rd, Modifier high, Expr symbol) {
        Expr label = Expr.of(sink.labelHere());
        sink.instruction(Insn.AUIPC, Insn.AUIPC.encode(rd, 0), high, symbol);
        return label;
    }

    private void descriptor(int rd, Scanner in) {
        Expr label = upper(rd, Modifier.TLSDESC_HI, expressions.parse(in));
        sink.instruction(loadWord(), loadWord().encode(T0, 0, rd), Modifier.TLSDESC_LOAD_LO, label);
        sink.instruction(Insn.ADDI, Insn.ADDI.encode(A0, rd, 0), Modifier.TLSDESC_ADD_LO, label);
        sink.instruction(Insn.JALR, Insn.JALR.encode(T0, 0, T0), Modifier.TLSDESC_CALL, label);
    }

    private void call(Scanner in) {
        int start = in.position();
        int link = Operands.register(in, RegisterClass.X);
        if (link < 0 || !in.accept(',')) {
            link = RA;
            in.at = start;
        }
        sink.call(link, link == ZERO ? T1 : link, callee(in));
    }

    private Expr callee(Scanner in) {
        Expr target = expressions.parse(in);
        if (in.accept('@') && !in.acceptWord("plt")) {
            throw in.unexpected("'plt'");
        }
        return target;
    }

    private boolean extend(Scanner in, int width, Insn down) {
        int rd = firstRegister(in);
        int shift = isa().xlen() - width;
        emit(Insn.SLLI, rd, register(in, RegisterClass.X), shift);
        emit(down, rd, rd, shift);
        return true;
    }

    /// `lw rd, symbol`; a store or a floating-point load names a scratch register too.
    private boolean accessSymbol(List<Form> forms, Scanner in) {
        for (Form form : forms) {
            Insn insn = form.insn();
            boolean access =
                    form.syntax().count() == 3 && form.syntax().isOffset(1) && insn != Insn.JALR;
            if (!access || insn.isCompressed() || !insn.isAvailable(isa())) {
                continue;
            }
            Field data = form.syntax().operand(0);
            RegisterClass file = data.registerClass(isa());
            int value = file == null ? -1 : Operands.register(in, file);
            if (value < 0 || !in.accept(',') || in.atEnd() || in.peek() == '%') {
                return false;
            }
            Expr symbol = expressions.parse(in);
            boolean ownScratch = data.isWritten() && file == RegisterClass.X && in.atEnd();
            if (sink.constant(symbol).isPresent() || !(ownScratch || in.accept(','))) {
                return false;
            }
            int scratch = ownScratch ? value : register(in, RegisterClass.X);
            int bits = Field.RS1.replace(data.replace(insn.encoding().match(), value), scratch);
            sink.instruction(
                    insn, bits, Modifier.PCREL_LO, upper(scratch, Modifier.PCREL_HI, symbol));
            return true;
        }
        return false;
    }

    /// The vector comparisons that RVV leaves out (RVV 1.0, section 11.8).
    private void compare(String mnemonic, Scanner in) {
        int start = in.position();
        if (!Insn.VMSLT_VX.isAvailable(isa())) {
            throw in.error(
                    start, "'" + mnemonic + "' needs the vector extension", "add 'v' to -march");
        }
        boolean unsigned = mnemonic.contains("u");
        boolean less = mnemonic.contains("lt");
        boolean scalar = mnemonic.endsWith("x");
        int vd = register(in, RegisterClass.V);
        in.expect(',');
        int vs2 = register(in, RegisterClass.V);
        in.expect(',');
        int operand =
                scalar ? register(in, RegisterClass.X) : (int) expressions.constant(in, -15, 16);
        boolean masked = in.accept(',');
        if (masked && !in.acceptWord("v0.t")) {
            throw in.unexpected("'v0.t'");
        }
        int vm = masked ? Field.MASKED : Field.UNMASKED;
        if (!scalar && unsigned && operand == 0) {
            emit(less ? Insn.VMSNE_VV : Insn.VMSEQ_VV, vd, vs2, vs2, vm);
        } else if (!scalar) {
            emit(
                    less
                            ? (unsigned ? Insn.VMSLEU_VI : Insn.VMSLE_VI)
                            : (unsigned ? Insn.VMSGTU_VI : Insn.VMSGT_VI),
                    vd,
                    vs2,
                    operand - 1,
                    vm);
        } else if (masked && in.accept(',')) {
            int scratch = register(in, RegisterClass.V);
            emit(unsigned ? Insn.VMSLTU_VX : Insn.VMSLT_VX, scratch, vs2, operand, Field.UNMASKED);
            emit(Insn.VMANDN_MM, vd == 0 ? 0 : scratch, 0, scratch);
            if (vd != 0) {
                emit(Insn.VMANDN_MM, vd, vd, 0);
                emit(Insn.VMOR_MM, vd, scratch, vd);
            }
        } else if (masked && vd == 0) {
            throw in.error(
                    start,
                    "with v0 as destination and mask, '"
                            + mnemonic
                            + "' needs a scratch register as its last operand");
        } else {
            emit(unsigned ? Insn.VMSLTU_VX : Insn.VMSLT_VX, vd, vs2, operand, vm);
            emit(masked ? Insn.VMXOR_MM : Insn.VMNAND_MM, vd, vd, masked ? 0 : vd);
        }
    }

    private void emit(Insn insn, int... operands) {
        sink.instruction(insn, insn.encode(operands));
    }

    private int firstRegister(Scanner in) {
        int number = register(in, RegisterClass.X);
        in.expect(',');
        return number;
    }

    private int register(Scanner in, RegisterClass file) {
        int start = in.position();
        int number = Operands.register(in, file);
        if (number < 0) {
            throw in.unexpected(
                    file == RegisterClass.X ? "an integer register" : "a vector register");
        } else if (file == RegisterClass.X && number >= isa().registerCount()) {
            throw in.error(start, "RVE has only x0 to x15");
        }
        return number;
    }

    private Insn loadWord() {
        return isa().is64() ? Insn.LD : Insn.LW;
    }

    private Isa isa() {
        return sink.options().isa();
    }
}

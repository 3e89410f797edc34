package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.VADD_VI;
import static dev.rivet.core.isa.Insn.VMSLEU_VI;
import static dev.rivet.core.isa.Insn.VMSLE_VI;
import static dev.rivet.core.isa.Insn.VMSLTU_VX;
import static dev.rivet.core.isa.Insn.VMSLT_VX;
import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.core.isa.Insn.VSR_V;
import static dev.rivet.core.isa.Insn.VSUB_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Lowered vector operations. Each is one instruction already; what is left to choose is an
/// immediate or a whole-register form, and which registers may overlap (RVV 1.0, section 5.2).
final class VectorOperations {
    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;
    private final int value;

    VectorOperations(Selection selection, int value) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.value = value;
    }

    void select(Cover cover) {
        Form form = Form.of(body, value);
        var pseudos = new VectorPseudos(selection, value);
        if (form == null) {
            pseudos.select(Objects.requireNonNull(Pseudo.of(body, value)));
        } else if (!selectWholeAccess(form)) {
            selectInstruction(form);
        }
        pseudos.takeApart(cover);
    }

    private int operand(int index) {
        return body.operand(value, index);
    }

    private boolean isAbsent(int index) {
        return body.type(operand(index)) == Type.VOID;
    }

    private int register(int index) {
        return isAbsent(index) ? Reg.NONE : selection.use(operand(index));
    }

    private int memoryEffects(Row row) {
        int effects =
                row.kind == Row.Kind.STORE
                        ? Effects.STORES
                        : body.op(value) == Op.VECTOR ? Effects.NONE : Effects.LOADS;
        return effects | (body.has(value, Flags.VOLATILE | Flags.STRICT) ? Effects.ORDERED : 0);
    }

    /// An access to all of a group needs no `vl` or `vtype`.
    private boolean selectWholeAccess(Form form) {
        Row row = form.row();
        boolean stores = row.kind == Row.Kind.STORE;
        if ((!stores && row.kind != Row.Kind.LOAD)
                || row.givesMask()
                || form.fields() > 1
                || form.sew() < form.ratio()
                || !isAbsent(Form.VS2)
                || !isAbsent(Form.MASK)
                || !body.isInt(operand(Form.LENGTH), Form.VLMAX)) {
            return false;
        }
        Insn insn = stores ? VSR_V : Row.access("vl{nreg}re", form.sew(), "");
        int i = builder.rr(insn, stores ? Reg.NONE : selection.result(value), Reg.NONE, Reg.NONE);
        builder.before(i);
        code.setRs1(i, register(Form.VS1));
        if (stores) {
            setStored(i, register(Form.OLD));
        }
        builder.atEnd(code.block(i));
        code.setMode(i, Mode.of(form.sew() / form.ratio()));
        code.setEffects(i, memoryEffects(row));
        return true;
    }

    /// `vs3` stands where `rd` does, but is read.
    private void setStored(int i, int data) {
        code.setRole(code.firstOperand(i), Code.USE);
        code.setRd(i, data);
    }

    private void selectInstruction(Form form) {
        Row row = form.row();
        boolean stores = row.kind == Row.Kind.STORE;
        Immediate immediate = body.isInt(operand(Form.VS1)) ? immediateForm(form) : null;
        var registers = new int[Form.LENGTH];
        for (int index = 0; index < registers.length; index++) {
            registers[index] =
                    index == Form.VS1 && immediate != null
                            ? Reg.NONE
                            : source(form, index, registers);
        }
        int lengthCode = lengthCode();
        int length =
                lengthCode == VectorCode.IN_REGISTER
                        ? selection.useVirtual(operand(Form.LENGTH))
                        : Reg.NONE;
        int rd = stores ? Reg.NONE : selection.result(value);
        int i =
                immediate != null
                        ? builder.insn(
                                immediate.insn(),
                                rd,
                                Reg.NONE,
                                registers[Form.VS2],
                                immediate.number())
                        : builder.rr(
                                form.insn(),
                                rd,
                                form.insn() == VSETVLI ? Reg.ZERO : registers[Form.VS1],
                                registers[Form.VS2]);
        code.addExtra(i, length, Code.USE);
        code.addExtra(i, registers[Form.MASK], Code.USE);
        code.addExtra(i, stores ? Reg.NONE : registers[Form.OLD], Code.USE);
        describe(i, form, lengthCode);
        if (stores) {
            setStored(i, registers[Form.OLD]);
        } else if (!row.givesScalar()) {
            constrainResult(i, form);
        }
        if (row.kind == Row.Kind.FIRST_LOAD) {
            code.setEffects(i, code.effects(i) | Effects.WRITES_VECTOR_STATE);
            code.addExtra(i, loadedLength(), Code.DEF);
        }
    }

    /// Gives `i` its mode and its effects, as a [pending][VectorCode] instruction.
    private void describe(int i, Form form, int lengthCode) {
        Row row = form.row();
        int modeValue =
                row.isAccess()
                        ? Mode.of(form.fields())
                        : form.rounding() == Form.DYNAMIC ? 0 : Mode.of(form.rounding());
        code.setMode(
                i,
                modeValue
                        | (isAbsent(Form.MASK) ? 0 : Mode.MASKED)
                        | VectorCode.pending(form.vtype(), lengthCode));
        code.setEffects(
                i,
                memoryEffects(row)
                        | (row.rounds() == Row.Rounds.BY_FRM ? Effects.READS_ROUNDING : 0));
    }

    /// No register may be read at two element widths, so a value that is gets a copy.
    private int source(Form form, int index, int[] earlier) {
        if (!Groups.isGroup(body.type(operand(index)))) {
            return register(index);
        }
        for (int other = 0; other < index; other++) {
            if (operand(other) == operand(index) && form.bitsOf(other) == form.bitsOf(index)) {
                return earlier[other];
            }
        }
        int register = register(index);
        for (int other = 0; other < index; other++) {
            if (earlier[other] == register) {
                return code.rd(
                        builder.copy(selection.newRegister(body.type(operand(index))), register));
            }
        }
        return register;
    }

    private int lengthCode() {
        int length = operand(Form.LENGTH);
        if (isAbsent(Form.LENGTH) || body.isInt(length, Form.VLMAX)) {
            return VectorCode.VLMAX;
        }
        boolean isSmall = body.isInt(length) && Field.UIMM5.fits(body.intValue(length));
        return isSmall ? (int) body.intValue(length) : VectorCode.IN_REGISTER;
    }

    private int loadedLength() {
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            if (Pseudo.is(body, body.user(use), Pseudo.Kind.LOADED_LENGTH)) {
                return selection.result(body.user(use));
            }
        }
        return Reg.NONE;
    }

    private void constrainResult(int i, Form form) {
        Row row = form.row();
        int result = code.firstOperand(i);
        if (!isAbsent(Form.OLD)) {
            code.tie(i, code.extraOperand(i, VectorCode.OLD), result);
        }
        if (row.kind == Row.Kind.REDUCTION) {
            return;
        } else if (!isAbsent(Form.MASK) && !row.givesMask()) {
            code.constrain(code.rd(i), code.regClass(code.rd(i)).within(~1));
        }
        if (row.forbidsOverlap()
                || (row.isIndexed() && form.fields() > 1)
                || mustStayApart(form, Form.VS2)
                || mustStayApart(form, Form.VS1)) {
            code.setRole(result, Code.EARLY_DEF);
            // The wide source of a .wv form is the one that may be the destination.
            if (operand(Form.OLD) == operand(Form.VS2)
                    && row.widens()
                    && form.bitsOf(Form.VS2) == form.bitsOf(Form.OLD)) {
                code.tie(i, result + 2, result);
            }
        }
    }

    /// A narrower result may be its source's one register, at the price of agnostic lanes.
    private boolean mustStayApart(Form form, int index) {
        Type type = body.type(operand(index));
        int resultBits = form.bitsOf(Form.OLD);
        return Groups.isGroup(type)
                && form.bitsOf(index) != resultBits
                && (form.bitsOf(index) < resultBits
                        || Groups.width(type) > 1
                        || !isAbsent(Form.OLD));
    }

    private record Immediate(Insn insn, long number) {}

    private @Nullable Immediate immediateForm(Form form) {
        long given = body.intValue(operand(Form.VS1));
        long number = form.row().takesElement() ? Masks.signExtend(given, form.sew()) : given;
        return switch (form.insn()) {
            case VSUB_VX -> fitting(VADD_VI, -number);
            case VMSLT_VX -> fitting(VMSLE_VI, number - 1);
            case VMSLTU_VX -> number == 0 ? null : fitting(VMSLEU_VI, number - 1);
            default -> {
                Row row = form.row().withImmediate();
                yield row == null ? null : fitting(row.insn, number);
            }
        };
    }

    private static @Nullable Immediate fitting(Insn insn, long number) {
        return Objects.requireNonNull(insn.syntax().operand(Field.Role.IMM)).fits(number)
                ? new Immediate(insn, number)
                : null;
    }
}

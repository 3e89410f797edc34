package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.ASM;
import static dev.rivet.compiler.mir.Op.ASM_GOTO;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.emit.Labels;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.select.AsmConstraint.Role;
import dev.rivet.compiler.select.AsmTemplate.Kind;
import dev.rivet.compiler.select.AsmTemplate.Operand;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// One call of inline assembly, with RISC-V's constraints.
final class InlineAssembly {
    private static final int UNSIGNED_5_BITS = 32;

    /// A register operand of the instruction.
    ///
    /// @param physical the register that the constraint names, or [Reg#NONE]
    /// @param tiedTo the position of the output that an input shares its register with, or -1
    private record Binding(int virtual, int physical, int role, int tiedTo) {}

    /// An output, on its way from the instruction to the call's result.
    private record Output(Binding binding, Type type, int result, boolean pair) {}

    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;
    private final int call;
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final List<Operand> operands = new ArrayList<>();
    private int nextArgument = 1;
    private int nextResult;
    private int nextLabel = 1;
    private long clobbers;
    private int vectorClobbers;

    InlineAssembly(Selection selection, int call) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.call = call;
    }

    void select() {
        dev.rivet.ir.InlineAsm asm = body.inlineAsm(body.operand(call, 0));
        if (body.op(call) == Op.INVOKE) {
            throw selection.unsupported(call, "inline assembly that unwinds");
        }
        for (AsmConstraint constraint : AsmConstraint.parseAll(asm.constraints())) {
            bind(constraint);
        }
        if (nextArgument != body.operandCount(call)
                || nextResult != selection.resultTypes(call).size()) {
            throw error("the constraints of this inline assembly do not match its type");
        }
        for (Binding binding : bindings) {
            if (binding.physical() != Reg.NONE && binding.role() == Code.USE) {
                builder.copy(binding.physical(), binding.virtual());
            }
        }
        Location location = selection.locate(call);
        String template = AsmTemplate.expand(asm.text(), operands, location);
        boolean jumps = body.op(call) == Op.CALLBR;
        addOperands(
                builder.asm(
                        jumps ? ASM_GOTO : ASM,
                        new InlineAsm(template, clobbers, vectorClobbers, location)));
        takeOutputs();
    }

    private void bind(AsmConstraint constraint) {
        if (constraint.takesArgument()
                && nextArgument + (constraint.pair() ? 1 : 0) >= body.operandCount(call)) {
            throw error("this inline assembly has more constraints than arguments");
        }
        if (constraint.role() == Role.CLOBBER) {
            clobber(constraint.toString());
        } else if (constraint.role() == Role.LABEL) {
            operands.add(new Operand(Kind.LABEL, "", nextLabel++));
        } else if (constraint.indirect()) {
            bindMemory(constraint, body.operand(call, nextArgument++));
        } else if (constraint.role() == Role.OUTPUT) {
            bindOutput(constraint);
        } else {
            bindInput(constraint, body.operand(call, nextArgument++));
        }
    }

    /// Clobbers such as `memory` and `cc` need nothing: no access moves across any assembly.
    private void clobber(String name) {
        int register = physical(name);
        if (Reg.isScalar(register)) {
            clobbers |= Reg.bit(register) & Convention.available(selection.subtarget);
        } else if (register != Reg.NONE) {
            vectorClobbers |= 1 << Reg.number(register);
        }
    }

    private void bindMemory(AsmConstraint constraint, int address) {
        if (!constraint.allowsMemory()) {
            throw unknown(constraint);
        }
        add(Kind.MEMORY, new Binding(selection.useVirtual(address), Reg.NONE, Code.USE, -1));
    }

    private void bindOutput(AsmConstraint constraint) {
        List<Type> types = selection.resultTypes(call);
        if (nextResult + (constraint.pair() ? 1 : 0) >= types.size()) {
            throw error("this inline assembly has more outputs than results");
        }
        Type type = types.get(nextResult);
        int result = selection.result(call) + nextResult;
        nextResult += constraint.pair() ? 2 : 1;
        String letters = registerCode(constraint, type);
        int role = constraint.earlyClobber() ? Code.EARLY_DEF : Code.DEF;
        var binding =
                new Binding(
                        code.newReg(classOf(letters, type, constraint.pair())),
                        physical(letters),
                        role,
                        -1);
        outputs.add(new Output(binding, type, result, constraint.pair()));
        add(Kind.REGISTER, binding);
    }

    private void bindInput(AsmConstraint constraint, int value) {
        Type type = body.type(value);
        int high = constraint.pair() ? body.operand(call, nextArgument++) : NONE;
        for (String letters : constraint.codes()) {
            // A double-width constant counts if its low half says it all.
            boolean single =
                    high == NONE
                            || (body.isInt(value)
                                    && body.isInt(high, body.intValue(value) < 0 ? -1 : 0));
            String constant = single ? constantText(letters, value) : null;
            if (constant != null) {
                operands.add(new Operand(Kind.CONSTANT, constant, -1));
                return;
            } else if (Character.isDigit(letters.charAt(0))) {
                bindTied(letters, value, high);
                return;
            }
        }
        String letters = registerCode(constraint, type);
        int register = input(classOf(letters, type, constraint.pair()), value, high);
        add(Kind.REGISTER, new Binding(register, physical(letters), Code.USE, -1));
    }

    private void bindTied(String number, int value, int high) {
        for (int i = 0; i < operands.size(); i++) {
            int position = operands.get(i).position();
            if (number.equals(Integer.toString(i))
                    && operands.get(i).kind() == Kind.REGISTER
                    && bindings.get(position).role() != Code.USE) {
                Binding output = bindings.get(position);
                RegClass regClass = code.regClass(output.virtual());
                int register = input(regClass, value, high);
                add(Kind.REGISTER, new Binding(register, output.physical(), Code.USE, position));
                return;
            }
        }
        throw error("the constraint '" + number + "' names no output in a register");
    }

    private void add(Kind kind, Binding binding) {
        operands.add(new Operand(kind, "", bindings.size()));
        bindings.add(binding);
    }

    /// How `value` is written, if it is a constant that the constraint accepts.
    private @Nullable String constantText(String letters, int value) {
        if (body.isInt(value)) {
            long number = body.intValue(value);
            boolean accepted =
                    switch (letters) {
                        case "i", "n", "X" -> true;
                        case "I" -> Masks.fitsImmediate(number);
                        case "J" -> number == 0;
                        case "K" -> 0 <= number && number < UNSIGNED_5_BITS;
                        default -> false;
                    };
            return accepted ? Long.toString(number) : null;
        } else if (!List.of("i", "s", "S", "X").contains(letters)) {
            return null;
        } else if (body.op(value) == Op.GLOBAL) {
            long offset = body.globalOffset(value);
            return body.global(value).symbol()
                    + (offset > 0 ? "+" : "")
                    + (offset == 0 ? "" : offset);
        } else if (body.op(value) == Op.BLOCK_ADDRESS) {
            var address = (Constant.BlockAddress) body.constantOf(value);
            return Labels.blockAddress(address.function(), address.block());
        }
        return null;
    }

    /// The first alternative that names registers, but a float's own register file if it may.
    private String registerCode(AsmConstraint constraint, Type type) {
        if (type.isScalable()) {
            for (String letters : constraint.codes()) {
                if (List.of("vr", "vd", "vm").contains(letters) || physical(letters) >= Reg.V0) {
                    return letters;
                }
            }
            throw unknown(constraint);
        }
        boolean floating = selection.floats.classOf(type).isFloat();
        if (floating && (constraint.codes().contains("f") || constraint.codes().contains("X"))) {
            return "f";
        }
        for (String letters : constraint.codes()) {
            if (List.of("r", "cr", "R", "cR", "f", "cf", "X").contains(letters)
                    || Reg.isScalar(physical(letters))) {
                return letters;
            }
        }
        throw unknown(constraint);
    }

    private RegClass classOf(String letters, Type type, boolean pair) {
        int physical = physical(letters);
        if (type.isScalable()) {
            int starts =
                    physical >= Reg.V0
                            ? 1 << Reg.number(physical)
                            : letters.equals("vm") ? 1 : letters.equals("vd") ? ~1 : -1;
            RegClass vectors = selection.floats.classOf(type).within(starts);
            if (vectors.allowed() == 0) {
                throw error(
                        "no group of " + vectors.width() + " registers meets '" + letters + "'");
            }
            return vectors;
        }
        boolean floating = letters.endsWith("f") || physical >= Reg.F0;
        if (pair && (floating || (physical != Reg.NONE && physical % 2 != 0))) {
            throw error(
                    "a double-width integer needs an even integer register, not '" + letters + "'");
        }
        RegClass regClass =
                pair || selection.floats.isPair(type) ? RegClass.GPR_PAIR : RegClass.GPR;
        if (floating && !selection.floats.areInIntegerRegisters()) {
            Type real =
                    type.isFloat()
                            ? type
                            : body.has(call, Flags.WORD) || !selection.subtarget.is64()
                                    ? Type.FLOAT
                                    : Type.DOUBLE;
            if (real.bits() > selection.subtarget.isa().flen()) {
                throw error(
                        "the constraint '"
                                + letters
                                + "' needs floating-point registers for "
                                + real);
            }
            regClass = selection.floats.classOf(real);
        }
        if (physical != Reg.NONE
                && Reg.number(physical) >= selection.subtarget.isa().registerCount()
                && physical < Reg.F0) {
            throw error("there is no register " + letters + " in " + selection.subtarget.isa());
        }
        return letters.startsWith("c") ? regClass.compressible() : regClass;
    }

    /// The unit of a `{register}`, or [Reg#NONE].
    private static int physical(String letters) {
        if (letters.length() > 2 && letters.startsWith("{")) {
            String name = letters.substring(1, letters.length() - 1).toLowerCase(Locale.ROOT);
            for (RegisterClass file : RegisterClass.values()) {
                if (file.number(name) >= 0) {
                    return file.ordinal() * Reg.BANK_SIZE + file.number(name);
                }
            }
        }
        return Reg.NONE;
    }

    /// A new register of `regClass` with the bits of `value`, and of `high` if there is one.
    private int input(RegClass regClass, int value, int high) {
        int target = code.newReg(regClass);
        if (high == NONE) {
            move(target, body.type(value), selection.useVirtual(value));
        } else if (regClass.width() == 2) {
            selection.floats.combine(
                    target, selection.useVirtual(value), selection.useVirtual(high));
        } else {
            throw error("an input is wider than the output that it is tied to");
        }
        return target;
    }

    private void move(int target, Type type, int source) {
        RegClass to = code.regClass(target);
        RegClass from = code.regClass(source);
        Type real =
                type.isFloat()
                        ? type
                        : Math.max(to.floatBytes(), from.floatBytes()) == Double.BYTES
                                ? Type.DOUBLE
                                : Type.FLOAT;
        if (to.base() == from.base() && to.width() == from.width()) {
            builder.copy(target, source);
        } else if (to.width() > 1 && from.isFloat()) {
            int low = selection.newInteger();
            int high = selection.newInteger();
            selection.floats.split(low, high, source);
            selection.floats.combine(target, low, high);
        } else if (from.width() > 1 && to.isFloat()) {
            int low = selection.floats.extract(selection.newInteger(), source, 0);
            selection.floats.join(
                    target, low, selection.floats.extract(selection.newInteger(), source, 1));
        } else if (to.width() > 1 || from.width() > 1) {
            throw selection.unsupported(call, "moving " + type + " between these registers");
        } else if (to.isFloat()) {
            selection.floats.fromInteger(target, real, source);
        } else {
            selection.floats.toInteger(target, real, source);
        }
    }

    private void addOperands(int instruction) {
        for (Binding binding : bindings) {
            int register = binding.physical() != Reg.NONE ? binding.physical() : binding.virtual();
            int operand = code.addExtra(instruction, register, binding.role());
            code.setWidth(operand, code.regClass(binding.virtual()).width());
            if (binding.tiedTo() >= 0) {
                code.tie(instruction, operand, code.extraOperand(instruction, binding.tiedTo()));
            }
        }
    }

    private void takeOutputs() {
        if (body.op(call) == Op.CALLBR) {
            // Every successor may read them, so the instruction itself must write the results.
            for (Output output : outputs) {
                takeDirectly(output);
            }
            return;
        }
        for (Output output : outputs) {
            if (output.binding().physical() != Reg.NONE) {
                builder.copy(output.binding().virtual(), output.binding().physical());
            }
        }
        for (Output output : outputs) {
            if (output.pair()) {
                selection.floats.extract(output.result(), output.binding().virtual(), 0);
                selection.floats.extract(output.result() + 1, output.binding().virtual(), 1);
            } else {
                move(output.result(), output.type(), output.binding().virtual());
            }
        }
    }

    private void takeDirectly(Output output) {
        RegClass regClass = code.regClass(output.binding().virtual());
        if (output.binding().physical() != Reg.NONE) {
            regClass = regClass.within(1 << Reg.number(output.binding().physical()));
        }
        if (!regClass.meets(code.regClass(output.result()))) {
            throw selection.unsupported(call, "this output of 'asm goto'");
        }
        code.constrain(output.result(), regClass);
        int jump = builder.block().last();
        code.setReg(code.extraOperand(jump, bindings.indexOf(output.binding())), output.result());
        code.define(output.result(), code.regClass(output.result()), jump);
    }

    private RivetException unknown(AsmConstraint constraint) {
        return new RivetException(
                selection.locate(call),
                "the operand does not meet the constraint '" + constraint + "'",
                "rivet knows r, cr, R, cR, f, cf, vr, vd, vm, I, J, K, i, n, s, S, X, m, A and {register}");
    }

    private RivetException error(String message) {
        return new RivetException(selection.locate(call), message);
    }
}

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
import dev.rivet.compiler.prepare.AsmConstraint;
import dev.rivet.compiler.prepare.AsmConstraint.Role;
import dev.rivet.compiler.select.AsmTemplate.Kind;
import dev.rivet.compiler.select.AsmTemplate.Operand;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.diag.Location;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One call of inline assembly: binds each constraint to its argument or result.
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
    private final AsmRegisters registers;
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
        this.registers = new AsmRegisters(selection, call);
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
            throw registers.error("the constraints of this inline assembly do not match its type");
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
            throw registers.error("this inline assembly has more constraints than arguments");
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
        int register = AsmRegisters.physical(name);
        if (Reg.isScalar(register)) {
            clobbers |= Reg.bit(register) & Convention.available(selection.subtarget);
        } else if (register != Reg.NONE) {
            vectorClobbers |= 1 << Reg.number(register);
        }
    }

    private void bindMemory(AsmConstraint constraint, int address) {
        if (!constraint.allowsMemory()) {
            throw registers.unknown(constraint);
        }
        add(Kind.MEMORY, new Binding(selection.useVirtual(address), Reg.NONE, Code.USE, -1));
    }

    private void bindOutput(AsmConstraint constraint) {
        List<Type> types = selection.resultTypes(call);
        if (nextResult + (constraint.pair() ? 1 : 0) >= types.size()) {
            throw registers.error("this inline assembly has more outputs than results");
        }
        Type type = types.get(nextResult);
        int result = selection.result(call) + nextResult;
        nextResult += constraint.pair() ? 2 : 1;
        String letters = registers.registerCode(constraint, type);
        int role = constraint.earlyClobber() ? Code.EARLY_DEF : Code.DEF;
        var binding =
                new Binding(
                        code.newReg(registers.classOf(letters, type, constraint.pair())),
                        AsmRegisters.physical(letters),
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
        String letters = registers.registerCode(constraint, type);
        int register =
                registers.input(registers.classOf(letters, type, constraint.pair()), value, high);
        add(Kind.REGISTER, new Binding(register, AsmRegisters.physical(letters), Code.USE, -1));
    }

    private void bindTied(String number, int value, int high) {
        for (int i = 0; i < operands.size(); i++) {
            int position = operands.get(i).position();
            if (number.equals(Integer.toString(i))
                    && operands.get(i).kind() == Kind.REGISTER
                    && bindings.get(position).role() != Code.USE) {
                Binding output = bindings.get(position);
                RegClass regClass = code.regClass(output.virtual());
                int register = registers.input(regClass, value, high);
                add(Kind.REGISTER, new Binding(register, output.physical(), Code.USE, position));
                return;
            }
        }
        throw registers.error("the constraint '" + number + "' names no output in a register");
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
                registers.move(output.result(), output.type(), output.binding().virtual());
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
}

package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.ALLOCA;
import static dev.rivet.core.isa.Insn.ADDD;
import static dev.rivet.core.isa.Insn.ANDI;
import static dev.rivet.core.isa.Insn.CSRRS;
import static dev.rivet.core.isa.Insn.CSRRW;
import static dev.rivet.core.isa.Insn.EBREAK;
import static dev.rivet.core.isa.Insn.SUBD;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.ir.Body;
import dev.rivet.ir.Type;

/// The operations on the stack pointer, named registers and CSRs, and moves between register files.
final class MachineOperations {
    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;
    private final Frame frame;

    MachineOperations(Selection selection) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.frame = selection.function.frame;
    }

    void select(int value) {
        switch (body.op(value)) {
            case FREEZE ->
                    builder.copy(
                            selection.result(value), selection.useVirtual(body.operand(value, 0)));
            case BITCAST -> selectBitcast(value);
            case DOUBLE_LOW ->
                    selection.floats.split(selection.result(value), Reg.NONE, operand(value, 0));
            case DOUBLE_HIGH ->
                    selection.floats.split(Reg.NONE, selection.result(value), operand(value, 0));
            case DOUBLE_FROM_WORDS ->
                    selection.floats.join(
                            selection.result(value), operand(value, 0), operand(value, 1));
            case PAIR_ADD -> selectPair(value, ADDD);
            case PAIR_SUB -> selectPair(value, SUBD);
            case PAIR_LOW -> {
                int pair = code.rs1(code.definition(operand(value, 0)));
                selection.floats.extract(selection.result(value), pair, 0);
            }
            case ALLOCA -> selectAlloca(value);
            case STACKSAVE -> read(value, Reg.SP);
            case STACKRESTORE -> write(Reg.SP, value);
            case THREAD_POINTER -> read(value, Reg.TP);
            case FRAMEADDRESS -> {
                frame.needsFramePointer = true;
                read(value, Reg.S0);
            }
            case RETURNADDRESS -> {
                Block here = builder.block();
                builder.atStart(selection.function.entry()).copy(selection.result(value), Reg.RA);
                builder.atEnd(here);
            }
            case READ_REGISTER -> read(value, namedRegister(value));
            case WRITE_REGISTER -> write(namedRegister(value), value);
            case READ_CSR -> accessCsr(CSRRS, selection.result(value), value, Reg.ZERO);
            case WRITE_CSR -> accessCsr(CSRRW, Reg.ZERO, value, operand(value, 1));
            case DEBUGTRAP -> builder.insn(EBREAK, Reg.NONE, Reg.NONE, Reg.NONE, 0);
            case TRAP -> new SpecialAccesses(selection).sequence("unimp");
            default ->
                    throw selection.unsupported(
                            value, "'" + body.op(value) + "' of " + body.type(value));
        }
    }

    private int operand(int value, int index) {
        return selection.use(body.operand(value, index));
    }

    private void selectBitcast(int cast) {
        Type type = body.type(cast);
        if (type.isFloat()) {
            selection.floats.fromInteger(selection.result(cast), type, operand(cast, 0));
        } else {
            Type source = body.type(body.operand(cast, 0));
            selection.floats.toInteger(selection.result(cast), source, operand(cast, 0));
        }
    }

    private void selectPair(int value, Insn insn) {
        var pairs = new int[2];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = code.newReg(RegClass.GPR_PAIR);
            int low = selection.useVirtual(body.operand(value, 2 * i));
            selection.floats.combine(
                    pairs[i], low, selection.useVirtual(body.operand(value, 2 * i + 1)));
        }
        int result = code.rd(builder.rr(insn, code.newReg(RegClass.GPR_PAIR), pairs[0], pairs[1]));
        selection.floats.extract(selection.result(value), result, 1);
    }

    private void selectAlloca(int alloca) {
        if (body.isStaticAlloca(alloca)) {
            return;
        }
        frame.isDynamic = true;
        int unit = selection.subtarget.abi().stackAlignment();
        int padded = selection.plus(operand(alloca, 0), unit - 1);
        int size = code.rd(builder.ri(ANDI, selection.newInteger(), padded, -unit));
        builder.add(ALLOCA, null, selection.result(alloca), size, Reg.NONE, body.alignment(alloca));
    }

    private void read(int value, int physical) {
        code.setEffects(builder.copy(selection.result(value), physical), Effects.ORDERED);
    }

    private void write(int physical, int value) {
        frame.isDynamic |= physical == Reg.SP;
        int source = selection.useVirtual(body.operand(value, 0));
        code.setEffects(builder.copy(physical, source), Effects.ORDERED | Effects.STORES);
    }

    private int namedRegister(int value) {
        String name = body.registerName(value);
        int register = RegisterClass.X.number(name);
        if (register < 0 || register >= selection.subtarget.isa().registerCount()) {
            throw new RivetException(
                    selection.locate(value), "there is no register '" + name + "'");
        } else if (register == Reg.S0) {
            frame.needsFramePointer = true;
        } else if ((Convention.available(selection.subtarget) & Reg.bit(register)) != 0) {
            throw new RivetException(
                    selection.locate(value),
                    "'" + name + "' is not reserved, so it may hold anything",
                    "reserve it with -ffixed-x" + register);
        }
        return register;
    }

    private void accessCsr(Insn insn, int rd, int value, int source) {
        int csr = (int) body.intValue(body.operand(value, 0));
        code.setMode(builder.rr(insn, rd, source, Reg.NONE), Mode.control(csr));
    }
}

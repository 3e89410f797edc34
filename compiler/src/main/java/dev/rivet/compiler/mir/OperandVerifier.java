package dev.rivet.compiler.mir;

import dev.rivet.compiler.mir.MachineFunction.Stage;
import dev.rivet.compiler.mir.text.MachinePrinter;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Field.Role;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Syntax;
import org.jspecify.annotations.Nullable;

/// Checks that an instruction's operands are those that its operation, or its row of the
/// instruction table, calls for.
final class OperandVerifier {
    private final MachineFunction function;
    private final Code code;
    private int current;

    OperandVerifier(MachineFunction function) {
        this.function = function;
        code = function.code;
    }

    private void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalStateException(
                    "in "
                            + code.block(current)
                            + ", `"
                            + MachinePrinter.print(function, current)
                            + "` "
                            + fault);
        }
    }

    void check(int i) {
        current = i;
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            checkOperand(i, o);
        }
        int rd = code.firstOperand(i);
        switch (code.op(i)) {
            case INSN, BRANCH, SYMBOLIC -> checkRow(i);
            case COPY -> require(isAlike(rd, rd + 1), "must copy within one bank and width");
            case PHI -> {
                for (int k = 0; k < code.extraCount(i); k++) {
                    require(
                            Reg.isVirtual(code.rd(i)) && isAlike(rd, code.extraOperand(i, k)),
                            "has an input unlike its result");
                }
            }
            case PREDICATED -> {
                checkRow(i);
                require(
                        code.extraCount(i) == 3 && code.isTied(code.extraOperand(i, 0)),
                        "needs a tied value, and two to compare");
                require(
                        Mode.branch(code.mode(i)).syntax().operand(Role.IMM) == Field.BRANCH,
                        "needs a branch");
            }
            case LI, ALLOCA -> require(bank(code.rd(i)) == Reg.ZERO, "needs an integer result");
            case SPILL, RELOAD ->
                    require(
                            Reg.isSlot(code.rs1(i)) && function.stage == Stage.ALLOCATED,
                            "needs a slot");
            case CALL, INVOKE, TAIL -> {
                require(code.detail(i) instanceof Call, "lacks the facts of its call");
                require(
                        (code.symbol(i) == null) == (bank(code.rs1(i)) == Reg.ZERO),
                        "needs one target");
            }
            case ASM, ASM_GOTO -> require(code.detail(i) instanceof InlineAsm, "lacks its text");
            case UNWIND -> require(code.detail(i) instanceof FrameState, "lacks its state");
            case JUMP_TABLE, JUMP_INDIRECT ->
                    require(bank(code.rs1(i)) == Reg.ZERO, "needs an address");
            case EXTRACT, INSERT, COMBINE, UNDEF ->
                    require(
                            function.stage == Stage.SSA && code.rd(i) >= 0,
                            "needs a result, and SSA form");
            case SPLIT -> require(function.stage == Stage.SSA, "needs SSA form");
            case TLS_DESCRIPTOR -> require(code.symbol(i) != null, "needs a symbol");
            case JUMP, RETURN, UNREACHABLE -> {}
        }
    }

    private void checkOperand(int i, int o) {
        int reg = code.reg(o);
        require(
                !Reg.isVirtual(reg) || function.stage == Stage.SSA,
                "has a virtual register after allocation");
        if (Reg.isSlot(reg)) {
            boolean exists = Frame.index(reg) < function.frame.slots().size();
            require(
                    exists && o == code.firstOperand(i) + 1 && function.stage != Stage.FRAMED,
                    "cannot have this slot");
        } else if (Reg.isPhysical(reg)) {
            int count = reg < Reg.F0 ? function.subtarget.isa().registerCount() : Reg.BANK_SIZE;
            require(
                    Reg.number(reg) + code.width(o) <= count,
                    "names a register that the ISA lacks");
        }
        if (code.isTied(o)) {
            int def = code.tiedDef(i, o);
            require(
                    def < code.endOperand(i) && code.isDef(def) && isAlike(o, def),
                    "ties unlike operands");
            require(function.stage == Stage.SSA || code.reg(def) == reg, "has tied operands apart");
        }
    }

    /// The first unit of the bank of `reg`, or [Reg#NONE].
    private int bank(int reg) {
        if (Reg.isVirtual(reg)) {
            return code.regClass(reg).base();
        }
        return Reg.isPhysical(reg) ? reg - Reg.number(reg) : Reg.NONE;
    }

    private boolean isAlike(int a, int b) {
        return code.reg(a) >= 0
                && bank(code.reg(a)) == bank(code.reg(b))
                && code.width(a) == code.width(b);
    }

    private void checkRow(int i) {
        require(code.hasInsn(i), "lacks its instruction");
        Insn insn = code.insn(i);
        require(function.subtarget.has(insn), "is not in the target's ISA");
        Syntax syntax = insn.syntax();
        int rd = code.firstOperand(i);
        Field stored = syntax.operand(Role.RS3);
        checkField(stored == Field.VS3 ? stored : syntax.operand(Role.RD), rd);
        checkField(syntax.operand(Role.RS2), rd + 2);
        if (code.op(i) == Op.SYMBOLIC) {
            require(code.symbol(i) != null, "needs a symbol");
            return;
        }
        if (!Reg.isSlot(code.rs1(i))) {
            checkField(syntax.operand(Role.RS1), rd + 1);
        }
        if (stored != null && stored != Field.VS3) {
            require(code.extraCount(i) > 0, "lacks rs3");
            checkField(stored, code.extraOperand(i, 0));
        }
        boolean isResolvedLater =
                Reg.isSlot(code.rs1(i))
                        || (code.rs1(i) == Reg.SP && function.stage != Stage.FRAMED);
        Field immediate = syntax.operand(Role.IMM);
        if (immediate != null
                && code.op(i) == Op.INSN
                && code.symbol(i) == null
                && !isResolvedLater) {
            require(immediate.fits(code.imm(i)), "has an immediate out of range");
        }
    }

    private void checkField(@Nullable Field field, int operand) {
        int reg = code.reg(operand);
        if (field == null) {
            require(reg == Reg.NONE, "has an operand too many");
            return;
        }
        Isa isa = function.subtarget.isa();
        RegisterClass bank = field.registerClass(isa);
        int expected =
                bank == RegisterClass.V ? Reg.V0 : bank == RegisterClass.F ? Reg.F0 : Reg.ZERO;
        require(bank(reg) == expected, "needs another kind of register for " + field.role());
        boolean isPair = field.isPair(isa);
        if (expected != Reg.V0 && reg != Reg.ZERO) {
            require(
                    code.width(operand) == (isPair ? 2 : 1),
                    "has the wrong width for " + field.role());
            require(
                    !isPair || Reg.isVirtual(reg) || reg % 2 == 0,
                    "has a pair that starts at an odd register");
        }
    }
}

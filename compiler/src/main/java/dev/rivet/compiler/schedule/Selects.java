package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Bits;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.timing.ProcessorModel;

/// Prices and writes selects on the condition of one branch, just before that branch: as short
/// forward branches, with Zicond, or with a mask.
final class Selects {
    /// Keeping one of two values, and then joining them.
    private static final int GENERAL_COST = 3;

    private static final int SHORT_BRANCH_COST = 2;

    private final Code code;
    private final Builder builder;
    private final int branch;
    private final Insn test;
    private final boolean predicates;
    private final boolean hasZicond;

    /// Not zero if the operands differ, or the first is less; without Zicond, then all ones.
    private int condition = Reg.NONE;

    Selects(MachineFunction function, ProcessorModel model, int branch) {
        this.branch = branch;
        code = function.code;
        builder = new Builder(function).before(branch);
        test = code.insn(branch);
        predicates = model.core().shortForwardBranch();
        hasZicond = function.subtarget.has(Insn.CZERO_EQZ);
    }

    /// The instructions that all the selects share.
    int conditionCost() {
        if (predicates) {
            return 0;
        }
        int compare = testsEquality() && code.rs2(branch) == Reg.ZERO ? 0 : 1;
        return compare + (hasZicond ? 0 : testsEquality() ? 2 : 1);
    }

    int cost(int ifTaken, int otherwise) {
        if (predicates) {
            return SHORT_BRANCH_COST;
        }
        boolean keepsOne = isZero(whenClear(ifTaken, otherwise));
        return keepsOne || (hasZicond && isZero(whenClear(otherwise, ifTaken))) ? 1 : GENERAL_COST;
    }

    /// Returns the register that has the chosen value. A new one is written by the last new
    /// instruction.
    int write(int ifTaken, int otherwise) {
        if (ifTaken == otherwise) {
            return ifTaken;
        } else if (predicates) {
            return predicate(ifTaken, otherwise);
        }
        condition = condition == Reg.NONE ? writeCondition() : condition;
        int clear = whenClear(ifTaken, otherwise);
        int set = whenClear(otherwise, ifTaken);
        if (isZero(clear)) {
            return add(hasZicond ? Insn.CZERO_EQZ : Insn.AND, set, condition);
        } else if (!hasZicond) {
            return add(Insn.XOR, add(Insn.AND, add(Insn.XOR, set, clear), condition), clear);
        }
        int kept = add(Insn.CZERO_NEZ, clear, condition);
        return isZero(set) ? kept : add(Insn.OR, kept, add(Insn.CZERO_EQZ, set, condition));
    }

    /// The result replaces the older value, which is likelier to be a variable's last one.
    private int predicate(int ifTaken, int otherwise) {
        boolean inverts = isOlder(otherwise, ifTaken);
        int result = code.newReg(RegClass.GPR);
        Insn skip = inverts ? Bits.inverse(test) : test;
        int select = builder.add(Op.SELECT, skip, result, code.rs1(branch), code.rs2(branch), 0);
        int kept = code.addExtra(select, inverts ? otherwise : ifTaken, Code.USE);
        code.tie(select, kept, code.firstOperand(select));
        int moved = inverts ? ifTaken : otherwise;
        code.addExtra(select, isZero(moved) ? Reg.ZERO : moved, Code.USE);
        return result;
    }

    /// A constant is never overwritten, since it may be shared.
    private boolean isOlder(int first, int second) {
        int a = code.definition(first);
        int b = code.definition(second);
        if (code.isLoadImmediate(a) != code.isLoadImmediate(b)) {
            return code.isLoadImmediate(b);
        }
        return (code.op(a) == Op.PHI) == (code.op(b) == Op.PHI) ? a < b : code.op(a) == Op.PHI;
    }

    private int writeCondition() {
        int left = code.rs1(branch);
        int right = code.rs2(branch);
        int truth;
        if (testsEquality()) {
            truth = right == Reg.ZERO ? left : add(Insn.XOR, left, right);
            truth = hasZicond ? truth : add(Insn.SLTU, Reg.ZERO, truth);
        } else {
            truth = add(test == Insn.BLT || test == Insn.BGE ? Insn.SLT : Insn.SLTU, left, right);
        }
        return hasZicond ? truth : add(Insn.SUB, Reg.ZERO, truth);
    }

    private int whenClear(int ifTaken, int otherwise) {
        return test == Insn.BEQ || test == Insn.BGE || test == Insn.BGEU ? ifTaken : otherwise;
    }

    private boolean testsEquality() {
        return test == Insn.BEQ || test == Insn.BNE;
    }

    private boolean isZero(int virtual) {
        int definition = code.definition(virtual);
        return code.isLoadImmediate(definition) && code.imm(definition) == 0;
    }

    private int add(Insn insn, int left, int right) {
        return code.rd(builder.rr(insn, code.newReg(RegClass.GPR), left, right));
    }
}

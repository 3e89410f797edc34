package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Bits;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.timing.ProcessorModel;
import java.util.function.IntUnaryOperator;

/// Prices and writes selects on the condition of one branch, just before that branch: as short
/// forward branches, with Zicond, or with a mask.
final class Selects {
    /// Keeping one of two values, and then joining them.
    private static final int GENERAL_COST = 3;

    private static final int SHORT_BRANCH_COST = 2;

    private final MachineFunction function;
    private final ProcessorModel model;
    private final IntUnaryOperator readers;
    private final Code code;
    private final Builder builder;
    private final int branch;
    private final Insn test;
    private final boolean predicates;
    private final boolean hasZicond;

    /// Not zero if the operands differ, or the first is less; without Zicond, then all ones.
    private int condition = Reg.NONE;

    /// @param readers how many operands read a register, or more
    Selects(MachineFunction function, ProcessorModel model, int branch, IntUnaryOperator readers) {
        this.function = function;
        this.model = model;
        this.readers = readers;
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

    /// Whether a select is needed. An undefined value must not get one: a mask reads it twice, and
    /// it need not be the same both times.
    boolean differ(int ifTaken, int otherwise) {
        return ifTaken != otherwise && !isUndefined(ifTaken) && !isUndefined(otherwise);
    }

    private boolean isUndefined(int virtual) {
        return code.op(code.definition(virtual)) == Op.UNDEF;
    }

    int cost(int ifTaken, int otherwise) {
        if (predicates) {
            return canSkip(ifTaken) || canSkip(otherwise) ? 1 : SHORT_BRANCH_COST;
        }
        boolean keepsOne = isZero(whenClear(ifTaken, otherwise));
        return keepsOne || (hasZicond && isZero(whenClear(otherwise, ifTaken))) ? 1 : GENERAL_COST;
    }

    /// Returns the register that has the chosen value. A new one is written by the last new
    /// instruction.
    int write(int ifTaken, int otherwise) {
        if (!differ(ifTaken, otherwise)) {
            return isUndefined(ifTaken) ? otherwise : ifTaken;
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

    /// The branch skips the instruction that computes one value, or else a move of the newer.
    private int predicate(int ifTaken, int otherwise) {
        boolean inverts =
                canSkip(ifTaken) == canSkip(otherwise)
                        ? isOlder(otherwise, ifTaken)
                        : canSkip(ifTaken);
        int changed = inverts ? ifTaken : otherwise;
        int definition = code.definition(changed);
        int result = code.newReg(RegClass.GPR);
        int i;
        if (canSkip(changed)) {
            boolean constant = code.isLoadImmediate(definition);
            Insn insn = constant ? Insn.ADDI : code.insn(definition);
            int rs1 = constant ? Reg.ZERO : code.rs1(definition);
            i =
                    builder.add(
                            Op.PREDICATED,
                            insn,
                            result,
                            rs1,
                            code.rs2(definition),
                            code.imm(definition));
            if (readers.applyAsInt(changed) == 1) {
                code.remove(definition);
            }
        } else {
            i = builder.add(Op.PREDICATED, Insn.ADDI, result, changed, Reg.NONE, 0);
        }
        code.setMode(i, Mode.of(inverts ? Bits.inverse(test) : test));
        int kept = code.addExtra(i, inverts ? otherwise : ifTaken, Code.USE);
        code.tie(i, kept, code.firstOperand(i));
        code.addExtra(i, code.rs1(branch), Code.USE);
        code.addExtra(i, code.rs2(branch), Code.USE);
        return result;
    }

    /// Whether `value` is a small constant, or one simple instruction nearby computes it for this
    /// select alone.
    private boolean canSkip(int value) {
        int i = code.definition(value);
        if (code.isLoadImmediate(i)) {
            return Field.IMM12.fits(code.imm(i));
        }
        Block home = code.block(i);
        return readers.applyAsInt(value) == 1
                && code.op(i) == Op.INSN
                && (home == code.block(branch) || code.block(branch).leadsTo(home))
                && model.predicates(code.insn(i))
                && code.symbol(i) == null
                && (Reg.isVirtual(code.rs1(i)) || code.rs1(i) == Reg.ZERO)
                && !Regions.isBarrier(function, i)
                && !code.has(i, Effects.IMPURE);
    }

    /// A phi is likely to be the last value of the variable that is being updated.
    private boolean isOlder(int first, int second) {
        int a = code.definition(first);
        int b = code.definition(second);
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

package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.C;
import static dev.rivet.compiler.rules.Terms.D;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.XLEN;
import static dev.rivet.compiler.rules.Terms.Y;
import static dev.rivet.compiler.rules.Terms.Z;
import static dev.rivet.compiler.rules.Terms.ZERO;
import static dev.rivet.compiler.rules.Terms.add;
import static dev.rivet.compiler.rules.Terms.and;
import static dev.rivet.compiler.rules.Terms.below;
import static dev.rivet.compiler.rules.Terms.compare;
import static dev.rivet.compiler.rules.Terms.complement;
import static dev.rivet.compiler.rules.Terms.insn;
import static dev.rivet.compiler.rules.Terms.large;
import static dev.rivet.compiler.rules.Terms.leadingZeros;
import static dev.rivet.compiler.rules.Terms.loaded;
import static dev.rivet.compiler.rules.Terms.lowMask;
import static dev.rivet.compiler.rules.Terms.minus;
import static dev.rivet.compiler.rules.Terms.negated;
import static dev.rivet.compiler.rules.Terms.number;
import static dev.rivet.compiler.rules.Terms.oneBit;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.compiler.rules.Terms.or;
import static dev.rivet.compiler.rules.Terms.plus;
import static dev.rivet.compiler.rules.Terms.small;
import static dev.rivet.compiler.rules.Terms.sub;
import static dev.rivet.compiler.rules.Terms.trailingZeros;
import static dev.rivet.compiler.rules.Terms.xor;
import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.BEQ;
import static dev.rivet.core.isa.Insn.BGE;
import static dev.rivet.core.isa.Insn.BGEU;
import static dev.rivet.core.isa.Insn.BLT;
import static dev.rivet.core.isa.Insn.BLTU;
import static dev.rivet.core.isa.Insn.BNE;
import static dev.rivet.core.isa.Insn.CZERO_EQZ;
import static dev.rivet.core.isa.Insn.CZERO_NEZ;
import static dev.rivet.core.isa.Insn.OR;
import static dev.rivet.core.isa.Insn.SLLI;
import static dev.rivet.core.isa.Insn.SLT;
import static dev.rivet.core.isa.Insn.SLTI;
import static dev.rivet.core.isa.Insn.SLTIU;
import static dev.rivet.core.isa.Insn.SLTU;
import static dev.rivet.core.isa.Insn.SRLI;
import static dev.rivet.core.isa.Insn.SUB;
import static dev.rivet.core.isa.Insn.XOR;
import static dev.rivet.core.isa.Insn.XORI;

import dev.rivet.compiler.rules.Rule.Scope;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.util.ArrayList;
import java.util.List;

/// Rules for integer comparisons, as values, in branches and in Zicond's selects.
final class ConditionRules {
    private static final Term NOUGHT = number(0);
    private static final Term ONE = number(1);

    private ConditionRules() {}

    static List<Rule> of(Op op) {
        var rules = new ArrayList<Rule>();
        switch (op) {
            case ICMP -> {
                addEqualities(rules);
                addOrders(rules, Predicate.SLT, SLT, SLTI);
                addOrders(rules, Predicate.ULT, SLTU, SLTIU);
            }
            case BRANCH -> {
                rules.add(rule(op(Op.BRANCH, X)).emit(BNE, X, ZERO));
                addOrderBranches(rules, Predicate.SLT, BLT, BGE);
                addOrderBranches(rules, Predicate.ULT, BLTU, BGEU);
                addEqualityBranches(rules, Predicate.EQ, BEQ, BGE);
                addEqualityBranches(rules, Predicate.NE, BNE, BLT);
            }
            default -> {
                addSelects(rules, X, X, true);
                addSelects(rules, compare(Predicate.NE, X, NOUGHT), X, true);
                addSelects(rules, compare(Predicate.EQ, X, NOUGHT), X, false);
            }
        }
        return rules;
    }

    // spotless:off
    private static void addEqualities(List<Rule> rules) {
        Term nonZero = below(NOUGHT, C);
        rules.addAll(List.of(
            rule(compare(Predicate.EQ, X, Y)).emit(SLTIU, insn(XOR, X, Y), ONE),
            rule(compare(Predicate.EQ, X, NOUGHT)).emit(SLTIU, X, ONE),
            rule(compare(Predicate.EQ, X, C)).when(small(negated(C)), nonZero).emit(SLTIU, insn(ADDI, X, negated(C)), ONE),
            rule(compare(Predicate.NE, X, Y)).emit(SLTU, ZERO, insn(XOR, X, Y)),
            rule(compare(Predicate.NE, X, NOUGHT)).emit(SLTU, ZERO, X),
            rule(compare(Predicate.NE, X, C)).when(small(negated(C)), nonZero).emit(SLTU, ZERO, insn(ADDI, X, negated(C)))));
    }

    /// All four orders come from "less than", by swapping its operands or flipping its result.
    private static void addOrders(List<Rule> rules, Predicate less, Insn set, Insn setImmediate) {
        Predicate atMost = less.swapped().inverse();
        Term next = plus(C, 1);
        Term noWrap = less.isSigned() ? small(C) : below(C, next);
        rules.addAll(List.of(
            rule(compare(less, X, Y)).emit(set, X, Y),
            rule(compare(less, X, C)).when(small(C)).emit(setImmediate, X, C),
            rule(compare(less.swapped(), X, Y)).emit(set, Y, X),
            rule(compare(less.inverse(), X, Y)).emit(XORI, insn(set, X, Y), ONE),
            rule(compare(less.inverse(), X, C)).when(small(C)).emit(XORI, insn(setImmediate, X, C), ONE),
            rule(compare(atMost, X, Y)).emit(XORI, insn(set, Y, X), ONE),
            rule(compare(atMost, X, C)).when(small(next), noWrap).emit(setImmediate, X, next)));
    }

    private static void addOrderBranches(List<Rule> rules, Predicate less, Insn ifLess, Insn unlessLess) {
        rules.addAll(List.of(
            rule(branch(less, X, Y)).emit(ifLess, X, Y),
            rule(branch(less.swapped(), X, Y)).emit(ifLess, Y, X),
            rule(branch(less.inverse(), X, Y)).emit(unlessLess, X, Y),
            rule(branch(less.swapped().inverse(), X, Y)).emit(unlessLess, Y, X)));
    }

    /// @param bySign the branch that has the outcome of `equality` with 0, for a bit in the sign's place
    private static void addEqualityBranches(List<Rule> rules, Predicate equality, Insn insn, Insn bySign) {
        Term masked = branch(equality, and(X, C), NOUGHT);
        boolean equal = equality == Predicate.EQ;
        Term limit = equal ? C : plus(C, 1);
        rules.addAll(List.of(
            rule(branch(equality, X, Y)).emit(insn, X, Y),
            rule(branch(equality, X, C)).only(Scope.SIZE).when(small(negated(C)), below(NOUGHT, C)).emit(insn, insn(ADDI, X, negated(C)), ZERO),
            rule(masked).when(large(C), oneBit(C)).emit(bySign, insn(SLLI, X, leadingZeros(C)), ZERO),
            rule(masked).when(large(C), lowMask(C)).emit(insn, insn(SLLI, X, leadingZeros(C)), ZERO),
            rule(masked).when(large(C), lowMask(complement(C)), below(trailingZeros(C), plus(XLEN, -1))).emit(insn, insn(SRLI, X, trailingZeros(C)), ZERO),
            rule(branch(equal ? Predicate.ULT : Predicate.UGT, X, C)).when(large(C), oneBit(limit)).emit(insn, insn(SRLI, X, trailingZeros(limit)), ZERO)));
    }

    /// @param tested a register that is not 0 when `condition` is `sense`
    private static void addSelects(List<Rule> rules, Term condition, Term tested, boolean sense) {
        Insn ifTrue = sense ? CZERO_EQZ : CZERO_NEZ;
        Insn ifFalse = sense ? CZERO_NEZ : CZERO_EQZ;
        rules.addAll(List.of(
            rule(op(Op.SELECT, condition, Y, Z)).emit(OR, insn(ifTrue, Y, tested), insn(ifFalse, Z, tested)),
            rule(op(Op.SELECT, condition, Y, NOUGHT)).emit(ifTrue, Y, tested),
            rule(op(Op.SELECT, condition, NOUGHT, Z)).emit(ifFalse, Z, tested),
            rule(op(Op.SELECT, condition, C, D)).when(small(D), small(minus(C, D))).emit(ADDI, insn(ifTrue, loaded(minus(C, D)), tested), D),
            rule(op(Op.SELECT, condition, add(Y, Z), Y)).emit(ADD, Y, insn(ifTrue, Z, tested)),
            rule(op(Op.SELECT, condition, sub(Y, Z), Y)).emit(SUB, Y, insn(ifTrue, Z, tested)),
            rule(op(Op.SELECT, condition, xor(Y, Z), Y)).emit(XOR, Y, insn(ifTrue, Z, tested)),
            rule(op(Op.SELECT, condition, or(Y, Z), Y)).emit(OR, Y, insn(ifTrue, Z, tested))));
    }
    // spotless:on

    private static Term branch(Predicate predicate, Term a, Term b) {
        return op(Op.BRANCH, compare(predicate, a, b));
    }
}

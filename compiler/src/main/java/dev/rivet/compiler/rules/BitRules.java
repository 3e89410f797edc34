package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.C;
import static dev.rivet.compiler.rules.Terms.D;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.XLEN;
import static dev.rivet.compiler.rules.Terms.Y;
import static dev.rivet.compiler.rules.Terms.ZERO;
import static dev.rivet.compiler.rules.Terms.and;
import static dev.rivet.compiler.rules.Terms.ashr;
import static dev.rivet.compiler.rules.Terms.below;
import static dev.rivet.compiler.rules.Terms.bitAnd;
import static dev.rivet.compiler.rules.Terms.complement;
import static dev.rivet.compiler.rules.Terms.equal;
import static dev.rivet.compiler.rules.Terms.insn;
import static dev.rivet.compiler.rules.Terms.large;
import static dev.rivet.compiler.rules.Terms.leadingZeros;
import static dev.rivet.compiler.rules.Terms.length;
import static dev.rivet.compiler.rules.Terms.lowMask;
import static dev.rivet.compiler.rules.Terms.lshr;
import static dev.rivet.compiler.rules.Terms.minus;
import static dev.rivet.compiler.rules.Terms.negated;
import static dev.rivet.compiler.rules.Terms.not;
import static dev.rivet.compiler.rules.Terms.number;
import static dev.rivet.compiler.rules.Terms.oneBit;
import static dev.rivet.compiler.rules.Terms.oneRun;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.compiler.rules.Terms.or;
import static dev.rivet.compiler.rules.Terms.plus;
import static dev.rivet.compiler.rules.Terms.shl;
import static dev.rivet.compiler.rules.Terms.small;
import static dev.rivet.compiler.rules.Terms.trailingZeros;
import static dev.rivet.compiler.rules.Terms.unsignedWord;
import static dev.rivet.compiler.rules.Terms.word;
import static dev.rivet.compiler.rules.Terms.xor;
import static dev.rivet.core.isa.Insn.ADD_UW;
import static dev.rivet.core.isa.Insn.AND;
import static dev.rivet.core.isa.Insn.ANDI;
import static dev.rivet.core.isa.Insn.ANDN;
import static dev.rivet.core.isa.Insn.BCLR;
import static dev.rivet.core.isa.Insn.BCLRI;
import static dev.rivet.core.isa.Insn.BEXT;
import static dev.rivet.core.isa.Insn.BEXTI;
import static dev.rivet.core.isa.Insn.BINV;
import static dev.rivet.core.isa.Insn.BINVI;
import static dev.rivet.core.isa.Insn.BSET;
import static dev.rivet.core.isa.Insn.BSETI;
import static dev.rivet.core.isa.Insn.OR;
import static dev.rivet.core.isa.Insn.ORI;
import static dev.rivet.core.isa.Insn.ORN;
import static dev.rivet.core.isa.Insn.ROL;
import static dev.rivet.core.isa.Insn.ROLW;
import static dev.rivet.core.isa.Insn.ROR;
import static dev.rivet.core.isa.Insn.RORI;
import static dev.rivet.core.isa.Insn.RORIW;
import static dev.rivet.core.isa.Insn.RORW;
import static dev.rivet.core.isa.Insn.SLL;
import static dev.rivet.core.isa.Insn.SLLI;
import static dev.rivet.core.isa.Insn.SLLI_UW;
import static dev.rivet.core.isa.Insn.SRA;
import static dev.rivet.core.isa.Insn.SRAI;
import static dev.rivet.core.isa.Insn.SRAIW;
import static dev.rivet.core.isa.Insn.SRL;
import static dev.rivet.core.isa.Insn.SRLI;
import static dev.rivet.core.isa.Insn.SRLIW;
import static dev.rivet.core.isa.Insn.XNOR;
import static dev.rivet.core.isa.Insn.XOR;
import static dev.rivet.core.isa.Insn.XORI;
import static dev.rivet.core.isa.Insn.ZEXT_H;
import static dev.rivet.core.isa.Insn.ZEXT_H_RV32;

import dev.rivet.compiler.rules.Rule.Scope;
import dev.rivet.ir.Op;
import java.util.List;

/// Rules for logic, shifts and rotations. A pair of shifts often replaces a mask that would take
/// several instructions to build.
final class BitRules {
    private static final Term ONE = number(1);
    private static final Term WORD = number(32);

    private BitRules() {}

    // spotless:off
    static List<Rule> of(Op op) {
        Term isShift = below(C, XLEN);
        return switch (op) {
            case AND -> conjunctions();
            case OR -> List.of(
                rule(or(X, Y)).emit(OR, X, Y),
                rule(or(X, C)).when(small(C)).emit(ORI, X, C),
                rule(or(X, not(Y))).emit(ORN, X, Y),
                rule(or(X, C)).when(large(C), oneBit(C)).emit(BSETI, X, trailingZeros(C)),
                rule(or(X, shl(ONE, Y))).emit(BSET, X, Y));
            case XOR -> List.of(
                rule(xor(X, Y)).emit(XOR, X, Y),
                rule(xor(X, C)).when(small(C)).emit(XORI, X, C),
                rule(not(xor(X, Y))).emit(XNOR, X, Y),
                rule(xor(X, not(Y))).emit(XNOR, X, Y),
                rule(xor(X, C)).when(large(C), oneBit(C)).emit(BINVI, X, trailingZeros(C)),
                rule(xor(X, shl(ONE, Y))).emit(BINV, X, Y));
            case SHL -> List.of(
                rule(shl(X, Y)).emit(SLL, X, Y),
                rule(shl(X, C)).when(isShift).emit(SLLI, X, C),
                rule(shl(ONE, Y)).emit(BSET, ZERO, Y),
                rule(shl(unsignedWord(X), C)).when(isShift).emit(SLLI_UW, X, C),
                rule(shl(and(X, D), C)).when(lowMask(D), below(C, leadingZeros(D)))
                    .emit(SRLI, insn(SLLI, X, leadingZeros(D)), minus(leadingZeros(D), C)));
            case LSHR -> List.of(
                rule(lshr(X, Y)).emit(SRL, X, Y),
                rule(lshr(X, C)).when(isShift).emit(SRLI, X, C));
            case ASHR -> List.of(
                rule(ashr(X, Y)).emit(SRA, X, Y),
                rule(ashr(X, C)).when(isShift).emit(SRAI, X, C),
                rule(ashr(word(X), C)).when(below(C, WORD)).emit(SRAIW, X, C),
                rule(ashr(op(Op.SEXT_INREG, X, D), C)).when(below(C, D), below(D, XLEN))
                    .emit(SRAI, insn(SLLI, X, minus(XLEN, D)), plus(minus(XLEN, D), C)));
            case ROTL -> List.of(
                rule(op(op, X, Y)).emit(ROL, X, Y),
                rule(op(op, X, C)).emit(RORI, X, bitAnd(negated(C), plus(XLEN, -1))));
            case ROTR -> List.of(
                rule(op(op, X, Y)).emit(ROR, X, Y),
                rule(op(op, X, C)).emit(RORI, X, bitAnd(C, plus(XLEN, -1))));
            case ROTLW -> List.of(
                rule(op(op, X, Y)).emit(ROLW, X, Y),
                rule(op(op, X, C)).emit(RORIW, X, bitAnd(negated(C), number(31))));
            default -> List.of(
                rule(op(op, X, Y)).emit(RORW, X, Y),
                rule(op(op, X, C)).emit(RORIW, X, bitAnd(C, number(31))));
        };
    }

    private static List<Rule> conjunctions() {
        Term above = leadingZeros(D);
        Term under = trailingZeros(D);
        Term fieldEnd = plus(C, length(D));
        Term notLow = below(number(0), under);
        return List.of(
            rule(and(X, Y)).emit(AND, X, Y),
            rule(and(X, D)).when(small(D)).emit(ANDI, X, D),
            rule(and(X, D)).when(large(D), lowMask(D)).emit(SRLI, insn(SLLI, X, above), above),
            rule(and(X, D)).only(Scope.RV64).when(large(D), lowMask(complement(D))).emit(SLLI, insn(SRLI, X, under), under),
            rule(and(X, D)).when(oneRun(D), notLow, equal(length(D), WORD)).emit(SLLI, insn(SRLIW, X, under), under),
            rule(unsignedWord(X)).emit(ADD_UW, X, ZERO),
            rule(and(X, number(0xffff))).emit(ZEXT_H, X),
            rule(and(X, number(0xffff))).emit(ZEXT_H_RV32, X),
            rule(and(X, not(Y))).emit(ANDN, X, Y),
            rule(and(X, D)).when(large(D), oneBit(complement(D))).emit(BCLRI, X, trailingZeros(complement(D))),
            rule(and(X, not(shl(ONE, Y)))).emit(BCLR, X, Y),
            rule(and(lshr(X, Y), ONE)).emit(BEXT, X, Y),
            rule(and(lshr(X, C), ONE)).when(below(C, XLEN)).emit(BEXTI, X, C),

            // Fields.
            rule(and(lshr(X, C), D)).when(lowMask(D), below(plus(C, -1), WORD), equal(fieldEnd, WORD)).emit(SRLIW, X, C),
            rule(and(lshr(X, C), D)).when(large(D), lowMask(D), below(C, above))
                .emit(SRLI, insn(SLLI, X, minus(above, C)), above),
            rule(and(lshr(X, C), D)).when(oneRun(D), notLow, equal(C, above))
                .emit(SLLI, insn(SRLI, X, plus(C, under)), under),
            rule(and(lshr(X, C), D)).when(oneRun(D), notLow, below(C, WORD), equal(fieldEnd, WORD))
                .emit(SLLI, insn(SRLIW, X, plus(C, under)), under),
            rule(and(shl(X, C), D)).when(large(D), oneRun(D), equal(C, under))
                .emit(SRLI, insn(SLLI, X, plus(C, above)), above));
    }
    // spotless:on
}

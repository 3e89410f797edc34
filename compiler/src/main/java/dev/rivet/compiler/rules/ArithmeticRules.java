package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.C;
import static dev.rivet.compiler.rules.Terms.SLOT;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.XLEN;
import static dev.rivet.compiler.rules.Terms.Y;
import static dev.rivet.compiler.rules.Terms.add;
import static dev.rivet.compiler.rules.Terms.below;
import static dev.rivet.compiler.rules.Terms.clamped;
import static dev.rivet.compiler.rules.Terms.insn;
import static dev.rivet.compiler.rules.Terms.large;
import static dev.rivet.compiler.rules.Terms.minus;
import static dev.rivet.compiler.rules.Terms.mul;
import static dev.rivet.compiler.rules.Terms.number;
import static dev.rivet.compiler.rules.Terms.oneBit;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.compiler.rules.Terms.plus;
import static dev.rivet.compiler.rules.Terms.quotient;
import static dev.rivet.compiler.rules.Terms.shl;
import static dev.rivet.compiler.rules.Terms.small;
import static dev.rivet.compiler.rules.Terms.sub;
import static dev.rivet.compiler.rules.Terms.trailingZeros;
import static dev.rivet.compiler.rules.Terms.unsignedWord;
import static dev.rivet.compiler.rules.Terms.word;
import static dev.rivet.compiler.rules.Terms.wordSized;
import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.ADDIW;
import static dev.rivet.core.isa.Insn.ADDW;
import static dev.rivet.core.isa.Insn.ADD_UW;
import static dev.rivet.core.isa.Insn.CLZ;
import static dev.rivet.core.isa.Insn.CLZW;
import static dev.rivet.core.isa.Insn.CPOP;
import static dev.rivet.core.isa.Insn.CPOPW;
import static dev.rivet.core.isa.Insn.CTZ;
import static dev.rivet.core.isa.Insn.CTZW;
import static dev.rivet.core.isa.Insn.DIV;
import static dev.rivet.core.isa.Insn.DIVU;
import static dev.rivet.core.isa.Insn.DIVUW;
import static dev.rivet.core.isa.Insn.DIVW;
import static dev.rivet.core.isa.Insn.MAX;
import static dev.rivet.core.isa.Insn.MAXU;
import static dev.rivet.core.isa.Insn.MIN;
import static dev.rivet.core.isa.Insn.MINU;
import static dev.rivet.core.isa.Insn.MUL;
import static dev.rivet.core.isa.Insn.MULH;
import static dev.rivet.core.isa.Insn.MULHU;
import static dev.rivet.core.isa.Insn.MULW;
import static dev.rivet.core.isa.Insn.REM;
import static dev.rivet.core.isa.Insn.REMU;
import static dev.rivet.core.isa.Insn.REMUW;
import static dev.rivet.core.isa.Insn.REMW;
import static dev.rivet.core.isa.Insn.REV8;
import static dev.rivet.core.isa.Insn.REV8_RV32;
import static dev.rivet.core.isa.Insn.SEXT_B;
import static dev.rivet.core.isa.Insn.SEXT_H;
import static dev.rivet.core.isa.Insn.SH1ADD;
import static dev.rivet.core.isa.Insn.SH1ADD_UW;
import static dev.rivet.core.isa.Insn.SH2ADD;
import static dev.rivet.core.isa.Insn.SH2ADD_UW;
import static dev.rivet.core.isa.Insn.SH3ADD;
import static dev.rivet.core.isa.Insn.SH3ADD_UW;
import static dev.rivet.core.isa.Insn.SLLI;
import static dev.rivet.core.isa.Insn.SLLIW;
import static dev.rivet.core.isa.Insn.SLLW;
import static dev.rivet.core.isa.Insn.SRAI;
import static dev.rivet.core.isa.Insn.SRAW;
import static dev.rivet.core.isa.Insn.SRLW;
import static dev.rivet.core.isa.Insn.SUB;
import static dev.rivet.core.isa.Insn.SUBW;

import dev.rivet.compiler.rules.Rule.Scope;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.List;

/// Rules for integer arithmetic, extensions, and the operations that are one instruction.
final class ArithmeticRules {
    private ArithmeticRules() {}

    static List<Rule> of(Op op) {
        return switch (op) {
            case ADD -> additions();
            case MUL -> multiplications();
            case SEXT_INREG -> extensions();
            case BSWAP ->
                    List.of(rule(op(op, X)).emit(REV8, X), rule(op(op, X)).emit(REV8_RV32, X));
            case SUB -> binary(op, Insn.SUB);
            case MULHS -> binary(op, MULH);
            case MULHU -> binary(op, Insn.MULHU);
            case SDIV -> binary(op, DIV);
            case UDIV -> binary(op, DIVU);
            case SREM -> binary(op, REM);
            case UREM -> binary(op, REMU);
            case SDIVW -> binary(op, DIVW);
            case UDIVW -> binary(op, DIVUW);
            case SREMW -> binary(op, REMW);
            case UREMW -> binary(op, REMUW);
            case SHLW -> binary(op, SLLW);
            case LSHRW -> binary(op, SRLW);
            case ASHRW -> binary(op, SRAW);
            case SMIN -> binary(op, MIN);
            case SMAX -> binary(op, MAX);
            case UMIN -> binary(op, MINU);
            case UMAX -> binary(op, MAXU);
            case CTLZ -> unary(op, CLZ);
            case CTTZ -> unary(op, CTZ);
            case CTPOP -> unary(op, CPOP);
            case CTLZW -> unary(op, CLZW);
            case CTTZW -> unary(op, CTZW);
            case CTPOPW -> unary(op, CPOPW);
            default -> List.of();
        };
    }

    private static List<Rule> unary(Op op, Insn insn) {
        return List.of(rule(op(op, X)).emit(insn, X));
    }

    private static List<Rule> binary(Op op, Insn insn) {
        return List.of(rule(op(op, X, Y)).emit(insn, X, Y));
    }

    // spotless:off
    private static List<Rule> additions() {
        Term rest = minus(C, clamped(C));
        return List.of(
            rule(add(X, Y)).emit(ADD, X, Y),
            rule(add(X, C)).when(small(C)).emit(ADDI, X, C),
            rule(add(X, C)).when(large(C), small(rest)).emit(ADDI, insn(ADDI, X, clamped(C)), rest),
            rule(add(SLOT, C)).when(wordSized(C)).emit(ADDI, SLOT, C),
            rule(add(shl(X, number(1)), Y)).emit(SH1ADD, X, Y),
            rule(add(shl(X, number(2)), Y)).emit(SH2ADD, X, Y),
            rule(add(shl(X, number(3)), Y)).emit(SH3ADD, X, Y),
            rule(add(unsignedWord(X), Y)).emit(ADD_UW, X, Y),
            rule(add(shl(unsignedWord(X), number(1)), Y)).emit(SH1ADD_UW, X, Y),
            rule(add(shl(unsignedWord(X), number(2)), Y)).emit(SH2ADD_UW, X, Y),
            rule(add(shl(unsignedWord(X), number(3)), Y)).emit(SH3ADD_UW, X, Y));
    }

    private static List<Rule> multiplications() {
        Term word = number(32);
        var rules = new ArrayList<>(List.of(
            rule(mul(X, Y)).emit(MUL, X, Y),
            rule(mul(X, C)).when(oneBit(C)).emit(SLLI, X, trailingZeros(C)),
            rule(mul(X, C)).when(oneBit(plus(C, -1)), below(number(2), C)).emit(ADD, scaled(plus(C, -1)), X),
            rule(mul(X, C)).when(oneBit(plus(C, 1)), below(number(3), C)).emit(SUB, scaled(plus(C, 1)), X),
            rule(mul(X, C)).when(oneBit(minus(number(1), C)), below(number(1), minus(number(1), C)), below(trailingZeros(minus(number(1), C)), plus(XLEN, -1)))
                .emit(SUB, X, scaled(minus(number(1), C))),
            // Two shifts in place of the four that would zero-extend.
            rule(mul(unsignedWord(X), unsignedWord(Y))).only(Scope.RV64).emit(MULHU, insn(SLLI, X, word), insn(SLLI, Y, word))));
        Insn[] scaledAdds = {SH1ADD, SH2ADD, SH3ADD};
        for (int i = 0; i < scaledAdds.length; i++) {
            Term factor = number((2 << i) + 1);
            Term power = quotient(C, factor);
            Term once = insn(scaledAdds[i], X, X);
            Term others = plus(C, -(2 << i));
            rules.add(rule(mul(X, factor)).emit(once));
            rules.add(rule(mul(X, C)).when(oneBit(power), below(number(1), power)).emit(SLLI, once, trailingZeros(power)));
            rules.add(rule(mul(X, C)).when(oneBit(others), below(number(16 << i), others)).emit(scaledAdds[i], X, scaled(others)));
        }
        return rules;
    }

    private static List<Rule> extensions() {
        Term spare = minus(XLEN, C);
        Term rest = minus(C, clamped(C));
        return List.of(
            rule(op(Op.SEXT_INREG, X, C)).when(below(plus(C, -1), plus(XLEN, -1))).emit(SRAI, insn(SLLI, X, spare), spare),
            rule(op(Op.SEXT_INREG, X, number(8))).emit(SEXT_B, X),
            rule(op(Op.SEXT_INREG, X, number(16))).emit(SEXT_H, X),
            rule(word(X)).emit(ADDIW, X, number(0)),
            rule(word(add(X, Y))).emit(ADDW, X, Y),
            rule(word(add(X, C))).when(small(C)).emit(ADDIW, X, C),
            rule(word(add(X, C))).when(large(C), small(rest)).emit(ADDIW, insn(ADDI, X, clamped(C)), rest),
            rule(word(sub(X, Y))).emit(SUBW, X, Y),
            rule(word(mul(X, Y))).emit(MULW, X, Y),
            rule(word(mul(X, C))).when(oneBit(plus(C, -1)), below(number(2), C)).emit(ADDW, scaled(plus(C, -1)), X),
            rule(word(mul(X, C))).when(oneBit(plus(C, 1)), below(number(3), C)).emit(SUBW, scaled(plus(C, 1)), X),
            rule(word(shl(X, C))).when(below(C, number(32))).emit(SLLIW, X, C));
    }
    // spotless:on

    /// `X` times a power of two.
    private static Term scaled(Term power) {
        return insn(SLLI, X, trailingZeros(power));
    }
}

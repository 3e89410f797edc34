package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.Y;
import static dev.rivet.compiler.rules.Terms.number;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.core.isa.Insn.PADD_B;
import static dev.rivet.core.isa.Insn.PADD_H;
import static dev.rivet.core.isa.Insn.PADD_W;
import static dev.rivet.core.isa.Insn.PMAXU_B;
import static dev.rivet.core.isa.Insn.PMAXU_H;
import static dev.rivet.core.isa.Insn.PMAXU_W;
import static dev.rivet.core.isa.Insn.PMAX_B;
import static dev.rivet.core.isa.Insn.PMAX_H;
import static dev.rivet.core.isa.Insn.PMAX_W;
import static dev.rivet.core.isa.Insn.PMINU_B;
import static dev.rivet.core.isa.Insn.PMINU_H;
import static dev.rivet.core.isa.Insn.PMINU_W;
import static dev.rivet.core.isa.Insn.PMIN_B;
import static dev.rivet.core.isa.Insn.PMIN_H;
import static dev.rivet.core.isa.Insn.PMIN_W;
import static dev.rivet.core.isa.Insn.PSADDU_B;
import static dev.rivet.core.isa.Insn.PSADDU_H;
import static dev.rivet.core.isa.Insn.PSADDU_W;
import static dev.rivet.core.isa.Insn.PSADD_B;
import static dev.rivet.core.isa.Insn.PSADD_H;
import static dev.rivet.core.isa.Insn.PSADD_W;
import static dev.rivet.core.isa.Insn.PSSUBU_B;
import static dev.rivet.core.isa.Insn.PSSUBU_H;
import static dev.rivet.core.isa.Insn.PSSUBU_W;
import static dev.rivet.core.isa.Insn.PSSUB_B;
import static dev.rivet.core.isa.Insn.PSSUB_H;
import static dev.rivet.core.isa.Insn.PSSUB_W;
import static dev.rivet.core.isa.Insn.PSUB_B;
import static dev.rivet.core.isa.Insn.PSUB_H;
import static dev.rivet.core.isa.Insn.PSUB_W;

import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import java.util.List;

/// Rules for the P extension's operations on the lanes of a register.
final class PackedRules {
    private PackedRules() {}

    static List<Rule> of(Op op) {
        return switch (op) {
            case PADD -> lanes(op, PADD_B, PADD_H, PADD_W);
            case PSUB -> lanes(op, PSUB_B, PSUB_H, PSUB_W);
            case PSADD -> lanes(op, PSADD_B, PSADD_H, PSADD_W);
            case PSADDU -> lanes(op, PSADDU_B, PSADDU_H, PSADDU_W);
            case PSSUB -> lanes(op, PSSUB_B, PSSUB_H, PSSUB_W);
            case PSSUBU -> lanes(op, PSSUBU_B, PSSUBU_H, PSSUBU_W);
            case PMIN -> lanes(op, PMIN_B, PMIN_H, PMIN_W);
            case PMINU -> lanes(op, PMINU_B, PMINU_H, PMINU_W);
            case PMAX -> lanes(op, PMAX_B, PMAX_H, PMAX_W);
            default -> lanes(op, PMAXU_B, PMAXU_H, PMAXU_W);
        };
    }

    private static List<Rule> lanes(Op op, Insn bytes, Insn halves, Insn words) {
        return List.of(
                rule(op(op, X, Y, number(Byte.SIZE))).emit(bytes, X, Y),
                rule(op(op, X, Y, number(Short.SIZE))).emit(halves, X, Y),
                rule(op(op, X, Y, number(Integer.SIZE))).emit(words, X, Y));
    }
}

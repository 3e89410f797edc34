package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.Y;
import static dev.rivet.compiler.rules.Terms.Z;
import static dev.rivet.compiler.rules.Terms.compare;
import static dev.rivet.compiler.rules.Terms.insn;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.core.isa.Insn.FADD_D;
import static dev.rivet.core.isa.Insn.FADD_H;
import static dev.rivet.core.isa.Insn.FADD_S;
import static dev.rivet.core.isa.Insn.FCLASS_D;
import static dev.rivet.core.isa.Insn.FCLASS_H;
import static dev.rivet.core.isa.Insn.FCLASS_S;
import static dev.rivet.core.isa.Insn.FCVT_D_H;
import static dev.rivet.core.isa.Insn.FCVT_D_L;
import static dev.rivet.core.isa.Insn.FCVT_D_LU;
import static dev.rivet.core.isa.Insn.FCVT_D_S;
import static dev.rivet.core.isa.Insn.FCVT_D_W;
import static dev.rivet.core.isa.Insn.FCVT_D_WU;
import static dev.rivet.core.isa.Insn.FCVT_H_D;
import static dev.rivet.core.isa.Insn.FCVT_H_L;
import static dev.rivet.core.isa.Insn.FCVT_H_LU;
import static dev.rivet.core.isa.Insn.FCVT_H_S;
import static dev.rivet.core.isa.Insn.FCVT_H_W;
import static dev.rivet.core.isa.Insn.FCVT_H_WU;
import static dev.rivet.core.isa.Insn.FCVT_LU_D;
import static dev.rivet.core.isa.Insn.FCVT_LU_H;
import static dev.rivet.core.isa.Insn.FCVT_LU_S;
import static dev.rivet.core.isa.Insn.FCVT_L_D;
import static dev.rivet.core.isa.Insn.FCVT_L_H;
import static dev.rivet.core.isa.Insn.FCVT_L_S;
import static dev.rivet.core.isa.Insn.FCVT_S_D;
import static dev.rivet.core.isa.Insn.FCVT_S_H;
import static dev.rivet.core.isa.Insn.FCVT_S_L;
import static dev.rivet.core.isa.Insn.FCVT_S_LU;
import static dev.rivet.core.isa.Insn.FCVT_S_W;
import static dev.rivet.core.isa.Insn.FCVT_S_WU;
import static dev.rivet.core.isa.Insn.FCVT_WU_D;
import static dev.rivet.core.isa.Insn.FCVT_WU_H;
import static dev.rivet.core.isa.Insn.FCVT_WU_S;
import static dev.rivet.core.isa.Insn.FCVT_W_D;
import static dev.rivet.core.isa.Insn.FCVT_W_H;
import static dev.rivet.core.isa.Insn.FCVT_W_S;
import static dev.rivet.core.isa.Insn.FDIV_D;
import static dev.rivet.core.isa.Insn.FDIV_H;
import static dev.rivet.core.isa.Insn.FDIV_S;
import static dev.rivet.core.isa.Insn.FEQ_D;
import static dev.rivet.core.isa.Insn.FEQ_H;
import static dev.rivet.core.isa.Insn.FEQ_S;
import static dev.rivet.core.isa.Insn.FLE_D;
import static dev.rivet.core.isa.Insn.FLE_H;
import static dev.rivet.core.isa.Insn.FLE_S;
import static dev.rivet.core.isa.Insn.FLT_D;
import static dev.rivet.core.isa.Insn.FLT_H;
import static dev.rivet.core.isa.Insn.FLT_S;
import static dev.rivet.core.isa.Insn.FMADD_D;
import static dev.rivet.core.isa.Insn.FMADD_H;
import static dev.rivet.core.isa.Insn.FMADD_S;
import static dev.rivet.core.isa.Insn.FMAXM_D;
import static dev.rivet.core.isa.Insn.FMAXM_H;
import static dev.rivet.core.isa.Insn.FMAXM_S;
import static dev.rivet.core.isa.Insn.FMAX_D;
import static dev.rivet.core.isa.Insn.FMAX_H;
import static dev.rivet.core.isa.Insn.FMAX_S;
import static dev.rivet.core.isa.Insn.FMINM_D;
import static dev.rivet.core.isa.Insn.FMINM_H;
import static dev.rivet.core.isa.Insn.FMINM_S;
import static dev.rivet.core.isa.Insn.FMIN_D;
import static dev.rivet.core.isa.Insn.FMIN_H;
import static dev.rivet.core.isa.Insn.FMIN_S;
import static dev.rivet.core.isa.Insn.FMSUB_D;
import static dev.rivet.core.isa.Insn.FMSUB_H;
import static dev.rivet.core.isa.Insn.FMSUB_S;
import static dev.rivet.core.isa.Insn.FMUL_D;
import static dev.rivet.core.isa.Insn.FMUL_H;
import static dev.rivet.core.isa.Insn.FMUL_S;
import static dev.rivet.core.isa.Insn.FNMADD_D;
import static dev.rivet.core.isa.Insn.FNMADD_H;
import static dev.rivet.core.isa.Insn.FNMADD_S;
import static dev.rivet.core.isa.Insn.FNMSUB_D;
import static dev.rivet.core.isa.Insn.FNMSUB_H;
import static dev.rivet.core.isa.Insn.FNMSUB_S;
import static dev.rivet.core.isa.Insn.FROUNDNX_D;
import static dev.rivet.core.isa.Insn.FROUNDNX_H;
import static dev.rivet.core.isa.Insn.FROUNDNX_S;
import static dev.rivet.core.isa.Insn.FROUND_D;
import static dev.rivet.core.isa.Insn.FROUND_H;
import static dev.rivet.core.isa.Insn.FROUND_S;
import static dev.rivet.core.isa.Insn.FSGNJN_D;
import static dev.rivet.core.isa.Insn.FSGNJN_H;
import static dev.rivet.core.isa.Insn.FSGNJN_S;
import static dev.rivet.core.isa.Insn.FSGNJX_D;
import static dev.rivet.core.isa.Insn.FSGNJX_H;
import static dev.rivet.core.isa.Insn.FSGNJX_S;
import static dev.rivet.core.isa.Insn.FSGNJ_D;
import static dev.rivet.core.isa.Insn.FSGNJ_H;
import static dev.rivet.core.isa.Insn.FSGNJ_S;
import static dev.rivet.core.isa.Insn.FSQRT_D;
import static dev.rivet.core.isa.Insn.FSQRT_H;
import static dev.rivet.core.isa.Insn.FSQRT_S;
import static dev.rivet.core.isa.Insn.FSUB_D;
import static dev.rivet.core.isa.Insn.FSUB_H;
import static dev.rivet.core.isa.Insn.FSUB_S;

import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Rules for floating point. Each is written once, with its half, single and double instruction.
/// They serve Zfinx and its kin too, whose instructions differ only in their registers.
final class FloatRules {
    private final Op op;
    private final Type type;
    private final Term x;

    private FloatRules(Op op, Type type) {
        this.op = op;
        this.type = type;
        this.x = X.of(type);
    }

    static List<Rule> of(Op op) {
        if (op == Op.FPEXT) {
            return List.of(
                    resize(op, Type.FLOAT, Type.DOUBLE, FCVT_D_S),
                    resize(op, Type.HALF, Type.FLOAT, FCVT_S_H),
                    resize(op, Type.HALF, Type.DOUBLE, FCVT_D_H));
        } else if (op == Op.FPTRUNC) {
            return List.of(
                    resize(op, Type.DOUBLE, Type.FLOAT, FCVT_S_D),
                    resize(op, Type.FLOAT, Type.HALF, FCVT_H_S),
                    resize(op, Type.DOUBLE, Type.HALF, FCVT_H_D));
        }
        var rules = new ArrayList<Rule>();
        for (Type type : List.of(Type.DOUBLE, Type.FLOAT, Type.HALF)) {
            rules.addAll(new FloatRules(op, type).rules());
        }
        return rules;
    }

    // spotless:off
    private List<Rule> rules() {
        return switch (op) {
            case FADD -> binary(FADD_H, FADD_S, FADD_D);
            case FSUB -> binary(FSUB_H, FSUB_S, FSUB_D);
            case FMUL -> binary(FMUL_H, FMUL_S, FMUL_D);
            case FDIV -> binary(FDIV_H, FDIV_S, FDIV_D);
            case MINNUM -> binary(FMIN_H, FMIN_S, FMIN_D);
            case MAXNUM -> binary(FMAX_H, FMAX_S, FMAX_D);
            case MINIMUM -> binary(FMINM_H, FMINM_S, FMINM_D);
            case MAXIMUM -> binary(FMAXM_H, FMAXM_S, FMAXM_D);
            case SQRT -> unary(FSQRT_H, FSQRT_S, FSQRT_D);
            case FCLASS -> unary(FCLASS_H, FCLASS_S, FCLASS_D);
            case FNEG -> List.of(rule(op(op, x)).emit(pick(FSGNJN_H, FSGNJN_S, FSGNJN_D), X, X));
            case FABS -> List.of(rule(op(op, x)).emit(pick(FSGNJX_H, FSGNJX_S, FSGNJX_D), X, X));
            case COPYSIGN -> List.of(
                rule(op(op, x, Y)).emit(pick(FSGNJ_H, FSGNJ_S, FSGNJ_D), X, Y),
                rule(op(op, x, negative(Y))).emit(pick(FSGNJN_H, FSGNJN_S, FSGNJN_D), X, Y));
            case FMA -> List.of(
                rule(op(op, x, Y, Z)).emit(pick(FMADD_H, FMADD_S, FMADD_D), X, Y, Z),
                rule(op(op, x, Y, negative(Z))).emit(pick(FMSUB_H, FMSUB_S, FMSUB_D), X, Y, Z),
                rule(op(op, negative(x), Y, Z)).emit(pick(FNMSUB_H, FNMSUB_S, FNMSUB_D), X, Y, Z),
                rule(op(op, negative(x), Y, negative(Z))).emit(pick(FNMADD_H, FNMADD_S, FNMADD_D), X, Y, Z));
            case FCMP -> List.of(
                rule(compare(Predicate.OEQ, x, Y)).emit(pick(FEQ_H, FEQ_S, FEQ_D), X, Y),
                rule(compare(Predicate.OLT, x, Y)).emit(pick(FLT_H, FLT_S, FLT_D), X, Y),
                rule(compare(Predicate.OLE, x, Y)).emit(pick(FLE_H, FLE_S, FLE_D), X, Y));

            // These take their rounding mode from the operation.
            case FPTOSI -> unary(FCVT_L_H, FCVT_L_S, FCVT_L_D);
            case FPTOUI -> unary(FCVT_LU_H, FCVT_LU_S, FCVT_LU_D);
            case FPTOSIW -> unary(FCVT_W_H, FCVT_W_S, FCVT_W_D);
            case FPTOUIW -> unary(FCVT_WU_H, FCVT_WU_S, FCVT_WU_D);

            case SITOFP -> fromInteger(FCVT_H_L, FCVT_S_L, FCVT_D_L);
            case UITOFP -> fromInteger(FCVT_H_LU, FCVT_S_LU, FCVT_D_LU);
            case SITOFPW -> fromInteger(FCVT_H_W, FCVT_S_W, FCVT_D_W);
            case UITOFPW -> fromInteger(FCVT_H_WU, FCVT_S_WU, FCVT_D_WU);

            case FLOOR -> rounded(Rounding.DOWN);
            case CEIL -> rounded(Rounding.UP);
            case FTRUNC -> rounded(Rounding.TOWARD_ZERO);
            case ROUND -> rounded(Rounding.NEAREST_AWAY);
            case ROUNDEVEN -> rounded(Rounding.NEAREST_EVEN);
            case NEARBYINT -> unary(FROUND_H, FROUND_S, FROUND_D);
            case RINT -> unary(FROUNDNX_H, FROUNDNX_S, FROUNDNX_D);
            default -> List.of();
        };
    }
    // spotless:on

    private Insn pick(Insn half, Insn single, Insn dual) {
        return type == Type.HALF ? half : type == Type.FLOAT ? single : dual;
    }

    private List<Rule> unary(Insn half, Insn single, Insn dual) {
        return List.of(rule(op(op, x)).emit(pick(half, single, dual), X));
    }

    private List<Rule> binary(Insn half, Insn single, Insn dual) {
        return List.of(rule(op(op, x, Y)).emit(pick(half, single, dual), X, Y));
    }

    private List<Rule> fromInteger(Insn half, Insn single, Insn dual) {
        return List.of(rule(op(op, X).of(type)).emit(pick(half, single, dual), X));
    }

    private static Rule resize(Op op, Type from, Type to, Insn insn) {
        return rule(op(op, X.of(from)).of(to)).emit(insn, X);
    }

    private List<Rule> rounded(Rounding mode) {
        Insn round = pick(FROUND_H, FROUND_S, FROUND_D);
        return List.of(rule(op(op, x)).emit(insn(round, X).rounding(mode)));
    }

    private static Term negative(Term a) {
        return op(Op.FNEG, a);
    }
}

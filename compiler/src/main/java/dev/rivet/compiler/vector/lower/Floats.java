package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VFADD_VF;
import static dev.rivet.core.isa.Insn.VFADD_VV;
import static dev.rivet.core.isa.Insn.VFCVT_F_X_V;
import static dev.rivet.core.isa.Insn.VFCVT_RTZ_X_F_V;
import static dev.rivet.core.isa.Insn.VFCVT_X_F_V;
import static dev.rivet.core.isa.Insn.VFDIV_VV;
import static dev.rivet.core.isa.Insn.VFMACC_VV;
import static dev.rivet.core.isa.Insn.VFMAX_VF;
import static dev.rivet.core.isa.Insn.VFMAX_VV;
import static dev.rivet.core.isa.Insn.VFMIN_VF;
import static dev.rivet.core.isa.Insn.VFMIN_VV;
import static dev.rivet.core.isa.Insn.VFMSAC_VV;
import static dev.rivet.core.isa.Insn.VFMUL_VF;
import static dev.rivet.core.isa.Insn.VFMUL_VV;
import static dev.rivet.core.isa.Insn.VFNMACC_VV;
import static dev.rivet.core.isa.Insn.VFNMSAC_VV;
import static dev.rivet.core.isa.Insn.VFRDIV_VF;
import static dev.rivet.core.isa.Insn.VFRSUB_VF;
import static dev.rivet.core.isa.Insn.VFSGNJN_VV;
import static dev.rivet.core.isa.Insn.VFSGNJX_VV;
import static dev.rivet.core.isa.Insn.VFSGNJ_VV;
import static dev.rivet.core.isa.Insn.VFSQRT_V;
import static dev.rivet.core.isa.Insn.VFSUB_VV;
import static dev.rivet.core.isa.Insn.VFWADD_VV;
import static dev.rivet.core.isa.Insn.VFWADD_WV;
import static dev.rivet.core.isa.Insn.VFWMACC_VV;
import static dev.rivet.core.isa.Insn.VFWMSAC_VV;
import static dev.rivet.core.isa.Insn.VFWMUL_VV;
import static dev.rivet.core.isa.Insn.VFWNMACC_VV;
import static dev.rivet.core.isa.Insn.VFWNMSAC_VV;
import static dev.rivet.core.isa.Insn.VFWSUB_VV;
import static dev.rivet.core.isa.Insn.VFWSUB_WV;
import static dev.rivet.core.isa.Insn.VMFLT_VF;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.softfloat.RoundingMode;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import org.jspecify.annotations.Nullable;

/// Floating-point arithmetic, in its scalar, widening and fused forms.
final class Floats extends Operands {
    /// By whether the product, and then whether the addend, is negated.
    private static final Insn[][] FUSED = {{VFMACC_VV, VFMSAC_VV}, {VFNMSAC_VV, VFNMACC_VV}};

    private static final Insn[][] WIDE_FUSED = {
        {VFWMACC_VV, VFWMSAC_VV}, {VFWNMSAC_VV, VFWNMACC_VV}
    };

    Floats(Vocabulary shared) {
        super(shared);
    }

    /// Only what is one instruction raises exactly the exceptions that it should.
    int lowerStrict(int value) {
        return switch (body.op(value)) {
            case FADD, FSUB, FMUL, FDIV, SQRT, FMA, FMULADD -> lower(value);
            default -> NONE;
        };
    }

    int lower(int value) {
        if (!unit.computes(type(value))) {
            return NONE;
        }
        int sew = bits(value);
        int x = left(value);
        return switch (body.op(value)) {
            case FADD -> arithmetic(value, VFADD_VV, VFADD_VF, VFWADD_VV, VFWADD_WV);
            case FSUB -> arithmetic(value, VFSUB_VV, VFRSUB_VF, VFWSUB_VV, VFWSUB_WV);
            case FMUL -> arithmetic(value, VFMUL_VV, VFMUL_VF, VFWMUL_VV, null);
            case FDIV -> arithmetic(value, VFDIV_VV, VFRDIV_VF, null, null);
            case MINNUM, MINIMUMNUM -> arithmetic(value, VFMIN_VV, VFMIN_VF, null, null);
            case MAXNUM, MAXIMUMNUM -> arithmetic(value, VFMAX_VV, VFMAX_VF, null, null);
            case FMA, FMULADD -> fused(value);
            case FNEG -> withItself(VFSGNJN_VV, sew, get(x));
            case FABS -> withItself(VFSGNJX_VV, sew, get(x));
            case CANONICALIZE -> withItself(VFMIN_VV, sew, get(x));
            case COPYSIGN -> binary(VFSGNJ_VV, sew, get(x), operand(right(value)));
            case SQRT -> op(VFSQRT_V, sew).vs2(get(x)).like(value).emit();
            case FTRUNC -> round(x, VFCVT_RTZ_X_F_V, Form.DYNAMIC);
            case FLOOR -> round(x, VFCVT_X_F_V, RoundingMode.DOWN.ordinal());
            case CEIL -> round(x, VFCVT_X_F_V, RoundingMode.UP.ordinal());
            case ROUND -> round(x, VFCVT_X_F_V, RoundingMode.NEAREST_AWAY.ordinal());
            case ROUNDEVEN -> round(x, VFCVT_X_F_V, RoundingMode.NEAREST_EVEN.ordinal());
            case RINT, NEARBYINT -> round(x, VFCVT_X_F_V, Form.DYNAMIC);
            default -> NONE;
        };
    }

    private int withItself(Insn insn, int sew, int group) {
        return binary(insn, sew, group, group);
    }

    /// @param reversed takes a scalar as the left operand
    /// @param widening takes two narrow operands
    /// @param halfWidening takes a narrow right operand
    private int arithmetic(
            int value,
            Insn plain,
            Insn reversed,
            @Nullable Insn widening,
            @Nullable Insn halfWidening) {
        int sew = bits(value);
        boolean commutes = body.op(value).isCommutative();
        int a = left(value);
        int b = right(value);
        if (commutes && (isSplat(a) || (isExtended(a) && !isExtended(b) && !isSplat(b)))) {
            a = b;
            b = left(value);
        }
        Step step;
        if (isSplat(a)) {
            step = op(reversed, sew).vs2(get(b)).vs1(operand(a));
        } else if (widening != null && isExtended(a) && isExtended(b)) {
            step = op(widening, sew / 2).vs2(narrow(a)).vs1(narrow(b));
        } else if (halfWidening != null && isExtended(b) && !isSplat(b)) {
            step = op(halfWidening, sew / 2).vs2(get(a)).vs1(narrow(b));
        } else {
            step = op(plain, sew).vs2(get(a)).vs1(operand(b));
        }
        return step.like(value).emit();
    }

    private int fused(int value) {
        int[] operands = body.operands(value, 0);
        var negated = new int[operands.length];
        for (int i = 0; i < operands.length; i++) {
            negated[i] = is(operands[i], Op.FNEG) ? 1 : 0;
            operands[i] = negated[i] == 1 ? left(operands[i]) : operands[i];
        }
        int a = operands[isSplat(operands[0]) ? 1 : 0];
        int b = operands[isSplat(operands[0]) ? 0 : 1];
        int product = negated[0] ^ negated[1];
        Step step =
                !isSplat(a) && isExtended(a) && isExtended(b)
                        ? op(WIDE_FUSED[product][negated[2]], bits(value) / 2)
                                .vs2(narrow(a))
                                .vs1(narrow(b))
                        : op(FUSED[product][negated[2]], bits(value)).vs2(get(a)).vs1(operand(b));
        return step.old(get(operands[2]), 0).like(value).emit();
    }

    /// Whether `value` is exactly a float of half its width.
    private boolean isExtended(int value) {
        int source = isSplat(value) ? splatOf(value) : value;
        if (is(source, Op.FLOAT)) {
            double number = Double.longBitsToDouble(body.floatBits(source));
            return type(source) == Type.DOUBLE && (float) number == number;
        }
        return is(source, Op.FPEXT)
                && !body.has(source, Flags.STRICT)
                && 2 * bits(left(source)) == bits(value)
                && unit.computes(type(left(source)));
    }

    private int narrow(int extended) {
        int source = isSplat(extended) ? splatOf(extended) : extended;
        if (is(source, Op.FLOAT)) {
            return body.real(
                    Type.FLOAT,
                    Float.floatToRawIntBits(
                            (float) Double.longBitsToDouble(body.floatBits(source))));
        }
        return source == extended ? get(left(source)) : left(source);
    }

    /// A number that is too large to have a fraction, or is none, stays as it is. The others go to
    /// an integer and back, and regain their sign in case they became zero.
    private int round(int value, Insn convert, int rounding) {
        Type element = type(value).element();
        int sew = element.bits();
        int fraction = element.fractionBits();
        long bias = Masks.low(sew - fraction - 2);
        int x = get(value);
        int small =
                binary(
                        VMFLT_VF,
                        sew,
                        withItself(VFSGNJX_VV, sew, x),
                        body.real(element, (bias + fraction) << fraction));
        int integer = op(convert, sew).vs2(x).mask(small).rounding(rounding).emit();
        int whole = op(VFCVT_F_X_V, sew).vs2(integer).mask(small).rounding(rounding).emit();
        return op(VFSGNJ_VV, sew).vs2(whole).vs1(x).mask(small).old(x, Form.INACTIVE).emit();
    }
}

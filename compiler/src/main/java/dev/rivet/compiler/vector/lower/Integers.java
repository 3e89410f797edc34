package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VADD_VV;
import static dev.rivet.core.isa.Insn.VANDN_VV;
import static dev.rivet.core.isa.Insn.VAND_VV;
import static dev.rivet.core.isa.Insn.VBREV_V;
import static dev.rivet.core.isa.Insn.VCLZ_V;
import static dev.rivet.core.isa.Insn.VCPOP_V;
import static dev.rivet.core.isa.Insn.VCTZ_V;
import static dev.rivet.core.isa.Insn.VDIVU_VV;
import static dev.rivet.core.isa.Insn.VDIV_VV;
import static dev.rivet.core.isa.Insn.VMACC_VV;
import static dev.rivet.core.isa.Insn.VMAXU_VV;
import static dev.rivet.core.isa.Insn.VMAX_VV;
import static dev.rivet.core.isa.Insn.VMINU_VV;
import static dev.rivet.core.isa.Insn.VMIN_VV;
import static dev.rivet.core.isa.Insn.VMULHU_VV;
import static dev.rivet.core.isa.Insn.VMULH_VV;
import static dev.rivet.core.isa.Insn.VMUL_VV;
import static dev.rivet.core.isa.Insn.VNMSAC_VV;
import static dev.rivet.core.isa.Insn.VOR_VV;
import static dev.rivet.core.isa.Insn.VREMU_VV;
import static dev.rivet.core.isa.Insn.VREM_VV;
import static dev.rivet.core.isa.Insn.VREV8_V;
import static dev.rivet.core.isa.Insn.VROL_VV;
import static dev.rivet.core.isa.Insn.VROR_VV;
import static dev.rivet.core.isa.Insn.VROR_VX;
import static dev.rivet.core.isa.Insn.VRSUB_VX;
import static dev.rivet.core.isa.Insn.VSADDU_VV;
import static dev.rivet.core.isa.Insn.VSADD_VV;
import static dev.rivet.core.isa.Insn.VSLL_VV;
import static dev.rivet.core.isa.Insn.VSRA_VV;
import static dev.rivet.core.isa.Insn.VSRL_VV;
import static dev.rivet.core.isa.Insn.VSSUBU_VV;
import static dev.rivet.core.isa.Insn.VSSUB_VV;
import static dev.rivet.core.isa.Insn.VSUB_VV;
import static dev.rivet.core.isa.Insn.VWADDU_VV;
import static dev.rivet.core.isa.Insn.VWADDU_WV;
import static dev.rivet.core.isa.Insn.VWADD_VV;
import static dev.rivet.core.isa.Insn.VWADD_WV;
import static dev.rivet.core.isa.Insn.VWMACCSU_VV;
import static dev.rivet.core.isa.Insn.VWMACCUS_VX;
import static dev.rivet.core.isa.Insn.VWMACCU_VV;
import static dev.rivet.core.isa.Insn.VWMACC_VV;
import static dev.rivet.core.isa.Insn.VWMULSU_VV;
import static dev.rivet.core.isa.Insn.VWMULU_VV;
import static dev.rivet.core.isa.Insn.VWMULU_VX;
import static dev.rivet.core.isa.Insn.VWMUL_VV;
import static dev.rivet.core.isa.Insn.VWMUL_VX;
import static dev.rivet.core.isa.Insn.VWSLL_VV;
import static dev.rivet.core.isa.Insn.VWSUBU_VV;
import static dev.rivet.core.isa.Insn.VWSUBU_WV;
import static dev.rivet.core.isa.Insn.VWSUB_VV;
import static dev.rivet.core.isa.Insn.VWSUB_WV;
import static dev.rivet.core.isa.Insn.VXOR_VV;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import org.jspecify.annotations.Nullable;

/// Integer arithmetic, in its scalar, widening and multiply-add forms.
final class Integers extends Operands {
    /// The ways in which a value may be the extension of one half as wide, one bit each.
    private static final int UNSIGNED = 1;

    private static final int SIGNED = 2;

    Integers(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        Op op = body.op(value);
        int sew = bits(value);
        Insn insn = instructionFor(op);
        if (insn == null || !unit.has(insn)) {
            return NONE;
        } else if (insn.syntax().operand(Field.Role.RS1) == null) {
            return unary(insn, sew, get(left(value)));
        }
        boolean swaps = op.isCommutative() || op == Op.SADD_SAT || op == Op.UADD_SAT;
        int a = swaps && isSplat(left(value)) ? right(value) : left(value);
        int b = a == left(value) ? right(value) : left(value);
        int special =
                switch (op) {
                    case ADD, SUB -> sum(op == Op.ADD, a, b);
                    case OR -> body.has(value, Flags.DISJOINT) ? widened(true, a, b) : NONE;
                    case MUL -> product(a, b, NONE);
                    case SHL -> shift(a, b);
                    case AND -> isNot(b) ? andNot(a, b) : isNot(a) ? andNot(b, a) : NONE;
                    case ROTL ->
                            isConstant(b)
                                    ? binary(VROR_VX, sew, get(a), word(-constant(b) & (sew - 1)))
                                    : NONE;
                    default -> NONE;
                };
        return special != NONE ? special : binary(insn, sew, get(a), operand(b));
    }

    private static @Nullable Insn instructionFor(Op op) {
        return switch (op) {
            case ADD -> VADD_VV;
            case SUB -> VSUB_VV;
            case MUL -> VMUL_VV;
            case MULHS -> VMULH_VV;
            case MULHU -> VMULHU_VV;
            case SDIV -> VDIV_VV;
            case UDIV -> VDIVU_VV;
            case SREM -> VREM_VV;
            case UREM -> VREMU_VV;
            case AND -> VAND_VV;
            case OR -> VOR_VV;
            case XOR -> VXOR_VV;
            case SHL -> VSLL_VV;
            case LSHR -> VSRL_VV;
            case ASHR -> VSRA_VV;
            case SMIN -> VMIN_VV;
            case SMAX -> VMAX_VV;
            case UMIN -> VMINU_VV;
            case UMAX -> VMAXU_VV;
            case SADD_SAT -> VSADD_VV;
            case UADD_SAT -> VSADDU_VV;
            case SSUB_SAT -> VSSUB_VV;
            case USUB_SAT -> VSSUBU_VV;
            case ROTL -> VROL_VV;
            case ROTR -> VROR_VV;
            case CTPOP -> VCPOP_V;
            case CTLZ -> VCLZ_V;
            case CTTZ -> VCTZ_V;
            case BSWAP -> VREV8_V;
            case BITREVERSE -> VBREV_V;
            default -> null;
        };
    }

    private int andNot(int kept, int not) {
        return unit.has(VANDN_VV) && !isSplat(kept)
                ? binary(VANDN_VV, bits(kept), get(kept), operand(left(not)))
                : NONE;
    }

    private int sum(boolean adds, int a, int b) {
        int sew = bits(a);
        for (int side = 0; side < (adds ? 2 : 1); side++) {
            int product = side == 0 ? b : a;
            int addend = side == 0 ? a : b;

            if (is(product, Op.MUL)
                    && body.hasOneUse(product)
                    && body.block(product) == build.block()) {
                int x = isSplat(left(product)) ? right(product) : left(product);
                int y = x == left(product) ? right(product) : left(product);
                // A widening one would have to make or copy a splat each time, which saves nothing.
                int wide = adds && !isSplat(addend) ? product(x, y, addend) : NONE;
                if (wide != NONE) {
                    return wide;
                } else if (productSigns(x, y) == 0) {
                    return op(adds ? VMACC_VV : VNMSAC_VV, sew)
                            .old(get(addend), 0)
                            .vs1(operand(y))
                            .vs2(get(x))
                            .emit();
                }
            }
        }
        int widened = widened(adds, a, b);
        if (widened != NONE || adds || !isSplat(a)) {
            return widened;
        }
        int scalar = inRegister(splatOf(a));
        return scalar == NONE ? NONE : binary(VRSUB_VX, sew, get(b), scalar);
    }

    private int widened(boolean adds, int a, int b) {
        int half = bits(a) / 2;
        int common = isSplat(a) ? 0 : extensions(a) & extensions(b);
        if (common != 0) {
            boolean signed = common == SIGNED;
            Insn insn = adds ? (signed ? VWADD_VV : VWADDU_VV) : signed ? VWSUB_VV : VWSUBU_VV;
            return binary(insn, half, halfOf(a), halfOf(b));
        }
        for (int side = 0; side < (adds ? 2 : 1); side++) {
            int narrow = side == 0 ? b : a;
            int wide = side == 0 ? a : b;
            if (extensions(narrow) != 0
                    && !isSplat(narrow)
                    && !isSplat(wide)
                    && 2 * bits(left(narrow)) == bits(narrow)) {
                boolean signed = extensions(narrow) == SIGNED;
                Insn insn = adds ? (signed ? VWADD_WV : VWADDU_WV) : signed ? VWSUB_WV : VWSUBU_WV;
                return binary(insn, half, get(wide), halfOf(narrow));
            }
        }
        return NONE;
    }

    /// Not 0 if both factors are extensions, in any way.
    private int productSigns(int a, int b) {
        return isSplat(a) ? 0 : extensions(a) * extensions(b);
    }

    /// A widening product, added to `addend` unless that is `NONE`. Only `b` may be a splat.
    private int product(int a, int b, int addend) {
        if (productSigns(a, b) == 0) {
            return NONE;
        }
        int half = bits(a) / 2;
        int common = extensions(a) & extensions(b);
        // Of two vectors with different signs, vwmulsu wants the signed one first, and vwmaccsu
        // last.
        boolean swaps = common == 0 && !isSplat(b) && (extensions(a) == SIGNED) == (addend != NONE);
        int x = swaps ? b : a;
        int y = swaps ? a : b;
        if (addend != NONE) {
            Insn mixed = extensions(y) == SIGNED ? VWMACCSU_VV : VWMACCUS_VX;
            Insn insn = common == 0 ? mixed : common == SIGNED ? VWMACC_VV : VWMACCU_VV;
            return op(insn, half).old(get(addend), 0).vs1(halfOf(y)).vs2(halfOf(x)).emit();
        } else if (common == 0 && extensions(x) == UNSIGNED) {
            return NONE;
        }
        return binary(
                common == 0 ? VWMULSU_VV : common == SIGNED ? VWMUL_VV : VWMULU_VV,
                half,
                halfOf(x),
                halfOf(y));
    }

    private int shift(int x, int amount) {
        int half = bits(x) / 2;
        int ways = isSplat(x) ? 0 : extensions(x);
        if ((ways & UNSIGNED) != 0
                && unit.has(VWSLL_VV)
                && isSplat(amount)
                && inRegister(splatOf(amount)) != NONE) {
            return binary(VWSLL_VV, half, halfOf(x), operand(amount));
        } else if (ways == 0 || !isConstant(amount) || 2 * bits(left(x)) != bits(x)) {
            return NONE;
        }
        boolean signed = ways == SIGNED;
        long count = unsignedConstant(amount);
        if (count == 1) {
            return binary(signed ? VWADD_VV : VWADDU_VV, half, halfOf(x), halfOf(x));
        }
        return count >= 0 && count < half - 1
                ? binary(signed ? VWMUL_VX : VWMULU_VX, half, halfOf(x), word(1L << count))
                : NONE;
    }

    /// How `value` can be had by extending a value half as wide, at no more cost.
    private int extensions(int value) {
        int half = bits(value) / 2;
        int source = isSplat(value) ? splatOf(value) : value;
        if (half < Byte.SIZE) {
            return 0;
        } else if (body.isInt(source)) {
            long number = body.intValue(source);
            return (number >>> half == 0 ? UNSIGNED : 0)
                    | (Masks.signExtend(number, half) == number ? SIGNED : 0);
        } else if (!isExtension(source) || bits(left(source)) > half) {
            return 0;
        } else if (source == value
                && (bits(left(value)) < Byte.SIZE
                        || (bits(left(value)) < half && !body.hasOneUse(value))
                        || !unit.holds(type(left(value))))) {
            return 0;
        }
        boolean isPositive = bits(left(source)) < half || body.has(source, Flags.NNEG);
        return is(source, Op.SEXT) ? SIGNED : UNSIGNED | (isPositive ? SIGNED : 0);
    }

    /// The low half of a value that has [#extensions].
    private int halfOf(int value) {
        return isSplat(value)
                ? build.resize(splatOf(value), word, true)
                : extend(get(left(value)), bits(left(value)), bits(value) / 2, is(value, Op.SEXT));
    }
}

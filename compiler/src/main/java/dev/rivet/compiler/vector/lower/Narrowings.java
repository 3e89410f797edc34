package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VAADDU_VV;
import static dev.rivet.core.isa.Insn.VAADD_VV;
import static dev.rivet.core.isa.Insn.VAND_VX;
import static dev.rivet.core.isa.Insn.VMAX_VX;
import static dev.rivet.core.isa.Insn.VMULHU_VV;
import static dev.rivet.core.isa.Insn.VMULH_VV;
import static dev.rivet.core.isa.Insn.VNCLIPU_WX;
import static dev.rivet.core.isa.Insn.VNCLIP_WX;
import static dev.rivet.core.isa.Insn.VNSRA_WV;
import static dev.rivet.core.isa.Insn.VNSRL_WV;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.List;

/// Truncations, with the shifts, clamps, averages and high products that they can absorb.
final class Narrowings extends Operands {
    Narrowings(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        int source = left(value);
        int from = bits(source);
        int to = bits(value);
        if (to == Row.MASK_BITS) {
            return isNonZero(binary(VAND_VX, from, get(source), word(1)), from);
        }
        int result = clamp(source, to);
        if (result == NONE && isShiftRight(source)) {
            result = average(source, to);
            result = result != NONE ? result : highProduct(source, to);
            result = result != NONE ? result : truncate(narrowingShift(source), from / 2, to);
        }
        return result != NONE ? result : truncate(get(source), from, to);
    }

    private boolean isShiftRight(int value) {
        return (is(value, Op.LSHR) || is(value, Op.ASHR))
                && body.hasOneUse(value)
                && (isSplat(right(value)) || isExtensionOf(right(value), bits(value) / 2));
    }

    private boolean isExtensionOf(int value, int bits) {
        return isExtension(value) && bits(left(value)) == bits;
    }

    private int narrowingShift(int shift) {
        int amount =
                isSplat(right(shift)) ? toWord(splatOf(right(shift))) : get(left(right(shift)));
        return binary(
                is(shift, Op.LSHR) ? VNSRL_WV : VNSRA_WV,
                bits(shift) / 2,
                get(left(shift)),
                amount);
    }

    /// `(a + b) >> 1` or `(a + b + 1) >> 1`, of two extended values.
    private int average(int shift, int to) {
        int sum = left(shift);
        if (!isConstant(right(shift), 1) || !is(sum, Op.ADD)) {
            return NONE;
        }
        var terms = new ArrayList<Integer>();
        for (int term : body.operands(sum, 0)) {
            terms.addAll(is(term, Op.ADD) ? List.of(left(term), right(term)) : List.of(term));
        }
        int count = terms.size();
        terms.removeIf(term -> isConstant(term, 1));
        if (count > 3
                || terms.size() != 2
                || !isExtensionOf(terms.get(0), to)
                || !isExtensionOf(terms.get(1), to)
                || !is(terms.get(1), body.op(terms.get(0)))) {
            return NONE;
        }
        return op(is(terms.get(0), Op.SEXT) ? VAADD_VV : VAADDU_VV, to)
                .vs2(get(left(terms.get(0))))
                .vs1(get(left(terms.get(1))))
                .rounding(count == 3 ? FixedRounding.NEAREST_UP : FixedRounding.DOWN)
                .emit();
    }

    private int highProduct(int shift, int to) {
        int product = left(shift);
        if (!isConstant(right(shift), to)
                || !is(product, Op.MUL)
                || !body.hasOneUse(product)
                || !isExtensionOf(left(product), to)) {
            return NONE;
        }
        int a = left(product);
        int b = right(product);
        boolean signed = is(a, Op.SEXT);
        Insn insn = signed ? VMULH_VV : VMULHU_VV;
        if (isConstant(b)
                && constant(b)
                        == (signed
                                ? Masks.signExtend(constant(b), to)
                                : constant(b) & Masks.low(to))) {
            return binary(insn, to, get(left(a)), word(constant(b)));
        }
        return isExtensionOf(b, to) && is(b, body.op(a))
                ? binary(insn, to, get(left(a)), get(left(b)))
                : NONE;
    }

    /// A value that was clamped to the range of the narrow type saturates as it narrows.
    private int clamp(int source, int to) {
        long largest = Masks.low(to - 1);
        int signed = inside(inside(source, Op.SMIN, largest), Op.SMAX, ~largest);
        signed =
                signed != NONE
                        ? signed
                        : inside(inside(source, Op.SMAX, ~largest), Op.SMIN, largest);
        if (signed != NONE) {
            return clip(signed, Op.ASHR, VNCLIP_WX, to);
        }
        int unsigned = inside(source, Op.UMIN, Masks.low(to));
        int capped = inside(source, Op.SMIN, Masks.low(to));
        if (unsigned != NONE || inside(capped, Op.SMAX, 0) != NONE) {
            return clip(unsigned != NONE ? unsigned : capped, Op.LSHR, VNCLIPU_WX, to);
        }
        int free = inside(inside(source, Op.SMAX, 0), Op.SMIN, Masks.low(to));
        return free == NONE
                ? NONE
                : clip(
                        binary(VMAX_VX, bits(free), get(free), word(0)),
                        bits(free),
                        0,
                        VNCLIPU_WX,
                        to);
    }

    /// The operand that `value` limits by `op` to `limit`, or `NONE`.
    private int inside(int value, Op op, long limit) {
        return value != NONE
                        && is(value, op)
                        && body.hasOneUse(value)
                        && isConstant(right(value), limit)
                ? left(value)
                : NONE;
    }

    private int clip(int value, Op shift, Insn insn, int to) {
        boolean shifts = is(value, shift) && body.hasOneUse(value) && isConstant(right(value));
        return clip(
                get(shifts ? left(value) : value),
                bits(value),
                shifts ? constant(right(value)) : 0,
                insn,
                to);
    }

    private int clip(int group, int from, long shift, Insn insn, int to) {
        int result = group;
        for (int sew = from / 2; sew >= to; sew /= 2) {
            long amount = sew == from / 2 ? shift : 0;
            // Nothing is rounded off without a shift, so any mode will do.
            result =
                    op(insn, sew)
                            .vs2(result)
                            .vs1(word(amount))
                            .rounding(amount == 0 ? Form.DYNAMIC : FixedRounding.DOWN)
                            .emit();
        }
        return result;
    }
}

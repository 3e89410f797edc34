package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VFNCVT_F_F_W;
import static dev.rivet.core.isa.Insn.VFNCVT_ROD_F_F_W;
import static dev.rivet.core.isa.Insn.VFWCVT_F_F_V;
import static dev.rivet.core.isa.Insn.VMFNE_VV;
import static dev.rivet.core.isa.Insn.VNCLIPU_WX;
import static dev.rivet.core.isa.Insn.VNCLIP_WX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.softfloat.RoundingMode;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Objects;

/// Conversions to, from and between floats. An instruction at most doubles or halves the width.
final class Conversions extends Operands {
    Conversions(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        Type from = type(left(value)).element();
        Type to = type(value).element();
        Op op = body.op(value);
        if (op == Op.FPEXT || op == Op.FPTRUNC) {
            return unit.converts(from) && unit.converts(to)
                    ? betweenFloats(get(left(value)), from.bits(), to.bits())
                    : NONE;
        } else if (!unit.computes(from.isFloat() ? from : to)) {
            return NONE;
        }
        return switch (op) {
            case SITOFP, UITOFP ->
                    fromInteger(get(left(value)), from.bits(), to.bits(), op == Op.SITOFP);
            case FPTOSI_SAT, FPTOUI_SAT ->
                    saturating(get(left(value)), from.bits(), to.bits(), op == Op.FPTOSI_SAT);
            default -> toInteger(value, from.bits(), to.bits());
        };
    }

    /// Rounding to odd on the way makes two roundings give the result of one.
    private int betweenFloats(int group, int from, int to) {
        int result = group;
        for (int sew = from; sew < to; sew *= 2) {
            result = unary(VFWCVT_F_F_V, sew, result);
        }
        for (int sew = from / 2; sew >= to; sew /= 2) {
            result = unary(sew == to ? VFNCVT_F_F_W : VFNCVT_ROD_F_F_W, sew, result);
        }
        return result;
    }

    /// The conversion that `kinds` names, such as `f.x`, between widths that are near enough.
    private Step convert(String kinds, int from, int to, int group) {
        String name =
                from == to
                        ? "vfcvt." + kinds + ".v"
                        : from < to ? "vfwcvt." + kinds + ".v" : "vfncvt." + kinds + ".w";
        return op(Objects.requireNonNull(Row.named(name)).insn, Math.min(from, to)).vs2(group);
    }

    /// An `i64` that `float` cannot hold exactly is infinite as a `half` anyway.
    private int fromInteger(int group, int from, int to, boolean signed) {
        int source = Math.max(from, to / 2);
        int result = Math.max(to, from / 2);
        int converted =
                convert(
                                signed ? "f.x" : "f.xu",
                                source,
                                result,
                                extend(group, from, source, signed))
                        .emit();
        return betweenFloats(converted, result, to);
    }

    private int toInteger(int value, int from, int to) {
        Op op = body.op(value);
        int source = Math.max(from, to / 2);
        int result = Math.max(to, from / 2);
        String kinds = op == Op.FPTOSI ? "rtz.x.f" : op == Op.FPTOUI ? "rtz.xu.f" : "x.f";
        int rounding =
                op == Op.LROUND || op == Op.LLROUND
                        ? RoundingMode.NEAREST_AWAY.ordinal()
                        : Form.DYNAMIC;
        int converted =
                convert(kinds, source, result, betweenFloats(get(left(value)), from, source))
                        .rounding(rounding)
                        .emit();
        return to == Row.MASK_BITS ? isNonZero(converted, result) : truncate(converted, result, to);
    }

    /// The instruction saturates by itself, but gives the largest integer for a NaN.
    private int saturating(int group, int from, int to, boolean signed) {
        if (to == Row.MASK_BITS) {
            return NONE;
        }
        int source = Math.max(from, to / 2);
        int width = Math.max(to, from / 2);
        int result =
                convert(
                                signed ? "rtz.x.f" : "rtz.xu.f",
                                source,
                                width,
                                betweenFloats(group, from, source))
                        .emit();
        for (int sew = width / 2; sew >= to; sew /= 2) {
            result = binary(signed ? VNCLIP_WX : VNCLIPU_WX, sew, result, word(0));
        }
        return merge(to, binary(VMFNE_VV, from, group, group), word(0), result);
    }
}

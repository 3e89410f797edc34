package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VADD_VX;
import static dev.rivet.core.isa.Insn.VID_V;
import static dev.rivet.core.isa.Insn.VMANDN_MM;
import static dev.rivet.core.isa.Insn.VMAND_MM;
import static dev.rivet.core.isa.Insn.VMERGE_VVM;
import static dev.rivet.core.isa.Insn.VMNAND_MM;
import static dev.rivet.core.isa.Insn.VMNOR_MM;
import static dev.rivet.core.isa.Insn.VMORN_MM;
import static dev.rivet.core.isa.Insn.VMOR_MM;
import static dev.rivet.core.isa.Insn.VMV_V_V;
import static dev.rivet.core.isa.Insn.VMXNOR_MM;
import static dev.rivet.core.isa.Insn.VMXOR_MM;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// The operations in which each lane of the result comes from the same lane of the operands.
final class Lanewise extends Operands {
    private final Integers integers = new Integers(this);
    private final Narrowings narrowings = new Narrowings(this);
    private final Floats floats = new Floats(this);
    private final Conversions conversions = new Conversions(this);
    private final Comparisons comparisons = new Comparisons(this);

    Lanewise(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        int widest = bits(value);
        for (int operand : body.operands(value, 0)) {
            widest = Math.max(widest, type(operand).isVector() ? bits(operand) : 0);
        }
        Pieces pieces = each(type(value), widest, () -> inSlice(value));
        return pieces.registers[0] == NONE ? NONE : define(value, pieces);
    }

    /// The result in the current slice; `NONE` if the machine cannot compute it.
    private int inSlice(int value) {
        Op op = body.op(value);
        int sew = bits(value);
        if (body.has(value, Flags.STRICT)) {
            return floats.lowerStrict(value);
        }
        return switch (op) {
            case STEPVECTOR -> sew < Byte.SIZE ? NONE : laneNumbers(sew);
            case GETELEMENTPTR -> plus(get(right(value)), toWord(left(value)), sew);
            case SELECT ->
                    merge(
                            sew,
                            get(left(value)),
                            trueArm(right(value)),
                            get(body.operand(value, 2)));
            case ICMP, FCMP, IS_FPCLASS -> comparisons.lower(value);
            case ZEXT, SEXT -> extend(get(left(value)), bits(left(value)), sew, op == Op.SEXT);
            case TRUNC -> narrowings.lower(value);
            case PTRTOINT, INTTOPTR, ADDRSPACECAST ->
                    bits(left(value)) > sew
                            ? narrowings.lower(value)
                            : extend(get(left(value)), bits(left(value)), sew, false);
            case FPEXT,
                    FPTRUNC,
                    FPTOSI,
                    FPTOUI,
                    SITOFP,
                    UITOFP,
                    LRINT,
                    LLRINT,
                    LROUND,
                    LLROUND,
                    FPTOSI_SAT,
                    FPTOUI_SAT ->
                    conversions.lower(value);
            default ->
                    type(value).element().isFloat()
                            ? floats.lower(value)
                            : sew == Row.MASK_BITS ? logic(value) : integers.lower(value);
        };
    }

    private int laneNumbers(int sew) {
        return plus(op(VID_V, sew).emit(), count(slice().first(), slice().scalable()), sew);
    }

    private int plus(int group, int scalar, int sew) {
        return body.isInt(scalar, 0) ? group : binary(VADD_VX, sew, group, scalar);
    }

    private int trueArm(int value) {
        int scalar = isSplat(value) ? movedScalar(splatOf(value)) : NONE;
        return scalar != NONE ? scalar : get(value);
    }

    /// `vp.merge`: the true arm where the mask has it and below the length, and else the false one.
    int mergeUpTo(int call) {
        int[] given = arguments(call);
        int sew = bits(call);
        return define(
                call,
                each(
                        type(call),
                        sew,
                        () -> {
                            int mask = maskOf(given[0]);
                            int otherwise = get(given[2]);
                            Step step =
                                    mask == NONE
                                            ? op(VMV_V_V, sew)
                                            : op(VMERGE_VVM, sew).vs2(otherwise).mask(mask);
                            return step.vs1(trueArm(given[1]))
                                    .old(otherwise, Form.TAIL)
                                    .length(lengthIn(type(call), given[3]))
                                    .emit();
                        }));
    }

    private int logic(int value) {
        Op op = body.op(value);
        if (op != Op.AND && op != Op.OR && op != Op.XOR) {
            return NONE;
        } else if (isNot(value)) {
            int inner = left(value);
            Insn negated =
                    is(inner, Op.AND)
                            ? VMNAND_MM
                            : is(inner, Op.OR) ? VMNOR_MM : is(inner, Op.XOR) ? VMXNOR_MM : null;
            return negated != null && body.hasOneUse(inner)
                    ? onMasks(negated, left(inner), right(inner))
                    : not(get(inner));
        }
        for (int side = 1; side >= 0; side--) {
            int operand = body.operand(value, side);
            if (isNot(operand)) {
                return onMasks(
                        op == Op.AND ? VMANDN_MM : op == Op.OR ? VMORN_MM : VMXNOR_MM,
                        body.operand(value, 1 - side),
                        left(operand));
            }
        }
        return onMasks(
                op == Op.AND ? VMAND_MM : op == Op.OR ? VMOR_MM : VMXOR_MM,
                left(value),
                right(value));
    }

    private int onMasks(Insn insn, int a, int b) {
        return binary(insn, Row.MASK_BITS, get(a), get(b));
    }
}

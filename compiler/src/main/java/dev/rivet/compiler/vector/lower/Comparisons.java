package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VAND_VX;
import static dev.rivet.core.isa.Insn.VFCLASS_V;
import static dev.rivet.core.isa.Insn.VMAND_MM;
import static dev.rivet.core.isa.Insn.VMFEQ_VV;
import static dev.rivet.core.isa.Insn.VMFGE_VF;
import static dev.rivet.core.isa.Insn.VMFGT_VF;
import static dev.rivet.core.isa.Insn.VMFLE_VV;
import static dev.rivet.core.isa.Insn.VMFLT_VV;
import static dev.rivet.core.isa.Insn.VMFNE_VV;
import static dev.rivet.core.isa.Insn.VMNOR_MM;
import static dev.rivet.core.isa.Insn.VMOR_MM;
import static dev.rivet.core.isa.Insn.VMSEQ_VV;
import static dev.rivet.core.isa.Insn.VMSGTU_VX;
import static dev.rivet.core.isa.Insn.VMSGT_VX;
import static dev.rivet.core.isa.Insn.VMSLEU_VV;
import static dev.rivet.core.isa.Insn.VMSLE_VV;
import static dev.rivet.core.isa.Insn.VMSLTU_VV;
import static dev.rivet.core.isa.Insn.VMSLT_VV;
import static dev.rivet.core.isa.Insn.VMSNE_VV;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;

/// Comparisons. Each order has instructions only for some kinds of operand.
final class Comparisons extends Operands {
    /// The bit of `vfclass` for each bit of `llvm.is.fpclass`.
    private static final int[] CLASS_BITS = {8, 9, 0, 1, 2, 3, 4, 5, 6, 7};

    Comparisons(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        int a = left(value);
        if (type(a).element().isFloat() && !unit.computes(type(a))) {
            return NONE;
        } else if (is(value, Op.IS_FPCLASS)) {
            return classify(a, body.intValue(right(value)));
        }
        boolean swaps = isSplat(a);
        Predicate predicate = swaps ? body.predicate(value).swapped() : body.predicate(value);
        int x = get(swaps ? right(value) : a);
        int y = operand(swaps ? a : right(value));
        if (is(value, Op.ICMP)) {
            return compare(predicate, bits(a), x, y).emit();
        }
        boolean ordered =
                body.has(value, Flags.NNAN)
                        && predicate != Predicate.FUNE
                        && predicate.holdsFor(Predicate.Outcome.UNORDERED);
        return compareFloats(
                ordered
                        ? Predicate.values()[predicate.ordinal() - Predicate.Outcome.UNORDERED]
                        : predicate,
                bits(a),
                x,
                y);
    }

    /// The one instruction for an integer predicate, or an ordered float one. `b` may be a scalar.
    Step compare(Predicate predicate, int sew, int a, int b) {
        boolean isScalar = type(b).isScalar();
        Insn insn =
                switch (predicate) {
                    case EQ -> VMSEQ_VV;
                    case NE -> VMSNE_VV;
                    case SLT -> VMSLT_VV;
                    case ULT -> VMSLTU_VV;
                    case SLE -> VMSLE_VV;
                    case ULE -> VMSLEU_VV;
                    case OEQ -> VMFEQ_VV;
                    case FUNE -> VMFNE_VV;
                    case OLT -> VMFLT_VV;
                    case OLE -> VMFLE_VV;
                    case SGT -> isScalar ? VMSGT_VX : null;
                    case UGT -> isScalar ? VMSGTU_VX : null;
                    case OGT -> isScalar ? VMFGT_VF : null;
                    case OGE -> isScalar ? VMFGE_VF : null;
                    default -> null;
                };
        if (insn != null) {
            return op(insn, sew).vs2(a).vs1(b);
        }
        long least = predicate.isSigned() ? -1L << (Math.min(sew, unit.xlen) - 1) : 0;
        long bound = body.isInt(b) ? Masks.signExtend(body.intValue(b), sew) : least;
        if (bound != least && bound != Integer.MIN_VALUE) {
            return compare(
                    predicate.isSigned() ? Predicate.SGT : Predicate.UGT, sew, a, word(bound - 1));
        }
        // In a loop the splat is made once, where inverting the mask would take a step each time.
        return compare(predicate.swapped(), sew, isScalar ? broadcast(sew, b) : b, a);
    }

    private int compareFloats(Predicate predicate, int sew, int a, int b) {
        return switch (predicate) {
            case FALSE, TRUE -> allLanes(predicate == Predicate.TRUE);
            case OEQ, FUNE, OLT, OLE, OGT, OGE -> compare(predicate, sew, a, b).emit();
            case ONE, FUEQ ->
                    binary(
                            predicate == Predicate.ONE ? VMOR_MM : VMNOR_MM,
                            Row.MASK_BITS,
                            compare(Predicate.OLT, sew, a, b).emit(),
                            compare(Predicate.OGT, sew, a, b).emit());
            case ORD, UNO -> {
                Insn test = predicate == Predicate.ORD ? VMFEQ_VV : VMFNE_VV;
                int first = binary(test, sew, a, a);
                if (a == b || (is(b, Op.FLOAT) && body.floatBits(b) == 0)) {
                    yield first;
                }
                int other = type(b).isScalar() ? broadcast(sew, b) : b;
                yield binary(
                        predicate == Predicate.ORD ? VMAND_MM : VMOR_MM,
                        Row.MASK_BITS,
                        first,
                        binary(test, sew, other, other));
            }
            default -> not(compareFloats(predicate.inverse(), sew, a, b));
        };
    }

    private int classify(int vector, long tested) {
        int classes = 0;
        for (int bit = 0; bit < CLASS_BITS.length; bit++) {
            classes |= (int) (tested >>> bit & 1) << CLASS_BITS[bit];
        }
        int sew = bits(vector);
        return isNonZero(
                binary(VAND_VX, sew, unary(VFCLASS_V, sew, get(vector)), word(classes)), sew);
    }
}

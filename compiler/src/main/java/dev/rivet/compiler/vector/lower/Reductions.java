package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VCPOP_M;
import static dev.rivet.core.isa.Insn.VFREDMAX_VS;
import static dev.rivet.core.isa.Insn.VFREDMIN_VS;
import static dev.rivet.core.isa.Insn.VFREDOSUM_VS;
import static dev.rivet.core.isa.Insn.VFREDUSUM_VS;
import static dev.rivet.core.isa.Insn.VFWREDOSUM_VS;
import static dev.rivet.core.isa.Insn.VFWREDUSUM_VS;
import static dev.rivet.core.isa.Insn.VREDAND_VS;
import static dev.rivet.core.isa.Insn.VREDMAXU_VS;
import static dev.rivet.core.isa.Insn.VREDMAX_VS;
import static dev.rivet.core.isa.Insn.VREDMINU_VS;
import static dev.rivet.core.isa.Insn.VREDMIN_VS;
import static dev.rivet.core.isa.Insn.VREDOR_VS;
import static dev.rivet.core.isa.Insn.VREDSUM_VS;
import static dev.rivet.core.isa.Insn.VREDXOR_VS;
import static dev.rivet.core.isa.Insn.VWREDSUMU_VS;
import static dev.rivet.core.isa.Insn.VWREDSUM_VS;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Reductions. Each group is reduced into the first lane of a register, which starts the next.
final class Reductions extends Operands {
    Reductions(Vocabulary shared) {
        super(shared);
    }

    int lower(int value) {
        Op op = body.op(value);
        boolean hasStart = Reducing.hasStart(op);
        int vector = hasStart ? right(value) : left(value);
        if (bits(vector) == Row.MASK_BITS) {
            return ofMask(op, vector);
        } else if (op == Op.REDUCE_ADD
                && isExtension(vector)
                && bits(left(vector)) == Row.MASK_BITS) {
            int count = build.resize(countOnes(left(vector), false), type(value), false);
            return is(vector, Op.SEXT) ? build.negate(count) : count;
        }
        return reduce(value, op, hasStart ? left(value) : NONE, vector, NONE, NONE);
    }

    /// The arguments are the start, the vector, the mask and the length.
    int lowerPredicated(int call, Op op) {
        int[] given = arguments(call);
        return reduce(call, op, given[0], given[1], given[2], given[3]);
    }

    private int reduce(int value, Op op, int start, int vector, int mask, int length) {
        if (!Reducing.isOneInstruction(op, type(vector), unit)) {
            return NONE;
        }
        Type element = type(value);
        boolean widens = isWidened(op, vector);
        int source = widens ? left(vector) : vector;
        int sew = bits(vector) / (widens ? 2 : 1);
        Insn insn = widens ? wideningFor(value, vector) : instructionFor(value, op);
        boolean isIdempotent = op != Op.REDUCE_ADD && op != Op.REDUCE_XOR;
        int[] sum = {
            start != NONE
                    ? inFirstLane(start)
                    : isIdempotent ? NONE : inFirstLane(body.integer(element, 0))
        };
        each(
                type(vector),
                sew,
                () -> {
                    int group = extend(get(source), bits(source), sew, is(vector, Op.SEXT));
                    // With no active lane the destination is not written, so it must hold the start
                    // already.
                    sum[0] =
                            op(insn, sew)
                                    .vs2(group)
                                    .vs1(sum[0] == NONE ? group : sum[0])
                                    .old(length == NONE ? NONE : sum[0], 0)
                                    .mask(maskOf(mask))
                                    .length(lengthIn(type(vector), length))
                                    .emit();
                    return sum[0];
                });
        return firstLane(sum[0], element);
    }

    private int inFirstLane(int scalar) {
        int sew = bits(scalar);
        int register = movedScalar(scalar);
        return register != NONE
                ? toFirstLane(sew, register).emit()
                : within(sliceOf(1, false), () -> splat(scalar));
    }

    private boolean isWidened(Op op, int vector) {
        if (op == Op.REDUCE_FADD) {
            return is(vector, Op.FPEXT)
                    && !body.has(vector, Flags.STRICT)
                    && 2 * bits(left(vector)) == bits(vector)
                    && unit.computes(type(left(vector)));
        }
        return op == Op.REDUCE_ADD
                && isExtension(vector)
                && unit.holds(type(left(vector)))
                && bits(left(vector)) >= Byte.SIZE
                && body.hasOneUse(vector);
    }

    private Insn wideningFor(int value, int extension) {
        if (is(extension, Op.FPEXT)) {
            return body.has(value, Flags.REASSOC) ? VFWREDUSUM_VS : VFWREDOSUM_VS;
        }
        return is(extension, Op.SEXT) ? VWREDSUM_VS : VWREDSUMU_VS;
    }

    private Insn instructionFor(int value, Op op) {
        return switch (op) {
            case REDUCE_ADD -> VREDSUM_VS;
            case REDUCE_AND -> VREDAND_VS;
            case REDUCE_OR -> VREDOR_VS;
            case REDUCE_XOR -> VREDXOR_VS;
            case REDUCE_SMIN -> VREDMIN_VS;
            case REDUCE_SMAX -> VREDMAX_VS;
            case REDUCE_UMIN -> VREDMINU_VS;
            case REDUCE_UMAX -> VREDMAXU_VS;
            case REDUCE_FMIN -> VFREDMIN_VS;
            case REDUCE_FMAX -> VFREDMAX_VS;
            default -> body.has(value, Flags.REASSOC) ? VFREDUSUM_VS : VFREDOSUM_VS;
        };
    }

    /// A set lane is -1 as a signed number.
    private int ofMask(Op op, int mask) {
        return switch (op) {
            case REDUCE_ADD, REDUCE_XOR -> build.cast(Op.TRUNC, countOnes(mask, false), Type.I1);
            case REDUCE_OR, REDUCE_UMAX, REDUCE_SMIN ->
                    build.compareTo(Predicate.NE, countOnes(mask, false), 0);
            default -> build.compareTo(Predicate.EQ, countOnes(mask, true), 0);
        };
    }

    private int countOnes(int mask, boolean inverted) {
        Pieces counts =
                each(
                        type(mask),
                        Row.MASK_BITS,
                        () -> unary(VCPOP_M, Row.MASK_BITS, inverted ? not(get(mask)) : get(mask)));
        int total = word(0);
        for (int count : counts.registers) {
            total = build.add(total, count);
        }
        return total;
    }
}

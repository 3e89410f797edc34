package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VADD_VV;
import static dev.rivet.core.isa.Insn.VADD_VX;
import static dev.rivet.core.isa.Insn.VFSLIDE1DOWN_VF;
import static dev.rivet.core.isa.Insn.VID_V;
import static dev.rivet.core.isa.Insn.VLM_V;
import static dev.rivet.core.isa.Insn.VMSEQ_VX;
import static dev.rivet.core.isa.Insn.VMUL_VV;
import static dev.rivet.core.isa.Insn.VRSUB_VX;
import static dev.rivet.core.isa.Insn.VSLIDE1DOWN_VX;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;
import static dev.rivet.core.isa.Insn.VSLL_VX;
import static dev.rivet.core.isa.Insn.VSUB_VV;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The third layer: makes splats and constant vectors in the current slice.
class Constants extends Slicer {
    Constants(Vocabulary shared) {
        super(shared);
    }

    /// A generic scalar as an instruction takes it; `NONE` if it needs two registers.
    final int inRegister(int scalar) {
        Type type = type(scalar);
        if (type.isPointer()) {
            return toWord(scalar);
        } else if (type.isFloat() && unit.computes(type)) {
            return scalar;
        }
        int bits =
                is(scalar, Op.FLOAT)
                        ? body.integer(Type.integer(type.bits()), body.floatBits(scalar))
                        : build.cast(Op.BITCAST, scalar, Type.integer(type.bits()));
        if (type.bits() <= unit.xlen) {
            return build.resize(bits, word, true);
        }
        boolean fits =
                body.isInt(bits)
                        ? body.intValue(bits) == (int) body.intValue(bits)
                        : isExtension(bits)
                                && bits(left(bits)) + (is(bits, Op.ZEXT) ? 1 : 0) <= unit.xlen;
        return fits ? build.resize(bits, word, true) : NONE;
    }

    /// The same for an instruction that only moves it, for which a float constant is just bits.
    final int movedScalar(int scalar) {
        boolean isCheap =
                is(scalar, Op.FLOAT)
                        && (body.floatBits(scalar) == 0 || bits(scalar) <= Integer.SIZE);
        return isCheap
                ? word(Masks.signExtend(body.floatBits(scalar), bits(scalar)))
                : inRegister(scalar);
    }

    /// A generic scalar in every lane.
    final int splat(int scalar) {
        int sew = bits(scalar);
        if (sew == Row.MASK_BITS) {
            return body.isInt(scalar)
                    ? allLanes(!body.isInt(scalar, 0))
                    : isNonZero(broadcast(Byte.SIZE, toWord(scalar)), Byte.SIZE);
        }
        int register = movedScalar(scalar);
        if (register != NONE) {
            return broadcast(sew, register);
        }
        // On RV32 the low word is added sign-extended, so the high one makes up for that.
        int bits = build.cast(Op.BITCAST, scalar, Type.I64);
        int low = build.resize(bits, word, false);
        int high =
                build.add(
                        build.resize(build.lshr(bits, unit.xlen), word, false),
                        build.lshr(low, unit.xlen - 1L));
        return binary(
                VADD_VX, sew, binary(VSLL_VX, sew, broadcast(sew, high), word(unit.xlen)), low);
    }

    /// A group of this many registers, with every bit clear.
    final int zeros(int registers) {
        return within(sliceOf(registers * Byte.SIZE, true), () -> broadcast(Byte.SIZE, word(0)));
    }

    /// The scalar for a `.vx` or `.vf` form, or else its splat.
    final int scalarOrSplat(int scalar) {
        int register = inRegister(scalar);
        return register != NONE ? register : splat(scalar);
    }

    /// `start`, `start + step` and so on.
    final int sequence(int sew, long start, long step) {
        Type element = Type.integer(sew);
        if (step == 0) {
            return splat(body.integer(element, start));
        }
        int lanes = op(VID_V, sew).emit();
        int first = start == 0 && step != -1 ? NONE : scalarOrSplat(body.integer(element, start));
        if (step == -1) {
            return type(first).isScalar()
                    ? binary(VRSUB_VX, sew, lanes, first)
                    : binary(VSUB_VV, sew, first, lanes);
        } else if (step != 1) {
            lanes =
                    Masks.isPowerOfTwo(step)
                            ? binary(VSLL_VX, sew, lanes, word(Long.numberOfTrailingZeros(step)))
                            : binary(
                                    VMUL_VV,
                                    sew,
                                    lanes,
                                    scalarOrSplat(body.integer(element, step)));
        }
        return first == NONE ? lanes : binary(VADD_VV, sew, lanes, first);
    }

    /// A fixed vector of these numbers, of which null ones may be anything.
    final int numbers(@Nullable Long[] lanes, int bits) {
        Progression progression = bits == Row.MASK_BITS ? null : Progression.of(lanes, bits);
        if (progression != null && (progression.step() == 0 || progression.isCheap(bits))) {
            return sequence(bits, progression.start(), progression.step());
        }
        var words = new int[Math.ceilDiv(lanes.length * bits, Integer.SIZE)];
        for (int lane = 0; lane < lanes.length; lane++) {
            long number = Objects.requireNonNullElse(lanes[lane], 0L) & Masks.low(bits);
            int at = lane * bits;
            words[at / Integer.SIZE] |= (int) (number << (at % Integer.SIZE));
            if (bits == Long.SIZE) {
                words[at / Integer.SIZE + 1] = (int) (number >>> Integer.SIZE);
            }
        }
        if (words.length == 1) {
            int sew = Math.max(Byte.SIZE, Masks.ceilPowerOfTwo(lanes.length * bits));
            int packed = toFirstLane(sew, word(Masks.signExtend(words[0], sew))).emit();
            return view(packed, slice().registers(bits));
        }
        Arrays.setAll(words, i -> body.integer(Type.I32, words[i]));
        Insn load = bits == Row.MASK_BITS ? VLM_V : Row.access("vle", bits, "");
        return op(load, bits).vs1(pseudo(Pseudo.Kind.POOL, 0, Type.PTR, words)).constant().emit();
    }

    /// A fixed vector of these generic scalars, which are not masks.
    final int assemble(int[] scalars, int bits) {
        var known = new Long[scalars.length];
        boolean isConstant = true;
        for (int i = 0; i < scalars.length; i++) {
            if (body.isInt(scalars[i]) || is(scalars[i], Op.FLOAT)) {
                known[i] =
                        body.isInt(scalars[i])
                                ? body.intValue(scalars[i])
                                : body.floatBits(scalars[i]);
            }
            isConstant &= known[i] != null || body.isUndefined(scalars[i]);
        }
        if (isConstant) {
            return numbers(known, bits);
        }
        // The first run of equal lanes is what is left of a splat once the others have slid in.
        int run = 1;
        while (run < scalars.length
                && (scalars[run] == scalars[0] || body.isUndefined(scalars[run]))) {
            run++;
        }
        int group =
                body.isUndefined(scalars[0])
                        ? body.undef(Groups.of(slice().registers(bits)))
                        : splat(scalars[0]);
        for (int i = run; i < scalars.length; i++) {
            group = slideIn(group, scalars[i], lengthOf(slice()));
        }
        return group;
    }

    /// Slides the first `length` lanes down by one, and puts a generic scalar in the last of them.
    final int slideIn(int group, int scalar, int length) {
        int sew = bits(scalar);
        int register = movedScalar(scalar);
        if (register != NONE) {
            return op(type(register).isFloat() ? VFSLIDE1DOWN_VF : VSLIDE1DOWN_VX, sew)
                    .vs2(group)
                    .vs1(register)
                    .length(length)
                    .emit();
        }
        int slid = op(VSLIDEDOWN_VX, sew).vs2(group).vs1(word(1)).length(length).emit();
        int last = build.immediate(Op.ADD, length, -1);
        return merge(sew, binary(VMSEQ_VX, sew, op(VID_V, sew).emit(), last), splat(scalar), slid);
    }
}

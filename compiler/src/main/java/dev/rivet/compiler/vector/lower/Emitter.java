package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VFMV_F_S;
import static dev.rivet.core.isa.Insn.VFMV_S_F;
import static dev.rivet.core.isa.Insn.VLM_V;
import static dev.rivet.core.isa.Insn.VMERGE_VVM;
import static dev.rivet.core.isa.Insn.VMNAND_MM;
import static dev.rivet.core.isa.Insn.VMSNE_VV;
import static dev.rivet.core.isa.Insn.VMV_S_X;
import static dev.rivet.core.isa.Insn.VMV_V_V;
import static dev.rivet.core.isa.Insn.VMV_X_S;
import static dev.rivet.core.isa.Insn.VMXNOR_MM;
import static dev.rivet.core.isa.Insn.VMXOR_MM;
import static dev.rivet.core.isa.Insn.VNSRL_WV;
import static dev.rivet.core.isa.Insn.VSEXT_VF2;
import static dev.rivet.core.isa.Insn.VSEXT_VF4;
import static dev.rivet.core.isa.Insn.VSEXT_VF8;
import static dev.rivet.core.isa.Insn.VSM_V;
import static dev.rivet.core.isa.Insn.VSRL_VX;
import static dev.rivet.core.isa.Insn.VZEXT_VF2;
import static dev.rivet.core.isa.Insn.VZEXT_VF4;
import static dev.rivet.core.isa.Insn.VZEXT_VF8;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/// The first layer: writes vector instructions for the slice that is being worked on.
class Emitter extends Vocabulary {
    /// What all the families share.
    static final class State {
        Slice slice = new Slice(0, 1, false, 1);
        final Map<Integer, Pieces> pieces = new HashMap<>();
        final IntList slots = new IntList();
    }

    final State state;

    Emitter(Vocabulary shared) {
        super(shared);
        state = shared instanceof Emitter emitter ? emitter.state : new State();
    }

    final Slice slice() {
        return state.slice;
    }

    /// Does `work` in another slice.
    final int within(Slice slice, IntSupplier work) {
        Slice outer = state.slice;
        state.slice = slice;
        int result = work.getAsInt();
        state.slice = outer;
        return result;
    }

    /// Does `work` in each slice of `type` in which elements of `widest` bits fit.
    final Pieces each(Type type, int widest, IntSupplier work) {
        List<Slice> slices = Slice.cut(unit, type, widest);
        var registers = new int[slices.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = within(slices.get(i), work);
        }
        return new Pieces(slices, registers);
    }

    final boolean fitsOneGroup(Type type, int widest) {
        return Slice.cut(unit, type, widest).size() == 1;
    }

    final Slice sliceOf(int lanes, boolean scalable) {
        return Slice.of(unit, 0, lanes, scalable);
    }

    /// The slice of a `type` that fits one group.
    final Slice sliceOf(Type type) {
        return sliceOf(type.lanes(), type.isScalable());
    }

    final int lengthOf(Slice slice) {
        return slice.isFull() ? word(Form.VLMAX) : count(slice.lanes(), slice.scalable());
    }

    /// The part of an explicit vector length that falls in this slice of `type`.
    ///
    /// @param length `NONE` for all lanes
    final int lengthIn(Type type, int length) {
        Slice slice = slice();
        if (length == NONE) {
            return lengthOf(slice);
        }
        int rest = toWord(length);
        if (slice.first() > 0) {
            rest = build.binary(Op.USUB_SAT, rest, count(slice.first(), slice.scalable()));
        }
        return slice.end() == type.lanes()
                ? rest
                : build.binary(Op.UMIN, rest, count(slice.lanes(), slice.scalable()));
    }

    /// An instruction on masks, or one that gives a mask, takes any SEW; 8 suits every ratio.
    final Step op(Insn insn, int sew) {
        return new Step(build, insn, Math.max(Byte.SIZE, sew), slice().ratio(), lengthOf(slice()));
    }

    final int unary(Insn insn, int sew, int vs2) {
        return op(insn, sew).vs2(vs2).emit();
    }

    final int binary(Insn insn, int sew, int vs2, int vs1) {
        return op(insn, sew).vs2(vs2).vs1(vs1).emit();
    }

    final int merge(int sew, int mask, int ifTrue, int ifFalse) {
        return op(VMERGE_VVM, sew).vs2(ifFalse).vs1(ifTrue).mask(mask).emit();
    }

    final int broadcast(int sew, int scalar) {
        return op(VMV_V_V, sew).vs1(scalar).emit();
    }

    final int not(int mask) {
        return binary(VMNAND_MM, Row.MASK_BITS, mask, mask);
    }

    final int allLanes(boolean set) {
        int any = body.undef(Groups.of(1));
        return binary(set ? VMXNOR_MM : VMXOR_MM, Row.MASK_BITS, any, any);
    }

    /// A mask as lanes of 0 and `one`.
    final int spread(int mask, int sew, long one) {
        return merge(sew, mask, word(one), broadcast(sew, word(0)));
    }

    final int isNonZero(int register, int sew) {
        return binary(VMSNE_VV, sew, register, word(0));
    }

    final int extend(int register, int from, int to, boolean signed) {
        if (from == Row.MASK_BITS) {
            return spread(register, to, signed ? -1 : 1);
        }
        return switch (to / from) {
            case 1 -> register;
            case 2 -> unary(signed ? VSEXT_VF2 : VZEXT_VF2, to, register);
            case 4 -> unary(signed ? VSEXT_VF4 : VZEXT_VF4, to, register);
            default -> unary(signed ? VSEXT_VF8 : VZEXT_VF8, to, register);
        };
    }

    final int truncate(int register, int from, int to) {
        int result = register;
        for (int sew = from / 2; sew >= to; sew /= 2) {
            result = binary(VNSRL_WV, sew, result, word(0));
        }
        return result;
    }

    /// One register with `scalar` in its first lane.
    final Step toFirstLane(int sew, int scalar) {
        return new Step(build, type(scalar).isFloat() ? VFMV_S_F : VMV_S_X, sew, sew, word(1))
                .vs1(scalar);
    }

    /// The first lane, as a generic scalar.
    final int firstLane(int register, Type element) {
        int sew = unit.bits(element);
        boolean real = element.isFloat() && unit.computes(element);
        int low = new Step(build, real ? VFMV_F_S : VMV_X_S, sew, sew, NONE).vs2(register).emit();
        if (real) {
            return low;
        }
        Type integer = Type.integer(sew);
        int bits = build.resize(low, integer, false);
        if (sew < unit.xlen) {
            body.setFlags(bits, Flags.NSW);
        } else if (sew > unit.xlen) {
            int shifted =
                    new Step(build, VSRL_VX, sew, sew, word(1))
                            .vs2(register)
                            .vs1(word(unit.xlen))
                            .emit();
            int high = new Step(build, VMV_X_S, sew, sew, NONE).vs2(shifted).emit();
            bits = build.or(bits, build.shl(build.resize(high, integer, false), unit.xlen));
        }
        return build.cast(element.isPointer() ? Op.INTTOPTR : Op.BITCAST, bits, element);
    }

    final int pseudo(Pseudo.Kind kind, int number, Type type, int... operands) {
        // Two slots are not the same, although they are described alike.
        int value =
                build.emit(kind == Pseudo.Kind.SLOT ? Op.VECTOR_READ : Op.VECTOR, type, operands);
        body.setVectorForm(value, new Pseudo(kind, number));
        return value;
    }

    final int registerBytes() {
        return pseudo(Pseudo.Kind.VLENB, unit.minVlen / Byte.SIZE, word);
    }

    /// The address of new room in the frame for `copies` values of `type`, aligned for its lanes.
    final int slot(Type type, int copies) {
        long bytes = body.layout().size(type) * copies;
        int slot =
                type.hasScalableSize()
                        ? pseudo(
                                Pseudo.Kind.SLOT,
                                Math.toIntExact(Math.ceilDiv(bytes, Long.BYTES)),
                                Type.PTR)
                        : build.stackSlot(Type.array(Type.I8, bytes), Long.BYTES);
        state.slots.add(slot);
        return slot;
    }

    /// Where this slice starts, when each lane takes `bits` bits from `address` on.
    final int addressIn(int address, int bits) {
        return build.addBytes(
                address, count((long) slice().first() * bits / Byte.SIZE, slice().scalable()));
    }

    /// A unit-stride load or store of this slice, from or to the vector at `address`.
    final Step contiguous(boolean loads, int bits, int address) {
        Insn insn =
                bits == Row.MASK_BITS
                        ? (loads ? VLM_V : VSM_V)
                        : Row.access(loads ? "vle" : "vse", bits, "");
        return op(insn, bits).vs1(addressIn(address, bits));
    }
}

package dev.rivet.compiler.vector.state;

import static dev.rivet.core.isa.Insn.VMV_S_X;
import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VI;
import static dev.rivet.core.isa.Insn.VSLIDEDOWN_VX;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Vtype;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Works out what each pending instruction really needs, which is often less than its own vtype.
final class Needs {
    private final Code code;
    private final int elen;
    private final int minVlen;
    private final @Nullable Need[] needs;

    /// The first register that was seen to hold each constant.
    private final Map<Long, Integer> constants = new HashMap<>();

    Needs(MachineFunction function) {
        code = function.code;
        elen = function.subtarget.isa().elen();
        minVlen = function.subtarget.isa().minVlen();
        needs = new Need[code.limit()];
        for (Block block : function.reversePostorder()) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                needs[i] = VectorCode.isPending(code, i) ? find(i) : null;
            }
        }
    }

    /// Removes each pending `vsetvli` whose result only stood for a constant length or VLMAX.
    void removeUnusedLengths() {
        var isRead = new BitSet();
        for (int i = 0; i < needs.length; i++) {
            Need need = needs[i];
            for (int o = code.firstOperand(i); code.isPlaced(i) && o < code.endOperand(i); o++) {
                boolean isLength = need != null && o == code.extraOperand(i, VectorCode.LENGTH);
                if (Reg.isVirtual(code.reg(o))
                        && code.isUse(o)
                        && !(isLength && Objects.requireNonNull(need).source() != code.reg(o))) {
                    isRead.set(code.reg(o));
                }
            }
        }
        for (int i = 0; i < needs.length; i++) {
            if (needs[i] != null && code.is(i, VSETVLI) && !isRead.get(code.rd(i))) {
                code.remove(i);
            }
        }
    }

    /// Null if `i` was not pending.
    @Nullable Need of(int i) {
        return i < needs.length ? needs[i] : null;
    }

    /// One name for all the lengths that are known to give the same `vl` at this ratio. What
    /// `vsetvli` gave is such a length for what it was asked.
    int canonical(int length, int ratio) {
        int definition = Reg.isVirtual(length) ? code.definition(length) : Code.END;
        if (definition == Code.END) {
            return length;
        } else if (code.op(definition) == Op.LI) {
            long number = code.imm(definition);
            return Field.UIMM5.fits(number)
                    ? (int) number
                    : constants.computeIfAbsent(number, _ -> length);
        }
        Need asked = code.is(definition, VSETVLI) ? of(definition) : null;
        return asked != null && Vtype.ratio(asked.preferred()) == ratio ? asked.length() : length;
    }

    private Need find(int i) {
        Row row = Row.of(code.insn(i));
        int vtype = VectorCode.vtype(code, i);
        int sew = Vtype.sew(vtype);
        int ratio = Vtype.ratio(vtype);
        int source = VectorCode.length(code, i);
        int length = canonical(source, ratio);
        boolean hasOld = code.extra(i, VectorCode.OLD) != Reg.NONE;
        boolean isNonZero = length > 0 && length <= VectorCode.VLMAX;
        long vtypes = Vtypes.only(vtype) | freePolicies(i, row, hasOld);
        if (row.kind == Row.Kind.TO_SCALAR || row.kind == Row.Kind.FROM_SCALAR) {
            // A wider element has the same low bits, if what follows them does not matter.
            boolean mayWiden = code.is(i, VMV_S_X) && !hasOld;
            // A length in a register only means the same at the same ratio.
            boolean anyRatio = row.kind == Row.Kind.TO_SCALAR || !Reg.isVirtual(length);
            vtypes |=
                    Vtypes.shapes(
                            elen,
                            other ->
                                    (mayWiden ? Vtype.sew(other) >= sew : Vtype.sew(other) == sew)
                                            && (anyRatio || Vtype.ratio(other) == ratio));
            length = row.kind == Row.Kind.TO_SCALAR ? Need.ANY : isNonZero ? Need.NONZERO : length;
        } else if (row.needsOnlyRatio() || row.kind == Row.Kind.CONFIGURE) {
            vtypes |= Vtypes.shapes(elen, other -> Vtype.ratio(other) == ratio);
        } else if (length == 1
                && !hasOld
                && Vtype.lmulLog2(vtype) <= 0
                && (code.is(i, VSLIDEDOWN_VI) || code.is(i, VSLIDEDOWN_VX))) {
            // Fetching one lane of one register, it may as well slide them all. Beyond VLMAX it
            // fetches 0, so VLMAX may only grow if the lane is surely below it.
            if (code.is(i, VSLIDEDOWN_VI) && code.imm(i) < minVlen / ratio) {
                vtypes |=
                        Vtypes.shapes(
                                elen,
                                other ->
                                        Vtype.sew(other) == sew
                                                && Vtype.ratio(other) <= ratio
                                                && Vtype.lmulLog2(other) <= 0);
            }
            length = Need.NONZERO;
        }
        return new Need(
                vtypes, vtype, length, Reg.isVirtual(length) ? source : length < 0 ? 1 : length);
    }

    /// A policy is free where it has no lanes to govern. Lanes that are dead stay agnostic, as an
    /// undisturbed policy makes an instruction wait for its destination.
    private long freePolicies(int i, Row row, boolean hasOld) {
        if (row.kind == Row.Kind.STORE || row.givesScalar()) {
            return Vtypes.ANY_TAIL | Vtypes.ANY_MASK;
        }
        boolean hasInactive =
                (code.mode(i) & Mode.MASKED) != 0
                        && row.isMaskable()
                        && row.kind != Row.Kind.REDUCTION;
        boolean hasNoTail =
                row.givesMask()
                        || VectorCode.length(code, i) == VectorCode.VLMAX
                        || (row.kind == Row.Kind.FROM_SCALAR && !hasOld);
        boolean tailIsKept = (VectorCode.vtype(code, i) & Vtype.TAIL_AGNOSTIC) == 0;
        return (hasInactive ? 0 : Vtypes.ANY_MASK)
                | (hasNoTail && !tailIsKept ? Vtypes.ANY_TAIL : 0);
    }
}

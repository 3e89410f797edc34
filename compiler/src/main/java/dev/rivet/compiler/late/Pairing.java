package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.Sizes;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;

/// Joins two moves, or two word accesses, into one instruction: Zcmp's `cm.mvsa01` and `cm.mva01s`,
/// a move of an even-odd pair, or Zilsd's `ld` and `sd`.
///
/// The joint instruction takes the place of the earlier one, so all kinds share one question:
/// whether the later one may move up there. See [#canMoveUp].
public final class Pairing {
    private enum Kind {
        NONE,
        ARGUMENTS_TO_SAVED,
        SAVED_TO_ARGUMENTS,
        PAIR_MOVE,
        PAIR_ACCESS
    }

    /// How many instructions may stand between the two.
    private static final int REACH = 16;

    private static final int WORD = Integer.BYTES;

    private final Code code;
    private final Subtarget subtarget;
    private final Builder builder;
    private final boolean hasZcmp;
    private final boolean movesPairs;
    private final boolean accessesPairs;

    private Pairing(MachineFunction function) {
        code = function.code;
        subtarget = function.subtarget;
        builder = new Builder(function);
        hasZcmp = subtarget.has(Extension.ZCMP);
        movesPairs = Sizes.pairMove(subtarget) != null;
        accessesPairs = subtarget.has(Insn.LD_RV32);
    }

    public static void run(MachineFunction function) {
        var pairing = new Pairing(function);
        if (pairing.hasZcmp || pairing.movesPairs || pairing.accessesPairs) {
            for (Block block : function.blocks) {
                for (int i = block.first(); i != Code.END; i = function.code.next(i)) {
                    i = pairing.pair(i);
                }
            }
        }
    }

    /// Returns `first`, or the instruction that has replaced it and a later one.
    private int pair(int first) {
        int second = code.next(first);
        for (int steps = 0; steps <= REACH && second != Code.END; steps++) {
            Kind kind = kind(first, second);
            if (kind != Kind.NONE && canMoveUp(second, first)) {
                int joint = join(kind, first, second);
                code.remove(first);
                code.remove(second);
                return joint;
            }
            second = code.next(second);
        }
        return first;
    }

    private Kind kind(int a, int b) {
        if (isMove(a) && isMove(b)) {
            if (hasZcmp
                    && areFirstArguments(code.rs1(a), code.rs1(b))
                    && areSaved(code.rd(a), code.rd(b))
                    && code.rd(a) != code.rd(b)) {
                return Kind.ARGUMENTS_TO_SAVED;
            } else if (hasZcmp
                    && areFirstArguments(code.rd(a), code.rd(b))
                    && areSaved(code.rs1(a), code.rs1(b))) {
                return Kind.SAVED_TO_ARGUMENTS;
            }
            boolean isInStep = code.rd(a) - code.rd(b) == code.rs1(a) - code.rs1(b);
            return movesPairs
                            && isInStep
                            && isPair(code.rd(a), code.rd(b))
                            && isPair(code.rs1(a), code.rs1(b))
                    ? Kind.PAIR_MOVE
                    : Kind.NONE;
        }
        return accessesPairs && areAdjacentWords(a, b) ? Kind.PAIR_ACCESS : Kind.NONE;
    }

    private boolean isMove(int i) {
        return code.op(i) == Op.COPY
                && code.rd(i) < Reg.F0
                && code.width(code.firstOperand(i)) == 1;
    }

    private static boolean areFirstArguments(int a, int b) {
        return Math.min(a, b) == Reg.A0 && Math.max(a, b) == Reg.A1;
    }

    private boolean areSaved(int a, int b) {
        return Field.SAVED1.allows(a, subtarget.isa()) && Field.SAVED2.allows(b, subtarget.isa());
    }

    /// The pair x0 reads as zero in both halves, so x1 is not its partner; and sp must move alone.
    private static boolean isPair(int a, int b) {
        return (a ^ b) == 1 && Math.min(a, b) > Reg.SP;
    }

    /// The register that a word access loads or stores.
    private int data(int i) {
        return code.is(i, Insn.LW) ? code.rd(i) : code.rs2(i);
    }

    private boolean areAdjacentWords(int a, int b) {
        if (!isPlainWord(a)
                || !isPlainWord(b)
                || code.insn(a) != code.insn(b)
                || code.rs1(a) != code.rs1(b)) {
            return false;
        }
        int low = code.imm(a) < code.imm(b) ? a : b;
        int high = low == a ? b : a;
        boolean storesZero = code.is(a, Insn.SW) && data(a) == Reg.ZERO && data(b) == Reg.ZERO;
        return code.imm(high) == code.imm(low) + WORD
                && (storesZero || (isPair(data(low), data(high)) && data(low) < data(high)))
                && isAlignedForPair(low);
    }

    private boolean isPlainWord(int i) {
        return (code.is(i, Insn.LW) || code.is(i, Insn.SW))
                && code.symbol(i) == null
                && !code.has(i, Effects.ORDERED);
    }

    private boolean isAlignedForPair(int i) {
        if (code.rs1(i) == Reg.SP && subtarget.abi().stackAlignment() >= 2 * WORD) {
            return code.imm(i) % (2 * WORD) == 0;
        }
        MemoryAccess access = code.memory(i);
        return subtarget.fastUnaligned() || (access != null && access.alignment() >= 2 * WORD);
    }

    /// Whether `later` may happen at the same time as `earlier`. It must not need what `earlier`
    /// writes. Nothing between them may read or write its destination, write its source or base, or
    /// touch its memory. Something that only reads its source is no obstacle, and since liveness is
    /// computed afresh by those who need it, there are no marks to keep right.
    private boolean canMoveUp(int later, int earlier) {
        long reads = code.unitsRead(later);
        long writes = code.unitsWritten(later);
        if ((code.unitsWritten(earlier) & reads) != 0) {
            return false;
        }
        for (int i = code.next(earlier); i != later; i = code.next(i)) {
            long changed = code.unitsChanged(i);
            if (((code.unitsRead(i) | changed) & writes) != 0
                    || (changed & reads) != 0
                    || mayConflict(i, later)) {
                return false;
            }
        }
        return true;
    }

    private boolean mayConflict(int i, int later) {
        if (code.op(i) == Op.UNWIND || code.op(i).isCall() || code.op(i) == Op.ASM) {
            return true;
        }
        int hazards =
                code.has(later, Effects.STORES) ? Effects.LOADS | Effects.STORES : Effects.STORES;
        if (code.op(later) == Op.COPY || !code.has(i, hazards | Effects.ORDERED)) {
            return false;
        }
        boolean isApart =
                code.rs1(i) == code.rs1(later) && Math.abs(code.imm(i) - code.imm(later)) >= WORD;
        return !(isPlainWord(i) && isApart);
    }

    private int join(Kind kind, int a, int b) {
        builder.before(a);
        if (kind == Kind.PAIR_MOVE) {
            return builder.copy(
                    Math.min(code.rd(a), code.rd(b)), Math.min(code.rs1(a), code.rs1(b)), 2);
        } else if (kind == Kind.PAIR_ACCESS) {
            return joinAccesses(code.imm(a) < code.imm(b) ? a : b);
        }
        boolean saves = kind == Kind.ARGUMENTS_TO_SAVED;
        int first = (saves ? code.rs1(a) : code.rd(a)) == Reg.A0 ? a : b;
        int second = first == a ? b : a;
        int joint =
                saves
                        ? builder.rr(Insn.CM_MVSA01, Reg.NONE, code.rd(first), code.rd(second))
                        : builder.rr(Insn.CM_MVA01S, Reg.NONE, code.rs1(first), code.rs1(second));
        code.setRole(code.firstOperand(joint) + 1, saves ? Code.DEF : Code.USE);
        code.setRole(code.firstOperand(joint) + 2, saves ? Code.DEF : Code.USE);
        code.setWidth(code.addExtra(joint, Reg.A0, saves ? Code.USE : Code.DEF), 2);
        code.setEffects(joint, Effects.NONE);
        return joint;
    }

    private int joinAccesses(int low) {
        boolean loads = code.is(low, Insn.LW);
        int joint = builder.place(code.duplicate(low, code.rd(low)));
        code.setOperation(joint, Op.INSN, loads ? Insn.LD_RV32 : Insn.SD_RV32);
        code.setWidth(code.firstOperand(joint) + (loads ? 0 : 2), data(low) == Reg.ZERO ? 1 : 2);
        return joint;
    }
}

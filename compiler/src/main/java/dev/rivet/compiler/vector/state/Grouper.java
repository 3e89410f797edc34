package dev.rivet.compiler.vector.state;

import static dev.rivet.core.isa.Insn.VSETVLI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/// Brings vector instructions that need the same `vl` and `vtype` together, within a block.
///
/// The block is seen as *runs* of instructions that one `vsetvli` can serve. A run joins the one
/// before its neighbour if all of it can move there, which saves a `vsetvli`. Its results then live
/// longer, so only a few registers' worth may move.
public final class Grouper {
    /// How many instructions a run may move past, or take along.
    private static final int REACH = 48;

    private final Code code;
    private final Needs needs;

    private static final class Run {
        Need need;
        final int first;
        int last;

        Run(Need need, int first) {
            this.need = need;
            this.first = first;
            this.last = first;
        }
    }

    private Grouper(MachineFunction function) {
        code = function.code;
        needs = new Needs(function);
    }

    public static void run(MachineFunction function) {
        var grouper = new Grouper(function);
        for (Block block : function.blocks) {
            grouper.delayMasks(block);
            grouper.join(grouper.runsIn(block));
        }
    }

    /// A mask that would wait while v0 serves another is computed just before its use instead.
    private void delayMasks(Block block) {
        for (int i = block.first(), next; i != Code.END; i = next) {
            next = code.next(i);
            Need need = needs.of(i);
            if (need == null
                    || !Row.of(code.insn(i)).givesMask()
                    || code.has(i, Effects.IMPURE)
                    || maskOf(i) != Reg.NONE) {
                continue;
            }
            Set<Integer> sources = new HashSet<>();
            boolean waits = false;
            int user = i;
            for (int steps = 0;
                    steps < REACH
                            && !sources.contains(code.rd(i))
                            && !code.has(user, Effects.TERMINATOR | Effects.WRITES_STATE);
                    steps++) {
                waits |= maskOf(user) != Reg.NONE;
                user = code.next(user);
                addSources(user, sources);
            }
            if (waits
                    && maskOf(user) == code.rd(i)
                    && need.and(Objects.requireNonNull(needs.of(user))) != null) {
                code.move(block, user, i);
            }
        }
    }

    private List<Run> runsIn(Block block) {
        var runs = new ArrayList<Run>();
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            Need need = needs.of(i);
            Need both =
                    need == null || runs.isEmpty() || code.is(i, VSETVLI)
                            ? null
                            : runs.getLast().need.and(need);
            if (both != null) {
                runs.getLast().need = both;
                runs.getLast().last = i;
            } else if (need != null) {
                runs.add(new Run(need, i));
            }
        }
        return runs;
    }

    private void join(List<Run> runs) {
        for (int target = 0; target < runs.size(); target++) {
            Run earlier = runs.get(target);
            for (int k = target + 2; k < runs.size() && k <= target + REACH / 2; k++) {
                Run later = runs.get(k);
                Need both = code.is(later.first, VSETVLI) ? null : earlier.need.and(later.need);
                if (both != null && moveUp(later, earlier)) {
                    earlier.need = both;
                    earlier.last = later.last;
                    runs.remove(k--);
                }
            }
        }
    }

    /// Moves `run`, and the scalars that it needs, to just after `target`.
    private boolean moveUp(Run run, Run target) {
        var moving = new IntList();
        Set<Integer> wanted = new HashSet<>();
        int effects = Effects.NONE;
        int registers = 0;
        int mask = Reg.NONE;
        boolean isInRun = true;
        for (int i = run.last, steps = 0; i != target.last; i = code.previous(i)) {
            boolean moves = (isInRun && needs.of(i) != null) || writesAny(i, wanted);
            if (++steps > REACH || (moves ? !canMove(i, isInRun) : conflicts(i, effects, mask))) {
                return false;
            } else if (moves) {
                moving.add(i);
                effects |= code.effects(i);
                registers +=
                        code.isDef(code.firstOperand(i)) && code.regClass(code.rd(i)).isVector()
                                ? code.width(code.firstOperand(i))
                                : 0;
                mask = maskOf(i) != Reg.NONE ? maskOf(i) : mask;
                addSources(i, wanted);
            }
            isInRun &= i != run.first;
        }
        for (int k = 0; k < moving.size() && registers <= Groups.LARGEST; k++) {
            code.move(code.block(target.last), code.next(target.last), moving.get(k));
        }
        return registers <= Groups.LARGEST;
    }

    private boolean canMove(int i, boolean isInRun) {
        if (needs.of(i) != null) {
            return isInRun && !code.has(i, Effects.ORDERED | Effects.WRITES_STATE);
        }
        boolean isPlain = code.op(i) == Op.LI || code.op(i) == Op.INSN || code.op(i) == Op.UNDEF;
        return isPlain && !code.has(i, Effects.IMPURE) && Reg.isVirtual(code.rd(i));
    }

    /// Whether instructions with `effects`, under `mask`, may not pass `i`.
    private boolean conflicts(int i, int effects, int mask) {
        int forbidden =
                Effects.ORDERED
                        | Effects.WRITES_STATE
                        | ((effects & (Effects.LOADS | Effects.STORES)) != 0 ? Effects.STORES : 0)
                        | ((effects & Effects.STORES) != 0 ? Effects.LOADS : 0);
        boolean hasFixedRegister =
                code.op(i) == Op.COPY
                        && (Reg.isPhysical(code.rd(i)) || Reg.isPhysical(code.rs1(i)));
        return code.has(i, forbidden)
                || hasFixedRegister
                || (mask != Reg.NONE && maskOf(i) != Reg.NONE && maskOf(i) != mask);
    }

    private int maskOf(int i) {
        return needs.of(i) == null ? Reg.NONE : code.extra(i, VectorCode.MASK);
    }

    private boolean writesAny(int i, Set<Integer> registers) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (code.isDef(o) && registers.contains(code.reg(o))) {
                return true;
            }
        }
        return false;
    }

    private void addSources(int i, Set<Integer> registers) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (code.isUse(o) && Reg.isVirtual(code.reg(o))) {
                registers.add(code.reg(o));
            }
        }
    }
}

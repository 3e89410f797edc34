package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.text.MachinePrinter;
import java.util.Arrays;
import java.util.List;

/// Proves that allocation kept a function's meaning, knowing nothing of how it was done.
///
/// It runs the allocated code on symbols. Each register and spill slot holds the set of SSA values
/// that it is known to equal; moves, stores and loads pass sets on, an original instruction starts
/// a new one, a phi's result joins the sets that hold its input, and where paths meet only what is
/// true on all of them remains. At the fixed point, every original instruction must find in each
/// operand the value that it read before allocation.
public final class AllocationChecker {
    private static final int[] NOTHING = {};

    private final MachineFunction function;
    private final Code code;
    private final OriginalCode original;

    /// For each block, the values in each location on entry; null until a path reaches it.
    private int[][][] entries = {};

    private int locationCount;
    private boolean reports;

    /// Takes note of `function`, which is still in SSA form and has no unreachable block.
    public AllocationChecker(MachineFunction function) {
        this.function = function;
        code = function.code;
        original = new OriginalCode(function);
    }

    /// @throws IllegalStateException if the function, now allocated, may compute something else
    public void check() {
        locationCount = Reg.UNITS + function.frame.slots().size() * OriginalCode.MOST_PARTS;
        entries = new int[function.blockLimit()][][];
        entries[function.entry().id] = new int[locationCount][];
        Arrays.fill(entries[function.entry().id], NOTHING);
        List<Block> blocks = function.reversePostorder();
        var isStale = new boolean[function.blockLimit()];
        isStale[function.entry().id] = true;
        for (boolean again = true; again; ) {
            again = false;
            for (Block block : blocks) {
                if (isStale[block.id]) {
                    isStale[block.id] = false;
                    again |= propagate(block, isStale);
                }
            }
        }
        reports = true;
        for (Block block : blocks) {
            original.checkOrder(block);
            run(block);
        }
    }

    private boolean propagate(Block block, boolean[] isStale) {
        int[][] state = run(block);
        boolean changed = false;
        for (int s = 0; s < block.successorCount(); s++) {
            Block to = block.successor(s);
            if (meet(to, acrossEdge(state, block, to))) {
                isStale[to.id] = true;
                changed = true;
            }
        }
        return changed;
    }

    private boolean meet(Block block, int[][] state) {
        int[][] known = entries[block.id];
        if (known == null) {
            entries[block.id] = state;
            return true;
        }
        boolean changed = false;
        for (int location = 0; location < locationCount; location++) {
            int[] common = ValueSets.intersection(known[location], state[location]);
            changed |= common.length != known[location].length;
            known[location] = common;
        }
        return changed;
    }

    /// Applies the phis of `to`, all at once.
    private int[][] acrossEdge(int[][] state, Block from, Block to) {
        int[][] next = state.clone();
        List<OriginalCode.Alias> aliases = original.aliases(from, to);
        for (int location = 0; location < locationCount && !aliases.isEmpty(); location++) {
            for (OriginalCode.Alias alias : aliases) {
                boolean holds =
                        alias.input() == OriginalCode.ANY
                                || ValueSets.has(state[location], alias.input());
                next[location] = ValueSets.with(next[location], alias.result(), holds);
            }
        }
        return next;
    }

    private int[][] run(Block block) {
        int[][] state = entries[block.id].clone();
        state[Reg.ZERO] = new int[] {original.zero()};
        for (int unit : original.liveInUnits(block)) {
            state[unit] = ValueSets.with(state[unit], original.liveInValue(unit), true);
        }
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            if (original.contains(i)) {
                runOriginal(state, i);
            } else {
                runAdded(state, i);
            }
        }
        return state;
    }

    private void runAdded(int[][] state, int i) {
        int rd = code.firstOperand(i);
        switch (code.op(i)) {
            case COPY -> move(state, code.rd(i), code.rs1(i), code.width(rd));
            case SPILL -> move(state, slotLocation(i), code.rs2(i), code.width(rd + 2));
            case RELOAD -> move(state, code.rd(i), slotLocation(i), code.width(rd));
            case JUMP, UNDEF -> {}
            default -> Arrays.fill(state, code.rd(i), code.rd(i) + code.width(rd), NOTHING);
        }
        for (int part = 0; code.rd(i) >= 0 && part < code.width(rd); part++) {
            for (int value : original.constantsLike(i, part)) {
                state[code.rd(i) + part] = ValueSets.with(state[code.rd(i) + part], value, true);
            }
        }
        if (reports && code.rd(i) >= 0) {
            require(isAllocatable(code.rd(i), code.width(rd)), i, "writes a reserved register");
        }
    }

    private int slotLocation(int i) {
        return Reg.UNITS + Frame.index(code.rs1(i)) * OriginalCode.MOST_PARTS;
    }

    private static void move(int[][] state, int to, int from, int width) {
        System.arraycopy(state, from, state, to, width);
    }

    private void runOriginal(int[][] state, int i) {
        if (reports) {
            checkOperands(state, i);
        }
        boolean isCopy = code.op(i) == Op.COPY;
        if (isCopy) {
            move(state, code.rd(i), code.rs1(i), code.width(code.firstOperand(i)));
        }
        for (long rest = code.clobbers(i); rest != 0; rest &= rest - 1) {
            state[Long.numberOfTrailingZeros(rest)] = NOTHING;
        }
        for (int rest = code.vectorClobbers(i); rest != 0; rest &= rest - 1) {
            state[Reg.V0 + Integer.numberOfTrailingZeros(rest)] = NOTHING;
        }
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            for (int part = 0; code.isDef(o) && code.reg(o) >= 0 && part < code.width(o); part++) {
                int unit = code.reg(o) + part;
                state[unit] =
                        ValueSets.with(
                                isCopy ? state[unit] : NOTHING, original.value(o, part), true);
            }
        }
    }

    private void checkOperands(int[][] state, int i) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            int before = original.reg(o);
            if (code.isTied(o)) {
                require(reg == code.reg(code.tiedDef(i, o)), i, "has tied operands apart");
            } else if (Reg.isVirtual(before)) {
                boolean fits =
                        code.regClass(before).contains(reg) && isAllocatable(reg, code.width(o));
                require(fits, i, "has a register outside its class");
            } else {
                require(reg == before, i, "has lost a fixed operand");
            }
            for (int part = 0; code.isUse(o) && reg >= 0 && part < code.width(o); part++) {
                int value = original.value(o, part);
                boolean isThere =
                        value == OriginalCode.ANY || ValueSets.has(state[reg + part], value);
                require(
                        isThere,
                        i,
                        "may read the wrong value from " + MachinePrinter.name(reg + part));
            }
            if (Reg.isVirtual(before)) {
                checkOverlaps(i, o);
            }
        }
    }

    private void checkOverlaps(int i, int operand) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (o == operand || !overlap(o, operand)) {
                continue;
            }
            require(code.isUse(o) || code.isUse(operand), i, "writes one register twice");
            int def = code.isDef(o) ? o : operand;
            int use = def == o ? operand : o;
            boolean isTied = code.isTied(use) && code.tiedDef(i, use) == def;
            require(code.role(def) != Code.EARLY_DEF || isTied, i, "overwrites an input too early");
        }
        int reg = code.reg(operand);
        if (code.op(i) == Op.ASM || code.op(i) == Op.ASM_GOTO) {
            long clobbers =
                    reg >= Reg.V0 ? code.vectorClobbers(i) >>> reg : code.clobbers(i) >>> reg;
            require((clobbers & (1 << code.width(operand)) - 1) == 0, i, "clobbers an operand");
        }
    }

    private boolean overlap(int a, int b) {
        return code.reg(a) >= 0
                && code.reg(a) < code.reg(b) + code.width(b)
                && code.reg(b) < code.reg(a) + code.width(a);
    }

    private boolean isAllocatable(int reg, int width) {
        long units = Reg.units(reg, width);
        return reg >= Reg.V0 || (Convention.allocatable(function) & units) == units;
    }

    private void require(boolean condition, int i, String fault) {
        if (!condition) {
            throw new IllegalStateException(
                    "in "
                            + code.block(i)
                            + " of '"
                            + function.name
                            + "', `"
                            + MachinePrinter.print(function, i)
                            + "` "
                            + fault);
        }
    }
}

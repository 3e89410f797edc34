package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// What the [AllocationChecker] remembers of a function in SSA form: which *value* each operand
/// reads or writes, unit by unit. Copies, and phis of only one value, give that value another name.
final class OriginalCode {
    /// The most units that one register covers.
    static final int MOST_PARTS = 8;

    /// In place of a value that is undefined, or that lives in a register that is never allocated.
    static final int ANY = -1;

    /// On some edge, a phi makes `result` equal to `input`.
    record Alias(int result, int input) {}

    private record Edge(int from, int to) {}

    private record Operation(Op op, String insn, int base, long imm, int mode, String symbol) {}

    private final MachineFunction function;
    private final Code code;
    private final int instructionLimit;
    private final int blockLimit;
    private final int regLimit;
    private final int[] regs;

    /// For each virtual register, the one of which it is another name, or itself, or [#ANY].
    private final int[] roots;

    /// The value of each physical operand, unit by unit.
    private final Map<Integer, int[]> physicalValues = new HashMap<>();

    private final Map<Edge, List<Alias>> aliases = new HashMap<>();
    private final Map<Integer, List<Integer>> liveInUnits = new HashMap<>();
    private final Map<Operation, List<Integer>> constants = new HashMap<>();

    /// For each block, its instructions apart from phis and copies between virtual registers.
    private final Map<Integer, List<Integer>> essentials = new HashMap<>();

    OriginalCode(MachineFunction function) {
        this.function = function;
        code = function.code;
        instructionLimit = code.limit();
        blockLimit = function.blockLimit();
        regLimit = code.regLimit();
        regs = new int[code.operandLimit()];
        Arrays.setAll(regs, code::reg);
        roots = new int[regLimit];
        findRoots();
        for (Block block : function.blocks) {
            record(block);
        }
    }

    private boolean isRenaming(int i) {
        return code.op(i) == Op.PHI
                || (code.op(i) == Op.COPY
                        && Reg.isVirtual(regs[code.firstOperand(i)])
                        && Reg.isVirtual(regs[code.firstOperand(i) + 1]));
    }

    /// Starts from the hope that each phi is a renaming, and gives it up where inputs differ.
    private void findRoots() {
        List<Integer> renamings = new ArrayList<>();
        Arrays.setAll(roots, reg -> reg);
        for (Block block : function.reversePostorder()) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                if (isRenaming(i)) {
                    renamings.add(i);
                    roots[code.rd(i)] = 0;
                } else if (code.op(i) == Op.UNDEF && Reg.isVirtual(code.rd(i))) {
                    roots[code.rd(i)] = ANY;
                }
            }
        }
        for (boolean again = true; again; ) {
            again = false;
            for (int i : renamings) {
                int root = roots[code.rd(i)] == code.rd(i) ? code.rd(i) : commonRoot(i);
                again |= root != roots[code.rd(i)];
                roots[code.rd(i)] = root;
            }
        }
    }

    private int commonRoot(int i) {
        int common = 0;
        for (int o = code.firstOperand(i) + 1; o < code.endOperand(i); o++) {
            if (regs[o] == Reg.NONE || (Reg.isVirtual(regs[o]) && roots[regs[o]] == 0)) {
                continue;
            } else if (!Reg.isVirtual(regs[o]) || (common != 0 && common != roots[regs[o]])) {
                return code.rd(i);
            }
            common = roots[regs[o]];
        }
        return common;
    }

    private void record(Block block) {
        var written = new int[Reg.UNITS];
        List<Integer> kept = new ArrayList<>();
        essentials.put(block.id, kept);
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            if (code.op(i) == Op.PHI) {
                recordPhi(block, i);
            } else if (!isRenaming(i)) {
                kept.add(i);
                recordPhysical(block, i, written, false);
                recordPhysical(block, i, written, true);
                boolean readsNothing =
                        code.rs1(i) <= Reg.ZERO
                                && code.rs2(i) <= Reg.ZERO
                                && code.extraCount(i) == 0;
                if (Reg.isVirtual(code.rd(i)) && readsNothing && !code.has(i, Effects.IMPURE)) {
                    constants.computeIfAbsent(operation(i), _ -> new ArrayList<>()).add(code.rd(i));
                }
            }
        }
    }

    private void recordPhi(Block block, int phi) {
        int rd = code.firstOperand(phi);
        for (int p = 0; p < block.predecessorCount() && roots[regs[rd]] == regs[rd]; p++) {
            int input = code.extraOperand(phi, p);
            var edge = new Edge(block.predecessor(p).id, block.id);
            for (int part = 0; part < code.width(rd); part++) {
                var alias =
                        new Alias(
                                value(rd, part),
                                regs[input] == Reg.ZERO ? zero() : value(input, part));
                aliases.computeIfAbsent(edge, _ -> new ArrayList<>()).add(alias);
            }
        }
    }

    /// A physical result is a value of its own, named by its operand.
    private void recordPhysical(Block block, int i, int[] written, boolean defs) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (!Reg.isPhysical(regs[o]) || code.isDef(o) != defs) {
                continue;
            }
            var values = new int[code.width(o)];
            for (int part = 0; part < values.length; part++) {
                int unit = regs[o] + part;
                boolean isTracked =
                        unit >= Reg.V0 || (Convention.allocatable(function) & Reg.bit(unit)) != 0;
                if (defs) {
                    written[unit] = (regLimit + o) * MOST_PARTS + part;
                } else if (written[unit] == 0 && isTracked) {
                    written[unit] = liveInValue(unit);
                    liveInUnits.computeIfAbsent(block.id, _ -> new ArrayList<>()).add(unit);
                }
                values[part] = isTracked || defs ? written[unit] : ANY;
            }
            physicalValues.put(o, values);
        }
    }

    private Operation operation(int i) {
        String insn = code.hasInsn(i) ? code.insn(i).name() : "";
        String symbol = String.valueOf(code.symbol(i));
        return new Operation(code.op(i), insn, code.rs1(i), code.imm(i), code.mode(i), symbol);
    }

    boolean contains(int i) {
        return i < instructionLimit;
    }

    int reg(int operand) {
        return regs[operand];
    }

    int value(int operand, int part) {
        int reg = regs[operand];
        if (!Reg.isVirtual(reg)) {
            return physicalValues.getOrDefault(operand, new int[MOST_PARTS])[part];
        }
        return roots[reg] == ANY ? ANY : roots[reg] * MOST_PARTS + part;
    }

    /// The value of x0.
    int zero() {
        return liveInValue(Reg.ZERO);
    }

    /// The physical registers that `block` reads before it writes them.
    List<Integer> liveInUnits(Block block) {
        return liveInUnits.getOrDefault(block.id, List.of());
    }

    int liveInValue(int unit) {
        return unit * MOST_PARTS + 1;
    }

    /// What the phis of `to` do on the edge from `from`, which may be a block added on that edge.
    List<Alias> aliases(Block from, Block to) {
        Block source = from;
        while (source.id >= blockLimit) {
            source = source.predecessor(0);
        }
        return aliases.getOrDefault(new Edge(source.id, to.id), List.of());
    }

    /// The values that original instructions computed as the added instruction `i` does.
    List<Integer> constantsLike(int i, int part) {
        List<Integer> values = new ArrayList<>();
        for (int reg : constants.getOrDefault(operation(i), List.of())) {
            values.add(reg * MOST_PARTS + part);
        }
        return values;
    }

    /// Requires that `block` still has its instructions, in their order.
    void checkOrder(Block block) {
        List<Integer> present = new ArrayList<>();
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            if (contains(i) && !isRenaming(i)) {
                present.add(i);
            }
        }
        if (!present.equals(essentials.getOrDefault(block.id, List.of()))) {
            throw new IllegalStateException(
                    block + " of '" + function.name + "' has lost or moved an instruction");
        }
    }
}

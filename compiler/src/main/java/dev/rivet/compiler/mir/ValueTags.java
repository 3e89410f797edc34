package dev.rivet.compiler.mir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Which SSA value each instruction reads and writes, noted just before allocation.
///
/// Later passes rename registers, but an instruction that stays, or is copied, still reads and
/// writes the same values. So these notes show where values are in the final code, and no pass
/// needs to keep them up to date. A value goes by its virtual register, seen through copies.
public final class ValueTags {
    /// In place of a value.
    public static final int UNKNOWN = 0;

    /// A value that arrives in a physical register.
    public record Arrival(int reg, int value) {}

    /// Stands for the caller, which writes the parameters.
    public static final int CALLER = Code.END;

    private final Code code;
    private final int blockLimit;
    private final int[] roots;
    private final int[] operands;
    private final @Nullable Op[] ops;
    private final long[] immediates;
    private final @Nullable Block[] phiBlocks;
    private final @Nullable Block[] homes;
    private final BitSet moved = new BitSet();

    /// The sources of those instructions, which one that is put beside them later takes over.
    private final BitSet movedSources = new BitSet();

    private final Map<Integer, List<Arrival>> arrivals = new HashMap<>();

    /// What each phi receives, by the phi in the high half and the predecessor's id in the low.
    private final Map<Long, Integer> inputs = new HashMap<>();

    private final Map<Integer, Integer> originals = new HashMap<>();

    /// Takes note of `function`, which is in SSA form.
    public ValueTags(MachineFunction function, SourceMap sources) {
        code = function.code;
        blockLimit = function.blockLimit();
        roots = new int[code.regLimit()];
        phiBlocks = new Block[roots.length];
        operands = new int[Code.NAMED_OPERANDS * code.limit()];
        ops = new Op[code.limit()];
        immediates = new long[code.limit()];
        homes = new Block[code.limit()];
        for (Block block : function.reversePostorder()) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                note(i, function);
                int value = sources.value(i);
                if (value >= 0 && sources.home(value) != block) {
                    moved.set(i);
                    movedSources.set(SourceMap.sourceOf(value));
                }
            }
        }
        for (Block block : function.reversePostorder()) {
            noteInputs(block);
        }
        code.originals = originals;
    }

    private void noteInputs(Block block) {
        for (int phi = block.first(), end = block.afterPhis(); phi != end; phi = code.next(phi)) {
            for (int edge = 0; edge < block.predecessorCount(); edge++) {
                int input = code.extra(phi, edge);
                if (Reg.isVirtual(input)) {
                    inputs.put(edgeKey(code.rd(phi), block.predecessor(edge)), root(input));
                }
            }
        }
    }

    private static long edgeKey(int phi, Block from) {
        return (long) phi << Integer.SIZE | from.id;
    }

    /// Whether `block` was there when the notes were taken.
    public boolean isNoted(Block block) {
        return block.id < blockLimit;
    }

    /// The value that `phi` received from `from`, if that was a predecessor of its block.
    public int input(int phi, Block from) {
        return inputs.getOrDefault(edgeKey(phi, from), UNKNOWN);
    }

    private void note(int i, MachineFunction function) {
        int rd = code.rd(i);
        if (Reg.isVirtual(rd) && code.op(i) == Op.PHI) {
            phiBlocks[rd] = code.block(i);
        } else if (Reg.isVirtual(rd) && code.op(i) == Op.COPY && Reg.isVirtual(code.rs1(i))) {
            roots[rd] = root(code.rs1(i));
        } else if (Reg.isVirtual(rd) && code.op(i) == Op.COPY && Reg.isScalar(code.rs1(i))) {
            noteArrival(i, function);
        }
        ops[i] = code.op(i);
        immediates[i] = code.imm(i);
        homes[i] = code.block(i);
        for (int k = 0; k < Code.NAMED_OPERANDS; k++) {
            int operand = code.firstOperand(i) + k;
            if (Reg.isVirtual(code.reg(operand)) && code.width(operand) == 1) {
                operands[Code.NAMED_OPERANDS * i + k] = root(code.reg(operand));
            }
        }
    }

    /// The copy itself will probably go, so the value is noted on what wrote its source.
    private void noteArrival(int copy, MachineFunction function) {
        int writer = code.previous(copy);
        while (writer != Code.END && (code.unitsChanged(writer) & Reg.bit(code.rs1(copy))) == 0) {
            writer = code.previous(writer);
        }
        boolean isKnown = writer != Code.END || code.block(copy) == function.entry();
        if (isKnown && code.rs1(copy) > Reg.TP && code.width(code.firstOperand(copy)) == 1) {
            arrivals.computeIfAbsent(writer, _ -> new ArrayList<>())
                    .add(new Arrival(code.rs1(copy), code.rd(copy)));
        }
    }

    /// The value in a virtual register.
    public int root(int virtual) {
        return roots[virtual] == UNKNOWN ? virtual : roots[virtual];
    }

    /// All values are below this.
    public int valueLimit() {
        return roots.length;
    }

    /// The noted instruction that `i` is, or is a copy of; [Code#END] if it was made since.
    public int original(int i) {
        int original = i;
        while (original >= ops.length) {
            original = originals.getOrDefault(original, Code.END);
        }
        return original != Code.END && ops[original] != null ? original : Code.END;
    }

    /// The value of the named operand `index` of `i`: 0 for `rd`, 1 for `rs1`, 2 for `rs2`.
    public int value(int i, int index) {
        int original = original(i);
        int operand = code.firstOperand(i) + index;
        if (original == Code.END || !Reg.isScalar(code.reg(operand)) || code.width(operand) != 1) {
            return UNKNOWN;
        }
        // With another offset, an access may have another base.
        boolean isSame = ops[original] == code.op(i) && immediates[original] == code.imm(i);
        return code.isDef(operand) || isSame
                ? operands[Code.NAMED_OPERANDS * original + index]
                : UNKNOWN;
    }

    /// The values that a call, or the [#CALLER], leaves in physical registers.
    public List<Arrival> arrivals(int i) {
        int original = i == CALLER ? CALLER : original(i);
        return original == Code.END && i != CALLER
                ? List.of()
                : arrivals.getOrDefault(original, List.of());
    }

    /// The block at whose start `value` is chosen, if it is a phi.
    public @Nullable Block phiBlock(int value) {
        return phiBlocks[value];
    }

    /// The block that `i` was copied out of with that block's terminator, if it is such a copy.
    public @Nullable Block copiedBlock(int i) {
        int original = original(i);
        return original != Code.END && original != i && code.has(i, Effects.TERMINATOR)
                ? homes[original]
                : null;
    }

    /// Whether `i` runs away from its place in the program: it was hoisted, sunk or recomputed. A
    /// spill has the source of its neighbour, which may have been.
    public boolean isMoved(int i) {
        int original = original(i);
        boolean isRecomputed =
                original != i
                        && !code.has(i, Effects.OBSERVABLE)
                        && (code.unitsRead(i) & ~Reg.bit(Reg.SP)) == 0;
        return original == Code.END
                ? code.source(i) > 0 && movedSources.get(code.source(i))
                : moved.get(original) || isRecomputed;
    }
}

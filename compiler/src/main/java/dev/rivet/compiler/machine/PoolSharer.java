package dev.rivet.compiler.machine;

import static dev.rivet.core.isa.Insn.ADDI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.PoolConstant;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.DataLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Loads a run of pooled constants, such as a polynomial's, from one table and one base.
///
/// A constant on its own takes two instructions. From a table it takes one, and the base two, so
/// that pays where more than two are expected before the next call or loop.
public final class PoolSharer {
    private static final float MIN_EXPECTED = 2.5f;

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final Map<String, PoolConstant> pooled = new HashMap<>();
    private final Map<String, Integer> offsets = new HashMap<>();
    private String table = "";
    private int tableBytes;

    /// For each block, how many pooled constants are expected from its start on.
    private final float[] expected;

    /// For each block, the register that holds the table's address at its end, or 0.
    private final int[] bases;

    private PoolSharer(MachineFunction function) {
        this.function = function;
        this.code = function.code;
        this.builder = new Builder(function);
        this.expected = new float[function.blockLimit()];
        this.bases = new int[expected.length];
        for (PoolConstant constant : function.pool()) {
            if (constant.target().isEmpty()) {
                pooled.put(constant.symbol(), constant);
            }
        }
    }

    public static void run(MachineFunction function) {
        var sharer = new PoolSharer(function);
        if (sharer.pooled.size() < MIN_EXPECTED) {
            return;
        }
        List<Block> order = function.reversePostorder();
        for (Block block : order.reversed()) {
            sharer.expected[block.id] = sharer.expectedFrom(block.first());
        }
        for (Block block : order) {
            sharer.share(block);
        }
    }

    private @Nullable PoolConstant constantOf(int instruction) {
        SymbolRef symbol =
                code.op(instruction) == Op.SYMBOLIC && code.memory(instruction) != null
                        ? code.symbol(instruction)
                        : null;
        return symbol == null ? null : pooled.get(symbol.name());
    }

    private float expectedFrom(int instruction) {
        Block block = code.block(instruction);
        float count = 0;
        for (int i = instruction; i != Code.END && count < MIN_EXPECTED; i = code.next(i)) {
            if (code.op(i).isCall()) {
                return count;
            }
            count += constantOf(i) == null ? 0 : 1;
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Block next = block.successor(i);
            count +=
                    next.loopDepth == block.loopDepth
                            ? block.probability(i) * expected[next.id]
                            : 0;
        }
        return count;
    }

    private void share(Block block) {
        int base = block.predecessorCount() > 0 ? bases[block.predecessor(0).id] : 0;
        for (int i = 1; i < block.predecessorCount(); i++) {
            base = bases[block.predecessor(i).id] == base ? base : 0;
        }
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            PoolConstant constant = constantOf(i);
            if (code.op(i).isCall()) {
                base = 0;
            } else if (constant != null
                    && Masks.fitsImmediate(tableBytes + Long.BYTES)
                    && (base != 0 || expectedFrom(i) >= MIN_EXPECTED)) {
                int offset = offsetOf(constant);
                builder.before(i);
                if (base == 0) {
                    base = code.newReg(RegClass.GPR);
                    builder.symbolic(
                            ADDI,
                            base,
                            Reg.NONE,
                            new SymbolRef(Objects.requireNonNull(code.symbol(i)).part(), table),
                            0);
                }
                code.setMemory(
                        builder.ri(code.insn(i), code.rd(i), base, offset), MemoryAccess.CONSTANT);
                code.remove(i);
            }
        }
        bases[block.id] = base;
    }

    private int offsetOf(PoolConstant constant) {
        Integer known = offsets.get(constant.symbol());
        if (known != null) {
            return known;
        }
        int offset = (int) DataLayout.alignUp(tableBytes, constant.size());
        String symbol = function.tableEntry(constant.bits(), constant.size());
        table = offset == 0 ? symbol : table;
        tableBytes = offset + constant.size();
        offsets.put(constant.symbol(), offset);
        return offset;
    }
}

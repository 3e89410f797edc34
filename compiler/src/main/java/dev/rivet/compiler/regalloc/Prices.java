package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import java.util.Arrays;

/// The order in which registers are tried, and what it costs to take one that must be saved.
///
/// A register that the function preserves costs a store and a load, paid where the frame pass will
/// put them: around the code that uses it, but outside any loop. Later values that live in no
/// hotter code get it free.
final class Prices {
    /// Scratch registers that compress, s0 and s1, the other scratch ones, s2 to s11, then ra.
    private static final int[] INTEGER_ORDER = {
        10, 11, 12, 13, 14, 15, 8, 9, 16, 17, 6, 7, 28, 29, 30, 31, 5, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 1
    };

    private static final int[] FLOAT_ORDER = {
        15, 14, 13, 12, 11, 10, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 28, 29, 30, 31, 18, 19, 20,
        21, 22, 23, 24, 25, 26, 27
    };

    /// v0 comes last, because only it can hold a mask.
    private static final int[] VECTOR_ORDER = {
        8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
        31, 7, 6, 5, 4, 3, 2, 1, 0
    };

    private static final int SAVE_AND_RESTORE = 2;

    private final Numbering numbering;
    private final long allocatable;
    private final long preserved;
    private final int preservedVectors;

    /// For each block, the weight of the place where a register that it uses would be saved.
    private final float[] saveWeights;

    /// For each unit, the most that has been paid for saving it.
    private final float[] paid = new float[Reg.UNITS];

    private RegClass orderedClass = RegClass.GPR;
    private final int[] integerOrder;
    private int[] order;

    Prices(MachineFunction function, Numbering numbering) {
        this.numbering = numbering;
        allocatable = Convention.allocatable(function);
        preserved = Convention.preserved(function);
        preservedVectors = Convention.preservedVectors(function);
        integerOrder = findOrder(RegClass.GPR);
        order = integerOrder;
        saveWeights = new float[function.blockLimit()];
        for (Block block : numbering.blocks) {
            saveWeights[block.id] = Math.min(1, saveWeight(function, block));
        }
    }

    private float saveWeight(MachineFunction function, Block block) {
        if (function.subtarget.optSize()) {
            return 1;
        } else if (block.loopDepth == 0) {
            return numbering.weight(block);
        }
        float weight = 0;
        for (int p = 0; p < block.predecessorCount(); p++) {
            weight = Math.max(weight, saveWeights[block.predecessor(p).id]);
        }
        return weight;
    }

    /// The registers of `regClass` that may be used, best first.
    int[] order(RegClass regClass) {
        if (regClass.isSame(RegClass.GPR)) {
            return integerOrder;
        } else if (!regClass.isSame(orderedClass)) {
            orderedClass = regClass;
            order = findOrder(regClass);
        }
        return order;
    }

    private int[] findOrder(RegClass regClass) {
        int[] numbers =
                regClass.isInteger()
                        ? INTEGER_ORDER
                        : regClass.isFloat() ? FLOAT_ORDER : VECTOR_ORDER;
        var regs = new int[numbers.length];
        int count = 0;
        for (int number : numbers) {
            if (allows(regClass, regClass.base() + number)) {
                regs[count++] = regClass.base() + number;
            }
        }
        return Arrays.copyOf(regs, count);
    }

    boolean allows(RegClass regClass, int reg) {
        if (!regClass.contains(reg)) {
            return false;
        }
        long units = Reg.units(reg, regClass.width());
        return regClass.isVector() || (allocatable & units) == units;
    }

    /// Whether any unit of the register must be saved before use.
    boolean mustSave(int reg, int width) {
        long units = Reg.units(Reg.number(reg), width);
        long saved =
                reg >= Reg.V0 ? preservedVectors : reg >= Reg.F0 ? preserved >>> Reg.F0 : preserved;
        return (saved & units) != 0;
    }

    /// What it would cost to save and restore one register for `interval` alone.
    float saveCost(Interval interval) {
        float weight = 0;
        for (int k = 0; k < interval.boundCount && weight < 1; k += 2) {
            for (int at = interval.bounds[k]; at < interval.bounds[k + 1] && weight < 1; ) {
                Block block = numbering.blockAt(at);
                weight = Math.max(weight, saveWeights[block.id]);
                at = numbering.end(block);
            }
        }
        return SAVE_AND_RESTORE * weight;
    }

    /// The same for a value that lives only in `block`.
    float saveCost(Block block) {
        return SAVE_AND_RESTORE * saveWeights[block.id];
    }

    /// What `reg` adds to the function's cost, given the [#saveCost] of the value that takes it.
    float price(int reg, int width, float saveCost) {
        float price = 0;
        for (int unit = reg; unit < reg + width; unit++) {
            price += mustSave(unit, 1) ? Math.max(0, saveCost - paid[unit]) : 0;
        }
        return price;
    }

    void pay(int reg, int width, float saveCost) {
        for (int unit = reg; unit < reg + width; unit++) {
            paid[unit] = Math.max(paid[unit], saveCost);
        }
    }
}

package dev.rivet.compiler.emit;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.ir.Function;

/// Names the places in a module that have no name in the IR.
public final class Labels {
    private int count;

    Labels() {}

    /// The label of `blockaddress(function, block)`.
    public static String blockAddress(Function function, int block) {
        return ".LBA_" + function.symbol() + "_" + block;
    }

    static String of(MachineFunction function, Block block) {
        return ".LBB" + function.index + "_" + block.id;
    }

    /// A number that is new in the module.
    int number() {
        return count++;
    }

    /// A label that is new in the module.
    String fresh(String prefix) {
        return prefix + number();
    }
}

package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.Sizes;

/// Knows which instructions give the same result anywhere, and so can be rematerialised.
final class Constants {
    private final Code code;
    private final MachineFunction function;

    Constants(MachineFunction function) {
        code = function.code;
        this.function = function;
    }

    /// Whether `i` writes only `rd`, and reads no register but x0.
    boolean isConstant(int i) {
        Op op = code.op(i);
        boolean mayBe =
                op == Op.INSN
                        || op == Op.LI
                        || op == Op.SYMBOLIC
                        || op == Op.UNDEF
                        || op == Op.COPY;
        return mayBe
                && code.rs1(i) <= Reg.ZERO
                && code.rs2(i) <= Reg.ZERO
                && code.extraCount(i) == 0
                && !code.has(i, Effects.IMPURE | Effects.READS_ROUNDING);
    }

    /// How many machine instructions the constant `i` takes.
    int length(int i) {
        return Sizes.length(function, i);
    }

    /// The instruction that writes `value`, or [Code#END] if there is not exactly one.
    static int definition(Numbering numbering, Interval value) {
        int definition = Code.END;
        for (int k = 0; k < value.mentionCount; k++) {
            if (numbering.isDef(value.mentions[k])) {
                if (definition != Code.END) {
                    return Code.END;
                }
                definition = numbering.instruction(value.mentions[k]);
            }
        }
        return definition;
    }
}

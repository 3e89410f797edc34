package dev.rivet.compiler.vector.state;

import static dev.rivet.core.isa.Insn.VSETIVLI;
import static dev.rivet.core.isa.Insn.VSETVLI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Vtype;

/// After allocation, sees to it that `vtype` is valid at each copy of vector registers. A
/// whole-register move is reserved under `vill`, which a function may find on entry or after a
/// call.
///
/// Nothing relies on a state that may be invalid, so any valid one can be set there. Best is the
/// one that is about to be set anyway.
public final class CopyGuard {
    /// How far ahead that `vsetvli` is looked for.
    private static final int REACH = 16;

    private final Code code;
    private final Builder builder;

    private CopyGuard(MachineFunction function) {
        code = function.code;
        builder = new Builder(function);
    }

    public static void run(MachineFunction function) {
        var guard = new CopyGuard(function);
        var invalidAtEnd = new boolean[function.blockLimit()];
        for (boolean again = true; again; ) {
            again = false;
            for (Block block : function.reversePostorder()) {
                boolean invalid = guard.walk(block, invalidAtEnd, false);
                again |= invalid != invalidAtEnd[block.id];
                invalidAtEnd[block.id] = invalid;
            }
        }
        for (Block block : function.reversePostorder()) {
            guard.walk(block, invalidAtEnd, true);
        }
    }

    /// Returns whether `vtype` may be invalid at the end of `block`.
    private boolean walk(Block block, boolean[] invalidAtEnd, boolean writes) {
        boolean invalid = block.predecessorCount() == 0;
        for (int p = 0; p < block.predecessorCount(); p++) {
            invalid |= invalidAtEnd[block.predecessor(p).id];
        }
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            boolean copies = code.op(i) == Op.COPY && code.rd(i) >= Reg.V0;
            if (copies && invalid && writes) {
                validate(i);
            }
            invalid = VectorCode.losesState(code, i) || (invalid && !copies && !configures(i));
        }
        return invalid;
    }

    private boolean configures(int i) {
        return code.is(i, VSETVLI) || code.is(i, VSETIVLI);
    }

    private void validate(int copy) {
        long read = 0;
        long changed = 0;
        int i = copy;
        for (int steps = 0;
                steps < REACH
                        && !configures(i)
                        && !code.has(i, Effects.TERMINATOR | Effects.WRITES_VECTOR_STATE);
                steps++) {
            read |= code.unitsRead(i);
            changed |= code.unitsChanged(i);
            i = code.next(i);
        }
        if (configures(i)
                && (code.unitsRead(i) & changed) == 0
                && (code.unitsWritten(i) & (read | changed)) == 0) {
            code.move(code.block(copy), copy, i);
        } else {
            code.setMode(
                    builder.before(copy).ri(VSETIVLI, Reg.ZERO, Reg.NONE, 0),
                    Mode.control(Vtype.of(Byte.SIZE, 0, true, true)));
        }
    }
}

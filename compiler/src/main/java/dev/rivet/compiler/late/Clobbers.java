package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.size.Outliner;

/// Records which registers a finished function really changes, so that its callers can keep values
/// in the others.
public final class Clobbers {
    private Clobbers() {}

    public static void run(MachineFunction function) {
        Code code = function.code;
        long changed = Reg.bit(Reg.RA) | (Outliner.suits(function) ? Outliner.CLOBBERS : 0);
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {

                changed |=
                        code.unitsChanged(i)
                                | (code.op(i) == Op.TAIL
                                        ? Reg.bit(Convention.tailScratch(function, i))
                                        : 0);
            }
        }
        function.clobbers =
                function.frame.isNaked ? -1 : changed & Convention.callClobbers(function.subtarget);
    }
}

package dev.rivet.compiler;

import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;

/// Tells each call to a function of this module which registers that function really changes, so
/// that values may stay in the others.
final class CalleeClobbers {
    private CalleeClobbers() {}

    static void run(Unit unit) {
        Code code = unit.machine().code;
        for (int i = 0; i < code.limit(); i++) {
            // An unwinder restores only the registers that the convention saves, so not INVOKE.
            SymbolRef callee =
                    code.op(i) == Op.CALL || code.op(i) == Op.TAIL ? code.symbol(i) : null;
            if (callee != null && code.isPlaced(i) && !code.call(i).returnsTwice()) {
                Call call = code.call(i);
                long changed =
                        unit.job().clobbersOf(callee.name(), unit)
                                | Reg.bit(Reg.RA)
                                | Reg.bit(Reg.T1);
                code.setDetail(
                        i,
                        new Call(
                                call.clobbers() & changed,
                                call.vectorClobbers(),
                                false,
                                call.mayUnwind()));
            }
        }
    }
}

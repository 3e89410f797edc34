package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.BitSet;

/// Turns `d = op(u)`, with `u` tied to `d`, into `d = u; d = op(d)`.
final class TiedOperands {
    private TiedOperands() {}

    /// `undefined` holds the registers that `UNDEF` writes, which need no copying.
    static void run(MachineFunction function, BitSet undefined) {
        Code code = function.code;
        if (!code.hasTies()) {
            return;
        }
        var builder = new Builder(function);
        for (int i = 0, limit = code.limit(); i < limit; i++) {
            for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
                if (!code.isTied(o) || !code.isPlaced(i)) {
                    continue;
                }
                int result = code.reg(code.tiedDef(i, o));
                int input = code.reg(o);
                if (undefined.get(input)) {
                    builder.before(i).pseudo(Op.UNDEF, result, Reg.NONE);
                } else if (input != result) {
                    builder.before(i).copy(result, input);
                }
                redirect(code, i, input, code.tiedDef(i, o));
            }
        }
    }

    /// Other operands that read `input` read the copy too, so that `input` may die before it. Only
    /// a tied one may share an early result's register.
    private static void redirect(Code code, int i, int input, int def) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            boolean mayShare =
                    code.isTied(o)
                            ? code.tiedDef(i, o) == def
                            : code.hasInsn(i) && code.role(def) == Code.DEF;
            if (code.reg(o) == input
                    && code.isUse(o)
                    && mayShare
                    && (code.isTied(o) || narrow(code, code.reg(def), input))) {
                code.setReg(o, code.reg(def));
            }
        }
    }

    /// An operand may be what limits its input's class, so the result must keep to that class
    /// before it can stand in. Returns whether it now does.
    private static boolean narrow(Code code, int result, int input) {
        if (!Reg.isVirtual(input)) {
            return true;
        } else if (!Reg.isVirtual(result)) {
            return code.regClass(input).contains(result);
        }
        boolean meets = code.regClass(result).meets(code.regClass(input));
        if (meets) {
            code.constrain(result, code.regClass(input));
        }
        return meets;
    }
}

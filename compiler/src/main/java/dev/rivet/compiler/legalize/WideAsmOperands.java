package dev.rivet.compiler.legalize;

import dev.rivet.ir.Type;
import java.util.List;

/// Refuses operands of inline assembly that need more than one register.
final class WideAsmOperands extends Lowering {
    WideAsmOperands(Lowering shared) {
        super(shared);
    }

    int split(int call) {
        Type result = type(call);
        boolean wide = false;
        for (int i = 1; i < body.operandCount(call); i++) {
            wide |= isWide(type(operand(call, i)));
        }
        for (Type output : result.isStruct() ? result.fields() : List.of(result)) {
            wide |= isWide(output);
        }
        if (wide) {
            throw unsupported(call, "an inline assembly operand wider than a register", "");
        }
        return call;
    }

    private boolean isWide(Type type) {
        return type != Type.VOID
                && !type.isScalable()
                && (!type.isScalar() || (type.bits() > machine.xlen && !machine.holds(type)));
    }
}

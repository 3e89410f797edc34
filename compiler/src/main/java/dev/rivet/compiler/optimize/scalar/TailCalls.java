package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Aliasing;

/// Marks the calls that cannot see the caller's frame as `tail`.
public final class TailCalls extends Editor {
    TailCalls(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        var pass = new TailCalls(routine);
        Body body = pass.body;
        if (pass.sharesFrame()) {
            return false;
        }
        Aliasing aliasing = routine.aliasing();
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.block(value) != NONE
                    && pass.mayBeTail(value)
                    && !pass.passesLocal(value, aliasing)) {
                pass.addFlags(value, Flags.TAIL);
                pass.clearWayOut(value);
            }
        }
        return pass.changed;
    }

    /// Whether any call may reach this function's frame.
    boolean sharesFrame() {
        if ("true".equals(body.function().attributes().string("disable-tail-calls"))
                || routine.returnsTwice()) {
            return true;
        }
        Aliasing aliasing = routine.aliasing();
        for (int value = 0; value < body.valueCount(); value++) {
            boolean shares =
                    switch (body.op(value)) {
                        case ALLOCA ->
                                body.block(value) != NONE
                                        && (!body.isStaticAlloca(value) || aliasing.escapes(value));
                        case VA_START, FRAMEADDRESS, DWARF_CFA, STACKSAVE ->
                                body.block(value) != NONE;
                        default -> false;
                    };
            if (shares) {
                return true;
            }
        }
        for (int i = 0; i < body.parameterCount(); i++) {
            if (body.signature().parameter(i).has(Attribute.BYVAL)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayBeTail(int value) {
        return (is(value, Op.CALL)
                        && !body.has(value, Flags.NO_TAIL | Flags.MUST_TAIL)
                        && !is(left(value), Op.ASM))
                || isBlockOperation(value);
    }

    boolean passesLocal(int call, Aliasing aliasing) {
        for (int i = 0; i < body.operandCount(call); i++) {
            int argument = body.operand(call, i);
            if (type(argument).isPointer()
                    && !body.isInt(argument)
                    && aliasing.mayBeInFrame(aliasing.anywhere(argument))) {
                return true;
            }
        }
        return false;
    }

    /// A local's lifetime ends at the return anyway, and its marker would hide the tail call.
    private void clearWayOut(int call) {
        int end = body.next(call);
        while (is(end, Op.LIFETIME_END)) {
            end = body.next(end);
        }
        while (is(end, Op.RET) && body.next(call) != end) {
            body.remove(body.next(call));
        }
    }
}

package dev.rivet.compiler.vector.lower;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Type;

/// One call of an `llvm.riscv.*` vector intrinsic, whose arguments are taken in order and checked.
/// Those that the instruction has a use for are:
///
/// 1. the destination's old value;
/// 2. the sources, in the order of the assembly syntax;
/// 3. the mask, if its name ends in `.mask` or the instruction always reads v0;
/// 4. the rounding mode, the vector length and the policy;
/// 5. for a tuple, the logarithm of SEW.
abstract class IntrinsicCall extends Operands {
    /// The bits of a policy.
    private static final int TAIL_AGNOSTIC = 1;

    private static final int MASK_AGNOSTIC = 2;

    final int call;

    private int taken;

    IntrinsicCall(Vocabulary shared, int call) {
        super(shared);
        this.call = call;
    }

    /// Gives `result`, once no argument is left over.
    final int finish(int result) {
        require(remaining() == 0);
        return result;
    }

    private RivetException malformed() {
        return error(
                call,
                "'" + intrinsic(call) + "' does not take these arguments",
                "declare it as LLVM 22 does");
    }

    final int remaining() {
        return body.operandCount(call) - 1 - taken;
    }

    final int next() {
        if (remaining() == 0) {
            throw malformed();
        }
        return body.operand(call, ++taken);
    }

    final int next(boolean isVector) {
        int argument = next();
        require(unit.holds(type(argument)) == isVector);
        return argument;
    }

    final int length() {
        return toWord(next(false));
    }

    /// The next argument, which must be a constant below `limit`.
    final int number(int limit) {
        int argument = next();
        require(
                body.isInt(argument)
                        && Long.compareUnsigned(body.unsignedValue(argument), limit) < 0);
        return (int) body.unsignedValue(argument);
    }

    final int policy() {
        int agnostic = number((TAIL_AGNOSTIC | MASK_AGNOSTIC) + 1);
        return ((agnostic & TAIL_AGNOSTIC) == 0 ? Form.TAIL : 0)
                | ((agnostic & MASK_AGNOSTIC) == 0 ? Form.INACTIVE : 0);
    }

    final void require(boolean condition) {
        if (!condition) {
            throw malformed();
        }
    }

    /// Works from now on in the one group of `type`.
    final void enter(Type type) {
        if (!type.isVector()
                || !unit.holds(type)
                || !sliceOf(type).isFull()
                || !fitsOneGroup(type, unit.bits(type))) {
            throw unsupported(call);
        }
        state.slice = sliceOf(type);
    }

    /// The one group of a vector, or the registers of a tuple.
    final int group(int value) {
        return join(whole(value).registers);
    }

    final int result(int group) {
        return held(type(call), group);
    }

    final int held(Type type, int group) {
        require(
                unit.holds(type)
                        && Groups.width(type(group))
                                == (type.isVector()
                                        ? sliceOf(type).registers(unit.bits(type))
                                        : Groups.width(type)));
        return hold(type, asWhole(type, fieldsOf(group)));
    }
}

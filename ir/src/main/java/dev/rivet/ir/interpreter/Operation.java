package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.Objects;

/// What is done to each lane: by an instruction, or by a call of its `vp.*` form.
record Operation(Body body, int instruction, Op op) {
    Operation(Body body, int instruction) {
        this(body, instruction, body.op(instruction));
    }

    private boolean isCall() {
        return body.op(instruction).isCall();
    }

    /// The type of one lane of an operand.
    Type operandType(int index) {
        return body.type(body.operand(instruction, isCall() ? index + 1 : index)).scalar();
    }

    /// Legalised code makes no promises.
    int flags() {
        return body.isLowered() ? 0 : body.flags(instruction);
    }

    Predicate predicate() {
        VectorCall call = isCall() ? VectorCall.at(body, instruction) : null;
        return call == null
                ? body.predicate(instruction)
                : Objects.requireNonNull(call.predicate(body, instruction));
    }

    Rounding rounding() {
        return isCall() ? Rounding.TOWARD_ZERO : body.rounding(instruction);
    }
}

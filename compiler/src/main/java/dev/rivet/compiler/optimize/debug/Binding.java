package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata.DebugRecord;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// That a subject has a value, or else is a number. In a declaration the value is its address.
record Binding(Subject subject, int value, @Nullable Constant number) {
    Binding(Subject subject, int value) {
        this(subject, value, null);
    }

    /// The same in terms of what `body` has now; null if that is nothing.
    @Nullable Binding current(Body body) {
        if (number != null) {
            return this;
        }
        int holder = value == NONE ? NONE : body.debugTrail().holder(value);
        if (holder == NONE
                || isLost(body, holder)
                || !(subject.isPlain || body.type(holder).equals(body.type(value)))) {
            return null;
        } else if (body.op(holder) == Op.INT || body.op(holder) == Op.FLOAT) {
            return new Binding(subject, NONE, body.constantOf(holder));
        }
        return holder == value ? this : new Binding(subject, holder);
    }

    /// A signature may drop a parameter or a result, and a global that no code names may go.
    private static boolean isLost(Body body, int value) {
        if (body.op(value) == Op.PARAMETER) {
            int index = body.parameterIndex(value);
            return index >= body.parameterCount() || body.parameter(index) != value;
        }
        return body.isConstant(value)
                ? body.op(value) != Op.INT
                        && body.op(value) != Op.FLOAT
                        && (body.isUndefined(value) || !body.isUsed(value))
                : body.type(value) == Type.VOID;
    }

    /// The same with another value; null for `NONE`. A number stays as it is.
    @Nullable Binding with(Subject other, int otherValue) {
        if (number == null && otherValue == NONE) {
            return null;
        }
        return other == subject && otherValue == value
                ? this
                : new Binding(other, otherValue, number);
    }

    boolean saysTheSameAs(Binding other) {
        return subject == other.subject
                && value == other.value
                && (number == null || number.equals(other.number));
    }

    DebugRecord toRecord(String kind, Body body) {
        return new DebugRecord(
                kind, List.of(number == null ? value : body.constant(number)), subject.operands);
    }
}

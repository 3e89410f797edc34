package dev.rivet.compiler.optimize.loop;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import org.jspecify.annotations.Nullable;

/// A phi of a loop's header, integer or pointer, that grows by a constant on every trip.
///
/// @param next its value for the next trip
/// @param step for a pointer, in bytes
public record Induction(int phi, int start, int next, long step) {
    public static @Nullable Induction of(Body body, Loop loop, int phi) {
        if (!body.isPhi(phi) || body.block(phi) != loop.header) {
            return null;
        }
        int next = loop.next(phi);
        return next != phi && base(body, next) == phi && body.type(phi).bits() != 1
                ? new Induction(phi, loop.start(phi), next, offset(body, next))
                : null;
    }

    /// An integer or a pointer without the constant that [#offset] gives.
    static int base(Body body, int value) {
        return isSum(body, value) ? body.operand(value, 0) : Pointers.base(body, value);
    }

    static long offset(Body body, int value) {
        return isSum(body, value)
                ? body.signedValue(body.operand(value, 1))
                : Pointers.offset(body, value);
    }

    private static boolean isSum(Body body, int value) {
        return body.op(value) == Op.ADD && body.isInt(body.operand(value, 1));
    }

    /// Adds `from + steps * step`, where `steps` is unsigned and of any width.
    public int advanced(Builder builder, int from, int steps) {
        Body body = builder.body();
        boolean pointer = body.type(phi).isPointer();
        int count =
                builder.resize(steps, pointer ? body.layout().intPointer() : body.type(phi), false);
        return builder.addBytes(from, builder.immediate(Op.MUL, count, step));
    }

    /// Adds `value + distance`.
    public static int shifted(Builder builder, int value, long distance) {
        return builder.body().type(value).isPointer()
                ? builder.offset(value, distance)
                : builder.immediate(Op.ADD, value, distance);
    }
}

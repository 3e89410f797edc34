package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Bits;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// How the values of one loop change from trip to trip.
public final class Evolution extends Editor {
    private static final int MAX_DEPTH = 12;

    /// A value grows by `scale * factor` on each trip, modulo its width.
    ///
    /// @param factor an invariant, or `NONE` for 1
    public record Stride(long scale, int factor) {
        public boolean isConstant() {
            return factor == NONE;
        }
    }

    private static final Stride STILL = new Stride(0, NONE);

    private final Loop loop;
    private final Map<Integer, Optional<Stride>> strides = new HashMap<>();

    public Evolution(Routine routine, Loop loop) {
        super(routine);
        this.loop = loop;
    }

    /// Null if `value` does not change evenly.
    public @Nullable Stride strideOf(int value) {
        return strideOf(value, MAX_DEPTH);
    }

    private @Nullable Stride strideOf(int value, int depth) {
        if (loop.isInvariant(value)) {
            return STILL;
        } else if (!strides.containsKey(value)) {
            strides.put(value, Optional.ofNullable(depth == 0 ? null : derive(value, depth - 1)));
        }
        return strides.get(value).orElse(null);
    }

    private @Nullable Stride derive(int value, int depth) {
        if (!isNumber(value) && !type(value).isPointer()) {
            return null;
        }
        return switch (body.op(value)) {
            case PHI -> body.block(value) == loop.header ? stepOf(value) : null;
            case ADD -> sum(strideOf(left(value), depth), strideOf(right(value), depth), 1);
            case SUB -> sum(strideOf(left(value), depth), strideOf(right(value), depth), -1);
            case OR ->
                    body.isInt(right(value))
                                    && (new Bits(body).ones(left(value)) & constant(value)) == 0
                            ? strideOf(left(value), depth)
                            : null;
            case XOR -> isNot(value) ? sum(STILL, strideOf(left(value), depth), -1) : null;
            case SHL ->
                    body.isInt(right(value))
                            ? sum(STILL, strideOf(left(value), depth), 1L << constant(value))
                            : null;
            case MUL ->
                    loop.isInvariant(right(value))
                            ? product(strideOf(left(value), depth), right(value))
                            : loop.isInvariant(left(value))
                                    ? product(strideOf(right(value), depth), left(value))
                                    : null;
            case GETELEMENTPTR ->
                    isCanonical(value)
                            ? sum(
                                    strideOf(left(value), depth),
                                    strideOf(right(value), depth),
                                    layout.size(body.accessType(value)))
                            : null;
            default -> null;
        };
    }

    private boolean isCanonical(int address) {
        return body.operandCount(address) == 2
                && type(right(address)) == word
                && !body.accessType(address).hasScalableSize();
    }

    private @Nullable Stride stepOf(int phi) {
        int next = loop.next(phi);
        if (is(next, Op.GETELEMENTPTR)
                && isCanonical(next)
                && left(next) == phi
                && loop.isInvariant(right(next))) {
            return product(new Stride(layout.size(body.accessType(next)), NONE), right(next));
        } else if (is(next, Op.ADD) && (left(next) == phi || right(next) == phi) && bits(phi) > 1) {
            int step = left(next) == phi ? right(next) : left(next);
            return loop.isInvariant(step) ? product(new Stride(1, NONE), step) : null;
        }
        return null;
    }

    private static @Nullable Stride sum(@Nullable Stride a, @Nullable Stride b, long times) {
        if (a == null || b == null || (a.scale != 0 && b.scale != 0 && a.factor != b.factor)) {
            return null;
        }
        long scale = a.scale + b.scale * times;
        return scale == 0 ? STILL : new Stride(scale, a.scale != 0 ? a.factor : b.factor);
    }

    private @Nullable Stride product(@Nullable Stride stride, int invariant) {
        if (body.isInt(invariant)) {
            return sum(STILL, stride, body.signedValue(invariant));
        }
        return stride == null || !stride.isConstant() || stride.scale == 0
                ? null
                : new Stride(stride.scale, invariant);
    }

    /// Adds with `to` a copy of `value`, which has a stride, for other values of the loop's phis.
    ///
    /// @param copies has those phis, and gains the other values that are copied
    public int copy(int value, Builder to, Map<Integer, Integer> copies) {
        Integer known = loop.isInvariant(value) ? Integer.valueOf(value) : copies.get(value);
        if (known == null) {
            int[] operands = body.operands(value, 0);
            for (int i = 0; i < operands.length; i++) {
                operands[i] = copy(operands[i], to, copies);
            }
            known = to.emitLike(value, type(value), operands);
            dropFlags(known, Flags.POISON_GENERATING);
            copies.put(value, known);
        }
        return known;
    }

    /// Adds with `to` what `value`, which has a stride, is on the first trip.
    public int onFirstTrip(int value, Builder to) {
        var copies = new HashMap<Integer, Integer>();
        for (int phi = body.first(loop.header); body.isPhi(phi); phi = body.next(phi)) {
            copies.put(phi, loop.start(phi));
        }
        return copy(value, to, copies);
    }
}

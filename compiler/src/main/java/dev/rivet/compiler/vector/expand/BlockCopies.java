package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Type;

/// Turns a `memcpy`, `memmove` or `memset` of a known size into one vector's load and store, where
/// that takes fewer instructions than scalar accesses or a call.
public final class BlockCopies {
    /// Setting `vl`, and computing the addresses that scalar accesses have offsets for, takes about
    /// as long as this many of those.
    private static final int BREAK_EVEN = 5;

    private BlockCopies() {}

    public static void run(Body body, Subtarget subtarget) {
        Attributes attributes = body.function().attributes();
        // A handler would have to save the vector state, and kernels keep the unit switched off.
        if (attributes.has(Attribute.NOIMPLICITFLOAT) || attributes.string("interrupt") != null) {
            return;
        }
        for (int value = 0, count = body.valueCount(); value < count; value++) {
            boolean isBlock =
                    switch (body.op(value)) {
                        case MEMCPY, MEMCPY_INLINE, MEMMOVE, MEMSET, MEMSET_INLINE ->
                                body.block(value) != NONE;
                        default -> false;
                    };
            if (isBlock
                    && body.isInt(body.operand(value, 2))
                    && body.isInt(body.operand(value, 3), 0)) {
                rewrite(body, subtarget, value, body.unsignedValue(body.operand(value, 2)));
            }
        }
    }

    private static void rewrite(Body body, Subtarget subtarget, int value, long size) {
        int source = body.operand(value, 1);
        boolean sets = body.type(source).isInteger();
        long alignment =
                Math.min(alignment(body, value, 0), sets ? Long.BYTES : alignment(body, value, 1));
        long scalar =
                subtarget.fastUnaligned()
                        ? subtarget.xlenBytes()
                        : Math.min(alignment, subtarget.xlenBytes());
        long accesses = (size / scalar + Long.bitCount(size % scalar)) * (sets ? 1 : 2);
        if (size > (long) subtarget.isa().minVlen() * Groups.LARGEST / Byte.SIZE
                || accesses < BREAK_EVEN) {
            return;
        }
        // Wider lanes make a count that fits an immediate.
        boolean isUniform = !sets || body.isInt(source, 0) || body.isInt(source, -1);
        long lane =
                isUniform
                        ? Math.min(
                                Long.lowestOneBit(alignment | size),
                                subtarget.isa().elen() / Byte.SIZE)
                        : 1;
        Type type = Type.vector(Type.integer((int) lane * Byte.SIZE), (int) (size / lane), false);
        var build = new Builder(body).before(value);
        int data = sets ? fill(build, type, source) : build.load(type, source, alignment);
        build.store(data, body.operand(value, 0), alignment);
        body.remove(value);
    }

    private static long alignment(Body body, int value, int index) {
        return Math.max(1, body.signature(value).parameter(index).number(Attribute.ALIGN));
    }

    private static int fill(Builder build, Type type, int element) {
        Body body = build.body();
        return body.isInt(element)
                ? body.integer(type, body.intValue(element))
                : build.splat(type, element);
    }
}

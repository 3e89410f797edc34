package dev.rivet.compiler.optimize.loop;

import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Ranges;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import org.jspecify.annotations.Nullable;

/// How many times a loop passes a test of an [Induction] against an invariant before it leaves
/// there.
public final class TripCount {
    /// What [#constant] gives if it is not known, or is huge.
    public static final long UNKNOWN = -1;

    public final Induction induction;

    /// The block that tests, and which of its successors stays in the loop.
    public final int block;

    public final int stayIndex;

    /// The loop goes on while `tested predicate limit`; `tested` is the phi plus `offset`.
    final int tested;

    final Predicate predicate;
    final int limit;
    private final long offset;
    private final Body body;
    private final long stride;

    /// Whether the start is known to pass the test that the next value gets.
    private boolean guarded;

    private TripCount(Body body, Induction induction, int block, int stayIndex, int side) {
        this.body = body;
        this.induction = induction;
        this.block = block;
        this.stayIndex = stayIndex;
        int test = body.operand(body.last(block), 0);
        Predicate written = stayIndex == 0 ? body.predicate(test) : body.predicate(test).inverse();
        predicate = side == 0 ? written : written.swapped();
        tested = body.operand(test, side);
        limit = body.operand(test, 1 - side);
        offset = Induction.offset(body, tested);
        stride = Math.abs(induction.step());
    }

    /// @param ranges knows what holds on entry to the loop
    static @Nullable TripCount of(Body body, Loop loop, int block, Ranges ranges) {
        int branch = body.last(block);
        if (body.op(branch) != Op.BRANCH
                || body.op(body.operand(branch, 0)) != Op.ICMP
                || loop.contains(body.successor(block, 0))
                        == loop.contains(body.successor(block, 1))) {
            return null;
        }
        int test = body.operand(branch, 0);
        int side = loop.isInvariant(body.operand(test, 0)) ? 1 : 0;
        Induction induction =
                Induction.of(body, loop, Induction.base(body, body.operand(test, side)));
        if (induction == null
                || !loop.isInvariant(body.operand(test, 1 - side))
                || induction.step() == 0
                || Masks.signedLength(induction.step()) > Integer.SIZE) {
            return null;
        }
        var count =
                new TripCount(
                        body,
                        induction,
                        block,
                        loop.contains(body.successor(block, 0)) ? 0 : 1,
                        side);

        count.guarded = count.offset == induction.step() && count.passes(ranges, induction.start());
        return count.ends(loop, ranges) ? count : null;
    }

    private boolean passes(Ranges ranges, int start) {
        Op op = body.op(start);
        boolean extended =
                (op == Op.SEXT || (op == Op.ZEXT && !predicate.isSigned()))
                        && body.op(limit) == op
                        && body.type(body.operand(start, 0)) == body.type(body.operand(limit, 0));
        return ranges.holds(predicate, start, limit)
                || (extended
                        && ranges.holds(predicate, body.operand(start, 0), body.operand(limit, 0)));
    }

    private boolean isUpward() {
        return induction.step() > 0;
    }

    private boolean isStrict() {
        return !predicate.holdsFor(Predicate.Outcome.EQUAL);
    }

    /// Whether the counter is sure to meet the limit without wrapping past it.
    private boolean ends(Loop loop, Ranges ranges) {
        boolean stepsItself = tested == induction.phi() || tested == induction.next();
        if (predicate == Predicate.NE) {
            boolean mustEnd =
                    body.has(induction.next(), Flags.NSW | Flags.NUW | Flags.INBOUNDS)
                            && stepsItself;
            return stride == 1 || constant() != UNKNOWN || (mustEnd && loop.exits().size() == 2);
        } else if (predicate.isEquality()
                || predicate.holdsFor(Predicate.Outcome.LESS) != isUpward()) {
            return false;
        }
        int noWrap =
                predicate.isSigned() ? Flags.NSW : (isUpward() ? Flags.NUW : 0) | Flags.INBOUNDS;
        if (stepsItself && body.has(induction.next(), noWrap)) {
            return true;
        }
        Range range = ranges.of(limit);
        Range all = Range.all(range.bits());
        long room =
                predicate.isSigned()
                        ? isUpward() ? all.most() - range.most() : range.least() - all.least()
                        : isUpward() ? all.highest() - range.highest() : range.lowest();
        return !Range.isBelow(room, isStrict() ? stride - 1 : stride);
    }

    /// Whether the start is short of a strict limit, so that the count is not the largest number.
    public boolean isGuarded() {
        return guarded && isStrict();
    }

    /// Whether [#expand] takes only a few instructions.
    public boolean isCheap() {
        return constant() != UNKNOWN
                || ((guarded || predicate == Predicate.NE) && Masks.isPowerOfTwo(stride));
    }

    public long constant() {
        int start = induction.start();
        int bits = (int) body.layout().bits(body.type(start));
        long first;
        long last;
        Predicate order = predicate;
        if (body.isInt(start) && body.isInt(limit)) {
            first = body.intValue(start) + offset;
            last = body.intValue(limit);
        } else if (Induction.base(body, start) == Induction.base(body, limit)
                && (predicate == Predicate.NE
                        || (isWithinObject(start) && isWithinObject(limit)))) {
            first = Induction.offset(body, start) + offset;
            last = Induction.offset(body, limit);
            order = predicate.signed();
        } else {
            return UNKNOWN;
        }
        long distance = (isUpward() ? last - first : first - last) & Masks.low(bits);
        if (!order.test(Masks.signExtend(first, bits), Masks.signExtend(last, bits))) {
            return 0;
        } else if (distance >>> Integer.SIZE != 0
                || (order == Predicate.NE && distance % stride != 0)) {
            return UNKNOWN;
        }
        return (isStrict() ? distance - 1 : distance) / stride + 1;
    }

    /// Whether the tested value could come round to its first value by the time the count is up.
    /// That takes a wrap, so another exit must be taken first.
    boolean mayComeRound() {
        long steps = constant();
        int bits = (int) body.layout().bits(body.type(limit));
        return steps != UNKNOWN && Masks.length(steps * stride) > bits;
    }

    private boolean isWithinObject(int pointer) {
        boolean plain = Induction.offset(body, pointer) == 0 || body.op(pointer) == Op.GLOBAL;
        return body.type(pointer).isPointer()
                && !predicate.isSigned()
                && (plain || body.has(pointer, Flags.INBOUNDS));
    }

    /// Adds the count, as an unsigned integer as wide as the counter.
    public int expand(Builder builder) {
        Type type = body.type(limit).isPointer() ? body.layout().intPointer() : body.type(limit);
        if (constant() != UNKNOWN) {
            return body.integer(type, constant());
        }
        boolean fromStart = guarded && predicate != Predicate.NE;
        int first =
                fromStart
                        ? induction.start()
                        : Induction.shifted(builder, induction.start(), offset);
        int from = builder.cast(Op.PTRTOINT, first, type);
        int to = builder.cast(Op.PTRTOINT, limit, type);
        int distance = isUpward() ? builder.sub(to, from) : builder.sub(from, to);
        if (predicate == Predicate.NE) {
            int count = builder.immediate(Op.UDIV, distance, stride);
            body.setFlags(
                    count,
                    stride > 1 && body.op(count) == Op.UDIV ? Flags.EXACT : body.flags(count));
            return count;
        }
        int steps =
                builder.immediate(
                        Op.UDIV, builder.immediate(Op.ADD, distance, isStrict() ? -1 : 0), stride);
        return fromStart
                ? steps
                : builder.select(
                        builder.compare(predicate, first, limit),
                        builder.immediate(Op.ADD, steps, 1),
                        body.integer(type, 0));
    }

    /// Adds what the tested value is when the loop leaves.
    int finalValue(Builder builder) {
        if (predicate == Predicate.NE || (guarded && stride == 1)) {
            return Induction.shifted(builder, limit, isStrict() ? 0 : induction.step());
        }
        return induction.advanced(
                builder, Induction.shifted(builder, induction.start(), offset), expand(builder));
    }

    /// Whether [#finalValue] is the limit, or next to it.
    boolean endsAtLimit() {
        return constant() != UNKNOWN || (guarded && stride == 1);
    }
}

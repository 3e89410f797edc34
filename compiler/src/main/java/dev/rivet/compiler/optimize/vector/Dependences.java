package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.loop.Evolution;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Whether a loop's accesses may be done a vector at a time.
///
/// That does each access for several trips before the next access for any. So it is wrong if an
/// access touches what one *before it in the code* touches on a *later* trip, and one of them is a
/// store. Where only the running program can tell, a test before the loop chooses between it and
/// the old one.
final class Dependences extends Editor {
    private static final int MAX_TESTS = 10;

    /// Fewer lanes than this are not worth a vector.
    static final int MIN_LANES = 4;

    /// Two accesses in the order of the code, and their strides in bytes.
    private record Pair(int first, int second, long firstStride, long secondStride) {}

    private final Evolution evolution;
    private final Aliasing aliasing;
    private final List<Pair> doubtful = new ArrayList<>();
    private long maxLanes = Long.MAX_VALUE;

    Dependences(Routine routine, Evolution evolution, Aliasing aliasing) {
        super(routine);
        this.evolution = evolution;
        this.aliasing = aliasing;
    }

    /// @param accesses in the order of the code
    boolean allow(IntList accesses) {
        for (int i = 0; i < accesses.size(); i++) {
            for (int j = i; j < accesses.size(); j++) {
                int first = accesses.get(i);
                int second = accesses.get(j);
                boolean writes = is(first, Op.STORE) || is(second, Op.STORE);
                if (writes
                        && aliasing.of(first).mayEverOverlap(aliasing.of(second))
                        && !allow(first, second)) {
                    return false;
                }
            }
        }
        return doubtful.size() <= MAX_TESTS && maxLanes >= MIN_LANES;
    }

    private boolean allow(int first, int second) {
        Evolution.Stride a = evolution.strideOf(body.addressOperand(first));
        Evolution.Stride b = evolution.strideOf(body.addressOperand(second));
        Access one = aliasing.of(first);
        Access other = aliasing.of(second);
        if (first == second) {
            // The lanes of a scatter are written in order, but those of a strided store need not
            // be.
            return a == null || (a.isConstant() && Math.abs(a.scale()) >= one.size);
        } else if (!isSmall(a) || !isSmall(b)) {
            return false;
        } else if (!one.hasSameBase(other)) {
            doubtful.add(
                    new Pair(
                            first,
                            second,
                            Objects.requireNonNull(a).scale(),
                            Objects.requireNonNull(b).scale()));
            return true;
        }
        long stride = Objects.requireNonNull(a).scale();
        if (stride == 0) {
            return !one.mayOverlap(other);
        }
        // Seen so that addresses grow: where the second access starts and ends, from the first's
        // start.
        long start =
                stride > 0
                        ? other.offset - one.offset
                        : (one.offset + one.size) - (other.offset + other.size);
        long trip = Math.max(1, Math.floorDiv(start - one.size, Math.abs(stride)) + 1);
        if (trip * Math.abs(stride) < start + other.size) {
            maxLanes = Math.min(maxLanes, trip);
        }
        return true;
    }

    private static boolean isSmall(Evolution.@Nullable Stride stride) {
        return stride != null
                && stride.isConstant()
                && Masks.signedLength(stride.scale()) <= Short.SIZE;
    }

    /// The most trips that may run together.
    long maxLanes() {
        return maxLanes;
    }

    boolean needsTests() {
        return !doubtful.isEmpty();
    }

    /// Adds before `end` the test that the vector loop is safe.
    ///
    /// @param laps the number of trips, less one
    /// @param lanes the most that a vector has
    int test(int end, int laps, int lanes) {
        builder.before(end);
        int safe = body.bool(true);
        for (Pair pair : doubtful) {
            int first = startOf(pair.first);
            int second = startOf(pair.second);
            boolean parallel = pair.firstStride == pair.secondStride && pair.firstStride != 0;
            safe =
                    builder.and(
                            parallel
                                    ? areFarApart(pair, first, second, lanes)
                                    : areDisjoint(pair, first, second, laps),
                            safe);
        }
        // An access that the loop never makes may have poison for an address.
        return builder.unary(Op.FREEZE, safe);
    }

    private int startOf(int access) {
        return builder.cast(
                Op.PTRTOINT, evolution.onFirstTrip(body.addressOperand(access), builder), word);
    }

    private long sizeOf(int access) {
        return aliasing.of(access).size;
    }

    /// The second must not start from one to `lanes` strides ahead of the first.
    private int areFarApart(Pair pair, int first, int second, int lanes) {
        boolean up = pair.firstStride > 0;
        long stride = Math.abs(pair.firstStride);
        long nearest = stride - sizeOf(up ? pair.second : pair.first) + 1;
        int ahead = plus(up ? builder.sub(second, first) : builder.sub(first, second), -nearest);
        int reach =
                plus(
                        builder.immediate(Op.MUL, lanes, stride),
                        sizeOf(pair.first) + sizeOf(pair.second));
        return builder.compare(Predicate.UGE, ahead, reach);
    }

    private int areDisjoint(Pair pair, int first, int second, int laps) {
        int firstLow =
                builder.add(first, builder.immediate(Op.MUL, laps, Math.min(0, pair.firstStride)));
        int secondLow =
                builder.add(
                        second, builder.immediate(Op.MUL, laps, Math.min(0, pair.secondStride)));
        int firstBytes =
                plus(
                        builder.immediate(Op.MUL, laps, Math.abs(pair.firstStride)),
                        sizeOf(pair.first));
        int secondBytes =
                plus(
                        builder.immediate(Op.MUL, laps, Math.abs(pair.secondStride)),
                        sizeOf(pair.second));
        return builder.and(
                builder.compare(Predicate.UGE, builder.sub(secondLow, firstLow), firstBytes),
                builder.compare(Predicate.UGE, builder.sub(firstLow, secondLow), secondBytes));
    }
}

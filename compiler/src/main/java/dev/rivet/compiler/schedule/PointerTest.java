package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.schedule.LoopBody.Edge;
import dev.rivet.compiler.schedule.LoopBody.Kind;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A test, before a loop, that no load reads what a store wrote only a few trips earlier. Pointers
/// that move in step keep their distance, so it is enough to look at where they start.
final class PointerTest {
    private static final int MAX_PAIRS = 4;

    private record Pair(int stored, int loaded) {}

    /// How far the loaded pointer may not be above the stored one, both ends included.
    private record Range(long low, long high) {
        Range hull(Range other) {
            return new Range(Math.min(low, other.low), Math.max(high, other.high));
        }

        boolean fitsImmediates() {
            return Field.IMM12.fits(-low) && Field.IMM12.fits(high - low + 1);
        }
    }

    private final LoopBody body;
    private final Map<Pair, Range> forbidden = new LinkedHashMap<>();

    private PointerTest(LoopBody body) {
        this.body = body;
    }

    /// Null if a test would show nothing, or would be long.
    static @Nullable PointerTest of(LoopBody body) {
        var test = new PointerTest(body);
        body.edges.stream().filter(edge -> edge.kind() == Kind.TESTABLE).forEach(test::add);
        boolean usable =
                !test.forbidden.isEmpty()
                        && test.forbidden.size() <= MAX_PAIRS
                        && test.forbidden.values().stream().allMatch(Range::fitsImmediates);
        return usable ? test : null;
    }

    private void add(Edge edge) {
        Footprint store = Objects.requireNonNull(body.footprints[edge.from()]);
        Footprint load = Objects.requireNonNull(body.footprints[edge.to()]);
        long stride = Objects.requireNonNull(body.bases[edge.to()]).stride();
        for (int trips = edge.distance(); trips < LoopBody.MAX_STAGES; trips++) {
            long meeting = store.offset - load.offset - trips * stride;
            var range = new Range(meeting - load.size + 1, meeting + store.size - 1);
            forbidden.merge(new Pair(store.base, load.base), range, Range::hull);
        }
    }

    /// The dependences that hold even when the test passes.
    List<Edge> remainingEdges() {
        return body.edges.stream().filter(edge -> edge.kind() != Kind.TESTABLE).toList();
    }

    /// Returns a register that is zero if the test passes.
    int write(Code code, Builder builder) {
        int failed = Reg.NONE;
        for (Map.Entry<Pair, Range> entry : forbidden.entrySet()) {
            Range range = entry.getValue();
            int distance = code.newReg(RegClass.GPR);
            int shifted = code.newReg(RegClass.GPR);
            int within = code.newReg(RegClass.GPR);
            builder.rr(
                    Insn.SUB,
                    distance,
                    start(entry.getKey().loaded()),
                    start(entry.getKey().stored()));
            builder.ri(Insn.ADDI, shifted, distance, -range.low());
            builder.ri(Insn.SLTIU, within, shifted, range.high() - range.low() + 1);
            failed =
                    failed == Reg.NONE
                            ? within
                            : code.rd(
                                    builder.rr(Insn.OR, code.newReg(RegClass.GPR), failed, within));
        }
        return failed;
    }

    private int start(int variable) {
        return Objects.requireNonNull(body.variables.get(variable)).initial();
    }
}

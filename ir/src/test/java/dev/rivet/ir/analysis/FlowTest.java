package dev.rivet.ir.analysis;

import static dev.rivet.ir.ValueTable.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// Holds the analyses against their definitions, and the edge edits against their invariant.
class FlowTest {
    private static Body randomGraph(Random random) {
        var body = new Body(new Function("f", -1), DataLayout.RV64, 0);
        int count = 2 + random.nextInt(14);
        for (int i = 0; i < count; i++) {
            new Builder(body).atEnd(body.addBlock()).emit(Op.INDIRECTBR, Type.VOID);
        }
        for (int edges = random.nextInt(3 * count); edges >= 0; edges--) {
            body.addEdge(random.nextInt(count), 1 + random.nextInt(count - 1));
        }
        return body;
    }

    private static BitSet reached(Body body, int start, int avoided) {
        var seen = new BitSet();
        var work = new ArrayDeque<>(List.of(start));
        while (!work.isEmpty()) {
            int block = work.remove();
            if (block != avoided && !seen.get(block)) {
                seen.set(block);
                for (int i = 0; i < body.successorCount(block); i++) {
                    work.add(body.successor(block, i));
                }
            }
        }
        return seen;
    }

    private static boolean dominates(Body body, int dominator, int block) {
        return !reached(body, 0, dominator).get(block);
    }

    @Property(tries = 300, seed = "1")
    void aDominatorIsOnEveryPath(@ForAll long seed) {
        Body body = randomGraph(new Random(seed));
        var dominators = new Dominators(body);
        for (int a = 0; a < body.blockCount(); a++) {
            for (int b = 0; b < body.blockCount(); b++) {
                assertThat(dominators.dominates(a, b)).isEqualTo(dominates(body, a, b));
            }
        }
    }

    @Property(tries = 300, seed = "1")
    void aLoopIsWhatReachesItsLatchesInsideIt(@ForAll long seed) {
        Body body = randomGraph(new Random(seed));
        var loops = new Loops(body, new Dominators(body));
        BitSet live = reached(body, 0, NONE);
        for (int block : live.stream().toArray()) {
            int depth = 0;
            for (int header : live.stream().toArray()) {
                boolean inside = false;
                for (int i = 0; i < body.predecessorCount(header); i++) {
                    int latch = body.predecessor(header, i);
                    inside |=
                            live.get(latch)
                                    && dominates(body, header, latch)
                                    && (block == header || reached(body, block, header).get(latch));
                }
                assertThat(loops.isHeader(header) && loops.contains(header, block))
                        .isEqualTo(inside);
                depth += inside ? 1 : 0;
            }
            assertThat(loops.depth(block)).isEqualTo(depth);
        }
    }

    /// Each phi operand is the number of the original block that its edge comes from.
    @Property(tries = 300, seed = "1")
    void phiOperandsFollowTheirEdges(@ForAll long seed) {
        var random = new Random(seed);
        Body body = randomGraph(random);
        int originals = body.blockCount();
        for (int block = 1; block < originals; block++) {
            int phi = new Builder(body).phi(block, Type.I32);
            for (int i = 0; i < body.predecessorCount(block); i++) {
                body.setOperand(phi, i, body.integer(Type.I32, body.predecessor(block, i)));
            }
        }
        for (int edits = 0; edits < 10; edits++) {
            int from = random.nextInt(originals);
            if (body.successorCount(from) > 0) {
                edit(
                        body,
                        from,
                        random.nextInt(body.successorCount(from)),
                        1 + random.nextInt(originals - 1),
                        random.nextInt(3));
            }
        }
        for (int block = 1; block < originals; block++) {
            assertThat(body.operandCount(body.first(block)))
                    .isEqualTo(body.predecessorCount(block));
            for (int i = 0; i < body.predecessorCount(block); i++) {
                int from = body.predecessor(block, i);
                assertThat(body.successor(from, body.indexInPredecessor(block, i)))
                        .isEqualTo(block);
                while (from >= originals && body.predecessorCount(from) > 0) {
                    from = body.predecessor(from, 0);
                }
                // A block on a split edge may have lost its own way in.
                assertThat(
                                from >= originals
                                        || body.isInt(body.operand(body.first(block), i), from))
                        .isTrue();
            }
        }
    }

    private static void edit(Body body, int from, int index, int target, int kind) {
        switch (kind) {
            case 0 -> body.removeEdge(from, index);
            case 1 -> body.splitEdge(from, index);
            default -> {
                body.setSuccessor(from, index, target);
                body.setOperand(
                        body.first(target),
                        body.indexInSuccessor(from, index),
                        body.integer(Type.I32, from));
            }
        }
    }
}

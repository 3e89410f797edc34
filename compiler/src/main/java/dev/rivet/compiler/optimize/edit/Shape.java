package dev.rivet.compiler.optimize.edit;

import dev.rivet.ir.Body;
import dev.rivet.ir.analysis.BlockOrder;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/// The analyses of one state of a flow graph, each made when it is first asked for. Most passes
/// leave the graph as it is, and so hand them on to the next.
public final class Shape {
    private final Body body;
    private final long edits;
    private final BlockOrder order;
    private @Nullable Dominators dominators;
    private @Nullable Loops loops;
    private @Nullable BitSet headers;

    Shape(Body body, BlockOrder order) {
        this.body = body;
        this.edits = body.graphEdits();
        this.order = order;
    }

    boolean describes(Body current) {
        return current == body && current.graphEdits() == edits;
    }

    public BlockOrder order() {
        return order;
    }

    public Dominators dominators() {
        dominators = dominators == null ? new Dominators(body, order) : dominators;
        return dominators;
    }

    public Loops loops() {
        loops = loops == null ? new Loops(body, dominators()) : loops;
        return loops;
    }

    /// The blocks that an edge leads back to: the loops' headers, and the entries of other cycles.
    /// Callers must not change it.
    public BitSet headers() {
        if (headers == null) {
            headers = new BitSet();
            var seen = new BitSet();
            for (int block : order.reversePostorder()) {
                seen.set(block);
                for (int i = 0; i < body.successorCount(block); i++) {
                    if (seen.get(body.successor(block, i))) {
                        headers.set(body.successor(block, i));
                    }
                }
            }
        }
        return headers;
    }
}

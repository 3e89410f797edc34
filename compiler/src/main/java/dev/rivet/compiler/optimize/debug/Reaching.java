package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.Arrays;

/// Which value a variable has at the start of each block. Unlike the builder of SSA form, this adds
/// no phi: where paths disagree and the variable has none, its value is `NONE`.
final class Reaching {
    private static final int OPEN = NONE - 1;

    /// The reachable blocks, in reverse postorder.
    final int[] order;

    private final Body body;
    private final int[] ends;
    private final int[] phis;
    private final int[] starts;

    Reaching(Body body) {
        this.body = body;
        order = new BlockOrder(body).reversePostorder();
        ends = new int[body.blockCount()];
        phis = new int[ends.length];
        starts = new int[ends.length];
    }

    /// Begins with another variable, whose phis are those among the values from `first` up to
    /// `end`.
    void start(int first, int end) {
        Arrays.fill(ends, OPEN);
        Arrays.fill(phis, OPEN);
        Arrays.fill(starts, OPEN);
        phis[body.entry()] = NONE;
        for (int value = first; value < end; value++) {
            if (body.isPhi(value) && body.block(value) != NONE) {
                phis[body.block(value)] = value;
            }
        }
    }

    void define(int block, int valueAtEnd) {
        ends[block] = valueAtEnd;
    }

    /// A start goes from open to a value, and from there only to `NONE`, so this ends.
    void solve() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int block : order) {
                int start = phis[block] == OPEN ? soleInput(block) : phis[block];
                changed |= start != starts[block];
                starts[block] = start;
            }
        }
    }

    private int soleInput(int block) {
        int sole = OPEN;
        for (int edge = 0; edge < body.predecessorCount(block) && sole != NONE; edge++) {
            int from = body.predecessor(block, edge);
            int input = ends[from] == OPEN ? starts[from] : ends[from];
            if (input != OPEN) {
                sole = sole == OPEN || sole == input ? input : NONE;
            }
        }
        return sole;
    }

    int atStart(int block) {
        return starts[block] == OPEN ? NONE : starts[block];
    }

    int atEnd(int block) {
        return ends[block] == OPEN ? atStart(block) : ends[block];
    }
}

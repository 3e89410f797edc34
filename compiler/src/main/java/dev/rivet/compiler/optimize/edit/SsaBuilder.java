package dev.rivet.compiler.optimize.edit;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Type;

/// Finds the value of a variable in any block from its values at the ends of some, and adds the
/// phis that this takes.
///
/// A query searches backwards until it meets definitions. Each block that it passes is first taken
/// to need a phi; one whose inputs are all the same then stands for that input, until none is left
/// (Aycock and Horspool). Only the phis that remain are made. The flow graph must not change
/// between [#start] and the last query.
public final class SsaBuilder {
    private static final int UNSET = Integer.MIN_VALUE;

    private final Body body;
    private final Builder builder;
    private final IntList stack = new IntList();
    private final IntList open = new IntList();
    private Type type = Type.VOID;
    private int variable;

    // By block, and valid where the stamp is that of the variable. A start is a value, or `~block`
    // for the phi that a block may need.
    private int[] endStamps = {};
    private int[] startStamps = {};
    private int[] ends = {};
    private int[] starts = {};

    public SsaBuilder(Body body) {
        this.body = body;
        this.builder = new Builder(body);
    }

    /// Forgets the last variable, and begins with one that is undefined everywhere.
    public void start(Type type) {
        this.type = type;
        variable++;
        if (ends.length < body.blockCount()) {
            int room = body.blockCount() * 3 / 2;
            endStamps = new int[room];
            startStamps = new int[room];
            ends = new int[room];
            starts = new int[room];
        }
    }

    public void define(int block, int valueAtEnd) {
        endStamps[block] = variable;
        ends[block] = valueAtEnd;
    }

    public int atEnd(int block) {
        return endStamps[block] == variable ? body.current(ends[block]) : atStart(block);
    }

    public int atStart(int block) {
        if (startStamps[block] != variable) {
            search(block);
            while (dropNeedlessPhis()) {
                // Dropping the phi of an outer loop frees those of the loops within.
            }
            makePhis();
        }
        return resolve(~block);
    }

    /// Lists the unsolved blocks that lead to `start`, each after its predecessors but for cycles.
    private void search(int start) {
        open.clear();
        enter(start);
        while (!stack.isEmpty()) {
            int edge = stack.removeLast();
            int block = stack.removeLast();
            if (edge == body.predecessorCount(block)) {
                open.add(block);
                continue;
            }
            stack.add(block);
            stack.add(edge + 1);
            int from = body.predecessor(block, edge);
            if (endStamps[from] != variable && startStamps[from] != variable) {
                enter(from);
            }
        }
    }

    private void enter(int block) {
        startStamps[block] = variable;
        starts[block] = ~block;
        stack.add(block);
        stack.add(0);
    }

    private boolean dropNeedlessPhis() {
        int kept = 0;
        int count = open.size();
        for (int i = 0; i < count; i++) {
            int block = open.get(i);
            starts[block] = soleInput(block);
            if (starts[block] == ~block) {
                open.set(kept++, block);
            }
        }
        while (open.size() > kept) {
            open.removeLast();
        }
        return kept < count;
    }

    private int soleInput(int block) {
        int sole = UNSET;
        for (int i = body.predecessorCount(block) - 1; i >= 0; i--) {
            int input = input(block, i);
            if (input != ~block && input != sole) {
                if (sole != UNSET) {
                    return ~block;
                }
                sole = input;
            }
        }
        return sole == UNSET ? body.undef(type) : sole;
    }

    private int input(int block, int edge) {
        int from = body.predecessor(block, edge);
        return resolve(endStamps[from] == variable ? ends[from] : ~from);
    }

    private int resolve(int name) {
        int found = name;
        while (found < 0 && starts[~found] != found) {
            found = starts[~found];
        }
        for (int at = name, next; at < 0 && at != found; at = next) {
            next = starts[~at];
            starts[~at] = found;
        }
        return found < 0 ? found : body.current(found);
    }

    private void makePhis() {
        for (int i = 0; i < open.size(); i++) {
            starts[open.get(i)] = builder.phi(open.get(i), type);
        }
        for (int i = 0; i < open.size(); i++) {
            int block = open.get(i);
            for (int edge = 0; edge < body.predecessorCount(block); edge++) {
                body.setOperand(starts[block], edge, input(block, edge));
            }
        }
    }
}

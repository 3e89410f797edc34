package dev.rivet.compiler.ssa;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;

/// Gives loops a *preheader*: a block that leads only to the header, and is the only way in.
public final class Preheaders {
    private Preheaders() {}

    /// Returns whether any block was added. A loop that an indirect jump or an exception enters is
    /// left as it is.
    public static boolean add(Body body, Loops loops) {
        var entries = new ArrayList<IntList>();
        for (int header : loops.headers()) {
            entries.add(entryEdges(body, loops, header));
        }
        int before = body.blockCount();
        for (int i = 0; i < entries.size(); i++) {
            IntList edges = entries.get(i);
            int header = loops.headers()[i];
            if (edges.size() > 1) {
                merge(body, header, edges);
            } else if (edges.size() == 1
                    && body.successorCount(body.predecessor(header, edges.get(0))) > 1) {
                body.splitEdge(
                        body.predecessor(header, edges.get(0)),
                        body.indexInPredecessor(header, edges.get(0)));
            }
        }
        return body.blockCount() > before;
    }

    /// The positions of the header's predecessors outside the loop; none if one cannot be moved.
    private static IntList entryEdges(Body body, Loops loops, int header) {
        var edges = new IntList();
        for (int i = 0; i < body.predecessorCount(header); i++) {
            int from = body.predecessor(header, i);
            if (!loops.contains(header, from)) {
                Op op = body.op(body.last(from));
                if (op != Op.JUMP && op != Op.BRANCH && op != Op.SWITCH) {
                    return new IntList();
                }
                edges.add(i);
            }
        }
        return edges;
    }

    /// Leads the edges from these predecessors of `header`, in ascending order, through a new
    /// block.
    public static void merge(Body body, int header, IntList edges) {
        var builder = new Builder(body);
        int preheader = body.addBlockAfter(body.previousBlock(header));
        builder.atEnd(preheader).jump(header);
        int newEdge = body.predecessorCount(header) - 1;
        for (int phi = body.first(header); body.isPhi(phi); phi = body.next(phi)) {
            body.setOperand(phi, newEdge, builder.phi(preheader, body.type(phi)));
        }
        // Removing an edge moves the last into its place, so go from the end.
        for (int i = edges.size() - 1; i >= 0; i--) {
            int edge = edges.get(i);
            var inputs = new IntList();
            int merged = body.indexInSuccessor(preheader, 0);
            for (int phi = body.first(header); body.isPhi(phi); phi = body.next(phi)) {
                inputs.addAll(body.operand(phi, merged), body.operand(phi, edge));
            }
            body.setSuccessor(
                    body.predecessor(header, edge),
                    body.indexInPredecessor(header, edge),
                    preheader);
            for (int j = 0; j < inputs.size(); j += 2) {
                body.setOperand(
                        inputs.get(j), body.predecessorCount(preheader) - 1, inputs.get(j + 1));
            }
        }
    }
}

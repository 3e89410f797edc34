package dev.rivet.linker.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Puts `gp` where it saves the most, unless an object or a script has set it.
final class GlobalPointer {
    static final int REACH = 2048;

    /// A candidate wants `gp` from one address on, and stops wanting it at another.
    private record Edge(long address, int gain, Sequence candidate) {}

    private final Link link;
    private final @Nullable LinkSymbol symbol;
    private List<Sequence> users = List.of();

    GlobalPointer(Link link) {
        this.link = link;
        symbol = link.wanted(Link.GLOBAL_POINTER);
        if (symbol != null && !link.outputSections.isEmpty()) {
            symbol.provide(link.outputSections.getFirst(), 0);
            symbol.exported = link.isDynamic() && !link.isPositionIndependent();
        }
    }

    void setUsers(List<Sequence> candidates) {
        users = candidates;
    }

    /// Returns whether `gp` moved.
    boolean place() {
        if (symbol == null) {
            return false;
        }
        long before = symbol.address();
        Edge best = bestEdge();
        if (best == null) {
            placeByConvention(symbol);
        } else {
            // Counting from the data's own section keeps gp with it as the code shrinks.
            OutputSection anchor = requireNonNull(home(best.candidate));
            symbol.define(anchor, best.address - anchor.address);
        }
        return symbol.address() != before;
    }

    private void placeByConvention(LinkSymbol gp) {
        OutputSection anchor = null;
        for (OutputSection section : link.outputSections) {
            if (section.isLoaded()
                    && section.size > 0
                    && (anchor == null || !anchor.has(Elf.SHF_WRITE))) {
                anchor = section;
            }
        }
        gp.define(anchor, REACH);
    }

    private static @Nullable OutputSection home(Sequence candidate) {
        LinkSymbol target = candidate.lead().relocation.symbol;
        return target.chunk == null ? null : target.chunk.outputOf(target.value);
    }

    /// Sweeps `gp` across all addresses, and returns the first at which the gain is highest.
    private @Nullable Edge bestEdge() {
        var edges = new ArrayList<Edge>();
        for (Sequence user : users) {
            addEdges(user, edges);
        }
        edges.sort(
                (a, b) ->
                        a.address != b.address
                                ? Long.compare(a.address, b.address)
                                : Integer.compare(a.gain, b.gain));
        Edge best = null;
        long bestGain = 0;
        long gain = 0;
        for (Edge edge : edges) {
            gain += edge.gain;
            if (gain > bestGain) {
                bestGain = gain;
                best = edge;
            }
        }
        return best;
    }

    private static void addEdges(Sequence user, List<Edge> edges) {
        OutputSection home = home(user);
        if (home == null
                || !home.isLoaded()
                || (user.allows(Form.ZERO_PAGE) && user.fits(Form.ZERO_PAGE, 0))) {
            return;
        }
        long lowest = Long.MAX_VALUE;
        long highest = Long.MIN_VALUE;
        for (int i = 0; i < user.lows.size(); i++) {
            long target = user.wanted(user.lows.get(i));
            lowest = Math.min(lowest, target);
            highest = Math.max(highest, target);
        }
        boolean compresses = user.allows(Form.COMPRESSED_LUI) && user.fits(Form.COMPRESSED_LUI, 0);
        int gain = user.deletableBytes() / (compresses ? 2 : 1);
        if (highest - lowest < 2 * REACH) {
            edges.add(new Edge(highest - (REACH - 1), gain, user));
            edges.add(new Edge(lowest + REACH + 1, -gain, user));
        }
    }
}

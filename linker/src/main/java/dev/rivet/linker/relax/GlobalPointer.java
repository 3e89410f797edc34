package dev.rivet.linker.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Puts `gp` where it saves the most, unless an object or a script has set it.
final class GlobalPointer {
    static final int REACH = 2048;

    /// A candidate wants `gp` from one address on, and stops wanting it at another.
    private static final class Edge implements Comparable<Edge> {
        final long address;

        /// What `gp` gains here over the address before.
        long gain;

        /// The section of some candidate that starts to want it.
        @Nullable OutputSection home;

        Edge(long address) {
            this.address = address;
        }

        @Override
        public int compareTo(Edge other) {
            return Long.compare(address, other.address);
        }
    }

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
            OutputSection anchor = requireNonNull(best.home);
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
        var byAddress = new HashMap<Long, Edge>();
        for (Sequence user : users) {
            addEdges(user, byAddress);
        }
        var edges = new ArrayList<>(byAddress.values());
        edges.sort(null);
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

    private static void addEdges(Sequence user, Map<Long, Edge> edges) {
        OutputSection home = home(user);
        user.measure();
        if (home == null
                || !home.isLoaded()
                || !user.isCompact()
                || (user.allows(Form.ZERO_PAGE) && user.fits(Form.ZERO_PAGE, 0))) {
            return;
        }

        boolean compresses = user.allows(Form.COMPRESSED_LUI) && user.fits(Form.COMPRESSED_LUI, 0);
        int gain = user.deletableBytes() / (compresses ? 2 : 1);
        Edge start = edges.computeIfAbsent(user.highest - (REACH - 1), Edge::new);
        start.gain += gain;
        start.home = home;
        edges.computeIfAbsent(user.lowest + REACH + 1, Edge::new).gain -= gain;
    }
}

package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Follows variables from `alloca`s into the values that take their place.
public final class Promotion {
    /// Some bytes of an `alloca` that become values.
    public final class Track {
        /// What was declared to be in them.
        private final List<Subject> subjects = new ArrayList<>(0);

        /// Pairs of a block and a value, in each block's order.
        private final IntList assigned = new IntList();

        private int firstPhi;
        private int phiEnd;

        /// `instruction`, which is still in its place and after all earlier ones that were given,
        /// gives the bytes `value`, or ends their life if that is `NONE`.
        public void write(int instruction, int value) {
            if (!subjects.isEmpty()) {
                int block = body.block(instruction);
                assigned.add(block);
                assigned.add(value);
                writes.computeIfAbsent(block, _ -> new ArrayList<>())
                        .add(new Write(this, body.previous(instruction), value));
            }
        }

        /// Its phis are those among the values from `first` up to `end`.
        public void setPhis(int first, int end) {
            firstPhi = first;
            phiEnd = end;
        }
    }

    /// @param after the instruction before it, which stays; or `NONE`
    private record Write(Track track, int after, int value) {}

    private final Bindings bindings;
    private final Body body;
    private final Map<Integer, List<Subject>> declared = new HashMap<>();
    private final List<Track> tracks = new ArrayList<>();
    private final Map<Integer, List<Write>> writes = new HashMap<>();

    public Promotion(Bindings bindings) {
        this.bindings = bindings;
        body = bindings.body;
        for (Binding declaration : bindings.declarations()) {
            declared.computeIfAbsent(declaration.value(), _ -> new ArrayList<>())
                    .add(declaration.subject());
        }
    }

    /// For the bytes from `start` up to `end`; null if no variable is followed there.
    public @Nullable Track track(int alloca, long start, long end) {
        List<Subject> wholes = declared.isEmpty() ? null : declared.get(alloca);
        if (wholes == null || !bindings.affords(body.blockCount())) {
            return null;
        }
        var track = new Track();
        for (Subject whole : wholes) {
            Subject part = whole.part(start * Byte.SIZE, end * Byte.SIZE);
            if (part != null) {
                track.subjects.add(part);
            }
        }
        tracks.add(track);
        return track;
    }

    /// Call this when the phis are made, and before any more instructions are removed.
    public void finish() {
        if (tracks.isEmpty()) {
            return;
        }
        var reaching = new Reaching(body);
        var starts = new ArrayList<List<Binding>>();
        for (int block = 0; block < body.blockCount(); block++) {
            starts.add(new ArrayList<>());
        }
        for (Track track : tracks) {
            addStarts(track, reaching, starts);
        }
        for (int block : reaching.order) {
            rebind(block, starts.get(block));
        }
    }

    private void addStarts(Track track, Reaching reaching, List<List<Binding>> starts) {
        reaching.start(track.firstPhi, track.phiEnd);
        for (int k = 0; k < track.assigned.size(); k += 2) {
            int value = track.assigned.get(k + 1);
            reaching.define(track.assigned.get(k), value == NONE ? NONE : body.current(value));
        }
        reaching.solve();
        for (Subject subject : track.subjects) {
            int value = NONE;
            Binding binding = null;
            for (int block : reaching.order) {
                if (reaching.atStart(block) != value) {
                    value = reaching.atStart(block);
                    binding = new Binding(subject, value).current(body);
                }
                Bindings.add(starts.get(block), binding);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // instructions share a state
    private void rebind(int block, List<Binding> start) {
        List<Write> own = writes.getOrDefault(block, List.of());
        int next = 0;
        List<Binding> promoted = start;
        List<Binding> lastOld = null;
        List<Binding> both = start;
        for (int value = body.firstAfterPhis(block); value != NONE; value = body.next(value)) {
            for (; next < own.size() && isDue(own.get(next), value); next++) {
                promoted = after(own.get(next), promoted);
                lastOld = null;
            }
            List<Binding> old = bindings.stateAt(value);
            if (old != null) {
                both = old == lastOld ? both : Bindings.joined(old, promoted);
                lastOld = old;
                bindings.setState(value, both);
            }
        }
    }

    private boolean isDue(Write write, int instruction) {
        return write.after == NONE
                || body.isPhi(write.after)
                || write.after == body.previous(instruction);
    }

    private List<Binding> after(Write write, List<Binding> state) {
        List<Binding> next = state;
        for (Subject subject : write.track.subjects) {
            next =
                    Bindings.assigned(
                            next, subject, new Binding(subject, write.value).current(body));
        }
        return next;
    }
}

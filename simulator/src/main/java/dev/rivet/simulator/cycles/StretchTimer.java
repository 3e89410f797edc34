package dev.rivet.simulator.cycles;

import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.Pipeline;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Timing;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Sends instructions through the pipeline a *stretch* at a time, and charges each its cycles.
///
/// Only the last instruction of a stretch depends on more than the pipeline. So a stretch that
/// starts in the same state, and ends in the same way, costs the same as before and leaves the same
/// state: it is only counted. Forgetting a stretch or a state costs time, but changes no estimate.
@SuppressWarnings("ReferenceEquality") // Two objects that are merely equal only cause a miss.
final class StretchTimer {
    /// Ways to end, besides with a number of bubbles: in line, or by skipping a predicated
    /// instruction, which takes its place in the pipeline all the same.
    static final int GOES_ON = -1;

    static final int SKIPS = -2;

    private static final int LONGEST = 64;
    private static final int TABLE_BITS = 17;
    private static final int STATES_KEPT = 1 << 16;
    private static final int MIXER = 0x9e37_79b9;

    /// @param charged the cycle up to which time has been charged, counted from the current one
    private record State(Pipeline.Snapshot pipeline, long charged) {}

    /// A stretch that has been timed.
    private static final class Stretch {
        final State before;
        final Site[] sites;
        final Timing lastTiming;
        final int ending;
        final long[] cycles;
        State after;
        int afterHash;
        long runs;

        Stretch(State before, Site[] sites, Timing lastTiming, int ending) {
            this.before = before;
            this.sites = sites;
            this.lastTiming = lastTiming;
            this.ending = ending;
            cycles = new long[sites.length];
            after = before;
        }

        void settle() {
            for (int s = 0; s < sites.length; s++) {
                sites[s].charge(runs, cycles[s]);
            }
            runs = 0;
        }
    }

    private final ProcessorModel model;
    private final Pipeline pipeline;
    private final Map<State, State> states = new HashMap<>();

    /// By hash. A newer stretch takes the place of an older.
    private final @Nullable Stretch[] table = new Stretch[1 << TABLE_BITS];

    private final Site[] pending = new Site[LONGEST];
    private int length;
    private State state;
    private int stateHash;

    StretchTimer(ProcessorModel model) {
        this.model = model;
        pipeline = new Pipeline(model);
        state = new State(pipeline.snapshot(), -1);
    }

    /// Adds an instruction whose timing is fixed, and that does not jump.
    void add(Site site) {
        if (length == LONGEST - 1) {
            end(site, site.timing, GOES_ON);
        } else {
            pending[length++] = site;
        }
    }

    /// Adds the last instruction of a stretch.
    void end(Site site, Timing timing, int ending) {
        pending[length++] = site;
        int hash = (stateHash + (int) pending[0].op.pc) * MIXER + ending + timing.hashCode();
        int slot = (hash * MIXER) >>> (Integer.SIZE - TABLE_BITS);
        Stretch stretch = table[slot];
        if (stretch == null || !isPending(stretch, timing, ending)) {
            if (stretch != null) {
                stretch.settle();
            }
            stretch = new Stretch(state, Arrays.copyOf(pending, length), timing, ending);
            time(stretch);
            table[slot] = stretch;
        }
        stretch.runs++;
        state = stretch.after;
        stateHash = stretch.afterHash;
        length = 0;
    }

    private boolean isPending(Stretch stretch, Timing timing, int ending) {
        boolean same =
                stretch.before == state
                        && stretch.ending == ending
                        && stretch.lastTiming == timing
                        && stretch.sites.length == length;
        for (int s = 0; same && s < length; s++) {
            same = stretch.sites[s] == pending[s];
        }
        return same;
    }

    private void time(Stretch stretch) {
        pipeline.restore(stretch.before.pipeline());
        long charged = stretch.before.charged();
        int last = stretch.sites.length - 1;
        for (int s = 0; s <= last; s++) {
            Site site = stretch.sites[s];
            long cycle =
                    s < last
                            ? pipeline.issue(site.operation, site.timing)
                            : issueLast(site, stretch);
            stretch.cycles[s] = Math.max(0, cycle - charged);
            charged += stretch.cycles[s];
        }
        if (states.size() == STATES_KEPT) {
            states.clear();
        }
        var after = new State(pipeline.snapshot(), charged - pipeline.stage().cycle());
        stretch.after = Objects.requireNonNullElse(states.putIfAbsent(after, after), after);
        stretch.afterHash = System.identityHashCode(stretch.after);
    }

    /// Returns the last cycle that it is charged for, which takes in the bubbles after it.
    private long issueLast(Site site, Stretch stretch) {
        long cycle = pipeline.issue(site.operation, stretch.lastTiming);
        if (stretch.ending == SKIPS) {
            Operation skipped = Objects.requireNonNull(site.predicated);
            pipeline.issue(skipped, skipped.timing(model, 0, 0));
        } else if (stretch.ending != GOES_ON) {
            pipeline.redirect(stretch.ending);
            cycle += stretch.ending;
        }
        return cycle;
    }

    /// Brings every site's account up to date.
    void settle() {
        if (length > 0) {
            Site last = pending[--length];
            end(last, last.timing, GOES_ON);
        }
        for (Stretch stretch : table) {
            if (stretch != null) {
                stretch.settle();
            }
        }
    }
}

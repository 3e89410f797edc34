package dev.rivet.linker.relax;

import dev.rivet.linker.layout.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/// Chooses the form of every candidate, together with the layout that those forms produce.
///
/// **The problem.** Whether a form fits depends on addresses, and addresses depend on all forms.
/// Shrinking is not monotonic: alignment or a script can hold a target in place while the site
/// moves away from it. Two sites can therefore undo each other for ever, and a layout in which
/// every site has its shortest form need not exist.
///
/// **The method.** A round lays everything out for the present forms, and then lets every candidate
/// choose again against those addresses. The solver stops only after a round in which no candidate
/// changed, so the result is always a layout in which every chosen form was seen to fit.
///
/// 1. For [#FREE_ROUNDS] rounds, a candidate takes the shortest form that fits.
/// 2. After that, a candidate may only move to a later form.
/// 3. If [#EXACT_ROUNDS] such rounds are not enough, growth is spreading from site to site. In each
///    further round that finds a misfit, all forms must fit with a margin, which doubles.
///
/// **Why it ends, and how soon.** No range is wider than 2^32, so after at most 33 doublings no
/// form with a range fits. Every candidate then has a form without one, or its last form, which is
/// never tested; and the next round changes nothing. So there are at most 33 rounds more than those
/// two constants, whatever the input. A round visits each site once, and finds its target's address
/// by binary search: n sites take O(n log n) in all. Ordinary programs need four to six rounds.
final class Solver {
    private static final int FREE_ROUNDS = 10;
    private static final int EXACT_ROUNDS = 6;

    /// The candidates that one thread takes at a time.
    private static final int BATCH = 256;

    /// `gp` is chosen anew in this many rounds, while the data is still moving. Data that was
    /// gathered for it moves as one, and needs only the first.
    private static final int GP_ROUNDS = 2;

    private final Context context;
    private final Layout layout;
    private final GlobalPointer globalPointer;
    private final List<Code> code;

    boolean dataIsGathered;

    /// All the rounds so far.
    int rounds;

    Solver(Context context, Layout layout, GlobalPointer globalPointer, List<Code> code) {
        this.context = context;
        this.layout = layout;
        this.globalPointer = globalPointer;
        this.code = code;
    }

    void solve(List<Candidate> all) {
        int gpRounds = dataIsGathered ? 1 : GP_ROUNDS;
        var open = new ArrayList<Candidate>();
        for (Candidate candidate : all) {
            if (candidate.hasChoice()) {
                open.add(candidate);
            }
        }
        var batches = new ArrayList<Candidate[]>();
        for (int from = 0; from < open.size(); from += BATCH) {
            batches.add(
                    open.subList(from, Math.min(open.size(), from + BATCH))
                            .toArray(new Candidate[0]));
        }
        long margin = 1;
        for (int round = 0; ; round++) {
            layOut(round < gpRounds);
            if (!choose(batches, round < FREE_ROUNDS, 0)) {
                return;
            }
            if (round >= FREE_ROUNDS + EXACT_ROUNDS) {
                margin *= 2;
                choose(batches, false, margin);
            }
        }
    }

    void layOut(boolean movesGp) {
        rounds++;
        context.link.forEach(code, Code::resize);
        layout.assignAddresses();
        if (movesGp && globalPointer.place()) {
            // A script may have read it.
            layout.assignAddresses();
        }
        context.gpAddress = context.gp == null ? 0 : context.gp.address();
    }

    /// Returns whether any candidate changed. Addresses stay as they are until the next layout.
    private boolean choose(List<Candidate[]> batches, boolean mayShrink, long margin) {
        var changes = new AtomicInteger();
        context.link.forEach(
                batches,
                batch -> {
                    int count = 0;
                    for (Candidate candidate : batch) {
                        count += choose(candidate, mayShrink, margin) ? 1 : 0;
                    }
                    changes.addAndGet(count);
                });
        return changes.get() > 0;
    }

    private static boolean choose(Candidate candidate, boolean mayShrink, long margin) {
        Form best =
                candidate.shortest(
                        mayShrink ? Form.first(candidate.forms) : candidate.form, margin);
        if (best == candidate.form) {
            return false;
        }
        candidate.take(best);
        return true;
    }
}

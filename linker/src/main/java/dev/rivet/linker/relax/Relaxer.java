package dev.rivet.linker.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkOptions.SectionStart;
import dev.rivet.linker.RelaxReport;
import dev.rivet.linker.Relaxation;
import dev.rivet.linker.layout.Layout;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// The steps of relaxation, which the link calls in the order they have here.
public final class Relaxer {
    private final Link link;
    private final Context context;
    private final JumpTable jumpTable;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Code> code = new ArrayList<>();
    private final List<CandidateFinder.FixedJump> fixedJumps = new ArrayList<>();
    private final List<CandidateFinder> finders = new ArrayList<>();
    private @Nullable Solver solver;

    public Relaxer(Link link) {
        this.link = link;
        context = new Context(link);
        jumpTable = new JumpTable(link);
    }

    /// Whether the default layout should make room for data that is gathered around `gp`.
    public static boolean gathersData(Link link) {
        for (SectionStart start : link.options.get(LinkOptions.SECTION_STARTS)) {
            if (!start.section().equals(".text")) {
                return false;
            }
        }
        LinkSymbol gp = link.wanted(Link.GLOBAL_POINTER);
        return gp != null
                && !gp.scripted
                && ordersData(link)
                && Context.permitsGp(link)
                && link.allows(Relaxation.GP);
    }

    private static boolean ordersData(Link link) {
        return link.allows(Relaxation.DATA_ORDER)
                && !link.script.isCustom()
                && link.options.get(LinkOptions.SECTION_SORT).isEmpty();
    }

    /// Finds the candidates. This needs a first layout, and must precede the making of the GOT,
    /// because some candidates will certainly need no slot.
    public void findCandidates(Layout layout) {
        var globalPointer = new GlobalPointer(link);
        InputFile file = null;
        for (InputSection section : link.loadedSections()) {
            if (section.file != file) {
                file = section.file;
                finders.add(new CandidateFinder(context));
            }
            finders.getLast().sections.add(section);
        }
        link.forEach(finders, CandidateFinder::search);
        for (CandidateFinder finder : finders) {
            candidates.addAll(finder.candidates);
            code.addAll(finder.code);
            fixedJumps.addAll(finder.fixedJumps);
            if (finder.setsGp && Context.permitsGp(link)) {
                context.gp = link.symbols.get(Link.GLOBAL_POINTER);
            }
        }
        solver = new Solver(context, layout, globalPointer, code);
        layout.classifySections();
        solver.layOut(false);
        link.forEach(finders, finder -> finder.candidates.forEach(Relaxer::prepare));
        link.options.get(LinkOptions.RELAXED_SITES).ifPresent(this::keepRefusedLong);
        var gpUsers = new ArrayList<Sequence>();
        for (Candidate candidate : candidates) {
            if (candidate.allows(Form.GP)) {
                gpUsers.add((Sequence) candidate);
            }
        }
        globalPointer.setUsers(gpUsers);
    }

    private void keepRefusedLong(Predicate<String> mayShrink) {
        var names = new SiteNames();
        for (Candidate candidate : candidates) {
            Site site = candidate.lead();
            if (candidate.hasChoice()
                    && !mayShrink.test(SiteNames.place(site) + " in " + names.function(site))) {
                candidate.giveUp(Obstacle.DISABLED);
            }
        }
    }

    private static void prepare(Candidate candidate) {
        candidate.prepare();
        if (!candidate.allows(Form.ORIGINAL)) {
            candidate.take(Form.last(candidate.forms));
        }
    }

    /// Orders the data, and settles all forms and addresses.
    public void solve(Layout layout, boolean gathersData) {
        Solver rounds = requireNonNull(solver);
        if (ordersData(link) && link.kind == OutputKind.EXECUTABLE) {
            DataOrder.gather(link, candidates, gathersData);
            rounds.dataIsGathered = gathersData;
        }
        layout.classifySections();
        if (!jumpTable.isAvailable()) {
            jumpTable.clearBase();
        }
        rounds.solve(candidates);
        if (jumpTable.isAvailable()) {
            if (!jumpTable.choose(candidates)) {
                jumpTable.clearBase();
            }
            layout.classifySections();
            rounds.solve(candidates);
        }
        rescueFixedJumps(rounds);
    }

    /// Shrinking can move a `jal` or a branch away from a target that is held in place. Such a jump
    /// has no longer form, so the code before it gives up its relaxation; failing that, all does.
    private void rescueFixedJumps(Solver rounds) {
        for (boolean everything : new boolean[] {false, true}) {
            long limit = 0;
            for (CandidateFinder.FixedJump jump : fixedJumps) {
                Relocation relocation = jump.relocation();
                long place = jump.section().addressOf(relocation.offset);
                if (!relocation.symbol.isUndefined()
                        && !relocation
                                .type
                                .field()
                                .fits(relocation.target() - place, link.elfClass.xlen())) {
                    limit = Math.max(limit, Math.max(place, relocation.target()));
                }
            }
            if (limit == 0) {
                return;
            }
            for (Candidate candidate : candidates) {
                if (everything || candidate.lead().address() < limit) {
                    candidate.giveUp(Obstacle.HOLDS_JUMP);
                }
            }
            rounds.solve(candidates);
        }
    }

    /// Rewrites the code to the forms that were chosen, checking each range once more.
    public void rewrite() {
        link.forEach(
                finders,
                finder -> {
                    finder.candidates.forEach(Relaxer::rewrite);
                    finder.code.forEach(Code::compact);
                });
    }

    private static void rewrite(Candidate candidate) {
        if (!candidate.isLongest() && candidate.shortest(candidate.form, 0) != candidate.form) {
            throw new IllegalStateException(candidate.form + " does not fit the final layout");
        }
        candidate.rewrite();
    }

    public RelaxReport report() {
        return Reporter.report(candidates, code, jumpTable.size(), requireNonNull(solver).rounds);
    }
}

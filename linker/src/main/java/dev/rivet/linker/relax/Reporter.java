package dev.rivet.linker.relax;

import dev.rivet.linker.RelaxReport;
import dev.rivet.linker.Relaxation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Sums up what the candidates became.
final class Reporter {
    private final SiteNames names = new SiteNames();
    private final Map<Relaxation, RelaxReport.Saving> byKind = new EnumMap<>(Relaxation.class);
    private final Map<String, RelaxReport.Saving> byFunction = new LinkedHashMap<>();
    private final List<RelaxReport.ShortSite> shortSites = new ArrayList<>();
    private final List<RelaxReport.LongSite> longSites = new ArrayList<>();

    private Reporter() {}

    static RelaxReport report(List<Candidate> candidates, List<Code> code, long table, int rounds) {
        var reporter = new Reporter();
        candidates.forEach(reporter::add);
        long padding = 0;
        for (Code section : code) {
            padding += section.paddingSaved();
        }
        var kinds = new ArrayList<>(reporter.byKind.values());
        long total = padding - table;
        for (RelaxReport.Saving saving : kinds) {
            total += saving.bytes();
        }
        var functions = new ArrayList<>(reporter.byFunction.values());
        functions.sort(Comparator.comparingLong(RelaxReport.Saving::bytes).reversed());
        return new RelaxReport(
                total,
                padding,
                table,
                rounds,
                kinds,
                functions,
                reporter.shortSites,
                reporter.longSites);
    }

    private void add(Candidate candidate) {
        boolean shortened = false;
        for (Site site : candidate.sites()) {
            if (site.size != site.length) {
                shortened = true;
                shortSites.add(
                        new RelaxReport.ShortSite(
                                site.address(),
                                candidate.kind().spelling(),
                                site.relocation.symbol.name(),
                                site.length - site.size));
                count(byKind, candidate.kind(), candidate.kind().spelling(), site);
                String name = names.function(site) + " in " + site.section.file.name();
                count(byFunction, name, name, site);
            }
        }
        if (!shortened) {
            addLong(candidate);
        }
    }

    private static <K> void count(Map<K, RelaxReport.Saving> sums, K key, String name, Site site) {
        RelaxReport.Saving old = sums.getOrDefault(key, new RelaxReport.Saving(name, 0, 0));
        long bytes = old.bytes() + site.length - site.size;
        sums.put(key, new RelaxReport.Saving(name, old.sites() + 1, bytes));
    }

    private void addLong(Candidate candidate) {
        Obstacle obstacle = candidate.obstacle;
        String detail = "";
        if (obstacle == null && !candidate.hasChoice() && candidate.form == Form.ORIGINAL) {
            obstacle = Obstacle.NO_SHORTER_FORM;
        } else if (obstacle == null) {
            boolean couldShrink =
                    candidate.shortest(Form.first(candidate.forms), 0) != candidate.form;
            obstacle = couldShrink ? Obstacle.UNSTABLE : Obstacle.OUT_OF_RANGE;
            detail = ": " + candidate.distance() + " bytes from " + candidate.base();
        }
        List<Site> sites =
                candidate instanceof Sequence sequence ? sequence.highs : candidate.sites();
        for (Site site : sites) {
            longSites.add(
                    new RelaxReport.LongSite(
                            site.address(),
                            SiteNames.place(site),
                            names.function(site),
                            site.relocation.symbol.name(),
                            obstacle.text + detail));
        }
    }
}

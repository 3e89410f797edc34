package dev.rivet.simulator.cycles;

import static dev.rivet.simulator.cycles.StretchTimer.GOES_ON;
import static dev.rivet.simulator.cycles.StretchTimer.SKIPS;

import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.simulator.cycles.CycleEstimate.Cost;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.symbols.Symbols;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Times one run under a processor model.
public final class CycleCounter implements Observer {
    private static final int RECENT_SITES = 1 << 15;

    private final ProcessorModel model;
    private final StretchTimer timer;
    private final Predictor predictor = new Predictor();
    private final Map<Long, Site> sites = new HashMap<>();
    private final @Nullable Site[] recent = new Site[RECENT_SITES];
    private final TreeSet<String> unknown = new TreeSet<>();
    private Symbols symbols = new Symbols();
    private @Nullable Decoder decoder;
    private long mispredictions;

    public CycleCounter(ProcessorModel model) {
        this.model = model;
        timer = new StretchTimer(model);
    }

    @Override
    public boolean followsOnlyPath() {
        return true;
    }

    @Override
    public void started(Hart hart, Symbols runSymbols) {
        symbols = runSymbols;
    }

    @Override
    public void retired(Hart hart, Op op) {
        Site site = siteOf(op, hart);
        switch (site.kind) {
            case PLAIN -> timer.add(site);
            case VECTOR -> timer.end(site, site.timing(model, hart.vector()), GOES_ON);
            case BRANCH -> timer.end(site, site.timing, afterBranch(site, hart.pc()));
            case JUMP ->
                    timer.end(site, site.timing, bubbles(predictor.foresawJump(site, hart.pc())));
        }
    }

    private int afterBranch(Site site, long next) {
        boolean taken = next != site.op.pc + site.op.length;
        if (site.predicated != null) {
            return taken ? SKIPS : GOES_ON;
        }
        boolean foreseen = predictor.foresawBranch(site, taken);
        return taken || !foreseen ? bubbles(foreseen) : GOES_ON;
    }

    private int bubbles(boolean foreseen) {
        mispredictions += foreseen ? 0 : 1;
        return foreseen ? model.core().takenBranch() : model.core().mispredict();
    }

    private Site siteOf(Op op, Hart hart) {
        int slot = (int) (op.pc >>> 1) & (RECENT_SITES - 1);
        Site site = recent[slot];
        if (site == null || !site.is(op)) {
            site = sites.get(op.pc);
            recent[slot] = site = site != null && site.is(op) ? site : newSite(op, hart);
        }
        return site;
    }

    private Site newSite(Op op, Hart hart) {
        Site overwritten = sites.get(op.pc);
        var account = overwritten == null ? new Site.Account() : overwritten.account;
        var site = new Site(op, hart.isa(), model, account);
        if (site.kind == Site.Kind.BRANCH) {
            site.predicated = predicatedBy(op, hart);
        }
        if (!site.timing.isKnown()) {
            unknown.add(op.insn.mnemonic());
        }
        sites.put(op.pc, site);
        return site;
    }

    /// The one instruction that `branch` skips, if the core runs the two as a predicated pair.
    private @Nullable Operation predicatedBy(Op branch, Hart hart) {
        long distance = branch.imm - branch.length;
        if (!model.core().shortForwardBranch() || distance <= 0 || distance > Integer.BYTES) {
            return null;
        }
        long address = branch.pc + branch.length;
        if (!hart.memory().allows(address, distance, Memory.EXECUTE)) {
            return null;
        }
        int word = (int) hart.memory().peek(address, (int) distance);
        decoder = decoder == null ? new Decoder(hart.isa()) : decoder;
        Instruction next = Instruction.length(word) == distance ? decoder.decode(word) : null;
        return next != null && model.predicates(next.insn())
                ? new Operation(next, hart.isa())
                : null;
    }

    @Override
    public void finished(Hart hart) {
        timer.settle();
    }

    /// Where the run loaded each file.
    public Symbols symbols() {
        return symbols;
    }

    /// The estimate for a finished run.
    public CycleEstimate estimate() {
        var addresses = new TreeMap<Long, Cost>();
        var functions = new HashMap<String, Cost>();
        sites.forEach((address, site) -> addresses.put(address, site.account.cost()));
        addresses.forEach((at, cost) -> functions.merge(symbols.nameAt(at), cost, Cost::plus));
        var sorted = new LinkedHashMap<String, Cost>();
        functions.entrySet().stream()
                .sorted(
                        Comparator.comparingLong(
                                        (Map.Entry<String, Cost> e) -> -e.getValue().cycles())
                                .thenComparing(Map.Entry::getKey))
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return new CycleEstimate(
                model.name(),
                functions.values().stream().reduce(Cost.NONE, Cost::plus),
                mispredictions,
                Collections.unmodifiableMap(sorted),
                Collections.unmodifiableSortedMap(addresses),
                List.copyOf(unknown));
    }
}

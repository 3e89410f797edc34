package dev.rivet.simulator.cycles;

import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.timing.InsnClass;
import dev.rivet.core.timing.IssueStage;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.Pipeline;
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
    private final ProcessorModel model;
    private final Pipeline pipeline;
    private final IssueStage stage;
    private final Predictor predictor = new Predictor();
    private final Map<Long, Site> sites = new HashMap<>();

    private final TreeMap<Long, Cost> addresses = new TreeMap<>();
    private final Map<String, Cost> functions = new HashMap<>();
    private final TreeSet<String> unknown = new TreeSet<>();
    private Symbols symbols = new Symbols();
    private @Nullable Decoder decoder;
    private @Nullable Site previous;
    private long charged = -1;
    private long mispredictions;

    public CycleCounter(ProcessorModel model) {
        this.model = model;
        pipeline = new Pipeline(model);
        stage = pipeline.stage();
    }

    @Override
    public void started(Hart hart, Symbols runSymbols) {
        symbols = runSymbols;
    }

    @Override
    public void retired(Hart hart, Op op) {
        Site site = siteOf(op, hart);
        long cycle = pipeline.issue(site.operation, site.timing(model, hart.vector()));
        InsnClass group = site.operation.group();
        if (group == InsnClass.BRANCH) {
            cycle += branch(site, hart);
        } else if (group == InsnClass.JUMP || returnsFromPop(op)) {
            cycle += redirect(predictor.foresawJump(site, hart.pc()));
        }
        site.executions++;
        site.cycles += Math.max(0, cycle - charged);
        charged = Math.max(charged, cycle);
    }

    private static boolean returnsFromPop(Op op) {
        return op.insn == Insn.CM_POPRET || op.insn == Insn.CM_POPRETZ;
    }

    /// Returns the bubbles that follow the branch.
    private int branch(Site site, Hart hart) {
        boolean taken = hart.pc() != site.op.pc + site.op.length;
        Operation skipped = site.predicated;
        if (skipped != null) {
            if (taken) { // It takes its place in the pipeline all the same.
                pipeline.issue(skipped, skipped.timing(model, 0, 0));
            }
            return 0;
        }
        boolean foreseen = predictor.foresawBranch(site, taken);
        return taken || !foreseen ? redirect(foreseen) : 0;
    }

    private int redirect(boolean foreseen) {
        int bubbles = foreseen ? model.core().takenBranch() : model.core().mispredict();
        mispredictions += foreseen ? 0 : 1;
        stage.redirect(bubbles);
        return bubbles;
    }

    private Site siteOf(Op op, Hart hart) {
        Site site = previous == null ? null : previous.successor;
        if (site == null || !site.is(op)) {
            site = sites.get(op.pc);
            if (site == null || !site.is(op)) {
                site = newSite(op, hart);
            }
            if (previous != null) {
                previous.successor = site;
            }
        }
        previous = site;
        return site;
    }

    private Site newSite(Op op, Hart hart) {
        var site = new Site(op, hart.isa());
        if (site.operation.group() == InsnClass.BRANCH) {
            site.predicated = predicatedBy(op, hart);
        }
        Site overwritten = sites.put(op.pc, site);
        if (overwritten != null) {
            settle(overwritten);
        }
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
        sites.values().forEach(this::settle);
        sites.clear();
    }

    private void settle(Site site) {
        addresses.merge(site.op.pc, site.cost(), Cost::plus);
        functions.merge(symbols.nameAt(site.op.pc), site.cost(), Cost::plus);
        if (site.isUnknown()) {
            unknown.add(site.op.insn.mnemonic());
        }
    }

    /// The estimate for a finished run.
    public CycleEstimate estimate() {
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

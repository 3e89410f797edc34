package dev.rivet.compiler;

import dev.rivet.compiler.emit.DataPlan;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.rules.RuleSet;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Compiles a module's functions in parallel, and hands them over in the module's order.
///
/// Threads take functions in [CallOrder]. A function may wait for one that comes earlier in that
/// order, which some thread has therefore taken, and never looks at a later one. So there is no
/// deadlock, and the output does not depend on timing.
final class ModuleJob {
    /// With fewer values than this, starting a thread costs more than it saves.
    private static final int MIN_PARALLEL_VALUES = 2000;

    private static final long EVERYTHING = -1;

    final ModuleTarget target;
    final DataPlan data;

    private final PassRunner runner;
    private final @Nullable Map<String, MachineFunction> selected;
    private final List<Function> definitions = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<CompletableFuture<Long>> clobbers = new ArrayList<>();
    private final int[] order;
    private final int[] ranks;

    /// For each definition, whether it may leave some registers alone, and so is worth waiting for.
    private final boolean[] sparing;

    private final Map<Isa, RuleSet> speedRules = new ConcurrentHashMap<>();
    private final Map<Isa, RuleSet> sizeRules = new ConcurrentHashMap<>();

    private final AtomicReferenceArray<@Nullable Unit> finished;
    private final ReentrantLock delivering = new ReentrantLock();
    private int delivered;
    private long values;

    /// @param selected the machine functions to go on from, by symbol, or null to start from the IR
    ModuleJob(
            ModuleTarget target,
            DataPlan data,
            PassRunner runner,
            @Nullable Map<String, MachineFunction> selected) {
        this.selected = selected;
        this.target = target;
        this.data = data;
        this.runner = runner;
        for (Function function : target.module().functions()) {
            if (!function.isDeclaration()
                    && function.linkage() != Global.Linkage.AVAILABLE_EXTERNALLY) {
                indices.put(function.symbol(), definitions.size());
                definitions.add(function);
                clobbers.add(new CompletableFuture<>());
                values += function.body().valueCount();
            }
        }
        finished = new AtomicReferenceArray<>(definitions.size());
        boolean optimizes = target.options().level() != OptLevel.O0;
        order = CallOrder.of(definitions, optimizes ? indices : Map.of());
        ranks = new int[order.length];
        sparing = new boolean[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
            sparing[order[rank]] = optimizes && isSparing(definitions.get(order[rank]));
        }
    }

    /// One call into the unknown may change every register that any call can.
    private boolean isSparing(Function function) {
        Body body = function.body();
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value).isCall()
                    && body.block(value) != Body.NONE
                    && body.op(body.operand(value, 0)) != Op.ASM) {
                Function callee = body.callee(value);
                Integer index = callee == null ? null : indices.get(callee.symbol());
                if (index == null || !sparing[index]) {
                    return false;
                }
            }
        }
        return CallOrder.isExact(function);
    }

    /// @param receiver takes each finished function, from one thread at a time
    void run(Consumer<Unit> receiver) {
        int threads = values < MIN_PARALLEL_VALUES ? 1 : target.options().threads();
        Parallel.forEach(order.length, threads, () -> rank -> compile(order[rank], receiver));
        deliver(receiver);
    }

    private void compile(int index, Consumer<Unit> receiver) {
        long changed = EVERYTHING;
        try {
            var unit =
                    new Unit(
                            this, definitions.get(index), index, machineOf(definitions.get(index)));
            runner.run(unit);
            changed = unit.isSelected() ? unit.machine().clobbers : EVERYTHING;
            finished.set(index, unit);
        } finally {
            clobbers.get(index).complete(changed);
        }
        deliver(receiver);
    }

    private @Nullable MachineFunction machineOf(Function function) {
        if (selected != null && !selected.containsKey(function.symbol())) {
            throw new RivetException(
                    target.module().locate(function.position()),
                    "there is no machine function for '" + function.name() + "'");
        }
        return selected == null ? null : selected.get(function.symbol());
    }

    private void deliver(Consumer<Unit> receiver) {
        if (!delivering.tryLock()) {
            return;
        }
        try {
            while (delivered < order.length) {
                Unit unit = finished.getAndSet(delivered, null);
                if (unit == null) {
                    return;
                }
                if (!unit.log.isEmpty()) {
                    target.options().passes().log().accept(unit.log.toString());
                }
                runner.emit(() -> receiver.accept(unit));
                delivered++;
            }
        } finally {
            delivering.unlock();
        }
    }

    RuleSet rules(Subtarget subtarget) {
        return (subtarget.optSize() ? sizeRules : speedRules)
                .computeIfAbsent(subtarget.isa(), _ -> new RuleSet(subtarget));
    }

    /// The registers that a call from `caller` to `symbol` may change, as far as is known.
    long clobbersOf(String symbol, Unit caller) {
        Integer callee = indices.get(symbol);
        return callee != null && ranks[callee] < ranks[caller.index()] && sparing[callee]
                ? clobbers.get(callee).join()
                : EVERYTHING;
    }
}

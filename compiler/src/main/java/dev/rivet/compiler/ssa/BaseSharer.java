package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.emit.DataPlan;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/// Lets accesses to several parts of one global, or to merged globals, share one address.
///
/// On its own, an access takes the high part of its address and then the load or store. From a
/// shared base, which takes two instructions, it is the load or store alone, and that may compress.
/// So this pays for three parts in one block, or two in a loop, where it also saves a register.
public final class BaseSharer extends Rewriter {
    private static final int MIN_PARTS = 3;
    private static final int MIN_PARTS_IN_LOOP = 2;

    /// The accesses of one loop, or of one block outside loops, to one global.
    private static final class Accesses {
        final IntList instructions = new IntList();
        final Set<Long> offsets = new HashSet<>();
        long lowest = Long.MAX_VALUE;
    }

    private final DataPlan plan;

    private BaseSharer(Body body, Subtarget subtarget, DataPlan plan) {
        super(body, subtarget);
        this.plan = plan;
    }

    public static void run(Body body, Subtarget subtarget, DataPlan plan) {
        var sharer = new BaseSharer(body, subtarget, plan);
        if (sharer.namesPartOfGlobal()) {
            sharer.shareAll();
        }
    }

    private boolean namesPartOfGlobal() {
        for (int value = 0; value < body.valueCount(); value++) {
            if (is(value, Op.GLOBAL) && offsetOf(value) != 0 && body.isUsed(value)) {
                return true;
            }
        }
        return false;
    }

    /// The symbol from which `address` is reached: its own, or that of its merged group.
    private Global wholeOf(int address) {
        DataPlan.Place place = plan.place(body.global(address));
        return place == null ? body.global(address) : place.anchor();
    }

    private long offsetOf(int address) {
        DataPlan.Place place = plan.place(body.global(address));
        return body.globalOffset(address) + (place == null ? 0 : place.offset());
    }

    private void shareAll() {
        var dominators = new Dominators(body);
        var loops = new Loops(body, dominators);
        var regions = new LinkedHashMap<Integer, Map<Global, Accesses>>();
        for (int block : dominators.reversePostorder()) {
            int region = loops.loopOf(block) == NONE ? block : loops.loopOf(block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if ((is(value, Op.LOAD) || is(value, Op.STORE))
                        && is(body.addressOperand(value), Op.GLOBAL)) {
                    int address = body.addressOperand(value);
                    Accesses accesses =
                            regions.computeIfAbsent(region, _ -> new LinkedHashMap<>())
                                    .computeIfAbsent(wholeOf(address), _ -> new Accesses());
                    accesses.instructions.add(value);
                    accesses.offsets.add(offsetOf(address));
                    accesses.lowest = Math.min(accesses.lowest, offsetOf(address));
                }
            }
        }
        for (Map.Entry<Integer, Map<Global, Accesses>> region : regions.entrySet()) {
            boolean hoists = loops.isHeader(region.getKey()) && !subtarget.minSize();
            for (Accesses accesses : region.getValue().values()) {
                if (accesses.offsets.size()
                        >= (hoists || subtarget.optSize() ? MIN_PARTS_IN_LOOP : MIN_PARTS)) {
                    share(accesses);
                }
            }
        }
    }

    private void share(Accesses accesses) {
        long anchor = Masks.fitsImmediate(accesses.lowest) ? 0 : accesses.lowest;
        for (int i = 0; i < accesses.instructions.size(); i++) {
            int access = accesses.instructions.get(i);
            int address = body.addressOperand(access);
            long offset = offsetOf(address) - anchor;
            if (Masks.fitsImmediate(offset)) {
                int base = body.address(register, wholeOf(address), anchor);
                int sum = builder.before(access).emit(Op.ADD, register, base, number(offset));
                body.setOperand(access, is(access, Op.STORE) ? 1 : 0, sum);
            }
        }
    }
}

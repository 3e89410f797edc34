package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;

/// Replaces the store of a loop that fills or copies consecutive bytes by a `memset` or a `memcpy`.
public final class Idioms extends LoopPass {
    /// A loop that is known to move fewer bytes than this is faster than the call.
    private static final int MIN_BYTES = 32;

    private static final int MAX_INSTRUCTIONS = 64;

    private Idioms(Routine routine) {
        super(routine);
    }

    /// With V the vectoriser does better, and without a call.
    public static boolean run(Routine routine) {
        return routine.mayAssumeLibrary("memset")
                && routine.mayAssumeLibrary("memcpy")
                && (routine.subtarget().optSize() || !routine.subtarget().has(Extension.ZVE32X))
                && new Idioms(routine).visitLoops();
    }

    @Override
    protected void visit(Loop loop) {
        int[] instructions = loop.instructions();
        TripCount count = loop.blocks.length == 1 ? tripCount(loop, loop.latch) : null;
        for (int value : instructions) {
            if (count != null
                    && instructions.length <= MAX_INSTRUCTIONS
                    && isPlain(value, Op.STORE)
                    && body.block(value) != NONE) {
                replaceStore(loop, count, value);
            }
        }
    }

    private void replaceStore(Loop loop, TripCount count, int store) {
        var evolution = new Evolution(routine, loop);
        int stored = left(store);
        long size = layout.storeSize(type(stored));
        int fill = loop.isInvariant(stored) ? fillOf(stored) : NONE;
        boolean copies =
                isPlain(stored, Op.LOAD)
                        && !loop.isInvariant(stored)
                        && isConsecutive(evolution, left(stored), size);
        boolean few =
                count.constant() != TripCount.UNKNOWN && (count.constant() + 1) * size < MIN_BYTES;
        if ((fill == NONE && !copies)
                || few
                || !type(stored).isScalar()
                || layout.bits(type(stored)) != size * Byte.SIZE
                || !isConsecutive(evolution, right(store), size)
                || !isAlone(loop, store, copies ? stored : NONE)) {
            return;
        }
        builder.before(body.last(loop.preheader));
        int length =
                builder.immediate(
                        Op.MUL, plus(builder.resize(count.expand(builder), word, false), 1), size);
        int target = evolution.onFirstTrip(right(store), builder);
        if (copies) {
            int source = evolution.onFirstTrip(left(stored), builder);
            blockOperation(
                    Op.MEMCPY,
                    target,
                    body.alignment(store),
                    source,
                    body.alignment(stored),
                    length);
        } else {
            blockOperation(Op.MEMSET, target, body.alignment(store), fill, 1, length);
        }
        erase(store);
    }

    private static boolean isConsecutive(Evolution evolution, int address, long size) {
        Evolution.Stride stride = evolution.strideOf(address);
        return stride != null && stride.isConstant() && stride.scale() == size;
    }

    /// The byte of which `value` is made, or `NONE`.
    private int fillOf(int value) {
        if (type(value) == Type.I8) {
            return value;
        } else if (body.isInt(value, 0) || (is(value, Op.FLOAT) && body.floatBits(value) == 0)) {
            return body.integer(Type.I8, 0);
        }
        return isNumber(value) && isAllOnes(value) ? body.integer(Type.I8, -1) : NONE;
    }

    /// Whether nothing else in the loop can tell that `store` and `load` have moved before it.
    private boolean isAlone(Loop loop, int store, int load) {
        Aliasing aliasing = aliasing();
        for (int value : loop.instructions()) {
            if (isPlain(value, Op.LOAD) || isPlain(value, Op.STORE)) {
                Access other = aliasing.of(value);
                if ((value != store && other.mayEverOverlap(aliasing.of(store)))
                        || (load != NONE
                                && is(value, Op.STORE)
                                && other.mayEverOverlap(aliasing.of(load)))) {
                    return false;
                }
            } else if (!body.isPure(value) && !is(value, Op.BRANCH)) {
                return false;
            }
        }
        return true;
    }
}

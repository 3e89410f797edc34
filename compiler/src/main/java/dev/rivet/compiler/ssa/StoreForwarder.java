package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Within a block, gives a load the value that was just stored or loaded there, drops a store that
/// the next one overwrites, and joins neighbouring stores of constants.
///
/// Most of these accesses come from inlined copies, which the IR's optimiser saw as one call. Two
/// accesses are apart if they differ by a constant, or lie in different named objects.
public final class StoreForwarder extends Rewriter {
    /// How many accesses are remembered.
    private static final int WINDOW = 16;

    private static final class Access {
        final int instruction;
        final int base;
        final long offset;
        final int bytes;

        /// For a store, whether something may have read it since.
        boolean read;

        Access(int instruction, int base, long offset, int bytes) {
            this.instruction = instruction;
            this.base = base;
            this.offset = offset;
            this.bytes = bytes;
        }
    }

    /// The accesses whose bytes are still as they left them, oldest first.
    private final List<Access> recent = new ArrayList<>();

    private StoreForwarder(Body body, Subtarget subtarget) {
        super(body, subtarget);
    }

    public static void run(Body body, Subtarget subtarget) {
        var forwarder = new StoreForwarder(body, subtarget);
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block), next; value != NONE; value = next) {
                next = body.next(value);
                forwarder.visit(value);
            }
        }
    }

    private void visit(int value) {
        Op op = body.op(value);
        if (op == Op.LOAD && body.isPlainAccess(value)) {
            visitLoad(describe(value));
        } else if (op == Op.STORE && body.isPlainAccess(value)) {
            visitStore(describe(value));
        } else if (body.hasEffect(value)) {
            recent.clear();
        } else if (!body.isPure(value) && op != Op.ALLOCA) {
            // It may read anything, as a vector load does.
            for (Access earlier : recent) {
                earlier.read = true;
            }
        }
    }

    private Access describe(int instruction) {
        int base = body.addressOperand(instruction);
        long offset = 0;
        if (isWithConstant(base, Op.ADD)) {
            offset = constant(base);
            base = left(base);
        } else if (is(base, Op.GLOBAL)) {
            offset = body.globalOffset(base);
            base = body.address(register, body.global(base), 0);
        }
        return new Access(
                instruction, base, offset, body.accessType(instruction).bits() / Byte.SIZE);
    }

    private void visitLoad(Access load) {
        for (Access earlier : recent) {
            int value =
                    earlier.base == load.base && earlier.offset == load.offset
                            ? forwarded(earlier, load)
                            : NONE;
            if (value != NONE) {
                body.replace(load.instruction, value);
                return;
            }
        }
        for (Access earlier : recent) {
            earlier.read |= mayOverlap(earlier, load);
        }
        remember(load);
    }

    /// What `load` gives, if that takes at most one instruction to make from `earlier`.
    private int forwarded(Access earlier, Access load) {
        int value =
                is(earlier.instruction, Op.STORE) ? left(earlier.instruction) : earlier.instruction;
        int bits = load.bytes * Byte.SIZE;
        if (earlier.bytes < load.bytes || body.type(value) != body.type(load.instruction)) {
            return NONE;
        } else if (body.type(value).isFloat() || bits == xlen) {
            return value;
        }
        builder.before(load.instruction);
        boolean signed = body.has(load.instruction, Flags.SIGNED);
        if (signed ? bits == Masks.WORD : bits == Byte.SIZE) {
            return signed ? signExtend(value, bits) : mask(value, Masks.low(bits));
        }
        return NONE;
    }

    private void visitStore(Access store) {
        for (int i = recent.size() - 1; i >= 0; i--) {
            Access earlier = recent.get(i);
            boolean removable =
                    is(earlier.instruction, Op.STORE)
                            && !earlier.read
                            && earlier.base == store.base;
            if (removable && earlier.bytes == store.bytes && join(earlier, store)) {
                recent.remove(i);
                body.remove(earlier.instruction);
                visitStore(describe(store.instruction));
                return;
            } else if (mayOverlap(earlier, store)) {
                recent.remove(i);
                if (removable && earlier.offset == store.offset && earlier.bytes <= store.bytes) {
                    body.remove(earlier.instruction);
                }
            }
        }
        remember(store);
    }

    /// Makes `store` do the work of `earlier` too, if both write constants into one aligned unit.
    private boolean join(Access earlier, Access store) {
        Access low = earlier.offset < store.offset ? earlier : store;
        Access high = low == earlier ? store : earlier;
        int bits = store.bytes * Byte.SIZE;
        long alignment = body.alignment(low.instruction);
        if (is(low.base, Op.ALLOCA)) {
            alignment =
                    Math.max(
                            alignment,
                            DataLayout.alignmentAt(body.alignment(low.base), low.offset));
        }
        if (high.offset - low.offset != store.bytes
                || 2 * bits > xlen
                || alignment < 2L * store.bytes
                || !body.isInt(left(low.instruction))
                || !body.isInt(left(high.instruction))) {
            return false;
        }
        long both =
                body.intValue(left(high.instruction)) << bits
                        | (body.intValue(left(low.instruction)) & Masks.low(bits));
        if (Masks.signedLength(both) > Masks.WORD && bits == Masks.WORD) {
            return false; // it would take longer to build than to store twice
        }
        int address = body.addressOperand(low.instruction);
        body.setOperands(store.instruction, number(Masks.signExtend(both, 2 * bits)), address);
        body.setAccessType(store.instruction, Type.integer(2 * bits));
        body.setAlignment(store.instruction, alignment);
        return true;
    }

    private boolean mayOverlap(Access a, Access b) {
        if (a.base == b.base) {
            long distance = Masks.signExtend(a.offset - b.offset, xlen);
            return -a.bytes < distance && distance < b.bytes;
        }
        // Two symbols may name one object, but no symbol names a local.
        boolean apart =
                is(a.base, Op.ALLOCA)
                        ? is(b.base, Op.ALLOCA) || is(b.base, Op.GLOBAL)
                        : is(a.base, Op.GLOBAL) && is(b.base, Op.ALLOCA);
        return !apart;
    }

    private void remember(Access access) {
        if (recent.size() == WINDOW) {
            recent.removeFirst();
        }
        recent.add(access);
    }
}

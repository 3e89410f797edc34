package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Ends lowering. The generic instructions that were lowered go, except that a fixed vector which
/// the legaliser's lanes still need is handed over through the frame.
final class Leftovers extends Operands {
    Leftovers(Vocabulary shared) {
        super(shared);
    }

    void run() {
        int count = body.valueCount();
        for (int value = 0; value < count; value++) {
            Pieces pieces = state.pieces.get(value);
            if (pieces != null && body.block(value) != NONE) {
                standFor(value, pieces);
            }
        }
        do {
            DeadCode.run(body);
        } while (dropUnreadSlots());
        for (int value = 0; value < count; value++) {
            if (body.block(value) != NONE && !state.pieces.containsKey(value)) {
                refuseScalable(value);
            }
        }
        for (int value = 0; value < count; value++) {
            if (body.block(value) != NONE && state.pieces.containsKey(value)) {
                build.before(value);
                int slot = copyToFrame(value);
                body.replace(value, build.load(type(value), slot, Long.BYTES));
            }
        }
        for (int value = 0; value < body.valueCount(); value++) {
            if (is(value, Op.VSCALE) && body.block(value) != NONE) {
                readScale(value);
            }
        }
    }

    /// Leaves an instruction that only keeps its registers alive for as long as it is used.
    private void standFor(int value, Pieces pieces) {
        if (body.isPhi(value)) {
            body.moveBefore(value, body.firstAfterPhis(body.block(value)));
        }
        body.setOp(value, Op.FREEZE);
        body.setFlags(value, 0);
        body.setOperands(value, pieces.registers);
    }

    /// What went through the frame for an instruction that was then absorbed leaves only stores.
    private boolean dropUnreadSlots() {
        boolean any = false;
        for (int slot : state.slots.toArray()) {
            var stores = new IntList();
            if (body.block(slot) != NONE && isOnlyWritten(slot, stores)) {
                for (int store : stores.toArray()) {
                    body.remove(store);
                    any = true;
                }
            }
        }
        return any;
    }

    private boolean isOnlyWritten(int address, IntList stores) {
        for (int use = body.firstUse(address); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (is(user, Op.VECTOR_EFFECT) || is(user, Op.STORE)) {
                stores.add(user);
            } else if (!is(user, Op.GETELEMENTPTR) || !isOnlyWritten(user, stores)) {
                return false;
            }
        }
        return true;
    }

    private void refuseScalable(int value) {
        boolean isSized = is(value, Op.ALLOCA) || is(value, Op.GETELEMENTPTR);
        boolean refused = isRefused(isSized ? body.accessType(value) : type(value));
        for (int operand : body.operands(value, 0)) {
            refused |=
                    isRefused(type(operand))
                            || (type(operand).isScalable() && state.pieces.containsKey(operand));
        }
        // A splat is only left because its user is, which says more.
        if (refused && !isSplat(value)) {
            throw unsupported(value);
        }
    }

    /// Lowered vectors have the types of tuples, and a call's result may have scalars beside them.
    private boolean isRefused(Type type) {
        if (!type.hasScalableSize()) {
            return false;
        }
        for (Type part : type.parts()) {
            if (part.hasScalableSize() && (unit.minVlen == 0 || !Groups.isGroup(part))) {
                return true;
            }
        }
        return false;
    }

    private void readScale(int value) {
        if (unit.minVlen == 0) {
            throw unsupported(value);
        }
        // Multiplying first keeps a multiple exact where vscale is a half, at VLEN 32.
        for (int use = body.firstUse(value), next; use != NONE; use = next) {
            next = body.nextUse(use);
            int user = body.user(use);
            boolean multiplies = (is(user, Op.SHL) || is(user, Op.MUL)) && body.isInt(right(user));
            if (multiplies
                    && Long.compareUnsigned(
                                    body.intValue(right(user)),
                                    is(user, Op.SHL) ? Short.SIZE : Short.MAX_VALUE)
                            <= 0) {
                long factor = body.intValue(right(user));
                build.before(user);
                body.replace(
                        user,
                        build.resize(
                                scaled(is(user, Op.SHL) ? 1L << factor : factor),
                                type(user),
                                false));
            }
        }
        build.before(value);
        body.replace(value, build.resize(scaled(1), type(value), false));
    }

    /// `vscale * factor`.
    private int scaled(long factor) {
        int blockBytes = Groups.BLOCK_BITS / Byte.SIZE;
        long common = Long.lowestOneBit(factor | blockBytes);
        return times(
                build.lshr(registerBytes(), Long.numberOfTrailingZeros(blockBytes / common)),
                factor / common);
    }
}

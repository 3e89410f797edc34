package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A stage that gets rid of some types, by standing a list of *parts* for each value that has one.
///
/// Blocks are visited in reverse postorder, so an instruction's operands have their parts before it
/// is reached. Only a phi can look ahead, and its operands are filled in at the end. A replaced
/// instruction is removed at once: its users still name it, and find its parts by that name.
abstract class TypeStage extends Lowering {
    private int[][] parts = {};
    private final IntList phis = new IntList();

    TypeStage(Lowering shared) {
        super(shared);
    }

    abstract boolean isIllegal(Type type);

    /// The types of the parts of `value`.
    abstract List<Type> partTypes(int value);

    abstract int[] constantParts(int constant);

    /// Computes the parts of an instruction's result; null if it stays as it is.
    abstract int @Nullable [] define(int value);

    /// Rewrites an instruction that has a legal type and an illegal operand.
    ///
    /// @return its replacement; itself if it was changed in place; `NONE` if it has no result
    abstract int use(int value);

    /// An operand of a phi or a select.
    int[] chosenParts(int value) {
        return parts(value);
    }

    final void run() {
        // Marking users from the illegal values spares looking at every operand.
        var affected = new boolean[body.valueCount()];
        boolean any = false;
        for (int value = 0; value < affected.length; value++) {
            if (isIllegal(type(value))) {
                affected[value] = body.block(value) != NONE;
                any |= affected[value];
                for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
                    affected[body.user(use)] = true;
                    any = true;
                }
            }
        }
        if (any) {
            parts = new int[affected.length][];
            for (int block : new BlockOrder(body).reversePostorder()) {
                rewriteBlock(block, affected);
            }
            finishPhis();
        }
    }

    private void rewriteBlock(int block, boolean[] affected) {
        Cancellation.check();
        for (int value = body.first(block), next; value != NONE; value = next) {
            next = body.next(value);
            if (value < affected.length && affected[value]) {
                rewrite(value);
            }
        }
    }

    private void rewrite(int value) {
        build.before(value);
        if (!isIllegal(type(value))) {
            int replacement = use(value);
            if (replacement == NONE) {
                body.remove(value);
            } else if (replacement != value) {
                body.replace(value, replacement);
            }
        } else if (body.isPhi(value)) {
            startPhi(value);
        } else {
            int[] defined = define(value);
            if (defined != null) {
                setParts(value, defined);
                body.remove(value);
            }
        }
    }

    private void setParts(int value, int[] made) {
        parts[value] = made;
        if (type(value).isInteger()) {
            body.debugTrail().split(value, made);
        }
    }

    private void startPhi(int phi) {
        List<Type> types = partTypes(phi);
        setParts(phi, new int[types.size()]);
        for (int i = types.size() - 1; i >= 0; i--) {
            parts[phi][i] = build.phi(body.block(phi), types.get(i));
        }
        phis.add(phi);
    }

    private void finishPhis() {
        for (int i = 0; i < phis.size(); i++) {
            int phi = phis.get(i);
            for (int edge = 0; edge < body.operandCount(phi); edge++) {
                int[] incoming = chosenParts(operand(phi, edge));
                for (int part = 0; part < incoming.length; part++) {
                    body.setOperand(parts[phi][part], edge, incoming[part]);
                }
            }
            body.remove(phi);
        }
    }

    /// The parts of a value that has an illegal type. Callers must not change them.
    final int[] parts(int value) {
        if (value < parts.length && parts[value] != null) {
            return parts[value];
        }
        int[] made = body.isUndefined(value) ? undefinedParts(value) : constantParts(value);
        if (value < parts.length) {
            parts[value] = made;
        }
        return made;
    }

    private int[] undefinedParts(int value) {
        List<Type> types = partTypes(value);
        var undefined = new int[types.size()];
        for (int i = 0; i < undefined.length; i++) {
            undefined[i] = body.undef(types.get(i));
        }
        return undefined;
    }

    /// A `SELECT` on one condition, or a `FREEZE`, part by part.
    final int[] chooseOrFreeze(int value) {
        boolean freeze = body.op(value) == Op.FREEZE;
        int[] result = (freeze ? parts(operand(value, 0)) : chosenParts(operand(value, 1))).clone();
        int[] other = freeze ? result : chosenParts(operand(value, 2));
        for (int i = 0; i < result.length; i++) {
            result[i] =
                    freeze
                            ? build.unary(Op.FREEZE, result[i])
                            : build.select(operand(value, 0), result[i], other[i]);
        }
        return result;
    }

    final RuntimeException unexpected(int value) {
        return unsupported(value, "'" + body.op(value).keyword() + "' on this type", "");
    }
}

package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.BitSet;

/// The walk that offers each instruction to the families of rewrites.
public final class Expansions extends Vocabulary {
    private final Predication predication = new Predication(this);
    private final Permutations permutations = new Permutations(this);
    private final Addresses addresses = new Addresses(this);
    private final Aggregates aggregates = new Aggregates(this);
    private final Truncations truncations = new Truncations(this);
    private final Arithmetic arithmetic = new Arithmetic(this);
    private final Promotions promotions = new Promotions(this);
    private final OddWidths oddWidths = new OddWidths(this);
    private final BitSet visited = new BitSet();

    private Expansions(Vocabulary shared) {
        super(shared);
    }

    public static void run(Vocabulary vocabulary) {
        new Expansions(vocabulary).run();
    }

    private void run() {
        for (int block : new BlockOrder(body).reversePostorder()) {
            for (int value = body.first(block); value != NONE; ) {
                value = visit(value);
            }
        }
        // A rewrite of a phi also adds to the blocks that lead to it.
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.block(value) != NONE) {
                visit(value);
            }
        }
        DeadCode.run(body);
    }

    /// Returns the instruction to visit next.
    private int visit(int value) {
        if (visited.get(value)) {
            return body.next(value);
        }
        visited.set(value);
        int firstNew = body.valueCount();
        build.before(value);
        int replacement = expand(value);
        int next = body.next(value);
        for (int made = body.previous(value); made >= firstNew; made = body.previous(made)) {
            next = made;
        }
        if (replacement != NONE) {
            body.replace(value, replacement);
        }
        return next;
    }

    private int expand(int value) {
        Op op = body.op(value);
        if (op == Op.GETELEMENTPTR) {
            return addresses.expand(value);
        } else if (type(value).isStruct() && (op == Op.PHI || op == Op.SELECT || op == Op.FREEZE)) {
            return aggregates.expand(value);
        } else if (op == Op.EXTRACTVALUE) {
            return aggregates.extract(value);
        }
        VectorCall known = known(value);
        if (op.isCall() && known == null) {
            return NONE;
        }
        int result = known != null ? predication.expand(value, known) : oddWidths.expand(value);
        result = result != NONE ? result : permutations.expand(value);
        result = result != NONE ? result : promotions.expand(value);
        if (result != NONE || !hasHeldResult(value)) {
            return result;
        }
        result = onScalars(value);
        return result != NONE
                ? result
                : op == Op.TRUNC ? truncations.expand(value) : arithmetic.expand(value);
    }

    private boolean hasHeldResult(int value) {
        return unit.holdsPartOf(type(value)) && body.isPure(value) && body.operandCount(value) > 0;
    }

    /// An operation on splats is the splat of that operation on scalars.
    private int onScalars(int value) {
        Op op = body.op(value);
        boolean divides = op == Op.SDIV || op == Op.UDIV || op == Op.SREM || op == Op.UREM;
        if (divides
                || !(op.isBinary() || op.isCast() || op == Op.FNEG)
                || !type(value).isVector()) {
            return NONE;
        }
        int[] scalars = body.operands(value, 0);
        for (int i = 0; i < scalars.length; i++) {
            if (!isSplat(scalars[i]) || type(scalars[i]).lanes() != type(value).lanes()) {
                return NONE;
            }
            scalars[i] = splatOf(scalars[i]);
        }
        Type element = type(value).element();
        int scalar =
                op.isCast()
                        ? build.cast(op, scalars[0], element)
                        : element.isInteger()
                                ? build.binary(op, scalars[0], scalars[1])
                                : build.emitLike(value, element, scalars);
        return build.splat(type(value), scalar);
    }
}

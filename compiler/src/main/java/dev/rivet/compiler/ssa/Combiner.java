package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.ScalarFacts;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Dominators;

/// Simplifies instructions, and removes those that repeat a dominating one.
///
/// One walk down the dominator tree sees each instruction after its operands. A *fold* gives a
/// value equal to the instruction, or [Body#NONE]; the walk then resumes at whatever the fold made.
/// Each fold removes an operation, or moves a constant or a mask towards the user, so this ends.
public final class Combiner extends Rewriter {
    private final Dominators dominators;
    private final ValueNumbers numbers;
    private final KnownBits known;
    private final ArithmeticFolds arithmetic;
    private final BitFolds bits;
    private final ConditionFolds conditions;
    private final FloatFolds floats;
    private final IntList scratch = new IntList();

    private Combiner(Body body, Subtarget subtarget) {
        super(body, subtarget);
        dominators = new Dominators(body);
        numbers = new ValueNumbers(body, dominators);
        known = new KnownBits(body, dominators.reversePostorder());
        arithmetic = new ArithmeticFolds(body, subtarget, known);
        bits = new BitFolds(body, subtarget, known);
        conditions = new ConditionFolds(body, subtarget, known);
        floats = new FloatFolds(body, subtarget);
    }

    public static void run(Body body, Subtarget subtarget) {
        var combiner = new Combiner(body, subtarget);
        for (int block : combiner.dominators.treeOrder()) {
            int value = body.first(block);
            while (value != NONE) {
                value = combiner.visit(value);
            }
        }
        DeadCode.run(body);
    }

    /// Returns the instruction to visit next.
    private int visit(int value) {
        int next = body.next(value);
        int firstNew = body.valueCount();
        int equal = fold(value);
        if (equal == NONE
                && body.isPure(value)
                && !body.isPhi(value)
                && !(body.op(value) == Op.VECTOR && ScalarFacts.isBetterRepeated(body, value))) {
            equal = numbers.find(value);
            int promises = body.flags(value) | ~(Flags.POISON_GENERATING | Flags.FAST_MATH);
            body.setFlags(equal, body.flags(equal) & promises);
        }
        if (equal == NONE || equal == value) {
            return next;
        }
        for (int made = body.previous(value); made >= firstNew; made = body.previous(made)) {
            next = made;
        }
        body.replaceUses(value, equal);
        DeadCode.erase(body, value, scratch);
        return next;
    }

    private int fold(int value) {
        Op op = body.op(value);
        if (body.type(value) == register && body.isPure(value) && known.ones(value) == 0) {
            return number(0);
        }
        return switch (op) {
            case PHI -> soleInput(value);
            case ADD, SUB, MUL, SDIV, UDIV, SREM, UREM, SDIVW, UDIVW, SREMW, UREMW ->
                    arithmetic.fold(value);
            case AND, OR, XOR, SHL, LSHR, ASHR, SEXT_INREG, SHLW, LSHRW, ASHRW -> bits.fold(value);
            case ICMP, SELECT, BRANCH -> conditions.fold(value);
            case FADD, FSUB, FMUL, FDIV, BITCAST, DOUBLE_LOW, DOUBLE_HIGH, STORE ->
                    floats.fold(value);
            default -> NONE;
        };
    }
}

package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.ssa.ValueNumbers;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Folder;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Effects;

/// Folds instructions, puts them in canonical form, and removes those that are dead or that repeat
/// a dominating one: value numbering.
///
/// Like the back end's combiner, it walks down the dominator tree, and resumes at whatever a fold
/// made. Each fold removes an operation, or moves a constant towards the user, so this ends. The
/// walk is repeated only if it changed the input of a phi that it had passed.
public final class Simplifier extends Folds {
    private static final int MAX_SWEEPS = 3;

    /// A sweep ends after so many visits for each value, even if folds undo or feed each other.
    private static final long MAX_VISITS = 100;

    private final Dominators dominators;
    private final Aliasing aliasing;
    private final Evaluator evaluator;
    private final ArithmeticFolds arithmetic;
    private final LogicFolds logic;
    private final CastFolds casts;
    private final ComparisonFolds comparisons;
    private final ChoiceFolds choices;
    private final AddressFolds addresses;
    private final MemoryFolds memory;
    private final LibraryFolds library;
    private final FloatFolds floats;
    private boolean again;

    private Simplifier(Routine routine) {
        super(routine);
        dominators = routine.shape().dominators();
        aliasing = routine.aliasing();
        evaluator = new Evaluator(body);
        arithmetic = new ArithmeticFolds(routine);
        logic = new LogicFolds(routine);
        casts = new CastFolds(routine);
        comparisons = new ComparisonFolds(routine);
        choices = new ChoiceFolds(routine);
        addresses = new AddressFolds(routine);
        memory = new MemoryFolds(routine);
        library = new LibraryFolds(routine);
        floats = new FloatFolds(routine);
    }

    public static boolean run(Routine routine) {
        var simplifier = new Simplifier(routine);
        int sweeps = 0;
        do {
            simplifier.again = false;
            DeadCode.run(routine.body());
            simplifier.sweep();
        } while (simplifier.again && ++sweeps < MAX_SWEEPS);
        if (simplifier.changed) {
            DeadCode.run(routine.body());
        }
        return simplifier.changed;
    }

    private void sweep() {
        var numbers = new ValueNumbers(body, dominators);
        long visitsLeft = MAX_VISITS * body.valueCount();
        for (int block : dominators.treeOrder()) {
            for (int value = body.first(block); value != NONE && visitsLeft > 0; visitsLeft--) {
                value = visit(value, numbers);
            }
        }
    }

    /// Returns the instruction to visit next.
    private int visit(int value, ValueNumbers numbers) {
        int next = body.next(value);
        int firstNew = body.valueCount();
        int equal = apply(value);
        if (equal == NONE) {
            equal = isRepeatable(value) ? numbers.find(value) : value;
            if (equal == value) {
                return next;
            }
            int promises = body.flags(value) | ~(Flags.POISON_GENERATING | Flags.FAST_MATH);
            body.setFlags(equal, body.flags(equal) & promises);
        }
        changed = true;
        next = equal == value ? value : next;
        for (int made = body.previous(value); made >= firstNew; made = body.previous(made)) {
            next = made;
        }
        if (equal == REMOVE) {
            erase(value);
        } else if (equal != value) {
            again |= feedsPassedPhi(value);
            replace(value, equal);
        }
        return next;
    }

    private boolean isRepeatable(int value) {
        if (is(value, Op.CALL)) {
            Attributes result = body.signature(value).result();
            // Without noundef, a broken promise is poison, which an equal call need not give.
            return !aliasing.effects(value).may(Effects.READS | Effects.WRITES)
                    && (result.has(Attribute.NOUNDEF) || !promises(result))
                    && !result.has(Attribute.NOALIAS);
        }
        return body.isPure(value) && !body.isPhi(value);
    }

    private static boolean promises(Attributes result) {
        return result.has(Attribute.NONNULL)
                || result.has(Attribute.ALIGN)
                || result.has(Attribute.RANGE);
    }

    private boolean feedsPassedPhi(int value) {
        for (int use = body.firstUse(value); use != NONE && !again; use = body.nextUse(use)) {
            int user = body.user(use);
            if (body.isPhi(user) && dominators.dominates(body.block(user), body.block(value))) {
                return true;
            }
        }
        return false;
    }

    @Override
    int fold(int value) {
        int count = body.operandCount(value);
        if (count == 0) {
            return NONE;
        } else if (Evaluator.isKnown(body, left(value)) && !body.isPhi(value)) {
            int last = body.operand(value, count - 1);
            boolean computable = body.isPure(value) || is(value, Op.LOAD);
            int result =
                    computable && Evaluator.isKnown(body, last)
                            ? evaluator.evaluate(body, value, left(value), last)
                            : NONE;
            if (result != NONE) {
                return result;
            }
        }
        if (body.op(value).isCommutative()
                && body.isConstant(left(value))
                && !body.isConstant(right(value))) {
            int constant = left(value);
            body.setOperand(value, 0, right(value));
            body.setOperand(value, 1, constant);
        }
        return foldByKind(value);
    }

    private int foldByKind(int value) {
        return switch (body.op(value)) {
            case ADD, SUB, MUL, SDIV, UDIV, SREM, UREM, SMIN, SMAX, UMIN, UMAX, ABS ->
                    isNumber(value) ? foldInteger(value, true) : NONE;
            case AND, OR, XOR, SHL, LSHR, ASHR ->
                    isNumber(value) ? foldInteger(value, false) : NONE;
            case TRUNC, ZEXT, SEXT, BITCAST, PTRTOINT, INTTOPTR, FREEZE -> casts.apply(value);
            case ICMP -> comparisons.apply(value);
            case SELECT, PHI, BRANCH, SWITCH, EXTRACTVALUE -> choices.apply(value);
            case GETELEMENTPTR -> addresses.apply(value);
            case LOAD, STORE, MEMCPY, MEMMOVE, MEMSET -> memory.apply(value);
            case FADD,
                    FSUB,
                    FMUL,
                    FDIV,
                    FNEG,
                    FABS,
                    FPEXT,
                    FPTRUNC,
                    FCMP,
                    SITOFP,
                    UITOFP,
                    IS_FPCLASS ->
                    floats.apply(value);
            case CALL -> isUseless(value) ? REMOVE : library.apply(value);
            case ASSUME -> body.isInt(left(value), 1) ? REMOVE : NONE;
            case IS_CONSTANT ->
                    body.isInt(left(value)) || is(left(value), Op.FLOAT) ? body.bool(true) : NONE;
            default -> NONE;
        };
    }

    private int foldInteger(int value, boolean isArithmetic) {
        if (body.isUndefined(left(value))) {
            return withOperand(value, 0, zero(value));
        } else if (is(value, Op.ABS)) {
            return known.isNonNegative(left(value)) ? left(value) : NONE;
        } else if (body.isUndefined(right(value))) {
            return withOperand(value, 1, zero(value));
        }
        int folded = Folder.binary(body, body.op(value), left(value), right(value));
        return folded != NONE
                ? folded
                : isArithmetic ? arithmetic.apply(value) : logic.apply(value);
    }

    private boolean isUseless(int call) {
        return !body.isUsed(call)
                && !aliasing.effects(call).may(Effects.WRITES | Effects.UNWINDS | Effects.DIVERGES);
    }
}

package dev.rivet.compiler.select;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.rules.Rule;
import dev.rivet.compiler.rules.RuleSet;
import dev.rivet.compiler.rules.Term;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.analysis.Loops;
import org.jspecify.annotations.Nullable;

/// The cheapest cover of a function's operations by rules.
///
/// On a tree, dynamic programming is exact: the cost of a value is the least, over the rules that
/// match there, of the rule's cost plus that of each value it needs in a register. SSA is a graph,
/// so a value's cost is *shared out* among its users, as area flow does in logic synthesis. A rule
/// may reach through a shared value, in another block too, and does so when that is cheaper than
/// its share. If all users do, the value needs no instruction.
///
/// A value from outside a loop is nearly free inside it, and so is a constant, which will be
/// hoisted. One walk in reverse postorder labels every value; a second, back from the effects,
/// marks those that the chosen rules need.
final class Cover {
    /// A value is charged to at most this many users.
    private static final int MAX_SHARERS = 4;

    /// The share of a value that is computed outside the user's loop.
    private static final double OUTSIDE_SHARE = 1.0 / 64;

    /// The share of a constant in a loop: it costs a register, if no instruction.
    private static final double HOISTED_SHARE = 0.3;

    private static final int MAX_ROOMY_BLOCKS = 24;
    private static final double SYMBOL_COST = 2;
    private static final double NO_MATCH = Double.POSITIVE_INFINITY;

    /// A later rule must win by more than rounding could give it.
    private static final double MARGIN = 1e-7;

    private final Selection selection;
    private final Body body;
    private final Loops loops;
    private final RuleSet rules;
    private final @Nullable StringBuilder trace;

    private final RuleSet.@Nullable Candidate[] chosen;
    private final double[] costs;
    private final byte[] sharers;
    private final boolean[] needed;

    /// For each loop, whether it is unlikely to have registers left for constants.
    private final boolean[] crowded;

    /// The value of each variable in the latest match, and the number of each constant one.
    final int[] bound = new int[Term.VARIABLES];

    final long[] constants = new long[Term.VARIABLES];

    /// The variables of the latest match that stand for registers, one bit each.
    private int registerVariables;

    private int neededCount;
    private int rootBlock;
    private int rootLoop;
    private double constantShare;

    Cover(Selection selection, Loops loops, RuleSet rules, @Nullable StringBuilder trace) {
        this.selection = selection;
        this.body = selection.body;
        this.loops = loops;
        this.rules = rules;
        this.trace = trace;
        this.chosen = new RuleSet.Candidate[body.valueCount()];
        this.costs = new double[chosen.length];
        this.sharers = new byte[chosen.length];
        this.needed = new boolean[chosen.length];
        this.crowded = new boolean[body.blockCount()];
    }

    void find(int[] reversePostorder) {
        findCrowdedLoops(reversePostorder);
        var pending = new IntList();
        for (int block : reversePostorder) {
            enter(block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                label(value);
                if (body.hasEffect(value)) {
                    need(value, pending);
                }
            }
        }
        while (!pending.isEmpty()) {
            needInputs(pending.removeLast(), pending);
        }
    }

    /// A loop of many blocks has more constants than registers, and runs few of them on a trip.
    private void findCrowdedLoops(int[] order) {
        var blocks = new int[crowded.length];
        for (int block : order) {
            int loop = loops.loopOf(block);
            if (loop != NONE) {
                crowded[loop] = ++blocks[loop] > MAX_ROOMY_BLOCKS;
            }
        }
    }

    int neededCount() {
        return neededCount;
    }

    /// Whether anything reads `value` from a register, or it has an effect.
    boolean isNeeded(int value) {
        return needed[value];
    }

    /// The rule for `value`, whose match is then in [#bound]; null if it has code of its own.
    @Nullable Rule rematch(int value) {
        RuleSet.Candidate candidate = chosen[value];
        if (candidate == null) {
            return null;
        }
        enter(body.block(value));
        match(candidate.pattern(), value);
        return candidate.rule();
    }

    private void enter(int block) {
        rootBlock = block;
        rootLoop = loops.loopOf(block);
        Subtarget subtarget = selection.subtarget;
        boolean hoists =
                rootLoop != NONE
                        && subtarget.optimizes()
                        && !subtarget.optSize()
                        && !crowded[rootLoop];
        constantShare = hoists ? HOISTED_SHARE : 1;
    }

    private void label(int value) {
        int uses = 0;
        for (int use = body.firstUse(value);
                use != NONE && uses < MAX_SHARERS;
                use = body.nextUse(use)) {
            uses++;
        }
        sharers[value] = (byte) Math.max(1, uses);
        Op op = body.op(value);
        if ((op == Op.LOAD || op == Op.STORE) && SpecialAccesses.isSpecial(selection, value)) {
            return;
        }
        double best = NO_MATCH;
        Op first = body.operandCount(value) > 0 ? body.op(body.operand(value, 0)) : op;
        Op second = body.operandCount(value) > 1 ? body.op(body.operand(value, 1)) : op;
        ProcessorModel model = selection.subtarget.optSize() ? null : selection.subtarget.model();
        for (RuleSet.Candidate candidate : rules.candidates(op)) {
            if (!candidate.admits(first, second)) {
                continue;
            }
            Rule rule = candidate.rule();
            double own = model == null ? rule.cost() : rule.cost(model);
            double cost = own + match(candidate.pattern(), value);
            if (cost == NO_MATCH || !rule.allows(constants, selection.subtarget.xlen())) {
                continue;
            } else if (trace != null) {
                trace.append("  %%v%d may be %s, cost %.2f\n".formatted(value, rule, cost));
            }
            if (cost < best - MARGIN) {
                best = cost;
                chosen[value] = candidate;
            }
        }
        // Only what a rule can reach through has a cost that could be saved.
        costs[value] = best != NO_MATCH && body.isPure(value) ? best : 0;
    }

    /// The cost of the registers that `pattern` needs at the root `value`.
    private double match(Term pattern, int value) {
        registerVariables = 0;
        return matchOperation(pattern, value, 1);
    }

    /// @param share how much of the cost of this operation's operands falls on the root
    private double matchOperation(Term pattern, int value, double share) {
        Predicate predicate = pattern.predicate();
        if ((predicate != null && predicate != body.predicate(value))
                || (pattern.type != null && pattern.type != body.type(value))) {
            return NO_MATCH;
        }
        double cost = 0;
        // From the right, where constants are, since they rule out most patterns.
        for (int i = pattern.arity() - 1; i >= 0 && cost != NO_MATCH; i--) {
            cost += matchOperand(pattern.argument(i), body.operand(value, i), share);
        }
        return cost;
    }

    private double matchOperand(Term pattern, int value, double share) {
        Op op = body.op(value);
        boolean matches;
        switch (pattern.kind) {
            case REGISTER -> {
                return matchRegister(pattern, value, share);
            }
            case OPERATION -> {
                return op == pattern.op() && canReachThrough(value)
                        ? matchOperation(pattern, value, share * shareOf(value))
                        : NO_MATCH;
            }
            case NUMBER -> {
                return op == Op.INT && body.intValue(value) == pattern.number ? 0 : NO_MATCH;
            }
            case CONSTANT -> {
                matches = op == Op.INT;
                constants[pattern.variable()] = matches ? body.intValue(value) : 0;
            }
            case SLOT -> matches = op == Op.ALLOCA && body.isStaticAlloca(value);
            case ABSOLUTE -> matches = op == Op.GLOBAL && isReached(value, Symbols.Reach.ABSOLUTE);
            default -> matches = op == Op.GLOBAL && isReached(value, Symbols.Reach.NEAR);
        }
        bound[pattern.variable()] = value;
        return matches ? 0 : NO_MATCH;
    }

    private double matchRegister(Term pattern, int value, double share) {
        int bit = 1 << pattern.variable();
        if ((registerVariables & bit) != 0) {
            return bound[pattern.variable()] == value ? 0 : NO_MATCH;
        } else if (pattern.type != null && pattern.type != body.type(value)) {
            return NO_MATCH;
        }
        registerVariables |= bit;
        bound[pattern.variable()] = value;
        return switch (body.op(value)) {
            case INT -> constantShare * selection.constants.cost(body.intValue(value));
            case GLOBAL -> SYMBOL_COST;
            case ALLOCA -> 1;
            default -> costs[value] == 0 ? 0 : share * shareOf(value) * costs[value];
        };
    }

    private boolean isReached(int address, Symbols.Reach reach) {
        return selection.symbols.reach(body.global(address)) == reach
                && Symbols.canFold(body.globalOffset(address));
    }

    /// Reaching back into a finished loop would keep old values alive all round it.
    private boolean canReachThrough(int value) {
        int block = body.block(value);
        if (block == rootBlock) {
            return body.isPure(value);
        }
        int loop = loops.loopOf(block);
        return body.isPure(value) && (loop == NONE || loops.contains(loop, rootBlock));
    }

    private double shareOf(int value) {
        int block = body.block(value);
        boolean sameLoop = block == rootBlock || loops.loopOf(block) == rootLoop;
        return sameLoop ? 1.0 / sharers[value] : OUTSIDE_SHARE;
    }

    private void needInputs(int value, IntList pending) {
        if (rematch(value) == null) {
            for (int i = 0; i < body.operandCount(value); i++) {
                need(body.operand(value, i), pending);
            }
            return;
        }
        for (int rest = registerVariables; rest != 0; rest &= rest - 1) {
            need(bound[Integer.numberOfTrailingZeros(rest)], pending);
        }
    }

    private void need(int value, IntList pending) {
        if (!needed[value]) {
            needed[value] = true;
            neededCount++;
            pending.add(value);
        }
    }
}

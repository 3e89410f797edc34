package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.ExitTests.Carrier;
import dev.rivet.compiler.ssa.Inductions.Variable;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Loop strength reduction: `a[i]` becomes a pointer that steps through `a`, and where the counter
/// then only ends the loop, that pointer ends it instead.
///
/// Values that differ by a constant form a *group*, and share one new variable. A group costs an
/// addition on every trip, and saves the shifts and additions that computed its members, as often
/// as they ran. Inner loops go first, so that their start values are reduced in the outer loop.
public final class StrengthReducer extends Rewriter {
    // Each group holds a register all round the loop.
    private static final int MAX_GROUPS = 12;
    private static final int MAX_GROUPS_WITH_CALLS = 3;

    /// A group must save this many instructions a trip, to be worth its setting up.
    private static final double MIN_GAIN = 0.2;

    /// The largest scale that Zba folds into an addition.
    private static final int MAX_FREE_SCALE = 8;

    private static final class Group {
        final Affine form;
        final IntList members = new IntList();

        /// How often a member is computed, for each step of the variable.
        double runs;

        double gain;

        Group(Affine form) {
            this.form = form;
        }
    }

    private final Dominators dominators;
    private final Loops loops;
    private final Frequencies frequencies;

    private final ExitTests tests;

    private StrengthReducer(Body body, Subtarget subtarget, Dominators dominators, Loops loops) {
        super(body, subtarget);
        this.dominators = dominators;
        this.loops = loops;
        this.frequencies = new Frequencies(body, dominators, loops);
        this.tests = new ExitTests(body, subtarget, dominators, loops);
    }

    public static void run(Body body, Subtarget subtarget) {
        if (subtarget.minSize() || body.entry() == body.lastBlock()) {
            return;
        }
        var dominators = new Dominators(body);
        var loops = new Loops(body, dominators);
        if (loops.headers().length == 0) {
            return;
        } else if (Preheaders.add(body, loops)) {
            dominators = new Dominators(body);
            loops = new Loops(body, dominators);
        }
        new StrengthReducer(body, subtarget, dominators, loops).reduceLoops();
        DeadCode.run(body);
        Reassociator.run(body, subtarget, loops, dominators.reversePostorder());
    }

    private void reduceLoops() {
        var blocks = new IntList[body.blockCount()];
        for (int block : dominators.reversePostorder()) {
            int loop = loops.loopOf(block);
            if (loop != NONE) {
                blocks[loop] = block == loop ? new IntList() : blocks[loop];
                blocks[loop].add(block);
                tests.survey(block, loop);
            }
        }
        int[] headers = loops.headers();
        for (int i = headers.length - 1; i >= 0; i--) {
            int loop = headers[i];
            int preheader = loops.entering(loop);
            if (preheader != NONE && is(body.last(preheader), Op.JUMP)) {
                var inductions = new Inductions(body, subtarget, loops, preheader, blocks[loop]);
                for (Variable variable : inductions.variables) {
                    reduce(inductions, variable);
                }
                removeLeftovers(blocks[loop]);
            }
            tests.finish(loop);
        }
    }

    /// What the old variables leave behind would count as users in the loop around this one.
    private void removeLeftovers(IntList blocks) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            for (int value = body.last(blocks.get(i)), previous; value != NONE; value = previous) {
                previous = body.previous(value);
                if (!body.isUsed(value) && body.isPure(value)) {
                    body.remove(value);
                }
            }
        }
    }

    private void reduce(Inductions inductions, Variable variable) {
        var groups = new LinkedHashMap<Affine, Group>();
        boolean counterIsNeeded = false;
        boolean isNeededAfter = false;
        for (int i = 0; i < variable.roots.size(); i++) {
            int root = variable.roots.get(i);
            Affine form = inductions.form(root);
            if (variable.varyingStep
                    && root == variable.phi
                    && isOnlyUsedAfter(inductions, variable)) {
                isNeededAfter = true;
            } else if (form.isPlain() || root == variable.next) {
                counterIsNeeded = true;
            } else {
                Group group = groups.computeIfAbsent(form, Group::new);
                group.members.add(root);
                group.runs =
                        Math.max(
                                group.runs,
                                frequencies.of(body.block(root))
                                        / frequencies.of(body.block(variable.next)));
            }
        }
        if (groups.size()
                > (tests.hasCalls(inductions.header) ? MAX_GROUPS_WITH_CALLS : MAX_GROUPS)) {
            return;
        }
        double total = weigh(groups.values(), variable);
        Group unscaled = null;
        for (Group group : groups.values()) {
            unscaled = group.form.isScaled() ? unscaled : group;
        }
        counterIsNeeded |= isNeededAfter && unscaled == null;
        boolean canRetire =
                !counterIsNeeded && (variable.exitTest == NONE || variable.constantStep() != 0);
        boolean retires =
                canRetire
                        && total + 1 > MIN_GAIN
                        && (variable.exitTest == NONE
                                || canEndLoop(inductions, variable, groups.values()));
        addVariables(
                inductions,
                variable,
                groups.values(),
                retires,
                retires && isNeededAfter ? unscaled : null);
    }

    /// @param retires whether the counter goes, so that every group needs its variable
    /// @param heir the group that gives the counter to the code after the loop, if one must
    private void addVariables(
            Inductions inductions,
            Variable variable,
            Collection<Group> groups,
            boolean retires,
            @Nullable Group heir) {
        var carriers = new ArrayList<Carrier>();
        for (Group group : groups) {
            if (retires || group.gain > MIN_GAIN) {
                boolean safe = retires && isSafe(inductions, variable, group);
                Carrier carrier = addVariable(inductions, variable, group);
                if (safe) {
                    carriers.add(carrier);
                }
                if (group == heir) {
                    recomputeAfter(inductions, variable, carrier);
                }
            }
        }
        if (retires && variable.exitTest != NONE) {
            replaceTest(
                    inductions,
                    variable,
                    carriers.isEmpty()
                            ? Objects.requireNonNull(tests.sibling(inductions, variable))
                            : carriers.getFirst());
        }
    }

    /// Whether the users of the counter itself, but for affine ones, all come after the loop.
    private boolean isOnlyUsedAfter(Inductions inductions, Variable counter) {
        for (int use = body.firstUse(counter.phi); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (body.isPhi(user)
                    || (inductions.isInside(user)
                            && user != counter.next
                            && !inductions.isAffine(user))) {
                return false;
            }
        }
        return true;
    }

    /// After the loop, the counter is as far from its start as `carrier` is from its own.
    private void recomputeAfter(Inductions inductions, Variable counter, Carrier carrier) {
        for (int use = body.firstUse(counter.phi), next; use != NONE; use = next) {
            next = body.nextUse(use);
            int user = body.user(use);
            if (!inductions.isInside(user)) {
                builder.before(user);
                body.setOperand(
                        user,
                        body.operandIndex(use),
                        builder.add(builder.sub(carrier.phi(), carrier.start()), counter.start));
            }
        }
    }

    /// Sets each group's gain, and returns their sum. Groups of one scale share its shift, which a
    /// varying step needs just as the variable did.
    private double weigh(Collection<Group> groups, Variable variable) {
        double total = 0;
        for (Group group : groups) {
            Affine form = group.form;
            int sharers = 0;
            for (Group other : groups) {
                sharers +=
                        other.form.scale == form.scale && other.form.factor == form.factor ? 1 : 0;
            }
            boolean folds =
                    subtarget.has(Extension.ZBA)
                            && form.factor == NONE
                            && form.termCount() > 0
                            && Masks.isPowerOfTwo(form.scale)
                            && form.scale <= MAX_FREE_SCALE;
            double scaling = form.isScaled() && !folds && !variable.varyingStep ? 1.0 / sharers : 0;
            group.gain = group.runs * (form.termCount() + scaling) - 1;
            total += group.gain;
        }
        return total;
    }

    private boolean canEndLoop(Inductions inductions, Variable variable, Collection<Group> groups) {
        for (Group group : groups) {
            if (isSafe(inductions, variable, group)) {
                return true;
            }
        }
        return tests.sibling(inductions, variable) != null;
    }

    private boolean isSafe(Inductions inductions, Variable counter, Group group) {
        boolean accessed = group.runs >= 1 && tests.isAlwaysAccessed(group.members, counter);
        return group.form.factor == NONE
                && tests.neverRepeats(inductions, counter, group.form.scale, accessed);
    }

    private Carrier addVariable(Inductions inductions, Variable variable, Group group) {
        Affine form = group.form;
        long anchor = anchorOf(inductions, group);
        builder.before(body.last(inductions.preheader));
        int start = plus(sum(scaled(variable.start, form), form), anchor);
        if (variable.varyingStep) {
            builder.before(variable.next);
        }
        int step = scaled(plus(sum(number(0), variable.step), variable.step.offset), form);
        int phi = builder.phi(inductions.header, register);
        int next = builder.before(variable.next).emit(Op.ADD, register, phi, step);
        for (int i = 0; i < body.operandCount(phi); i++) {
            body.setOperand(
                    phi,
                    i,
                    body.predecessor(inductions.header, i) == inductions.preheader ? start : next);
        }
        for (int i = 0; i < group.members.size(); i++) {
            int member = group.members.get(i);
            builder.before(member);
            body.replaceUses(member, plus(phi, inductions.form(member).offset - anchor));
        }
        return new Carrier(phi, next, start, form.scale);
    }

    /// The offset that the group's variable includes: that of a member which is no mere address, or
    /// 0 if all are within an address's reach.
    private long anchorOf(Inductions inductions, Group group) {
        long anchor = 0;
        for (int i = group.members.size() - 1; i >= 0; i--) {
            int member = group.members.get(i);
            long offset = inductions.form(member).offset;
            if (!body.isUsed(member)
                    || !isAddress(body.firstUse(member))
                    || !Masks.fitsImmediate(offset)) {
                anchor = offset;
            }
        }
        return anchor;
    }

    private int scaled(int value, Affine form) {
        int product = form.factor == NONE ? value : builder.mul(form.factor, value);
        return multiple(product, form.scale);
    }

    /// `base` plus the terms of `form`.
    private int sum(int base, Affine form) {
        int sum = base;
        for (int i = 0; i < form.termCount(); i++) {
            sum = builder.add(sum, multiple(form.term(i), form.coefficient(i)));
        }
        return sum;
    }

    private void replaceTest(Inductions inductions, Variable counter, Carrier carrier) {
        int test = counter.exitTest;
        boolean afterStep = left(test) == counter.next || right(test) == counter.next;
        builder.before(body.last(inductions.preheader));
        int distance = builder.sub(tests.limitOf(inductions, counter), counter.start);
        int end = builder.add(carrier.start(), multiple(distance, carrier.ratio()));
        body.moveBefore(test, body.user(body.firstUse(test)));
        body.setOperands(test, afterStep ? carrier.next() : carrier.phi(), end);
    }

    /// `value * factor`, by shifts where there is no multiplier.
    private int multiple(int value, long factor) {
        if (factor == 0 || subtarget.has(Extension.ZMMUL) || body.isInt(value)) {
            return times(value, factor);
        }
        int product = number(0);
        for (long rest = Math.abs(factor) & all; rest != 0; rest &= rest - 1) {
            product = builder.add(product, times(value, Long.lowestOneBit(rest)));
        }
        return factor < 0 ? builder.negate(product) : product;
    }
}

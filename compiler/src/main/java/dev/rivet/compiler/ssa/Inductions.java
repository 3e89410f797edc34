package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The induction variables of one loop that has a preheader, and the values that are [Affine] in
/// them. Inner loops are not looked into.
final class Inductions extends Rewriter {
    /// A phi that grows by a step on every trip.
    static final class Variable {
        final int phi;
        final int start;

        /// Its value for the next trip.
        final int next;

        /// An invariant, unless the variable has a [#varyingStep].
        final Affine step;

        /// Whether each trip computes its own step, as a vector loop does its length.
        boolean varyingStep;

        /// The values, affine in this variable, that other kinds of instruction use.
        final IntList roots = new IntList();

        /// A branch's test of `phi` or `next` for being equal to an invariant, or [Body#NONE].
        int exitTest = NONE;

        Variable(int phi, int start, int next, Affine step) {
            this.phi = phi;
            this.start = start;
            this.next = next;
            this.step = step;
        }

        /// The step if it is a constant, and else 0.
        long constantStep() {
            return step.termCount() == 0 ? step.offset : 0;
        }
    }

    final int header;
    final int preheader;
    final List<Variable> variables = new ArrayList<>();

    private final Loops loops;
    private final Map<Integer, Affine> forms = new HashMap<>();

    /// @param blocks those of the loop itself, in reverse postorder
    Inductions(Body body, Subtarget subtarget, Loops loops, int preheader, IntList blocks) {
        super(body, subtarget);
        this.loops = loops;
        this.header = blocks.get(0);
        this.preheader = preheader;
        var affine = new IntList();
        for (int i = 0; i < blocks.size(); i++) {
            for (int value = body.first(blocks.get(i)); value != NONE; value = body.next(value)) {
                Affine form = body.type(value) == register ? derive(value) : null;
                if (form != null && (form.variable == NONE || form.scale != 0)) {
                    forms.put(value, form);
                    affine.add(value);
                }
            }
        }
        var byPhi = new HashMap<Integer, Variable>();
        for (int phi = body.first(header); body.isPhi(phi); phi = body.next(phi)) {
            Variable variable = variableOf(phi);
            if (variable != null) {
                variables.add(variable);
                byPhi.put(phi, variable);
            }
        }
        for (int i = 0; i < affine.size(); i++) {
            Variable variable = byPhi.get(form(affine.get(i)).variable);
            if (variable != null && isRoot(affine.get(i), variable)) {
                variable.roots.add(affine.get(i));
            }
        }
    }

    Affine form(int value) {
        return Objects.requireNonNull(forms.get(value));
    }

    boolean isAffine(int value) {
        return forms.containsKey(value);
    }

    boolean isInside(int value) {
        return body.block(value) != NONE && loops.contains(header, body.block(value));
    }

    private @Nullable Affine formOf(int value) {
        if (isInside(value)) {
            return forms.get(value);
        } else if (body.isInt(value)) {
            return Affine.ofInvariant(NONE, body.intValue(value));
        } else if (is(value, Op.GLOBAL)) {
            return Affine.ofInvariant(
                    body.address(register, body.global(value), 0), body.globalOffset(value));
        }
        boolean sum =
                isWithConstant(value, Op.ADD)
                        && Masks.fitsImmediate(constant(value))
                        && !body.isPhi(left(value));
        return sum
                ? Affine.ofInvariant(left(value), constant(value))
                : Affine.ofInvariant(value, 0);
    }

    private @Nullable Affine derive(int value) {
        Op op = body.op(value);
        if (op == Op.PHI) {
            return body.block(value) == header ? Affine.ofVariable(value) : null;
        } else if (op == Op.SEXT_INREG) {
            return body.has(value, Flags.NSW) ? formOf(left(value)) : null;
        } else if (op != Op.ADD
                && op != Op.SUB
                && op != Op.MUL
                && op != Op.SHL
                && !(op == Op.OR && body.has(value, Flags.DISJOINT))) {
            return null;
        }
        Affine a = formOf(left(value));
        Affine b = a == null ? null : formOf(right(value));
        if (a == null || b == null) {
            return null;
        } else if (op != Op.MUL && op != Op.SHL) {
            return a.plus(op == Op.SUB ? b.times(-1) : b);
        } else if (body.isInt(right(value))) {
            return a.times(op == Op.SHL ? 1L << constant(value) : constant(value));
        } else if (op == Op.MUL && a.variable != NONE && !isInside(right(value))) {
            return a.timesValue(right(value));
        }
        return op == Op.MUL && b.variable != NONE && !isInside(left(value))
                ? b.timesValue(left(value))
                : null;
    }

    private @Nullable Variable variableOf(int phi) {
        int entry = body.indexInSuccessor(preheader, 0);
        int next = body.operand(phi, entry == 0 ? 1 : 0);
        for (int i = 0; i < body.operandCount(phi); i++) {
            if (i != entry && body.operand(phi, i) != next) {
                return null;
            }
        }
        Affine form = next == phi ? null : forms.get(next);
        if (form == null
                && isInside(next)
                && is(next, Op.ADD)
                && (left(next) == phi || right(next) == phi)) {
            int length = left(next) == phi ? right(next) : left(next);
            var variable =
                    new Variable(
                            phi, body.operand(phi, entry), next, Affine.ofInvariant(length, 0));
            variable.varyingStep = true;
            return body.op(length).isVector() && body.hasOneUse(next) ? variable : null;
        }
        if (form == null || form.variable != phi || form.isScaled()) {
            return null;
        }
        Affine step = Objects.requireNonNull(form.plus(Affine.ofVariable(phi).times(-1)));
        return new Variable(phi, body.operand(phi, entry), next, step);
    }

    private boolean isRoot(int value, Variable variable) {
        boolean root = false;
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (user == variable.phi
                    || user == variable.next
                    || (forms.containsKey(user) && !body.isPhi(user))) {
                continue;
            }
            if (variable.exitTest == NONE
                    && (value == variable.phi || value == variable.next)
                    && isExitTest(user, value)) {
                variable.exitTest = user;
            } else {
                root = true;
            }
        }
        return root;
    }

    private boolean isExitTest(int test, int value) {
        return is(test, Op.ICMP)
                && body.predicate(test).isEquality()
                && !isInside(left(test) == value ? right(test) : left(test))
                && body.hasOneUse(test)
                && is(body.user(body.firstUse(test)), Op.BRANCH)
                && loops.loopOf(body.block(body.user(body.firstUse(test)))) == header;
    }
}

package dev.rivet.compiler.rules;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/// One way to compute a pattern of operations.
public final class Rule {
    /// A multiplication takes longer than an addition, but less long than two.
    private static final double MULTIPLY_COST = 1.5;

    /// What a rule for size saves by instructions that compress.
    private static final double COMPRESSION_GAIN = 0.25;

    /// Where a rule applies, besides having its instructions.
    enum Scope {
        ANY,
        RV64,
        SIZE
    }

    private final Term pattern;
    private final Term[] conditions;
    private final Term result;
    private final Scope scope;
    private final double cost;
    private final Term[] variants;

    private Rule(Term pattern, Term[] conditions, Term result, Scope scope) {
        this.pattern = pattern;
        this.conditions = conditions;
        this.result = result;
        this.scope = scope;
        this.cost = costOf(result) - (scope == Scope.SIZE ? COMPRESSION_GAIN : 0);
        this.variants = variantsOf(pattern).toArray(new Term[0]);
    }

    static Draft rule(Term pattern) {
        return new Draft(pattern);
    }

    /// A rule that has no result yet.
    static final class Draft {
        private final Term pattern;
        private Term[] conditions = {};
        private Scope scope = Scope.ANY;

        private Draft(Term pattern) {
            this.pattern = pattern;
        }

        Draft when(Term... all) {
            conditions = all;
            return this;
        }

        Draft only(Scope where) {
            scope = where;
            return this;
        }

        Rule emit(Insn insn, Term... arguments) {
            return emit(Terms.insn(insn, arguments));
        }

        Rule emit(Term result) {
            return new Rule(pattern, conditions, result, scope);
        }
    }

    public Term pattern() {
        return pattern;
    }

    public Term result() {
        return result;
    }

    /// In instructions, without those that put the pattern's leaves in registers.
    public double cost() {
        return cost;
    }

    /// The same on a processor, where a cycle of waiting costs half an instruction.
    public double cost(ProcessorModel model) {
        return cost + extraCost(result, model);
    }

    private static double extraCost(Term term, ProcessorModel model) {
        double extra = 0;
        if (term.kind == Term.Kind.INSTRUCTION && isMultiply(term.insn())) {
            extra = 1 + model.delay(term.insn()) / 2.0 - MULTIPLY_COST;
        }
        for (int i = 0; i < term.arity(); i++) {
            extra += extraCost(term.argument(i), model);
        }
        return extra;
    }

    /// How many ways there are to order the pattern's commutative operands.
    public int variantCount() {
        return variants.length;
    }

    public Term variant(int index) {
        return variants[index];
    }

    /// Whether the conditions hold for the constants of a match.
    public boolean allows(long[] constants, int xlen) {
        for (Term condition : conditions) {
            if (condition.evaluate(constants, xlen) == 0) {
                return false;
            }
        }
        return true;
    }

    public boolean isAvailable(Subtarget subtarget) {
        boolean inScope =
                switch (scope) {
                    case ANY -> true;
                    case RV64 -> subtarget.is64();
                    case SIZE -> subtarget.optSize();
                };
        return inScope && hasInstructions(result, subtarget);
    }

    private static boolean hasInstructions(Term term, Subtarget subtarget) {
        for (int i = 0; i < term.arity(); i++) {
            if (!hasInstructions(term.argument(i), subtarget)) {
                return false;
            }
        }
        return term.kind != Term.Kind.INSTRUCTION || subtarget.has(term.insn());
    }

    private static double costOf(Term term) {
        double cost =
                switch (term.kind) {
                    case INSTRUCTION -> isMultiply(term.insn()) ? MULTIPLY_COST : 1;
                    case ACCESS, NEAR -> 1;
                    case LOADED -> term == Terms.ZERO ? 0 : 1;
                    default -> 0;
                };
        for (int i = 0; i < term.arity(); i++) {
            cost += costOf(term.argument(i));
        }
        return cost;
    }

    private static boolean isMultiply(Insn insn) {
        return insn == Insn.MUL || insn == Insn.MULW || insn == Insn.MULH || insn == Insn.MULHU;
    }

    private static List<Term> variantsOf(Term pattern) {
        var variants = new ArrayList<Term>();
        variants.add(pattern);
        for (int i = 0; i < pattern.arity(); i++) {
            List<Term> choices = variantsOf(pattern.argument(i));
            for (int old = 0, count = variants.size(); old < count; old++) {
                for (int choice = 1; choice < choices.size(); choice++) {
                    Term[] arguments = variants.get(old).arguments();
                    arguments[i] = choices.get(choice);
                    variants.add(pattern.withArguments(arguments));
                }
            }
        }
        for (int old = 0, count = orderMatters(pattern) ? variants.size() : 0; old < count; old++) {
            Term[] arguments = variants.get(old).arguments();
            arguments[0] = variants.get(old).argument(1);
            arguments[1] = variants.get(old).argument(0);
            variants.add(pattern.withArguments(arguments));
        }
        return variants;
    }

    /// Constants are always on the right, and two plain registers match either way round.
    private static boolean orderMatters(Term pattern) {
        if (pattern.kind != Term.Kind.OPERATION || !pattern.op().isCommutative()) {
            return false;
        }
        Term left = pattern.argument(0);
        Term right = pattern.argument(1);
        boolean plain = left.kind == Term.Kind.REGISTER && right.kind == Term.Kind.REGISTER;
        return !plain && !right.isImmediate();
    }

    /// The operation at the root of the pattern.
    public Op root() {
        return pattern.op();
    }

    @Override
    public String toString() {
        var guard = new StringJoiner(", ", " if ", "").setEmptyValue("");
        for (Term condition : conditions) {
            guard.add(condition.toString());
        }
        return pattern.toString() + guard + " => " + result;
    }
}

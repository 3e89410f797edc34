package dev.rivet.compiler.rules;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/// The rules that one subtarget can use. Threads may share it.
public final class RuleSet {
    private static final int OP_COUNT = Op.values().length;

    private final Subtarget subtarget;
    private final AtomicReferenceArray<Candidate[]> groups = new AtomicReferenceArray<>(OP_COUNT);

    /// A rule with one order of its commutative operands.
    ///
    /// @param first the operation that the first operand must be, if the pattern says; likewise
    ///   `second`
    public record Candidate(Rule rule, Term pattern, @Nullable Op first, @Nullable Op second) {
        /// A quick test, which most candidates fail, on the operations of a value's operands.
        public boolean admits(Op left, Op right) {
            return (first == null || first == left) && (second == null || second == right);
        }
    }

    public RuleSet(Subtarget subtarget) {
        this.subtarget = subtarget;
    }

    /// The usable rules whose root is `op`.
    public List<Rule> forOp(Op op) {
        var usable = new ArrayList<Rule>();
        for (Rule rule : all(op)) {
            if (rule.isAvailable(subtarget)) {
                usable.add(rule);
            }
        }
        return usable;
    }

    /// Every variant of those rules. Callers must not change the array.
    public Candidate[] candidates(Op op) {
        Candidate[] group = groups.get(op.ordinal());
        if (group == null) {
            var found = new ArrayList<Candidate>();
            for (Rule rule : forOp(op)) {
                for (int i = 0; i < rule.variantCount(); i++) {
                    Term pattern = rule.variant(i);
                    found.add(
                            new Candidate(
                                    rule, pattern, required(pattern, 0), required(pattern, 1)));
                }
            }
            group = found.toArray(new Candidate[0]);
            groups.set(op.ordinal(), group);
        }
        return group;
    }

    private static @Nullable Op required(Term pattern, int operand) {
        if (operand >= pattern.arity()) {
            return null;
        }
        return switch (pattern.argument(operand).kind) {
            case OPERATION -> pattern.argument(operand).op();
            case CONSTANT, NUMBER -> Op.INT;
            case SLOT -> Op.ALLOCA;
            case ABSOLUTE, NEAR -> Op.GLOBAL;
            default -> null;
        };
    }

    /// The rules whose root is `op`, for all subtargets.
    public static List<Rule> all(Op op) {
        return switch (op) {
            case LOAD, STORE -> AddressRules.of(op);
            case PADD, PSUB, PSADD, PSADDU, PSSUB, PSSUBU, PMIN, PMINU, PMAX, PMAXU ->
                    PackedRules.of(op);
            case ICMP, BRANCH, SELECT -> ConditionRules.of(op);
            case AND, OR, XOR, SHL, LSHR, ASHR, ROTL, ROTR, ROTLW, ROTRW -> BitRules.of(op);
            default -> {
                List<Rule> integer = ArithmeticRules.of(op);
                yield integer.isEmpty() ? FloatRules.of(op) : integer;
            }
        };
    }
}

package dev.rivet.compiler.rules;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/// The rules that one subtarget can use. Threads may share it.
public final class RuleSet {
    private static final int OP_COUNT = Op.values().length;

    private final Subtarget subtarget;
    private final AtomicReferenceArray<Rule[]> groups = new AtomicReferenceArray<>(OP_COUNT);

    public RuleSet(Subtarget subtarget) {
        this.subtarget = subtarget;
    }

    /// The usable rules whose root is `op`. Callers must not change the array.
    public Rule[] forOp(Op op) {
        Rule[] group = groups.get(op.ordinal());
        if (group == null) {
            var usable = new ArrayList<Rule>();
            for (Rule rule : all(op)) {
                if (rule.isAvailable(subtarget)) {
                    usable.add(rule);
                }
            }
            group = usable.toArray(new Rule[0]);
            groups.set(op.ordinal(), group);
        }
        return group;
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

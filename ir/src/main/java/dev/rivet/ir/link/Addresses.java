package dev.rivet.ir.link;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/// The globals in a constant.
final class Addresses {
    private Addresses() {}

    /// `constant`, with each global in it replaced. Parts without one are shared.
    @SuppressWarnings("IfChainToSwitch") // a switch on types is slow to link at start-up
    static Constant map(Constant constant, UnaryOperator<Global> replace) {
        if (constant instanceof Constant.Address address) {
            return new Constant.Address(
                    address.type(), replace.apply(address.global()), address.offset());
        } else if (constant instanceof Constant.BlockAddress label) {
            return new Constant.BlockAddress(
                    label.type(), (Function) replace.apply(label.function()), label.block());
        } else if (constant instanceof Constant.Splat splat) {
            return new Constant.Splat(splat.type(), map(splat.element(), replace));
        } else if (constant instanceof Constant.Expression expression) {
            return new Constant.Expression(
                    expression.type(),
                    expression.op(),
                    expression.predicate(),
                    map(expression.operands(), replace));
        } else if (constant instanceof Constant.Aggregate aggregate) {
            return new Constant.Aggregate(aggregate.type(), map(aggregate.members(), replace));
        }
        return constant;
    }

    private static List<Constant> map(List<Constant> constants, UnaryOperator<Global> replace) {
        var mapped = new ArrayList<Constant>(constants.size());
        for (Constant constant : constants) {
            mapped.add(map(constant, replace));
        }
        return mapped;
    }
}

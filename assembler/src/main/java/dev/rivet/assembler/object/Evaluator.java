package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Operator;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Holds the symbols, and reduces an expression to what a relocation can say.
final class Evaluator {
    private static final int MAX_DEPTH = 1000;
    private static final int MAX_STEPS = 1_000_000;

    /// `plus - minus + addend`.
    record Value(@Nullable OpenSymbol plus, @Nullable OpenSymbol minus, long addend) {
        boolean isConstant() {
            return plus == null && minus == null;
        }
    }

    /// Which distances between labels count as numbers.
    enum Distances {
        /// Those that neither layout nor the linker can change.
        EARLY,
        /// After layout: those that the linker cannot change.
        RIGID,
        /// All within a section, as they are before linking.
        ALL
    }

    final List<OpenSymbol> symbols = new ArrayList<>();
    private final Map<String, OpenSymbol> byName = new HashMap<>();
    private Distances distances = Distances.EARLY;
    private int steps;

    OpenSymbol symbol(String name, Origin origin) {
        OpenSymbol symbol = byName.get(name);
        if (symbol == null) {
            symbol = new OpenSymbol(name, origin);
            byName.put(name, symbol);
            symbols.add(symbol);
        }
        return symbol;
    }

    @Nullable OpenSymbol mentioned(String name) {
        return byName.get(name);
    }

    boolean isDefined(String name) {
        OpenSymbol symbol = byName.get(name);
        return symbol != null && symbol.isDefined();
    }

    /// The value with every assignment looked through, or null if it has no such form.
    @Nullable Value reduce(Expr expr, Distances known, Origin origin) {
        distances = known;
        steps = 0;
        return reduce(expr, origin, 0);
    }

    /// A name, or the difference of two, plus a number; or null for any other expression.
    @Nullable Value lookUp(Expr expr, Origin origin) {
        Expr rest = expr;
        long addend = 0;
        if (expr instanceof Expr.Binary sum
                && sum.operator() == Operator.ADD
                && sum.right() instanceof Expr.Number number) {
            rest = sum.left();
            addend = number.value();
        }
        if (rest instanceof Expr.Name name) {
            return new Value(symbol(name.symbol(), origin), null, addend);
        }
        return rest instanceof Expr.Binary difference
                        && difference.operator() == Operator.SUBTRACT
                        && difference.left() instanceof Expr.Name to
                        && difference.right() instanceof Expr.Name from
                ? new Value(symbol(to.symbol(), origin), symbol(from.symbol(), origin), addend)
                : null;
    }

    /// An item's value, which layout asks for again and again.
    Value require(Item item, Distances known) {
        Value plain = item.plain;
        if (plain == null || isAssigned(plain.plus) || isAssigned(plain.minus)) {
            return require(item.value, known, item.origin);
        } else if (plain.minus == null) {
            return plain;
        }
        distances = known;
        Value difference = fold(plain.plus, plain.minus);
        return !difference.isConstant()
                ? plain
                : plain.addend == 0
                        ? difference
                        : new Value(null, null, difference.addend + plain.addend);
    }

    private static boolean isAssigned(@Nullable OpenSymbol symbol) {
        return symbol != null && symbol.value != null;
    }

    /// The value for a relocation. An exported alias stands for itself, since a link may replace
    /// it; and so does an ifunc, which is not its resolver.
    Value require(Expr expr, Distances known, Origin origin) {
        Value value = reduce(expr, known, origin);
        if (value == null || (value.plus == null && value.minus != null)) {
            throw new RivetException(
                    origin.locate(),
                    "this expression cannot be worked out before linking",
                    "only a symbol plus a number, or the difference of two symbols, can wait for the linker");
        }
        Expr base =
                expr instanceof Expr.Binary sum && sum.operator() == Operator.ADD
                        ? sum.left()
                        : expr;
        if (value.plus != null && value.minus == null && base instanceof Expr.Name name) {
            OpenSymbol alias = symbol(name.symbol(), origin);
            Value own =
                    alias.value != null
                                    && alias.lastValue == null
                                    && (alias.isExported() || alias.type == Elf.STT_GNU_IFUNC)
                            ? reduce(base, known, origin)
                            : null;
            if (own != null && own.plus == value.plus && value.plus.isDefined()) {
                return new Value(alias, null, value.addend - own.addend);
            }
        }
        return value;
    }

    private @Nullable Value reduce(Expr expr, Origin origin, int depth) {
        if (depth > MAX_DEPTH || ++steps > MAX_STEPS) {
            throw new RivetException(
                    origin.locate(),
                    "this value is defined by itself, or is past the limit of "
                            + (depth > MAX_DEPTH ? "1,000 levels" : "1,000,000 terms"));
        } else if (expr instanceof Expr.Name name) {
            OpenSymbol symbol = symbol(name.symbol(), origin);
            return symbol.value == null
                    ? new Value(symbol, null, 0)
                    : reduce(symbol.value, origin, depth + 1);
        } else if (expr instanceof Expr.Number number) {
            return new Value(null, null, number.value());
        } else if (expr instanceof Expr.Binary binary) {
            Value left = reduce(binary.left(), origin, depth + 1);
            Value right = reduce(binary.right(), origin, depth + 1);
            return left == null || right == null
                    ? null
                    : combine(binary.operator(), left, right, origin);
        }
        return null;
    }

    private @Nullable Value combine(Operator operator, Value a, Value b, Origin origin) {
        if (operator == Operator.ADD) {
            return add(a, b);
        } else if (operator == Operator.SUBTRACT) {
            return add(a, new Value(/* plus= */ b.minus, /* minus= */ b.plus, -b.addend));
        } else if (!a.isConstant() || !b.isConstant()) {
            return null;
        } else if (b.addend == 0
                && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)) {
            throw new RivetException(origin.locate(), "division by zero");
        }
        return new Value(null, null, operator.apply(a.addend, b.addend));
    }

    private @Nullable Value add(Value a, Value b) {
        Value first = fold(a.plus, b.minus);
        Value second = fold(b.plus, a.minus);
        if ((first.plus != null && second.plus != null)
                || (first.minus != null && second.minus != null)) {
            return null;
        }
        return new Value(
                first.plus != null ? first.plus : second.plus,
                first.minus != null ? first.minus : second.minus,
                a.addend + b.addend + first.addend + second.addend);
    }

    private Value fold(@Nullable OpenSymbol plus, @Nullable OpenSymbol minus) {
        if (plus == minus) {
            return new Value(null, null, 0);
        }
        Place to = plus == null ? null : plus.place;
        Place from = minus == null ? null : minus.place;
        if (to != null && from != null && to.section() == from.section()) {
            if (distances == Distances.EARLY
                    && to.isRigidTo(from)
                    && to.pieces() == from.pieces()) {
                return new Value(null, null, to.offset() - from.offset());
            } else if (distances == Distances.ALL
                    || (distances == Distances.RIGID && to.isRigidTo(from))) {
                return new Value(null, null, to.address() - from.address());
            }
        }
        return new Value(plus, minus, 0);
    }
}

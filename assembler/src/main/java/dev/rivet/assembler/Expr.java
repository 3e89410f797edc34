package dev.rivet.assembler;

/// A value that may depend on symbols.
public sealed interface Expr {
    record Number(long value) implements Expr {}

    record Name(String symbol) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    /// A symbol under a specifier that data may use, as in `%pltpcrel(f)`.
    record Special(Modifier modifier, Expr operand) implements Expr {}

    static Expr of(long value) {
        return new Number(value);
    }

    static Expr of(String symbol) {
        return new Name(symbol);
    }

    static Expr of(String symbol, long addend) {
        return of(symbol).plus(addend);
    }

    /// The distance from label `from` to label `to`.
    static Expr difference(String to, String from) {
        return new Binary(Operator.SUBTRACT, of(to), of(from));
    }

    default Expr plus(long addend) {
        if (this instanceof Binary sum
                && sum.operator == Operator.ADD
                && sum.right instanceof Number number) {
            return sum.left.plus(number.value + addend);
        }
        return addend == 0 ? this : new Binary(Operator.ADD, this, of(addend));
    }
}

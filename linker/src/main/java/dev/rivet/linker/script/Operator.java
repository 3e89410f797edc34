package dev.rivet.linker.script;

/// The binary operators of a script, each with its spelling and how tightly it binds.
enum Operator {
    // A longer spelling precedes its prefixes.
    // spotless:off
    EITHER("||", 0), BOTH("&&", 1), OR("|", 2), XOR("^", 3), AND("&", 4),
    SHIFT_LEFT("<<", 7), SHIFT_RIGHT(">>", 7),
    EQUAL("==", 5), NOT_EQUAL("!=", 5),
    AT_MOST("<=", 6), AT_LEAST(">=", 6), LESS("<", 6), GREATER(">", 6),
    ADD("+", 8), SUBTRACT("-", 8), MULTIPLY("*", 9), DIVIDE("/", 9), REMAINDER("%", 9);
    // spotless:on

    final String spelling;
    final int level;

    Operator(String spelling, int level) {
        this.spelling = spelling;
        this.level = level;
    }

    /// `&&` and `||` evaluate `operand` only if they need it.
    Value apply(Value left, Expression operand, Expression.Scope scope, Place place) {
        if (this == (left.number() == 0 ? BOTH : EITHER)) {
            return Value.of(this == EITHER);
        }
        Value right = operand.evaluate(scope);
        long base = Value.commonBase(left, right, scope);
        long a = left.from(base);
        long b = right.from(base);
        if (b == 0 && (this == DIVIDE || this == REMAINDER)) {
            scope.complain(place, "division by zero");
            return Value.of(0);
        }
        Value kind = kindOf(left, right);
        return switch (this) {
            case BOTH, EITHER -> Value.of(b != 0);
            case EQUAL -> Value.of(a == b);
            case NOT_EQUAL -> Value.of(a != b);
            case LESS -> Value.of(Long.compareUnsigned(a, b) < 0);
            case AT_MOST -> Value.of(Long.compareUnsigned(a, b) <= 0);
            case GREATER -> Value.of(Long.compareUnsigned(a, b) > 0);
            case AT_LEAST -> Value.of(Long.compareUnsigned(a, b) >= 0);
            case ADD -> kind.at(base, a + b);
            case SUBTRACT -> kind.at(base, a - b);
            case MULTIPLY -> kind.at(base, a * b);
            case DIVIDE -> kind.at(base, a / b);
            case REMAINDER -> kind.at(base, a % b);
            case AND -> kind.at(base, a & b);
            case OR -> kind.at(base, a | b);
            case XOR -> kind.at(base, a ^ b);
            case SHIFT_LEFT -> kind.at(base, a << b);
            case SHIFT_RIGHT -> kind.at(base, a >>> b);
        };
    }

    /// An address and a number give an address; two addresses in one section give a number.
    private static Value kindOf(Value left, Value right) {
        if (left.isAddress() && right.isAddress()) {
            return left.section() == right.section() ? Value.of(0) : Value.absolute(0);
        }
        return left.isAddress() ? left : right;
    }
}

package dev.rivet.assembler;

/// GNU as's binary operators ("Infix Operators"). They bind differently from C's, and a true
/// comparison is -1.
public enum Operator {
    MULTIPLY("*", 6),
    DIVIDE("/", 6),
    REMAINDER("%", 6),
    SHIFT_LEFT("<<", 6),
    SHIFT_RIGHT(">>", 6),
    OR("|", 5),
    AND("&", 5),
    XOR("^", 5),
    OR_NOT("!", 5),
    ADD("+", 4),
    SUBTRACT("-", 4),
    EQUAL("==", 3),
    NOT_EQUAL("!=", 3),
    LESS("<", 3),
    LESS_OR_EQUAL("<=", 3),
    GREATER(">", 3),
    GREATER_OR_EQUAL(">=", 3),
    BOTH("&&", 2),
    EITHER("||", 1);

    private final String spelling;
    private final int precedence;

    Operator(String spelling, int precedence) {
        this.spelling = spelling;
        this.precedence = precedence;
    }

    public String spelling() {
        return spelling;
    }

    /// Higher binds tighter.
    public int precedence() {
        return precedence;
    }

    /// @throws ArithmeticException on division by zero
    public long apply(long a, long b) {
        return switch (this) {
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case SHIFT_LEFT -> b >>> 6 == 0 ? a << b : 0;
            case SHIFT_RIGHT -> b >>> 6 == 0 ? a >>> b : 0;
            case OR -> a | b;
            case AND -> a & b;
            case XOR -> a ^ b;
            case OR_NOT -> a | ~b;
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case EQUAL -> a == b ? -1 : 0;
            case NOT_EQUAL -> a != b ? -1 : 0;
            case LESS -> a < b ? -1 : 0;
            case LESS_OR_EQUAL -> a <= b ? -1 : 0;
            case GREATER -> a > b ? -1 : 0;
            case GREATER_OR_EQUAL -> a >= b ? -1 : 0;
            case BOTH -> a != 0 && b != 0 ? 1 : 0;
            case EITHER -> a != 0 || b != 0 ? 1 : 0;
        };
    }
}

package dev.rivet.simulator.translator.x86.encoding;

/// Condition codes, in the order of their encoding.
public enum Condition {
    OVERFLOW,
    NO_OVERFLOW,
    BELOW,
    ABOVE_OR_EQUAL,
    EQUAL,
    NOT_EQUAL,
    BELOW_OR_EQUAL,
    ABOVE,
    SIGN,
    NO_SIGN,
    PARITY,
    NO_PARITY,
    LESS,
    GREATER_OR_EQUAL,
    LESS_OR_EQUAL,
    GREATER;

    private static final Condition[] BY_CODE = values();

    public Condition negated() {
        return BY_CODE[code() ^ 1];
    }

    /// The same comparison with its operands exchanged.
    public Condition swapped() {
        return switch (this) {
            case BELOW -> ABOVE;
            case ABOVE -> BELOW;
            case ABOVE_OR_EQUAL -> BELOW_OR_EQUAL;
            case BELOW_OR_EQUAL -> ABOVE_OR_EQUAL;
            case LESS -> GREATER;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            default -> this;
        };
    }

    @SuppressWarnings("EnumOrdinal") // the order is the encoding
    int code() {
        return ordinal();
    }
}

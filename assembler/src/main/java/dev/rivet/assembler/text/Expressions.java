package dev.rivet.assembler.text;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.Operator;
import dev.rivet.assembler.object.ObjectSink;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// Reads expressions, and folds their constant parts.
final class Expressions {
    private static final int MAX_NESTING = 256;

    private final ObjectSink sink;
    private final Names names;

    Expressions(ObjectSink sink, Names names) {
        this.sink = sink;
        this.names = names;
    }

    /// An expression, possibly under a modifier such as `%lo`.
    Expr operand(Scanner in) {
        int start = in.position();
        if (!in.accept('%')) {
            return parse(in);
        }
        String spelling = in.word();
        for (Modifier modifier : Modifier.values()) {
            if (modifier != Modifier.NONE && modifier.spelling().equalsIgnoreCase(spelling)) {
                return new Expr.Special(modifier, parse(in));
            }
        }
        throw in.error(start, "unknown modifier '%" + spelling + "'");
    }

    Expr parse(Scanner in) {
        return parse(in, 1, 0);
    }

    /// An expression whose value must be known here.
    long constant(Scanner in) {
        int start = in.position();
        OptionalLong value = sink.constant(parse(in));
        if (value.isEmpty()) {
            throw in.error(
                    start,
                    "this must be a constant",
                    "it may use symbols that are set above, and distances with no branch, call or alignment in them");
        }
        return value.getAsLong();
    }

    long constant(Scanner in, long min, long max) {
        int start = in.position();
        long value = constant(in);
        if (value < min || value > max) {
            throw in.error(
                    start, value + " is out of range", "give a number from " + min + " to " + max);
        }
        return value;
    }

    private Expr parse(Scanner in, int least, int depth) {
        Expr left = unary(in, depth);
        while (true) {
            int start = in.position();
            Operator operator = operator(in);
            if (operator == null || operator.precedence() < least) {
                in.at = start;
                return left;
            }
            Expr right = parse(in, operator.precedence() + 1, depth + 1);
            try {
                left = combine(operator, left, right);
            } catch (ArithmeticException e) {
                throw in.error(start, "division by zero");
            }
        }
    }

    private static Expr combine(Operator operator, Expr left, Expr right) {
        if (right instanceof Expr.Number b && left instanceof Expr.Number a) {
            return Expr.of(operator.apply(a.value(), b.value()));
        } else if (right instanceof Expr.Number b && operator == Operator.SUBTRACT) {
            return left.plus(-b.value());
        }
        return new Expr.Binary(operator, left, right);
    }

    private static @Nullable Operator operator(Scanner in) {
        char first = in.peek();
        char second = in.charAt(in.at + 1);
        Operator operator =
                switch (first) {
                    case '+' -> Operator.ADD;
                    case '-' -> Operator.SUBTRACT;
                    case '*' -> Operator.MULTIPLY;
                    case '/' -> Operator.DIVIDE;
                    case '%' -> Operator.REMAINDER;
                    case '^' -> Operator.XOR;
                    case '|' -> second == '|' ? Operator.EITHER : Operator.OR;
                    case '&' -> second == '&' ? Operator.BOTH : Operator.AND;
                    case '!' -> second == '=' ? Operator.NOT_EQUAL : Operator.OR_NOT;
                    case '=' -> second == '=' ? Operator.EQUAL : null;
                    case '<' ->
                            second == '<'
                                    ? Operator.SHIFT_LEFT
                                    : second == '='
                                            ? Operator.LESS_OR_EQUAL
                                            : second == '>' ? Operator.NOT_EQUAL : Operator.LESS;
                    case '>' ->
                            second == '>'
                                    ? Operator.SHIFT_RIGHT
                                    : second == '=' ? Operator.GREATER_OR_EQUAL : Operator.GREATER;
                    default -> null;
                };
        in.at += operator == null ? 0 : operator.spelling().length();
        return operator;
    }

    private Expr unary(Scanner in, int depth) {
        char c = in.peek();
        if (depth > MAX_NESTING) {
            throw in.error(
                    in.at,
                    "this expression passes the limit of " + MAX_NESTING + " levels of nesting");
        } else if (Scanner.isDigit(c)) {
            return number(in);
        } else if (Scanner.isNamePart(c) || c == '"') {
            return names.use(in.name());
        } else if ("(+-~!'".indexOf(c) < 0) {
            throw in.unexpected("a number or a symbol");
        }
        in.at++;
        if (c == '\'') {
            int value = in.charAt(in.at) == '\n' ? '\n' : in.character();
            in.at += in.charAt(in.at) == '\'' ? 1 : 0;
            return Expr.of(value);
        } else if (c == '(') {
            Expr inner = parse(in, 1, depth + 1);
            in.expect(')');
            return inner;
        }
        Expr operand = unary(in, depth + 1);
        return switch (c) {
            case '-' -> combine(Operator.SUBTRACT, Expr.of(0), operand);
            case '~' -> combine(Operator.XOR, operand, Expr.of(-1));
            case '!' ->
                    combine(Operator.AND, combine(Operator.EQUAL, operand, Expr.of(0)), Expr.of(1));
            default -> operand;
        };
    }

    private Expr number(Scanner in) {
        int start = in.at;
        int radix = 10;
        if (in.charAt(start) == '0') {
            char mark = Character.toLowerCase(in.charAt(start + 1));
            radix = mark == 'x' ? 16 : mark == 'b' && Scanner.isDigit(in.charAt(start + 2)) ? 2 : 8;
            in.at += radix == 8 ? 0 : 2;
        }
        int first = in.at;
        long value = 0;
        boolean overflow = false;
        for (int digit; (digit = Character.digit(in.charAt(in.at), radix)) >= 0; in.at++) {
            overflow |=
                    Math.unsignedMultiplyHigh(value, radix) != 0
                            || Long.compareUnsigned(value * radix + digit, digit) < 0;
            value = value * radix + digit;
        }
        if (Scanner.isNamePart(in.charAt(in.at)) || in.at == first) {
            int end = in.at;
            String suffix = in.charAt(end) > ' ' ? in.word() : "";
            if (first == start && (suffix.equals("b") || suffix.equals("f"))) {
                return names.useNumeric(in.slice(start, end), suffix.equals("f"));
            } else if (end == first || !suffix.matches("(?i)u?l{0,2}")) {
                throw in.error(start, "'" + in.slice(start, in.at) + "' is not a number");
            }
        }
        if (overflow) {
            throw in.error(start, "this number does not fit in 64 bits");
        }
        return Expr.of(value);
    }
}

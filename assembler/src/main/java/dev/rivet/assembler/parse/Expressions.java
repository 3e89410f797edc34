package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.Operator;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// Parses expressions, folding constants as it goes, and keeps track of numeric labels.
final class Expressions {
    private static final int MAX_NESTING = 200;
    private static final int MAX_FORMULAS = 1000;
    static final int MAX_ALIGNMENT = 1 << 30;

    private final Scanner in;
    private final ObjectSink sink;
    private final Parser parser;

    /// For each numeric label, how often it has been defined.
    private final Map<Long, Integer> numericLabels = new HashMap<>();

    private int nesting;
    private int formulas;

    /// How many symbols and labels expressions have named so far.
    int references;

    Expressions(Scanner in, ObjectSink sink, Parser parser) {
        this.parser = parser;
        this.in = in;
        this.sink = sink;
    }

    Expr parse() {
        nesting = 0;
        formulas = 0;
        return binary(0);
    }

    /// An expression whose value has to be known by now.
    long constant() {
        int start = in.position();
        Expr expr = parse();
        if (expr instanceof Expr.Number number) {
            return number.value();
        }
        OptionalLong value = sink.constant(expr);
        if (value.isEmpty()) {
            throw new RivetException(
                    in.locate(start, in.at),
                    "this value must be a constant here",
                    "define its symbols first; a distance across a branch or relaxable code is"
                            + " known only later");
        }
        return value.getAsLong();
    }

    long constant(long min, long max) {
        int start = in.position();
        long value = constant();
        if (value < min || value > max) {
            throw new RivetException(
                    Diagnostic.error(in.locate(start, in.at), value + " is out of range")
                            .withLabel("must be between " + min + " and " + max));
        }
        return value;
    }

    /// A power of two. Zero counts as one.
    long alignment() {
        int start = in.position();
        long bytes = Math.max(1, constant(0, MAX_ALIGNMENT));
        if (Long.bitCount(bytes) != 1) {
            throw in.error(start, "an alignment must be a power of two");
        }
        return bytes;
    }

    /// A constant. If it is a plain number, it may have up to `maxBits` bits.
    BigInteger wideConstant(int maxBits) {
        int start = in.position();
        int end = in.tokenEnd(start);
        if (!Scanner.isDigit(in.peek()) || end - start <= 2 * Long.BYTES) {
            return BigInteger.valueOf(constant());
        }
        int radix = radix();
        String digits = in.substring(in.at, end);
        in.at = end;
        if (digits.length() > maxBits
                || !digits.chars().allMatch(c -> Character.digit(c, radix) >= 0)
                || new BigInteger(digits, radix).bitLength() > maxBits) {
            throw in.error(start, "this is not a number of up to " + maxBits + " bits");
        }
        return new BigInteger(digits, radix);
    }

    /// The `%name` that is next, or [Modifier#NONE].
    Modifier modifier() {
        int start = in.position();
        if (!in.accept('%')) {
            return Modifier.NONE;
        }
        String name = in.symbol().lowerCase();
        for (Modifier modifier : Modifier.ALL) {
            if (modifier.spelling().equals(name)) {
                return modifier;
            }
        }
        throw in.error(start, "unknown relocation operator '%" + name + "'");
    }

    /// Defines the numeric label whose digits are next, if a colon follows them.
    boolean defineNumericLabel() {
        int start = in.at;
        long number = digits(10);
        if (!in.accept(':')) {
            in.at = start;
            return false;
        }
        sink.label(numericLabel(number, numericLabels.merge(number, 1, Integer::sum)));
        return true;
    }

    private static String numericLabel(long number, int instance) {
        return ".L" + number + ObjectSink.INSTANCE_MARK + instance;
    }

    private Expr binary(int minPrecedence) {
        Expr left = unary();
        for (Operator operator = operator();
                operator != null && operator.precedence() > minPrecedence;
                operator = operator()) {
            int start = in.at;
            in.at += operator.spelling().length();
            left = combine(operator, left, binary(operator.precedence()), start);
        }
        return left;
    }

    private @Nullable Operator operator() {
        int c = in.peek();
        int next = c == '\n' ? 0 : in.text[in.at + 1];
        return switch (c) {
            case '+' -> Operator.ADD;
            case '-' -> Operator.SUBTRACT;
            case '*' -> Operator.MULTIPLY;
            case '/' -> Operator.DIVIDE;
            case '%' -> Operator.REMAINDER;
            case '^' -> Operator.XOR;
            case '|' -> next == '|' ? Operator.EITHER : Operator.OR;
            case '&' -> next == '&' ? Operator.BOTH : Operator.AND;
            case '!' -> next == '=' ? Operator.NOT_EQUAL : Operator.OR_NOT;
            case '=' -> next == '=' ? Operator.EQUAL : null;
            case '<' ->
                    switch (next) {
                        case '<' -> Operator.SHIFT_LEFT;
                        case '=' -> Operator.LESS_OR_EQUAL;
                        case '>' -> Operator.NOT_EQUAL;
                        default -> Operator.LESS;
                    };
            case '>' ->
                    switch (next) {
                        case '>' -> Operator.SHIFT_RIGHT;
                        case '=' -> Operator.GREATER_OR_EQUAL;
                        default -> Operator.GREATER;
                    };
            default -> null;
        };
    }

    private Expr combine(Operator operator, Expr left, Expr right, int start) {
        if (right instanceof Expr.Number b) {
            if (left instanceof Expr.Number a) {
                if (b.value() == 0
                        && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)) {
                    throw in.error(start, "division by zero");
                }
                return Expr.of(operator.apply(a.value(), b.value()));
            } else if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
                return left.plus(operator.apply(0, b.value()));
            }
        }
        return new Expr.Binary(operator, left, right);
    }

    private Expr unary() {
        int c = in.peek();
        if (Scanner.isDigit(c)) {
            return numberOrLabel();
        } else if (Scanner.isNameByte(c) || c == '"') {
            return symbol();
        }
        int start = in.at;
        if ("(-+~!'".indexOf(c) < 0) {
            throw in.expected("an expression");
        }
        descend(start);
        in.at++;
        Expr result =
                switch (c) {
                    case '(' -> parenthesised();
                    case '-' -> combine(Operator.SUBTRACT, Expr.of(0), unary(), start);
                    case '~' -> combine(Operator.XOR, unary(), Expr.of(-1), start);
                    case '!' -> logicalNot(unary(), start);
                    case '\'' -> character();
                    default -> unary();
                };
        nesting--;
        return result;
    }

    private Expr parenthesised() {
        Expr inner = binary(0);
        in.expect(')');
        return inner;
    }

    private Expr logicalNot(Expr operand, int start) {
        Expr isZero = combine(Operator.EQUAL, operand, Expr.of(0), start);
        return combine(Operator.AND, isZero, Expr.of(1), start);
    }

    /// The closing quote is optional.
    private Expr character() {
        if (in.text[in.at] == '\n') {
            throw in.expected("a character");
        }
        int value = in.character();
        in.at += in.text[in.at] == '\'' ? 1 : 0;
        return Expr.of(value);
    }

    private Expr symbol() {
        references++;
        boolean quoted = in.peek() == '"';
        Word word = in.symbol();
        if (!quoted && word.bytes.length == 1 && word.bytes[0] == '.') {
            return Expr.of(sink.contents().labelHere());
        }
        if (in.text[in.at] == '@') {
            in.at++;
            // Every call may go through the PLT, so the old suffix says nothing.
            if (!in.accept("plt")) {
                throw in.expected("'plt' after '@'");
            }
        }
        word.used = true;
        return word.formula == null ? word.value : workOut(word.formula);
    }

    private Expr workOut(Word.Formula formula) {
        if (++formulas > MAX_FORMULAS) {
            throw in.error(in.at - 1, "an expression uses at most 1,000 values of '.eqv'");
        }
        parser.charge(formula.to() - formula.from(), 1);
        descend(in.at - 1);
        Input outer = in.input;
        int at = in.at;
        int end = in.end;
        in.moveTo(formula.input(), formula.from(), formula.to());
        try {
            return binary(0);
        } finally {
            in.moveTo(outer, at, end);
            nesting--;
        }
    }

    private void descend(int start) {
        if (++nesting > MAX_NESTING) {
            throw in.error(start, start + 1, "expressions nest at most " + MAX_NESTING + " deep");
        }
    }

    private Expr numberOrLabel() {
        byte[] text = in.text;
        int start = in.at;
        int radix = radix();
        long value = digits(radix);
        int suffix = text[in.at];
        if ((suffix == 'b' || suffix == 'f') && !Scanner.isNameByte(text[in.at + 1])) {
            references++;
            in.at = start;
            long number = digits(10);
            in.at++;
            int defined = numericLabels.getOrDefault(number, 0);
            if (suffix == 'b' && defined == 0) {
                throw in.error(start, "no label '" + number + "' comes before this");
            }
            return Expr.of(numericLabel(number, suffix == 'b' ? defined : defined + 1));
        }
        // Constants from C headers keep their suffixes.
        while ((text[in.at] | 0x20) == 'u' || (text[in.at] | 0x20) == 'l') {
            in.at++;
        }
        if (Scanner.isNameByte(text[in.at])) {
            throw in.error(start, in.tokenEnd(start), "this is not a valid number");
        }
        return Expr.of(value);
    }

    /// Passes the `0x` or `0b` of the number that is next, and gives its base.
    private int radix() {
        byte[] text = in.text;
        if (text[in.at] != '0') {
            return 10;
        }
        int letter = text[in.at + 1] | 0x20;
        int radix = letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
        if (radix == 8 || Character.digit(text[in.at + 2], radix) < 0) {
            return 8;
        }
        in.at += 2;
        return radix;
    }

    /// The value of a hexadecimal digit, or else a number too high for any radix.
    private static int digit(int c) {
        return Scanner.isDigit(c)
                ? c - '0'
                : (c | 0x20) >= 'a' ? (c | 0x20) - 'a' + 10 : Integer.MAX_VALUE;
    }

    private long digits(int radix) {
        int start = in.at;
        long value = 0;
        for (int digit; (digit = digit(in.text[in.at])) < radix; in.at++) {
            long shifted = value * radix;
            if (value >>> 59 != 0
                    && (Math.unsignedMultiplyHigh(value, radix) != 0
                            || Long.compareUnsigned(shifted + digit, shifted) < 0)) {
                throw in.error(start, in.tokenEnd(start), "this number does not fit in 64 bits");
            }
            value = shifted + digit;
        }
        return value;
    }
}

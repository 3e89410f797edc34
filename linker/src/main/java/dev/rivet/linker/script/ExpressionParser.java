package dev.rivet.linker.script;

import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Statement.SectionRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Parses expressions, with C's operators and GNU ld's functions.
final class ExpressionParser {
    private static final Operator[] OPERATORS = Operator.values();

    private record Operation(Operator operator, Expression operand, Place place) {}

    private final Lexer lexer;
    private final Script script;
    private final List<String> uses;

    /// The symbols that the present expression has passed to `DEFINED`, and so can do without.
    private final Set<String> tested = new HashSet<>();

    /// Adds the symbols that the expressions read to `uses`.
    ExpressionParser(Lexer lexer, Script script, List<String> uses) {
        this.lexer = lexer;
        this.script = script;
        this.uses = uses;
    }

    Expression expression() {
        if (lexer.descend() == 1) {
            tested.clear();
        }
        Expression result = binary(0);
        if (lexer.accept("?")) {
            Expression condition = result;
            Expression yes = expression();
            lexer.expect(":");
            Expression no = expression();
            result = scope -> (number(condition, scope) != 0 ? yes : no).evaluate(scope);
        }
        lexer.ascend();
        return result;
    }

    Expression parenthesized() {
        lexer.expect("(");
        return lastArgument();
    }

    private Expression lastArgument() {
        Expression inner = expression();
        lexer.expect(")");
        return inner;
    }

    private Expression argument() {
        Expression argument = expression();
        lexer.expect(",");
        return argument;
    }

    /// A run of operators is kept as a list, so that its length never deepens the stack.
    private Expression binary(int lowestLevel) {
        Expression first = unary();
        var rest = new ArrayList<Operation>();
        for (Operator next = operator(); next != null && next.level >= lowestLevel; ) {
            Place place = lexer.ahead(next.spelling.length());
            lexer.expect(next.spelling);
            rest.add(new Operation(next, binary(next.level + 1), place));
            next = operator();
        }
        if (rest.isEmpty()) {
            return first;
        }
        return scope -> {
            Value result = first.evaluate(scope);
            for (Operation step : rest) {
                result = step.operator.apply(result, step.operand, scope, step.place);
            }
            return result;
        };
    }

    /// The binary operator that comes next.
    @Nullable Operator operator() {
        if ("|&^=!<>+-*/%".indexOf(lexer.peek()) < 0 || lexer.sees(SectionRule.DISCARD)) {
            return null;
        }
        for (Operator operator : OPERATORS) {
            if (lexer.sees(operator.spelling)) {
                return operator;
            }
        }
        return null;
    }

    private Expression unary() {
        int sign = lexer.peek();
        if (sign != '-' && sign != '+' && sign != '~' && sign != '!') {
            return primary();
        }
        lexer.expect(Character.toString(sign));
        lexer.descend();
        Expression operand = unary();
        lexer.ascend();
        return switch (sign) {
            case '-' -> scope -> Value.of(-number(operand, scope));
            case '~' -> scope -> Value.of(~number(operand, scope));
            case '!' -> scope -> Value.of(number(operand, scope) == 0);
            default -> operand;
        };
    }

    private Expression primary() {
        if (lexer.sees("(")) {
            return parenthesized();
        }
        String word = lexer.symbol();
        Place place = lexer.place();
        if (!lexer.wasQuoted()) {
            if (Character.isDigit(word.charAt(0))) {
                Value value = Value.of(parseNumber(word, place));
                return _ -> value;
            }
            if (word.equals("SIZEOF_HEADERS") || word.equals("sizeof_headers")) {
                script.usesHeadersSize = true;
                return scope -> Value.of(scope.headersSize());
            }
            int mark = lexer.mark();
            Expression call = lexer.accept("(") ? function(word, place) : null;
            if (call != null) {
                return call;
            }
            lexer.rewind(mark);
        }
        return reference(word, place);
    }

    Expression reference(String name, Place place) {
        if (name.equals(".")) {
            return Expression.Scope::dot;
        }
        (tested.contains(name) ? script.optionalUses : uses).add(name);
        return new Expression.Reference(name, place);
    }

    static long parseNumber(String word, Place place) {
        String digits = word.toLowerCase(Locale.ROOT);
        int shift = digits.endsWith("k") ? 10 : digits.endsWith("m") ? 20 : 0;
        digits = digits.substring(0, digits.length() - (shift == 0 ? 0 : 1));
        int suffix = digits.isEmpty() ? -1 : "hodb".indexOf(digits.charAt(digits.length() - 1));
        int radix = digits.startsWith("0") ? 8 : 10;
        if (digits.startsWith("0x")) {
            radix = 16;
            digits = digits.substring(2);
        } else if (suffix >= 0) {
            radix = new int[] {16, 8, 10, 2}[suffix];
            digits = digits.substring(0, digits.length() - 1);
        }
        try {
            return Long.parseUnsignedLong(digits, radix) << shift;
        } catch (NumberFormatException _) {
            throw place.error("'" + word + "' is not a number");
        }
    }

    /// The rest of a call, after its opening parenthesis; null if there is no such function.
    private @Nullable Expression function(String function, Place place) {
        return switch (function) {
            case "ADDR",
                    "LOADADDR",
                    "SIZEOF",
                    "ALIGNOF",
                    "ORIGIN",
                    "LENGTH",
                    "DEFINED",
                    "CONSTANT" ->
                    query(function);
            case "ALIGN", "BLOCK", "NEXT" -> align();
            case "MAX", "MIN" -> extreme(function.equals("MAX"));
            case "ABSOLUTE", "LOG2CEIL", "DATA_SEGMENT_END" -> ofOneArgument(function);
            case "SEGMENT_START" -> segmentStart();
            case "DATA_SEGMENT_ALIGN" -> dataSegmentAlign();
            case "DATA_SEGMENT_RELRO_END" -> relroEnd();
            case "ASSERT" -> assertion(place);
            default -> null;
        };
    }

    private Expression query(String function) {
        String name = lexer.name();
        Place place = lexer.place();
        lexer.expect(")");
        if (function.equals("CONSTANT")
                && !name.equals("MAXPAGESIZE")
                && !name.equals("COMMONPAGESIZE")) {
            throw place.error("expected MAXPAGESIZE or COMMONPAGESIZE");
        } else if (function.equals("DEFINED")) {
            tested.add(name);
        }
        return scope ->
                switch (function) {
                    case "ADDR" -> {
                        OutputSection section = scope.section(name, place);
                        yield Value.in(section, section.address);
                    }
                    case "LOADADDR" -> Value.absolute(scope.section(name, place).loadAddress);
                    case "SIZEOF" -> Value.of(scope.section(name, place).size);
                    case "ALIGNOF" -> Value.of(scope.section(name, place).alignment);
                    case "ORIGIN" -> Value.absolute(scope.origin(name, place));
                    case "LENGTH" -> Value.of(scope.length(name, place));
                    case "DEFINED" -> Value.of(scope.isDefined(name));
                    default -> Value.of(scope.pageSize());
                };
    }

    private Expression align() {
        Expression first = expression();
        Expression second = lexer.accept(",") ? expression() : null;
        lexer.expect(")");
        if (second == null) {
            return scope -> scope.dot().with(roundUp(scope.dot().number(), number(first, scope)));
        }
        return scope -> {
            Value value = first.evaluate(scope);
            Value boundary = second.evaluate(scope);
            long base = Value.commonBase(value, boundary, scope);
            return value.at(base, roundUp(value.from(base), boundary.from(base)));
        };
    }

    private static long roundUp(long value, long multiple) {
        return multiple == 0
                ? value
                : Long.divideUnsigned(value + multiple - 1, multiple) * multiple;
    }

    private Expression extreme(boolean greatest) {
        Expression left = argument();
        Expression right = lastArgument();
        return scope -> {
            Value a = left.evaluate(scope);
            Value b = right.evaluate(scope);
            long base = Value.commonBase(a, b, scope);
            return (Long.compareUnsigned(a.from(base), b.from(base)) > 0) == greatest ? a : b;
        };
    }

    private Expression ofOneArgument(String function) {
        Expression operand = lastArgument();
        return switch (function) {
            case "ABSOLUTE" -> scope -> Value.absolute(number(operand, scope));
            case "LOG2CEIL" ->
                    scope -> {
                        long value = number(operand, scope);
                        return Value.of(value == 0 ? 0 : 64 - Long.numberOfLeadingZeros(value - 1));
                    };
            default -> operand;
        };
    }

    private Expression segmentStart() {
        String segment = lexer.name();
        lexer.expect(",");
        Expression fallback = lastArgument();
        return scope -> Value.absolute(scope.segmentStart(segment, number(fallback, scope)));
    }

    /// Goes to the same offset in the next page, so that the file needs no padding.
    private Expression dataSegmentAlign() {
        Expression pageSize = argument();
        lastArgument();
        return scope -> {
            long page = number(pageSize, scope);
            Value dot = scope.dot();
            long start = roundUp(dot.number(), page) + (dot.number() & (page - 1));
            scope.startRelro(start);
            return dot.with(start);
        };
    }

    private Expression relroEnd() {
        argument();
        Expression end = lastArgument();
        return scope -> {
            Value value = end.evaluate(scope);
            long boundary = roundUp(value.number(), scope.pageSize());
            scope.endRelro(boundary);
            return value.with(boundary);
        };
    }

    /// The rest of `ASSERT(condition, "message")`.
    Expression assertion(Place place) {
        Expression condition = argument();
        String message = lexer.name();
        lexer.expect(")");
        return scope -> {
            Value value = condition.evaluate(scope);
            if (value.number() == 0) {
                scope.complain(place, message);
            }
            return value;
        };
    }

    private static long number(Expression expression, Expression.Scope scope) {
        return expression.evaluate(scope).number();
    }
}

package dev.rivet.ir.text;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.ConstantExpressions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Reads constants, and folds what it can of constant expressions.
final class ConstantParser {
    /// Reading a decimal number takes time quadratic in its length.
    private static final int MAX_DIGITS = 100_000;

    private final Lexer in;
    private final Outline outline;
    private final TypeParser types;

    ConstantParser(Lexer in, Outline outline, TypeParser types) {
        this.in = in;
        this.outline = outline;
        this.types = types;
    }

    Constant typed() {
        return constant(types.type());
    }

    Constant constant(Type type) {
        int position = in.start;
        in.nest();
        Constant constant = untyped(type);
        in.unnest();
        if (!constant.type().equals(type)) {
            throw in.error(
                    position, "this constant has type " + constant.type() + ", not " + type, "");
        }
        return constant;
    }

    /// Takes the name of a global.
    Global global() {
        in.require(Token.GLOBAL);
        Global global = findGlobal();
        if (global == null) {
            throw in.error(
                    in.start,
                    "'" + in.spelling() + "' is not defined",
                    "if another file defines it, this one must declare it");
        }
        in.next();
        return global;
    }

    /// The global that the current token names.
    @Nullable Global findGlobal() {
        Global global = in.word.global;
        if (global == null) {
            global = outline.globals.get(Outline.globalName(in));
            in.word.global = in.word == Lexer.NUMBERED ? null : global;
        }
        return global;
    }

    /// Takes an integer or a float predicate.
    Predicate predicate(Op comparison) {
        Predicate predicate =
                comparison == Op.ICMP ? in.word.integerPredicate : in.word.floatPredicate;
        if (in.token != Token.KEYWORD || predicate == null) {
            throw in.expected("a predicate such as '" + (comparison == Op.ICMP ? "eq'" : "oeq'"));
        }
        in.next();
        return predicate;
    }

    /// Takes any flags such as `nsw`.
    int flags() {
        int flags = 0;
        while (in.token == Token.KEYWORD && in.word.flag != 0) {
            flags |= in.word.flag;
            in.next();
        }
        return flags;
    }

    private Constant untyped(Type type) {
        return switch (in.token) {
            case INTEGER -> integer(type);
            case REAL -> FloatLiterals.read(in, type);
            case GLOBAL -> address(type);
            case OPEN_BRACKET -> members(type, type.kind() == Type.Kind.ARRAY, Token.CLOSE_BRACKET);
            case OPEN_BRACE ->
                    members(type, type.isStruct() && !type.isPacked(), Token.CLOSE_BRACE);
            case LESS -> {
                if (!type.isPacked()) {
                    yield members(type, type.isVector() && !type.isScalable(), Token.GREATER);
                }
                in.next();
                Constant struct = members(type, in.token == Token.OPEN_BRACE, Token.CLOSE_BRACE);
                in.expect(Token.GREATER);
                yield struct;
            }
            case KEYWORD -> keyword(type);
            default -> throw expectedValue(type);
        };
    }

    private RuntimeException expectedValue(Type type) {
        return in.expected("a value of type " + type);
    }

    private Constant address(Type type) {
        if (!type.isPointer()) {
            throw in.error("'" + in.spelling() + "' is a ptr, not " + type);
        }
        return new Constant.Address(type, global(), 0);
    }

    private Constant integer(Type type) {
        if (!type.isInteger()) {
            String hint =
                    type.isFloat()
                            ? "add '.0'"
                            : type.isPointer() ? "use 'null' or 'inttoptr'" : "";
            throw in.error(in.start, "an integer cannot have type " + type, hint);
        } else if (in.large && in.spelling().length() > MAX_DIGITS) {
            throw in.error("this number has more than " + MAX_DIGITS + " digits");
        }
        var constant = new Constant.Int(type, in.bigInteger());
        in.next();
        return constant;
    }

    private Constant members(Type type, boolean fits, Token close) {
        if (!fits) {
            throw expectedValue(type);
        }
        int position = in.start;
        in.next();
        var members = new ArrayList<Constant>();
        while (in.moreItems(members.isEmpty(), close)) {
            if (members.size() < type.count()) {
                members.add(typedAs(type.member(members.size())));
            } else {
                throw in.error(type + " has only " + type.count() + " members");
            }
        }
        if (members.size() != type.count()) {
            throw in.error(position, type + " needs " + type.count() + " members", "");
        }
        return new Constant.Aggregate(type, members);
    }

    private Constant typedAs(Type wanted) {
        int position = in.start;
        Type type = types.type();
        if (!type.equals(wanted)) {
            throw in.error(position, "expected " + wanted + " here, not " + type, "");
        }
        return constant(wanted);
    }

    private Constant keyword(Type type) {
        String keyword = in.word.text;
        Op op = in.word.instruction;
        if (op != null) {
            return expression(op, type);
        } else if (!startsConstant(keyword, type)) {
            throw expectedValue(type);
        } else if (keyword.startsWith("0x", 1)) {
            return hexadecimal(type);
        }
        in.next();
        return switch (keyword) {
            case "true" -> new Constant.Int(Type.I1, 1);
            case "false" -> new Constant.Int(Type.I1, 0);
            case "undef", "poison" -> new Constant.Undefined(type, keyword.equals("poison"));
            case "c" -> {
                byte[] bytes = in.takeBytes();
                yield new Constant.Bytes(Type.array(Type.I8, bytes.length), bytes);
            }
            case "splat" -> {
                in.expect(Token.OPEN_PAREN);
                Constant element = typedAs(type.element());
                in.expect(Token.CLOSE_PAREN);
                yield new Constant.Splat(type, element);
            }
            case "blockaddress" -> blockAddress(type);
            case "dso_local_equivalent", "no_cfi" -> address(type);
            default -> Constant.zero(type);
        };
    }

    private static boolean startsConstant(String keyword, Type type) {
        return switch (keyword) {
            case "true", "false", "c" -> true;
            case "undef", "poison", "zeroinitializer" -> type.isSized();
            case "null", "blockaddress", "dso_local_equivalent", "no_cfi" -> type.isPointer();
            case "none" -> type == Type.TOKEN;
            case "splat" -> type.isVector();
            default -> type.isInteger() && (keyword.startsWith("u0x") || keyword.startsWith("s0x"));
        };
    }

    private Constant hexadecimal(Type type) {
        String text = in.word.text;
        BigInteger value;
        try {
            value = new BigInteger(text.substring(3), 16);
        } catch (NumberFormatException e) {
            throw expectedValue(type);
        }
        if (text.charAt(0) == 's' && value.signum() > 0) {
            // LLVM takes the highest bit that is set as the sign.
            value = value.subtract(BigInteger.ONE.shiftLeft(value.bitLength()));
        }
        in.next();
        return new Constant.Int(type, value);
    }

    private Constant blockAddress(Type type) {
        in.expect(Token.OPEN_PAREN);
        int position = in.start;
        Global global = global();
        in.expect(Token.COMMA);
        Outline.TakenLabel label =
                outline.takenLabels.getOrDefault(global.name(), Map.of()).get(in.name());
        in.expect(Token.LOCAL);
        in.expect(Token.CLOSE_PAREN);
        if (!(global instanceof Function function) || label == null) {
            throw in.error(position, "'blockaddress' needs a function and one of its labels", "");
        }
        return new Constant.BlockAddress(type, function, label.block());
    }

    private Constant expression(Op op, Type type) {
        int position = in.start;
        in.next();
        flags();
        if (op == Op.GETELEMENTPTR) {
            return elementPointer(type, position);
        }
        Predicate predicate = op == Op.ICMP || op == Op.FCMP ? predicate(op) : Predicate.EQ;
        in.expect(Token.OPEN_PAREN);
        var operands = new ArrayList<Constant>(List.of(typed()));
        Type result = type;
        if (op.isCast()) {
            in.expect("to");
            result = types.type();
        }
        while (in.moreItems(false, Token.CLOSE_PAREN)) {
            operands.add(typed());
        }
        var expression = new Constant.Expression(result, op, predicate, operands);
        if (!ConstantExpressions.isValid(expression, outline.layout)) {
            throw in.error(position, "this constant '" + op.keyword() + "' is not valid", "");
        }
        return ConstantExpressions.fold(expression, outline.layout);
    }

    private Constant elementPointer(Type result, int position) {
        if (in.accept("inrange")) {
            in.parenthesized();
        }
        in.expect(Token.OPEN_PAREN);
        Type type = Type.array(types.sizedType(), 0);
        in.expect(Token.COMMA);
        Constant pointer = typed();
        var indices = new ArrayList<Constant>();
        while (in.moreItems(false, Token.CLOSE_PAREN)) {
            in.accept("inrange");
            indices.add(typed());
        }
        Constant sum =
                ConstantExpressions.elementPointer(result, type, pointer, indices, outline.layout);
        if (sum == null) {
            throw in.error(position, "these indices do not fit the type " + type.element(), "");
        }
        return sum;
    }
}

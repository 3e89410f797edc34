package dev.rivet.ir.text;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;

/// Reads attributes and calling conventions.
final class AttributeParser {
    private final Lexer in;
    private final Outline outline;
    private final TypeParser types;

    AttributeParser(Lexer in, Outline outline, TypeParser types) {
        this.in = in;
        this.outline = outline;
        this.types = types;
    }

    /// Takes as many attributes as there are, which may be none.
    Attributes attributes() {
        Attributes set = Attributes.NONE;
        while (true) {
            if (in.token == Token.KEYWORD && in.word.attribute != null) {
                set = set.with(keyword(in.word.attribute));
            } else if (in.token == Token.ATTRIBUTE_GROUP) {
                // As in LLVM, a group that is never defined is empty.
                set = set.withAll(outline.groups.getOrDefault(in.number, Attributes.NONE));
                in.next();
            } else if (in.token == Token.STRING) {
                String key = in.takeString();
                String value = in.accept(Token.EQUALS) ? in.takeString() : "";
                set = set.with(new Attributes.Entry(Attribute.STRING, key, value, null));
            } else {
                return set;
            }
        }
    }

    /// The `{ ... }` of an attribute group.
    Attributes group() {
        in.expect(Token.OPEN_BRACE);
        Attributes set = attributes();
        if (!in.accept(Token.CLOSE_BRACE)) {
            throw in.expected("an attribute or '}'");
        }
        return set;
    }

    private Attributes.Entry keyword(Attributes.Entry bare) {
        in.next();
        Attribute kind = bare.kind();
        return switch (kind) {
            case ALIGN, ALIGNSTACK, DEREFERENCEABLE -> {
                boolean parenthesized = !in.accept(Token.EQUALS) && in.accept(Token.OPEN_PAREN);
                long number =
                        kind == Attribute.DEREFERENCEABLE
                                ? in.takeNumber(Long.MAX_VALUE)
                                : in.takeAlignment();
                if (parenthesized) {
                    in.expect(Token.CLOSE_PAREN);
                }
                yield new Attributes.Entry(kind, bare.name(), Long.toString(number), null);
            }
            case BYREF, BYVAL, ELEMENTTYPE, INALLOCA, PREALLOCATED, SRET -> {
                in.expect(Token.OPEN_PAREN);
                Type type = kind == Attribute.BYVAL ? types.sizedType() : types.type();
                in.expect(Token.CLOSE_PAREN);
                yield new Attributes.Entry(kind, bare.name(), "", type);
            }
            default ->
                    in.token == Token.OPEN_PAREN
                            ? new Attributes.Entry(kind, bare.name(), in.parenthesized(), null)
                            : bare;
        };
    }

    /// Takes a calling convention if there is one.
    String convention() {
        if (in.token != Token.KEYWORD || in.word.type != null) {
            return Signature.C;
        }
        String keyword = in.word.text;
        if (in.accept("cc")) {
            long number = in.takeNumber(1023);
            return number == 0 ? Signature.C : number == 8 ? "fastcc" : "cc " + number;
        } else if (!keyword.endsWith("cc")) {
            return Signature.C;
        }
        in.next();
        return in.token == Token.OPEN_PAREN ? keyword + "(" + in.parenthesized() + ")" : keyword;
    }
}

package dev.rivet.ir.text;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Metadata;
import java.util.ArrayList;
import java.util.List;

/// Reads metadata. It knows the syntax of specialised nodes, but not their fields.
final class MetadataParser {
    private final Lexer in;
    private final Outline outline;
    private final ConstantParser constants;

    MetadataParser(Lexer in, Outline outline, ConstantParser constants) {
        this.in = in;
        this.outline = outline;
        this.constants = constants;
    }

    /// `!3`, or a node written in place.
    Metadata.Node node() {
        if (in.token != Token.METADATA_NUMBER) {
            var node = new Metadata.Node();
            define(node);
            return node;
        }
        Metadata.Node node = outline.nodes.get(in.number);
        if (node == null) {
            throw in.error("the metadata '" + in.spelling() + "' is not defined");
        }
        in.next();
        return node;
    }

    /// Reads the contents of `node`.
    void define(Metadata.Node node) {
        boolean distinct = in.accept("distinct");
        var keys = new ArrayList<String>();
        var operands = new ArrayList<Metadata>();
        String kind = in.token == Token.METADATA_NAME ? in.word.text : "";
        if (!in.accept(Token.METADATA_NAME) && !in.accept(Token.BANG)) {
            throw in.expected("metadata");
        }
        in.nest();
        in.expect(kind.isEmpty() ? Token.OPEN_BRACE : Token.OPEN_PAREN);
        Token close = kind.isEmpty() ? Token.CLOSE_BRACE : Token.CLOSE_PAREN;
        while (in.moreItems(operands.isEmpty(), close)) {
            if (in.token == Token.LABEL && keys.size() == operands.size()) {
                keys.add(in.name());
                in.next();
            } else if (!keys.isEmpty()) {
                throw in.expected("the name of a field");
            }
            operands.add(kind.isEmpty() ? operand() : field());
        }
        in.unnest();
        node.define(kind, distinct, List.copyOf(keys), List.copyOf(operands));
    }

    /// What may stand in a tuple.
    Metadata operand() {
        if (in.token == Token.BANG) {
            int position = in.start;
            in.next();
            if (in.token == Token.STRING) {
                return new Metadata.Text(in.takeRemark());
            }
            in.seek(position);
        }
        if (startsNode()) {
            return node();
        }
        return in.accept("null") ? Metadata.NULL : new Metadata.Value(constants.typed());
    }

    boolean startsNode() {
        return in.token == Token.BANG
                || in.token == Token.METADATA_NUMBER
                || in.token == Token.METADATA_NAME
                || in.is("distinct");
    }

    private Metadata field() {
        if (in.token == Token.STRING) {
            return new Metadata.Text(in.takeRemark());
        } else if (in.token == Token.OPEN_BRACE) {
            int start = in.start;
            return new Metadata.Word(in.slice(start, in.skipBrackets(position -> {})));
        } else if (!startsWord() || in.is("null") || in.is("distinct")) {
            return operand();
        }
        String text = word();
        while (in.accept(Token.BAR)) {
            text = text + " | " + word();
        }
        return new Metadata.Word(text);
    }

    private boolean startsWord() {
        return in.token == Token.INTEGER || (in.token == Token.KEYWORD && in.word.type == null);
    }

    private String word() {
        if (!startsWord()) {
            throw in.expected("a flag");
        }
        String text = in.token == Token.KEYWORD ? in.word.text : in.spelling();
        in.next();
        return text;
    }

    /// Takes one `!kind !node`.
    Attachments attachment(Attachments earlier) {
        String kind = in.word.text;
        in.expect(Token.METADATA_NAME);
        return earlier.with(kind, node());
    }
}

package dev.rivet.ir.text;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Names;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import dev.rivet.ir.read.TargetDescription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Everything that a module names, found by one quick skim. Anything in a module may be used before
/// it is defined; with this, no parser has to wait for a definition.
final class Outline {
    private static final String BLOCK_ADDRESS = "blockaddress";

    private static final List<String> FIRST_KEYWORDS =
            List.of("source_filename", "target", "module", "define", "declare", "attributes");

    final SourceFile source;
    final Map<String, Global> globals = new LinkedHashMap<>();
    final Map<String, Global.Comdat> comdats = new HashMap<>();
    final Map<Long, Metadata.Node> nodes = new HashMap<>();

    /// Where each named type's body and each attribute group's `{` is.
    final Map<String, Integer> typePositions = new LinkedHashMap<>();

    final Map<Long, Integer> groupPositions = new LinkedHashMap<>();

    /// Those, once `ModuleParser` has read them.
    final Map<String, Type> types = new HashMap<>();

    final Map<Long, Attributes> groups = new HashMap<>();

    /// For each outermost `{`, where its `}` ends.
    final Map<Integer, Integer> braceEnds = new HashMap<>();

    /// For each function, the labels that a `blockaddress` names, with the block number of each.
    final Map<String, Map<String, TakenLabel>> takenLabels = new HashMap<>();

    /// A label in a `blockaddress` at `position`.
    record TakenLabel(int block, int position) {}

    final String triple;
    final DataLayout layout;

    private final Lexer in;
    private final List<Integer> blockAddresses = new ArrayList<>();
    private final TargetDescription target;

    Outline(Lexer in, SourceFile source, DataLayout fallback) {
        this.in = in;
        this.source = source;
        target = new TargetDescription(in::error);
        in.seek(0);
        if (in.token == Token.KEYWORD && !FIRST_KEYWORDS.contains(in.word.text)) {
            // Text in another language would only give a confusing error further on.
            throw in.expected("a definition or a declaration");
        }
        while (in.token != Token.END) {
            step();
        }
        blockAddresses.forEach(this::noteLabel);
        triple = target.triple();
        layout = target.layout(fallback);
    }

    /// The name of the global at the current token.
    static String globalName(Lexer in) {
        return in.word == Lexer.NUMBERED ? "__unnamed_" + in.number : in.word.text;
    }

    /// Reads what follows `target`, unless that starts a `target(...)` type.
    private void targetLine() {
        if (in.accept("triple")) {
            in.expect(Token.EQUALS);
            target.setTriple(in.start, in.takeString());
        } else if (in.accept("datalayout")) {
            in.expect(Token.EQUALS);
            target.setLayout(in.start, in.takeString());
        }
    }

    private void step() {
        switch (in.token) {
            case OPEN_BRACE -> braceEnds.put(in.start, in.skipBrackets(this::noteCall));
            case OPEN_BRACKET, OPEN_PAREN -> {
                in.skipBrackets(this::noteCall);
            }
            case GLOBAL -> variableOrAlias();
            case LOCAL, COMDAT, METADATA_NUMBER -> definition();
            case KEYWORD -> keyword();
            default -> in.next();
        }
    }

    private void keyword() {
        String keyword = in.word.text;
        in.next();
        switch (keyword) {
            case "define", "declare" -> function();
            case "target" -> targetLine();
            case "attributes" -> {
                long number = in.number;
                int position = in.start;
                in.expect(Token.ATTRIBUTE_GROUP);
                in.expect(Token.EQUALS);
                define(groupPositions, number, in.start, position);
            }
            default -> {}
        }
    }

    private void function() {
        while (in.token != Token.GLOBAL) {
            if (in.token == Token.END || in.is("define") || in.is("declare")) {
                throw in.expected("the name of a function");
            }
            step();
        }
        String name = globalName(in);
        define(globals, name, new Function(name, in.start), in.start);
        in.next();
    }

    private void variableOrAlias() {
        String name = globalName(in);
        int position = in.start;
        in.next();
        if (!in.accept(Token.EQUALS)) {
            return;
        }
        while (!in.is("global") && !in.is("constant") && !in.is("alias") && !in.is("ifunc")) {
            if (in.token == Token.OPEN_PAREN) {
                in.parenthesized();
            } else if (in.token != Token.KEYWORD || in.word.type != null) {
                throw in.expected("'global', 'constant', 'alias' or 'ifunc'");
            } else {
                in.next();
            }
        }
        boolean variable = in.is("global") || in.is("constant");
        Global global =
                variable ? new Variable(name, position) : new Alias(name, position, in.is("ifunc"));
        define(globals, name, global, position);
    }

    private void definition() {
        Token kind = in.token;
        int position = in.start;
        long number = in.number;
        String name = kind == Token.METADATA_NUMBER ? "" : in.name();
        in.next();
        if (!in.accept(Token.EQUALS)) {
            return;
        }
        switch (kind) {
            case LOCAL -> {
                if (!in.accept("type")) {
                    throw in.error(
                            position,
                            "an instruction must be inside a function",
                            "outside one, only 'type' may follow '%name ='");
                }
                define(typePositions, name, in.start, position);
            }
            case COMDAT -> {
                in.expect("comdat");
                in.require(Token.KEYWORD);
                define(comdats, name, new Global.Comdat(name, in.word.text), position);
            }
            default -> define(nodes, number, new Metadata.Node(), position);
        }
    }

    private <K, V> void define(Map<K, V> table, K key, V value, int position) {
        if (table.putIfAbsent(key, value) != null) {
            in.seek(position);
            throw in.error("'" + in.spelling() + "' is defined twice");
        }
    }

    private void noteCall(int parenthesis) {
        byte[] text = source.bytes();
        int end = parenthesis;
        while (end > 0 && text[end - 1] <= ' ') {
            end--;
        }
        int from = end - BLOCK_ADDRESS.length();
        if (from > 0
                && text[from] == 'b'
                && !Names.isNameCharacter(text[from - 1])
                && text[from - 1] != '@'
                && text[from - 1] != '%'
                && in.slice(from, end).equals(BLOCK_ADDRESS)) {
            blockAddresses.add(parenthesis);
        }
    }

    private void noteLabel(int parenthesis) {
        in.seek(parenthesis + 1);
        in.require(Token.GLOBAL);
        var labels = takenLabels.computeIfAbsent(globalName(in), name -> new LinkedHashMap<>());
        in.next();
        in.expect(Token.COMMA);
        in.require(Token.LOCAL);
        labels.putIfAbsent(in.name(), new TakenLabel(labels.size(), in.start));
    }
}

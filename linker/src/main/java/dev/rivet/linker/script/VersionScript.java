package dev.rivet.linker.script;

import dev.rivet.core.diag.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Symbol versions, and which symbols are exported under each (GNU ld manual, VERSION Command).
public final class VersionScript {
    /// A version; the only node of an anonymous script has the empty name.
    public record Node(String name, List<String> parents) {}

    /// What a pattern says of the symbols that it matches.
    public record Rule(String version, boolean local, Place place) {}

    public final List<Node> nodes = new ArrayList<>();
    public final Map<String, Rule> exactRules = new LinkedHashMap<>();
    private final GlobIndex<Rule> patternRules = new GlobIndex<>();
    private @Nullable Rule fallback;

    /// Adds the nodes of a `--version-script` or `--dynamic-list` file.
    public void parse(SourceFile source) {
        var lexer = new Lexer(source);
        while (!lexer.atEnd()) {
            node(lexer);
        }
    }

    void parseBlock(Lexer lexer) {
        lexer.expect("{");
        while (lexer.until("}")) {
            node(lexer);
        }
    }

    private void node(Lexer lexer) {
        String name = lexer.sees("{") ? "" : lexer.name();
        boolean local = false;
        lexer.expect("{");
        while (lexer.until("}")) {
            if (lexer.accept(";")) {
                continue;
            }
            String word = lexer.name();
            if ((word.equals("global") || word.equals("local")) && lexer.accept(":")) {
                local = word.equals("local");
            } else if (word.equals("extern") && lexer.sees("\"")) {
                externBlock(lexer, name, local);
            } else {
                add(lexer, word, name, local);
            }
        }
        var parents = new ArrayList<String>();
        while (lexer.until(";")) {
            parents.add(lexer.name());
        }
        nodes.add(new Node(name, parents));
    }

    private void externBlock(Lexer lexer, String version, boolean local) {
        if (!lexer.name().equals("C")) {
            throw lexer.place().error("patterns for demangled names are not supported");
        }
        lexer.expect("{");
        while (lexer.until("}")) {
            if (!lexer.accept(";")) {
                add(lexer, lexer.name(), version, local);
            }
        }
    }

    private void add(Lexer lexer, String word, String version, boolean local) {
        Glob pattern = lexer.wasQuoted() ? Glob.literal(word) : new Glob(word);
        var rule = new Rule(version, local, lexer.place());
        if (pattern.isLiteral()) {
            exactRules.putIfAbsent(word, rule);
        } else if (!pattern.matchesEverything()) {
            patternRules.add(pattern, rule);
        } else if (fallback == null || !local) {
            fallback = rule;
        }
    }

    /// The rule for a symbol: an exact name wins, then a global pattern, a local one, and `*`.
    public @Nullable Rule match(String symbol) {
        Rule found = exactRules.get(symbol);
        if (found != null) {
            return found;
        }
        for (Rule rule : patternRules.matching(symbol)) {
            if (found == null || !rule.local) {
                found = rule;
            }
        }
        return found != null ? found : fallback;
    }
}

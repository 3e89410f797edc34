package dev.rivet.compiler.debug;

import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.DwarfNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The entry for each metadata node that something refers to.
///
/// An entry is made empty, within that of its scope, and is filled later by [#complete]. So cycles
/// and long chains of types need no recursion.
final class Entities {
    private record Unfilled(Node node, Die die) {}

    private final Die unit;
    private final Set<Node> inlined;
    private final Descriptions descriptions;
    private final Map<Node, Die> entries = new HashMap<>();
    private final Map<String, Die> byIdentifier = new HashMap<>();
    private final Deque<Unfilled> unfilled = new ArrayDeque<>();

    /// @param inlined the subprograms whose entries are abstract, and have copies
    Entities(Die unit, Set<Node> inlined, UnitWriter writer, SourceFiles files) {
        this.unit = unit;
        this.inlined = inlined;
        descriptions = new Descriptions(this, unit, writer, files);
    }

    static boolean isLocal(Node node) {
        return Di.is(node, "DILocalVariable") || Di.is(node, "DILabel");
    }

    boolean isAbstract(Node subprogram) {
        return inlined.contains(subprogram);
    }

    /// Null if `node` describes nothing that has an entry.
    @Nullable Die of(@Nullable Node node) {
        return of(node, 0);
    }

    /// The entry of `node` if it has one already.
    @Nullable Die existing(Node node) {
        return entries.get(node);
    }

    private @Nullable Die of(@Nullable Node node, int depth) {
        Die known = node == null ? null : entries.get(node);
        if (node == null || known != null || tag(node) == 0) {
            return known;
        }
        // Modules that were merged each bring their own copy of a type.
        String identifier =
                Di.has(node, "flags", "DIFlagFwdDecl") ? "" : Di.text(node, "identifier");
        Die same = byIdentifier.get(identifier);
        if (same != null) {
            entries.put(node, same);
            return same;
        }
        Die parent = parent(node, depth);
        Die die = entries.containsKey(node) ? entries.get(node) : within(parent, node);
        if (!identifier.isEmpty()) {
            byIdentifier.put(identifier, die);
        }
        return die;
    }

    /// A new entry for `node` in `parent`, whatever its scope.
    Die within(Die parent, Node node) {
        Die die = parent.add(bare(node));
        entries.putIfAbsent(node, die);
        unfilled.add(new Unfilled(node, die));
        return die;
    }

    /// An entry with the tag and the rank of `node`, and nothing else.
    static Die bare(Node node) {
        var die = new Die(tag(node));
        if (Di.is(node, "DILocalVariable") && Di.number(node, "arg") != 0) {
            die.rank = Di.number(node, "arg");
        }
        return die;
    }

    private Die parent(Node node, int depth) {
        boolean isDefinedOutside =
                Di.node(node, "declaration") != null && !Di.is(node, "DIGlobalVariable");
        if (depth > Di.MAX_CHAIN || isDefinedOutside) {
            return unit;
        }
        // A block has an entry only for the sake of its variables; all else goes in its function.
        boolean keepsBlocks = isLocal(node) || Di.is(node, "DILexicalBlock");
        Node scope = Di.node(node, "scope");
        for (int skipped = 0;
                skipped < Di.MAX_CHAIN
                        && (Di.is(scope, "DILexicalBlockFile")
                                || (!keepsBlocks && Di.is(scope, "DILexicalBlock")));
                skipped++) {
            scope = Di.node(scope, "scope");
        }
        return Objects.requireNonNullElse(of(scope, depth + 1), unit);
    }

    /// 0 for a node that has no entry.
    static long tag(Node node) {
        long given = Di.number(node, "tag");
        String usual =
                switch (node.kind()) {
                    case "DIBasicType", "DIFixedPointType" -> "DW_TAG_base_type";
                    case "DIStringType" -> "DW_TAG_string_type";
                    case "DISubroutineType" -> "DW_TAG_subroutine_type";
                    case "DISubrange", "DISubrangeType" -> "DW_TAG_subrange_type";
                    case "DIEnumerator" -> "DW_TAG_enumerator";
                    case "DITemplateTypeParameter" -> "DW_TAG_template_type_parameter";
                    case "DITemplateValueParameter" -> "DW_TAG_template_value_parameter";
                    case "DINamespace" -> "DW_TAG_namespace";
                    case "DIModule" -> "DW_TAG_module";
                    case "DISubprogram" -> "DW_TAG_subprogram";
                    case "DILexicalBlock" -> "DW_TAG_lexical_block";
                    case "DILabel" -> "DW_TAG_label";
                    case "DIGlobalVariable" -> "DW_TAG_variable";
                    case "DILocalVariable" ->
                            Di.number(node, "arg") == 0
                                    ? "DW_TAG_variable"
                                    : "DW_TAG_formal_parameter";
                    default -> "";
                };
        return given != 0 ? given : DwarfNames.value(usual);
    }

    /// Fills every entry, and those that this brings in.
    void complete() {
        while (!unfilled.isEmpty()) {
            Unfilled next = unfilled.remove();
            descriptions.describe(next.node, next.die);
        }
    }
}

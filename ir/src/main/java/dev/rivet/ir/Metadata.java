package dev.rivet.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Metadata, kept in one general shape so that any of it can be printed again.
public sealed interface Metadata {
    /// `null`.
    Word NULL = new Word("null");

    /// A string: `!"text"`, or `"text"` in a field.
    record Text(String text) implements Metadata {}

    /// A typed constant, as in `i32 1`.
    record Value(Constant constant) implements Metadata {}

    /// A number, a keyword or flags joined by `|`, as written.
    record Word(String text) implements Metadata {}

    /// A tuple `!{...}`, or a specialised node such as `!DILocation(line: 3, scope: !7)`. Nodes
    /// form cycles, so their maker creates them first and calls [#define] afterwards.
    final class Node implements Metadata {
        private String kind = "";
        private boolean distinct;
        private List<String> keys = List.of();
        private List<Metadata> operands = List.of();

        public static Node tuple(List<Metadata> operands) {
            var node = new Node();
            node.define("", false, List.of(), operands);
            return node;
        }

        /// @param keys the name of each operand, or empty if they have none
        public void define(
                String kind, boolean distinct, List<String> keys, List<Metadata> operands) {
            this.kind = kind;
            this.distinct = distinct;
            this.keys = keys;
            this.operands = operands;
        }

        /// `DILocation`, say; empty for a tuple.
        public String kind() {
            return kind;
        }

        public boolean isDistinct() {
            return distinct;
        }

        public List<String> keys() {
            return keys;
        }

        public List<Metadata> operands() {
            return operands;
        }

        public @Nullable Metadata field(String key) {
            int index = keys.indexOf(key);
            return index < 0 ? null : operands.get(index);
        }
    }

    /// A `#dbg_value` or one of its kin, which stands just before an instruction.
    ///
    /// @param kind `value`, `declare` or `label`
    /// @param values where the variable is; pass each through [Body#current]
    /// @param operands the variable, the expression and the location; or a label and its location
    record DebugRecord(String kind, List<Integer> values, List<Metadata> operands) {
        /// The node at `index` among the operands, if there is one.
        public @Nullable Node node(int index) {
            return index >= 0 && index < operands.size() && operands.get(index) instanceof Node node
                    ? node
                    : null;
        }

        public @Nullable Node location() {
            return node(operands.size() - 1);
        }

        /// Whether `later` gives a value to the whole of the same instance of the same variable.
        boolean isOverriddenBy(DebugRecord later) {
            Node expression = later.node(1);
            Node here = location();
            Node there = later.location();
            return kind.equals("value")
                    && later.kind.equals(kind)
                    && node(0) == later.node(0)
                    && expression != null
                    && expression.operands().isEmpty()
                    && here != null
                    && there != null
                    && Objects.equals(here.field("inlinedAt"), there.field("inlinedAt"));
        }
    }
}

package dev.rivet.compiler.optimize.debug;

import dev.rivet.ir.Metadata;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a debug record speaks of: one instance of a variable, or some bits of it.
final class Subject {
    /// The variable, the expression and the location.
    final List<Metadata> operands;

    /// Whether the expression leaves a value as it is.
    final boolean isPlain;

    private final Node variable;
    private final Node expression;
    private final Node location;
    private final @Nullable Node inlinedAt;
    private final long offset;

    /// 0 for the whole variable.
    private final long bits;

    private Subject(Node variable, Node expression, Node location) {
        this.variable = variable;
        this.expression = expression;
        this.location = location;
        operands = List.of(variable, expression, location);
        inlinedAt = Di.node(location, "inlinedAt");
        Expression parsed = Expression.of(expression);
        isPlain = parsed.operations().isEmpty();
        offset = parsed.fragmentOffset();
        bits = parsed.fragmentBits();
    }

    /// Null for a label, or a record that is not well formed.
    static @Nullable Subject of(Metadata.DebugRecord record) {
        Node variable = record.node(0);
        Node expression = record.node(1);
        Node location = record.node(2);
        return variable == null || expression == null || location == null
                ? null
                : new Subject(variable, expression, location);
    }

    Node location() {
        return location;
    }

    Subject at(Node otherLocation) {
        return new Subject(variable, expression, otherLocation);
    }

    /// The bits from `start` up to `end` of a plain subject; null if it has none of them.
    @Nullable Subject part(long start, long end) {
        long size = bits == 0 ? Di.bitsOf(variable) : bits;
        if (!isPlain || start >= size) {
            return null;
        }
        return start == 0 && end >= size
                ? this
                : new Subject(
                        variable,
                        Expression.fragment(offset + start, Math.min(end, size) - start),
                        location);
    }

    @SuppressWarnings("ReferenceEquality") // nodes have identity
    boolean overlaps(Subject other) {
        return variable == other.variable
                && inlinedAt == other.inlinedAt
                && (bits == 0
                        || other.bits == 0
                        || (offset < other.offset + other.bits && other.offset < offset + bits));
    }
}

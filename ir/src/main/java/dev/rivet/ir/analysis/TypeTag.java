package dev.rivet.ir.analysis;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A `!tbaa` tag, as the path from its base type down to the scalar that is accessed, and from
/// there up to the root (LangRef, "tbaa Metadata"). Types are compared by name, so the tags of
/// merged modules agree; two types that share a name only make more accesses overlap.
final class TypeTag {
    /// A longer path has a cycle.
    private static final int MAX_PATH = 64;

    /// A type on the path, and the offset of the access within it.
    private record Step(String type, long offset) {}

    private final Step[] path;
    private final boolean scalar;

    private TypeTag(List<Step> path, boolean scalar) {
        this.path = path.toArray(new Step[0]);
        this.scalar = scalar;
    }

    /// Null for a tag in any other format, which says nothing.
    static @Nullable TypeTag of(Metadata.Node tag) {
        List<Metadata> parts = tag.operands();
        if (parts.size() < 3
                || !(parts.get(0) instanceof Metadata.Node base)
                || !(parts.get(1) instanceof Metadata.Node accessed)) {
            return null;
        }
        var path = new ArrayList<Step>();
        boolean passesAccessed = false;
        long offset = number(parts.get(2));
        for (Metadata.Node type = base; type != null; ) {
            List<Metadata> fields = type.operands();
            if (path.size() == MAX_PATH
                    || fields.isEmpty()
                    || !(fields.getFirst() instanceof Metadata.Text name)) {
                return null;
            }
            path.add(new Step(name.text(), offset));
            passesAccessed |= type == accessed;
            int field = 1;
            while (field + 3 < fields.size() && number(fields.get(field + 3)) <= offset) {
                field += 2;
            }
            offset -= field + 1 < fields.size() ? number(fields.get(field + 1)) : 0;
            type = field < fields.size() && fields.get(field) instanceof Metadata.Node n ? n : null;
        }
        return passesAccessed ? new TypeTag(path, base == accessed) : null;
    }

    private static long number(Metadata operand) {
        return operand instanceof Metadata.Value value
                        && value.constant() instanceof Constant.Int number
                ? number.value().longValue()
                : 0;
    }

    boolean mayOverlap(TypeTag other) {
        return this == other || mayHold(other) || other.mayHold(this) || !sharesRoot(other);
    }

    /// Whether every access that `other` allows is one that this allows too.
    boolean includes(TypeTag other) {
        int skipped = other.path.length - path.length;
        for (int i = 0; skipped >= 0 && this != other && i < path.length; i++) {
            Step step = other.path[skipped + i];
            if (step.offset != path[i].offset || !step.type.equals(path[i].type)) {
                return false;
            }
        }
        return skipped >= 0;
    }

    private boolean sharesRoot(TypeTag other) {
        return path[path.length - 1].type.equals(other.path[other.path.length - 1].type);
    }

    /// Whether this access may be to a part of what `other` starts from.
    private boolean mayHold(TypeTag other) {
        Step start = other.path[0];
        int hash = start.type.hashCode();
        for (Step step : path) {
            if (step.type.hashCode() == hash && (other.scalar || step.offset == start.offset)) {
                return true;
            }
        }
        return false;
    }
}

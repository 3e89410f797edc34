package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.ir.Metadata.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A variable or a label, in one copy of its scope, and what was found out about it.
final class Local {
    final Node node;
    final Scope scope;

    /// Where a variable is, if that never changes.
    @Nullable Data home;

    /// Otherwise, where it is at each time that this is known.
    final List<UnitWriter.Whereabouts> whereabouts = new ArrayList<>(0);

    /// The address of a label.
    @Nullable Expr address;

    Local(Node node, Scope scope) {
        this.node = node;
        this.scope = scope;
    }
}

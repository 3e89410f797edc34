package dev.rivet.compiler.debug;

import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import java.util.Objects;

/// Makes the entries that have addresses: those of a function's [Scope]s and [Local]s.
///
/// A function that is also inlined has an abstract entry, to which all its copies refer. Any other
/// is described in the entry of its only copy.
final class CodeEntries {
    private final Die unit;
    private final Entities entities;
    private final UnitWriter writer;
    private final SourceFiles files;

    CodeEntries(Die unit, Entities entities, UnitWriter writer, SourceFiles files) {
        this.unit = unit;
        this.entities = entities;
        this.writer = writer;
        this.files = files;
    }

    void function(Scope root) {
        boolean isCopy = entities.isAbstract(root.node);
        Die die = isCopy ? copy(unit, root.node) : Objects.requireNonNull(entities.of(root.node));
        var frameBase = new Data();
        frameBase.op("DW_OP_call_frame_cfa");
        writer.code(die, root.ranges);
        die.expression("DW_AT_frame_base", frameBase);
        contents(root, die, isCopy);
        for (Node retained : Di.list(root.node, "retainedNodes")) {
            if (!Entities.isLocal(retained)) {
                entities.of(retained);
            }
        }
    }

    private Die copy(Die parent, Node node) {
        Die die = parent.add(Entities.bare(node));
        die.reference("DW_AT_abstract_origin", entities.of(node));
        return die;
    }

    /// Scopes nest no deeper than [Di#MAX_CHAIN].
    private void contents(Scope scope, Die die, boolean isCopy) {
        for (Local local : scope.locals) {
            locate(local, isCopy ? copy(die, local.node) : entities.within(die, local.node));
        }
        for (Scope child : scope.children) {
            if (Di.is(child.node, "DISubprogram")) {
                contents(child, inlinedCall(child, die), true);
            } else if (hasLocals(child)) {
                Die block = isCopy ? copy(die, child.node) : entities.within(die, child.node);
                writer.code(block, child.ranges);
                contents(child, block, isCopy);
            } else {
                contents(child, die, isCopy);
            }
        }
    }

    private static boolean hasLocals(Scope block) {
        boolean any = !block.locals.isEmpty();
        for (int k = 0; !any && k < block.children.size(); k++) {
            Scope child = block.children.get(k);
            any = !Di.is(child.node, "DISubprogram") && hasLocals(child);
        }
        return any;
    }

    private Die inlinedCall(Scope scope, Die parent) {
        Die die = parent.add(new Die("DW_TAG_inlined_subroutine"));
        die.reference("DW_AT_abstract_origin", entities.of(scope.node));
        writer.code(die, scope.ranges);
        die.number("DW_AT_call_file", files.of(Di.node(scope.inlinedAt, "scope")));
        die.number("DW_AT_call_line", Di.number(scope.inlinedAt, "line"));
        die.numberUnlessZero("DW_AT_call_column", Di.number(scope.inlinedAt, "column"));
        return die;
    }

    private void locate(Local local, Die die) {
        if (local.home != null) {
            die.expression("DW_AT_location", local.home);
        } else if (!local.whereabouts.isEmpty()) {
            writer.locationList(die, local.whereabouts);
        } else if (local.address != null) {
            die.address("DW_AT_low_pc", writer.wordBytes, local.address);
        }
    }
}

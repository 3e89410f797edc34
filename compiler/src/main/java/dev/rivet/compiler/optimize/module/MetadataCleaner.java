package dev.rivet.compiler.optimize.module;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Global;
import dev.rivet.ir.Metadata;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Takes the addresses of removed globals out of debug information, where they stand for the
/// arguments of templates.
final class MetadataCleaner {
    private final Set<Global> live;
    private final Set<Metadata.Node> seen = new HashSet<>();
    private final List<Metadata.Node> pending = new ArrayList<>();

    private MetadataCleaner(Set<Global> live) {
        this.live = live;
    }

    static void forgetAllBut(Set<Global> live, Program program) {
        var cleaner = new MetadataCleaner(live);
        for (List<Metadata.Node> nodes : program.module().namedMetadata().values()) {
            nodes.forEach(cleaner::add);
        }
        if (program.module().namedMetadata().containsKey("llvm.dbg.cu")) {
            for (Global global : program.module().globals()) {
                cleaner.add(global.metadata().get("dbg"));
            }
        }
        while (!cleaner.pending.isEmpty()) {
            cleaner.clean(cleaner.pending.removeLast());
        }
    }

    private void add(Metadata.@Nullable Node node) {
        if (node != null && seen.add(node)) {
            pending.add(node);
        }
    }

    private void clean(Metadata.Node node) {
        for (int i = 0; i < node.operands().size(); i++) {
            Metadata operand = node.operands().get(i);
            if (operand instanceof Metadata.Node inner) {
                add(inner);
            } else if (operand instanceof Metadata.Value value
                    && value.constant() instanceof Constant.Address address
                    && !live.contains(address.global())) {
                var operands = new ArrayList<>(node.operands());
                operands.set(i, new Metadata.Value(new Constant.Undefined(address.type(), true)));
                node.define(node.kind(), node.isDistinct(), node.keys(), operands);
            }
        }
    }
}

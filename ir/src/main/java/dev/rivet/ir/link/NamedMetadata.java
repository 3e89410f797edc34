package dev.rivet.ir.link;

import dev.rivet.ir.Metadata;
import dev.rivet.ir.Metadata.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// The named metadata of a merged module.
final class NamedMetadata {
    private static final String FLAGS = "llvm.module.flags";
    private static final String ISA = "riscv-isa";

    private NamedMetadata() {}

    /// Lists are joined. Of the module flags with one key the first counts, but ISAs add up.
    static Map<String, List<Node>> merge(List<ModuleLinker.Part> parts) {
        var merged = new LinkedHashMap<String, List<Node>>();
        var flags = new LinkedHashMap<String, Node>();
        for (ModuleLinker.Part part : parts) {
            for (Map.Entry<String, List<Node>> named : part.module().namedMetadata().entrySet()) {
                if (part.isOwn() && named.getKey().equals(FLAGS)) {
                    named.getValue().forEach(flag -> addFlag(flags, flag));
                } else if (part.isOwn()) {
                    merged.computeIfAbsent(named.getKey(), _ -> new ArrayList<>())
                            .addAll(named.getValue());
                }
            }
        }
        if (!flags.isEmpty()) {
            merged.put(FLAGS, List.copyOf(flags.values()));
        }
        return merged;
    }

    private static void addFlag(Map<String, Node> flags, Node flag) {
        List<Metadata> fields = flag.operands();
        if (fields.size() != 3 || !(fields.get(1) instanceof Metadata.Text key)) {
            return;
        }
        Node earlier = flags.putIfAbsent(key.text(), flag);
        if (earlier != null
                && key.text().equals(ISA)
                && earlier.operands().get(2) instanceof Node first
                && fields.get(2) instanceof Node second) {
            var isas = new ArrayList<>(first.operands());
            for (Metadata isa : second.operands()) {
                if (!isas.contains(isa)) {
                    isas.add(isa);
                }
            }
            flags.put(ISA, Node.tuple(List.of(fields.get(0), key, Node.tuple(isas))));
        }
    }
}

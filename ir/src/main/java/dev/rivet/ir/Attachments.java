package dev.rivet.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The metadata on an instruction or a global, as in `, !tbaa !5`. Immutable.
public final class Attachments {
    public static final Attachments NONE = new Attachments("", null, null);

    private final String kind;
    private final Metadata.@Nullable Node node;
    private final @Nullable Attachments rest;

    private Attachments(String kind, Metadata.@Nullable Node node, @Nullable Attachments rest) {
        this.kind = kind;
        this.node = node;
        this.rest = rest;
    }

    /// @param kind without its `!`
    public Attachments with(String kind, Metadata.Node node) {
        return new Attachments(kind, node, this);
    }

    public Attachments without(String kind) {
        if (get(kind) == null) {
            return this;
        }
        Attachments kept = NONE;
        for (Map.Entry<String, Metadata.Node> entry : entries()) {
            kept = entry.getKey().equals(kind) ? kept : kept.with(entry.getKey(), entry.getValue());
        }
        return kept;
    }

    public Metadata.@Nullable Node get(String kind) {
        for (Attachments list = this; list != null; list = list.rest) {
            if (list.kind.equals(kind)) {
                return list.node;
            }
        }
        return null;
    }

    public List<Map.Entry<String, Metadata.Node>> entries() {
        var entries = new ArrayList<Map.Entry<String, Metadata.Node>>();
        for (Attachments list = this; list != null && list.node != null; list = list.rest) {
            entries.add(Map.entry(list.kind, list.node));
        }
        return entries.reversed();
    }
}

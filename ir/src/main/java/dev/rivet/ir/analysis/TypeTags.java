package dev.rivet.ir.analysis;

import dev.rivet.ir.Metadata;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// The `!tbaa` tags that have been read so far. Analyses on several threads may share it.
public final class TypeTags {
    private final Map<Metadata.Node, Optional<TypeTag>> known = new ConcurrentHashMap<>();

    @Nullable TypeTag of(Metadata.Node node) {
        Optional<TypeTag> tag = known.get(node);
        if (tag == null) {
            tag = Optional.ofNullable(TypeTag.of(node));
            known.put(node, tag);
        }
        return tag.orElse(null);
    }
}

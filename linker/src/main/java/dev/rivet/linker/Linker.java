package dev.rivet.linker;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.List;

/// Links objects, archives and shared objects.
public final class Linker {
    private Linker() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static LinkResult link(List<LinkInput> inputs, LinkOptions options) {
        throw new RivetException(Location.NONE, "linking is not implemented yet");
    }
}

package dev.rivet.linker.script;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import org.jspecify.annotations.Nullable;

/// A spot in a script. Its line is worked out only for a message.
public record Place(SourceFile file, int offset, int length) {
    public Location locate() {
        return file.locate(offset, length);
    }

    /// A section that the linker adds has no place.
    public static Location locationOf(@Nullable Place place) {
        return place == null ? Location.NONE : place.locate();
    }

    public RivetException error(String message) {
        return new RivetException(locate(), message);
    }
}

package dev.rivet.linker.script;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;

/// A spot in a script. Its line is worked out only for a message.
public record Place(SourceFile file, int offset, int length) {
    public Location locate() {
        return file.locate(offset, length);
    }

    public RivetException error(String message) {
        return new RivetException(locate(), message);
    }
}

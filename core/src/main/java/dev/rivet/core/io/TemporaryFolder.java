package dev.rivet.core.io;

import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/// A new, private folder, which goes with all that it holds when it is closed.
public final class TemporaryFolder implements AutoCloseable {
    private final Path path;

    public TemporaryFolder() {
        try {
            path = Files.createTempDirectory("rivet-");
        } catch (IOException e) {
            throw RivetException.of("cannot write", PathUtils.getTempDirectory(), e);
        }
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    @Override
    public void close() {
        try {
            PathUtils.deleteDirectory(path);
        } catch (IOException e) {
            throw RivetException.of("cannot remove", path, e);
        }
    }
}

package dev.rivet.simulator.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A host folder that is made when it is first needed, and deleted with all in it at the end.
final class ScratchFolder {
    private @Nullable Path root;

    /// Null until something has asked for the [#root].
    @Nullable Path existing() {
        return root;
    }

    Path root() throws IOException {
        if (root == null) {
            root = Files.createTempDirectory("rivet-writes");
        }
        return root;
    }

    /// The guest may have closed a folder even to its owner, so each is opened before it is listed.
    void delete() throws IOException {
        var paths = new ArrayList<Path>(root == null ? List.of() : List.of(root));
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
                try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                    children.forEach(paths::add);
                }
            }
        }
        for (Path path : paths.reversed()) {
            Files.delete(path);
        }
    }
}

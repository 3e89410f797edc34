package dev.rivet.simulator.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/// Keeps a run's changes to granted folders to itself, if asked to.
///
/// Before a path changes, it is copied with all below it into a scratch folder, and is *owned* from
/// then on: the original is never looked at again, even once the copy is deleted.
final class Overlay {
    private final boolean enabled;
    private final Set<Path> owned = new HashSet<>();
    private final ScratchFolder copies = new ScratchFolder();

    Overlay(boolean enabled) {
        this.enabled = enabled;
    }

    /// Where the run's version of an absolute path is.
    Path forReading(Path path) {
        Path scratch = copies.existing();
        if (scratch != null) {
            for (Path above = path; above != null; above = above.getParent()) {
                if (owned.contains(above)) {
                    return below(scratch, path);
                }
            }
        }
        return path;
    }

    /// Where to create, change or delete an absolute path.
    Path forWriting(Path path) throws IOException {
        Path current = forReading(path);
        if (!enabled || !current.equals(path)) {
            return current;
        }
        Path scratch = copies.root();
        Path copy = below(scratch, path);
        Files.createDirectories(copy.resolveSibling(""));
        if (Files.exists(path, NOFOLLOW_LINKS)) {
            for (Path original : tree(path)) {
                Path target = below(scratch, original);
                if (forReading(original).equals(original) && !Files.isDirectory(target)) {
                    Files.copy(original, target, NOFOLLOW_LINKS, COPY_ATTRIBUTES);
                }
            }
        }
        owned.add(path);
        return copy;
    }

    /// The names in a folder, sorted so that they do not depend on the host's file system.
    SortedSet<Path> names(Path folder) throws IOException {
        var candidates = new ArrayList<>(owned);
        try (DirectoryStream<Path> children = Files.newDirectoryStream(forReading(folder))) {
            children.forEach(child -> candidates.add(folder.resolve(child.getFileName())));
        }
        var names = new TreeSet<Path>();
        for (Path path : candidates) {
            if (folder.equals(path.getParent()) && Files.exists(forReading(path), NOFOLLOW_LINKS)) {
                names.add(path.getFileName());
            }
        }
        return names;
    }

    void close() throws IOException {
        copies.delete();
    }

    /// Parents come before their children. Symbolic links are not followed.
    private static List<Path> tree(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.toList();
        }
    }

    static Path below(Path root, Path absolute) {
        return root.resolve(absolute.getRoot().relativize(absolute));
    }
}

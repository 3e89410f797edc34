package dev.rivet.driver.libc;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.linker.LinkInput;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/// The files of an installed library. Each is read once.
final class InstalledFiles {
    private final Map<Path, Archive> archives = new ConcurrentHashMap<>();
    private final Map<Path, ObjectFile> objects = new ConcurrentHashMap<>();
    private final String packages;

    /// `packages` are the Debian packages that hold the files.
    InstalledFiles(String packages) {
        this.packages = packages;
    }

    /// The object or archive with this name.
    LinkInput input(Path folder, String name) {
        Path path = folder.resolve(name);
        return name.endsWith(".a")
                ? LinkInput.of(archive(path))
                : LinkInput.of(objects.computeIfAbsent(path, p -> ObjectFile.read(require(p))));
    }

    boolean defines(Path archive, String symbol) {
        return Files.exists(archive) && StubsLibrary.defines(archive(archive), symbol);
    }

    /// The subfolder for the newest version of GCC.
    Path newestVersion(Path folder) {
        List<Path> versions = children(folder);
        versions.sort((a, b) -> Integer.compare(majorVersion(a), majorVersion(b)));
        return versions.isEmpty() ? require(folder.resolve("VERSION")) : versions.getLast();
    }

    /// What a folder holds, sorted by name.
    List<Path> children(Path folder) {
        var children = new ArrayList<Path>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(require(folder))) {
            entries.forEach(children::add);
        } catch (IOException e) {
            throw RivetException.of("cannot read", folder, e);
        }
        children.sort(null);
        return children;
    }

    Path require(Path path) {
        if (!Files.exists(path)) {
            throw new RivetException(
                    Location.of(path.toString()),
                    "this C library is not installed",
                    "on Debian or Ubuntu, install " + packages);
        }
        return path;
    }

    private Archive archive(Path path) {
        return archives.computeIfAbsent(path, p -> Archive.open(require(p)));
    }

    private static int majorVersion(Path folder) {
        return NumberUtils.toInt(StringUtils.substringBefore(folder.getFileName().toString(), '.'));
    }
}

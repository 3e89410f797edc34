package dev.rivet.cli;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/// Where a command's result goes. A regular file is replaced in one step, so a failure or a kill
/// leaves the old one whole.
final class Output {
    /// Linux follows no more links than this either.
    private static final int MAX_LINKS = 40;

    private final Console console;
    private final String name;

    Output(Console console, String name, List<String> inputs) {
        this.console = console;
        this.name = name;
        for (String input : inputs) {
            if (overwrites(input)) {
                throw new RivetException(
                        Location.of(name),
                        "the output is also the input '" + input + "'",
                        "choose another name for the output");
            }
        }
    }

    void write(byte[] bytes) {
        write(bytes, "rw-rw-rw-");
    }

    void writeExecutable(byte[] bytes) {
        write(bytes, "rwxrwxrwx");
    }

    private boolean overwrites(String input) {
        Path path = Path.of(name);
        try {
            return !name.equals(Console.STANDARD)
                    && Files.isRegularFile(path)
                    && Files.exists(Path.of(input))
                    && Files.isSameFile(path, Path.of(input));
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
    }

    private void write(byte[] bytes, String permissionsBeforeUmask) {
        if (name.equals(Console.STANDARD)) {
            console.print(bytes);
            return;
        }
        Path path = Path.of(name);
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                Files.write(path, bytes); // a device or a pipe
            } else {
                replace(followLinks(path), bytes, permissionsBeforeUmask);
            }
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
    }

    /// Unlike `toRealPath`, this also follows a link to a file that does not exist yet.
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path path, byte[] bytes, String permissions) throws IOException {
        Path draft = createDraft(path, permissions);
        try {
            Files.write(draft, bytes);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /// `Files.createTempFile` would do, but it starts a secure random generator, which is slow.
    private static Path createDraft(Path beside, String permissions) throws IOException {
        var mode =
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
        for (long serial = System.nanoTime(); ; serial++) {
            try {
                return Files.createFile(beside.resolveSibling(".rivet-" + serial), mode);
            } catch (FileAlreadyExistsException _) {
                // Another process has this name; take the next.
            }
        }
    }
}

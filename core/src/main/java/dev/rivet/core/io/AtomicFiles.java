package dev.rivet.core.io;

import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;

/// Replaces a regular file in one step, so that a failure or a kill leaves the old one whole. Links
/// are followed, and a device or a pipe is simply written to.
public final class AtomicFiles {
    /// How the name of a file starts while it is being written.
    private static final String DRAFT_PREFIX = ".rivet-";

    /// Linux follows no more links than this either.
    private static final int MAX_LINKS = 40;

    /// `Files.write` makes a system call for every 8 KiB.
    private static final int WRITE_SIZE = 1 << 18;

    private static final String DATA_PERMISSIONS = "rw-rw-rw-";

    private AtomicFiles() {}

    /// Writes a file's bytes as they arise. It does not close the stream.
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void stream(Path path, Contents contents) {
        write(path, contents, DATA_PERMISSIONS);
    }

    public static void write(Path path, byte[] bytes) {
        write(path, out -> writeInPieces(bytes, out), DATA_PERMISSIONS);
    }

    public static void writeExecutable(Path path, byte[] bytes) {
        write(path, out -> writeInPieces(bytes, out), "rwxrwxrwx");
    }

    /// As [#stream], for a file that only its owner may read.
    public static void streamPrivately(Path path, Contents contents) {
        write(path, contents, "rw-------");
    }

    /// Whether a file with this name is being written, or was when its writer was killed.
    public static boolean isDraft(String name) {
        return name.startsWith(DRAFT_PREFIX)
                && name.substring(DRAFT_PREFIX.length()).matches("-?[0-9]+");
    }

    private static void writeInPieces(byte[] bytes, OutputStream out) throws IOException {
        for (int at = 0; at < bytes.length; at += Math.min(WRITE_SIZE, bytes.length - at)) {
            out.write(bytes, at, Math.min(WRITE_SIZE, bytes.length - at));
        }
    }

    private static void write(Path path, Contents contents, String permissionsBeforeUmask) {
        try {
            Path target = followLinks(path);
            if (Files.isSymbolicLink(target)
                    || (Files.exists(target) && !Files.isRegularFile(target))) {
                fill(target, contents);
            } else {
                replace(target, contents, permissionsBeforeUmask);
            }
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
    }

    /// Unlike `toRealPath`, this also follows a link to a file that does not exist yet.
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target) && !isOpenDescriptor(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /// A link such as `/dev/fd/1`. Its holder would never see a file that took its target's place.
    private static boolean isOpenDescriptor(Path link) throws IOException {
        return link.toAbsolutePath().resolveSibling(".").toRealPath().startsWith("/proc");
    }

    private static void fill(Path path, Contents contents) throws IOException {
        try (OutputStream out = Files.newOutputStream(path)) {
            contents.writeTo(out);
        }
    }

    private static void replace(Path path, Contents contents, String permissions)
            throws IOException {
        Path draft = createDraft(path, permissions);
        try {
            fill(draft, contents);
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
                return Files.createFile(beside.resolveSibling(DRAFT_PREFIX + serial), mode);
            } catch (FileAlreadyExistsException _) {
                // Another process has this name; take the next.
            }
        }
    }
}

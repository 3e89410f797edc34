package dev.rivet.driver.lto;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.driver.libc.UserCache;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/// A folder of results from earlier builds, each under a hash of all that it depends on.
///
/// An entry appears whole or not at all, and ends in a checksum. Any fault in reading or writing
/// one only costs time. So builds may share the folder without locks, and may be killed, and anyone
/// may delete from it at any time.
///
/// @param maxBytes after a build that added to it, the entries used longest ago go until the rest
///   fit
public record BuildCache(Path folder, long maxBytes) {
    public static final long DEFAULT_MAX_BYTES = 1L << 30;

    /// Only such files, and the drafts that killed builds leave, are ever deleted.
    private static final String SUFFIX = ".rivet-cache";

    /// A file takes at least this much of a disk.
    private static final long BLOCK_BYTES = 4096;

    private record Entry(Path path, long bytes, FileTime used) {}

    /// The folder that all of a user's builds share.
    public static Path defaultFolder() {
        return UserCache.home().resolve("builds");
    }

    byte @Nullable [] find(String key) {
        Path path = folder.resolve(key + SUFFIX);
        byte[] stored;
        try {
            stored = Files.readAllBytes(path);
        } catch (IOException _) {
            return null;
        }
        int length = stored.length - Integer.BYTES;
        if (length < 0 || Bytes.i32(stored, length) != checksum(stored, length)) {
            return null;
        }
        try {
            Files.setLastModifiedTime(path, FileTime.fromMillis(System.currentTimeMillis()));
        } catch (IOException _) {
            // A cache that cannot be written can still be read.
        }
        return Arrays.copyOf(stored, length);
    }

    void store(String key, byte[] contents) {
        byte[] stored =
                new ByteBuilder()
                        .bytes(contents)
                        .u32(checksum(contents, contents.length))
                        .toArray();
        try {
            Files.createDirectories(folder);
            AtomicFiles.write(folder.resolve(key + SUFFIX), stored);
        } catch (IOException | RivetException _) {
            // A full disk or a read-only home costs time, and nothing else.
        }
    }

    private static int checksum(byte[] bytes, int length) {
        var sum = new CRC32C();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    void trim() {
        try {
            List<Entry> entries = entries();
            entries.sort((a, b) -> b.used.compareTo(a.used));
            long total = 0;
            for (Entry entry : entries) {
                total += entry.bytes;
                if (total > maxBytes) {
                    Files.deleteIfExists(entry.path);
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // The next build tries again.
        }
    }

    private List<Entry> entries() throws IOException {
        var entries = new ArrayList<Entry>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path path : files) {
                String name = String.valueOf(path.getFileName());
                try {
                    if (name.endsWith(SUFFIX) || name.startsWith(AtomicFiles.DRAFT_PREFIX)) {
                        var file = Files.readAttributes(path, BasicFileAttributes.class);
                        entries.add(
                                new Entry(
                                        path,
                                        Math.ceilDiv(file.size(), BLOCK_BYTES) * BLOCK_BYTES,
                                        file.lastModifiedTime()));
                    }
                } catch (NoSuchFileException _) {
                    // Another build has removed it.
                }
            }
        }
        return entries;
    }
}

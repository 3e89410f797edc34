package dev.rivet.driver.cache;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.driver.libc.UserCache;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/// A folder of results from earlier builds.
///
/// An entry is a [Key], a result and the result's checksum, and appears whole or not at all. Any
/// fault in reading or writing one only costs time. So builds may share the folder without locks,
/// and may be killed, and anyone may delete from it at any time. Keys hold the user's code, so only
/// the user may read an entry.
///
/// @param maxBytes after a build that takes it past this, the entries used longest ago go
public record BuildCache(Path folder, long maxBytes) {
    public static final long DEFAULT_MAX_BYTES = 1L << 30;

    /// Only such files, and the drafts that killed builds leave, are ever deleted.
    private static final String SUFFIX = ".rivet-cache";

    /// This file has a byte for each block that entries take, so that a build need not list them.
    private static final String TALLY = "rivet-cache-tally";

    /// A file takes at least this much of a disk.
    private static final long BLOCK_BYTES = 4096;

    /// Trimming leaves one part in so many free, so that the next builds need none.
    private static final int SLACK = 8;

    private record Entry(Path path, long blocks, FileTime used) {}

    /// The folder that all of a user's builds share.
    public static Path defaultFolder() {
        return UserCache.home().resolve("builds");
    }

    byte @Nullable [] find(Key key) {
        Path path = folder.resolve(key.name() + SUFFIX);
        byte[] stored;
        try (InputStream in = Files.newInputStream(path)) {
            stored = key.isNextIn(in) ? in.readAllBytes() : new byte[0];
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

    void store(Key key, byte[] result) {
        long size = key.length() + result.length + 2 * Integer.BYTES;
        if (size > maxBytes) {
            return;
        }
        try {
            Files.createDirectories(folder);
            count(size);
            AtomicFiles.streamPrivately(
                    folder.resolve(key.name() + SUFFIX),
                    out -> {
                        key.writeTo(out);
                        out.write(result);
                        out.write(new ByteBuilder().u32(checksum(result, result.length)).toArray());
                    });
        } catch (IOException | RivetException _) {
            // A full disk or a read-only home costs time, and nothing else.
        }
    }

    private void count(long size) throws IOException {
        try {
            Files.write(
                    folder.resolve(TALLY), new byte[(int) blocks(size)], StandardOpenOption.APPEND);
        } catch (NoSuchFileException _) {
            // Trimming will count all that there is.
        }
    }

    private static long blocks(long bytes) {
        return Math.ceilDiv(bytes, BLOCK_BYTES);
    }

    private static int checksum(byte[] bytes, int length) {
        var sum = new CRC32C();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    /// Brings the folder back within its size.
    void trim() {
        long limit = maxBytes / BLOCK_BYTES;
        Path tally = folder.resolve(TALLY);
        try {
            if (Files.exists(tally) && Files.size(tally) <= limit) {
                return;
            }
            List<Entry> entries = entries();
            entries.sort((a, b) -> b.used.compareTo(a.used));
            long total = 0;
            long kept = 0;
            for (Entry entry : entries) {
                total += entry.blocks;
                if (total > limit - limit / SLACK) {
                    Files.deleteIfExists(entry.path);
                } else {
                    kept = total;
                }
            }
            AtomicFiles.write(tally, new byte[Math.toIntExact(kept)]);
        } catch (IOException | DirectoryIteratorException | RivetException _) {
            // The next build tries again.
        }
    }

    private List<Entry> entries() throws IOException {
        var entries = new ArrayList<Entry>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path path : files) {
                String name = String.valueOf(path.getFileName());
                try {
                    if (name.endsWith(SUFFIX) || AtomicFiles.isDraft(name)) {
                        var file = Files.readAttributes(path, BasicFileAttributes.class);
                        entries.add(new Entry(path, blocks(file.size()), file.lastModifiedTime()));
                    }
                } catch (NoSuchFileException _) {
                    // Another build has removed it.
                }
            }
        }
        return entries;
    }
}

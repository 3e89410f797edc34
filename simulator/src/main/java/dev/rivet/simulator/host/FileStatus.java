package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/// What `stat` tells of a file. Times are nanoseconds since 1970.
public record FileStatus(
        int mode,
        long device,
        long inode,
        int links,
        long size,
        long accessed,
        long modified,
        long changed) {
    public static final int TYPE_MASK = 0170000;
    public static final int PIPE = 0010000;
    public static final int CHARACTER_DEVICE = 0020000;
    public static final int DIRECTORY = 0040000;
    public static final int REGULAR = 0100000;
    public static final int SYMBOLIC_LINK = 0120000;

    /// For something that exists only inside the simulator.
    public static FileStatus synthetic(int type) {
        return new FileStatus(type | (type == DIRECTORY ? 0555 : 0666), 0, 1, 1, 0, 0, 0, 0);
    }

    /// Does not follow a symbolic link.
    static FileStatus of(Path path) throws IOException {
        Map<String, Object> unix =
                Files.readAttributes(
                        path,
                        "unix:mode,dev,ino,nlink,size,lastAccessTime,lastModifiedTime,ctime",
                        LinkOption.NOFOLLOW_LINKS);
        return new FileStatus(
                (int) number(unix, "mode"),
                number(unix, "dev"),
                number(unix, "ino"),
                (int) number(unix, "nlink"),
                number(unix, "size"),
                number(unix, "lastAccessTime"),
                number(unix, "lastModifiedTime"),
                number(unix, "ctime"));
    }

    public int type() {
        return mode & TYPE_MASK;
    }

    FileStatus withSize(long newSize) {
        return new FileStatus(mode, device, inode, links, newSize, accessed, modified, changed);
    }

    private static long number(Map<String, Object> attributes, String name) {
        Object value = Objects.requireNonNull(attributes.get(name));
        return value instanceof FileTime time
                ? time.to(TimeUnit.NANOSECONDS)
                : ((Number) value).longValue();
    }
}

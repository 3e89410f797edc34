package dev.rivet.cli.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/// Tells when the files that a job reads have changed since it last started.
///
/// It polls, which also works through links, after a folder is replaced, and on mounts that send no
/// events.
public final class Changes {
    /// Files must rest for this long: an editor saves in several steps, and two writes within one
    /// tick of the kernel's clock get the same time.
    private static final Duration REST = Duration.ofMillis(10);

    /// Waiting uses about one part in so many of a processor, however many files there are.
    private static final int IDLE_SHARE = 50;

    private static final Map<String, Object> MISSING = Map.of();

    /// Each file as it was before the job could read it.
    private Map<Path, Map<String, Object>> stamps;

    private FileTime started = now();

    /// Call this right before the job first starts.
    public Changes(Collection<Path> files) {
        stamps = stampsOf(files);
    }

    /// Returns when the job should start again.
    ///
    /// @param files all that it has read
    public void await(Collection<Path> files) throws InterruptedException {
        Map<Path, Map<String, Object>> current = stampsOf(files);
        current.forEach(
                (file, stamp) -> {
                    // One that the job came upon by itself may have changed since it was read.
                    boolean isRecent =
                            stamp.get("ctime") instanceof FileTime time
                                    && time.compareTo(started) >= 0;
                    stamps.putIfAbsent(file, isRecent ? MISSING : stamp);
                });
        Duration pause = REST;
        while (current.equals(stamps)) {
            Thread.sleep(pause);
            long start = System.nanoTime();
            current = stampsOf(files);
            pause = REST.plusNanos((System.nanoTime() - start) * IDLE_SHARE);
        }
        while (!current.equals(stamps)) {
            stamps = current;
            Thread.sleep(REST);
            current = stampsOf(files);
        }
        started = now();
    }

    /// The kernel's clock for files lags.
    private static FileTime now() {
        return FileTime.fromMillis(System.currentTimeMillis() - REST.toMillis());
    }

    private static Map<Path, Map<String, Object>> stampsOf(Collection<Path> files) {
        var stamps = new HashMap<Path, Map<String, Object>>();
        for (Path file : files) {
            try {
                stamps.put(file, Files.readAttributes(file, "unix:ctime,size,ino"));
            } catch (IOException _) {
                stamps.put(file, MISSING); // the job says why
            }
        }
        return stamps;
    }
}

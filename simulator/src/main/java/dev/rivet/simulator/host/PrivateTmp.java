package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/// The `/tmp` of a guest that was not granted the host's: empty at first, and gone at the end.
///
/// It never holds a symbolic link, so a path into it needs no walk.
final class PrivateTmp {
    static final Path GUEST = Path.of("/tmp");

    private static final long CAPACITY = 1L << 30;

    /// What each new name counts for, so that empty files are bounded too.
    private static final long NAME_SIZE = 16 << 10;

    private final ScratchFolder folder = new ScratchFolder();
    private final Notes notes;
    private long used;

    PrivateTmp(Notes notes) {
        this.notes = notes;
    }

    /// Whether a path is in it. One below a folder that the guest did not make means the host's.
    boolean covers(Path guest) {
        if (!guest.startsWith(GUEST) || guest.getNameCount() <= 2) {
            return guest.startsWith(GUEST);
        }
        Path root = folder.existing();
        return root != null && Files.exists(root.resolve(guest.getName(1)));
    }

    Path host(Path guest) throws IOException {
        return folder.root().resolve(GUEST.relativize(guest));
    }

    /// Accounts for growth. Deleting gives nothing back.
    void grow(long bytes) {
        if (bytes > CAPACITY - used) {
            notes.once(
                    "the program has used up its private /tmp", "--dir=/tmp gives it the host's");
            throw Errno.ENOSPC.error();
        }
        used += bytes;
    }

    void addName() {
        grow(NAME_SIZE);
    }

    /// What is left may be a result that the user is waiting for, so it does not go unmentioned.
    void noteLeftovers() {
        Path root = folder.existing();
        String[] names = root == null ? null : root.toFile().list();
        if (names != null && names.length > 0) {
            Arrays.sort(names);
            notes.once(
                    "discarded " + GUEST.resolve(names[0]) + ", with the program's private /tmp",
                    "--dir=/tmp would keep it");
        }
    }

    void close() throws IOException {
        folder.delete();
    }
}

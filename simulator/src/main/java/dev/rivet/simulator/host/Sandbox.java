package dev.rivet.simulator.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decides what a guest's path names, and whether the guest may have it.
///
/// A path is walked here one name at a time, and the host is only ever given the result, which has
/// no `..` and no symbolic link before its last name. Outside the granted folders the walk is pure
/// text, so not even a file's existence shows.
final class Sandbox {
    private static final Path ROOT = Path.of("/");
    private static final int LINK_LIMIT = 40;

    /// These lead to other processes, the JVM's own memory and hardware, so no grant covers them.
    private static final Set<String> NEVER = Set.of("proc", "sys", "dev");

    /// With a sysroot, the dynamic loader's many misses in these are not worth a note.
    private static final Set<String> SYSTEM = Set.of("etc", "lib", "lib32", "lib64", "usr");

    /// From each granted folder as the user spelled it to its real path.
    private final Map<Path, Path> granted = new HashMap<>();

    private final @Nullable Path sysroot;
    private final Overlay overlay;
    private final PrivateTmp tmp;
    private final Notes notes;

    enum Access {
        GRANTED,
        SYSROOT,
        /// In the [PrivateTmp].
        TEMPORARY,
        /// A folder on the way to a granted one. The guest may only learn that it is a folder.
        ANCESTOR,
        DENIED
    }

    /// Where a guest's path leads.
    ///
    /// @param guest its canonical name
    /// @param host the file to read
    record Place(Access access, Path guest, Path host) {}

    Sandbox(FileAccess access, Overlay overlay, PrivateTmp tmp, Notes notes) {
        this.tmp = tmp;
        this.overlay = overlay;
        this.notes = notes;
        for (Path folder : access.folders()) {
            granted.put(folder.toAbsolutePath().normalize(), realFolder(folder));
        }
        sysroot = access.sysroot() == null ? null : realFolder(access.sysroot());
    }

    /// @param path an absolute guest path
    /// @param follow whether a symbolic link in last place is followed too
    Place locate(String path, boolean follow) throws IOException {
        Path guest = walk(path, follow, null);
        if (isGranted(guest)) {
            return new Place(Access.GRANTED, guest, overlay.forReading(guest));
        }
        if (guest.equals(PrivateTmp.GUEST) || (tmp.covers(guest) && !isAncestor(guest))) {
            return new Place(Access.TEMPORARY, guest, tmp.host(guest));
        }
        if (sysroot != null && !isNeverGranted(guest)) {
            Path inside = walk(path, follow, sysroot);
            Path host = Overlay.below(sysroot, inside);
            if (Files.exists(host, NOFOLLOW_LINKS) || SYSTEM.contains(topFolder(inside))) {
                return new Place(Access.SYSROOT, inside, host);
            }
        }
        return new Place(isAncestor(guest) ? Access.ANCESTOR : Access.DENIED, guest, guest);
    }

    /// The error for a place that the guest may not use as it asked, which the user hears of once.
    SystemError refuse(Place place) {
        Path guest = place.guest();
        if (isNeverGranted(guest)) {
            return Errno.ENOENT.error();
        }
        noteDenial(guest);
        return (place.access() == Access.SYSROOT ? Errno.EROFS : Errno.EACCES).error();
    }

    void noteDenial(Path guest) {
        boolean isFolder = Files.isDirectory(guest) || guest.getParent() == null;
        Path folder = isFolder ? guest : guest.resolveSibling("");
        notes.once("denied access to " + guest, "--dir=" + folder + " would allow it");
    }

    /// Whether removing or renaming this would change a folder that is not granted.
    boolean isTopOfGrant(Path guest) {
        return guest.getParent() == null || !isGranted(guest.getParent());
    }

    /// @param root the host folder that stands for `/`, or null to walk the granted folders
    private Path walk(String path, boolean follow, @Nullable Path root) throws IOException {
        var names = new ArrayDeque<>(List.of(path.split("/", -1)));
        Path at = ROOT;
        int links = 0;
        while (!names.isEmpty()) {
            at = step(at, names.removeFirst());
            at = root == null && !isGranted(at) ? granted.getOrDefault(at, at) : at;
            if (root == null && !isGranted(at)) {
                continue;
            }
            Path host = root == null ? overlay.forReading(at) : Overlay.below(root, at);
            if ((follow || !names.isEmpty()) && Files.isSymbolicLink(host)) {
                Errno.ELOOP.unless(++links <= LINK_LIMIT);
                String target = Files.readSymbolicLink(host).toString();
                List.of(target.split("/", -1)).reversed().forEach(names::addFirst);
                at = target.startsWith("/") ? ROOT : step(at, "..");
            } else if (root == null && !names.isEmpty() && !Files.isDirectory(host)) {
                boolean exists = Files.exists(host);
                Errno.ENOTDIR.unless(!exists);
                // `mkdir` accepts slashes after the name that it is to create.
                Errno.ENOENT.unless(String.join("", names).isEmpty());
            }
        }
        return at;
    }

    private static Path step(Path from, String name) {
        try {
            return from.resolve(name).normalize();
        } catch (InvalidPathException e) {
            throw Errno.EINVAL.error();
        }
    }

    private boolean isGranted(Path guest) {
        for (Path folder : granted.values()) {
            if (guest.startsWith(folder) && !isNeverGranted(guest)) {
                return true;
            }
        }
        return false;
    }

    private boolean isAncestor(Path guest) {
        for (Map.Entry<Path, Path> folder : granted.entrySet()) {
            if (folder.getKey().startsWith(guest) || folder.getValue().startsWith(guest)) {
                return true;
            }
        }
        return Path.of("").toAbsolutePath().startsWith(guest);
    }

    /// Shared memory is an ordinary folder that happens to be under `/dev`.
    private static boolean isNeverGranted(Path guest) {
        return NEVER.contains(topFolder(guest)) && !guest.startsWith("/dev/shm");
    }

    private static String topFolder(Path guest) {
        return guest.getNameCount() == 0 ? "" : guest.getName(0).toString();
    }

    private static Path realFolder(Path folder) {
        try {
            Path real = folder.toRealPath();
            if (!Files.isDirectory(real)) {
                throw new RivetException(Location.of(folder.toString()), "not a folder");
            }
            return real;
        } catch (IOException e) {
            throw RivetException.of("cannot use folder", folder, e);
        }
    }
}

package dev.rivet.simulator.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.rivet.core.util.Utf8;
import dev.rivet.simulator.host.Sandbox.Access;
import dev.rivet.simulator.host.Sandbox.Place;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What a guest can do with paths, within its [Sandbox]. Relative paths start at its working
/// folder, which at first is the host's.
public final class FileSystem {
    /// The most bytes in a path, with the zero that ends it.
    public static final int PATH_MAX = 4096;

    private static final int OWNER_READ = 0400;

    private final Overlay overlay;
    private final PrivateTmp tmp;
    private final Sandbox sandbox;
    private String workingFolder = fromStartingFolder("");
    private int creationMask = 022;

    FileSystem(FileAccess access, Notes notes) {
        overlay = new Overlay(access.privateWrites());
        tmp = new PrivateTmp(notes);
        sandbox = new Sandbox(access, overlay, tmp, notes);
    }

    /// The absolute form of a path, for a guest that has not changed its working folder.
    public static String fromStartingFolder(String path) {
        return new File(path).getAbsolutePath();
    }

    /// The path that a guest's bytes spell.
    public static String decode(byte[] bytes) {
        String path = Utf8.decode(bytes);
        if (path == null) {
            throw Errno.EILSEQ.error();
        }
        return path;
    }

    public String workingFolder() {
        return workingFolder;
    }

    public void changeFolder(String path) throws IOException {
        Errno.ENOTDIR.unless(status(path, true).type() == FileStatus.DIRECTORY);
        workingFolder = locate(path, true).guest().toString();
    }

    /// Sets the `umask`, and returns the old one.
    public int swapCreationMask(int mask) {
        int old = creationMask;
        creationMask = mask & 0777;
        return old;
    }

    OpenFile open(String path, int flags, int mode) throws IOException {
        Errno.EOPNOTSUPP.unless((flags & OpenFlags.TEMPORARY) == 0);
        boolean creates = (flags & OpenFlags.CREATE) != 0;
        boolean exclusive = creates && (flags & OpenFlags.EXCLUSIVE) != 0;
        Place place = readable(path, !exclusive && (flags & OpenFlags.NOFOLLOW) == 0);
        boolean exists = Files.exists(place.host(), NOFOLLOW_LINKS);
        boolean isTemporary = place.access() == Access.TEMPORARY;
        if (isTemporary
                && !exists
                && !creates
                && PrivateTmp.GUEST.equals(place.guest().getParent())) {
            sandbox.noteDenial(place.guest()); // it may well mean a file of the host's
        }
        if (exists || !creates) {
            int type = FileStatus.of(place.host()).type();
            Errno.EEXIST.unless(!exclusive);
            Errno.ELOOP.unless(type != FileStatus.SYMBOLIC_LINK);
            if (type == FileStatus.DIRECTORY) {
                Errno.EISDIR.unless(!OpenFlags.writes(flags) && !creates);
                return new Directory(flags, this, place.guest().toString());
            }
            Errno.ENOTDIR.unless((flags & OpenFlags.DIRECTORY) == 0);
            // A pipe, socket or device would lead out of the sandbox.
            Errno.EACCES.unless(type == FileStatus.REGULAR);
        }
        boolean changes = OpenFlags.writes(flags);
        Path host = !exists ? creatable(place) : changes ? writable(place) : place.host();
        var attribute = PosixFilePermissions.asFileAttribute(permissions(mode & ~creationMask));
        FileChannel channel = FileChannel.open(host, openOptions(flags, exists), attribute);
        return new RegularFile(
                flags, channel, place.guest().toString(), host, isTemporary ? tmp : null);
    }

    public byte[] readAll(String path) throws IOException {
        Errno.EACCES.unless(!isHidden(path));
        OpenFile file = open(path, OpenFlags.READ_ONLY, 0);
        try {
            return file.readAll();
        } finally {
            file.close();
        }
    }

    public FileStatus status(String path, boolean follow) throws IOException {
        Place place = locate(path, follow);
        return place.access() == Access.ANCESTOR
                ? FileStatus.synthetic(FileStatus.DIRECTORY)
                : FileStatus.of(readable(path, follow).host());
    }

    /// Fails as `access` would.
    public void checkAccess(String path, boolean write, boolean execute) throws IOException {
        FileStatus status = status(path, true);
        Errno.EACCES.unless(!execute || (status.mode() & 0111) != 0);
        if (write) {
            Place place = locate(path, true);
            if (place.access() != Access.GRANTED && place.access() != Access.TEMPORARY) {
                throw sandbox.refuse(place);
            }
            Errno.EACCES.unless(Files.isWritable(place.host()));
        }
    }

    /// Whether a path lies outside all that the guest may see.
    public boolean isHidden(String path) throws IOException {
        return locate(path, true).access() == Access.DENIED;
    }

    public String readLink(String path) throws IOException {
        Errno.EINVAL.unless(status(path, false).type() == FileStatus.SYMBOLIC_LINK);
        return Files.readSymbolicLink(readable(path, false).host()).toString();
    }

    public void createFolder(String path, int mode) throws IOException {
        Place place = locate(path, false);
        boolean exists = place.access() != Access.DENIED && Files.exists(place.host());
        Errno.EEXIST.unless(!exists);
        var attribute = PosixFilePermissions.asFileAttribute(permissions(mode & ~creationMask));
        Files.createDirectory(creatable(place), attribute);
    }

    public void createSymbolicLink(String path, String target) throws IOException {
        Errno.ENOENT.unless(!target.isEmpty());
        Place place = locate(path, false);
        Errno.EPERM.unless(place.access() != Access.TEMPORARY);
        Files.createSymbolicLink(writable(place), Path.of(target));
    }

    public void createLink(String path, String existing, boolean follow) throws IOException {
        Place place = locate(path, false);
        Place original = locate(existing, follow);
        requireOneSide(place, original);
        Files.createLink(creatable(place), writable(original));
    }

    public void remove(String path, boolean folder) throws IOException {
        boolean isFolder = status(path, false).type() == FileStatus.DIRECTORY;
        (folder ? Errno.ENOTDIR : Errno.EISDIR).unless(folder == isFolder);
        String name = lastName(path);
        Errno.EINVAL.unless(!name.equals("."));
        Errno.ENOTEMPTY.unless(!name.equals(".."));
        Files.delete(entry(path));
    }

    public void rename(String from, String to, boolean replace) throws IOException {
        Path source = entry(from);
        Path target = entry(to);
        requireOneSide(locate(from, false), locate(to, false));
        Errno.EEXIST.unless(replace || !Files.exists(target, NOFOLLOW_LINKS));
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }

    public void setMode(String path, int mode) throws IOException {
        Place place = locate(path, true);
        Errno.EPERM.unless(!isTopOfTmp(place));
        Files.setPosixFilePermissions(writable(place), permissions(mode));
    }

    /// A null time stays as it is.
    public void setTimes(
            String path, boolean follow, @Nullable FileTime accessed, @Nullable FileTime modified)
            throws IOException {
        Path host = writable(locate(path, follow));
        Files.getFileAttributeView(host, BasicFileAttributeView.class, NOFOLLOW_LINKS)
                .setTimes(modified, accessed, null);
    }

    List<Directory.Entry> list(String path) throws IOException {
        Place place = readable(path, true);
        boolean granted = place.access() == Access.GRANTED;
        Path folder = granted ? place.guest() : place.host();
        var entries = new ArrayList<Directory.Entry>();
        entries.add(new Directory.Entry(".", FileStatus.of(place.host())));
        entries.add(new Directory.Entry("..", FileStatus.synthetic(FileStatus.DIRECTORY)));
        for (Path name : overlay.names(folder)) {
            Path host = overlay.forReading(folder.resolve(name));
            entries.add(new Directory.Entry(name.toString(), FileStatus.of(host)));
        }
        return entries;
    }

    void noteLeftovers() {
        tmp.noteLeftovers();
    }

    void close() throws IOException {
        try {
            overlay.close();
        } finally {
            tmp.close();
        }
    }

    private Place locate(String path, boolean follow) throws IOException {
        Errno.ENOENT.unless(!path.isEmpty());
        return sandbox.locate(path.startsWith("/") ? path : workingFolder + "/" + path, follow);
    }

    private Place readable(String path, boolean follow) throws IOException {
        Place place = locate(path, follow);
        if (place.access() == Access.DENIED || place.access() == Access.ANCESTOR) {
            throw sandbox.refuse(place);
        }
        return place;
    }

    private Path creatable(Place place) throws IOException {
        if (place.access() == Access.TEMPORARY) {
            tmp.addName();
        }
        return writable(place);
    }

    /// The private `/tmp` is a file system of its own, so nothing can bring a symbolic link into
    /// it.
    private static void requireOneSide(Place first, Place second) {
        Errno.EXDEV.unless(
                (first.access() == Access.TEMPORARY) == (second.access() == Access.TEMPORARY));
    }

    private static boolean isTopOfTmp(Place place) {
        return place.access() == Access.TEMPORARY && place.guest().equals(PrivateTmp.GUEST);
    }

    private Path writable(Place place) throws IOException {
        if (place.access() == Access.TEMPORARY) {
            return place.host();
        }
        if (place.access() != Access.GRANTED) {
            throw sandbox.refuse(place);
        }
        return overlay.forWriting(place.guest());
    }

    /// The host path of a name that is to be taken out of its folder, or put in.
    private Path entry(String path) throws IOException {
        Place place = locate(path, false);
        boolean isGrant = place.access() == Access.GRANTED && sandbox.isTopOfGrant(place.guest());
        String name = lastName(path);
        Errno.EBUSY.unless(
                !isGrant && !isTopOfTmp(place) && !name.equals(".") && !name.equals(".."));
        return writable(place);
    }

    private static String lastName(String path) {
        return new File(path).getName();
    }

    private static Set<OpenOption> openOptions(int flags, boolean exists) {
        var options = new HashSet<OpenOption>(List.of(NOFOLLOW_LINKS));
        if (OpenFlags.reads(flags)) {
            options.add(StandardOpenOption.READ);
        }
        if (OpenFlags.writes(flags) || !exists) {
            options.add(StandardOpenOption.WRITE);
        }
        if (!exists) {
            boolean exclusive = (flags & OpenFlags.EXCLUSIVE) != 0;
            options.add(exclusive ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        }
        if ((flags & OpenFlags.TRUNCATE) != 0) {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        return options;
    }

    /// The enum's constants come in the order of the mode's bits, from the highest.
    private static Set<PosixFilePermission> permissions(int mode) {
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        int bit = OWNER_READ;
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((mode & bit) != 0) {
                permissions.add(permission);
            }
            bit >>= 1;
        }
        return permissions;
    }
}

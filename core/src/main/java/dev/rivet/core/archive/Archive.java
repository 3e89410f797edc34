package dev.rivet.core.archive;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rivet.core.archive.HeaderReader.Header;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.io.InputFiles;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// A static library. It never changes, so links on many threads can share one, and with it the work
/// of parsing its index and members.
public final class Archive {
    private static final int MAGIC_SIZE = 8;
    static final int HEADER_SIZE = 60;

    /// A file in an archive.
    ///
    /// @param name in a thin archive, a path from the archive's folder
    /// @param dataOffset where its bytes start, unless the archive is thin
    public record Member(String name, int dataOffset, int size, int mode) {}

    private final String name;
    private final ByteBuffer file;
    private final boolean thin;
    private final HeaderReader headers;
    private final @Nullable Header first;
    private final SymbolIndex index;
    private final boolean lacksIndex;
    private final Map<Integer, Member> members = new ConcurrentHashMap<>();
    private final Map<Integer, ObjectFile> objects = new ConcurrentHashMap<>();

    private Archive(String name, ByteBuffer file) {
        this.name = name;
        this.file = file;
        if (!hasMagic(file)) {
            throw new RivetException(Location.of(name), "not an archive");
        }
        thin = file.get(2) == 't';
        headers = new HeaderReader(file);
        Header leading = header(MAGIC_SIZE);
        int width = leading == null ? 0 : indexWidth(leading.name());
        lacksIndex = width == 0;
        if (leading != null && width != 0) {
            first = header(after(leading));
            index = SymbolIndex.parse(name, copy(leading.end(), stored(leading)), width);
        } else {
            first = leading;
            index = scanMembers();
        }
    }

    /// Maps the file, which must not change while the archive is in use. A pipe is read.
    public static Archive open(Path path) {
        try (FileChannel channel = FileChannel.open(path)) {
            if (!Files.isRegularFile(path)) {
                return read(path.toString(), InputFiles.read(Channels.newInputStream(channel)));
            }
            if (channel.size() > Integer.MAX_VALUE - HEADER_SIZE) {
                throw new RivetException(
                        Location.of(path.toString()), "files of 2 GiB or more are not supported");
            }
            // Mapping straight to a buffer goes through reflection, which is slow to start.
            MemorySegment mapped =
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
            return new Archive(path.toString(), mapped.asByteBuffer());
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    /// An archive that takes over `bytes`.
    public static Archive read(String name, byte[] bytes) {
        return new Archive(name, ByteBuffer.wrap(bytes));
    }

    static byte[] magic(boolean thin) {
        return (thin ? "!<thin>\n" : "!<arch>\n").getBytes(US_ASCII);
    }

    /// Whether `start` holds the first bytes of an archive.
    public static boolean hasMagic(ByteBuffer start) {
        ByteBuffer head = start.slice(0, Math.min(MAGIC_SIZE, start.limit()));
        return head.equals(ByteBuffer.wrap(magic(false)))
                || head.equals(ByteBuffer.wrap(magic(true)));
    }

    public String name() {
        return name;
    }

    /// Whether the members are files of their own, which the archive only names.
    public boolean isThin() {
        return thin;
    }

    /// The symbols that the members define. They are read from the members if the archive has no
    /// index.
    public SymbolIndex index() {
        return index;
    }

    public List<Member> members() {
        var all = new ArrayList<Member>();
        for (Header header = first; header != null; header = next(header)) {
            all.add(member(header));
        }
        return all;
    }

    /// The number by which the index and [#object] know a member: the offset of its header.
    public int key(Member member) {
        int start = member.dataOffset() - HEADER_SIZE;
        // A BSD name lies between the header and the data, perhaps with padding.
        while (file.get(start + HEADER_SIZE - 2) != '`'
                || file.get(start + HEADER_SIZE - 1) != '\n') {
            start--;
        }
        return start;
    }

    /// The member whose key the index gives.
    public Member member(int key) {
        Member member = members.get(key);
        if (member == null) {
            Header header = key < MAGIC_SIZE ? null : header(key);
            if (header == null) {
                throw damaged("the symbol index points outside the file");
            }
            member = member(header);
            members.put(key, member);
        }
        return member;
    }

    /// The member with this key, as an object named `archive(member)`.
    public ObjectFile object(int key) {
        ObjectFile object = objects.get(key);
        if (object == null) {
            Member member = member(key);
            object = ObjectFile.read(nameOf(member), contents(member));
            objects.put(key, object);
        }
        return object;
    }

    /// What diagnostics call a member.
    public String nameOf(Member member) {
        return name + "(" + member.name() + ")";
    }

    /// The contents of the member with this key, if it is LLVM bitcode.
    public byte @Nullable [] bitcode(int key) {
        if (objects.containsKey(key)) {
            return null;
        }
        Member member = member(key);
        byte[] start =
                thin
                        ? contents(member)
                        : copy(member.dataOffset(), Math.min(member.size(), Integer.BYTES));
        return Bitcode.hasMagic(start) ? contents(member) : null;
    }

    /// Whether the [#index] was read from the members, and so lacks what any bitcode defines.
    public boolean lacksIndex() {
        return lacksIndex;
    }

    public byte[] contents(Member member) {
        if (!thin) {
            return copy(member.dataOffset(), member.size());
        }
        Path path = path(member);
        try {
            return InputFiles.read(path);
        } catch (IOException e) {
            throw RivetException.of("cannot read this member of " + name, path, e);
        }
    }

    /// The file that a thin archive's member stands for.
    public Path path(Member member) {

        return Path.of(name).resolveSibling(member.name());
    }

    private SymbolIndex scanMembers() {
        var scanned = new SymbolIndex.Builder();
        for (Member member : members()) {
            scanned.add(key(member), member.name(), contents(member));
        }
        return scanned.build(name);
    }

    private Member member(Header header) {
        int size = thin ? Math.clamp(header.size(), 0, Integer.MAX_VALUE) : stored(header);
        return new Member(header.name(), header.end(), size, header.entry().getMode());
    }

    /// The size of an offset in the index that has this member name, or 0 for another member.
    private static int indexWidth(String memberName) {
        return memberName.isEmpty() ? 4 : memberName.equals("/SYM64") ? 8 : 0;
    }

    private @Nullable Header next(Header header) {
        return header(thin ? header.end() : after(header));
    }

    private int after(Header header) {
        return (header.end() + stored(header) + 1) & ~1;
    }

    private int stored(Header header) {
        long size = header.size();
        if (size > file.limit() - header.end()) {
            throw damaged("member '" + header.name() + "' runs past the end of the file");
        }
        return (int) size;
    }

    private synchronized @Nullable Header header(int offset) {
        try {
            return headers.read(offset);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw damaged("cannot read the member header at offset " + offset);
        }
    }

    private byte[] copy(int offset, int size) {
        byte[] bytes = new byte[size];
        file.get(offset, bytes);
        return bytes;
    }

    private RivetException damaged(String problem) {
        return new RivetException(Location.of(name), "damaged archive: " + problem);
    }
}

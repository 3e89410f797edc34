package dev.rivet.core.elf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// A relocatable object. [ObjectBuilder] makes one; [#bytes] is what a `.o` file holds.
public final class ObjectFile extends ElfFile {
    ObjectFile(Headers headers) {
        super(headers);
        if (headers.type != Elf.ET_REL) {
            throw headers.refusal("expected a relocatable object, but this file is already linked");
        }
    }

    /// A view that takes over `bytes`.
    public static ObjectFile read(String name, byte[] bytes) {
        return new ObjectFile(new Headers(name, bytes));
    }

    public static ObjectFile read(Path path) {
        return read(path.toString(), load(path));
    }

    public List<Group> groups() {
        var groups = new ArrayList<Group>();
        for (Section section : sections()) {
            if (section.type() == Elf.SHT_GROUP) {
                var words = new ByteCursor(name(), contents(section));
                boolean comdat = (words.u32() & Elf.GRP_COMDAT) != 0;
                var members = new ArrayList<Integer>();
                while (words.hasMore()) {
                    members.add(section((int) words.u32()).index());
                }
                groups.add(new Group(section.info(), comdat, members));
            }
        }
        return groups;
    }
}

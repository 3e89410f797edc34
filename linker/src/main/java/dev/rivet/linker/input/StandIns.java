package dev.rivet.linker.input;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.linker.CodeGenerator;
import dev.rivet.linker.LinkInput;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Gives the object for each input, which for bitcode is a [CodeGenerator]'s stand-in. It serves
/// all the rounds of one link, so that an input is the same object in each.
public final class StandIns {
    final Map<Path, LinkInput.Source> opened = new ConcurrentHashMap<>();

    private final @Nullable CodeGenerator generator;
    private final Map<Archive, Map<Integer, ObjectFile>> members = new HashMap<>();

    public StandIns(@Nullable CodeGenerator generator) {
        this.generator = generator;
    }

    ObjectFile of(String name, byte[] bitcode) {
        if (generator == null) {
            throw new RivetException(
                    Location.of(name),
                    "LLVM bitcode cannot be linked here",
                    "link with 'rivet ld' or 'rivet build'");
        }
        return generator.standIn(name, bitcode);
    }

    ObjectFile of(ObjectFile object) {
        return generator == null ? object : generator.preferred(object);
    }

    ObjectFile of(Archive archive, int key) {
        return members.computeIfAbsent(archive, _ -> new HashMap<>())
                .computeIfAbsent(key, _ -> open(archive, key));
    }

    private ObjectFile open(Archive archive, int key) {
        byte[] bitcode = archive.bitcode(key);
        return bitcode == null
                ? of(archive.object(key))
                : of(archive.nameOf(archive.member(key)), bitcode);
    }
}

package dev.rivet.core.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Exchanges archives with GNU ar and llvm-ar.
final class ArchiveTest {
    private static final List<String> NAMES =
            List.of("a.o", "a-name-of-more-than-sixteen.o", "z.o");

    @TempDir Path scratch;

    /// An object that defines its own file name. A trailing byte makes its size odd.
    private static byte[] member(String name) {
        var builder = new ObjectBuilder(64, 0);
        builder.addSymbol(new Symbol(name, 1, 0, Elf.STB_GLOBAL, 0, 0, Symbol.ABSOLUTE));
        byte[] bytes = builder.build(name).bytes();
        return Arrays.copyOf(bytes, bytes.length + 1);
    }

    private List<Path> writeMembers() throws IOException {
        var paths = new ArrayList<Path>();
        for (String name : NAMES) {
            paths.add(Files.write(scratch.resolve(name), member(name)));
        }
        return paths;
    }

    private static byte[] written(boolean thin) {
        return ArchiveWriter.write(
                NAMES.stream().map(name -> new ArchiveWriter.Entry(name, member(name))).toList(),
                thin,
                true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "riscv64-linux-gnu-ar rcs",
                "riscv64-linux-gnu-ar rcS",
                "riscv64-linux-gnu-ar rcsT",
                "llvm-ar-22 rcs",
                "llvm-ar-22 --format=bsd rcS"
            })
    void readsWhatPeersWrite(String command) throws IOException {
        Path path = scratch.resolve("lib.a");
        Peers.run(List.of(command.split(" ")), path, writeMembers());
        Archive archive = Archive.open(path);
        assertThat(archive.index().names()).isEqualTo(NAMES);
        for (int i : new int[] {2, 0, 1}) {
            ObjectFile object = archive.object(archive.index().key(i));
            assertThat(object.bytes()).isEqualTo(member(NAMES.get(i)));
            assertThat(object.name()).endsWith(NAMES.get(i) + ")");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void peersReadWhatItWrites(boolean thin) throws IOException {
        writeMembers();
        Path path = Files.write(scratch.resolve("lib.a"), written(thin));
        for (String nm : List.of("riscv64-linux-gnu-nm", "llvm-nm-22")) {
            String listing = Peers.run(nm, "--print-armap", path).replace(scratch + "/", "");
            NAMES.forEach(name -> assertThat(listing).contains(name + " in " + name, " A " + name));
        }
    }

    @Property(tries = 1000)
    void aDamagedArchiveIsReadOrRefusedByName(
            @ForAll @IntRange(min = 8, max = 300) int offset,
            @ForAll byte value,
            @ForAll boolean cut) {
        byte[] whole = written(false);
        byte[] bytes = Arrays.copyOf(whole, cut ? offset + 1 : whole.length);
        bytes[offset] = value;
        try {
            Archive archive = Archive.read("lib.a", bytes);
            archive.members().forEach(archive::contents);
            for (int i = 0; i < archive.index().names().size(); i++) {
                assertThat(archive.object(archive.index().key(i)).name()).startsWith("lib.a(");
            }
        } catch (RivetException e) {
            assertThat(e.getMessage()).startsWith("lib.a");
        }
    }
}

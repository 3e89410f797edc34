package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// A build with a cache gives the bytes of one without, whatever has happened to the cache.
class BuildCacheTest {
    private static final int MODULES = 6;

    @TempDir Path folder = Path.of("");

    private final List<Path> modules = new ArrayList<>();

    /// Each function adds to what the next gives.
    @BeforeEach
    void writeProgram() throws IOException {
        for (int k = 0; k < MODULES; k++) {
            modules.add(folder.resolve(k + ".ll"));
            write(k, 1);
        }
    }

    private void write(int k, int addend) throws IOException {
        String callee = k + 1 == MODULES ? "getchar" : "f" + (k + 1);
        Files.writeString(
                modules.get(k),
                "declare i32 @%s()\ndefine i32 @%s() %s { %%a = call i32 @%1$s() %%b = add i32 %%a, %d ret i32 %%b }"
                        .formatted(
                                callee,
                                k == 0 ? "main" : "f" + k,
                                k == 3 ? "noinline" : "",
                                addend));
    }

    private Path cache() {
        return folder.resolve("cache");
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(cache())) {
            return files.filter(file -> !file.endsWith("rivet-cache-tally")).toList();
        }
    }

    private Path build(String name, String... flags) {
        Cli.run("build", "--cache=" + cache(), List.of(flags), modules, "-o", folder.resolve(name));
        return folder.resolve(name);
    }

    private void assertCacheChangesNothing(String... flags) {
        Path plain =
                build(
                        "plain",
                        Stream.concat(Stream.of(flags), Stream.of("--cache=off", "--threads=1"))
                                .toArray(String[]::new));
        assertThat(build("cached", flags)).hasSameBinaryContentAs(plain);
    }

    /// With thin LTO, the last function is inlined as far up as the one that is `noinline`.
    @ParameterizedTest
    @CsvSource({"none, 1", "thin, 5", "fat, 2"})
    void onlyWhatChangedIsMadeAgain(String lto, int newEntries) throws IOException {
        build("first", "--lto=" + lto);
        int before = entries().size();
        assertCacheChangesNothing("--lto=" + lto);
        assertThat(entries()).hasSize(before);
        write(MODULES - 1, 50);
        assertCacheChangesNothing("--lto=" + lto);
        assertThat(entries()).hasSize(before + newEntries);
        assertThat(Cli.attempt("run", folder.resolve("cached")).status())
                .isEqualTo(-1 + 50 + MODULES - 1);
    }

    /// The last module's unit, excerpts and object are new, and nothing of those that import from
    /// it.
    @Test
    void importersOutliveAChangeToWhatTheyDoNotImport() throws IOException {
        build("first", "--lto=thin");
        int before = entries().size();
        Files.writeString(
                modules.getLast(),
                "\ndefine void @unused() { ret void }",
                StandardOpenOption.APPEND);
        assertCacheChangesNothing("--lto=thin");
        assertThat(entries()).hasSize(before + 3);
    }

    /// As if the checksums that name them were the same.
    @Test
    void anEntryIsNotTakenForAnotherKey() throws IOException {
        build("first");
        List<Path> entries = entries();
        for (Path entry : entries.subList(1, entries.size())) {
            Files.copy(entries.getFirst(), entry, StandardCopyOption.REPLACE_EXISTING);
        }
        assertCacheChangesNothing();
    }

    @Test
    void onlyTheUserMayReadTheCodeInIt() throws IOException {
        build("first");
        for (Path entry : entries()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entry)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void optionsArePartOfTheKey() {
        for (String flag :
                List.of("-O2", "-O0", "-march=rv32i", "-mtune=rocket", "-fno-omit-frame-pointer")) {
            assertCacheChangesNothing(flag);
        }
    }

    @Test
    void damagedEntriesAreMadeAgain() throws IOException {
        build("first", "--lto=thin");
        int number = 0;
        for (Path entry : entries()) {
            byte[] bytes = Files.readAllBytes(entry);
            bytes[bytes.length / 2] ^= 1;
            Files.write(entry, number++ % 2 == 0 ? bytes : new byte[0]);
        }
        assertCacheChangesNothing("--lto=thin");
    }

    @Test
    void includedFilesAreReadAgain() throws IOException {
        Path data = folder.resolve("data");
        modules.add(
                Files.writeString(
                        folder.resolve("data.ll"),
                        "module asm \".section .init_array; .incbin \\22" + data + "\\22\""));
        for (String contents : List.of("12345678", "87654321")) {
            Files.writeString(data, contents);
            assertCacheChangesNothing();
        }
    }

    /// An entry that is made again is another file.
    private List<Object> identities() throws IOException {
        var identities = new ArrayList<Object>();
        for (Path entry : entries()) {
            identities.add(Files.getAttribute(entry, "fileKey"));
        }
        return identities;
    }

    private void writeC(String header, String text) throws IOException {
        modules.set(
                MODULES - 1,
                Files.writeString(
                        folder.resolve("last.c"),
                        "#include <value.h>\nint f5(void) { return VALUE; }\n"));
        Path file = folder.resolve(header);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    @Test
    void cIsCompiledAgainOnlyIfAHeaderChangesOrIsHidden() throws IOException {
        String[] flags = {"-g", "-I" + folder.resolve("near"), "-I" + folder.resolve("far")};
        writeC("far/value.h", "#define VALUE 1\n");
        build("first", flags);
        List<Object> written = identities();
        assertThat(written).hasSize(MODULES + 1);
        assertCacheChangesNothing(flags);
        assertThat(identities()).containsExactlyInAnyOrderElementsOf(written);

        for (String text :
                List.of(
                        "enum { VALUE = 2 };\n",
                        "enum { VALUE = 2 }; // only the checksum is new\n")) {
            writeC("far/value.h", text);
            assertCacheChangesNothing(flags);
        }
        writeC("near/value.h", "#define VALUE 30\n");
        assertCacheChangesNothing(flags);
        assertCacheChangesNothing("--clang-flag=-fno-unwind-tables", flags[1]);
        assertCacheChangesNothing(flags[1]);
        assertThat(Cli.attempt("run", folder.resolve("cached")).status())
                .isEqualTo(30 + MODULES - 1);
    }

    @Test
    void clangsWarningsComeAgain() throws IOException {
        writeC("value.h", "#define VALUE 1 / 0\n");
        for (int round = 0; round < 2; round++) {
            assertThat(
                            Cli.attempt(
                                            "build",
                                            "--cache=" + cache(),
                                            "-I" + folder,
                                            modules,
                                            "-o",
                                            folder.resolve("program"))
                                    .stderr())
                    .containsOnlyOnce("division by zero");
        }
    }

    @Test
    void cIsNotKeptUnderAFlagThatMayNameAFile() throws IOException {
        writeC("value.h", "#define VALUE 1\n");
        Path flags = Files.writeString(folder.resolve("flags"), "-I" + folder);
        build("first", "--clang-flag=@" + flags);
        assertThat(entries()).hasSize(MODULES);
    }

    @Test
    void itsSizeIsBoundedAndOnlyItsOwnFilesGo() throws IOException {
        Path own =
                Files.writeString(Files.createDirectory(cache()).resolve(".rivet-notes"), "mine");
        Path draft = Files.writeString(cache().resolve(".rivet-123"), "left by a killed build");
        build("first", "--cache-size=8192");
        assertThat(entries()).hasSize(3).contains(own).doesNotContain(draft);
        write(0, 2);
        build("second", "--cache-size=8192");
        assertThat(entries()).hasSize(3);
    }

    @Test
    void buildsMayRaceAndEvictEachOther() {
        Path plain = build("plain", "--cache=off");
        IntStream.range(0, 8)
                .parallel()
                .forEach(
                        k ->
                                assertThat(build("racer" + k, "--cache-size=" + 8192 * (k % 3)))
                                        .hasSameBinaryContentAs(plain));
    }

    @Test
    void aCacheThatCannotBeWrittenOnlyCostsTime() throws IOException {
        Files.writeString(cache(), "a file is in the way");
        assertCacheChangesNothing();
    }
}

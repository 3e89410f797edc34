package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            return files.toList();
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
    @CsvSource({"none, 1", "thin, 4", "fat, 2"})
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

    @Test
    void itsSizeIsBoundedAndOnlyItsOwnFilesGo() throws IOException {
        Path own = Files.writeString(Files.createDirectory(cache()).resolve("notes.txt"), "mine");
        Path draft = Files.writeString(cache().resolve(".rivet-123"), "left by a killed build");
        build("first", "--cache-size=8192");
        assertThat(entries()).hasSize(3).contains(own).doesNotContain(draft);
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

package dev.rivet.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.simulator.Guest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// A guest is granted `open`, and must get nothing of its neighbours.
class SandboxTest {
    @TempDir Path scratch;

    private Path root;
    private Path open;

    @BeforeEach
    void makeFolders() throws IOException {
        root = scratch.toRealPath();
        open = Files.createDirectory(root.resolve("open"));
        Files.writeString(open.resolve("file"), "public");
        Files.writeString(Files.createDirectory(open.resolve("sub")).resolve("deep"), "deep");
        Files.writeString(
                Files.createDirectory(root.resolve("opened")).resolve("secret"), "secret");
        Files.createSymbolicLink(open.resolve("up"), Path.of("../opened"));
        Files.createSymbolicLink(open.resolve("absolute"), root.resolve("opened/secret"));
        Files.createSymbolicLink(open.resolve("dangling"), root.resolve("opened/new"));
        Files.createSymbolicLink(root.resolve("alias"), open);
    }

    @Test
    void aNameThatIsNotUtf8IsListedButNotTakenForAnother() throws IOException {
        Path folder = open.resolve("sub");
        Files.createFile(Path.of(URI.create(folder.toUri() + "%E9")));
        var options = Guest.with("latin-1", folder).files(Guest.granting(open));
        assertThat(Guest.tool().run(options).output()).isEqualTo("4 EILSEQ\n");
    }

    /// Each command has two paths, and `-` fills an unused place.
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    read open/file -                               | public ok
                    read open/../open/sub/../file -                | public ok
                    read opened/secret -                           | EACCES
                    read open/../opened/secret -                   | EACCES
                    read open/up/secret -                          | EACCES
                    read open/absolute -                           | EACCES
                    stat opened/secret - stat opened/missing -     | EACCES EACCES
                    write open/absolute - write open/dangling -    | EACCES EACCES
                    symlink opened open/new read open/new/secret - | ok EACCES
                    link opened/secret open/new                    | EACCES
                    rename opened/secret open/new                  | EACCES
                    rename open/file opened/new                    | EACCES
                    rename open open/sub/new                       | EBUSY
                    remove open/up/secret - remove open/absolute - | EACCES ok
                    """)
    void nothingLeadsOutOfAGrantedFolder(String commands, String results) {
        assertThat(results(Guest.granting(open), commands)).isEqualTo(results);
        assertThat(root.resolve("opened/secret")).hasContent("secret");
        assertThat(root.resolve("opened/new")).doesNotExist();
    }

    @Test
    void tmpIsPrivateAndWhatIsLeftInItIsMentioned() {
        String name = "/tmp/" + root.getFileName() + "-private";
        Guest.Outcome outcome =
                run(FileAccess.NONE, "stat %1$s - write %1$s - stat %1$s -".formatted(name));
        assertThat(outcome.output().split("\\s+", -1)).startsWith("ENOENT", "ok", "ok");
        assertThat(outcome.report()).contains("note: discarded " + name);
        assertThat(Path.of(name)).doesNotExist();
    }

    @Test
    void noLinkGetsIntoThePrivateTmp() {
        String commands =
                "symlink opened /tmp/a rename open/absolute /tmp/a link open/file /tmp/a remove /tmp -";
        assertThat(results(Guest.granting(open), commands)).isEqualTo("EPERM EXDEV EXDEV EBUSY");
    }

    @Test
    void aDeniedPathIsNamedOnceWithTheOptionThatAllowsIt() {
        assertThat(run(FileAccess.NONE, "read open/file - write open/file -").report())
                .isEqualTo(
                        "program: note: denied access to %s/file\nhint: --dir=%s would allow it\n",
                        open, open);
    }

    @Test
    void aFolderGrantedThroughALinkHasBothNames() {
        FileAccess access = Guest.granting(root.resolve("alias"));
        assertThat(results(access, "read alias/file - read open/file -"))
                .isEqualTo("public ok public ok");
    }

    @Test
    void noGrantCoversTheSimulatorsOwnProcess() {
        FileAccess everything = Guest.granting(Path.of("/"));
        assertThat(results(everything, "stat /proc/self/status - read opened/secret -"))
                .isEqualTo("ENOENT secret ok");
    }

    @Test
    void aSysrootIsReadOnlyAndKeepsItsLinksInside() {
        var access = new FileAccess(List.of(), open, false);
        assertThat(results(access, "read /file - write /file - read /up/secret - read /absolute -"))
                .isEqualTo("public ok EROFS EACCES EACCES");
    }

    @Test
    void privateWritesAreSeenByTheGuestAlone() {
        String commands =
                "write open/file - read open/file - write open/sub/new - rename open/sub open/moved"
                        + " read open/moved/deep - read open/moved/new - read open/sub/deep -"
                        + " remove open/file - stat open/file -";
        assertThat(results(Guest.granting(open).withPrivateWrites(), commands))
                .isEqualTo("ok changed ok ok ok deep ok changed ok ENOENT ok ENOENT");
        assertThat(open.resolve("file")).hasContent("public");
        assertThat(open.resolve("sub").toFile().list()).containsExactly("deep");
        assertThat(open.resolve("moved")).doesNotExist();
    }

    @Test
    void aMissingFolderIsAnError() {
        assertThatThrownBy(() -> run(Guest.granting(root.resolve("missing")), "stat open -"))
                .hasMessageContaining("cannot use folder: no such file or folder");
    }

    private String results(FileAccess access, String commands) {
        return run(access, commands).output().strip().replace('\n', ' ');
    }

    private Guest.Outcome run(FileAccess access, String commands) {
        String[] words = commands.split(" ", -1);
        Arrays.setAll(words, i -> i % 3 == 0 ? words[i] : root.resolve(words[i]).toString());
        return Guest.tool().run(Guest.with(List.of(words)).files(access));
    }
}

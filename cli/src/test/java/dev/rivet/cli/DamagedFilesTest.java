package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Replays what `scripts/fuzz-readers` has found. Each file's folder names its format.
final class DamagedFilesTest {
    @TempDir Path scratch;

    static List<Path> findings() throws IOException {
        try (Stream<Path> files = Files.walk(Project.ROOT.resolve("tests/damaged"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("findings")
    void getsAResultOrAMessage(Path file) {
        DamagedFormat format = DamagedFormat.named(file.getParent().getFileName().toString());
        assertThatCode(() -> format.check(Files.readAllBytes(file), scratch))
                .doesNotThrowAnyException();
    }
}

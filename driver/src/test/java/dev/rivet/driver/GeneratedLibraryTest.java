package dev.rivet.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class GeneratedLibraryTest {
    @Test
    void committedIrIsWhatTheCSourceGives(@TempDir Path scratch) {
        Path library = Project.ROOT.resolve("libc-stubs");
        Path fresh = scratch.resolve("generated");
        Peers.run(library.resolve("generate"), fresh);

        Path committed = library.resolve("src/main/resources/dev/rivet/libc/generated");
        Peers.Outcome difference = Peers.attempt("diff", "-rq", committed, fresh);
        assertThat(difference.status())
                .as("run libc-stubs/generate%n%s", difference.text())
                .isZero();
    }
}

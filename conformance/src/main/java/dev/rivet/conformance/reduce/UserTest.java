package dev.rivet.conformance.reduce;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.core.io.TemporaryFolder;
import dev.rivet.driver.Tool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/// Asks a user's program whether a candidate is interesting, by giving it the path of a file.
public final class UserTest implements Predicate<SourceFile>, AutoCloseable {
    private final Tool program;
    private final List<String> arguments;
    private final TemporaryFolder folder = new TemporaryFolder();

    /// @param arguments come before the path
    public UserTest(Tool program, List<String> arguments) {
        this.program = program;
        this.arguments = List.copyOf(arguments);
    }

    @Override
    public boolean test(SourceFile candidate) {
        Path file = folder.resolve("candidate.ll");
        AtomicFiles.write(file, candidate.bytes());
        var words = new ArrayList<>(arguments);
        words.add(file.toString());
        return program.run(words, new byte[0]).status() == 0;
    }

    @Override
    public void close() {
        folder.close();
    }
}

package dev.rivet.cli;

import java.io.IOException;
import java.nio.file.Path;

/// Jazzer's entry point, for `scripts/fuzz-readers`.
public final class ReaderTarget {
    private static final DamagedFormat FORMAT = DamagedFormat.named(System.getProperty("format"));
    private static final Path SCRATCH = Path.of(System.getProperty("scratch"));

    private ReaderTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        FORMAT.check(bytes, SCRATCH);
    }
}

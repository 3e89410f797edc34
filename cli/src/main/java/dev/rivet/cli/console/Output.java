package dev.rivet.cli.console;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/// Where a command's result goes. A file is written whole or not at all.
///
/// It is held against the protected files twice: at first, to fail early, and again before it is
/// written, when the work has shown which headers and libraries the command reads.
public final class Output {
    private final Console console;
    private final Path path;
    private final boolean isStandard;
    private final ProtectedFiles protectedFiles;

    Output(Console console, String name, ProtectedFiles protectedFiles) {
        this.console = console;
        this.path = Path.of(name);
        this.isStandard = name.equals(Console.STANDARD);
        this.protectedFiles = protectedFiles;
        if (!isStandard) {
            protectedFiles.check(path);
        }
    }

    /// Fails now if the folder is missing, for a result that takes long to make.
    public Output requireFolder() {
        try {
            Files.readAttributes(
                    path.toAbsolutePath().resolveSibling(""), BasicFileAttributes.class);
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
        return this;
    }

    public void write(byte[] bytes) {
        if (isStandard) {
            console.print(bytes);
        } else {
            AtomicFiles.write(checkedPath(), bytes);
        }
    }

    public void writeExecutable(byte[] bytes) {
        if (isStandard) {
            console.print(bytes);
        } else {
            AtomicFiles.writeExecutable(checkedPath(), bytes);
        }
    }

    /// For a result that is too large to hold.
    public void stream(AtomicFiles.Contents contents) {
        try {
            if (isStandard) {
                contents.writeTo(console.out());
            } else {
                AtomicFiles.stream(checkedPath(), contents);
            }
        } catch (IOException e) {
            throw Console.cannotPrint(e);
        }
    }

    private Path checkedPath() {
        protectedFiles.check(path);
        return path;
    }
}

package dev.rivet.cli;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.function.BiConsumer;

/// Where a command's result goes. It is written whole or not at all.
final class Output {
    private final Console console;
    private final String name;

    Output(Console console, String name, List<String> inputs) {
        this.console = console;
        this.name = name;
        for (String input : inputs) {
            if (overwrites(input)) {
                throw new RivetException(
                        Location.of(name),
                        "the output is also the input '" + input + "'",
                        "choose another name for the output");
            }
        }
    }

    /// Fails now if the folder is missing, for a result that takes long to make.
    Output requireFolder() {
        Path path = Path.of(name);
        try {
            Files.readAttributes(
                    path.toAbsolutePath().resolveSibling(""), BasicFileAttributes.class);
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
        return this;
    }

    void write(byte[] bytes) {
        write(bytes, AtomicFiles::write);
    }

    void writeExecutable(byte[] bytes) {
        write(bytes, AtomicFiles::writeExecutable);
    }

    private boolean overwrites(String input) {
        Path path = Path.of(name);
        try {
            return !name.equals(Console.STANDARD)
                    && Files.isRegularFile(path)
                    && Files.exists(Path.of(input))
                    && Files.isSameFile(path, Path.of(input));
        } catch (IOException e) {
            throw RivetException.of("cannot write", path, e);
        }
    }

    private void write(byte[] bytes, BiConsumer<Path, byte[]> writer) {
        if (name.equals(Console.STANDARD)) {
            console.print(bytes);
        } else {
            writer.accept(Path.of(name), bytes);
        }
    }
}

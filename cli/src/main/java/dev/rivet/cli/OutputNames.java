package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Names the outputs of a command that makes one of each input.
final class OutputNames {
    private OutputNames() {}

    /// @param folder takes the place of the inputs' common folder, and is made if need be; null
    ///   puts each output beside its input
    static List<String> of(List<String> inputs, String suffix, @Nullable Path folder) {
        Path common = commonFolder(inputs);
        var names = new LinkedHashSet<String>();
        for (String input : inputs) {
            String name =
                    input.equals(Console.STANDARD)
                            ? input
                            : place(withSuffix(absolute(input), suffix), common, folder).toString();
            if (!names.add(name)) {
                throw new RivetException(
                        Location.of(input), "another input is also compiled to '" + name + "'");
            }
        }
        return List.copyOf(names);
    }

    private static Path withSuffix(Path file, String suffix) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return file.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + suffix);
    }

    private static Path place(Path beside, Path common, @Nullable Path folder) {
        if (folder == null) {
            return beside;
        }
        Path moved = folder.resolve(common.relativize(beside));
        try {
            Files.createDirectories(Objects.requireNonNull(moved.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw RivetException.of("cannot write", moved, e);
        }
        return moved;
    }

    private static Path commonFolder(List<String> inputs) {
        Path common = absolute(inputs.getFirst() + "/..");
        for (String input : inputs) {
            while (!absolute(input).startsWith(common)) {
                common = absolute(common + "/..");
            }
        }
        return common;
    }

    private static Path absolute(String file) {
        return Path.of(file).toAbsolutePath().normalize();
    }
}

package dev.rivet.core.timing;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Finds a model: one of rivet's own by a processor's name, or the user's in a file.
public final class ProcessorModels {
    public static final String GENERIC = "generic";

    public static final List<String> NAMES =
            List.of(GENERIC, "rocket", "sifive-u74", "sifive-x280", "spacemit-x60");

    private static final String SUFFIX = ".model";

    private ProcessorModels() {}

    /// The model for a processor's name or, if that ends in `.model` or has a `/`, for a file.
    public static ProcessorModel load(String nameOrFile) {
        if (isFile(nameOrFile)) {
            return read(Path.of(nameOrFile));
        }
        ProcessorModel model = find(nameOrFile);
        if (model == null) {
            throw new RivetException(
                    Location.NONE,
                    "there is no processor model for '" + nameOrFile + "'",
                    "choose " + String.join(", ", NAMES) + ", or give -mtune=FILE" + SUFFIX);
        }
        return model;
    }

    public static boolean isFile(String nameOrFile) {
        return nameOrFile.endsWith(SUFFIX) || nameOrFile.contains("/");
    }

    /// The model of the processor that LLVM calls `cpu`, or null if rivet has none.
    public static @Nullable ProcessorModel find(String cpu) {
        String name =
                switch (cpu) {
                    case "rocket-rv32",
                            "rocket-rv64",
                            "sifive-e20",
                            "sifive-e21",
                            "sifive-e24",
                            "sifive-e31",
                            "sifive-e34",
                            "sifive-s21",
                            "sifive-s51",
                            "sifive-s54",
                            "sifive-u54" ->
                            "rocket";
                    case "sifive-7-series", "sifive-e76", "sifive-s76" -> "sifive-u74";
                    default -> cpu;
                };
        if (!NAMES.contains(name)) {
            return null;
        }
        byte[] bytes = Objects.requireNonNull(Resources.read(ProcessorModels.class, name + SUFFIX));
        return ProcessorModel.parse(new SourceFile(name + SUFFIX, bytes));
    }

    private static ProcessorModel read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(2 * ModelReader.MAX_BYTES); // enough to refuse it
            return ProcessorModel.parse(new SourceFile(file.toString(), bytes));
        } catch (IOException e) {
            throw RivetException.of("cannot read", file, e);
        }
    }
}

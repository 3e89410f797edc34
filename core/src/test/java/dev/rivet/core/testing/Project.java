package dev.rivet.core.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/// The checkout's test data. Tests run in their module's folder.
public final class Project {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private Project() {}

    /// The files below a folder of the checkout whose names end in one of `suffixes`, sorted.
    public static List<Path> files(String folder, String... suffixes) {
        try (Stream<Path> all = Files.walk(ROOT.resolve(folder))) {
            return all.filter(file -> Arrays.stream(suffixes).anyMatch(file.toString()::endsWith))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// The names of the twelve rv64gc workloads.
    public static List<String> scalarWorkloads() {
        return workloads().filter(name -> !isVector(name)).toList();
    }

    /// The names of the six rv64gcv workloads.
    public static List<String> vectorWorkloads() {
        return workloads().filter(Project::isVector).toList();
    }

    /// The `usual` workloads, or with `-Dworkloads=all` every one.
    public static List<String> workloadsOrAll(String... usual) {
        return "all".equals(System.getProperty("workloads"))
                ? workloads().toList()
                : List.of(usual);
    }

    /// What a workload prints at scale 1.
    public static String expectedOutput(String name) {
        return read(workload(name).resolve("expected-1.txt"));
    }

    /// The folder that holds a workload's `O2.ll`, `ref.elf` and so on, built if need be.
    public static synchronized Path workload(String name) {
        Path built = ROOT.resolve("bench/built");
        if (!Files.exists(built.resolve(name).resolve("expected-1.txt"))) {
            Peers.run(ROOT.resolve("bench/workloads/build"), built, name);
        }
        return built.resolve(name);
    }

    /// The arguments that link `object` as the workload's `ref.elf` was linked, less `-o`.
    public static List<String> linkArguments(String workload, Path object) {
        return Arrays.stream(read(workload(workload).resolve("link.args")).strip().split(" "))
                .map(word -> word.equals("{}") ? object.toString() : word)
                .toList();
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<String> workloads() {
        return files("bench/workloads", ".c", ".cpp").stream()
                .map(file -> file.getFileName().toString().replaceFirst("\\.c(pp)?$", ""));
    }

    private static boolean isVector(String name) {
        return name.startsWith("auto-") || name.startsWith("rvv-");
    }
}

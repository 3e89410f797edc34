package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/// A program of many modules.
///
/// @param flags what its build needs
/// @param expected what it prints at scale 1
record SplitProgram(List<Path> modules, List<String> flags, String expected) {
    private static final int MODULES = 20;

    /// Lua's own C files, and the workload that drives them.
    static SplitProgram lua(Path folder) throws IOException {
        Files.createDirectories(folder);
        Path driver = Project.ROOT.resolve("bench/untuned/lua.c");
        Path library =
                Path.of(StringUtils.substringBetween(Project.read(driver), "// flags: -I", "\n"));
        String expected = Project.read(Subject.lua().resolve("expected-1.txt"));
        var modules = new ArrayList<>(List.of(Files.copy(driver, folder.resolve("main.c"))));
        try (Stream<Path> files = Files.list(library)) {
            for (Path source : files.sorted().toList()) {
                String name = source.getFileName().toString();
                if (name.endsWith(".c") && !name.startsWith("lua")) {
                    modules.add(Files.copy(source, folder.resolve(name)));
                }
            }
        }
        List<String> flags =
                List.of(
                        "--clang-flag=-w",
                        "-I" + library,
                        "-I" + Project.ROOT.resolve("bench/workloads"));
        return new SplitProgram(modules, flags, expected);
    }

    /// Some workloads as one program, which runs them in turn, in 20 modules of unoptimised IR.
    static SplitProgram of(List<String> workloads, Path folder) throws IOException {
        Files.createDirectories(folder);
        var main = new StringBuilder("define i32 @main(i32 %count, ptr %words) {\n");
        var declarations = new StringBuilder();
        var expected = new StringBuilder();
        var sources = new ArrayList<Path>();
        for (String name : workloads) {
            Path workload = Project.workload(name);
            String renamed =
                    Project.read(workload.resolve("raw.ll"))
                            .replace(" @main(", " @main_" + name + "(");
            sources.add(Files.writeString(folder.resolve(name + ".ll"), renamed));
            main.append("call i32 @main_").append(name).append("(i32 %count, ptr %words)\n");
            declarations.append("declare i32 @main_").append(name).append("(i32, ptr)\n");
            expected.append(Project.read(workload.resolve("expected-1.txt")));
        }
        sources.add(
                Files.writeString(
                        folder.resolve("main.ll"), main + "ret i32 0\n}\n" + declarations));
        return new SplitProgram(split(sources, folder), List.of(), expected.toString());
    }

    /// llvm-split leaves an inline function in one part only, which is free to drop it, so those
    /// are made internal first. A front end declares only what a module uses.
    private static List<Path> split(List<Path> sources, Path folder) {
        Path whole = folder.resolve("whole.bc");
        Peers.run("llvm-link-22", "--suppress-warnings", sources, "-o", whole);
        Peers.run(
                "opt-22",
                "-passes=internalize",
                "-internalize-public-api-list=main",
                whole,
                "-o",
                whole);
        Peers.run("llvm-split-22", "-j" + MODULES, whole, "-o", folder.resolve("part"));
        return IntStream.range(0, MODULES)
                .parallel()
                .mapToObj(
                        k -> {
                            Path text = folder.resolve("part" + k + ".ll");
                            Peers.run(
                                    "opt-22",
                                    "-S",
                                    "-passes=strip-dead-prototypes",
                                    folder.resolve("part" + k),
                                    "-o",
                                    text);
                            return text;
                        })
                .toList();
    }
}

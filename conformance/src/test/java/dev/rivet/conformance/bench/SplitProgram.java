package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Some workloads as one program, which runs them in turn, in 20 modules of unoptimised IR.
///
/// @param expected what it prints at scale 1
record SplitProgram(List<Path> modules, String expected) {
    private static final int MODULES = 20;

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
        return new SplitProgram(split(sources, folder), expected.toString());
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

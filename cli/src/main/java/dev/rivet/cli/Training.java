package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.libc.LibcStubs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;

/// The run from which the launcher makes its AOT cache. The cache keeps every class that is loaded
/// here, linked, and the JIT's profiles; so this goes once through each thing that people do.
public final class Training {
    private static final List<String> COMMANDS =
            List.of(
                    "run @/sample.ll",
                    "run @/hot.s",
                    "run --engine=interpreter --max-instructions=3000000 @/hot.s",
                    "run --stats=@/stats.json -march=rv32imac -Oz @/sample.ll",
                    "run --libc=glibc @/sample.ll",
                    "run --libc=picolibc -march=rv32imac @/sample.ll",
                    "compile -S @/library/printf.ll -o @/printf.s",
                    "opt @/loops.ll -o @/optimised.ll",
                    "opt -O3 -march=rv64gcv @/loops.ll -o @/optimised.ll",
                    "run --opt=on @/sample.ll",
                    "as @/printf.s -o @/printf.o",
                    "as -march=rv64gcv @/hot.s -o @/hot.o",
                    "as @/directives.s -o @/directives.o",
                    "ar rcs @/library.a @/directives.o",
                    "objdump -dx @/directives.o",
                    "ld -shared --build-id --eh-frame-hdr --gc-sections -u function @/library.a -o @/library.so",
                    "ld -pie --as-needed --hash-style=gnu -z undefs -u function @/hot.o @/library.so -Map=@/map -o @/movable",
                    "ld -z undefs -u function @/hot.o" + " @/library.a".repeat(8) + " -o @/static",
                    "ld @/hot.o -o @/hot",
                    "run @/hot",
                    "sweep --vlen=128 --max-instructions=20000 @/hot",
                    "build -O0 @/sample.ll -o @/sample",
                    "build --cache=@/cache @/sample.ll @/library/printf.ll -o @/sample",
                    "build --cache=@/cache --lto=thin @/sample.ll @/library/printf.ll -o @/sample",
                    "test @/sample @/sample.ll",
                    "run --help",
                    "run @/missing.ll");

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("rivet-training");
        try {
            for (String name : List.of("sample.ll", "hot.s", "directives.s")) {
                try (InputStream in = Training.class.getResourceAsStream("training/" + name)) {
                    Files.copy(Objects.requireNonNull(in), folder.resolve(name));
                }
            }
            Files.writeString(folder.resolve("loops.ll"), LoopProgram.generate(1), UTF_8);
            var compile = new ArrayList<>(List.of("compile", "--out-dir", folder.toString()));
            Path library = Files.createDirectory(folder.resolve("library"));
            for (Map.Entry<String, String> file : LibcStubs.ir("lp64d").entrySet()) {
                compile.add(
                        Files.writeString(library.resolve(file.getKey()), file.getValue(), UTF_8)
                                .toString());
            }
            run(compile);
            // The library is optimised already, so only a list of passes has any effect on it.
            String passes = "--passes=" + String.join(",", Passes.of(OptLevel.O2));
            run(List.of("opt", passes, library.resolve("printf.ll").toString()));
            for (String command : COMMANDS) {
                var words = new ArrayList<>(List.of(command.split(" ", -1)));
                words.replaceAll(word -> word.replace("@", folder.toString()));
                run(words);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /// A command may fail, as it does where a C library is not installed: that trains too.
    private static void run(List<String> words) {
        Main.run(
                words,
                new Console(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        System.err,
                        true));
    }
}

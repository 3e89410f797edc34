package dev.rivet.cli;

import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.libc.LibcStubs;
import java.io.IOException;
import java.util.List;
import java.util.Map;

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
                    "run @/loops.ll",
                    "as @/printf.s -o @/printf.o",
                    "as -march=rv64gcv @/hot.s -o @/hot.o",
                    "as @/directives.s -o @/directives.o",
                    "ar rcs @/library.a @/directives.o",
                    "ld -shared --build-id --eh-frame-hdr --gc-sections -u function @/library.a -o @/library.so",
                    "ld -pie --as-needed --hash-style=gnu -z undefs -u function @/hot.o @/library.so -Map=@/map -o @/movable",
                    "ld -z undefs -u function @/hot.o" + " @/library.a".repeat(8) + " -o @/static",
                    "ld @/hot.o -o @/hot",
                    "run @/hot",
                    "sweep --vlen=128 --max-instructions=20000 @/hot",
                    "build -O0 @/sample.ll -o @/sample",
                    "build --cache=@/cache @/sample.ll @/library/printf.ll -o @/sample",
                    "build --cache=@/cache --lto=thin @/sample.ll @/library/printf.ll -o @/sample",
                    // Once more, to take from the cache.
                    "build --cache=@/cache --lto=thin @/sample.ll @/library/printf.ll -o @/sample",
                    "test @/sample @/sample.ll",
                    "verify-relax --no-run -z undefs -u function @/hot.o @/library.a",
                    "explain @/sample.ll -o @/sample.html",
                    "mca -mcpu=sifive-u74 -iterations=1 @/printf.s",
                    "fuzz --count=1 --out-dir=@/findings",
                    "bisect @/sample.ll",
                    "reduce --test=true @/sample.ll",
                    "run --help",
                    "run @/missing.ll");

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal("sample.ll", "hot.s", "directives.s")) {
            rehearsal.write("loops.ll", LoopProgram.generate(1));
            var compile = new StringBuilder("compile --out-dir @/");
            for (Map.Entry<String, String> file : LibcStubs.ir("lp64d").entrySet()) {
                rehearsal.write("library/" + file.getKey(), file.getValue());
                compile.append(" @/library/").append(file.getKey());
            }
            rehearsal.run(compile.toString());
            // The library is optimised already, so only a list of passes has any effect on it.
            String passes = String.join(",", Passes.of(OptLevel.O2));
            rehearsal.run("opt --passes=" + passes + " @/library/printf.ll");
            COMMANDS.forEach(rehearsal::run);
        }
    }
}

package dev.rivet.cli;

import java.io.IOException;
import java.util.List;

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
                    "fuzz --count=1 --out-dir=@/findings",
                    "bisect @/sample.ll",
                    "reduce --test=true @/sample.ll",
                    "run --help",
                    "run @/missing.ll");

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal("sample.ll", "hot.s", "directives.s")) {
            CompilerTraining.rehearse(rehearsal);
            COMMANDS.forEach(rehearsal::run);
        }
    }
}

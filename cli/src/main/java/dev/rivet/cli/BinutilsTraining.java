package dev.rivet.cli;

import java.io.IOException;
import java.util.List;

/// As [Training], for the cache of `as`, `ld`, `ar`, `objdump` and `mca`. The JVM loads all of a
/// cache's classes as it starts, so these do better without the compiler's and the simulator's. It
/// also compiles ahead what was hot in training, so some of the inputs here are large.
public final class BinutilsTraining {
    private static final int FUNCTIONS = 1200;
    private static final int MEMBERS = 250;

    private static final String LARGE_LINK =
            "ld -m elf64lriscv -static --eh-frame-hdr -X -z undefs -z muldefs @/hot.o @/large.o"
                    + " @/directives.o".repeat(8)
                    + " -L@/ -lrary --whole-archive @/many.a -o @/large";

    private static final List<String> COMMANDS =
            List.of(
                    "as -march=rv64gcv -mabi=lp64d -misa-spec=20191213 -g @/hot.s -o @/hot.o",
                    "as --gdwarf-5 --compress-debug-sections=zlib @/directives.s -o @/packed.o",
                    "as @/directives.s -o @/directives.o",
                    "as @/large.s -o @/large.o",
                    "as @/large.s -o @/large.o",
                    "ar rcs @/library.a @/directives.o",
                    "ar rcsT @/thin.a @/directives.o",
                    "ar qc @/many.a" + " @/directives.o".repeat(MEMBERS),
                    "ar tv @/library.a",
                    "ld -shared --build-id --eh-frame-hdr --gc-sections -u function @/library.a -o @/library.so",
                    "ld -pie --as-needed --hash-style=gnu -z undefs -u function @/hot.o @/library.so -Map=@/map -o @/movable",
                    "ld -z undefs -T @/firmware.ld --icf=safe --print-memory-usage @/hot.o -o @/firmware",
                    "ld --eh-frame-hdr --sort-section=name -z undefs @/hot.o @/large.o -o @/sorted",
                    "ld -r @/hot.o @/packed.o -o @/partial.o",
                    "ld @/hot.o @/directives.o @/thin.a -o @/undefined",
                    LARGE_LINK,
                    LARGE_LINK,
                    "objdump -dx @/directives.o @/library.a",
                    "objdump -dr @/large.o",
                    "objdump -dt @/large",
                    "mca -mcpu=sifive-u74 -iterations=2 -timeline @/large.s");

    private BinutilsTraining() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal("hot.s", "directives.s", "firmware.ld")) {
            String function = Rehearsal.resource("function.s");
            var large = new StringBuilder(Rehearsal.resource("directives.s"));
            for (int i = 0; i < FUNCTIONS; i++) {
                large.append(function.replace("_N", "_" + i).replace("_M", "_" + i / 2));
            }
            rehearsal.write("large.s", large.append(".text\nlla gp, __global_pointer$\n"));
            COMMANDS.forEach(rehearsal::run);
        }
    }
}

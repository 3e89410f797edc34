package dev.rivet.cli;

import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.libc.LibcStubs;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/// As [Training], for the cache of `compile` and `opt`, which do better without the classes of the
/// linker and the simulator.
public final class CompilerTraining {
    private static final List<String> COMMANDS =
            List.of(
                    "compile -S @/library/printf.ll -o @/printf.s",
                    "compile -O0 @/loops.ll -o @/loops.o",
                    "compile -march=rv32imac -Oz @/loops.ll -o @/loops.o",
                    "opt @/naive.ll -o @/optimised.ll",
                    "compile @/optimised.ll -o @/optimised.o",
                    "opt @/loops.ll -o @/optimised.ll",
                    "opt -O3 -march=rv64gcv @/loops.ll -o @/optimised.ll",
                    "compile -march=rv64gcv @/optimised.ll -o @/optimised.o",
                    "compile @/missing.ll -o @/missing.o");

    private CompilerTraining() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal()) {
            rehearse(rehearsal);
        }
    }

    /// Leaves `loops.ll`, `printf.s` and the C library's IR in `library`.
    static void rehearse(Rehearsal rehearsal) throws IOException {
        rehearsal.write("naive.ll", Rehearsal.resource("naive.ll"));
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

package dev.rivet.cli;

import dev.rivet.libc.LibcStubs;
import java.io.IOException;
import java.util.List;

/// As [Training], for the cache of `compile`, which does better without the classes of the linker
/// and the simulator.
public final class CompilerTraining {
    private static final List<String> COMMANDS =
            List.of(
                    "compile -S @/library/printf.ll -o @/printf.s",
                    "compile -O0 @/loops.ll -o @/loops.o",
                    "compile -march=rv32imac -Oz @/loops.ll -o @/loops.o",
                    "compile @/optimised.ll -o @/optimised.o",
                    "compile -march=rv64gcv @/vectorised.ll -o @/vectorised.o",
                    "compile @/missing.ll -o @/missing.o");

    private CompilerTraining() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal()) {
            rehearse(rehearsal);
        }
    }

    /// Leaves `printf.s`, and all that [OptimizerTraining] does.
    static void rehearse(Rehearsal rehearsal) throws IOException {
        OptimizerTraining.rehearse(rehearsal);
        var compile = new StringBuilder("compile --out-dir @/");
        for (String file : LibcStubs.ir("lp64d").keySet()) {
            compile.append(" @/library/").append(file);
        }
        rehearsal.run(compile.toString());
        COMMANDS.forEach(rehearsal::run);
    }
}

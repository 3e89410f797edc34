package dev.rivet.cli;

import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.libc.LibcStubs;
import java.io.IOException;
import java.util.Map;

/// As [Training], for the cache of `opt`, which starts sooner without the back end's classes.
public final class OptimizerTraining {
    private OptimizerTraining() {}

    public static void main(String[] arguments) throws IOException {
        try (var rehearsal = new Rehearsal()) {
            rehearse(rehearsal);
        }
    }

    /// Leaves `loops.ll`, `optimised.ll`, `vectorised.ll` and the C library's IR in `library`.
    static void rehearse(Rehearsal rehearsal) throws IOException {
        rehearsal.write("naive.ll", Rehearsal.resource("naive.ll"));
        rehearsal.write("loops.ll", LoopProgram.generate(1));
        for (Map.Entry<String, String> file : LibcStubs.ir("lp64d").entrySet()) {
            rehearsal.write("library/" + file.getKey(), file.getValue());
            rehearsal.run("opt @/library/" + file.getKey());
        }
        // The library is optimised already, so only a list of passes has any effect on it.
        String passes = String.join(",", Passes.of(OptLevel.O2));
        rehearsal.run("opt --passes=" + passes + " @/library/printf.ll");
        rehearsal.run("opt @/loops.ll");
        rehearsal.run("opt @/naive.ll -o @/optimised.ll");
        rehearsal.run("opt -O3 -march=rv64gcv @/loops.ll -o @/vectorised.ll");
    }
}

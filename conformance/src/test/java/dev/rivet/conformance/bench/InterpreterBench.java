package dev.rivet.conformance.bench;

import com.google.gson.JsonParser;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/// The rate of the interpreter alone, start-up included, on the scalar workloads. The longer ones
/// are cut short, and must stop at the same place as in the translator.
final class InterpreterBench {
    private static final String LIMIT = "--max-instructions=2500000000";
    private static final int TARGET_MILLIONS = 200;

    private InterpreterBench() {}

    static void run(Bench bench) {
        String title = "Million instructions a second, interpreted";
        Path stats = bench.scratch().resolve("stats.json");
        try (var table = new Table(title, "target", Table.Ratio.GAIN)) {
            for (String name : Project.scalarWorkloads()) {
                Path program = Project.workload(name).resolve("ref.elf");
                Peers.Outcome expected =
                        Peers.attempt(Bench.rivet("run", LIMIT, "--stats=" + stats, program));
                long instructions =
                        JsonParser.parseString(Project.read(stats))
                                .getAsJsonObject()
                                .get("instructions")
                                .getAsLong();
                List<String> command = Bench.rivet("run", LIMIT, "--engine=interpreter", program);
                double seconds = Bench.race(1, () -> check(Peers.attempt(command), expected))[0];
                table.row(name, Math.rint(instructions / seconds / 1e6), TARGET_MILLIONS);
            }
        }
    }

    private static void check(Peers.Outcome actual, Peers.Outcome expected) {
        if (actual.status() != expected.status()
                || !Arrays.equals(actual.stdout(), expected.stdout())
                || !actual.stderr().equals(expected.stderr())) {
            throw new AssertionError("the interpreter printed " + actual.text() + actual.stderr());
        }
    }
}

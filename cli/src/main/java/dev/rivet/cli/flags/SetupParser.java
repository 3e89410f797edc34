package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.linker.LinkOptions;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import picocli.CommandLine.ParameterException;

/// Reads a test's option words as `rivet run` would, with the tighter limits of a test.
public final class SetupParser implements Function<List<String>, Setup> {
    private static final Limits LIMITS =
            Limits.DEFAULT.withTimeout(Duration.ofSeconds(20)).withMemory(1L << 30);

    /// Lets the simulator's own timeout come first, since it says where the program was.
    private static final Duration GRACE = Duration.ofSeconds(1);

    /// The fuzzer has new options for nearly every seed, and each may hold a processor model.
    private static final int MAX_KEPT = 1024;

    private final Map<List<String>, Setup> parsed = new ConcurrentHashMap<>();
    private final Console console;

    public SetupParser(Console console) {
        this.console = console;
    }

    public static Setup parse(List<String> words) {
        var options = new Options();
        var flags = new RunFlags(options);
        try {
            options.parse(words);
        } catch (ParameterException e) {
            throw new RivetException(Location.NONE, String.valueOf(e.getMessage()));
        }
        return flags.get(LIMITS);
    }

    @Override
    public Setup apply(List<String> words) {
        if (parsed.size() > MAX_KEPT) {
            parsed.clear();
        }
        return parsed.computeIfAbsent(words, this::forTest);
    }

    /// After how long a step of a test is interrupted.
    public Duration timeLimit(List<String> words) {
        return Objects.requireNonNull(apply(words).run().limits().timeout()).plus(GRACE);
    }

    private Setup forTest(List<String> words) {
        Setup setup = parse(words);
        RunOptions run = setup.run().toBuilder().guardPages(console.ownsProcess()).build();
        // Tests keep every processor busy already.
        var compile = setup.build().compile().toBuilder().threads(1).build();
        return new Setup(
                setup.build()
                        .withCompile(compile)
                        .withLink(setup.build().link().with(LinkOptions.THREADS, 1)),
                run);
    }
}

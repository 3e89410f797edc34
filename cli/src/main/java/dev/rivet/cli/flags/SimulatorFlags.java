package dev.rivet.cli.flags;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.MachineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.bare.Ram;
import dev.rivet.simulator.host.FileAccess;
import dev.rivet.simulator.machine.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// The options that describe the simulated machine and its limits, for every command that runs
/// programs.
public final class SimulatorFlags {
    private static final String SIZE_SUFFIXES = "KMG";
    private static final long LARGEST_SIZE = 1L << 40;
    private static final double LONGEST_SECONDS = 1e9;

    private final Supplier<Optional<MachineKind>> machine;
    private final Supplier<List<String>> ram;
    private final Supplier<Optional<EngineKind>> engine;
    private final Supplier<Optional<Long>> instructions;
    private final Supplier<Optional<Duration>> timeout;
    private final Supplier<Optional<Long>> memory;
    private final Supplier<Optional<Long>> seed;
    private final Supplier<Boolean> virtualClock;
    private final Supplier<List<String>> environment;
    private final Supplier<List<String>> folders;
    private final Supplier<Optional<Path>> sysroot;
    private final @Nullable VectorFlags vector;

    SimulatorFlags(Options command) {
        Options options = command.section("The machine");
        machine =
                options.choice(
                        "--machine",
                        MachineKind.values(),
                        "What the program runs on (default: bare with picolibc or a tohost symbol).");
        ram = options.list("--ram", "BASE:SIZE", "Give a bare machine this memory.");
        engine = options.choice("--engine", EngineKind.values(), "How to run (default: auto).");
        instructions =
                options.number(
                        "--max-instructions", 0, Long.MAX_VALUE, "Stop after this many, with 124.");
        timeout =
                options.value(
                        "--timeout",
                        "SECONDS",
                        "Stop after this long, with 124.",
                        SimulatorFlags::parseSeconds);
        memory =
                options.value(
                        "--memory",
                        "SIZE",
                        "The most memory that the program may map, as in 512M (default: 4G; a test, 1G).",
                        SimulatorFlags::parseSize);
        seed =
                options.number(
                        "--seed",
                        0,
                        Long.MAX_VALUE,
                        "Vary the order of threads, and all that is random (default: 0).");
        virtualClock = options.flag("--virtual-clock", "Show the same times in every run.");
        environment =
                options.list("--env", "NAME[=VALUE]", "Set a variable, or pass on the host's.");
        folders = options.list("--dir", "PATH", "Let the program read and write in this folder.");
        sysroot = options.path("--sysroot", "DIR", "Find the dynamic loader and libraries here.");
        // A command with a --vlen of its own chooses the vector machines itself.
        vector = options.spec().findOption("--vlen") == null ? new VectorFlags(options) : null;
    }

    /// Changes what the user asked for, and leaves the rest of `defaults` as it is.
    RunOptions.Builder applyTo(RunOptions defaults) {
        RunOptions.Builder builder = defaults.toBuilder();
        machine.get().ifPresent(builder::machine);
        engine.get().ifPresent(builder::engine);
        seed.get().ifPresent(builder::seed);
        if (vector != null) {
            builder.vector(
                    vector.applyTo(defaults.vector()).withSeed(seed.get().orElse(defaults.seed())));
        }
        if (virtualClock.get()) {
            builder.virtualClock(true);
        }
        if (!ram.get().isEmpty()) {
            builder.ram(ram());
        }
        if (!environment.get().isEmpty()) {
            builder.environment(environment());
        }
        if (!folders.get().isEmpty() || sysroot.get().isPresent()) {
            List<Path> granted = folders.get().stream().map(Path::of).toList();
            boolean privateWrites = defaults.files().privateWrites();
            builder.files(new FileAccess(granted, sysroot.get().orElse(null), privateWrites));
        }
        Limits limits = defaults.limits();
        return builder.limits(
                new Limits(
                        instructions.get().orElse(limits.instructions()),
                        timeout.get().orElse(limits.timeout()),
                        memory.get().orElse(limits.memory())));
    }

    private List<String> environment() {
        var variables = new ArrayList<String>();
        for (String given : environment.get()) {
            if (given.contains("=")) {
                variables.add(given);
            } else if (System.getenv(given) != null) {
                variables.add(given + "=" + System.getenv(given));
            }
        }
        return variables;
    }

    private List<Ram> ram() {
        var stretches = new ArrayList<Ram>();
        for (String given : ram.get()) {
            try {
                stretches.add(parseRam(given));
            } catch (IllegalArgumentException e) {
                throw new RivetException(
                        Location.NONE,
                        "bad value '" + given + "' for --ram",
                        "give an address and a size, as in --ram=0x80000000:64M");
            }
        }
        return stretches;
    }

    private static Ram parseRam(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException();
        }
        long base =
                parts[0].startsWith("0x")
                        ? Long.parseUnsignedLong(parts[0].substring(2), 16)
                        : Long.parseUnsignedLong(parts[0]);
        return new Ram(base, parseSize(parts[1]));
    }

    public static long parseSize(String text) {
        int suffix = text.isEmpty() ? -1 : SIZE_SUFFIXES.indexOf(text.charAt(text.length() - 1));
        int shift = 10 * (suffix + 1);
        try {
            String digits = suffix < 0 ? text : text.substring(0, text.length() - 1);
            return Options.parseNumber(digits, 1, LARGEST_SIZE >> shift) << shift;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("give bytes, or K, M or G, up to 1024G", e);
        }
    }

    private static Duration parseSeconds(String text) {
        String expected = "give a positive number of seconds, such as 10 or 0.5";
        double seconds = text.matches("\\d*\\.?\\d+") ? Double.parseDouble(text) : 0;
        if (seconds == 0) {
            throw new IllegalArgumentException(expected);
        }
        return Duration.ofNanos((long) (Math.min(seconds, LONGEST_SECONDS) * 1e9));
    }
}

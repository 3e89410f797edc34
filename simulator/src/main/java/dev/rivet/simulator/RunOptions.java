package dev.rivet.simulator;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.bare.Ram;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.host.FileAccess;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// How to run a program. Start from [#builder]: by default the guest has no input, its output is
/// dropped, and it sees no host file.
///
/// @param name what the program finds in `argv[0]`, and what reports call it
/// @param environment `NAME=value` strings
/// @param isa the hart's extensions, or null for those that the program declares
/// @param machine null to choose by the program: bare with picolibc or a `tohost` symbol
/// @param ram a bare machine's memory, or empty to place it around the program
/// @param guardPages lets the translator install its signal handler, for the whole process
/// @param seed decides the order of threads and the guest's random bytes
/// @param virtualClock makes time start at a fixed date and pass by one step each time it is read
/// @param statistics count by mnemonic, extension and function
/// @param debugPort where to wait for GDB on loopback (0 for any free port), or null
/// @param observers each serves one run only
/// @param notes hears of unknown system calls and denied paths as they happen; if null, they are
///   left in the result
public record RunOptions(
        String name,
        List<String> arguments,
        List<String> environment,
        Streams streams,
        FileAccess files,
        Limits limits,
        @Nullable Isa isa,
        VectorOptions vector,
        @Nullable MachineKind machine,
        List<Ram> ram,
        EngineKind engine,
        boolean guardPages,
        long seed,
        boolean virtualClock,
        boolean statistics,
        @Nullable Integer debugPort,
        List<Observer> observers,
        @Nullable Consumer<Diagnostic> notes) {

    public RunOptions {
        arguments = List.copyOf(arguments);
        environment = List.copyOf(environment);
        ram = List.copyOf(ram);
        observers = List.copyOf(observers);
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        var builder = builder().name(name).arguments(arguments).environment(environment);
        builder.streams(streams).files(files).limits(limits).isa(isa).vector(vector);
        builder.machine(machine).ram(ram).engine(engine).guardPages(guardPages).seed(seed);
        builder.virtualClock(virtualClock).statistics(statistics).debugPort(debugPort);
        builder.observers.addAll(observers);
        return builder.notes(notes);
    }

    /// Has one setter for each component of [RunOptions].
    public static final class Builder {
        private String name = "program";
        private List<String> arguments = List.of();
        private List<String> environment = List.of();
        private Streams streams = Streams.none();
        private FileAccess files = FileAccess.NONE;
        private Limits limits = Limits.DEFAULT;
        private @Nullable Isa isa;
        private VectorOptions vector = VectorOptions.DEFAULT;
        private @Nullable MachineKind machine;
        private List<Ram> ram = List.of();
        private EngineKind engine = EngineKind.AUTO;
        private boolean guardPages;
        private long seed;
        private boolean virtualClock;
        private boolean statistics;
        private @Nullable Integer debugPort;
        private final List<Observer> observers = new ArrayList<>();
        private @Nullable Consumer<Diagnostic> notes;

        private Builder() {}

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder arguments(List<String> arguments) {
            this.arguments = arguments;
            return this;
        }

        public Builder environment(List<String> environment) {
            this.environment = environment;
            return this;
        }

        public Builder streams(Streams streams) {
            this.streams = streams;
            return this;
        }

        public Builder files(FileAccess files) {
            this.files = files;
            return this;
        }

        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        public Builder isa(@Nullable Isa isa) {
            this.isa = isa;
            return this;
        }

        public Builder vector(VectorOptions vector) {
            this.vector = vector;
            return this;
        }

        public Builder machine(@Nullable MachineKind machine) {
            this.machine = machine;
            return this;
        }

        public Builder ram(List<Ram> ram) {
            this.ram = ram;
            return this;
        }

        public Builder engine(EngineKind engine) {
            this.engine = engine;
            return this;
        }

        public Builder guardPages(boolean guardPages) {
            this.guardPages = guardPages;
            return this;
        }

        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        public Builder virtualClock(boolean virtualClock) {
            this.virtualClock = virtualClock;
            return this;
        }

        public Builder statistics(boolean statistics) {
            this.statistics = statistics;
            return this;
        }

        public Builder debugPort(@Nullable Integer debugPort) {
            this.debugPort = debugPort;
            return this;
        }

        public Builder notes(@Nullable Consumer<Diagnostic> notes) {
            this.notes = notes;
            return this;
        }

        public Builder addObserver(Observer observer) {
            observers.add(observer);
            return this;
        }

        public RunOptions build() {
            return new RunOptions(
                    name,
                    arguments,
                    environment,
                    streams,
                    files,
                    limits,
                    isa,
                    vector,
                    machine,
                    ram,
                    engine,
                    guardPages,
                    seed,
                    virtualClock,
                    statistics,
                    debugPort,
                    observers,
                    notes);
        }
    }
}

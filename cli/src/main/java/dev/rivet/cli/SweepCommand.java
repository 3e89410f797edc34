package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Progress;
import dev.rivet.cli.flags.RunFlags;
import dev.rivet.cli.flags.VectorFlags;
import dev.rivet.conformance.sweep.Sweep;
import dev.rivet.conformance.sweep.SweepReport;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.io.Shell;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Limits;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// `rivet sweep`: builds once, and runs on many legal vector machines.
final class SweepCommand extends ProgramCommand {
    private static final int CANNOT_RUN = 2;
    private static final List<String> OWN_OPTIONS = List.of("--vlen", "--jobs", "-j");

    private final Supplier<Optional<List<Integer>>> vlens =
            options.value(
                    "--vlen",
                    "N,...",
                    "The VLENs to try (default: 32, 64, 128, 256, 512, 1024, 4096, 65536).",
                    text -> Stream.of(text.split(",", -1)).map(VectorFlags::parseVlen).toList());
    private final IntSupplier jobs = options.jobs("Machines");
    private final RunFlags flags = new RunFlags(options);

    /// The user's words that mean the same to `rivet run`.
    private final List<String> shared = new ArrayList<>();

    SweepCommand() {
        options.examples(
                "rivet sweep -march=rv64gcv kernel.ll",
                "rivet sweep --vlen=128,256,1024 program.elf input.txt");
    }

    @Override
    List<String> prepare(List<String> words) {
        List<String> parsed = super.prepare(words);
        for (int i = 0; i < parsed.size(); i++) {
            String word = parsed.get(i);
            if (OWN_OPTIONS.contains(word)) {
                i++; // its value is the next word
            } else if (!OWN_OPTIONS.contains(word.split("=", 2)[0]) && !word.matches("-j\\d+")) {
                shared.add(word);
            }
        }
        shared.addAll(words.subList(parsed.size(), words.size()));
        return parsed;
    }

    @Override
    int run(Console console) {
        List<Integer> tried = vlens.get().orElse(Sweep.DEFAULT_VLENS);

        Program program = program(flags, Limits.DEFAULT, console);
        Executable executable = program.build(console.rivet());
        OutputStream unused = OutputStream.nullOutputStream();
        RunOptions machine =
                program.setup().run().toBuilder()
                        .streams(new Streams(console.in(), unused, unused))
                        .build();
        SweepReport report =
                Sweep.run(
                        executable,
                        machine,
                        tried,
                        jobs.getAsInt(),
                        total -> afterEachMachine(new Progress(console, total)));
        console.print(report.render(choice -> "rivet run " + choice + " " + Shell.join(shared)));
        return report.passed() ? 0 : 1;
    }

    private static Runnable afterEachMachine(Progress progress) {
        var garbage = new Garbage();
        return () -> {
            garbage.collectIfMuch();
            progress.step();
        };
    }

    @Override
    int errorStatus() {
        return CANNOT_RUN;
    }
}

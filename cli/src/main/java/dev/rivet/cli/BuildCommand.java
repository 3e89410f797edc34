package dev.rivet.cli;

import dev.rivet.cli.console.Changes;
import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.BuildFlags;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.driver.Rivet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/// `rivet build`: sources to an executable.
final class BuildCommand extends Command {
    private final Supplier<List<String>> files =
            options.operands("FILE", "1..*", "IR, assembly, C, C++, objects and archives.");
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the executable here (default: a.out).");
    private final Supplier<Boolean> watch =
            options.flag("--watch", "Build again whenever an input changes, until Ctrl-C.");
    private final BuildFlags build = new BuildFlags(options);

    BuildCommand() {
        options.examples(
                "rivet build hello.ll -o hello",
                "rivet build --watch main.ll parser.ll -o program",
                "rivet build -march=rv32imac --libc=picolibc main.c start.s -o firmware.elf");
    }

    @Override
    int run(Console console) {
        Output executable = console.output(outputName(), files.get());
        Rivet rivet = console.rivet();
        Runnable job =
                () -> executable.writeExecutable(build.build(rivet, files.get(), console).bytes());
        if (watch.get()) {
            requireFile(outputName());
            files.get().forEach(BuildCommand::requireFile);
            build.scripts().forEach(BuildCommand::requireFile);
            repeat(job, console);
        } else {
            job.run();
        }
        return 0;
    }

    private String outputName() {
        return output.get().orElse("a.out");
    }

    private static void requireFile(String name) {
        Path path = Path.of(name);
        if (name.equals(Console.STANDARD) || (Files.exists(path) && !Files.isRegularFile(path))) {
            throw new RivetException(Location.of(name), "--watch works only with regular files");
        }
    }

    /// Most of a single rebuild's time is the JVM's start and warm-up, which this pays once.
    private void repeat(Runnable job, Console console) {
        var changes = new Changes(console.filesRead());
        try {
            while (true) {
                long start = System.nanoTime();
                String outcome = attempt(job, console) ? "built" : "could not build";
                double seconds = (System.nanoTime() - start) / 1e9;
                console.err()
                        .printf(
                                Locale.ROOT,
                                "rivet: %s %s in %.2f s; waiting for changes%n",
                                outcome,
                                outputName(),
                                seconds);
                if (console.ownsProcess()) {
                    System.gc(); // while nobody waits for it
                }
                changes.await(console.filesRead());
                console.protectAgain();
            }
        } catch (InterruptedException | CancellationException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean attempt(Runnable job, Console console) {
        try {
            job.run();
            return true;
        } catch (RuntimeException | VirtualMachineError | AssertionError e) {
            Cancellation.check();
            Failures.report(e, console);
            return false;
        }
    }
}

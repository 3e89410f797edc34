package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.ResponseFiles;
import dev.rivet.cli.flags.UserTool;
import dev.rivet.conformance.relax.MapFile;
import dev.rivet.conformance.relax.RelaxVerifier;
import dev.rivet.conformance.relax.Report;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet verify-relax`: links with any linker, or takes an image and its map, and checks it.
final class VerifyRelaxCommand extends Command {
    private static final int CANNOT_TELL = 2;

    private final Supplier<Optional<String>> linker =
            options.text(
                    "--linker",
                    "PROGRAM",
                    "Link with this program, such as ld.lld (default: rivet).");
    private final Supplier<Optional<String>> image =
            options.text("--image", "FILE", "Check this linked file, rather than linking.");
    private final Supplier<Optional<String>> map =
            options.text("--map", "FILE", "The -Map of that link. Its paths must still be valid.");
    private final Supplier<Boolean> noRun =
            options.flag("--no-run", "Do not run the program relaxed and unrelaxed.");
    private final List<String> linkerArguments = new ArrayList<>();

    VerifyRelaxCommand() {
        options.operands("LINKER-ARG", "0..*", "Every other word goes to the linker.");
        options.examples(
                "rivet verify-relax start.o main.o",
                "rivet verify-relax --linker=ld.lld --relax-gp start.o main.o",
                "rivet verify-relax --image=firmware.elf --map=firmware.map");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        var own = new ArrayList<String>();
        for (int i = 0; i < arguments.size(); i++) {
            String word = arguments.get(i);
            boolean isOwn = word.matches("--((linker|image|map)(=.*)?|no-run|help|version)");
            (isOwn ? own : linkerArguments).add(word);
            if (word.matches("--(linker|image|map)") && i + 1 < arguments.size()) {
                own.add(arguments.get(++i));
            }
        }
        return own;
    }

    @Override
    int run(Console console) {
        List<String> words = ResponseFiles.expand(linkerArguments, console);
        Report report;
        if (image.get().isPresent() != map.get().isPresent()) {
            throw new RivetException(Location.NONE, "--image and --map go together");
        } else if (image.get().isPresent()) {
            Executable linked = Executable.read(Path.of(image.get().get()));
            RelaxVerifier.Link link = MapFile.read(console.source(map.get().get()), linked);
            report = RelaxVerifier.check(link, words);
        } else {
            report =
                    RelaxVerifier.verify(
                            linker.get()
                                    .map(name -> UserTool.find(name, "for --linker"))
                                    .orElse(null),
                            words,
                            !noRun.get());
        }
        console.print(report.text());
        return report.status();
    }

    @Override
    int errorStatus() {
        return CANNOT_TELL;
    }
}

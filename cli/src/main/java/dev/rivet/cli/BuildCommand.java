package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.BuildFlags;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet build`: sources to an executable.
final class BuildCommand extends Command {
    private final Supplier<List<String>> files =
            options.operands("FILE", "1..*", "IR, assembly, C, C++, objects and archives.");
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the executable here (default: a.out).");
    private final BuildFlags build = new BuildFlags(options);

    BuildCommand() {
        options.examples(
                "rivet build hello.ll -o hello",
                "rivet build -march=rv32imac --libc=picolibc main.c start.s -o firmware.elf");
    }

    @Override
    int run(Console console) {
        Output executable = console.output(output.get().orElse("a.out"), files.get());
        executable.writeExecutable(build.build(files.get(), console).bytes());
        return 0;
    }
}

package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.RunFlags;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.elf.Executable;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Model.OptionSpec;

/// A command that runs a program: `[OPTION...] FILE... [-- ARG...]`. After a linked executable,
/// every word is the program's own, as with QEMU.
abstract class ProgramCommand extends Command {
    private static final String END_OF_OPTIONS = "--";

    final Supplier<List<String>> files =
            options.operands(
                    "FILE",
                    "1..*",
                    "IR, assembly, C, C++, objects and archives, or one executable. The program's"
                            + " arguments follow '--', or the executable.");
    private List<String> arguments = List.of();

    /// The program's files, how to build them, and the machine with the program's arguments.
    record Program(List<Input> inputs, Setup setup) {
        Executable build(Rivet rivet) {
            return rivet.build(inputs, setup.build());
        }
    }

    /// @param limits hold where the user gave none
    Program program(RunFlags flags, Limits limits, Console console) {
        Setup given = flags.get(limits);
        List<Input> inputs = console.inputs(files.get());
        console.protect(files.get());
        BuildOptions build = flags.forFiles(given.build(), inputs.size()).withTargetOf(inputs);
        RunOptions.Builder machine =
                given.run().toBuilder()
                        .name(files.get().getFirst())
                        .arguments(arguments)
                        .guardPages(console.ownsProcess());
        if (inputs.getFirst().kind() == Input.Kind.EXECUTABLE) {
            // What rivet builds declares its -march itself, with all that its C library needs.
            machine.isa(build.compile().target().namedIsa());
        }
        return new Program(inputs, new Setup(build, machine.build()));
    }

    @Override
    List<String> prepare(List<String> words) {
        boolean first = true;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (word.equals(END_OF_OPTIONS)) {
                arguments = words.subList(i + 1, words.size());
                return words.subList(0, i);
            } else if (word.startsWith("-")) {
                OptionSpec option = options.spec().optionsMap().get(word);
                i += option == null ? 0 : option.arity().min();
            } else if (first && isExecutable(Path.of(word))) {
                boolean marked = i + 1 < words.size() && words.get(i + 1).equals(END_OF_OPTIONS);
                arguments = words.subList(i + (marked ? 2 : 1), words.size());
                return words.subList(0, i + 1);
            } else {
                first = false;
            }
        }
        return words;
    }

    private static boolean isExecutable(Path file) {
        if (!Files.isRegularFile(file)) {
            return false; // peeking into a pipe would use up its bytes
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Input.kindOf("", in.readNBytes(Input.MAGIC_LENGTH))
                    .equals(Optional.of(Input.Kind.EXECUTABLE));
        } catch (IOException e) {
            return false; // reading it as an input says why
        }
    }
}

package dev.rivet.cli;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// Each format that rivet reads, with the commands that must answer any damage to it with a result
/// or a message. In a command, `@` is the damaged file.
enum DamagedFormat {
    IR("in.ll", "compile --threads=1 @ -o /dev/null"),
    BITCODE(
            "in.bc",
            "compile --threads=1 @ -o /dev/null",
            "ld --cache=off --threads=1 -shared -z undefs @ -o /dev/null"),
    ASSEMBLY("in.s", "as -march=rv64gcv @ -o /dev/null"),
    MCA("in.s", "mca -mcpu=sifive-x280 --iterations=3 --timeline @"),
    MODEL(
            "in.model",
            "mca -mtune @ --timeline " + Project.ROOT.resolve("examples/inputs/axpy.s"),
            "compile --threads=1 -verify-machineinstrs -mtune @ -o /dev/null "
                    + Project.ROOT.resolve("tests/files/schedule/pipelining.ll"),
            "run -march=rv64gcv --cycles --max-instructions=9000 -mtune @ "
                    + Project.ROOT.resolve("tests/files/schedule/cycles.s")),
    OBJECT(
            "in.o",
            "ld --unresolved-symbols=ignore-all --gc-sections --eh-frame-hdr @ -o /dev/null",
            "objdump -dx @"),
    EXECUTABLE("in", "run --max-instructions=5000 --timeout=1 --memory=64M @"),
    ARCHIVE("in.a", "ld -u main --unresolved-symbols=ignore-all @ -o /dev/null", "ar t @"),
    SCRIPT(
            "in.ld",
            "build --libc=none -T @ "
                    + Project.ROOT.resolve("examples/firmware.s")
                    + " -o /dev/null");

    private static final Pattern OWN_FAULT =
            Pattern.compile("^rivet: error: (internal error|out of memory)", Pattern.MULTILINE);

    private final String fileName;
    private final List<String> commands;

    DamagedFormat(String fileName, String... commands) {
        this.fileName = fileName;
        this.commands = List.of(commands);
    }

    static DamagedFormat named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /// Returns how each command ended.
    List<Outcome> check(byte[] bytes, Path scratch) throws IOException {
        var outcomes = new ArrayList<Outcome>();
        Path file = Files.write(scratch.resolve(fileName), bytes);
        for (String command : commands) {
            var words = new ArrayList<>(List.of(command.split(" ", -1)));
            words.replaceAll(word -> word.equals("@") ? file.toString() : word);
            Outcome outcome = Cli.attempt(words);
            if (OWN_FAULT.matcher(outcome.stderr()).find()) {
                throw new AssertionError(command + "\n" + outcome.stderr());
            }
            outcomes.add(outcome);
        }
        return outcomes;
    }
}

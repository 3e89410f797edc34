package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import java.util.List;
import java.util.function.Supplier;

/// `rivet help [COMMAND]`.
final class HelpCommand extends Command {
    static final String SUMMARY = "A RISC-V compiler, assembler, linker and simulator.";

    private final Supplier<List<String>> topic =
            options.operands("COMMAND", "0..1", "Show this command's options.");

    HelpCommand() {
        options.examples("rivet help run");
    }

    @Override
    int run(Console console) {
        if (!topic.get().isEmpty()) {
            return Main.run(List.of(topic.get().getFirst(), "--help"), console);
        }
        var text = new StringBuilder("Usage: rivet COMMAND [OPTION...] [FILE...]\n");
        text.append(SUMMARY + "\n\nCommands:\n");
        for (Commands.Entry entry : Commands.ALL) {
            text.append("  %-14s%s\n".formatted(entry.name(), entry.summary()));
        }
        text.append("\n'rivet COMMAND --help' shows a command's options and examples.\n");
        console.print(text.toString());
        return 0;
    }
}

package dev.rivet.cli.flags;

import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.Column.Overflow;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/// What a command tells of itself, for `--help` and for its manual page.
///
/// @param name as in `rivet run`
public record Usage(String name, String summary, Options options) {
    private static final int TERM_WIDTH = 32;
    private static final int WIDTH = 100;
    private static final int INDENT = 2;

    public String synopsis() {
        var line = new StringBuilder(name).append(" [OPTION...]");
        for (PositionalParamSpec operand : options.spec().positionalParameters()) {
            line.append(' ').append(term(operand));
        }
        return line.toString();
    }

    public String text() {
        var text = new StringBuilder("Usage: " + synopsis() + "\n" + summary + "\n");
        options.sections()
                .forEach(
                        (heading, arguments) ->
                                text.append("\n" + heading + ":\n" + table(arguments)));
        text.append("\nExamples:\n");
        options.examples().forEach(line -> text.append(line.indent(INDENT)));
        return text.toString();
    }

    private static TextTable table(List<ArgSpec> arguments) {
        TextTable table =
                TextTable.forColumns(
                        Help.defaultColorScheme(Ansi.OFF),
                        new Column(TERM_WIDTH, INDENT, Overflow.SPAN),
                        new Column(WIDTH - TERM_WIDTH, INDENT, Overflow.WRAP));
        table.indentWrappedLines = 0;
        arguments.forEach(argument -> table.addRowValues(term(argument), meaning(argument)));
        return table;
    }

    /// As people write it: `-o FILE`, `-march=ISA` or `FILE...`.
    public static String term(ArgSpec argument) {
        String label = argument.paramLabel();
        if (!(argument instanceof OptionSpec option)) {
            if (label.contains(" ")) {
                return label; // a grammar of its own
            }
            String words = argument.arity().max() > 1 ? label + "..." : label;
            return argument.arity().min() == 0 ? "[" + words + "]" : words;
        }
        List<String> names = List.of(option.names());
        String separator = names.getLast().length() == 2 ? " " : "=";
        return String.join(", ", names) + (option.arity().max() == 0 ? "" : separator + label);
    }

    public static String meaning(ArgSpec argument) {
        return String.join(" ", argument.description());
    }
}

package dev.rivet.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/// A build step: writes the package's manual pages and shell completion from the commands' own
/// options, and the hash by which the launcher names its cache.
public final class PackageFiles {
    private static final int HASH_DIGITS = 16;

    private PackageFiles() {}

    /// The arguments are the jar, and the folder to fill.
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[1]);
        FileUtils.deleteDirectory(folder.toFile());
        String hash = DigestUtils.sha256Hex(Files.readAllBytes(Path.of(arguments[0])));
        write(folder.resolve("lib/build"), hash.substring(0, HASH_DIGITS) + "\n");

        CommandSpec all = CommandSpec.create().name("rivet");
        var index = new StringBuilder(heading("rivet", HelpCommand.SUMMARY));
        index.append(".SH SYNOPSIS\nrivet COMMAND [OPTION...] [FILE...]\n.SH COMMANDS\n");
        for (Commands.Entry entry : Commands.ALL) {
            CommandSpec command = entry.create().get().options.spec();
            String name = "rivet-" + entry.name();
            write(folder.resolve("share/man/man1/" + name + ".1"), page(name, entry, command));
            index.append(item(name + "(1)", entry.summary()));
            all.addSubcommand(entry.name(), command);
        }
        write(folder.resolve("share/man/man1/rivet.1"), index.toString());
        write(
                folder.resolve("share/bash-completion/completions/rivet"),
                AutoComplete.bash("rivet", new CommandLine(all)));
    }

    private static String page(String name, Commands.Entry entry, CommandSpec command) {
        var page = new StringBuilder(heading(name, entry.summary()));
        page.append(".SH SYNOPSIS\nrivet ").append(escape(entry.name())).append(" [OPTION...]");
        command.positionalParameters()
                .forEach(operand -> page.append(' ').append(operand.paramLabel()));
        page.append("\n.SH OPTIONS\n");
        for (ArgSpec argument : command.args()) {
            String label = argument.arity().max() == 0 ? "" : argument.paramLabel();
            String names =
                    argument instanceof OptionSpec option
                            ? String.join(", ", option.names()) + " "
                            : "";
            if (!argument.hidden()) {
                page.append(item(names + label, String.join(" ", argument.description())));
            }
        }
        List<String> examples =
                String.join("%n", command.usageMessage().footer())
                        .replace("%n", "\n")
                        .lines()
                        .toList();
        if (!examples.isEmpty()) {
            page.append(".SH EXAMPLES\n.nf\n");
            examples.forEach(line -> page.append(escape(line.strip())).append('\n'));
            page.append(".fi\n");
        }
        return page.append(".SH SEE ALSO\nrivet(1)\n").toString();
    }

    private static String heading(String name, String summary) {
        return ".TH "
                + name.toUpperCase(Locale.ROOT)
                + " 1\n.SH NAME\n"
                + escape(name + " - " + summary)
                + "\n";
    }

    private static String item(String term, String text) {
        return ".TP\n\\fB" + escape(term.strip()) + "\\fR\n" + escape(text) + "\n";
    }

    /// `\&` keeps a leading dot or quote from being a request.
    private static String escape(String text) {
        String escaped = text.replace("\\", "\\e").replace("-", "\\-");
        return text.startsWith(".") || text.startsWith("'") ? "\\&" + escaped : escaped;
    }

    private static void write(Path file, String text) throws IOException {
        FileUtils.createParentDirectories(file.toFile());
        Files.writeString(file, text);
    }
}

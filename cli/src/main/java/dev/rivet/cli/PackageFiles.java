package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.Usage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/// A build step: writes the package's manual pages and shell completion from the commands' own
/// options, and the hash by which the launcher names its cache.
public final class PackageFiles {
    private static final int HASH_DIGITS = 16;
    private static final String SEE_ALSO = ".SH SEE ALSO\nrivet(1)\n";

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
            Command command = entry.create().get();
            Usage usage = entry.usage(command);
            String name = "rivet-" + entry.name();
            write(
                    folder.resolve("share/man/man1/" + name + ".1"),
                    command.parsesItself() ? ownPage(name, entry) : page(name, usage));
            index.append(item(name + "(1)", entry.summary()));
            all.addSubcommand(entry.name(), usage.options().spec());
        }
        write(folder.resolve("share/man/man1/rivet.1"), index.toString());
        write(
                folder.resolve("share/bash-completion/completions/rivet"),
                AutoComplete.bash("rivet", new CommandLine(all)));
    }

    private static String page(String name, Usage usage) {
        var page = new StringBuilder(heading(name, usage.summary()));
        page.append(".SH SYNOPSIS\n").append(escape(usage.synopsis())).append('\n');
        usage.options()
                .sections()
                .forEach(
                        (heading, arguments) -> {
                            page.append(".SH ")
                                    .append(heading.toUpperCase(Locale.ROOT))
                                    .append('\n');
                            arguments.forEach(
                                    each ->
                                            page.append(
                                                    item(Usage.term(each), Usage.meaning(each))));
                        });
        return page + verbatim("EXAMPLES", usage.options().examples()) + SEE_ALSO;
    }

    /// For a command that picocli knows nothing of: what its `--help` prints.
    private static String ownPage(String name, Commands.Entry entry) {
        var help = new ByteArrayOutputStream();
        Main.run(
                List.of(entry.name(), "--help"),
                new Console(InputStream.nullInputStream(), help, System.err, false));
        return heading(name, entry.summary())
                + verbatim("DESCRIPTION", help.toString(UTF_8).lines().toList())
                + SEE_ALSO;
    }

    private static String verbatim(String title, List<String> lines) {
        var section = new StringBuilder(".SH " + title + "\n.nf\n");
        lines.forEach(line -> section.append(escape(line)).append('\n'));
        return section.append(".fi\n").toString();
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

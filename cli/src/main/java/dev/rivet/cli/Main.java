package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.rivet.cli.console.Console;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.Suggestions;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/// Chooses the command, parses its options and turns every failure into a message and a status.
public final class Main {
    private static final int USAGE_STATUS = 2;

    /// What a shell reports for a tool that SIGPIPE ended.
    private static final int CLOSED_PIPE_STATUS = 128 + 13;

    private Main() {}

    public static void main(String[] arguments) {
        var console =
                new Console(
                        new FileInputStream(FileDescriptor.in),
                        new FileOutputStream(FileDescriptor.out),
                        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                        true);
        // Nothing is buffered, and System.exit would spend milliseconds looking for a logger.
        Runtime.getRuntime().halt(run(List.of(arguments), console));
    }

    static int run(List<String> arguments, Console console) {
        String name = arguments.isEmpty() ? "help" : arguments.getFirst();
        if (name.equals("-flavor")) {
            // How rustc starts a linker that it takes for lld.
            var words = new ArrayList<>(arguments);
            words.addFirst("ld");
            return run(words, console);
        }
        if (name.equals("--version")) {
            return run(List.of("help", "--version"), console);
        }
        if (arguments.isEmpty() || name.equals("--help") || name.equals("-h")) {
            return run(List.of("help"), console);
        }
        for (Commands.Entry entry : Commands.ALL) {
            if (entry.name().equals(name)) {
                return run(entry, arguments.subList(1, arguments.size()), console);
            }
        }
        Diagnostic error = Diagnostic.error(Location.NONE, "unknown command '" + name + "'");
        String near =
                Suggestions.nearest(
                        name, Commands.ALL.stream().map(Commands.Entry::name).collect(toSet()));
        String hint =
                near == null ? "'rivet --help' lists the commands" : "did you mean " + near + "?";
        console.report(List.of(error.withHint(hint)));
        return USAGE_STATUS;
    }

    static String version() {
        return "rivet " + Main.class.getPackage().getImplementationVersion() + "\n";
    }

    private static int run(Commands.Entry entry, List<String> arguments, Console console) {
        Command command = entry.create().get();
        try {
            if (!parse(entry, command, arguments, console)) {
                return 0;
            }
            console.protect(command.options.filesRead(arguments));
            return command.run(console);
        } catch (ParameterException e) {
            console.report(List.of(usageError(entry, e)));
        } catch (RuntimeException | VirtualMachineError | AssertionError e) {
            if (e instanceof RivetException
                    && e.getCause() instanceof IOException io
                    && "Broken pipe".equals(io.getMessage())) {
                return CLOSED_PIPE_STATUS;
            }
            Failures.report(e, console);
        }
        return command.errorStatus();
    }

    /// Returns false if the user only asked for help or the version, and got it.
    private static boolean parse(
            Commands.Entry entry, Command command, List<String> arguments, Console console) {
        if (command.parsesItself()) {
            return command.prepare(arguments).isEmpty();
        }
        Supplier<Boolean> help = command.options.help();
        Supplier<Boolean> version = command.options.version();
        command.options.spec().name("rivet " + entry.name());
        command.options.parse(command.prepare(arguments));
        if (help.get()) {
            console.print(entry.usage(command).text());
        } else if (version.get()) {
            console.print(version());
        }
        return !help.get() && !version.get();
    }

    private static Diagnostic usageError(Commands.Entry entry, ParameterException e) {
        String hint = "'rivet " + entry.name() + " --help' lists the options";
        if (e instanceof UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()) {
            hint = "did you mean " + String.join(" or ", unknown.getSuggestions()) + "?";
        }
        return Diagnostic.error(Location.NONE, String.valueOf(e.getMessage())).withHint(hint);
    }
}

package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.ReadPolicy;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.libc.CLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/// Asks a clang on `PATH` for the IR of C or C++, or for a preprocessed `.S` file. It generates no
/// code.
final class Clang {
    private static final Pattern MESSAGE =
            Pattern.compile(
                    "(?:(.*?):(\\d+):(\\d+): |.*?: )?(?:fatal )?(error|warning|note): (.*)");

    private static final int MAX_MESSAGES = 40;

    private Clang() {}

    static Input translate(
            Input input,
            Target target,
            BuildOptions options,
            CLibrary library,
            Consumer<Diagnostic> warnings) {
        Tool clang =
                Tool.find("clang", "for " + input.name() + "; rivet itself reads .ll and .s files");
        boolean assembly = input.name().endsWith(".S");
        List<String> flags = flags(input, target, options, library);

        var arguments = new ArrayList<>(flags);
        arguments.addAll(assembly ? List.of("-E") : List.of("-S", "-emit-llvm"));
        Tool.Outcome outcome = runWatched(clang, arguments, input, options.compile().includes());
        List<Diagnostic> messages = messages(outcome.errors(), input);
        if (outcome.status() != 0) {
            String failure = "clang failed with status " + outcome.status();
            throw messages.isEmpty()
                    ? new RivetException(
                            Location.of(input.name()), failure, outcome.errors().strip())
                    : new RivetException(messages);
        }
        messages.forEach(warnings);
        return assembly
                ? new Input(input.name(), Input.Kind.ASSEMBLY, outcome.output())
                : new Input(input.name() + " (as IR)", Input.Kind.IR, outcome.output());
    }

    private static List<String> flags(
            Input input, Target target, BuildOptions options, CLibrary library) {
        CompileOptions compile = options.compile();
        var flags = new ArrayList<>(library.clangFlags(target));
        flags.addAll(
                List.of(
                        // clang wants more flags for a draft, and P does not change the IR.
                        "-march=" + target.isa().without(Extension.P),
                        "-mabi=" + target.abi(),
                        compile.level().toString()));
        RelocationModel model = compile.relocationModel();
        flags.add(
                model == RelocationModel.PIC
                        ? "-fPIC"
                        : model == RelocationModel.PIE ? "-fPIE" : "-fno-pie");
        flags.add("-iquote" + Path.of(input.name()).toAbsolutePath().getParent());
        flags.addAll(
                List.of(
                        "-fno-color-diagnostics",
                        "-fno-caret-diagnostics",
                        "-fno-crash-diagnostics"));
        flags.addAll(options.clangFlags());
        String language =
                input.name().endsWith(".S")
                        ? "assembler-with-cpp"
                        : input.name().endsWith(".c") ? "c" : "c++";
        flags.addAll(List.of("-x", language, "-", "-o", "-"));
        return flags;
    }

    /// The source goes through a pipe, with a marker that gives it back its name.
    private static Tool.Outcome run(Tool clang, List<String> arguments, Input input) {
        String name = input.name().replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n");
        byte[] marker = ("#line 1 \"" + name + "\"\n").getBytes(UTF_8);
        return clang.run(arguments, ArrayUtils.addAll(marker, input.source().bytes()));
    }

    /// Has clang list the files that it reads.
    private static Tool.Outcome runWatched(
            Tool clang, List<String> arguments, Input input, ReadPolicy policy) {
        try {
            Path list = Files.createTempFile("rivet", ".d");
            try {
                boolean isConfined = policy.roots() != null;
                var listing = new ArrayList<>(arguments);
                listing.addAll(List.of("-MD", "-MF", list.toString(), "-MT", "x"));
                listing.addAll(isConfined ? List.of("-v") : List.of());
                Tool.Outcome outcome = run(clang, listing, input);
                if (!Files.exists(list)) {
                    return isConfined ? withMissingHeader(outcome) : outcome;
                }
                List<Path> files = dependencies(Files.readString(list));
                if (isConfined) {
                    requireAllowed(files, policy, headerFolders(outcome.errors()), input);
                }
                files.forEach(policy.listener());
                return outcome;
            } finally {
                Files.deleteIfExists(list);
            }
        } catch (IOException e) {
            throw RivetException.of("cannot check the includes", Path.of(input.name()), e);
        }
    }

    /// Nothing that clang said may be shown if it read a file that it should not have.
    private static void requireAllowed(
            List<Path> files, ReadPolicy policy, List<Path> headerFolders, Input input)
            throws IOException {
        for (Path file : files) {
            if (!policy.allows(file)
                    && headerFolders.stream().noneMatch(file.toRealPath()::startsWith)) {
                throw new RivetException(
                        Location.of(input.name()),
                        "it includes '" + file + "', outside its folder");
            }
        }
    }

    /// After a missing header clang lists no files, so only that message is safe to show.
    private static Tool.Outcome withMissingHeader(Tool.Outcome outcome) {
        List<String> fatal =
                outcome.errors().lines().filter(line -> line.endsWith("' file not found")).toList();
        return new Tool.Outcome(
                Math.max(outcome.status(), 1), new byte[0], String.join("\n", fatal));
    }

    /// The folders that `-v` lists for `#include <...>`.
    private static List<Path> headerFolders(String log) throws IOException {
        var folders = new ArrayList<Path>();
        String list =
                StringUtils.substringBetween(
                        log, "<...> search starts here:", "End of search list.");
        for (String line : list == null ? List.<String>of() : list.strip().lines().toList()) {
            folders.add(Path.of(line.strip()).toRealPath());
        }
        return folders;
    }

    /// The files of a make rule.
    private static List<Path> dependencies(String rule) {
        return Pattern.compile("(\\\\[ #]|\\S)+")
                .matcher(rule.replace("\\\n", " "))
                .results()
                .skip(1)
                .map(
                        word ->
                                Path.of(
                                        word.group()
                                                .replaceAll("\\\\([ #])", "$1")
                                                .replace("$$", "$")))
                .toList();
    }

    private static List<Diagnostic> messages(String log, Input input) {
        var messages = new ArrayList<Diagnostic>();
        List<String> source = input.source().text().lines().toList();
        for (String line : log.lines().toList()) {
            Matcher message = MESSAGE.matcher(line);
            if (message.matches() && messages.size() < MAX_MESSAGES) {
                var severity =
                        Diagnostic.Severity.valueOf(message.group(4).toUpperCase(Locale.ROOT));
                messages.add(
                        new Diagnostic(
                                severity,
                                locate(message, input, source),
                                message.group(5),
                                "",
                                ""));
            }
        }
        return messages;
    }

    private static Location locate(Matcher message, Input input, List<String> source) {
        String file = message.group(1);
        if (file == null) {
            return Location.of(input.name());
        }
        int line = NumberUtils.toInt(message.group(2));
        int column = NumberUtils.toInt(message.group(3));
        return file.equals(input.name()) && line >= 1 && line <= source.size() && column >= 1
                ? new Location(file, line, column, 1, source.get(line - 1))
                : Location.of(file + ":" + line + ":" + column);
    }
}

package dev.rivet.cli.flags;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/// Declares a command's options to picocli. Each declaration returns the way to read its value
/// after parsing.
///
/// An option's names stand in one string, as in `"-o --output"`. The last value given wins.
public final class Options {
    private static final String OWN_HEADING = "Options";
    private static final int MAX_JOBS = 4096;

    /// What all of a command's sections share.
    private static final class Declared {
        @Nullable CommandSpec spec;
        final List<UnaryOperator<String>> shorthands = new ArrayList<>();
        final List<Supplier<List<String>>> inputs = new ArrayList<>();
        final Map<String, List<ArgSpec>> sections = new LinkedHashMap<>();
        List<String> examples = List.of();
    }

    private final Declared declared;
    private final String heading;

    public Options() {
        this(new Declared(), OWN_HEADING);
    }

    private Options(Declared declared, String heading) {
        this.declared = declared;
        this.heading = heading;
        declared.sections.putIfAbsent(heading, new ArrayList<>());
    }

    /// Declares further options of the same command, which its help lists under a heading.
    public Options section(String heading) {
        return new Options(declared, heading);
    }

    /// By heading; the command's own come first.
    public Map<String, List<ArgSpec>> sections() {
        return declared.sections;
    }

    /// Gives every option its value.
    ///
    /// @throws CommandLine.ParameterException if the words do not fit
    public void parse(List<String> words) {
        var expanded = new ArrayList<>(words);
        for (UnaryOperator<String> shorthand : declared.shorthands) {
            expanded.replaceAll(shorthand);
        }
        new CommandLine(spec())
                .setOverwrittenOptionsAllowed(true)
                .parseArgs(expanded.toArray(new String[0]));
    }

    /// Lets `expand` rewrite each word before it is parsed.
    public void shorthand(UnaryOperator<String> expand) {
        declared.shorthands.add(expand);
    }

    /// Marks values as the names of files that the command reads.
    void reads(Supplier<List<String>> files) {
        declared.inputs.add(files);
    }

    /// The files that options name as inputs, and the `@FILE`s among `words`.
    public List<String> filesRead(List<String> words) {
        var files = new ArrayList<String>();
        for (Supplier<List<String>> input : declared.inputs) {
            files.addAll(input.get());
        }
        for (String word : words) {
            if (word.startsWith("@")) {
                files.add(word.substring(1));
            }
        }
        return files;
    }

    /// For what the methods below do not cover, such as options whose order matters.
    public CommandSpec spec() {
        if (declared.spec == null) {
            declared.spec = CommandSpec.create();
        }
        return declared.spec;
    }

    public Supplier<Boolean> flag(String names, String help) {
        return given(add(option(names, help).type(boolean.class)));
    }

    public Supplier<Boolean> help() {
        return given(add(option("--help", "Show this help.").usageHelp(true)));
    }

    public Supplier<Boolean> version() {
        return given(add(option("--version", "Show rivet's version.").versionHelp(true)));
    }

    /// An option that may be repeated.
    public Supplier<List<String>> list(String names, String label, String help) {
        return values(add(option(names, help).paramLabel(label).type(String[].class).arity("1")));
    }

    public Supplier<Optional<String>> text(String names, String label, String help) {
        return value(names, label, help, text -> text);
    }

    public Supplier<Optional<Path>> path(String names, String label, String help) {
        return value(names, label, help, Path::of);
    }

    /// A decimal or `0x` number between `min` and `max`.
    public Supplier<Optional<Long>> number(String names, long min, long max, String help) {
        return value(names, "N", help, text -> parseNumber(text, min, max));
    }

    /// `-j`: how many of `what` run at a time.
    public IntSupplier jobs(String what) {
        Supplier<Optional<Long>> count =
                number(
                        "-j --jobs",
                        1,
                        MAX_JOBS,
                        what + " at a time (default: one for each processor).");
        return () ->
                count.get().map(Long::intValue).orElse(Runtime.getRuntime().availableProcessors());
    }

    /// One of an enum's constants, spelled in lower case with hyphens.
    public <E extends Enum<E>> Supplier<Optional<E>> choice(
            String names, E[] choices, String help) {
        List<String> words = spellings(choices);
        return value(names, String.join("|", words), help, text -> parseChoice(text, choices));
    }

    /// An option with its own syntax. `parser` throws [IllegalArgumentException] to say what it
    /// expected.
    public <T> Supplier<Optional<T>> value(
            String names, String label, String help, Function<String, T> parser) {
        Supplier<List<String>> given = list(names, label, help);
        return () -> {
            List<String> texts = given.get();
            try {
                return texts.isEmpty()
                        ? Optional.empty()
                        : Optional.of(parser.apply(texts.getLast()));
            } catch (IllegalArgumentException e) {
                throw new RivetException(
                        Location.NONE,
                        "bad value '" + texts.getLast() + "' for " + names.replace(" ", " or "),
                        e.getMessage() == null ? "" : e.getMessage());
            }
        };
    }

    /// All the words that are not options. `arity` is a range such as `1` or `1..*`.
    public Supplier<List<String>> operands(String label, String arity, String help) {
        var builder = PositionalParamSpec.builder().paramLabel(label).description(help);
        PositionalParamSpec operands =
                builder.type(String[].class)
                        .index(arity.endsWith("*") ? "*" : "0")
                        .arity(arity)
                        .required(!arity.startsWith("0"))
                        .build();
        spec().addPositional(operands);
        putInSection(operands);
        return values(operands);
    }

    /// Whole command lines for the end of `--help`.
    public void examples(String... lines) {
        declared.examples = List.of(lines);
    }

    public List<String> examples() {
        return declared.examples;
    }

    public static long parseNumber(String text, long min, long max) {
        String expected = "give a number from " + min + " to " + max;
        long value;
        try {
            value = text.startsWith("0x") ? Long.decode(text) : Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(expected, e);
        }
        if (value < min || value > max) {
            throw new IllegalArgumentException(expected);
        }
        return value;
    }

    static <E extends Enum<E>> E parseChoice(String text, E[] choices) {
        List<String> words = spellings(choices);
        if (!words.contains(text)) {
            throw new IllegalArgumentException("choose one of: " + String.join(", ", words));
        }
        return choices[words.indexOf(text)];
    }

    private static List<String> spellings(Enum<?>[] choices) {
        var words = new ArrayList<String>();
        for (Enum<?> choice : choices) {
            words.add(choice.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return words;
    }

    private static OptionSpec.Builder option(String names, String help) {
        return OptionSpec.builder(names.split(" ", -1)).description(help);
    }

    private OptionSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec().addOption(option);
        putInSection(option);
        return option;
    }

    private void putInSection(ArgSpec argument) {
        Objects.requireNonNull(declared.sections.get(heading)).add(argument);
    }

    private static Supplier<Boolean> given(OptionSpec flag) {
        return () -> Boolean.TRUE.equals(flag.getValue());
    }

    private static Supplier<List<String>> values(ArgSpec argument) {
        return () -> {
            String[] values = argument.getValue();
            return values == null ? List.of() : List.of(values);
        };
    }
}

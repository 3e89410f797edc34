package dev.rivet.cli.flags;

import dev.rivet.conformance.suite.Matrix;
import dev.rivet.core.timing.ProcessorModels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/// The options of `rivet run`, as `rivet test` takes them: some may list several values.
public final class MatrixFlags {
    private static final List<String> BUILD =
            List.of("-march", "-mabi", "-mtune", "-O", "--opt", "--lto", "--relaxation");
    private static final List<String> RUN = List.of("--vlen", "--agnostic", "--engine");

    private final List<OptionSpec> inherited;

    public MatrixFlags(Options options) {
        int own = options.spec().options().size();
        var _ = new RunFlags(options);
        List<OptionSpec> all = options.spec().options();
        inherited = List.copyOf(all.subList(own, all.size()));
        options.reads(() -> values("-mtune").stream().filter(ProcessorModels::isFile).toList());
    }

    /// The words that every test gets.
    public List<String> commonWords() {
        var words = new ArrayList<String>();
        for (OptionSpec option : inherited) {
            String name = option.names()[0];
            if (!BUILD.contains(name) && !RUN.contains(name)) {
                for (String value : option.originalStringValues()) {
                    words.add(option.arity().max() == 0 ? name : word(name, value));
                }
            }
        }
        return words;
    }

    public Matrix get() {
        List<List<String>> build = BUILD.stream().map(this::dimension).toList();
        List<List<String>> run = RUN.stream().map(this::dimension).toList();
        // A mistyped value is an error of the command, not a failure of every test.
        build.forEach(words -> words.forEach(word -> SetupParser.parse(List.of(word))));
        run.forEach(words -> words.forEach(word -> SetupParser.parse(List.of(word))));
        return new Matrix(build, run);
    }

    private List<String> dimension(String name) {
        return values(name).stream()
                .map(
                        value ->
                                word(
                                        name,
                                        name.equals("-O") ? value.replaceFirst("^-?O", "") : value))
                .toList();
    }

    private List<String> values(String name) {
        return inherited.stream()
                .filter(option -> option.names()[0].equals(name))
                .flatMap(option -> option.originalStringValues().stream())
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .distinct()
                .toList();
    }

    private static String word(String name, String value) {
        return name.length() == 2 ? name + value : name + "=" + value;
    }
}

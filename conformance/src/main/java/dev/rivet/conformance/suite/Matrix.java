package dev.rivet.conformance.suite;

import java.util.ArrayList;
import java.util.List;

/// The options that every test runs under: each combination of one word from each dimension.
///
/// @param build dimensions that change the executable, such as `[-O0, -O2]`
/// @param run dimensions that change only the machine, such as `[--vlen=128, --vlen=256]`
public record Matrix(List<List<String>> build, List<List<String>> run) {

    List<List<String>> builds(TestFile test) {
        return cells(test.input().kind().isText() ? build : List.of(), test);
    }

    List<List<String>> runs(TestFile test) {
        return cells(run, test);
    }

    /// A dimension that the test sets for itself is left out.
    private static List<List<String>> cells(List<List<String>> dimensions, TestFile test) {
        List<List<String>> cells = List.of(List.of());
        for (List<String> dimension : dimensions) {
            if (dimension.isEmpty() || sets(test, subject(dimension.getFirst()))) {
                continue;
            }
            var larger = new ArrayList<List<String>>();
            for (List<String> cell : cells) {
                dimension.forEach(word -> larger.add(join(cell, List.of(word))));
            }
            cells = larger;
        }
        return cells;
    }

    static List<String> join(List<String> first, List<String> second) {
        var words = new ArrayList<>(first);
        words.addAll(second);
        return words;
    }

    private static boolean sets(TestFile test, String subject) {
        return (subject.equals("--vlen") && !test.vlens().isEmpty())
                || test.options().stream().map(Matrix::subject).anyMatch(subject::equals);
    }

    /// What a word decides. An ABI goes with its ISA, so the two are one subject.
    private static String subject(String word) {
        return word.startsWith("-O")
                ? "-O"
                : word.replaceFirst("=.*", "")
                        .replaceFirst("--(no-)?relax.*", "--relax")
                        .replace("-mabi", "-march");
    }
}

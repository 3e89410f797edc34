package dev.rivet.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Makes damaged copies of some texts. Most edits only make a number extreme or swap a word for its
/// like. A reader often accepts those, and so they reach the code behind it.
final class TextDamage {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)[ \t]*(/DISCARD/|[\\w.]+(-[a-z]+)*|.)");
    private static final Pattern NUMBER = Pattern.compile("[ \t]*\\d.*");
    private static final int LONGEST_RUN = 12;
    private static final int SECTION_NAME = -1;

    private final List<List<String>> originals = new ArrayList<>();
    private final List<String> vocabulary = new ArrayList<>();
    private final Map<Integer, List<String>> bySort;
    private final List<String> extremes;

    /// @param extremes what to put in the place of a number
    TextDamage(List<String> texts, String... extremes) {
        for (String text : texts) {
            originals.add(TOKEN.matcher(text).results().map(MatchResult::group).toList());
            vocabulary.addAll(originals.getLast());
        }
        bySort = vocabulary.stream().collect(Collectors.groupingBy(TextDamage::sortOf));
        this.extremes = List.of(extremes);
    }

    /// One of the texts after one to three edits. Each character stands for a byte.
    String mutant(int seed) {
        var random = new Random(seed * 0x9e3779b97f4a7c15L);
        List<String> original = pick(originals, random);
        var tokens = new ArrayList<>(original);
        for (int edits = Math.max(1, random.nextInt(4));
                !tokens.isEmpty() && (edits > 0 || tokens.equals(original));
                edits--) {
            edit(tokens, random);
        }
        return String.join("", tokens);
    }

    private void edit(List<String> tokens, Random random) {
        int at = random.nextInt(tokens.size());
        List<String> run =
                tokens.subList(at, Math.min(tokens.size(), at + 1 + random.nextInt(LONGEST_RUN)));
        switch (random.nextInt(16)) {
            case 0 -> tokens.remove(at);
            case 1 -> tokens.add(at, pick(vocabulary, random));
            case 2 -> tokens.set(at, pick(vocabulary, random));
            case 3 -> tokens.set(at, Character.toString(random.nextInt(256)));
            case 4 -> tokens.subList(at, tokens.size()).clear();
            case 5 -> run.clear();
            case 6 -> tokens.addAll(at, List.copyOf(run));
            case 7, 8 -> tokens.set(at, alike(tokens.get(at), random));
            default -> exaggerateNextNumber(tokens, at, random);
        }
    }

    /// Another token of the same sort, so that the text may well keep its grammar.
    private String alike(String token, Random random) {
        return pick(bySort.getOrDefault(sortOf(token), vocabulary), random);
    }

    /// Sections' names, keywords, other words, numbers and punctuation.
    private static int sortOf(String token) {
        char first = token.isBlank() ? ' ' : token.strip().charAt(0);
        return first == '.' || token.contains("/DISCARD/")
                ? SECTION_NAME
                : Character.getType(first);
    }

    private void exaggerateNextNumber(List<String> tokens, int from, Random random) {
        for (int at = from; at < tokens.size(); at++) {
            if (NUMBER.matcher(tokens.get(at)).matches()) {
                tokens.set(at, tokens.get(at).replaceFirst("\\d.*", pick(extremes, random)));
                return;
            }
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}

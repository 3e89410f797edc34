package dev.rivet.linker;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.Suggestions;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Cuts a GNU ld command line into files, options and their values.
///
/// General option parsers do not fit ld's grammar: long options take one dash or two, some options
/// act only on the inputs after them, and a one-letter option may run into its value.
final class OptionScanner {
    /// The one-letter options that take a value, and the long options that they stand for.
    private static final Map<Character, String> SHORT_OPTIONS =
            Map.ofEntries(
                    Map.entry('o', "output"),
                    Map.entry('l', "library"),
                    Map.entry('L', "library-path"),
                    Map.entry('T', "script"),
                    Map.entry('e', "entry"),
                    Map.entry('u', "undefined"),
                    Map.entry('m', "m"),
                    Map.entry('z', "z"),
                    Map.entry('h', "soname"),
                    Map.entry('y', "trace-symbol"),
                    Map.entry('O', "O"),
                    Map.entry('G', "gpsize"),
                    Map.entry('I', "dynamic-linker"),
                    Map.entry('R', "just-symbols"),
                    Map.entry('b', "format"));

    private final Deque<String> words;

    /// The word being parsed, and the value that is attached to it.
    private String word = "";

    private @Nullable String attached;

    OptionScanner(List<String> arguments) {
        words = new ArrayDeque<>(arguments);
    }

    /// @param option is given an option's long name, asks for its value if it takes one, and says
    ///   whether it knows the name
    void scan(Consumer<String> file, Predicate<String> option) {
        while (!words.isEmpty()) {
            word = words.removeFirst();
            if (!word.startsWith("-") || word.length() == 1) {
                file.accept(word);
            } else {
                scanOption(option);
            }
        }
    }

    private void scanOption(Predicate<String> option) {
        boolean doubled = word.startsWith("--");
        int equals = word.indexOf('=');
        String name = word.substring(doubled ? 2 : 1, equals < 0 ? word.length() : equals);
        attached = equals < 0 ? null : word.substring(equals + 1);
        // As in GNU ld, -omagic names the output "magic".
        if ((doubled || !name.startsWith("o")) && option.test(name)) {
            return;
        }
        String longName = doubled ? null : SHORT_OPTIONS.get(word.charAt(1));
        attached = word.length() > 2 ? word.substring(2) : null;
        if (longName == null || isMisspelt() || !option.test(longName)) {
            throw new RivetException(
                    Location.NONE, "unknown or unsupported option '" + word + "'", hintFor(name));
        }
    }

    /// Looks among the long options that the help lists, where `--[no-]x` stands for two.
    private static String hintFor(String name) {
        var known = new HashSet<String>();
        Matcher option =
                Pattern.compile(" --?(\\[no-])?([\\w-]{2,})").matcher(LinkArguments.help());
        while (option.find()) {
            known.add(option.group(2));
            if (option.group(1) != null) {
                known.add("no-" + option.group(2));
            }
        }
        known.remove(name);
        String near = Suggestions.nearest(name, known);
        return near == null
                ? "'rivet ld --help' lists the options"
                : "did you mean --" + near + "?";
    }

    /// A long option with one dash must not pass for an entry point or a symbol name.
    private boolean isMisspelt() {
        return "beuhy".indexOf(word.charAt(1)) >= 0 && word.indexOf('-', 1) > 0;
    }

    /// The value after `=`, for an option that may do without one.
    @Nullable String attached() {
        return attached;
    }

    String value() {
        if (attached == null && words.isEmpty()) {
            throw new RivetException(Location.NONE, "'" + word + "' needs a value");
        }
        return attached != null ? attached : words.removeFirst();
    }

    long number(String text) {
        return LinkArguments.number(word, text);
    }

    long hexadecimal(String text) {
        return number(text.regionMatches(true, 0, "0x", 0, 2) ? text : "0x" + text);
    }

    <E extends Enum<E>> E choice(E[] choices) {
        var spellings = new String[choices.length];
        Arrays.setAll(spellings, i -> choices[i].name().toLowerCase(Locale.ROOT));
        return choices[List.of(spellings).indexOf(oneOf(spellings))];
    }

    String oneOf(String... choices) {
        String text = value();
        if (!List.of(choices).contains(text)) {
            throw badValue(text, "choose one of: " + String.join(", ", choices));
        }
        return text;
    }

    RivetException badValue(String text, String hint) {
        return badValue(word, text, hint);
    }

    static RivetException badValue(String option, String text, String hint) {
        String name = option.contains("=") ? option.substring(0, option.indexOf('=')) : option;
        return new RivetException(Location.NONE, "bad value '" + text + "' for " + name, hint);
    }
}

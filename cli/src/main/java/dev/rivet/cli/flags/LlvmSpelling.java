package dev.rivet.cli.flags;

import java.util.ArrayList;
import java.util.List;

/// Turns the words that llc and opt take into those that `rivet compile` and `rivet opt` declare.
public final class LlvmSpelling {
    private LlvmSpelling() {}

    public static List<String> respell(List<String> arguments, Options options) {
        var words = new ArrayList<String>();
        for (String word : arguments) {
            words.add(printingAll(CodegenFlags.expand(withDeclaredDashes(word, options))));
        }
        return words;
    }

    /// LLVM's tools take each of their options with one dash or two.
    private static String withDeclaredDashes(String word, Options options) {
        boolean doubled =
                word.length() > 2
                        && word.startsWith("--")
                        && !options.spec().optionsMap().containsKey(word.split("=", -1)[0]);
        return doubled ? word.substring(1) : word;
    }

    private static String printingAll(String word) {
        return word.equals("-print-before-all") || word.equals("-print-after-all")
                ? word.replace("-all", "=all")
                : word;
    }
}

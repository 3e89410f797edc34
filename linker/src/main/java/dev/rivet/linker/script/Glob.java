package dev.rivet.linker.script;

/// A shell pattern with `*`, `?` and `[...]`.
public final class Glob {
    private final String pattern;

    /// How many characters come before the first special one.
    private final int literalLength;

    public Glob(String pattern) {
        this(pattern, firstSpecial(pattern));
    }

    private Glob(String pattern, int literalLength) {
        this.pattern = pattern;
        this.literalLength = literalLength;
    }

    /// A pattern in which no character is special.
    static Glob literal(String text) {
        return new Glob(text, text.length());
    }

    private static int firstSpecial(String pattern) {
        int at = 0;
        while (at < pattern.length() && "*?[\\".indexOf(pattern.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    public boolean isLiteral() {
        return literalLength == pattern.length();
    }

    public boolean matchesEverything() {
        return literalLength == 0 && pattern.equals("*");
    }

    /// The text that every match starts with.
    String prefix() {
        return pattern.substring(0, literalLength);
    }

    public boolean matches(String text) {
        if (isLiteral()) {
            return pattern.equals(text);
        }
        if (!text.regionMatches(0, pattern, 0, literalLength)) {
            return false;
        }
        // On a mismatch only the latest star needs to take one more character.
        int at = literalLength;
        int afterStar = -1;
        int retry = 0;
        for (int i = literalLength; i < text.length(); ) {
            if (at < pattern.length() && pattern.charAt(at) == '*') {
                afterStar = ++at;
                retry = i;
                if (at == pattern.length()) {
                    return true;
                }
            } else if ((at = step(at, text.charAt(i++))) < 0) {
                if (afterStar < 0) {
                    return false;
                }
                at = afterStar;
                i = ++retry;
            }
        }
        while (at < pattern.length() && pattern.charAt(at) == '*') {
            at++;
        }
        return at == pattern.length();
    }

    /// The index after the element at `at` if that matches `c`, or else -1.
    private int step(int at, char c) {
        if (at == pattern.length()) {
            return -1;
        }
        char element = pattern.charAt(at);
        if (element == '\\' && at + 1 < pattern.length()) {
            return pattern.charAt(at + 1) == c ? at + 2 : -1;
        }
        int close = element == '[' ? pattern.indexOf(']', at + 2) : -1;
        if (close < 0) {
            return element == '?' || element == c ? at + 1 : -1;
        }
        boolean negated = pattern.charAt(at + 1) == '!' || pattern.charAt(at + 1) == '^';
        boolean found = false;
        for (int i = at + (negated ? 2 : 1); i < close; i++) {
            char low = pattern.charAt(i);
            if (i + 2 < close && pattern.charAt(i + 1) == '-') {
                i += 2;
            }
            found |= low <= c && c <= pattern.charAt(i);
        }
        return found != negated ? close + 1 : -1;
    }

    @Override
    public String toString() {
        return pattern;
    }
}

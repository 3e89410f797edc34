package dev.rivet.core.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.diag.Suggestions;
import java.util.Collection;
import java.util.Set;

/// Reads the words, numbers and formulas of a model file, line by line.
final class ModelScanner {
    /// This also bounds how deep a formula nests.
    private static final int MAX_LINE = 400;

    private final SourceFile file;
    private final byte[] bytes;
    private int at;
    private int tokenStart;
    private int lineEnd = -1;

    ModelScanner(SourceFile file) {
        this.file = file;
        bytes = file.bytes();
    }

    /// Moves to the next line that says something, if there is one.
    boolean nextLine() {
        do {
            at = lineEnd + 1;
            if (at >= bytes.length) {
                return false;
            }
            for (lineEnd = at; lineEnd < bytes.length && bytes[lineEnd] != '\n'; lineEnd++) {
                checkByte(lineEnd);
            }
        } while (atEnd());
        return true;
    }

    private void checkByte(int offset) {
        byte b = bytes[offset];
        if ((b >= 0 && b < ' ' && b != '\t' && b != '\r') || b == Byte.MAX_VALUE) {
            throw new RivetException(
                    Location.of(file.name()),
                    "this is not a text file: byte " + offset + " is a control character",
                    "if it is UTF-16, save it as UTF-8");
        } else if (offset - at == MAX_LINE) {
            throw new RivetException(
                    file.locate(at, 1), "a line may have at most " + MAX_LINE + " bytes");
        }
    }

    /// Whether only blanks and a comment remain on the line.
    boolean atEnd() {
        while (at < lineEnd && (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '\r')) {
            at++;
        }
        return at == lineEnd || bytes[at] == '#';
    }

    boolean take(char expected) {
        boolean found = !atEnd() && bytes[at] == expected;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char expected) {
        if (!take(expected)) {
            throw expected("'" + expected + "'");
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw expected("the end of the line");
        }
    }

    /// Letters, digits, and the `.`, `-` and `_` that names have.
    String word(String what) {
        boolean ended = atEnd();
        tokenStart = at;
        while (!ended && at < lineEnd && isWordByte(bytes[at])) {
            at++;
        }
        if (at == tokenStart) {
            throw expected(what);
        }
        return new String(bytes, tokenStart, at - tokenStart, UTF_8);
    }

    private static boolean isWordByte(byte b) {
        return b > 0 && (Character.isLetterOrDigit(b) || b == '.' || b == '-' || b == '_');
    }

    /// A word that must be one of `known`.
    String oneOf(String what, Collection<String> known) {
        String word = word("a " + what);
        if (!known.contains(word)) {
            throw unknown(what, word, known, "choose one of: " + String.join(", ", known));
        }
        return word;
    }

    /// The rest of the line, up to a comment.
    String rest() {
        atEnd();
        int start = at;
        while (at < lineEnd && bytes[at] != '#') {
            at++;
        }
        return new String(bytes, start, at - start, UTF_8).strip();
    }

    int number(int min, int max) {
        String expected = "a number from " + min + " to " + max;
        String word = word(expected);
        try {
            int value = Integer.parseInt(word);
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException _) {
            // It gets the same error as a number that is out of range.
        }
        throw error("expected " + expected + ", but found '" + word + "'", "");
    }

    Formula formula() {
        Formula sum = product();
        while (take('+')) {
            sum = new Formula.Binary('+', sum, product());
        }
        return sum;
    }

    private Formula product() {
        Formula product = factor();
        for (boolean times = take('*'); times || take('/'); times = take('*')) {
            product = new Formula.Binary(times ? '*' : '/', product, factor());
        }
        return product;
    }

    private Formula factor() {
        if (take('(')) {
            Formula inner = formula();
            expect(')');
            return inner;
        } else if (!atEnd() && !Character.isLetter(bytes[at])) {
            return new Formula.Constant(number(0, Formula.LIMIT));
        }
        String name = word("a number or a formula");
        if (name.equals("max")) {
            expect('(');
            Formula left = formula();
            expect(',');
            Formula right = formula();
            expect(')');
            return new Formula.Binary('m', left, right);
        } else if (!Formula.VARIABLES.contains(name)) {
            String hint = "a formula may use " + String.join(", ", Formula.VARIABLES);
            throw unknown("variable", name, Formula.VARIABLES, hint);
        }
        return new Formula.Variable(name);
    }

    RivetException unknown(String what, String word, Collection<String> known, String hint) {
        String nearest = Suggestions.nearest(word, Set.copyOf(known));
        return error(
                "unknown " + what + " '" + word + "'",
                nearest == null ? hint : "did you mean '" + nearest + "'?");
    }

    /// An error at the last word.
    RivetException error(String message, String hint) {
        return new RivetException(file.locate(tokenStart, at - tokenStart), message, hint);
    }

    private RivetException expected(String what) {
        return new RivetException(file.locate(at, 1), "expected " + what);
    }
}

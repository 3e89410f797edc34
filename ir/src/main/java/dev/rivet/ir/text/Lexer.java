package dev.rivet.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.Utf8;
import dev.rivet.ir.Names;
import dev.rivet.ir.read.Limits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/// Turns bytes into tokens, one at a time. The current token is in the fields; reading one
/// allocates nothing unless it is a word not seen before.
final class Lexer {
    /// The `word` of a name that is a number, such as `%3`.
    static final Word NUMBERED = new Word("", new byte[0], 0);

    /// Any decimal number with this many digits fits in a `long`.
    private static final int SAFE_DIGITS = 18;

    private static final boolean[] IN_NAME = new boolean[256];

    /// The bytes that matter to [#skipBrackets].
    private static final boolean[] IN_SKIM = new boolean[256];

    static {
        for (int c = 0; c < IN_NAME.length; c++) {
            IN_NAME[c] = Names.isNameCharacter(c);
            IN_SKIM[c] = "\";/()[]{}".indexOf(c) >= 0;
        }
    }

    Token token = Token.END;

    /// Where the token starts.
    int start;

    /// The keyword or name, without its sigil.
    Word word = NUMBERED;

    /// The value of an integer that is not `large`, or of a numbered name.
    long number;

    /// Whether an integer needs [#bigInteger].
    boolean large;

    private final SourceFile source;
    private final byte[] text;
    private int at;
    private int previousEnd;
    private int nesting;
    private @Nullable Word[] words = new Word[1024];
    private int wordCount;

    Lexer(SourceFile source) {
        this.source = source;
        this.text = source.bytes();
    }

    /// Makes the token at `position` the current one.
    void seek(int position) {
        at = position;
        next();
    }

    void next() {
        byte[] bytes = text;
        int i = at;
        previousEnd = i;
        for (; i < bytes.length; i++) {
            int c = bytes[i];
            if (c == ';' || c == '/') {
                i = commentEnd(i) - 1;
            } else if (c != ' ' && c != '\n' && c != '\t' && c != '\r') {
                start = i;
                at = i + 1;
                token = scan(c);
                return;
            }
        }
        start = i;
        at = i;
        token = Token.END;
    }

    private Token scan(int c) {
        return switch (c) {
            case ',' -> Token.COMMA;
            case '=' -> Token.EQUALS;
            case '%' -> name(Token.LOCAL);
            case '@' -> name(Token.GLOBAL);
            case '(' -> Token.OPEN_PAREN;
            case ')' -> Token.CLOSE_PAREN;
            case '[' -> Token.OPEN_BRACKET;
            case ']' -> Token.CLOSE_BRACKET;
            case '{' -> Token.OPEN_BRACE;
            case '}' -> Token.CLOSE_BRACE;
            case '<' -> Token.LESS;
            case '>' -> Token.GREATER;
            case '*' -> Token.STAR;
            case '|' -> Token.BAR;
            case ':' -> Token.COLON;
            case '^' -> name(Token.SUMMARY);
            case '#' -> name(isDigit(at) ? Token.ATTRIBUTE_GROUP : Token.DEBUG_RECORD);
            case '!' -> metadata();
            case '"' -> stringOrLabel();
            case '$' -> peek(nameEnd(at)) == ':' ? keyword() : name(Token.COMDAT);
            case '-', '+', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> numberOrLabel(c);
            default -> keyword();
        };
    }

    private int commentEnd(int from) {
        int i = from + 1;
        if (text[from] == ';') {
            while (i < text.length && text[i] != '\n' && text[i] != '\r') {
                i++;
            }
            return i;
        } else if (peek(i) != '*') {
            throw error(from, "unexpected character '/'", "a comment starts with ';'");
        }
        for (i += 2; peek(i) != '/' || text[i - 1] != '*'; i++) {
            if (i >= text.length) {
                throw error(from, "this comment never ends", "");
            }
        }
        return i + 1;
    }

    private int peek(int position) {
        return position < text.length ? text[position] & 0xff : 0;
    }

    private boolean isDigit(int position) {
        return position < text.length && text[position] >= '0' && text[position] <= '9';
    }

    private int nameEnd(int from) {
        int i = from;
        while (i < text.length && IN_NAME[text[i] & 0xff]) {
            i++;
        }
        return i;
    }

    private Token metadata() {
        if (isDigit(at)) {
            return name(Token.METADATA_NUMBER);
        }
        return IN_NAME[peek(at)] ? name(Token.METADATA_NAME) : Token.BANG;
    }

    private Token name(Token kind) {
        if (isDigit(at)) {
            digits(at);
            if (large || number > Integer.MAX_VALUE) {
                throw error("this number is too large for a name");
            }
            word = NUMBERED;
        } else if (peek(at) == '"') {
            int open = at;
            at = stringEnd(open);
            quotedWord(open);
        } else if (IN_NAME[peek(at)]) {
            plainWord(at);
        } else {
            throw error("expected a name after '" + (char) text[start] + "'");
        }
        return kind;
    }

    private Token keyword() {
        if (!IN_NAME[text[start] & 0xff]) {
            throw unexpectedCharacter();
        }
        plainWord(start);
        if (peek(at) == ':') {
            at++;
            return Token.LABEL;
        }
        if (!word.classified) {
            Keywords.classify(word);
        }
        return text[start] == '.' && word.text.equals("...") ? Token.ELLIPSIS : Token.KEYWORD;
    }

    private RivetException unexpectedCharacter() {
        int c = text[start] & 0xff;
        int wide = new String(text, start, Math.min(4, text.length - start), UTF_8).codePointAt(0);
        if (c > '~' && wide != '\uFFFD' && Character.getName(wide) != null) {
            return error(
                    start,
                    "unexpected character: " + Character.getName(wide),
                    "outside quotes and comments, IR is ASCII");
        }
        return c > ' ' && c <= '~'
                ? error("unexpected character '" + (char) c + "'")
                : error(start, "unexpected byte 0x" + Integer.toHexString(c), "is this text IR?");
    }

    private Token stringOrLabel() {
        at = stringEnd(start);
        if (peek(at) != ':') {
            return Token.STRING;
        }
        quotedWord(start);
        at++;
        return Token.LABEL;
    }

    private int stringEnd(int open) {
        for (int i = open + 1; i < text.length; i++) {
            if (text[i] == '"') {
                return i + 1;
            }
        }
        throw error(open, "this string never ends", "");
    }

    private Token numberOrLabel(int first) {
        boolean signed = first == '-' || first == '+';
        digits(signed ? start + 1 : start);
        int following = peek(at);
        if (following == ':' && !signed && !large) {
            word = NUMBERED;
            at++;
            return Token.LABEL;
        } else if (!IN_NAME[following] && following != ':' && isDigit(at - 1)) {
            number = first == '-' ? -number : number;
            return Token.INTEGER;
        }
        at = nameEnd(at);
        if (peek(at) == ':') {
            return keyword();
        } else if (peek(at) == '+' && (text[at - 1] | 0x20) == 'e') {
            at = nameEnd(at + 1);
        }
        return Token.REAL;
    }

    private void digits(int from) {
        byte[] bytes = text;
        long value = 0;
        int i = from;
        for (; i < bytes.length && bytes[i] >= '0' && bytes[i] <= '9'; i++) {
            value = value * 10 + (bytes[i] - '0');
        }
        number = value;
        large = i - from > SAFE_DIGITS;
        at = i;
    }

    private void plainWord(int from) {
        byte[] bytes = text;
        int hash = 0;
        int i = from;
        for (; i < bytes.length && IN_NAME[bytes[i] & 0xff]; i++) {
            hash = hash * 31 + bytes[i];
        }
        at = i;
        word = intern(bytes, from, i, hash);
    }

    private void quotedWord(int open) {
        byte[] name = unescape(open + 1, at - 1);
        if (name.length == 0) {
            throw error("a name cannot be empty");
        }
        int hash = 0;
        for (byte b : name) {
            hash = hash * 31 + b;
        }
        word = intern(name, 0, name.length, hash);
    }

    private Word intern(byte[] bytes, int from, int to, int hash) {
        for (Word known = words[hash & (words.length - 1)];
                known != null;
                known = known.nextInBucket) {
            if (known.hash == hash && isSpelled(known.bytes, bytes, from, to)) {
                return known;
            }
        }
        byte[] spelling = Arrays.copyOfRange(bytes, from, to);
        var added = new Word(decode(spelling), spelling, hash);
        if (++wordCount > words.length) {
            growTable();
        }
        enter(added);
        return added;
    }

    // Words are short, and before the JIT has run this loop beats Arrays.equals.
    private static boolean isSpelled(byte[] spelling, byte[] bytes, int from, int to) {
        if (spelling.length != to - from) {
            return false;
        }
        for (int i = 0; i < spelling.length; i++) {
            if (spelling[i] != bytes[from + i]) {
                return false;
            }
        }
        return true;
    }

    private void enter(Word entry) {
        int bucket = entry.hash & (words.length - 1);
        entry.nextInBucket = words[bucket];
        words[bucket] = entry;
    }

    private void growTable() {
        @Nullable Word[] old = words;
        words = new Word[old.length * 4];
        for (Word head : old) {
            for (Word entry = head, next; entry != null; entry = next) {
                next = entry.nextInBucket;
                enter(entry);
            }
        }
    }

    private byte[] unescape(int from, int to) {
        var bytes = new byte[to - from];
        int length = 0;
        for (int i = from; i < to; i++) {
            int c = text[i];
            if (c == '\\' && text[i + 1] == '\\') {
                i++;
            } else if (c == '\\' && i + 2 < to) {
                int escaped =
                        (Character.digit(text[i + 1], 16) << 4) | Character.digit(text[i + 2], 16);
                if (escaped >= 0) {
                    c = escaped;
                    i += 2;
                }
            }
            bytes[length++] = (byte) c;
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    /// Steps over the brackets that open at this token, without making tokens of what is in them.
    ///
    /// @param onCall told of each `(` after an `s`, which is how `blockaddress(` is found
    /// @return where the closing bracket ends
    int skipBrackets(IntConsumer onCall) {
        byte[] bytes = text;
        // Only brackets of this kind count, so a stray one of another is reported where it is.
        int open = bytes[start];
        int close = open == '(' ? ')' : open == '[' ? ']' : '}';
        int depth = 0;
        for (int i = start; i < bytes.length; i++) {
            int c = bytes[i];
            if (!IN_SKIM[c & 0xff]) {
                continue;
            } else if (c == '"') {
                i = stringEnd(i) - 1;
            } else if (c == ';' || c == '/') {
                i = commentEnd(i) - 1;
            } else if (c == '(' && i > 0 && (bytes[i - 1] == 's' || bytes[i - 1] <= ' ')) {
                onCall.accept(i);
            }
            depth += c == open ? 1 : c == close ? -1 : 0;
            if (depth == 0) {
                seek(i + 1);
                return i + 1;
            }
        }
        throw error("this " + token.description + " is never closed");
    }

    /// Takes `(...)`, and gives the text inside.
    String parenthesized() {
        int open = start;
        require(Token.OPEN_PAREN);
        return slice(open + 1, skipBrackets(position -> {}) - 1).strip();
    }

    String slice(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    /// The current token as written.
    String spelling() {
        return slice(start, at);
    }

    /// The current name; a numbered one as its digits.
    String name() {
        return word == NUMBERED ? Long.toString(number) : word.text;
    }

    /// The value of the current integer, however large.
    BigInteger bigInteger() {
        return large ? new BigInteger(spelling()) : BigInteger.valueOf(number);
    }

    boolean is(String keyword) {
        return token == Token.KEYWORD && word.text.equals(keyword);
    }

    /// The current keyword, or empty.
    String keywordText() {
        return token == Token.KEYWORD ? word.text : "";
    }

    boolean accept(Token wanted) {
        if (token != wanted) {
            return false;
        }
        next();
        return true;
    }

    boolean accept(String keyword) {
        return is(keyword) && accept(Token.KEYWORD);
    }

    void require(Token wanted) {
        if (token != wanted) {
            throw expected(wanted.description);
        }
    }

    void expect(Token wanted) {
        require(wanted);
        next();
    }

    void expect(String keyword) {
        if (!accept(keyword)) {
            throw expected("'" + keyword + "'");
        }
    }

    /// Steps through a list that ends with `close`: call it before each item.
    boolean moreItems(boolean first, Token close) {
        if (accept(close)) {
            return false;
        } else if (!first && !accept(Token.COMMA)) {
            throw expected("',' or " + close.description);
        }
        return true;
    }

    byte[] takeBytes() {
        require(Token.STRING);
        byte[] bytes = unescape(start + 1, at - 1);
        next();
        return bytes;
    }

    String takeString() {
        require(Token.STRING);
        String string = decode(unescape(start + 1, at - 1));
        next();
        return string;
    }

    /// Takes a string that is only for people to read, and so may be in any encoding.
    String takeRemark() {
        return new String(takeBytes(), UTF_8);
    }

    private String decode(byte[] bytes) {
        String string = Utf8.decode(bytes);
        if (string == null) {
            throw error(start, "this is not UTF-8", "save the program's source as UTF-8");
        }
        return string;
    }

    /// Takes an integer from 0 to `limit`.
    long takeNumber(long limit) {
        require(Token.INTEGER);
        long value = number;
        if (value < 0 || value > limit || (large && bigInteger().bitLength() >= Long.SIZE)) {
            throw error("this number must be between 0 and " + limit);
        }
        next();
        return value;
    }

    /// Takes the number after `align`.
    long takeAlignment() {
        int position = start;
        long alignment = takeNumber(1L << 32);
        if (Long.bitCount(alignment) != 1) {
            throw error(position, "an alignment must be a power of two", "");
        }
        return alignment;
    }

    void nest() {
        if (++nesting > Limits.MAX_NESTING) {
            throw error("this is nested more than " + Limits.MAX_NESTING + " levels deep");
        }
    }

    void unnest() {
        nesting--;
    }

    RivetException expected(String what) {
        String found = token == Token.END ? token.description : "'" + shortSpelling() + "'";
        return error("expected " + what + ", but found " + found);
    }

    private String shortSpelling() {
        return at - start <= 40 ? spelling() : slice(start, start + 40) + "...";
    }

    RivetException error(String message) {
        return error(start, message, "");
    }

    /// An error about the text from `position` to the last token taken, or about the token there.
    RivetException error(int position, String message, String hint) {
        int end = position == start ? at : nameEnd(position + 1);
        int place = position == text.length ? Math.min(position, previousEnd) : position;
        return new RivetException(source.locate(place, end - position), message, hint);
    }
}

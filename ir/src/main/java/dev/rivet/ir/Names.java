package dev.rivet.ir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/// How IR spells names and strings.
public final class Names {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Names() {}

    /// Whether `c` may be in a name that has no quotes.
    public static boolean isNameCharacter(int c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '.'
                || c == '$'
                || c == '-';
    }

    /// `name` as it follows a `%` or an `@`.
    public static String quote(String name) {
        boolean plain = !name.isEmpty() && !Character.isDigit(name.charAt(0));
        for (int i = 0; plain && i < name.length(); i++) {
            plain = isNameCharacter(name.charAt(i));
        }
        return plain ? name : string(name);
    }

    public static String string(String text) {
        return string(text.getBytes(UTF_8));
    }

    /// `bytes` between quotes, with escapes.
    public static String string(byte[] bytes) {
        var out = new StringBuilder(bytes.length + 2).append('"');
        for (byte b : bytes) {
            if (b >= ' ' && b <= '~' && b != '"' && b != '\\') {
                out.append((char) b);
            } else {
                out.append('\\').append(HEX.toHexDigits(b));
            }
        }
        return out.append('"').toString();
    }
}

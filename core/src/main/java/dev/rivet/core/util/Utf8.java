package dev.rivet.core.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Decoding for text whose bytes matter, such as a symbol or a path: [String]'s own would put one
/// replacement character for any bad byte, and so make different names the same.
public final class Utf8 {
    private Utf8() {}

    /// The text; null if `bytes` are not UTF-8.
    public static @Nullable String decode(byte[] bytes) {
        var text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)
                ? text
                : null;
    }
}

package dev.rivet.driver.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32C;

/// All that a result depends on, as a string of bytes.
///
/// A cache entry holds its whole key, and a checksum only says where to look. That cannot be wrong,
/// and it is quick: without the optimising JIT, SHA-256 takes ten times as long as comparing.
public final class Key {
    private static final int READ_SIZE = 1 << 16;

    private final List<byte[]> parts = new ArrayList<>();

    /// The length goes first, so that no two lists give the same bytes.
    public Key add(byte[] bytes) {
        parts.add(word(bytes.length));
        parts.add(bytes);
        return this;
    }

    private static byte[] word(int value) {
        return new ByteBuilder().u32(value).toArray();
    }

    public Key add(String text) {
        return add(text.getBytes(UTF_8));
    }

    long length() {
        long length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        return length;
    }

    /// Different keys seldom have the same name.
    String name() {
        var sum = new CRC32C();
        for (byte[] part : parts) {
            sum.update(part, 0, part.length);
        }
        return HexFormat.of().toHexDigits(sum.getValue() << Integer.SIZE ^ length());
    }

    /// A SHA-256 hash, to stand for this key inside others.
    public String digest() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (byte[] part : parts) {
                digest.update(part);
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(word(parts.size()));
        for (byte[] part : parts) {
            out.write(part);
        }
    }

    /// Whether the stream goes on with what [#writeTo] writes. If so, it has been read that far.
    boolean isNextIn(InputStream in) throws IOException {
        var buffer = new byte[READ_SIZE];
        boolean same = isNext(word(parts.size()), in, buffer);
        for (int k = 0; same && k < parts.size(); k++) {
            same = isNext(parts.get(k), in, buffer);
        }
        return same;
    }

    private static boolean isNext(byte[] part, InputStream in, byte[] buffer) throws IOException {
        for (int at = 0; at < part.length; at += READ_SIZE) {
            int wanted = Math.min(READ_SIZE, part.length - at);
            int read = in.readNBytes(buffer, 0, wanted);
            if (!Arrays.equals(buffer, 0, read, part, at, at + wanted)) {
                return false;
            }
        }
        return true;
    }
}

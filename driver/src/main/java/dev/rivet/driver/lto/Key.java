package dev.rivet.driver.lto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/// A SHA-256 hash of a list of things.
final class Key {
    private final MessageDigest digest;

    Key() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    /// The length goes first, so that no two lists give the same bytes.
    Key add(byte[] bytes) {
        digest.update(new ByteBuilder().u32(bytes.length).toArray());
        digest.update(bytes);
        return this;
    }

    Key add(String text) {
        return add(text.getBytes(UTF_8));
    }

    String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}

package dev.rivet.assembler.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Finds the [Word] for a run of bytes without making a string of it.
final class Words {
    private @Nullable Word[] buckets = new Word[1024];
    private int count;

    /// Whether a register's name has been given a value, which changes what operands mean.
    boolean hidesRegister;

    Word of(byte[] text, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + text[i];
        }
        return of(text, from, to, hash);
    }

    /// As above, for a caller that has worked out the hash while scanning.
    Word of(byte[] text, int from, int to, int hash) {
        for (Word word = buckets[index(hash)]; word != null; word = word.next) {
            if (word.hash == hash && spells(word.bytes, text, from, to)) {
                return word;
            }
        }
        if (++count > buckets.length / 2) {
            grow();
        }
        return insert(new Word(Arrays.copyOfRange(text, from, to), hash));
    }

    Word of(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return of(bytes, 0, bytes.length);
    }

    // Names are short, so this loop beats the library's comparison, above all before it is
    // compiled.
    static boolean spells(byte[] name, byte[] text, int from, int to) {
        if (name.length != to - from) {
            return false;
        }
        for (int i = 0; i < name.length; i++) {
            if (name[i] != text[from + i]) {
                return false;
            }
        }
        return true;
    }

    private int index(int hash) {
        return (hash ^ hash >>> 16) & (buckets.length - 1);
    }

    private Word insert(Word word) {
        word.next = buckets[index(word.hash)];
        buckets[index(word.hash)] = word;
        return word;
    }

    private void grow() {
        @Nullable Word[] old = buckets;
        buckets = new Word[4 * old.length];
        for (Word first : old) {
            for (Word word = first; word != null; ) {
                Word next = word.next;
                insert(word);
                word = next;
            }
        }
    }
}
